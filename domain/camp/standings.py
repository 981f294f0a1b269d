"""The camp's table, by place or by share. It is worked out afresh, never stored."""

from collections.abc import Sequence
from typing import NamedTuple

from domain.camp.camp import Camp
from domain.camp.stages import Settings, Stage
from domain.place_points import camp_points
from domain.siege.state.roster import Team

WHOLE = 100  # per cent
EXACT = 9  # decimals; totals that differ only beyond them are equal


class Award(NamedTuple):
    """What one stage gives one team."""

    stage: Stage
    place: int | None  # None if the team missed the stage
    earned: float  # points or per cent, before the weight and the bonuses
    part: float = 0  # by share, the team's part of the whole
    whole: float = 0
    bonus: float = 0

    @property
    def weight(self) -> float:
        """A stage with no results yet has none."""
        return self.stage.weight if self.stage.results else 0

    @property
    def points(self) -> float:
        return self.earned * self.weight + self.bonus


class Standing(NamedTuple):
    """A team's line of the camp's table."""

    team: Team
    place: int
    awards: list[Award]  # one for each stage
    totals: list[float]  # at the start, and after each stage

    @property
    def total(self) -> float:
        return self.totals[-1]


def standings(camp: Camp) -> list[Standing]:
    """The teams that have not withdrawn, the best first. Equal totals share a place."""
    teams = list(camp.roster.teams.values())
    by_stage = [_awards(camp.settings, stage, teams) for stage in camp.stages]
    awards = [[own[at] for own in by_stage] for at in range(len(teams))]
    totals = [_totals(camp, own) for own in awards]
    places = _places([own[-1] for own in totals])
    table = map(Standing, teams, places, awards, totals)
    return sorted(table, key=lambda standing: standing.place)


def opening_teams(camp: Camp) -> int:
    """How many teams share the opening stage. One that withdraws after playing still counts."""
    return len(set(camp.roster.teams).union(*(stage.results for stage in camp.stages)))


def is_provisional(camp: Camp) -> bool:
    return any(stage.provisional and stage.results for stage in camp.stages)


def _awards(settings: Settings, stage: Stage, teams: Sequence[Team]) -> list[Award]:
    """Everybody who took part is ranked, so a later withdrawal changes nobody else's points."""
    results = list(stage.results.values())
    places = _places([-result for result in results] if stage.lowest_wins else results)
    parts = earned = camp_points(settings.scale, places)
    if settings.by == "share":
        # Places and times have no proportion, so their points by place stand in for scores.
        parts = parts if stage.lowest_wins else [max(0, result) for result in results]
        parts = parts if any(parts) else [1] * len(parts)
        earned = [WHOLE * part / sum(parts) for part in parts]
    whole, awards = sum(parts), dict.fromkeys((team.id for team in teams), Award(stage, None, 0))
    for id, place, own, part in zip(stage.results, places, earned, parts, strict=True):
        awards[id] = Award(stage, place, own, part, whole)
    for bonus in stage.bonuses:
        if award := awards.get(bonus.team):
            awards[bonus.team] = award._replace(bonus=award.bonus + bonus.points)
    return [awards[team.id] for team in teams]


def _totals(camp: Camp, awards: list[Award]) -> list[float]:
    """By place the points add up. By share they are averaged, with an equal opening stage."""
    by_share = camp.settings.by == "share"
    points, weights = WHOLE / opening_teams(camp) if by_share else 0, 1.0
    totals = [round(points, EXACT)]
    for award in awards:
        points += award.points
        weights += award.weight * by_share
        totals.append(round(points / weights, EXACT))
    return totals


def _places(merits: Sequence[float]) -> list[int]:
    ranked = sorted(merits, reverse=True)
    return [ranked.index(merit) + 1 for merit in merits]
