"""Results as the ceremony and the diplomas take them, from a game or from a whole camp."""

from typing import NamedTuple

from domain.siege.results.count import all_hits_known, count_of, is_scored
from domain.siege.scoring import Line, Standing, standings
from domain.siege.state import State
from domain.teams.roster import Team
from reports.words import scores, terms
from resources.i18n import _, ngettext


class Placing(NamedTuple):
    """How one team finished, in words that are ready to show."""

    team: Team
    place: int | None  # none while there are no results
    figure: str  # such as "41 points"
    deeds: str = ""  # a sentence on what it did
    members: tuple[str, ...] = ()


def placings_of(state: State, *, names: bool = False) -> list[Placing]:
    """The teams of a game, from first to last."""
    scored = is_scored(state)
    return [
        Placing(
            standing.team,
            standing.place if scored else None,
            scores.points_in_words(state, standing),
            _deeds(standing) if scored and all_hits_known(state) else "",
            tuple(player.name for player in state.roster.members(standing.team.id) if names),
        )
        for standing in standings(state)
    ]


def placings_to_hand_out(state: State, *, names: bool) -> list[Placing]:
    """Like `placings_of`, but each figure says so if it may yet change."""
    said = "{points}" if count_of(state).complete else _("{points} (provisional)")
    placings = placings_of(state, names=names)
    return [each._replace(figure=said.format(points=each.figure)) for each in placings]


def _deeds(standing: Standing) -> str:
    deeds = [deed for line in standing.lines if line.number and (deed := _deed(line))]
    return _("The team's record: {deeds}.").format(deeds=terms.listing(deeds)) if deeds else ""


def _deed(line: Line) -> str:
    n = line.number
    cards = ngettext("{n} card captured", "{n} cards captured", n)
    deeds = {
        "hit": terms.hits(n),
        "house_hit": _("{n} of them on the main building"),
        "solo": ngettext("{n} building razed unaided", "{n} buildings razed unaided", n),
        "life": ngettext("{n} life saved", "{n} lives saved", n),
        "intact": ngettext("{n} building without a scratch", "{n} buildings without a scratch", n),
        "raider_card": cards,
        "host_card": cards,
    }
    return deeds.get(line.source, "").format(n=n)
