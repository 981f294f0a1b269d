"""Icons to tap, and the row of those tapped so far."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from domain.tabletop.toss.cards import KINDS, Active, Icon, loose
from gui.core import style
from gui.core.style import px
from gui.tabletop.toss.painting import paint_icon
from gui.widgets.icons import drawn, paint_text
from resources.i18n import _


def spelled_out(active: Active) -> list[Icon]:
    sixes, rest = divmod(active.pips, 6)
    pips = [loose("pips", amount) for amount in [6] * sixes + [rest] if amount]
    return pips + [loose(kind) for kind in KINDS[1:] for _each in range(getattr(active, kind))]


def icon_pixmap(icon: Icon, size: int) -> QPixmap:
    side = px(size)
    return drawn(QSize(side, side), lambda p, area: paint_icon(p, area.center(), side / 2, icon))


class Tapped(QWidget):
    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(_("Active icons"))
        self.setFixedHeight(px(46))
        self._icons: Sequence[Icon] = ()

    def show_icons(self, icons: Sequence[Icon]) -> None:
        self._icons = icons
        self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (at := int(event.position().x() / self._step)) < len(self._icons):
            self.picked.emit(at)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for at, icon in enumerate(self._icons):
                centre = QPointF((at + 0.5) * self._step, self.height() / 2)
                paint_icon(painter, centre, self._step * 0.45, icon)
            if not self._icons:
                hint = _("Tap each of the player's icons that lies face up and wholly uncovered.")
                paint_text(painter, QRectF(self.rect()), hint, style.font(15), style.colours().soft)

    @property
    def _step(self) -> float:
        return min(self.height(), self.width() / max(1, len(self._icons)))
