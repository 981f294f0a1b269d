"""Attacking a ruleset: the tactics known to spoil games, a search for better ones, and cures."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from math import tanh
from random import Random
from statistics import fmean
from typing import Any

from domain.lab.findings import FEWEST_GAMES, Chance, Findings, Spread, chance, spread
from domain.lab.outcome import Outcome
from domain.lab.simulation import Experiment
from domain.lab.tactics import CHOICES, LOOPHOLES, SWAP_CARDS, USUAL, Role, Tactic
from domain.lab.workers import Workers
from domain.siege.rules.ruleset import HouseRules, Ruleset

MOST_WINS = 1.2  # times an even share, for a trick
MOST_FROZEN = 1 / 2  # of the game
# Each round of the search: the tactics kept, the new ones, and its games as a share of a trial's.
ROUNDS = ((0, 24, 0.05), (8, 8, 0.1), (4, 4, 0.2), (3, 0, 0.4))


@dataclass(frozen=True)
class Trial:
    """How one tactic did against a mix of the usual ones."""

    tactic: Tactic
    even_share: float
    wins: Chance  # of either team, for a pair
    frozen: Spread  # seconds
    freezes: Chance  # the base for too much of the game
    cure: "Cure | None" = None

    @property
    def wins_too_often(self) -> bool:
        beyond_doubt = self.wins.low > MOST_WINS * self.even_share
        return self.tactic.is_trick and self.wins.tries >= FEWEST_GAMES and beyond_doubt

    @property
    def freezes_too_long(self) -> bool:
        return self.wins.tries >= FEWEST_GAMES and self.freezes.low > 0.5

    @property
    def spoils(self) -> bool:
        return self.wins_too_often or self.freezes_too_long

    @property
    def is_harmless(self) -> bool:
        """Whether it is harmless beyond doubt. With too few games it is not known either way."""
        fair = not self.tactic.is_trick or self.wins.high <= MOST_WINS * self.even_share
        return self.wins.tries >= FEWEST_GAMES and fair and self.freezes.high < 0.5


@dataclass(frozen=True)
class Cure:
    """A house rule, and the tactic's trial under it."""

    rule: str
    limit: int
    trial: Trial

    def added_to(self, rules: Ruleset) -> Ruleset:
        return rules.with_house_rules(**{self.rule: self.limit})


@dataclass(frozen=True)
class LoopholeSearch:
    """All that was tried against a ruleset."""

    trials: list[Trial]  # of the known tactics, and then of each role's best reply
    tactics_tried: int


