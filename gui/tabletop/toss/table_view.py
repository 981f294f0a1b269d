"""Toss's table, and a card on its way: aimed, in the air, and just landed. All in millimetres."""

from collections.abc import Sequence
from math import cos, pi, sin

from msgspec.structs import replace
from PySide6.QtCore import (
    QElapsedTimer,
    QObject,
    QPointF,
    QRectF,
    Qt,
    QVariantAnimation,
    Signal,
)
from PySide6.QtGui import (
    QColor,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QRadialGradient,
    QWheelEvent,
)
from PySide6.QtWidgets import QWidget

from domain.tabletop.toss import flight
from domain.tabletop.toss.cards import TossCard
from domain.tabletop.toss.events import Scored, Starts, Thrown
from domain.tabletop.toss.flight import Aim
from domain.tabletop.toss.geometry import DIAGONAL, TABLE_DEPTH, TABLE_WIDTH, Pose, nearest_edge
from domain.tabletop.toss.position import TossPosition
from domain.tabletop.toss.table import Lying, is_hit
from domain.teams.roster import Team
from gui.core import style
from gui.core.jobs import timer
from gui.core.style import px
from gui.tabletop.toss.painting import CARD, PlayerDeck, paint_card, paint_shadow, placed
from gui.widgets.icons import CENTRE, paint_box, paint_glyph
from reports.words.tabletop.toss import cry
from resources import art
from resources.i18n import _

TOP = QRectF(-TABLE_WIDTH / 2, -TABLE_DEPTH / 2, TABLE_WIDTH, TABLE_DEPTH)
AROUND = DIAGONAL / 2 + 2  # shown past the edge: as far as a card overhangs
RING = 1.5  # standard deviations: two throws in three land inside
GOLD, WHITE, MISS, NIGHT = "#ffd23f", "#ffffff", "#ff8a7a", "#16130f"
FRAME = 25  # milliseconds
TURN = 15  # degrees
WHEEL_NOTCH = 120


class Aiming(QObject):
    """A person's aim, and the hand that steadies and shakes while they hold. It outlives boards."""

    changed = Signal()
    released = Signal(object)  # the aim

    def __init__(self) -> None:
        super().__init__()
        self.card = 0  # its place in the hand
        self._position: TossPosition | None = None
        self.pose, self.spin, self.face_up = Pose(0, 0), flight.USUAL_SPIN, True
        self._held = QElapsedTimer()
        self._frames = timer(self, FRAME, self.changed.emit)

    @property
    def aim(self) -> Aim:
        seconds = self._held.elapsed() / 1000 if self._frames.isActive() else 0
        return Aim(self.pose, self.spin, self.face_up, flight.shake_after(seconds))

    def follow(self, position: TossPosition) -> None:
        """In a new position, let go and take up the first card, face down if it is stolen."""
        if position is not self._position:
            self._position, self.card, self.face_up = position, 0, position.turn.robbed is None
            self.cancel()

    def point_at(self, x: float, y: float) -> None:
        x = min(max(x, TOP.left()), TOP.right())
        y = min(max(y, TOP.top()), TOP.bottom())
        self.pose = replace(self.pose, x=round(x), y=round(y))
        self.changed.emit()

    def turn(self, notches: int) -> None:
        self.pose = replace(self.pose, angle=(self.pose.angle + notches * TURN) % 360)
        self.changed.emit()

    def set_spin(self, spin: int) -> None:
        self.spin = spin % len(flight.SPINS)
        self.changed.emit()

    def flip(self) -> None:
        self.face_up = not self.face_up
        self.changed.emit()

    def hold(self) -> None:
        self._held.start()
        self._frames.start()

    def release(self) -> None:
        aim, held = self.aim, self._frames.isActive()
        self.cancel()
        if held:
            self.released.emit(aim)

    def cancel(self) -> None:
        self._frames.stop()
        self.changed.emit()


