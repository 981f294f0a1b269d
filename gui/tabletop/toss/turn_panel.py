"""Beside the table: whose turn it is, what they hold, how they throw, and what has happened."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QPlainTextEdit, QWidget

from domain.tabletop.toss.cards import Icon, TossCard, loose
from domain.tabletop.toss.geometry import HEIGHT
from domain.tabletop.toss.position import Decline, EndTurn, Move, TossPosition
from domain.teams.roster import Team
from gui.core import style
from gui.core.style import NEAR, TIGHT, px
from gui.tabletop.toss.painting import CARD, PlayerDeck, paint_card, paint_icon, placed
from gui.tabletop.toss.players import TurnHeading
from gui.tabletop.toss.throwing import Aiming
from gui.widgets.basics import (
    button,
    column,
    label,
    named,
    row,
    set_caption,
    set_tip,
    styled,
    unfocused,
)
from gui.widgets.fields import Choice
from gui.widgets.icons import TOP, paint_box
from reports.words.tabletop import toss
from resources.i18n import _

CELL = CARD.adjusted(-3, -3, 3, 3)


class HandView(QWidget):
    """The cards that the player at turn holds."""

    picked = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(_("Cards in hand"))
        self.setMinimumHeight(px(70))
        self.cards: Sequence[TossCard | None] = ()  # None shows a back
        self.chosen = 0
        self.instead: Icon | None = None  # what is to be done before any card is drawn
        self._deck: PlayerDeck | None = None

    def show_cards(self, deck: PlayerDeck, cards: Sequence[TossCard | None], chosen: int) -> None:
        self._deck, self.cards, self.chosen = deck, cards, chosen
        self.update()

    def places(self) -> list[QRectF]:
        """The cards' places, in as many columns as make them largest."""
        count = len(self.cards)
        if not count:
            return []

        def scale_with(across: int) -> float:
            down = ceil(count / across)
            return min(self.width() / across / CELL.width(), self.height() / down / CELL.height())

        scale, across = max((scale_with(n), n) for n in range(1, count + 1))
        size = CELL.size() * min(scale, px(170) / HEIGHT)
        left = (self.width() - across * size.width()) / 2
        return [
            QRectF(QPointF(left + at % across * size.width(), at // across * size.height()), size)
            for at in range(count)
        ]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for at, place in enumerate(self.places()):
            if place.contains(event.position()):
                self.picked.emit(at)

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, several = style.colours(), len(self.cards) > 1 and all(self.cards)
        with QPainter(self) as painter:
            if self.instead and not self.cards:
                paint_icon(painter, QRectF(self.rect()).center(), px(50), self.instead)
            for at, (card, place) in enumerate(zip(self.cards, self.places(), strict=True)):
                centre = place.center()
                with placed(painter, centre.x(), centre.y(), place.width() / CELL.width()):
                    if several and at == self.chosen:
                        paint_box(painter, CELL, 4, colours.accent)
                    paint_card(painter, self._deck, card)


class TurnPanel(QFrame):
    """The panel beside the table. Its buttons keep their places, whoever is at turn."""

    attempted = Signal(object)  # a move

    def __init__(self, players: Sequence[Team], aiming: Aiming) -> None:
        super().__init__()
        self._aiming, self._names = aiming, [player.name for player in players]
        self.heading, self.hand = TurnHeading(players), HandView()
        self.task = label(role="strong", wrap=True, align=TOP)
        self.left = label(role="small", wrap=True)
        self.task.setMinimumHeight(px(38))
        spins = ((_(name), spin) for spin, name in enumerate(toss.SPIN_NAMES))
        self.spin = unfocused(Choice(_("Spin"), spins))
        self.spin.setMinimumContentsLength(8)
        self.spin.activated.connect(aiming.set_spin)
        self.turn = unfocused(button("", partial(aiming.turn, 2), key="R", picture="rotate-right"))
        set_tip(named(self.turn, _("Turn the card")), _("Turn the card"))
        self.risk = label(role="small", wrap=True)
        self.risk.setFixedHeight(px(36))
        self.side = unfocused(button("", aiming.flip, "compact"))
        self.decline = unfocused(button("", partial(self.attempted.emit, Decline()), "compact"))
        end = partial(self.attempted.emit, EndTurn())
        self.end = unfocused(button(_("End the turn"), end, "compact", key="E"))
        self.decline.setFixedWidth(px(130))  # for either caption
        self.story = unfocused(named(QPlainTextEdit(readOnly=True), _("What has happened")))
        self.story.setFont(style.font(13))
        self.story.setFixedHeight(px(96))
        throwing = row((self.spin, 1), self.turn, gap=TIGHT)
        above = self.heading, self.task, self.left, (self.hand, 1)
        moves = row(self.decline, (self.end, 1), gap=TIGHT)
        below = self.side, moves, throwing, self.risk, self.story
        self.setLayout(column(*above, *below, gap=TIGHT, margin=NEAR))
        styled(self, "panel").setFixedWidth(px(250))
        aiming.changed.connect(self._show_aim)
        self._show_aim()

    def show_turn(self, position: TossPosition, moves: Sequence[Move], by_computer: bool) -> None:
        turn, playing = position.turn, not (position.over or position.to_lay)
        self.heading.show_turn(turn.player)
        if position.over or by_computer:
            task = _("The game is over.") if position.over else _("The computer is playing.")
        elif position.to_lay:
            task = _("Lay a location on the table. Still to lay: {n}").format(n=position.to_lay)
        else:
            task = toss.instruction(turn, self._names)
        self.task.setText(task)
        self.left.setText(toss.still_to_do(position) if playing else "")
        self.heading.setVisible(not position.over)
        self.turn.setVisible(not position.over)
        for part in (self.side, self.decline, self.end, self.spin, self.risk):
            part.setVisible(playing)  # and otherwise only disabled, so that nothing moves
        self.hand.instead = loose("attack" if turn.attacks else "steal") if playing else None
        self.side.setEnabled(turn.robbed is not None and not by_computer)
        self.decline.setEnabled(Decline() in moves and not by_computer)
        set_caption(self.decline, toss.skip(attack=bool(turn.attacks)), "0")
        self.end.setEnabled(EndTurn() in moves and not by_computer)

    def tell(self, story: Sequence[str]) -> None:
        """Show what has happened, the latest first."""
        self.story.setPlainText("\n".join(reversed(story)))

    def _show_aim(self) -> None:
        spin, face_up = self._aiming.spin, self._aiming.face_up
        self.spin.choose(spin)
        self.risk.setText(toss.risk(spin))
        set_caption(self.side, _("Turn it face down") if face_up else _("Turn it face up"), "F")
