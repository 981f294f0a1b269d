"""A card on its way: aimed, in the air, and just landed. All in the table's millimetres."""

from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from domain.tabletop.toss.cards import Card
from domain.tabletop.toss.flight import STEADIEST, Aim, scatter
from domain.tabletop.toss.geometry import HEIGHT, TABLE_DEPTH, TABLE_WIDTH, nearest_edge
from domain.tabletop.toss.moves import Thrown
from domain.tabletop.toss.position import Position
from domain.tabletop.toss.table import is_hit
from gui.core import style
from gui.tabletop.toss.painting import CARD, GOLD, Livery, paint_card, paint_shadow, placed
from gui.widgets.icons import CENTRE, paint_glyph
from resources import art

RING = 1.5  # standard deviations: two throws in three land inside
WHITE, MISS, NIGHT = "#ffffff", "#ff8a7a", "#16130f"


def paint_aim(painter: QPainter, position: Position, aim: Aim, livery: Livery, card: Card) -> None:
    target, hand = QPointF(aim.pose.x, aim.pose.y), QPointF(*nearest_edge(aim.pose))
    colour = WHITE if is_hit(position.table, aim.pose) else MISS
    painter.setPen(QPen(QColor(colour), 1.5, Qt.PenStyle.DotLine))
    painter.drawLine(hand, target)
    painter.setPen(QPen(QColor(WHITE), 1.5))
    painter.setBrush(QColor(NIGHT))
    painter.drawEllipse(hand, 14, 14)
    grip = QRectF(hand.x() - 9, hand.y() - 9, 18, 18)
    paint_glyph(painter, grip, art.glyph("hand-back-right"), WHITE)
    with placed(painter, target.x(), target.y(), 1, aim.pose.angle):
        painter.setOpacity(0.62)
        paint_card(painter, livery, card if aim.face_up else None)
        painter.setOpacity(1)
        painter.setPen(QPen(QColor(colour), 2))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(CARD, 2, 2)
    radius = RING * scatter(aim, position.reach_over)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for ink, weight in ((NIGHT, 4.5), (GOLD if aim.shake < STEADIEST + 0.12 else WHITE, 2.5)):
        painter.setPen(QPen(QColor(ink), weight))
        painter.drawEllipse(target, radius, radius)


def paint_flight(painter: QPainter, aim: Aim, throw: Thrown, livery: Livery, time: float) -> None:
    flown, height = 1 - (1 - time) ** 2, sin(pi * time)
    hand, goal = QPointF(*nearest_edge(aim.pose)), QPointF(throw.pose.x, throw.pose.y)
    place = hand + (goal - hand) * flown
    swing = (throw.pose.angle - aim.pose.angle + 180) % 360 - 180 + 360 * aim.spin
    # A card that lands on the wrong side turns over in the air.
    facing = cos(pi * time) if throw.face_up != aim.face_up else 1
    with placed(painter, place.x(), place.y(), 1 + 0.4 * height, aim.pose.angle + swing * flown):
        painter.scale(max(0.05, abs(facing)), 1)
        paint_shadow(painter, 1 + 9 * height)
        paint_card(painter, livery, throw.card if aim.face_up == (facing > 0) else None)


def paint_landing(
    painter: QPainter, throw: Thrown, livery: Livery, words: str, time: float
) -> None:
    pose = throw.pose
    if not throw.hit:
        with placed(painter, pose.x, pose.y, 1, pose.angle):
            painter.setOpacity(1 - time**2)
            paint_card(painter, livery, throw.card if throw.face_up else None)
    x = min(max(pose.x, 130 - TABLE_WIDTH / 2), TABLE_WIDTH / 2 - 130)
    y = min(max(pose.y - HEIGHT * 0.7, 16 - TABLE_DEPTH / 2), TABLE_DEPTH / 2 - 16)
    paint_cry(painter, QPointF(x, y), words, WHITE if throw.hit else MISS, time)


def paint_cry(painter: QPainter, at: QPointF, words: str, colour: str, time: float) -> None:
    """A few words that pop up, rise and fade."""
    with placed(painter, at.x(), at.y() - 10 * time, min(1, 0.6 + 4 * time)):
        painter.setOpacity(min(1, 5 * (1 - time)))
        painter.setFont(style.exact_font(19, bold=True))
        width = painter.fontMetrics().horizontalAdvance(words) + 24
        bubble = QRectF(-width / 2, -15, width, 30)
        painter.setPen(QPen(QColor(NIGHT), 1.5))
        painter.setBrush(QColor(colour))
        painter.drawRoundedRect(bubble, 15, 15)
        painter.drawText(bubble, CENTRE, words)
