"""Toss played on the screen."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter
from PySide6.QtWidgets import QStackedLayout, QWidget

from domain.tabletop.table import Step
from domain.tabletop.toss.decks import DECKS
from domain.tabletop.toss.flight import Aim
from domain.tabletop.toss.geometry import TABLE_DEPTH
from domain.tabletop.toss.legal import legal_moves
from domain.tabletop.toss.moves import Attack, Choose, EndTurn, Move, Scored, Steal, Throw, Thrown
from domain.tabletop.toss.position import Position, view
from domain.tabletop.toss.table import active_icons
from gui.core.style import TIGHT
from gui.tabletop.board import Board
from gui.tabletop.session import TableSession
from gui.tabletop.toss.aiming import Aiming
from gui.tabletop.toss.felt import Felt
from gui.tabletop.toss.painting import GOLD, Livery
from gui.tabletop.toss.picker import Picker
from gui.tabletop.toss.piles import Piles
from gui.tabletop.toss.throwing import MISS, paint_cry, paint_flight, paint_landing
from gui.tabletop.toss.turn_panel import STORY_LINES, TurnPanel
from gui.widgets.basics import column, key_hints, row
from gui.widgets.digits import number_in
from gui.widgets.fields import arrow, is_enter, letter_of
from reports.words.tabletop import toss
from resources.i18n import N_, _

FLIGHT, AFTERMATH = 650, 1100  # milliseconds
STRIDE, NUDGE = 15, 3  # millimetres for an arrow key, and with Shift


class PlayBoard(Board[Position, Move]):
    KEYS = (
        ("← ↑ → ↓", N_("Aim, or move the mouse. With Shift, aim finely.")),
        ("R", N_("Turn the card, or use the mouse wheel. With Shift, the other way.")),
        (N_("Space"), N_("Hold it or the mouse button, and let go when the ring is smallest.")),
        ("Enter", N_("Throw at once")),
        ("Esc", N_("Let go without throwing")),
        ("1–9", N_("Pick a deck, an opponent, or a card in your hand")),
        ("S", N_("Change the spin")),
        ("F", N_("Turn a stolen card over")),
        ("E", N_("End the turn")),
    )
    PAUSE = 450

    def __init__(self, session: TableSession[Position, Move]) -> None:
        super().__init__(session)
        self._names = [player.name for player in self.players]
        self._flying = False
        self.aiming = Aiming(self)
        self.picker, self.piles, self.felt = (
            Picker(self.players),
            Piles(self.players),
            Felt(self.aiming),
        )
        self.panel = TurnPanel(self.players, self.aiming, lambda: self._attempt(EndTurn()))
        hints = key_hints(
            ("← ↑ → ↓", _("Aim")),
            ("R", _("Turn the card")),
            (_("Space"), _("Hold this or the mouse, and let go when the ring is smallest")),
        )
        playing = QWidget()
        playing.setLayout(
            row(self.panel, (column(self.piles, (self.felt, 1), hints, gap=TIGHT), 1))
        )
        self._pages = QStackedLayout(self)
        self._pages.addWidget(playing)
        self._pages.addWidget(self.picker)
        self.picker.picked.connect(lambda deck: self._attempt(Choose(deck)))
        self.piles.picked.connect(self._take_from)
        self.panel.hand.picked.connect(self._pick_card)
        self.aiming.released.connect(self._throw)

    def refresh(self) -> None:
        position = self.position
        self._flying, self.felt.overlay = False, None
        self._pages.setCurrentIndex(position.choosing)
        if position.choosing:
            self.picker.show_choice(position.chosen)
            return
        seen, moves = view(position), legal_moves(view(position))
        targets = [move.victim for move in moves if isinstance(move, Attack | Steal)]
        pips = [active_icons(position.table, seat).pips for seat in range(len(self.players))]
        notes = [toss.amount("pips", each) for each in pips]
        self.piles.show_decks(seen.cards_left, self.table.turn, targets, notes)
        self.felt.lay(position, self._liveries)
        self.panel.show_turn(position, EndTurn() in moves, self.table.computers_turn)
        events = [e for step in self.table.steps[-2 * STORY_LINES :] for e in step.after.events]
        self.panel.tell([toss.told(event, self._names) for event in events])
        self.aiming.face_up = position.turn.robbed is None
        self.aiming.cancel()
        self._hold_card(0)

    def show_step(self, step: Step[Position, Move]) -> None:
        throw = next((event for event in step.after.events if isinstance(event, Thrown)), None)
        if not (throw and isinstance(step.move, Throw)):
            self._show_aftermath()
            return
        aim, livery = step.move.aim, self._liveries[throw.owner]
        self._flying, self.felt.held = True, None
        self.felt.overlay = lambda painter: paint_flight(painter, aim, throw, livery, self.progress)
        self.animate(FLIGHT, self._show_aftermath)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        fine = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        letters: dict[str, Callable[[], object]] = {
            "R": partial(self.aiming.turn, -1 if fine else 1),
            "S": self.aiming.next_spin,
            "F": self._flip,
            "E": partial(self._attempt, EndTurn()),
        }
        if any(arrow(event)):
            (right, down), stride, pose = arrow(event), NUDGE if fine else STRIDE, self.aiming.pose
            self.aiming.point_at(pose.x + right * stride, pose.y + down * stride)
        elif event.isAutoRepeat() and letter_of(event) != "R":
            pass  # a key held down must not play the next player's turn
        elif event.key() == Qt.Key.Key_Space:
            self.aiming.hold()
        elif event.key() == Qt.Key.Key_Escape:
            self.aiming.cancel()
        elif is_enter(event):
            self._throw(self.aiming.aim)
        elif number := number_in(event.text()):
            self._pick(number - 1)
        elif act := letters.get(letter_of(event)):
            act()
        else:
            super().keyPressEvent(event)

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and not event.isAutoRepeat():
            self.aiming.release()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.aiming.cancel()

    @property
    def _liveries(self) -> list[Livery]:
        seated = zip(self.position.chosen, self.players, strict=True)
        return [Livery(deck, player.colour) for deck, player in seated]

    def _show_aftermath(self) -> None:
        self.refresh()
        if any(toss.cry(event, self._names) for event in self.position.events):
            self.felt.overlay = self._paint_aftermath
            self.animate(AFTERMATH)

    def _paint_aftermath(self, painter: QPainter) -> None:
        place = QPointF(0, 24 - TABLE_DEPTH / 2)
        for event in self.position.events if self.progress < 1 else ():
            words = toss.cry(event, self._names)
            if isinstance(event, Thrown):
                paint_landing(painter, event, self._liveries[event.owner], words, self.progress)
            elif words:
                paint_cry(
                    painter,
                    place,
                    words,
                    GOLD if isinstance(event, Scored) else MISS,
                    self.progress,
                )
                place += QPointF(0, 34)

    def _attempt(self, move: Move) -> None:
        """While a card flies, the board does not show yet whose move it would be."""
        if not self._flying:
            self.session.attempt(move)

    def _throw(self, aim: Aim) -> None:
        """Or else attack or steal, where there is only one opponent to take from."""
        moves = legal_moves(view(self.position))
        forced = len(moves) == 1 and not isinstance(moves[0], Throw)
        self._attempt(moves[0] if forced else Throw(self.panel.hand.chosen, aim))

    def _flip(self) -> None:
        if self.position.turn.robbed is None:
            self.session.say(_("Only a stolen card is worth throwing face down."), "warning")
        else:
            self.aiming.flip()

    def _pick(self, place: int) -> None:
        if self.position.choosing:
            if place < len(DECKS):
                self._attempt(Choose(list(DECKS)[place]))
        elif self.position.turn.hand:
            self._pick_card(place)
        else:
            self._take_from(place)

    def _take_from(self, seat: int) -> None:
        turn = self.position.turn
        self._attempt(Steal(seat) if turn.steals and not turn.attacks else Attack(seat))

    def _pick_card(self, place: int) -> None:
        if self.table.computers_turn or Throw(place) not in legal_moves(view(self.position)):
            self._attempt(Throw(place))  # only to be told why not
        elif not self._flying:
            self._hold_card(place)

    def _hold_card(self, place: int) -> None:
        turn = self.position.turn
        livery = self._liveries[turn.owner]
        self.panel.hand.show_cards(livery, turn.hand, place)
        aimed = turn.hand and not self.table.computers_turn
        self.felt.held = (livery, turn.hand[place]) if aimed else None
        self.felt.update()
