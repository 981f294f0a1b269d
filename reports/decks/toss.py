"""Toss on paper: its cards, the key to its icons, and the patterns of locations."""

from collections.abc import Callable, Iterable

from reportlab.lib.units import mm

from domain.tabletop.toss.cards import KINDS, Icon
from domain.tabletop.toss.decks import DECKS, PATTERNS
from domain.tabletop.toss.geometry import HEIGHT, TABLE_DEPTH, TABLE_WIDTH, WIDTH, Pose
from reports.decks import toss_faces
from reports.decks.deck import Deck, DeckCard, Side, about, centre
from reports.decks.toss_faces import LOCATIONS_PART, PILE, Caption, Disc, Glyph, Loop, Mark, looks
from reports.paper.forms import masthead, section
from reports.paper.pen import INK, RULE, SOFT, TINT, WHITE, Box, Pen
from reports.words.tabletop.rules import PATTERN_NAMES
from reports.words.tabletop.toss import COVERING, EXAMPLE, ICON_MEANINGS, ICON_NAMES, speciality
from reports.words.terms import translated
from resources import art
from resources.i18n import _

PILE_SCALE = 0.35


def toss_deck() -> Deck:
    cards = []
    for deck, look in looks().decks.items():
        back = _side(f"{deck}-back", toss_faces.back, look)
        for card in DECKS[deck]:
            face = _side(f"{deck}-{card.number}", toss_faces.face, look, card)
            cards.append(DeckCard(face, back, deck))
    back = _side("location-back", toss_faces.location_back)
    for number, motif in enumerate(looks().locations):
        face = _side(f"location-{number}", toss_faces.location, motif)
        cards.append(DeckCard(face, back, LOCATIONS_PART))
    return Deck(cards, _key, 74, (_patterns_and_decks,))


def _side(name: str, marks: Callable[..., list[Mark]], *given: object) -> Side:
    """A side whose marks are worked out only if it is printed."""
    return Side(name, lambda pen, box: _paint(marks(*given), pen, box))


def _paint(marks: Iterable[Mark], pen: Pen, place: Box) -> None:
    """Paint marks about the centre of the place."""
    across, down = centre(place)
    for mark in marks:
        match mark:
            case Disc(x, y, radius, fill, rim, weight):
                disc = about(across + x, down + y, 2 * radius, 2 * radius)
                pen.disc(disc, fill, weight, rim or fill)
            case Loop(points, colour, weight, fill):
                placed = ((across + x, down + y) for x, y in points)
                pen.polygon(*placed, fill=fill, weight=weight, colour=colour)
            case Glyph(x, y, size, name, colour):
                pen.icon(about(across + x, down + y, size, size), art.glyph(name), colour)
            case Caption(x, y, size, width, text, colour, bold):
                line = about(across + x, down + y, width, size * 1.2)
                pen.text(line, text, size * mm, "Bold" if bold else "Italic", "centre", colour)


def _key(pen: Pen, area: Box) -> None:
    icons, below = area.split_top(32, gap=2)
    pile, words = below.split_left(62, gap=4)
    for kind, place in zip(KINDS, icons.columns(*[1] * len(KINDS), gap=3), strict=True):
        picture, name, meaning = place.rows(16, 6, 11)
        shown = Icon(kind, 6 if kind == "pips" else 1, 0, 0, 7.5)
        _paint(toss_faces.icon(shown, INK), pen, picture)
        pen.text(name, _(ICON_NAMES[kind]), 11, "Bold", "centre")
        pen.text(meaning._replace(height=8), _(ICON_MEANINGS[kind]), 9, align="centre")
    pen.frame(below, 0.3, RULE, radius=2)
    for text, place in zip((COVERING, EXAMPLE), words.inset(2, 3).rows(1, 1), strict=True):
        pen.text(place, _(text), 10.5)
    pen.stencil("pile", pile, _pile)


def _pile(pen: Pen, area: Box) -> None:
    pen.canvas.scale(PILE_SCALE, PILE_SCALE)
    small = Pen(pen.canvas, area.height / PILE_SCALE)
    for deck, pose in PILE:
        x, y = area.width / 2 / PILE_SCALE + pose.x, area.height / 2 / PILE_SCALE + pose.y
        with small.turned(x, y, pose.angle):
            small.frame(about(x, y, WIDTH, HEIGHT), 0.5, INK, WHITE, 2)
            _paint(toss_faces.face(looks().decks[deck], DECKS[deck][0]), small, about(x, y))


def _patterns_and_decks(pen: Pen, sheet: Box) -> None:
    patterns, decks = masthead(pen, sheet, _("Toss"), toss_faces.EMBLEM).rows(3, 2, gap=5)
    advice = _(
        "Use one to six locations. Lay them out like this on a table of about 80 × 50 cm, or as "
        "you like."
    )
    places = section(pen, patterns, _("Patterns"), advice).inset(0, 1).cells(2, 3, gap=6)
    for (pattern, poses), place in zip(PATTERNS.items(), places, strict=False):
        name, plan = place.split_left(22, gap=2)
        pen.text(name, _(PATTERN_NAMES[pattern]), 11, "Bold")
        _plan(pen, plan, poses)
    places = section(pen, decks, _("The six decks")).inset(0, 1).cells(2, 3, gap=6)
    for (deck, look), place in zip(looks().decks.items(), places, strict=True):
        emblem, words = place.split_left(16, gap=3)
        pen.icon(emblem, art.glyph(look.emblem), look.colour)
        name, motto, icons = words.inset(0, 2).rows(6, 5, 9)
        pen.text(name, translated(look.name), 12, "Bold")
        pen.text(motto, translated(look.motto), 10, "Italic")
        pen.text(icons, speciality(DECKS[deck]), 9, colour=SOFT)


def _plan(pen: Pen, area: Box, poses: Iterable[Pose]) -> None:
    table = area.fitted(TABLE_WIDTH / TABLE_DEPTH)
    (x, y), scale = centre(table), table.width / TABLE_WIDTH
    pen.frame(table, 0.3, RULE, TINT, 3)
    for pose, motif in zip(poses, looks().locations, strict=False):
        card = about(x + pose.x * scale, y + pose.y * scale, WIDTH * scale, HEIGHT * scale)
        with pen.turned(*centre(card), pose.angle):
            pen.frame(card, 0.25, INK, WHITE, 0.5)
            pen.icon(card.inset(0.6), art.glyph(motif.picture))
