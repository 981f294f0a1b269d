"""The computer player: it weighs each legal move by the points that it should save.

A round with it always ends. It replaces a face-up card only to lower its sum or to clear a line,
and every other way to spend a turn leaves one card fewer face down.
"""

from functools import cache
from random import Random

from domain.tabletop.sixteen.cards import DECK, JOKER
from domain.tabletop.sixteen.grid import (
    CELLS,
    SIDE,
    Card,
    Grid,
    Line,
    cleared,
    face_down,
    filled,
    lines,
    matches,
    open_values,
    shapes,
)
from domain.tabletop.sixteen.legal import legal_moves
from domain.tabletop.sixteen.position import (
    Clear,
    Discard,
    Exchange,
    Look,
    Move,
    Place,
    Position,
    Swap,
    Take,
    TurnUp,
)
from domain.tabletop.sixteen.scoring import EMPTY_GRID
from domain.tabletop.sixteen.view import UNKNOWN, view_of

AVERAGE = sum(DECK) / len(DECK)
A_DRAW = 5.5  # about what an unknown card saves
A_PAIR = 0.6  # the share of a card's value that an equal neighbour is worth
NEVER = -1000.0

_NEIGHBOURS = [
    [other for other in CELLS if sum(map(abs, (other // SIDE - row, other % SIDE - column))) == 1]
    for row, column in (divmod(cell, SIDE) for cell in CELLS)
]


def computer(position: Position, dice: Random) -> Move:
    return choose(view_of(position, position.seat), dice)


def choose(view: Position, dice: Random) -> Move:
    weigh = _Scales(view).weigh
    weights = {move: weigh(move) for move in legal_moves(view)}
    best = max(weights.values())
    return dice.choice([move for move, weight in weights.items() if weight == best])


class _Scales:
    def __init__(self, view: Position) -> None:
        self.view, self.grid = view, view.grid
        self.values = open_values(self.grid)
        self.costs = [_cost(card) for card in self.grid]
        self.hidden = face_down(self.grid)
        self.last_turn = view.finisher is not None

    def weigh(self, move: Move) -> float:
        match move:
            case Swap((one, other)):
                return self._swapping(one, other)
            case Place(cell) if self.view.held is not None:
                return self._placing(self.view.held, cell)
            case Take("pile"):
                return A_DRAW
            case Take():
                top = self.view.discards[-1]
                return max(self._placing(top, cell) for cell in filled(self.grid))
            case Discard():
                acts = self.view.holds_action
                return (max(1, max(self.costs) - AVERAGE) if acts else 0) - self._finishing()
            case Exchange(cell):
                return self.costs[cell] - AVERAGE - self._paired(self.values, cell)
            case Look(cell):
                return 1 if self.grid[cell] == Card(UNKNOWN, "down") else NEVER
            case TurnUp(cell):
                # Best beside a high card, which it might pair with.
                return max(self.values[other] or 0 for other in _NEIGHBOURS[cell]) / 100
            case Clear(line):
                saved = _total(self.grid) - _least(cleared(self.grid, line), self.view.bend)
                return saved - NEVER if saved > 0 else NEVER
        return 0

    def _placing(self, value: int, cell: int) -> float:
        values = self.values.copy()
        values[cell] = value
        line = self._best_line(values, cell)
        saved = self.costs[cell] - value + line
        if cell in self.hidden:
            saved -= self._finishing()
        elif saved <= 0:
            return NEVER
        return saved + (0 if line else self._paired(values, cell) - self._paired(self.values, cell))

    def _swapping(self, one: int, other: int) -> float:
        values = self.values.copy()
        if values[one] == values[other]:
            return NEVER
        values[one], values[other] = values[other], values[one]
        line = max(self._best_line(values, one), self._best_line(values, other))
        return line - A_DRAW - self._finishing()  # it takes the place of two cards, not one

    def _best_line(self, values: list[int | None], cell: int) -> int:
        value = values[cell]
        if value is None:
            return 0
        if value != JOKER and not any(values[n] in (value, JOKER) for n in _NEIGHBOURS[cell]):
            return 0
        found = ([values[each] for each in line] for line in _through(cell, self.view.bend))
        return max([0, *(sum(filter(None, cards)) for cards in found if matches(cards))])

    def _paired(self, values: list[int | None], cell: int) -> float:
        value = values[cell]
        if value is None or value == JOKER or self.last_turn:
            return 0
        return max(0, value) * A_PAIR if any(values[n] == value for n in _NEIGHBOURS[cell]) else 0

    def _finishing(self) -> float:
        """The risk in turning up the last card while somebody else seems to be lower."""
        if len(self.hidden) != 1 or self.last_turn:
            return 0
        own = _total(self.grid)
        return max(0, own) if own > min(map(_total, self.view.grids)) else 0


def _cost(card: Card | None) -> float:
    return 0 if card is None else AVERAGE if card.value == UNKNOWN else card.value


def _total(grid: Grid) -> float:
    # Rounded, or sums of the same cards in another order would differ.
    return round(sum(map(_cost, grid)), 6) if any(grid) else EMPTY_GRID


def _least(grid: Grid, bend: bool, depth: int = 2) -> float:
    """The total after the best chain."""
    chains = (_least(cleared(grid, line), bend, depth - 1) for line in lines(grid, bend) if depth)
    return min([_total(grid), *chains])


@cache
def _through(cell: int, bend: bool) -> list[Line]:
    return [line for line in shapes(bend) if cell in line]
