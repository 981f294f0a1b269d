"""Choosing a table game and its players. The defaults are playable as they stand."""

import secrets
from dataclasses import dataclass, field
from datetime import date
from functools import partial
from pathlib import Path
from types import SimpleNamespace
from typing import Literal, Self

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QCheckBox, QPushButton, QRadioButton, QWidget

from domain.files.camp_file import CampFile
from domain.files.camp_games import add_new_game
from domain.files.table_file import TableFile
from domain.tabletop.games import GAMES
from domain.tabletop.setup import (
    MAX_NAME,
    MAX_PLAYERS,
    MIN_PLAYERS,
    Level,
    Mode,
    Option,
    Seat,
    TableSetup,
    players_named,
)
from gui.core import style
from gui.core.style import APART, TIGHT, px
from gui.core.workspace import Workspace
from gui.tabletop.help import show_table_help
from gui.tabletop.papers import DeckPage
from gui.widgets.basics import STRETCH, button, check_box, column, label, on_key, panel, row
from gui.widgets.documents import GamePlace
from gui.widgets.fields import Choice, TextField, bind
from gui.widgets.form import complaining, fields
from gui.widgets.icons import badge_pixmap, glyph_pixmap
from gui.widgets.screens import MessageLine, Screen
from reports.words import terms
from reports.words.tabletop.rules import WORDS
from reports.words.tabletop.table_results import LEVEL_NAMES, choice_name
from resources import art
from resources.i18n import _


@dataclass
class SeatState:
    """One line of the list of players."""

    name: str = ""
    level: Level | Literal["person"] = "person"


def _usual_options() -> dict[str, SimpleNamespace]:
    return {
        game.id: SimpleNamespace(**{option.key: option.default for option in game.options})
        for game in GAMES.values()
    }


@dataclass
class SetupState:
    """What is typed and chosen on the set-up page."""

    game: str = next(iter(GAMES))
    on_screen: bool = True
    players: int = MIN_PLAYERS
    seats: list[SeatState] = field(
        default_factory=lambda: [
            SeatState(level="usual" if seat == 1 else "person") for seat in range(MAX_PLAYERS)
        ]
    )
    options: dict[str, SimpleNamespace] = field(default_factory=_usual_options)  # by game
    path: Path | None = None
    printing: bool = False  # whether the deck's print page is shown instead
    in_camp: bool = True  # whether it becomes a stage of the camp that is open
    followed: tuple[str, ...] = ()  # the camp's teams, as they were last taken

    def follow(self, teams: tuple[str, ...]) -> None:
        """Seat a camp's teams at real cards, unless they were taken like that."""
        if teams != self.followed and len(teams) >= MIN_PLAYERS:
            self.followed, self.on_screen = teams, False
            self.players = min(len(teams), MAX_PLAYERS)
            self.seats[: self.players] = [SeatState(t[:MAX_NAME]) for t in teams[: self.players]]

    @classmethod
    def like(cls, setup: TableSetup) -> Self:
        """The choices that set a game up. A name that we made up is left blank again."""
        state = cls(setup.game, setup.mode == "screen", len(setup.seats))
        vars(state.options[setup.game]).update(setup.options)
        for at, seat in enumerate(setup.seats):
            name = "" if seat.name == _usual_name(at, seat.computer) else seat.name
            state.seats[at] = SeatState(name, seat.level if seat.computer else "person")
        return state

    @property
    def mode(self) -> Mode:
        return "screen" if self.on_screen else "score"

    def seated(self) -> tuple[Seat, ...]:
        return tuple(map(self._seat, range(self.players)))

    def _seat(self, at: int) -> Seat:
        name, level = self.seats[at].name.strip(), self.seats[at].level
        if level == "person" or not self.on_screen:
            return Seat(name or _usual_name(at, computer=False))
        return Seat(name or _usual_name(at, computer=True), True, level)


def _usual_name(seat: int, computer: bool) -> str:
    robot = _("Robot {number}").format(number=seat + 1)
    return robot if computer else terms.numbered_player(seat + 1)


def show_deck(workspace: Workspace, wanted: bool) -> None:
    """Go from the set-up page to the deck's print page, or back."""
    workspace.states[SetupState].printing = wanted
    workspace.show_table_games()


class _SeatRow(QWidget):
    """A player's badge and name, and whether a computer plays for them."""

    def __init__(self, number: int, state: SeatState) -> None:
        super().__init__()
        self.badge = label()
        self.name = TextField(terms.numbered_player(number), most=MAX_NAME)
        levels = [(_("A person"), "person"), *((_(n), level) for level, n in LEVEL_NAMES.items())]
        self.level = Choice(_("Who plays as player {number}").format(number=number), levels)
        self.level.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        self.level.setMinimumContentsLength(14)  # an exact fit clips the accent of a last letter
        bind(self.name, state, "name")
        bind(self.level, state, "level")
        self.setLayout(row(self.badge, (self.name, 1), self.level))


