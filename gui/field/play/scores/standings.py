"""The teams in order, with large numbers, and each score's arithmetic."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QFontMetrics, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from domain.siege.scoring import Line, Standing
from domain.siege.state import State
from gui.core import style
from gui.core.style import WIDE, px
from gui.widgets.basics import (
    button,
    column,
    grid,
    label,
    named,
    on_click,
    on_key,
    pooled,
    scrolling,
    set_tip,
)
from gui.widgets.form import Form
from gui.widgets.icons import BADGE_WIDTH, RIGHT, paint_badge, paint_box, paint_text, smooth
from reports.words import scores, terms
from resources.i18n import _


class StandingRow(QAbstractButton):
    """One team's place and points. A click opens its arithmetic."""

    def __init__(self) -> None:
        super().__init__()
        self.standing: Standing  # set before it is shown
        self.place = self.points = self.freshness = ""
        self._face: object = None
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(px(260), px(34))
        self.setMaximumHeight(px(76))
        set_tip(self, _("Show the arithmetic"))
        on_key(self, "Enter", self.click)

    def show_standing(self, state: State, standing: Standing, now: float) -> None:
        self.standing, self.freshness = standing, scores.freshness(standing, now)
        self.place = scores.shown_place(state, standing)
        self.points = scores.shown_points(state, standing)
        name = f"{self.place} {standing.team.name}: {self.points}, {self.freshness}"
        if (name, standing.team) != self._face:
            self._face = name, standing.team
            named(self, name).update()

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, width, height = style.colours(), self.width(), self.height()
        scale = max(0.72, min(1, height / px(62)))
        large = style.font(38 * scale, bold=True)
        badge = px(32 * scale)
        left = px(34) + badge * BADGE_WIDTH + px(10)
        room = width - left - QFontMetrics(large).horizontalAdvance(self.points) - px(14)
        team = self.standing.team
        mark = QRectF(px(34), (height - badge) / 2, badge * BADGE_WIDTH, badge)
        name = QRectF(left, height / 2 - px(22 * scale), room, px(25 * scale))
        below = QRectF(left, name.bottom(), room, px(19 * scale))
        tone = colours.soft if self.standing.known else colours.warning
        with smooth(self) as painter:
            if self.hasFocus() or self.underMouse():
                area = QRectF(self.rect()).adjusted(1, 1, -1, -1)
                edge = colours.accent if self.hasFocus() else colours.tint
                paint_box(painter, area, px(6), colours.tint, edge, 2)
            first, last = QRectF(0, 0, px(28), height), QRectF(0, 0, width - px(8), height)
            paint_text(painter, first, self.place, style.font(18, bold=True), colours.soft, RIGHT)
            paint_badge(painter, mark, team)
            paint_text(painter, name, team.name, style.font(21 * scale, bold=True), colours.ink)
            paint_text(painter, below, self.freshness, style.font(13), tone)
            paint_text(painter, last, self.points, large, colours.ink, RIGHT)


class Standings(QWidget):
    """A row for each team, the best first."""

    opened = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[StandingRow] = []
        self._column = column(gap=0)
        self._column.addStretch(0)
        self.setLayout(self._column)

    def show_standings(self, state: State, table: list[Standing], now: float) -> None:
        for row, standing in zip(pooled(self.rows, len(table), self._row), table, strict=True):
            row.show_standing(state, standing, now)

    def _row(self, place: int) -> StandingRow:
        self._column.insertWidget(place, row := StandingRow(), 1)
        return on_click(row, lambda: self.opened.emit(row.standing))


def show_arithmetic(
    parent: QWidget, show_entries: Callable[[str, list[str]], object], standing: Standing
) -> None:
    """Open a dialog with each line of a team's score, and a button to its entries."""

    def follow(line: Line) -> None:
        form.reject()
        show_entries(f"{standing.team.name}: {scores.line_title(line)}", line.entries)

    table = grid()
    table.setHorizontalSpacing(px(WIDE))
    table.setColumnStretch(0, 1)
    for number, line in enumerate(standing.lines):
        entries = button(_("Entries"), partial(follow, line))
        entries.setEnabled(bool(line.entries))
        table.addWidget(label(scores.line_title(line), wrap=True), number, 0)
        table.addWidget(label(scores.line_sum(line), "soft"), number, 1, RIGHT)
        table.addWidget(label(terms.figure(line.points), "heading"), number, 2, RIGHT)
        table.addWidget(entries, number, 3)
    last = len(standing.lines)
    table.addWidget(label(_("Total"), "heading"), last, 0)
    table.addWidget(label(terms.figure(standing.points), "title"), last, 2, RIGHT)
    area = scrolling(table)
    area.setMinimumSize(px(540), px(min(400, 44 * (last + 1))))
    form = Form(parent, standing.team.name, column(label(scores.freshness(standing), "soft"), area))
    form.ask()
