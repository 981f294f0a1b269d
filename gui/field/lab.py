"""The console's page on whether the game will be fair and good."""

from dataclasses import dataclass, field, replace
from functools import partial

from domain.files.ruleset_file import shipped_rules
from domain.lab.fitting import Fit, Scope
from domain.lab.loopholes import Cure, LoopholeSearch, attack
from domain.lab.subject import Subject
from domain.lab.workers import Workers
from domain.progress import Progress
from domain.siege.corrections import changing_rules
from domain.siege.game import Game
from domain.siege.state import State
from gui.core.field_session import FieldSession
from gui.core.jobs import Job
from gui.core.style import NEAR, TIGHT
from gui.field.fairness.forecast import ForecastLine, ForecastState
from gui.field.fairness.ground import ask_for_ground
from gui.field.fairness.verdict import FairnessView
from gui.widgets.basics import button, column, empty, label, row, set_caption
from gui.widgets.job_bar import JobBar
from gui.widgets.screens import Page
from reports.words import lab as words
from resources.i18n import _

MOST_SHOWN = 3  # loopholes at a time


@dataclass
class LabState:
    """The fit that was asked for, and the search for loopholes in the organizer's own tables."""

    scope: Scope = "nothing"
    entries: int = 0  # in the game when it was asked for; any further one calls it off
    job: Job = field(default_factory=Job)
    attacked: tuple[Fit, LoopholeSearch] | None = None

    def asking(self, game: Game) -> tuple[Subject, Scope]:
        """A fit of tables that are not the organizer's own starts again from the shipped ones."""
        if self.entries != len(game.journal):
            self.scope = "nothing"
        subject = Subject.of(game.state)
        if self.scope == "tables" and not has_own_tables(game.state):
            subject = replace(subject, rules=shipped_rules())
        return subject, self.scope


def has_own_tables(game: State) -> bool:
    return not game.fitted and game.own_rules != shipped_rules()


def keeps_tables(game: State) -> bool:
    """Whether a fit should move only the handicaps, unless it is asked for more."""
    return has_own_tables(game) or bool(game.printed)


class LabPage(Page[FieldSession]):
    """The verdict on the open game. Until play begins, the game can be fitted again here."""

    def __init__(self, session: FieldSession) -> None:
        super().__init__(session)
        self.state = session.states[LabState]
        self.view, self._loopholes = FairnessView(), column(gap=TIGHT)
        self.ground = button(_("The ground…"), partial(ask_for_ground, self, session))
        self.search = button(_("Look for loopholes"), self._search)
        self.fit_tables = button(_("Fit the tables too"), partial(self._fit, "tables"))
        self.fit_again = button("", self._fit, "primary")
        forecasts = session.states[ForecastState]
        self.line = ForecastLine(forecasts, lambda: self.state.asking(session.game), brief=True)
        self._searching = JobBar(self.state.job)
        buttons = row(self.ground, self.search, None, self.fit_tables, self.fit_again)
        parts = (self.view, 1), self._loopholes, self._searching, self.line, buttons
        self.setLayout(column(*parts, margin=NEAR))
        self.line.changed.connect(self._show)
        self.line.bar.cancel_button.clicked.connect(lambda: self._fit("nothing"))
        self.state.job.changed.connect(self._show_search)
        self.state.job.finished.connect(self._show)

    def refresh(self) -> None:
        self.line.refresh()

    def _fit(self, scope: Scope | None = None) -> None:
        game = self.session.game
        self.state.scope = scope or ("handicaps" if keeps_tables(game.state) else "tables")
        self.state.entries = len(game.journal)
        self.refresh()
        self.line.ask()

    def _show(self) -> None:
        subject, fit, game = self.line.subject, self.line.fit, self.session.state
        if subject and fit and self.state.scope != "nothing":
            self._adopt(subject, fit)
            return
        self.view.show_fit(subject, fit, game.theme, fitted=game.fitted)
        is_well = fit and fit.found.is_fair and fit.found.is_good and not game.head_starts
        may_fit = bool(self.line.question) and not (is_well or self.session.game.journal.has_play())
        caption = _("Fit the handicaps again") if keeps_tables(game) else _("Fit the game again")
        set_caption(self.fit_again, caption)
        self.fit_again.setVisible(may_fit)
        self.fit_tables.setVisible(may_fit and keeps_tables(game))
        self.ground.setEnabled(bool(game.roster.teams))
        self.search.setVisible(has_own_tables(game))
        self.search.setEnabled(bool(fit))
        self._show_loopholes(fit)

    def _adopt(self, subject: Subject, fit: Fit) -> None:
        game, self.state.scope = self.session.state, "nothing"
        if entries := subject.adopting(fit.experiment, game, own_tables=has_own_tables(game)):
            self.session.attempt(entries)
        else:
            self.session.messages.say(_("There is nothing to change."), "done")
        self.refresh()

    def _search(self) -> None:
        if not (fit := self.line.fit):
            return

        def work(progress: Progress) -> tuple[Fit, LoopholeSearch]:
            with Workers(progress=progress) as workers:
                return fit, attack(workers, fit.experiment, fit.found)

        self.state.job.start(work, partial(setattr, self.state, "attacked"))

    def _show_search(self) -> None:
        self._searching.setVisible(self.state.job.running or bool(self.state.job.message))

    def _show_loopholes(self, fit: Fit | None) -> None:
        self._show_search()
        empty(self._loopholes)
        if not (attacked := self.state.attacked) or attacked[0] != fit:
            return
        self._loopholes.addWidget(label(words.attack(attacked[1]), "strong", wrap=True))
        for trial in [each for each in attacked[1].trials if each.spoils][:MOST_SHOWN]:
            line = row((label(words.trial(trial), "small", wrap=True), 1))
            if trial.cure and not trial.cure.trial.spoils:
                line.addWidget(button(_("Turn the rule on"), partial(self._cure, trial.cure)))
            self._loopholes.addLayout(line)

    def _cure(self, cure: Cure) -> None:
        rules = self.session.state.own_rules
        self.session.attempt(changing_rules(rules, cure.added_to(rules)))
