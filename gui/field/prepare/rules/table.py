"""The buildings or the upgrades as a table to type in. It keeps what is typed, right or wrong."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import count, product
from typing import Any, cast

from PySide6.QtCore import QAbstractItemModel, QModelIndex, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QBrush, QColor
from PySide6.QtWidgets import (
    QHeaderView,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from domain.problems import Problem
from domain.siege.rules.ruleset import SIDES
from domain.typed import whole
from gui.core import style
from gui.core.style import px
from gui.parts.theme.icons import IconDelegate, Index
from gui.widgets.basics import STRETCH, button, column, named, row
from gui.widgets.fields import Choice
from reports.words.rulesets import column_titles
from reports.words.terms import side_name
from resources.i18n import LANGUAGES, _, language

Row = dict[str, Any]
Options = list[tuple[str, str]]  # each with the name that is shown, and the id that is stored


# A column is a key of a row, or a language's code for the name in that language.
_FIRST = ["id", *LANGUAGES, "side", "price"]
BUILDING_COLUMNS = [*_FIRST, "lives", "starting", "icon"]
UPGRADE_COLUMNS = [*_FIRST, "bonus", "building", "after", "group", "rank", "icon"]
NUMBERS, TICKS = {"price", "lives", "bonus"}, {"starting", "rank"}
CHOICES = {"side", "building", "after", "group"}  # these show names and store ids


def title_of(key: str) -> str:
    if key in LANGUAGES:
        return column_titles()["name"] if key == language() else LANGUAGES[key].name
    return column_titles().get(key, key)


class _ChoiceDelegate(QStyledItemDelegate):
    """Shows an id by its name, and edits it with a drop-down list."""

    def __init__(self, options: Callable[[int], Options], parent: QWidget) -> None:
        super().__init__(parent)
        self._options = options  # for a row

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        names = {id: name for name, id in self._options(index.row())}
        option.text = names.get(index.data(), index.data())

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        options = self._options(index.row())
        if index.data() not in (id for _name, id in options):  # a mistake stays until it is mended
            options = [*options, (index.data(), index.data())]
        editor = Choice("", options)
        editor.setParent(parent)
        editor.setMinimumWidth(editor.sizeHint().width())  # its arrow needs room too
        editor.activated.connect(lambda: self.commitData.emit(editor))
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        cast(Choice, editor).choose(index.data())

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        model.setData(index, cast(Choice, editor).value())


class RulesTable(QWidget):
    """A table of buildings or upgrades. `options` gives what a row may choose for a key."""

    edited = Signal()

    def __init__(
        self, name: str, columns: list[str], blank: Row, options: Callable[[str, Row], Options]
    ) -> None:
        super().__init__()
        self.columns, self._blank, self._options = columns, blank, options
        self.rows: list[Row] = []
        self.view = view = named(QTableWidget(0, len(columns)), name)
        view.setHorizontalHeaderLabels([*map(title_of, columns)])
        view.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        view.setTabKeyNavigation(False)
        view.setWordWrap(False)
        view.verticalHeader().setDefaultSectionSize(px(30))
        header, modes = view.horizontalHeader(), QHeaderView.ResizeMode
        for at, key in enumerate(columns):
            narrow = key in (*NUMBERS, *TICKS, "icon", "side")
            header.setSectionResizeMode(at, modes.Fixed if narrow else modes.Stretch)
            view.setColumnWidth(at, px(90) if key == "side" else header.sectionSizeHint(at))
            if key in CHOICES:
                delegate = _ChoiceDelegate(partial(self._options_for, key), self)
                view.setItemDelegateForColumn(at, delegate)
        view.setItemDelegateForColumn(columns.index("icon"), IconDelegate(self))
        view.itemChanged.connect(self._take)
        view.clicked.connect(self._edit)
        self.add = button(_("Add a row"), self._add, picture="plus")
        self.remove = button(_("Remove the row"), self._remove)
        self.up = button(_("Move up"), lambda: self._move(-1))
        self.down = button(_("Move down"), lambda: self._move(1))
        buttons = row(self.add, self.remove, self.up, self.down, STRETCH)
        self.setLayout(column((view, 1), buttons, margin=4))
        self.show_details(False)

    @property
    def side(self) -> str | None:
        at = self.view.currentRow()
        return self.rows[at].get("side") if 0 <= at < len(self.rows) else None

    def show_details(self, shown: bool) -> None:
        """Show the ids and the names in other languages, or fold them away."""
        for key in {"id", *LANGUAGES} - {language()}:
            self.view.setColumnHidden(self.columns.index(key), not shown)

    def load(self, rows: list[Row], current: int = 0) -> None:
        """Show these rows. Keys that have no column are dropped, as nothing could mend them."""
        keys = {"name", *self.columns} - LANGUAGES.keys()
        self.rows = [{key: value for key, value in each.items() if key in keys} for each in rows]
        with QSignalBlocker(self.view):
            self.view.setRowCount(len(rows))
            for number, at in product(range(len(rows)), range(len(self.columns))):
                self.view.setItem(number, at, item := QTableWidgetItem())
                _fill(item, self.rows[number], self.columns[at])
        if (at := self.view.currentColumn()) < 0:
            at = self.columns.index(language())
        self.view.setCurrentCell(min(current, len(rows) - 1), at)
        self.edited.emit()

    def finish_typing(self) -> None:
        """Take the text of the open cell. Qt waits for the focus to move, as no shortcut does."""
        if editor := self.view.indexWidget(self.view.currentIndex()):
            self.view.commitData(editor)
            self.view.closeEditor(editor, QStyledItemDelegate.EndEditHint.NoHint)

    def mark(self, ids: set[object], numbers: set[int]) -> None:
        """Tint the rows that have these ids, or these numbers from 1."""
        wrong = QBrush(QColor(style.colours().danger_tint))
        with QSignalBlocker(self.view):
            for number, values in enumerate(self.rows):
                is_wrong = number + 1 in numbers or str(values.get("id")) in ids
                for item in self._items(number).values():
                    item.setBackground(wrong if is_wrong else QBrush())

    def _items(self, number: int) -> dict[str, QTableWidgetItem]:
        cells = enumerate(self.columns)
        return {key: item for at, key in cells if (item := self.view.item(number, at))}

    def _edit(self, index: QModelIndex) -> None:
        """Open a cell at the first click, as a double click is hard on a touchpad."""
        if index.flags() & Qt.ItemFlag.ItemIsEditable and not self.view.indexWidget(index):
            self.view.edit(index)

    def _options_for(self, key: str, at: int) -> Options:
        if key == "side":
            return [(side_name(side), side) for side in SIDES]
        return self._options(key, self.rows[at]) if at < len(self.rows) else []

    def _take(self, item: QTableWidgetItem) -> None:
        values, key, text = self.rows[item.row()], self.columns[item.column()], item.text().strip()
        if key in TICKS:
            values[key] = item.checkState() == Qt.CheckState.Checked
        elif key == language() and not isinstance(values.get("name"), dict):
            values["name"] = text  # one name for every language stays so
        elif key in LANGUAGES:
            names = _names(values) | {key: text}
            values["name"] = {code: name for code, name in names.items() if name}
        elif text:
            values[key] = text  # which the review lists as a mistake, if it should be a number
            with suppress(Problem):
                values[key] = whole(text) if key in NUMBERS else text
        else:
            values.pop(key, None)
        with QSignalBlocker(self.view):
            for key, each in self._items(item.row()).items():
                _fill(each, values, key)
        self.edited.emit()

    def _add(self) -> None:
        self.finish_typing()
        at = self.view.currentRow() + 1
        taken = [each.get("id") for each in self.rows]
        id = next(name for n in count(1) if (name := f"new{n}") not in taken)
        above = self.rows[at - 1] if at else {}
        like = {key: above[key] for key in ("side", "building") if key in above}
        new = {"id": id, "side": SIDES[0], "name": _("New")} | self._blank | like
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
    return name if isinstance(name, dict) else dict.fromkeys(LANGUAGES, name)


def _fill(item: QTableWidgetItem, values: Row, key: str) -> None:
    if key in TICKS:
        item.setFlags(item.flags() & ~Qt.ItemFlag.ItemIsEditable)
        is_on = values.get(key) is True
        item.setCheckState(Qt.CheckState.Checked if is_on else Qt.CheckState.Unchecked)
    else:
        item.setText(str((_names(values) if key in LANGUAGES else values).get(key, "")))


def option_for(values: Row) -> tuple[str, str]:
    """A row as another row's drop-down list offers it."""
    names, id = _names(values), str(values.get("id", ""))
    return str(names.get(language()) or next(iter(names.values()), id)), id
