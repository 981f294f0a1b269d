"""A sheet for the leader of each base."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from reportlab.platypus import Flowable

from domain.siege.state import State
from domain.siege.state.roster import Team
from reports.kit import Order
from reports.paper.forms import grid, masthead, section, write_in
from reports.paper.pen import SOFT, Box, Pen
from reports.paper.sheets import page
from reports.words import terms
from resources.i18n import _

ACROSS, FIRST_ROWS, FURTHER_ROWS = 20, 6, 30
MOST_BUILDINGS = 12


def base_sheets(state: State, order: Order) -> Iterator[Flowable]:
    for team in state.roster.teams.values():
        serials = order.serials(state, team.id)
        yield from page(partial(_sheet, state, team, serials[: ACROSS * FIRST_ROWS]))
        for first in range(ACROSS * FIRST_ROWS, len(serials), ACROSS * FURTHER_ROWS):
            yield from page(partial(_more_serials, team, serials[first:][: ACROSS * FURTHER_ROWS]))
    if not state.roster.teams:
        yield from page(partial(_sheet, state, None, range(1, 61)))


def _sheet(state: State, team: Team | None, serials: range, pen: Pen, sheet: Box) -> None:
    rest = masthead(pen, sheet, _("Base sheet"), "flag-variant", team)
    about, rest = rest.split_top(7, gap=2)
    leader, site, heads = about.columns(4, 3, 3, gap=5)
    pen.blank(leader, _("Leader"), 9)
    pen.text(pen.blank(site, _("Site"), 9), team.site or "" if team else "", 11, "Bold")
    pen.blank(heads, _("Children at the start"), 9)
    issued, rest = rest.split_top(11 + 6.5 * max(1, ceil(len(serials) / ACROSS)), gap=3)
    _serials(pen, issued, serials)
    rest, totals = rest.split_top(rest.height - 34, gap=3)
    captured, others = rest.columns(1, 1, gap=6)
    buildings, penalties = others.rows(2, 1, gap=3)
    _captured(pen, captured, state.clock.minutes)
    _buildings(pen, buildings, state, team)
    columns = [(_("Minute"), 2), (_("Reason"), 8), (_("Points"), 2)]
    grid(pen, section(pen, penalties, _("Bonuses and penalties")), columns, 4)
    _totals(pen, totals)


def _more_serials(team: Team, serials: range, pen: Pen, sheet: Box) -> None:
    rest = masthead(pen, sheet, _("Base sheet"), "flag-variant", team)
    _serials(pen, rest._replace(height=11 + 6.5 * ceil(len(serials) / ACROSS)), serials)


def _serials(pen: Pen, area: Box, serials: range) -> None:
    advice = _("Cross out a card's number as you issue it. Add the numbers of spare cards by hand.")
    boxes = section(pen, area, _("Cards issued"), advice)
    rows = boxes.rows(*[1] * max(1, ceil(len(serials) / ACROSS)))
    cells = (cell for row in rows for cell in row.columns(*[1] * ACROSS))
    for serial, cell in zip(serials, cells, strict=False):
        pen.frame(cell, 0.15, SOFT)
        pen.text(cell, str(serial), 8.5, align="centre")


def _captured(pen: Pen, area: Box, minutes: int) -> None:
    step = 10 * ceil(minutes / 180)
    marks = [*range(step, minutes, step), minutes]
    advice = _("A stroke for each card that scores. Radio the total.")
    columns = [(_("Up to minute"), 3), (_("Cards handed in"), 7), (_("Total so far"), 3)]
    table = section(pen, area, _("Captured cards"), advice)
    table = table._replace(height=min(table.height, 8 + 18 * len(marks)))
    for minute, cells in zip(marks, grid(pen, table, columns, len(marks), head=8)[1:], strict=True):
        pen.text(cells[0], str(minute), 12, "Bold", "centre")


def _buildings(pen: Pen, area: Box, state: State, team: Team | None) -> None:
    own = state.rules.buildings_of(team.side) if team else []
    own = own if len(own) <= MOST_BUILDINGS else []
    advice = _("Write the minutes. Hits go on the building's own card.")
    columns = [
        (_("Building"), 5),
        (_("Built"), 2),
        (_("Razed"), 2),
        (_("Rebuilt"), 2),
        (_("Razed"), 2),
        (_("Cards used"), 2),
    ]
    rows = grid(pen, section(pen, area, _("Buildings"), advice), columns, max(6, len(own)), head=8)
    for building, cells in zip(own, rows[1:], strict=False):
        write_in(pen, cells[0], terms.name_of(building))
        if building.starting:
            pen.text(cells[1], "0", 10, align="centre")


def _totals(pen: Pen, area: Box) -> None:
    advice = _(
        "Collect every card, count in those still carried, "
        "and bring this sheet with the building cards."
    )
    titles = (
        _("Captured cards that score"),
        _("Cards held, and others that do not score"),
        _("Cards issued"),
        _("Children at the end"),
    )
    grid(
        pen,
        section(pen, area, _("At the final whistle"), advice),
        [(title, 1) for title in titles],
        1,
        head=8,
    )
