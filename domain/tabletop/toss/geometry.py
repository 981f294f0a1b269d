"""Rotated cards and round icons on a table whose centre is (0, 0)."""

from functools import lru_cache
from math import cos, hypot, radians, sin

from domain.schema import Schema

Point = tuple[float, float]

WIDTH, HEIGHT = 63, 88
TABLE_WIDTH, TABLE_DEPTH = 720, 440
# Edge against edge must come out the same whatever a machine's sine makes of its last digit.
HAIR = 1e-6


class Pose(Schema, frozen=True, array_like=True):
    """Where a card's centre lies, and how it is turned."""

    x: int
    y: int
    angle: int = 0


class Outline:
    """The rectangle of a card in a pose."""

    __slots__ = ("_cos", "_sin", "x", "y")

    def __init__(self, pose: Pose) -> None:
        self.x, self.y = pose.x, pose.y
        self._cos, self._sin = cos(radians(pose.angle)), sin(radians(pose.angle))

    def on_table(self, x: float, y: float) -> Point:
        """Where a point of the card's face lies."""
        return self.x + x * self._cos - y * self._sin, self.y + x * self._sin + y * self._cos

    def distance(self, x: float, y: float) -> float:
        """From the card's edge to a point of the table; negative under the card."""
        x, y = x - self.x, y - self.y
        across = abs(x * self._cos + y * self._sin) - WIDTH / 2
        along = abs(y * self._cos - x * self._sin) - HEIGHT / 2
        return hypot(across, along) if across > 0 and along > 0 else max(across, along)

    def covers(self, centre: Point, radius: float) -> bool:
        """Whether any part of a circle is under the card."""
        return self.distance(*centre) < radius - HAIR

    def gap(self, other: "Outline") -> float:
        """The widest strip along any of the edges that parts two cards; negative if none does."""
        x, y = other.x - self.x, other.y - self.y
        straight = abs(self._cos * other._cos + self._sin * other._sin)
        askew = abs(self._sin * other._cos - self._cos * other._sin)
        across = (WIDTH + WIDTH * straight + HEIGHT * askew) / 2
        along = (HEIGHT + HEIGHT * straight + WIDTH * askew) / 2
        return max(
            abs(x * self._cos + y * self._sin) - across,
            abs(y * self._cos - x * self._sin) - along,
            abs(x * other._cos + y * other._sin) - across,
            abs(y * other._cos - x * other._sin) - along,
        )

    def touches(self, other: "Outline") -> bool:
        return self.gap(other) <= HAIR


@lru_cache(maxsize=512)
def outline(pose: Pose) -> Outline:
    return Outline(pose)


def is_on_table(pose: Pose) -> bool:
    """A card whose centre is past the edge falls off."""
    return abs(pose.x) <= TABLE_WIDTH / 2 and abs(pose.y) <= TABLE_DEPTH / 2


def nearest_edge(pose: Pose) -> Point:
    """Where a thrower who walks round the table comes closest."""
    right, bottom = TABLE_WIDTH / 2, TABLE_DEPTH / 2
    if right - abs(pose.x) < bottom - abs(pose.y):
        return (right if pose.x > 0 else -right), pose.y
    return pose.x, (bottom if pose.y >= 0 else -bottom)
