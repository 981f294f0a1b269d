"""The moves of a game on the screen, and how it stands. These structs are its stored format."""

from typing import NamedTuple

from domain.schema import Schema
from domain.tabletop.toss.cards import Active, TossCard
from domain.tabletop.toss.flight import Aim
from domain.tabletop.toss.geometry import Pose
from domain.tabletop.toss.seats import Rounds, totals
from domain.tabletop.toss.table import Cards


class Choose(Schema, frozen=True, tag="choose"):
    """Pick a deck."""

    deck: str


class Lay(Schema, frozen=True, tag="lay"):
    """Lay the next location on the table. The list of moves shows only one place."""

    pose: Pose = Pose(0, 0)


class Attack(Schema, frozen=True, tag="attack"):
    """Discard an opponent's top card."""

    victim: int


class Steal(Schema, frozen=True, tag="steal"):
    """Take an opponent's top card, to throw it."""

    victim: int


class Decline(Schema, frozen=True, tag="decline"):
    """Do without the next attack or steal."""


class Throw(Schema, frozen=True, tag="throw"):
    """Throw the card at this place in the hand. The list of moves shows only one aim."""

    card: int
    aim: Aim = Aim(Pose(0, 0))


class EndTurn(Schema, frozen=True, tag="end"):
    """End the turn with throws to spare."""


Move = Choose | Lay | Attack | Steal | Decline | Throw | EndTurn


class Scored(Schema, frozen=True, tag="scored"):
    """A player scored their active icons."""

    player: int
    active: Active


class Attacked(Schema, frozen=True, tag="attacked"):
    """An attack discarded a card."""

    player: int
    victim: int


class Thrown(Schema, frozen=True, tag="thrown"):
    """A card was thrown, and landed or missed."""

    player: int
    owner: int
    card: TossCard
    pose: Pose
    face_up: bool
    hit: bool
    covered: int  # icons that were active until then
    own: int = 0  # how many of those were the thrower's


class Declined(Schema, frozen=True, tag="declined"):
    """A player did without an attack, or else a steal."""

    player: int
    attack: bool


class Starts(Schema, frozen=True, tag="starts"):
    """A player has the first turn."""

    player: int


class Lapsed(Schema, frozen=True, tag="lapsed"):
    """Attacks or steals went unused, as no card was left to take."""

    player: int
    icons: int


class Returned(Schema, frozen=True, tag="returned"):
    """Cards left in hand went back on the deck."""

    player: int
    cards: int


Event = Scored | Attacked | Thrown | Declined | Starts | Lapsed | Returned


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


class View(NamedTuple):
    """What anyone at the table can see: no deck's order, and no face that lies downward."""

    chosen: tuple[str, ...]
    cards_left: tuple[int, ...]
    table: Cards
    turn: Turn
    scores: tuple[int, ...]
    reach_over: bool
    to_lay: int


def view(position: TossPosition) -> View:
    return View(
        position.chosen,
        tuple(map(len, position.decks)),
        position.table,
        position.turn,
        totals(position.rounds, len(position.decks)),
        position.reach_over,
        position.to_lay,
    )
