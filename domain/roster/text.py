"""A roster that is text: its encoding, and its separator or its form as a written list."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from domain.problems import Problem
from domain.roster import clues
from domain.roster.cells import (
    DETECTED,
    MAX_BYTES,
    MAX_CELL,
    MAX_ROWS,
    MAX_SPAN,
    Grid,
    Row,
    rows_of,
    too_large,
)
from domain.roster.findings import Trouble

SEPARATORS = "\t;,|"
WHOLE_LINES, ALIGNED = "\0", " "  # in place of a separator
SAMPLE = 20_000  # characters, by which the separator is chosen
MAX_LINES = 20 * MAX_ROWS  # the empty ones included
_GAP = re.compile(r" +[-–|] +| {2,}")  # between aligned columns


def text_grid(content: bytes, encoding: str | None) -> Grid:
    """Read a text file, in the encoding given or else detected."""
    import chardet  # slow to load

    allowed = (*DETECTED, "ascii", "utf-8-sig", "utf-16-le", "utf-16-be")
    detect = partial(chardet.detect, include_encodings=allowed, max_bytes=MAX_BYTES)
    if not (chosen := encoding or detect(content)["encoding"]):
        raise Problem(Trouble.NOT_A_TABLE)
    try:
        return Grid(rows_in(content.decode(chosen)), None if encoding else chosen)
    except UnicodeDecodeError as error:
        row = content[: error.start].count(b"\n") + 1
        raise Problem(Trouble.WRONG_ENCODING, encoding=chosen, row=row) from error


def rows_in(text: str) -> list[Row]:
    """Part a text into rows and cells."""
    # A spreadsheet may save a million empty rows below the list.
    text = text.replace("\ufeff", "").rstrip("\x1a\0\r\n ;,\t")
    if "\0" in text or re.match(r"\s*(<[!?a-zA-Z]|%PDF|\{\\rtf)", text):
        raise Problem(Trouble.NOT_A_TABLE)
    lines, cells = max(map(text.count, "\r\n")), max(map(text.count, SEPARATORS))
    if len(text) > MAX_BYTES or lines > MAX_LINES or cells > MAX_SPAN:
        raise too_large()
    text = re.sub(r"(?m)^```\w*$", "", re.sub(r"\r+\n?", "\n", text))  # a chat adds the fences
    if declared := re.match(r'"?sep=([^"\n])"?\n', text):  # Excel's own hint
        return rows_of(_split("\n" + text[declared.end() :], declared[1]))
    if len(text) <= 5 * SAMPLE and not re.search("[;\t]", text) and (listed := _written_list(text)):
        return listed
    sample = text.lstrip("\n")[:SAMPLE]
    possible = [
        WHOLE_LINES,
        *filter(sample.count, SEPARATORS),
        *([] if "\t" in sample else [ALIGNED]),
    ]
    rows = rows_of(_split(text, max(possible, key=lambda each: _fitness(sample, each))))
    if text.count('"') % 2 and (broken := [row for row in rows if "\n" in "".join(row.typed)]):
        raise Problem(Trouble.OPEN_QUOTE, row=broken[0].number)
    return rows


def _split(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    lines = (line[0] for line in re.finditer(".*\n|.+", text))
    if separator == ALIGNED:
        # A role beside some of the names (rádce - Šiška) is no column.
        lines = (_GAP.sub("\t", _without_role(line.strip())) + "\n" for line in lines)
        separator = "\t"
    reader, number = csv.reader(lines, delimiter=separator, skipinitialspace=True), 1
    try:
        for cells in reader:
            yield number, cells
            number = reader.line_num + 1
    except csv.Error as error:  # a cell with no end
        reason = Trouble.OPEN_QUOTE if reader.line_num > number else Trouble.CELL_TOO_LONG
        raise Problem(reason, row=number, most=MAX_CELL) from error


def _without_role(line: str) -> str:
    role, *rest = _GAP.split(line, maxsplit=1)
    return rest[0] if rest and clues.says("young", role) and clues.is_person(rest[0]) else line


def _fitness(sample: str, separator: str) -> tuple[int, float]:
    """The right separator shows the most headings, and failing that parts most rows."""
    rows = []
    with suppress(Problem):
        rows = [cells for _number, cells in _split(sample, separator) if "".join(cells).strip()]
    header = max(rows[: clues.HEADER_WITHIN], key=clues.headings_in, default=[])
    headings, lone = clues.headings_in(header), len(header) == 1
    if headings and lone:
        return headings, 0.5  # one column, whatever commas its names hold
    table = [cells for cells in rows if len(cells) > 1 or not _is_caption(cells[0])]
    parted = clues.share(lambda cells: len(cells) > 1, table)
    return headings, parted + (separator in "\t;") / 3 if parted else 1 / 3


def _is_caption(line: str) -> bool:
    return clues.is_aside(line) or clues.is_title(line) or clues.names_a_team(line)


def _written_list(text: str) -> list[Row]:
    """Read a list that has no separator, but a tag on each line or a team before its names."""
    lines = {n: line.strip() for n, line in enumerate(text.split("\n"), 1) if line.strip()}
    return ([] if "," in text else _tagged(lines)) or _listed_by_team(lines)


def _tagged(lines: dict[int, str]) -> list[Row]:
    """Read `Jan Malý (Vlci)` or `Jan Malý (11)` on every line."""
    tagged = {n: re.split(r": | \(", line.removesuffix(")")) for n, line in lines.items()}
    tags = [cells[1] for cells in tagged.values() if len(cells) == 2]
    telling = clues.team_evidence(tags) or all(map(clues.is_data, tags))
    return rows_of(tagged.items()) if len(tags) == len(lines) and telling else []


def _listed_by_team(lines: dict[int, str]) -> list[Row]:
    """Read lines like `Vlci: Jan, Eva`."""
    heads = {number for number, line in lines.items() if _opens_list(line)}
    top = [*lines.values()][: clues.HEADER_WITHIN]
    if len(heads) < 2 or any(clues.headings_in(line.split(",")) > 1 for line in top):
        return []
    rows = []
    for number, line in lines.items():
        whole = clues.is_aside(line) or clues.is_surname_first(line) or clues.headings_in([line])
        if number in heads:
            team, _, line = line.partition(":")
            rows.append((number, [f"{team}:"]))
            whole = False
        rows += [(number, [name]) for name in ([line] if whole else clues.names_in(line))]
    return rows_of(rows)


def _opens_list(line: str) -> bool:
    """Whether a team or a role stands before the colon, unlike in `Vedoucí: Petr`."""
    if not (found := re.fullmatch(r"((?:[^:,(]|\([^()]*\))+):(?!\d)(.*)", line)):
        return False
    label, rest = found.groups()
    is_child = " " in label and clues.is_first_name(label.split()[0])
    lists = not rest or clues.has_first_name(rest) or len(clues.names_in(rest)) > 1
    lists = lists or clues.says("role", label)
    is_label = clues.is_aside(f"{label}:") and (rest or not clues.is_staff(label))
    return lists and not (is_child or is_label or clues.says("team", label))
