"""A siege of the host's base: blind blocking, the choice of targets, and the frozen base."""

from collections import Counter

from domain.lab.spending import take_stock
from domain.lab.wood import Base, Child, Wood
from domain.siege.entries import Fight, Siege
from domain.siege.facts import Struck
from domain.siege.state.field import BuiltBuilding

MOST_SETBACKS = 2


def besiege(wood: Wood, attackers: list[Child]) -> None:
    host, now = wood.bases[0], wood.now
    defenders = host.at_home(now)
    attackers = sorted(attackers, key=lambda _: wood.random())
    strengths = {child: wood.strength(child) for child in (*attackers, *defenders)}
    blocks = blind_blocks({d: strengths[d] for d in defenders}, len(attackers), wood.usual_attacker)
    estate = _Estate(wood, host)
    fights = tuple(
        Fight(
            attacker.name,
            tuple(blocker.name for blocker in block),
            estate.target(
                attacker.base, strengths[attacker] - sum(map(strengths.__getitem__, block))
            ),
        )
        for attacker, block in zip(attackers, blocks, strict=True)
    )
    idle = tuple(child.name for child in defenders if not any(child in block for block in blocks))
    record = wood.record(Siege(host.name, fights, idle))
    wood.sieges.append(now)
    wood.usual_attacker = sum(strengths[child] for child in attackers) / len(attackers)
    take_stock(wood, host)
    _learn(host, badly=sum(hit.hits for hit in record.facts_of(Struck)) > len(attackers))
    for base, sent in Counter(child.base for child in attackers).items():
        lost = sum(child.base is base and child.id not in wood.cards for child in attackers)
        _learn(base, badly=2 * lost >= sent)
    _freeze(wood, host, defenders)
    for attacker in attackers:
        wood.send_home(attacker, host.site, host.frozen_until)


def blind_blocks(defenders: dict[Child, int], attackers: int, expected: float) -> list[list[Child]]:
    """Blocks that would each beat an attacker of the strength expected. No card has been shown.

    Those left over strengthen the weakest block. Too few for any block, they try together.
    """
    free = sorted(defenders, key=defenders.__getitem__)
    blocks: list[list[Child]] = []
    while len(blocks) < attackers and sum(map(defenders.__getitem__, free)) > expected:
        block = [free.pop()]
        while (short := expected - sum(map(defenders.__getitem__, block))) >= 0:
            block.append(next((child for child in free if defenders[child] > short), free[-1]))
            free.remove(block[-1])
        blocks.append(block)
    if not blocks:  # a Lackey would only lose the card
        blocks, free = [[child for child in free if defenders[child] > 1]], []
    for child in reversed(free):
        min(blocks, key=lambda block: sum(map(defenders.__getitem__, block))).append(child)
    return blocks + [[] for _ in range(attackers - len(blocks))]


class _Estate:
    """The building cards on the table, as the attackers see them fill."""

    def __init__(self, wood: Wood, host: Base) -> None:
        standing = [copy for copy in wood.state.field.copies_of(host.id) if copy.lives]
        self._copies: dict[str, BuiltBuilding] = {copy.building.id: copy for copy in standing}
        self._lives = {id: copy.lives for id, copy in self._copies.items()}
        self._strikers = {id: set(copy.boxes) for id, copy in self._copies.items()}

    def target(self, base: Base, force: int) -> str | None:
        """One that the team may yet raze alone, and of those the nearest to falling."""
        if force <= 0 or not self._lives:
            return None
        lives, strikers, own = self._lives, self._strikers, {base.id}
        chosen = min(lives, key=lambda id: (not strikers[id] <= own, lives[id]))
        strikers[chosen] |= own
        lives[chosen] -= force
        if lives[chosen] <= 0:
            del lives[chosen]
        return chosen


def _learn(base: Base, *, badly: bool) -> None:
    base.setbacks = min(MOST_SETBACKS, max(0, base.setbacks + (1 if badly else -1)))


def _freeze(wood: Wood, host: Base, defenders: list[Child]) -> None:
    """Nobody enters or leaves, and whoever lost their card gets a new one."""
    length = wood.assumed.siege_length
    host.frozen_until = wood.now + length
    host.desk.serve(wood.now, length)
    for child in defenders:
        if child.id not in wood.cards:
            child.cards += 1
            wood.record(child.home)
        if child.step and child.leaves < wood.end:
            child.metres -= abs(child.goal - child.origin)
            wood.walk(child, child.origin, child.goal, child.leaves + length, child.step)
    wood.plan(host.frozen_until, wood.rally, host)
