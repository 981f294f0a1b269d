"""What the kit's items are made of, and the heading that they share."""

from collections.abc import Sequence
from typing import NamedTuple

from domain.siege.rules.ruleset import SIDES, Side
from domain.siege.state import State
from domain.teams.roster import Team
from reports.paper.pen import Box, Pen
from reports.paper.sheets import Painter
from reports.theme_art import masthead_with_logo
from reports.words.theme import theme_of
from resources.i18n import N_

BANK, ORGANIZER = N_("Bank"), N_("Organizer")


class Part(NamedTuple):
    """One page of the kit."""

    envelope: Team | str  # a base's, the `BANK`'s or the `ORGANIZER`'s
    paint: Painter
    # What is printed on it. After a change it is printed again only if it shows something new,
    # so a badge that is no longer needed costs no paper.
    shows: Sequence[object]
    serials: tuple[str, int] | None = None  # of player cards: whose, and the last number on it


def head(pen: Pen, page: Box, state: State, title: str, icon: str, team: Team | None = None) -> Box:
    """Draw a page's masthead, with the camp's logo if it has one. Returns the page below it."""
    return masthead_with_logo(pen, page, theme_of(state).logo, title, icon, team)


def sides(state: State) -> Sequence[tuple[Team | None, Side]]:
    """Each team with its side, or with no teams yet each side by itself."""
    teams = [(team, team.side) for team in state.roster.teams.values()]
    return teams or [(None, side) for side in SIDES]


def rivals(state: State, team: Team | None) -> list[Team]:
    return [other for other in state.roster.teams.values() if other != team]
