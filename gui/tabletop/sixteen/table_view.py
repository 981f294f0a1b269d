"""Sixteen's table on the screen: where the cards lie, and how they are painted."""

from collections.abc import Sequence
from math import ceil, cos, pi, sin

from PySide6.QtCore import QRectF, QSizeF, Qt, QVariantAnimation, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from domain.tabletop.sixteen.grid import CELLS, SIDE
from domain.tabletop.sixteen.position import SixteenPosition
from domain.teams.roster import Team
from domain.teams.style import is_light
from gui.core import style
from gui.core.style import NEAR, px
from gui.tabletop.sixteen.cards import corner, paint_card
from gui.tabletop.sixteen.choosing import Choosing
from gui.tabletop.sixteen.scenes import Flight, Scene, Spot
from gui.widgets.icons import (
    BADGE_WIDTH,
    CENTRE,
    RIGHT,
    paint_badge,
    paint_box,
    paint_glyph,
    paint_text,
    smooth,
)
from reports.words.tabletop.sixteen import grid_sum
from resources import art
from resources.i18n import _

PILES_WIDTH = 228
HEADER, CAPTION = 32, 20
NARROWEST, WIDEST = 0.72, 1.0  # a card's width over its height
CHALK, GOLD, GLOW = "#ffffff", "#ffd84d", "#e81fb0"


class TableLayout:
    """Where everything lies on the table, at any size and for any number of players."""

    def __init__(self, size: QSizeF, seats: int) -> None:
        gap = px(NEAR)
        height = min(px(128), size.height() * 0.21)
        width, middle = height * NARROWEST, px(PILES_WIDTH) / 2 + gap / 2
        top = gap + px(CAPTION)
        below = top + height + px(CAPTION) + gap
        self.cards: dict[Spot, QRectF] = {
            "pile": QRectF(middle - gap - width, top, width, height),
            "discards": QRectF(middle + gap, top, width, height),
            "hand": QRectF(middle - gap - width, below, width, height),
            "other": QRectF(middle + gap, below, width, height),
        }
        left = px(PILES_WIDTH) + gap
        area = QRectF(left, gap, size.width() - left - gap, size.height() - 2 * gap)
        arrangements = (_mats(area, seats, across) for across in range(1, seats + 1))
        self.mats = max(arrangements, key=lambda mats: _card_in(mats[0]).width())
        for seat, mat in enumerate(self.mats):
            card = _card_in(mat)
            step = card + QSizeF(_spacing(mat), _spacing(mat))
            spare = SIDE * step.height() + px(HEADER + NEAR) - _spacing(mat) - mat.height()
            mat.adjust(0, -spare / 2, 0, spare / 2)  # no taller than its cards need
            x = mat.center().x() - (SIDE * step.width() - _spacing(mat)) / 2
            for cell in CELLS:
                row, column = divmod(cell, SIDE)
                y = mat.y() + px(HEADER) + row * step.height()
                self.cards[seat, cell] = QRectF(x + column * step.width(), y, *card.toTuple())


def _mats(area: QRectF, seats: int, across: int) -> list[QRectF]:
    down, gap = ceil(seats / across), px(NEAR)
    width, height = (area.width() + gap) / across, (area.height() + gap) / down
    return [
        QRectF(area.x() + column * width, area.y() + row * height, width - gap, height - gap)
        for row, column in (divmod(seat, across) for seat in range(seats))
    ]


def _spacing(mat: QRectF) -> float:
    return mat.width() / 55


def _card_in(mat: QRectF) -> QSizeF:
    between = (SIDE - 1) * _spacing(mat)
    width = (mat.width() - 2 * px(NEAR) - between) / SIDE
    height = (mat.height() - px(HEADER + NEAR) - between) / SIDE
    return QSizeF(min(width, height * WIDEST), min(height, width / NARROWEST))


