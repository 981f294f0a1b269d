"""The face of a player card."""

from dataclasses import dataclass
from functools import cached_property

from domain.siege.rules.cards import WITHDRAWAL_BOXES
from domain.siege.rules.ruleset import Ruleset, Side
from domain.siege.state.roster import Team
from reports.kit.card_upgrades import SMALL, needs_half_sheet, paint_upgrades
from reports.kit.serials import serial_number
from reports.paper.pen import RULE, SOFT, Box, Pen
from reports.words import terms
from resources import art
from resources.i18n import N_, _, pgettext

STAMP = 12  # millimetres across
HEADER, HOLDER, HOUSE_RULES = 12.0, 7.5, 5.4

_MOTTOS = {
    "host": N_("Polish the silver. Hold the gate."),
    "raider": N_("No wedding in a house without windows."),
}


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
        money, face = face.split_top(37, gap=1)
        if not self._is_wide:
            return [header, holder, money, *face.rows(6, 35, 14, 6, gap=1)]
        money, right = money.columns(1, 1, gap=4)
        loot, strength, capture = right.rows(8, 18, 7, gap=2)
        return [header, holder, money, loot, face, strength, capture]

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
        paint_upgrades(pen, upgrades, self.rules, self.side)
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
            for cell in row.columns(*[1] * (WITHDRAWAL_BOXES // 2)):
                pen.frame(cell)
                top, below = cell.split_top(3.8)
                amount, mark = top.columns(1, 1)
                pen.text(amount, str(self.rules.withdrawal), 8, "Bold", "centre")
                pen.frame(mark, 0.15, SOFT)
                pen.ring(below.square(STAMP), 0.15, RULE, dashes=(3, 4))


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
