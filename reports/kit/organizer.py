"""The organizer's pages: what to pack, what to say, and the rules."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from reportlab.platypus import Flowable

from domain.siege.state import SPARES, State
from reports.kit import Order
from reports.kit.parts import ORGANIZER, Part, head
from reports.kit.score_form import score_form
from reports.paper.flow import Cell, Figure, badge, gap, heading, table, text
from reports.paper.forms import MASTHEAD
from reports.paper.ground import sketch
from reports.paper.pen import SOFT, Box, Pen
from reports.paper.sheets import cut
from reports.words import rulebook, terms
from reports.words.briefing import briefing
from reports.words.ground import how_to_pace
from reports.words.theme import side_name
from resources import art
from resources.i18n import _

LOTS_ACROSS, LOT = 4, 14.0  # and the height of one, in millimetres
SKETCH = 64.0


def organizer_pages(state: State, order: Order) -> Iterator[Part]:
    cards = {team: order.cards_in_all(state, team) for team in (*state.roster.teams, SPARES)}
    teams = list(state.roster.teams.values())
    children = {
        team.id: [each.name for each in state.roster.members(team.id) if order.names]
        for team in teams
    }
    packing = [*_packing_list(state, cards), *_teams(state, cards, children), *_ground(state)]
    # A child who has left is crossed out by pen, which costs no page.
    listed = [(team, name) for team, names in children.items() for name in names]
    yield Part(ORGANIZER, packing, [(teams, cards, state.ground), *listed])
    yield Part(ORGANIZER, list(_briefing(state)), [list(briefing(state))])
    yield Part(
        ORGANIZER, partial(_rules_page, state), [list(rulebook.chapters(state.rules, state.theme))]
    )
    yield from score_form(state)


def _title(state: State, words: str, icon: str) -> Figure:
    def paint(pen: Pen, area: Box) -> None:
        head(pen, area, state, words, icon)

    return Figure(MASTHEAD + 3, paint)


def _packing_list(state: State, cards: dict[str, int]) -> Iterator[Flowable]:
    teams = list(state.roster.teams.values())
    bases, leaders = len(teams), len(teams) + 1
    flags = sum(1 for site in state.ground.sites_of(state.roster).values() if site.flag)
    things = [
        (1, _("Scissors: cut the cards along the dashes, several sheets at once")),
        (
            leaders,
            _(
                "Leaders, each with a watch, a pen and a radio or telephone: "
                "one at each base, one in the bank"
            ),
        ),
        (1, _("Adult with no post, free for a lost or hurt child, with the first-aid kit")),
        (
            bases,
            _("Envelopes for the bases. Each page names its envelope at the bottom right"),
        ),
        (
            1,
            _("Envelope for the bank: its sheet, and {cards} to spare").format(
                cards=terms.cards(cards[SPARES])
            ),
        ),
        (bases, _("Small stamps, up to 8 mm wide; a leader's initials will do")),
        (leaders, _("Clipboards with a plastic sleeve, and empty envelopes for captured cards")),
        (leaders, _("Lengths of tape, 30 m each, to mark the bases and the bank")),
        (flags, _("Flags or scarves, which the nearer teams run round to even out the ways")),
        (1, _("Whistle that is heard at every base")),
        (1, _("Charged laptop, if sieges are to be typed; paper alone is enough")),
    ]
    rows: list[list[Cell]] = [
        [_tick(), text(f"{number} ×" if teams else "", 10.5, "Bold", "right"), text(thing, 10.5)]
        for number, thing in things
        if number or not teams
    ]
    yield _title(state, _("Packing list"), "bag-personal")
    yield table(rows, [7, 11, None], padding=0.9)


def _teams(
    state: State, cards: dict[str, int], children: dict[str, list[str]]
) -> Iterator[Flowable]:
    rows: list[list[Cell]] = []
    for team in state.roster.teams.values():
        site = team.site and _("Site: {site}").format(site=team.site)
        about = filter(None, (side_name(state, team.side), site, terms.cards(cards[team.id])))
        names = text(", ".join(children[team.id]), 9)
        rows.append([_tick(), badge(team), [text(" · ".join(about), lead=team.name), names]])
    if rows:
        yield heading(_("Teams"), 13)
        yield table(rows, [7, 14, None], padding=0.7)


def _tick() -> Figure:
    return Figure(4.5, lambda pen, box: pen.frame(box._replace(width=4.5).inset(0.2)))


def _ground(state: State) -> Iterator[Flowable]:
    ground, teams = state.ground, state.roster.teams.values()
    advice = _("Show the children the boundary, and agree on a shelter for a storm.")
    yield heading(_("The ground"), 13)
    yield text(f"{how_to_pace(ground)} {advice}", 10.5)
    if teams:
        yield Figure(SKETCH, lambda pen, area: sketch(pen, area, ground, state.roster))
    if not ground.sites and not (teams and all(team.site for team in teams)):
        bases = len(teams) or terms.USUAL_TEAMS
        yield heading(_("Lots for the bases"), 13)
        yield Figure(LOT * ceil(bases / LOTS_ACROSS) + 1, partial(_lots, bases))


def _lots(bases: int, pen: Pen, area: Box) -> None:
    """Slips for the teams to draw their bases by, to be cut off the page."""
    width = (area.width - 1) / LOTS_ACROSS
    for index in range(bases):
        row, column = divmod(index, LOTS_ACROSS)
        slip = Box(area.x + 0.5 + column * width, area.y + row * LOT, width, LOT)
        corners = [(slip.x, slip.y), (slip.right, slip.y), (slip.right, slip.bottom)]
        cut(pen, *corners, (slip.x, slip.bottom), corners[0])
        flag, name = slip.inset(3).split_left(8, gap=1)
        pen.icon(flag, art.glyph("flag-variant"))
        pen.text(name, _("Base {number}").format(number=index + 1), 16, "Bold", "centre")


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
        [text(cue, 12, "Bold"), text(words, 12)] for cue, words in briefing(state)
    ]
    yield table(rows, [28, None], top=True, padding=1.8)
    then = _(
        "Then the leaders take their teams and envelopes to the bases. Whistle to start, and "
        "again to end. Collect the envelopes, and type their sheets in or score by hand."
    )
    yield text(then, 11, "Italic", colour=SOFT, spaceBefore=8)


def _rules_page(state: State, pen: Pen, page: Box) -> None:
    """The rules on one page. Their tables are on the posters."""
    pen.story(head(pen, page, state, _("Rules"), "book-open-variant"), _rules(state))


def _rules(state: State) -> Iterator[Flowable]:
    for title, paragraphs in rulebook.chapters(state.rules, state.theme):
        rows: list[list[Cell]] = [
            [
                text(number, 9, "Bold"),
                [text(words, 9), text(ruling, 8.5, "Italic", colour=SOFT)]
                if ruling
                else text(words, 9),
            ]
            for number, words, ruling in paragraphs
        ]
        yield heading(title, 11)
        yield table(rows, [8, None], ruled=False, top=True, padding=0.4)
    yield gap(2)
    yield text(
        _("The original game's tables and point values are lost. These are our own."),
        9,
        "Italic",
        colour=SOFT,
    )
