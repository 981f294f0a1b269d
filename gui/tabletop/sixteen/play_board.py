"""Sixteen played on the screen."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout, QPushButton

from domain.problems import Problem
from domain.tabletop.refusals import SixteenReason
from domain.tabletop.sixteen.grid import SIDE
from domain.tabletop.sixteen.moves import Clear, Deal, Exchange, Look, Move, Pass
from domain.tabletop.sixteen.position import SixteenPosition
from domain.tabletop.table import Step
from domain.typed import digit_of
from gui.core.style import NEAR, TIGHT, px
from gui.core.table_session import TableSession
from gui.tabletop.board import Board
from gui.tabletop.sixteen.choosing import Action, Choosing, offered, prompt
from gui.tabletop.sixteen.scenes import Scene, Spot, laid_out, scenes_of
from gui.tabletop.sixteen.table_view import PILES_WIDTH, SixteenTableView
from gui.widgets.basics import (
    STRETCH,
    button,
    column,
    label,
    row,
    set_caption,
    show_message,
    styled,
    unfocused,
)
from gui.widgets.fields import arrow, is_enter
from gui.widgets.icons import badge_pixmap
from reports.words.tabletop import sixteen as words
from resources.i18n import N_, _

# Each button has a fixed line, shared only with those that are never offered beside it.
BUTTON_LINES = (("1", "3"), ("2", "4"), ("5",), ("6",), ("0", "N", "Enter", "Esc"))


@dataclass
class PlayState:
    """What is half decided on the board, and where the keyboard points."""

    choosing: Choosing | None = None
    cursor: int | None = None  # a cell, once a key has been used


class SixteenBoard(Board[SixteenPosition, Move]):
    """The board for playing Sixteen on the screen."""

    KEYS = (
        ("← ↑ → ↓", N_("Point at a card")),
        ("Enter", N_("Turn it up, place a card there, or choose it for a swap or an action")),
        ("1", N_("Draw a card")),
        ("2", N_("Take the top discard, or discard the card in hand")),
        ("3", N_("Look at a card")),
        ("4", N_("Exchange a card")),
        ("5", N_("Clear the line")),
        ("6", N_("Show another line")),
        ("7", N_("Pick the other card in hand")),
        ("0", N_("Do without the action, or leave the line")),
        ("Esc", N_("Think again about a swap or an action")),
        ("N", N_("Next round")),
    )
    PAUSE = 550

    def __init__(self, session: TableSession[SixteenPosition, Move]) -> None:
        super().__init__(session)
        self._computers = [at for at, seat in enumerate(self.table.setup.seats) if seat.computer]
        self._state = session.states[PlayState]
        self.choosing = Choosing(self.position)
        self.view = SixteenTableView(self.players, self.position, self.animation)
        self.badge = label()
        self.prompt, self.round, self.last = label(wrap=True), label(role="soft"), label()
        self.prompt.setMinimumHeight(px(44))
        self._acts: dict[str, Callable[[], object]] = {
            "1": partial(self._click, "pile"),
            "2": partial(self._click, "discards"),
            "3": partial(self._choose_action, Look),
            "4": partial(self._choose_action, Exchange),
            "5": lambda: session.attempt(Clear(self.choosing.line)),
            "6": lambda: self.choosing.next_line(),
            "7": lambda: self._click("hand" if self.choosing.other else "other"),
            "0": partial(session.attempt, Pass()),
            "N": partial(session.attempt, Deal()),
            "Enter": lambda: self._click((self.position.seat, self.cursor_at)),
            "Esc": lambda: self.choosing.cancel(),
        }
        self.buttons: dict[str, QPushButton] = {}
        places = QGridLayout()
        places.setSpacing(0)
        for line, keys in enumerate(BUTTON_LINES):
            places.setRowMinimumHeight(line, px(33))
            for key in keys:
                made = unfocused(button("", partial(self._react, self._acts[key])))
                made.setFixedSize(px(PILES_WIDTH - NEAR), px(30))
                places.addWidget(made, line, 0)
                self.buttons[key] = made
        self.view.setLayout(row(column(STRETCH, places), STRETCH, margin=NEAR))
        self.view.clicked.connect(lambda spot: self._react(partial(self._click, spot)))
        top = row(self.badge, (self.prompt, 1), self.last, self.round)
        self.body = column(top, (self.view, 1), gap=TIGHT)

    @property
    def cursor_at(self) -> int:
        return self._state.cursor or 0

    def refresh(self) -> None:
        kept = self._state.choosing
        if not (kept and kept.position is self.position):
            kept = Choosing(self.position, self._looked_at())
        self.choosing = self._state.choosing = kept
        self.view.scene = Scene(laid_out(self.position, self._computers))
        if kept.peek:  # others may be watching when the board is back
            kept.peek = "covered"
        self._show_choices()

    def show_step(self, step: Step[SixteenPosition, Move]) -> None:
        name, secret = self.names[step.before.seat], step.seat in self._computers
        self.session.messages.say(words.narration(step, name, secret=secret))
        self.animate(self._play_out(step))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        across, down = arrow(event)
        key = "Esc" if event.key() == Qt.Key.Key_Escape else digit_of(event.text()).upper()
        key = "Enter" if is_enter(event) or key == " " else key
        if across or down:
            row, column = divmod(self.cursor_at, SIDE)
            self._state.cursor = (row + down) % SIDE * SIDE + (column + across) % SIDE
            if not self.busy:
                self._show_choices()
        elif key not in self._acts:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._state.cursor = self.cursor_at
            self._react(self._acts[key])

    def _looked_at(self) -> int | None:
        for last in self.table.steps[-1:]:
            if isinstance(last.move, Look) and last.seat not in self._computers:
                return last.move.cell
        return None

    def _play_out(self, step: Step[SixteenPosition, Move]) -> Iterator[int]:
        self.view.position = step.after if isinstance(step.move, Deal) else step.before
        self.view.choosing = None
        for scene in scenes_of(step, self._computers):
            self.view.scene = scene
            yield scene.milliseconds

    def _react(self, act: Callable[[], object]) -> None:
        self.skip()
        self.setFocus()
        if not self.choosing.peek:
            act()
        elif self.choosing.peek == "covered" and act is self._acts["Enter"]:
            self.choosing.peek = "shown"
        elif self.choosing.peek == "shown" or act is self._acts["Esc"]:
            self.choosing.cancel()
        if not self.busy:
            self._show_choices()

    def _click(self, spot: Spot) -> None:
        if isinstance(spot, tuple):
            if self.table.computers_turn or self.table.turn is None:
                self.session.attempt(Pass())  # to be told why not
                return
            if spot[0] != self.position.seat:
                name = self.names[self.position.seat]
                self.session.messages.complain(Problem(SixteenReason.NOT_YOUR_GRID, name=name))
                return
            if self._state.cursor is not None:
                self._state.cursor = spot[1]
        if move := self.choosing.pick(spot):
            self.session.attempt(move)

    def _choose_action(self, action: Action) -> None:
        if self.choosing.allows(action) and not self.table.computers_turn:
            self.choosing.action = action
        else:
            self.session.attempt(action(self.cursor_at))  # to be told why not

    def _show_choices(self) -> None:
        position, choosing = self.position, self.choosing
        seat, playing = position.seat, position.phase != "scored"
        self.view.position, self.view.pointed = position, self._state.cursor
        self.view.choosing = choosing if playing and not self.table.computers_turn else None
        self.badge.setPixmap(badge_pixmap(self.players[seat]))
        self.badge.setVisible(playing)
        self.prompt.setText(prompt(choosing, self.names, computer=self.table.computers_turn))
        styled(self.prompt, "warning" if choosing.peek else "heading")
        self.round.setText(words.round_of(len(position.results) + playing, position.rounds))
        is_last = playing and position.finisher is not None
        show_message(self.last, _("Last turn!") if is_last else "", "warning")
        offers = {} if self.table.computers_turn else offered(choosing)
        urged = ("N", "Enter", "5") if choosing.saved > 0 else ("N", "Enter")
        for key, each in self.buttons.items():
            styled(each, "primary" if key in urged else "").setVisible(key in offers)
            set_caption(each, offers.get(key, ""), key)
        self.view.update()
