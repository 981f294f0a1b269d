"""Each team's score over game time."""

from bisect import bisect_right
from itertools import pairwise
from operator import attrgetter

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from domain.siege.results.history import ScoreHistory, Snapshot
from domain.siege.state import State
from domain.teams.roster import Team
from gui.field.play.scores.chart_notes import LABELS_WIDTH, ChartNotes
from gui.widgets.basics import column, named
from gui.widgets.plot import Plot
from resources.i18n import _

MOST_STEPS = 120  # a curve is three pixels wide, so more would only make it slower


class Chart(QWidget):
    """The score chart. A click on it picks a time to look back at."""

    picked = Signal(float)  # a game time to look back at

    def __init__(self) -> None:
        super().__init__()
        named(self, _("The scores over time"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setMouseTracking(True)
        self._snapshots: list[Snapshot] = []
        self._history: ScoreHistory | None = None
        self._plot = Plot(LABELS_WIDTH)
        self.setLayout(column(self._plot))
        self.notes = ChartNotes(self, self._point)
        self._plot.box.sigResized.connect(self._resized)

    @property
    def curves(self) -> dict[Team, pg.PlotCurveItem]:
        return self._plot.curves

    def show_game(
        self, state: State, now: float, looking_at: float | None, *, up_to: float | None = None
    ) -> None:
        """Draw the game until `now`.

        A replay gives `up_to`, where it will stop. The axes then stay put while `now` moves on.
        """
        if not self._history or self._history.state is not state:
            self._history = ScoreHistory(state)
        self._history.catch_up()
        snapshots = self._history.snapshots
        known = None if up_to is None else bisect_right(snapshots, up_to, key=attrgetter("at"))
        self._snapshots = snapshots[:known]
        self._plot.show_teams(list(state.roster.teams.values()))
        last = max(now, self._snapshots[-1].at, up_to or 0)
        end = last if up_to is None else now
        shown = _thinned(self._snapshots, last)
        for team, curve in self.curves.items():
            times, points = _steps(shown, team, end)
            curve.setData([time / 60 for time in times], points)
        # The axis grows by ten minutes at a time, so early play is not squeezed into a corner.
        minutes = max(last / 60, min(state.clock.minutes, (last // 600 + 1) * 10))
        heights = [points for each in shown for points in each.points.values()]
        self._plot.show_range(minutes, [min(heights, default=0), _roof(max(heights, default=0))])
        self._plot.box.prepareForPaint()  # or a new range would be painted twice
        self.notes.show_game(state, self._snapshots, end, looking_at)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.notes.resize(self.size())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.notes.point_at(self._time_at(event.position()))

    def leaveEvent(self, event: QEvent) -> None:
        self.notes.point_at(None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if (time := self._time_at(event.position())) is not None:
            self.picked.emit(time)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        times = [snapshot.at for snapshot in self._snapshots]
        at = self.notes.end + 1 if self.notes.looking_at is None else self.notes.looking_at
        if event.key() == Qt.Key.Key_Left:
            self.picked.emit(max((time for time in times if time < at), default=0))
        elif event.key() == Qt.Key.Key_Right and times:
            self.picked.emit(times[min(bisect_right(times, at), len(times) - 1)])
        else:
            super().keyPressEvent(event)

    def _resized(self) -> None:
        self.notes.update()

    def _point(self, seconds: float, points: float) -> QPointF:
        return self._plot.point(seconds / 60, points)

    def _time_at(self, position: QPointF) -> float | None:
        view = self._plot.box
        if not view.sceneBoundingRect().contains(position):
            return None
        return float(min(self.notes.end, max(0, round(view.mapSceneToView(position).x() * 60))))


def _roof(points: int) -> int:
    """The next round number above, so that the axis need not be drawn anew for each point."""
    step: int = 10 ** max(1, len(str(points)) - 2)
    return (points // step + 1) * step


def _thinned(snapshots: list[Snapshot], last: float) -> list[Snapshot]:
    if len(snapshots) <= MOST_STEPS:
        return snapshots
    times = (last * step / MOST_STEPS for step in range(1, MOST_STEPS))
    ends = (bisect_right(snapshots, time, key=attrgetter("at")) - 1 for time in times)
    return [snapshots[index] for index in dict.fromkeys([0, *ends, len(snapshots) - 1])]


def _steps(snapshots: list[Snapshot], team: Team, end: float) -> tuple[list[float], list[int]]:
    """The times and points of a team's curve, with a step only where its own score changes."""
    times, points = [0.0], [snapshots[0].points[team.id]]
    for before, after in pairwise(snapshots):
        if after.at <= end and before.points[team.id] != after.points[team.id]:
            times += [after.at, after.at]
            points += [before.points[team.id], after.points[team.id]]
    return [*times, end], [*points, points[-1]]
