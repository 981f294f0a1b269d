"""Parts of a document that follow each other down the page."""

from collections.abc import Callable, Sequence
from html import escape
from typing import Any

from reportlab.lib.colors import HexColor
from reportlab.lib.enums import TA_CENTER, TA_LEFT, TA_RIGHT
from reportlab.lib.styles import ParagraphStyle
from reportlab.lib.units import mm
from reportlab.platypus import Flowable, Paragraph, Spacer, Table

from domain.teams.roster import Team
from reports.paper.fonts import Face, font, printable
from reports.paper.forms import MASTHEAD, masthead
from reports.paper.pen import BADGE_RATIO, INK, RULE, Align, Box, Pen

Cell = Flowable | Sequence[Flowable]


class Figure(Flowable):
    """A drawing as wide as its place. With no height it fills the page."""

    def __init__(self, height: float | None, paint: Callable[[Pen, Box], None]) -> None:
        super().__init__()
        self._height, self._paint = height, paint

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        self.width, self.height = aW, aH if self._height is None else self._height * mm
        return self.width, self.height

    def draw(self) -> None:
        self._paint(Pen(self.canv, self.height / mm), Box(0, 0, self.width / mm, self.height / mm))


class _Text(Paragraph):
    """A paragraph that breaks its lines once for a width, though a table asks several times."""

    _broken_at: float | None = None

    def wrap(self, aW: float, aH: float) -> tuple[float, float]:
        if aW != self._broken_at:
            self._size, self._broken_at = super().wrap(aW, aH), aW
        return self._size

    def split(self, aW: float, aH: float) -> list[Flowable]:
        parts = super().split(aW, aH)
        self._broken_at = None  # splitting may throw the lines away
        return parts


def text(
    words: str,
    size: float = 10,
    face: Face = "Regular",
    align: Align = "left",
    colour: str = INK,
    lead: str = "",
    **style: Any,
) -> Paragraph:
    """A paragraph of plain text: nothing in it is read as markup. A `lead` opens it in bold."""
    words, face = printable(words, face)
    lead = printable(lead, "Bold")[0]
    opening = f'<font name="{font("Bold")}">{escape(lead)}</font> ' if lead else ""
    return _Text(
        opening + escape(words, quote=False),
        ParagraphStyle(
            "text",
            fontName=font(face),
            bulletFontName=font(face),
            fontSize=size,
            leading=size * 1.25,
            textColor=HexColor(colour),
            alignment={"left": TA_LEFT, "centre": TA_CENTER, "right": TA_RIGHT}[align],  # type: ignore[arg-type]
            **style,
        ),
    )


def page_title(words: str, icon: str) -> Figure:
    def paint(pen: Pen, area: Box) -> None:
        masthead(pen, area, words, icon)

    return Figure(MASTHEAD + 5, paint)


def heading(words: str, size: float = 15) -> Paragraph:
    return text(words, size, "Bold", spaceBefore=size, spaceAfter=size * 0.4, keepWithNext=True)


def gap(height: float) -> Spacer:
    return Spacer(0, height * mm)


def badge(team: Team, height: float = 6) -> Figure:
    return Figure(
        height, lambda pen, box: pen.badge(box._replace(width=height * BADGE_RATIO), team)
    )


def table(
    rows: Sequence[Sequence[Cell]],
    widths: Sequence[float | None],
    *,
    ruled: bool = True,
    top: bool = False,
    padding: float = 1.2,
) -> Table:
    """A table with columns of these widths in millimetres. Those with none share the rest."""
    style: list[Any] = [
        ("FONTNAME", (0, 0), (-1, -1), font("Regular")),
        ("VALIGN", (0, 0), (-1, -1), "TOP" if top else "MIDDLE"),
        ("LEFTPADDING", (0, 0), (-1, -1), 0),
        ("RIGHTPADDING", (0, 0), (-2, -1), 2 * mm),
        ("RIGHTPADDING", (-1, 0), (-1, -1), 0),
        ("TOPPADDING", (0, 0), (-1, -1), padding * mm),
        ("BOTTOMPADDING", (0, 0), (-1, -1), padding * mm),
    ]
    if ruled:
        style.append(("LINEBELOW", (0, 0), (-1, -1), 0.4, HexColor(RULE)))
    columns = [width * mm if width else "*" for width in widths]
    return Table([list(row) for row in rows], columns, style=style, splitInRow=1, hAlign="LEFT")
