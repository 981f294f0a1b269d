"""A roster's cells, from a workbook, a text file or the clipboard."""

import csv
import io
import re
import zipfile
from dataclasses import dataclass, field
from typing import NamedTuple

from domain.files.roster.decoding import GUESSED, guess_encoding
from domain.files.roster.findings import Note, Trouble
from domain.files.roster.headers import Role, role_of, sounds_like_a_team
from domain.names import tidy
from domain.problems import Problem

MAX_BYTES = 10_000_000
MAX_UNPACKED = 50_000_000
MAX_ROWS, MAX_COLUMNS = 5_000, 500
HEADER_WITHIN = 30  # rows that are not empty


class Row(NamedTuple):
    number: int  # as the user's own program shows it
    cells: list[str]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass
class Grid:
    rows: list[Row]  # none of them empty
    encoding: str | None = None
    sheet: str | None = None
    sheets: list[str] = field(default_factory=list)
    findings: list[Problem] = field(default_factory=list)

    @property
    def width(self) -> int:
        return max((len(row.cells) for row in self.rows), default=0)


def grid_of(content: bytes, encoding: str | None = None, sheet: str | None = None) -> Grid:
    """By the content, since endings lie."""
    if content.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        return _workbook(content, sheet)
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


def pasted(text: str) -> Grid:
    text = re.sub(r"\r+\n?", "\n", text.replace("\ufeff", "")).rstrip("\x1a\0")
    text = re.sub(r"(?m)^```\w*$", "", text)  # around a list copied from a chat
    if "\0" in text or re.match(r"\s*(<[!?a-zA-Z]|%PDF|\{\\rtf)", text):
        raise Problem(Trouble.NOT_A_TABLE)
    if text.count("\n") > 20 * MAX_ROWS:
        raise Problem(Trouble.TOO_LARGE, rows=MAX_ROWS, columns=MAX_COLUMNS)
    if declared := re.match(r'"?sep=(.)"?\n', text):  # Excel's own hint
        return Grid(_split("\n" + text[declared.end() :], declared[1]))
    if listed := _listed_by_team(text):
        return Grid(listed)
    aligned = re.sub(r" +[-–|] +| {2,}", "\t", re.sub(r"(?m)^ +| +$", "", text))
    readings = [_split(text, delimiter) for delimiter in "\t;,|" if delimiter in text]
    readings += [_split(aligned, "\t")] * ("\t" not in text)
    whole_lines = _split(text, "\0")
    best = max([whole_lines, *readings], key=_fitness)
    for row in best:
        if any("\n" in cell for cell in row.cells) and text.count('"') % 2:
            raise Problem(Trouble.OPEN_QUOTE, row=row.number)
    return Grid(_rows([(row.number, row.cells) for row in best]))


def headings_in(row: Row) -> set[Role]:
    return set(map(role_of, row.cells)) - {""}


def _split(text: str, delimiter: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    rows, number = [], 1
    try:
        for cells in reader:
            if any(cell.strip() for cell in cells):
                rows.append(Row(number, cells))
            number = reader.line_num + 1
    except csv.Error as error:
        raise Problem(Trouble.OPEN_QUOTE, row=number) from error
    return rows


def _fitness(rows: list[Row]) -> tuple[int, float]:
    """The right separator shows the most headings, and failing that parts most rows."""
    headings = max((len(headings_in(row)) for row in rows[:HEADER_WITHIN]), default=0)
    header = (
        next((row for row in rows if len(headings_in(row)) == headings), None) if headings else None
    )
    if header and len(header.cells) == 1:
        return headings, 0.5  # one column, whatever commas its names hold
    parted = sum(len(row.cells) > 1 for row in rows) / max(1, len(rows))
    return headings, parted if parted else 0.34


def _listed_by_team(text: str) -> list[Row]:
    """A list as people write it: `Vlci: Jan, Eva`, or each team's name above its members."""
    lines = [(number, line.strip()) for number, line in enumerate(text.split("\n"), 1)]
    filled = [(number, line) for number, line in lines if line]
    heads = {n for n, line in filled if re.match(r"[^:;,\t]+:( |$)", line)}
    if len(heads) < 2:
        heads = {n for n, _ in filled if n == 1 or not lines[n - 2][1]}
        blocks = [n for n in heads if n < len(lines) and lines[n][1]]
        teams = all(sounds_like_a_team(lines[n - 1][1]) for n in blocks)
        if len(blocks) < 2 or not teams or re.search("[;,\t]", text):
            return []
    elif any(re.search("[;\t]", line) for _, line in filled):
        return []  # a table under a title such as "Camp: 2026"
    elif any(len(headings_in(Row(n, line.split(",")))) > 1 for n, line in filled[:HEADER_WITHIN]):
        return []
    rows, team = [(0, ["Team", "Name"])], ""
    for number, line in filled:
        if number in heads:
            team, _, line = line.partition(":")
        rows += [(number, [team, name]) for name in line.split(",") if name.strip()]
    return _rows(rows)


def _workbook(content: bytes, wanted: str | None) -> Grid:
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        if content.startswith(b"PK"):
            with zipfile.ZipFile(io.BytesIO(content)) as packed:
                if sum(part.file_size for part in packed.infolist()) > MAX_UNPACKED:
                    raise Problem(Trouble.TOO_LARGE, rows=MAX_ROWS, columns=MAX_COLUMNS)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
        sheets = {}
        for about in book.sheets_metadata:
            if about.visible == SheetVisibleEnum.Visible:
                cells = book.get_sheet_by_name(about.name).to_python(skip_empty_area=False)
                sheets[about.name] = _rows(
                    [(n, [*map(_text, row)]) for n, row in enumerate(cells, 1)]
                )
    except (CalamineError, zipfile.BadZipFile) as error:
        raise Problem(Trouble.WORKBOOK_UNREADABLE, cause=error) from error
    filled = [name for name, rows in sheets.items() if rows]
    if wanted is not None and wanted not in sheets:
        raise Problem(Trouble.NO_SUCH_SHEET, sheet=wanted, sheets=", ".join(filled))
    if not filled:
        raise Problem(Trouble.NOBODY)
    headed = [
        name
        for name in filled
        if any(headings_in(row) - {"team"} for row in sheets[name][:HEADER_WITHIN])
    ]
    likely = [wanted] if wanted else headed or filled
    grid = Grid(sheets[likely[0]], sheet=likely[0], sheets=filled)
    if not wanted and len(filled) > 1:
        finding = Trouble.SEVERAL_SHEETS if len(likely) > 1 else Note.SHEET_CHOSEN
        grid.findings.append(Problem(finding, sheet=likely[0], sheets=", ".join(likely)))
    return grid


def _text(value: object) -> str:
    """A team called 1 arrives as 1.0."""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def _rows(numbered: list[tuple[int, list[str]]]) -> list[Row]:
    rows = []
    for number, cells in numbered:
        cells = [tidy(re.sub("[\u200b\u200e\u200f\u00ad\u2060]", "", cell)) for cell in cells]
        while cells and not cells[-1]:
            cells.pop()
        if cells:
            rows.append(Row(number, cells))
    if len(rows) > MAX_ROWS or any(len(row.cells) > MAX_COLUMNS for row in rows):
        raise Problem(Trouble.TOO_LARGE, rows=MAX_ROWS, columns=MAX_COLUMNS)
    return rows
