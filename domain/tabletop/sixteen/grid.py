"""A player's cards, and rules 5 and 6: the lines that clear, and how the rest slide together."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import product
from typing import Literal

from domain.schema import Schema
from domain.tabletop.sixteen.cards import EMPTY_GRID, JOKER

SIDE = 4
CELLS = range(SIDE * SIDE)  # row by row, from the top left


class GridCard(Schema, frozen=True, array_like=True):
    """A card as it lies in a grid."""

    value: int
    face: Literal["up", "down", "seen"]  # seen: face down, but its owner has looked at it

    @property
    def up(self) -> bool:
        return self.face == "up"


Grid = tuple[GridCard | None, ...]  # None is a gap
Line = tuple[int, ...]  # cells, in rising order


def filled(grid: Grid) -> list[int]:
    return [cell for cell, card in enumerate(grid) if card]


def face_down(grid: Grid) -> list[int]:
    return [cell for cell, card in enumerate(grid) if card and card.face != "up"]


def open_values(grid: Grid) -> list[int | None]:
    return [card.value if card and card.face == "up" else None for card in grid]


def open_sum(grid: Grid) -> int:
    return sum(filter(None, open_values(grid)))


def matches(values: Iterable[int | None]) -> bool:
    """Whether all are face up and equal. A joker matches any value."""
    different = set(values) - {JOKER}
    return len(different) <= 1 and None not in different


@cache
def shapes(bend: bool) -> tuple[Line, ...]:
    """Every line of three or four cells."""
    return tuple(sorted({tuple(sorted(path)) for path in _paths(bend)}))


@lru_cache(64)  # a grid is asked again for every move that is listed or weighed
def lines(grid: Grid, bend: bool) -> list[Line]:
    """The lines that can be cleared. The list is shared, and must not be changed."""
    values = open_values(grid)
    hidden = sum(1 << cell for cell, value in enumerate(values) if value is None)
    return [
        line
        for line, cells in _masks(bend)
        if not cells & hidden and matches([values[cell] for cell in line])
    ]


def slides(grid: Grid, line: Line) -> dict[int, tuple[int, int]]:
    """For each card that stays: its cell once rows are packed left, and then columns up."""
    found, heights = {}, [0] * SIDE
    for row in range(SIDE):
        cells = range(row * SIDE, (row + 1) * SIDE)
        for column, cell in enumerate(cell for cell in cells if grid[cell] and cell not in line):
            found[cell] = (row * SIDE + column, heights[column] * SIDE + column)
            heights[column] += 1
    return found


def cleared(grid: Grid, line: Line) -> Grid:
    cards = {last: grid[cell] for cell, (_packed, last) in slides(grid, line).items()}
    return tuple(map(cards.get, CELLS))


def saving(grid: Grid, line: Line) -> int:
    """The points that clearing a line takes off the grid's sum; negative if it adds to it."""
    values = open_values(grid)
    saved = sum(values[cell] or 0 for cell in line)
    return saved - EMPTY_GRID if len(line) == len(filled(grid)) else saved


@cache
def _masks(bend: bool) -> list[tuple[Line, int]]:
    return [(line, sum(1 << cell for cell in line)) for line in shapes(bend)]


def _paths(bend: bool) -> Iterator[list[int]]:
    """Every line of two arms from one cell, at a straight or a right angle."""
    ways = ((0, 1), (1, 0), (0, -1), (-1, 0))
    for (row, column), one, other, length in product(
        product(range(SIDE), repeat=2), ways, ways, (1, 2)
    ):
        straight = one == (-other[0], -other[1])
        arms = [(0, 0), one, *((other[0] * n, other[1] * n) for n in range(1, length + 1))]
        places = [(row + down, column + across) for down, across in arms]
        inside = all(0 <= each < SIDE for place in places for each in place)
        if inside and one != other and (straight or bend):
            yield [row * SIDE + column for row, column in places]
