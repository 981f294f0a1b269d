"""Hiding the screen from children who look over the typist's shoulder."""

from typing import cast

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QDialog, QMainWindow, QStackedWidget, QWidget

from gui.widgets.basics import STRETCH, column, label, named, row
from gui.widgets.icons import CENTRE, emblem
from resources.i18n import _


class Curtain(QWidget):
    """Covers the window and takes every key, until it is clicked."""

    lifted = Signal()

    def __init__(self) -> None:
        super().__init__()
        named(self, _("The screen is hidden"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        words = [
            label(_("No peeking!"), "display", align=CENTRE),
            label(_("A click brings the screen back."), "lead", align=CENTRE),
        ]
        self.setLayout(
            column(STRETCH, row(STRETCH, emblem("castle", 160), STRETCH), *words, STRETCH)
        )

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride:
            event.accept()  # nothing is recorded or undone unseen
            return True
        return super().event(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_F12, Qt.Key.Key_Escape) and not event.isAutoRepeat():
            self.lifted.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.lifted.emit()


def draw_curtain(window: QWidget) -> None:
    """Cover the main window, and put its dialogs away until the curtain lifts."""
    while above := window.parentWidget():
        window = above
    stack = window.findChild(QStackedWidget, options=Qt.FindChildOption.FindDirectChildrenOnly)
    if stack is None or isinstance(stack.currentWidget(), Curtain):
        return
    menus = cast(QMainWindow, window).menuBar
    curtain, focused = Curtain(), window.focusWidget()
    dialogs = {
        each: each.focusWidget() for each in window.findChildren(QDialog) if each.isVisible()
    }

    def lift() -> None:
        stack.removeWidget(curtain)
        curtain.deleteLater()
        menus().setEnabled(True)
        (focused or window).setFocus()
        for dialog, typing_in in dialogs.items():
            dialog.open()
            (typing_in or dialog).setFocus()

    curtain.lifted.connect(lift)
    stack.setCurrentIndex(stack.addWidget(curtain))
    menus().setEnabled(False)  # or a dialog's game could be closed under it
    for dialog in dialogs:
        dialog.hide()
    window.activateWindow()
    curtain.setFocus()
