"""Everything recorded, and which of it is void."""

from bisect import insort
from collections.abc import Iterable, Iterator
from copy import copy
from typing import TypeVar

import msgspec

from domain.siege.entries import Entry, Home, Siege, is_play
from domain.siege.facts import BoxesCounted, Fact, Tallied, Voided

F = TypeVar("F", bound=Fact)
Place = tuple[tuple[int, str], ...]  # in the order recorded


class Record(msgspec.Struct, frozen=True):
    """An entry with the referee's verdict."""

    id: str
    at: float
    order: int  # with the id, it sorts entries alike on every laptop
    entry: Entry
    facts: tuple[Fact, ...]

    def facts_of(self, kind: type[F]) -> list[F]:
        return [fact for fact in self.facts if isinstance(fact, kind)]

    @property
    def is_a_void(self) -> bool:
        return type(self.facts[0]) is Voided

    @property
    def is_a_total(self) -> bool:
        """Whether it is a `tally` or `boxes`."""
        return type(self.facts[0]) in (Tallied, BoxesCounted)

    def exported(self) -> Entry:
        return msgspec.structs.replace(
            self.entry, id=self.id, at=self.at, order=self.order, verdict=self.facts
        )


class Journal:
    """All records in the order that they arrived, so that each follows all that it refers to."""

    def __init__(self, records: Iterable[Record] = ()) -> None:
        self._records: dict[str, Record] = {}
        self._places: dict[str, Place] = {}
        self._sorted: list[Record] = []
        self._voids: list[Record] = []
        self.sieges: list[Record] = []  # void ones too
        self.latest: float = 0
        self.last_order = 0
        for record in records:
            self._keep(record)
        self.void = self.void_after(())

    def __iter__(self) -> Iterator[Record]:
        return iter(self._records.values())

    def __len__(self) -> int:
        return len(self._records)

    def __contains__(self, id: object) -> bool:
        return id in self._records

    def __getitem__(self, id: str) -> Record:
        return self._records[id]

    def add(self, record: Record) -> None:
        self._keep(record)
        if record.is_a_void:
            self.void = self.void_after(())

    def copy(self) -> "Journal":
        twin = Journal()
        vars(twin).update({name: copy(value) for name, value in vars(self).items()})
        return twin

    def place(self, record: Record) -> Place:
        return self._places[record.id]

    def place_for(self, id: str, order: int, after: str | None) -> Place:
        return (*(self._places[after] if after else ()), (order, id))

    def in_order(self) -> list[Record]:
        """All records in the order recorded, which is the same on every laptop."""
        return self._sorted[:]

    def active(self) -> list[Record]:
        """The records that are not void, in the order recorded."""
        void = self.void
        return [record for record in self._sorted if record.id not in void]

    def void_after(self, taken_back: Iterable[str]) -> set[str]:
        """The ids that would be void once these were. A void that is void voids nothing."""
        void = set(taken_back)
        for record in reversed(self._voids):
            if record.id not in void:
                void.update(fact.entry for fact in record.facts_of(Voided))
        return void

    def voids_of(self, id: str) -> list[Record]:
        """The voids of an entry that are in force. Two laptops may each have made one."""
        return [r for r in self._voids if r.id not in self.void and Voided(id) in r.facts]

    def has_play(self) -> bool:
        """Whether any play is recorded and not void."""
        return any(is_play(record.entry) for record in self.active())

    def with_sequels(self, id: str) -> list[Record]:
        """The record and, for a siege, the defenders' visits home that were made with it."""
        record = self[id]
        step = record.entry.step if isinstance(record.entry, Siege) else None
        visits = (r for r in self if step and r.entry.step == step and isinstance(r.entry, Home))
        return [record, *visits]

    def _keep(self, record: Record) -> None:
        self._records[record.id] = record
        if record.order > self.last_order and not record.entry.after:
            self._places[record.id] = ((record.order, record.id),)
            self._sorted.append(record)
        else:
            self._places[record.id] = self.place_for(record.id, record.order, record.entry.after)
            insort(self._sorted, record, key=self.place)
        if record.at > self.latest:
            self.latest = record.at
        if record.order > self.last_order:
            self.last_order = record.order
        if record.is_a_void:
            self._voids.append(record)
        if isinstance(record.entry, Siege):
            self.sieges.append(record)
