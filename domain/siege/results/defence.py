"""The best defence that costs the defenders nothing: most cards taken, then fewest hits.

A block that is not stronger than its attacker loses upgrades, so each attacker is either
outmatched or let through.
"""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from domain.siege.facts import Besieged, Captured, Fought, UpgradeLost
from domain.siege.journal import Record
from domain.siege.referee.combat import margin
from domain.siege.results.story import attackers_of, defenders_of

# Past these the search could take too long, and nothing is said.
MOST_ATTACKERS, MOST_DEFENDERS = 10, 16

Strengths = tuple[int, ...]


class Hindsight(NamedTuple):
    """A defence, and how it compares with the one played. A negative figure is its price."""

    blocks: dict[int, list[int]]
    more_cards: int  # taken from the attackers
    fewer_losses: int  # of the defenders' cards and upgrades
    fewer_hits: int  # let through, whether or not there were boxes left for them


def hindsight(siege: Record) -> Hindsight | None:
    """The best defence of a siege, or None if it would have gained nothing."""
    attackers = [fighter.strength for fighter in attackers_of(siege)]
    blocks = best_defence(attackers, [fighter.strength for fighter in defenders_of(siege)])
    base, captures = siege.facts_of(Besieged)[0].base, siege.facts_of(Captured)
    taken = sum(captured.winner.team == base for captured in captures)
    losses = len(captures) - taken + len(siege.facts_of(UpgradeLost))
    hits = sum(max(0, margin(fought)) for fought in siege.facts_of(Fought))
    unblocked = sum(strength for place, strength in enumerate(attackers) if place not in blocks)
    gains = len(blocks) - taken, losses, hits - unblocked
    return Hindsight(blocks, *gains) if blocks and max(gains) > 0 else None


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
