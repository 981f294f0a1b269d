"""Getting back to a game: after a crash, from a file that will not open, or from a backup."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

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
        window.alerts.raise_alert(TOPIC, back, "done")


def tell_why_not(window: "Window", path: Path, problem: Problem) -> None:
    if not (backup := copies.backup_for(problem, path)):
        window.alerts.raise_alert(TOPIC, explain(problem), "danger")
        return
    # As a new file: the one that failed stays as it is.
    folder = path.parent if path.parent.is_dir() else window.preferences.documents
    target = copies.free_name(folder, _("{game} - restored").format(game=path.stem))
    remedy = Remedy(_("Open the backup"), partial(restore, window, target, backup), "Ctrl+U")
    window.alerts.raise_alert(TOPIC, f"{explain(problem)} {words.offer(backup)}", "danger", remedy)


def restore(window: "Window", path: Path, backup: Backup) -> None:
    try:
        content = copies.content_of(backup)  # first, as closing the game thins its backups out
        window.show_start()
        window.take_up(copies.copy_to(path, content))
    except Problem as problem:
        if path.exists():
            window.open_game(path)
        window.alerts.raise_alert(TOPIC, explain(problem), "danger")
    else:
        done = _("The backup from {time} is restored, as {path}.")
        window.alerts.raise_alert(TOPIC, done.format(time=words.made(backup), path=path), "done")
