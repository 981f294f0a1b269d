"""What a game gives to be printed, and the pen that its cards are drawn with."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from reportlab.lib.colors import HexColor

from reports.paper.pen import INK, Box, Pen


class CardPen(Pen):
    """A pen for cards, which can also turn and fill."""

    @contextmanager
    def turned(self, x: float, y: float, degrees: float) -> Iterator[None]:
        """Draw turned clockwise about a point."""
        across, up = self._point(x, y)
        self.canvas.saveState()
        self.canvas.translate(across, up)
        self.canvas.rotate(-degrees)
        self.canvas.translate(-across, -up)
        yield
        self.canvas.restoreState()

    def disc(self, box: Box, fill: str | None, weight: float = 0, colour: str = INK) -> None:
        self._stroke(weight, colour)
        self.canvas.setFillColor(HexColor(fill or colour))
        corners = (*self._point(box.x, box.y), *self._point(box.right, box.bottom))
        self.canvas.ellipse(*corners, stroke=int(weight > 0), fill=int(bool(fill)))

    def polygon(
        self,
        *points: tuple[float, float],
        fill: str | None = None,
        weight: float = 0,
        colour: str = INK,
    ) -> None:
        self._stroke(weight, colour)
        self.canvas.setFillColor(HexColor(fill or colour))
        path = self.canvas.beginPath()
        path.moveTo(*self._point(*points[0]))
        for point in points[1:]:
            path.lineTo(*self._point(*point))
        path.close()
        self.canvas.drawPath(path, stroke=int(weight > 0), fill=int(bool(fill)))


CARD = (63.0, 88.0)  # poker size, in millimetres
MARGIN = 3.0  # of white around a card's art, for the scissors and for drift

Art = Callable[[CardPen, Box], None]


def centre(box: Box) -> tuple[float, float]:
    return box.x + box.width / 2, box.y + box.height / 2


def about(x: float, y: float, width: float = 0, height: float = 0) -> Box:
    """The box with this centre."""
    return Box(x - width / 2, y - height / 2, width, height)


class Side(NamedTuple):
    """One side of a card."""

    name: str  # a side is stored in the file once, under its name
    paint: Art


class DeckCard(NamedTuple):
    """A card to print."""

    face: Side
    back: Side
    part: str = ""  # the part of the deck that can be left out of a printing


class Deck(NamedTuple):
    """A game's cards, and the pictures that go with its rules."""

    cards: Sequence[DeckCard]
    picture: Art  # below the rules
    picture_height: float
    extras: Sequence[Art] = ()  # whole pages that follow the rules
