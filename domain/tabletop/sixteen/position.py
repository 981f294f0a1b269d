"""The cards on the table, and the moves that can be tried. Both are stored as they stand here."""

from typing import Literal

from domain.schema import Schema
from domain.tabletop.sixteen.cards import ACTION_CARDS
from domain.tabletop.sixteen.grid import Grid, Line
from domain.tabletop.sixteen.scoring import Result

Phase = Literal[
    "opening",  # turning up the first two
    "first",  # a turn begins: take a card, or swap
    "holding",  # a card has been taken
    "action",  # an action card has been discarded
    "turning",  # a card must be turned up
    "second",  # the second card is to be taken
    "clearing",  # the turn is over, but for a line that could be cleared
    "scored",  # the round is over
]


class Position(Schema, frozen=True):
    bend: bool
    finisher_plays: bool
    rounds: int  # as agreed
    results: tuple[Result, ...]
    grids: tuple[Grid, ...]
    pile: tuple[int, ...]  # in both piles, the top card is the last
    discards: tuple[int, ...]
    phase: Phase = "opening"
    seat: int = 0
    takes: int = 0  # cards still to be taken in this turn
    held: int | None = None
    drawn: bool = False  # whether the card held came from the draw pile
    finisher: int | None = None
    last_turns: tuple[int, ...] = ()  # who is still to have theirs, after this turn

    @property
    def grid(self) -> Grid:
        """Of the player to move."""
        return self.grids[self.seat]

    @property
    def holds_action(self) -> bool:
        return self.drawn and self.held in ACTION_CARDS


class _Move(Schema, frozen=True, tag_field="do"):
    pass


class TurnUp(_Move, frozen=True, tag="turn-up"):
    cell: int


class Take(_Move, frozen=True, tag="take"):
    source: Literal["pile", "discards"]


class Place(_Move, frozen=True, tag="place"):
    cell: int


class Discard(_Move, frozen=True, tag="discard"):
    pass


class Swap(_Move, frozen=True, tag="swap"):
    cells: tuple[int, int]  # in rising order


class Look(_Move, frozen=True, tag="look"):
    cell: int


class Exchange(_Move, frozen=True, tag="exchange"):
    cell: int


class Clear(_Move, frozen=True, tag="clear"):
    cells: Line


class Pass(_Move, frozen=True, tag="pass"):
    """Do without an action, or leave a line lying."""


class Deal(_Move, frozen=True, tag="deal"):
    """The next round, or one more than was agreed."""


Move = TurnUp | Take | Place | Discard | Swap | Look | Exchange | Clear | Pass | Deal
