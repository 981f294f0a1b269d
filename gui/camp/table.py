"""A table of a camp's figures."""

from collections.abc import Callable, Sequence
from functools import cache

from PySide6.QtCore import (
    QAbstractTableModel,
    QModelIndex,
    QPersistentModelIndex,
    QRectF,
    QSize,
    Qt,
)
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import (
    QAbstractItemDelegate,
    QHeaderView,
    QStyle,
    QStyleOptionViewItem,
    QTableView,
    QWidget,
)

from domain.teams.roster import Team
from gui.core import style
from gui.core.style import px
from gui.widgets.basics import named, plain_tip
from gui.widgets.icons import CENTRE, LEFT, badge_icon, badge_size, paint_text

Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_TEXT, _TIP, _ALIGNMENT = _Role.DisplayRole, _Role.ToolTipRole, _Role.TextAlignmentRole
_SELECTED = QStyle.StateFlag.State_Selected
_ROOT = QModelIndex()
Cell = Callable[[int, int], str]  # the text at a row and a column


class FigureTable(QTableView):
    """A read-only table. Columns up to the one that stretches hold words, and the rest figures."""

    def __init__(self, name: str, stretch: int) -> None:
        super().__init__()
        self.cells, self.stretch = _Cells(self), stretch
        named(self, name).setModel(self.cells)
        self.setItemDelegate(_CellPainter(self))
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setShowGrid(False)
        self.setAlternatingRowColors(True)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(px(26))
        self.horizontalHeader().setIconSize(badge_size(20))
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setTextElideMode(Qt.TextElideMode.ElideRight)

    def show_cells(self, heads: Sequence[str | Team], rows: int, text: Cell, tip: Cell) -> None:
        self.cells.reset(heads, rows, text, tip)
        header = self.horizontalHeader()
        header.setMinimumSectionSize(px(24))
        header.setDefaultSectionSize(px(min(120, 640 // len(heads))))
        teams = [at for at, head in enumerate(heads) if isinstance(head, Team)]
        for at in teams:
            needed = max(header.defaultSectionSize(), header.sectionSizeHint(at))
            header.resizeSection(at, min(needed, px(620 // len(teams))))
        header.setSectionResizeMode(self.stretch, QHeaderView.ResizeMode.Stretch)


class _CellPainter(QAbstractItemDelegate):
    """Draws a cell's text. Qt's own painter would ask the model seven questions for each cell."""

    def __init__(self, table: FigureTable) -> None:
        super().__init__(table)
        self._table, self._font, self._margin = table, style.font(15), px(4)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        colours, area, column = style.colours(), QRectF(option.rect), index.column()
        if selected := _SELECTED in option.state:
            painter.fillRect(area, QColor(colours.accent))
        text, ink = self._table.cells.text(index.row(), column), colours.ink
        area.adjust(self._margin, 0, -self._margin, 0)
        align = LEFT if column <= self._table.stretch else CENTRE
        paint_text(painter, area, text, self._font, colours.on_accent if selected else ink, align)

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize()


class _Cells(QAbstractTableModel):
    """The table's model. It words only the cells in view, so a long camp is as quick as a short."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._heads: Sequence[str | Team] = ()
        self._rows = 0
        self._badge = cache(badge_icon)

    def reset(self, heads: Sequence[str | Team], rows: int, text: Cell, tip: Cell) -> None:
        self.beginResetModel()
        self._heads, self._rows, self.text, self.tip = heads, rows, text, tip
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._rows

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._heads)

    def data(self, index: Index, role: int = _TEXT) -> object:
        if role == _TEXT:
            return self.text(index.row(), index.column())
        return plain_tip(self.tip(index.row(), index.column())) if role == _TIP else None

    def headerData(self, at: int, way: Qt.Orientation, role: int = _TEXT) -> object:
        if way != Qt.Orientation.Horizontal or at >= len(self._heads):
            return None
        head = self._heads[at]
        if role == _ALIGNMENT:
            return LEFT  # Qt keeps a badge on the left, so its name must be there too
        if role == _TEXT:
            return f" {head.name}" if isinstance(head, Team) else head
        return (
            self._badge(head) if role == _Role.DecorationRole and isinstance(head, Team) else None
        )
