"""The cards that the player at turn holds."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from domain.tabletop.toss.cards import Card, Icon
from domain.tabletop.toss.geometry import HEIGHT
from gui.core import style
from gui.core.style import px
from gui.tabletop.toss.painting import CARD, Livery, paint_card, paint_icon, placed
from gui.widgets.icons import CENTRE, paint_text
from resources.i18n import _

CELL = CARD.adjusted(-3, -3, 3, 3)


class Hand(QWidget):
    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(_("Cards in hand"))
        self.setMinimumHeight(px(110))
        self.cards: Sequence[Card] = ()
        self.chosen = 0
        self.instead: Icon | None = None  # what is to be done before any card is drawn
        self._livery: Livery | None = None

    def show_cards(self, livery: Livery, cards: Sequence[Card], chosen: int) -> None:
        self._livery, self.cards, self.chosen = livery, cards, chosen
        self.update()

    def places(self) -> list[QRectF]:
        """In as many columns as make the cards largest."""
        count = len(self.cards)
        if not count:
            return []
        scale, across = max(
            (
                min(
                    self.width() / n / CELL.width(), self.height() / -(-count // n) / CELL.height()
                ),
                n,
            )
            for n in range(1, count + 1)
        )
        size = CELL.size() * min(scale, px(170) / HEIGHT)
        left = (self.width() - across * size.width()) / 2
        return [
            QRectF(QPointF(left + at % across * size.width(), at // across * size.height()), size)
            for at in range(count)
        ]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for at, place in enumerate(self.places()):
            if place.contains(event.position()):
                self.picked.emit(at)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, several = style.colours(), len(self.cards) > 1
        with QPainter(self) as painter:
            if self.instead and not self.cards:
                paint_icon(painter, QRectF(self.rect()).center(), px(50), self.instead)
            for at, (card, place) in enumerate(zip(self.cards, self.places(), strict=True)):
                centre = place.center()
                with placed(painter, centre.x(), centre.y(), place.width() / CELL.width()):
                    if several and at == self.chosen:
                        painter.setPen(Qt.PenStyle.NoPen)
                        painter.setBrush(QColor(colours.accent))
                        painter.drawRoundedRect(CELL, 4, 4)
                    paint_card(painter, self._livery, card)
                if several and at < 9:
                    cap = QRectF(place.x(), centre.y() - px(9), px(18), px(18))
                    painter.setPen(QPen(QColor(colours.ink), 1))
                    painter.setBrush(QColor(colours.panel))
                    painter.drawRect(cap)
                    font = style.font(13, bold=True)
                    paint_text(painter, cap, str(at + 1), font, colours.ink, CENTRE)