def attack(workers: Workers, experiment: Experiment, found: Findings) -> LoopholeSearch:
    """Try the known tricks and each role's best reply, on games that the search has not seen."""
    games = min(found.games, max(FEWEST_GAMES, found.games // 5))  # a loophole shows in few
    roles = [role for role in CHOICES if role != "pair" or len(experiment.camp.sizes) > 2]
    known = [
        each for each in (*found.dominant, *LOOPHOLES) if each.teams < len(experiment.camp.sizes)
    ]
    searched = sum((kept + new) * _round_games(games, share) for kept, new, share in ROUNDS)
    workers.expect(games * len(known) + (games + searched) * len(roles))
    replies = [best_reply(workers, experiment, role, games) for role in roles]
    trials = try_tactics(workers, experiment, [*known, *(best for best, _tried in replies)], games)
    cured = [replace(each, cure=_cure(workers, experiment, each)) for each in trials]
    return LoopholeSearch(cured, sum(tried for _best, tried in replies))


def try_tactics(
    workers: Workers, experiment: Experiment, tactics: Sequence[Tactic], games: int
) -> list[Trial]:
    rules, camp, handicap = experiment.rules, experiment.camp, experiment.handicap
    series = [replace(experiment, series="trial", tried=tactic) for tactic in tactics]
    trials = []
    for tactic, played in zip(tactics, workers.play_each(series, range(1, games + 1)), strict=True):
        wins = (sum(each.wins(rules, handicap)[team] for team in each.tried) for each in played)
        frozen = [each.frozen for each in played]
        freezes = chance(seconds > MOST_FROZEN * camp.minutes * 60 for seconds in frozen)
        even = tactic.teams * camp.even_share
        trials.append(Trial(tactic, even, chance(wins), spread(frozen), freezes))
    return trials


def best_reply(
    workers: Workers, experiment: Experiment, role: Role, games: int
) -> tuple[Tactic, int]:
    """The best tactic found for a role, and how many were tried.

    The named tactics and some drawn at random play the same few games. The best go on to more
    games, together with variations of themselves, round after round.
    """
    dice, choices = Random(f"{experiment.seed}/{role}"), CHOICES[role]
    named = (*USUAL["host"], *USUAL["raider"], *LOOPHOLES)
    paired = role == "pair"
    field = [
        replace(tactic, id=f"best-{role}", only=tuple(choices) if paired else ())
        for tactic in named
        if tactic.role == role and tactic.is_trick == paired
    ]
    leads: dict[Tactic, list[float]] = {}

    def varied(tactic: Tactic, share: float) -> Tactic:
        drawn: dict[str, Any] = {
            key: values[int(dice.random() * len(values))]
            for key, values in choices.items()
            if dice.random() < share
        }
        return replace(tactic, **drawn)

    first = 1
    for kept, new, share in ROUNDS:
        if kept:
            field = sorted(field, key=lambda tactic: -fmean(leads[tactic]))[:kept]
        field += [
            varied(field[n % min(3, len(field))], 0.3) if kept else varied(field[0], 1)
            for n in range(new)
        ]
        field = list(dict.fromkeys(field))
        numbers = range(first, first := first + _round_games(games, share))
        series = [replace(experiment, series="search", tried=tactic) for tactic in field]
        played = workers.play_each(series, numbers)
        these = [fmean(_lead(each, experiment) for each in outcomes) for outcomes in played]
        # Against the kept ones' mean, so that rounds with luckier games do not count for more.
        level = fmean(these[: kept or None])
        for tactic, lead in zip(field, these, strict=True):
            leads.setdefault(tactic, []).extend([lead - level] * len(numbers))
    return max(field, key=lambda tactic: fmean(leads[tactic])), len(leads)


def _round_games(games: int, share: float) -> int:
    return max(1, round(games * share))


def _lead(outcome: Outcome, experiment: Experiment) -> float:
    """The tried tactic's lead, from -1 for a heavy defeat to 1 for a clear win."""
    scores = outcome.scores(experiment.rules, experiment.handicap)
    own = max(scores[team] for team in outcome.tried)
    other = max(score for team, score in enumerate(scores) if team not in outcome.tried)
    return tanh(8 * (own - other) / (own + other or 1))


def _cure(workers: Workers, experiment: Experiment, trial: Trial) -> Cure | None:
    """The house rule against a tactic that spoils the game, if there is one and it is off."""
    tactic, minutes = trial.tactic, experiment.camp.minutes
    cap = max(1, min(experiment.camp.sizes) * minutes // 500)  # 2 for teams of 12 and 90 minutes
    remedies = (
        (trial.freezes_too_long, "minutes_between_sieges", 8),
        (tactic == SWAP_CARDS, "lackeys_score_nothing", True),
        (tactic.role == "pair", "max_cards_per_rival", cap),
        (tactic.hoards, "no_building_in_last_minutes", min(10, minutes // 4)),
    )
    house, off = experiment.rules.house_rules, HouseRules()
    for applies, rule, limit in remedies if trial.spoils else ():
        if applies and getattr(house, rule) == getattr(off, rule):
            ruled = replace(experiment, rules=experiment.rules.with_house_rules(**{rule: limit}))
            return Cure(rule, limit, *try_tactics(workers, ruled, [tactic], trial.wins.tries))
    return None
