"""Print the figures of docs/balance.md, and list each target that is missed.

.venv/bin/python -m tools.balance [games] [tricks] [camps]

Rules are fitted with seed 1, as a new game's are, and measured with a seed of their own.
"""

import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from statistics import fmean

from domain.files.ruleset_file import read_ruleset
from domain.lab import tactics
from domain.lab.camp import USUAL_GAMES, CampSize
from domain.lab.findings import findings
from domain.lab.fitting import fit
from domain.lab.loopholes import MOST_FROZEN, MOST_WINS, try_tactics
from domain.lab.outcome import Outcome
from domain.lab.simulation import Experiment
from domain.lab.tactics import Tactic
from domain.lab.workers import Workers
from domain.siege.rules.ruleset import Ruleset

SEED = 33550  # its games had no say in any table
GAMES, TRIAL = 1000, 2_500_000  # a trial has so many player-minutes, and no more games than that
FAIR_WITHIN = 0.07
LEAST_BOUGHT = 0.25  # of games, for a thing that is not pointless
LEAST_FOR_THRIFT = 0.75  # times an even share, if cheap things are no trap

REFERENCE = CampSize((12,) * 4, 90)
PLAYED = (REFERENCE, CampSize((6,) * 3, 60), CampSize((15,) * 6, 120))
CAMPS = (
    CampSize((12, 11), 60, (150, 170), (), (10, 11.5)),
    CampSize((7, 6, 8), 45, (110, 100, 115), (), (9, 10, 8)),
    CampSize((15, 14, 15), 90, (300, 265, 290), (0, 100, 230), (12, 13, 14)),
    CampSize((8, 10, 12, 9), 90, (200,), (), (11, 12, 10, 11)),
    CampSize((12, 12, 12, 12), 90, (195, 225, 210, 225), (0, 60, 180, 270)),
    CampSize((10, 10, 9, 10), 75, (70, 80, 75, 70), (), (10, 10, 12, 11)),
    CampSize((8, 9, 7, 7, 6), 90, (250, 240, 270, 235, 260), (), (13, 12, 12, 14, 13)),
    CampSize((9, 9, 8, 9, 9, 8), 60, (140, 130, 148, 135, 140, 129), (), (9, 11, 10, 9, 10, 11)),
    CampSize((6, 7, 6, 6, 7, 6, 6), 120, (280, 300, 265, 290, 275, 300, 270), (), (12,)),
    CampSize((10,) * 8, 90, (180, 190, 170, 195, 175, 185, 170, 190), (), (11, 10, 12, 11) * 2),
)
TRICKS = (
    *(each for each in tactics.LOOPHOLES if each.is_trick),
    replace(tactics.TAKE_TURNS, id="two-take-turns", swappers=1 / 12, swap_upgrades=0),
    replace(tactics.LAST_MINUTE, id="hoarding", only=("hoards",)),
    replace(tactics.LONE_LACKEYS, id="all-lackeys", pests=60),
    replace(tactics.SHIELDING, id="three-shield", pests=3),
    replace(tactics.SHIELDING, id="all-shield", pests=60),
)
NO_BUILDING = replace(tactics.ARM_FIRST, id="no-building", building=-1, rebuilds=False)
THRIFTY = (  # each buys only what is cheapest
    replace(tactics.GUARD, id="thrifty-host", thrifty=True, only=("thrifty",)),
    replace(tactics.MASSED_RAID, id="thrifty-raider", thrifty=True, only=("thrifty",)),
    replace(tactics.MASSED_RAID, id="thrifty-massed", thrifty=True),
)
Misses = Iterator[str]


def games(workers: Workers) -> Misses:
    """The measures of a good game: in the reference game, and in a small and a large one."""
    for camp in PLAYED:
        experiment, name = _tables_for(workers, camp), _name(camp)
        rules, handicap = experiment.rules, experiment.handicap
        outcomes = workers.play(experiment, GAMES)
        found = findings(rules, outcomes, handicap)
        stopped = (each._replace(counts=each.late_counts) for each in outcomes)
        rarest, bought = min(
            ((thing.id, share.value) for thing, share in found.bought if thing.id != "house"),
            key=lambda pair: pair[1],
        )
        house, outbuilding, *_others = rules.buildings
        print(f"\n{name}: lives {house.lives} and {outbuilding.lives};", rules.points)
        _row("pause", rules.house_rules.minutes_between_sieges, "handicap", *handicap)
        _row("wins", *(_share(wins.value) for wins in found.teams))
        _row("host, stopped late", _share(fmean(each.wins(rules, handicap)[0] for each in stopped)))
        _row("the best raiders change", _share(fmean(_overtaken(each, rules) for each in outcomes)))
        for measure, share in found.measures._asdict().items():
            _row(measure, _share(share))
        _row("sieges", found.sieges.value, "cards for a team", found.cards_to_print)
        _row("least bought", rarest, _share(bought))
        for tactic, wins in found.tactics.items():
            _row(tactic.id, f"{wins.value / camp.even_share:.2f}")
        yield from (f"{name}: {flaw.name.lower()}" for flaw in found.flaws)
        yield from _unevenness(camp, [wins.value for wins in found.teams])
        if bought < LEAST_BOUGHT:
            yield f"{name}: {rarest} is seldom bought"
        for tactic, times, _frozen in _trials(workers, experiment, [NO_BUILDING, *THRIFTY]):
            if times >= 1 if tactic is NO_BUILDING else times < LEAST_FOR_THRIFT:
                yield f"{name}: {tactic.id} wins {times:.2f} times its share"


