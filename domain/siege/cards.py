"""A player's card (rules 1, 6 and 13)."""

from domain.shapes import Shape
from domain.siege.limits import Id, Sum
from domain.siege.ruleset import Ruleset, Upgrade


class Card(Shape, frozen=True):
    """The defaults are a new card: a Lackey who needs no stamp."""

    upgrades: tuple[Id, ...] = ()
    money: Sum = 0
    wear: Sum = 0
    stamped: bool = True

    def held(self, rules: Ruleset) -> list[Upgrade]:
        return [upgrade for upgrade in rules.upgrades if upgrade.id in self.upgrades]

    def strength(self, rules: Ruleset) -> int:
        return max(0, 1 + sum(upgrade.bonus for upgrade in self.held(rules)) - self.wear)

    def highest(self, rules: Ruleset) -> Upgrade | None:
        held = self.held(rules)
        candidates = [upgrade for upgrade in held if upgrade.rank] or held
        return candidates[-1] if candidates else None

    def without(self, upgrade: str) -> "Card":
        kept = tuple(id for id in self.upgrades if id != upgrade)
        return Card(kept, self.money, self.wear, self.stamped)
