"""A child's round: the bank, the base, and the choice of what to do next."""

from domain.lab import meetings, raids
from domain.lab.spending import spend
from domain.lab.wood import BANK, Base, Child, Wood
from domain.siege.rules.cards import WITHDRAWAL_BOXES
from domain.siege.rules.ruleset import Building

POOLING_PATIENCE = 60  # seconds that a child waits for others to bring the rest of a price
ALARM = 1 / 12  # of the team, added to the guards for each setback


def come_home(wood: Wood, child: Child) -> None:
    base, now = child.base, wood.now
    if now < base.frozen_until:
        wood.plan(base.frozen_until, come_home, child)
        return
    if child.id not in wood.cards:
        child.cards += 1
    wood.record(child.home)
    wood.stay(child, base.site)
    base.desk.serve(now, wood.assumed.base_service)
    decide(wood, child)


def decide(wood: Wood, child: Child) -> None:
    """For a child at the base with nothing planned."""
    base = child.base
    standing = base.standing
    saving_for = spend(wood, child)
    if base.standing is not standing:
        for saver in base.savers:
            wood.plan(wood.now, _stop_saving, saver)
    if saving_for and _is_worth_waiting(wood, child, saving_for):
        base.savers.append(child)
        wood.plan(wood.now + POOLING_PATIENCE, _stop_saving, child)
    else:
        _choose_errand(wood, child)


def rally(wood: Wood, base: Base) -> None:
    """The guards think again, after a siege or when it is time to build."""
    if wood.now < base.frozen_until:
        wood.plan(base.frozen_until, rally, base)
        return
    guards, base.guards = base.guards, []
    for guard in sorted(guards, key=wood.strength, reverse=True):
        decide(wood, guard)


def go_to_bank(wood: Wood, child: Child) -> None:
    base = child.base
    leaves = base.desk.serve(wood.now) + 2 * wood.assumed.rest * wood.random()
    wood.walk(child, base.site, BANK, leaves, _withdraw)


def _withdraw(wood: Wood, child: Child) -> None:
    wood.record(child.withdraw)
    child.trips += 1
    if (boxes := wood.state.ledger.withdrawals[child.id]) > 1 and boxes % WITHDRAWAL_BOXES == 1:
        child.cards += 1
    child.base.income += wood.rules.withdrawal
    served = wood.bank.serve(wood.now, wood.assumed.bank_service)
    wood.walk(child, BANK, child.base.site, served, come_home)


def _is_worth_waiting(wood: Wood, child: Child, building: Building) -> bool:
    cards, base = wood.cards, child.base
    if not cards[child.id].money or base.tactic.builds_last:
        return False
    near = (c for c in base.children if c.goal == base.site and c.id in cards)
    return sum(cards[c.id].money for c in near) >= building.price


def _stop_saving(wood: Wood, child: Child) -> None:
    base = child.base
    if wood.now < base.frozen_until:
        wood.plan(base.frozen_until, _stop_saving, child)
        return
    base.savers.remove(child)
    spend(wood, child)
    _choose_errand(wood, child)


def _choose_errand(wood: Wood, child: Child) -> None:
    base = child.base
    back = wood.now + 2 * abs(base.site) * wood.pace(child) + 2 * wood.assumed.rest
    if base.tactic.side == "host":
        _guard_or_run(wood, child, back)
    elif child.swapper:
        meetings.go_swapping(wood, child)
    elif not raids.is_fit(wood, child, back):
        go_to_bank(wood, child)
    elif len(base.hunters) < round(base.tactic.hunters * len(base.children)) and child.trips:
        meetings.go_hunting(wood, child)
    elif not raids.muster(wood, child, back, otherwise=go_to_bank):
        go_to_bank(wood, child)


def _guard_or_run(wood: Wood, child: Child, back: float) -> None:
    """The strongest guard, and the rest fetch money."""
    base, guards = child.base, child.base.guards
    if back >= wood.end:
        guards.append(child)
        return
    threatened = back >= wood.rules.house_rules.no_sieges_before_minute * 60
    if not threatened or not (wood.sieges or wood.cards[child.id].upgrades):
        go_to_bank(wood, child)
        return
    guards.append(child)
    if len(guards) > round((base.tactic.guards + ALARM * base.setbacks) * len(base.children)):
        weakest = min(guards, key=wood.strength)
        guards.remove(weakest)
        if weakest is not child:
            spend(wood, weakest)
        go_to_bank(wood, weakest)
