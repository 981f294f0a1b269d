"""The scores over game time."""

from typing import NamedTuple

from domain.siege.journal import Record
from domain.siege.scoring import score, scores
from domain.siege.state import State, game_time
from domain.siege.state.field import BuiltBuilding


class Snapshot(NamedTuple):
    """The scores at one moment of the game."""

    at: float
    points: dict[str, int]
    razed: list[BuiltBuilding]  # at this moment


def history(state: State) -> list[Snapshot]:
    """The scores at the start, and after each moment at which something bore on them."""
    return ScoreHistory(state).snapshots


class ScoreHistory:
    """The snapshots of a game that is going on.

    `catch_up` scores only the new entries, and only for the teams that they concern, so that the
    chart can follow every key press.
    """

    def __init__(self, state: State) -> None:
        self.state = state
        self._begin()
        self.catch_up()

    def catch_up(self) -> None:
        """Take in what has been recorded since. If the past has changed, begin again."""
        timeline, seen = self.state.timeline, self._seen
        if self._premises != self._premises_now() or timeline[: len(seen)] != seen:
            self._begin()
        for record in timeline[len(self._seen) :]:
            self._take(record)

    def _premises_now(self) -> object:
        state = self.state
        rules = state.rules, state.opening_house_rules
        return rules, list(state.roster.teams.values()), state.handicaps, state.head_starts

    def _begin(self) -> None:
        self._premises = self._premises_now()
        self._seen: list[Record] = []
        self._teams = dict(self.state.roster.teams.items())
        self._field = self.state.replayed(())
        self._time: float = -1
        self.snapshots = [Snapshot(0, scores(self.state, self._field), [])]

    def _take(self, record: Record) -> None:
        state, field, teams = self.state, self._field, self._teams
        self._seen.append(record)
        if (time := game_time(record)) > self._time:
            self._time = time
            self.snapshots.append(Snapshot(time, self.snapshots[-1].points.copy(), []))
        _at, points, razed = self.snapshots[-1]
        change = field.apply(record)
        for id in change.teams:
            if id in teams:
                points[id] = score(state, field, teams[id])
        if change.copies:
            stood = (field.copies.get(key) for key, stood in change.copies.items() if stood)
            fallen = (copy for copy in stood if copy and copy not in razed)
            razed[:] = [copy for copy in (*razed, *fallen) if copy.razed]
