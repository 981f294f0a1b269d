"""The best defence that costs the defenders nothing: most cards taken, then fewest hits.

A block that is not stronger than its attacker loses upgrades, so each attacker is either
outmatched or let through.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations

# Past these the search could take too long, and nothing is said.
MOST_ATTACKERS, MOST_DEFENDERS = 10, 16

Strengths = tuple[int, ...]


def best_defence(attackers: Sequence[int], defenders: Sequence[int]) -> dict[int, list[int]]:
    """Which defenders block which attacker, all by their places. Empty if no card can be taken."""
    if len(attackers) > MOST_ATTACKERS or len(defenders) > MOST_DEFENDERS:
        return {}
    pool = tuple(sorted(filter(None, defenders), reverse=True))
    strongest_first = sorted(range(len(attackers)), key=lambda place: -attackers[place])

    @cache
    def share_out(needs: Strengths, left: Strengths) -> tuple[Strengths, ...] | None:
        if not needs:
            return ()
        spare = sum(left) - sum(needs)
        if spare < 0 or len(left) < len(needs):
            return None
        for block, rest in _blocks(left, needs[0], spare):
            if (others := share_out(needs[1:], rest)) is not None:
                return (block, *others)
        return None

    def plan_for(chosen: Sequence[int]) -> tuple[Strengths, ...] | None:
        return share_out(tuple(attackers[place] + 1 for place in chosen), pool)

    # If any so many attackers can be stopped, so can the weakest so many.
    most = 0
    while most < len(attackers) and plan_for(strongest_first[-most - 1 :]) is not None:
        most += 1
    choices = sorted(
        combinations(strongest_first, most), key=lambda c: -sum(attackers[p] for p in c)
    )
    chosen, blocks = next((c, plan) for c in choices if (plan := plan_for(c)) is not None)
    free = list(range(len(defenders)))

    def take(strength: int) -> int:
        place = next(place for place in free if defenders[place] == strength)
        free.remove(place)
        return place

    return {place: [*map(take, block)] for place, block in sorted(zip(chosen, blocks, strict=True))}


def _blocks(
    left: Strengths, need: int, spare: int, start: int = 0
) -> Iterator[tuple[Strengths, Strengths]]:
    """Each way to reach the need with nobody superfluous, and who is then left."""
    for at in range(start, len(left)):
        if at > start and left[at] == left[at - 1]:
            continue
        strength, rest = left[at], left[:at] + left[at + 1 :]
        if strength < need:
            for block, after in _blocks(rest, need - strength, spare, at):
                yield (strength, *block), after
        elif strength - need <= spare:
            yield (strength,), rest
