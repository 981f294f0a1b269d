"""Points (rules 16 and 17). They are worked out afresh, never stored."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Literal, NamedTuple

from domain.siege.state import State, game_time
from domain.siege.state.field import Captures, Copy, Field
from domain.siege.state.roster import Team

Source = Literal["hit", "raider_card", "solo", "life", "host_card", "intact", "adjustment"]


class Line(NamedTuple):
    """One line of a team's arithmetic, with the entries behind it."""

    source: Source
    number: int
    each: int
    entries: list[str]
    reason: str = ""
    parts: tuple[tuple[Copy, int], ...] = ()  # the buildings that make up the number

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


class Snapshot(NamedTuple):
    at: float
    points: dict[str, int]
    razed: list[Copy]  # at this moment


def arithmetic(state: State, field: Field, team: Team) -> Iterator[Line]:
    points = state.rules.points
    host = state.roster.host
    estate = [copy for copy in field.copies.values() if host and copy.team == host.id]
    cards = field.captures_of(team.id)

    def behind(copy: Copy) -> list[str]:
        return copy.entries if team.host else [id for by, id in copy.strikes if by == team.id]

    def line(source: Source, counts: list[int]) -> Line:
        parts = tuple((copy, int(n)) for copy, n in zip(estate, counts, strict=True) if n)
        entries = [entry for copy, _n in parts for entry in behind(copy)]
        return Line(source, sum(counts), getattr(points, source), entries, parts=parts)

    if team.host:
        yield line("life", [copy.lives for copy in estate])
        yield Line("host_card", cards.count, points.host_card, cards.entries)
        yield line("intact", [copy.intact for copy in estate])
    else:
        yield line("hit", [copy.boxes.count(team.id) for copy in estate])
        yield Line("raider_card", cards.count, points.raider_card, cards.entries)
        yield line("solo", [copy.razed_alone_by == team.id for copy in estate])
    for entry, adjusted in field.adjustments:
        if adjusted.team == team.id:
            yield Line("adjustment", 1, adjusted.points, [entry], adjusted.reason)


def scores(state: State, field: Field | None = None) -> dict[str, int]:
    """Each team's points, by its id."""
    return {
        id: sum(line.points for line in arithmetic(state, field or state.field, team))
        for id, team in state.roster.teams.items()
    }


def standings(state: State, field: Field | None = None) -> list[Standing]:
    """The best first. Equal scores share a place."""
    field = field or state.field
    points = scores(state, field)
    table = []
    for team in sorted(state.roster.teams.values(), key=lambda team: -points[team.id]):
        place = 1 + sum(other > points[team.id] for other in points.values())
        lines = list(arithmetic(state, field, team))
        cards = field.captures_of(team.id)
        known = state.full_ledger or cards.heard_at is not None
        table.append(Standing(team, place, points[team.id], lines, cards, known))
    return table


def history(state: State) -> list[Snapshot]:
    """The scores at the start, and after each moment at which something bore on them."""
    field = Field(state.rules)
    snapshots = []
    fallen: set[tuple[str, str, int]] = set()
    for at, records in groupby(state.timeline, key=game_time):
        for record in records:
            field.apply(record)
        razed = {key for key, copy in field.copies.items() if copy.razed}
        newly = [field.copies[key] for key in sorted(razed - fallen)]
        snapshots.append(Snapshot(max(0, at), scores(state, field), newly))
        fallen = razed
    if not state.timeline or game_time(state.timeline[0]) >= 0:
        snapshots.insert(0, Snapshot(0, dict.fromkeys(state.roster.teams, 0), []))
    return snapshots
