"""The rounds on the score sheet. Picking one corrects it."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QHeaderView, QTableWidget, QTableWidgetItem, QWidget

from domain.siege.state.roster import Team
from domain.tabletop.sixteen.scoring import Result
from gui.core import style
from gui.widgets.basics import named, unfocused
from gui.widgets.icons import CENTRE, badge_size, paint_badge
from reports.words import terms
from resources.i18n import _


class _Badges(QHeaderView):
    def __init__(self, players: Sequence[Team], parent: QWidget) -> None:
        super().__init__(Qt.Orientation.Horizontal, parent)
        self._players = players
        self.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)

    def paintSection(self, painter: QPainter, area: QRect, seat: int) -> None:
        place = QRectF(QPointF(), badge_size(22))
        place.moveCenter(QRectF(area).center())
        painter.fillRect(area, QColor(style.colours().panel))
        paint_badge(painter, place, self._players[seat])


class History(QTableWidget):
    def __init__(self, players: Sequence[Team]) -> None:
        super().__init__(0, len(players))
        unfocused(named(self, _("Points in each round")))
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setShowGrid(False)
        self.setHorizontalHeader(_Badges(players, self))
        self.verticalHeader().setSectionsClickable(False)

    def show_results(self, results: Sequence[Result], correcting: int) -> None:
        """A round's winners are in bold."""
        self.setRowCount(len(results))
        for number, result in enumerate(results):
            for seat, points in enumerate(result.points):
                item = QTableWidgetItem(terms.figure(points))
                item.setTextAlignment(CENTRE)
                item.setFont(style.font(17, bold=seat in result.winners))
                self.setItem(number, seat, item)
        self.clearSelection()
        if correcting < len(results):
            self.selectRow(correcting)
        else:
            self.scrollToBottom()
