"""The computer player: it weighs each legal move by the points that it should save.

A round with it always ends. It replaces a face-up card only to lower its sum or to clear a line,
and every other way to spend a turn leaves one card fewer face down.
"""

from functools import cache
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from domain.tabletop.setup import Level
from domain.tabletop.sixteen import moves
from domain.tabletop.sixteen.cards import DECK, EMPTY_GRID, JOKER
from domain.tabletop.sixteen.grid import (
    CELLS,
    SIDE,
    Grid,
    GridCard,
    Line,
    cleared,
    face_down,
    filled,
    lines,
    matches,
    open_values,
    shapes,
)
from domain.tabletop.sixteen.position import SixteenPosition
from domain.tabletop.sixteen.rules import legal_moves

UNKNOWN = 99
_HIDDEN = GridCard(UNKNOWN, "down")


def view_of(position: SixteenPosition, seat: int) -> SixteenPosition:
    """The table as a player knows it: every card that they have not seen is UNKNOWN."""
    grids = []
    for owner, grid in enumerate(position.grids):
        known = ("up", "seen") if owner == seat else ("up",)
        grids.append(tuple([_HIDDEN if card and card.face not in known else card for card in grid]))
    return replace(position, grids=tuple(grids), pile=(UNKNOWN,) * len(position.pile))


AVERAGE = sum(DECK) / len(DECK)
NEVER = -1000.0
_VALUES = frozenset(DECK)

