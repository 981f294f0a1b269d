"""How a table game came out."""

from typing import Any

from domain.tables.table import Table
from reports.words import terms
from resources.i18n import _


def outcome(table: Table[Any, Any]) -> str:
    names = [table.setup.seats[seat].name for seat in table.winners]
    if not names:
        return _("The game is not over yet.")
    words = _("{name} wins!") if len(names) == 1 else _("{name} share the win!")
    return words.format(name=terms.listing(names))
