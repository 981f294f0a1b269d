"""The rules in tables, with each mistake named as it is made."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from msgspec import structs
from PySide6.QtWidgets import QCheckBox, QLineEdit, QTabWidget, QWidget

from domain.files.faults import Fault
from domain.files.ruleset_file import read_tables, tables_of, write_ruleset
from domain.problems import Problem
from domain.siege.rules.ruleset import Ruleset, Side
from domain.siege.rules.validation import RulesetPlace, review
from gui.core.style import APART, TIGHT, WIDE, px
from gui.field.prepare.rules.table import (
    BUILDING_COLUMNS,
    UPGRADE_COLUMNS,
    Options,
    Row,
    RulesTable,
    option_for,
)
from gui.field.prepare.rules.tree import UpgradeTree
from gui.widgets.basics import (
    STRETCH,
    button,
    column,
    holder,
    label,
    named,
    row,
    scrolling,
    set_tip,
    show_message,
)
from gui.widgets.documents import ask_for_file
from gui.widgets.fields import Incomplete, NumberField, TextField
from gui.widgets.form import Form, complaining, fields
from reports.words import terms
from reports.words.house_rules import HOUSE_RULES, HouseRuleRow
from reports.words.problems import explain
from reports.words.rulesets import SETTINGS
from resources.i18n import _

TOML = "TOML (*.toml)"


class RulesEditor(Form):
    """The dialog that edits a ruleset: buildings, upgrades, and points with house rules."""

    def __init__(
        self, parent: QWidget, rules: Ruleset, folder: Path, use: Callable[[Ruleset], object]
    ) -> None:
        body, verb = column(), _("Use these rules")
        super().__init__(parent, _("Rules"), body, verb, lambda: use(self.rules()), large=True)
        self.has_changes = lambda: self._reviewed() != (rules, [])
        self._folder, self._readable = folder, rules
        self._wrong: set[object] = set()  # the ids that have a mistake
        self.buildings = RulesTable(
            _("Buildings"), BUILDING_COLUMNS, {"price": 30, "lives": 10}, self._options
        )
        self.upgrades = RulesTable(
            _("Upgrades"), UPGRADE_COLUMNS, {"price": 10, "bonus": 1}, self._options
        )
        self._tables = {"building": self.buildings, "upgrade": self.upgrades}
        self.name = TextField(_(SETTINGS["name"]))
        self.numbers = {
            key: NumberField(_(SETTINGS[key])) for key in ("withdrawal", "max_attackers")
        }
        self.points = {source: NumberField(_(name)) for source, name in terms.POINT_NAMES.items()}
        self.house_rules = {rule: _HouseRule(about) for rule, about in HOUSE_RULES.items()}
        self.tabs = named(QTabWidget(), _("Rules"))
        self.tabs.addTab(self.buildings, _("Buildings"))
        self.tabs.addTab(self.upgrades, _("Upgrades"))
        self.tabs.addTab(self._values(), _("Points and house rules"))
        self.details = QCheckBox(_("Show ids and other languages"))
        self.tabs.setCornerWidget(self.details)
        self.tree, self._tree_title = UpgradeTree(), label(role="heading")
        legend = label(_("An arrow leads to the upgrade that comes next."), "small", wrap=True)
        self._drawing = holder(column(self._tree_title, (scrolling(self.tree), 1), legend))
        self._drawing.setFixedWidth(px(300))
        self.mistakes = label(wrap=True)
        body.addLayout(row((self.tabs, 1), self._drawing, gap=APART), 1)
        body.addWidget(self.mistakes)
        load = partial(ask_for_file, self, _("Load a ruleset"), folder, TOML, self.load)
        self.load_button = button(_("Load…"), load)
        self.save_button = button(_("Save as…"), self._ask_where)
        self.buttons.insertLayout(0, row(self.load_button, self.save_button))
        for table in self._tables.values():
            table.edited.connect(self._review)
            table.view.currentCellChanged.connect(self._draw)
        self.tabs.currentChanged.connect(self._draw)
        self.tabs.currentChanged.connect(self._show_details)
        self.details.toggled.connect(self._show_details)
        for field in self.findChildren(QLineEdit):
            field.textChanged.connect(self._review)
        for each in self.house_rules.values():
            each.box.toggled.connect(self._review)
        self._show(tables_of(rules), rules)
        self.ask(self.buildings.view)

    def _values(self) -> QWidget:
        note = label(_("New values rescore the whole game; verdicts stand."), "small")
        left = column(label(_("Points"), "heading"), note, fields(*self.points.values()), STRETCH)
        ours = label(_("Our additions to the game. A change holds from then on."), "small")
        rules = self.house_rules.values()
        house = column(label(_("House rules"), "heading"), ours, *rules, gap=TIGHT)
        right = column(house, fields(*self.numbers.values()), STRETCH, gap=APART)
        halves = row((left, 1), (right, 1), gap=WIDE)
        return scrolling(column(fields(self.name), halves, gap=APART, margin=APART))

    def _reviewed(self) -> tuple[Ruleset | None, list[Problem]]:
        """The review of all that was typed, the cell that is still open included."""
        for table in self._tables.values():
            table.finish_typing()
        return review(self._typed())

    def rules(self) -> Ruleset:
        rules, problems = self._reviewed()
        if problems or not rules:
            raise Incomplete(_("Mend the mistakes first."))
        return rules

    def load(self, path: Path) -> None:
        """Load a ruleset. One with mistakes in its rows is loaded too, to be mended here."""
        with complaining(self._list_mistakes):
            rules, problems = review(tables := read_tables(path))
            rows = (each for name in self._tables for each in tables.get(name, ()))
            if not rules or not all(isinstance(each, dict) for each in rows):
                raise Problem(Fault.BAD_RULESET, path=path, problems=problems)
            self._show(tables, rules)
            self._list_mistakes(_listed(problems))  # with the keys that have no column

    def save(self, path: Path) -> None:
        with complaining(self._list_mistakes):
            write_ruleset(path, self.rules())
            show_message(self.mistakes, _("Saved as {path}").format(path=path), "done")

    def _ask_where(self) -> None:
        if not self._reviewed()[1]:  # or the cell that was still open has just shown a mistake
            start = self._folder / _("rules.toml")
            ask_for_file(self, _("Save as"), start, TOML, self.save, saving=True)

    def _show(self, tables: dict[str, Any], rules: Ruleset) -> None:
        self._loading, self._given, self._name = True, tables, terms.name_of(rules)
        for name, table in self._tables.items():
            table.load(tables.get(name, []))
        self.name.setText(self._name)
        values = structs.asdict(rules) | structs.asdict(rules.points)
        for key, field in (self.numbers | self.points).items():
            field.setText(str(values[key]))
        for rule, each in self.house_rules.items():
            each.show_limit(rules.house_rules.in_force().get(rule))
        self._loading = False
        self._review()

    def _typed(self) -> dict[str, Any]:
        """The ruleset as a file would have it, right or wrong."""
        house = self.house_rules.items()
        return self._given | {
            "name": self._given["name"] if self.name.text() == self._name else self.name.text(),
            "points": {source: field.entered() for source, field in self.points.items()},
            "house_rules": {rule: each.typed() for rule, each in house if each.box.isChecked()},
            **{name: table.rows for name, table in self._tables.items()},
            **{key: field.entered() for key, field in self.numbers.items()},
        }

    def _options(self, key: str, values: Row) -> Options:
        """What an upgrade may name as its building, its preceding upgrade or its group."""
        if key == "group":
            groups = self._readable.groups
            used = (str(each[key]) for each in self.upgrades.rows if key in each)
            ids = dict.fromkeys([*groups, *used])
            return [("–", ""), *(option_for({"id": id, "name": groups.get(id, id)}) for id in ids)]
        table = self.buildings if key == "building" else self.upgrades
        same_side = (each for each in table.rows if each.get("side") == values.get("side"))
        options = [*map(option_for, same_side)]
        return [("–", ""), *options] if key == "after" else options

    def _show_details(self) -> None:
        for table in self._tables.values():
            table.show_details(self.details.isChecked())
        on_values = self.tabs.currentWidget() not in self._tables.values()
        self._drawing.setHidden(self.details.isChecked() or on_values)
        self.details.setHidden(on_values)

    def _list_mistakes(self, said: str) -> None:
        show_message(self.mistakes, said or _("No mistakes."), "danger" if said else "done")

    def _review(self) -> None:
        if self._loading:
            return
        rules, problems = review(self._typed())
        self._readable = rules or self._readable
        self._list_mistakes(_listed(problems))
        self.save_button.setEnabled(not problems)
        self._wrong = {problem.details.get("id") for problem in problems} - {None}
        places = [at for p in problems if isinstance(at := p.details.get("field"), RulesetPlace)]
        for name, table in self._tables.items():
            table.mark(self._wrong, {place.row for place in places if place.table == name})
        self._draw()

    def _draw(self) -> None:
        """Draw the tree of the side that the current row is on."""
        table = self.upgrades if self.tabs.currentWidget() is self.upgrades else self.buildings
        side: Side = "raider" if table.side == "raider" else "host"
        self._tree_title.setText(_("{side}: upgrades").format(side=terms.side_name(side)))
        self.tree.show_tree(self._readable, side, self._wrong)


class _HouseRule(QWidget):
    """A house rule's tick box, with its number if it has one."""

    def __init__(self, about: HouseRuleRow) -> None:
        super().__init__()
        self._about, self.box = about, QCheckBox(_(about.caption))
        self.box.setMinimumHeight(px(30))
        set_tip(self.box, _(about.stops))
        self.limit = NumberField(_(about.caption))
        self.setLayout(row(self.box, STRETCH, self.limit))
        self.limit.setHidden(about.usual is None)
        self.limit.setEnabled(False)
        self.box.toggled.connect(self.limit.setEnabled)

    def show_limit(self, limit: int | None) -> None:
        """With None, the rule is off."""
        self.box.setChecked(limit is not None)
        self.setVisible(limit is not None or self._about.offered)
        self.limit.show_value(self._about.usual if limit is None else int(limit))

    def typed(self) -> int | str:
        return True if self._about.usual is None else self.limit.entered()


def _listed(problems: list[Problem]) -> str:
    said = " ".join(map(explain, problems[:4]))
    return f"{said} …" if len(problems) > 4 else said
