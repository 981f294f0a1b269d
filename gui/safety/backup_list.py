"""Choosing a backup to go back to."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtWidgets import QListWidget, QWidget

from domain.files.backups import Backup, backups_of
from domain.files.copies import checked
from domain.problems import Problem
from gui.core.style import px
from gui.widgets.basics import column, label, named, show_message
from gui.widgets.form import Form
from reports.words import backups as words
from reports.words.problems import explain
from resources.i18n import _


def ask_for_backup(parent: QWidget, game: Path, restore: Callable[[Backup], object]) -> None:
    title, backups = _("Restore a backup"), backups_of(game)
    if not backups:
        none = _("This game has no backup yet. One is made every two minutes while it changes.")
        Form(parent, title, column(label(none, wrap=True))).ask()
        return
    choice, contents = named(QListWidget(), _("Backups")), label(wrap=True)
    choice.ensurePolished()  # or its rows are laid out without their padding
    choice.addItems([words.title(backup) for backup in backups])
    choice.setMinimumHeight(px(240))

    now = None
    with suppress(Problem):  # its stick may be out
        now = checked(game)

    def describe(at: int) -> None:
        try:
            show_message(contents, words.contents(checked(backups[at].path), now), "strong")
        except Problem as problem:
            show_message(contents, explain(problem), "danger")

    choice.currentRowChanged.connect(describe)
    choice.setCurrentRow(0)
    comfort = _("The game as it is now becomes a backup too, so you can come back to it.")
    body = column((choice, 1), contents, label(comfort, "soft", wrap=True))
    Form(parent, title, body, _("Restore"), lambda: restore(backups[choice.currentRow()])).ask(
        choice
    )
