"""The teams of a new game."""

import random
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QButtonGroup, QWidget

from domain import team_style
from domain.files.faults import read_at_most
from domain.names import fold, tidy
from domain.roster.limits import MAX_BYTES
from domain.roster.players import Reading
from domain.siege.entries import Entry, NewPlayer, NewTeam
from domain.siege.state.roster import Roster, Team
from gui.core.style import TIGHT
from gui.prepare.roster_preview import preview_roster
from gui.prepare.team_row import TeamRow
from gui.widgets.basics import STRETCH, button, column, label, row
from gui.widgets.documents import ask_for_file
from gui.widgets.form import complaining
from reports.words.terms import TEAM_NAMES, USUAL_TEAMS
from resources.i18n import _

FEWEST = 2


class TeamList(QWidget):
    complained = Signal(str)
    imported = Signal(int)  # how many players

    def __init__(self, folder: Path) -> None:
        super().__init__()
        self.rows: list[TeamRow] = []
        self._hosts = QButtonGroup(self)
        self._rows = column(gap=TIGHT + 1)
        kinds = (
            _("Lists and tables")
            + " (*.csv *.txt *.tsv *.xlsx *.xls *.ods);;"
            + _("All files")
            + " (*)"
        )
        ask = partial(ask_for_file, self, _("Import a roster"), folder, kinds, self.import_roster)
        self.import_button = button(_("Import a roster…"), ask, picture="file-table")
        self.paste = button(_("Paste a roster"), self._paste, picture="content-paste")
        self.add = button(_("Add a team"), self.add_team, picture="plus")
        self.lots = button(_("Draw lots for the bases"), self.draw_lots, picture="dice-5")
        title = row(label(_("2. Teams"), "heading"), STRETCH, self.import_button, self.paste)
        about = label(
            _(
                "The host builds and guards the manor. "
                "Click a badge to change its colour or symbol."
            ),
            "small",
        )
        self.setLayout(column(title, about, self._rows, row(self.add, self.lots, STRETCH)))
        self._set_teams([_(name) for name in TEAM_NAMES[:USUAL_TEAMS]])

    def add_team(self, name: str = "") -> TeamRow:
        taken = [each.name.text() for each in self.rows]
        new = TeamRow(name or next(_(usual) for usual in TEAM_NAMES if _(usual) not in taken))
        new.changed.connect(self._refresh)
        new.remove.clicked.connect(partial(self._remove, new))
        self._hosts.addButton(new.host)
        self._rows.addWidget(new)
        previous: QWidget = self.rows[-1].remove if self.rows else self.paste
        for control in (*new.controls, self.add, self.lots):
            self.setTabOrder(previous, control)
            previous = control
        self.rows.append(new)
        self._refresh()
        return new

    def copy_from(self, roster: Roster) -> None:
        if len(roster.teams) < FEWEST:
            return
        self._set_teams([team.name for team in roster.teams.values()])
        for each, team in zip(self.rows, roster.teams.values(), strict=True):
            each.colour, each.symbol = team.colour, team.symbol
            each.host.setChecked(team.host)
            each.site.setText(team.site or "")
            each.set_players([player.name for player in roster.members(team.id)])
        self._refresh()

    def import_roster(self, path: Path) -> None:
        with complaining(self.complained.emit):
            self._preview(read_at_most(path, MAX_BYTES))

    def draw_lots(self) -> None:
        """Shuffle the sites that were typed; those left empty are numbered."""
        sites = [each.site.text().strip() for each in self.rows]
        numbered = (_("Base {number}").format(number=n) for n in range(1, 2 * len(sites) + 1))
        spare = (site for site in numbered if site not in sites)
        drawn = random.sample([site or next(spare) for site in sites], len(sites))
        for each, site in zip(self.rows, drawn, strict=True):
            each.site.setText(site)

    def entries(self) -> list[Entry]:
        teams: list[Entry] = [
            NewTeam(
                each.name.required(),
                each.host.isChecked(),
                each.team.colour,
                each.team.letter,
                each.team.symbol,
                each.site.text().strip() or None,
            )
            for each in self.rows
        ]
        return teams + [
            NewPlayer(name, each.name.text()) for each in self.rows for name in each.players
        ]

    def _paste(self) -> None:
        if text := QApplication.clipboard().text().strip("\r\n"):
            self._preview(text)
        else:
            self.complained.emit(_("Copy the names in your spreadsheet first."))

    def _preview(self, source: bytes | str) -> None:
        names = [tidy(each.name.text()) or str(n) for n, each in enumerate(self.rows, 1)]
        preview_roster(self, source, list(dict.fromkeys(names)), self._use)

    def _use(self, roster: Reading) -> None:
        self._set_teams(roster.teams)
        for each, team in zip(self.rows, roster.teams, strict=True):
            each.set_players([child.name for child in roster.children if child.team == team])
        self.imported.emit(len(roster.children))

    def _set_teams(self, names: list[str]) -> None:
        """A team that stays keeps what was chosen for it."""
        old = {fold(tidy(each.name.text())): each for each in self.rows}
        host = next((key for key, each in old.items() if each.host.isChecked()), None)
        for each in list(self.rows):
            self._drop(each)
        for name in names:
            new = self.add_team(name)
            if before := old.get(fold(name)):
                new.colour, new.symbol = before.colour, before.symbol
                new.site.setText(before.site.text())
            if fold(name) == host:
                new.host.setChecked(True)
        self._refresh()

    def _remove(self, gone: TeamRow, _checked: bool = False) -> None:
        self._drop(gone)
        self._refresh()
        self.add.setFocus()

    def _drop(self, gone: TeamRow) -> None:
        self.rows.remove(gone)
        self._hosts.removeButton(gone.host)
        gone.hide()
        gone.deleteLater()

    def _refresh(self) -> None:
        if not self._hosts.checkedButton():
            self.rows[0].host.setChecked(True)
        self.add.setEnabled(len(self.rows) < len(TEAM_NAMES))
        names = [tidy(each.name.text()) for each in self.rows]
        colours = team_style.colours_for(names, [each.colour for each in self.rows])
        symbols, letters = [each.symbol for each in self.rows if each.symbol], list[str]()
        for each, name, colour in zip(self.rows, names, colours, strict=True):
            letters.append(team_style.free_letter(name, letters))
            symbol = each.symbol or team_style.free_symbol(symbols)
            symbols.append(symbol)
            each.show_as(Team("", name, False, colour, letters[-1], symbol))
            each.remove.setEnabled(len(self.rows) > FEWEST)
