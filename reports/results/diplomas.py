"""Diplomas: a page for each team, or half a page for each child.

With no results yet, the place is a line to fill in by hand.
"""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from reportlab.platypus import Flowable

from domain.problems import Problem
from domain.progress import Progress, unwatched
from domain.theme import HOST, Theme
from reports.paper.document import pdf
from reports.paper.fonts import WRITE_HERE, printable
from reports.paper.limits import Unprintable
from reports.paper.pen import SOFT, Box, Pen
from reports.paper.sheets import Painter, cut, page
from reports.results.placings import Placing
from reports.theme_art import display_face, paint_border, paint_logo, paint_ornament
from reports.words import terms
from resources import art
from resources.i18n import _

MARGIN = 18
BLANKS = 12  # diplomas to fill in by hand, for a team whose children have no names here


def diplomas_pdf(
    title: str,
    placings: Sequence[Placing],
    theme: Theme | None = None,
    *,
    each_child: bool = False,
    paper: str = "a4",
    progress: Progress = unwatched,
) -> bytes:
    """Diplomas alone. Without a theme they tell no story."""
    if not placings:
        raise Problem(Unprintable.NOTHING_TO_PRINT)
    story = list(diploma_pages(title, placings, theme, each_child=each_child))
    return pdf(story, title, lambda *_footer: None, progress, margin=MARGIN, paper=paper)


def diploma_pages(
    title: str, placings: Sequence[Placing], theme: Theme | None, *, each_child: bool = False
) -> Iterator[Flowable]:
    host = next((each.team.name for each in placings if each.team.host), None)
    halves: list[Painter] = []
    for placing in placings:
        text, icon = "", theme.icon if theme else "trophy"
        if theme and host:  # a whole camp has no sides
            party = theme.party(placing.team.side)
            text, icon = terms.translated(party.diploma).replace(HOST, host), party.icon
        diploma = _Diploma(title, placing, theme, text, icon)
        if each_child:
            children = placing.members or [""] * BLANKS
            halves += [partial(diploma.paint_for_child, name) for name in children]
        else:
            yield from page(diploma.paint_for_team)
    for first in range(0, len(halves), 2):
        yield from page(partial(_paint_halves, halves[first : first + 2]))


def _paint_halves(halves: list[Painter], pen: Pen, sheet: Box) -> None:
    middle = sheet.y + sheet.height / 2
    cut(pen, (sheet.x, middle), (sheet.right, middle))
    for paint, half in zip(halves, sheet.rows(1, 1, gap=MARGIN), strict=False):
        paint(pen, half)


class _Diploma(NamedTuple):
    """What one team's diplomas say."""

    title: str
    placing: Placing
    theme: Theme | None
    text: str
    icon: str

    def paint_for_team(self, pen: Pen, sheet: Box) -> None:
        team, place, figure, deeds, members = self.placing
        self._border(pen, sheet, 36)
        face = display_face(self.theme)
        for_text, for_members = 24 if self.text else 2, 22 if members else 2
        shares = 30, 26, 12, 14, 22, 20, 16, 10, for_text, 14, for_members, 18
        emblem, word, title, ornament, *rest = sheet.inset(16, 14).rows(*shares, gap=2)
        badge, name, rank, points, text, record, who, signed = rest
        self._emblem(pen, emblem.inset(30, 0))
        pen.text(word, _("Diploma"), 68, face, "centre")
        pen.text(title, self.title, 18, "Italic", "centre", SOFT)
        paint_ornament(pen, ornament.inset(8, 1), self.theme)
        pen.badge(badge.square(30), team)
        pen.text(name, team.name, 42, face, "centre")
        if place:
            pen.text(rank, terms.place(place), 34, face, "centre")
            pen.text(points, figure, 18, align="centre")
        else:
            pen.blank(rank.inset(40, 2), _("Place"), 14)
            pen.blank(points.inset(40, 0), _("Points"), 14)
        pen.text(text, self.text, 17, "Italic", "centre")
        pen.text(record, deeds, 12, align="centre", colour=SOFT)
        pen.text(who, ", ".join(members), 13, align="centre")
        self._signed(pen, signed.inset(14, 4))

    def paint_for_child(self, child: str, pen: Pen, half: Box) -> None:
        """Draw a child's diploma. It tells only of the team, so that no child is ranked."""
        team, place, figure, _deeds, _members = self.placing
        self._border(pen, half, 19)
        face = display_face(self.theme)
        rows = half.inset(18, 7).rows(25, 6, 17, 12, 13, 11, 10, gap=1)
        head, ornament, name, standing, text, deed, signed = rows
        emblem, words, badge = head.inset(3, 0).columns(28, head.width - 68, 28, gap=3)
        word, title = words.rows(5, 2)
        self._emblem(pen, emblem.inset(0, 1))
        pen.text(word, _("Diploma"), 44, face, "centre")
        pen.text(title, self.title, 13, "Italic", "centre", SOFT)
        pen.badge(badge.inset(2, 0), team)
        paint_ornament(pen, ornament.inset(14, 0), self.theme)
        if child and printable(child, face)[0] != WRITE_HERE:
            pen.text(name, child, 36, face, "centre")
        else:
            pen.underline(name.inset(12, 1.5), colour=SOFT)
        of_team, result = standing.rows(1, 1)
        pen.text(of_team, _("of the team {team}").format(team=team.name), 14, align="centre")
        if place:
            pen.text(result, f"{terms.place(place)} · {figure}", 14, "Bold", "centre")
        else:
            pen.blank(result.inset(45, 0), _("Place"), 11)
        pen.text(text, self.text, 13, "Italic", "centre")
        pen.blank(deed.inset(0, 1), _("My greatest deed:"), 11)
        self._signed(pen, signed.inset(6, 1))

    def _border(self, pen: Pen, area: Box, corner: float) -> None:
        pen.frame(area.inset(0.6), 1, self.placing.team.colour, radius=2)
        paint_border(pen, area.inset(2.6), self.theme, corner)

    def _emblem(self, pen: Pen, box: Box) -> None:
        if self.theme and self.theme.logo:
            paint_logo(pen, box, self.theme.logo)
        else:
            pen.icon(box, art.glyph("crown" if self.placing.place == 1 else self.icon))

    def _signed(self, pen: Pen, strip: Box) -> None:
        date, signature = strip.columns(1, 2, gap=8)
        pen.blank(date, _("Date"), 10)
        signed = terms.translated(self.theme.signature) if self.theme else _("Signature")
        pen.blank(signature, signed, 10)
