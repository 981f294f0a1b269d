"""Points (rules 16 and 17). They are worked out afresh, never stored."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from domain.siege.facts import Adjusted, BoxesCounted, Built, Struck
from domain.siege.journal import Record
from domain.siege.state import State, game_time
from domain.siege.state.field import Captures, Copy, Field
from domain.siege.state.roster import Team

Source = Literal["hit", "raider_card", "solo", "life", "host_card", "intact", "adjustment"]
_BESIDES_CARDS = frozenset({Built, Struck, BoxesCounted, Adjusted})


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


def of_building(copy: Copy, team: Team) -> dict[Source, int]:
    """What one of the host's building cards counts for a team."""
    if team.host:
        return {"life": copy.lives, "intact": copy.intact}
    return {"hit": copy.boxes.count(team.id), "solo": copy.razed_alone_by == team.id}


def card_source(team: Team) -> Source:
    return "host_card" if team.host else "raider_card"


def arithmetic(state: State, field: Field, team: Team) -> Iterator[Line]:
    points, host = state.rules.points, state.roster.host
    estate = [copy for copy in field.copies.values() if host and copy.team == host.id]
    counts = [(copy, of_building(copy, team)) for copy in estate]
    cards, source = field.captures_of(team.id), card_source(team)

    def behind(copy: Copy) -> list[str]:
        return copy.entries if team.host else [id for by, id in copy.strikes if by == team.id]

    def line(source: Source) -> Line:
        parts = tuple((copy, int(count[source])) for copy, count in counts if count[source])
        entries = [entry for copy, _n in parts for entry in behind(copy)]
        number = sum(n for _copy, n in parts)
        return Line(source, number, getattr(points, source), entries, parts=parts)

    yield line("life" if team.host else "hit")
    yield Line(source, cards.count, getattr(points, source), cards.entries)
    yield line("intact" if team.host else "solo")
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


def history(state: State) -> list[Snapshot]:
    """The scores at the start, and after each moment at which something bore on them."""
    return History(state).snapshots


class History:
    """It adds up only what each entry changes, so that the chart can follow every key press."""

    def __init__(self, state: State) -> None:
        self.state = state
        self._begin()
        self.catch_up()

    def catch_up(self) -> None:
        timeline, seen = self.state.timeline, self._seen
        if self._premises != self._premises_now() or timeline[: len(seen)] != seen:
            self._begin()
        for record in timeline[len(self._seen) :]:
            self._take(record)

    def _premises_now(self) -> object:
        return self.state.rules, list(self.state.roster.teams.values())

    def _begin(self) -> None:
        state = self.state
        self._premises = self._premises_now()
        self._seen: list[Record] = []
        self._field = Field(state.rules)
        self._a_card = {
            id: getattr(state.rules.points, card_source(team))
            for id, team in state.roster.teams.items()
        }
        self._besides_cards = dict.fromkeys(state.roster.teams, 0)
        self._last_time: float = -1
        self._fallen_before: dict[tuple[str, str, int], bool] = {}  # as this moment began
        self._razed: list[Copy] = []  # since
        self.snapshots = [Snapshot(0, self._besides_cards.copy(), [])]

    def _take(self, record: Record) -> None:
        field, besides = self._field, self._besides_cards
        if (time := game_time(record)) == self._last_time:
            self.snapshots.pop()
        else:
            self._last_time, self._fallen_before, self._razed = time, {}, []
        if any(type(fact) in _BESIDES_CARDS for fact in record.facts):
            self._take_besides_cards(record)
        else:
            field.apply(record)
        self._seen.append(record)
        cards = field.captures
        points = {id: besides[id] + each * cards[id].count for id, each in self._a_card.items()}
        self.snapshots.append(Snapshot(max(0, time), points, self._razed))

    def _take_besides_cards(self, record: Record) -> None:
        copies, touched = self._field.copies, set()
        for fact in record.facts:
            if isinstance(fact, Adjusted):
                self._besides_cards[fact.team] += fact.points
            elif isinstance(fact, Struck):
                touched.add((fact.base, fact.building, fact.copy))
            elif isinstance(fact, Built | BoxesCounted):
                touched.add((fact.team, fact.building, fact.copy))
        for key in touched:
            self._fallen_before.setdefault(key, key in copies and copies[key].razed)
            self._count(key, -1)
        self._field.apply(record)
        for key in touched:
            self._count(key, 1)
        self._razed = [
            copies[key]
            for key, fallen in sorted(self._fallen_before.items())
            if not fallen and key in copies and copies[key].razed
        ]

    def _count(self, key: tuple[str, str, int], sign: int) -> None:
        teams, points = self.state.roster.teams, self.state.rules.points
        if (copy := self._field.copies.get(key)) and teams[copy.team].host:
            for id, team in teams.items():
                for source, number in of_building(copy, team).items():
                    self._besides_cards[id] += sign * number * getattr(points, source)
