"""What a side of a card is made of, in millimetres from its centre. Paper and screen draw these."""

from typing import NamedTuple

from domain.tabletop.toss.geometry import Point


class Disc(NamedTuple):
    x: float
    y: float
    radius: float
    fill: str
    rim: str = ""
    weight: float = 0


class Loop(NamedTuple):
    """A closed line, filled or not."""

    points: tuple[Point, ...]
    colour: str
    weight: float = 0
    fill: str | None = None


class Glyph(NamedTuple):
    x: float
    y: float
    size: float
    name: str
    colour: str


class Caption(NamedTuple):
    """One centred line, shrunk to its width if need be."""

    x: float
    y: float
    size: float
    width: float
    text: str
    colour: str
    bold: bool = True


Mark = Disc | Loop | Glyph | Caption
