"""An item of a menu."""

from collections.abc import Callable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from gui.widgets.basics import literal


def offer(
    menu: QMenu, text: str, act: Callable[[], object], *keys: str, on: bool | None = None
) -> QAction:
    """With `on`, it can be ticked."""
    action = menu.addAction(literal(text))
    action.setShortcuts([QKeySequence(key) for key in keys])
    action.setCheckable(on is not None)
    action.setChecked(bool(on))
    action.triggered.connect(lambda: act())
    return action