_NEIGHBOURS = [
    [other for other in CELLS if sum(map(abs, (other // SIDE - row, other % SIDE - column))) == 1]
    for row, column in (divmod(cell, SIDE) for cell in CELLS)
]


class Style(NamedTuple):
    """What a level of computer notices, and what it thinks that is worth, in points."""

    draw: float = 5.5  # what an unknown card saves
    swap: float = 11  # the line that is worth spending a whole turn on
    line: float = 1  # the share of a line's sum that it notices when placing a card
    line_bonus: float = 0  # for a line, beyond its sum
    gift: float = 0  # the share of the next player's gain from a discard that it minds
    turning: float = 0  # for turning up a card, which can then be paired or replaced
    haste: float = 0  # for one card fewer face down, however that comes about
    # A face-up card may yet be cleared or replaced. Shares of its value that it hopes to save:
    alone: float = 0
    pair: float = 0.6  # more, beside an equal card
    apart: float = 0  # more, for an equal card elsewhere that a swap could bring closer
    pair_bonus: float = 0  # points for a pair, whatever its value
    joker: float = 0  # points that it hopes to save on a joker
    horizon: float = 0  # these hopes are halved when a grid is this many cards from finishing


STYLES: dict[Level, Style] = {
    "easy": Style(draw=8, swap=60, line=0.2, pair=0),
    "usual": Style(),
    "strong": Style(
        draw=9,
        swap=14,
        line_bonus=9,
        gift=0.7,
        turning=4,
        haste=4,
        alone=0.2,
        pair=1.4,
        apart=0.2,
        pair_bonus=3.5,
        joker=13,
        horizon=2.8,
    ),
}


def computer(position: SixteenPosition, dice: Random, level: Level = "usual") -> moves.Move:
    view = view_of(position, position.seat)
    weigh = _Scales(view, STYLES[level]).weigh
    weights = {move: weigh(move) for move in legal_moves(view)}
    best = max(weights.values())
    return dice.choice([move for move, weight in weights.items() if weight == best])


class _Scales:
    """Weighs the moves of one position."""

    def __init__(self, view: SixteenPosition, style: Style) -> None:
        self.view, self.grid, self.style = view, view.grid, style
        self.values = open_values(self.grid)
        self.costs = [_cost(card) for card in self.grid]
        self.hidden = face_down(self.grid)
        self.last_turn = view.finisher is not None
        to_go = 1 + min(len(face_down(grid)) for grid in view.grids)
        self.time = 0 if self.last_turn else to_go / (to_go + style.horizon)  # left, from 0 to 1
        self._gifts: dict[int, float] = {}

    def weigh(self, move: moves.Move) -> float:
        match move:
            case moves.Swap((one, other)):
                return self._swapping(one, other)
            case moves.Place() | moves.Discard():
                return self._using(self.view.switched() if move.other else self.view, move)
            case moves.Take("pile"):
                return self.style.draw
            case moves.Take():
                top = self.view.discards[-1]
                return max(self._placing(top, cell) for cell in filled(self.grid))
            case moves.Exchange(cell):
                return self.costs[cell] - AVERAGE - self._hope(self.values, cell)
            case moves.Look(cell):
                return 1 if self.grid[cell] == GridCard(UNKNOWN, "down") else NEVER
            case moves.TurnUp(cell):
                # Best beside a high card, which it might pair with.
                return max(self.values[other] or 0 for other in _NEIGHBOURS[cell]) / 100
            case moves.Clear(line):
                saved = _total(self.grid) - _least(cleared(self.grid, line), self.view.bend)
                return saved - NEVER if saved > 0 else NEVER
        return 0

    def _using(self, view: SixteenPosition, move: moves.Place | moves.Discard) -> float:
        assert view.held is not None
        if isinstance(move, moves.Place):
            return self._placing(view.held, move.cell)
        action = max(1, max(self.costs) - AVERAGE) if view.holds_action else 0
        turning = self.style.turning if self.hidden and not self.last_turn else 0
        return action + turning - self._finishing() - self._gift(view.held)

    def _placing(self, value: int, cell: int) -> float:
        values = self.values.copy()
        values[cell] = value
        line = self._best_line(values, cell)
        saved = self.costs[cell] - value + line * self.style.line
        if cell in self.hidden:
            saved -= self._finishing()
        elif saved <= 0:
            return NEVER
        if not line:
            saved += self._hope(values, cell) - self._hope(self.values, cell)
        elif self.style.line_bonus:
            saved += self.style.line_bonus - self._hope(self.values, cell)
        return saved - self._gift(self.values[cell])

    def _gift(self, value: int | None) -> float:
        """What it minds the next player gaining, if this card were discarded."""
        if not self.style.gift or value is None or (self.last_turn and not self.view.last_turns):
            return 0
        if value not in self._gifts:
            following = replace(self.view, seat=(self.view.seat + 1) % len(self.view.grids))
            theirs = _Scales(following, STYLES["usual"])
            gains = (theirs._placing(value, cell) for cell in filled(theirs.grid))
            self._gifts[value] = max(0, max(gains, default=0) - theirs.style.draw)
        return self.style.gift * self._gifts[value]

    def _swapping(self, one: int, other: int) -> float:
        values = self.values.copy()
        if values[one] == values[other]:
            return NEVER
        values[one], values[other] = values[other], values[one]
        line = max(self._best_line(values, one), self._best_line(values, other))
        return line - self.style.swap + self.style.draw - self._finishing()

    def _best_line(self, values: list[int | None], cell: int) -> int:
        value = values[cell]
        if value is None:
            return 0
        fitting = _VALUES if value == JOKER else (value, JOKER)
        for neighbour in _NEIGHBOURS[cell]:  # any() would take twice as long
            if values[neighbour] in fitting:
                break
        else:
            return 0
        alike = {each for each in CELLS if values[each] in fitting}
        likely = filter(alike.issuperset, _through(cell, self.view.bend))
        found = ([values[each] for each in line] for line in likely)
        return max([0, *(sum(filter(None, cards)) for cards in found if matches(cards))])

    def _hope(self, values: list[int | None], cell: int) -> float:
        """The points that a face-up card may yet be spared, by being cleared or replaced."""
        value, style = values[cell], self.style
        if value is None or value <= 0:
            return 0
        if value == JOKER:
            return self.time * style.joker
        if any(values[n] == value for n in _NEIGHBOURS[cell]):
            return self.time * (value * (style.alone + style.pair) + style.pair_bonus)
        return self.time * value * (style.alone + style.apart * min(2, values.count(value) - 1))

    def _finishing(self) -> float:
        """The cost of a card fewer face down. The last one risks finishing behind somebody."""
        if not self.hidden or self.last_turn:
            return 0
        if len(self.hidden) > 1:
            return -self.style.haste
        own = _total(self.grid)
        return max(0, own) if own > min(map(_total, self.view.grids)) else 0


def _cost(card: GridCard | None) -> float:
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
