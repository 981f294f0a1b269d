"""Duels in the open: by chance, and from an ambush."""

from math import inf, log

from domain.lab.simulation import BANK, Child, Simulation
from domain.siege.entries import Duel

DOORSTEP = 0.9  # of the way from the bank to a base: just outside it
DUEL = 20  # seconds
HUNT = 300  # that a hunter lies in wait
LURK = 1200  # and that a lurker does, at the edge of the host's base
EDGE = 15  # that it takes to get past a lurker
HEARSAY = 0.1  # how far one card shown moves the idea of a usual strength


def await_meeting(sim: Simulation) -> None:
    """Plan the next chance of a meeting, for any two children of different teams in the open."""
    children = len(sim.children)
    sim.once(sim.now + _wait(sim, children * children / 2), lambda: _meet(sim))


def go_hunting(sim: Simulation, child: Child) -> None:
    """Send the child half-way along another team's path to the bank, mostly the host's."""
    others = [base for base in sim.bases if base is not child.base]
    child.prey = others[0] if sim.random() < 0.5 else others[sim.pick(len(others))]
    child.base.hunters.append(child)
    child.hunted = True
    leaves = child.base.desk.serve(sim.now)
    sim.walk(child, child.base.site, child.prey.site / 2, leaves, _lie_in_wait)


def go_lurking(sim: Simulation, child: Child) -> None:
    leaves = child.base.desk.serve(sim.now)
    sim.walk(child, child.base.site, DOORSTEP * sim.bases[0].site, leaves, _begin_to_lurk)


def _wait(sim: Simulation, pairs: float) -> float:
    rate = pairs * sim.assumed.meetings / 100 / 3600
    return -log(1 - sim.random()) / rate if rate else inf


def _meet(sim: Simulation) -> None:
    children = sim.children
    one, other = children[sim.pick(len(children))], children[sim.pick(len(children))]
    if one.base is not other.base and _in_the_open(sim, one) and _in_the_open(sim, other):
        keen = [child for child in (one, other) if _is_keen(sim, child)]
        if len(keen) == 2 or (keen and _catches(sim, keen[0], other if keen[0] is one else one)):
            _duel(sim, one, other)
    await_meeting(sim)


def _in_the_open(sim: Simulation, child: Child) -> bool:
    return child.leaves <= sim.now < child.arrives and child.id in sim.cards


def _is_keen(sim: Simulation, child: Child) -> bool:
    return sim.strength(child) > sim.usual_duellist or sim.random() < sim.assumed.reckless / 100


def _catches(sim: Simulation, chaser: Child, runner: Child) -> bool:
    return sim.random() < sim.assumed.catch / 100 * runner.pace / chaser.pace


def _duel(sim: Simulation, one: Child, other: Child) -> None:
    now = sim.now
    shown = (sim.strength(one) + sim.strength(other)) / 2
    sim.usual_duellist += HEARSAY * (shown - sim.usual_duellist)
    sim.record_fights(Duel((one.name, other.name)))
    for child in (one, other):
        if child.id not in sim.cards:
            _stop_hunting(child)
            place, site = child.place(now), child.base.site
            sim.send_home(child, DOORSTEP * site if place == site else place, now + DUEL)


def _lie_in_wait(sim: Simulation, hunter: Child) -> None:
    hunter.origin, hunter.leaves, hunter.arrives = hunter.goal, sim.now, sim.now + HUNT
    _watch(sim, hunter, sim.now)


def _watch(sim: Simulation, hunter: Child, since: float) -> None:
    assert hunter.prey
    passes = since + _wait(sim, len(hunter.prey.children) * sim.assumed.ambush)
    sim.plan(min(passes, hunter.arrives), _pounce, hunter)


def _pounce(sim: Simulation, hunter: Child) -> None:
    assert hunter.prey
    if sim.now >= hunter.arrives:
        _stop_hunting(hunter)
        sim.send_home(hunter, hunter.goal, sim.now)
        return
    courier = hunter.prey.children[sim.pick(len(hunter.prey.children))]
    _watch(sim, hunter, sim.now)
    on_the_path = BANK in (courier.origin, courier.goal) and _in_the_open(sim, courier)
    if on_the_path and (_is_keen(sim, courier) or _catches(sim, hunter, courier)):
        _duel(sim, hunter, courier)


def _stop_hunting(child: Child) -> None:
    if child.prey:
        child.prey = None
        child.base.hunters.remove(child)


def _begin_to_lurk(sim: Simulation, lurker: Child) -> None:
    lurker.origin, lurker.leaves, lurker.arrives = lurker.goal, sim.now, sim.now + LURK
    _lurk(sim, lurker)


def _lurk(sim: Simulation, lurker: Child) -> None:
    """Chase whoever has just left the base, is about to enter it, or is shut out by a siege.

    The lurker's card is no secret for long, so a guard who is stronger comes out to chase them.
    """
    host, now = sim.bases[0], sim.now
    if now >= lurker.arrives:
        sim.send_home(lurker, lurker.goal, now)
        return
    sim.plan(now + EDGE, _lurk, lurker)
    if lurker.captured and host.guards and now >= host.frozen_until:
        guard = max(host.guards, key=sim.strength)
        if sim.strength(guard) > sim.strength(lurker) and _catches(sim, guard, lurker):
            _duel(sim, guard, lurker)
            host.guards.remove(guard)
            sim.send_home(guard, lurker.origin, now + DUEL)
            return
    for child in host.children:
        leaving = child.origin == host.site and 0 <= now - child.leaves < EDGE
        coming = child.goal == host.site and child.arrives - now < EDGE
        if (leaving or coming) and child.id in sim.cards and _catches(sim, lurker, child):
            _duel(sim, lurker, child)
            return
