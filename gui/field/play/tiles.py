"""The large buttons that teams, fighters and strengths are chosen with.

They paint themselves and are reused, as a style sheet over sixty buttons would slow each key.
"""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from typing import Any, NamedTuple

from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtGui import (
    QCursor,
    QFontMetrics,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPixmap,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractButton, QWidget

from domain.teams.roster import Team
from gui.core import style
from gui.core.style import TIGHT, px
from gui.widgets.basics import named, pooled, set_tip, unfocused
from gui.widgets.icons import (
    BADGE_WIDTH,
    CENTRE,
    LEFT,
    drawn,
    paint_badge,
    paint_box,
    paint_glyph,
    paint_text,
)
from resources import art

CROSS_WIDTH = 22
Tap = Callable[[Any], object]  # gets the face's value
Drag = Callable[[Any, QPoint, bool], object]  # also where it is on the screen, and if it is dropped


class Face(NamedTuple):
    """What a tile shows, and the value that it stands for."""

    text: str = ""
    figure: str = ""
    team: Team | None = None
    dark: bool = False  # an attacker
    chosen: bool = False
    faint: bool = False  # on the board already, or not yet
    removable: bool = False
    has_menu: bool = False
    value: Any = None  # with none, the tile cannot be dragged


def fitted(name: str, area: QRectF, size: float) -> tuple[int, list[str]]:
    """The size and the lines in which a name fits: it shrinks first, and then takes two lines."""
    # Each size is measured, as widths are not in proportion to it.
    for each in range(max(px(15), round(size)), px(12) - 1, -1):
        if QFontMetrics(style.exact_font(each)).horizontalAdvance(name) < area.width():
            return each, [name]
    return px(12), name.split(" ", 1) if area.height() >= px(27) else [name]


class Tile(QAbstractButton):
    """A button with a name, a number or a team's badge. It may be dragged, or have a cross."""

    crossed = Signal()

    def __init__(self, parent: QWidget, tap: Tap, drag: Drag | None = None) -> None:
        super().__init__(parent)
        unfocused(self).setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.face, self._drag = Face(), drag
        self.clicked.connect(lambda: tap(self.face.value))
        self._pressed: QPoint | None = None
        self._is_dragged = False
        self._picture, self._picture_of = QPixmap(), tuple[object, ...]()

    def show_face(self, face: Face) -> None:
        if face != self.face:
            self.face = face
            name = f"{face.text} {face.figure}".strip() or (face.team.name if face.team else "")
            set_tip(named(self, name), "" if name == face.figure else name)
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed = event.position().toPoint()
            self.setDown(True)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        # Two cards may well be equal. Anything else twice over is a slip of the finger.
        if self.face.figure and not (self.face.text or self.face.removable):
            self.mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed is None or not self._drag or self.face.value is None:
            return
        if not (self._is_dragged or self.rect().contains(event.position().toPoint())):
            self._is_dragged = True
            self.setCursor(QCursor(self.grab()))
        if self._is_dragged:
            self._drag(self.face.value, event.globalPosition().toPoint(), False)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, was_dragged = self._pressed, self._is_dragged
        self._pressed, self._is_dragged = None, False
        self.setDown(False)
        if was_dragged and self._drag:
            self.setCursor(Qt.CursorShape.PointingHandCursor)
            self._drag(self.face.value, event.globalPosition().toPoint(), True)
        elif pressed is not None and self.rect().contains(event.position().toPoint()):
            if self.face.removable and pressed.x() >= self.width() - px(CROSS_WIDTH):
                self.crossed.emit()
            else:
                self.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Paint from a kept picture, as a siege's first key brings all the tiles back at once."""
        is_lit = self.isEnabled() and (self.underMouse() or self.isDown())
        look = self.face, self.size(), self.isEnabled(), is_lit, self.devicePixelRatio()
        if look != self._picture_of:
            paint = partial(self._paint, is_lit=is_lit)
            self._picture_of, self._picture = look, drawn(self.size(), paint, look[-1])
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._picture)

    def _paint(self, painter: QPainter, area: QRectF, *, is_lit: bool) -> None:
        face, colours = self.face, style.colours()
        if face.chosen:
            ink, fill = colours.ink, colours.warning_tint if face.figure else colours.tint
        elif face.dark:
            ink, fill = colours.panel, colours.soft if face.faint or is_lit else colours.ink
        elif face.faint or not self.isEnabled():
            ink, fill = colours.soft if self.isEnabled() else colours.line, colours.window
        else:
            ink, fill = colours.ink, colours.tint if is_lit else colours.panel
        edge = px(3 if self.height() > px(50) else 2) if face.chosen else 1
        line = colours.accent if face.chosen else fill if face.faint else colours.line
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        # At a scale such as 125%, the last pixel may be clipped.
        inside = area.adjusted(edge / 2, edge / 2, -edge / 2 - 1, -edge / 2 - 1)
        paint_box(painter, inside, px(6), fill, line, edge)
        if face.text and face.figure and area.height() >= px(56) and not face.removable:
            self._paint_upright(painter, area, ink)
        else:
            self._paint_in_line(painter, area, ink)

    def _paint_upright(self, painter: QPainter, area: QRectF, ink: str) -> None:
        """Paint the number large, with the name beneath."""
        face, height = self.face, area.height()
        name = QRectF(px(5), height * 0.66, area.width() - px(10), height * 0.28)
        self._paint_name(painter, name, ink, CENTRE, height * 0.21)
        number = QRectF(0, height * 0.04, area.width(), height * 0.66)
        font = style.exact_font(height * 0.56, bold=True)
        paint_text(painter, number, face.figure, font, ink, CENTRE)
        if face.team:
            side = min(height * 0.22, area.width() * 0.15)
            paint_badge(painter, QRectF(px(6), px(6), side * BADGE_WIDTH, side), face.team)

    def _paint_in_line(self, painter: QPainter, area: QRectF, ink: str) -> None:
        face, height = self.face, area.height()
        if face.team:
            side = min(height - px(10), (area.width() - px(8)) / BADGE_WIDTH, px(28))
            badge = QRectF(0, 0, side * BADGE_WIDTH, side)
            badge.moveCenter(area.center())
            paint_badge(painter, badge, face.team)
            return
        if face.removable:
            area.setRight(area.right() - px(CROSS_WIDTH))
            cross = QRectF(area.right() + px(2), 0, px(CROSS_WIDTH - 6), height)
            paint_glyph(painter, cross, art.glyph("close-circle"), style.colours().line)
            area.setLeft(px(5))
        if face.has_menu:
            area.setRight(area.right() - px(24))
            arrow = QRectF(area.right(), 0, px(22), height)
            paint_glyph(painter, arrow, art.glyph("menu-down"), ink)
        if face.figure:
            size = min(height * 0.62, area.width() * 0.6 if not face.removable else height)
            font = style.exact_font(size, bold=True)
            width = QFontMetrics(font).horizontalAdvance(face.figure) + px(2)
            number = QRectF(area.right() - width, 0, width, height) if face.text else area
            paint_text(painter, number, face.figure, font, ink, CENTRE)
            area.setRight(area.right() - width)
        if face.text:
            align = LEFT if face.removable else CENTRE
            name = area.adjusted(px(3), 0, -px(3), 0)
            self._paint_name(painter, name, ink, align, min(px(18), height * 0.45))

    def _paint_name(
        self, painter: QPainter, area: QRectF, ink: str, align: Qt.AlignmentFlag, size: float
    ) -> None:
        fitting, lines = fitted(self.face.text, area, size)
        step = fitting * 1.1
        for number, line in enumerate(lines):
            shifted = area.translated(0, step * (number - (len(lines) - 1) / 2))
            paint_text(painter, shifted, line, style.exact_font(fitting), ink, align)


