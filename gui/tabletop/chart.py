"""Each player's total, round by round."""

from typing import Any

from domain.tabletop.table import Table
from gui.widgets.rounds_chart import RoundsChart
from resources.i18n import _


class TableChart(RoundsChart):
    """The chart of a table game."""

    def __init__(self, table: Table[Any, Any], labels_width: int) -> None:
        super().__init__(labels_width)
        self._table = table

    def refresh(self) -> None:
        table = self._table
        caption = _("Total after each round") if table.rounds else _("No round is scored yet")
        self.show_totals(table.setup.players, table.running_totals, caption)
