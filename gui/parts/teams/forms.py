"""The team editor's dialogs: for a team, for a child, and for changes to accept."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from domain.files.game_file import new_id
from domain.names import tidy
from domain.problems import Problem
from domain.teams import style as team_style
from domain.teams.editing import apply_entries, describing, editing
from domain.teams.entries import NewTeam, Rejoin, RosterEntry
from domain.teams.roster import USUAL_AGES, Player, Roster, Team
from gui.core.style import font, px
from gui.widgets.basics import column, label, named, row
from gui.widgets.fields import Choice, TextField
from gui.widgets.form import Form, fields
from gui.widgets.icons import badge_icon, badge_size
from reports.words.teams import colour_names, describe_change, team_in_brief
from reports.words.terms import SYMBOL_NAMES, TEAM_NAMES
from resources.i18n import _

Change = Callable[[Sequence[RosterEntry]], object]


class TeamForm(Form):
    """Asks for a team's name, look and site.

    Where nothing can be printed for the team yet, its letter and colour follow its name.
    """

    def __init__(
        self,
        parent: QWidget,
        roster: Roster,
        team: Team,
        change: Change,
        *,
        follow: bool,
        sites: bool,
    ) -> None:
        is_new = team.id not in roster.all_teams
        self._team, self._others = team, [t for t in roster.all_teams.values() if t != team]
        self.name = TextField(_("Team name"), team.name)
        self.letter = TextField(_("Letter"), team.letter, most=1)
        self.letter.setFixedWidth(px(56))
        self.clash = label(role="small", wrap=True)
        self.site = TextField(_("Site of the base"), team.site or "", _("optional: by the old oak"))
        colours = dict(zip(team_style.COLOURS, colour_names(), strict=True))
        colours.setdefault(team.colour, team.colour)
        self.colour = Choice(_("Colour"), ((n, each) for each, n in colours.items()), team.colour)
        symbols = ((_(SYMBOL_NAMES[each]), each) for each in team_style.SYMBOLS)
        self.symbol = Choice(_("Symbol"), symbols, team.symbol)
        for choice in (self.colour, self.symbol):
            choice.setIconSize(badge_size(20))
            choice.currentIndexChanged.connect(self._show_badges)
        self.letter.textChanged.connect(self._show_badges)
        self.name.textChanged.connect(self._show_clash)
        self._show_badges()
        self._show_clash()
        letter = _("Letter"), row(self.letter, (self.clash, 1))
        super().__init__(
            parent,
            _("New team") if is_new else _("Team"),
            fields(self.name, letter, self.colour, self.symbol, *([self.site] if sites else [])),
            _("Add the team") if is_new else _("Change the team"),
            lambda: change(editing(roster, self._typed())),
        )
        if follow or is_new:
            self.name.textEdited.connect(self._follow_name)

    def _show_badges(self) -> None:
        """Each choice shows the badge that it would give."""
        look = {"colour": self.colour.value(), "symbol": self.symbol.value()}
        team = replace(self._team, letter=self.letter.text().upper()[:1] or " ", **look)
        for key, choice in (("colour", self.colour), ("symbol", self.symbol)):
            for at in range(choice.count()):
                choice.setItemIcon(at, badge_icon(replace(team, **{key: choice.itemData(at)})))

    def _show_clash(self) -> None:
        """Say why the team cannot have its initial, if it cannot."""
        initial = team_style.shape_of(team_style.initial_of(self.name.text()))
        rivals = [team for team in self._others if team_style.shape_of(team.letter) == initial]
        words = _("The initial would be confused with {letter} ({team}).")
        clash = rivals and self.name.text().strip()
        self.clash.setText(
            words.format(letter=rivals[0].letter, team=rivals[0].name) if clash else ""
        )

    def _follow_name(self, name: str) -> None:
        if not self.letter.isModified():
            self.letter.setText(team_style.free_letter(name, [t.letter for t in self._others]))
        colour = team_style.colour_named(name)
        if colour and colour not in [team.colour for team in self._others]:
            self.colour.choose(colour)

    def _typed(self) -> Team:
        return replace(
            self._team,
            name=tidy(self.name.required()),
            letter=self.letter.required().upper()[0],
            colour=self.colour.value(),
            symbol=self.symbol.value(),
            site=tidy(self.site.text()) or None,
        )


def suggested_team(roster: Roster, *, host: bool) -> Team:
    """A team to add, named after a colour that is still free."""
    others = roster.all_teams.values()
    colour = team_style.free_colour("", [team.colour for team in others])
    name = _(TEAM_NAMES[list(team_style.COLOURS).index(colour)])
    name = "" if roster.team_named(name) else name
    letter = team_style.free_letter(name, [team.letter for team in others])
    return Team("", name, host, colour, letter, team_style.free_symbol([t.symbol for t in others]))


def ask_about_child(parent: QWidget, child: Player, change: Change) -> None:
    """Ask for a child's name, age and sex."""
    name, unknown = TextField(_("Name"), child.name), (_("not known"), None)
    years = sorted({*USUAL_AGES, child.age or USUAL_AGES[0]})
    age = Choice(_("Age"), [unknown, *((str(each), each) for each in years)], child.age)
    sex = Choice(_("Sex"), [unknown, (_("girl"), "f"), (_("boy"), "m")], child.sex)

    def submit() -> None:
        typed = replace(child, name=tidy(name.required()), age=age.value(), sex=sex.value())
        change(describing(child, typed))

    Form(parent, child.name, fields(name, age, sex), _("Change"), submit).ask(name)


