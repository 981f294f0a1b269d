"""The camp's table: by place, by share or by sum. It is worked out afresh, never stored."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate, pairwise
from math import inf
from operator import truediv
from typing import NamedTuple

from msgspec.structs import replace

from domain.camp.camp import Camp
from domain.camp.kinds import KINDS
from domain.camp.stages import Method, Settings, Stage
from domain.place_points import camp_points, places_of
from domain.teams.roster import Team

WHOLE = 100  # per cent
EXACT = 9  # decimals; figures that differ only beyond them are equal


class Award(NamedTuple):
    """What one stage gives one team."""

    stage: Stage
    place: int | None = None  # None if the team missed the stage
    result: float | None = None  # None also if it did not finish
    earned: float = 0  # points or per cent, before the weight and the bonuses
    part: float = 0  # by share, the team's part of the whole
    whole: float = 0
    bonus: float = 0
    points: float = 0  # all told


class CampStanding(NamedTuple):
    """A team's line of the camp's table."""

    team: Team
    place: int
    awards: list[Award]  # one for each stage
    totals: list[float]  # at the start, and after each stage

    @property
    def total(self) -> float:
        return self.totals[-1]

    @property
    def wins(self) -> int:
        """Its first places in stages that count."""
        return sum(a.place == 1 and a.result is not None for a in self.awards if a.stage.weight)


class BrokenTie(NamedTuple):
    """Two teams with equal totals, and what put the first ahead."""

    ahead: Team
    behind: Team
    stage: Stage | None  # None if it had more first places


def standings(camp: Camp) -> list[CampStanding]:
    """The teams that have not withdrawn, the best first."""
    return Scorer(camp).standings()


class Scorer:
    """Works out a camp's table again and again, scoring only the stages that have changed."""

    def __init__(self, camp: Camp) -> None:
        self._camp = camp
        self._scored: dict[str, tuple[Stage, Settings, defaultdict[str, Award]]] = {}

    def standings(self) -> list[CampStanding]:
        """The table. Equal totals share a place, unless the camp closed with its ties broken."""
        camp, teams, settings = self._camp, self._camp.roster.teams, self._camp.settings
        by_stage = [self._awards(stage) for stage in camp.stages]
        awards = [[each[id] for each in by_stage] for id in teams]
        if settings.by == "share" and teams:  # the mean, with an equal opening stage
            opening = WHOLE / opening_teams(camp)
            weights = [*accumulate(map(weight_of, camp.stages), initial=1)]
            sums = (accumulate([award.points for award in own], initial=opening) for own in awards)
            totals = [list(map(truediv, own, weights)) for own in sums]
        else:
            totals = [[*accumulate([award.points for award in own], initial=0.0)] for own in awards]
        for own in totals:
            own[-1] = round(own[-1], EXACT)
        places = places_of([own[-1] for own in totals])
        table = list(map(CampStanding, teams.values(), places, awards, totals))
        if settings.closed and settings.break_ties:
            places = places_of([_merits(standing) for standing in table])
            table = [each._replace(place=n) for each, n in zip(table, places, strict=True)]
        return sorted(table, key=lambda standing: standing.place)

    def _awards(self, stage: Stage) -> defaultdict[str, Award]:
        settings, known = self._camp.settings, self._scored.get(stage.id)
        if not (known and known[0] is stage and known[1] is settings):
            known = self._scored[stage.id] = stage, settings, _awards(settings, stage)
        return known[2]


def weight_of(stage: Stage) -> float:
    """How many times a stage counts. One with no results yet does not."""
    return stage.weight if stage.has_results else 0


def opening_teams(camp: Camp) -> int:
    """How many teams share the opening stage. One that withdraws after playing still counts."""
    days = (day.results for stage in camp.stages for day in stage.days)
    return len(set(camp.roster.teams).union(*days))


def is_provisional(camp: Camp) -> bool:
    return any(stage.provisional and stage.has_results for stage in camp.stages)


def goes_by_place(by: Method, stage: Stage) -> bool:
    """Whether a stage is worth the points of its places, and not its results themselves.

    Where the lowest wins, results can be neither shared out nor added up. Nor are seconds points.
    """
    kind = KINDS[stage.kind]
    if by == "place":
        return not kind.as_typed
    return kind.lowest_wins or (kind.timed and by == "sum")


def broken_ties(table: Sequence[CampStanding]) -> Iterator[BrokenTie]:
    """The neighbours in the table whom only the breaking of ties has parted."""
    for ahead, behind in pairwise(table):
        if ahead.total == behind.total and ahead.place != behind.place:
            pairs = zip(_latest_first(ahead), _latest_first(behind), strict=True)
            parting = (own.stage for own, other in pairs if own.place != other.place)
            stage = next(parting) if ahead.wins == behind.wins else None
            yield BrokenTie(ahead.team, behind.team, stage)


def latest_moves(camp: Camp) -> tuple[Stage, dict[str, int]] | None:
    """The stage with the latest results, and the places that each team has gained by them.

    None if there were no standings before them.
    """
    counting = [stage for stage in camp.stages if weight_of(stage) or stage.bonuses]
    if sum(len(stage.days) for stage in counting) < 2:
        return None
    latest = max(reversed(counting), key=lambda stage: stage.last_date)
    before = camp.copy()
    before.settings = replace(camp.settings, closed=False)
    before.stages = [stage for stage in counting if stage is not latest]
    if len(latest.days) > 1:
        before.stages.append(replace(latest, days=latest.days[:-1]))
    was = {standing.team.id: standing.place for standing in standings(before)}
    return latest, {each.team.id: was[each.team.id] - each.place for each in standings(camp)}


def _awards(settings: Settings, stage: Stage) -> defaultdict[str, Award]:
    """What the stage gives each team, by its id.

    Everybody who took part is ranked, so a later withdrawal changes nobody else's points.
    """
    results, sign = stage.results, -1 if KINDS[stage.kind].lowest_wins else 1
    places = places_of([-inf if n is None else sign * round(n, EXACT) for n in results.values()])
    if not stage.has_finisher:  # all are last, and nobody earns anything
        places, parts = [len(results)] * len(results), [0.0] * len(results)
        earned = parts
    elif goes_by_place(settings.by, stage):
        parts = earned = camp_points(settings.scale, places)
    else:
        parts = earned = [result or 0 for result in results.values()]
    if settings.by == "share":
        parts = [part if part > 0 else 0 for part in parts]
        parts = parts if any(parts) else [1] * len(parts)
    whole, awards = sum(parts), defaultdict[str, Award](lambda: Award(stage))
    if settings.by == "share":
        earned = [WHOLE * part / whole for part in parts]
    for (id, result), place, own, part in zip(results.items(), places, earned, parts, strict=True):
        awards[id] = Award(stage, place, result, own, part, whole, 0, own * stage.weight)
    for bonus in stage.bonuses:
        old = awards[bonus.team]
        awards[bonus.team] = old._replace(
            bonus=old.bonus + bonus.points, points=old.points + bonus.points
        )
    return awards


def _merits(standing: CampStanding) -> tuple[float, ...]:
    """What ranks a team when ties are broken: its total, its first places, its latest places."""
    places = (-(award.place or inf) for award in _latest_first(standing))
    return standing.total, standing.wins, *places


def _latest_first(standing: CampStanding) -> list[Award]:
    counting = (award for award in standing.awards if weight_of(award.stage))
    return sorted(counting, key=lambda award: award.stage.last_date)[::-1]
