"""Getting back to a game: after a crash, from a file that will not open, or from a backup."""

import os
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt

from domain.files import copies
from domain.files.backups import Backup
from domain.files.faults import Fault
from domain.problems import Problem
from gui.core.alerts import OPENING, Remedy
from gui.core.workspace import Workspace
from reports.words import backups as words
from reports.words.problems import explain
from resources.i18n import N_, Words, _


def offer_backups(workspace: Workspace) -> None:
    """From now on, offer a backup when a game will not open or lacks entries."""
    workspace.open_failed.connect(partial(_explain_failure, workspace))
    workspace.opened.connect(partial(_offer_rescue, workspace))


def resume(workspace: Workspace) -> None:
    """After a crash or a flat battery, go straight back to the game."""
    if not (path := workspace.preferences.left_open):
        return
    alerts = workspace.alerts
    try:
        workspace.open_or_raise(path)
    except Problem as problem:
        if problem.reason is not Fault.IN_USE:  # then it is open in another window
            workspace.preferences.set("left_open", "")
            _explain_failure(workspace, path, problem)
    else:
        back = N_("Suitors was cut off. Here is your game, with all that was recorded.")
        if OPENING not in alerts.by_topic:
            alerts.show(OPENING, partial(_, back), "done")
        if workspace.session:  # the first entry shows that it was read, and the room is needed
            once = Qt.ConnectionType.SingleShotConnection
            workspace.session.changed.connect(partial(alerts.clear, OPENING), once)


def restore(workspace: Workspace, path: Path, backup: Backup) -> None:
    monitor = workspace.monitor
    if monitor and monitor.fault and monitor.file.path == path:
        path = _new_file(workspace.preferences.documents, path)

    def restored() -> str:
        done = _("The backup from {time} is restored, as {path}.")
        return done.format(time=words.made(backup), path=path)

    try:
        content = copies.content_of(backup)  # first, as closing the game thins its backups out
        if path.exists():
            workspace.show_start()
        copies.back_up(copies.copy_to(path, content), content)
        workspace.open_or_raise(path)
    except Problem as problem:
        if path.exists():
            workspace.open_game(path)
        workspace.alerts.show(OPENING, partial(explain, problem), "danger")
    else:
        workspace.alerts.show(OPENING, restored, "done")


def _explain_failure(workspace: Workspace, path: Path, problem: Problem) -> None:
    if backup := copies.backup_for(problem, path):
        _offer(workspace, path, backup, partial(explain, problem))
    else:
        workspace.alerts.show(OPENING, partial(explain, problem), "danger")


def _offer_rescue(workspace: Workspace, path: Path) -> None:
    if shortfall := copies.shortfall_of(path):
        _offer(workspace, path, shortfall.backup, partial(words.shortfall, shortfall))


def _offer(workspace: Workspace, path: Path, backup: Backup, why: Words) -> None:
    """Offer to open the backup as a new file. The one that failed stays as it is."""
    writable = os.access(path.parent, os.W_OK)
    target = _new_file(path.parent if writable else workspace.preferences.documents, path)
    remedy = Remedy(N_("Open the backup"), partial(restore, workspace, target, backup), "Ctrl+U")
    workspace.alerts.show(OPENING, lambda: f"{why()} {words.offer(backup)}", "danger", remedy)


def _new_file(folder: Path, game: Path) -> Path:
    return copies.free_name(folder, _("{game} - restored").format(game=game.stem))
