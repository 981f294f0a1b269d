"""Parts of a sheet that is filled in by hand."""

from collections.abc import Sequence

from domain.teams.roster import Team
from reports.paper.pen import INK, RULE, SOFT, TINT, Box, Pen
from resources import art

MASTHEAD = 15.0


def masthead(pen: Pen, page: Box, title: str, icon: str, team: Team | None = None) -> Box:
    """Draw a page's icon and title, and the team that it is for. Returns the page below."""
    head, rest = page.inset(0.4).split_top(MASTHEAD, gap=3)
    picture, words = head.inset(0, 1.5).split_left(12, gap=3)
    pen.icon(picture, art.glyph(icon))
    if team:
        words, owner = words.split_right(80, gap=3)
        name, badge = owner.split_right(21, gap=3)
        pen.text(name, team.name, 20, "Bold", "right")
        pen.badge(badge, team)
    pen.text(words, title, 24, "Bold")
    pen.underline(head, 0.5, INK)
    return rest


def section(pen: Pen, area: Box, title: str, advice: str = "") -> Box:
    """Draw a section's title and advice. Returns the area below them."""
    head, rest = area.split_top(10 if advice else 6, gap=0.5)
    name, note = head.split_top(6) if advice else (head, head)
    pen.text(name, title, 12, "Bold")
    if advice:
        pen.text(note, advice, 8.5, colour=SOFT, smallest=7)
    return rest


def grid(
    pen: Pen, area: Box, columns: Sequence[tuple[str, float]], rows: int, head: float = 6
) -> list[list[Box]]:
    """Draw a table whose columns are (heading, share). Returns its cells, the headings first."""
    top, body = area.split_top(head)
    shares = [share for _title, share in columns]
    lines = [top, *body.rows(*[1] * rows)]
    pen.frame(top, 0, fill=TINT)
    for line in lines[:-1]:
        pen.underline(line, 0.15, SOFT if line is top else RULE)
    for (title, _share), cell in zip(columns, top.columns(*shares), strict=True):
        pen.line((cell.x, area.y), (cell.x, area.bottom), weight=0.15, colour=SOFT)
        pen.text(cell.inset(1, 0), title, 8, "Bold", "centre", smallest=6)
    pen.frame(area, 0.3)
    return [line.columns(*shares) for line in lines]


def write_in(pen: Pen, cell: Box, text: str, size: float = 10) -> None:
    pen.text(cell.inset(1.5, 0), text, size, smallest=6)


def badge_in(pen: Pen, cell: Box, team: Team) -> None:
    pen.badge(cell.inset(0.5, max(0.5, cell.height / 2 - 3)), team)
