"""A table game as one PDF: its rules first, and then its cards."""

from collections.abc import Callable, Iterator
from functools import partial

from reportlab.platypus import Flowable

from reports.decks import Printing, sheets
from reports.decks.deck import Art, Deck
from reports.decks.pen import CardPen
from reports.decks.rule_sheet import paint_rules
from reports.decks.sixteen import sixteen_deck
from reports.decks.toss import toss_deck
from reports.paper.document import EDGE, HEAD, pdf, with_ruler
from reports.paper.limits import PAPERS
from reports.paper.pen import Box, Pen
from reports.paper.sheets import page
from reports.progress import Progress, unwatched
from reports.words.tabletop.tables import WORDS
from resources.i18n import _

DECKS: dict[str, Callable[[], Deck]] = {"toss": toss_deck, "sixteen": sixteen_deck}

SIDE_MARGIN, FOOT_MARGIN = 14.0, 19.0


def deck_pdf(game: str, printing: Printing, progress: Progress = unwatched) -> bytes:
    deck, words, duplex = DECKS[game](), WORDS[game], printing.flip != "none"

    def rules(pen: CardPen, sheet: Box) -> None:
        _within_margins(partial(paint_rules, words, deck), 11 * duplex, pen, sheet)
        if duplex:
            sheets.paint_cross(pen, sheet)

    leaves: list[tuple[Art, Art]] = [(rules, partial(sheets.paint_gauge, printing))]
    leaves += [(partial(_within_margins, extra, 0), _blank) for extra in deck.extras]
    with_footer = range(1, len(leaves) * (1 + duplex) + 1, 1 + duplex)  # cards leave it no room
    for first in range(0, len(deck.cards), sheets.ACROSS * sheets.DOWN):
        cards = deck.cards[first : first + sheets.ACROSS * sheets.DOWN]
        leaves.append((partial(sheets.paint_faces, cards), partial(sheets.paint_backs, cards)))

    story: list[Flowable] = []
    for front, back in leaves:
        story += _page(front, printing.paper)
        if duplex:
            story += _page(partial(sheets.paint_reverse, back, printing), printing.paper)

    def footer(pen: Pen, strip: Box, number: int) -> None:
        if number in with_footer:
            with_ruler(_(words.name))(pen, strip, number)

    return pdf(story, _(words.name), footer, progress, paper=printing.paper)


def _page(paint: Art, paper: str) -> Iterator[Flowable]:
    """Painted on the whole sheet, out to the paper's edges."""
    sheet = Box(-EDGE, -HEAD, *PAPERS[paper])
    return page(lambda pen, body: paint(CardPen(pen.canvas, body.height), sheet))


def _within_margins(paint: Art, spared: float, pen: CardPen, sheet: Box) -> None:
    area = sheet.inset(SIDE_MARGIN, HEAD)
    paint(pen, area._replace(height=sheet.bottom - FOOT_MARGIN - spared - area.y))


def _blank(pen: CardPen, sheet: Box) -> None:
    """So that what follows starts on a new sheet."""
