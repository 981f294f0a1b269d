"""Totals taken from paper, and the organizer's bonuses and penalties."""

from collections.abc import Iterator

from domain.siege.entries import Adjust, Boxes, Tally
from domain.siege.facts import Adjusted, BoxesCounted, Fact, Tallied
from domain.siege.referee.moment import Moment
from domain.siege.refusals import Reason, Refusal


def tally(now: Moment, entry: Tally) -> Iterator[Fact]:
    yield Tallied(now.team(entry.team).id, entry.captured)


def boxes(now: Moment, entry: Boxes) -> Iterator[Fact]:
    owner = now.team(entry.team)
    building = now.building(entry.building, owner)
    counted = {now.team(name).id: hits for name, hits in entry.hits.items()}
    if counted.get(owner.id):
        raise Refusal(Reason.OWN_HITS, team=owner.name)
    if (total := sum(counted.values())) > building.lives:
        raise Refusal(
            Reason.MORE_HITS_THAN_LIVES, building=building, hits=total, lives=building.lives
        )
    hits = {team: hits for team, hits in counted.items() if hits}
    yield BoxesCounted(owner.id, building.id, entry.copy, hits)


def adjust(now: Moment, entry: Adjust) -> Iterator[Fact]:
    yield Adjusted(now.team(entry.team).id, entry.points, entry.reason)
