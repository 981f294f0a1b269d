"""What a player has half decided, and so which move a click or a key means."""

from typing import Literal

from domain.tabletop.sixteen.grid import Line, open_values
from domain.tabletop.sixteen.legal import legal_moves
from domain.tabletop.sixteen.position import (
    Clear,
    Exchange,
    Look,
    Move,
    Place,
    Position,
    Swap,
    TurnUp,
)

Action = type[Look] | type[Exchange]


class Choosing:
    """It starts afresh with every position."""

    def __init__(self, position: Position, looked_at: int | None = None) -> None:
        self.position = position
        self.legal = legal_moves(position)
        self.action: Action | None = None
        self.swapping: int | None = None  # the first of the two cells
        self.looked_at = looked_at
        self.peek: Literal["covered", "shown"] | None = None if looked_at is None else "covered"
        values = open_values(position.grid)
        self.lines = sorted(
            (move.cells for move in self.legal if isinstance(move, Clear)),
            key=lambda line: -sum(values[cell] or 0 for cell in line),
        )

    @property
    def line(self) -> Line:
        """The one that would be cleared."""
        return self.lines[0] if self.lines else ()

    @property
    def lit(self) -> tuple[int, ...]:
        if self.peek and self.looked_at is not None:
            return (self.looked_at,)
        return self.line if self.swapping is None else (self.swapping,)

    def allows(self, kind: type[Move]) -> bool:
        return any(isinstance(move, kind) for move in self.legal)

    def next_line(self) -> None:
        self.lines = self.lines[1:] + self.lines[:1]

    def cancel(self) -> None:
        self.action = self.swapping = self.peek = None

    def cells(self) -> set[int]:
        """Those that some legal move is about."""
        found: set[int] = set()
        for move in self.legal:
            if isinstance(move, Swap | Clear):
                found.update(move.cells)
            elif isinstance(move, TurnUp | Place | Look | Exchange):
                found.add(move.cell)
        return found

    def pick(self, cell: int) -> Move | None:
        """The move to try, which may be illegal; or None, if there is more to choose."""
        if self.action:
            return self.action(cell)
        if self.allows(Place):
            return Place(cell)
        if self.allows(Swap):
            return self._swap(cell)
        if cell in self.line:
            return Clear(self.line)
        if any(cell in line for line in self.lines):
            self.lines.sort(key=lambda line: cell not in line)
            return None
        return TurnUp(cell)

    def _swap(self, cell: int) -> Move | None:
        if self.swapping is None and cell not in self.cells():
            return Swap((cell, cell + 1))  # to be told what is wrong with it
        if self.swapping is None or self.swapping == cell:
            self.swapping = cell if self.swapping is None else None
            return None
        return Swap((min(self.swapping, cell), max(self.swapping, cell)))
