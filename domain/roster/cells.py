"""A roster as rows of text, whatever it was saved as."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from domain.names import tidy
from domain.problems import Problem
from domain.roster.findings import Trouble
from domain.roster.limits import MAX_CELL, MAX_COLUMNS, MAX_FILLED, MAX_ROWS, too_large

_INVISIBLE = re.compile("[\u200b\u200e\u200f\u00ad\u2060]")


class Row(NamedTuple):
    number: int  # as the user's own program shows it
    cells: list[str]
    typed: list[str]  # the same with their line breaks, which may part a list of names

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    def part(self, columns: range) -> "Row":
        """With the other columns blank."""
        blank, within = [""] * columns.start, slice(columns.start, columns.stop)
        return Row(self.number, blank + self.cells[within], blank + self.typed[within])


NO_ROW = Row(0, [], [])


@dataclass
class Grid:
    rows: list[Row]  # none of them empty
    encoding: str | None = None
    sheet: str | None = None  # none if the sheets are read together
    sheets: list[str] = field(default_factory=list)
    findings: list[Problem] = field(default_factory=list)

    @property
    def width(self) -> int:
        return max((len(row.cells) for row in self.rows), default=0)


def column_of(rows: Iterable[Row], column: int) -> list[str]:
    """Its cells that are not empty."""
    return [cell for row in rows if (cell := row.cell(column))]


def rows_of(numbered: Iterable[tuple[int, list[str]]]) -> list[Row]:
    """Tidied and without the empty ones. The limits come first, since tidying is the slow part."""
    kept, filled = [], 0
    for number, typed in numbered:
        if not "".join(typed).strip():
            continue
        kept.append((number, typed[:MAX_COLUMNS]))
        filled += len(typed) - typed.count("")
        if len(kept) > MAX_ROWS or filled > MAX_FILLED or "".join(typed[MAX_COLUMNS:]).strip():
            raise too_large()
        if max(map(len, typed)) > MAX_CELL:
            raise Problem(Trouble.CELL_TOO_LONG, row=number, most=MAX_CELL)
    rows = []
    for number, typed in kept:
        typed = [cell and _INVISIBLE.sub("", cell) for cell in typed]
        cells = [cell and tidy(cell) for cell in typed]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append(Row(number, cells, typed[: len(cells)]))
    return rows
