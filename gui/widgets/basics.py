"""Labels, buttons and layouts. What they are given to show is always plain text."""

from collections.abc import Callable
from html import escape
from typing import TypeVar

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from gui.theme import APART, NEAR, TIGHT, px
from gui.widgets.icons import icon

W = TypeVar("W", bound=QWidget)
L = TypeVar("L", bound=QBoxLayout)
STRETCH = None
# A widget or layout, one with its share of the spare room, or a stretch.
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None


def styled(widget: W, role: str) -> W:
    if (widget.property("role") or "") != role:
        widget.setProperty("role", role)
        widget.style().unpolish(widget)
        widget.style().polish(widget)
        # Or the padding stays as it was.
        QApplication.sendEvent(widget, QEvent(QEvent.Type.StyleChange))
    return widget


def named(widget: W, name: str) -> W:
    """For a screen reader."""
    widget.setAccessibleName(name)
    return widget


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    made.setProperty("role", role)
    return made


def tell(place: QLabel, text: str, role: str) -> None:
    """Show a message, or with no text hide its place."""
    styled(place, role).setText(text)
    place.setVisible(bool(text))


def literal(text: str) -> str:
    """For a button, tab or menu, where & would mark a shortcut."""
    return text.replace("&", "&&")


def set_tip(widget: QWidget, text: str) -> None:
    widget.setToolTip(f"<qt>{escape(text)}</qt>" if text else "")


def key_name(key: str) -> str:
    """As this system writes it: Ctrl is ⌘ on a Mac."""
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText) if "+" in key else key


def captioned(text: str, key: str = "") -> str:
    return literal(f"{text}  [{key_name(key)}]" if key else text)


def button(
    text: str, act: Callable[[], object], role: str = "", *, key: str = "", picture: str = ""
) -> QPushButton:
    made = named(QPushButton(captioned(text, key), autoDefault=True), text)
    made.setProperty("role", role)
    made.setProperty("key", key)
    if picture:
        made.setIcon(icon(picture, on_accent=role == "primary"))
        made.setIconSize(QSize(px(20), px(20)))
        made.setText(f" {made.text()}" if text else "")  # Qt leaves no room after an icon
    made.clicked.connect(lambda: act())
    return made


def unfocused(widget: W) -> W:
    """For what has a key of its own: a click on it must not take the typing elsewhere."""
    widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return widget


def on_key(widget: QWidget, key: str, act: Callable[[], object]) -> None:
    """While the focus is in the widget."""
    keys = [QKeySequence(name) for name in dict.fromkeys((key, key.replace("Enter", "Return")))]
    shortcut = QShortcut(widget)
    shortcut.setKeys(keys)
    shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
    shortcut.activated.connect(act)


def pop_up(menu: QMenu, below: QWidget) -> None:
    """Once: the menu goes when it is closed."""
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.popup(below.mapToGlobal(below.rect().bottomLeft()))


def row(*parts: Part, gap: int = NEAR, margin: int = 0) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, gap, margin)


def column(*parts: Part, gap: int = NEAR, margin: int = 0) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, gap, margin)


def panel(layout: QLayout, role: str = "panel") -> QFrame:
    frame = styled(QFrame(), role)
    frame.setLayout(layout)
    return frame


class _Scrolling(QScrollArea):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # the arrows belong to the screen; the view follows the focus


def scrolling(content: QWidget) -> QScrollArea:
    area = unfocused(_Scrolling(widgetResizable=True))
    area.setWidget(styled(content, "clear"))
    return area


def empty(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            empty(inner)


def key_cap(key: str) -> QLabel:
    cap = label(key_name(key), "key")
    cap.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
    return cap


def key_hints(*hints: tuple[str, str]) -> QHBoxLayout:
    pairs = (row(key_cap(key), Elided(what, "small"), gap=TIGHT) for key, what in hints)
    return row(*pairs, STRETCH, gap=APART)


class Elided(QLabel):
    """One line that gives way when room is short, and shows the whole as a tip."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setText(text)

    def setText(self, text: str) -> None:
        super().setText(text)
        set_tip(self, text)

    def minimumSizeHint(self) -> QSize:
        hint = super().minimumSizeHint()
        return QSize(min(px(16), hint.width()), hint.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.contentsRect()
        text = self.fontMetrics().elidedText(
            self.text(), Qt.TextElideMode.ElideRight, area.width() + 1
        )
        with QPainter(self) as painter:
            self.drawFrame(painter)
            painter.drawText(area, int(self.alignment()), text)


def _filled(layout: L, parts: tuple[Part, ...], gap: int, margin: int) -> L:
    layout.setSpacing(px(gap))
    layout.setContentsMargins(*[px(margin)] * 4)
    for part in parts:
        item, share = part if isinstance(part, tuple) else (part, 0)
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item, share)
        else:
            layout.addWidget(item, share)
    return layout
