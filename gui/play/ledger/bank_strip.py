"""The card's withdrawal boxes: the money not yet spent, and its stamps."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from domain.siege.cards import Card
from gui import theme
from gui.theme import px
from gui.widgets.icons import CENTRE, paint_glyph, paint_text
from resources import art

BOXES = 12


class BankStrip(QWidget):
    def __init__(self, card: Card, withdrawal: int) -> None:
        super().__init__()
        whole = min(card.money // withdrawal, BOXES - 1)
        rest = card.money - whole * withdrawal  # the last box takes what the others cannot
        self._amounts = [withdrawal] * whole + [rest] * bool(rest)
        self._stamped = card.stamped
        self.setFixedHeight(px(62))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, width = theme.colours(), (self.width() - 1) / BOXES
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number in range(BOXES):
                box = QRectF(number * width + 0.5, 0.5, width, self.height() - 1)
                stamp = QRectF(box.center().x() - px(16), px(24), px(32), px(32))
                painter.setPen(QPen(QColor(colours.line), 1))
                painter.drawRect(box)
                is_paid = number < len(self._amounts)
                if is_paid and (self._stamped or number < len(self._amounts) - 1):
                    paint_glyph(painter, stamp, art.glyph("check-decagram"), colours.accent)
                else:
                    painter.setPen(QPen(QColor(colours.line), 1, Qt.PenStyle.DashLine))
                    painter.drawEllipse(stamp)
                if is_paid:
                    box.setHeight(px(24))
                    amount = str(self._amounts[number])
                    paint_text(painter, box, amount, theme.font(16, bold=True), colours.ink, CENTRE)
