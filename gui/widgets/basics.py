"""Labels, buttons and layouts. What they are given to show is always plain text."""

from collections.abc import Callable
from html import escape
from typing import Literal, TypeVar

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QPainter, QPaintEvent, QShortcut
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QBoxLayout,
    QCheckBox,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QScrollArea,
    QStackedWidget,
    QVBoxLayout,
    QWidget,
)

from gui.core.style import NEAR, px
from gui.widgets.icons import CENTRE, LEFT, icon
from resources.i18n import _

W = TypeVar("W", bound=QWidget)
B = TypeVar("B", bound=QAbstractButton)
L = TypeVar("L", bound=QLayout)
Box = TypeVar("Box", bound=QBoxLayout)
STRETCH = None
# A widget or layout, one with its share of the spare room, or a stretch.
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
Margin = int | tuple[int, int, int, int]  # all round, or left, top, right and bottom


def styled(widget: W, role: str) -> W:
    if (widget.property("role") or "") != role:
        widget.setProperty("role", role)
        if widget.testAttribute(Qt.WidgetAttribute.WA_WState_Polished):
            widget.style().unpolish(widget)
            widget.style().polish(widget)
            # Or the padding stays as it was.
            QApplication.sendEvent(widget, QEvent(QEvent.Type.StyleChange))
    return widget


def named(widget: W, name: str) -> W:
    """Give a widget the name that a screen reader says."""
    widget.setAccessibleName(name)
    return widget


def label(
    text: str = "", role: str = "", *, wrap: bool = False, align: Qt.AlignmentFlag = LEFT
) -> QLabel:
    made = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap, alignment=align)
    made.setProperty("role", role)
    return made


def empty_state(text: str = "") -> QLabel:
    """The words in the middle of a place that has nothing else to show."""
    made = label(text, "lead", wrap=True, align=CENTRE)
    made.setMargin(px(20))
    return made


def show_message(place: QLabel, text: str, role: str) -> None:
    """Show a message, or with no text hide its place."""
    styled(place, role).setText(text)
    place.setVisible(bool(text))


def literal(text: str) -> str:
    """Escape a text for a button, tab or menu, where & would mark a shortcut."""
    return text.replace("&", "&&")


def set_tip(widget: QWidget, text: str) -> None:
    widget.setToolTip(plain_tip(text))


def plain_tip(text: str) -> str:
    return f"<qt>{escape(text)}</qt>" if text else ""


def key_name(key: str) -> str:
    """A key as this system writes it: Ctrl is ⌘ on a Mac."""
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText) if "+" in key else key


def set_caption(control: B, text: str, key: str = "") -> B:
    """Label a button or a check box. Its key goes into its tooltip."""
    room = " " if text and not control.icon().isNull() else ""  # Qt leaves none after an icon
    named(control, text).setText(room + literal(text))
    control.setProperty("key", key)
    set_tip(control, _("Key: {key}").format(key=key_name(key)) if key else "")
    return control


def check_box(text: str, key: str = "") -> QCheckBox:
    return set_caption(QCheckBox(), text, key)


def button(
    text: str, act: Callable[[], object], role: str = "", *, key: str = "", picture: str = ""
) -> QPushButton:
    made = QPushButton(autoDefault=True)
    made.setProperty("role", role)
    if picture:
        made.setIcon(icon(picture, on_accent=role == "primary"))
        made.setIconSize(QSize(px(20), px(20)))
    return on_click(set_caption(made, text, key), act)


def on_click(control: B, act: Callable[[], object]) -> B:
    """Act on a click, without being told whether the button is checked."""
    control.clicked.connect(lambda: act())
    return control


def unfocused(widget: W) -> W:
    """Keep a click on the widget from taking the focus away from the typing."""
    widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return widget


