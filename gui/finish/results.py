"""The results: the report, the ceremony, the camp's table and the exports."""

import re
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QCheckBox

from domain.files.game_file import write_game
from domain.files.header import ENDING
from domain.place_points import Scale
from domain.siege.entries import Setup
from domain.siege.results.count import count_of
from gui.core.session import Session
from gui.core.states import DocumentState
from gui.core.style import APART, NEAR, TIGHT, px
from gui.finish.ceremony import Ceremony
from gui.widgets.basics import STRETCH, button, column, label, on_key, panel, row, show_message
from gui.widgets.digits import number_in
from gui.widgets.documents import (
    Document,
    Maker,
    Saver,
    ask_for_file,
    language_choice,
    paper_choice,
)
from gui.widgets.fields import Choice, Incomplete, TextField, bind
from gui.widgets.form import Form, fields
from gui.widgets.preview import Preview
from gui.widgets.screens import Page
from reports.progress import Progress
from reports.results import results
from reports.results.nameless import nameless_copy
from reports.words import terms
from resources.i18n import _, language, speaking


@dataclass
class ResultsState(DocumentState):
    """The choices for the report."""

    names: bool = False


class ResultsPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.state = state = session.states[ResultsState]
        self._previewed: object = None
        self.ceremony: Ceremony | None = None
        self.status = label(wrap=True)
        self.names = QCheckBox(_("Name the players, not only the teams"))
        self.language, self.paper = language_choice(state), paper_choice(state)
        self.print_button = button(_("Print…"), self._ask_for_printer, "primary", key="Ctrl+P")
        self.save = button(_("Save as PDF…"), partial(self._save, ".pdf"))
        self.excel = button("Excel…", partial(self._save, ".xlsx"))
        self.csv = button(_("Results CSV…"), partial(self._save, ".csv"))
        self.journal_csv = button(_("Journal CSV…"), partial(self._save, ".csv", journal=True))
        self.begin = button(_("Ceremony"), self.hold_ceremony, picture="trophy")
        self.scoreboard = button(
            _("Live scoreboard"), partial(self.hold_ceremony, live=True), picture="monitor"
        )
        self.scale = button(_("Camp points…"), self._ask_for_scale)
        self.copy = button(_("Save a copy without names…"), self._ask_for_copy)
        self.saver, self.preview = Saver(state), Preview(self)
        choices = column(
            self.status,
            label(_("The report and the diplomas"), "heading"),
            fields(self.language, self.paper),
            self.names,
            row(self.print_button, self.save, STRETCH),
            self.saver,
            label(_("On a projector or second screen"), "heading"),
            row(self.begin, self.scoreboard, STRETCH),
            label(_("For the camp"), "heading"),
            row(self.excel, self.csv, self.journal_csv, STRETCH, gap=TIGHT),
            row(self.scale, self.copy, STRETCH, gap=TIGHT),
            STRETCH,
            gap=NEAR,
            margin=APART,
        )
        left = panel(choices)
        left.setMinimumWidth(px(400))
        self.setLayout(row(left, (self.preview, 1), gap=APART, margin=NEAR))
        bind(self.names, state, "names")
        self.names.toggled.connect(self.refresh)
        for choice in (self.language, self.paper):
            choice.currentIndexChanged.connect(self.refresh)
        on_key(self, "Ctrl+P", self._ask_for_printer)

    def enter(self) -> None:
        self.save.setFocus()

    def refresh(self) -> None:
        state = self.session.state
        if state.roster.teams and count_of(state).complete:
            show_message(self.status, _("The count is complete."), "done")
        else:
            show_message(self.status, _("Provisional. F10 shows what the count lacks."), "warning")
        names, spoken = self.names.isChecked(), self.language.value()
        wanted = names, spoken, self.paper.value(), len(self.session.game.journal)
        if wanted != self._previewed:
            self._previewed = wanted
            self.preview.show_document(self._report(), self.session.game, spoken, names=names)

    def hold_ceremony(self, *, live: bool = False) -> None:
        self._end_ceremony()
        self.ceremony = Ceremony(self.session, self.window(), live=live)
        self.ceremony.present()

    def _end_ceremony(self) -> None:
        if self.ceremony:
            self.ceremony.close()
            self.ceremony.deleteLater()
        self.ceremony = None

    def _report(self) -> Document:
        return partial(self._maker(), Path("report.pdf"))

    def _maker(self, *, journal: bool = False) -> Maker:
        game, spoken = self.session.game.fork(), self.language.value()
        how = {"names": self.names.isChecked(), "paper": self.paper.value(), "journal": journal}

        def make(path: Path, progress: Progress) -> bytes:
            with speaking(spoken):
                return results(game, path, progress=progress, **how)

        return make

    def _save(self, ending: str, *, journal: bool = False) -> None:
        name = _("{game} - journal") if journal else _("{game} - results")
        suggestion = self.session.folder / (name.format(game=self.session.file.path.stem) + ending)
        self.saver.ask_and_save(suggestion, self._maker(journal=journal))

    def _ask_for_printer(self) -> None:
        self.saver.ask_and_print(self._report(), self.paper.value())

    def _ask_for_copy(self) -> None:
        game, spoken, job = self.session.game.fork(), language(), self.state.job

        def write(path: Path, progress: Progress) -> Path:
            with speaking(spoken):
                copy = nameless_copy(game)
            progress(1, 1)
            write_game(path, copy)
            return path

        def written(path: Path) -> None:
            job.say(lambda: _("Saved as {path}").format(path=path.name), "done")

        suggestion = self.session.folder / (_("game without names") + ENDING)
        title, kinds = _("Save a copy without names"), _("Games (*.suitors)")
        ask_for_file(
            self,
            title,
            suggestion,
            kinds,
            lambda path: self.saver.job.start(partial(write, path), written),
            saving=True,
        )

    def _ask_for_scale(self) -> None:
        scale = self.session.state.scale
        points = TextField(_("Points, from first place down"), " ".join(map(str, scale.points)))
        ties = Choice(
            _("Equal scores"), ((_(words), rule) for rule, words in terms.TIES.items()), scale.ties
        )
        ties.setMinimumWidth(px(300))

        def submit() -> None:
            numbers = [
                number_in(word) for word in re.split("[ ,;]+", points.required().strip(" ,;"))
            ]
            if None in numbers:
                raise Incomplete(_("Write whole numbers with spaces between them, like 10 8 6 5."))
            self.session.record([Setup(scale=Scale(tuple(n or 0 for n in numbers), ties.value()))])

        Form(self, _("Camp points"), fields(points, ties), _("Record"), submit).ask(points)
