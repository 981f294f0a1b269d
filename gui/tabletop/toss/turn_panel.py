"""Beside the table: whose turn it is, what they hold, how they throw, and what has happened."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from domain.siege.state.roster import Team
from domain.tabletop.toss.cards import loose
from domain.tabletop.toss.position import Position
from gui.core.style import NEAR, TIGHT, px
from gui.tabletop.toss.aiming import Aiming
from gui.tabletop.toss.hand import Hand
from gui.tabletop.toss.heading import TurnHeading
from gui.widgets.basics import (
    Elided,
    button,
    column,
    label,
    set_caption,
    styled,
    unfocused,
)
from reports.words.tabletop import toss
from resources.i18n import _

STORY_LINES = 5


class TurnPanel(QFrame):
    def __init__(self, players: Sequence[Team], aiming: Aiming, end: Callable[[], object]) -> None:
        super().__init__()
        self._aiming, self._names = aiming, [player.name for player in players]
        self.heading, self.hand = TurnHeading(players), Hand()
        self.task, self.left = label(role="strong", wrap=True), label(role="soft", wrap=True)
        self.task.setMinimumHeight(px(38))
        self.task.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.spin = unfocused(button(_("Spin"), aiming.next_spin, "small"))
        self.side = unfocused(button(_("Side up"), aiming.flip, "small"))
        self.end = unfocused(button(_("End the turn"), end, "small", key="E"))
        self.risk = label(role="small", wrap=True)
        self.story = [Elided(role="small") for _line in range(STORY_LINES)]
        controls = column(self.spin, self.risk, self.side, self.end, gap=TIGHT)
        self.setLayout(
            column(
                self.heading,
                self.task,
                self.left,
                (self.hand, 1),
                controls,
                column(*self.story, gap=0),
                gap=6,
                margin=NEAR,
            )
        )
        styled(self, "panel").setFixedWidth(px(250))
        aiming.changed.connect(self._show_aim)
        self._show_aim()

    def show_turn(self, position: Position, may_end: bool, by_computer: bool) -> None:
        turn = position.turn
        self.heading.show_turn(turn.player)
        task = _("The computer is playing.") if by_computer else toss.instruction(turn, self._names)
        self.task.setText(_("The game is over.") if position.over else task)
        self.left.setText("" if position.over else toss.still_to_do(turn))
        for control in (self.heading, self.spin, self.risk, self.end):
            control.setVisible(not position.over)
        self.hand.instead = None if position.over else loose("attack" if turn.attacks else "steal")
        self.side.setVisible(turn.robbed is not None and not by_computer)
        self.end.setEnabled(may_end and not by_computer)

    def tell(self, story: Sequence[str]) -> None:
        """The latest line comes last."""
        for place, line in zip(
            self.story, [*[""] * STORY_LINES, *story][-STORY_LINES:], strict=True
        ):
            place.setText(line)

    def _show_aim(self) -> None:
        spin, face_up = self._aiming.spin, self._aiming.face_up
        set_caption(self.spin, _(toss.SPIN_NAMES[spin]), "S")
        self.risk.setText(toss.risk(spin))
        set_caption(self.side, _("Throw it face up") if face_up else _("Throw it face down"), "F")