class TossTableView(QWidget):
    """The table, on which a person aims with the pointer."""

    def __init__(self, players: Sequence[Team], aiming: Aiming, animation: QVariantAnimation):
        super().__init__()
        self.setAccessibleName(_("The table"))
        self.setMouseTracking(True)
        self.setMinimumSize(px(420), px(260))
        self.flying: tuple[Aim, Thrown] | None = None
        self._players, self._aiming, self._animation = players, aiming, animation
        self._position: TossPosition | None = None
        self._is_aimed = False  # by a person
        self._lying = QPixmap()
        self._wheel = 0
        aiming.changed.connect(self.update)
        animation.valueChanged.connect(lambda: self.update())

    @property
    def scale(self) -> float:
        whole = TOP.adjusted(-AROUND, -AROUND, AROUND, AROUND)
        return min(self.width() / whole.width(), self.height() / whole.height())

    def pixel_of(self, x: float, y: float) -> QPointF:
        return QRectF(self.rect()).center() + QPointF(x, y) * self.scale

    def lay(self, position: TossPosition, *, by_computer: bool) -> None:
        if position is not self._position:
            self._position, self._lying = position, QPixmap()
        self.flying, self._is_aimed = None, not by_computer
        self.update()

    def deck_of(self, seat: int) -> PlayerDeck:
        assert self._position
        return PlayerDeck(self._position.chosen[seat], self._players[seat].colour)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = (event.position() - self.pixel_of(0, 0)) / self.scale
        self._aiming.point_at(point.x(), point.y())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        if event.button() == Qt.MouseButton.RightButton:
            self._aiming.turn(2)
        elif event.button() == Qt.MouseButton.LeftButton:
            self._aiming.hold()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Ignore a second left click, which would throw the next player's card."""
        if event.button() != Qt.MouseButton.LeftButton:
            self.mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        if self.rect().contains(event.position().toPoint()):
            self._aiming.release()
        else:
            self._aiming.cancel()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._wheel -= event.angleDelta().y()  # a touchpad sends a notch in many pieces
        notches = int(self._wheel / WHEEL_NOTCH)
        self._wheel -= notches * WHEEL_NOTCH
        self._aiming.turn(notches)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._position is None:
            return
        size, middle = self.size() * self.devicePixelRatio(), self.pixel_of(0, 0)
        if self._lying.size() != size:
            self._lying = QPixmap(size)
            self._lying.setDevicePixelRatio(self.devicePixelRatio())
            self._lying.fill(Qt.GlobalColor.transparent)
            with QPainter(self._lying) as painter, placed(painter, *middle.toTuple(), self.scale):
                self._paint_table(painter, self._position)
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._lying)
            with placed(painter, middle.x(), middle.y(), self.scale):
                self._paint_action(painter, self._position, self._animation.currentValue())

    def _paint_table(self, painter: QPainter, position: TossPosition) -> None:
        cloth = QRadialGradient(0, 0, TABLE_WIDTH * 0.6)
        cloth.setColorAt(0, QColor("#2f6f5e"))
        cloth.setColorAt(1, QColor("#17453b"))
        for margin, colour in ((13, "#4d2f17"), (11, "#9a6638"), (2, "#4d2f17")):
            paint_box(painter, TOP.adjusted(-margin, -margin, margin, margin), margin + 6, colour)
        painter.setBrush(cloth)
        painter.drawRoundedRect(TOP, 6, 6)
        for lying in position.table:
            with placed(painter, lying.pose.x, lying.pose.y, 1, lying.pose.angle):
                paint_shadow(painter)
                deck = None if lying.owner is None else self.deck_of(lying.owner)
                paint_card(painter, deck, lying.card, lying.active)
                if lying.owner == position.turn.player and not position.over:
                    _paint_haloes(painter, lying)

    def _paint_action(self, painter: QPainter, position: TossPosition, time: float) -> None:
        aim, turn = self._aiming.aim, position.turn
        if self.flying:
            _paint_flight(painter, *self.flying, self.deck_of(self.flying[1].owner), time)
            return
        if self._is_aimed and position.to_lay:
            _paint_pale(painter, aim.pose, None, TossCard(len(position.table)))
        elif self._is_aimed and turn.hand:
            card = turn.hand[self._aiming.card] if aim.face_up else None
            _paint_aim(painter, position, aim, self.deck_of(turn.owner), card)
        if self._animation.state() == self._animation.State.Running:
            self._paint_aftermath(painter, position, time)

    def _paint_aftermath(self, painter: QPainter, position: TossPosition, time: float) -> None:
        names, line = [player.name for player in self._players], TOP.top() + 24
        for event in position.events:
            words = cry(event, names)
            if isinstance(event, Thrown):
                pose, card = event.pose, event.card if event.face_up else None
                if not event.hit:
                    _paint_pale(painter, pose, self.deck_of(event.owner), card, 1 - time**2)
                y = min(max(pose.y - CARD.height() * 0.7, TOP.top() + 16), TOP.bottom() - 16)
                colour = WHITE if event.hit and not event.own else MISS
                _paint_cry(painter, QPointF(pose.x, y), words, colour, time)
            elif words:
                colour = GOLD if isinstance(event, Scored | Starts) else MISS
                _paint_cry(painter, QPointF(0, line), words, colour, time)
                line += 34