def ask_about_changes(
    parent: QWidget,
    roster: Roster,
    entries: Sequence[RosterEntry],
    change: Change,
    *,
    title: str,
    advice: str,
) -> None:
    """List the changes beside the teams that they would give. What stays ticked is then changed."""
    changes = named(QListWidget(), _("Changes"))
    changes.setMinimumHeight(px(160))
    changes.setWordWrap(True)
    for entry in entries:
        item = QListWidgetItem(describe_change(roster, entry), changes)
        item.setFlags(Qt.ItemFlag.ItemIsEnabled)  # the whole row is the tick box
        if isinstance(entry, NewTeam | Rejoin) and entry.team:  # its children depend on it
            item.setFont(font(15, bold=True))
        else:
            item.setCheckState(Qt.CheckState.Checked)

    def is_ticked(item: QListWidgetItem) -> bool:
        return not _has_tick_box(item) or item.checkState() == Qt.CheckState.Checked

    def ticked() -> list[RosterEntry]:
        return [entry for at, entry in enumerate(entries) if is_ticked(changes.item(at))]

    def show_outcome() -> None:
        after = roster.copy()
        with suppress(Problem):  # accepting the changes will say why
            apply_entries(after, ticked(), new_id)
        teams = after.teams.items()
        outcome.clear()
        outcome.addItems(
            [team_in_brief(t.name, len(after.members(id)), after.mean_age(id)) for id, t in teams]
        )

    def toggle(item: QListWidgetItem) -> None:
        states = Qt.CheckState
        if _has_tick_box(item):
            item.setCheckState(states.Unchecked if is_ticked(item) else states.Checked)
            show_outcome()

    outcome = named(QListWidget(), _("The teams afterwards"))
    outcome.setSelectionMode(QListWidget.SelectionMode.NoSelection)
    outcome.setWordWrap(True)
    changes.itemClicked.connect(toggle)
    show_outcome()
    left, right = (
        column(label(each.accessibleName(), "small"), (each, 1)) for each in (changes, outcome)
    )
    body = column(label(advice, "soft", wrap=True), (row((left, 3), (right, 2)), 1))
    form = Form(parent, title, body, _("Accept the changes"), lambda: change(ticked()))
    form.resize(px(860), px(480))
    form.ask()


def _has_tick_box(item: QListWidgetItem) -> bool:
    return item.data(Qt.ItemDataRole.CheckStateRole) is not None
