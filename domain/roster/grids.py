"""A roster's cells, from a workbook, a text file or the clipboard."""

from domain.problems import Problem
from domain.roster.cells import Grid
from domain.roster.decoding import GUESSED, guess_encoding
from domain.roster.findings import Note, Trouble
from domain.roster.text import pasted


def grid_of(content: bytes, encoding: str | None = None, sheet: str | None = None) -> Grid:
    """By the content, since endings lie."""
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        from domain.roster.workbook import workbook_grid  # slow to load

        return workbook_grid(content, sheet)
    chosen = encoding or guess_encoding(content)
    try:
        text = content.decode(chosen)
    except UnicodeDecodeError as error:
        row = content[: error.start].count(b"\n") + 1
        binary = b"\0" in content and not chosen.startswith("utf-16")
        trouble = Trouble.NOT_A_TABLE if binary else Trouble.WRONG_ENCODING
        raise Problem(trouble, encoding=chosen, row=row) from error
    grid = pasted(text)
    grid.encoding = chosen
    if not encoding and chosen in GUESSED:
        grid.findings.append(Problem(Note.ENCODING_GUESSED, encoding=chosen))
    return grid
