"""Print the figures of docs/balance.md, and fail if the shipped tables miss a target.

.venv/bin/python -m tools.balance

Each row is also `suitors simulate --games 1000 --seed 3` with the flags shown.
"""

from collections.abc import Iterator
from dataclasses import replace

from msgspec import structs

from domain.files.ruleset_file import read_ruleset
from domain.lab.camp import Camp
from domain.lab.findings import ESTATE_LEFT, Findings, findings
from domain.lab.loopholes import try_loopholes
from domain.lab.play import Experiment
from domain.lab.workers import Workers
from domain.siege.rules.ruleset import HouseRules
from reports.words import lab as words
from reports.words.terms import name_of
from resources import PRESETS

GAMES, SEED = 1000, 3  # games that had no say in any table


def main() -> int:
    with Workers() as workers:

        def survey(flags: str, experiment: Experiment) -> Findings:
            found = findings(experiment.rules, workers.play(experiment, GAMES))
            course = (f"{value} ({spread})" for _caption, value, spread in words.course(found))
            cells = (f"`{flags}`", words.chance(found.teams[0]), *course, str(found.cards_to_print))
            print(f"| {' | '.join(cells)} |", flush=True)
            return found

        presets = {name: survey(f"--preset {name}", _experiment(name)) for name in PRESETS}
        reference, usual = presets["standard"], _experiment("standard")
        for name in ("speed", "meetings"):
            for factor in (0.7, 1.3):
                value = round(getattr(usual.assumed, name) * factor)
                assumed = structs.replace(usual.assumed, **{name: value})
                survey(f"--assume {name}={value}", replace(usual, assumed=assumed))
        trials = try_loopholes(workers, usual, reference)
        lawless = replace(usual, rules=structs.replace(usual.rules, house_rules=HouseRules()))
        unruled = findings(lawless.rules, workers.play(lawless, GAMES))
        unruled_trials = try_loopholes(workers, lawless, unruled)
    print()
    for tactic, wins in reference.tactics.items():
        times = wins.value / reference.sides[tactic.side]
        print(f"| {words.tactic_name(tactic)} | {words.chance(wins)} | {times:.2f} |")
    print()
    for thing, bought in sorted(reference.bought, key=lambda each: each[1].value)[:4]:
        print(f"{name_of(thing)}: bought in {words.chance(bought)}")
    print(*map(words.trial, trials), sep="\n")
    print(f"With no house rule the host wins {words.chance(unruled.teams[0])}.")
    print(*map(words.trial, unruled_trials), sep="\n")
    for name, found in presets.items():
        print(f"{name}: the host wins {found.teams[0].value:.1%}.", *words.remarks(found))
    missed = [*_missed(presets), *(f"{t.tactic.id} beats all" for t in trials if t.beats_all)]
    print("Missed:" if missed else "Every target is met.", *missed, sep="\n")
    return bool(missed)


def _experiment(name: str) -> Experiment:
    preset = PRESETS[name]
    camp = Camp((preset.team_size,) * preset.teams, preset.minutes)
    return Experiment(read_ruleset(preset.rules), camp, seed=SEED)


def _missed(presets: dict[str, Findings]) -> Iterator[str]:
    for name, found in presets.items():
        if abs(found.teams[0].value - 1 / len(found.teams)) > 0.05:
            yield f"{name}: the host is over 5 points from an even share"
    reference = presets["standard"]
    if not ESTATE_LEFT[0] <= reference.estate.value <= ESTATE_LEFT[1]:
        yield "the median estate"
    yield from (f"{thing.id} is seldom bought" for thing in reference.unbought)
    for tactic, wins in reference.tactics.items():
        if wins.value > 2 * reference.sides[tactic.side]:
            yield f"{tactic.id} wins too often"


if __name__ == "__main__":
    raise SystemExit(main())
