"""Setting up a game on one page. The defaults are playable as they stand."""

import re
from datetime import date
from pathlib import Path

from msgspec.structs import replace

from domain.files.game_file import GameFile, read_game
from domain.files.ruleset_file import read_ruleset
from domain.limits import MAX_MINUTES
from domain.siege.entries import ChangeRules, Entry, Setup
from domain.siege.rules.ruleset import Ruleset
from gui.core.style import APART, WIDE, px
from gui.core.workspace import Workspace
from gui.lab.subject import Subject, sizes_or_usual
from gui.prepare.kit_state import KitState
from gui.prepare.rules.editor import TOML, edit_rules
from gui.prepare.rules.house_rules import HouseRulesEditor
from gui.prepare.settings import full_ledger_box
from gui.prepare.team_list import TeamList
from gui.widgets.basics import (
    STRETCH,
    Elided,
    button,
    column,
    label,
    on_key,
    panel,
    row,
    show_message,
)
from gui.widgets.documents import ask_for_file
from gui.widgets.fields import Choice, NumberField, TextField
from gui.widgets.form import complaining, fields
from gui.widgets.game_place import GamePlace
from gui.widgets.screens import Screen
from reports.words import terms
from resources import PRESETS
from resources.i18n import N_, _

_PRESET_NAMES = {
    "small": N_("Small: {teams} × {players} players"),
    "standard": N_("Usual: {teams} × {players} players"),
    "large": N_("Large: {teams} × {players} players"),
}


def _preset_name(name: str) -> str:
    return _(_PRESET_NAMES[name]).format(teams=PRESETS[name].teams, players=PRESETS[name].team_size)


