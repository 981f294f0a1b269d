"""The cards on the table. They are stored as they stand here."""

from typing import Literal

from msgspec.structs import replace

from domain.schema import Schema
from domain.tabletop.sixteen.cards import ACTION_CARDS, Result
from domain.tabletop.sixteen.grid import Grid, GridCard, Line

Phase = Literal[
    "opening",  # turning up the first two
    "first",  # a turn begins: take a card, or swap
    "holding",  # a card that was taken is to be placed or discarded
    "action",  # an action card has been discarded
    "turning",  # a card must be turned up
    "second",  # the second card is to be taken
    "clearing",  # the turn is over, but for a line that could be cleared
    "scored",  # the round is over
]


class SixteenPosition(Schema, frozen=True):
    """A match of Sixteen on the screen, between two moves."""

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
    together: bool = False  # whether both cards are taken before either is placed or discarded
    other: int | None = None  # the second card in hand
    other_drawn: bool = False
    old_lines: tuple[Line, ...] = ()  # those that lay in the grid as this turn began

    @property
    def grid(self) -> Grid:
        """The grid of the player to move."""
        return self.grids[self.seat]

    @property
    def over(self) -> bool:
        return self.phase == "scored" and len(self.results) >= self.rounds

    def card(self, cell: int) -> GridCard:
        """A card of the player to move. The cell must not be a gap."""
        card = self.grid[cell]
        assert card
        return card

    @property
    def holds_action(self) -> bool:
        return self.drawn and self.held in ACTION_CARDS

    def switched(self) -> "SixteenPosition":
        """The position with the two cards in hand changing places."""
        return replace(
            self, held=self.other, drawn=self.other_drawn, other=self.held, other_drawn=self.drawn
        )
