"""Points (rules 16 and 17). They are worked out afresh, never stored.

`arithmetic` is the only place that turns the field into points. The standings, the chart, the
story and the lab all add up its lines.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from msgspec import Struct, structs

from domain.siege.rules.ruleset import Points, Side
from domain.siege.state import State
from domain.siege.state.field import BuiltBuilding, Captures, Field
from domain.teams.roster import Team

Source = Literal[
    "hit",
    "house_hit",
    "raider_card",
    "solo",
    "life",
    "host_card",
    "intact",
    "handicap",
    "adjustment",
]


def sources(points: Points, side: Side) -> tuple[Source, ...]:
    """What a side scores for. Tables that give nothing extra for the house do not mention it."""
    if side == "host":
        return "life", "host_card", "intact"
    if points.house_hit:
        return "hit", "house_hit", "raider_card", "solo"
    return "hit", "raider_card", "solo"


class Line(Struct, frozen=True):  # the chart makes thousands, and a named tuple is slower
    """One line of a team's arithmetic: a number of things, and the points for each."""

    source: Source
    number: int
    each: int
    entries: list[str]  # the ids of those behind it
    reason: str = ""
    parts: tuple[tuple[BuiltBuilding, int], ...] = ()  # the buildings that make up the number
    share: tuple[int, int] | None = None  # for a handicap: its per cent, and of how many points

    @property
    def points(self) -> int:
        return self.number * self.each


@dataclass(frozen=True)
class Standing:
    """A team's row in the standings."""

    team: Team
    place: int
    points: int
    cards: Captures
    known: bool  # false while cards may have been captured that we have not heard of
    _arithmetic: list[Line]
    _field: Field
    _host: Team | None

    @cached_property
    def lines(self) -> list[Line]:
        """The team's arithmetic, with the building cards and the entries behind each line."""
        return [part for line in self._arithmetic for part in self._traced(line)]

    def _traced(self, line: Line) -> Iterator[Line]:
        team, field = self.team, self._field
        if line.source == "adjustment":
            for entry, adjusted in field.adjustments:
                if adjusted.team == team.id:
                    yield Line("adjustment", 1, adjusted.points, [entry], adjusted.reason)
            return
        estate = field.copies_of(self._host.id) if self._host else []
        parts = tuple((copy, n) for copy in estate if (n := _share(copy, team, line.source)))
        entries = [entry for copy, _n in parts for entry in _behind(copy, team)]
        yield structs.replace(line, entries=line.entries + entries, parts=parts)


def arithmetic(state: State, field: Field, team: Team) -> list[Line]:
    """The lines that make up a team's score. `Standing.lines` tells what is behind them."""
    each, cards = state.rules.points, field.captures_of(team.id)
    if team.host:
        estate = field.estates[team.id]
        lines = [
            Line("life", estate.lives, each.life, []),
            Line("host_card", cards.count, each.host_card, cards.entries),
            Line("intact", estate.intact, each.intact, []),
        ]
    else:
        host = state.roster.host
        estate = field.estates[host.id if host else ""]
        lines = [
            Line("hit", estate.hits.get(team.id, 0), each.hit, []),
            Line("raider_card", cards.count, each.raider_card, cards.entries),
            Line("solo", estate.razed_alone.get(team.id, 0), each.solo, []),
        ]
        if each.house_hit:
            lines.insert(1, Line("house_hit", estate.house_hits[team.id], each.house_hit, []))
    if per_cent := state.handicaps.get(team.id):
        earned = _total(lines)
        added = handicap_points(earned, per_cent)
        lines.append(Line("handicap", 1, added, [], share=(per_cent, earned)))
    if head_start := state.head_starts.get(team.id):
        lines.append(Line("handicap", 1, head_start, []))
    if team.id in field.adjusted:
        lines.append(Line("adjustment", 1, field.adjusted[team.id], []))
    return lines


def handicap_points(earned: int, per_cent: int) -> int:
    """What a handicap adds to the points earned. Half a point is rounded up."""
    return (earned * per_cent + 50) // 100


def score(state: State, field: Field, team: Team) -> int:
    """One team's points."""
    return _total(arithmetic(state, field, team))


def scores(state: State, field: Field | None = None) -> dict[str, int]:
    """Each team's points, by its id."""
    return {id: score(state, field or state.field, team) for id, team in state.roster.teams.items()}


def standings(state: State, field: Field | None = None) -> list[Standing]:
    """The teams from first to last. Equal scores share a place."""
    field = field or state.field
    teams, host = state.roster.teams, state.roster.host
    lines = {id: arithmetic(state, field, team) for id, team in teams.items()}
    points = {id: _total(own) for id, own in lines.items()}
    table = []
    for id in sorted(teams, key=lambda id: -points[id]):
        place = 1 + sum(other > points[id] for other in points.values())
        cards = field.captures_of(id)
        known = state.full_ledger or cards.heard_at is not None
        table.append(Standing(teams[id], place, points[id], cards, known, lines[id], field, host))
    return table


def _total(lines: list[Line]) -> int:
    total = 0
    for line in lines:  # the chart does this for every entry, and `sum` takes twice as long
        total += line.number * line.each
    return total


def _share(copy: BuiltBuilding, team: Team, source: Source) -> int:
    """How much of a line's number comes from one of the host's building cards."""
    return {
        "life": copy.lives,
        "intact": int(copy.intact),
        "hit": copy.boxes.count(team.id),
        "house_hit": copy.boxes.count(team.id) if copy.building.starting else 0,
        "solo": int(copy.razed_alone_by == team.id),
    }.get(source, 0)


def _behind(copy: BuiltBuilding, team: Team) -> list[str]:
    return copy.entries if team.host else [id for by, id in copy.strikes if by == team.id]
