"""Sheets for settling sieges by hand."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from reportlab.platypus import Flowable

from domain.siege.state import State
from domain.siege.state.roster import Team
from reports.kit import Order
from reports.paper.forms import grid, masthead, write_in
from reports.paper.pen import SOFT, Box, Pen
from reports.paper.sheets import page
from reports.words import terms
from resources.i18n import _

MINUTES_A_SIEGE = 4.5  # at the host's base
ROWS, MOST_ROWS = 8, 14


def siege_sheets(state: State, order: Order) -> Iterator[Flowable]:
    """Enough for the host's base, and one sheet for each other."""
    expected = min(60, ceil(state.clock.minutes / MINUTES_A_SIEGE))
    teams: list[Team | None] = [*state.roster.teams.values()]
    for team in teams or [None]:
        yield from page(partial(_sheet, state, team, 1))
        if team is None or team.host:
            for first in range(5, expected + 1, 6):
                yield from page(partial(_sheet, state, team, first))


def _sheet(state: State, team: Team | None, first: int, pen: Pen, sheet: Box) -> None:
    rest = masthead(pen, sheet, _("Siege sheet"), "sword-cross", team)
    rows = rest.rows(1, 1, 1, gap=3)
    if first == 1:
        _outcomes(state, pen, rows.pop(0))
    blocks = (block for row in rows for block in row.columns(1, 1, gap=5))
    for number, block in enumerate(blocks, first):
        head, table = block.split_top(7, gap=1.5)
        title, minute = head.columns(3, 2)
        pen.text(title, _("Siege {number}").format(number=number), 12, "Bold")
        pen.blank(minute, _("Minute"), 9)
        pen.stencil(
            "siege", table, partial(_block, min(MOST_ROWS, max(ROWS, state.rules.max_attackers)))
        )


def _block(rows: int, pen: Pen, table: Box) -> None:
    columns = [
        (_("Team"), 4),
        (_("Attack"), 4),
        (_("Block"), 6),
        (_("Outcome"), 6),
        (_("Building"), 8),
        (_("Hits"), 4.4),
    ]
    for cells in grid(pen, table, columns, rows)[1:]:
        for sign, place in zip("<=>", cells[3].columns(1, 1, 1), strict=True):
            pen.text(place, sign, 10, align="centre", colour=SOFT)


def _outcomes(state: State, pen: Pen, area: Box) -> None:
    loses, survives, stripped = _("loses the card"), _("survives"), _("loses the highest upgrade")
    outcomes = (
        ("<  " + _("weaker"), loses, _("unharmed"), "0"),
        ("=  " + _("equal"), loses, stripped, "0"),
        (">  " + _("stronger"), survives, stripped, _("attack minus block")),
        (_("not blocked"), survives, "–", _("the whole attack")),
    )
    table, notes = area.split_top(38, gap=2)
    columns = [
        (_("The attacker against the block"), 5),
        (_("Attacker"), 4),
        (_("Each blocker"), 6),
        (_("Hits"), 4.5),
    ]
    for texts, cells in zip(outcomes, grid(pen, table, columns, 4)[1:], strict=True):
        for text, cell in zip(texts, cells, strict=True):
            write_in(pen, cell, text, 11)
    steps = [
        _(
            "Close the base to all. At most {most} attackers. "
            "Defenders choose whom to block, and only then are cards shown."
        ).format(most=state.rules.max_attackers),
        _(
            "A blocker with no upgrade loses the card to the attacker. "
            "An attacker's card goes to the strongest blocker."
        ),
        _(
            "Mark the hits on the building's card, "
            "and write the same number as wear on the attacker's."
        ),
    ]
    if house_rules := terms.house_rules_sentence(state.rules.house_rules):
        steps.append(house_rules)
    for step, line in zip(steps, notes.rows(*[1] * 4), strict=False):
        pen.text(line, step, 10, smallest=7)
