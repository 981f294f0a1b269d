"""A roster as rows of text, whatever it was saved as, and the bounds on its size."""

import re
from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from domain.names import tidy
from domain.problems import Problem
from domain.roster.findings import Trouble

# All well above real use.
MAX_BYTES = 10_000_000
MAX_UNPACKED = 50_000_000
MAX_ROWS, MAX_COLUMNS = 5_000, 500  # with something in them
MAX_FILLED = 250_000  # cells
MAX_SPAN = MAX_ROWS * MAX_COLUMNS  # cells, the empty ones between the others included
MAX_CELL = 10_000  # characters
MAX_TEAMS = 8

DETECTED = ("utf-8", "utf-16", "cp1250", "cp1252", "cp1251", "iso-8859-2", "mac-roman")
OFFERED = (*DETECTED, "cp852", "mac-latin2")

_INVISIBLE = re.compile("[\u200b\u200e\u200f\u00ad\u2060]")


class Row(NamedTuple):
    """One row of a roster."""

    number: int  # as the user's own program shows it
    cells: list[str]
    typed: list[str]  # the same with their line breaks, which may part a list of names
    hidden: bool = False  # by a filter, or by hand

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]

    @property
    def is_rule(self) -> bool:
        """Whether it is empty, or only a line drawn across the table."""
        return not any(cell.strip("-–—:|=_ ") for cell in self.cells)

    def part(self, columns: range) -> "Row":
        """The row with its other columns blank."""
        blank, within = [""] * columns.start, slice(columns.start, columns.stop)
        return self._replace(cells=blank + self.cells[within], typed=blank + self.typed[within])


NO_ROW = Row(0, [], [])


@dataclass
class Grid:
    """The rows of a roster, and where they came from."""

    rows: list[Row]  # none of them empty
    encoding: str | None = None  # as detected
    sheet: str | None = None  # none if the sheets are read together
    sheets: list[str] = field(default_factory=list)
    findings: list[Problem] = field(default_factory=list)


def too_large() -> Problem:
    return Problem(Trouble.TOO_LARGE, rows=MAX_ROWS, columns=MAX_COLUMNS, cells=MAX_FILLED)


def column_of(rows: Iterable[Row], column: int) -> list[str]:
    """The column's cells that are not empty."""
    return [cell for row in rows if (cell := row.cell(column))]


def rows_of(numbered: Iterable[tuple[int, list[str]]], hidden: Container[int] = ()) -> list[Row]:
    """Tidy the rows and drop the empty ones. The limits come first, since tidying is slow."""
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
            rows.append(Row(number, cells, typed[: len(cells)], number in hidden))
    return rows
