"""Sheets for settling the sieges of the host's base by hand."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from domain.siege.state import State
from domain.teams.roster import Team
from reports.kit import Order, length_of, look_of
from reports.kit.leader_guide import paint_outcomes
from reports.kit.parts import ORGANIZER, Part, head
from reports.paper.flow import text
from reports.paper.forms import grid
from reports.paper.pen import SOFT, Box, Pen
from reports.words import terms
from reports.words.leader_guide import losses
from resources.i18n import _

SIEGES = 22  # at most, in a usual game with no pause between them
ROWS, MOST_ROWS = 8, 14  # one for each attacker


def siege_sheets(state: State, order: Order) -> Iterator[Part]:
    """Other bases get none: they are seldom besieged, and their guide has all that it takes."""
    rules, host = state.rules, state.roster.host
    on_a_sheet = 2 * _down(state)
    for first in (1, *range(on_a_sheet - 1, sieges_expected(state) + 1, on_a_sheet)):
        shows = look_of(host), first, rules.max_attackers, rules.house_rules
        yield Part(host or ORGANIZER, partial(_sheet, state, host, first), [shows])


def sieges_expected(state: State) -> int:
    usual, pause = ceil(SIEGES * length_of(state)), state.rules.house_rules.minutes_between_sieges
    return min(usual, int(state.clock.minutes // pause) + 1) if pause else usual


def _down(state: State) -> int:
    """How many sieges fit one above another."""
    return 4 if state.rules.max_attackers <= ROWS else 3


def _sheet(state: State, team: Team | None, first: int, pen: Pen, sheet: Box) -> None:
    rest = head(pen, sheet, state, _("Siege sheet"), "sword-cross", team)
    rows = rest.rows(*[1] * _down(state), gap=2)
    if first == 1:
        _reminder(state, pen, rows.pop(0))
    pause = state.rules.house_rules.minutes_between_sieges
    lines = min(MOST_ROWS, max(ROWS, state.rules.max_attackers))
    blocks = (block for row in rows for block in row.columns(1, 1, gap=5))
    for number, block in enumerate(blocks, first):
        top, table = block.split_top(5.5, gap=1)
        title, minute, following = top.columns(17, 31, 42, gap=1)
        pen.text(title, _("Siege {number}").format(number=number), 11, "Bold")
        pen.blank(minute if pause else following, _("Game minute"), 9)
        if pause:
            pen.blank(following, _("+ {pause} = next from").format(pause=pause), 9)
        pen.stencil("siege", table, partial(_block, lines))


def _block(rows: int, pen: Pen, table: Box) -> None:
    columns = [
        (_("Team"), 4),
        (_("Attack"), 4),
        (_("Outcome"), 5.4),
        (_("Block"), 5),
        (_("Building and copy"), 11.5),
        (_("Hits"), 4.4),
    ]
    for cells in grid(pen, table, columns, rows, head=4.5)[1:]:
        for sign, place in zip("<=>", cells[2].columns(1, 1, 1), strict=True):
            pen.text(place, sign, 10, align="centre", colour=SOFT)


def _reminder(state: State, pen: Pen, area: Box) -> None:
    table, notes = area.columns(1, 1, gap=5)
    table, advice = table.split_top(table.height - 14, gap=1)
    paint_outcomes(10, pen, table)
    said = _(
        "A row for each attacker. Circle the sign; with no blocker, the block is 0. Under Hits, "
        "write how many boxes you marked on the building's card."
    )
    pen.text(advice, said, 9.5)
    story = [text(words, 10, lead=f"{cue}:", spaceAfter=3) for cue, words in losses().items()]
    if house_rules := terms.house_rules_sentence(state.rules.house_rules):
        story.append(text(house_rules, 10, "Bold"))
    pen.story(notes, story)
