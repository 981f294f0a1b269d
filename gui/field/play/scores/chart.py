"""Each team's score over game time."""

from bisect import bisect_right
from itertools import pairwise
from operator import attrgetter

from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen

from domain.siege.results.history import ScoreHistory, Snapshot
from domain.siege.state import State
from domain.teams.roster import Team
from gui.core import style
from gui.core.style import px
from gui.widgets.basics import on_key
from gui.widgets.icons import RIGHT, glyph_stamp, paint_box, paint_text, smooth
from gui.widgets.plot import AXIS, LINE, Plot, paint_names, paint_team
from reports.words import terms
from resources import art
from resources.i18n import _

LABELS_WIDTH = 150
MOST_STEPS = 120  # a curve is three pixels wide, so more would only make it slower


class Chart(Plot):
    """The score chart, with the sieges and razings marked. A click picks a time to look back at."""

    picked = Signal(float)

    def __init__(self) -> None:
        super().__init__(LABELS_WIDTH)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents, False)
        self.setInteractive(False)  # or a drag would move the curves
        self._history: ScoreHistory | None = None
        self._snapshots: list[Snapshot] = []
        self._end: float = 0
        self._looking_at: float | None = None
        self.pointed_at: float | None = None
        self.sieges: list[float] = []
        self.razings: list[float] = []
        on_key(self, "Left", self._pick_earlier)
        on_key(self, "Right", self._pick_later)

    def show_game(
        self, state: State, now: float, looking_at: float | None, *, up_to: float | None = None
    ) -> None:
        """Draw the game until `now`.

        A replay gives `up_to`, where it will stop. The axes then stay put while `now` moves on.
        """
        if not self._history or self._history.state is not state:
            self._history = ScoreHistory(state)
        self._history.catch_up()
        known = None if up_to is None else _upto(self._history.snapshots, up_to)
        self._snapshots = snapshots = self._history.snapshots[:known]
        last = max(now, snapshots[-1].at, up_to or 0)
        self._end = end = last if up_to is None else now
        self._looking_at = looking_at
        self.sieges = [siege.at for siege in state.sieges if siege.at <= end]
        self.razings = [each.at for each in snapshots if each.razed and each.at <= end]
        self.show_teams(list(state.roster.teams.values()))
        shown = _thinned(snapshots, last)
        for team, curve in self.curves.items():
            times, points = _steps(shown, team, end)
            curve.setData([time / 60 for time in times], points)
        # The axis grows by ten minutes at a time, so early play is not squeezed into a corner.
        minutes = max(last / 60, min(state.clock.minutes, (last // 600 + 1) * 10))
        heights = [points for each in shown for points in each.points.values()]
        self.show_range(minutes, [min(heights, default=0), _roof(max(heights, default=0))])

    def values_at(self, time: float) -> list[tuple[Team, int]]:
        points = self._snapshots[_upto(self._snapshots, time) - 1].points
        return sorted(((team, points[team.id]) for team in self.curves), key=lambda pair: -pair[1])

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.pointed_at = self._time_at(event.position())
        self.viewport().update()

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed_at = None
        self.viewport().update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (time := self._time_at(event.position())) is not None:
            self.picked.emit(time)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.curves:
            return
        with smooth(self.viewport()) as painter:
            self._paint_marks(painter)
            ends = [(t, n, self.point(self._end / 60, n)) for t, n in self.values_at(self._end)]
            paint_names(painter, ends, self._floor(), LABELS_WIDTH)
            if self._looking_at is not None:
                self._paint_rule(painter, self._looking_at, QPen(QColor(style.colours().accent), 2))
            if self.pointed_at is not None:
                self._paint_values(painter, self.pointed_at)

    def _pick_earlier(self) -> None:
        at = self._end + 1 if self._looking_at is None else self._looking_at
        self.picked.emit(max((each.at for each in self._snapshots if each.at < at), default=0))

    def _pick_later(self) -> None:
        at = self._end if self._looking_at is None else self._looking_at
        later = (each.at for each in self._snapshots if each.at > at)
        self.picked.emit(min(later, default=self._snapshots[-1].at))

    def _paint_marks(self, painter: QPainter) -> None:
        colours, floor = style.colours(), self._floor()
        razings = self._apart(self.razings, px(20))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(QPen(QColor(colours.soft), 1, Qt.PenStyle.DotLine))
        painter.drawLines([QLineF(x, px(22), x, floor) for x in razings])
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for places, top, size, icon, colour in (
            (self._apart(self.sieges, px(15)), floor - px(15), px(15), "sword-cross", colours.soft),
            (razings, px(2), px(20), "fire", colours.danger),
        ):
            mark = glyph_stamp(art.glyph(icon), size, colour, self.devicePixelRatio())
            for x in places:
                painter.drawPixmap(round(x - size / 2), round(top), mark)
        unit = QRectF(self.width() - px(LABELS_WIDTH - 14), floor, px(100), px(22))
        paint_text(painter, unit, _("minutes"), style.font(13), colours.soft)

    def _apart(self, times: list[float], size: int) -> list[float]:
        """Where to put each time's mark, leaving out those that would cover the one before."""
        start = self._x(0)
        a_second, kept = (self._x(3600) - start) / 3600, list[float]()
        for x in (start + time * a_second for time in times):
            if not kept or x - kept[-1] >= size:
                kept.append(x)
        return kept

    def _paint_values(self, painter: QPainter, time: float) -> None:
        colours, line = style.colours(), px(LINE)
        self._paint_rule(painter, time, QPen(QColor(colours.ink), 1))
        values, x = self.values_at(time), self._x(time)
        box = QRectF(x + px(10), px(22), px(176), line * (len(values) + 1) + px(10))
        if x > self.width() / 2:
            box.moveRight(x - px(10))
        paint_box(painter, box, px(6), colours.panel, colours.line)
        row = QRectF(box.x() + px(8), box.y() + px(5), box.width() - px(16), line)
        paint_text(painter, row, terms.clock_time(time), style.font(14, bold=True), colours.ink)
        paint_text(painter, row, _("click to look back"), style.font(12), colours.soft, RIGHT)
        for number, (team, points) in enumerate(values, 1):
            paint_team(painter, row.translated(0, number * line), team, points)

    def _paint_rule(self, painter: QPainter, time: float, pen: QPen) -> None:
        painter.setPen(pen)
        painter.drawLine(QLineF(self._x(time), px(22), self._x(time), self._floor()))

    def _floor(self) -> float:
        return float(self.height() - px(AXIS))

    def _x(self, time: float) -> float:
        return self.point(time / 60, 0).x()

    def _time_at(self, position: QPointF) -> float | None:
        if not self.box.sceneBoundingRect().contains(position):
            return None
        return float(min(self._end, max(0, round(self.box.mapSceneToView(position).x() * 60))))


def _upto(snapshots: list[Snapshot], time: float) -> int:
    """How many of the snapshots are from no later than this time."""
    return bisect_right(snapshots, time, key=attrgetter("at"))


def _roof(points: int) -> int:
    """The next round number above, so that the axis need not be drawn anew for each point."""
    step: int = 10 ** max(1, len(str(points)) - 2)
    return (points // step + 1) * step


def _thinned(snapshots: list[Snapshot], last: float) -> list[Snapshot]:
    if len(snapshots) <= MOST_STEPS:
        return snapshots
    ends = (_upto(snapshots, last * step / MOST_STEPS) - 1 for step in range(1, MOST_STEPS))
    return [snapshots[index] for index in dict.fromkeys([0, *ends, len(snapshots) - 1])]


def _steps(snapshots: list[Snapshot], team: Team, end: float) -> tuple[list[float], list[int]]:
    """The times and points of a team's curve, with a step only where its own score changes."""
    times, points = [0.0], [snapshots[0].points[team.id]]
    for before, after in pairwise(snapshots):
        if after.at <= end and before.points[team.id] != after.points[team.id]:
            times += [after.at, after.at]
            points += [before.points[team.id], after.points[team.id]]
    return [*times, end], [*points, points[-1]]
