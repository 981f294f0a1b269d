"""Getting back to a game: after a crash, from a file that will not open, or from a backup."""

import os
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt

from domain.files import copies
from domain.files.backups import Backup
from domain.files.faults import Fault
from domain.problems import Problem
from gui.widgets.alerts import Remedy
from reports.words import backups as words
from reports.words.problems import explain
from resources.i18n import _

if TYPE_CHECKING:
    from gui.window import Window

TOPIC = "opening"


def resume(window: "Window") -> None:
    """After a crash or a flat battery, go straight back to the game."""
    if not (path := window.preferences.left_open):
        return
    try:
        window.take_up(path)
    except Problem as problem:
        if problem.reason is not Fault.IN_USE:  # then it is open in another window
            window.preferences.set("left_open", "")
            tell_why_not(window, path, problem)
    else:
        back = _("Suitors was cut off. Here is your game, with all that was recorded.")
        if TOPIC not in window.alerts.texts:
            window.alerts.raise_alert(TOPIC, back, "done")
        if window.session:  # the first entry shows that it was read, and the room is needed
            once = Qt.ConnectionType.SingleShotConnection
            window.session.changed.connect(partial(window.alerts.clear, TOPIC), once)


def tell_why_not(window: "Window", path: Path, problem: Problem) -> None:
    if not (backup := copies.backup_for(problem, path)):
        window.alerts.raise_alert(TOPIC, explain(problem), "danger")
        return
    _offer(window, path, backup, f"{explain(problem)} {words.offer(backup)}")


def offer_rescue(window: "Window", path: Path) -> None:
    if backup := copies.fuller_rescue(path):
        text = _("This file lacks entries that were recorded in it.")
        _offer(window, path, backup, f"{text} {words.offer(backup)}")


def restore(window: "Window", path: Path, backup: Backup) -> None:
    if window.keeper and window.keeper.fault and window.keeper.file.path == path:
        path = _new_file(window.preferences.documents, path)
    try:
        content = copies.content_of(backup)  # first, as closing the game thins its backups out
        if path.exists():
            window.show_start()
        window.take_up(copies.copy_to(path, content))
    except Problem as problem:
        if path.exists():
            window.open_game(path)
        window.alerts.raise_alert(TOPIC, explain(problem), "danger")
    else:
        done = _("The backup from {time} is restored, as {path}.")
        window.alerts.raise_alert(TOPIC, done.format(time=words.made(backup), path=path), "done")


def _offer(window: "Window", path: Path, backup: Backup, text: str) -> None:
    """As a new file: the one that failed stays as it is."""
    writable = os.access(path.parent, os.W_OK)
    target = _new_file(path.parent if writable else window.preferences.documents, path)
    remedy = Remedy(_("Open the backup"), partial(restore, window, target, backup), "Ctrl+U")
    window.alerts.raise_alert(TOPIC, text, "danger", remedy)


def _new_file(folder: Path, game: Path) -> Path:
    return copies.free_name(folder, _("{game} - restored").format(game=game.stem))
