"""Who leads, beside the board."""

from typing import Any

from PySide6.QtWidgets import QWidget

from domain.tabletop.table import Table
from gui.core.style import NEAR, TIGHT, px
from gui.widgets.basics import Elided, column, label, panel, row, styled
from gui.widgets.icons import badge
from reports.words import terms
from resources.i18n import _


class Standings(QWidget):
    """In seating order, so that a child finds their line where it was."""

    def __init__(self, table: Table[Any, Any]) -> None:
        super().__init__()
        self._table = table
        players = table.setup.players
        self.places = [label(role="soft") for _player in players]
        self.totals = [label(role="title") for _player in players]
        self._rows = []
        for player, place, total in zip(players, self.places, self.totals, strict=True):
            place.setFixedWidth(px(16))
            line = row(place, badge(player), (Elided(player.name, "heading"), 1), total, gap=6)
            line.setContentsMargins(px(TIGHT), 0, px(NEAR), 0)
            self._rows.append(panel(line, "row"))
        aim = _("The lowest total wins") if table.game.lowest_wins else _("The most points win")
        self.setLayout(column(Elided(aim, "small"), *self._rows, gap=2))

    def refresh(self) -> None:
        table = self._table
        for seat, (place, total) in enumerate(zip(table.places, table.totals, strict=True)):
            self.places[seat].setText(f"{place}." if any(table.totals) else "")
            self.totals[seat].setText(terms.figure(total))
            marked = seat == table.turn or seat in table.winners
            styled(self._rows[seat], "current" if marked else "row")
