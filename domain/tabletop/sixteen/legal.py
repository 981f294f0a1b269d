"""The one list of legal moves, and why a move is not on it."""

from itertools import combinations

from domain.tabletop.sixteen.grid import Line, face_down, filled, lines, open_values, shapes
from domain.tabletop.sixteen.position import (
    Clear,
    Deal,
    Discard,
    Exchange,
    Look,
    Move,
    Pass,
    Phase,
    Place,
    Position,
    Swap,
    Take,
    TurnUp,
)
from domain.tabletop.sixteen.refusals import Illegal

# The kinds of move that each phase admits, and what is said to any other.
_PHASES: dict[Phase, tuple[tuple[type[Move], ...], Illegal]] = {
    "opening": ((TurnUp,), Illegal.OPEN_TWO_FIRST),
    "first": ((Take, Swap, Clear), Illegal.TAKE_OR_SWAP),
    "holding": ((Place, Discard), Illegal.PLACE_OR_DISCARD),
    "action": ((Look, Exchange, TurnUp, Pass), Illegal.ACT_OR_TURN_UP),
    "turning": ((TurnUp,), Illegal.TURN_UP_FIRST),
    "second": ((Take, Clear), Illegal.TAKE_SECOND),
    "clearing": ((Clear, Pass), Illegal.CLEAR_OR_END),
    "scored": ((Deal,), Illegal.ROUND_OVER),
}


def legal_moves(position: Position) -> list[Move]:
    kinds, _otherwise = _PHASES[position.phase]
    return [move for kind in kinds for move in _legal(position, kind)]


def why_not(position: Position, move: Move) -> Illegal | None:
    kinds, otherwise = _PHASES[position.phase]
    if type(move) in kinds and move in _legal(position, type(move)):
        return None
    match move:
        case _ if position.phase == "scored":
            return otherwise
        case Deal():
            return Illegal.ROUND_NOT_OVER
        case Swap() if position.phase == "second":
            return Illegal.SWAP_TOO_LATE
        case Look() | Exchange() if position.phase != "action":
            return Illegal.NO_ACTION
        case _ if type(move) not in kinds:
            return otherwise
        case Clear(cells):
            return _wrong_with(position, cells)
        case Swap((one, other)) if one == other:
            return Illegal.SAME_CARD
        case TurnUp(cell) | Look(cell) if cell in filled(position.grid):
            return Illegal.FACE_UP_ALREADY
        case Pass():
            return otherwise
    return Illegal.GAP


def _legal(position: Position, kind: type[Move]) -> list[Move]:
    grid = position.grid
    if kind is TurnUp or kind is Look:
        return [kind(cell) for cell in face_down(grid)]
    if kind is Place or kind is Exchange:
        return [kind(cell) for cell in filled(grid)]
    if kind is Take:
        return [Take("pile"), Take("discards")]  # whatever is taken, something is discarded
    if kind is Swap:
        return [Swap(cells) for cells in combinations(filled(grid), 2)]
    if kind is Clear:
        return [Clear(line) for line in lines(grid, position.bend)]
    if kind is Pass:
        # An action is declined by turning a card up, if there is one.
        return [] if position.phase == "action" and face_down(grid) else [Pass()]
    return [Discard() if kind is Discard else Deal()]


def _wrong_with(position: Position, line: Line) -> Illegal:
    if line not in shapes(position.bend):
        return Illegal.NO_BENDS if line in shapes(True) else Illegal.NOT_A_LINE
    if any(position.grid[cell] is None for cell in line):
        return Illegal.GAP
    values = open_values(position.grid)
    hidden = any(values[cell] is None for cell in line)
    return Illegal.LINE_FACE_DOWN if hidden else Illegal.LINE_UNEQUAL
