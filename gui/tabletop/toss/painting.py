"""Toss's cards on the screen, drawn from the same marks as on paper, in their player's colour."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QPixmap, QPolygonF

from domain.tabletop.toss.cards import Icon, TossCard
from domain.tabletop.toss.geometry import HEIGHT, WIDTH
from gui.core import style
from gui.core.style import px
from gui.widgets.icons import drawn, paint_box
from reports.colours import shaded
from reports.decks import toss_faces
from reports.decks.toss_faces import Caption, DeckLook, Disc, Glyph, Loop, Mark, looks
from resources import art
from resources.i18n import language

CARD = QRectF(-WIDTH / 2, -HEIGHT / 2, WIDTH, HEIGHT)
CORNER = 1.5  # so small that a card still looks as if it touched what it touches
PAPER, FADED, SHADOW = "#fffdf7", "#b9b5ad", "#37000000"
_EM = 100  # text is outlined at this size, since a font cannot be a fraction of a pixel
_SHARPNESS = 1.6  # a card is turned as a picture, which blurs it


class PlayerDeck(NamedTuple):
    """A deck in its player's colour."""

    name: str
    colour: str

    @property
    def look(self) -> DeckLook:
        return replace(looks().decks[self.name], colour=self.colour)


@contextmanager
def placed(painter: QPainter, x: float, y: float, scale: float, angle: float = 0) -> Iterator[None]:
    painter.save()
    painter.setRenderHints(
        painter.RenderHint.Antialiasing | painter.RenderHint.SmoothPixmapTransform
    )
    painter.translate(x, y)
    painter.rotate(angle)
    painter.scale(scale, scale)
    try:
        yield
    finally:
        painter.restore()


def paint_card(
    painter: QPainter,
    deck: PlayerDeck | None,
    card: TossCard | None,
    lit: tuple[int, ...] | None = None,
) -> None:
    """Paint about (0, 0): with no deck a location, with no card a back. Unlit icons fade."""
    pixels = abs(painter.deviceTransform().determinant()) ** 0.5 * WIDTH * _SHARPNESS
    image = _image(deck, card, lit, 16 * (1 + int(pixels) // 16), language())
    painter.drawImage(CARD, image)


def paint_shadow(painter: QPainter, lift: float = 1) -> None:
    paint_box(painter, CARD.adjusted(-0.6, -0.6, 0.6, 0.6).translated(lift, lift), 3, SHADOW)


def paint_icon(icon: Icon, radius: float, painter: QPainter) -> None:
    """Paint an icon that is on no card, about (0, 0)."""
    with placed(painter, 0, 0, radius / 10):
        _paint_marks(painter, toss_faces.icon(icon._replace(x=0, y=0, radius=10), toss_faces.INK))


def icon_pixmap(icon: Icon, size: int) -> QPixmap:
    def paint(painter: QPainter, area: QRectF) -> None:
        painter.translate(area.center())
        paint_icon(icon, area.width() / 2, painter)

    return drawn(QSize(px(size), px(size)), paint)


def _paint_marks(painter: QPainter, marks: Iterable[Mark]) -> None:
    for mark in marks:
        match mark:
            case Disc(x, y, radius, fill, rim, weight):
                _ink(painter, rim, weight, fill)
                painter.drawEllipse(QPointF(x, y), radius, radius)
            case Loop(points, colour, weight, fill):
                _ink(painter, colour, weight, fill)
                painter.drawPolygon(QPolygonF([QPointF(*point) for point in points]))
            case Glyph(x, y, size, name, colour):
                with placed(painter, x - size / 2, y + size * 0.375, size / _EM):
                    painter.fillPath(_glyph(name), QColor(colour))
            case Caption(x, y, size, width, text, colour, bold):
                font, path = style.exact_font(_EM, bold=bold), QPainterPath()
                font.setItalic(not bold)
                path.addText(0, 0, font, text)
                inked = path.boundingRect()
                scale = min(size / _EM, width / max(1, inked.width()))
                with placed(painter, x - inked.center().x() * scale, y + size * 0.34, scale):
                    painter.fillPath(path, QColor(colour))


@lru_cache(maxsize=256)
def _image(
    deck: PlayerDeck | None,
    card: TossCard | None,
    lit: tuple[int, ...] | None,
    width: int,
    spoken: str,  # only keeps the languages' pictures apart
) -> QImage:
    image = QImage(width, round(width * HEIGHT / WIDTH), QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter, placed(painter, width / 2, image.height() / 2, width / WIDTH):
        paint_box(painter, CARD.adjusted(0.25, 0.25, -0.25, -0.25), CORNER, PAPER, "#6f6a60", 0.5)
        _paint_marks(painter, _marks(deck.look if deck else None, card, lit))
    return image


def _marks(
    look: DeckLook | None, card: TossCard | None, lit: tuple[int, ...] | None
) -> Iterator[Mark]:
    if look is None:
        yield from toss_faces.location(looks().locations[card.number if card else 0])
    elif card is None:
        yield from toss_faces.back(look)
    elif lit is None:
        yield from toss_faces.face(look, card)
    else:
        yield from toss_faces.scenery(look, card.number)
        rim, ink = shaded(look.colour, 0.6), style.ink_on(look.colour)
        for at, icon in enumerate(card.icons):
            inks = (rim, look.colour, ink) if at in lit else (FADED, PAPER, FADED)
            yield from toss_faces.icon(icon, *inks)


@cache
def _glyph(name: str) -> QPainterPath:
    path = QPainterPath()
    path.addText(0, 0, style.icon_font(_EM), art.glyph(name))
    return path


def _ink(painter: QPainter, line: str, weight: float, fill: str | None) -> None:
    painter.setPen(QPen(QColor(line), weight) if weight else QPen(Qt.PenStyle.NoPen))
    painter.setBrush(QColor(fill) if fill else Qt.BrushStyle.NoBrush)
