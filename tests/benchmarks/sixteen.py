"""Self-play in Sixteen: .venv/bin/python -m tests.benchmarks.sixteen"""

import time
from collections import Counter

from tests.domain.tabletop.sixteen.support import (
    any_kind_of_move,
    any_move,
    mixed_game,
    wins_against,
)

ROUNDS, GAMES = 500, 1000


def main():
    for opponent in (any_move, any_kind_of_move):
        print(f"computer against {opponent.__name__}: {wins_against(opponent, ROUNDS)}/{ROUNDS}")
    began = time.process_time()
    made = [mixed_game(seed)[1] for seed in range(GAMES)]
    moves = sum(made, Counter())
    print(f"{GAMES} games ended, with all 150 cards there after each of {moves.total()} moves")
    print(f"the longest took {max(each.total() for each in made)} moves")
    print({kind.__name__: count for kind, count in moves.most_common()})
    print(f"{(time.process_time() - began) / moves.total() * 1000:.2f} ms of CPU a move")


if __name__ == "__main__":
    main()
