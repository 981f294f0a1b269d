"""The face of a player card."""

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, chain

from domain.siege.ruleset import SIDES, HouseRules, Ruleset, Side, Upgrade
from domain.siege.state.roster import Team
from reports.kit.serials import serial_number
from reports.paper.fonts import width_of
from reports.paper.pen import RULE, SOFT, TINT, Box, Pen
from reports.words import terms
from resources import art
from resources.i18n import N_, _, pgettext

SMALL = 7  # points: the least that children read in a wood
STAMP = 12  # millimetres across
HEADER, HOLDER, HOUSE_RULES = 12.0, 7.5, 5.4
NAME_WIDTH = 20.5  # for an upgrade on a quarter-sheet card

Lines = list[Upgrade | str]  # a text is a heading

_MOTTOS = {
    "host": N_("Polish the silver. Hold the gate."),
    "raider": N_("No wedding in a house without windows."),
}


def needs_half_sheet(rules: Ruleset) -> bool:
    """Where two columns of upgrades could not be read at 7 pt."""
    for side in SIDES:
        upgrades = rules.upgrades_of(side)
        if len(upgrades) > 12 or len(upgrades) + len(rules.sections(side)) > (
            16 if rules.house_rules != HouseRules() else 17
        ):
            return True
    return _has_long_texts(rules)


def _has_long_texts(rules: Ruleset) -> bool:
    return any(
        width_of(terms.name_of(upgrade), SMALL) > NAME_WIDTH
        or max(upgrade.price, 10 * upgrade.bonus) > 999
        for upgrade in rules.upgrades
    )


@dataclass(frozen=True)
class PlayerCard:
    rules: Ruleset
    side: Side
    team: Team | None  # none on a spare

    def paint(self, pen: Pen, card: Box, serial: int, holder: str = "") -> None:
        owner = self.team.id.encode().hex() if self.team else self.side
        pen.stencil(f"player{owner}", card, self._fixed_part)
        header, name, *_rest = self._parts(card)
        number = serial_number(self.team, serial)
        pen.text(header.split_right(19)[1].rows(3, 2)[0], number, 13, "Bold", "right")
        if holder:
            pen.text(name.split_left(11)[1].inset(0, 0.2), holder, 12, "Bold")

    @cached_property
    def _is_wide(self) -> bool:
        return needs_half_sheet(self.rules)

    def _parts(self, card: Box) -> list[Box]:
        """Header, holder, money, loot, upgrades, strength and capture."""
        face = card.inset(2)
        header, face = face.split_top(HEADER, gap=0.5)
        holder, face = face.split_top(HOLDER, gap=1)
        if not self._is_wide:
            money, face = face.split_top(37, gap=1)
            return [header, holder, money, *face.rows(6, 35, 14, 6, gap=1)]
        left, upgrades = face.split_left(86, gap=4)
        money, loot, strength, capture = left.rows(46, 14, 24, 10, gap=3)
        return [header, holder, money, loot, upgrades, strength, capture]

    def _fixed_part(self, pen: Pen, card: Box) -> None:
        header, holder, money, loot, upgrades, strength, capture = self._parts(card)
        pen.frame(card.inset(0.3), 0.5, radius=2.5)
        self._header(pen, header)
        pen.blank(holder, _("Name"))
        self._money(pen, money)
        _boxes_strip(pen, loot, _("Loot"), 6)
        if house_rules := terms.house_rules_sentence(self.rules.house_rules):
            upgrades, note = upgrades.split_top(upgrades.height - HOUSE_RULES)
            pen.text(note, house_rules, 6.5, "Italic", smallest=4.5)
        self._upgrades(pen, upgrades)
        _strength(pen, strength)
        captor, credited = capture.columns(3, 2, gap=2)
        pen.blank(captor, _("Captured by"))
        pen.blank(credited, _("Money credited"))

    def _header(self, pen: Pen, header: Box) -> None:
        badge, rest = header.split_left(19, gap=2)
        words, serial = rest.split_right(19, gap=1)
        name, motto = words.rows(2, 1)
        if self.team:
            pen.badge(badge.inset(0, 0.7), self.team)
            pen.text(name, self.team.name, 15, "Bold")
        else:
            pen.frame(badge.inset(0, 0.7), colour=SOFT, radius=2)
            pen.blank(name, f"{terms.side_name(self.side)}:", 8)
        emblem, motto = motto.split_left(3.6, gap=0.6)
        pen.icon(emblem, art.glyph(art.SIDE_ICONS[self.side]), SOFT)
        pen.text(motto, _(_MOTTOS[self.side]), 6.5, "Italic", colour=SOFT)
        pen.text(serial.rows(3, 2)[1], _("not transferable"), 6.5, align="right", colour=SOFT)

    def _money(self, pen: Pen, area: Box) -> None:
        caption, grid = area.split_top(4)
        title, hint = caption.split_left(12)
        pen.text(title, _("Bank"), 8, "Bold")
        advice = _("Get each stamped at home. Cross it out when spent.")
        pen.text(hint, advice, SMALL, align="right", colour=SOFT)
        for row in grid.rows(1, 1):
            for cell in row.columns(*[1] * 6):
                pen.frame(cell)
                top, below = cell.split_top(3.8)
                amount, mark = top.columns(1, 1)
                pen.text(amount, str(self.rules.withdrawal), 8, "Bold", "centre")
                pen.frame(mark, 0.15, SOFT)
                pen.ring(below.square(STAMP), 0.15, RULE, dashes=(3, 4))

    def _upgrades(self, pen: Pen, area: Box) -> None:
        sections: list[Lines] = [
            [terms.section_title(self.rules, section[0]), *section]
            for section in self.rules.sections(self.side)
        ]
        if not sections:
            return
        lines = [*chain(*sections)]
        in_one = self._is_wide and (len(lines) <= 20 or _has_long_texts(self.rules))
        columns = [lines] if in_one else _in_two(sections)
        if in_one and len(lines) > 32:  # no room for the groups' headings; the poster has them
            columns = [[line for line in lines if not isinstance(line, str)]]
        caption, area = area.split_top(3.2)
        title, legend = caption.split_right(min(caption.width * 0.6, 50))
        pen.text(title, _("Upgrades"), 8, "Bold")
        price, bought, lost = legend.columns(8, 6, 5)
        pen.text(price, _("price, bonus"), SMALL, colour=SOFT)
        for place, word, radius in ((bought, _("bought"), 0), (lost, _("lost"), 1.1)):
            mark, words = place.split_left(2.2, gap=0.8)
            pen.frame(mark.square(2.2), 0.15, SOFT, radius=radius)
            pen.text(words, word, SMALL, colour=SOFT)
        height = min(8, area.height / max(map(len, columns)))
        for column, place in zip(columns, area.columns(*[1] * len(columns), gap=2), strict=True):
            for number, line in enumerate(column):
                _upgrade_line(
                    pen, Box(place.x, place.y + number * height, place.width, height), line
                )


