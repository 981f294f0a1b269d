"""Toss by self-play: do games end with every card, how good is the computer, are decks fair?

    .venv/bin/python -m tests.benchmarks.toss [soundness] [strength] [balance]

No deck or level was tuned on these seeds. Each ± is a 95% interval.
"""

from collections import Counter
from functools import partial
from itertools import combinations
from random import Random
from typing import get_args

from domain.tabletop.setup import Level
from domain.tabletop.toss.computer import choose
from domain.tabletop.toss.decks import DECKS
from tests.domain.tabletop.support import FIRST_SEED, run_benchmarks, share
from tests.domain.tabletop.toss.support import at_random, cards_by_owner, course, dealt, winners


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


def outcomes(player, opponent, seeds):
    found = Counter()
    for seed in seeds:
        dice, seat = Random(seed), seed % 2
        players = [opponent, player] if seat else [player, opponent]
        *_, end = course(dealt(dice.sample(sorted(DECKS), 2), dice), players, dice)
        best = winners(end)
        found["tied" if len(best) > 1 else "won" if best == [seat] else "lost"] += 1
    return found


def soundness(games=1000, first=FIRST_SEED):
    longest = max(map(whole_game, range(first, first + games)))
    print(f"{games} games of 2 to 6 ended with every card kept; the longest took {longest} moves")


def strength(games=500, first=FIRST_SEED):
    """Two players with any two decks, each starting half of the games."""
    players = {"random": at_random} | {
        name: partial(choose, level=name) for name in get_args(Level)
    }
    for weaker, stronger in [("random", "usual"), *combinations(get_args(Level), 2)]:
        found = outcomes(players[stronger], players[weaker], range(first, first + games))
        print(f"{stronger} against {weaker}: won {share(found['won'], games)}", dict(found))


def balance(games=2000, first=FIRST_SEED, players=range(2, 7)):
    """Each deck's share of the games that it is in, between usual computers. A tie is split."""
    print("players  even", *(f"{deck:>12}" for deck in DECKS))
    for seats in players:
        won, played = Counter(), Counter()
        for seed in range(first + seats * 100_000, first + seats * 100_000 + games):
            dice = Random(seed)
            decks = dice.sample(sorted(DECKS), seats)
            *_, end = course(dealt(decks, dice), [choose] * seats, dice)
            best = winners(end)
            played.update(decks)
            won.update({decks[seat]: 1 / len(best) for seat in best})
        shares = (f"{share(won[deck], played[deck]):>12}" for deck in DECKS)
        print(f"{seats:7} {1 / seats:.1%}", *shares, flush=True)


if __name__ == "__main__":
    run_benchmarks(soundness, strength, balance)
