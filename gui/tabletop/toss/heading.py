"""Whose turn it is."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from domain.siege.state.roster import Team
from gui.widgets.basics import Elided, label, row
from gui.widgets.icons import badge_pixmap


class TurnHeading(QWidget):
    def __init__(self, players: Sequence[Team]) -> None:
        super().__init__()
        self._players = players
        self._badge, self.words = label(), Elided(role="title")
        self.setLayout(row(self._badge, (self.words, 1)))

    def show_turn(self, seat: int, task: str = "") -> None:
        player = self._players[seat]
        self._badge.setPixmap(badge_pixmap(player, 28))
        self.words.setText(f"{player.name}: {task}" if task else player.name)