def _in_two(sections: list[Lines]) -> list[Lines]:
    """Two even columns, of whole sections if that leaves the lines high enough."""
    left, right = sections[:1], sections[1:]
    for section in reversed(sections[1:]):
        if sum(map(len, left)) + len(section) < sum(map(len, right)):
            left.append(right.pop())
    columns = [[*chain(*left)], [*chain(*right)]]
    if max(map(len, columns)) <= max(8, sum(map(len, columns)) // 2 + 1):
        return columns
    lines = [*chain(*sections)]
    cut = (len(lines) + 1) // 2
    cut -= isinstance(lines[cut - 1], str)  # a heading stays with what it heads
    return [lines[:cut], lines[cut:]]


def _upgrade_line(pen: Pen, row: Box, line: Upgrade | str) -> None:
    if isinstance(line, str):
        pen.frame(row.inset(0, 0.2), 0, fill=TINT)
        pen.text(row.inset(0.8, 0), line, SMALL, "Bold")
        return
    side = min(row.height - 0.6, 4 if row.width > 60 else 3.2)
    figures = (12, 8) if row.width > 60 else (5, 4.6)
    widths = [side, row.width - 3 * side - 1.5 - sum(figures), *figures, side + 0.9, side + 0.6]
    icon, name, price, bonus, bought, lost = (
        Box(row.x + end - width, row.y, width, row.height)
        for width, end in zip(widths, accumulate(widths), strict=True)
    )
    size = 9 if row.width > 60 and row.height > 4 else 7.5
    pen.icon(icon, art.glyph(line.icon, art.UPGRADE_ICON))
    pen.text(name.split_left(0.1, gap=0.5)[1], terms.name_of(line), size, smallest=SMALL)
    pen.text(price, str(line.price), size, align="right")
    pen.text(bonus, f"+{line.bonus}", size, "Bold", "right")
    pen.frame(bought.square(side)._replace(x=bought.right - side))
    pen.frame(lost.square(side)._replace(x=lost.right - side), 0.15, SOFT, radius=side / 2)


def _boxes_strip(pen: Pen, strip: Box, title: str, boxes: int) -> None:
    caption, cells = strip.split_left(strip.width / 6)
    pen.text(caption, title, 8, "Bold")
    for cell in cells.columns(*[1] * boxes):
        pen.frame(cell, 0.2)


def _strength(pen: Pen, area: Box) -> None:
    strength, wear = area.split_left(29, gap=2)
    pen.frame(strength, 0.5, radius=1.5)
    caption, space = strength.inset(1.2, 0.6).split_top(3.6)
    pen.text(caption, _("Strength"), 8, "Bold")
    one, lackey = space.split_left(9)[0].rows(2, 1)
    pen.text(one, "1", 13, "Bold", "centre")
    pen.text(lackey, _("Lackey"), SMALL, align="centre", colour=SOFT)
    written, restored = wear.rows(3, 2)
    _wear_row(pen, written, _("Wear"))
    _wear_row(pen, restored, pgettext("wear", "Restored"))


def _wear_row(pen: Pen, row: Box, title: str) -> None:
    caption, cells = row.split_left(13)
    pen.text(caption, title, SMALL)
    for cell in cells.columns(*[1] * 6):
        pen.frame(cell, 0.2)
