"""The results and the journal for a spreadsheet program. Users' text never becomes a formula."""

import csv
import io
from typing import Any

from domain.place_points import camp_points
from domain.siege.entries import Void
from domain.siege.game import Game
from domain.siege.results.count import all_hits_known, count_of, is_scored
from domain.siege.scoring import Source, Standing, sources, standings
from domain.siege.undo import is_bookkeeping
from domain.teams.roster import Roster
from reports.words import scores as words
from reports.words import terms
from reports.words.journal import KINDS, describe
from resources.i18n import _, conventions, decimal, spreadsheet_marks

Row = list[str | float]


def as_csv(game: Game, *, journal: bool) -> bytes:
    return csv_of((_journal if journal else _standings)(game))


def csv_of(rows: list[Row]) -> bytes:
    text = io.StringIO()
    separator, mark = spreadsheet_marks()
    writer = csv.writer(text, delimiter=separator)
    writer.writerows([_as_text(cell, mark) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")  # Excel needs the byte-order mark for accents


def as_xlsx(game: Game, *, names: bool) -> bytes:
    sheets = {
        _("Results"): _standings(game),
        _("Arithmetic"): _arithmetic(game),
        _("Journal"): _journal(game),
    }
    if names:
        sheets[_("Players")] = player_rows(game.state.roster)
    return workbook_of(sheets)


def workbook_of(sheets: dict[str, list[Row]]) -> bytes:
    import xlsxwriter

    output = io.BytesIO()
    with xlsxwriter.Workbook(output, {"in_memory": True}) as book:
        bold = book.add_format({"bold": True})
        for title, rows in sheets.items():
            sheet = book.add_worksheet(title)
            for number, row in enumerate(rows):
                for column, cell in enumerate(row):
                    _write(sheet, number, column, cell, None if number else bold)
            sheet.freeze_panes(1, 0)
            sheet.autofit()
    return output.getvalue()


def _write(sheet: Any, row: int, column: int, cell: str | float, style: object) -> None:
    if not isinstance(cell, str):
        sheet.write_number(row, column, cell, style)
    elif cell.startswith("<r>") and cell.endswith("</r>"):  # XlsxWriter would take it for markup
        sheet.write_string(row, column, f"{cell} ", style)
    else:
        sheet.write_string(row, column, cell, style)


def _standings(game: Game) -> list[Row]:
    state, count = game.state, count_of(game.state)
    scoring = (*sources(state.rules.points, "raider"), *sources(state.rules.points, "host"))
    counted = [source for source in scoring if source not in ("raider_card", "host_card")]
    head: Row = [_("Place"), _("Team"), _("Points"), _("Camp points"), _("Captured cards")]
    head += [
        *(_(terms.POINT_NAMES[source]) for source in counted),
        _("Bonuses and penalties"),
        _("Remarks"),
    ]
    if with_handicaps := bool(state.handicaps or state.head_starts):
        head.append(_("Handicap"))
    rows, table, scored = [head], standings(state), is_scored(state)
    hits_known = scored and all_hits_known(state)
    awarded = camp_points(state.scale, [standing.place for standing in table])
    for standing, camp in zip(table, awarded, strict=True):
        numbers = {line.source: line.number for line in standing.lines}
        row: Row = [
            standing.place if scored else "",
            standing.team.name,
            standing.points if scored else "?",
            camp if scored and state.scale.points else "",
            standing.cards.count if standing.known else "?",
            *(numbers.get(each, 0) if hits_known else "?" for each in counted),
        ]
        remark = "" if count.complete else ": ".join((_("provisional"), words.freshness(standing)))
        row += [_points_for(standing, "adjustment"), remark]
        if with_handicaps:
            row.append(_points_for(standing, "handicap"))
        rows.append(row)
    return rows


def _points_for(standing: Standing, source: Source) -> int:
    return sum(line.points for line in standing.lines if line.source == source)


def _arithmetic(game: Game) -> list[Row]:
    rows: list[Row] = [[_("Team"), _("For"), _("Number"), _("Each"), _("Points")]]
    for standing in standings(game.state) if is_scored(game.state) else ():
        for line in standing.lines:
            title = words.line_title(line)
            rows.append([standing.team.name, title, line.number, line.each, line.points])
    return rows


def _journal(game: Game) -> list[Row]:
    # Minutes and seconds apart: Excel would read 12:30 as half past noon.
    rows: list[Row] = [[_("Minute"), _("Second"), _("Kind"), _("What happened"), _("Remarks")]]
    for record in game.journal.in_order():
        if not (isinstance(record.entry, Void) or is_bookkeeping(record.entry)):
            void = _("void") if record.id in game.journal.void else ""
            time, kind = divmod(int(record.at), 60), _(KINDS[record.entry.kind])
            rows.append([*time, kind, describe(game, record), void])
    return rows


def player_rows(roster: Roster) -> list[Row]:
    rows: list[Row] = [[_("Team"), _("Player")]]
    rows += [[roster.teams[player.team].name, player.name] for player in roster.players.values()]
    return rows


def _as_text(cell: str | float, mark: str) -> str:
    if not isinstance(cell, str):
        return decimal(cell).replace(conventions().decimal_mark, mark)
    return f"'{cell}" if cell.startswith(("=", "+", "-", "@")) else cell
