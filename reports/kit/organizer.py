"""The organizer's pages: what to pack, what to say, and the rules."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from reportlab.platypus import Flowable

from domain.ground import Site, laid_out
from domain.siege.state import SPARES, State
from reports.kit import Order
from reports.kit.parts import ORGANIZER, Part, head
from reports.kit.score_form import score_form
from reports.paper.flow import Cell, Figure, badge, heading, table, text
from reports.paper.pen import BADGE_RATIO, SOFT, WHITE, Box, Pen
from reports.paper.sheets import cut
from reports.words import rulebook, terms
from reports.words.ground import how_to_pace, way_of
from reports.words.theme import side_name
from resources import art
from resources.i18n import _

LOTS_ACROSS, LOT = 4, 14.0  # and the height of one, in millimetres
SKETCH, BADGE, FLAG, SITE = 64.0, 5.0, 8.0, 11.0  # heights, and a flag's distance from its base
MOST_CHILDREN = 150  # on the packing list; more are listed only on their base sheets


def organizer_pages(state: State, order: Order) -> Iterator[Part]:
    roster = state.roster
    cards = {team: order.cards_in_all(state, team) for team in (*roster.teams, SPARES)}
    names = order.names and len(roster.players) <= MOST_CHILDREN
    children = [(each.team, each.name) for each in roster.players.values() if names]
    # A child who has left is crossed out by pen, which costs no page.
    sites = list(roster.teams.values()), state.ground
    shows = [(sites, cards), *children]
    yield Part(ORGANIZER, partial(_first_page, state, cards, children), shows)
    if _is_crowded(state):
        yield Part(ORGANIZER, partial(_ground_page, state), [sites])
    yield Part(ORGANIZER, partial(_briefing, state), [list(rulebook.briefing(state))])
    chapters = list(rulebook.chapters(state.rules, state.theme))
    yield Part(ORGANIZER, partial(_rules, state), [chapters])
    yield from score_form(state)


def _first_page(
    state: State, cards: dict[str, int], children: list[tuple[str, str]], pen: Pen, sheet: Box
) -> None:
    story = [_packing_list(state, cards), *_teams(state, cards, children)]
    if not _is_crowded(state):
        story += heading(_("The ground"), 13), *_ground(state)
    pen.story(head(pen, sheet, state, _("Packing list"), "bag-personal"), story)


def _is_crowded(state: State) -> bool:
    """Whether the teams leave the ground no room on the packing list's page."""
    return len(state.roster.teams) > 5 or len(state.roster.players) > 75


def _ground_page(state: State, pen: Pen, sheet: Box) -> None:
    pen.story(head(pen, sheet, state, _("The ground"), "map"), _ground(state))


def _packing_list(state: State, cards: dict[str, int]) -> Flowable:
    bases = len(state.roster.teams)
    leaders = bases + 1
    flags = sum(1 for site in state.ground.sites_of(state.roster).values() if site.flag)
    spares = terms.cards(cards[SPARES])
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
            _(
                "Envelopes for the bases; each page names its own at the bottom right. Give them "
                "to the leaders the night before, to read the guide"
            ),
        ),
        (1, _("Envelope for the bank: its sheet, and {cards} to spare").format(cards=spares)),
        (bases, _("Small stamps, up to 8 mm wide; a leader's initials will do")),
        (leaders, _("Clipboards with a plastic sleeve, and empty envelopes for captured cards")),
        (leaders, _("Tapes, each 30 m long: a leader lays one in a ring 10 paces across")),
        (flags, _("Flags or scarves that the nearer teams run round; hang them up yourself")),
        (1, _("Whistle that is heard at every base")),
        (1, _("Laptop, only if you want to referee sieges with it; paper alone is enough")),
    ]
    rows: list[list[Cell]] = [
        [_tick(), text(f"{number} ×" if bases else "", 10.5, "Bold", "right"), text(thing, 10.5)]
        for number, thing in things
        if number or not bases
    ]
    return table(rows, [7, 11, None], padding=0.9)


def _teams(
    state: State, cards: dict[str, int], children: list[tuple[str, str]]
) -> Iterator[Flowable]:
    rows: list[list[Cell]] = []
    for team in state.roster.teams.values():
        site = team.site and _("Site: {site}").format(site=team.site)
        about = filter(None, (side_name(state, team.side), site, terms.cards(cards[team.id])))
        names = text(", ".join(name for id, name in children if id == team.id), 9)
        rows.append([_tick(), badge(team), [text(" · ".join(about), lead=team.name), names]])
    if rows:
        yield heading(_("Teams"), 13)
        yield table(rows, [7, 14, None], padding=0.7)


def _tick() -> Figure:
    return Figure(4.5, lambda pen, box: pen.frame(box._replace(width=4.5).inset(0.2)))


