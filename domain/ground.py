"""The ground that a field game is played on: where the bases stand, seen from the bank."""

from cmath import rect
from collections.abc import Iterable, Sequence
from math import radians
from statistics import fmean
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from domain.limits import MAX_TEAMS
from domain.references import Site as SiteName
from domain.schema import Schema
from domain.teams.entries import Restyle, RosterEntry
from domain.teams.roster import Roster

NEAREST, FARTHEST, USUAL_METRES = 20, 5000, 200
EXACTNESS = 0.03  # of the distance; ways to the bank that differ by no more count as equal
NEAREST_FLAG = 5  # metres behind the base; a nearer one would only puzzle the children
NEAREST_SIDE = 0.7  # of the angle between evenly spread bases

Metres = Annotated[int, Meta(ge=NEAREST, le=FARTHEST)]


class Site(Schema, frozen=True):
    """The place of one base."""

    metres: Metres  # from the bank, along the path
    bearing: Annotated[int, Meta(ge=0, lt=360)] | None = None  # degrees clockwise, if known
    name: SiteName | None = None  # the team whose site has this name stands here
    flag: Annotated[int, Meta(ge=0, le=FARTHEST)] = 0  # metres behind the base, to be run round

    @property
    def way(self) -> int:
        """The metres that a child runs between the base and the bank."""
        return min(FARTHEST, self.metres + 2 * self.flag)


class Ground(Schema, frozen=True):
    """One distance for all bases, and the sites that have been paced one by one."""

    metres: Metres = USUAL_METRES
    sites: Annotated[tuple[Site, ...], Meta(max_length=MAX_TEAMS)] = ()

    def sites_of(self, roster: Roster) -> dict[str, Site]:
        """The site of each team that plays, by the team's id.

        A team takes the site that it names, and the others take what is left, in order. A team
        that has withdrawn keeps its site, so that no other shifts.
        """
        teams, free, taken = roster.all_teams.values(), list(self.sites), {}
        for team in teams:
            if named := next((site for site in free if team.site and site.name == team.site), None):
                free.remove(named)
                taken[team.id] = named
        left = iter(free)
        sites = {team.id: taken.get(team.id) or next(left, Site(self.metres)) for team in teams}
        return {id: sites[id] for id in roster.teams}


def paced(
    roster: Roster, sites: Sequence[Site], spare_names: Iterable[str]
) -> tuple[Ground, list[RosterEntry]]:
    """The ground on which the teams stand at these sites, and the entries that tie them to it.

    Each site gets a name, so that a lot for the bases moves the teams and leaves the ground.
    """
    taken = {team.site for team in roster.all_teams.values()}
    spare = (name for name in spare_names if name not in taken)
    named, entries = [], list[RosterEntry]()
    for team, site in zip(roster.teams.values(), sites, strict=True):
        named.append(replace(site, name=(name := team.site or next(spare))))
        if not team.site:
            entries.append(Restyle(team.name, team.colour, team.letter, team.symbol, name))
    return Ground(round(fmean(site.way for site in sites)), tuple(named)), entries


def neighbours(ground: Ground, roster: Roster, team: str) -> list[str]:
    """The ids of the teams that stand much nearer to this one than in an even spread."""
    sites = ground.sites_of(roster)
    if (side := sites.pop(team).bearing) is None:
        return []
    nearest = NEAREST_SIDE * 360 / len(roster.teams)
    return [
        id
        for id, site in sites.items()
        if site.bearing is not None and abs((site.bearing - side + 180) % 360 - 180) < nearest
    ]


def with_flags(sites: Iterable[Site]) -> list[Site]:
    """The same sites, with the flags that make every way about as long as the longest."""
    sites = list(sites)
    longest = max(site.metres for site in sites)
    return [replace(site, flag=flag_for(site.metres, longest)) for site in sites]


def flag_for(metres: int, longest: int) -> int:
    """How far behind a base a flag would even out its way, or 0 if that is not worth a flag."""
    flag = (longest - metres) // 2
    return 0 if is_as_long(metres, longest) or flag < NEAREST_FLAG else flag


def is_as_long(metres: int, longest: int) -> bool:
    return longest - metres <= leeway(longest)


def leeway(metres: int) -> int:
    """By how many metres two ways of about this length may differ."""
    return max(2, round(metres * EXACTNESS))


def laid_out(sites: Sequence[Site]) -> list[complex]:
    """Where the bases stand on a sketch: the bank at 0, y downward, and all within a radius of 1.

    Those whose side is not known are spread evenly.
    """
    reach = max(site.metres for site in sites)
    return [
        rect(site.metres / reach, radians(bearing - 90))
        for site, bearing in zip(sites, bearings_of(sites), strict=True)
    ]


def bearings_of(sites: Sequence[Site]) -> list[int]:
    return [
        360 * place // len(sites) if site.bearing is None else site.bearing
        for place, site in enumerate(sites)
    ]
