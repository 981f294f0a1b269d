"""Sixteen played on the screen."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QLabel

from domain.problems import Problem
from domain.tabletop.sixteen.grid import SIDE, face_down, open_sum
from domain.tabletop.sixteen.position import (
    Clear,
    Deal,
    Discard,
    Exchange,
    Look,
    Move,
    Pass,
    Position,
    Take,
)
from domain.tabletop.sixteen.refusals import Illegal
from domain.tabletop.table import Step
from gui.core.style import NEAR, TIGHT, px
from gui.tabletop.board import Board
from gui.tabletop.session import TableSession
from gui.tabletop.sixteen.choosing import Action, Choosing
from gui.tabletop.sixteen.felt import Felt, Marks
from gui.tabletop.sixteen.places import PILES_WIDTH
from gui.tabletop.sixteen.prompts import offered, prompt
from gui.tabletop.sixteen.scenes import Scene, Spot, laid_out, scenes_of
from gui.widgets.basics import (
    STRETCH,
    Elided,
    button,
    column,
    key_hints,
    label,
    named,
    panel,
    row,
    set_caption,
    show_message,
    styled,
    unfocused,
)
from gui.widgets.digits import as_digits
from gui.widgets.fields import arrow, is_enter
from gui.widgets.icons import badge_pixmap
from reports.words import terms
from reports.words.tabletop import sixteen as words
from resources.i18n import N_, _


class PlayBoard(Board[Position, Move]):
    KEYS = (
        ("← ↑ → ↓", N_("Point at a card")),
        ("Enter", N_("Turn it up, place a card there, or choose it for a swap or an action")),
        ("1", N_("Draw a card")),
        ("2", N_("Take the top discard, or discard the card in hand")),
        ("3", N_("Look at a card")),
        ("4", N_("Exchange a card")),
        ("5", N_("Clear the line")),
        ("6", N_("Another line")),
        ("0", N_("Do without the action, or leave the line")),
        ("Esc", N_("Think again about a swap or an action")),
        ("N", N_("Next round")),
    )
    PAUSE = 550

    def __init__(self, session: TableSession[Position, Move]) -> None:
        super().__init__(session)
        named(self, _("Sixteen"))
        self.names = [player.name for player in self.players]
        self.cursor_at = 0
        self.choosing = Choosing(self.position)
        self.felt, self.badge = Felt(self.players), QLabel()
        self.prompt, self.round, self.last = Elided(role="heading"), label(role="soft"), label()
        self.prompt.setMinimumHeight(px(30))
        self._acts: dict[str, Callable[[], object]] = {
            "1": partial(self._click, "pile"),
            "2": partial(self._click, "discards"),
            "3": partial(self._choose_action, Look),
            "4": partial(self._choose_action, Exchange),
            "5": lambda: session.attempt(Clear(self.choosing.line)),
            "6": lambda: self.choosing.next_line(),
            "0": partial(session.attempt, Pass()),
            "N": partial(session.attempt, Deal()),
            "Enter": lambda: self._click((self.position.seat, self.cursor_at)),
            "Esc": lambda: self.choosing.cancel(),
        }
        self.buttons = {key: unfocused(button("", partial(self._press, key))) for key in self._acts}
        for key in ("5", "N", "Enter"):
            styled(self.buttons[key], "primary")
        for each in self.buttons.values():
            each.setFixedWidth(px(PILES_WIDTH - NEAR))
        hints = panel(key_hints(("← ↑ → ↓", _("point")), ("Enter", _("choose"))), "clear")
        self.felt.setLayout(
            row(column(STRETCH, *self.buttons.values(), gap=TIGHT), STRETCH, margin=NEAR)
        )
        self.felt.clicked.connect(self._clicked)
        top = row(self.badge, (self.prompt, 1), self.last, hints, self.round)
        self.setLayout(column(top, (self.felt, 1), gap=TIGHT))

    def refresh(self) -> None:
        self.choosing = Choosing(self.position, self._unseen_peek())
        self.felt.scene = Scene(laid_out(self.position))
        self._show_choices()

    def show_step(self, step: Step[Position, Move]) -> None:
        self.session.say(words.narration(step.move, step.before, step.after, self.names))
        self.felt.marks = self._marks(step.after if isinstance(step.move, Deal) else step.before)
        self._play_out(scenes_of(step.move, step.before, step.after))

    def advanced(self) -> None:
        self.felt.progress = self.progress
        self.felt.update()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        across, down = arrow(event)
        key = "Esc" if event.key() == Qt.Key.Key_Escape else as_digits(event.text()).upper()
        key = "Enter" if is_enter(event) or key == " " else key
        if across or down:
            row, column = divmod(self.cursor_at, SIDE)
            self.cursor_at = (row + down) % SIDE * SIDE + (column + across) % SIDE
            if not self.busy:
                self._show_choices()
        elif key not in self._acts:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            self._press(key)

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if self.choosing.peek:  # who knows who will be looking when it is back
            self.choosing.peek = "covered"
            self._show_choices()

    def _unseen_peek(self) -> int | None:
        for last in self.table.steps[-1:]:
            done = self.table.computers_turn or last is self.session.draft.get("peeked")
            if isinstance(last.move, Look) and not done:
                return last.move.cell
        return None

    def _play_out(self, scenes: Iterator[Scene]) -> None:
        if scene := next(scenes, None):
            self.felt.scene = scene
            self.animate(scene.milliseconds, partial(self._play_out, scenes))
        else:
            self.refresh()

    def _press(self, key: str) -> None:
        self._react(self._acts[key])

    def _clicked(self, spot: Spot) -> None:
        self._react(partial(self._click, spot))

    def _react(self, act: Callable[[], object]) -> None:
        self.skip()
        self.setFocus()
        if not self.choosing.peek:
            act()
        elif self.choosing.peek == "covered" and act is self._acts["Enter"]:
            self.choosing.peek = "shown"
        elif self.choosing.peek == "shown" or act is self._acts["Esc"]:
            self.choosing.cancel()
            self.session.draft["peeked"] = self.table.steps[-1]
        if not self.busy:
            self._show_choices()

    def _click(self, spot: Spot) -> None:
        attempt, position = self.session.attempt, self.position
        if spot == "pile" or (spot == "discards" and position.held is None):
            attempt(Take("pile" if spot == "pile" else "discards"))
        elif spot == "discards":
            attempt(Discard())
        elif isinstance(spot, str):
            return
        elif self.table.computers_turn or self.table.turn is None:
            attempt(Pass())  # to be told why not
        elif spot[0] != position.seat:
            self.session.complain(Problem(Illegal.NOT_YOUR_GRID, name=self.names[position.seat]))
        else:
            self.cursor_at = spot[1]
            if move := self.choosing.pick(spot[1]):
                attempt(move)

    def _choose_action(self, action: Action) -> None:
        if self.choosing.allows(action) and not self.table.computers_turn:
            self.choosing.action = action
        else:
            self.session.attempt(action(self.cursor_at))  # to be told why not

    def _marks(self, position: Position) -> Marks:
        seen = [
            (seat, cell)
            for seat, grid in enumerate(position.grids)
            for cell, card in enumerate(grid)
            if card and card.face == "seen"
        ]
        if position.phase != "scored":
            sums = [
                terms.figure(open_sum(grid)) + " + ?" * bool(face_down(grid))
                for grid in position.grids
            ]
            return Marks([position.seat], position.finisher, sums, len(position.pile), seen=seen)
        result = position.results[-1]
        sums = [words.points_sum(result, seat) for seat in range(len(self.players))]
        return Marks(result.winners, result.finisher, sums, len(position.pile))

    def _show_choices(self) -> None:
        position, choosing = self.position, self.choosing
        seat, playing = position.seat, position.phase != "scored"
        marks = self.felt.marks = self._marks(position)
        if playing and not self.table.computers_turn:
            piles: list[Spot] = ["discards"] * (position.held is not None)
            piles += ["pile", "discards"] if choosing.allows(Take) else []
            marks.offered = [*piles, *((seat, cell) for cell in choosing.cells())]
            marks.chosen = [(seat, cell) for cell in choosing.lit]
            marks.cursor = (seat, self.cursor_at)
            if choosing.peek == "shown" and (card := position.grid[choosing.lit[0]]):
                marks.peek = {(seat, choosing.lit[0]): card.value}
        self.badge.setPixmap(badge_pixmap(self.players[seat]))
        self.badge.setVisible(playing)
        self.prompt.setText(prompt(choosing, self.names, computer=self.table.computers_turn))
        styled(self.prompt, "warning" if choosing.peek else "heading")
        self.round.setText(words.round_of(len(position.results) + playing, position.rounds))
        show_message(
            self.last, _("Last turn!") * (playing and position.finisher is not None), "warning"
        )
        offers = {} if self.table.computers_turn else offered(choosing)
        for key, each in self.buttons.items():
            each.setVisible(key in offers)
            set_caption(each, offers.get(key, ""), key)
        self.felt.update()
