"""Drawing in millimetres from the top left. Text is always drawn as it is, inside its box."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from reportlab.lib.colors import HexColor
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject
from reportlab.platypus import Flowable, KeepInFrame

from domain.teams.roster import Team
from domain.teams.style import is_light
from reports.paper.fonts import Face, font, printable, width_of, wrapped
from resources import art
from resources.drawing import INKED, SPARE_PANE, Bounds, Drawing, Shape

INK = "#000000"
SOFT = "#555555"
RULE = "#999999"
TINT = "#eeeeee"
WHITE = "#ffffff"

Align = Literal["left", "centre", "right"]
LEADING = 1.12
THINNEST, THICKEST = 0.1, 0.7  # of a drawing's lines, however far it is scaled
BADGE_RATIO = 1.8  # of a badge's width to its height

_colour = cache(HexColor)


class Box(NamedTuple):
    """A rectangle on the page, in millimetres, with ways to divide it."""

    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    def inset(self, across: float, down: float | None = None) -> "Box":
        down = across if down is None else down
        return Box(self.x + across, self.y + down, self.width - 2 * across, self.height - 2 * down)

    def columns(self, *shares: float, gap: float = 0) -> list["Box"]:
        spans = _divided(self.x, self.width, shares, gap)
        return [Box(x, self.y, width, self.height) for x, width in spans]

    def rows(self, *shares: float, gap: float = 0) -> list["Box"]:
        spans = _divided(self.y, self.height, shares, gap)
        return [Box(self.x, y, self.width, height) for y, height in spans]

    def cells(self, across: int, down: int, gap: float = 0) -> list["Box"]:
        """Equal boxes that fill this one, row by row."""
        rows = self.rows(*[1] * down, gap=gap)
        return [cell for row in rows for cell in row.columns(*[1] * across, gap=gap)]

    def split_left(self, width: float, gap: float = 0) -> list["Box"]:
        return self.columns(width, self.width - width - gap, gap=gap)

    def split_right(self, width: float, gap: float = 0) -> list["Box"]:
        return self.columns(self.width - width - gap, width, gap=gap)

    def split_top(self, height: float, gap: float = 0) -> list["Box"]:
        return self.rows(height, self.height - height - gap, gap=gap)

    def fitted(self, ratio: float) -> "Box":
        """The largest box at the centre whose width is `ratio` times its height."""
        height = min(self.height, self.width / ratio)
        return self.inset((self.width - height * ratio) / 2, (self.height - height) / 2)

    def square(self, side: float) -> "Box":
        """A square at the centre."""
        return self.inset((self.width - side) / 2, (self.height - side) / 2)


def _divided(
    start: float, length: float, shares: Sequence[float], gap: float
) -> Iterator[tuple[float, float]]:
    """Where each share of a length starts, and how long it is."""
    unit = (length - gap * (len(shares) - 1)) / sum(shares)
    for share in shares:
        yield start, share * unit
        start += share * unit + gap


class Placed(NamedTuple):
    """Where a drawing's top left corner is on the page, and how many millimetres its unit has."""

    x: float
    y: float
    scale: float

    def box(self, bounds: Bounds) -> Box:
        left, top, width, height = (figure * self.scale for figure in bounds)
        return Box(self.x + left, self.y + top, width, height)


@lru_cache(2048)
def _path(shape: Shape) -> PDFPathObject:
    """A shape's outline. It is kept, as page after page has the same drawings."""
    path = PDFPathObject()
    shape.trace(path.moveTo, path.lineTo, path.curveTo, path.close)
    return path


