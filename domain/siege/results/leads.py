"""Who led when, as far as the records prove it.

A total says how things stood, never when they came to stand so. Whatever it changes may have
happened at any moment before it, so until then a score is known only between two bounds.
"""

from collections import Counter
from collections.abc import Iterator
from math import inf
from typing import NamedTuple

from domain.siege.facts import Tallied
from domain.siege.journal import Record
from domain.siege.scoring import scores
from domain.siege.state import State, game_time
from domain.siege.state.field import Field
from domain.siege.state.timeline import is_final
from domain.teams.roster import Team


class Lead(NamedTuple):
    """A team is known to have moved into the lead."""

    record: Record
    team: Team
    points: int | None  # if they are known exactly
    taken: bool  # by this very record; otherwise at some time before it


class _Bounds(NamedTuple):
    """The least and the most that each team may have had at one moment."""

    least: dict[str, float]
    most: dict[str, float]

    @property
    def leader(self) -> str | None:
        best = max(self.least, key=self.least.__getitem__)
        ahead = all(self.least[best] > most for id, most in self.most.items() if id != best)
        return best if ahead else None

    def rules_out(self, team: str) -> bool:
        return any(least >= self.most[team] for id, least in self.least.items() if id != team)


def changes_of_lead(state: State) -> Iterator[Lead]:
    """Each proven change of the lead before the final count, which is no event of the game."""
    played = [record for record in state.timeline if game_time(record) >= 0]
    field = state.replayed(record for record in state.timeline if game_time(record) < 0)
    points = _scores_along(state, field, played)
    leader = _Bounds({**points[0]}, {**points[0]}).leader
    bounds = _bounds_along(state, played, points)
    for record, before, after in zip(played, bounds, bounds[1:], strict=False):
        if is_final(record):
            return
        if (ahead := after.leader) and ahead != leader:
            leader = ahead
            exact = int(after.least[ahead]) if after.least[ahead] == after.most[ahead] else None
            taken = before.rules_out(ahead) and not record.is_a_total
            yield Lead(record, state.roster.teams[ahead], exact, taken)


def _scores_along(state: State, field: Field, played: list[Record]) -> list[dict[str, int]]:
    """The scores at the start, and after each record."""
    points = [scores(state, field)]
    for record in played:
        field.apply(record)
        points.append(scores(state, field))
    return points


def _bounds_along(
    state: State, played: list[Record], points: list[dict[str, int]]
) -> list[_Bounds]:
    """The bounds at the start and after each record, worked out backwards from later totals."""
    teams = state.roster.teams
    too_many, unseen_hits = Counter[str](), Counter[str]()
    unheard: dict[str, float] = dict.fromkeys(teams, 0 if state.full_ledger else inf)
    bounds = []
    for step, just_heard in reversed(list(enumerate(_just_heard(played)))):
        now = points[step]
        cards = {id: 0 if id in just_heard else unheard[id] for id in teams}
        least: dict[str, float] = {id: now[id] - too_many[id] for id in teams}
        bounds.append(_Bounds(least, {id: now[id] + unseen_hits[id] + cards[id] for id in teams}))
        if step and played[step - 1].is_a_total:
            before, total = Counter(points[step - 1]), played[step - 1].facts[0]
            gained = Counter(now) - before
            too_many += before - Counter(now)
            if isinstance(total, Tallied):
                unheard[total.team] = gained[total.team]
            else:
                unseen_hits += gained
    return bounds[::-1]


def _just_heard(played: list[Record]) -> Iterator[frozenset[str]]:
    """At the start and after each record, the bases whose totals are of that same second."""
    heard, at = frozenset[str](), 0.0
    yield heard
    for record in played:
        fact, same = record.facts[0], heard if record.at == at else frozenset[str]()
        heard, at = same | {fact.team} if isinstance(fact, Tallied) else frozenset(), record.at
        yield heard
