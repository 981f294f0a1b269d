"""Asking where a copy of the open game is to go."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from PySide6.QtWidgets import QApplication, QWidget

from domain.files import copies
from gui.core.workspace import Workspace
from gui.safety.sticks import sticks
from gui.widgets.documents import ask_for_file
from resources.i18n import _


def copy_to_stick(window: QWidget, workspace: Workspace) -> None:
    """Copy the game to the one stick, or ask where to.

    The time is in the copy's name, so that it never replaces the other laptop's.
    """
    if not (monitor := workspace.monitor):
        return
    game = monitor.file.path.resolve()
    found = [stick for stick in sticks() if not game.is_relative_to(stick)]
    name = f"{game.stem} {datetime.now():%Y-%m-%d %H.%M}"
    start = copies.free_name(found[0] if found else workspace.preferences.documents, name)
    if len(found) == 1:
        monitor.copy_to(start)
    else:
        _ask(window, _("Copy to a stick"), start, monitor.copy_to)


def carry_on_elsewhere(window: QWidget, workspace: Workspace) -> None:
    if monitor := workspace.monitor:
        name = _("{game} - continued").format(game=monitor.file.path.stem)
        start = copies.free_name(workspace.preferences.documents, name)
        _ask(window, _("Carry on in another place"), start, monitor.move_to)


def _ask(window: QWidget, title: str, start: Path, then: Callable[[Path], object]) -> None:
    parent = QApplication.activeModalWidget() or window  # a form may be waiting
    ask_for_file(parent, title, start, _("Games (*.suitors)"), then, saving=True)
