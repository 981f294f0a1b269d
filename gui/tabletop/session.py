"""An open table game. Every move goes through here."""

from collections.abc import Callable
from typing import Generic

from PySide6.QtCore import QObject, Signal

from domain.files.faults import Fault
from domain.files.table_file import TableFile
from domain.problems import Problem
from domain.tabletop.refusals import TableReason
from domain.tabletop.setup import M, P
from domain.tabletop.table import Table
from gui.core.states import ScreenStates
from reports.words.problems import explain
from resources.i18n import _


class TableSession(QObject, Generic[P, M]):
    """An open table game, with its pace, its page and all that is half entered in it."""

    changing = Signal()
    stepped = Signal(object)  # the step just taken
    jumped = Signal()  # by undo or redo
    pause_changed = Signal(bool)
    said = Signal(str, str)

    def __init__(self, file: TableFile, pace: float = 1) -> None:
        super().__init__()
        self.file = file
        self.table: Table[P, M] = file.table
        self.pace = pace  # multiplies every duration
        self.paused = False  # of the computer players
        self.page = "board"
        self.states = ScreenStates()  # what is half entered, which outlives the widgets

    def attempt(self, move: M) -> bool:
        """Make a person's move. If it cannot be made, they are told why."""
        if (seat := self.table.turn) is not None and self.table.computers_turn:
            name = self.table.setup.seats[seat].name
            self.complain(Problem(TableReason.COMPUTERS_TURN, name=name))
            return False
        return self._succeeds(lambda: self.play(move))

    def play_for_computer(self) -> bool:
        return self._succeeds(lambda: self.play(self.table.computer_move()))

    def undo(self) -> None:
        self._jump(self.table.undo, _("The move is taken back."))

    def redo(self) -> None:
        self._jump(self.table.redo, _("The move is made again."))

    def pause(self, paused: bool) -> None:
        self.paused = paused
        self.say("")
        self.remind_of_pause()
        self.pause_changed.emit(paused)

    def remind_of_pause(self) -> None:
        if self.paused:
            self.say(_("The computer players are paused."), "warning")

    def say(self, words: str, tone: str = "soft") -> None:
        self.said.emit(words, tone)

    def complain(self, problem: Problem) -> None:
        self.say(explain(problem), "danger" if isinstance(problem.reason, Fault) else "warning")

    def play(self, move: M) -> None:
        """Make a move or raise its `Problem`, for a form that shows that itself."""
        self.changing.emit()
        self.table.play(move)
        self.say("")
        self.stepped.emit(self.table.steps[-1])

    def _jump(self, jump: Callable[[], None], words: str) -> None:
        self.changing.emit()
        if self._succeeds(jump):
            self.jumped.emit()
            self.say(words, "done")

    def _succeeds(self, change: Callable[[], object]) -> bool:
        try:
            change()
        except Problem as problem:
            self.complain(problem)
            return False
        return True
