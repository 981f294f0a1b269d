"""Fitting the tables to a camp, so that its game is a good one.

A few short series are played with a house that cannot fall. After each, the worst thing about the
game is mended by one step. The best series then says how many lives the house should have.
"""

from collections.abc import Sequence
from dataclasses import replace
from statistics import median
from typing import NamedTuple

from msgspec import structs

from domain.lab import quality
from domain.lab.findings import percentile
from domain.lab.outcome import Outcome
from domain.lab.quality import Measures, measures
from domain.lab.simulation import Experiment
from domain.lab.workers import Workers
from domain.limits import MAX_NUMBER
from domain.siege.rules.ruleset import Building, Ruleset, Side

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
    """The best tables among a few probes of so many games each."""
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
