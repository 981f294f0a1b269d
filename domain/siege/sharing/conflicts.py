"""Where two laptops have spoken of the same thing, and somebody should look."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from enum import Enum, auto
from typing import NamedTuple

from domain.problems import Problem
from domain.siege import entries, undo
from domain.siege.facts import (
    Besieged,
    BoxesCounted,
    ClockSet,
    Fought,
    HandicapsSet,
    RulesChanged,
    SheetNoted,
    Tallied,
)
from domain.siege.game import Game
from domain.siege.journal import Journal, Record
from domain.siege.state.clock import Clock
from domain.siege.state.timeline import is_final

CLOSE_IN_TIME = 180  # seconds; two people do not type at the same moment
_PLAY = entries.Siege | entries.Duel | entries.Build | entries.Adjust


class Clash(Enum):
    """The kinds of conflict."""

    TYPED_TWICE = auto()
    CORRECTED_TWICE = auto()
    COUNTS_DIFFER = auto()
    RULES_DIFFER = auto()
    NAMESAKES = auto()
    BROUGHT_BACK = auto()
    LEFT_OUT = auto()


REPEATS = (Clash.TYPED_TWICE, Clash.CORRECTED_TWICE)  # one event, which would count twice


class Conflict(NamedTuple):
    """One or two entries that somebody should look at after a merge.

    Of two counts, `record` is the one that stands. Of two `REPEATS`, it is the one to void.
    """

    clash: Clash
    record: Record
    other: Record | None = None
    cause: Problem | None = None


class Times:
    """What one laptop's clock says about the entries that only that laptop has."""

    def __init__(self, own: Journal, other: Journal) -> None:
        self.walls: dict[str, float] = {}  # Unix time, by entry id
        self.untimed: set[str] = set()  # play that has the time at which the clock was standing
        clock, has_own = Clock(), False
        for record in own.active():
            if isinstance(fact := record.facts[0], ClockSet):
                clock.set(fact, record.at)
            elif record.id not in other:
                has_own = True
                if clock.phase == "running" and clock.wall is not None:
                    self.walls[record.id] = clock.wall + record.at - clock.at
                elif record.at == clock.at and isinstance(record.entry, _PLAY):
                    self.untimed.add(record.id)
        self.never_started = has_own and not any(
            fact.action == "start" for record in own.active() for fact in record.facts_of(ClockSet)
        )


def conflicts_between(ours: Journal, theirs: Journal, both: Game) -> Iterator[Conflict]:
    """The conflicts among the standing entries that only one of the two laptops had."""
    subjects: dict[tuple[Clash, object], tuple[list[Record], list[Record]]]
    subjects = defaultdict(lambda: ([], []))
    for record in both.journal.active():
        if (record.id in ours) != (record.id in theirs) and (
            subject := _subject(both.journal, record)
        ):
            subjects[subject][record.id in theirs].append(record)
    clocks = _Clocks(Times(ours, theirs), Times(theirs, ours))
    places = {record.id: place for place, record in enumerate(both.state.timeline)}

    for (clash, _about), (here, there) in subjects.items():
        if not (here and there):
            continue
        if clash is Clash.TYPED_TWICE:
            for pair in _typed_twice(here, there, clocks):
                # Each laptop must choose the same one to void, or neither would stand.
                kept, spare = sorted(pair, key=lambda r: (r.id in clocks.untimed, r.id))
                yield Conflict(clash, spare, kept)
        elif clash is Clash.COUNTS_DIFFER:
            for pair in _differing_counts(here, there):
                replaced, stands = sorted(pair, key=lambda r: (places.get(r.id, -1), r.order, r.id))
                yield Conflict(clash, stands, replaced)
        elif clash is Clash.CORRECTED_TWICE:
            for pair in zip(here, there, strict=False):
                spare, kept = sorted(pair, key=both.journal.place)
                yield Conflict(clash, spare, kept)
        else:
            for record in there:
                if record.facts != here[-1].facts:
                    yield Conflict(clash, record, here[-1])


def voiding_repeats(journal: Journal, conflicts: Iterable[Conflict]) -> list[entries.Entry]:
    """The voids that leave one of each pair of entries that was typed on both laptops."""
    repeats = (each.record for each in conflicts if each.clash in REPEATS)
    return undo.taking_back(journal, [r for each in repeats for r in journal.with_sequels(each.id)])


