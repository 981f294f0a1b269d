"""Where everything lies on the table, at any size and for any number of players."""

from math import ceil

from PySide6.QtCore import QRectF, QSizeF

from domain.tabletop.sixteen.grid import CELLS, SIDE
from gui.core.style import NEAR, px
from gui.tabletop.sixteen.scenes import Spot

PILES_WIDTH = 228
HEADER, CAPTION = 32, 20
NARROWEST, WIDEST = 0.72, 1.0  # a card's width over its height


class Places:
    def __init__(self, size: QSizeF, seats: int) -> None:
        gap = px(NEAR)
        height = min(px(128), size.height() * 0.24)
        width, middle = height * NARROWEST, px(PILES_WIDTH) / 2 + gap / 2
        top = gap + px(CAPTION)
        self.cards: dict[Spot, QRectF] = {
            "pile": QRectF(middle - gap - width, top, width, height),
            "discards": QRectF(middle + gap, top, width, height),
            "hand": QRectF(middle - width / 2, top + height + px(CAPTION) + gap, width, height),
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
