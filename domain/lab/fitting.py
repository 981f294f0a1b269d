"""Fitting a game to a camp: a house worth fighting for, and an even chance for every team.

The tables are fitted by playing. The host's points and the handicap are then fitted by scoring
the same games again. Every value that a fit chooses is round, and what the original's text fixes
(bonuses, conditions, the withdrawal, the number of attackers) never moves.
"""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from math import exp, log
from statistics import fmean, median
from typing import Literal, NamedTuple

from msgspec import structs

from domain.lab import quality
from domain.lab.findings import FEWEST_GAMES, Findings, findings, percentile, tolerance
from domain.lab.outcome import Outcome
from domain.lab.quality import Measures, measures
from domain.lab.simulation import Experiment
from domain.lab.workers import Workers
from domain.limits import MAX_NUMBER
from domain.siege.rules.ruleset import Building, Ruleset, Side
from domain.siege.scoring import sources

MOST_PLAYED, MOST_PROBED = 3_200_000, 260_000  # player-minutes in the verdict, and in a probe
MOST_HANDICAP, HANDICAP_STEP = 300, 5  # per cent

Scope = Literal["nothing", "handicaps", "tables"]  # what a fit may move; tables include the rest

MOST_PROBES = 5
HOUSE_LIVES = 10, 200  # no more fit on its card
UNBREAKABLE = 1000
HOUSE_LOST = 0.65  # in the median game
PAUSES = 8, 9, 10, 15  # minutes; with 8, full sieges one after another freeze half of the game
# What the raiders' prices and those of the host's upgrades are multiplied by. Higher helps raiders.
TILTS = {-1: (1, 0.75), 0: (1, 1), 1: (0.75, 1), 2: (0.75, 1.5), 3: (0.5, 1.5), 4: (0.5, 2)}
OUTBUILDINGS = {-1: 0.5, 0: 1, 1: 1.5, 2: 2}  # their lives, and the bonus for razing one alone

# A fit aims inside the bounds of a good game, as it has few games to go by.
TAKING_PART, LANDING = quality.LEAST_TAKING_PART + 0.04, quality.LEAST_LANDING + 0.06
FROZEN, HOUSE_SHARE = quality.MOST_FROZEN - 0.015, 0.58
MOST_LOST, MOST_RAZED = quality.HOUSE_LOST[1] - 0.05, quality.MOST_RAZED - 0.08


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


class Tuning(NamedTuple):
    """How the tables differ from those that the fit began with."""

    pause: int  # minutes between sieges
    tilt: int = 0  # one of `TILTS`
    outbuildings: int = 0  # one of `OUTBUILDINGS`

    def applied(self, rules: Ruleset, house_lives: int) -> Ruleset:
        prices: dict[Side, float] = {"raider": TILTS[self.tilt][0], "host": TILTS[self.tilt][1]}
        size = OUTBUILDINGS[self.outbuildings]

        def building(old: Building) -> Building:
            if old.side == "raider":
                return structs.replace(old, price=_price(old.price, prices["raider"]))
            lives = house_lives if old.starting else min(UNBREAKABLE, _scaled(old.lives, size))
            return structs.replace(old, lives=lives)

        upgrades = (
            structs.replace(u, price=_price(u.price, prices[u.side])) for u in rules.upgrades
        )
        return structs.replace(
            rules.with_house_rules(minutes_between_sieges=self.pause),
            points=structs.replace(rules.points, solo=_scaled(rules.points.solo, size)),
            buildings=tuple(map(building, rules.buildings)),
            upgrades=tuple(upgrades),
        )


def rounded(number: float) -> int:
    """The nearest number that is easy to say and to add: at most 10, or a multiple of 5."""
    return round(number) if number <= 10 else 5 * round(number / 5)


def _scaled(old: int, factor: float) -> int:
    return old if factor == 1 or not old else min(MAX_NUMBER, max(1, rounded(old * factor)))


