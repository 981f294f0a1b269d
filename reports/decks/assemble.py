"""A table game as one PDF: its rules on one page, and then its cards.

The block of cards is centred on its sheet, so that it lies over itself on either flip.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from itertools import accumulate, product

from reportlab.lib.units import mm
from reportlab.platypus import Flowable

from domain.progress import Progress, unwatched
from reports.decks import MAX_OFFSET, Printing
from reports.decks.deck import CARD, Deck, DeckCard, Side, about, centre
from reports.decks.sixteen import sixteen_deck
from reports.decks.toss import toss_deck
from reports.paper.document import EDGE, HEAD, pdf, with_ruler
from reports.paper.fonts import Face, wrapped
from reports.paper.forms import masthead
from reports.paper.limits import PAPERS
from reports.paper.pen import INK, LEADING, RULE, SOFT, WHITE, Box, Pen
from reports.paper.sheets import Painter, page
from reports.words.tabletop.rules import WORDS, Rule, Words
from resources.i18n import _, decimal

DECKS: dict[str, Callable[[], Deck]] = {"toss": toss_deck, "sixteen": sixteen_deck}

SIDE_MARGIN, FOOT_MARGIN = 14.0, 19.0
INDENT, GUTTER, BETWEEN, SPACING = 7.5, 7.0, 3.0, 1.1  # of the rules
LARGEST = 12.0  # their type, in points
ARM, TICK = 1.5, 5.0  # of a cut mark, inward and outward
GAUGE_HEIGHT = 23.0  # of its centre, above the bottom of the sheet


def deck_pdf(
    game: str, printing: Printing, progress: Progress = unwatched, without: Collection[str] = ()
) -> bytes:
    """The rules and the cards, but for the parts of the deck named in `without`."""
    deck, words, duplex = DECKS[game](), WORDS[game], printing.flip != "none"

    def rules(pen: Pen, sheet: Box) -> None:
        _within_margins(partial(_paint_rules, words, deck), 11 if duplex else 0, pen, sheet)
        if duplex:
            _paint_cross(pen, sheet)

    leaves: list[tuple[Painter, Painter]] = [(rules, partial(_paint_gauge, printing))]
    leaves += [(partial(_within_margins, extra, 0), _blank) for extra in deck.extras]
    sides = 2 if duplex else 1
    with_footer = range(1, len(leaves) * sides + 1, sides)  # cards leave it no room
    wanted = [card for card in deck.cards if card.part not in without]
    room = len(_places(Box(0, 0, *PAPERS[printing.paper])))
    for first in range(0, len(wanted), room):
        cards = wanted[first : first + room]
        leaves.append((partial(_paint_faces, cards), partial(_paint_backs, cards)))

    story: list[Flowable] = []
    for front, back in leaves:
        story += _page(front, printing.paper)
        if duplex:
            story += _page(partial(_paint_reverse, back, printing), printing.paper)

    def footer(pen: Pen, strip: Box, number: int) -> None:
        if number in with_footer:
            with_ruler(_(words.name))(pen, strip, number)

    return pdf(story, _(words.name), footer, progress, paper=printing.paper)


def _page(paint: Painter, paper: str) -> Iterator[Flowable]:
    """A page painted on the whole sheet, out to the paper's edges."""
    sheet = Box(-EDGE, -HEAD, *PAPERS[paper])
    return page(lambda pen, _body: paint(pen, sheet))


def _within_margins(paint: Painter, spared: float, pen: Pen, sheet: Box) -> None:
    area = sheet.inset(SIDE_MARGIN, HEAD)
    paint(pen, area._replace(height=sheet.bottom - FOOT_MARGIN - spared - area.y))


def _blank(pen: Pen, sheet: Box) -> None:
    """Paint nothing, so that what follows starts on a new sheet."""


def _paint_rules(words: Words, deck: Deck, pen: Pen, area: Box) -> None:
    motto, rest = masthead(pen, area, _(words.name), words.icon).split_top(6, gap=3)
    pen.text(motto, _(words.about), 12, "Italic")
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
        column, y = columns[at >= cut], body.y + tops[at] - (tops[cut] if at >= cut else 0)
        number = Box(column.x, y, 5.6, 5.6)
        pen.disc(number, INK)
        pen.text(number, str(at + 1), 10, "Bold", "centre", WHITE)
        for line, face, points, colour, height in _lines(rule, width, size):
            place = Box(column.x + INDENT, y, width + 1, height)
            pen.text(place, line, points, face, colour=colour)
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


