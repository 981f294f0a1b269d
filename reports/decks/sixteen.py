"""The cards of Sixteen, and the example on its rule sheet."""

from functools import partial

from domain.tabletop.sixteen import grid
from domain.tabletop.sixteen.cards import ACTION_CARDS, DECK, JOKER
from reports.decks.deck import MARGIN, Deck, DeckCard, Side, about, centre
from reports.decks.sixteen_looks import BACK, CardLook, bent_line, chain, look_of
from reports.paper.fonts import width_of
from reports.paper.pen import INK, SOFT, WHITE, Box, Pen
from reports.words.tabletop.sixteen import CHAIN
from resources import art
from resources.i18n import _


def sixteen_deck() -> Deck:
    back = Side("back", _paint_back)
    faces = (Side(f"face{card}", partial(_paint_face, card)) for card in DECK)
    return Deck([DeckCard(face, back) for face in faces], _paint_example, 50)


def _paint_face(card: int, pen: Pen, box: Box) -> None:
    look, inner = look_of(card), box.inset(MARGIN + 0.6)
    x, y = centre(box)
    pen.frame(inner, 1.2, look.ink, radius=4)
    pen.frame(Box(x - 15.5, y - 25, 31, 50), 0, fill=look.tint, radius=8)
    if card == JOKER:
        pen.icon(Box(x - 13, y - 21, 26, 26), art.glyph(look.animal), look.ink)
        pen.text(Box(x - 15, y + 7, 30, 7), _("Joker"), 17, "Bold", "centre")
        pen.text(Box(x - 15, y + 14, 30, 7), look.figure, 15, "Bold", "centre", look.ink)
    else:
        _paint_figure(pen, Box(x - 15.5, y - 24, 31, 25), look, 66)
        pen.icon(Box(x - 9.5, y + 3.5, 19, 19), art.glyph(look.animal), look.ink)
    for side in range(4):  # a figure for whoever sits on each side
        reach = (inner.height, inner.width)[side % 2] / 2
        with pen.turned(x, y, side * 90):
            _paint_figure(pen, Box(x - 10, y + reach - 12, 20, 10), look, 27)
            if card in ACTION_CARDS and side % 2 == 0:
                for across, action in ((-20, "eye"), (13, "swap-vertical-bold")):
                    pen.icon(Box(x + across, y + reach - 10.5, 7, 7), art.glyph(action), look.ink)


def _paint_figure(pen: Pen, box: Box, look: CardLook, size: float) -> None:
    pen.text(box, look.figure, size, "Bold", "centre")
    if look.underlined:
        figure = about(*centre(box), width_of(look.figure, size, "Bold"), size * 0.31)
        pen.underline(figure, size * 0.025, INK)


def _paint_back(pen: Pen, box: Box) -> None:
    """Paint a back with no frame to show up a crooked cut, and the same either way up."""
    for cell in box.inset(11, 15).cells(grid.SIDE, grid.SIDE, gap=2.4):
        pen.frame(cell, 0.5, BACK, radius=1.4)
        x, y = centre(cell)
        pen.polygon((x, y - 2.6), (x + 1.8, y), (x, y + 2.6), (x - 1.8, y), fill=BACK)


def _paint_example(pen: Pen, area: Box) -> None:
    pen.underline(area._replace(height=0))
    bent, *places, words = area.inset(0, 2).columns(1.1, 1, 1, 1, 1.2, gap=8)
    for place, title in ((bent, _("A bent line")), (places[0], _("A chain"))):
        pen.text(place._replace(height=7), title, 12, "Bold")
    _paint_grid(pen, bent._replace(width=places[0].width).split_top(8)[1], *bent_line())
    for place, (cards, line) in zip(places, chain(), strict=True):
        _title, below = place.split_top(8)
        _paint_grid(pen, below, cards, line)
        if line:
            arrow = Box(below.right + 1, below.y, 6, below.height)
            pen.icon(arrow, art.glyph("arrow-right-bold"), SOFT)
    pen.text(words.split_top(8)[1], _(CHAIN).format(sum=grid.open_sum(cards)), 10)


def _paint_grid(pen: Pen, place: Box, cards: grid.Grid, line: grid.Line) -> None:
    cells = place.cells(grid.SIDE, grid.SIDE, gap=1)
    for at, card in enumerate(cards):
        if card:
            look, going = look_of(card.value), at in line
            pen.frame(cells[at], 0.25, INK, INK if going else look.tint, radius=1)
            pen.text(cells[at], look.figure, 11, "Bold", "centre", WHITE if going else INK)
