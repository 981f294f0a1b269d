"""The moves of a game on the screen. They are stored as they stand here."""

from domain.schema import Schema
from domain.tabletop.toss.flight import Aim
from domain.tabletop.toss.geometry import Pose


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
