"""A roster that is text: its encoding, and its separator or its form as a written list."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from domain.problems import Problem
from domain.roster import clues
from domain.roster import vocabulary as words
from domain.roster.cells import Grid, Row, rows_of
from domain.roster.findings import Note, Trouble
from domain.roster.limits import DETECTED, MAX_BYTES, MAX_CELL, MAX_ROWS, MAX_SPAN, too_large

SEPARATORS = "\t;,|"
WHOLE_LINES, ALIGNED = "\0", " "  # in place of a separator
SAMPLE = 20_000  # characters, by which the separator is chosen
MAX_LINES, MAX_LINE = 20 * MAX_ROWS, 10 * MAX_CELL


def text_grid(content: bytes, encoding: str | None) -> Grid:
    """Read a text file, in the encoding given or else detected."""
    import chardet  # slow to load

    allowed = (*DETECTED, "ascii", "utf-8-sig", "utf-16-le", "utf-16-be")
    detect = partial(chardet.detect, include_encodings=allowed, max_bytes=MAX_BYTES)
    chosen = encoding or detect(content)["encoding"]
    if not chosen:
        raise Problem(Trouble.NOT_A_TABLE)
    try:
        grid = pasted(content.decode(chosen))
    except UnicodeDecodeError as error:
        row = content[: error.start].count(b"\n") + 1
        raise Problem(Trouble.WRONG_ENCODING, encoding=chosen, row=row) from error
    grid.encoding = chosen
    if not encoding and not chosen.lower().startswith(("utf", "ascii")):
        grid.findings.append(Problem(Note.ENCODING_GUESSED, encoding=chosen))
    return grid


def pasted(text: str) -> Grid:
    """Part a text into rows and cells."""
    text = _cleaned(text)
    if declared := re.match(r'"?sep=([^"\n])"?\n', text):  # Excel's own hint
        return Grid(rows_of(_split("\n" + text[declared.end() :], declared[1])))
    may_be_a_list = len(text) <= 10 * SAMPLE and not re.search("[;\t]", text)
    if may_be_a_list and (listed := _written_list(text)):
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
    """Read `Jan Malý (Vlci)` on every line, or lines like `Vlci: Jan, Eva`."""
    lines = {n: line.strip() for n, line in enumerate(text.split("\n"), 1) if line.strip()}
    tagged = {n: re.split(r": | \(", line.removesuffix(")")) for n, line in lines.items()}
    tags = [cells[1] for cells in tagged.values() if len(cells) == 2]
    if len(tags) == len(lines) and "," not in text and clues.team_evidence(tags):
        return rows_of(tagged.items())
    heads = {number for number, line in lines.items() if _opens_list(line)}
    top = [*lines.values()][: clues.HEADER_WITHIN]
    if len(heads) < 2 or any(clues.headings_in(line.split(",")) > 1 for line in top):
        return []
    rows = []
    for number, line in lines.items():
        if number in heads:
            team, _, line = line.partition(":")
            rows.append((number, [f"{team}:"]))
        whole = clues.is_aside(line) or clues.is_surname_first(line) or clues.headings_in([line])
        rows += [(number, [name]) for name in ([line] if whole else clues.names_in(line))]
    return rows_of(rows)


def _opens_list(line: str) -> bool:
    """Whether a team stands before the colon: not so in `Vedoucí: Petr` or `Tým: Vlci`."""
    if not (found := re.fullmatch(r"((?:[^:,(]|\([^()]*\))+):(?!\d)(.*)", line)):
        return False
    label, rest = found.groups()
    is_child = " " in label and clues.is_first_name(label.split()[0])
    if is_child or clues.says(words.ANY_TEAM, label):
        return False
    lists = not rest or clues.has_first_name(rest) or len(clues.names_in(rest)) > 1
    return lists and (not clues.is_aside(f"{label}:") or (clues.is_staff(label) and not rest))
