"""Cards laid out on sheets, with the marks to cut and fold them by."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import pairwise

from reportlab.platypus import Flowable, PageBreak

from reports.paper.document import EDGE, FOOTER, HEAD
from reports.paper.flow import Figure
from reports.paper.pen import SOFT, Box, Pen

Painter = Callable[[Pen, Box], None]
GUTTER = 6.0


def page(paint: Painter) -> Iterator[Flowable]:
    yield Figure(None, paint)
    yield PageBreak()


def sheets(
    cards: Sequence[Painter], across: int, down: int, *, folded: bool = False
) -> Iterator[Flowable]:
    for first in range(0, len(cards), across * down):
        on_sheet = cards[first : first + across * down]
        yield from page(partial(_sheet, on_sheet, across, down, folded))


def _sheet(
    cards: Sequence[Painter], across: int, down: int, folded: bool, pen: Pen, page: Box
) -> None:
    rows = page.rows(*[1] * down, gap=GUTTER)
    places = [place for row in rows for place in row.columns(*[1] * across, gap=GUTTER)]
    for paint, place in zip(cards, places, strict=False):
        paint(pen, place)
    paper = Box(
        page.x - EDGE, page.y - HEAD, page.width + 2 * EDGE, page.height + 2 * HEAD + FOOTER
    )
    name = f"marks{across}x{down}{'folded' * folded}"
    pen.stencil(name, paper, partial(_marks, across, down, folded))


def _marks(across: int, down: int, folded: bool, pen: Pen, paper: Box) -> None:
    page = paper.inset(EDGE, HEAD)._replace(height=paper.height - 2 * HEAD - FOOTER)
    rows = page.rows(*[1] * down, gap=GUTTER)
    left, right = page.x - EDGE + 4, page.right + EDGE - 4
    for row in rows[:-1]:
        y = row.bottom + GUTTER / 2
        _cut(pen, (left, y), (right, y))
    for place in page.columns(*[1] * across, gap=GUTTER)[:-1]:
        x = place.right + GUTTER / 2
        _cut(pen, (x, page.y - HEAD + 4), (x, page.bottom))
        _cut(pen, (x, page.bottom + FOOTER + 1), (x, page.bottom + FOOTER + HEAD - 4))
    # Halfway between a cut and the paper's edge, so that the folded halves cover each other.
    edges = [
        page.y - HEAD,
        *(row.bottom + GUTTER / 2 for row in rows[:-1]),
        page.bottom + FOOTER + HEAD,
    ]
    for top, bottom in pairwise(edges) if folded else ():
        y = (top + bottom) / 2
        for start in (left, right - 4):
            pen.line((start, y), (start + 4, y), weight=0.3, colour=SOFT, dashes=(1, 2))


def _cut(pen: Pen, start: tuple[float, float], end: tuple[float, float]) -> None:
    pen.line(start, end, weight=0.15, colour=SOFT, dashes=(14, 10))
