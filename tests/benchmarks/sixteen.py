"""Sixteen by self-play: do rounds end with every card, and how good is each level of computer?

    .venv/bin/python -m tests.benchmarks.sixteen [soundness] [strength] [simple_strategy]

No level was tuned on these seeds. Each ± is a 95% interval.
"""

from collections import Counter
from itertools import combinations
from typing import get_args

from domain.tabletop.setup import Level
from tests.domain.tabletop.sixteen.support import (
    any_kind_of_move,
    at_level,
    mixed_game,
    simple,
    wins,
)
from tests.domain.tabletop.support import FIRST_SEED, run_benchmarks, share


def soundness(games=1000, first=FIRST_SEED):
    made = [mixed_game(seed)[1] for seed in range(first, first + games)]
    moves = sum(made, Counter())
    print(f"{games} rounds ended, with all 150 cards there after each of {moves.total()} moves")
    print(f"the longest took {max(each.total() for each in made)} moves")


def strength(games=500, first=FIRST_SEED):
    """Single rounds for two. A tie is no win."""
    players = {"random": any_kind_of_move} | {name: at_level(name) for name in get_args(Level)}
    for weaker, stronger in [("random", "usual"), *combinations(get_args(Level), 2)]:
        won = wins(players[stronger], players[weaker], range(first, first + games))
        print(f"{stronger} against {weaker}: won {share(won, games)}", flush=True)


def simple_strategy(games=1000, first=FIRST_SEED):
    for level in ("strong", "usual"):
        won = wins(at_level(level), simple, range(first, first + games))
        print(f"{level} against the simple strategy: won {share(won, games)}", flush=True)


if __name__ == "__main__":
    run_benchmarks(soundness, strength, simple_strategy)