def tricks(workers: Workers) -> Misses:
    """Each trick's wins, in times an even share, and the share of the game that it freezes."""
    for camp in PLAYED:
        print(f"\n{_name(camp)}")
        for tactic, times, frozen in _trials(workers, _tables_for(workers, camp), TRICKS):
            if times > MOST_WINS:
                yield f"{_name(camp)}: {tactic.id} wins {times:.2f} times its share"
            if frozen > MOST_FROZEN:
                yield f"{_name(camp)}: {tactic.id} freezes the base"


def camps(workers: Workers) -> Misses:
    """Uneven camps, each once fitted: metres, ages, handicaps, wins and flaws."""
    for camp in CAMPS:
        experiment = _tables_for(workers, camp)
        found = findings(experiment.rules, workers.play(experiment, GAMES), experiment.handicap)
        wins = [each.value for each in found.teams]
        _row(
            _name(camp),
            *(f"{min(row):g}–{max(row):g}" for row in (camp.distances, camp.ages)),
            ", ".join(map(str, experiment.handicap)),
            ", ".join(f"{100 * each:.0f}" for each in wins),
            ", ".join(flaw.name.lower() for flaw in found.flaws),
        )
        yield from _unevenness(camp, wins)


@cache
def _tables_for(workers: Workers, camp: CampSize) -> Experiment:
    """The reference game plays the shipped tables as they are."""
    shipped = Experiment(read_ruleset(), camp)
    if camp == REFERENCE:
        return replace(shipped, seed=SEED)
    return replace(fit(workers, shipped, USUAL_GAMES, "tables").experiment, seed=SEED)


def _trials(
    workers: Workers, experiment: Experiment, tried: Sequence[Tactic]
) -> Iterator[tuple[Tactic, float, float]]:
    """Print and give each tactic's wins over its even share, and the most that it freezes."""
    camp = experiment.camp
    for trial in try_tactics(workers, experiment, tried, min(GAMES, TRIAL // camp.player_minutes)):
        times, low, high = (each / trial.even_share for each in trial.wins[:3])
        frozen = trial.frozen.high / 60 / camp.minutes
        _row(trial.tactic.id, f"{times:.2f} ({low:.2f}–{high:.2f})", _share(frozen))
        yield trial.tactic, times, frozen


def _overtaken(game: Outcome, rules: Ruleset) -> bool:
    """Whether the raider team that led the other raiders late in the game did not stay ahead."""
    late, final = game._replace(counts=game.late_counts).scores(rules)[1:], game.scores(rules)[1:]
    return final[late.index(max(late))] < max(final)


def _unevenness(camp: CampSize, wins: Sequence[float]) -> Misses:
    if any(abs(each - camp.even_share) > FAIR_WITHIN for each in wins):
        yield f"{_name(camp)}: a team is over 7 points from an even share"


def _name(camp: CampSize) -> str:
    sizes = camp.sizes
    teams = f"{len(sizes)}×{sizes[0]}" if len(set(sizes)) == 1 else ", ".join(map(str, sizes))
    return f"{teams}; {camp.minutes} min"


def _share(share: float) -> str:
    return f"{share:.0%}"


def _row(*cells: object) -> None:
    print("|", " | ".join(map(str, cells)), "|", flush=True)


def main() -> int:
    parts: dict[str, Callable[[Workers], Misses]] = {
        part.__name__: part for part in (games, tricks, camps)
    }
    with Workers() as workers:
        missed = [miss for name in sys.argv[1:] or parts for miss in parts[name](workers)]
    print("\nMissed:" if missed else "\nEvery target is met.", *missed, sep="\n")
    return bool(missed)


if __name__ == "__main__":
    raise SystemExit(main())
