"""The list of upgrades on a player card."""

from itertools import chain, count

from domain.siege.rules.ruleset import SIDES, HouseRules, Ruleset, Side, Upgrade
from reports.paper.fonts import width_of
from reports.paper.pen import INK, SOFT, TINT, Box, Pen
from reports.words import terms
from resources import art
from resources.i18n import _

SMALL = 7  # points: the least that children read in a wood
LOWEST_LINE, ROOMY_LINE = 2.9, 4.2  # millimetres
PURCHASES = 3  # boxes beside an upgrade: a lost one may be bought again
NAME_WIDTH = 20.5  # for an upgrade on a quarter-sheet card
NAME_WIDTH_IN_THREE = 30  # and in three columns on a half sheet

Lines = list[Upgrade | str]  # a text is a heading


def needs_half_sheet(rules: Ruleset) -> bool:
    """Whether two columns of upgrades on a quarter sheet could not be read at 7 pt."""
    for side in SIDES:
        upgrades = rules.upgrades_of(side)
        if len(upgrades) > 12 or len(upgrades) + len(rules.sections(side)) > (
            16 if rules.house_rules != HouseRules() else 17
        ):
            return True
    return _has_long_texts(rules, NAME_WIDTH)


def _has_long_texts(rules: Ruleset, width: float) -> bool:
    return any(
        width_of(terms.name_of(upgrade), SMALL) > width
        or max(upgrade.price, 10 * upgrade.bonus) > 999
        for upgrade in rules.upgrades
    )


def paint_upgrades(pen: Pen, area: Box, rules: Ruleset, side: Side | None) -> None:
    """Draw a side's upgrades, or with no side lines to write them on."""
    if side is None:
        _lines_to_fill(pen, _legend(pen, area))
        return
    sections: list[Lines] = [
        [terms.section_title(rules, section[0]), *section] for section in rules.sections(side)
    ]
    if not sections:
        return
    area = _legend(pen, area)
    columns = _in_two(sections)
    if needs_half_sheet(rules):
        least = LOWEST_LINE if _has_long_texts(rules, NAME_WIDTH_IN_THREE) else ROOMY_LINE
        if area.height / max(map(len, columns)) < least:
            columns = _flowed(sections, 3)
    height = min(8, area.height / max(map(len, columns)))
    for column, place in zip(columns, area.columns(*[1] * len(columns), gap=2), strict=True):
        for number, line in enumerate(column):
            _upgrade_line(pen, Box(place.x, place.y + number * height, place.width, height), line)


def _legend(pen: Pen, area: Box) -> Box:
    """Draw the heading, and how to mark the boxes. Returns the area below."""
    caption, rest = area.split_top(3.2)
    title, legend = caption.split_right(66)
    pen.text(title, _("Upgrades"), 8, "Bold")
    price, bought, lost = legend.columns(17, 14, 35)
    pen.text(price, _("price, bonus"), SMALL, colour=SOFT)
    for place, word in ((bought, _("bought")), (lost, _("lost; again in the next box"))):
        mark, words = place.split_left(2.2, gap=0.8)
        mark = mark.square(2.2)
        pen.frame(mark, 0.15, SOFT)
        pen.line((mark.x, mark.bottom), (mark.right, mark.y))
        if place is lost:
            pen.line((mark.x, mark.y), (mark.right, mark.bottom))
        pen.text(words, word, SMALL, colour=SOFT)
    return rest


def _lines_to_fill(pen: Pen, area: Box) -> None:
    for column in area.inset(0, 0.5).columns(1, 1, gap=2):
        for row in column.rows(*[1] * 5):
            name, bonus = _purchases(pen, row, 3.2).inset(0, 0.4).split_right(7, gap=1)
            pen.underline(name, colour=SOFT)
            pen.blank(bonus, "+", 8)


def _purchases(pen: Pen, row: Box, side: float) -> Box:
    """Draw an upgrade's boxes at the end of its row. Returns the rest of the row."""
    rest, boxes = row.split_right(PURCHASES * side, gap=0.6)
    for number, box in enumerate(boxes.columns(*[1] * PURCHASES)):
        pen.frame(box.square(side), *((0.15, SOFT) if number else (0.25, INK)))
    return rest


def _in_two(sections: list[Lines]) -> list[Lines]:
    """Two even columns, of whole sections if that leaves the lines high enough."""
    left, right = sections[:1], sections[1:]
    for section in reversed(sections[1:]):
        if sum(map(len, left)) + len(section) < sum(map(len, right)):
            left.append(right.pop())
    columns = [[*chain(*left)], [*chain(*right)]]
    if max(map(len, columns)) <= max(8, sum(map(len, columns)) // 2 + 1):
        return columns
    return _flowed(sections, 2)


def _flowed(sections: list[Lines], across: int) -> list[Lines]:
    """The lowest columns that hold everything. A section that runs on repeats its heading."""
    attempts = (_filled(sections, lines) for lines in count(2))
    columns = next(each for each in attempts if len(each) <= across)
    whole = (_filled(sections, len(max(columns, key=len)) + more, whole=True) for more in (0, 1))
    return next((each for each in whole if across > 2 and len(each) == across), columns)


def _filled(sections: list[Lines], lines: int, *, whole: bool = False) -> list[Lines]:
    columns: list[Lines] = [[]]
    for heading, *upgrades in sections:
        while upgrades:
            needed = min(lines, 1 + len(upgrades)) if whole else 2
            if len(columns[-1]) + needed > lines:
                columns.append([])
            room = lines - len(columns[-1]) - 1
            columns[-1] += [heading, *upgrades[:room]]
            upgrades = upgrades[room:]
    return columns


def _upgrade_line(pen: Pen, row: Box, line: Upgrade | str) -> None:
    if isinstance(line, str):
        pen.frame(row.inset(0, 0.2), 0, fill=TINT)
        pen.text(row.inset(0.8, 0), line, SMALL, "Bold")
        return
    side = min(row.height - 0.3, 4 if row.width > 70 else 3)
    figures = (12, 8) if row.width > 70 else (7, 6) if row.width > 50 else (4.6, 4.4)
    rest = _purchases(pen, row, side)
    icon, name, price, bonus = rest.columns(side, rest.width - side - sum(figures), *figures)
    size = 9 if row.width > 50 and row.height > 4 else 7.5
    pen.icon(icon, art.glyph(line.icon, art.UPGRADE_ICON))
    pen.text(name.split_left(0.1, gap=0.4)[1], terms.name_of(line), size, smallest=SMALL)
    pen.text(price, str(line.price), size, align="right")
    pen.text(bonus, f"+{line.bonus}", size, "Bold", "right")
