"""The player cards: what is printed on them, and what a leader writes there."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import chain, repeat
from math import ceil
from typing import NamedTuple

from domain.problems import Problem
from domain.siege.rules.cards import WITHDRAWAL_BOXES
from domain.siege.rules.ruleset import SIDES, Side, Upgrade
from domain.siege.state import SPARES, State
from domain.teams.roster import Team
from reports.kit import A_SHEET, Order, serial_number
from reports.kit.parts import BANK, Part
from reports.paper.fonts import width_of
from reports.paper.limits import MAX_UPGRADES, Unprintable
from reports.paper.pen import BADGE_RATIO, RULE, SOFT, TINT, Box, Pen
from reports.paper.sheets import paint_sheet
from reports.theme_art import display_face, paint_emblem
from reports.words import terms
from reports.words.theme import side_name, theme_of
from resources import art
from resources.i18n import _

SMALL = 7  # points: the least that children read in a wood
HAND = "#1a3c8f"  # the ink of a leader's pen, in examples
STRENGTHS_ACROSS, LOOT_BOXES = 6, 9
RANK_BOXES, ITEM_BOXES = 3, 2  # a lost upgrade may be bought again, and ranks are lost first
SPARE_RANKS, SPARE_ITEMS = 4, 6  # lines to write on

# In millimetres, for the smallest card that either paper gives.
NARROWEST = 89.8
HEADER, STRENGTH, MONEY, LOOT, LINE, GAP = 5.8, 22.4, 9.2, 4.4, 3.05, 0.6
LABEL, RANKS_LABEL, MARK, CAPTION, STEPS = 10.0, 3.2, 2.5, 3.9, 24.2
PICTURE = 3.4

Columns = list[Sequence[Upgrade | None]]  # none is a line to write an upgrade on


class Handwriting(NamedTuple):
    """What a leader has written on a card. In each row all but the last is crossed out."""

    strengths: Sequence[int]  # after the printed 1; the last is circled, as worn
    withdrawals: int  # the last has no stamp yet
    loot: Sequence[int]
    bought: Upgrade | None


class CardPlaces(NamedTuple):
    """Where the parts of a card lie."""

    header: Box
    strength: Box
    steps: Box
    bank: Box
    loot: Box
    upgrades: Box


@dataclass(frozen=True)
class CardFace:
    """The design of one team's cards. A spare has no team, and fits either side if it has none."""

    state: State
    side: Side | None
    team: Team | None

    @property
    def is_large(self) -> bool:
        """Whether the upgrades need a card of twice the height to be read at 7 pt."""
        return self._lines > 4 or _width(self._columns, 0) > NARROWEST

    @property
    def height(self) -> float:
        """The least that leaves everything legible."""
        return HEADER + STRENGTH + MONEY + LOOT + LINE * self._lines + 4 * GAP + 6

    def paint(self, serial: str, holder: str, pen: Pen, card: Box) -> None:
        owner = self.team.id.encode().hex() if self.team else self.side
        pen.stencil(f"player{owner}{card.width:.0f}x{card.height:.0f}", card, self._print)
        _badge, name, number, _emblem = _header(self._places(card).header)
        if holder:
            face = display_face(theme_of(self.state))
            pen.text(name.split_left(9)[1].inset(0, 0.2), holder, 12, face, smallest=4.5)
        pen.text(number.rows(1, 1)[0], serial, 9, "Bold", "right")

    def fill_in(self, written: Handwriting, pen: Pen, card: Box) -> None:
        """Draw a leader's entries on a card that has been painted."""
        places = self._places(card)
        first, *cells = _strength_cells(places.strength)
        _cross_out(pen, first.inset(1.5))
        _write_row(pen, cells, written.strengths, 24)
        pen.disc(cells[len(written.strengths) - 1].fitted(1).inset(0.3), None, 0.4, HAND)
        amounts, stamps = zip(*(cell.rows(3, 5) for cell in _bank_cells(places.bank)), strict=True)
        _write_row(pen, amounts, [self.state.rules.withdrawal] * written.withdrawals, 9)
        for stamp in stamps[: written.withdrawals - 1]:
            pen.icon(stamp.square(5.4), art.glyph("star-circle-outline"), HAND)
        _write_row(pen, _loot_cells(places.loot), written.loot, 10)
        for upgrade, line in self._upgrade_lines(places.upgrades):
            if upgrade and upgrade == written.bought:
                box = _marks(line, rank=upgrade.rank)[0]
                pen.line((box.x, box.bottom), (box.right, box.y), weight=0.5, colour=HAND)

    @cached_property
    def _columns(self) -> Columns:
        """The ranks, and then the items, in the ruleset's order: the last one held is lost."""
        if self.side is None:
            return [[None] * SPARE_RANKS, *[[None] * (SPARE_ITEMS // 2)] * 2]
        upgrades = self.state.rules.upgrades_of(self.side)
        ranks = [each for each in upgrades if each.rank]
        items = [each for each in upgrades if not each.rank]
        half = ceil(len(items) / 2)
        in_three: Columns = [ranks, items[:half], items[half:]]
        return in_three if _width(in_three, 0) <= NARROWEST else [ranks, items]

    @property
    def _lines(self) -> int:
        """How many lines the upgrades take, with the legend under the items."""
        ranks, items, *_more = self._columns
        return max(len(ranks), len(items) + 1, 4)

    @cached_property
    def _picture(self) -> float:
        """The width of an upgrade's picture. Long names crowd it out, rather than cost paper."""
        return PICTURE if _width(self._columns, PICTURE) <= NARROWEST else 0

    def _column_places(self, area: Box) -> list[Box]:
        widths = _widths(self._columns, self._picture)
        return area.split_left(RANKS_LABEL)[1].columns(*widths, gap=1)

    def _places(self, card: Box) -> CardPlaces:
        heights = HEADER, STRENGTH, MONEY, LOOT, LINE * self._lines
        header, middle, bank, loot, upgrades = card.inset(1.6, 1.4).rows(*heights, gap=GAP)
        strength, steps = middle.split_right(STEPS - 1.2, gap=1.2)
        return CardPlaces(header, strength, steps, bank, loot, upgrades)

    def _upgrade_lines(self, area: Box) -> list[tuple[Upgrade | None, Box]]:
        columns = self._column_places(area)
        return [
            pair
            for upgrades, column in zip(self._columns, columns, strict=True)
            for pair in zip(upgrades, column.rows(*[1] * self._lines), strict=False)
        ]

    def _print(self, pen: Pen, card: Box) -> None:
        pen.frame(card.inset(0.2), 0.4, radius=2.5)
        places = self._places(card)
        self._print_header(pen, places.header)
        _print_strength(pen, places.strength)
        self._print_steps(pen, places.steps)
        self._print_money(pen, places.bank, places.loot)
        self._print_upgrades(pen, places.upgrades)

    def _print_header(self, pen: Pen, header: Box) -> None:
        badge, name, number, emblem = _header(header)
        pen.blank(name.inset(0, 0.4), _("Name"), SMALL)
        pen.text(number.rows(1, 1)[1], _("No child writes here."), SMALL, align="right")
        theme = theme_of(self.state)
        paint_emblem(pen, emblem, theme, theme.party(self.side).icon if self.side else None)
        if self.team:
            pen.badge(badge, self.team)
            return
        pen.frame(badge, colour=SOFT, radius=1.2)
        whose = side_name(self.state, self.side) if self.side else _("Spare card")
        pen.text(number.rows(1, 1)[0].split_right(7)[0], whose, SMALL, "Bold", "right")

    def _print_steps(self, pen: Pen, area: Box) -> None:
        steps = (
            ("bank", _("Bank: get money")),
            ("stamper", _("Base: get a stamp")),
            ("sword-cross", _("Upgrade, and fight!")),
        )
        for number, (step, row) in enumerate(zip(steps, area.rows(1, 1, 1), strict=True), 1):
            figure, picture, words = row.columns(2.2, 6.4, row.width - 9.6, gap=0.5)
            pen.text(figure, str(number), 9, "Bold")
            pen.icon(picture, art.glyph(step[0]))
            pen.text(words, step[1], SMALL)

    def _print_money(self, pen: Pen, bank: Box, loot: Box) -> None:
        amount, stamp = bank.split_left(LABEL)[0].rows(3, 5)
        pen.text(amount, _("Bank"), 7.5, "Bold")
        pen.text(stamp, _("stamp"), SMALL, colour=SOFT)
        for cell in _bank_cells(bank):
            pen.frame(cell, 0.2)
            pen.underline(cell.rows(3, 5)[0], 0.1, RULE)
        pen.text(loot.split_left(LABEL)[0], _("Loot"), 7.5, "Bold")
        cells = _loot_cells(loot)
        for cell in cells:
            pen.frame(cell, 0.2)
        advice = loot.split_right(STEPS - 1.2)[1]
        pen.text(advice, _("write what is left"), SMALL, "Italic", colour=SOFT)

    def _print_upgrades(self, pen: Pen, area: Box) -> None:
        label, table = area.split_left(RANKS_LABEL)
        ranks, *items = self._column_places(area)
        pen.frame(label.split_right(0.3)[0], 0, fill=TINT)
        pen.frame(area._replace(width=ranks.right - area.x + 0.3), 0.15, SOFT)
        for column in items[1:]:
            pen.line((column.x - 0.5, area.y), (column.x - 0.5, area.bottom - LINE), weight=0.15)
        with pen.turned(label.x, label.bottom, -90):
            turned = Box(label.x, label.bottom, label.height, label.width)
            pen.text(turned, _("Ranks"), SMALL, "Bold", "centre")
        for upgrade, line in self._upgrade_lines(area):
            marks = _marks(line, rank=line.x == ranks.x)
            for mark in marks:
                pen.frame(mark, 0.15)
            icon, name = line._replace(width=marks[0].x - line.x - 0.4).split_left(self._picture)
            if upgrade is None:
                pen.underline(name.inset(0, 0.2), 0.1)
                continue
            name, bonus = name.split_left(
                min(name.width - 3, width_of(terms.name_of(upgrade), SMALL) + 0.05), gap=0.6
            )
            if self._picture:
                pen.icon(icon.square(PICTURE - 0.5), art.glyph(upgrade.icon, art.UPGRADE_ICON))
            pen.text(name, terms.name_of(upgrade), SMALL)
            pen.text(bonus, f"+{upgrade.bonus}", SMALL, "Bold")
        last = table.rows(*[1] * self._lines)[-1]
        _print_legend(pen, last.split_left(items[0].x - last.x)[1])


def player_cards(state: State, order: Order) -> Iterator[Part]:
    """The cards team by team, and then the spares."""
    most = max(len(state.rules.upgrades_of(side)) for side in SIDES)
    if most > MAX_UPGRADES:
        raise Problem(Unprintable.TOO_MANY_UPGRADES, most=MAX_UPGRADES, found=most)
    for team in state.roster.teams.values():
        serials, holders = order.serials(state, team.id), order.holders(state, team.id)
        yield from _sheets(CardFace(state, team.side, team), serials, holders)
    spares = order.serials(state, SPARES)
    if state.roster.teams:
        yield from _sheets(CardFace(state, None, None), spares)
    else:  # these are then the only cards, so each has a side's upgrades
        half = len(spares) // 2
        for side, serials in zip(SIDES, (spares[:half], spares[half:]), strict=True):
            yield from _sheets(CardFace(state, side, None), serials)


def _sheets(face: CardFace, serials: range, holders: Sequence[str] = ()) -> Iterator[Part]:
    team, places = face.team, A_SHEET // 2 if face.is_large else A_SHEET
    named = zip(serials, chain(holders, repeat("")), strict=False)
    cards = [partial(face.paint, serial_number(team, serial), name) for serial, name in named]
    for first in range(0, len(cards), places):
        these = [(card, 1) for card in cards[first : first + places]]
        last = team.id if team else SPARES, serials[first + len(these) - 1]
        yield Part(team or BANK, partial(paint_sheet, these, places // 2), [last], last)


def _widths(columns: Columns, picture: float) -> list[float]:
    """How wide each column of upgrades must be."""

    def beside_boxes(column: Sequence[Upgrade | None]) -> float:
        named = (f"{terms.name_of(each)} +{each.bonus}" for each in column if each)
        return picture + 0.5 + max((width_of(each, SMALL) for each in named), default=16)

    ranks, *items = map(beside_boxes, columns)
    return [ranks + RANK_BOXES * MARK, *(each + ITEM_BOXES * MARK for each in items)]


def _width(columns: Columns, picture: float) -> float:
    return RANKS_LABEL + sum(_widths(columns, picture)) + len(columns) - 1


def _header(header: Box) -> list[Box]:
    """The places of the badge, the child's name, the serial number and the emblem."""
    high = min(header.height, 7)
    row, wide = header.inset(0, (header.height - high) / 2), high * BADGE_RATIO
    return row.columns(wide, row.width - wide - 27.5 - high - 3, 27.5, high, gap=1)


def _strength_cells(area: Box) -> list[Box]:
    return area.split_top(CAPTION)[1].cells(STRENGTHS_ACROSS, 2)


def _bank_cells(area: Box) -> list[Box]:
    return area.split_left(LABEL)[1].columns(*[1] * WITHDRAWAL_BOXES)


def _loot_cells(area: Box) -> list[Box]:
    return area.split_left(LABEL)[1].split_right(STEPS)[0].columns(*[1] * LOOT_BOXES)


def _marks(line: Box, *, rank: bool) -> list[Box]:
    """An upgrade's boxes, one for each time that it is bought."""
    number = RANK_BOXES if rank else ITEM_BOXES
    return [box.square(MARK) for box in line.split_right(number * MARK)[1].columns(*[1] * number)]


def _print_strength(pen: Pen, area: Box) -> None:
    title, advice = area.split_top(CAPTION)[0].inset(1, 0).split_left(13)
    pen.frame(area.split_top(CAPTION)[0], 0, fill=TINT)
    pen.text(title, _("Strength"), 8.5, "Bold")
    pen.text(advice, _("The last number counts, circled or not."), SMALL, align="right")
    first, *_others = cells = _strength_cells(area)
    for cell in cells:
        pen.frame(cell, 0.15, SOFT)
    pen.text(first, "1", 32, "Bold", "centre")
    pen.frame(area, 0.6)


def _print_legend(pen: Pen, line: Box) -> None:
    for place, word in zip(line.columns(1, 1), (_("bought"), _("lost")), strict=True):
        mark, words = place.split_left(LINE, gap=0.4)
        mark = mark.square(2)
        pen.frame(mark, 0.15, SOFT)
        pen.line((mark.x, mark.bottom), (mark.right, mark.y), colour=SOFT)
        if place.x > line.x:
            pen.line((mark.x, mark.y), (mark.right, mark.bottom), colour=SOFT)
        pen.text(words, word, SMALL, "Italic", colour=SOFT)


def _write_row(pen: Pen, cells: Sequence[Box], numbers: Sequence[int], size: float) -> None:
    for number, cell in zip(numbers, cells, strict=False):
        pen.text(cell, str(number), size, "Italic", "centre", HAND)
    for cell in cells[: len(numbers) - 1]:
        _cross_out(pen, cell.inset(cell.width * 0.12, cell.height * 0.18))


def _cross_out(pen: Pen, box: Box) -> None:
    pen.line((box.x, box.bottom), (box.right, box.y), weight=0.04 * box.height + 0.1, colour=HAND)
