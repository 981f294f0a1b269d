"""What a child does with money at the base: a share of a building, or upgrades."""

from domain.lab.wood import Base, Child, Wood
from domain.siege.entries import Build, BuyUpgrade
from domain.siege.pooling import propose_shares
from domain.siege.ruleset import Building

SAVING_UP = 15 * 60  # seconds, for a team that builds at the last minute


def wanted_building(wood: Wood, base: Base, *, idle_money: bool = False) -> Building | None:
    """What is razed is built again, and so is anything when there is nothing else to buy."""
    tactic, left = base.tactic, building_ends(wood) - wood.now
    if left < 0:
        return None
    saving_up = tactic.builds_last and left < SAVING_UP
    most = len(base.children) * wood.rules.withdrawal * wood.assumed.saving
    building = base.shop.plans(base.standing, tactic.lives_first or saving_up, most)
    if building is None or saving_up or base.invested <= tactic.building * base.income:
        return building
    return (
        building if not tactic.builds_last and (idle_money or building.id in base.razed) else None
    )


def building_ends(wood: Wood) -> float:
    last_minute = wood.rules.house_rules.no_building_after_minute
    return wood.end if last_minute is None else min(wood.end, last_minute * 60)


def last_minute(wood: Wood) -> float:
    """Late enough for one siege at most, and early enough to outwait one."""
    return building_ends(wood) - wood.assumed.siege_length - 5


def spend(wood: Wood, child: Child) -> Building | None:
    """Returns the building that the child's money is kept for, if any."""
    base = child.base
    while True:
        card = wood.cards[child.id]
        wish = base.shop.wish(card.upgrades, base.standing, child.patience)
        if building := wanted_building(wood, base, idle_money=wish is None):
            if not _build(wood, base, building):
                return building
        elif wish and wish.price <= card.money:
            wood.record(BuyUpgrade(child.name, wish.id))
        else:
            return None
        base.free_at = max(base.free_at, wood.now) + wood.assumed.base_service


def take_stock(wood: Wood, base: Base) -> None:
    copies = wood.state.field.copies_of(base.id)
    base.standing = frozenset(copy.building.id for copy in copies if copy.lives)
    base.razed = frozenset(copy.building.id for copy in copies) - base.standing


def _build(wood: Wood, base: Base, building: Building) -> bool:
    """Only those who are at the base can pay."""
    now, cards = wood.now, wood.cards
    if base.tactic.builds_last and building_ends(wood) - SAVING_UP < now < last_minute(wood):
        return False
    purses = {c.name: cards[c.id].money for c in base.children if c.is_home(now) and c.id in cards}
    if sum(purses.values()) < building.price:
        return False
    shares = propose_shares(purses, building.price, wood.rules.withdrawal)
    paid = {name: share for name, share in shares.items() if share}
    wood.record(Build(base.name, building.id, paid))
    if building.id not in base.razed:
        base.invested += building.price
    take_stock(wood, base)
    return True
