"""What every score chart shares: its axes, a curve for each team, and the curves' names."""

from collections.abc import Sequence

import pyqtgraph as pg
from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from domain.teams.roster import Team
from gui.core import style
from gui.core.style import px
from gui.widgets.icons import BADGE_WIDTH, paint_badge, paint_text
from reports.curves import dashes, spread
from reports.words import terms

LINE = 21  # the height of a name
AXIS = 24  # the height of what is below the curves


class Plot(pg.GraphicsView):  # type: ignore[misc]
    """Axes with a curve for each team. It takes no input, and leaves room for labels over it.

    It is no `PlotWidget`, which takes most of its time to build a menu that is never shown.
    """

    def __init__(self, labels_width: int) -> None:
        super().__init__(background=None)
        self.curves: dict[Team, pg.PlotCurveItem] = {}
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
