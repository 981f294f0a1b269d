"""The list of upgrades on a player card."""

from itertools import accumulate, chain, count

from domain.siege.rules.ruleset import SIDES, HouseRules, Ruleset, Side, Upgrade
from reports.paper.fonts import width_of
from reports.paper.pen import SOFT, TINT, Box, Pen
from reports.words import terms
from resources import art
from resources.i18n import _

SMALL = 7  # points: the least that children read in a wood
LOWEST_LINE, ROOMY_LINE = 2.9, 4.2  # millimetres
NAME_WIDTH = 20.5  # for an upgrade on a quarter-sheet card
NAME_WIDTH_IN_THREE = 32  # and in three columns on a half sheet

Lines = list[Upgrade | str]  # a text is a heading


def needs_half_sheet(rules: Ruleset) -> bool:
    """Where two columns of upgrades could not be read at 7 pt."""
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


def paint_upgrades(pen: Pen, area: Box, rules: Ruleset, side: Side) -> None:
    sections: list[Lines] = [
        [terms.section_title(rules, section[0]), *section] for section in rules.sections(side)
    ]
    if not sections:
        return
    caption, area = area.split_top(3.2)
    _legend(pen, caption)
    columns = _in_two(sections)
    if needs_half_sheet(rules):
        least = LOWEST_LINE if _has_long_texts(rules, NAME_WIDTH_IN_THREE) else ROOMY_LINE
        if area.height / max(map(len, columns)) < least:
            columns = _flowed(sections, 3)
    height = min(8, area.height / max(map(len, columns)))
    for column, place in zip(columns, area.columns(*[1] * len(columns), gap=2), strict=True):
        for number, line in enumerate(column):
            _upgrade_line(pen, Box(place.x, place.y + number * height, place.width, height), line)


def _legend(pen: Pen, caption: Box) -> None:
    title, legend = caption.split_right(min(caption.width * 0.6, 50))
    pen.text(title, _("Upgrades"), 8, "Bold")
    price, bought, lost = legend.columns(8, 6, 5)
    pen.text(price, _("price, bonus"), SMALL, colour=SOFT)
    for place, word, radius in ((bought, _("bought"), 0), (lost, _("lost"), 1.1)):
        mark, words = place.split_left(2.2, gap=0.8)
        pen.frame(mark.square(2.2), 0.15, SOFT, radius=radius)
        pen.text(words, word, SMALL, colour=SOFT)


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
    side = min(row.height - 0.6, 4 if row.width > 50 else 3.2)
    figures = (12, 8) if row.width > 70 else (7, 6) if row.width > 50 else (5, 4.6)
    widths = [side, row.width - 3 * side - 1.5 - sum(figures), *figures, side + 0.9, side + 0.6]
    icon, name, price, bonus, bought, lost = (
        Box(row.x + end - width, row.y, width, row.height)
        for width, end in zip(widths, accumulate(widths), strict=True)
    )
    size = 9 if row.width > 50 and row.height > 4 else 7.5
    pen.icon(icon, art.glyph(line.icon, art.UPGRADE_ICON))
    pen.text(name.split_left(0.1, gap=0.5)[1], terms.name_of(line), size, smallest=SMALL)
    pen.text(price, str(line.price), size, align="right")
    pen.text(bonus, f"+{line.bonus}", size, "Bold", "right")
    pen.frame(bought.square(side)._replace(x=bought.right - side))
    pen.frame(lost.square(side)._replace(x=lost.right - side), 0.15, SOFT, radius=side / 2)
