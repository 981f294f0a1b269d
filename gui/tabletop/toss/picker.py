"""The six decks, to pick one from."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QGridLayout, QSizePolicy, QWidget

from domain.siege.state.roster import Team
from domain.tabletop.toss.decks import DECKS
from domain.tabletop.toss.geometry import HEIGHT
from gui.core import style
from gui.core.style import NEAR, px
from gui.tabletop.toss.heading import TurnHeading
from gui.tabletop.toss.painting import Livery, paint_card, paint_shadow, placed
from gui.widgets.basics import column, unfocused
from gui.widgets.icons import CENTRE, paint_text
from reports.words.tabletop.toss import speciality
from reports.words.terms import translated
from resources.i18n import _


class _Tile(QAbstractButton):
    def __init__(self, deck: str, number: int) -> None:
        super().__init__()
        self.livery, self.owner = Livery(deck, "#000000"), ""
        self.setText(f"{translated(self.livery.look.name)}  [{number}]")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def sizeHint(self) -> QSize:
        return QSize(px(200), px(150))

    def paintEvent(self, event: QPaintEvent) -> None:
        colours, area = style.colours(), QRectF(self.rect()).adjusted(1, 1, -1, -1)
        cards, stage = DECKS[self.livery.deck], area.height() - px(76)
        scale = min(stage / HEIGHT / 1.25, area.width() / 215)
        lines = (
            (self.owner or self.text(), style.font(20, bold=True), colours.ink),
            (translated(self.livery.look.motto), style.font(15), colours.ink),
            (speciality(cards), style.font(13), colours.soft),
        )
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            lit = self.underMouse() and not self.owner
            painter.setPen(QPen(QColor(colours.accent if lit else colours.line), 1 + lit))
            painter.setBrush(QColor(colours.window if self.owner else colours.panel))
            painter.drawRoundedRect(area, px(8), px(8))
            fan = [(0, None)] if self.owner else [(-1, cards[0]), (1, cards[8]), (0, None)]
            for side, card in fan:
                x, y = area.center().x() + side * 60 * scale, stage / 2 + (4 + 4 * side**2) * scale
                with placed(painter, x, y, scale, side * 11):
                    paint_shadow(painter)
                    paint_card(painter, self.livery, card)
            line = QRectF(area.x() + px(6), stage + px(4), area.width() - px(12), px(22))
            for text, font, colour in lines:
                paint_text(painter, line, text, font, colour, CENTRE)
                line.translate(0, px(23))


class Picker(QWidget):
    picked = Signal(str)

    def __init__(self, players: Sequence[Team]) -> None:
        super().__init__()
        self._players, self._heading = players, TurnHeading(players)
        self.tiles = {deck: unfocused(_Tile(deck, at + 1)) for at, deck in enumerate(DECKS)}
        grid = QGridLayout()
        grid.setSpacing(px(NEAR))
        for at, (deck, tile) in enumerate(self.tiles.items()):
            tile.clicked.connect(partial(self._pick, deck))
            grid.addWidget(tile, at // 3, at % 3)
        self.setLayout(column(self._heading, (grid, 1)))

    def show_choice(self, chosen: Sequence[str]) -> None:
        """A deck takes on its player's colour."""
        self._heading.show_turn(len(chosen), _("Pick your deck"))
        owners = dict(zip(chosen, self._players, strict=False))
        for deck, tile in self.tiles.items():
            player = owners.get(deck, self._players[len(chosen)])
            tile.livery = Livery(deck, player.colour)
            tile.owner = player.name if deck in owners else ""
            tile.update()

    def _pick(self, deck: str, checked: bool = False) -> None:
        self.picked.emit(deck)
