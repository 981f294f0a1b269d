"""A sheet for the leader of each base."""

from collections.abc import Iterator, Sequence
from functools import partial

from domain.siege.state import State
from domain.teams.roster import Team
from reports.kit import USUAL_TEAM, Order, look_of
from reports.kit.parts import ORGANIZER, Part, head, rivals, sides
from reports.paper.forms import badge_in, grid, section, write_in
from reports.paper.pen import SOFT, Box, Pen
from reports.words import terms
from resources.i18n import _, pgettext

MOST_CHILDREN, MORE_CHILDREN = 30, 36  # on the sheet, and in a column of a further page
MOST_BUILDINGS = 12
MOST_CAP_BOXES = 15  # in a row; a higher cap is counted in strokes


def base_sheets(state: State, order: Order) -> Iterator[Part]:
    house, minutes = state.rules.house_rules, state.clock.minutes
    for team, _side in sides(state) if state.roster.teams else [(None, "host")]:
        members = state.roster.members(team.id) if team else []
        names = [each.name if order.names else "" for each in members] or [""] * USUAL_TEAM
        cards = order.cards_in_all(state, team.id) if team else 0
        sheet = team, cards, state.rules.buildings, house.last_building_minute(minutes)
        scoring = house.lackeys_score_nothing, house.max_cards_per_rival
        shows: list[object] = [(sheet, scoring, look_of(t)) for t in (None, *_capped(state, team))]
        # A child who has left is crossed out by pen, which costs no page.
        children = [(look_of(team), name) for name in names]
        paint = partial(_sheet, state, team, names[:MOST_CHILDREN], cards)
        yield Part(team or ORGANIZER, paint, shows + children[:MOST_CHILDREN])
        for first in range(MOST_CHILDREN, len(names), 3 * MORE_CHILDREN):
            these = slice(first, first + 3 * MORE_CHILDREN)
            yield Part(
                team or ORGANIZER, partial(_more, state, team, names[these]), children[these]
            )


def _capped(state: State, team: Team | None) -> list[Team]:
    """The teams whose cards score for this one only up to the cap."""
    if team is None or team.host or state.rules.house_rules.max_cards_per_rival is None:
        return []
    return [other for other in rivals(state, team) if not other.host]


def _sheet(
    state: State, team: Team | None, names: list[str], cards: int, pen: Pen, sheet: Box
) -> None:
    rest = head(pen, sheet, state, _("Base sheet"), "flag-variant", team)
    about, rest = rest.split_top(7, gap=3)
    leader, site = about.columns(1, 1, gap=6)
    pen.blank(leader, _("Leader"), 9)
    pen.text(pen.blank(site, _("Site"), 9), team.site or "" if team else "", 11, "Bold")
    rest, totals = rest.split_top(rest.height - 36, gap=3)
    children, rest = rest.split_left(70, gap=6)
    children = section(pen, children, _("Children"), _("Tick each before and after the game."))
    _children(pen, children, names, max(len(names) + 2, 16))
    captured, rest = rest.split_top(rest.height * 0.52, gap=3)
    if capped := _capped(state, team):
        rest = _cap(pen, rest, capped, state.rules.house_rules.max_cards_per_rival or 0)
    _captured(pen, captured, state)
    _buildings(pen, rest, state, team)
    _totals(pen, totals, cards)


def _more(state: State, team: Team | None, names: list[str], pen: Pen, sheet: Box) -> None:
    rest = head(pen, sheet, state, _("Base sheet"), "flag-variant", team)
    firsts = range(0, len(names), MORE_CHILDREN)
    for first, column in zip(firsts, rest.columns(1, 1, 1, gap=3), strict=False):
        _children(pen, column, names[first:][:MORE_CHILDREN], MORE_CHILDREN)


def _children(pen: Pen, area: Box, names: Sequence[str], rows: int) -> None:
    columns = [
        (_("Name"), 4),
        (pgettext("the game", "Before"), 1.1),
        (pgettext("the game", "After"), 1.1),
    ]
    for name, cells in zip(names, grid(pen, area, columns, rows)[1:], strict=False):
        pen.text(cells[0].inset(1.5, 0), name, 10.5, smallest=4.5)


def _captured(pen: Pen, area: Box, state: State) -> None:
    advice = _("For each, cross out the next number.")
    title = _("Captured cards")
    if state.rules.house_rules.lackeys_score_nothing:
        title = _("Captured cards that have an upgrade")
    pen.stencil("captured", section(pen, area, title, advice), _numbers)


def _numbers(pen: Pen, area: Box) -> None:
    for number, cell in enumerate(area.cells(10, 10), 1):
        pen.frame(cell, 0.15, SOFT)
        pen.text(cell, str(number), 9, align="centre")
    pen.frame(area, 0.3)


def _cap(pen: Pen, area: Box, teams: Sequence[Team], cap: int) -> Box:
    """Draw a row of boxes for each team whose cards are capped. Returns the area below."""
    title = _("Of each of these teams' cards, at most {most} score").format(most=cap)
    advice = _("Tick a box for each. Once a row is full, that team's cards bring only their money.")
    table, rest = section(pen, area, title, advice).split_top(min(30, 6 * len(teams)), gap=3)
    for team, row in zip(teams, table.rows(*[1] * len(teams)), strict=True):
        badge, name, boxes = row.columns(12, 26, row.width - 38)
        badge_in(pen, badge, team)
        pen.text(name, team.name, 10, smallest=4)
        if cap > MOST_CAP_BOXES:
            pen.frame(boxes.inset(0, 0.4), 0.2)
            continue
        for cell in boxes.columns(*[1] * MOST_CAP_BOXES)[:cap]:
            pen.frame(cell.square(min(4.4, row.height - 0.6)), 0.2)
    return rest


def _buildings(pen: Pen, area: Box, state: State, team: Team | None) -> None:
    own = state.rules.buildings_of(team.side) if team else []
    own = own if len(own) <= MOST_BUILDINGS else []
    advice = _("At the end, count the strokes, for razed buildings too.")
    columns = [
        (_("Building"), 5),
        (_("A stroke each time it is built"), 6),
        (_("Total built"), 2.6),
    ]
    title, last = _("Buildings"), state.rules.house_rules.last_building_minute(state.clock.minutes)
    if last is not None:
        title = _("Buildings: none after minute {minute}").format(minute=last)
    rows = grid(pen, section(pen, area, title, advice), columns, len(own) or 6, head=5)
    for building, cells in zip(own, rows[1:], strict=False):
        write_in(pen, cells[0], terms.name_of(building))
        if building.starting:
            write_in(pen, cells[1], "|  " + _("(stands from the start)"), 9)


def _totals(pen: Pen, area: Box, cards: int) -> None:
    advice = _(
        "First mark the captured cards that the children still carry. If a child or a card is "
        "missing, count only the cards that you have."
    )
    figures = (
        (_("Captured cards that score"), _("the last number that you crossed out")),
        (
            _("Cards held, and others that do not score"),
            _("your children's own + those kept apart"),
        ),
        (
            _("Cards issued"),
            _("{cards} printed + ___ from the bank − ___ left blank =").format(
                cards=cards or "___"
            ),
        ),
    )
    table = section(pen, area, _("At the final whistle"), advice)
    cells = grid(pen, table, [(title, 1) for title, _how in figures], 1)[1]
    for (_title, how), cell in zip(figures, cells, strict=True):
        pen.text(cell.split_top(7)[0].inset(1, 0), how, 8, "Italic", "centre", SOFT)
