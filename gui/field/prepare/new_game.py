"""Setting up a game on one page. The defaults are playable as they stand."""

from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QApplication

from domain.camp.standings import standings
from domain.files.camp_file import CampFile
from domain.files.camp_games import add_new_game, last_field_game
from domain.files.game_file import GameFile, new_id, read_game
from domain.files.ruleset_file import shipped_rules
from domain.files.theme_file import PLAIN, STORIES, shipped_theme
from domain.ground import FARTHEST, NEAREST, USUAL_METRES, Ground, Site
from domain.lab.fitting import Fit, Scope
from domain.lab.subject import USUAL, Question, Subject
from domain.limits import MAX_MINUTES, MAX_NAME
from domain.names import tidy
from domain.siege.corrections import changing_rules
from domain.siege.entries import Entry, Setup
from domain.siege.game import Game
from domain.siege.rules.ruleset import Ruleset
from domain.siege.rules.theming import with_theme, without_theme
from domain.siege.state import State
from domain.teams import editing as edits
from domain.teams.entries import RosterEntry
from domain.teams.roster import Roster
from domain.theme import Theme
from gui.core.style import TIGHT
from gui.core.workspace import Workspace
from gui.field.fairness.forecast import ForecastLine, ForecastState
from gui.field.fairness.ground import GroundForm
from gui.field.fairness.verdict import FairnessView
from gui.field.prepare.rules.editor import RulesEditor
from gui.parts.teams.setup import SetupPage, captioned
from gui.parts.teams.state import FEWEST_TEAMS, Draft
from gui.parts.theme.choice import ThemeChoice
from gui.widgets.basics import STRETCH, Part, button, check_box, column, label, on_key, row, set_tip
from gui.widgets.documents import ask_for_file
from gui.widgets.fields import Choice, Incomplete, NumberField, bind
from gui.widgets.form import Form, complaining
from reports.words import fairness, terms
from reports.words.ground import span_of
from resources import PRESETS
from resources.i18n import N_, _


class TablesOption(NamedTuple):
    """One way to come by a game's tables."""

    caption: str
    own: bool  # whether it starts from the organizer's, or else from the shipped ones
    scope: Scope


TABLES = {
    "fitted": TablesOption(N_("Fitted to your camp"), False, "tables"),
    "shipped": TablesOption(N_("As shipped, no fit"), False, "nothing"),
    "own": TablesOption(N_("Yours, with handicaps"), True, "handicaps"),
    "own fitted": TablesOption(N_("Yours, fitted"), True, "tables"),
    "own as they are": TablesOption(N_("Yours, as they are"), True, "nothing"),
}


@dataclass
class NewGameState(Draft):
    """All that is typed or chosen for a game that is not created yet."""

    minutes: str = str(USUAL.minutes)
    metres: str = str(USUAL_METRES)
    sites: tuple[Site, ...] = ()
    full_ledger: bool = False  # as in the game that it was started from
    tables: str = field(default_factory=lambda: "fitted" if PRESETS["camp"].fitted else "shipped")
    own: Ruleset | None = None  # the tables that the organizer has edited
    theme: Theme | None = None
    in_camp: bool = True  # whether it becomes a stage of the camp that is open
    camp_teams: dict[str, str | None] = field(default_factory=dict)  # for the draft's, by id
    followed: Roster | None = None  # the camp's teams, as they were last taken
    inherited: dict[str, object] = field(default_factory=dict)  # likewise its story and ground
    awaited: Question | None = None  # the game is to be created once this is answered

    @property
    def rules(self) -> Ruleset:
        """The tables before any fit."""
        return self.own if self.own and TABLES[self.tables].own else shipped_rules()

    def with_own(self, rules: Ruleset) -> dict[str, object]:
        """What to replace in order to play by these tables. No fit changes them unasked."""
        fits = TABLES[self.tables].scope != "nothing"
        if rules == shipped_rules():
            return {"tables": "fitted" if fits else "shipped"}
        return {"own": rules, "tables": "own" if fits else "own as they are"}

    def own_story(self) -> Theme:
        """What **Own story** starts from: the chosen theme, or the plain one under the title."""
        plain, name = shipped_theme(PLAIN), tidy(self.title or "")[:MAX_NAME].strip()
        return self.theme or (replace(plain, name=name) if name else plain)

    def on_ground(self, ground: Ground) -> dict[str, object]:
        """What to replace in order to play on this ground."""
        return {"metres": str(ground.metres), "sites": ground.sites}

    def asking(self, minutes: int, metres: int) -> tuple[Subject, Scope]:
        """The game as the model takes it, and what a fit may move in it."""
        if not (1 <= minutes <= MAX_MINUTES and NEAREST <= metres <= FARTHEST):
            needs = _("The estimate needs a length, and a distance from {least} to {most} m.")
            raise Incomplete(needs.format(least=NEAREST, most=FARTHEST))
        subject = Subject(self.rules, self.roster, minutes, Ground(metres, self.sites))
        needs_none = self.tables == "fitted" and subject.is_usual
        return subject, "nothing" if needs_none else TABLES[self.tables].scope

    def entries(self, setup: Setup, subject: Subject | None, fit: Fit | None) -> list[Entry]:
        """The game's first entries. Any fit is among them, so that the log has what was fitted."""
        if not (subject and fit):
            return [setup, *edits.joining(self.roster)]
        return [
            *changing_rules(self.rules, fit.experiment.rules),
            replace(setup, fitted=True) if self.tables == "fitted" else setup,
            *edits.joining(self.roster),
            subject.handicap_entry(fit.experiment.handicap),
        ]

    def follow(self, file: CampFile) -> None:
        """Take a camp's teams with its leader as host, its theme, and its last game's length and
        ground. What was taken before is not taken again, so that changes made here stay.
        """
        camp, last = file.camp, last_field_game(file)
        given = {"minutes": str(last.clock.minutes), **self.on_ground(last.ground)} if last else {}
        if camp.settings.theme:
            given["theme"] = camp.settings.theme
        if given != self.inherited:
            self.inherited = given
            self.replace(**given)
        if len(table := standings(camp)) >= FEWEST_TEAMS:
            roster = edits.present(camp.roster, table[0].team.id)
            if roster != self.followed:
                self.followed = roster
                self.replace(edited=roster, camp_teams={id: id for id in roster.teams})

    def start_from(self, game: State, host: str | None = None) -> None:
        """Take a game's tables, length, ground and teams, and neither its fit nor its play."""
        roster = game.roster if len(game.roster.teams) >= FEWEST_TEAMS else self.roster
        self.replace(
            **self.with_own(shipped_rules() if game.fitted else game.own_rules),
            **self.on_ground(game.ground),
            theme=game.theme,
            minutes=str(game.clock.minutes),
            full_ledger=game.full_ledger,
            edited=edits.present(roster, host or roster.team_or_host(None).id),
        )