class SixteenTableView(QWidget):
    """The table top: it paints what it is given, and says what was clicked."""

    clicked = Signal(object)  # a spot

    def __init__(
        self, players: Sequence[Team], position: SixteenPosition, animation: QVariantAnimation
    ) -> None:
        super().__init__()
        self._players, self._animation = players, animation
        self.position = position  # for all but the cards, which the scene has
        self.scene = Scene({})
        self.choosing: Choosing | None = None  # only while a person is to move
        self.pointed: int | None = None  # the cell that the keyboard is at
        self.setMinimumSize(px(720), px(370))
        self.setMouseTracking(True)
        self.places = TableLayout(QSizeF(self.size()), len(players))
        animation.valueChanged.connect(lambda: self.update())

    @property
    def peek(self) -> dict[Spot, int]:
        """The face-down card that is shown to its player, if any."""
        if not self.choosing or self.choosing.peek != "shown":
            return {}
        (cell,) = self.choosing.lit
        return {(self.position.seat, cell): self.position.card(cell).value}

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.places = TableLayout(QSizeF(self.size()), len(self._players))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        offered = self.choosing and self._spot_at(event) in self.choosing.on_offer
        self.setCursor(Qt.CursorShape.PointingHandCursor if offered else Qt.CursorShape.ArrowCursor)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (spot := self._spot_at(event)):
            self.clicked.emit(spot)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore the second half of a double click, which would make a second move."""

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth(self) as painter:
            cloth = "#1e6f52" if is_light(style.colours().panel) else "#164536"
            paint_box(painter, QRectF(self.rect()), px(12), cloth)
            for seat, mat in enumerate(self.places.mats):
                self._paint_mat(painter, seat, mat)
            self._paint_captions(painter)
            for spot, area in self.places.cards.items():
                self._paint_spot(painter, spot, area)
            if self.choosing:
                self._paint_choices(painter, self.choosing)
            for flight in self.scene.flights:
                self._paint_flight(painter, flight, self._animation.currentValue())

    def _spot_at(self, event: QMouseEvent) -> Spot | None:
        places = self.places.cards.items()
        return next((spot for spot, area in places if area.contains(event.position())), None)

    def _paint_mat(self, painter: QPainter, seat: int, mat: QRectF) -> None:
        position, player = self.position, self._players[seat]
        is_over = position.phase == "scored"
        active = seat in position.results[-1].winners if is_over else seat == position.seat
        shade, edge = ("#5f000000", GOLD) if active else ("#2d000000", "")
        paint_box(painter, mat, px(10), shade, edge, px(3))
        head = mat.adjusted(px(NEAR), px(6), -px(NEAR), 0)
        head.setHeight(px(HEADER - 11))
        mark = QRectF(head.x(), head.y(), head.height() * BADGE_WIDTH, head.height())
        paint_badge(painter, mark, player)
        total, font = grid_sum(position, seat), style.font(17, bold=True)
        paint_text(painter, head, total, font, CHALK, RIGHT)
        taken = painter.fontMetrics().horizontalAdvance(total) + px(6)
        head.adjust(mark.width() + px(6), 0, -taken, 0)
        if seat == position.finisher:
            flag = head.adjusted(head.width() - head.height(), 0, 0, 0)
            paint_glyph(painter, flag, art.glyph("flag-checkered"), GOLD)
            head.setRight(flag.left())
        paint_text(painter, head, player.name, font, GOLD if active else CHALK)

    def _paint_captions(self, painter: QPainter) -> None:
        captions: dict[Spot, str] = {
            "pile": _("Draw pile: {n}").format(n=len(self.position.pile)),
            "discards": _("Discards"),
            "hand": _("In hand"),
        }
        for spot, caption in captions.items():
            card = self.places.cards[spot]
            if spot == "hand":
                card = card.united(self.places.cards["other"])
            left, top = card.center().x() - px(54), card.y() - px(CAPTION + 4)
            above = QRectF(left, top, px(108), px(CAPTION))
            paint_text(painter, above, caption, style.font(13, bold=True), CHALK, CENTRE)

    def _paint_spot(self, painter: QPainter, spot: Spot, area: QRectF) -> None:
        if spot in self.scene.resting:
            paint_card(painter, area, self.peek.get(spot, self.scene.resting[spot]))
        else:
            _outline(painter, area, QPen(QColor(255, 255, 255, 45), 1.5, Qt.PenStyle.DashLine), -2)
        card = self.position.grids[spot[0]][spot[1]] if isinstance(spot, tuple) else None
        if card and card.face == "seen" and spot not in self.peek:
            side = area.width() * 0.25
            paint_glyph(painter, area.adjusted(side, 0, -side, 0), art.glyph("eye"), GOLD)

    def _paint_choices(self, painter: QPainter, choosing: Choosing) -> None:
        cards = self.places.cards
        for area in map(cards.__getitem__, choosing.chosen):
            width = max(px(4), area.width() / 11)  # inside the card, so the cursor cannot hide it
            _outline(painter, area, QPen(QColor(GLOW), width), 1 - width / 2)
        for pile in choosing.on_offer & {"pile", "discards"}:
            _outline(painter, cards[pile], QPen(QColor(GOLD), px(3)), px(2))
        if self.pointed is not None:
            area = cards[self.position.seat, self.pointed]
            _outline(painter, area, QPen(QColor("black"), px(7)), px(3))
            _outline(painter, area, QPen(QColor(GOLD), px(5)), px(3))

    def _paint_flight(self, painter: QPainter, flight: Flight, time: float) -> None:
        start, end = self.places.cards[flight.start], self.places.cards[flight.end]
        along = (1 - cos(pi * time)) / 2
        corner_at = start.topLeft() + (end.topLeft() - start.topLeft()) * along
        area = QRectF(corner_at, start.size() + (end.size() - start.size()) * along)
        lift = 1 + 0.14 * sin(pi * time)
        turning = abs(cos(pi * time)) if flight.leaves != flight.arrives else 1
        painter.save()
        painter.translate(area.center())
        painter.scale(lift * max(turning, 0.02), lift)
        shown = flight.leaves if time < 0.5 else flight.arrives
        paint_card(painter, area.translated(-area.center()), shown)
        painter.restore()


def _outline(painter: QPainter, area: QRectF, pen: QPen, grown: float) -> None:
    painter.setPen(pen)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(area.adjusted(-grown, -grown, grown, grown), corner(area), corner(area))
