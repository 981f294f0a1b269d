"""A program of its own: a workbook on standard input, its visible sheets as JSON on the output.

calamine makes room for every cell between the corners of a sheet, trusts the sizes in a damaged
file, and aborts the whole process when that is too much. So `workbook.py` runs it apart.
The arguments are the most rows with something in them, and the most cells that a sheet may span.
"""

import io
import json
import os
import sys
import zipfile
from collections.abc import Iterator
from contextlib import suppress
from xml.etree.ElementTree import iterparse

TOO_LARGE = 3  # the exit status
MOST_SPANS = 4  # all sheets together span at most this many times what one may
# What `sys.executable` is given to run this. Where that is a bundle, its launcher answers to it.
STARTED_BY = ["-P", __file__]


def sheets_of(most_rows: int, most_cells: int) -> dict[str, object]:
    """Each sheet's numbered rows, and the numbers of those that are hidden."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    print(os.getpid(), file=sys.stderr, flush=True)  # memory is watched from here on
    content, sheets, spans = sys.stdin.buffer.read(), dict[str, object](), [0]
    book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    for about in book.sheets_metadata:
        if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
            sheet = book.get_sheet_by_name(about.name, load_merged_cells=False)
            last_row, last_column = sheet.end or (0, 0)
            spans.append((last_row + 1) * (last_column + 1))
            if spans[-1] > most_cells or sum(spans) > MOST_SPANS * most_cells:
                sys.exit(TOO_LARGE)
            numbered = enumerate(sheet.to_python(skip_empty_area=False), 1)
            rows = {number: row for number, row in numbered if row.count("") < len(row)}
            if len(rows) > most_rows:
                sys.exit(TOO_LARGE)
            hidden = list[int]()
            with suppress(Exception):  # what only calamine can read has no hidden rows
                for run in _hidden_rows(content, about.name):
                    hidden += filter(rows.__contains__, run[: last_row + 1])
            sheets[about.name] = [(n, [*map(_text, row)]) for n, row in rows.items()], hidden
    return sheets


def _hidden_rows(content: bytes, sheet: str) -> Iterator[range]:
    """The runs of rows that a filter or a person has hidden, which calamine does not tell."""
    if not content.startswith(b"PK"):
        import xlrd

        old = xlrd.open_workbook(None, io.StringIO(), file_contents=content, formatting_info=True)
        rows = old.sheet_by_name(sheet).rowinfo_map.items()
        yield from (range(n + 1, n + 2) for n, row in rows if row.hidden and not row.outline_level)
        return
    packed, number, inside = zipfile.ZipFile(io.BytesIO(content)), 1, True
    if (part := "content.xml") not in packed.namelist():
        link = next(e["id"] for e in _elements(packed, "xl/workbook.xml") if e.get("name") == sheet)
        links = _elements(packed, "xl/_rels/workbook.xml.rels")
        part = "xl/" + next(e["Target"] for e in links if e.get("Id") == link).split("xl/")[-1]
    for each in _elements(packed, part):
        if each["tag"] == "table":
            number, inside = 1, each.get("name") == sheet
        elif each["tag"] in ("row", "table-row") and inside:
            first = int(each.get("r", number))
            number = first + int(each.get("number-rows-repeated", 1))
            shown = each.get("hidden", each.get("visibility")) in (None, "0", "false", "visible")
            if not shown and each.get("outlineLevel", "0") == "0":  # a folded group stays
                yield range(first, number)


def _elements(packed: zipfile.ZipFile, part: str) -> Iterator[dict[str, str]]:
    """Each XML element's tag and attributes, without their namespaces."""
    for event, element in iterparse(packed.open(part), ("start", "end")):
        if event == "start":
            found = {key.rpartition("}")[2]: value for key, value in element.items()}
            yield found | {"tag": element.tag.rpartition("}")[2]}
        else:
            element.clear()


def _text(value: object) -> str:
    """A cell as text. A team called 1 arrives as 1.0."""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def main(limits: list[str]) -> None:
    try:
        print(json.dumps(sheets_of(*map(int, limits))), flush=True)
    except SystemExit:
        raise
    except BaseException as error:  # noqa: BLE001 - calamine's panics are no `Exception`
        # Left uncaught, it would open a message box in a bundle that has no terminal.
        sys.exit(f"{type(error).__name__}: {error}")


if __name__ == "__main__":
    main(sys.argv[1:])
