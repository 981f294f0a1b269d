"""A roster's cells as a table, with those that are used tinted."""

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor

from domain.roster.cells import Row
from domain.roster.layout import Layout
from gui.core import style

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()


class RosterCells(QAbstractTableModel):
    """The first row is left empty, for the choice of what each column holds."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._rows: list[Row] = []
        self._width, self._layout = 0, Layout([], 0)

    def show_grid(self, rows: list[Row], width: int) -> None:
        self.beginResetModel()
        self._rows, self._width, self._layout = rows, width, Layout([""] * width, 0)
        self.endResetModel()

    def mark(self, layout: Layout) -> None:
        self._layout = layout
        if self._width:
            self.dataChanged.emit(self.index(0, 0), self.index(len(self._rows), self._width - 1))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self._rows) + 1

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self._width

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        if orientation == Qt.Orientation.Vertical and role == Qt.ItemDataRole.DisplayRole:
            return str(self._rows[section - 1].number) if section else ""
        return None

    def data(self, index: Index, role: int = 0) -> object:
        number, at = index.row() - 1, index.column()
        if number < 0:
            return None
        if role == Qt.ItemDataRole.DisplayRole:
            return self._rows[number].cell(at)
        used = number >= self._layout.start and self._layout.roles[at]
        if role == Qt.ItemDataRole.BackgroundRole and used:
            return QColor(style.colours().tint)
        return None
