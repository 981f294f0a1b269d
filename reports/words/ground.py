"""The ground in words: how to pace it out, which site is favoured, and the cure."""

from collections.abc import Iterable, Iterator
from itertools import count

from domain.ground import Ground, Site, flag_for, is_as_long, leeway, neighbours
from domain.teams.roster import Roster
from resources.i18n import _

STEP = 0.75  # metres, of an adult who walks


def steps(metres: int) -> int:
    return round(metres / STEP)


def in_metres(metres: int | str) -> str:
    return _("{number} m").format(number=metres)


def way_of(site: Site) -> str:
    way = _("{metres} m from the bank ({steps} steps)")
    said = way.format(metres=site.metres, steps=steps(site.metres))
    flag = _("{way}, and a flag {metres} m ({steps} steps) behind the tape")
    return flag.format(way=said, metres=site.flag, steps=steps(site.flag)) if site.flag else said


def site_names() -> Iterator[str]:
    return (_("Base {number}").format(number=number) for number in count(1))


def span_of(sites: Iterable[Site]) -> str:
    metres = sorted({site.metres for site in sites})
    return in_metres("–".join(map(str, metres[:1] + metres[1:][-1:])))


def distances(ground: Ground) -> str:
    span = span_of(ground.sites or [Site(ground.metres)])
    return _("The bases are {distance} from the bank.").format(distance=span)


def how_to_pace(ground: Ground) -> str:
    if ground.sites and all(site.bearing is not None for site in ground.sites):
        where = _("Put each base where the sketch shows it.")
    elif ground.sites:
        where = _("Put the bases evenly round the bank, each at the distance given below.")
    else:
        where = _(
            "Put the bank in the middle, and the bases evenly round it, each {metres} m away. "
            "That is about {steps} steps of an adult."
        ).format(metres=ground.metres, steps=steps(ground.metres))
    longest = max((site.way for site in ground.sites), default=ground.metres)
    how = _(
        "Let one person pace every way, from centre to centre along the path that the children "
        "will run, to within {metres} m ({steps} steps). A shorter way would win more often."
    )
    return f"{where} {how.format(metres=leeway(longest), steps=steps(leeway(longest)))}"


def flag_rule(ground: Ground, roster: Roster) -> str:
    """What the children are told of the flags, or nothing if there are none."""
    flags = [
        _("{team} ({metres} m from the tape)").format(team=roster.teams[id].name, metres=site.flag)
        for id, site in ground.sites_of(roster).items()
        if site.flag
    ]
    said = _(
        "To even out the ways, these teams run round a flag behind their base whenever they leave "
        "or come home, whatever for: {teams}."
    )
    return said.format(teams=", ".join(flags)) if flags else ""


def cures(ground: Ground, roster: Roster) -> Iterator[str]:
    """Each site that is favoured, the most favoured first, with its cure on the ground."""
    if not (sites := ground.sites_of(roster)):
        return
    *near, (farthest, far) = sorted(sites.items(), key=lambda each: each[1].way)
    longest = far.way
    said = _(
        "{team}: the way to the bank is {short} m shorter than the longest. Move the base out to "
        "{metres} m."
    )
    flagged = _("Or hang a flag {flag} m behind the base, for the team to run round.")
    for id, site in near:
        if not is_as_long(site.way, longest):
            cure = said.format(team=roster.teams[id].name, short=longest - site.way, metres=longest)
            flag = flag_for(site.metres, longest)
            yield f"{cure} {flagged.format(flag=flag)}" if flag else cure
    second = near[-1][1].way if len(near) > 1 else longest
    if not is_as_long(second, longest) and is_as_long(near[0][1].way, second):
        said = _("Or just move the farthest base ({team}) in to {metres} m.")
        yield said.format(team=roster.teams[farthest].name, metres=second)
    said = _("{team}: the base is too near the host's. Move it further round the bank.")
    close = neighbours(ground, roster, roster.host.id) if roster.host else []
    yield from (said.format(team=roster.teams[id].name) for id in close)
    apart = [team.name for id, team in roster.teams.items() if not neighbours(ground, roster, id)]
    if close and apart:
        yield _("Or choose another host: {teams}.").format(teams=", ".join(apart))
