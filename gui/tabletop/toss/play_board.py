"""Toss played on the screen."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QPainter
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from domain.tabletop.table import Step
from domain.tabletop.toss.cards import TossCard, loose
from domain.tabletop.toss.decks import DECKS
from domain.tabletop.toss.events import Thrown
from domain.tabletop.toss.flight import Aim
from domain.tabletop.toss.moves import Attack, Choose, Decline, EndTurn, Lay, Move, Steal, Throw
from domain.tabletop.toss.position import TossPosition
from domain.tabletop.toss.rules import legal_moves, taking
from domain.tabletop.toss.table import active_icons
from domain.typed import number_in
from gui.core import style
from gui.core.style import NEAR, TIGHT, px
from gui.core.table_session import TableSession
from gui.tabletop.board import Board
from gui.tabletop.toss.painting import CARD, PlayerDeck, paint_card, paint_icon
from gui.tabletop.toss.players import Picker, Pile, Tray, TurnHeading
from gui.tabletop.toss.table_view import Aiming, TossTableView
from gui.widgets.basics import (
    button,
    column,
    holder,
    label,
    named,
    panel,
    row,
    set_caption,
    set_tip,
    sized,
    unfocused,
)
from gui.widgets.fields import Choice, arrow, is_enter, letter_of
from gui.widgets.icons import TOP, paint_box
from reports.words.tabletop import toss
from resources.i18n import N_, _

FLIGHT, AFTERMATH = 650, 1100  # milliseconds
STORY_STEPS = 20
STRIDE, NUDGE = 15, 3  # millimetres for an arrow key, and with Shift
CELL = CARD.adjusted(-3, -3, 3, 3)  # of a card in the hand


class TossBoard(Board[TossPosition, Move]):
    """The board for playing Toss on the screen."""

    KEYS = (
        ("← ↑ → ↓", N_("Aim, or move the mouse. With Shift, aim finely.")),
        ("R", N_("Turn the card, or use the mouse wheel. With Shift, the other way.")),
        (N_("Space"), N_("Hold it or the mouse button, and let go when the ring is smallest.")),
        ("Enter", N_("Throw at once")),
        ("Esc", N_("Let go without throwing")),
        ("1–9", N_("Pick a deck, an opponent, or a card in your hand")),
        ("S", N_("Change the spin")),
        ("F", N_("Turn a stolen card over")),
        ("0", N_("Skip an attack or a steal")),
        ("E", N_("End the turn")),
    )
    PAUSE = 450

    def __init__(self, session: TableSession[TossPosition, Move]) -> None:
        super().__init__(session)
        self.aiming = session.states[Aiming]
        self.picker = Picker(self.players, lambda deck: self._attempt(Choose(deck)))
        self.piles = [Pile(each, seat, self._take_from) for seat, each in enumerate(self.players)]
        self.view = TossTableView(self.players, self.aiming, self.animation)
        self.panel = self._turn_panel()
        table = column(row(*self.piles, gap=TIGHT), (self.view, 1), gap=TIGHT)
        self._playing = holder(row(self.panel, (table, 1)))
        self.body = column(self.picker, self._playing)
        self.hand.picked.connect(self._pick_card)
        self.aiming.released.connect(self._throw)
        self.aiming.changed.connect(self._show_aim)
        self._show_aim()

    def refresh(self) -> None:
        position = self.position
        self.picker.setVisible(position.choosing)
        self._playing.setVisible(not position.choosing)
        self.view.lay(position, by_computer=self.table.computers_turn)
        if position.choosing:
            self.picker.show_choice(position.chosen)
            return
        for seat, pile in enumerate(self.piles):
            # Once the game is over, pips would pass for the result.
            pips = None if position.over else active_icons(position.table, seat).pips
            pile.show_cards(position.cards_left[seat], pips=pips)
            pile.mark(at_turn=seat == self.table.turn, target=seat in self._targets())
        self.aiming.follow(position)
        self._show_turn()
        events = [e for step in self.table.steps[-STORY_STEPS:] for e in step.after.events]
        self.story.setPlainText("\n".join(toss.told(e, self.names) for e in reversed(events)))

    def show_step(self, step: Step[TossPosition, Move]) -> None:
        self.animate(self._play_out(step))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        fine = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
        letters: dict[str, Callable[[], object]] = {
            "R": partial(self.aiming.turn, -1 if fine else 1),
            "S": lambda: self.aiming.set_spin(self.aiming.spin + 1),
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
        elif number_in(event.text()) == 0:
            self._attempt(Decline())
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

    def _turn_panel(self) -> QWidget:
        """Whose turn it is, what they hold, how they throw, and what has happened."""
        self.heading = TurnHeading(self.players)
        self.hand = Tray(_("Cards in hand"), CELL.size(), px(170) / CARD.height())
        self.hand.setMinimumHeight(px(70))
        self.task = label(role="strong", wrap=True, align=TOP)
        self.left = label(role="small", wrap=True)
        self.task.setMinimumHeight(px(38))
        spins = ((_(name), spin) for spin, name in enumerate(toss.SPIN_NAMES))
        self.spin = unfocused(Choice(_("Spin"), spins))
        self.spin.setMinimumContentsLength(8)
        self.spin.activated.connect(self.aiming.set_spin)
        turn = partial(self.aiming.turn, 2)
        self.turn = unfocused(button("", turn, key="R", picture="rotate-right"))
        set_tip(named(self.turn, _("Turn the card")), _("Turn the card"))
        self.risk = sized(label(role="small", wrap=True), height=36)
        self.side = unfocused(button("", self.aiming.flip, "compact"))
        self.decline = unfocused(button("", partial(self._attempt, Decline()), "compact"))
        end = partial(self._attempt, EndTurn())
        self.end = unfocused(button(_("End the turn"), end, "compact", key="E"))
        self.story = unfocused(named(QPlainTextEdit(readOnly=True), _("What has happened")))
        self.story.setFont(style.font(13))
        throwing = row((self.spin, 1), self.turn, gap=TIGHT)
        above = self.heading, self.task, self.left, (self.hand, 1)
        moves = row(sized(self.decline, 130), (self.end, 1), gap=TIGHT)  # for either caption
        below = self.side, moves, throwing, self.risk, sized(self.story, height=96)
        return sized(panel(column(*above, *below, gap=TIGHT, margin=NEAR)), 250)

    def _show_turn(self) -> None:
        position, by_computer = self.position, self.table.computers_turn
        turn, playing = position.turn, not (position.over or position.to_lay)
        self.heading.show_turn(turn.player)
        task = toss.instruction(position, self.names)
        self.task.setText(_("The computer is playing.") if by_computer else task)
        self.left.setText(toss.still_to_do(position) if playing else "")
        self.heading.setVisible(not position.over)
        self.turn.setVisible(not position.over)
        for part in (self.side, self.decline, self.end, self.spin, self.risk):
            part.setVisible(playing)  # and otherwise only disabled, so that nothing moves
        moves = [] if by_computer else legal_moves(position)
        self.side.setEnabled(turn.robbed is not None and not by_computer)
        self.decline.setEnabled(Decline() in moves)
        set_caption(self.decline, toss.skip(attack=bool(turn.attacks)), "0")
        self.end.setEnabled(EndTurn() in moves)
        self.hand.show_pictures(self._pictures_in_hand() if playing else [])

    def _pictures_in_hand(self) -> list[Callable[[QPainter], None]]:
        """The cards held, or else the icon of what comes before any is drawn."""
        turn = self.position.turn
        if not turn.hand:
            return [partial(paint_icon, loose("attack" if turn.attacks else "steal"), 30)]
        paint = partial(_paint_held, self.view.deck_of(turn.owner))
        if self.table.computers_turn:
            return [partial(paint, None, False)] * len(turn.hand)
        chosen = self.aiming.card if len(turn.hand) > 1 else None
        return [partial(paint, card, at == chosen) for at, card in enumerate(turn.hand)]

    def _show_aim(self) -> None:
        spin, face_up = self.aiming.spin, self.aiming.face_up
        self.spin.choose(spin)
        self.risk.setText(toss.risk(spin))
        set_caption(self.side, _("Turn it face down") if face_up else _("Turn it face up"), "F")

    def _play_out(self, step: Step[TossPosition, Move]) -> Iterator[int]:
        for event in step.after.events:
            if isinstance(event, Thrown) and isinstance(step.move, Throw):
                self.view.flying = step.move.aim, event
                yield FLIGHT
        if any(toss.cry(event, self.names) for event in step.after.events):
            self.refresh()
            yield AFTERMATH

    def _attempt(self, move: Move) -> None:
        """Try a move, unless a card is flying: the board does not show yet whose turn it is."""
        if not self.view.flying:
            self.session.attempt(move)

    def _throw(self, aim: Aim) -> None:
        """Throw or lay the card, or else attack or steal from the only opponent with cards."""
        targets = self._targets()
        if self.position.to_lay:
            self._attempt(Lay(aim.pose))
        elif len(targets) == 1:
            self._take_from(targets[0])
        else:
            self._attempt(Throw(self.aiming.card, aim))

    def _targets(self) -> list[int]:
        moves = legal_moves(self.position)
        return [move.victim for move in moves if isinstance(move, Attack | Steal)]

    def _flip(self) -> None:
        if self.position.turn.robbed is None:
            said = _("Only a stolen card is worth throwing face down.")
            self.session.messages.say(said, "warning")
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
        self._attempt(taking(self.position.turn, seat))

    def _pick_card(self, place: int) -> None:
        if self.table.computers_turn or Throw(place) not in legal_moves(self.position):
            self._attempt(Throw(place))  # only to be told why not
        elif not self.view.flying:
            self.aiming.card = place
            self.refresh()


def _paint_held(deck: PlayerDeck, card: TossCard | None, chosen: bool, painter: QPainter) -> None:
    if chosen:
        paint_box(painter, CELL, 4, style.colours().accent)
    paint_card(painter, deck, card)
