"""What a player may do, and what that brings about."""

from domain.shapes import Shape
from domain.toss.cards import Active, Card
from domain.toss.flight import Aim
from domain.toss.geometry import Pose


class Choose(Shape, frozen=True, tag="choose"):
    deck: str


class Attack(Shape, frozen=True, tag="attack"):
    victim: int


class Steal(Shape, frozen=True, tag="steal"):
    victim: int


class Throw(Shape, frozen=True, tag="throw"):
    """The card at this place in the hand. Any aim is legal, so the list of moves shows only one."""

    card: int
    aim: Aim = Aim(Pose(0, 0))


class EndTurn(Shape, frozen=True, tag="end"):
    pass


Move = Choose | Attack | Steal | Throw | EndTurn


class Scored(Shape, frozen=True, tag="scored"):
    player: int
    active: Active


class Attacked(Shape, frozen=True, tag="attacked"):
    player: int
    victim: int


class Thrown(Shape, frozen=True, tag="thrown"):
    player: int
    owner: int
    card: Card
    pose: Pose
    face_up: bool
    hit: bool
    covered: int  # icons that were active until then


class Lapsed(Shape, frozen=True, tag="lapsed"):
    player: int
    icons: int


class Returned(Shape, frozen=True, tag="returned"):
    player: int
    cards: int


Event = Scored | Attacked | Thrown | Lapsed | Returned
