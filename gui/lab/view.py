"""The lab's screen, for an open game and for one that is being set up."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from domain.lab.camp import MOST_GAMES
from domain.lab.findings import Findings, findings
from domain.lab.loopholes import Cure, Trial, trial_games, try_loopholes
from domain.lab.play import Experiment
from domain.lab.workers import Workers
from domain.siege.entries import Entry
from domain.siege.rules.ruleset import Ruleset
from gui.core.jobs import Job
from gui.core.style import APART, TIGHT, is_roomy, px
from gui.lab.inputs import AssumptionFields, CampFields
from gui.lab.proposal import offer
from gui.lab.results import Results
from gui.lab.subject import Subject
from gui.widgets.basics import (
    button,
    column,
    label,
    on_key,
    panel,
    row,
    scrolling,
    set_tip,
)
from gui.widgets.fields import NumberField
from gui.widgets.form import Form, complaining
from gui.widgets.job_bar import JobBar
from gui.widgets.screens import Screen
from reports.lab import simulated_game
from reports.progress import Progress
from reports.words import lab as words
from resources.i18n import _

if TYPE_CHECKING:
    from domain.lab.fairness import Proposal


class Survey(NamedTuple):
    experiment: Experiment
    found: Findings
    trials: list[Trial]


class LabView(QWidget):
    """`use_rules` puts new rules in force, or raises a `Problem`; `subject` must then have them."""

    cards_wanted = Signal(int)
    side_game_wanted = Signal(object, object)  # its rules and entries

    def __init__(
        self, subject: Callable[[], Subject], use_rules: Callable[[Ruleset], None]
    ) -> None:
        super().__init__()
        self._current, self._use_rules = subject, use_rules
        self._subject = subject()
        self.survey: Survey | None = None
        self._unseen: Proposal | None = None
        self.camp, self.assumed = CampFields(), AssumptionFields()
        keys = is_roomy()  # zoomed further, there is no room to show them
        self.run = button(_("Simulate"), self.simulate, "primary", key="Ctrl+Enter" * keys)
        self.fair = button(_("Make it fair…"), self.make_fair, key="Ctrl+F" * keys)
        self.job, self.results = Job(self), Results()
        self.cards = button("", self._hand_over_cards, picture="printer")
        self.look = button(_("Open game no."), self._open_game, picture="binoculars")
        self.number = NumberField(_("The simulated game to open"), 1)
        self._after = QWidget()
        small_print = label(words.intervals(), "small", wrap=True)
        self._after.setLayout(row((small_print, 1), self.cards, self.look, self.number))
        top = row((self.camp, 1), self.run, self.fair)
        for each in (self.run, self.fair):
            top.setAlignment(each, Qt.AlignmentFlag.AlignBottom)
        assumed, results = scrolling(self.assumed), scrolling(self.results)
        for area in (assumed, results):  # or the whole screen would scroll, to give them room
            area.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        left = panel(column(assumed))
        left.setFixedWidth(min(px(300), 400))
        right = column(top, JobBar(self.job), (results, 1), self._after, gap=TIGHT + 2)
        self.setLayout(row(left, (right, 1), gap=APART))
        self.camp.show_subject(self._subject)
        self._after.hide()
        self.results.cure_wanted.connect(self._cure)
        self.job.changed.connect(lambda: self._after.setDisabled(self.job.running))
        on_key(self, "Ctrl+Enter", self.simulate)
        on_key(self, "Ctrl+F", self.make_fair)

    def refresh(self) -> None:
        """Findings and work under way go when what they were about has changed."""
        was, self._subject = self._subject, self._current()
        resized = (was.sizes, was.minutes) != (self._subject.sizes, self._subject.minutes)
        if resized:
            self.camp.show_subject(self._subject)
        if resized or was.rules != self._subject.rules:
            self.job.stop()
            self.survey = self._unseen = None
            self.results.show_nothing()
            self._after.hide()
        if self._unseen:
            QTimer.singleShot(0, self, partial(self._offer, self._unseen))
            self._unseen = None

    def simulate(self) -> None:
        self._start(_survey, self._show)

    def make_fair(self) -> None:
        self._start(partial(_propose, tables=self._subject.tables_open), self._offer)

    def _start(self, work: Callable[..., object], then: Callable[..., object]) -> None:
        with complaining(self._complain):
            camp, assumed = self.camp.camp(), self.assumed.assumptions()
            experiment = Experiment(
                self._subject.rules, camp, assumed, self.camp.seed.required_number()
            )
            self.job.start(partial(work, experiment, self.camp.number_of_games()), then)

    def _complain(self, words: str) -> None:
        self.job.say(lambda: words, "danger")

    def _show(self, survey: Survey) -> None:
        self.survey, found = survey, survey.found
        self.results.show_findings(
            survey.experiment.camp, self._subject.teams, found, survey.trials
        )
        caption = _("Print {number} cards a team").format(number=found.cards_to_print)
        self.cards.setText(f" {caption}")
        self.cards.setAccessibleName(caption)
        set_tip(self.cards, words.cards_to_print(found))
        self._after.show()

    def _offer(self, proposal: "Proposal") -> None:
        if not self.isVisible():  # or the Enter that ends a siege's row would accept it
            self._unseen = proposal
            return
        closed = _("The game has begun, so only point values can change.")
        note = "" if self._subject.tables_open else closed
        offer(self, proposal, partial(self._adopt, proposal.rules), note)

    def _cure(self, cure: Cure) -> None:
        rules = self._subject.rules
        cured = replace(rules, house_rules=cure.added_to(rules.house_rules))
        with complaining(self._complain):
            self._adopt(cured)

    def _adopt(self, rules: Ruleset) -> None:
        self._use_rules(rules)
        self.refresh()
        self.simulate()

    def _hand_over_cards(self) -> None:
        if self.survey:
            self.cards_wanted.emit(self.survey.found.cards_to_print)

    def _open_game(self) -> None:
        if not self.survey:
            return
        experiment = self.survey.experiment

        def show(entries: list[Entry]) -> None:
            with complaining(self._complain):
                self.side_game_wanted.emit(experiment.rules, entries)

        with complaining(self._complain):
            number = self.number.required_number(1, MOST_GAMES)
            self.job.start(lambda _progress: simulated_game(experiment, number), show)


def ask_lab(
    parent: Screen,
    subject: Callable[[], Subject],
    use_rules: Callable[[Ruleset], None],
    use_cards: Callable[[int], None],
) -> None:
    """The lab over a screen that has no game yet."""
    view = LabView(subject, use_rules)
    form = Form(parent, _("Balance lab"), column(view), large=True)
    view.side_game_wanted.connect(parent.side_game_wanted)
    view.cards_wanted.connect(use_cards)
    view.cards_wanted.connect(form.accept)
    form.finished.connect(view.job.stop)
    form.ask(view.run)


def _survey(experiment: Experiment, games: int, progress: Progress) -> Survey:
    with Workers(progress=progress) as workers:
        workers.expect(games + 3 * trial_games(games))  # two loopholes, and most often one cure
        found = findings(experiment.rules, workers.play(experiment, games))
        return Survey(experiment, found, try_loopholes(workers, experiment, found))


def _propose(experiment: Experiment, games: int, progress: Progress, *, tables: bool) -> "Proposal":
    from domain.lab.fairness import propose  # numpy is slow to load

    with Workers(progress=progress) as workers:
        return propose(workers, experiment, games, tables=tables)
