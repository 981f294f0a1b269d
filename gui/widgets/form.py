"""A dialog that stays open, with all that was typed, until what it asks for has worked."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QFormLayout, QLayout, QLineEdit, QWidget

from domain.problems import Problem
from gui.theme import APART, NEAR, WIDE, px
from gui.widgets.basics import STRETCH, button, column, label, row, tell
from gui.widgets.fields import Incomplete
from reports.words.problems import explain
from resources.i18n import _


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


class Form(QDialog):
    def __init__(
        self,
        parent: QWidget,
        title: str,
        body: QLayout,
        verb: str = "",
        submit: Callable[[], object] | None = None,
    ) -> None:
        """With nothing to submit, it only shows something."""
        super().__init__(parent.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(title)
        self.setMinimumWidth(px(460))
        self._submit = submit
        self.trouble = label(wrap=True)
        leave = button(_("Cancel") if submit else _("Close"), self.reject, key="Esc")
        buttons = row(STRETCH, leave)
        if submit:
            go = button(verb, self.accept, "primary", key="Enter")
            go.setDefault(True)
            buttons.addWidget(go)
        heading = label(title, "title", wrap=True)
        self.setLayout(column(heading, (body, 1), self.trouble, buttons, gap=APART, margin=WIDE))
        self.trouble.hide()

    def ask(self, first: QWidget | None = None) -> None:
        self.open()
        self.activateWindow()
        if first:
            first.setFocus()
            if isinstance(first, QLineEdit):
                first.selectAll()

    def accept(self) -> None:
        try:
            if self._submit:
                self._submit()
        except Incomplete as incomplete:
            tell(self.trouble, str(incomplete), "danger")
        except Problem as problem:
            tell(self.trouble, explain(problem), "danger")
        else:
            super().accept()
