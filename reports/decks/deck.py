"""What a game gives to be printed."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from reports.decks.pen import CardPen
from reports.paper.pen import Box

CARD = (63.0, 88.0)  # poker size, in millimetres
MARGIN = 3.0  # of white around a card's art, for the scissors and for drift

Art = Callable[[CardPen, Box], None]


class Side(NamedTuple):
    name: str  # a side is stored in the file once, under its name
    paint: Art


class Card(NamedTuple):
    face: Side
    back: Side


class Deck(NamedTuple):
    cards: Sequence[Card]
    picture: Art  # below the rules
    picture_height: float
    extras: Sequence[Art] = ()  # whole pages that follow the rules