class NewTableGamePage(Screen):
    """The page on which a table game is chosen and started."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._state = state = workspace.states[SetupState]
        self._camp = workspace.file if isinstance(workspace.file, CampFile) else None
        if self._camp:
            state.follow(tuple(team.name for team in self._camp.camp.roster.teams.values()))
        self.in_camp = check_box(_("Count it as a stage of the camp"))
        bind(self.in_camp, state, "in_camp")
        self.games = {game: self._game_button(game) for game in GAMES}
        self.about, self.message = label(wrap=True), MessageLine(workspace.messages)
        self.place = GamePlace(workspace.preferences.folder, self._stem, state.path)
        self.on_screen = QRadioButton(_("Play on the screen"))
        self.with_cards = QRadioButton(_("Keep score for real cards"))
        (self.on_screen if state.on_screen else self.with_cards).setChecked(True)
        bind(self.on_screen, state, "on_screen")
        self._form = fields()
        self._form.setVerticalSpacing(px(TIGHT))
        self.settings = {
            game.id: {option.key: self._add_option(game.id, option) for option in game.options}
            for game in GAMES.values()
        }
        numbers = range(MIN_PLAYERS, MAX_PLAYERS + 1)
        self.number = Choice(_("Players"), ((str(number), number) for number in numbers))
        self.number.setMinimumContentsLength(3)
        bind(self.number, state, "players")
        self.rows = [_SeatRow(number, seat) for number, seat in enumerate(state.seats, 1)]
        self.start = button(_("Start the game"), self._create, "primary", key="Ctrl+Enter")
        self._lay_out()
        self.in_camp.setVisible(bool(self._camp))
        self.on_screen.toggled.connect(self._refresh)
        self.number.currentIndexChanged.connect(self._refresh)
        for each in self.rows:
            each.name.textChanged.connect(self._refresh)
            each.level.currentIndexChanged.connect(self._refresh)
        self.place.chosen.connect(self._keep_place)
        self._refresh()

    def enter(self) -> None:
        self.games[self._state.game].setFocus()

    def show_help(self) -> bool:
        show_table_help(self, self._state.game, (), [])
        return True

    def _lay_out(self) -> None:
        leave, deck = self._workspace.show_open_game, partial(show_deck, self._workspace, True)
        game = column(
            label(_("1. The game"), "heading"),
            row(*self.games.values()),
            self.about,
            row(self.on_screen, self.with_cards, STRETCH, gap=APART),
            self._form,
            STRETCH,
            margin=APART,
        )
        players = column(
            row(label(_("2. The players"), "heading"), self.number, STRETCH, gap=APART),
            *self.rows,
            label(_("Write them in the order in which they take turns."), "small", wrap=True),
            STRETCH,
            self.in_camp,
            fields(self.place.form_row()),
            margin=APART,
        )
        bottom = row(
            button(_("Print the cards and rules…"), deck, key="Ctrl+P", picture="printer"),
            button(_("Rules"), self.show_help, key="F1", picture="help-circle-outline"),
            (self.message, 1),
            button(_("Back"), leave, key="Esc"),
            self.start,
        )
        body = row((panel(game), 1), (panel(players), 1), gap=APART)
        self.setLayout(column(label(_("Table games"), "title"), (body, 1), bottom, margin=APART))
        for key, act in (("Esc", leave), ("Ctrl+Enter", self._create), ("Ctrl+P", deck)):
            on_key(self, key, act)

    def _game_button(self, game: str) -> QPushButton:
        words = WORDS[game]
        made = button(_(words.name), partial(self._choose, game))
        made.setText(f"  {made.text()}")
        made.setIcon(glyph_pixmap(art.glyph(words.icon), 40, style.colours().accent))
        made.setIconSize(QSize(px(40), px(40)))
        made.setFont(style.font(24, bold=True))
        made.setCheckable(True)
        return made

    def _add_option(self, game: str, option: Option) -> Choice | QCheckBox:
        caption = _(WORDS[game].options[option.key])
        offers = [(choice_name(game, option.key, each), each) for each in option.choices]
        made = Choice(caption, offers) if offers else QCheckBox(caption)
        bind(made, self._state.options[game], option.key)
        if offers:
            self._form.addRow(label(caption), made)
        else:
            self._form.addRow(made)
        return made

    def _choose(self, game: str) -> None:
        self._state.game = game
        self._refresh()

    def _keep_place(self) -> None:
        self._state.path = self.place.path
        self._refresh()

    def _refresh(self) -> None:
        state = self._state
        self.about.setText(_(WORDS[state.game].about))
        for game, settings in self.settings.items():
            self.games[game].setChecked(game == state.game)
            for option in GAMES[game].options:
                matters = game == state.game and state.mode in option.modes
                self._form.setRowVisible(settings[option.key], matters)
        players = players_named([seat.name for seat in state.seated()])
        for each, player in zip(self.rows, players, strict=False):
            each.badge.setPixmap(badge_pixmap(player, 28))
            each.name.setPlaceholderText(player.name)
            each.level.setVisible(state.on_screen)
        for at, each in enumerate(self.rows):
            each.setVisible(at < state.players)
        self.place.refresh()
        self._workspace.messages.clear()

    def _stem(self) -> str:
        return f"{_(WORDS[self._state.game].name)} {date.today()}"

    def _create(self) -> None:
        state = self._state
        options, seed = vars(state.options[state.game]), secrets.randbits(48)
        setup = TableSetup(state.game, state.mode, state.seated(), options, seed)
        messages = self._workspace.messages
        with complaining(messages.complain):
            file = TableFile.create(self.place.path, setup)
            is_left_out = self._camp and state.in_camp and not add_new_game(self._camp, file.path)
            self._workspace.set_game(file)
            if is_left_out:
                said = _("It is not a stage yet. When it is over, choose Table > Camp standings.")
                messages.say(said, "warning")


class DeckScreen(Screen):
    """The deck's print page, for printing before there is a game."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        state = workspace.states[SetupState]
        self.deck = deck = DeckPage(state.game, workspace)
        leave = partial(show_deck, workspace, False)
        back = button(_("Back"), leave, key="Esc")
        heading = row(label(_("Table games"), "title"), STRETCH, back)
        self.setLayout(column(heading, (deck, 1), gap=0, margin=TIGHT))
        on_key(self, "Esc", leave)

    def enter(self) -> None:
        self.deck.enter()


def before_a_game(workspace: Workspace) -> Screen:
    """The screen of the table games while none is open."""
    return (DeckScreen if workspace.states[SetupState].printing else NewTableGamePage)(workspace)
