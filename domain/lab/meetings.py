"""Duels in the open: by chance, from an ambush, and by agreement."""

from math import inf, log

from domain.lab.wood import BANK, Child, Wood
from domain.siege.entries import Duel

DUEL = 20  # seconds
HUNT = 300  # that a hunter lies in wait
SWAP_PATIENCE = 120
HEARSAY = 0.1  # how far one card shown moves the idea of a usual strength


def await_meeting(wood: Wood) -> None:
    """Any two children may be drawn. They meet only if both are in the open, and not team-mates."""
    wood.plan(wood.now + _wait(wood, len(wood.children) ** 2 / 2), _meet, wood)


def go_hunting(wood: Wood, child: Child) -> None:
    """Half-way along another team's path to the bank: the host's, more often than not."""
    others = [base for base in wood.bases if base is not child.base]
    child.prey = others[0] if wood.random() < 0.5 else others[wood.pick(len(others))]
    child.base.hunters.append(child)
    child.trips = 0
    leaves = child.base.desk.serve(wood.now)
    wood.walk(child, child.base.site, child.prey.site / 2, leaves, _lie_in_wait)


def go_swapping(wood: Wood, child: Child) -> None:
    base = child.base
    assert base.partner
    leaves = base.desk.serve(wood.now) + 2 * wood.assumed.rest * wood.random()
    wood.walk(child, base.site, (base.site + base.partner.site) / 2, leaves, _swap)


def _wait(wood: Wood, pairs: float) -> float:
    rate = pairs * wood.assumed.meetings / 100 / 3600
    return -log(1 - wood.random()) / rate if rate else inf


def _meet(wood: Wood, _wood: object) -> None:
    children = wood.children
    one, other = children[wood.pick(len(children))], children[wood.pick(len(children))]
    if one.base is not other.base and _in_the_open(wood, one) and _in_the_open(wood, other):
        keen = [child for child in (one, other) if _is_keen(wood, child)]
        if len(keen) == 2 or (keen and _catches(wood, keen[0], other if keen[0] is one else one)):
            _duel(wood, one, other)
    await_meeting(wood)


def _in_the_open(wood: Wood, child: Child) -> bool:
    return child.leaves <= wood.now < child.arrives and child.id in wood.cards


def _is_keen(wood: Wood, child: Child) -> bool:
    return wood.strength(child) > wood.usual_duellist or wood.random() < wood.assumed.reckless / 100


def _catches(wood: Wood, chaser: Child, runner: Child) -> bool:
    return wood.random() < wood.assumed.catch / 100 * wood.pace(runner) / wood.pace(chaser)


def _duel(wood: Wood, one: Child, other: Child) -> None:
    now = wood.now
    shown = (wood.strength(one) + wood.strength(other)) / 2
    wood.usual_duellist += HEARSAY * (shown - wood.usual_duellist)
    wood.record(Duel((one.name, other.name)))
    for child in (one, other):
        if child.id not in wood.cards:
            _stop_hunting(child)
            wood.send_home(child, child.place(now), now + DUEL)


def _lie_in_wait(wood: Wood, hunter: Child) -> None:
    hunter.origin, hunter.leaves, hunter.arrives = hunter.goal, wood.now, wood.now + HUNT
    _watch(wood, hunter, wood.now)


def _watch(wood: Wood, hunter: Child, since: float) -> None:
    assert hunter.prey
    passes = since + _wait(wood, len(hunter.prey.children) * wood.assumed.ambush)
    wood.plan(min(passes, hunter.arrives), _pounce, hunter)


def _pounce(wood: Wood, hunter: Child) -> None:
    assert hunter.prey
    if wood.now >= hunter.arrives:
        _stop_hunting(hunter)
        wood.send_home(hunter, hunter.goal, wood.now)
        return
    courier = hunter.prey.children[wood.pick(len(hunter.prey.children))]
    _watch(wood, hunter, wood.now)
    on_the_path = BANK in (courier.origin, courier.goal) and _in_the_open(wood, courier)
    if on_the_path and (_is_keen(wood, courier) or _catches(wood, hunter, courier)):
        _duel(wood, hunter, courier)


def _stop_hunting(child: Child) -> None:
    if child.prey:
        child.prey = None
        child.base.hunters.remove(child)


def _swap(wood: Wood, child: Child) -> None:
    base = child.base
    assert base.partner
    if not base.partner.swappers:
        base.swappers.append(child)
        wood.plan(wood.now + SWAP_PATIENCE, _stop_swapping, child)
        return
    friend = base.partner.swappers.pop(0)
    wood.record(Duel((child.name, friend.name)))
    for each in (child, friend):
        wood.send_home(each, each.goal, wood.now + DUEL)


def _stop_swapping(wood: Wood, child: Child) -> None:
    child.base.swappers.remove(child)
    wood.send_home(child, child.goal, wood.now)