def _ground(state: State) -> Iterator[Flowable]:
    ground, teams = state.ground, state.roster.teams.values()
    advice = _("Show the children the boundary, and agree on a shelter for a storm.")
    yield text(f"{how_to_pace(ground)} {advice}", 10.5)
    if teams:
        yield Figure(SKETCH, partial(_sketch, state))
    if not ground.sites and not (teams and all(team.site for team in teams)):
        bases = len(teams) or terms.USUAL_TEAMS
        yield heading(_("Lots for the bases"), 13)
        yield Figure(LOT * ceil(bases / LOTS_ACROSS) + 1, partial(_lots, bases))


def _sketch(state: State, pen: Pen, area: Box) -> None:
    """Draw the bank and the bases in a square, and beside it a list of any paced sites."""

    def mark(place: complex, size: float, icon: str) -> None:
        pen.frame(_around(place, size), 0, fill=WHITE)
        pen.icon(_around(place, size), art.glyph(icon))

    ground, sites = state.ground, state.ground.sites_of(state.roster)
    plan, listed = area.split_left(area.height, gap=4)
    bank = complex(plan.x + plan.width / 2, plan.y + plan.height / 2)
    radius = plan.height / 2 - (FLAG + 2 if any(site.flag for site in sites.values()) else BADGE)
    rows = listed.split_top(min(listed.height, SITE * len(sites)))[0].cells(1, len(sites))
    places = laid_out(list(sites.values()))
    for (id, site), place, row in zip(sites.items(), places, rows, strict=True):
        team, base = state.roster.teams[id], bank + radius * place
        end = base + place / abs(place) * FLAG if site.flag else base
        pen.line((bank.real, bank.imag), (end.real, end.imag), colour=SOFT, dashes=(4, 4))
        if site.flag:
            mark(end, 4, "flag-variant")
        if not ground.sites:
            mark(base, 1.4 * BADGE, "tent")
            continue
        pen.badge(_around(base, BADGE * BADGE_RATIO), team)
        whose, words = row.split_left(BADGE * BADGE_RATIO + 2, gap=1)
        pen.badge(whose.inset(0.5), team)
        pen.text(words, ": ".join(filter(None, (team.site or site.name, way_of(site)))), 10)
    if not ground.sites:
        pen.text(listed, way_of(Site(ground.metres)), 16, "Bold")
    mark(bank, 7, "bank")


def _around(centre: complex, side: float) -> Box:
    return Box(centre.real, centre.imag, 0, 0).square(side)


def _lots(bases: int, pen: Pen, area: Box) -> None:
    """Slips for the teams to draw their bases by, to be cut off the page."""
    slips = area.inset(0.5).cells(LOTS_ACROSS, ceil(bases / LOTS_ACROSS))
    for number, slip in enumerate(slips[:bases], 1):
        corners = [(slip.x, slip.y), (slip.right, slip.y), (slip.right, slip.bottom)]
        cut(pen, *corners, (slip.x, slip.bottom), corners[0])
        flag, name = slip.inset(3).split_left(8, gap=1)
        pen.icon(flag, art.glyph("flag-variant"))
        pen.text(name, _("Base {number}").format(number=number), 16, "Bold", "centre")


def _briefing(state: State, pen: Pen, sheet: Box) -> None:
    first = _("Read this aloud with a card in your hand. It takes three minutes.")
    then = _(
        "Then the leaders take their teams and envelopes to the bases. Whistle to start, and "
        "again to end. Collect the envelopes, and type their sheets in or score by hand."
    )
    rows = [[text(cue, 12, "Bold"), text(words, 12)] for cue, words in rulebook.briefing(state)]
    story = (
        text(first, 11, "Italic", colour=SOFT, spaceAfter=8),
        table(rows, [28, None], top=True, padding=1.8),
        text(then, 11, "Italic", colour=SOFT, spaceBefore=8),
    )
    pen.story(head(pen, sheet, state, _("Briefing"), "bullhorn"), story)


def _rules(state: State, pen: Pen, sheet: Box) -> None:
    """Draw the rules. Their tables are on the posters."""
    story: list[Flowable] = []
    for title, paragraphs in rulebook.chapters(state.rules, state.theme):
        rows: list[list[Cell]] = [
            [text(number, 9, "Bold"), [text(words, 9), text(ruling, 8.5, "Italic", colour=SOFT)]]
            for number, words, ruling in paragraphs
        ]
        story += heading(title, 11), table(rows, [8, None], ruled=False, top=True, padding=0.4)
    ours = _(
        "The rulings bind like the rest. They fill gaps in the camp game on which this one is "
        "based. Its tables and point values are lost, so these are our own."
    )
    story.append(text(ours, 9, "Italic", colour=SOFT, spaceBefore=6))
    pen.story(head(pen, sheet, state, _("Rules"), "book-open-variant"), story)
