"""The buildings or the upgrades as a table to type in. It keeps what is typed, right or wrong."""

import re
from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QBrush, QColor
from PySide6.QtWidgets import (
    QComboBox,
    QCompleter,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from domain.siege.rules.ruleset import SIDES
from gui.core import style
from gui.core.style import px
from gui.prepare.rules.columns import Column
from gui.widgets.basics import Elided, button, column, named, row
from gui.widgets.digits import as_digits
from reports.words.terms import side_name
from resources.i18n import _

Row = dict[str, Any]


class _Suggesting(QStyledItemDelegate):
    def __init__(self, suggestions: Callable[[int], list[str]], parent: QWidget) -> None:
        super().__init__(parent)
        self._suggestions = suggestions

    def createEditor(
        self,
        parent: QWidget,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> QWidget:
        editor = QLineEdit(parent)
        completer = QCompleter(self._suggestions(index.column()), editor)
        completer.setCompletionMode(QCompleter.CompletionMode.InlineCompletion)
        editor.setCompleter(completer)
        return editor


class _ChoosingSide(QStyledItemDelegate):
    def createEditor(
        self,
        parent: QWidget,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> QWidget:
        editor = QComboBox(parent)
        editor.addItems([*map(side_name, SIDES)])
        editor.activated.connect(self._commit)
        return editor

    def updateEditorGeometry(
        self,
        editor: QWidget,
        option: QStyleOptionViewItem,
        index: QModelIndex | QPersistentModelIndex,
    ) -> None:
        super().updateEditorGeometry(editor, option, index)
        editor.resize(editor.sizeHint().width(), editor.height())  # its arrow needs room too

    def _commit(self) -> None:
        self.commitData.emit(self.sender())


class RulesTable(QWidget):
    edited = Signal()

    def __init__(
        self, name: str, columns: list[Column], blank: Row, ids_for: Callable[[str], list[str]]
    ) -> None:
        super().__init__()
        self._columns, self._blank = columns, blank
        self.rows: list[Row] = []
        self.view = named(QTableWidget(0, len(columns)), name)
        self.view.setHorizontalHeaderLabels([each.title for each in columns])
        self.view.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.view.setTabKeyNavigation(False)
        self.view.verticalHeader().setDefaultSectionSize(px(30))
        self.view.horizontalHeader().setMinimumSectionSize(px(30))
        self.view.horizontalHeader().setStretchLastSection(True)
        for at, each in enumerate(columns):
            self.view.setColumnWidth(at, px(each.width))
            if each.kind == "side":
                self.view.setItemDelegateForColumn(at, _ChoosingSide(self))
        self.view.setItemDelegate(_Suggesting(lambda at: ids_for(columns[at].key), self))
        self.view.itemChanged.connect(self._take)
        self.add = button(_("Add a row"), self._add, picture="plus")
        self.remove = button(_("Remove the row"), self._remove)
        self.up = button(_("Move up"), lambda: self._move(-1))
        self.down = button(_("Move down"), lambda: self._move(1))
        advice = Elided(_("Rows refer to each other by id."), "small")
        self.setLayout(
            column(
                (self.view, 1),
                row(self.add, self.remove, self.up, self.down, (advice, 1)),
                margin=4,
            )
        )

    @property
    def side(self) -> str | None:
        at = self.view.currentRow()
        return self.rows[at].get("side") if 0 <= at < len(self.rows) else None

    def load(self, rows: list[Row], current: int = 0) -> None:
        """Keys that have no column are dropped: they could never be mended here."""
        keys = {"name" if each.kind == "name" else each.key for each in self._columns}
        self.rows = [{key: value for key, value in each.items() if key in keys} for each in rows]
        with QSignalBlocker(self.view):
            self.view.setRowCount(len(rows))
            for number, values in enumerate(self.rows):
                for at, each in enumerate(self._columns):
                    self.view.setItem(number, at, _item(values, each))
        self.view.setCurrentCell(min(current, len(rows) - 1), max(0, self.view.currentColumn()))
        self.edited.emit()

    def finish_typing(self) -> None:
        """Qt keeps a cell's text to itself until the focus moves, and a shortcut moves none."""
        if editor := self.view.indexWidget(self.view.currentIndex()):
            self.view.commitData(editor)
            self.view.closeEditor(editor, QStyledItemDelegate.EndEditHint.NoHint)

    def mark(self, is_wrong: Callable[[int, Row], bool]) -> None:
        with QSignalBlocker(self.view):
            for number, values in enumerate(self.rows):
                tint = (
                    QBrush(QColor(style.colours().danger_tint))
                    if is_wrong(number + 1, values)
                    else QBrush()
                )
                for at in range(len(self._columns)):
                    if item := self.view.item(number, at):
                        item.setBackground(tint)

    def _take(self, item: QTableWidgetItem) -> None:
        values, each, text = (
            self.rows[item.row()],
            self._columns[item.column()],
            item.text().strip(),
        )
        if each.kind == "tick":
            values[each.key] = item.checkState() == Qt.CheckState.Checked
        elif each.kind == "name":
            values["name"] = {
                code: name for code, name in (_names(values) | {each.key: text}).items() if name
            }
        elif each.kind == "side":
            values["side"] = next((side for side in SIDES if side_name(side) == text), text)
        elif not text:
            values.pop(each.key, None)
        elif each.kind == "number" and re.fullmatch("-?[0-9]{1,9}", as_digits(text)):
            # A bonus is naturally typed as +2, and that plus is no Czech 1.
            values[each.key] = (
                int(text) if re.fullmatch(r"\+[0-9]+", text) else int(as_digits(text))
            )
            with QSignalBlocker(self.view):
                item.setText(str(values[each.key]))
        else:
            values[each.key] = text
        self.edited.emit()

    def _add(self) -> None:
        self.finish_typing()
        at = self.view.currentRow() + 1
        taken = {each.get("id") for each in self.rows if isinstance(each.get("id"), str)}
        id = next(name for n in range(1, len(self.rows) + 2) if (name := f"new{n}") not in taken)
        above = self.rows[at - 1] if at else {}
        like = {key: above[key] for key in ("side", "building") if key in above}
        new = {"id": id, "side": SIDES[0], "name": id} | self._blank | like
        self.load([*self.rows[:at], new, *self.rows[at:]], at)
        self.view.setFocus()

    def _remove(self) -> None:
        self.finish_typing()
        if (at := self.view.currentRow()) >= 0:
            self.load(self.rows[:at] + self.rows[at + 1 :], at)

    def _move(self, step: int) -> None:
        self.finish_typing()
        at = self.view.currentRow()
        if at >= 0 and 0 <= at + step < len(self.rows):
            self.rows.insert(at + step, self.rows.pop(at))
            self.load(self.rows, at + step)


def _names(values: Row) -> dict[str, Any]:
    name = values.get("name", "")
    return name if isinstance(name, dict) else {"en": name, "cs": name}


def _item(values: Row, column: Column) -> QTableWidgetItem:
    if column.kind == "side" and values.get("side") in SIDES:
        return QTableWidgetItem(side_name(values["side"]))
    if column.kind != "tick":
        return QTableWidgetItem(
            str((_names(values) if column.kind == "name" else values).get(column.key, ""))
        )
    item = QTableWidgetItem()
    item.setFlags(
        Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable | Qt.ItemFlag.ItemIsUserCheckable
    )
    item.setCheckState(
        Qt.CheckState.Checked if values.get(column.key) is True else Qt.CheckState.Unchecked
    )
    return item
