"""What a player may do, and what that brings about."""

from domain.schema import Schema
from domain.tabletop.toss.cards import Active, Card
from domain.tabletop.toss.flight import Aim
from domain.tabletop.toss.geometry import Pose


class Choose(Schema, frozen=True, tag="choose"):
    deck: str


class Attack(Schema, frozen=True, tag="attack"):
    victim: int


class Steal(Schema, frozen=True, tag="steal"):
    victim: int


class Throw(Schema, frozen=True, tag="throw"):
    """The card at this place in the hand. Any aim is legal, so the list of moves shows only one."""

    card: int
    aim: Aim = Aim(Pose(0, 0))


class EndTurn(Schema, frozen=True, tag="end"):
    pass


Move = Choose | Attack | Steal | Throw | EndTurn


class Scored(Schema, frozen=True, tag="scored"):
    player: int
    active: Active


class Attacked(Schema, frozen=True, tag="attacked"):
    player: int
    victim: int


class Thrown(Schema, frozen=True, tag="thrown"):
    player: int
    owner: int
    card: Card
    pose: Pose
    face_up: bool
    hit: bool
    covered: int  # icons that were active until then


class Lapsed(Schema, frozen=True, tag="lapsed"):
    player: int
    icons: int


class Returned(Schema, frozen=True, tag="returned"):
    player: int
    cards: int


Event = Scored | Attacked | Thrown | Lapsed | Returned
