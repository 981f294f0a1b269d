"""Raiders gather, walk to the host's base together, and wait there for their turn."""

from math import ceil

from domain.lab.sieges import besiege
from domain.lab.wood import Actor, Base, Child, Step, Wood

MUSTER_PATIENCE = 240  # seconds that the first of a party waits for the rest
GATE_PATIENCE = 300  # and that a party waits at the host's base for enough others
LAST_CALL = 180  # before the whistle, by when the last party means to arrive
CHANGEOVER = 15  # between two sieges, in which those who waited get in and out


class Party(Actor):
    def __init__(self, children: list[Child]) -> None:
        self.children = children


class Muster(Actor):
    def __init__(self, base: Base, otherwise: Step) -> None:
        self.base, self.children, self.otherwise = base, base.mustered, otherwise


def is_fit(wood: Wood, child: Child, back: float) -> bool:
    """To raid or to hunt. At the last call, which one more trip would miss, any upgrade will do."""
    base, held = child.base, wood.cards[child.id].upgrades
    if len(held) >= base.tactic.upgrades + base.setbacks:
        return True
    if held and back > _last_start(wood, child):
        return True
    return child.trips > wood.assumed.saving and not base.shop.wish(
        held, base.standing, child.patience
    )


def muster(wood: Wood, child: Child, back: float, otherwise: Step) -> bool:
    """Join the next party, if it is time for one. Should too few come, they do `otherwise`."""
    base, last_start = child.base, _last_start(wood, child)
    too_early = back < wood.rules.house_rules.no_sieges_before_minute * 60
    if too_early or (child.trips < base.tactic.trips and back <= last_start):
        return False
    base.mustered.append(child)
    if len(base.mustered) >= _party_size(wood, base):
        _set_out(wood, base)
    elif len(base.mustered) == 1:
        until = max(wood.now, min(wood.now + MUSTER_PATIENCE, last_start))
        wood.plan(until, _stop_waiting, Muster(base, otherwise))
    return True


def _last_start(wood: Wood, child: Child) -> float:
    return wood.end - LAST_CALL - abs(child.base.site - wood.bases[0].site) * wood.pace(child)


def _party_size(wood: Wood, base: Base) -> int:
    size, rules = len(base.children), wood.rules
    wanted = max(ceil(base.tactic.party * size) + base.setbacks, rules.house_rules.min_attackers)
    return min(wanted, size, rules.max_attackers)


def _stop_waiting(wood: Wood, muster: Muster) -> None:
    base = muster.base
    if muster.children is not base.mustered:
        return  # they have gone
    last_call = wood.now + MUSTER_PATIENCE >= _last_start(wood, muster.children[0])
    if last_call or len(muster.children) >= 0.75 * _party_size(wood, base):
        _set_out(wood, base)
        return
    base.mustered = []
    for child in muster.children:
        muster.otherwise(wood, child)


def _set_out(wood: Wood, base: Base) -> None:
    """At the pace of the slowest. Nobody picks a fight with a party."""
    party, base.mustered = Party(base.mustered), []
    estate = wood.bases[0].site
    metres = abs(estate - base.site)
    arrives = base.desk.serve(wood.now) + metres * max(map(wood.pace, party.children))
    for child in party.children:
        wood.stay(child, estate)
        child.metres += metres
        child.trips = 0
    wood.plan(arrives, _arrive, party)


def _arrive(wood: Wood, party: Party) -> None:
    wood.gate.append(party.children)
    wood.plan(max(wood.now, _opening(wood)), _enter, Actor())
    wood.plan(max(wood.now, _opening(wood)) + GATE_PATIENCE, _give_up, party)


def _opening(wood: Wood) -> float:
    house = wood.rules.house_rules
    if not wood.sieges:
        return house.no_sieges_before_minute * 60
    pause = max(wood.assumed.siege_length + CHANGEOVER, house.minutes_between_sieges * 60)
    return int(wood.sieges[-1]) + pause


def _enter(wood: Wood, gatekeeper: Actor) -> None:
    """Whole parties go in, in the order that they came, as long as there is room."""
    if wood.gate and wood.now < _opening(wood):
        wood.plan(_opening(wood), _enter, gatekeeper)
        return
    attackers: list[Child] = []
    left = []
    for party in wood.gate:
        if len(attackers) + len(party) <= wood.rules.max_attackers:
            attackers += party
        else:
            left.append(party)
    if len(attackers) >= wood.rules.house_rules.min_attackers:
        wood.gate = left
        besiege(wood, attackers)
        wood.plan(_opening(wood), _enter, gatekeeper)


def _give_up(wood: Wood, party: Party) -> None:
    if any(waiting is party.children for waiting in wood.gate):
        wood.gate.remove(party.children)
        for child in party.children:
            wood.send_home(child, child.goal, wood.now)
