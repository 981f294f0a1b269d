"""The organizer's pages: what to pack, what to say, and the rules."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from reportlab.platypus import Flowable

from domain.siege.state import SPARES, State
from reports.kit import Order
from reports.kit.building_cards import cards_of
from reports.kit.parts import ORGANIZER, Part, head
from reports.kit.score_form import score_form
from reports.paper.flow import Cell, Figure, badge, gap, heading, table, text
from reports.paper.forms import MASTHEAD
from reports.paper.pen import SOFT, Box, Pen
from reports.paper.sheets import cut
from reports.rule_tables import rule_tables
from reports.words import rulebook, terms
from reports.words.briefing import briefing
from reports.words.theme import side_name
from resources import art
from resources.i18n import _

LOTS_ACROSS, LOT = 4, 22.0  # and the height of one, in millimetres


def organizer_pages(state: State, order: Order) -> Iterator[Part]:
    cards = {team: len(order.listed(state, team)) for team in (*state.roster.teams, SPARES)}
    teams = list(state.roster.teams.values())
    yield Part(ORGANIZER, list(_packing_list(state, cards)), [(teams, cards)])
    yield Part(ORGANIZER, list(_briefing(state)), [list(briefing(state))])
    yield Part(ORGANIZER, list(_rules(state)), [state.rules])
    yield from score_form(state)


def _title(state: State, words: str, icon: str) -> Figure:
    def paint(pen: Pen, area: Box) -> None:
        head(pen, area, state, words, icon)

    return Figure(MASTHEAD + 3, paint)


def _packing_list(state: State, cards: dict[str, int]) -> Iterator[Flowable]:
    teams = list(state.roster.teams.values())
    bases, leaders = len(teams), len(teams) + 1
    building_cards = sum(len(cards_of(state, team.side)) for team in teams)
    things = [
        (
            leaders,
            _(
                "Leaders, each with a watch, a pen and a radio or telephone: "
                "one at each base, one in the bank"
            ),
        ),
        (bases, _("Stamps up to 12 mm wide, with ink: a different one for each base")),
        (
            sum(cards.values()) - cards[SPARES],
            _("Player cards, cut, and folded with the print inward"),
        ),
        (cards[SPARES], _("Spare player cards for any team, kept in the bank")),
        (building_cards, _("Building cards and their spares, cut and sorted by base")),
        (bases, _("For each base: its price poster, base sheet and siege sheets")),
        (1, _("Bank sheet")),
        (leaders, _("Clipboards with a plastic sleeve against rain")),
        (leaders, _("Envelopes for captured and confiscated cards")),
        (leaders, _("Flags or lengths of tape to mark the bases and the bank")),
        (1, _("Whistle that is heard at every base")),
        (1, _("First-aid kit")),
        (1, _("Charged laptop, if sieges are to be typed; paper alone is enough")),
    ]
    tick = Figure(4.5, lambda pen, box: pen.frame(box._replace(width=4.5).inset(0.2)))
    rows: list[list[Cell]] = [
        [tick, text(f"{number} ×" if teams else "", 10.5, "Bold", "right"), text(thing, 10.5)]
        for number, thing in things
        if number or not teams
    ]
    yield _title(state, _("Packing list"), "bag-personal")
    yield table(rows, [7, 17, None], padding=1.2)
    if teams:
        yield heading(_("Teams, and a pen in each team's colour for every base"), 13)
        about: list[list[Cell]] = [
            [
                tick,
                badge(team),
                text(team.name, 11, "Bold"),
                text(side_name(state, team.side)),
                text(_("Site: {site}").format(site=team.site) if team.site else ""),
                text(terms.cards(cards[team.id]), align="right"),
            ]
            for team in teams
        ]
        yield table(about, [7, 14, None, 28, 50, 24])
    yield heading(_("The ground"), 13)
    yield text(
        _(
            "Put the bank in the middle and every base about equally far from it, 150 to 300 m. "
            "Show the children the boundary, and count them before and after."
        ),
        10.5,
    )
    # In order of their names, so that the slips do not give away a lot already drawn.
    sites = sorted(team.site or "" for team in teams) or [""] * terms.USUAL_TEAMS
    yield heading(_("Lots for the bases"), 13)
    yield Figure(LOT * ceil(len(sites) / LOTS_ACROSS) + 1, partial(_lots, sites))


def _lots(sites: list[str], pen: Pen, area: Box) -> None:
    """Slips for the teams to draw their bases by, to be cut off the page."""
    width = (area.width - 1) / LOTS_ACROSS
    for index, site in enumerate(sites):
        row, column = divmod(index, LOTS_ACROSS)
        slip = Box(area.x + 0.5 + column * width, area.y + row * LOT, width, LOT)
        corners = [(slip.x, slip.y), (slip.right, slip.y), (slip.right, slip.bottom)]
        cut(pen, *corners, (slip.x, slip.bottom), corners[0])
        flag, name = slip.inset(3).split_left(8, gap=1)
        pen.icon(flag, art.glyph("flag-variant"))
        pen.text(name, site or _("Base {number}").format(number=index + 1), 16, "Bold", "centre")


def _briefing(state: State) -> Iterator[Flowable]:
    yield _title(state, _("Briefing"), "bullhorn")
    yield text(
        _("Read this aloud with a card in your hand. It takes three minutes."),
        11,
        "Italic",
        colour=SOFT,
    )
    yield gap(3)
    rows: list[list[Cell]] = [
        [text(cue, 12, "Bold"), text(words, 12.5)] for cue, words in briefing(state)
    ]
    yield table(rows, [28, None], top=True, padding=2.2)


def _rules(state: State) -> Iterator[Flowable]:
    yield _title(state, _("Rules"), "book-open-variant")
    for title, paragraphs in rulebook.chapters(state.rules, state.theme):
        rows: list[list[Cell]] = [
            [
                text(number, 9, "Bold"),
                [text(words, 9), *[text(ruling, 8.5, "Italic", colour=SOFT)] * bool(ruling)],
            ]
            for number, words, ruling in paragraphs
        ]
        yield heading(title, 11)
        yield table(rows, [8, None], ruled=False, top=True, padding=0.4)
    yield from rule_tables(state.rules, state.theme)
    yield gap(2)
    yield text(
        _("The original game's tables and point values are lost. These are our own."),
        9,
        "Italic",
        colour=SOFT,
    )
