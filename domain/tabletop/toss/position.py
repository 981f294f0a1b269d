"""How a game on the screen stands. These structs are its stored format."""

from domain.schema import Schema
from domain.tabletop.toss.cards import Active, TossCard
from domain.tabletop.toss.events import Event
from domain.tabletop.toss.seats import Rounds
from domain.tabletop.toss.table import Cards


class Turn(Schema, frozen=True):
    """What the player at turn holds, and has yet to do."""

    player: int
    active: Active = Active()  # as noted when the turn began
    attacks: int = 0
    steals: int = 0
    throws: int = 0
    drawn: bool = False
    hand: tuple[TossCard, ...] = ()
    robbed: int | None = None  # whose card the hand holds, during a steal
    missed: bool = False  # the first card of the hand has just missed, and may go again

    @property
    def has_thrown(self) -> bool:
        return self.throws < self.active.throws

    @property
    def owner(self) -> int:
        """The seat that owns the cards in hand."""
        return self.player if self.robbed is None else self.robbed


class TossPosition(Schema, frozen=True):
    """A game of Toss on the screen, between two moves."""

    chosen: tuple[str, ...]  # each seat's deck, as far as they have chosen
    decks: tuple[tuple[TossCard, ...], ...]  # the top card first
    discards: tuple[int, ...]
    table: Cards
    turn: Turn
    rounds: Rounds = ()
    events: tuple[Event, ...] = ()  # of the last move
    last_scoring: bool = False
    reach_over: bool = False
    over: bool = False
    to_lay: int = 0  # locations that the players have yet to lay out
    starter: int = 0

    @property
    def choosing(self) -> bool:
        return len(self.chosen) < len(self.decks)

    @property
    def cards_left(self) -> tuple[int, ...]:
        return tuple(map(len, self.decks))

    def to_the_left(self, places: int = 1) -> int:
        """The seat so many places after the one at turn."""
        return (self.turn.player + places) % len(self.decks)

    def score(self, seat: int) -> int:
        return sum(points[seat] for points in self.rounds)
