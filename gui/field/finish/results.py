"""The results: the report, the ceremony, the camp's table and the exports."""

from functools import partial
from pathlib import Path

from domain.files.camp_games import settings_around
from domain.files.game_file import write_game
from domain.files.header import ENDING
from domain.progress import Progress
from domain.siege.entries import Setup
from domain.siege.results.count import count_of, is_scored
from domain.siege.results.counting import papers
from domain.siege.results.story import may_be_in_play
from domain.siege.scoring import standings
from gui.core.field_session import FieldSession
from gui.core.style import TIGHT
from gui.field.finish.ceremony_of_game import hold_ceremony
from gui.field.finish.count_form import CHECK, CountState
from gui.field.prepare.kit_page import proof_of
from gui.parts.ceremony.window import Ceremony, CeremonyWindow
from gui.parts.document_page import Offer, ReportPage
from gui.parts.scale import ScaleFields
from gui.widgets.basics import STRETCH, Part, button, check_box, column, label, row, show_message
from gui.widgets.documents import ask_for_file, write_in_job
from gui.widgets.form import Form, fields
from reports.results import Diplomas, results
from reports.results.nameless import nameless_copy
from reports.words.camp import method_sentence
from reports.words.scores import shown_points
from resources.i18n import _, language, speaking


class ResultsPage(ReportPage[FieldSession]):
    """The page that opens the ceremony, prints the report and diplomas, and exports."""

    def __init__(self, session: FieldSession) -> None:
        super().__init__(session, _("The report, with the teams' diplomas"))
        self._camp = settings_around(session.file, session.preferences.recent)
        self.status, self.places = label(wrap=True), label(role="heading", wrap=True)
        self.check = button(_("Check the count"), self._go_to_check)
        self.begin = button(_("Start the ceremony"), self.hold_ceremony, picture="trophy")
        self.scoreboard = button(
            _("Live scoreboard"), partial(self.hold_ceremony, live=True), picture="monitor"
        )
        self.csv = button(_("Results CSV…"), partial(self._export, ".csv"))
        self.journal_csv = button(_("Journal CSV…"), self._export_journal)
        self.scale = button(_("Points for places…"), self._ask_for_scale)
        to_camp = _("Camp standings") if self._camp else _("Add to the competition")
        self.to_camp = button(to_camp, partial(session.camp_wanted.emit, False))
        self.again = button(
            _("Play again with the next host"), partial(session.camp_wanted.emit, True)
        )
        self.copy = button(_("Save a copy without names…"), self._ask_for_copy)
        self.full = check_box(_("Add every siege, the best defences and the tables"))
        self._bind("full")
        self.document.currentIndexChanged.connect(self._offer_full)
        self._offer_full()
        choices: list[Part] = [
            label(_("On a projector or second screen"), "heading"),
            row(self.begin, self.scoreboard, STRETCH, gap=TIGHT),
            label(_("The report and the diplomas"), "heading"),
            self.document,
            row(self.language, self.paper, gap=TIGHT),
            self.names,
            self.full,
            self._buttons(),
            label(_("The camp competition, and exports"), "heading"),
            row(self.to_camp, self.again, STRETCH, gap=TIGHT),
            row(self.excel, self.csv, self.journal_csv, STRETCH, gap=TIGHT),
            row(self.scale, self.copy, STRETCH, gap=TIGHT),
            STRETCH,
        ]
        warning = row((self.status, 1), self.check, gap=TIGHT)
        self._lay_out(choices, above=column(self.places, warning, gap=TIGHT))

    @property
    def ceremony(self) -> CeremonyWindow | None:
        return self.session.states[Ceremony].window

    def refresh(self) -> None:
        game = self.session.game
        count = count_of(game.state)
        complete = game.state.roster.teams and count.complete
        warning = "" if complete else _("Provisional: the count is not complete.")
        if complete and count.differs:
            warning = _("The live entries differ from the count. The result follows the count.")
        if complete and any(paper.is_outdated for paper in papers(game, count)):
            warning = _("Live figures stood in for an unreadable paper, and have changed since.")
        table = standings(game.state) if is_scored(game.state) else []
        places = (f"{s.place}. {s.team.name} {shown_points(game.state, s)}" for s in table)
        self.places.setText(" · ".join(each.replace(" ", "\xa0") for each in places))
        show_message(self.status, warning, "warning")
        self.check.setVisible(bool(warning))
        self.again.setEnabled(bool(complete) or not may_be_in_play(game.state))
        super().refresh()

    def hold_ceremony(self, *, live: bool = False) -> None:
        hold_ceremony(self.session, self, live=live)

    def _offer_full(self) -> None:
        self.full.setEnabled(not self.state.document)

    def _go_to_check(self) -> None:
        self.session.states[CountState].current = CHECK
        self.session.page_wanted.emit("count")

    def _report(
        self, *, names: bool, diplomas: Diplomas | None = None, journal: bool = False
    ) -> Offer:
        game, paper, full = self.session.game.fork(), self.state.paper, self.state.full
        chosen = partial(results, names=names, diplomas=diplomas, journal=journal, paper=paper)
        scale = self._camp.games_scale if self._camp else None
        return Offer(
            self._named(_("{game} - journal") if journal else _("{game} - results")),
            lambda path, progress: chosen(game, path, scale=scale, full=full, progress=progress),
            partial(proof_of, game.state, names=names),
        )

    def _export_journal(self) -> None:
        self._save(self._report(names=self.state.names, journal=True), ".csv")

    def _ask_for_copy(self) -> None:
        if self.saver.is_busy():
            return
        game, spoken, job = self.session.game.fork(), language(), self.state.job

        def write(path: Path, progress: Progress) -> None:
            with speaking(spoken):
                copy = nameless_copy(game)
            progress(1, 1)
            write_game(path, copy)

        suggestion = self.session.folder / (_("game without names") + ENDING)
        title, kinds = _("Save a copy without names"), _("Games (*.suitors)")
        ask_for_file(self, title, suggestion, kinds, partial(write_in_job, job, write), saving=True)

    def _ask_for_scale(self) -> None:
        if self._camp:
            said = _("This game is a stage of the camp “{title}”, and its scoring is set there.")
            texts = said.format(title=self._camp.title), method_sentence(self._camp)
            Form(self, _("Camp points"), "\n\n".join(texts)).ask()
            return
        typed = ScaleFields(self.session.state.scale)

        def submit() -> None:
            self.session.record([Setup(scale=typed.scale())])

        body = fields(typed.points, typed.ties)
        Form(self, _("Camp points"), body, _("Save"), submit).ask(typed.points)
