"""How Toss's cards look, described once for paper and screen.

A side of a card is a list of marks, in millimetres from its centre. They are line art with pale
tints, to spare the toner.
"""

from collections.abc import Callable, Iterator
from functools import cache, partial
from itertools import pairwise
from math import cos, pi, sin
from typing import Literal, NamedTuple

import msgspec

from domain.references import Label
from domain.schema import Schema
from domain.tabletop.toss.cards import Icon, Kind, TossCard
from domain.tabletop.toss.geometry import Point, Pose
from reports.colours import shaded, tinted
from reports.words.terms import translated
from resources import FOLDER
from resources.i18n import _

Border = Literal["pearls", "zigzag", "rope", "double", "waves", "battlements"]


class Motif(Schema, frozen=True):
    """The picture and name on one card."""

    picture: str
    name: Label


class DeckLook(Schema, frozen=True):
    """How a deck looks. Border and emblem each tell it from the others, even without colour."""

    name: Label
    motto: Label
    emblem: str
    colour: str
    border: Border
    cards: tuple[Motif, ...]


class Looks(Schema, frozen=True):
    """The contents of resources/toss.toml."""

    locations: tuple[Motif, ...]
    decks: dict[str, DeckLook]


@cache
def looks() -> Looks:
    return msgspec.toml.decode((FOLDER / "toss.toml").read_bytes(), type=Looks)


class Disc(NamedTuple):
    """A filled circle, perhaps with a rim."""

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
    """A picture from the icon font."""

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


INK, WHITE, STONE = "#000000", "#ffffff", "#6b6257"
GLYPHS: dict[Kind, str] = {
    "pips": "dice-5-outline",
    "attack": "sword",
    "steal": "domino-mask",
    "draw": "card-plus-outline",
    "throw": "share",
}
EMBLEM = "cards-playing-outline"
LOCATIONS_PART = "locations"  # beside the decks, as a part to print
# The example of covering: the first cards of these decks, the lower one first.
PILE = (("hussar", Pose(-42, 0)), ("owl", Pose(26, 1, 25)))

_ACROSS, _DOWN = 27.0, 39.5  # the middle of the border
_DIAGONAL, _OTHER = ((-1, 1), (1, -1)), ((-1, -1), (1, 1))
_PIPS = {
    1: ((0, 0),),
    2: _DIAGONAL,
    3: (*_DIAGONAL, (0, 0)),
    4: (*_DIAGONAL, *_OTHER),
    5: (*_DIAGONAL, *_OTHER, (0, 0)),
    6: tuple((x * 0.85, y * 1.15) for x in (-1, 1) for y in (-1, 0, 1)),
}
# One repeat of a border: its length, and its points as (share of that length, sway).
_REPEATS: dict[Border, tuple[float, list[Point]]] = {
    "zigzag": (3.6, [(0, 0), (0.25, 1.1), (0.75, -1.1)]),
    "waves": (9.0, [(step / 10, 1.1 * sin(step / 10 * 2 * pi)) for step in range(10)]),
    "battlements": (6.0, [(0, 1), (0.25, 1), (0.25, -1), (0.75, -1), (0.75, 1)]),
}


def face(look: DeckLook, card: TossCard) -> list[Mark]:
    return [*scenery(look, card.number), *(m for i in card.icons for m in icon(i, look.colour))]


def scenery(look: DeckLook, number: int) -> list[Mark]:
    """A face without its icons."""
    motif, dark = look.cards[number], shaded(look.colour, 0.72)
    return [
        *_border(look.border, look.colour),
        _lozenge(-3, 19, 15.5, look.colour),
        Glyph(0, -3, 23, motif.picture, dark),
        Caption(0, 13.6, 4.0, 44, translated(motif.name), INK),
        *(Glyph(x, -11.5, 6.5, look.emblem, dark) for x in (-20, 20)),
        *(Caption(x, 5.5, 2.8, 6, str(number + 1), dark) for x in (-20, 20)),
    ]


