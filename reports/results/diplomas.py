"""A diploma for each team."""

from collections.abc import Callable, Iterator
from functools import partial

from reportlab.platypus import Flowable, PageBreak

from domain.siege.scoring import Line, Standing
from domain.siege.state import State
from reports.paper.flow import Figure
from reports.paper.pen import SOFT, Box, Pen
from reports.words import terms
from resources import art
from resources.i18n import _, ngettext


def diplomas(
    state: State,
    table: list[Standing],
    on_page: Callable[[int], None],
    *,
    names: bool,
    provisional: bool,
) -> Iterator[Flowable]:
    """`on_page` is told the number of each page that holds one."""

    def paint(standing: Standing, members: list[str], pen: Pen, page: Box) -> None:
        on_page(pen.canvas.getPageNumber())
        _diploma(state, standing, members, provisional, pen, page)

    for standing in table:
        members = (
            [player.name for player in state.roster.members(standing.team.id)] if names else []
        )
        yield PageBreak()
        yield Figure(None, partial(paint, standing, members))


def _diploma(
    state: State, standing: Standing, members: list[str], provisional: bool, pen: Pen, page: Box
) -> None:
    team = standing.team
    pen.frame(page.inset(0.8), 1.4, team.colour, radius=6)
    pen.frame(page.inset(3.5), 0.3, radius=4)
    for corner in page.inset(7).rows(10, page.height - 34, 10)[::2]:
        for end in corner.columns(10, corner.width - 20, 10)[::2]:
            pen.icon(end.inset(1), art.glyph(art.SYMBOL_ICONS[team.symbol]), team.colour)
    emblem, title, game, badge, name, place, deed, who, signed = page.inset(16, 14).rows(
        32, 26, 14, 22, 22, 30, 30, 26 if members else 4, 20, gap=2
    )
    pen.icon(emblem, art.glyph("crown" if standing.place == 1 else art.SIDE_ICONS[team.side]))
    pen.text(title, _("Diploma"), 60, "Bold", "centre")
    pen.text(game, state.title or _("Suitors"), 18, "Italic", "centre", SOFT)
    pen.badge(badge.inset((badge.width - 32) / 2, (badge.height - 18) / 2), team)
    pen.text(name, team.name, 42, "Bold", "centre")
    rank, points = place.rows(3, 2)
    pen.text(rank, terms.place(standing.place), 34, "Bold", "centre")
    scored = _("{points} (provisional)") if provisional else "{points}"
    pen.text(points, scored.format(points=terms.points(standing.points)), 18, align="centre")
    pen.text(deed.inset(8, 0), _citation(standing), 18, "Italic", "centre")
    pen.text(who, ", ".join(members), 13, align="centre")
    date, signature = signed.columns(2, 3, gap=10)
    pen.blank(date.inset(0, 4), _("Date"), 10)
    pen.blank(signature.inset(0, 4), _("For the bride's parents"), 10)


def _citation(standing: Standing) -> str:
    """For what the team really did."""
    deeds = [deed for line in standing.lines if line.number and (deed := _deed(line))]
    return (
        _("For {deeds}.").format(deeds=terms.listing(deeds))
        if deeds
        else _("For taking the field.")
    )


def _deed(line: Line) -> str:
    n = line.number
    deeds = {
        "hit": ngettext("{n} hit on the estate", "{n} hits on the estate", n),
        "solo": ngettext("{n} building razed alone", "{n} buildings razed alone", n),
        "life": ngettext("{n} life of the estate saved", "{n} lives of the estate saved", n),
        "intact": ngettext("{n} building kept untouched", "{n} buildings kept untouched", n),
    }
    cards = ngettext("{n} captured card", "{n} captured cards", n)
    return (deeds | {"raider_card": cards, "host_card": cards}).get(line.source, "").format(n=n)