class Pen:
    """Draws text, icons, frames and lines on a reportlab canvas, `top` millimetres high."""

    def __init__(self, canvas: Canvas, top: float) -> None:
        self.canvas = canvas
        self._top = top

    def text(
        self,
        box: Box,
        text: str,
        size: float,
        face: Face = "Regular",
        align: Align = "left",
        colour: str = INK,
        smallest: float = 5,
    ) -> None:
        """Draw text in a box: wrapped, shrunk as far as `smallest`, and only then cut short."""
        text, face = printable(text, face)
        while True:
            step = size * LEADING / mm
            lines = list(wrapped(text, box.width, size, face))
            room = max(1, int(box.height / step + 0.1))
            if len(lines) <= room or size <= smallest:
                break
            size = max(smallest, size * 0.93)
        if len(lines) > room:
            lines[room - 1 :] = [lines[room - 1][:-2] + "…"]
        self.canvas.setFont(font(face), size)
        self.canvas.setFillColor(_colour(colour))
        y = box.y + (box.height - step * (len(lines) - 1)) / 2 + size * 0.34 / mm
        for line in lines:
            spare = box.width - width_of(line, size, face)
            x = box.x + {"left": 0, "centre": spare / 2, "right": spare}[align]
            self.canvas.drawString(*self._point(x, y), line)
            y += step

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

    def story(self, box: Box, story: Iterable[Flowable]) -> None:
        """Lay paragraphs and tables out from the top of a box, smaller if they would not fit."""
        framed = KeepInFrame(box.width * mm, box.height * mm, list(story), mode="shrink")
        height = framed.wrapOn(self.canvas, box.width * mm, box.height * mm)[1]
        framed.drawOn(self.canvas, *self._point(box.x, box.y + height / mm))

    def icon(self, box: Box, glyph: str, colour: str = INK) -> None:
        square = box.fitted(1)
        if own := art.drawing_of(glyph):
            self.drawing(square, own, colour)
            return
        self.canvas.setFont(font("Icons"), square.height * mm)
        self.canvas.setFillColor(_colour(colour))
        self.canvas.drawString(*self._point(square.x, square.y + square.height * 0.875), glyph)

    def drawing(self, box: Box, drawing: Drawing, colour: str = INK) -> Placed:
        """Draw one of our drawings in the middle of a box, as large as fits, and with no tints."""
        box = box.fitted(drawing.width / drawing.height)
        placed = Placed(box.x, box.y, box.width / drawing.width)
        fills = {None: None, INKED: colour, SPARE_PANE: SPARE_PANE}
        for shape in drawing.shapes:
            self.shape(placed, shape, fills.get(shape.fill, WHITE), colour)
        return placed

    def shape(self, placed: Placed, shape: Shape, fill: str | None, colour: str = INK) -> None:
        canvas = self.canvas
        weight = min(THICKEST, max(THINNEST, shape.weight * placed.scale))
        canvas.saveState()
        canvas.transform(placed.scale * mm, 0, 0, -placed.scale * mm, *self._point(*placed[:2]))
        canvas.setLineJoin(1)
        canvas.setLineCap(1)
        self._stroke(weight / placed.scale / mm, colour)
        if fill:
            canvas.setFillColor(_colour(fill))
        canvas.drawPath(_path(shape), stroke=int(shape.weight > 0), fill=int(bool(fill)))
        canvas.restoreState()

    def frame(
        self,
        box: Box,
        weight: float = 0.25,
        colour: str = INK,
        fill: str | None = None,
        radius: float = 0,
    ) -> None:
        self._stroke(weight, colour)
        if fill:
            self.canvas.setFillColor(_colour(fill))
        place = (*self._point(box.x, box.bottom), box.width * mm, box.height * mm)
        if radius:
            self.canvas.roundRect(*place, radius * mm, stroke=int(weight > 0), fill=int(bool(fill)))
        else:
            self.canvas.rect(*place, stroke=int(weight > 0), fill=int(bool(fill)))

    def disc(self, box: Box, fill: str | None, weight: float = 0, colour: str = INK) -> None:
        self._stroke(weight, colour)
        self.canvas.setFillColor(_colour(fill or colour))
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
        self.canvas.setFillColor(_colour(fill or colour))
        path = self._path_through(points)
        path.close()
        self.canvas.drawPath(path, stroke=int(weight > 0), fill=int(bool(fill)))

    def line(
        self,
        *points: tuple[float, float],
        weight: float = 0.25,
        colour: str = INK,
        dashes: Sequence[float] = (),
    ) -> None:
        self._stroke(weight, colour, dashes)
        self.canvas.drawPath(self._path_through(points))

    def underline(self, box: Box, weight: float = 0.2, colour: str = RULE) -> None:
        self.line((box.x, box.bottom), (box.right, box.bottom), weight=weight, colour=colour)

    def blank(self, box: Box, label: str, size: float = 7) -> Box:
        """Draw a label and a line to write on. Returns the space above the line."""
        caption, space = box.split_left(min(width_of(label, size) + 0.1, box.width * 0.7), gap=1.2)
        self.text(caption._replace(y=box.bottom - 3.4, height=3.4), label, size, colour=SOFT)
        self.underline(space, colour=SOFT)
        return space

    def badge(self, box: Box, team: Team) -> None:
        """Draw a team's colour, symbol and letter, which always go together, as large as fits."""
        box = box.fitted(BADGE_RATIO)
        radius = box.height * 0.2
        # The letter stands on white, so that no photocopier can lose it.
        symbol, letter = box.columns(1, 1)
        self.frame(box, 0, fill=WHITE, radius=radius)
        self.frame(symbol, 0, fill=team.colour, radius=radius)
        self.frame(symbol.columns(1, 1)[1], 0, fill=team.colour)
        self.frame(box, max(0.2, box.height * 0.035), radius=radius)
        ink = INK if is_light(team.colour) else WHITE
        self.icon(symbol.square(box.height * 0.66), art.glyph(art.SYMBOL_ICONS[team.symbol]), ink)
        self.text(letter.inset(box.height * 0.06), team.letter, box.height * 2.1, "Bold", "centre")

    def stencil(self, name: str, box: Box, draw: Callable[["Pen", Box], None]) -> None:
        """Draw what many cards share. It is stored in the file once."""
        if not self.canvas.hasForm(name):
            self.canvas.beginForm(name, -3, -3, (box.width + 1) * mm, (box.height + 1) * mm)
            draw(Pen(self.canvas, box.height), box._replace(x=0, y=0))
            self.canvas.endForm()
        self.canvas.saveState()
        self.canvas.translate(*self._point(box.x, box.bottom))
        self.canvas.doForm(name)
        self.canvas.restoreState()

    def _stroke(self, weight: float, colour: str, dashes: Sequence[float] = ()) -> None:
        self.canvas.setLineWidth(weight * mm)
        self.canvas.setStrokeColor(_colour(colour))
        self.canvas.setDash([length * weight * mm for length in dashes])

    def _path_through(self, points: Sequence[tuple[float, float]]) -> PDFPathObject:
        path = PDFPathObject()
        path.moveTo(*self._point(*points[0]))
        for point in points[1:]:
            path.lineTo(*self._point(*point))
        return path

    def _point(self, x: float, y: float) -> tuple[float, float]:
        return x * mm, (self._top - y) * mm
