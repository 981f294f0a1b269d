"""What every board has: animations that can be cut short, and computers that wait for them."""

from collections.abc import Iterator
from typing import ClassVar

from PySide6.QtCore import Qt, QVariantAnimation, Signal
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QLayout

from domain.tabletop.setup import M, P
from domain.tabletop.table import Step
from gui.core.jobs import timer
from gui.core.table_session import TableSession
from gui.widgets.screens import Page
from reports.words.tabletop.rules import WORDS
from resources.i18n import _

WAIT = 1000  # milliseconds, while a dialog is open or the disk is at fault


class Board(Page[TableSession[P, M]]):
    """Base of the pages that show one game in one mode, and take its players' moves."""

    settled = Signal()  # it shows the position as it is

    KEYS: ClassVar[tuple[tuple[str, str], ...]] = ()
    PAUSE: ClassVar[int] = 700  # milliseconds before a computer's move

    body: QLayout  # the screen lays it out, with what all boards have around them

    def __init__(self, session: TableSession[P, M]) -> None:
        super().__init__(session)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.table, self.players = session.table, session.table.setup.players
        self.names = [player.name for player in self.players]
        self.setAccessibleName(_(WORDS[self.table.setup.game].name))
        self.animation = QVariantAnimation(self)
        self.animation.setKeyValues([(0, 0.0), (1, 1.0)])
        self.animation.finished.connect(self._next_stage)
        self._thinking = timer(self, self.PAUSE, self._move_computer, once=True)
        session.changing.connect(self.skip)
        session.stepped.connect(self.show_step)
        session.pause_changed.connect(self._prompt_computer)

    @property
    def position(self) -> P:
        return self.table.position

    @property
    def busy(self) -> bool:
        return self.animation.state() == self.animation.State.Running

    def show_step(self, step: Step[P, M]) -> None:
        """Tell or animate a move that has just been made. `refresh` follows."""

    def animate(self, stages: Iterator[int]) -> None:
        """Run `animation` for each stage. `stages` sets each up, and yields its milliseconds."""
        self._stages = stages
        if duration := round(next(stages, 0) * self.session.pace):
            self.animation.setDuration(duration)
            self.animation.start()

    def skip(self) -> None:
        if self.busy:
            self.animation.stop()
            self._follow()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._prompt_computer()

    def hideEvent(self, event: QHideEvent) -> None:
        self.skip()

    def _next_stage(self) -> None:
        self.animate(self._stages)
        self._follow()

    def _follow(self) -> None:
        """Show the position, unless a move is still on its way there."""
        if not self.busy:
            self.refresh()
            self.settled.emit()
            self._prompt_computer()

    def _prompt_computer(self) -> None:
        if self.table.computers_turn:
            self.session.remind_of_pause()
            self._thinking.start(round(self.PAUSE * self.session.pace))

    def _move_computer(self) -> None:
        """Let the computer move, unless nobody would see it."""
        if self.busy or self.session.paused or not (self.table.computers_turn and self.isVisible()):
            return
        if QApplication.activeModalWidget() or not self.session.play_for_computer():
            self._thinking.start(WAIT)
