"""Totals taken from paper, and the organizer's bonuses and penalties."""

from collections.abc import Iterator

from domain.siege.entries import Adjust, Boxes, Sheet, Tally
from domain.siege.facts import Adjusted, BoxesCounted, Fact, SheetNoted, Tallied, stated
from domain.siege.referee.context import RefereeContext
from domain.siege.referee.refusals import Reason, Refusal


def tally(context: RefereeContext, entry: Tally) -> Iterator[Fact]:
    yield Tallied(context.team(entry.team).id, entry.captured, entry.final)


def boxes(context: RefereeContext, entry: Boxes) -> Iterator[Fact]:
    owner = context.team(entry.team)
    building = context.building(entry.building, owner)
    counted = {context.team(name).id: hits for name, hits in entry.hits.items()}
    if counted.get(owner.id):
        raise Refusal(Reason.OWN_HITS, team=owner.name)
    if (total := sum(counted.values())) > building.lives:
        raise Refusal(
            Reason.MORE_HITS_THAN_LIVES, building=building, hits=total, lives=building.lives
        )
    hits = {team: hits for team, hits in counted.items() if hits}
    yield BoxesCounted(owner.id, building.id, entry.copy, hits, entry.final)


def sheet(context: RefereeContext, entry: Sheet) -> Iterator[Fact]:
    of_a_base, of_the_bank = stated(entry, "issued", "held", "built"), stated(entry, "confiscated")
    if bool(of_a_base) != bool(entry.team) or bool(of_the_bank) == bool(entry.team):
        raise Refusal(Reason.WRONG_SHEET)
    if entry.team is None:
        yield SheetNoted(confiscated=entry.confiscated)
        return
    team = context.team(entry.team)
    for building in entry.built or ():
        context.building(building, team)
    yield SheetNoted(team.id, entry.issued, entry.held, entry.built)


def adjust(context: RefereeContext, entry: Adjust) -> Iterator[Fact]:
    yield Adjusted(context.team(entry.team).id, entry.points, entry.reason)
