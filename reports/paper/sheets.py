"""Cards laid out on sheets, with the marks to cut them by."""

from collections.abc import Callable, Iterator, Sequence

from reportlab.platypus import Flowable, PageBreak

from reports.paper.flow import Figure
from reports.paper.pen import SOFT, Box, Pen

Painter = Callable[[Pen, Box], None]
GUTTER = 3.0  # millimetres between two cards, with the cut in its middle
OVERRUN = 6.5  # of a cut mark into the margin


def page(paint: Painter) -> Iterator[Flowable]:
    """A drawing that has a page to itself."""
    yield Figure(None, paint)
    yield PageBreak()


def paint_sheet(cards: Sequence[tuple[Painter, int]], down: int, pen: Pen, sheet: Box) -> None:
    """Draw cards on a sheet whose places lie two abreast and `down` deep.

    Each card comes with the number of places that it takes: one, or whole rows. The large ones
    come first.
    """
    places, taken, divided_from = sheet.cells(2, down, gap=GUTTER), 0, sheet.bottom
    for paint, size in cards:
        first, last = places[taken], places[taken + size - 1]
        paint(pen, first._replace(width=last.right - first.x, height=last.bottom - first.y))
        if taken % 2 == 0 and last not in places[-2:]:
            y = last.bottom + GUTTER / 2
            cut(pen, (sheet.x - OVERRUN, y), (sheet.right + OVERRUN, y))
        if size == 1:
            divided_from = min(divided_from, first.y - (GUTTER / 2 if taken else OVERRUN))
        taken += size
    if divided_from < sheet.bottom:
        x = sheet.x + sheet.width / 2
        cut(pen, (x, divided_from), (x, sheet.bottom))


def cut(pen: Pen, *points: tuple[float, float]) -> None:
    """Draw a line to cut along."""
    pen.line(*points, weight=0.15, colour=SOFT, dashes=(14, 10))