class _Clocks:
    """Compares the times of two entries from different laptops."""

    def __init__(self, ours: Times, theirs: Times) -> None:
        self.untimed, self._walls = ours.untimed | theirs.untimed, ours.walls | theirs.walls

    def may_coincide(self, one: Record, other: Record) -> bool:
        """Whether they are close by the game clocks or by the time of day, or nobody can tell."""
        walls = self._walls
        if one.id in self.untimed or other.id in self.untimed or _are_close(one, other):
            return True
        both_known = one.id in walls and other.id in walls
        return both_known and abs(walls[one.id] - walls[other.id]) <= CLOSE_IN_TIME


def _subject(journal: Journal, record: Record) -> tuple[Clash, object] | None:
    """What an entry is about. Only two entries with one subject can be in conflict."""
    entry, first = record.entry, record.facts[0]
    if entry.after and not isinstance(entry, entries.Home | entries.CorrectCard):
        original = journal.place(record)[0]
        return Clash.CORRECTED_TWICE, (original, entry.kind)
    match first:
        case Tallied():
            return Clash.COUNTS_DIFFER, first.team
        case BoxesCounted():
            return Clash.COUNTS_DIFFER, (first.team, first.building, first.copy)
        case SheetNoted(built=dict()):
            return Clash.COUNTS_DIFFER, (first.team, "built")
        case RulesChanged():
            return Clash.RULES_DIFFER, None
        case HandicapsSet():
            return Clash.RULES_DIFFER, "handicaps"
        case Besieged():
            attackers = sorted(fought.attacker.team for fought in record.facts_of(Fought))
            return Clash.TYPED_TWICE, (first.base, *attackers)
    if isinstance(entry, entries.Duel):
        return Clash.TYPED_TWICE, frozenset(entry.players)
    if isinstance(entry, entries.Adjust):
        return Clash.TYPED_TWICE, (entry.team, entry.points)
    return None


def _typed_twice(
    here: list[Record], there: list[Record], clocks: _Clocks
) -> Iterator[tuple[Record, Record]]:
    """Pairs of entries that look like one event, the surest first. None is in two pairs."""
    shown = {record.id: _cards_shown(record) for record in (*here, *there)}

    def same_and_coincide(one: Record, other: Record) -> bool:
        return shown[one.id] == shown[other.id] and clocks.may_coincide(one, other)

    def same_beyond_chance(one: Record, other: Record) -> bool:
        """A lone unblocked attacker may well come twice; several equal cards hardly do."""
        is_siege = isinstance(one.entry, entries.Siege)
        return is_siege and shown[one.id] == shown[other.id] and sum(map(len, shown[one.id])) > 1

    tests: list[Callable[[Record, Record], bool]]
    tests = [same_and_coincide, same_beyond_chance, clocks.may_coincide]
    ours, theirs = ({record.id: record for record in side} for side in (here, there))
    for looks_alike in tests:
        for record in list(theirs.values()):
            if twin := next((each for each in ours.values() if looks_alike(each, record)), None):
                yield ours.pop(twin.id), theirs.pop(record.id)


def _cards_shown(record: Record) -> list[tuple[int, ...]]:
    """The strengths in each fight, whoever was named and in whatever order they were typed."""
    return sorted(
        (fought.attacker.strength, *sorted(blocker.strength for blocker in fought.blockers))
        for fought in record.facts_of(Fought)
    )


def _differing_counts(here: list[Record], there: list[Record]) -> Iterator[tuple[Record, Record]]:
    """Each laptop's last final figure, and running totals of about the same moment."""

    def is_last_word(record: Record) -> bool:
        return is_final(record) or isinstance(record.entry, entries.Sheet)

    pairs = [
        (one, other)
        for other in there
        for one in [r for r in here if _are_close(r, other)][-1:]
        if not (is_last_word(one) and is_last_word(other))
    ]
    pairs += zip(*([*filter(is_last_word, side)][-1:] for side in (here, there)), strict=False)
    return (pair for pair in pairs if _figures(pair[0]) != _figures(pair[1]))


def _figures(count: Record) -> object:
    fact = count.facts[0]
    if isinstance(fact, SheetNoted):
        return {building: cards for building, cards in (fact.built or {}).items() if cards}
    return fact.hits if isinstance(fact, BoxesCounted) else count.facts_of(Tallied)[0].captured


def _are_close(one: Record, other: Record) -> bool:
    return abs(one.at - other.at) <= CLOSE_IN_TIME
