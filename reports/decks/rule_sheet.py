"""A game's rules on one page."""

from collections.abc import Iterator
from itertools import accumulate

from reportlab.lib.units import mm

from reports.decks.deck import Deck
from reports.decks.pen import CardPen
from reports.paper.fonts import Face, wrapped
from reports.paper.forms import masthead
from reports.paper.pen import INK, LEADING, SOFT, WHITE, Box
from reports.words.tabletop.table_rules import Rule, Words
from resources.i18n import _

INDENT, GUTTER, BETWEEN, SPACING = 7.5, 7.0, 3.0, 1.1
LARGEST = 12.0


def paint_rules(words: Words, deck: Deck, pen: CardPen, area: Box) -> None:
    about, rest = masthead(pen, area, _(words.name), words.icon).split_top(6, gap=3)
    pen.text(about, _(words.about), 12, "Italic")
    body, picture = rest.split_top(rest.height - deck.picture_height - 3, gap=3)
    columns, size = body.columns(1, 1, gap=GUTTER), LARGEST
    width = columns[0].width - INDENT
    while True:
        heights = [sum(line[-1] for line in _lines(r, width, size)) + BETWEEN for r in words.rules]
        tops = list(accumulate(heights, initial=0.0))
        tallest, cut = min((max(top, tops[-1] - top), at) for at, top in enumerate(tops))
        if tallest - BETWEEN <= body.height:
            break
        size *= 0.97
    for at, rule in enumerate(words.rules):
        column, y = columns[at >= cut], body.y + tops[at] - tops[cut] * (at >= cut)
        number = Box(column.x, y, 5.6, 5.6)
        pen.disc(number, INK)
        pen.text(number, str(at + 1), 10, "Bold", "centre", WHITE)
        for line, face, points, colour, height in _lines(rule, width, size):
            pen.text(
                Box(column.x + INDENT, y, width + 1, height), line, points, face, "left", colour
            )
            y += height
    deck.picture(pen, picture)


def _lines(rule: Rule, width: float, size: float) -> Iterator[tuple[str, Face, float, str, float]]:
    parts: tuple[tuple[str, Face, float, str], ...] = (
        (rule.title, "Bold", size * 1.15, INK),
        (rule.text, "Regular", size, INK),
        (rule.ruling, "Italic", size * 0.88, SOFT),
    )
    for text, face, points, colour in parts:
        for line in wrapped(_(text), width, points, face) if text else ():
            yield line, face, points, colour, points * LEADING * SPACING / mm
