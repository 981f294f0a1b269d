"""What can come of a move on the screen. It is stored as it stands here."""

from domain.schema import Schema
from domain.tabletop.toss.cards import Active, TossCard
from domain.tabletop.toss.geometry import Pose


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
