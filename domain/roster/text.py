"""Parting a text into cells: finding its separator, or seeing that it is a written list."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress

from domain.problems import Problem
from domain.roster import hints
from domain.roster.cells import Grid, Row, rows_of
from domain.roster.findings import Trouble
from domain.roster.headers import HEADER_WITHIN, headings_in
from domain.roster.limits import MAX_BYTES, MAX_CELL, MAX_ROWS, MAX_SPAN, too_large

SEPARATORS = "\t;,|"
WHOLE_LINES, ALIGNED = "\0", " "  # in place of a separator
SAMPLE = 20_000  # characters, by which the separator is chosen
MAX_LINES, MAX_LINE = 20 * MAX_ROWS, 10 * MAX_CELL


def pasted(text: str) -> Grid:
    text = _cleaned(text)
    if declared := re.match(r'"?sep=([^"\n])"?\n', text):  # Excel's own hint
        return Grid(rows_of(_split("\n" + text[declared.end() :], declared[1])))
    if len(text) <= 10 * SAMPLE and (listed := _listed_by_team(text) or _tagged(text)):
        return Grid(listed)
    sample = text.lstrip("\n")[:SAMPLE]
    possible = [WHOLE_LINES, *(each for each in SEPARATORS if each in sample)]
    possible += [ALIGNED] * ("\t" not in sample)
    rows = rows_of(_split(text, max(possible, key=lambda each: _fitness(sample, each))))
    if text.count('"') % 2:
        for row in rows:
            if any("\n" in cell for cell in row.typed):
                raise Problem(Trouble.OPEN_QUOTE, row=row.number)
    return Grid(rows)


def _cleaned(text: str) -> str:
    # A spreadsheet may save a million empty rows below the list.
    text = text.replace("\ufeff", "").rstrip("\x1a\0\r\n ;,\t")
    if "\0" in text or re.match(r"\s*(<[!?a-zA-Z]|%PDF|\{\\rtf)", text):
        raise Problem(Trouble.NOT_A_TABLE)
    lines, cells = max(map(text.count, "\r\n")), max(map(text.count, SEPARATORS))
    if len(text) > MAX_BYTES or lines > MAX_LINES or cells > MAX_SPAN:
        raise too_large()
    text = re.sub(r"\r+\n?", "\n", text)
    for number, line in enumerate(text.split("\n"), 1):
        if len(line) > MAX_LINE:
            long_cell = Problem(Trouble.CELL_TOO_LONG, row=number, most=MAX_CELL)
            raise too_large() if any(each in line for each in SEPARATORS) else long_cell
    return re.sub(r"(?m)^```\w*$", "", text) if "```" in text else text  # copied from a chat


def _split(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    lines = (line[0] for line in re.finditer(".*\n|.+", text))
    if separator == ALIGNED:
        lines = (re.sub(r" +[-–|] +| {2,}", "\t", line.strip()) + "\n" for line in lines)
        separator = "\t"
    reader, number = csv.reader(lines, delimiter=separator, skipinitialspace=True), 1
    try:
        for cells in reader:
            yield number, cells
            number = reader.line_num + 1
    except csv.Error as error:
        raise Problem(Trouble.OPEN_QUOTE, row=number) from error


def _fitness(sample: str, separator: str) -> tuple[int, float]:
    """The right separator shows the most headings, and failing that parts most rows."""
    rows = []
    with suppress(Problem):
        rows = [cells for _number, cells in _split(sample, separator) if "".join(cells).strip()]
    header = max(rows[:HEADER_WITHIN], key=lambda cells: len(headings_in(cells)), default=[])
    headings = len(headings_in(header))
    if headings and len(header) == 1:
        return headings, 0.5  # one column, whatever commas its names hold
    table = [cells for cells in rows if len(cells) > 1 or not _is_caption(cells[0])]
    parted = sum(len(cells) > 1 for cells in table) / max(1, len(table))
    return headings, parted if parted else 0.34


def _is_caption(line: str) -> bool:
    return hints.is_aside(line) or hints.is_title(line) or hints.names_a_team(line)


def _tagged(text: str) -> list[Row]:
    """`Jan Malý (Vlci)` or `Jan Malý: Vlci`, on every line."""
    lines = [(number, line.strip()) for number, line in enumerate(text.split("\n"), 1)]
    pairs = [(n, re.split(r": | \(", line.removesuffix(")"))) for n, line in lines if line]
    if re.search("[;,\t]", text) or any(len(pair) != 2 for _number, pair in pairs):
        return []
    return rows_of(pairs) if hints.holds_teams([team for _number, (_name, team) in pairs]) else []


def _listed_by_team(text: str) -> list[Row]:
    """`Vlci: Jan, Eva` becomes a row for the team and a row for each name."""
    lines = [(number, line.strip()) for number, line in enumerate(text.split("\n"), 1)]
    lines = [(number, line) for number, line in lines if line]
    heads = {
        n for n, line in lines if re.match(r"[^:;,\t]+:(?!\d)", line) and hints.opens_list(line)
    }
    is_table = any(len(headings_in(line.split(","))) > 1 for _n, line in lines[:HEADER_WITHIN])
    if len(heads) < 2 or is_table or re.search("[;\t]", text):
        return []
    own_lines = [line for number, line in lines if number not in heads and not _is_caption(line)]
    one_a_line = all(map(hints.is_surname_first, own_lines))
    rows = []
    for number, line in lines:
        if number in heads:
            team, _, line = line.partition(":")
            rows.append((number, [f"{team}:"]))
        whole = hints.is_aside(line) or (one_a_line and number not in heads)
        rows += [(number, [name]) for name in ([line] if whole else hints.names_in(line))]
    return rows_of(rows)
