"""Building cards: the host's house as a whole page, the others eight to a sheet, and spares."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import cycle, groupby, islice, zip_longest
from math import ceil
from typing import NamedTuple

from domain.problems import Problem
from domain.siege.rules.ruleset import SIDES, Building, Side
from domain.siege.state import State
from domain.teams.roster import Team
from reports.house import House, main_building
from reports.kit import Order, length_of, look_of
from reports.kit.parts import ORGANIZER, Part, rivals
from reports.paper.fonts import width_of
from reports.paper.limits import Unprintable
from reports.paper.pen import BADGE_RATIO, SOFT, Box, Pen
from reports.paper.sheets import CardRow, Painter, paint_sheet
from reports.theme_art import display_face, paint_emblem, paint_house
from reports.words import terms
from reports.words.theme import theme_of
from resources import art
from resources.drawing import MAX_LIVES
from resources.i18n import _

ACROSS, DOWN = 2, 4
MOST_LIVES = {1: 20, 2: 60, 4: 120, 8: MAX_LIVES}  # on a card of so many places
SPARES_A_RAIDER = 2  # the host's spares for each team of raiders, in a usual game
BOX, FIVES_GAP = 10.0, 2.0  # millimetres


class PaperBuilding(NamedTuple):
    """One building card. A spare has no building."""

    lives: int
    building: Building | None = None
    copy: int = 0
    pictured: bool = False  # the house, which is a page of its own
    filler: bool = False  # a spare that is there only because the sheet had room

    @property
    def places(self) -> int:
        fitting = (places for places, most in MOST_LIVES.items() if self.lives <= most)
        return ACROSS * DOWN if self.pictured else next(fitting, ACROSS * DOWN)


def building_cards(state: State, order: Order) -> Iterator[Part]:
    for building in state.rules.buildings:
        if building.lives > MAX_LIVES:
            raise Problem(
                Unprintable.TOO_MANY_LIVES, most=MAX_LIVES, building=building, found=building.lives
            )
    owners: list[tuple[Team | None, list[PaperBuilding]]] = [
        (team, cards_of(state, team.side)) for team in state.roster.teams.values()
    ]
    for team, cards in owners or [(None, cards_of(state, side)) for side in SIDES]:
        so_far: list[PaperBuilding] = []
        for sheet in _sheets(cards):
            rows = []
            for places, alike in groupby(sheet, lambda card: card.places):
                paints = [partial(_paint, state, team, card) for card in alike]
                across = max(1, ACROSS // places)
                for first in range(0, len(paints), across):
                    rows.append(
                        CardRow(paints[first : first + across], across, ceil(places / ACROSS))
                    )
            others = [None, *rivals(state, team)]
            numbered = []  # so that a sheet with fewer spares than before is nothing new
            for card in (each for each in sheet if not each.filler):
                numbered.append((card, so_far.count(card)))
                so_far.append(card)
            shows = [(look_of(team), c, look_of(other)[2:]) for c in numbered for other in others]
            paint: Painter = partial(paint_sheet, rows, DOWN)
            if sheet[0].pictured:
                paint = partial(_paint_house, state, team, sheet[0])
            yield Part(team or ORGANIZER, paint, shows)


def cards_of(state: State, side: Side) -> list[PaperBuilding]:
    """A base's cards, the large ones first. They fill whole sheets."""
    buildings = state.rules.buildings_of(side)
    if not buildings:
        return []
    house = main_building(state.rules)
    cards = [PaperBuilding(each.lives, each, 1, pictured=each == house) for each in buildings]
    # A spare has as many boxes as the largest building of its size.
    spares = {
        PaperBuilding(lives).places: PaperBuilding(lives)
        for lives in sorted(each.lives for each in buildings)
    }
    # A starting building seldom falls, and the cheapest of the others falls most often.
    others = sorted((each for each in buildings if not each.starting), key=lambda each: each.price)
    cards += [PaperBuilding(building.lives, building, 2) for building in others]
    cards += [PaperBuilding(each.lives, each, 2) for each in buildings if each.starting]
    if side == "host" and others:
        cards += [PaperBuilding(others[0].lives, others[0], copy) for copy in (3, 4)]
        raiders = max(terms.USUAL_TEAMS, len(state.roster.teams)) - 1
        rebuilt = islice(cycle(others), ceil(SPARES_A_RAIDER * raiders * length_of(state)))
        cards += [spares[PaperBuilding(building.lives).places] for building in rebuilt]
    room = -sum(card.places for card in cards) % (ACROSS * DOWN)
    cards += [spares[min(spares)]._replace(filler=True)] * (room // min(spares))
    order = {building.id: place for place, building in enumerate(buildings)}
    return sorted(
        cards,
        key=lambda c: (
            not c.pictured,
            -c.places,
            order[c.building.id] if c.building else len(order),
            c.copy,
        ),
    )


def _sheets(cards: Sequence[PaperBuilding]) -> list[list[PaperBuilding]]:
    sheets: list[list[PaperBuilding]] = []
    for card in cards:
        if not sheets or sum(each.places for each in sheets[-1]) + card.places > ACROSS * DOWN:
            sheets.append([])
        sheets[-1].append(card)
    return sheets


def _paint_house(
    state: State, owner: Team | None, card: PaperBuilding, pen: Pen, page: Box
) -> None:
    assert card.building
    theme = theme_of(state)
    head, picture, foot = page.inset(0.4).rows(17, page.height - 39.8, 19, gap=1.5)
    emblem, name, corner = head.columns(24, head.width - 54, 24, gap=3)
    if theme.logo:
        paint_emblem(pen, emblem, theme)
    pen.text(name, terms.name_of(card.building), 42, display_face(theme), "centre")
    _owner(pen, corner, owner)
    paint_house(pen, picture, House(theme, card.building), to_fill_in=True)
    advice, hits = foot.rows(8, 9, gap=2)
    figures, said = advice.split_left(48, gap=3)
    number = _("Copy {number}").format(number=card.copy)
    pen.text(figures, f"{terms.lives(card.lives)} · {number}", 12, "Bold")
    how = _("For each hit, write the attacker's team letter in the next numbered box.")
    pen.text(said, how, 10, "Italic", "right")
    caption, teams = hits.split_left(26, gap=3)
    pen.text(caption, _("Hits in all"), 10, "Bold")
    others = rivals(state, owner)
    lines = teams.rows(*[1] * ceil(max(1, len(others)) / 5))
    across = ceil(len(others) / len(lines)) or 3
    _tallies(pen, others, [cell for line in lines for cell in line.columns(*[1] * across, gap=3)])


def _paint(state: State, owner: Team | None, card: PaperBuilding, pen: Pen, place: Box) -> None:
    pen.frame(place.inset(0.3), 0.6, radius=3)
    header, face = place.inset(2.5, 2).split_top(min(17, place.height - 46), gap=1)
    owner = owner if card.building else None  # a spare may be lent to any base
    _header(state, owner, card, pen, header)
    boxes, notes = face.split_right(28 if card.places > 1 else face.width - 5 * BOX - 2.5, gap=2)
    free = _life_boxes(pen, boxes, card.lives)
    if card.building and free.height >= 8:
        _unlocks(state, card.building, pen, free)
    alike = f"notes{owner.id.encode().hex() if owner else ''}{bool(card.building)}{card.places}"
    pen.stencil(alike, notes, partial(_notes, rivals(state, owner), card))


def _header(state: State, owner: Team | None, card: PaperBuilding, pen: Pen, header: Box) -> None:
    picture, rest = header.split_left(header.height, gap=2)
    words, corner = rest.split_right(16, gap=1.5)
    theme, building = theme_of(state), card.building
    if building and theme.logo:
        words, logo = words.split_right(9, gap=1)
        paint_emblem(pen, logo.square(9), theme)
    name, figures = words.inset(0, (words.height - 12) / 2).rows(7.5, 4.5)
    if building:
        pen.icon(picture, art.glyph(building.icon, art.BUILDING_ICON))
        pen.text(name, terms.name_of(building), 18, display_face(theme))
        price = _("Price {price}").format(price=building.price)
        if building.starting and card.copy == 1:
            price = _("Stands from the start")
        number = _("Copy {number}").format(number=card.copy)
        pen.text(figures, f"{number} · {price} · {terms.lives(building.lives)}", 8, "Bold")
    else:
        paint_emblem(pen, picture.square(10), theme)
        pen.blank(name._replace(height=6.5), _("Building"), 8)
        for caption, line in zip(
            (_("Copy no."), _("Lives")), figures.columns(1, 1, gap=2), strict=True
        ):
            pen.blank(line, caption, 8)
    _owner(pen, corner, owner)


def _owner(pen: Pen, corner: Box, owner: Team | None) -> None:
    """Draw the team's badge, or a place to write its letter."""
    badge = corner.inset(0, (corner.height - corner.width / BADGE_RATIO) / 2)
    if owner:
        pen.badge(badge, owner)
    else:
        pen.frame(badge, colour=SOFT, radius=2)
        pen.text(badge.inset(1, 0.3)._replace(height=3), _("Team"), 6.5, colour=SOFT)


def _life_boxes(pen: Pen, area: Box, lives: int) -> Box:
    """Draw the boxes in fives, as large as they can be. Returns the room that they leave."""

    def side_with(across: int) -> float:
        fitting = (area.width - FIVES_GAP * (across // 5 - 1)) / across
        return min(fitting, area.height / ceil(lives / across))

    across = max((5, 10, 15), key=side_with)
    side = side_with(across)
    for life in range(lives):
        row, column = divmod(life, across)
        box = Box(area.x + column * side + column // 5 * FIVES_GAP, area.y + row * side, side, side)
        pen.frame(box, 0.35)
        pen.text(Box(box.x + 0.6, box.y + 0.3, side - 1, 3), str(life + 1), 6.5, colour=SOFT)
    beside = area.split_left(side * across + FIVES_GAP * (across // 5))[1]
    return beside if beside.width > 30 else area.split_top(side * ceil(lives / across), gap=1)[1]


def _unlocks(state: State, building: Building, pen: Pen, area: Box) -> None:
    if not (upgrades := state.rules.unlocked_by(building)):
        return
    if area.height >= 16 and len(upgrades) <= 6:
        pictures, area = area.inset(0, max(0, area.height / 2 - 10)).rows(1, 1)
        for upgrade, cell in zip(upgrades, pictures.columns(*[1] * len(upgrades)), strict=True):
            pen.icon(cell.square(7), art.glyph(upgrade.icon, art.UPGRADE_ICON))
    said = _("Unlocks: {upgrades}").format(upgrades=terms.names_of(upgrades))
    if width_of(said, 7) > 2.4 * area.width:
        said = _("Unlocks the upgrades shown beside it on the poster.")
    pen.text(area, said, 8, "Italic", "centre")


def _notes(others: Sequence[Team], card: PaperBuilding, pen: Pen, area: Box) -> None:
    """What the leader marks beside the boxes: that it was built, and the hits by team."""
    built, advice, caption, hits = area._replace(height=40).rows(7, 11, 5, 17)
    said = _("Mark each hit with the attacker's team letter.")
    if not card.building:
        said = _("For a building whose cards have run out. Leave a box for each life.")
    pen.text(advice, said, 7, "Italic", colour=SOFT)
    tick, word = built.split_left(5, gap=1.5)
    pen.frame(tick.square(5))
    pen.text(word, _("Built"), 9, "Bold")
    pen.text(caption._replace(y=caption.y + 0.6), _("Hits in all"), 8, "Bold")
    columns = hits.columns(*[1] * (1 if len(others) <= 4 else 2), gap=1.5)
    down = max(3, ceil(len(others) / len(columns)))
    cells = [cell for column in columns for cell in column.rows(*[1] * down)]
    _tallies(pen, others, cells)


def _tallies(pen: Pen, others: Sequence[Team], cells: list[Box]) -> None:
    """Draw a line for each team's hits, or with no teams yet one in every cell."""
    for team, cell in zip_longest(others, cells[: len(others) or None]):
        badge, space = cell.inset(0, 0.45).split_left((cell.height - 0.9) * BADGE_RATIO, gap=1)
        if team:
            pen.badge(badge, team)
        pen.underline(space if team else cell, colour=SOFT)
