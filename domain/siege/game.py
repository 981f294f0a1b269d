"""One game in memory. The console, the command line and the tests all come through here."""

from collections.abc import Callable, Iterable, Sequence
from copy import copy

from msgspec.structs import replace

from domain.limits import MAX_ENTRIES
from domain.problems import Problem
from domain.siege.entries import Entry, Preparation, Void
from domain.siege.journal import Journal, Record
from domain.siege.referee.context import Besieging, RefereeContext
from domain.siege.referee.judge import judge
from domain.siege.referee.refusals import Reason, Refusal
from domain.siege.rules.ruleset import Ruleset
from domain.siege.state import State


class Game:
    def __init__(
        self, rules: Ruleset, new_id: Callable[[], str], records: Iterable[Record] = ()
    ) -> None:
        self._rules = rules
        self.new_id = new_id
        self.besieged: Besieging | None = None
        self._state: State
        self.load(records)

    @property
    def state(self) -> State:
        if self._is_shuffled:
            self._replay()
        return self._state

    def preview(self, entry: Entry) -> Record:
        """The referee's answer, not recorded. Raises a `Problem` if that is no."""
        id = entry.id or self.new_id()
        at = self.journal.latest if entry.at is None else entry.at
        order = entry.order or self.journal.last_order + 1
        if len(self.journal) >= MAX_ENTRIES:
            raise Refusal(Reason.TOO_MANY_ENTRIES, most=MAX_ENTRIES)
        # To check a verdict, the order of play is no matter. A merge brings thousands.
        only_checked = entry.verdict and not isinstance(entry, Preparation | Void)
        state = self._state if only_checked else self.state
        facts = judge(self._context(state, at, entry.after, id, order), entry)
        return Record(id, at, order, _bare(entry), facts)

    def context(self, at: float, after: str | None = None) -> RefereeContext:
        """The game as the referee would see it for an entry."""
        return self._context(self.state, at, after, "", self.journal.last_order + 1)

    def _context(
        self, state: State, at: float, after: str | None, id: str, order: int
    ) -> RefereeContext:
        if after and after not in self.journal:
            raise Refusal(Reason.UNKNOWN_ENTRY, id=after)
        place = self.journal.place_for(id, order, after) if after else None
        return RefereeContext(state, self.journal, id, at, self.besieged, place)

    def objection(self, entry: Entry) -> Problem | None:
        try:
            self.preview(entry)
        except Problem as problem:
            return problem
        return None

    def record(
        self, entries: Sequence[Entry], keep: Callable[[list[Record]], None] | None = None
    ) -> list[Record]:
        """Record all of the entries or none. Should `keep` fail to store them, none."""
        before, state = len(self.journal), self._state
        records = []
        try:
            for entry in entries:
                if not self._has(entry):
                    records.append(self.preview(entry))
                    self._add(records[-1])
            if keep and records:
                keep(records)
        except BaseException:
            if records:
                self.load(list(self.journal)[:before])
                # Whoever holds the state, as an open form does, must not see them either.
                state.__dict__ = self._state.__dict__
                self._state = state
            raise
        return records

    def fork(self) -> "Game":
        """A copy to try things on, or to hand to another thread."""
        state, twin = self.state.copy(), copy(self)
        twin.journal, twin._state = self.journal.copy(), state
        return twin

    def _has(self, entry: Entry) -> bool:
        if entry.id is None or entry.id not in self.journal:
            return False
        known = self.journal[entry.id]
        if (
            _bare(entry) != known.entry
            or entry.at not in (None, known.at)
            or entry.verdict not in (None, known.facts)
        ):
            raise Refusal(Reason.ID_TAKEN, id=entry.id)
        return True

    def _add(self, record: Record) -> None:
        comes_last = record.order > self.journal.last_order and not record.entry.after
        self.journal.add(record)
        self._state.apply(record)
        if record.is_a_void or (not comes_last and isinstance(record.entry, Preparation)):
            self._replay()
        elif not comes_last:
            self._is_shuffled = True

    def load(self, records: Iterable[Record]) -> None:
        self.journal = Journal(records)
        self._replay()

    def _replay(self) -> None:
        self._state = State(self._rules, self.journal.active())
        self._is_shuffled = False  # whether it has taken in play out of order


def _bare(entry: Entry) -> Entry:
    return replace(entry, id=None, at=None, order=None, verdict=None)
