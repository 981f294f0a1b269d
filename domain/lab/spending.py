"""What a child does with money at the base: a share of a building, or upgrades."""

from domain.lab.wood import Base, Child, Wood
from domain.siege.entries import Build, BuyUpgrade
from domain.siege.pooling import propose_shares
from domain.siege.rules.ruleset import Building

SAVING_UP = 15 * 60  # seconds, for a team that builds at the last minute


def wanted_building(wood: Wood, base: Base, idle_money: bool) -> Building | None:
    """What is razed is built again, and so is anything when there is nothing else to buy."""
    building, tactic, left = base.next_building, base.tactic, wood.building_ends - wood.now
    if building is None or left < 0:
        return None
    if tactic.builds_last and left < SAVING_UP:
        return _next_building(wood, base, lives_first=True)
    if base.invested <= tactic.building * base.income:
        return building
    needed = idle_money or building.id in base.razed
    return building if needed and not tactic.builds_last else None


def last_minute(wood: Wood) -> float:
    """Late enough for one siege at most, and early enough to outwait one."""
    return wood.building_ends - wood.assumed.siege_length - 5


def spend(wood: Wood, child: Child) -> Building | None:
    """Returns the building that the child's money is kept for, if any."""
    base = child.base
    while True:
        card = wood.cards[child.id]
        wish = base.shop.wish(card.upgrades, base.standing, child.patience)
        if building := wanted_building(wood, base, wish is None):
            if not _build(wood, base, building):
                return building
        elif wish and wish.price <= card.money:
            wood.record(BuyUpgrade(child.name, wish.id))
        else:
            return None
        base.desk.serve(wood.now, wood.assumed.base_service)


def take_stock(wood: Wood, base: Base) -> None:
    copies = wood.state.field.copies_of(base.id)
    base.standing = frozenset(copy.building.id for copy in copies if copy.lives)
    base.razed = frozenset(copy.building.id for copy in copies) - base.standing
    base.next_building = _next_building(wood, base, lives_first=base.tactic.lives_first)


def _next_building(wood: Wood, base: Base, *, lives_first: bool) -> Building | None:
    within_reach = len(base.children) * wood.rules.withdrawal * wood.assumed.saving
    return base.shop.plans(base.standing, lives_first, within_reach)


def _build(wood: Wood, base: Base, building: Building) -> bool:
    """Only those who are at the base can pay."""
    now, cards = wood.now, wood.cards
    if base.tactic.builds_last and wood.building_ends - SAVING_UP < now < last_minute(wood):
        return False
    purses = {c.name: cards[c.id].money for c in base.at_home(now) if c.id in cards}
    if sum(purses.values()) < building.price:
        return False
    shares = propose_shares(purses, building.price, wood.rules.withdrawal)
    paid = {name: share for name, share in shares.items() if share}
    wood.record(Build(base.name, building.id, paid))
    if building.id not in base.razed:
        base.invested += building.price
    take_stock(wood, base)
    return True
