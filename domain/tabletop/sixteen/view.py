"""The table as one player knows it."""

from msgspec.structs import replace

from domain.tabletop.sixteen.grid import Card
from domain.tabletop.sixteen.position import Position

UNKNOWN = 99
_HIDDEN = Card(UNKNOWN, "down")


def view_of(position: Position, seat: int) -> Position:
    """Every card that they have not seen is UNKNOWN. The legal moves are the same."""
    grids = []
    for owner, grid in enumerate(position.grids):
        known = ("up", "seen") if owner == seat else ("up",)
        grids.append(tuple([_HIDDEN if card and card.face not in known else card for card in grid]))
    return replace(position, grids=tuple(grids), pile=(UNKNOWN,) * len(position.pile))
