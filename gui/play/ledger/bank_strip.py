"""The card's withdrawal boxes: stamped, and crossed out when spent."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from domain.siege.rules.cards import WITHDRAWAL_BOXES, Card
from gui.core import style
from gui.core.style import px
from gui.widgets.icons import CENTRE, paint_glyph, paint_text
from resources import art


class BankStrip(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._withdrawal, self._used, self._spent, self._stamped = 0, 0, 0, True
        self.setFixedHeight(px(62))

    def show_card(self, card: Card, withdrawal: int, withdrawals: int) -> None:
        # A full card is copied to a new one.
        used = (withdrawals - 1) % WITHDRAWAL_BOXES + 1 if withdrawals else 0
        face = withdrawal, used, max(0, used - card.money // withdrawal), card.stamped
        if face != (self._withdrawal, self._used, self._spent, self._stamped):
            self._withdrawal, self._used, self._spent, self._stamped = face
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, width = style.colours(), (self.width() - 1) / WITHDRAWAL_BOXES
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for number in range(WITHDRAWAL_BOXES):
                box = QRectF(number * width + 0.5, 0.5, width, self.height() - 1)
                stamp = QRectF(box.center().x() - px(16), px(24), px(32), px(32))
                painter.setPen(QPen(QColor(colours.line), 1))
                painter.drawRect(box)
                is_paid = number < self._used
                if is_paid and (self._stamped or number < self._used - 1):
                    paint_glyph(painter, stamp, art.glyph("check-decagram"), colours.accent)
                else:
                    painter.setPen(QPen(QColor(colours.line), 1, Qt.PenStyle.DashLine))
                    painter.drawEllipse(stamp)
                if number < self._spent:
                    painter.setPen(QPen(QColor(colours.ink), 2))
                    painter.drawLine(box.bottomLeft(), box.topRight())
                if is_paid:
                    box.setHeight(px(24))
                    amount = str(self._withdrawal)
                    paint_text(painter, box, amount, style.font(16, bold=True), colours.ink, CENTRE)
