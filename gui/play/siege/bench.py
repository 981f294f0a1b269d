"""Those who are not on the board yet, to click or to drag there."""

from collections.abc import Sequence

from PySide6.QtCore import QMimeData, QModelIndex, QPersistentModelIndex, QRect, Qt
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent, QPainter, QPixmap
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QStyledItemDelegate,
    QStyleOptionViewItem,
)

from domain.siege.entries import Who
from gui.core.style import px
from gui.play.siege.dragging import MIME, Dragged, unpacked
from gui.play.siege.reading import written
from gui.play.siege.typist import Typist
from gui.widgets.basics import named, styled, unfocused


class _Remembering(QStyledItemDelegate):
    """The style sheet takes longer over a bench of rounded names than all else in a key press."""

    def __init__(self, bench: QListWidget) -> None:
        super().__init__(bench)
        self._pictures: dict[object, QPixmap] = {}

    def paint(
        self,
        painter: QPainter,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        area, density = QRect(option.rect), painter.device().devicePixelRatio()
        if (key := (index.data(), option.state, density)) not in self._pictures:
            self._pictures[key] = picture = QPixmap(area.size() * density)
            picture.setDevicePixelRatio(density)
            picture.fill(Qt.GlobalColor.transparent)
            with QPainter(picture) as other:
                other.translate(-area.topLeft())
                super().paint(other, option, index)
        painter.drawPixmap(area.topLeft(), self._pictures[key])


class Bench(QListWidget):
    def __init__(self, typist: Typist, name: str, *, attackers: bool) -> None:
        super().__init__()
        unfocused(styled(named(self, name), "bench"))
        self._typist, self._attackers = typist, attackers
        self._waiting: list[Who] = []
        self._team: Sequence[str] | None = None
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setWrapping(True)
        self.setItemDelegate(_Remembering(self))
        self.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.setSpacing(px(2))
        self.setDragDropMode(QListWidget.DragDropMode.DragDrop)
        self.itemClicked.connect(self._send)

    def show_fighters(self, waiting: Sequence[Who]) -> None:
        if list(waiting) != self._waiting:
            self._waiting = list(waiting)
            self.clear()
            self.addItems([written(who) for who in waiting])

    def make_room(self, team: Sequence[str]) -> None:
        """For the whole team, so that nothing shifts under the pointer as players leave."""
        if team == self._team:
            return
        self._team, width = team, self.fontMetrics().horizontalAdvance
        needed = sum(width(name) + px(34) for name in team[:50]) + px(300)  # 50 fill four lines
        self.setFixedHeight(px(4) + px(29) * max(2, min(4, -(-needed // px(540)))))

    def mimeTypes(self) -> list[str]:
        return [MIME]

    def mimeData(self, items: Sequence[QListWidgetItem]) -> QMimeData:
        return Dragged(self._waiting[self.row(items[0])], self._attackers).packed()

    def supportedDropActions(self) -> Qt.DropAction:
        return Qt.DropAction.CopyAction

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasFormat(MIME))

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        if source := unpacked(event.mimeData()).source:
            self._typist.remove(*source)
        event.accept()

    def _send(self, item: QListWidgetItem) -> None:
        who, draft = self._waiting[self.row(item)], self._typist.draft
        self.clearSelection()
        if self._attackers:
            self._typist.add_attacker(who)
        else:
            self._typist.add_defender(who, max(0, draft.cursor - draft.wants_attacker))
