"""Raiders gather, walk to the host's base together, and wait there for their turn."""

from functools import partial
from math import ceil

from domain.lab.sieges import besiege
from domain.lab.simulation import Actor, Base, Child, Simulation, Step

MUSTER_PATIENCE = 240  # seconds that the first of a party waits for the rest
GATE_PATIENCE = 300  # and that too few for a siege wait at the host's base for others
LAST_CALL = 180  # before the whistle, by when the last party means to arrive
CHANGEOVER = 15  # between two sieges, in which those who waited get in and out


def is_fit(sim: Simulation, child: Child, back: float) -> bool:
    """Whether a child is fit to raid or hunt. For the last raid, any upgrade will do."""
    base, held = child.base, sim.cards[child.id].upgrades
    if len(held) >= base.tactic.upgrades + base.setbacks:
        return True
    if held and back > _last_start(sim, child):
        return True
    return child.trips > sim.assumed.saving and not base.shop.wish(
        held, base.standing, child.patience, child.likes_ranks
    )


def muster(sim: Simulation, child: Child, back: float, otherwise: Step) -> bool:
    """Join the next party, if it is time for one. Should too few come, they do `otherwise`."""
    base, last_start = child.base, _last_start(sim, child)
    too_early = back < sim.rules.house_rules.no_sieges_before_minute * 60
    if too_early or (child.trips < base.tactic.trips and back <= last_start):
        return False
    base.mustered.append(child)
    if len(base.mustered) >= _party_size(sim, base):
        _send_party(sim, base)
    elif len(base.mustered) == 1:
        until = max(sim.now, min(sim.now + MUSTER_PATIENCE, last_start))
        sim.once(until, partial(_stop_waiting, sim, base.mustered, otherwise))
    return True


def _last_start(sim: Simulation, child: Child) -> float:
    return sim.end - LAST_CALL - abs(child.base.site - sim.bases[0].site) * child.pace


def _party_size(sim: Simulation, base: Base) -> int:
    size, rules = base.regulars, sim.rules
    wanted = max(ceil(base.tactic.party * size) + base.setbacks, rules.house_rules.min_attackers)
    return min(wanted, size, rules.max_attackers)


def _stop_waiting(sim: Simulation, children: list[Child], otherwise: Step) -> None:
    base = children[0].base
    if children is not base.mustered:
        return  # they have gone
    last_call = sim.now + MUSTER_PATIENCE >= _last_start(sim, children[0])
    if last_call or len(children) >= 0.75 * _party_size(sim, base):
        _send_party(sim, base)
        return
    base.mustered = []
    for child in children:
        otherwise(sim, child)


def _send_party(sim: Simulation, base: Base) -> None:
    children, base.mustered = base.mustered, []
    set_out(sim, children)


def set_out(sim: Simulation, children: list[Child]) -> None:
    """Walk to the host's base at the pace of the slowest. Nobody picks a fight with a party."""
    base, estate = children[0].base, sim.bases[0].site
    metres = abs(estate - base.site)
    arrives = base.desk.serve(sim.now) + metres * max(child.pace for child in children)
    for child in children:
        sim.stay(child, estate)
        sim.tire(child, metres)
        child.trips, child.hunted = 0, False
    sim.once(arrives, partial(_arrive, sim, children))


def _arrive(sim: Simulation, party: list[Child]) -> None:
    """Those who can see that they would wait too long, or past the whistle, turn back."""
    opens, most = max(sim.now, _opening(sim)), sim.rules.max_attackers
    pause = sim.rules.house_rules.minutes_between_sieges * 60
    interval = max(most * sim.assumed.fight_length + CHANGEOVER, pause)
    for child in party:
        wait = len(sim.gate) // most * interval
        if (child.pest or wait <= child.base.tactic.queues * 60) and opens + wait < sim.end:
            sim.gate.append(child)
        else:
            sim.send_home(child, child.goal, sim.now)
    sim.plan(opens, _enter, sim.gatekeeper)


def _opening(sim: Simulation) -> float:
    """When the next siege may begin."""
    house = sim.rules.house_rules
    if not sim.sieges:
        return house.no_sieges_before_minute * 60
    pause_ends = int(sim.sieges[-1]) + house.minutes_between_sieges * 60
    return max(sim.bases[0].frozen_until + CHANGEOVER, pause_ends)


def _enter(sim: Simulation, gatekeeper: Actor) -> None:
    """Let those who wait into the base, in the order that they came. Pests queue again at once."""
    most, host = sim.rules.max_attackers, sim.bases[0]
    if len(sim.gate) < sim.rules.house_rules.min_attackers:
        sim.plan(sim.now + GATE_PATIENCE, _give_up, gatekeeper)
        return
    attackers, sim.gate = sim.gate[:most], sim.gate[most:]
    besiege(sim, attackers)
    for child in attackers:
        if child.pest and child.id in sim.cards:
            sim.once(host.frozen_until, partial(_arrive, sim, [child]))
        else:
            sim.send_home(child, host.site, host.frozen_until)
    sim.plan(_opening(sim), _enter, gatekeeper)


def _give_up(sim: Simulation, _gatekeeper: Actor) -> None:
    waiting, sim.gate = sim.gate, []
    for child in waiting:
        sim.send_home(child, child.goal, sim.now)
