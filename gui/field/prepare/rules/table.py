"""The buildings or the upgrades as a table to type in. It keeps what is typed, right or wrong."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, Literal, NamedTuple, cast

from PySide6.QtCore import (
    QAbstractItemModel,
    QModelIndex,
    QPersistentModelIndex,
    QSignalBlocker,
    Qt,
    Signal,
)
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
from gui.parts.theme.icons import IconDelegate
from gui.widgets.basics import STRETCH, button, column, named, row
from gui.widgets.fields import Choice
from reports.words.rulesets import column_titles
from reports.words.terms import side_name
from resources.i18n import LANGUAGES, _, language

Row = dict[str, Any]
Index = QModelIndex | QPersistentModelIndex
Options = list[tuple[str, str]]  # each with the name that is shown, and the id that is stored


class RulesColumn(NamedTuple):
    """A column of the table. A "choice" shows names and stores ids."""

    key: str
    kind: Literal["text", "number", "tick", "name", "choice"] = "text"

    @property
    def title(self) -> str:
        if self.kind == "name":
            return LANGUAGES[self.key].name if self.is_detail else column_titles()["name"]
        return column_titles().get(self.key, self.key)

    @property
    def is_detail(self) -> bool:
        """Whether it is folded away at first: the id, and names in other languages."""
        return self.key == "id" or (self.kind == "name" and self.key != language())


_FIRST = [
    RulesColumn("id"),
    *(RulesColumn(code, "name") for code in LANGUAGES),
    RulesColumn("side", "choice"),
    RulesColumn("price", "number"),
]
BUILDING_COLUMNS = [
    *_FIRST,
    RulesColumn("lives", "number"),
    RulesColumn("starting", "tick"),
    RulesColumn("icon"),
]
UPGRADE_COLUMNS = [
    *_FIRST,
    RulesColumn("bonus", "number"),
    RulesColumn("building", "choice"),
    RulesColumn("after", "choice"),
    RulesColumn("group", "choice"),
    RulesColumn("rank", "tick"),
    RulesColumn("icon"),
]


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
        editor.activated.connect(lambda: self.commitData.emit(editor))
        return editor

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        cast(Choice, editor).choose(index.data())

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        model.setData(index, cast(Choice, editor).value())

    def updateEditorGeometry(
        self, editor: QWidget, option: QStyleOptionViewItem, index: Index
    ) -> None:
        super().updateEditorGeometry(editor, option, index)
        editor.resize(editor.sizeHint().width(), editor.height())  # its arrow needs room too


class RulesTable(QWidget):
    """A table of buildings or upgrades. `options` gives what a row may choose for a key."""

    edited = Signal()

    def __init__(
        self,
        name: str,
        columns: list[RulesColumn],
        blank: Row,
        options: Callable[[str, Row], Options],
    ) -> None:
        super().__init__()
        self.columns, self._blank, self._options = columns, blank, options
        self.rows: list[Row] = []
        self.view = named(QTableWidget(0, len(columns)), name)
        self.view.setHorizontalHeaderLabels([each.title for each in columns])
        self.view.setSelectionMode(QTableWidget.SelectionMode.SingleSelection)
        self.view.setTabKeyNavigation(False)
        self.view.setWordWrap(False)
        self.view.verticalHeader().setDefaultSectionSize(px(30))
        header, modes = self.view.horizontalHeader(), QHeaderView.ResizeMode
        for at, each in enumerate(columns):
            narrow = each.kind in ("number", "tick") or each.key in ("icon", "side")
            header.setSectionResizeMode(at, modes.Fixed if narrow else modes.Stretch)
            self.view.setColumnWidth(
                at, px(90) if each.key == "side" else header.sectionSizeHint(at)
            )
            if each.kind == "choice":
                delegate = _ChoiceDelegate(partial(self._options_for, each.key), self)
                self.view.setItemDelegateForColumn(at, delegate)
            elif each.key == "icon":
                self.view.setItemDelegateForColumn(at, IconDelegate(self))
        self.view.itemChanged.connect(self._take)
        self.view.clicked.connect(self._edit)
        self.add = button(_("Add a row"), self._add, picture="plus")
        self.remove = button(_("Remove the row"), self._remove)
        self.up = button(_("Move up"), lambda: self._move(-1))
        self.down = button(_("Move down"), lambda: self._move(1))
        buttons = row(self.add, self.remove, self.up, self.down, STRETCH)
        self.setLayout(column((self.view, 1), buttons, margin=4))
        self.show_details(False)

    def show_details(self, shown: bool) -> None:
        for at, each in enumerate(self.columns):
            self.view.setColumnHidden(at, each.is_detail and not shown)

    def _edit(self, index: QModelIndex) -> None:
        """Open a cell at the first click, as a double click is hard on a touchpad."""
        if index.flags() & Qt.ItemFlag.ItemIsEditable and not self.view.indexWidget(index):
            self.view.edit(index)

    def _options_for(self, key: str, at: int) -> Options:
        if key == "side":
            return [(side_name(side), side) for side in SIDES]
        return self._options(key, self.rows[at]) if at < len(self.rows) else []

    @property
    def side(self) -> str | None:
        at = self.view.currentRow()
        return self.rows[at].get("side") if 0 <= at < len(self.rows) else None

    def load(self, rows: list[Row], current: int = 0) -> None:
        """Show these rows. Keys that have no column are dropped, as nothing could mend them."""
        keys = {"name" if each.kind == "name" else each.key for each in self.columns}
        self.rows = [{key: value for key, value in each.items() if key in keys} for each in rows]
        with QSignalBlocker(self.view):
            self.view.setRowCount(len(rows))
            for number, values in enumerate(self.rows):
                for at, each in enumerate(self.columns):
                    self.view.setItem(number, at, _item(values, each))
        self.view.setCurrentCell(min(current, len(rows) - 1), self._first_column())
        self.edited.emit()

    def finish_typing(self) -> None:
        """Take the text of the open cell. Qt waits for the focus to move, as no shortcut does."""
        if editor := self.view.indexWidget(self.view.currentIndex()):
            self.view.commitData(editor)
            self.view.closeEditor(editor, QStyledItemDelegate.EndEditHint.NoHint)

    def mark(self, is_wrong: Callable[[int, Row], bool]) -> None:
        wrong = QBrush(QColor(style.colours().danger_tint))
        with QSignalBlocker(self.view):
            for number, values in enumerate(self.rows):
                tint = wrong if is_wrong(number + 1, values) else QBrush()
                for at in range(len(self.columns)):
                    if item := self.view.item(number, at):
                        item.setBackground(tint)

    def _first_column(self) -> int:
        """The current column, or else the first that is on show."""
        at = self.view.currentColumn()
        return (
            at if at >= 0 else next(n for n, each in enumerate(self.columns) if not each.is_detail)
        )

    def _take(self, item: QTableWidgetItem) -> None:
        values, each, text = self.rows[item.row()], self.columns[item.column()], item.text().strip()
        has_one_name = not isinstance(values.get("name"), dict)
        if each.kind == "tick":
            values[each.key] = item.checkState() == Qt.CheckState.Checked
        elif each.kind == "name" and has_one_name and not each.is_detail:
            values["name"] = text  # one name for every language stays so
            self._show_names(item.row())
        elif each.kind == "name":
            values["name"] = {
                code: name for code, name in (_names(values) | {each.key: text}).items() if name
            }
        elif not text:
            values.pop(each.key, None)
        elif each.kind == "number":
            values[each.key] = text  # which the review lists as a mistake, unless it is read
            with suppress(Problem), QSignalBlocker(self.view):
                values[each.key] = whole(text)
                item.setText(str(values[each.key]))
        else:
            values[each.key] = text
        self.edited.emit()

    def _show_names(self, number: int) -> None:
        with QSignalBlocker(self.view):
            for at, each in enumerate(self.columns):
                if each.kind == "name" and (item := self.view.item(number, at)):
                    item.setText(self.rows[number]["name"])

    def _add(self) -> None:
        self.finish_typing()
        at = self.view.currentRow() + 1
        taken = {each.get("id") for each in self.rows if isinstance(each.get("id"), str)}
        id = next(name for n in range(1, len(self.rows) + 2) if (name := f"new{n}") not in taken)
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


def _item(values: Row, column: RulesColumn) -> QTableWidgetItem:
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


def option_for(values: Row) -> tuple[str, str]:
    """A row as another row's drop-down list offers it."""
    names, id = _names(values), str(values.get("id", ""))
    return str(names.get(language()) or next(iter(names.values()), id)), id
