"""What makes a well-formed ruleset unplayable."""

from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto

from domain.problems import Problem
from domain.siege.ruleset import Ruleset, Upgrade


class Mistake(Enum):
    REPEATED_ID = auto()
    UNKNOWN_BUILDING = auto()
    UNKNOWN_PRECEDING = auto()
    CYCLE = auto()
    UNREACHABLE = auto()
    NO_SIEGE_POSSIBLE = auto()


def mistakes(rules: Ruleset) -> Iterator[Problem]:
    for table in (rules.buildings, rules.upgrades):
        for id, times in Counter(row.id for row in table).items():
            if times > 1:
                yield Problem(Mistake.REPEATED_ID, id=id)
    for upgrade in rules.upgrades:
        if upgrade.building not in (building.id for building in rules.buildings_of(upgrade.side)):
            yield Problem(Mistake.UNKNOWN_BUILDING, id=upgrade.id, other=upgrade.building)
        yield from _chain_mistakes(rules, upgrade)
    if rules.house_rules.min_attackers > rules.max_attackers:
        yield Problem(Mistake.NO_SIEGE_POSSIBLE, most=rules.max_attackers)


def _chain_mistakes(rules: Ruleset, upgrade: Upgrade) -> Iterator[Problem]:
    same_side = {other.id: other for other in rules.upgrades_of(upgrade.side)}
    if upgrade.after is None:
        return
    if upgrade.after not in same_side:
        yield Problem(Mistake.UNKNOWN_PRECEDING, id=upgrade.id, other=upgrade.after)
        return
    preceding = same_side[upgrade.after]
    seen: set[str] = set()
    step: Upgrade | None = preceding
    while step and step.id not in seen:
        seen.add(step.id)
        step = same_side.get(step.after or "")
    if upgrade.id in seen:
        yield Problem(Mistake.CYCLE, id=upgrade.id)
    elif rivals := [id for id in seen if upgrade.group and same_side[id].group == upgrade.group]:
        yield Problem(Mistake.UNREACHABLE, id=upgrade.id, other=min(rivals))
