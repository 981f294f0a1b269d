"""Bounds on a roster, all well above real use, and the encodings that it may have."""

from domain.problems import Problem
from domain.roster.findings import Trouble

MAX_BYTES = 10_000_000
MAX_UNPACKED = 50_000_000
MAX_ROWS, MAX_COLUMNS = 5_000, 500  # with something in them
MAX_FILLED = 250_000  # cells
MAX_SPAN = MAX_ROWS * MAX_COLUMNS  # cells, the empty ones between the others included
MAX_CELL = 10_000  # characters
MAX_TEAMS = 8

DETECTED = ("utf-8", "utf-16", "cp1250", "cp1252", "cp1251", "iso-8859-2", "mac-roman")
OFFERED = (*DETECTED, "cp852", "mac-latin2")


def too_large() -> Problem:
    return Problem(Trouble.TOO_LARGE, rows=MAX_ROWS, columns=MAX_COLUMNS, cells=MAX_FILLED)