class NewGamePage(SetupPage):
    """The page that sets up a field game."""

    def __init__(self, workspace: Workspace) -> None:
        self.state = state = workspace.states[NewGameState]
        self._camp = workspace.file.camp if isinstance(workspace.file, CampFile) else None
        if isinstance(workspace.file, CampFile):
            state.follow(workspace.file)
        if match := workspace.return_match:
            workspace.return_match = None
            state.start_from(match.game, edits.next_host(match.game.roster))
            state.replace(title=match.title, path=None, in_camp=True, camp_teams=match.camp_teams)
            state.theme = (self._camp and self._camp.settings.theme) or state.theme
        super().__init__(workspace, state, _("Create, and go on to printing"), hosts=True)
        self.minutes, self.metres = NumberField(_("Minutes")), NumberField(_("Metres to the bank"))
        self.in_camp = check_box(_("Count it as a stage of the camp"))
        for name in ("minutes", "metres", "in_camp"):
            bind(getattr(self, name), state, name)
        set_tip(self.metres, _("From each base to the bank, along the path."))
        self.theme = ThemeChoice(shipped_theme(), self.folder, self.messages.complain, STORIES)
        self.tables, self._span = Choice(_("Tables, points and house rules")), label()
        self.story = button(_("Own story…"), self._edit_theme, "small")
        self.ground = button(_("Sketch…"), self._ask_for_ground, "small")
        set_tip(self.ground, _("If you have paced the sites, give each one's distance and side."))
        self.edit = button(_("Edit…"), self._edit_rules, "small", key="Ctrl+R")
        self.lab = button(_("Is it fair?"), self._open_lab, key="Ctrl+J", picture="scale-balance")
        self.again = button(
            _("Start from an earlier game…"), self._ask_for_game, "small", picture="history"
        )
        self.line = ForecastLine(workspace.states[ForecastState], self._asking, self.lab)
        distance = row(self.metres, self._span, STRETCH, self.ground, gap=TIGHT)
        choices: list[Part] = [
            captioned(self.theme.accessibleName(), row((self.theme, 1), self.story, gap=TIGHT)),
            row(
                captioned(_("Minutes"), self.minutes),
                (captioned(_("Metres to the bank"), distance), 1),
            ),
            captioned(self.tables.accessibleName(), row((self.tables, 1), self.edit, gap=TIGHT)),
            self.in_camp,
            self.again,
        ]
        idea = _("Teams run to a bank for money. The host builds, and the others besiege it.")
        self._lay_out(_("New game"), choices, [self.line], label(idea))
        self.in_camp.setVisible(bool(self._camp))
        if self._camp and self._camp.stages and state.roster == state.followed:
            self.messages.say(
                _("The teams are the camp's, and its leader is proposed as the host.")
            )
        for typed in (self.minutes, self.metres):
            typed.textChanged.connect(self.line.refresh)
        for each in (self.title, self.minutes, self.metres):
            each.textEdited.connect(self._stop_awaiting)
        self.teams.changed.connect(self._stop_awaiting)
        self.tables.currentIndexChanged.connect(lambda: self._replace(tables=self.tables.value()))
        self.line.bar.cancel_button.clicked.connect(self._stop_awaiting)
        self.line.state.job.finished.connect(self._create_if_awaited)
        self.theme.chosen.connect(self._use_theme)
        on_key(self, "Ctrl+J", self._open_lab)
        on_key(self, "Ctrl+R", self._edit_rules)

    def usual_title(self) -> str:
        story = terms.translated((self.state.theme or shipped_theme()).name)
        return f"{story} {date.today().year}"

    def refresh(self) -> None:
        super().refresh()
        state = self.state
        for typed, text in ((self.minutes, state.minutes), (self.metres, state.metres)):
            if typed.text() != text:
                typed.setText(text)
        self.metres.setVisible(not state.sites)
        self._span.setVisible(bool(state.sites))
        self._span.setText(span_of(Ground(sites=state.sites).sites_of(state.roster).values()))
        offered = [(_(way.caption), key) for key, way in TABLES.items() if state.own or not way.own]
        with QSignalBlocker(self.tables):
            self.tables.set_options(offered, state.tables)
        self.theme.show_theme(state.theme or shipped_theme())
        self.line.refresh()

    def create_file(self, path: Path) -> None:
        state, workspace = self.state, self.workspace
        title, minutes = self.title.required(), self.minutes.required_number(1, MAX_MINUTES)
        ground = self._ground()
        self.line.refresh()
        line, camp = self.line, self._camp if state.in_camp else None
        is_fitted = line.question and line.question.scope != "nothing"
        if is_fitted and not line.fit:
            state.awaited = line.question
            line.ask()
            self.messages.say(_("The game will be created as soon as it is fitted."))
            return
        scale = camp.settings.scale if camp else None
        setup = Setup(title, minutes, state.full_ledger, scale, state.theme, ground)
        entries = state.entries(setup, line.subject, line.fit if is_fitted else None)
        file = GameFile.create(path, state.rules, entries)
        if camp and isinstance(workspace.file, CampFile):
            add_new_game(workspace.file, path, [*map(state.camp_teams.get, state.roster.teams)])
        workspace.states[NewGameState] = NewGameState()
        workspace.set_game(file, page="kit")
        if session := workspace.session:
            session.states[ForecastState].answers += self.line.state.answers
        if is_fitted:
            self.messages.say(_("“Is it fair?” shows how the game was fitted."))

    def _stop_awaiting(self) -> None:
        if self.state.awaited:
            self.state.awaited = None
            self.messages.clear()

    def _create_if_awaited(self) -> None:
        """Create the game that waited for its fit, unless the page is hidden or the fit unfair."""
        awaited, fit = self.state.awaited == self.line.question, self.line.fit
        self._stop_awaiting()
        if not (awaited and fit and self.isVisible()) or QApplication.activeModalWidget():
            return
        if fairness.tone(fit.found) == "warning":
            said = _("The fit could not make the game fair. Mend that, or create it as it is.")
            self.messages.say(said, "warning")
        else:
            self._create()

    def _ground(self) -> Ground:
        return Ground(self.metres.required_number(NEAREST, FARTHEST), self.state.sites)

    def _asking(self) -> tuple[Subject, Scope]:
        return self.state.asking(self.minutes.understood() or 0, self.metres.understood() or 0)

    def _replace(self, **values: object) -> None:
        self._stop_awaiting()
        self.state.replace(**values)
        self.refresh()

    def _use_theme(self, theme: Theme) -> None:
        self._replace(theme=theme)

    def _edit_theme(self) -> None:
        from gui.parts.theme.editor import edit_theme  # with its preview

        sample = Game(self.state.rules, new_id)
        sample.record(edits.joining(self.state.roster))
        edit_theme(self, self.state.own_story(), self.folder, self._use_theme, sample)

    def _edit_rules(self) -> None:
        shown = fit.experiment.rules if (fit := self.line.fit) else self.state.rules
        themed = with_theme(shown, self.state.theme)

        def use(new: Ruleset) -> None:
            if new != themed:
                self._replace(**self.state.with_own(without_theme(new, shown, themed)))

        RulesEditor(self, themed, self.folder, use)

    def _ask_for_ground(self) -> None:
        def use(ground: Ground, naming: list[RosterEntry]) -> None:
            roster = self.state.roster.copy()
            edits.apply_entries(roster, naming, new_id)
            self._replace(edited=roster, **self.state.on_ground(ground))

        with complaining(self.messages.complain):
            GroundForm(self, self._ground(), self.state.roster, use).ask()

    def _open_lab(self) -> None:
        view, state = FairnessView(), self.state
        line = ForecastLine(self.line.state, self._asking, brief=True)

        def show() -> None:
            view.show_fit(line.subject, line.fit, state.theme, fitted=state.tables == "fitted")

        line.changed.connect(show)
        Form(self, _("Is it fair?"), column((view, 1), line), large=True).ask()

    def _ask_for_game(self) -> None:
        def start_from(path: Path) -> None:
            with complaining(self.messages.complain):
                self.state.start_from(read_game(path).state)
                self.refresh()

        ask_for_file(self, _("Open a game"), self.folder, _("Games (*.suitors)"), start_from)
