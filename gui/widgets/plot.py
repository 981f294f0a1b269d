"""The score charts: what they all share, and the one that goes round by round."""

from collections.abc import Sequence
from math import ceil

import pyqtgraph as pg
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy

from domain.teams.roster import Team
from gui.core import style
from gui.core.style import px
from gui.widgets.icons import BADGE_WIDTH, paint_badge, paint_text, smooth
from reports.curves import dashes, spread
from reports.words import terms
from resources.i18n import _

LINE = 21  # the height of a name
AXIS = 24  # the height of what is below the curves
BADGES, NAMES = 46, 150  # the width of the labels
MOST_TICKS = 7
MOST_POINTS = 50  # on a curve three pixels wide, more would only make it slower


class Plot(pg.GraphicsView):  # type: ignore[misc]
    """Axes with a curve for each team. It takes no input, and leaves room for labels over it.

    It is no `PlotWidget`, which takes most of its time to build a menu that is never shown.
    """

    def __init__(self, labels_width: int) -> None:
        super().__init__(background=None)
        self.curves: dict[Team, pg.PlotCurveItem] = {}
        self.setAccessibleName(_("The scores over time"))
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setStyleSheet("background: transparent")
        self.setMinimumHeight(px(150))
        self.box = pg.ViewBox(self.centralWidget, enableMenu=False)
        self.left, self.bottom = self._axis("left"), self._axis("bottom")
        self.left.setGrid(64)
        self.left.setWidth(px(40))
        grid = self.centralLayout
        grid.setContentsMargins(0, px(22), px(labels_width), 0)
        grid.setSpacing(0)
        grid.addItem(self.left, 0, 0)
        grid.addItem(self.box, 0, 1)
        grid.addItem(self.bottom, 1, 1)

    def show_teams(self, teams: Sequence[Team]) -> None:
        if list(teams) != list(self.curves):
            self.box.clear()
            self.curves = {team: self._curve(team, place) for place, team in enumerate(teams)}

    def show_range(self, end: float, points: Sequence[float]) -> None:
        low, high = min([0, *points]), max([10, *points])
        heights = low - (high - low) * 0.07, high * 1.04
        self.box.setRange(xRange=(0, end), yRange=heights, padding=0)
        self.box.prepareForPaint()  # or it would be painted twice
        self.viewport().update()

    def point(self, across: float, points: float) -> QPointF:
        return QPointF(self.box.mapViewToScene(QPointF(across, points)))

    def _axis(self, side: str) -> pg.AxisItem:
        colours = style.colours()
        axis = pg.AxisItem(side, colours.line, colours.soft, parent=self.centralWidget)
        axis.linkToView(self.box)
        axis.setStyle(tickFont=style.font(13), maxTickLevel=0, tickLength=0, tickTextOffset=px(4))
        axis.setTickDensity(1.6)
        return axis

    def _curve(self, team: Team, place: int) -> pg.PlotCurveItem:
        pen = pg.mkPen(style.against_panel(team.colour), width=px(3))
        if pattern := dashes(place):
            pen.setDashPattern(pattern)
            pen.setCapStyle(Qt.PenCapStyle.FlatCap)
        curve = pg.PlotCurveItem(pen=pen, antialias=True)
        self.box.addItem(curve)
        return curve


class RoundsChart(Plot):
    """A chart of running totals, round by round or stage by stage."""

    def __init__(self, labels_width: int) -> None:
        super().__init__(labels_width)
        # It takes the room that is left, and never makes the page scroll.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._labels_width, self._caption = labels_width, ""
        self._running: Sequence[Sequence[float]] = []

    def show_totals(
        self, teams: Sequence[Team], running: Sequence[Sequence[float]], caption: str
    ) -> None:
        """`running` has each team's total at the start and after each round."""
        if (list(teams), running, caption) == (list(self.curves), self._running, self._caption):
            return
        self._running, self._caption = running, caption
        self.show_teams(teams)
        last = max(1, len(running[0]) - 1)
        drawn = range(len(running[0]) - 1, 0, -ceil(last / MOST_POINTS))
        rounds = [0, *reversed(drawn)]
        for curve, totals in zip(self.curves.values(), running, strict=True):
            curve.setData(rounds, [totals[each] for each in rounds])
        ticks = [(each, str(each)) for each in range(0, last + 1, ceil(last / MOST_TICKS))]
        self.bottom.setTicks([ticks[1:]])
        self.show_range(last * 1.03, [total for totals in running for total in totals])

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        ends = [
            (team, totals[-1], self.point(len(totals) - 1, totals[-1]))
            for team, totals in zip(self.curves, self._running, strict=True)
        ]
        with smooth(self.viewport()) as painter:
            top = QRectF(px(40), 0, self.width() - px(40), px(20))
            paint_text(painter, top, self._caption, style.font(13), style.colours().soft)
            if ends and len(self._running[0]) > 1:
                paint_names(painter, ends, self.height() - px(AXIS), self._labels_width)


def paint_names(
    painter: QPainter, ends: Sequence[tuple[Team, float, QPointF]], floor: float, width: int
) -> None:
    """Write the teams beside the ends of their curves, never on top of each other."""
    gap = min(px(LINE), floor / len(ends))
    # Measured up from the floor, which the labels must not sink through.
    rises = spread([floor - end.y() for _team, _points, end in ends], gap, gap / 2)
    overflow = max(0, max(rises) + gap / 2 - floor)
    for (team, points, end), rise in zip(ends, rises, strict=True):
        y = floor - rise + overflow
        painter.setPen(QPen(QColor(style.colours().line), 1))
        painter.drawLine(QLineF(end, QPointF(end.x() + px(10), y)))
        paint_team(
            painter, QRectF(end.x() + px(10), y - gap / 2, px(width - 12), gap), team, points
        )


def paint_team(painter: QPainter, area: QRectF, team: Team, points: float) -> None:
    """Draw a team's badge, with its points and name if there is room."""
    height = area.height() - 3
    paint_badge(painter, QRectF(area.x(), area.y() + 1.5, height * BADGE_WIDTH, height), team)
    words = area.adjusted(height * BADGE_WIDTH + px(5), 0, 0, 0)
    if words.width() > height:
        text = f"{terms.figure(points)}  {team.name}"
        paint_text(painter, words, text, style.font(14, bold=True), style.colours().ink)
