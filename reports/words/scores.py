"""A score's arithmetic, how fresh it is, and what does not add up."""

from collections.abc import Mapping, Sequence

from domain.siege.facts import Struck
from domain.siege.results.count import all_hits_known, is_scored
from domain.siege.results.discrepancies import Discrepancy, DiscrepancyKind
from domain.siege.rules.ruleset import Building
from domain.siege.scoring import Line, Standing
from domain.siege.state import State
from domain.siege.state.field import BuiltBuilding
from reports.words import terms
from resources.i18n import N_, _, ngettext

DISCREPANCIES = {
    DiscrepancyKind.SURPLUS_HITS: N_(
        "{building} no. {copy} of {team} has no boxes for some hits ({hits}), which score nothing."
    ),
    DiscrepancyKind.HITS_WITHOUT_BUILDING: N_(
        "{building} no. {copy} of {team} has hits, but its building entry is void."
    ),
    DiscrepancyKind.BUILT_TWICE: N_(
        "{building} no. {copy} of {team} was built twice, and counts once."
    ),
    DiscrepancyKind.TWO_STANDING_COPIES: N_(
        "{team} has two standing copies of one building: {building} no. {copy} and no. {other}."
    ),
    DiscrepancyKind.RAZED_BUT_STANDING: N_(
        "{building} no. {copy} of {team} was razed in a siege, but stands again because earlier "
        "hits were taken back. Open that siege with Correct, and record it once more."
    ),
    DiscrepancyKind.MONEY_SPENT_TWICE: N_(
        "{player} used more money than the ledger had ({money} short)."
    ),
    DiscrepancyKind.CARD_DIFFERS: N_(
        "This no longer fits the card of {player}. Correct the card from the paper."
    ),
    DiscrepancyKind.HOUSE_RULE_BROKEN: N_("Played against the house rule: {rule}."),
}


def discrepancy(found: Discrepancy) -> str:
    return terms.filled(DISCREPANCIES[found.kind], found.details)


def line_title(line: Line) -> str:
    if line.source == "adjustment" and not line.reason:
        return _("Penalty") if line.each < 0 else _("Bonus")
    if line.source == "adjustment":
        said = _("Penalty: {reason}") if line.each < 0 else _("Bonus: {reason}")
        return said.format(reason=line.reason)
    if line.source in ("raider_card", "host_card"):
        return _("Captured cards")
    if line.source == "handicap":
        return _("Handicap")
    return _(terms.POINT_NAMES[line.source])


def line_parts(line: Line) -> str:
    """Where the number comes from, to check against the building cards."""
    one_each = line.source in ("solo", "intact")
    named = ((terms.copy_name(copy.building, copy.number), n) for copy, n in line.parts)
    return " + ".join(name if one_each else f"{n} ({name})" for name, n in named)


def line_sum(line: Line) -> str:
    if line.share:
        return _("{per_cent}% of {points}").format(per_cent=line.share[0], points=line.share[1])
    return "" if line.source in ("adjustment", "handicap") else f"{line.number} × {line.each}"


def handicap(per_cent: int, head_start: int = 0) -> str:
    """A handicap as it stands beside a team's name, or nothing if there is none."""
    share = _("{number}%").format(number=per_cent) if per_cent else ""
    return " ".join(f"+{part}" for part in (share, head_start and terms.points(head_start)) if part)


def handicap_of(state: State, team: str) -> str:
    """The handicap of the team with this id, or nothing if it has none."""
    return handicap(state.handicaps.get(team, 0), state.head_starts.get(team, 0))


def handicap_sentence(state: State) -> str:
    """The handicaps as the children are told them, or nothing if no team has one."""
    teams = state.roster.teams.items()
    return handicaps_listed({team.name: handicap_of(state, id) for id, team in teams})


def handicaps_listed(by_name: Mapping[str, str]) -> str:
    listed = ", ".join(f"{team} {each}" for team, each in by_name.items() if each)
    said = _("To make the game fair, some teams get extra on the points that they earn: {teams}.")
    return said.format(teams=listed) if listed else ""


def shown_points(state: State, standing: Standing) -> str:
    """A team's points, marked with the way in which what is not typed yet may move them.

    Unreported cards can only add. Unknown hits add to a raider's points, and take from the host's.
    """
    if not is_scored(state):
        return "?"
    if all_hits_known(state):
        doubt = "" if standing.known else "+?"
    elif standing.team.host:
        doubt = "−?" if standing.known else "±?"
    else:
        doubt = "+?"
    return terms.figure(standing.points) + doubt


def points_in_words(state: State, standing: Standing) -> str:
    """`shown_points` with the word for points, such as "12+? points"."""
    if not is_scored(state):
        return "?"
    said = ngettext("{n} point", "{n} points", standing.points)
    return said.format(n=shown_points(state, standing))


def shown_place(state: State, standing: Standing) -> str:
    return f"{standing.place}." if is_scored(state) else ""


def no_score_yet(table: Sequence[Standing]) -> str:
    """Why no points are shown before anything is typed, and what the host starts with."""
    if not table:
        return _("No teams yet.")
    said = _("No score is known until you type a siege, a radio total or the count.")
    start = _(
        "{team} starts with {points}: that is its undamaged house, with any handicap. "
        "Each hit takes some away. Click a team for its arithmetic."
    )
    hosts = (each for each in table if each.team.host and each.points)
    starts = (start.format(team=each.team.name, points=terms.points(each.points)) for each in hosts)
    return "\n\n".join([said, *starts])


def host_note(state: State) -> str:
    """Why the host's points are so high."""
    if all_hits_known(state):
        return _("The host starts ahead, and loses points as its estate is hit.")
    return _("Hits are not typed yet, so the host's buildings count as undamaged.")


def freshness(standing: Standing, now: float | None = None) -> str:
    """How far the team's count of cards can be trusted: by its age if `now` is given."""
    cards = standing.cards
    if not standing.known:
        if cards.count:
            return _("at least {cards}, base not heard from").format(cards=terms.cards(cards.count))
        return _("cards unknown, base not heard from")
    if cards.heard_at is None or (cards.final and cards.count == cards.heard):
        return terms.cards(cards.count)
    minutes = 0 if now is None else int(now - cards.heard_at) // 60
    if now is None:
        said = _("{cards}, heard at {time}")
    else:
        said = (
            _("{cards}, heard {minutes} min ago") if minutes > 0 else _("{cards}, heard just now")
        )
    said = said.format(
        cards=terms.cards(cards.heard), time=terms.clock_time(cards.heard_at), minutes=minutes
    )
    since = cards.count - cards.heard
    return _("{heard}, +{more} since").format(heard=said, more=since) if since else said


def strike(state: State, last: Struck, hits: int) -> str:
    """So many hits on a building, and whether the last of them razed it."""
    name = terms.copy_name(state.rules.building(last.building), last.copy)
    said = _("{building}: {hits}, razed.") if hits and not last.lives else _("{building}: {hits}.")
    return said.format(building=name, hits=terms.hits(hits))


def condition(copy: BuiltBuilding) -> str:
    if not (copy.exists or copy.razed):
        return _("void")
    return lives_left(copy.building, len(copy.boxes))


def lives_left(building: Building, hits: int) -> str:
    if 0 < hits < building.lives:
        return _("{left} of {all} left").format(left=building.lives - hits, all=building.lives)
    return _("razed") if hits else _("untouched")