def _paint_haloes(painter: QPainter, lying: Lying) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(QColor(GOLD), 2.6))
    for at, icon in enumerate(lying.card.icons if lying.card else ()):
        if at in lying.active:
            painter.drawEllipse(QPointF(icon.x, icon.y), icon.radius + 1.3, icon.radius + 1.3)


def _paint_pale(
    painter: QPainter, at: Pose, deck: PlayerDeck | None, card: TossCard | None, ink: float = 0.62
) -> None:
    with placed(painter, at.x, at.y, 1, at.angle):
        painter.setOpacity(ink)
        paint_card(painter, deck, card)


def _paint_aim(
    painter: QPainter, position: TossPosition, aim: Aim, deck: PlayerDeck, card: TossCard | None
) -> None:
    target, hand = QPointF(aim.pose.x, aim.pose.y), QPointF(*nearest_edge(aim.pose))
    colour = WHITE if is_hit(position.table, aim.pose) else MISS
    painter.setPen(QPen(QColor(colour), 1.5, Qt.PenStyle.DotLine))
    painter.drawLine(hand, target)
    painter.setPen(QPen(QColor(WHITE), 1.5))
    painter.setBrush(QColor(NIGHT))
    painter.drawEllipse(hand, 14, 14)
    grip = QRectF(hand.x() - 9, hand.y() - 9, 18, 18)
    paint_glyph(painter, grip, art.glyph("hand-back-right"), WHITE)
    _paint_pale(painter, aim.pose, deck, card)
    with placed(painter, target.x(), target.y(), 1, aim.pose.angle):
        paint_box(painter, CARD, 2, "", colour, 2)
    radius = RING * flight.scatter(aim, position.reach_over)
    is_steady = aim.shake < flight.STEADIEST + 0.12
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for ink, weight in ((NIGHT, 4.5), (GOLD if is_steady else WHITE, 2.5)):
        painter.setPen(QPen(QColor(ink), weight))
        painter.drawEllipse(target, radius, radius)


def _paint_flight(
    painter: QPainter, aim: Aim, throw: Thrown, deck: PlayerDeck, time: float
) -> None:
    flown, height = 1 - (1 - time) ** 2, sin(pi * time)
    hand, goal = QPointF(*nearest_edge(aim.pose)), QPointF(throw.pose.x, throw.pose.y)
    place = hand + (goal - hand) * flown
    swing = (throw.pose.angle - aim.pose.angle + 180) % 360 - 180 + 360 * aim.spin
    # A card that lands on the wrong side turns over in the air.
    facing = cos(pi * time) if throw.face_up != aim.face_up else 1
    with placed(painter, place.x(), place.y(), 1 + 0.4 * height, aim.pose.angle + swing * flown):
        painter.scale(max(0.05, abs(facing)), 1)
        paint_shadow(painter, 1 + 9 * height)
        paint_card(painter, deck, throw.card if aim.face_up == (facing > 0) else None)


def _paint_cry(painter: QPainter, at: QPointF, words: str, colour: str, time: float) -> None:
    """Paint a few words that pop up, rise and fade, within the table's width."""
    painter.setFont(style.exact_font(19, bold=True))
    width = painter.fontMetrics().horizontalAdvance(words) + 24
    room = max(0, TABLE_WIDTH - width) / 2
    with placed(painter, min(max(at.x(), -room), room), at.y() - 10 * time, min(1, 0.6 + 4 * time)):
        painter.setOpacity(min(1, 5 * (1 - time)))
        bubble = QRectF(-width / 2, -15, width, 30)
        paint_box(painter, bubble, 15, colour, NIGHT, 1.5)
        painter.drawText(bubble, CENTRE, words)
