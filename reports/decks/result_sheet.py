"""A table game's result, to pin up."""

from functools import partial
from typing import Any

from reportlab.platypus import Flowable

from domain.progress import Progress, unwatched
from domain.tabletop.table import Table
from reports.paper import flow
from reports.paper.chart import LEFT, RIGHT, paint_totals
from reports.paper.document import numbered, pdf
from reports.paper.flow import Cell, Figure, badge, gap, heading, page_title, text
from reports.paper.pen import SOFT, Box, Pen
from reports.words import terms
from reports.words.tabletop.rules import WORDS
from reports.words.tabletop.table_results import LEVEL_NAMES, outcome
from resources.i18n import _


def result_pdf(table: Table[Any, Any], paper: str = "a4", progress: Progress = unwatched) -> bytes:
    words = WORDS[table.setup.game]
    title = _("{game}: results").format(game=_(words.name))
    story = [page_title(title, words.icon), text(outcome(table), 20, "Bold"), gap(3)]
    story.append(_places(table))
    if table.rounds:
        story += [heading(_("Total after each round"), 12), Figure(76, partial(_chart, table))]
        story += [heading(_("Points in each round"), 12), _rounds(table)]
    return pdf(story, title, numbered(title), progress, margin=16, paper=paper)


def _places(table: Table[Any, Any]) -> Flowable:
    rows: list[list[Cell]] = []
    for place, at in sorted((place, at) for at, place in enumerate(table.places)):
        seat, mark = table.setup.seats[at], badge(table.setup.players[at], 7)
        level = text(_(LEVEL_NAMES[seat.level]) if seat.computer else "", 9, colour=SOFT)
        total = text(terms.points(table.totals[at]), 15, "Bold", "right")
        number = text(f"{place}." if table.rounds else "", 15, "Bold")
        rows.append([number, mark, text(seat.name, 15, "Bold"), level, total])
    return flow.table(rows, [10, 17, None, 32, 36], padding=0.9)


def _chart(table: Table[Any, Any], pen: Pen, area: Box) -> None:
    box = Box(area.x + LEFT, area.y + 3, area.width - LEFT - RIGHT, area.height - 12)
    totals = dict(zip(table.setup.players, table.running_totals, strict=True))
    paint_totals(pen, box, totals, area.y)


def _rounds(table: Table[Any, Any]) -> Flowable:
    def line(first: str, cells: list[str], *, bold: bool = False) -> list[Cell]:
        return [text(each, 9, "Bold" if bold else "Regular", "right") for each in (first, *cells)]

    names = [seat.name for seat in table.setup.seats]
    rows = [
        line(_("Round"), names, bold=True),
        *(line(f"{n}.", [*map(terms.figure, each)]) for n, each in enumerate(table.rounds, 1)),
        line(_("Total"), [*map(terms.figure, table.totals)], bold=True),
    ]
    made = flow.table(rows, [16, *[162 / max(4, len(names))] * len(names)], padding=0.4)
    made.repeatRows = 1
    return made
