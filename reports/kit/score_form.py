"""A form for working out the scores with no laptop."""

from collections.abc import Iterator
from functools import partial

from reportlab.platypus import Flowable

from domain.siege.rules.ruleset import Side
from domain.siege.scoring import SOURCES
from domain.siege.state import State
from domain.siege.state.roster import Team
from reports.paper.forms import badge_in, grid, masthead, section, write_in
from reports.paper.pen import SOFT, Box, Pen
from reports.paper.sheets import page
from reports.words import terms
from resources.i18n import _

MOST_RAIDERS = 7  # on one form
BUILDING_CARDS = 10


def score_form(state: State) -> Iterator[Flowable]:
    raiders: list[Team | None] = [team for team in state.roster.teams.values() if not team.host]
    for first in range(0, max(1, len(raiders)), MOST_RAIDERS):
        yield from page(partial(_form, state, raiders[first:][:MOST_RAIDERS] or [None] * 3))


def _form(state: State, raiders: list[Team | None], pen: Pen, sheet: Box) -> None:
    rest = masthead(pen, sheet, _("Scoring by hand"), "calculator")
    estate, raided, hosted = rest.rows(100, 68, 62, gap=4)
    _estate(raiders, pen, estate)
    advice = _("In each box: the number, then the number times the points.")
    _sums(state, "raider", raiders, pen, section(pen, raided, _("2. The raiders"), advice))
    area = section(pen, hosted, _("3. The host"))
    area = area._replace(width=min(area.width, 120))
    _sums(state, "host", [state.roster.host], pen, area)


def _estate(raiders: list[Team | None], pen: Pen, area: Box) -> None:
    advice = _(
        "A row for each of the host's cards that was built, razed ones too. "
        "Copy the hits by team from its footer."
    )
    columns: list[tuple[str, float]] = [(_("Building and copy"), 5), *[("", 2)] * len(raiders)]
    columns += [(_("Lives left"), 2.4), (_("Untouched"), 2.8), (_("Razed alone by"), 2.8)]
    table = section(pen, area, _("1. The host's building cards"), advice)
    head, *rows = grid(pen, table, columns, BUILDING_CARDS + 1, head=8)
    _badges(pen, head[1:], raiders)
    pen.text(rows[-1][0].inset(1.5, 0), _("Total"), 11, "Bold")
    pen.underline(table._replace(height=rows[-1][0].y - table.y), 0.5, SOFT)


def _sums(state: State, side: Side, teams: list[Team | None], pen: Pen, area: Box) -> None:
    sources = SOURCES[side]
    columns = [(_("For"), 62), *[("", (area.width - 62) / len(teams))] * len(teams)]
    head, *rows = grid(pen, area, columns, len(sources) + 3, head=8)
    _badges(pen, head[1:], teams)
    for source, cells in zip(sources, rows, strict=False):
        write_in(pen, cells[0], _(terms.POINT_NAMES[source]))
        for cell in cells[1:]:
            pen.text(
                cell, f"× {getattr(state.rules.points, source)} =", 9, align="centre", colour=SOFT
            )
    write_in(pen, rows[-3][0], _("Bonuses and penalties"))
    for cells, title in zip(rows[-2:], (_("Total"), _("Place")), strict=True):
        pen.text(cells[0].inset(1.5, 0), title, 11, "Bold")


def _badges(pen: Pen, cells: list[Box], teams: list[Team | None]) -> None:
    for cell, team in zip(cells, teams, strict=False):
        if team:
            badge_in(pen, cell, team)