def _paint_faces(cards: Sequence[DeckCard], pen: Pen, sheet: Box) -> None:
    places = _places(sheet)[: len(cards)]
    for card, place in zip(cards, places, strict=True):
        _stamp(pen, card.face, place, 90)
    _cut_marks(pen, places)


def _paint_backs(cards: Sequence[DeckCard], pen: Pen, sheet: Box) -> None:
    for card, place in zip(cards, _places(sheet), strict=False):
        _stamp(pen, card.back, place._replace(x=sheet.right - (place.right - sheet.x)), -90)


def _paint_reverse(paint: Painter, printing: Printing, pen: Pen, sheet: Box) -> None:
    """The other side of a sheet, given as if it turned over on its long edge and never drifted."""
    moved = sheet._replace(x=sheet.x + printing.right, y=sheet.y + printing.down)
    with pen.turned(*centre(sheet), 180 if printing.flip == "short" else 0):
        paint(pen, moved)


def _paint_cross(pen: Pen, sheet: Box) -> None:
    """Draw the cross that shows through the paper, against the gauge on the other side."""
    x, y = centre(sheet)[0], sheet.bottom - GAUGE_HEIGHT
    pen.line((x - 6, y), (x + 6, y), weight=0.35)
    pen.line((x, y - 6), (x, y + 6), weight=0.35)
    words = _("For two-sided printing: see the other side.")
    pen.text(Box(x + 8, y - 3, 70, 6), words, 7, colour=SOFT)


def _paint_gauge(printing: Printing, pen: Pen, sheet: Box) -> None:
    x, y, reach = centre(sheet)[0], sheet.bottom - GAUGE_HEIGHT, int(MAX_OFFSET)
    for step in range(-reach, reach + 1):
        weight, colour = (0.1, RULE) if step else (0.2, SOFT)
        pen.line((x + step, y - reach), (x + step, y + reach), weight=weight, colour=colour)
        pen.line((x - reach, y + step), (x + reach, y + step), weight=weight, colour=colour)
    words = _(
        "Do the backs line up? Print this sheet alone and look at this side against the light. "
        "If the cross is at the top of the sheet, choose the other flip edge. Otherwise count the "
        "millimetre squares from the middle of this grid to the cross, to the right and down "
        "(left and up are negative), and add them to the offset."
    )
    pen.text(Box(x - 75, y - 30, 150, 18), words, 9, align="centre", colour=SOFT)
    right, down = decimal(printing.right), decimal(printing.down)
    used = _("Offset used: {right} mm right, {down} mm down").format(right=right, down=down)
    pen.text(Box(x - 75, y - 12, 150, 5), used, 9, "Bold", "centre", SOFT)


def _places(sheet: Box) -> list[Box]:
    """The cards' places that a printer reaches: nine upright on A4, eight sideways on Letter."""
    return max((_block(sheet, *size) for size in (CARD, CARD[::-1])), key=len)


def _block(sheet: Box, width: float, height: float) -> list[Box]:
    (x, y), reached = centre(sheet), sheet.inset(EDGE, HEAD)
    across, down = int(reached.width // width), int(reached.height // height)
    return [
        Box(x + (column - across / 2) * width, y + (row - down / 2) * height, width, height)
        for row, column in product(range(down), range(across))
    ]


def _stamp(pen: Pen, side: Side, place: Box, turn_if_sideways: int) -> None:
    with pen.turned(*centre(place), turn_if_sideways if place.width > place.height else 0):
        pen.stencil(side.name, about(*centre(place), *CARD), side.paint)


def _cut_marks(pen: Pen, places: Sequence[Box]) -> None:
    """A cross at each corner, which outlives the first cuts. Outward, its arms are longer."""
    corners = {
        (round(x, 3), round(y, 3))
        for place in places
        for x, y in product((place.x, place.right), (place.y, place.bottom))
    }

    def arm(x: float, y: float, across: float, down: float) -> tuple[float, float]:
        width, height = places[0].width, places[0].height
        inward = (round(x + across * width, 3), round(y + down * height, 3)) in corners
        length = ARM if inward else TICK
        return x + across * length, y + down * length

    for x, y in sorted(corners):
        pen.line(arm(x, y, -1, 0), arm(x, y, 1, 0), weight=0.15, colour=SOFT)
        pen.line(arm(x, y, 0, -1), arm(x, y, 0, 1), weight=0.15, colour=SOFT)