def _price(old: int, factor: float) -> int:
    if factor == 1 or old < 5:
        return old
    return min(MAX_NUMBER, 5 * int(old * factor / 5 + 0.5))


def fit_tables(workers: Workers, experiment: Experiment, games: int) -> Ruleset:
    """The best tables among a few probes of so many games each.

    Each probe has a house that cannot fall. After each, the worst thing about the game is mended
    by one step. The best probe then says how many lives the house should have.
    """
    start = experiment.rules
    tuning: Tuning | None = Tuning(start.house_rules.minutes_between_sieges)
    tried: dict[Tuning, tuple[float, int]] = {}  # the shortfall, and the house's lives
    while tuning and len(tried) < MOST_PROBES:
        rules = tuning.applied(start, UNBREAKABLE)
        outcomes = workers.play(replace(experiment, rules=rules), games)
        lives = house_lives(outcomes)
        found = measures(rules, [_with_house_of(lives, each) for each in outcomes])
        tried[tuning] = _shortfall(found), lives
        tuning = next((each for each in _remedies(tuning, found, lives) if each not in tried), None)
    best = min(tried, key=lambda each: tried[each][0])
    houses = sum(each.starting for each in start.buildings_of("host"))
    return best.applied(start, max(1, rounded(tried[best][1] / (houses or 1))))


def house_lives(outcomes: Sequence[Outcome]) -> int:
    """The lives with which the house is battered in the median game, and stands in most."""
    hits = sorted(each.house_hits for each in outcomes)
    wanted = max(median(hits) / HOUSE_LOST, min(percentile(hits, 85), median(hits) / 0.45))
    return min(max(10 * round(wanted / 10), HOUSE_LIVES[0]), HOUSE_LIVES[1])


def _with_house_of(lives: int, game: Outcome) -> Outcome:
    return game._replace(house_lives=lives, house_hits=min(lives, game.house_hits))


def _shortfall(found: Measures) -> float:
    """How far a game is from the aims. The house and the frozen base count most."""
    grave = (
        found.frozen - FROZEN,
        found.house_lost - MOST_LOST,
        (found.house_razed - MOST_RAZED) / 2,
        HOUSE_SHARE - found.house_share,
    )
    slight = TAKING_PART - found.took_part, LANDING - found.landed_hit
    return 2 * sum(max(0, each) for each in grave) + sum(max(0, each) for each in slight)


def _remedies(now: Tuning, found: Measures, lives: int) -> list[Tuning]:
    """The steps that may mend the game, the most pressing first."""
    # A base that is frozen for too long is full, so the frozen time goes by the pause.
    needed = max(now.pause + 1, min(10, now.pause * found.frozen / FROZEN))
    longer = now._replace(pause=next((each for each in PAUSES if each >= needed), now.pause))
    steps = []
    if found.frozen > (FROZEN if now.pause < 10 else quality.MOST_FROZEN):
        steps.append(longer)
    if lives == HOUSE_LIVES[1] and (found.house_lost > MOST_LOST or found.house_razed > MOST_RAZED):
        if found.house_share > HOUSE_SHARE + 0.05:
            steps.append(now._replace(outbuildings=now.outbuildings + 1))
        if found.took_part > TAKING_PART:  # or fewer sieges would leave still more children out
            steps.append(longer)
        steps.append(now._replace(tilt=now.tilt - 1))
    elif found.landed_hit < LANDING or (found.took_part < TAKING_PART and not found.is_full):
        steps.append(now._replace(tilt=now.tilt + (1 if found.landed_hit > LANDING - 0.15 else 2)))
        steps.append(now._replace(tilt=now.tilt + 1))
    if found.house_share < HOUSE_SHARE:
        steps.append(now._replace(outbuildings=now.outbuildings - 1))
    return [each for each in steps if each.tilt in TILTS and each.outbuildings in OUTBUILDINGS]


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
