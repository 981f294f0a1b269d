"""Who sits down to play."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLabel, QWidget

from domain.tabletop.setup import MAX_NAME, MAX_PLAYERS, MIN_PLAYERS, Seat, players_named
from gui.core.style import APART
from gui.widgets.basics import STRETCH, column, label, named, row, styled
from gui.widgets.fields import Choice, TextField
from gui.widgets.icons import badge_pixmap
from reports.words import terms
from resources.i18n import _


class _SeatRow(QWidget):
    def __init__(self, number: int, seat: Seat) -> None:
        super().__init__()
        self.number, self.badge = number, QLabel()
        self.name = styled(
            TextField(terms.numbered_player(number), seat.name, most=MAX_NAME), "large"
        )
        self.computer = QCheckBox(_("Computer"))
        named(self.computer, _("Player {number} is a computer").format(number=number))
        self.computer.setChecked(seat.computer)
        self.setLayout(row(self.badge, (self.name, 1), self.computer, gap=APART))
        if seat.name == self.usual_name:  # given in the last game, and nobody's own
            self.name.clear()

    @property
    def typed(self) -> Seat:
        return Seat(self.name.text(), self.computer.isChecked())

    @property
    def seat(self) -> Seat:
        return Seat(self.name.text().strip() or self.usual_name, self.is_computer)

    @property
    def is_computer(self) -> bool:
        return self.computer.isChecked() and not self.computer.isHidden()

    @property
    def usual_name(self) -> str:
        robot = _("Robot {number}").format(number=self.number)
        return robot if self.is_computer else terms.numbered_player(self.number)


class SeatList(QWidget):
    changed = Signal()

    def __init__(self, seats: tuple[Seat, ...]) -> None:
        super().__init__()
        numbers = range(MIN_PLAYERS, MAX_PLAYERS + 1)
        self.number = Choice(_("Players"), ((str(n), n) for n in numbers), len(seats))
        self.number.setMinimumContentsLength(3)
        spare = [Seat("")] * (MAX_PLAYERS - len(seats))
        self.rows = [_SeatRow(n, seat) for n, seat in enumerate([*seats, *spare], 1)]
        heading = row(label(_("2. The players"), "heading"), self.number, STRETCH, gap=APART)
        order = label(_("Write them in the order in which they take turns."), "small", wrap=True)
        self.setLayout(column(heading, *self.rows, order, gap=APART))
        self.number.currentIndexChanged.connect(self._refresh)
        for each in self.rows:
            each.name.textChanged.connect(self._refresh)
            each.computer.toggled.connect(self._refresh)

    def seats(self, *, as_typed: bool = False) -> tuple[Seat, ...]:
        rows = self.rows[: self.number.value()]
        return tuple(each.typed if as_typed else each.seat for each in rows)

    def allow_computers(self, allowed: bool) -> None:
        for each in self.rows:
            each.computer.setVisible(allowed)
        self._refresh()

    def _refresh(self) -> None:
        players = players_named([seat.name for seat in self.seats()])
        for each, player in zip(self.rows, players, strict=False):
            each.badge.setPixmap(badge_pixmap(player, 32))
        for each in self.rows:
            each.name.setPlaceholderText(each.usual_name)
            each.setVisible(each.number <= len(players))
        self.changed.emit()
