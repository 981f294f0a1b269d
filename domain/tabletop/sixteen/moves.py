"""The moves that can be tried. They are stored as they stand here."""

from typing import Literal

from domain.schema import Schema
from domain.tabletop.sixteen.grid import Line


class _Move(Schema, frozen=True, tag_field="do"):
    """Base of the moves."""


class TurnUp(_Move, frozen=True, tag="turn-up"):
    """Turn a card of the grid face up."""

    cell: int


class Take(_Move, frozen=True, tag="take"):
    """Take the top card of a pile into the hand."""

    source: Literal["pile", "discards"]


class Place(_Move, frozen=True, tag="place"):
    """Put a card from the hand into the grid, and discard the one that lay there."""

    cell: int
    other: bool = False  # the second card in hand


class Discard(_Move, frozen=True, tag="discard"):
    """Discard a card from the hand."""

    other: bool = False


class Swap(_Move, frozen=True, tag="swap"):
    """Swap two cards of the grid, as the whole turn."""

    cells: tuple[int, int]  # in rising order


class Look(_Move, frozen=True, tag="look"):
    """Look at a face-down card, as an action."""

    cell: int


class Exchange(_Move, frozen=True, tag="exchange"):
    """Exchange a card with the draw pile, as an action."""

    cell: int


class Clear(_Move, frozen=True, tag="clear"):
    """Clear a line."""

    cells: Line


class Pass(_Move, frozen=True, tag="pass"):
    """Do without an action, or leave a line lying."""


class Deal(_Move, frozen=True, tag="deal"):
    """Deal the next round, or one more than was agreed."""


Move = TurnUp | Take | Place | Discard | Swap | Look | Exchange | Clear | Pass | Deal
