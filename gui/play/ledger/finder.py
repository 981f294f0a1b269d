"""Finding a player in two or three letters."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from domain.names import matching
from domain.siege.state.roster import Player, Roster, Team
from gui.widgets.basics import column, named, styled, unfocused
from gui.widgets.fields import TextField, arrow, is_enter
from gui.widgets.icons import badge_icon, badge_size
from resources.i18n import _


class Finder(QWidget):
    moved = Signal()
    chosen = Signal()

    def __init__(self, prompt: str) -> None:
        super().__init__()
        self._roster = Roster()
        self._listed: list[Player] = []
        self._except: Player | None = None
        self._icons: dict[Team, QIcon] = {}
        self.field = styled(TextField(prompt, hint=prompt), "large")
        self.field.textEdited.connect(self._typed)
        self.list = unfocused(named(QListWidget(), _("Players")))
        self.list.setIconSize(badge_size(20))
        self.list.setUniformItemSizes(True)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.currentRowChanged.connect(self.moved)
        self.list.itemClicked.connect(self.chosen)
        self.setFocusProxy(self.field)
        self.setLayout(column(self.field, (self.list, 1)))

    @property
    def player(self) -> Player | None:
        at = self.list.currentRow()
        return self._listed[at] if 0 <= at < len(self._listed) else None

    def show_roster(self, roster: Roster, but: Player | None = None) -> None:
        self._roster, self._except = roster, but
        self._fill(self.player)

    def reset(self) -> None:
        """Ready for the next name, with this player still at hand."""
        self.field.clear()
        self._fill(self.player)
        self.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        _across, step = arrow(event)
        if step and self._listed:
            self.list.setCurrentRow((self.list.currentRow() + step) % len(self._listed))
        elif is_enter(event) and self.player:
            self.chosen.emit()
        else:
            super().keyPressEvent(event)

    def _typed(self) -> None:
        self._fill(None)

    def _fill(self, keep: Player | None) -> None:
        teams, but = self._roster.teams, self._except and self._except.id
        players = {p.name: p for p in self._roster.players.values() if p.id != but}
        listed = [players[name] for name in matching(self.field.text(), players)]
        with QSignalBlocker(self.list):
            if list(teams.values()) != list(self._icons):
                self._icons, self._listed = {t: badge_icon(t) for t in teams.values()}, []
                self.list.clear()
            if listed != self._listed:
                self._listed = listed
                icons = {team.id: icon for team, icon in self._icons.items()}
                self.list.clear()
                for player in listed:
                    QListWidgetItem(icons[player.team], player.name, self.list)
            ids = [player.id for player in listed]
            self.list.setCurrentRow(ids.index(keep.id) if keep and keep.id in ids else 0)
        self.moved.emit()
