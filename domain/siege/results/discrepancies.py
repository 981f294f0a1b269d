"""What no longer adds up, after a void, a late entry or a broken house rule."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from domain.siege.state import State
from domain.siege.state.field import BuiltBuilding, Field


class DiscrepancyKind(Enum):
    """The kinds of discrepancy. `status --json` gives their names in lower case."""

    SURPLUS_HITS = auto()
    HITS_WITHOUT_BUILDING = auto()
    BUILT_TWICE = auto()
    TWO_STANDING_COPIES = auto()
    MONEY_SPENT_TWICE = auto()
    CARD_DIFFERS = auto()
    HOUSE_RULE_BROKEN = auto()
    RAZED_BUT_STANDING = auto()


class Discrepancy(NamedTuple):
    """One thing that does not add up, with the entry at which it shows."""

    kind: DiscrepancyKind
    entry: str
    details: dict[str, object]


def discrepancies(state: State) -> list[Discrepancy]:
    found: list[Discrepancy] = []
    field = state.field
    for copy in field.copies.values():
        found += _of_copy(field, copy, state.roster.teams[copy.team].name)
    for entry, player, money in dict.fromkeys(state.ledger.doubts):
        kind = DiscrepancyKind.MONEY_SPENT_TWICE if money else DiscrepancyKind.CARD_DIFFERS
        name = state.roster.players[player].name
        found.append(Discrepancy(kind, entry, {"player": name, "money": money}))
    for entry, broken in state.breaches:
        found.append(Discrepancy(DiscrepancyKind.HOUSE_RULE_BROKEN, entry, {"rule": broken}))
    return found


def _of_copy(field: Field, copy: BuiltBuilding, owner: str) -> Iterator[Discrepancy]:
    which = {"team": owner, "building": copy.building, "copy": copy.number}
    for entry, hits in copy.surplus.items():
        yield Discrepancy(DiscrepancyKind.SURPLUS_HITS, entry, which | {"hits": hits})
    if not copy.exists:
        yield Discrepancy(DiscrepancyKind.HITS_WITHOUT_BUILDING, copy.entries[0], which)
    for entry in copy.builds[1:]:
        yield Discrepancy(DiscrepancyKind.BUILT_TWICE, entry, which)
    if not copy.lives:
        return
    newest = field.standing(copy.team, copy.building.id)
    if newest and newest is not copy:
        other = {"other": newest.number}
        yield Discrepancy(DiscrepancyKind.TWO_STANDING_COPIES, newest.entries[0], which | other)
    elif copy.fell_in:
        yield Discrepancy(DiscrepancyKind.RAZED_BUT_STANDING, copy.fell_in, which)
