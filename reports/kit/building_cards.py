"""Building cards: the host's house as a whole page, the others eight to a sheet, and spares."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import cycle, islice, zip_longest
from math import ceil
from typing import NamedTuple

from domain.problems import Problem
from domain.siege.rules.ruleset import Building, Side
from domain.siege.state import State
from domain.teams.roster import Team
from reports.house import House, main_building
from reports.kit import A_SHEET, Order, length_of, look_of
from reports.kit.parts import ORGANIZER, Part, rivals, sides
from reports.paper.fonts import width_of
from reports.paper.limits import Unprintable
from reports.paper.pen import BADGE_RATIO, SOFT, Box, Pen
from reports.paper.sheets import Painter, paint_sheet
from reports.theme_art import display_face, paint_emblem, paint_house
from reports.words import terms
from reports.words.theme import theme_of
from resources import art
from resources.drawing import MAX_LIVES
from resources.i18n import _

MOST_LIVES = {1: 20, 2: 60, 4: 120, 8: MAX_LIVES}  # on a card of so many places
SPARES_A_RAIDER = 2  # the host's spares for each team of raiders, in a usual game
BOX, FIVES_GAP = 10.0, 2.0  # millimetres


class PaperBuilding(NamedTuple):
    """One building card. A spare has no building."""

    lives: int
    building: Building | None = None
    copy: int = 0  # a spare's is not printed; one with none is there only to fill its sheet
    pictured: bool = False  # the house, which is a page of its own

    @property
    def places(self) -> int:
        return A_SHEET if self.pictured else _places(self.lives)


def _places(lives: int) -> int:
    return next((places for places, most in MOST_LIVES.items() if lives <= most), A_SHEET)


def building_cards(state: State, order: Order) -> Iterator[Part]:
    for building in state.rules.buildings:
        if building.lives > MAX_LIVES:
            raise Problem(
                Unprintable.TOO_MANY_LIVES, most=MAX_LIVES, building=building, found=building.lives
            )
    for team, side in sides(state):
        marks = [look_of(other)[2:] for other in (None, *rivals(state, team))]
        for sheet in _sheets(cards_of(state, side)):
            cards = [(partial(_paint, state, team, card), card.places) for card in sheet]
            paint: Painter = partial(paint_sheet, cards, A_SHEET // 2)
            if sheet[0].pictured:
                paint = partial(_paint_house, state, team, sheet[0])
            shows = [(look_of(team), card, mark) for card in sheet if card.copy for mark in marks]
            yield Part(team or ORGANIZER, paint, shows)


def cards_of(state: State, side: Side) -> list[PaperBuilding]:
    """A base's cards, the large ones first. They fill whole sheets."""
    buildings = state.rules.buildings_of(side)
    if not buildings:
        return []
    house = main_building(state.rules)
    cards = [PaperBuilding(each.lives, each, 1, pictured=each == house) for each in buildings]
    cards += [PaperBuilding(each.lives, each, 2) for each in buildings]
    # A spare has as many boxes as the largest building of its size.
    spare_lives = {_places(lives): lives for lives in sorted(each.lives for each in buildings)}
    # A starting building seldom falls, and the cheapest of the others falls most often.
    others = sorted((each for each in buildings if not each.starting), key=lambda each: each.price)
    if side == "host" and others:
        cards += [PaperBuilding(others[0].lives, others[0], copy) for copy in (3, 4)]
        raiders = max(terms.USUAL_TEAMS, len(state.roster.teams)) - 1
        rebuilt = islice(cycle(others), ceil(SPARES_A_RAIDER * raiders * length_of(state)))
        sizes = (_places(building.lives) for building in rebuilt)
        cards += [PaperBuilding(spare_lives[size], None, n) for n, size in enumerate(sizes, 1)]
    order = [*buildings, None]
    cards.sort(key=lambda card: (not card.pictured, -card.places, order.index(card.building)))
    room, smallest = -sum(card.places for card in cards) % A_SHEET, min(spare_lives)
    return cards + [PaperBuilding(spare_lives[smallest])] * (room // smallest)


def _sheets(cards: Sequence[PaperBuilding]) -> list[list[PaperBuilding]]:
    sheets: list[list[PaperBuilding]] = []
    for card in cards:
        if not sheets or sum(each.places for each in sheets[-1]) + card.places > A_SHEET:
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
    down = ceil(len(others) / 5) or 1
    _tallies(pen, others, teams.cells(ceil(len(others) / down) or 3, down))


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
        copy, lives = figures.columns(1, 1, gap=2)
        pen.blank(copy, _("Copy no."), 8)
        pen.blank(lives, _("Lives"), 8)
    _owner(pen, corner, owner)


def _owner(pen: Pen, corner: Box, owner: Team | None) -> None:
    """Draw the team's badge, or a place to write its letter."""
    badge = corner.fitted(BADGE_RATIO)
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
    across = 1 if len(others) <= 4 else 2
    _tallies(pen, others, hits.cells(across, max(3, ceil(len(others) / across))))


def _tallies(pen: Pen, others: Sequence[Team], cells: list[Box]) -> None:
    """Draw a line for each team's hits, or with no teams yet one in every cell."""
    for team, cell in zip_longest(others, cells[: len(others) or None]):
        badge, space = cell.inset(0.5, 0.45).split_left((cell.height - 0.9) * BADGE_RATIO, gap=1)
        if team:
            pen.badge(badge, team)
        pen.underline(space if team else cell.inset(0.5, 0), colour=SOFT)
