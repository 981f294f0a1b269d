"""A fighter on the board."""

from PySide6.QtCore import QPoint, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QDrag, QFontMetrics, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from gui.core import style
from gui.core.style import px
from gui.play.siege.dragging import Dragged
from gui.play.siege.typist import Typist
from gui.widgets.basics import set_tip
from gui.widgets.icons import CENTRE, LEFT, paint_text
from resources.i18n import _


class Chip(QWidget):
    """The name gives way when room is short; the strength never does."""

    def __init__(self, typist: Typist, fighter: Dragged, name: str, strength: str) -> None:
        super().__init__()
        self._typist, self._fighter = typist, fighter
        self._name, self._strength = name, strength
        self._pressed = QPoint()
        self.setAccessibleName(f"{name} {strength}".strip())
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        set_tip(
            self,
            _("{fighter}: drag to move, double-click to remove").format(
                fighter=self.accessibleName()
            ),
        )

    def minimumSizeHint(self) -> QSize:
        # Defenders must always see whom they are blocking.
        least = self._strength_width() + px(84 if self._fighter.attacker else 24) * bool(self._name)
        return QSize(min(least + px(4), self.sizeHint().width()), px(30))

    def sizeHint(self) -> QSize:
        name = QFontMetrics(style.font(15)).horizontalAdvance(self._name) + px(4)
        return QSize(self._strength_width() + px(12) + name * bool(self._name), px(30))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = style.colours()
        ink, fill = (
            (colours.panel, colours.ink) if self._fighter.attacker else (colours.ink, colours.panel)
        )
        area = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(colours.ink)))
            painter.setBrush(QColor(fill))
            painter.drawRoundedRect(area, px(6), px(6))
            if self._name:
                end = area.right() - self._strength_width() - px(3)
                name = QRectF(px(6), 0, max(0, end - px(5)), area.height())
                paint_text(painter, name, self._name, style.font(15), ink, LEFT)
                area.setLeft(end - px(1))
            paint_text(painter, area, self._strength, style.font(19, bold=True), ink, CENTRE)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed = event.position().toPoint()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        moved = (event.position().toPoint() - self._pressed).manhattanLength()
        if moved >= QApplication.startDragDistance():
            drag = QDrag(self.window())  # the chip itself is gone once it is dropped
            drag.setMimeData(self._fighter.packed())
            drag.setPixmap(self.grab())
            drag.exec(Qt.DropAction.CopyAction)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self._fighter.source:
            self._typist.remove(*self._fighter.source)

    def _strength_width(self) -> int:
        metrics = QFontMetrics(style.font(19, bold=True))
        return max(px(14), metrics.horizontalAdvance(self._strength) + px(2))
