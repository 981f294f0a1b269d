"""The organizer's pages: what to pack, what to say, and the rules."""

from collections.abc import Iterator

from reportlab.platypus import Flowable, PageBreak

from domain.siege.state import SPARES, State
from reports.kit import Order
from reports.kit.building_cards import COPIES
from reports.kit.lots import lots
from reports.kit.score_form import score_form
from reports.paper.flow import Cell, Figure, badge, gap, heading, page_title, table, text
from reports.paper.pen import SOFT
from reports.rule_tables import rule_tables
from reports.words import rulebook, terms
from reports.words.briefing import briefing
from resources.i18n import _


def organizer_pages(state: State, order: Order) -> Iterator[Flowable]:
    for part in (_packing_list(state, order), _briefing(state), _rules(state)):
        yield from part
        yield PageBreak()
    yield from lots(state)
    yield from score_form(state)


def _packing_list(state: State, order: Order) -> Iterator[Flowable]:
    teams = list(state.roster.teams.values())
    bases, leaders = len(teams), len(teams) + 1
    cards = sum(len(order.serials(state, team)) for team in (*state.roster.teams, SPARES))
    building_cards = COPIES * sum(len(state.rules.buildings_of(team.side)) for team in teams)
    things = [
        (
            leaders,
            _(
                "Leaders, each with a watch, a pen and a radio or telephone: "
                "one at each base, one in the bank"
            ),
        ),
        (bases, _("Stamps up to 12 mm wide, with ink: a different one for each base")),
        (cards, _("Player cards, cut, and folded with the print inward")),
        (building_cards, _("Building cards, cut and sorted by team")),
        (bases, _("Base sheets and siege sheets: a set for each base")),
        (2, _("Price posters; copy the raiders' one for each of their bases")),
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
        [tick, text(f"{number} ×" if teams else "", 11, "Bold", "right"), text(thing, 11)]
        for number, thing in things
    ]
    yield page_title(_("Packing list"), "bag-personal")
    yield table(rows, [7, 17, None], padding=1.5)
    if teams:
        yield heading(_("Teams, and a pen in each team's colour for every base"), 13)
        about: list[list[Cell]] = [
            [
                tick,
                badge(team),
                text(team.name, 11, "Bold"),
                text(terms.side_name(team.side)),
                text(_("Site: {site}").format(site=team.site) if team.site else ""),
                text(terms.cards(len(order.serials(state, team.id))), align="right"),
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
        11,
    )


def _briefing(state: State) -> Iterator[Flowable]:
    yield page_title(_("Briefing"), "bullhorn")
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
    yield page_title(_("Rules"), "book-open-variant")
    for title, paragraphs in rulebook.chapters(state.rules):
        rows: list[list[Cell]] = [
            [
                text(number, 10, "Bold"),
                [text(words), *[text(ruling, 9.5, "Italic", colour=SOFT)] * bool(ruling)],
            ]
            for number, words, ruling in paragraphs
        ]
        yield heading(title, 13)
        yield table(rows, [8, None], ruled=False, top=True, padding=0.8)
    yield from rule_tables(state.rules)
    yield gap(2)
    yield text(
        _("The original game's tables and point values are lost. These are our own."),
        9,
        "Italic",
        colour=SOFT,
    )