class NewGamePage(Screen):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._folder = folder = workspace.preferences.folder
        self._rules = read_ruleset()
        self.cards: int | None = None  # for each team, if taken from the lab
        self.preset = Choice(
            _("Camp"), [(_preset_name(name), name) for name in PRESETS], "standard"
        )
        self.preset.activated.connect(self._use_preset)
        self.title = TextField(_("Title"), _("Suitors {year}").format(year=date.today().year))
        self.minutes = NumberField(_("Minutes"), 90)
        self.ruleset, self.place = Elided(terms.name_of(self._rules)), GamePlace(folder, self._stem)
        self.full_ledger = full_ledger_box()
        self.house = HouseRulesEditor(self._rules.house_rules)
        self.teams = TeamList(folder)
        self.teams.complained.connect(self._complain)
        self.teams.imported.connect(self._suggest_preset)
        self.trouble = label(wrap=True)
        self.create_button = button(
            _("Create, and go on to printing"), self._create, "primary", key="Ctrl+Enter"
        )
        self.edit = button(_("Edit…"), self._edit_rules)
        basics = fields(
            self.title,
            self.preset,
            self.minutes,
            (
                _("Ruleset"),
                row((self.ruleset, 1), self.edit, button(_("Load…"), self._ask_for_rules)),
            ),
            self.place.form_row(),
        )
        game = column(
            label(_("1. The game"), "heading"),
            basics,
            self.full_ledger,
            self.house,
            STRETCH,
            gap=APART,
            margin=APART + 4,
        )
        left = panel(game)
        left.setFixedWidth(px(490))
        right = panel(column(self.teams, STRETCH, margin=APART + 4))
        back = button(_("Back"), workspace.show_open_game, key="Esc")
        bottom = row((self.trouble, 100), STRETCH, back, self.create_button)
        self.again = button(
            _("Start from an earlier game…"), self._ask_for_earlier_game, picture="history"
        )
        self.lab = button(_("Is it fair?"), self._open_lab, key="Ctrl+J", picture="scale-balance")
        heading = row(label(_("New game"), "title"), STRETCH, self.lab, self.again)
        self.setLayout(
            column(heading, (row(left, (right, 1), gap=APART), 1), bottom, gap=APART, margin=WIDE)
        )
        self.trouble.hide()
        self.title.textChanged.connect(self.place.refresh)
        on_key(self, "Esc", workspace.show_open_game)
        on_key(self, "Ctrl+Enter", self._create)
        on_key(self, "Ctrl+J", self._open_lab)
        self.place.refresh()

    def enter(self) -> None:
        self.title.setFocus()
        self.title.selectAll()

    def load_rules(self, path: Path) -> None:
        with complaining(self._complain):
            self._use_rules(read_ruleset(path))

    def start_from(self, path: Path) -> None:
        """Its rules, teams and names, and nothing of what was played."""
        with complaining(self._complain):
            state = read_game(path).state
            self._use_rules(state.rules)
            self.minutes.setText(str(state.clock.minutes))
            self.full_ledger.setChecked(state.full_ledger)
            self.teams.copy_from(state.roster)

    def _use_rules(self, rules: Ruleset) -> None:
        self._rules = rules
        self.trouble.hide()
        self.ruleset.setText(terms.name_of(rules))
        self.house.show_rules(rules.house_rules)

    def _suggest_preset(self, players: int) -> None:
        sizes = {name: preset.teams * preset.team_size for name, preset in PRESETS.items()}
        nearest = min(sizes, key=lambda name: abs(sizes[name] - players))
        advice = _("Your roster is nearest to the camp “{camp}”. Choose it for its tables.")
        said = "" if nearest == self.preset.value() else advice.format(camp=_preset_name(nearest))
        show_message(self.trouble, said, "warning")

    def _use_preset(self) -> None:
        """Its tables and length, and its number of teams as far as no names would be lost."""
        preset, rows = PRESETS[self.preset.value()], self.teams.rows
        self._rules = read_ruleset(preset.rules)  # the house rules stay as they were ticked
        self.ruleset.setText(terms.name_of(self._rules))
        self.minutes.setText(str(preset.minutes))
        self.trouble.hide()
        if any(each.players for each in rows):
            return
        for _missing in range(preset.teams - len(rows)):
            self.teams.add_team()
        for each in rows[preset.teams :]:
            if each.name.text() in map(_, terms.TEAM_NAMES) and not each.host.isChecked():
                each.remove.click()
        self.preset.setFocus()

    def _typed_rules(self) -> Ruleset:
        return replace(self._rules, house_rules=self.house.house_rules())

    def _edit_rules(self) -> None:
        with complaining(self._complain):
            edit_rules(self, self._typed_rules(), self._folder, self._use_rules)

    def _subject(self) -> Subject:
        rows = sorted(self.teams.rows, key=lambda each: not each.host.isChecked())
        named = [len(each.players) for each in rows]
        sizes = sizes_or_usual(named, PRESETS[self.preset.value()].team_size)
        minutes = self.minutes.required_number(1, MAX_MINUTES)
        return Subject(self._typed_rules(), tuple(each.team for each in rows), sizes, minutes)

    def _use_cards(self, cards: int) -> None:
        self.cards = cards
        words = _("The print kit will have this many cards for each team: {number}.")
        show_message(self.trouble, words.format(number=cards), "done")

    def _open_lab(self) -> None:
        from gui.lab.view import ask_lab  # with the whole simulator

        with complaining(self._complain):
            ask_lab(self, self._subject, self._use_rules, self._use_cards)

    def _ask_for_earlier_game(self) -> None:
        ask_for_file(self, _("Open a game"), self._folder, _("Games (*.suitors)"), self.start_from)

    def _complain(self, words: str) -> None:
        show_message(self.trouble, words, "danger")

    def _stem(self) -> str:
        return re.sub(r'[<>:"/\\|?*]', "", self.title.text()).strip(" .")[:60] or _("Suitors")

    def _ask_for_rules(self) -> None:
        ask_for_file(self, _("Load a ruleset"), self._folder, TOML, self.load_rules)

    def _create(self) -> None:
        with complaining(self._complain):
            minutes = self.minutes.required_number(1, MAX_MINUTES)
            entries: list[Entry] = [
                Setup(self.title.required(), minutes, self.full_ledger.isChecked())
            ]
            if (house := self.house.house_rules()) != self._rules.house_rules:
                entries.append(ChangeRules(house_rules=house))
            file = GameFile.create(self.place.path, self._rules, entries + self.teams.entries())
            self._workspace.set_game(file, page="kit")
            if self.cards and (session := self._workspace.session):
                session.states[KitState].suggest_cards(self.cards)
                session.page_wanted.emit("kit")
