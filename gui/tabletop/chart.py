"""Each player's total, round by round."""

from math import ceil
from typing import Any

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from domain.tabletop.table import Table
from gui.core import style
from gui.core.style import px
from gui.widgets.basics import column, named
from gui.widgets.icons import paint_text
from gui.widgets.plot import AXIS, Plot, paint_names
from resources.i18n import _

BADGES, NAMES = 46, 150  # the width of the labels
MOST_TICKS = 7


class RoundsChart(QWidget):
    def __init__(self, table: Table[Any, Any], labels_width: int) -> None:
        super().__init__()
        named(self, _("The scores over time"))
        self._table = table
        self.plot = Plot(labels_width)
        self.plot.show_teams(table.setup.players)
        # It takes the room that is left, and never makes the page scroll.
        self.plot.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setLayout(column(self.plot))
        self._notes = _Notes(self, self.plot, labels_width)
        self.plot.getViewBox().sigResized.connect(self._notes.follow)

    def refresh(self) -> None:
        running = self._table.running_totals
        if running == self._notes.running:
            return
        for curve, totals in zip(self.plot.curves.values(), running, strict=True):
            curve.setData(list(range(len(totals))), totals)
        last = max(1, len(running[0]) - 1)
        ticks = [(each, str(each)) for each in range(0, last + 1, ceil(last / MOST_TICKS))]
        self.plot.getAxis("bottom").setTicks([ticks[1:]])
        self.plot.show_range(last * 1.03, [total for totals in running for total in totals])
        self._notes.running = running
        self._notes.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._notes.resize(self.size())


class _Notes(QWidget):
    def __init__(self, chart: QWidget, plot: Plot, labels_width: int) -> None:
        super().__init__(chart)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._plot, self._width = plot, labels_width
        self.running: list[list[int]] = []

    def follow(self) -> None:
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        ends = [
            (player, totals[-1], self._plot.point(len(totals) - 1, totals[-1]))
            for player, totals in zip(self._plot.curves, self.running, strict=False)
        ]
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            started = bool(ends) and len(self.running[0]) > 1
            caption = _("Total after each round") if started else _("No round is scored yet")
            top = QRectF(px(40), 0, self.width() - px(40), px(20))
            paint_text(painter, top, caption, style.font(13), style.colours().soft)
            if started:
                paint_names(painter, ends, self.height() - px(AXIS), self._width)
