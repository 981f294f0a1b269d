"""Fitting a game to a camp: a house worth fighting for, and an even chance for every team.

The tables are fitted by playing (`tables`). The host's points and the handicap are then fitted by
scoring the same games again. Every value that a fit chooses is round, and what the original's text
fixes (bonuses, conditions, the withdrawal, the number of attackers) never moves.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from math import exp, log
from statistics import fmean
from typing import Literal, NamedTuple

from msgspec import structs

from domain.lab.findings import FEWEST_GAMES, Findings, findings, tolerance
from domain.lab.outcome import Outcome
from domain.lab.simulation import Experiment
from domain.lab.tables import MOST_PROBES, fit_tables, rounded
from domain.lab.workers import Workers
from domain.limits import MAX_NUMBER
from domain.siege.rules.ruleset import Ruleset
from domain.siege.scoring import sources

MOST_PLAYED, MOST_PROBED = 3_200_000, 260_000  # player-minutes in the verdict, and in a probe
MOST_HANDICAP, HANDICAP_STEP = 300, 5  # per cent


Scope = Literal["nothing", "handicaps", "tables"]  # what a fit may move; tables include the rest


class Fit(NamedTuple):
    """The rules and handicaps to play by, and how the game goes with them."""

    experiment: Experiment
    found: Findings


def fit(workers: Workers, experiment: Experiment, games: int, scope: Scope) -> Fit:
    """Fit what is in the scope, and judge the result on the games that it was fitted on.

    Those are twice `games`, as a handicap needs many, and fewer in a large camp.
    """
    rules, handicap, effort = experiment.rules, experiment.handicap, experiment.camp.player_minutes
    judged = min(2 * games, max(2 * FEWEST_GAMES, MOST_PLAYED // effort))
    if scope == "tables":
        probed = min(games, 90, max(FEWEST_GAMES, MOST_PROBED // effort))
        workers.expect(MOST_PROBES * probed + judged)
        rules = fit_tables(workers, replace(experiment, series="probe"), probed)
    workers.expect(judged)
    outcomes = workers.play(replace(experiment, rules=rules), judged)
    if scope == "tables":
        rules = fit_host_points(rules, outcomes)
    if scope != "nothing":
        handicap = fit_handicap(rules, outcomes)
    fitted = replace(experiment, rules=rules, handicap=handicap)
    return Fit(fitted, findings(rules, outcomes, handicap))


def fit_host_points(rules: Ruleset, outcomes: Sequence[Outcome]) -> Ruleset:
    """Round values that give the host an even share, against raiders with their handicaps.

    They keep their proportions as nearly as they can, since those decide which tactics pay.
    """
    camp, keys = outcomes[0].camp, sources(rules.points, "host")
    host_factor, *factors = _evening_factors(rules, outcomes)
    handicap = (0, *(_per_cent(factor / min(factors)) for factor in factors))
    rivals = [max(each.scores(rules, handicap)[1:]) for each in outcomes]
    counts = [[each.counts[0][key] for key in keys] for each in outcomes]
    olds = tuple(getattr(rules.points, key) for key in keys)
    ideals = [old * host_factor / min(factors) for old in olds]

    def surplus(values: Sequence[int]) -> float:
        life, card, intact = values
        scores = (lives * life + cards * card + whole * intact for lives, cards, whole in counts)
        return fmean(map(int.__gt__, scores, rivals)) - camp.even_share

    def cost(values: Sequence[int]) -> float:
        moves = (log(new / ideal) for new, ideal in zip(values, ideals, strict=True) if ideal)
        # What the host is short, its own handicap makes up. A surplus takes one for every raider.
        miss = surplus(values)
        return max(3 * miss, -miss) + 0.02 * sum(map(abs, moves))

    if abs(surplus(olds)) <= tolerance(camp.even_share) / 3:
        return rules
    best = min(product(*map(_round_values_near, ideals)), key=cost)
    points = structs.replace(rules.points, **dict(zip(keys, best, strict=True)))
    return structs.replace(rules, points=points)


def _round_values_near(ideal: float) -> list[int]:
    """A value of 0 stays 0, and no other becomes 0."""
    near = (max(1, rounded(min(MAX_NUMBER, ideal * 2 ** (step / 4)))) for step in range(-2, 3))
    return sorted(set(near)) if ideal else [0]


def fit_handicap(rules: Ruleset, outcomes: Sequence[Outcome]) -> tuple[int, ...]:
    """The per cent that each team adds to its points. The team that is best placed adds none."""
    camp, wins = outcomes[0].camp, [each.wins(rules) for each in outcomes]
    teams = range(len(camp.sizes))
    shares = [fmean(won[each] for won in wins for each in camp.alike(team)) for team in teams]
    if max(abs(share - camp.even_share) for share in shares) <= tolerance(camp.even_share) / 4:
        return (0,) * len(teams)
    if not all(any(each.scores(rules)[team] for each in outcomes) for team in teams):
        return (0,) * len(teams)  # no share of nothing helps
    factors = _evening_factors(rules, outcomes)
    # A host that is a little too strong is no reason to give every other team a handicap.
    least = min(factors[1:]) if min(factors[1:]) < 1.04 * factors[0] else factors[0]
    return tuple(_per_cent(factor / least) for factor in factors)


def _per_cent(factor: float) -> int:
    return min(MOST_HANDICAP, max(0, HANDICAP_STEP * round(100 * (factor - 1) / HANDICAP_STEP)))


def _evening_factors(rules: Ruleset, outcomes: Sequence[Outcome]) -> list[float]:
    """What to multiply each team's points by, so that all win equally often.

    Again and again, each team goes half-way to the factor that would win it an even share of
    these games against the others as they stand. Logarithms turn the factors into shifts.
    """
    camp, teams = outcomes[0].camp, range(len(outcomes[0].counts))
    games = [[log(score + 1) for score in each.scores(rules)] for each in outcomes]
    shifts = [0.0 for _team in teams]
    for _round in range(15):
        gaps: list[list[float]] = [[] for _team in teams]  # to the best of the others
        for game in games:
            shifted = list(map(float.__add__, game, shifts))
            second, best = sorted(shifted)[-2:]
            for own, score in zip(gaps, shifted, strict=True):
                own.append((second if score == best else best) - score)
        for team in teams:
            pooled = sorted(gap for each in camp.alike(team) for gap in gaps[each])
            at, reach = int(len(pooled) * camp.even_share), len(pooled) // 20
            shifts[team] += fmean(pooled[max(0, at - reach) : at + reach + 1]) / 2
    return list(map(exp, shifts))