class _SingleTaps(QObject):
    """Keeps the second half of a double tap from the widget that it watches."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        return event.type() == QEvent.Type.MouseButtonDblClick


def tapped_once(widget: W) -> W:
    """Make a double tap on the widget count as one."""
    widget.installEventFilter(_SingleTaps(widget))
    return widget


def on_key(widget: QWidget, key: str, act: Callable[[], object]) -> None:
    """Act on a key while the focus is in the widget."""
    keys = [QKeySequence(name) for name in dict.fromkeys((key, key.replace("Enter", "Return")))]
    shortcut = QShortcut(widget)
    shortcut.setKeys(keys)
    shortcut.setContext(Qt.ShortcutContext.WidgetWithChildrenShortcut)
    shortcut.activated.connect(act)


def add_action(
    menu: QMenu,
    text: str,
    act: Callable[[], object],
    *keys: str,
    on: bool | None = None,
    role: Literal["", "quit", "about"] = "",
) -> QAction:
    """Add an item to a menu. With `on`, it can be ticked.

    macOS moves an item with a role to the application's menu, and guesses a role from the text
    of any item that does not say.
    """
    action, roles = menu.addAction(literal(text)), QAction.MenuRole
    action.setMenuRole({"": roles.NoRole, "quit": roles.QuitRole, "about": roles.AboutRole}[role])
    action.setShortcuts([QKeySequence(key) for key in keys])
    action.setCheckable(on is not None)
    action.setChecked(bool(on))
    action.triggered.connect(lambda: act())
    return action


def pop_up(menu: QMenu, below: QWidget) -> None:
    """Show a menu below a widget. The menu is deleted when it closes."""
    menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    menu.popup(below.mapToGlobal(below.rect().bottomLeft()))


def row(*parts: Part, gap: int = NEAR, margin: Margin = 0) -> QHBoxLayout:
    return _filled(_spaced(QHBoxLayout(), gap, margin), parts)


def column(*parts: Part, gap: int = NEAR, margin: Margin = 0) -> QVBoxLayout:
    return _filled(_spaced(QVBoxLayout(), gap, margin), parts)


def grid(gap: int = NEAR, margin: Margin = 0) -> QGridLayout:
    return _spaced(QGridLayout(), gap, margin)


def holder(layout: QLayout) -> QWidget:
    """A bare widget around a layout, so that it can be hidden or sized as one."""
    made = QWidget()
    made.setLayout(layout)
    return made


def sized(widget: W, width: float = 0, height: float = 0) -> W:
    """Fix a widget's width, height or both, at the zoom in force."""
    if width:
        widget.setFixedWidth(px(width))
    if height:
        widget.setFixedHeight(px(height))
    return widget


def panel(layout: QLayout, role: str = "panel") -> QFrame:
    frame = styled(QFrame(), role)
    frame.setLayout(layout)
    return frame


class _Scrolling(QScrollArea):
    """A scroll area that leaves the arrow keys to the screen around it."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        event.ignore()  # the arrows belong to the screen; the view follows the focus


def scrolling(content: QWidget | QLayout) -> QScrollArea:
    area = unfocused(_Scrolling(widgetResizable=True))
    area.setWidget(styled(holder(content) if isinstance(content, QLayout) else content, "clear"))
    return area


def stacked(content: QWidget, stack: QStackedWidget) -> QScrollArea:
    """Add a page to a stack, where it scrolls should the zoom leave it too little room."""
    area = unfocused(_Scrolling(widgetResizable=True))
    stack.addWidget(area)  # while it is empty, as Qt styles anew all that gets a new parent
    area.setWidget(styled(content, "clear"))
    return area


def empty(layout: QLayout) -> None:
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
        elif inner := item.layout():
            empty(inner)


def pooled(pool: list[W], count: int, make: Callable[[int], W]) -> list[W]:
    """The first `count` widgets of a pool, which is added to if it has too few. The rest hide."""
    pool += [make(index) for index in range(len(pool), count)]
    for index, widget in enumerate(pool):
        if widget.isHidden() != (index >= count):
            widget.setVisible(index < count)
    return pool[:count]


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


def _spaced(layout: L, gap: int, margin: Margin) -> L:
    layout.setSpacing(px(gap))
    layout.setContentsMargins(*map(px, [margin] * 4 if isinstance(margin, int) else margin))
    return layout


def _filled(layout: Box, parts: tuple[Part, ...]) -> Box:
    for part in parts:
        item, share = part if isinstance(part, tuple) else (part, 0)
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QLayout):
            layout.addLayout(item, share)
        else:
            layout.addWidget(item, share)
    return layout
