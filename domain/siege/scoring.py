"""Points (rules 16 and 17). They are worked out afresh, never stored."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from domain.siege.rules.ruleset import Side
from domain.siege.state import State
from domain.siege.state.field import BuiltBuilding, Captures, Field
from domain.siege.state.roster import Team

Source = Literal["hit", "raider_card", "solo", "life", "host_card", "intact", "adjustment"]
SOURCES: dict[Side, tuple[Source, ...]] = {
    "host": ("life", "host_card", "intact"),
    "raider": ("hit", "raider_card", "solo"),
}


class Line(NamedTuple):
    """One line of a team's arithmetic, with the entries behind it."""

    source: Source
    number: int
    each: int
    entries: list[str]
    reason: str = ""
    parts: tuple[tuple[BuiltBuilding, int], ...] = ()  # the buildings that make up the number

    @property
    def points(self) -> int:
        return self.number * self.each


@dataclass(frozen=True)
class Standing:
    team: Team
    place: int
    points: int
    lines: list[Line]
    cards: Captures
    known: bool  # false while cards may have been captured that we have not heard of


def of_building(copy: BuiltBuilding, team: Team) -> dict[Source, int]:
    """What one of the host's building cards counts for a team."""
    if team.host:
        return {"life": copy.lives, "intact": copy.intact}
    return {"hit": copy.boxes.count(team.id), "solo": copy.razed_alone_by == team.id}


def card_source(team: Team) -> Source:
    return "host_card" if team.host else "raider_card"


def arithmetic(state: State, field: Field, team: Team) -> Iterator[Line]:
    cards, source = field.captures_of(team.id), card_source(team)
    if (key := (team, state.roster.host)) not in field.worked_out:
        field.worked_out[key] = _building_lines(state, field, team)
    boxes, bonus = field.worked_out[key]
    yield boxes
    yield Line(source, cards.count, getattr(state.rules.points, source), cards.entries)
    yield bonus
    for entry, adjusted in field.adjustments:
        if adjusted.team == team.id:
            yield Line("adjustment", 1, adjusted.points, [entry], adjusted.reason)


def _building_lines(state: State, field: Field, team: Team) -> list[Line]:
    points, host = state.rules.points, state.roster.host
    estate = [copy for copy in field.copies.values() if host and copy.team == host.id]
    counts = [(copy, of_building(copy, team)) for copy in estate]

    def behind(copy: BuiltBuilding) -> list[str]:
        return copy.entries if team.host else [id for by, id in copy.strikes if by == team.id]

    def line(source: Source) -> Line:
        parts = tuple((copy, int(count[source])) for copy, count in counts if count[source])
        entries = [entry for copy, _n in parts for entry in behind(copy)]
        number = sum(n for _copy, n in parts)
        return Line(source, number, getattr(points, source), entries, parts=parts)

    return [line("life"), line("intact")] if team.host else [line("hit"), line("solo")]


def scores(state: State, field: Field | None = None) -> dict[str, int]:
    """Each team's points, by its id."""
    return {
        id: sum(line.points for line in arithmetic(state, field or state.field, team))
        for id, team in state.roster.teams.items()
    }


def standings(state: State, field: Field | None = None) -> list[Standing]:
    """The best first. Equal scores share a place."""
    field = field or state.field
    teams = state.roster.teams
    lines = {id: list(arithmetic(state, field, team)) for id, team in teams.items()}
    points = {id: sum(line.points for line in own) for id, own in lines.items()}
    table = []
    for team in sorted(teams.values(), key=lambda team: -points[team.id]):
        place = 1 + sum(other > points[team.id] for other in points.values())
        cards = field.captures_of(team.id)
        known = state.full_ledger or cards.heard_at is not None
        table.append(Standing(team, place, points[team.id], lines[team.id], cards, known))
    return table
