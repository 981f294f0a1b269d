"""Building cards: two copies of each building that a team can build."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from reportlab.platypus import Flowable

from domain.problems import Problem
from domain.siege.rules.ruleset import Building
from domain.siege.state import State
from domain.siege.state.roster import Team
from reports.kit import Order
from reports.paper.fonts import width_of
from reports.paper.limits import MAX_LIVES, Unprintable
from reports.paper.pen import BADGE_RATIO, SOFT, Box, Pen
from reports.paper.sheets import sheets
from reports.words import terms
from resources import art
from resources.i18n import _

COPIES = 2
FIVES_GAP = 4.0


def building_cards(state: State, order: Order) -> Iterator[Flowable]:
    for building in state.rules.buildings:
        if building.lives > MAX_LIVES:
            raise Problem(
                Unprintable.TOO_MANY_LIVES, most=MAX_LIVES, building=building, found=building.lives
            )
    owned: list[tuple[Team | None, Building]] = [
        (team, building)
        for team in state.roster.teams.values()
        for building in state.rules.buildings_of(team.side)
    ]
    cards = [
        partial(_card, state, owner, building, copy)
        for owner, building in owned or [(None, building) for building in state.rules.buildings]
        for copy in range(1, COPIES + 1)
    ]
    return sheets(cards, 1, 2)


def _card(
    state: State, owner: Team | None, building: Building, copy: int, pen: Pen, card: Box
) -> None:
    pen.frame(card.inset(0.3), 0.6, radius=3)
    face = card.inset(5, 2.5)
    roomy = building.lives <= 60
    header, face = face.split_top(32 if roomy else 18, gap=1)
    boxes, footer = face.split_top(face.height - (26 if roomy else 16), gap=1)
    _header(state, owner, building, copy, pen, header)
    _life_boxes(pen, boxes.inset(0, 3 if roomy else 0), building.lives)
    _footer(state, owner, pen, footer)


def _header(
    state: State, owner: Team | None, building: Building, copy: int, pen: Pen, header: Box
) -> None:
    scale = header.height / 32
    picture, rest = header.split_left(header.height - 4, gap=3)
    words, owned = rest.split_right(52, gap=3)
    name, figures, unlocks = words.rows(15, 7, 9)
    pen.icon(picture, art.glyph(building.icon, art.BUILDING_ICON))
    pen.text(name, terms.name_of(building), 32 * scale, "Bold")
    price = _("Price {price}").format(price=building.price)
    if building.starting and copy == 1:
        price = _("Stands from the start")
    number = _("Copy {number}").format(number=copy)
    facts = f"{number}  ·  {price}  ·  {terms.lives(building.lives)}"
    pen.text(figures, facts, max(9, 12 * scale), "Bold")
    if unlocked := state.rules.unlocked_by(building):
        said = _("Unlocks: {upgrades}").format(upgrades=terms.names_of(unlocked))
        if width_of(said, 7) > unlocks.width * (2.5 if scale == 1 else 1.6):
            said = _("Unlocks the upgrades shown beside it on the poster.")
        pen.text(unlocks, said, max(8, 10 * scale))
    team, built, razed = owned.rows(13, 9, 9)
    if owner:
        badge, name = team.inset(0, 1.5 * scale).split_left(17 * scale, gap=2)
        pen.badge(badge, owner)
        pen.text(name, owner.name, 14, "Bold")
    else:
        pen.blank(team, _("Team"), 9)
    pen.blank(built, _("Built at"), 9)
    pen.blank(razed, _("Razed at"), 9)


def _life_boxes(pen: Pen, area: Box, lives: int) -> None:
    def side_with(across: int) -> float:
        fitting = (area.width - FIVES_GAP * (across // 5 - 1)) / across
        return min(22, fitting, area.height / ceil(lives / across))

    # As large as they can be, and never under 10 mm.
    across = max((5, 10, 15), key=side_with)
    side, rows = side_with(across), ceil(lives / across)
    step = min(side + 2, area.height / rows)
    used = min(lives, across)
    left = area.x + (area.width - used * side - FIVES_GAP * ((used - 1) // 5)) / 2
    top = area.y + (area.height - step * (rows - 1) - side) / 2
    for life in range(lives):
        row, column = divmod(life, across)
        box = Box(left + column * side + column // 5 * FIVES_GAP, top + row * step, side, side)
        pen.frame(box, 0.35)
        pen.text(Box(box.x + 0.8, box.y + 0.4, side - 1, 3), str(life + 1), 7, colour=SOFT)


def _footer(state: State, owner: Team | None, pen: Pen, footer: Box) -> None:
    advice, hits, totals = footer.rows(4, 9, 9, gap=0.5)
    said = _("Mark each hit with the attacker's team letter. With no box left, it is razed.")
    pen.text(advice, said, 8, "Italic", "centre", SOFT)
    caption, cells = hits.split_left(16)
    pen.text(caption, _("Hits"), 10, "Bold")
    others = [team for team in state.roster.teams.values() if team != owner]
    if not others:
        pen.underline(cells)
    for team, cell in zip(others, cells.columns(*[1] * max(4, len(others)), gap=2), strict=False):
        height = min(cell.height - 1, 6.5, cell.width / 3.4)
        badge, space = cell.split_left(height * BADGE_RATIO, gap=1)
        pen.badge(badge.inset(0, (cell.height - height) / 2), team)
        pen.underline(space.inset(0, 0.8), colour=SOFT)
    left, untouched, alone = totals.inset(0, 0.5).columns(4, 3, 5, gap=6)
    pen.blank(left, _("Lives left"), 9)
    tick, label = untouched._replace(y=untouched.bottom - 4.5, height=4.5).split_left(4.5, gap=1.5)
    pen.frame(tick)
    pen.text(label, _("Untouched"), 9, colour=SOFT)
    pen.blank(alone, _("Razed alone by"), 9)
