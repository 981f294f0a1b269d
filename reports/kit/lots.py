"""Slips for the teams to draw their bases by."""

from collections.abc import Iterator
from functools import partial

from reportlab.platypus import Flowable

from domain.siege.state import State
from reports.paper.pen import SOFT, Box, Pen
from reports.paper.sheets import sheets
from reports.words.terms import USUAL_TEAMS
from resources import art
from resources.i18n import _


def lots(state: State) -> Iterator[Flowable]:
    teams = list(state.roster.teams.values())
    # In order of their names, so that the sheet does not give away a lot already drawn.
    sites = sorted(team.site or "" for team in teams) or [""] * USUAL_TEAMS
    return sheets([partial(_slip, number, site) for number, site in enumerate(sites, 1)], 2, 4)


def _slip(number: int, site: str, pen: Pen, slip: Box) -> None:
    pen.frame(slip.inset(0.3), 0.4, radius=3)
    caption, middle, below = slip.inset(6, 4).rows(1, 3, 1.2)
    pen.text(caption, _("Lot for the bases"), 11, "Italic", "centre", SOFT)
    flag, name = middle.split_left(18, gap=2)
    pen.icon(flag, art.glyph("flag-variant"))
    pen.text(name, site or _("Base {number}").format(number=number), 28, "Bold", "centre")
    pen.blank(below, _("Drawn by"), 9)
