"""Saving the results."""

from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QCheckBox

from gui.session import Session
from gui.theme import APART, WIDE
from gui.widgets.basics import STRETCH, button, column, label, row
from gui.widgets.documents import Saver, language_choice
from gui.widgets.form import fields
from gui.widgets.page import Page
from reports.progress import Progress
from reports.results import results
from resources.i18n import _


class ResultsPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.names = QCheckBox(_("Name the players, not only the teams"))
        self.language = language_choice()
        self.save = button(
            _("Save the results as PDF…"),
            partial(self._save, ".pdf"),
            "primary",
            picture="file-pdf-box",
        )
        sheets = [
            button(title, partial(self._save, ending), picture="table")
            for title, ending in (("Excel…", ".xlsx"), ("CSV…", ".csv"))
        ]
        self.saver = Saver()
        about = _("Places, each team's arithmetic, the chart, the estate and every siege.")
        self.setLayout(
            column(
                label(_("Results"), "title"),
                label(about, "soft", wrap=True),
                self.names,
                fields(self.language),
                row(self.save, *sheets, STRETCH),
                self.saver,
                STRETCH,
                gap=APART,
                margin=WIDE,
            )
        )

    def enter(self) -> None:
        self.save.setFocus()

    def _save(self, ending: str) -> None:
        game, names = self.session.game.fork(), self.names.isChecked()

        def make(path: Path, progress: Progress) -> bytes:
            return results(game, path, names=names, progress=progress)

        name = _("{game} - results").format(game=self.session.file.path.stem) + ending
        self.saver.ask_and_save(self.session.folder / name, self.language.value(), make)
