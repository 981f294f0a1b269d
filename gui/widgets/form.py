"""A dialog that stays open, with all that was typed, until what it asks for has worked."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDialog, QFormLayout, QLayout, QLineEdit, QPlainTextEdit, QWidget

from domain.problems import Problem
from gui.core.alerts import FILE
from gui.core.style import APART, NEAR, WIDE, px
from gui.widgets.alert_bar import AlertBar
from gui.widgets.basics import STRETCH, button, column, label, on_key, row, show_message
from gui.widgets.curtain import draw_curtain
from gui.widgets.fields import Incomplete, is_enter
from reports.words.problems import explain
from resources.i18n import N_, _

UNUSED = N_("Your changes are not used yet. Cancel once more to discard them.")


def fields(*rows: tuple[str, QWidget | QLayout] | QWidget) -> QFormLayout:
    """Each row is a caption with its field, or a field that brings its own name."""
    layout = QFormLayout()
    layout.setHorizontalSpacing(px(APART))
    layout.setVerticalSpacing(px(NEAR))
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for each in rows:
        caption, field = each if isinstance(each, tuple) else (each.accessibleName(), each)
        words = label(caption)
        words.setMinimumHeight(px(30))
        layout.addRow(words, field)
    return layout


@contextmanager
def complaining(complain: Callable[[str], object]) -> Iterator[None]:
    """Catch what stops the work and pass its words to `complain`."""
    try:
        yield
    except Incomplete as incomplete:
        complain(str(incomplete))
    except Problem as problem:
        complain(explain(problem))


class Form(QDialog):
    """A dialog with a title, a body, a place for complaints, and its buttons."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        body: QLayout | str,
        verb: str = "",
        submit: Callable[[], object] | None = None,
        *,
        key: str = "Enter",
        large: bool = False,
    ) -> None:
        """The body may be just words. With nothing to submit, the form only shows something."""
        super().__init__(parent.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.setMinimumWidth(px(460))
        self._submit = submit
        self.trouble, self._remedies = label(wrap=True), row()
        leave = button(_("Cancel") if submit else _("Close"), self.reject, key="Esc")
        self.buttons = buttons = row(STRETCH, leave)
        if submit:
            go = button(verb, self.accept, "primary", key="Ctrl+Enter" if large else key)
            # Where Enter also ends a cell or a line, it must not close the form.
            go.setDefault(key == "Enter" and not large)
            on_key(self, "Ctrl+Enter", self.accept)
            buttons.addWidget(go)
        heading = label(title, "title", wrap=True)
        content = label(body, wrap=True) if isinstance(body, str) else body
        parts = heading, (content, 1), self.trouble, self._remedies, buttons
        self.setLayout(column(*parts, gap=APART, margin=APART if large else WIDE))
        self.trouble.hide()
        on_key(self, "F12", lambda: draw_curtain(self))
        self._large = large
        self.has_changes = self._has_typed_text  # which one stray Esc must not throw away
        if large:
            heading.hide()  # the title bar has it, and the room is needed
            self.resize(parent.window().size() - QSize(px(20), px(40)))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_held_escape = event.key() == Qt.Key.Key_Escape and event.isAutoRepeat()
        if not (is_held_escape or (self._large and is_enter(event))):
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        """Typing on, in any field, answers the warning: the next Esc has to ask again."""
        is_typing = event.text().strip() and event.key() != Qt.Key.Key_Escape
        if is_typing and self.trouble.text() == _(UNUSED):
            self._complain("")

    def ask(self, first: QWidget | None = None) -> None:
        self.open()
        self._grow()
        self.activateWindow()
        if first:
            first.setFocus()
            if isinstance(first, QLineEdit):
                first.selectAll()

    def accept(self) -> None:
        with complaining(self._complain):
            if self._submit:
                self._submit()
            super().accept()

    def reject(self) -> None:
        if self.has_changes() and self.trouble.text() != _(UNUSED):
            self._complain(_(UNUSED))
        else:
            super().reject()

    def _has_typed_text(self) -> bool:
        """Whether more has been typed than a number, which is retyped as fast as confirmed."""
        lines = [each.text() for each in self.findChildren(QLineEdit) if each.isModified()]
        pages = (each.document() for each in self.findChildren(QPlainTextEdit))
        texts = [*lines, *(each.toPlainText() for each in pages if each.isModified())]
        return bool(self._submit) and any(letter.isalpha() for text in texts for letter in text)

    def _offer_remedies(self) -> None:
        """Repeat the file alert's buttons here, as the window is out of reach meanwhile."""
        parent = self.parentWidget()
        bar = parent.findChild(AlertBar) if parent else None
        if bar and (alert := bar.alerts.by_topic.get(FILE)) and not self._remedies.count():
            for title, act, key in alert.remedies:
                self._remedies.addWidget(button(_(title), act, key=key))
                on_key(self, key, act)

    def _complain(self, words: str) -> None:
        self._offer_remedies()
        show_message(self.trouble, words, "danger")
        self._grow()

    def _grow(self) -> None:
        """Make room for wrapped labels, which a window does not do by itself."""
        if not self._large and (layout := self.layout()):
            needed = layout.totalMinimumHeightForWidth(self.width())
            self.resize(self.width(), max(self.height(), needed))


def confirm(parent: QWidget, title: str, words: str, verb: str, act: Callable[[], object]) -> None:
    """Ask a question that needs no fields. The button named `verb` acts."""
    Form(parent, title, words, verb, act).ask()
