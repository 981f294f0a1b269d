"""Each base's running count of captured cards, typed in one row."""

import dataclasses
from dataclasses import dataclass
from functools import partial

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from domain.siege.entries import Entry, Tally
from domain.siege.state.roster import Team
from gui.core.session import Session
from gui.core.style import APART, TIGHT, px
from gui.widgets.basics import STRETCH, Elided, button, empty, key_cap, label, row, unfocused
from gui.widgets.fields import NumberField, is_enter, is_plus_sign
from gui.widgets.icons import badge
from resources.i18n import _


@dataclass
class RadioState:
    """The totals that are typed and not yet recorded, by team id."""

    typed: dict[str, str] = dataclasses.field(default_factory=dict)


class _Total(NumberField):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() == " " or is_plus_sign(event):
            self.focusNextChild()
        else:
            super().keyPressEvent(event)


class RadioRow(QWidget):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.totals: dict[Team, NumberField] = {}
        self._fields = row(gap=APART)
        advice = _("All cards captured so far. Space moves on; skip a base not heard.")
        self.setLayout(
            row(
                label(_("Radio totals"), "heading"),
                key_cap("F8"),
                self._fields,
                unfocused(button(_("Record"), self.record, key="Enter")),
                Elided(advice, "small"),
                STRETCH,
            )
        )

    def refresh(self) -> None:
        teams = list(self._session.state.roster.teams.values())
        if teams == list(self.totals):
            return
        empty(self._fields)
        self.totals = {}
        for team in teams:
            name = _("Cards captured by {team}").format(team=team.name)
            self.totals[team] = field = _Total(name, hint="?")
            field.setFixedWidth(px(52))
            field.setText(self._session.states[RadioState].typed.get(team.id, ""))
            field.textChanged.connect(
                partial(self._session.states[RadioState].typed.__setitem__, team.id)
            )
            self._fields.addLayout(row(badge(team), field, gap=TIGHT))

    def begin(self) -> None:
        for field in list(self.totals.values())[:1]:
            field.setFocus()
            field.selectAll()

    def record(self) -> None:
        heard = ((team, field.number()) for team, field in self.totals.items())
        tallies: list[Entry] = [
            Tally(team.name, cards) for team, cards in heard if cards is not None
        ]
        if self._session.attempt(tallies):
            for field in self.totals.values():
                field.clear()
            self.begin()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_enter(event):
            self.record()
        else:
            super().keyPressEvent(event)
