"""Trying the tactics that could spoil a game, and the house rule against each."""

from dataclasses import dataclass, replace

from msgspec import structs

from domain.lab.estimates import Chance, chance
from domain.lab.findings import Findings, wins_of
from domain.lab.play import Experiment
from domain.lab.tactics import EARLY_RUSH, LAST_MINUTE, LOOPHOLES, SWAP_CARDS, Tactic
from domain.lab.workers import Workers
from domain.siege.rules.ruleset import HouseRules


@dataclass(frozen=True)
class Cure:
    """A house rule, and the tactic's chance under it."""

    rule: str
    limit: int
    wins: Chance
    works: bool

    def added_to(self, house: HouseRules) -> HouseRules:
        return structs.replace(house, **{self.rule: self.limit})


@dataclass(frozen=True)
class Trial:
    tactic: Tactic
    wins: Chance  # against mixed opponents; of either team, for a tactic that takes two
    beats_all: bool
    cure: Cure | None = None


def trial_games(games: int) -> int:
    """For each tactic and each cure. A loophole worth closing shows in few games."""
    return min(games, max(30, games // 5))


def try_loopholes(workers: Workers, experiment: Experiment, found: Findings) -> list[Trial]:
    """Also any usual tactic that dominates. Swapping cards takes two teams of raiders."""
    games, rules = trial_games(found.games), experiment.rules
    possible = [t for t in LOOPHOLES if not t.swappers or len(experiment.camp.sizes) > 2]

    def play(tactic: Tactic, house: HouseRules) -> Chance:
        played = structs.replace(rules, house_rules=house)
        trial = replace(experiment, rules=played, series="trial", tried=tactic)
        outcomes = workers.play(trial, games)
        if tactic.swappers:
            return chance(wins_of(tactic, [each], rules.points).value * 2 for each in outcomes)
        return wins_of(tactic, outcomes, rules.points)

    def beats_all(tactic: Tactic, wins: Chance) -> bool:
        if tactic.swappers:  # partners split their wins, so they are weighed as a pair
            return wins.low > 2 * found.sides["raider"]
        others = (w for t, w in found.tactics.items() if t.side == tactic.side and t != tactic)
        return wins.low > max(other.value for other in others)

    trials = []
    workers.expect(games * len(possible))
    for tactic in (*found.dominant, *possible):
        wins = found.tactics.get(tactic) or play(tactic, rules.house_rules)
        trial = Trial(tactic, wins, tactic in found.dominant or beats_all(tactic, wins))
        rule, limit = _cures(experiment.camp.minutes).get(tactic, ("", 0))
        house = structs.replace(rules.house_rules, **{rule: limit}) if rule else rules.house_rules
        if trial.beats_all and house != rules.house_rules:
            cured = play(tactic, house)
            trial = replace(trial, cure=Cure(rule, limit, cured, not beats_all(tactic, cured)))
        trials.append(trial)
    return trials


def _cures(minutes: int) -> dict[Tactic, tuple[str, int]]:
    return {
        SWAP_CARDS: ("lackeys_score_nothing", True),
        LAST_MINUTE: ("no_building_after_minute", minutes - min(15, minutes // 4)),
        EARLY_RUSH: ("no_sieges_before_minute", min(20, minutes // 3)),
    }