class TileGrid(QWidget):
    """Tiles in rows, which share its room."""

    def __init__(self, tallest: int, tap: Tap, drag: Drag | None = None) -> None:
        super().__init__()
        self.tiles: list[Tile] = []
        self._pool: list[Tile] = []
        self._across, self._tallest = 1, tallest
        self._tile = lambda _index: Tile(self, tap, drag)

    def show_faces(self, faces: Sequence[Face], across: int) -> None:
        if (len(faces), across) != (len(self.tiles), self._across):
            self.tiles, self._across = pooled(self._pool, len(faces), self._tile), across
            rows = ceil(len(faces) / across)
            self.setMinimumHeight(max(0, rows * px(28 + TIGHT) - px(TIGHT)))
            self.setMaximumHeight(rows * px(self._tallest + TIGHT))
            self._arrange()
        for tile, face in zip(self.tiles, faces, strict=True):
            tile.show_face(face)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _arrange(self) -> None:
        gap, rows = px(TIGHT), max(1, ceil(len(self.tiles) / self._across))
        width, height = (self.width() + gap) // self._across, (self.height() + gap) // rows
        for index, tile in enumerate(self.tiles):
            row, column = divmod(index, self._across)
            tile.setGeometry(column * width, row * height, width - gap, height - gap)
