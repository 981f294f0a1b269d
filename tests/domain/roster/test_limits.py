"""Rosters beyond the limits, damaged or random: a result or a message, and the program lives."""

import io
import zipfile
from types import SimpleNamespace
from typing import get_args

import psutil
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from domain.limits import MAX_NAME
from domain.problems import Problem
from domain.roster import unpack
from domain.roster.cells import Grid, rows_of
from domain.roster.clues import Role
from domain.roster.guessing import guess_layout
from domain.roster.layout import Layout
from domain.roster.players import read
from reports.words.problems import explain
from tests.domain.roster.test_roster import (
    EXPECTED,
    ROSTERS,
    SAMPLES,
    old_workbook,
    players,
    reading,
    troubles,
    workbook,
)

TABLE = [["Name", "Team"], ["Jan", "A"], ["Eva", "B"]]
ODS = (ROSTERS / "form-answers.ods").read_bytes()
SHEET = "xl/worksheets/sheet1.xml"


def repacked(content, part, change):
    output = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(output, "w") as new:
        for name in old.namelist():
            data = change(old.read(name)) if name == part else old.read(name)
            new.writestr(name, data, zipfile.ZIP_DEFLATED, 1)
    return output.getvalue()


def xlsx_with(column, row):
    far = f'<row r="{row}"><c r="{column}{row}"><v>1</v></c></row></sheetData>'.encode()
    return repacked(workbook(List=TABLE), SHEET, lambda xml: xml.replace(b"</sheetData>", far))


def ods_with(*blocks):
    """Each block is so many rows of so many cells, filled or not."""
    value = ' office:value-type="float" office:value="1"'
    more = "".join(
        f'<table:table-row table:number-rows-repeated="{rows}">'
        f'<table:table-cell table:number-columns-repeated="{columns}"{value * filled}/>'
        "</table:table-row>"
        for rows, columns, filled in blocks
    ).encode()
    end = b"</table:table>"
    return repacked(ODS, "content.xml", lambda xml: xml.replace(end, more + end, 1))


# The benchmark times these.
TOO_LARGE = {
    "many rows": (lambda: b"Jan;A\n" * 1_500_000, "too large"),
    "many columns": (lambda: b"Jan;" * 501, "500 columns"),
    "one endless row": (lambda: b"a," * 4_000_000, "too large"),
    "many cells": (lambda: (b"Ji\xf8\xed;" * 400 + b"\n") * 4000, "250000 filled cells"),
    "a long cell": (lambda: b"Name\nJan\n" + b"a" * 10_001, "Row 3 has a cell of more than 10000"),
    "an endless cell": (lambda: b"Name\n" + b"a" * 9_000_000, "Row 2 has a cell of more"),
    "many names": (lambda: b"Name\n" + b"Jan\n" * 2001, "more than 2000 names"),
    "xlsx, the last cell": (lambda: xlsx_with("XFD", 1_048_576), "stray cell far away"),
    "xlsx, a far cell": (lambda: xlsx_with("CZ", 1_000_000), "stray cell far away"),
    "xls, the last cell": (lambda: old_workbook(TABLE, far=(65_535, 255)), "stray cell far away"),
    "ods, a far cell": (lambda: ods_with((1_000_000, 1, False), (1, 90, True)), "too large"),
    "ods, repeats": (lambda: ods_with((1_000_000, 16_000, True)), "far too large"),
    "a flood in a zip": (
        lambda: repacked(workbook(List=TABLE), SHEET, lambda _xml: bytes(51_000_000)),
        "unpacks to more than 50 MB",
    ),
}


@pytest.mark.parametrize("kind", TOO_LARGE)
def test_beyond_a_limit_a_roster_is_refused(kind):
    make, words = TOO_LARGE[kind]
    assert words in troubles(make())


def test_a_slow_and_heavy_start_does_not_make_a_workbook_too_large(monkeypatch):
    run = f"runpy.run_path({unpack.__file__!r}, run_name='__main__')"
    start = f"import runpy; ballast = b'x' * 150_000_000; {run}"
    monkeypatch.setattr(unpack, "STARTED_BY", ["-P", "-c", start])
    slow = SimpleNamespace(user=30)
    monkeypatch.setattr(psutil.Process, "cpu_times", lambda _process: slow)
    assert players(ODS) == EXPECTED
    slow.user = 1000
    assert "does not come to an end" in troubles(ods_with((4000, 50, True)))


def test_empty_rows_to_the_end_of_the_sheet_are_ordinary():
    assert players(ods_with((1_048_000, 16_384, False))) == EXPECTED
    assert players("Name;Team\nJan;A\nEva;B\n" + ";\r\n" * 1_000_000) == {"Jan": "A", "Eva": "B"}


def check(found):
    """Whatever was read can be put into words, and into a game."""
    assert all(map(explain, found.findings))
    assert found.children or found.troubles
    names = [child.name for child in found.children]
    assert len({name.casefold() for name in names}) == len(names)
    assert all(0 < len(text) <= MAX_NAME for text in names + found.teams)
    assert found.troubles or all(child.team in (found.teams or [""]) for child in found.children)


def check_file(content):
    try:
        check(reading(content))
    except Problem as problem:
        assert explain(problem)  # noqa: PT017 - a result would do as well


CELLS = [
    *["", "", "Name", "Jméno", "Příjmení", "Tým", "Členové", "Přezdívka", "Cabin", "Kdo jede?"],
    *["Jan", "Eva Malá", "Novák, Jan", "Král", "Vlci", "Sovy", "Vlci:", "1. oddíl", "Tým:", "A"],
    *["Vedoucí", "Vedoucí: Petr", "Celkem", "Seznam dětí", "1", "2", "x", "-", ":", "(", "²"],
]
PIECES = [*CELLS, *';;,\t\n\n\n" \0', ": ", "sep="]
GRIDS = st.lists(st.lists(st.sampled_from(CELLS) | st.text(max_size=3), max_size=6), max_size=8)
EDITS = st.lists(
    st.tuples(st.floats(0, 1), st.integers(0, 4), st.binary(max_size=4)), min_size=1, max_size=4
)


def edited(content, edits, *, in_place=False):
    for where, cut, new in edits:
        at = int(where * len(content))
        content = content[:at] + new + content[at + (len(new) if in_place else cut) :]
    return content


@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join) | st.binary(max_size=40))
def test_any_text_or_bytes(content):
    check_file(content)


@given(GRIDS, st.lists(st.sampled_from(get_args(Role)), min_size=6, max_size=6), st.integers(0, 8))
def test_any_grid_as_guessed_or_as_the_user_lays_it_out(cells, roles, start):
    grid = Grid(rows_of(enumerate(cells, 1)))
    check(read(grid, guess_layout(grid)))
    check(
        read(
            grid,
            Layout({n: role for n, role in enumerate(roles) if role}, min(start, len(grid.rows))),
        )
    )


@given(st.sampled_from([path for path in SAMPLES if path.suffix in (".csv", ".txt")]), EDITS)
def test_a_damaged_text_file(sample, edits):
    check_file(edited(sample.read_bytes(), edits))


@pytest.mark.parametrize("part", [None, SHEET, "content.xml"], ids=["xls", "xlsx", "ods"])
@settings(max_examples=6)
@given(edits=EDITS)
def test_a_damaged_workbook(part, edits):
    if part is None:
        check_file(edited(old_workbook(TABLE), edits, in_place=True))
    else:
        whole = (ROSTERS / "register-export.xlsx").read_bytes() if part == SHEET else ODS
        check_file(repacked(whole, part, lambda xml: edited(xml, edits)))
        check_file(edited(whole, edits, in_place=True))
