"""How a game on the screen stands. These structs are its stored format."""

from typing import NamedTuple

from domain.schema import Schema
from domain.tabletop.toss.cards import Active, Card
from domain.tabletop.toss.moves import Event
from domain.tabletop.toss.seats import Rounds, totals
from domain.tabletop.toss.table import Cards


class Turn(Schema, frozen=True):
    """What the player at turn holds, and has yet to do."""

    player: int
    active: Active = Active()  # as noted when the turn began
    attacks: int = 0
    steals: int = 0
    throws: int = 0
    drawn: bool = False
    hand: tuple[Card, ...] = ()
    robbed: int | None = None  # whose card the hand holds, during a steal
    missed: bool = False  # the first card of the hand has just missed, and may go again

    @property
    def has_thrown(self) -> bool:
        return self.throws < self.active.throws

    @property
    def owner(self) -> int:
        """Of the cards in hand."""
        return self.player if self.robbed is None else self.robbed


class Position(Schema, frozen=True):
    chosen: tuple[str, ...]  # each seat's deck, as far as they have chosen
    decks: tuple[tuple[Card, ...], ...]  # the top card first
    discards: tuple[int, ...]
    table: Cards
    turn: Turn
    rounds: Rounds = ()
    events: tuple[Event, ...] = ()  # of the last move
    last_scoring: bool = False
    reach_over: bool = False
    over: bool = False

    @property
    def choosing(self) -> bool:
        return len(self.chosen) < len(self.decks)


class View(NamedTuple):
    """What anyone at the table can see: no deck's order, and no face that lies downward."""

    chosen: tuple[str, ...]
    cards_left: tuple[int, ...]
    table: Cards
    turn: Turn
    scores: tuple[int, ...]
    reach_over: bool


def view(position: Position) -> View:
    return View(
        position.chosen,
        tuple(map(len, position.decks)),
        position.table,
        position.turn,
        totals(position.rounds, len(position.decks)),
        position.reach_over,
    )
