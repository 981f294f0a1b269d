"""The scores over game time."""

from typing import NamedTuple

from domain.siege.facts import Adjusted, BoxesCounted, Built, Struck
from domain.siege.journal import Record
from domain.siege.scoring import card_source, of_building
from domain.siege.state import State, game_time
from domain.siege.state.field import BuiltBuilding, Field

_BESIDES_CARDS = frozenset({Built, Struck, BoxesCounted, Adjusted})


class Snapshot(NamedTuple):
    at: float
    points: dict[str, int]
    razed: list[BuiltBuilding]  # at this moment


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
        self._razed: list[BuiltBuilding] = []  # since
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
