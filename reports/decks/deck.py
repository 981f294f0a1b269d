"""What a game gives to be printed."""

from collections.abc import Sequence
from typing import NamedTuple

from reports.paper.pen import Box
from reports.paper.sheets import Painter

CARD = (63.0, 88.0)  # poker size, in millimetres
MARGIN = 3.0  # of white around a card's art, for the scissors and for drift


def centre(box: Box) -> tuple[float, float]:
    return box.x + box.width / 2, box.y + box.height / 2


def about(x: float, y: float, width: float = 0, height: float = 0) -> Box:
    """The box with this centre."""
    return Box(x - width / 2, y - height / 2, width, height)


class Side(NamedTuple):
    """One side of a card."""

    name: str  # a side is stored in the file once, under its name
    paint: Painter


class DeckCard(NamedTuple):
    """A card to print."""

    face: Side
    back: Side
    part: str = ""  # the part of the deck that can be left out of a printing


class Deck(NamedTuple):
    """A game's cards, and the pictures that go with its rules."""

    cards: Sequence[DeckCard]
    picture: Painter  # below the rules
    picture_height: float
    extras: Sequence[Painter] = ()  # whole pages that follow the rules
