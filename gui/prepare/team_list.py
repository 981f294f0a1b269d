"""The teams of a new game."""

import re
from functools import partial

from PySide6.QtWidgets import QButtonGroup, QRadioButton, QWidget

from domain.names import tidy
from domain.siege import looks
from domain.siege.entries import Entry, NewPlayer, NewTeam
from domain.siege.state.roster import Team
from gui.theme import NEAR, px
from gui.widgets.basics import STRETCH, button, column, label, named, row
from gui.widgets.fields import TextField
from gui.widgets.icons import badge_pixmap
from reports.words.terms import TEAM_NAMES
from resources.i18n import _

FEWEST, USUAL = 2, 4


class TeamRow(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.badge = label()
        self.name = TextField(_("Team name"), name)
        self.name.setFixedWidth(px(150))
        self.host = QRadioButton(_("Host"))
        self.players = TextField(
            _("Players"), hint=_("Players, parted by commas (optional)"), most=30_000
        )
        self.remove = named(button("", lambda: None, picture="close"), _("Remove the team"))
        self.setLayout(row(self.badge, self.name, self.host, (self.players, 1), self.remove))


class TeamList(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[TeamRow] = []
        self._hosts = QButtonGroup(self)
        self._rows = column(gap=NEAR)
        self.add = button(_("Add a team"), self.add_team, picture="plus")
        about = label(_("The host builds and guards the manor. The others besiege it."), "small")
        self.setLayout(
            column(label(_("Teams"), "heading"), about, self._rows, row(self.add, STRETCH))
        )
        for _team in range(USUAL):
            self.add_team()

    def add_team(self) -> None:
        taken = [each.name.text() for each in self.rows]
        new = TeamRow(next(_(name) for name in TEAM_NAMES if _(name) not in taken))
        new.name.textChanged.connect(self._refresh)
        new.remove.clicked.connect(partial(self._remove, new))
        self._hosts.addButton(new.host)
        self._rows.addWidget(new)
        previous: QWidget | None = self.rows[-1].remove if self.rows else None
        for control in (new.name, new.host, new.players, new.remove, self.add):
            if previous:
                self.setTabOrder(previous, control)
            previous = control
        self.rows.append(new)
        self._refresh()

    def entries(self) -> list[Entry]:
        teams: list[Entry] = [
            NewTeam(each.name.required(), each.host.isChecked()) for each in self.rows
        ]
        return teams + [
            NewPlayer(name, each.name.text())
            for each in self.rows
            for name in map(tidy, re.split("[,;\t\n]", each.players.text()))
            if name
        ]

    def _remove(self, gone: TeamRow, _checked: bool = False) -> None:
        self.rows.remove(gone)
        self._hosts.removeButton(gone.host)
        self.add.setEnabled(True)
        self.add.setFocus()
        gone.hide()
        gone.deleteLater()
        self._refresh()

    def _refresh(self) -> None:
        if not self._hosts.checkedButton():
            self.rows[0].host.setChecked(True)
        self.add.setEnabled(len(self.rows) < len(TEAM_NAMES))
        shown: list[Team] = []
        for each in self.rows:
            name = tidy(each.name.text())
            colour = looks.free_colour(name, [team.colour for team in shown])
            letter = looks.free_letter(name, [team.letter for team in shown])
            symbol = looks.free_symbol([team.symbol for team in shown])
            shown.append(Team("", name, False, colour, letter, symbol))
            each.badge.setPixmap(badge_pixmap(shown[-1], 28))
            each.remove.setEnabled(len(self.rows) > FEWEST)
