"""The results for a spreadsheet program. Users' text never becomes a formula."""

import csv
import io

from domain.siege.game import Game
from domain.siege.scoring import Source, standings
from reports.words import scores as words
from reports.words import terms
from resources.i18n import _, language

Row = list[str | int]


def results_csv(game: Game) -> bytes:
    text = io.StringIO()
    # Czech Excel parts columns at semicolons, and any Excel needs the byte-order mark for accents.
    writer = csv.writer(text, delimiter=";" if language() == "cs" else ",")
    writer.writerows([_defused(cell) for cell in row] for row in _standings(game))
    return text.getvalue().encode("utf-8-sig")


def results_xlsx(game: Game, *, names: bool) -> bytes:
    import xlsxwriter

    sheets = {_("Results"): _standings(game), _("Arithmetic"): _arithmetic(game)}
    if names:
        sheets[_("Players")] = _players(game)
    output = io.BytesIO()
    options = {"in_memory": True, "strings_to_formulas": False, "strings_to_urls": False}
    with xlsxwriter.Workbook(output, options) as book:
        bold = book.add_format({"bold": True})
        for title, rows in sheets.items():
            sheet = book.add_worksheet(title)
            for number, row in enumerate(rows):
                for column, cell in enumerate(row):
                    write = sheet.write_string if isinstance(cell, str) else sheet.write_number
                    write(number, column, cell, None if number else bold)
            sheet.freeze_panes(1, 0)
            sheet.autofit()
    return output.getvalue()


def _standings(game: Game) -> list[Row]:
    counted: tuple[Source, ...] = ("hit", "solo", "life", "intact")
    titles = [_(terms.POINT_NAMES[source]) for source in counted]
    rows: list[Row] = [
        [
            _("Place"),
            _("Team"),
            _("Points"),
            _("Captured cards"),
            *titles,
            _("Bonuses and penalties"),
            _("Remarks"),
        ]
    ]
    for standing in standings(game.state):
        numbers = {line.source: line.number for line in standing.lines}
        adjusted = sum(line.points for line in standing.lines if line.source == "adjustment")
        first: Row = [
            standing.place,
            standing.team.name,
            standing.points,
            standing.cards.count if standing.known else "?",
        ]
        rows.append(
            [
                *first,
                *(numbers.get(source, 0) for source in counted),
                adjusted,
                words.freshness(standing),
            ]
        )
    return rows


def _arithmetic(game: Game) -> list[Row]:
    rows: list[Row] = [[_("Team"), _("For"), _("Number"), _("Each"), _("Points")]]
    for standing in standings(game.state):
        for line in standing.lines:
            title = words.line_title(line)
            rows.append([standing.team.name, title, line.number, line.each, line.points])
    return rows


def _players(game: Game) -> list[Row]:
    roster = game.state.roster
    rows: list[Row] = [[_("Team"), _("Player")]]
    rows += [[roster.teams[player.team].name, player.name] for player in roster.players.values()]
    return rows


def _defused(cell: str | int) -> str | int:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(("=", "+", "-", "@")) else cell
