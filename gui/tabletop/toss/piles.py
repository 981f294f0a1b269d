"""Everybody's deck in a row: the cards left, and a target for attacks and steals."""

from collections.abc import Collection, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from domain.siege.state.roster import Team
from gui.core import style
from gui.core.style import TIGHT, px
from gui.widgets.basics import row, set_tip, unfocused
from gui.widgets.icons import BADGE_WIDTH, CENTRE, paint_badge, paint_text
from reports.words import terms


class Pile(QAbstractButton):
    def __init__(self, player: Team, key: str) -> None:
        super().__init__()
        self.player, self._key = player, key
        self.at_turn = self.target = self.keyed = False
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def sizeHint(self) -> QSize:
        return QSize(px(90), px(50))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours = style.colours()
        line, fill = colours.line, colours.panel
        if self.target:
            line, fill = colours.warning, colours.warning_tint
        elif self.at_turn:
            line, fill = colours.accent, colours.tint
        area = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        inner = area.adjusted(px(6), px(4), -px(6), -px(3))
        top = QRectF(inner.x(), inner.y(), inner.width(), px(20))
        bottom = inner.adjusted(0, top.height() + px(2), 0, 0)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(QColor(line), 2 if self.target or self.at_turn else 1))
            painter.setBrush(QColor(fill))
            painter.drawRoundedRect(area, px(7), px(7))
            if self.target and self.keyed:
                cap = QRectF(top.right() - px(20), top.y(), px(20), px(20))
                painter.setBrush(QColor(colours.panel))
                painter.drawRoundedRect(cap, px(4), px(4))
                paint_text(painter, cap, self._key, style.font(14, bold=True), colours.ink, CENTRE)
                top.setRight(cap.left() - px(3))
            mark = QRectF(top.x(), top.y(), top.height() * BADGE_WIDTH, top.height())
            paint_badge(painter, mark, self.player)
            top.setLeft(mark.right() + px(5))
            paint_text(painter, top, self.player.name, style.font(15, bold=True), colours.ink)
            paint_text(painter, bottom, self.text(), style.font(13), colours.ink)


class Piles(QWidget):
    picked = Signal(int)

    def __init__(self, players: Sequence[Team]) -> None:
        super().__init__()
        self.piles = [unfocused(Pile(player, str(at + 1))) for at, player in enumerate(players)]
        for seat, pile in enumerate(self.piles):
            pile.clicked.connect(partial(self._pick, seat))
        self.setLayout(row(*self.piles, gap=TIGHT))

    def show_decks(
        self,
        cards_left: Sequence[int],
        turn: int | None,
        targets: Collection[int],
        notes: Sequence[str] = (),
        keyed: bool = True,
    ) -> None:
        for seat, pile in enumerate(self.piles):
            pile.at_turn, pile.target, pile.keyed = seat == turn, seat in targets, keyed
            said = [terms.cards(cards_left[seat]), *notes[seat : seat + 1]]
            pile.setText(" · ".join(filter(None, said)))
            pile.setAccessibleName(f"{pile.player.name}: {pile.text()}")
            set_tip(pile, pile.accessibleName())
            shapes = Qt.CursorShape
            pile.setCursor(shapes.PointingHandCursor if pile.target else shapes.ArrowCursor)
            pile.update()

    def _pick(self, seat: int, checked: bool = False) -> None:
        self.picked.emit(seat)
