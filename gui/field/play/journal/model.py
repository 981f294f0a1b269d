"""The journal as a table, the latest entry first."""

from dataclasses import dataclass

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt
from PySide6.QtGui import QColor

from domain.references import mentions
from domain.siege.entries import Void
from domain.siege.game import Game
from domain.siege.journal import Record
from domain.siege.undo import is_bookkeeping
from gui.core import style
from reports.words import terms
from reports.words.journal import KINDS, describe
from resources.i18n import _

Index = QModelIndex | QPersistentModelIndex
ROOT, _ROLES = QModelIndex(), Qt.ItemDataRole
TEXT, FONT, INK = _ROLES.DisplayRole, _ROLES.FontRole, _ROLES.ForegroundRole


@dataclass
class JournalState:
    """Which entries the journal page lists, and which of them is selected."""

    team: str | None = None
    player: str | None = None
    kind: str | None = None
    only: frozenset[str] | None = None  # the entries behind a figure on another page
    only_title: str = ""
    selected: str | None = None
    latest: str | None = None  # the newest entry listed, to notice when another comes

    def admits(self, game: Game, record: Record) -> bool:
        if self.only is not None:
            return record.id in self.only
        # A void shows as a line struck through, so it has a line of its own only when asked for.
        if self.kind != record.entry.kind and (self.kind or isinstance(record.entry, Void)):
            return False
        if self.team or self.player:
            involved = {record.id, *(id for _kind, id in mentions(record.facts))}
            players = game.state.roster.all_players
            involved |= {players[id].team for id in involved if id in players}
            return all(wanted in involved for wanted in (self.team, self.player) if wanted)
        return not is_bookkeeping(record.entry)


class JournalModel(QAbstractTableModel):
    """The entries that the page lists, each with its time, its kind and a line of words."""

    def __init__(self, game: Game, parent: QObject) -> None:
        super().__init__(parent)
        self._game = game
        self.records: list[Record] = []

    def show(self, wanted: JournalState) -> None:
        self.beginResetModel()
        admitted = (record for record in self._game.journal if wanted.admits(self._game, record))
        self.records = sorted(admitted, key=self._game.journal.place, reverse=True)
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.records)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else 3

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        if role == TEXT and orientation == Qt.Orientation.Horizontal:
            return (_("Time"), _("Kind"), _("What happened"))[section]
        return None

    def data(self, index: Index, role: int = 0) -> object:
        if role not in (TEXT, FONT, INK) or not index.isValid():  # each cell is asked seven times
            return None
        record, column = self.records[index.row()], index.column()
        is_void = record.id in self._game.journal.void
        if role == INK:
            return QColor(style.colours().soft) if is_void or column < 2 else None
        if role == FONT and is_void and column == 2:
            font = style.font(15)
            font.setStrikeOut(True)
            return font
        if role == FONT:
            return None
        if column == 1:
            kind = _(KINDS[record.entry.kind])
            return _("{kind} (void)").format(kind=kind) if is_void else kind
        return describe(self._game, record) if column else terms.clock_time(record.at)
