"""The team editor, the same for a game being set up, an open game and a camp."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt, QTimer, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from domain.files.faults import read_at_most
from domain.names import tidy
from domain.roster.cells import MAX_BYTES
from domain.teams import editing as edits
from domain.teams.entries import ChangeHost, Leave, Rejoin, RosterEntry
from domain.teams.roster import Player, Team
from gui.core.messages import Messages
from gui.core.style import NEAR, TIGHT, px
from gui.parts.teams.column import TeamColumn
from gui.parts.teams.forms import TeamForm, ask_about_changes, ask_about_child, suggested_team
from gui.parts.teams.roster_preview import preview_roster
from gui.parts.teams.state import FEWEST_TEAMS, Draft, TeamEditorState, Teams
from gui.widgets.basics import (
    Elided,
    add_action,
    button,
    column,
    empty,
    grid,
    label,
    pop_up,
    row,
    scrolling,
    set_caption,
    set_tip,
)
from gui.widgets.documents import ask_for_file
from gui.widgets.fields import Incomplete
from gui.widgets.form import complaining
from gui.widgets.icons import badge_icon
from reports.words.teams import describe_changes
from reports.words.terms import TEAM_NAMES
from resources.i18n import _, ngettext

if TYPE_CHECKING:
    from domain.roster.players import Reading

COLUMN_WIDTH = 112  # the least


class TeamEditor(QWidget):
    """Shows teams side by side, and changes them. Its owner calls `refresh` after any change."""

    changed = Signal()

    def __init__(
        self,
        teams: Teams,
        state: TeamEditorState,
        folder: Path,
        messages: Messages,
        *,
        hosts: bool = True,
    ) -> None:
        """A camp has no host and no bases, and so is edited without `hosts`."""
        super().__init__()
        self._teams, self.state, self._folder, self._hosts = teams, state, folder, hosts
        self._messages = messages
        self._draft = teams if isinstance(teams, Draft) else None
        self.columns: dict[str, TeamColumn] = {}
        self._across = 0
        small = partial(button, role="small")
        self.import_button = small(_("Import a roster…"), self._ask_for_roster)
        self.paste = small(_("Paste a roster"), self._paste)
        self.add = small(_("Add a team…"), self._offer_new_team)
        self.even = small(_("Make even teams…"), self._make_even)
        set_tip(self.even, _("Evens out size, age and sex, and parts siblings."))
        self.lots = small(_("Draw lots for the bases"), self.draw_lots)
        set_tip(self.lots, _("Shuffles the teams among the sites. The sites stay where they are."))
        self.hint = Elided(role="soft")
        self.move_button = small(_("Move to…"), self._offer_teams)
        self.absent = small(_("Remove") if self._draft else _("Mark absent"), self._mark_absent)
        self.back = small(_("Mark present"), self._mark_present)
        self.pin = small(_("Pin"), self._pin)
        set_tip(self.pin, _("A pinned child stays in their team when the teams are made even."))
        self.edit = small(_("Edit…"), self._ask_about_child)
        self._nothing = label(_("There are no teams yet. Import a roster or add a team."), "lead")
        self._grid = grid()
        area = scrolling(self._grid)
        area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        tools = row(self.import_button, self.paste, self.add, self.even, self.lots, None, gap=TIGHT)
        actions = (self.move_button, self.pin, self.absent, self.back, self.edit)
        self.setLayout(
            column(tools, self._nothing, (area, 1), row((self.hint, 1), *actions, gap=TIGHT))
        )
        self.lots.setVisible(hosts)
        self.back.setVisible(not self._draft)
        self.refresh()

    def refresh(self) -> None:
        roster = self._teams.roster
        self._arrange(list(roster.teams))
        children: dict[str, list[Player]] = {id: [] for id in roster.all_teams}
        for player in roster.all_players.values():
            children[player.team].append(player)
        self.state.selected &= {child.id for id in roster.teams for child in children[id]}
        has_ages = any(player.age for player in roster.players.values())
        has_sites = self._hosts and any(team.site for team in roster.teams.values())
        for id, team in roster.teams.items():
            self.columns[id].show_team(team, children[id], self.state)
            self.columns[id].age.setVisible(has_ages)
            self.columns[id].site.setVisible(has_sites)
        self._nothing.setVisible(not roster.teams)
        self.add.setEnabled(not self._draft or len(roster.teams) < len(TEAM_NAMES))
        self.even.setEnabled(bool(roster.players))
        self.lots.setEnabled(bool(roster.teams))
        self._show_selection()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange(list(self.columns))

    def add_team(self) -> None:
        roster = self._teams.roster
        self._ask_about(suggested_team(roster, host=self._hosts and not roster.host))

    def focus_names(self) -> None:
        """Put the focus where a child is added."""
        next((each.names for each in self.columns.values()), self.import_button).setFocus()

    def add_typed_names(self) -> None:
        """Add the names that are still in the fields. Raises a `Problem` if that is refused."""
        for id in list(self.columns):
            self._add_names(id)

    def import_roster(self, path: Path) -> None:
        with complaining(self._messages.complain):
            self._preview(read_at_most(path, MAX_BYTES))

    def draw_lots(self) -> None:
        roster = self._teams.roster
        numbered = (_("Base {number}").format(number=n + 1) for n in range(2 * len(roster.teams)))
        self._attempt(edits.drawing_lots(roster, numbered, Random()))

    def _change(self, entries: Sequence[RosterEntry]) -> None:
        if entries:
            words = describe_changes(self._teams.roster, entries)
            self._teams.change(entries)
            self.changed.emit()
            self._messages.say(words, "done")

    def _attempt(self, entries: Sequence[RosterEntry]) -> None:
        with complaining(self._messages.complain):
            self._change(entries)
            self.state.selected.clear()
        self.refresh()

    def _arrange(self, ids: list[str]) -> None:
        """Give each team a column, in as few equal rows as fit."""
        rows = ceil(len(ids) / max(1, self.width() // px(COLUMN_WIDTH + NEAR)))
        across = ceil(len(ids) / max(1, rows))
        if (ids, across) == (list(self.columns), self._across):
            return
        old, self._across = self.columns, across
        self.columns = {id: old.get(id) or self._new_column(id) for id in ids}
        for each in self.columns.values():
            self._grid.removeWidget(each)
        empty(self._grid)
        for at in range(max(across, self._grid.columnCount())):
            self._grid.setColumnStretch(at, int(at < across))
        previous: QWidget = self.lots
        for at, each in enumerate(self.columns.values()):
            self._grid.addWidget(each, *divmod(at, across))
            for control in (each.heading, each.host, each.players, each.names):
                self.setTabOrder(previous, control)
                previous = control

    def _new_column(self, id: str) -> TeamColumn:
        made = TeamColumn(hosts=self._hosts)

        def add_names() -> None:
            with complaining(self._messages.complain):
                self._add_names(id)

        made.names.setText(self.state.typed.get(id, ""))
        made.names.textChanged.connect(partial(self.state.typed.__setitem__, id))
        made.add.triggered.connect(add_names)
        made.heading.clicked.connect(lambda: self._offer_team_actions(id))
        made.host.clicked.connect(lambda: self._make_host(id))
        made.players.itemSelectionChanged.connect(self._select)
        made.players.dropped.connect(lambda: self._move_to(id))
        return made

    # Children

    def _add_names(self, id: str) -> None:
        roster, typed = self._teams.roster, self.columns[id].names
        names = filter(None, map(tidy, re.split(r"[,;\n\t]", typed.text())))
        if entries := edits.adding(roster, names, roster.teams[id]):
            self._change(entries)
            self.columns[id].players.scrollToBottom()
        typed.clear()

    def _selected(self) -> list[Player]:
        players = self._teams.roster.all_players.values()
        return [player for player in players if player.id in self.state.selected]

    def _select(self) -> None:
        self.state.selected = {id for each in self.columns.values() for id in each.players.selected}
        self._show_selection()

    def _show_selection(self) -> None:
        selected = self._selected()
        if selected:
            self.hint.setText(
                _("Selected: {names}").format(names=", ".join(p.name for p in selected))
            )
        elif self._teams.roster.all_players:
            self.hint.setText(_("Tap children to select them, then drag them."))
        else:
            self.hint.setText(_("Names are optional. Tap a team to rename it."))
        self.move_button.setEnabled(bool(selected))
        self.absent.setEnabled(any(not player.absent for player in selected))
        self.back.setEnabled(any(player.absent for player in selected))
        self.pin.setEnabled(bool(selected))
        set_caption(self.pin, _("Unpin") if selected and self._all_pinned() else _("Pin"))
        self.edit.setEnabled(len(selected) == 1)

    def _offer_teams(self) -> None:
        menu = QMenu(self)
        for team in self._teams.roster.teams.values():
            _add_team(menu, team, partial(self._move_to, team.id))
        pop_up(menu, self.move_button)

    def _move_to(self, id: str) -> None:
        if entries := edits.moving(self._selected(), self._teams.roster.teams[id]):
            self._attempt(entries)

    def _mark_absent(self) -> None:
        self._attempt([Leave(player=p.name) for p in self._selected() if not p.absent])

    def _mark_present(self) -> None:
        self._attempt([Rejoin(player=p.name) for p in self._selected() if p.absent])

    def _all_pinned(self) -> bool:
        return self.state.selected <= self.state.pinned

    def _pin(self) -> None:
        pinned, selected = self.state.pinned, self.state.selected
        self.state.pinned = pinned - selected if self._all_pinned() else pinned | selected
        self._attempt([])

    def _ask_about_child(self) -> None:
        def change(entries: Sequence[RosterEntry]) -> None:
            self._change(entries)
            self.state.selected.clear()
            self.refresh()

        ask_about_child(self, self._selected()[0], change)

    # Teams

    def _make_even(self) -> None:
        roster = self._teams.roster
        if not (moves := edits.evening(roster, self.state.pinned)):
            self._messages.say(_("No move would make the teams more even."), "done")
            return
        advice = _(
            "These few moves even out size, age and sex, and part siblings. To keep a child "
            "where they are, cancel, and pin the child first."
        )
        ask_about_changes(self, roster, moves, self._change, title=_("Even teams"), advice=advice)

    def _make_host(self, id: str) -> None:
        team = self._teams.roster.teams[id]
        self._attempt([] if team.host else [ChangeHost(team.name)])

    def _offer_team_actions(self, id: str) -> None:
        roster, menu = self._teams.roster, QMenu(self)
        team = roster.teams[id]
        add_action(menu, _("Name and badge…"), partial(self._ask_about, team))
        merge = menu.addMenu(_("Merge into"))
        for other in roster.teams.values():
            if other != team:
                _add_team(merge, other, partial(self._attempt, edits.merging(roster, team, other)))
        children = len(roster.members(id))
        spread = add_action(
            menu,
            _("Spread over the other teams"),
            lambda: self._attempt(edits.spreading(roster, team)),
        )
        spread.setVisible(bool(children))
        withdraw = add_action(
            menu,
            self._withdrawal_caption(children),
            partial(self._attempt, edits.withdrawing(roster, team)),
        )
        for action in (merge.menuAction(), spread, withdraw):
            action.setEnabled(len(roster.teams) > (FEWEST_TEAMS if self._draft else 1))
        pop_up(menu, self.columns[id].heading)

    def _withdrawal_caption(self, n: int) -> str:
        """It says how many children would go with the team."""
        if not n:
            return _("Remove the team") if self._draft else _("Withdraw the team")
        if self._draft:
            said = ngettext(
                "Remove the team and its {n} child", "Remove the team and its {n} children", n
            )
        else:
            said = ngettext(
                "Withdraw the team and its {n} child", "Withdraw the team and its {n} children", n
            )
        return said.format(n=n)

    def _offer_new_team(self) -> None:
        """Ask for a new team. If some have withdrawn, offer to bring them back too."""
        if not (withdrawn := [t for t in self._teams.roster.all_teams.values() if t.withdrawn]):
            self.add_team()
            return
        menu = QMenu(self)
        add_action(menu, _("New team"), self.add_team)
        back = menu.addMenu(_("Bring a team back"))
        for team in withdrawn:
            _add_team(back, team, partial(self._attempt, [Rejoin(team.name)]))
        pop_up(menu, self.add)

    def _ask_about(self, team: Team) -> None:
        roster, follow = self._teams.roster, bool(self._draft)
        form = TeamForm(self, roster, team, self._change, follow=follow, sites=self._hosts)
        if self._draft and team.id in (ids := list(roster.teams))[:-1]:
            following = roster.teams[ids[ids.index(team.id) + 1]]

            def go_on() -> None:
                form.accept()
                if form.isHidden():
                    self._ask_about(following)

            form.buttons.insertWidget(0, button(_("Next team"), go_on))
        form.ask(form.name)

    # Rosters

    def _ask_for_roster(self) -> None:
        lists, anything = _("Lists and tables"), _("All files")
        kinds = f"{lists} (*.csv *.txt *.tsv *.xlsx *.xls *.ods);;{anything} (*)"
        ask_for_file(self, _("Import a roster"), self._folder, kinds, self.import_roster)

    def _paste(self) -> None:
        if text := QApplication.clipboard().text().strip("\r\n"):
            self._preview(text)
        else:
            self._messages.complain(_("Copy the names in your spreadsheet first."))

    def _preview(self, source: bytes | str) -> None:
        roster = self._teams.roster if self._teams.roster.teams else Draft().roster
        teams = [team.name for team in roster.teams.values()]
        spare = [] if roster.players else [_(n) for n in TEAM_NAMES if not roster.team_named(_(n))]
        preview_roster(self, source, teams, self._use, spare)

    def _use(self, reading: "Reading") -> None:
        roster, listed, traits = self._teams.roster, reading.listed, reading.traits
        if self._draft and not roster.players and not reading.dealt:
            self._draft.start_over(listed, traits)
            self.changed.emit()
        elif not roster.all_teams:
            host = [ChangeHost(reading.teams[0])] if self._hosts else []
            self._change([*edits.starting(listed, traits=traits), *host])
        elif not (entries := edits.updating(roster, listed, traits, dealt=reading.dealt)):
            raise Incomplete(_("This roster changes nothing."))
        elif self._draft and not roster.players:
            self._change(entries)
        else:  # once the preview has closed
            QTimer.singleShot(0, self, partial(self._ask_about_update, entries))

    def _ask_about_update(self, entries: Sequence[RosterEntry]) -> None:
        roster, title = self._teams.roster, _("What the new roster changes")
        advice = _(
            "Untick what should stay as it is. If a team only has a new name, rename it first."
        )
        ask_about_changes(self, roster, entries, self._change, title=title, advice=advice)


def _add_team(menu: QMenu, team: Team, act: Callable[[], object]) -> None:
    add_action(menu, team.name, act).setIcon(badge_icon(team))