def icon(shown: Icon, colour: str, fill: str = WHITE, ink: str = INK) -> Iterator[Mark]:
    """An icon's marks. The rim's outer edge is the icon's edge: what touches it covers it."""
    x, y, radius, weight = shown.x, shown.y, shown.radius, shown.radius * 0.1
    yield Disc(x, y, radius - weight / 2, fill, colour, weight)
    if shown.kind != "pips":
        yield Glyph(x, y, radius * 1.3, GLYPHS[shown.kind], ink)
        return
    for across, down in _PIPS[shown.amount]:
        yield Disc(x + across * radius * 0.37, y + down * radius * 0.37, radius * 0.155, ink)


def back(look: DeckLook) -> list[Mark]:
    """A card's back. It has no circle on it, so that nobody takes it for a face."""
    dark, pale = shaded(look.colour, 0.72), tinted(look.colour, 0.4)
    return [
        *_border(look.border, look.colour),
        *(Glyph(x, y, 6, look.emblem, pale) for x in (-18, -6, 6, 18) for y in (-31, 31)),
        _lozenge(-6, 23, 20, look.colour),
        Glyph(0, -6, 22, look.emblem, dark),
        Caption(0, 17.5, 5.5, 46, translated(look.name), dark),
        Caption(0, 23.3, 2.9, 47, translated(look.motto), INK, bold=False),
    ]


def location(motif: Motif) -> list[Mark]:
    return _signpost(motif.picture, translated(motif.name))


def location_back() -> list[Mark]:
    return _signpost(EMBLEM, _("Toss"))


def _signpost(picture: str, name: str) -> list[Mark]:
    corners = [
        (x + 5 * cos(turn), y + 5 * sin(turn))  # scooped, like a name plate
        for quarter, (x, y) in enumerate(_corners(0.8))
        for turn in ((quarter + 1 - step / 5) * pi / 2 for step in range(6))
    ]
    return [
        Loop(tuple(corners), STONE, 0.6, tinted(STONE, 0.07)),
        Glyph(0, -7, 40, picture, STONE),
        Caption(0, 22, 7, 46, name, INK),
    ]


def _lozenge(y: float, across: float, down: float, colour: str) -> Loop:
    points = ((-across, y), (0, y - down), (across, y), (0, y + down))
    return Loop(points, colour, fill=tinted(colour, 0.13))


def _corners(further: float = 0) -> tuple[Point, ...]:
    x, y = _ACROSS + further, _DOWN + further
    return (-x, -y), (x, -y), (x, y), (-x, y)


def _border(style: Border, colour: str) -> Iterator[Mark]:
    if style == "double":
        yield from (Loop(_corners(1), colour, 0.8), Loop(_corners(-0.6), colour, 0.35))
    elif style == "pearls":
        yield from (Disc(*at(0, 0), 0.95, colour) for at in _repeats(3.4))
    elif style == "rope":
        for at in _repeats(4.5):
            yield Loop((at(0.1, -1), at(0.4, -1), at(0.9, 1), at(0.6, 1)), colour, fill=colour)
    else:
        length, points = _REPEATS[style]
        yield Loop(tuple(at(*point) for at in _repeats(length) for point in points), colour, 0.65)


def _repeats(about: float) -> Iterator[Callable[[float, float], Point]]:
    """Round the card in steps of about this length; each places a (share, sway) on the card."""
    corners = [complex(*corner) for corner in _corners()]
    for start, end in pairwise((*corners, corners[0])):
        steps = round(abs(end - start) / about)
        stride = (end - start) / steps
        for step in range(steps):
            yield partial(_along, start + stride * step, stride)


def _along(start: complex, stride: complex, share: float, sway: float) -> Point:
    point = start + stride * complex(share, -sway / abs(stride))
    return point.real, point.imag
