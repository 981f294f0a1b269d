"""A program of its own: a workbook on standard input, its visible sheets as JSON on the output.

calamine makes room for every cell between the corners of a sheet, trusts the sizes in a damaged
file, and aborts the whole process when that is too much. So `workbook.py` runs it apart.
The arguments are the most rows with something in them, and the most cells that a sheet may span.
"""

import io
import json
import sys

TOO_LARGE = 3  # the exit status
# What `sys.executable` is given to run this. Where that is a bundle, its launcher answers to it.
STARTED_BY = ["-P", __file__]


def sheets_of(content: bytes, most_rows: int, most_cells: int) -> dict[str, object]:
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    book, sheets = CalamineWorkbook.from_filelike(io.BytesIO(content)), dict[str, object]()
    for about in book.sheets_metadata:
        if about.visible == SheetVisibleEnum.Visible and about.typ == SheetTypeEnum.WorkSheet:
            sheet = book.get_sheet_by_name(about.name)
            last_row, last_column = sheet.end or (0, 0)
            if (last_row + 1) * (last_column + 1) > most_cells:
                sys.exit(TOO_LARGE)
            numbered = enumerate(sheet.to_python(skip_empty_area=False), 1)
            rows = [(number, row) for number, row in numbered if row.count("") < len(row)]
            if len(rows) > most_rows:
                sys.exit(TOO_LARGE)
            sheets[about.name] = [(number, [*map(_text, row)]) for number, row in rows]
    return sheets


def _text(value: object) -> str:
    """A team called 1 arrives as 1.0."""
    return str(int(value) if isinstance(value, float) and value.is_integer() else value)


def main(limits: list[str]) -> None:
    try:
        print(json.dumps(sheets_of(sys.stdin.buffer.read(), *map(int, limits))), flush=True)
    except SystemExit:
        raise
    except BaseException as error:  # noqa: BLE001 - calamine's panics are no `Exception`
        # Left uncaught, it would open a message box in a bundle that has no terminal.
        sys.exit(f"{type(error).__name__}: {error}")


if __name__ == "__main__":
    main(sys.argv[1:])
