"""Each side's buildings and what they unlock, as a tree to read from two metres."""

from collections.abc import Iterator
from functools import partial
from itertools import groupby
from math import ceil

from domain.siege.rules.ruleset import Building, Ruleset, Side, Upgrade
from domain.siege.state import State
from domain.teams.roster import Team
from reports.kit import Order, look_of
from reports.kit.parts import ORGANIZER, Part, sides
from reports.paper.pen import SOFT, Align, Box, Pen
from reports.theme_art import display_face, paint_emblem, paint_ornament
from reports.words import terms
from reports.words.scores import handicap_sentence
from reports.words.theme import motto, of_side, theme_of
from resources import art
from resources.i18n import _

MOST_ROWS = 12
Branch = tuple[Building, Upgrade | None]


def posters(state: State, order: Order) -> Iterator[Part]:
    """One for each base, or with no teams yet one for each side."""
    for team, side in sides(state):
        # What has yet to be built comes first.
        tree = sorted(state.rules.tree(side), key=lambda branch: branch[0].starting)
        pages = ceil(len(tree) / MOST_ROWS)
        for number in range(pages):
            each = ceil(len(tree) / pages)
            branches = tree[number * each :][:each]
            shows = look_of(team)[1:], branches, _foot(state)
            yield Part(team or ORGANIZER, partial(_poster, state, team, side, branches), [shows])


def _heading(state: State, team: Team | None, side: Side, pen: Pen, area: Box) -> None:
    theme = theme_of(state)
    emblem, words = area.split_left(area.height, gap=4)
    paint_emblem(pen, emblem.inset(1), theme, theme.party(side).icon)
    words, badge = words.split_right(area.height, gap=4)
    if team:
        pen.badge(badge, team)
    title, saying = words.rows(2.6, 1)
    prices = _("Prices for {of_side}").format(of_side=of_side(state, side))
    pen.text(title, prices, 40, display_face(theme), "centre")
    pen.text(saying, motto(state, side), 14, "Italic", "centre")


def _foot(state: State) -> str:
    """What everybody should know, besides the prices."""
    rules = state.rules
    trip = _("A trip to the bank brings {money}.").format(money=rules.withdrawal)
    notes = trip, terms.house_rules_sentence(rules.house_rules), handicap_sentence(state)
    return " ".join(filter(None, notes))


def _poster(
    state: State, team: Team | None, side: Side, branches: list[Branch], pen: Pen, sheet: Box
) -> None:
    rules = state.rules
    top, body = sheet.inset(0.5).split_top(23, gap=1)
    _heading(state, team, side, pen, top)
    ornament, body = body.split_top(6)
    paint_ornament(pen, ornament, theme_of(state))
    captions, body = body.split_top(7, gap=1)
    body, foot = body.split_top(body.height - 17, gap=2)
    left, right = captions.split_left(74, gap=10)
    pen.text(left, _("If this stands…"), 15, "Italic", colour=SOFT)
    pen.text(right, _("…you can buy"), 15, "Italic", colour=SOFT)
    for place, caption in zip(_figures(right)[1:], (_("Strength"), _("Price")), strict=True):
        pen.text(place, caption, 11, "Italic", "centre", SOFT)
    rows = iter(body.rows(*[1] * max(7, len(branches)), gap=2))
    for building, twigs in groupby(branches, key=lambda branch: branch[0]):
        upgrades = [(upgrade, next(rows)) for _building, upgrade in twigs]
        top, bottom = upgrades[0][1], upgrades[-1][1]
        trunk = Box(left.x, top.y, left.width, bottom.bottom - top.y)
        _building(pen, trunk, building)
        for upgrade, row in upgrades:
            if upgrade:
                y = row.y + row.height / 2
                pen.line((trunk.right, y), (right.x, y), weight=0.9)
                pen.line((right.x - 3, y - 2), (right.x - 0.4, y), (right.x - 3, y + 2), weight=0.9)
                _upgrade(pen, row._replace(x=right.x, width=right.width), rules, upgrade)
    pen.text(foot, _foot(state), 15, "Bold", "centre", smallest=6)


def _building(pen: Pen, trunk: Box, building: Building) -> None:
    pen.frame(trunk, 0.9, radius=3)
    lines = (9.5, 6.5, 4.5) if building.starting else (9.5, 6.5)
    height, inside = min(sum(lines), trunk.height - 1), trunk.inset(2.5, 0)
    align: Align = "left"
    if (picture := min(38, trunk.height - height - 6)) > 15:  # it is larger above the words
        together = inside.inset(0, (trunk.height - picture - height) / 2)
        (icon, words), align = together.split_top(picture), "centre"
    else:
        icon, words = inside.inset(0, (trunk.height - height) / 2).split_left(15, gap=2)
    name, figures, *note = words.rows(*lines)
    pen.icon(icon, art.glyph(building.icon, art.BUILDING_ICON))
    pen.text(name, terms.name_of(building), 24, "Bold", align, smallest=9)
    price, lives = _("Price {price}").format(price=building.price), terms.lives(building.lives)
    if building.starting:
        again = _("If razed, rebuild it for {price}").format(price=building.price)
        pen.text(note[0], again, 10.5, align=align, colour=SOFT)
        price = _("Stands already")
    pen.text(figures, f"{price} · {lives}", 16, align=align, smallest=8)


def _upgrade(pen: Pen, row: Box, rules: Ruleset, upgrade: Upgrade) -> None:
    pen.frame(row, 0.4, radius=3)
    words, bonus, price = _figures(row)
    conditions = [terms.section_title(rules, upgrade)] if upgrade.group else []
    if upgrade.after:
        conditions.append(
            _("first: {other}").format(other=terms.name_of(rules.upgrade(upgrade.after)))
        )
    if upgrade.rank:
        conditions = [" · ".join([_("Rank"), *conditions])]
    height = min(row.height - 1.5, 9.5 + 5.3 * len(conditions))
    icon, words = words.inset(2, (row.height - height) / 2).split_left(11, gap=2)
    name, *below = words.rows(9.5, *[5.3] * len(conditions))
    pen.icon(icon, art.glyph(upgrade.icon, art.UPGRADE_ICON))
    pen.text(name, terms.name_of(upgrade), 24, "Bold", smallest=9)
    for condition, line in zip(conditions, below, strict=True):
        pen.text(line, condition, 13, smallest=7)
    pen.text(bonus.inset(0, (row.height - 11) / 2), f"+{upgrade.bonus}", 28, align="centre")
    pen.text(price.inset(0, (row.height - 11) / 2), str(upgrade.price), 28, "Bold", "centre")


def _figures(row: Box) -> list[Box]:
    """The name's place, the bonus's and the price's."""
    return row.columns(row.width - 35, 16, 19)
