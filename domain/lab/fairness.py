"""Proposing the least change that gives the host an even share of wins.

Only point values, prices and lives move. The original's text fixes none of them; what it does fix
(bonuses, conditions, the withdrawal, the number of attackers) is never touched.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from math import log

import numpy as np
from msgspec import structs

from domain.lab.findings import Findings, findings, tolerance
from domain.lab.outcome import Outcome
from domain.lab.play import Experiment
from domain.lab.workers import Workers
from domain.limits import MAX_NUMBER
from domain.siege.rules.ruleset import Points, Ruleset, Side
from domain.siege.scoring import SOURCES, Source

HOST, RAIDER = SOURCES["host"], SOURCES["raider"]
CLOSE = 0.3  # of the tolerance, in the games tuned on: the rest of it is left to luck
FACTORS = (1 / 3, 1 / 2, 2 / 3, 0.8, 1, 1.25, 1.5, 2, 3)  # for a point value
STEPS = (1.5, 2, 3)  # for prices and lives
MOST_TUNED_ON = 4000  # games; whole numbers are too coarse to gain from more
MOST_LIVES = 100  # that a proposal gives a building, so that its card can be printed


@dataclass(frozen=True)
class Proposal:
    """`before` and `after` come from games that the search never saw."""

    was: Ruleset
    rules: Ruleset
    before: Findings
    after: Findings

    @property
    def is_fair(self) -> bool:
        return self.after.favoured is None

    @property
    def changes(self) -> bool:
        return self.rules != self.was


def propose(workers: Workers, experiment: Experiment, games: int, *, tables: bool) -> Proposal:
    """Points first, and then, if they are not enough and the `tables` may change, those too."""
    was, even = experiment.rules, experiment.camp.even_share
    tuned = min(games, MOST_TUNED_ON)
    workers.expect(tuned + games)
    tuning = workers.play(replace(experiment, series="tuning"), tuned)
    share = sum(outcome.wins(was.points)[0] for outcome in tuning) / tuned
    played = was
    points, miss = best_points(tuning, was.points, even, workers.tell)
    for other in _other_tables(was, "host" if share < even else "raider") if tables else ():
        if miss <= tolerance(even) / 2:
            break
        workers.expect(tuned + 2 * games)
        tuning = workers.play(replace(experiment, rules=other, series="tuning"), tuned)
        other_points, other_miss = best_points(tuning, was.points, even, workers.tell)
        if other_miss < miss - CLOSE * tolerance(even):
            played, points, miss = other, other_points, other_miss
    workers.expect(games if played is was else 2 * games)
    check = replace(experiment, series="check")
    before = workers.play(check, games)
    after = before if played is was else workers.play(replace(check, rules=played), games)
    rules = structs.replace(played, points=points)
    return Proposal(was, rules, findings(was, before), findings(rules, after))


def best_points(
    outcomes: Sequence[Outcome], was: Points, even: float, tell: Callable[[], object] = bool
) -> tuple[Points, float]:
    """The nearest values that come close to `even`, or else the closest; and their miss."""
    host_values, host_changes = _candidates(was, HOST)
    raider_values, raider_changes = _candidates(was, RAIDER)
    hosts = np.array([[each.counts[0][s] for s in HOST] for each in outcomes], dtype=np.int64)
    raiders = np.array(
        [[[team[s] for s in RAIDER] for team in each.counts[1:]] for each in outcomes], np.int64
    )
    host_scores = np.array(host_values) @ hosts.T  # candidates × games
    shares = []
    for values in raider_values:
        tell()
        scores = raiders @ np.array(values)
        best = scores.max(axis=1)
        tie = 1 / (1 + (scores == best[:, None]).sum(axis=1))
        wins = np.count_nonzero(host_scores > best, axis=1)
        shares.append((wins + ((host_scores == best) * tie).sum(axis=1)) / len(outcomes))
    misses = np.abs(np.array(shares) - even)
    changes = np.add.outer(raider_changes, host_changes)
    close = CLOSE * tolerance(even)
    changes[misses > max(close, misses.min() + close / 3)] = np.inf
    if misses[0, 0] <= tolerance(even) / 2:  # not worth reprinting the rules for
        return was, float(misses[0, 0])
    raider, host = np.unravel_index(np.argmin(changes + misses), changes.shape)
    chosen = zip((*RAIDER, *HOST), (*raider_values[raider], *host_values[host]), strict=True)
    return Points(**dict(chosen)), float(misses[raider, host])


def _candidates(
    was: Points, sources: Sequence[Source]
) -> tuple[list[tuple[int, ...]], list[float]]:
    """One side's values, the present ones first, and how great a change each is.

    What scores goes on scoring, and what the organizer has set to 0 stays so.
    """
    olds: list[int] = [getattr(was, source) for source in sources]

    def near(old: int) -> list[int]:
        return sorted({min(MAX_NUMBER, max(1, round(old * f))) for f in FACTORS}) if old else [0]

    def change(values: tuple[int, ...]) -> float:
        moved = ((new, old) for new, old in zip(values, olds, strict=True) if new != old)
        return sum(0.2 + abs(log(new / old)) for new, old in moved)

    values = sorted(product(*map(near, olds)), key=change)
    return values, [change(each) for each in values]


def _other_tables(rules: Ruleset, helped: Side) -> Iterator[Ruleset]:
    """Ever more help for one side: the other's upgrades cost more, and the estate's lives move."""
    step = rules.withdrawal
    for factor in STEPS:
        growth = factor if helped == "host" else 1 / factor
        buildings = tuple(
            structs.replace(b, lives=max(1, min(round(b.lives * growth), max(b.lives, MOST_LIVES))))
            if b.side == "host"
            else b
            for b in rules.buildings
        )
        upgrades = tuple(
            structs.replace(
                u, price=min(MAX_NUMBER, u.price + step * int(u.price * (factor - 1) / step))
            )
            if u.side != helped
            else u
            for u in rules.upgrades
        )
        yield structs.replace(rules, buildings=buildings, upgrades=upgrades)
