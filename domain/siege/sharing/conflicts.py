"""Where two laptops have spoken of the same thing, and somebody should look."""

from collections import defaultdict
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from domain.problems import Problem
from domain.siege import entries
from domain.siege.facts import Besieged, BoxesCounted, Fought, RulesChanged, Tallied
from domain.siege.journal import Journal, Record

CLOSE_IN_TIME = 180  # seconds; the two clocks were started by hand


class Clash(Enum):
    TYPED_TWICE = auto()
    CORRECTED_TWICE = auto()
    COUNTS_DIFFER = auto()
    RULES_DIFFER = auto()
    NAMESAKES = auto()
    BROUGHT_BACK = auto()
    LEFT_OUT = auto()


class Conflict(NamedTuple):
    clash: Clash
    record: Record
    other: Record | None = None
    cause: Problem | None = None


def conflicts_between(ours: Journal, theirs: Journal, both: Journal) -> Iterator[Conflict]:
    """Among the standing entries that only one of the two had."""
    own = defaultdict(list)
    standing = both.active()
    for record in standing:
        if record.id in ours and record.id not in theirs and (subject := _subject(record)):
            own[subject].append(record)
    for record in standing:
        if record.id in theirs and record.id not in ours and (subject := _subject(record)):
            rivals = (each for each in reversed(own[subject]) if _rival(subject[0], record, each))
            if rival := next(rivals, None):
                yield Conflict(subject[0], record, rival)


def _subject(record: Record) -> tuple[Clash, object] | None:
    """Two entries with one subject may be in conflict."""
    entry, first = record.entry, record.facts[0]
    if entry.after and not isinstance(entry, entries.Home | entries.CorrectCard):
        return Clash.CORRECTED_TWICE, (entry.after, entry.kind)
    match first:
        case Tallied():
            return Clash.COUNTS_DIFFER, first.team
        case BoxesCounted():
            return Clash.COUNTS_DIFFER, (first.team, first.building, first.copy)
        case RulesChanged():
            return Clash.RULES_DIFFER, None
        case Besieged():
            attackers = sorted(fought.attacker.team for fought in record.facts_of(Fought))
            return Clash.TYPED_TWICE, (first.base, *attackers)
    if isinstance(entry, entries.Duel):
        return Clash.TYPED_TWICE, frozenset(entry.players)
    if isinstance(entry, entries.Adjust):
        return Clash.TYPED_TWICE, (entry.team, entry.points)
    return None


def _rival(clash: Clash, one: Record, other: Record) -> bool:
    close = abs(one.at - other.at) <= CLOSE_IN_TIME
    match clash:
        case Clash.TYPED_TWICE:
            return close
        case Clash.COUNTS_DIFFER:  # running totals differ with time, as they should
            final = all(getattr(each.entry, "final", False) for each in (one, other))
            return (close or final) and one.facts != other.facts
        case Clash.RULES_DIFFER:
            return one.facts != other.facts
    return True
