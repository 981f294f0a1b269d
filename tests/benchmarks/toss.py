"""Toss by self-play: do games end with every card, how good is the computer, are decks fair?

    .venv/bin/python -m tests.benchmarks.toss [soundness] [strength] [balance] [crowd]

The decks were tuned on seeds below 2,000,000; these runs start there.
"""

import argparse
import statistics
import time
from collections import Counter, defaultdict
from itertools import combinations
from random import Random

from domain.tabletop.toss.computer import at_random, choose
from domain.tabletop.toss.decks import DECKS
from domain.tabletop.toss.position import view
from tests.domain.tabletop.toss.support import cards_by_owner, course, dealt, winners

FIRST_SEED = 2_000_000


def whole_game(seed):
    """Checks every position of a game of 2 to 6, and returns how many there were."""
    dice = Random(seed)
    decks = dice.sample(sorted(DECKS), 2 + seed % 5)
    players = [dice.choice((choose, at_random)) for _ in decks]
    opening = dealt(decks, dice, last_scoring=seed % 2 == 0, reach_over=seed % 3 == 0)
    positions = list(course(opening, players, dice))
    for position in positions:
        assert cards_by_owner(position) == [15] * len(decks), seed
        known = [(seat, card) for seat, deck in enumerate(position.decks) for card in deck]
        known += [(each.owner, each.card) for each in position.table if each.card]
        known += [(position.turn.owner, card) for card in position.turn.hand]
        assert len(set(known)) == len(known), seed
    return len(positions)


def against_random(seeds):
    outcomes = Counter()
    for seed in seeds:
        dice, seat = Random(seed), seed % 2
        players = [at_random, choose] if seat else [choose, at_random]
        *_, end = course(dealt(dice.sample(sorted(DECKS), 2), dice), players, dice)
        best = winners(end)
        outcomes["tied" if len(best) > 1 else "won" if best == [seat] else "lost"] += 1
    return outcomes


def soundness(games=1000, first=FIRST_SEED):
    longest = max(map(whole_game, range(first, first + games)))
    print(f"{games} games of 2 to 6 ended with every card kept; the longest took {longest} moves")


def strength(games=500, first=FIRST_SEED):
    outcomes = against_random(range(first, first + games))
    print(f"Computer against random: won {outcomes['won'] / games:.1%}", dict(outcomes))


def balance(games=400, first=FIRST_SEED):
    """`games` for each pair of decks, each starting half of them. A tie is half a win."""
    shares, starters, scores = defaultdict(list), [], []
    outright = Counter()
    for number, pair in enumerate(combinations(DECKS, 2)):
        for seed in range(first + number * games, first + (number + 1) * games):
            dice, decks = Random(seed), pair[:: 1 if seed % 2 else -1]
            *_, end = course(dealt(decks, dice), [choose, choose], dice)
            best = winners(end)
            for seat in (0, 1):
                shares[decks[seat], decks[1 - seat]].append((seat in best) / len(best))
                outright[decks[seat]] += best == [seat]
            starters.append((0 in best) / len(best))
            scores += view(end).scores
    print(" " * 9, *(f"{deck:>9}" for deck in (*DECKS, "all", "outright")))
    for deck in DECKS:
        rates = [statistics.mean(shares[deck, rival] or [0.5]) for rival in DECKS]
        overall = (sum(rates) - 0.5) / 5
        print(f"{deck:9}", *(f"{r:9.1%}" for r in (*rates, overall, outright[deck] / games / 5)))
    print(
        f"{len(starters)} games; {starters.count(0.5) / len(starters):.1%} tied; the starter takes "
        f"{statistics.mean(starters):.1%}; mean score {statistics.mean(scores):.1f}"
    )


def crowd(games=600, first=FIRST_SEED):
    """Each deck's share of the four-player games that it is in; 25% would be even."""
    shares = defaultdict(list)
    for seed in range(first, first + games):
        dice = Random(seed)
        decks = dice.sample(sorted(DECKS), 4)
        *_, end = course(dealt(decks, dice), [choose] * 4, dice)
        best = winners(end)
        for seat, deck in enumerate(decks):
            shares[deck].append((seat in best) / len(best))
    print("Four players:", *(f"{deck} {statistics.mean(shares[deck]):.0%}" for deck in DECKS))


def main():
    runs = {run.__name__: run for run in (soundness, strength, balance, crowd)}
    parser = argparse.ArgumentParser()
    parser.add_argument("runs", nargs="*", default=list(runs))
    parser.add_argument("--games", type=int, default=argparse.SUPPRESS)
    parser.add_argument("--first", type=int, default=argparse.SUPPRESS, help="the first seed")
    options = vars(parser.parse_args())
    for name in options.pop("runs"):
        began = time.process_time()
        runs[name](**options)
        print(f"  ({time.process_time() - began:.0f} CPU seconds)")


if __name__ == "__main__":
    main()
