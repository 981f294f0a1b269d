"""Choosing a table game and sitting down to it. The defaults are playable as they stand."""

import secrets
from datetime import date
from pathlib import Path

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QPushButton, QRadioButton, QWidget

from domain.files.table_file import TableFile
from domain.problems import Problem
from domain.tabletop.games import GAMES
from domain.tabletop.rules import Option
from domain.tabletop.setup import Mode, Setting, Setup
from gui.core import style
from gui.core.style import APART, NEAR, WIDE, px
from gui.tabletop.help import show_table_help
from gui.tabletop.seats import SeatList
from gui.widgets.basics import STRETCH, button, column, label, on_key, panel, row, show_message
from gui.widgets.fields import Choice
from gui.widgets.form import fields
from gui.widgets.game_place import GamePlace
from gui.widgets.icons import glyph_pixmap
from gui.widgets.screens import Screen
from reports.words.problems import explain
from reports.words.tabletop.table_results import choice_name
from reports.words.tabletop.tables import WORDS
from resources import art
from resources.i18n import _


class _Settings(QWidget):
    """One game's options."""

    def __init__(self, game: str, chosen: dict[str, Setting]) -> None:
        super().__init__()
        self.fields: dict[str, Choice | QCheckBox] = {}
        self._rows: dict[Option, QWidget] = {}
        captions = WORDS[game].options
        for option in GAMES[game].options:
            caption, value = _(captions[option.key]), chosen.get(option.key, option.default)
            if option.choices:
                offers = ((choice_name(game, option.key, each), each) for each in option.choices)
                choice = Choice(caption, offers, value)
                choice.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
                self.fields[option.key], self._rows[option] = choice, QWidget()
                self._rows[option].setLayout(row(label(caption), choice, STRETCH))
            else:
                self.fields[option.key] = self._rows[option] = box = QCheckBox(caption)
                box.setChecked(bool(value))
        self.setLayout(column(*self._rows.values(), gap=6))

    def show_for(self, mode: Mode) -> None:
        for option, line in self._rows.items():
            line.setVisible(mode in option.modes)

    def values(self) -> dict[str, Setting]:
        return {
            key: field.value() if isinstance(field, Choice) else field.isChecked()
            for key, field in self.fields.items()
        }


class SetupPage(Screen):
    created = Signal(object)
    deck_wanted = Signal()
    cancelled = Signal()

    def __init__(self, draft: Setup, folder: Path) -> None:
        super().__init__()
        self.games = {game: self._game_button(game) for game in GAMES}
        group = QButtonGroup(self)
        for each in self.games.values():
            group.addButton(each)
        self.games[draft.game].setChecked(True)
        self.about, self.place = label(role="lead", wrap=True), GamePlace(folder, self._stem)
        self.on_screen = QRadioButton(_("Play on the screen"))
        self.with_cards = QRadioButton(_("Keep score for real cards"))
        (self.on_screen if draft.mode == "screen" else self.with_cards).setChecked(True)
        self.settings = {
            game: _Settings(game, draft.options if game == draft.game else {}) for game in GAMES
        }
        self.seats = SeatList(draft.seats)
        self.trouble = label(wrap=True)
        self.start = button(_("Start the game"), self._create, "primary", key="Ctrl+Enter")
        self.print_button = button(
            _("Print the cards and rules…"), self.deck_wanted.emit, key="Ctrl+P", picture="printer"
        )
        game = column(
            label(_("1. The game"), "heading"),
            row(*self.games.values(), gap=APART),
            self.about,
            row(self.on_screen, self.with_cards, STRETCH, gap=WIDE),
            *self.settings.values(),
            STRETCH,
            fields(self.place.form_row()),
            gap=APART,
            margin=APART + 4,
        )
        players = column(self.seats, STRETCH, margin=APART + 4)
        body = row((panel(game), 1), (panel(players), 1), gap=APART)
        back = button(_("Back"), self.cancelled.emit, key="Esc")
        bottom = row(self.print_button, (self.trouble, 100), STRETCH, back, self.start, gap=NEAR)
        title = label(_("Table games"), "title")
        self.setLayout(column(title, (body, 1), bottom, gap=APART, margin=WIDE))
        self.trouble.hide()
        group.buttonToggled.connect(self._refresh)
        self.on_screen.toggled.connect(self._refresh)
        self.seats.changed.connect(self.trouble.hide)
        self.place.chosen.connect(self.trouble.hide)
        on_key(self, "Esc", self.cancelled.emit)
        on_key(self, "Ctrl+Enter", self._create)
        on_key(self, "Ctrl+P", self.deck_wanted.emit)
        self._refresh()

    @property
    def game(self) -> str:
        return next(game for game, each in self.games.items() if each.isChecked())

    @property
    def mode(self) -> Mode:
        return "screen" if self.on_screen.isChecked() else "score"

    def enter(self) -> None:
        self.games[self.game].setFocus()

    def show_help(self) -> bool:
        show_table_help(self, WORDS[self.game], (), [])
        return True

    def setup(self, *, as_typed: bool = False) -> Setup:
        seats, options = self.seats.seats(as_typed=as_typed), self.settings[self.game].values()
        return Setup(self.game, self.mode, seats, options, secrets.randbits(48))

    def _game_button(self, game: str) -> QPushButton:
        words = WORDS[game]
        made = button(_(words.name), lambda: None)
        made.setText(f"  {made.text()}")
        made.setIcon(glyph_pixmap(art.glyph(words.icon), 56, style.colours().accent))
        made.setIconSize(QSize(px(56), px(56)))
        made.setFont(style.font(26, bold=True))
        made.setMinimumHeight(px(96))
        made.setCheckable(True)
        return made

    def _refresh(self) -> None:
        self.about.setText(_(WORDS[self.game].about))
        for game, settings in self.settings.items():
            settings.setVisible(game == self.game)
            settings.show_for(self.mode)
        self.seats.allow_computers(self.mode == "screen")
        self.place.refresh()

    def _stem(self) -> str:
        return f"{_(WORDS[self.game].name)} {date.today()}"

    def _create(self) -> None:
        try:
            self.created.emit(TableFile.create(self.place.path, self.setup()))
        except Problem as problem:
            show_message(self.trouble, explain(problem), "danger")
