"""The order in which entries count towards the score.

Play is ordered by game time. A final count comes after all play, whenever that was typed and
whatever its time, and so replaces it. Only starting the clock again opens a new period, whose
play comes after the count.
"""

from bisect import insort
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from domain.siege.facts import BoxesCounted, ClockSet, Mark, Tallied
from domain.siege.journal import Record
from domain.teams.facts import HostChanged, TeamJoined


def game_time(record: Record) -> float:
    """The record's time. Starting buildings stand before anything happens, whenever typed."""
    return -1 if type(record.facts[0]) in (TeamJoined, HostChanged) else record.at


def is_final(record: Record) -> bool:
    """Whether the record is a `tally` or `boxes` of the final count."""
    fact = record.facts[0]
    return isinstance(fact, (Tallied, BoxesCounted)) and fact.mark is Mark.FINAL


@dataclass
class Period:
    """The play from one opening of the game on, and the final counts that stand for it."""

    start: Record | None = None  # the clock entry that reopened the game
    play: list[Record] = field(default_factory=list)  # in game time
    counts: list[Record] = field(default_factory=list)  # in the order recorded


class Timeline:
    """The standing records that bear on the field. They are added in the order recorded."""

    def __init__(self) -> None:
        self.periods = [Period()]
        self._sheets: dict[str, Record] = {}  # each team's newest word on what it built
        self._records: list[Record] | None = []

    def copy(self) -> "Timeline":
        twin = Timeline()
        twin.periods = [replace(p, play=p.play[:], counts=p.counts[:]) for p in self.periods]
        twin._sheets, twin._records = self._sheets.copy(), None
        return twin

    @property
    def records(self) -> list[Record]:
        if self._records is None:
            self._records = self._up_to(len(self.periods))
        return self._records

    def add(self, record: Record) -> bool:
        """Put the record in its place. Returns whether that is at the very end."""
        last = self.periods[-1]
        if is_final(record):
            last.counts.append(record)
        else:
            time = game_time(record)
            period = self.periods[self._period_at(time)] if last.start else last
            in_turn = not period.play or game_time(period.play[-1]) <= time
            if in_turn and period is last and not last.counts:
                period.play.append(record)
                if self._records is not None:
                    self._records.append(record)
                return True
            insort(period.play, record, key=game_time)
        self._records = None
        return False

    def add_sheet(self, team: str, record: Record) -> None:
        """Note a sheet's `built`. It follows the final counts, and means nothing without them."""
        self._sheets[team], self._records = record, None

    def drop_starting_buildings(self) -> None:
        first = self.periods[0]
        first.play, self._records = [r for r in first.play if game_time(r) >= 0], None

    def reopen(self, start: Record, fact: ClockSet) -> None:
        """Begin a new period, if this start of the clock came after some final counts.

        Counts from another laptop, which it did not know of, move on to the new period.
        """
        last = self.periods[-1]
        if fact.reopens is None:  # it names none: all that it comes after
            known = {count.id for count in last.counts if count.at <= start.at}
        else:
            known = set(fact.reopens)
        for count in last.counts:
            if count.entry.after in known:  # a correction takes the place of what it corrects
                known.add(count.id)
        if reopened := [count for count in last.counts if count.id in known]:
            self.periods.append(Period(start, counts=[c for c in last.counts if c.id not in known]))
            last.counts, self._records = reopened, None

    def around(
        self, at: float, precedes: Callable[[Record], bool]
    ) -> tuple[list[Record], list[Record]]:
        """What comes before a new entry for this time, and the final counts that will cover it.

        `precedes` tells whether a record comes before the entry in the order recorded.
        """
        number = self._period_at(at, precedes)
        period = self.periods[number]
        play = (r for r in period.play if (t := game_time(r)) < at or (t == at and precedes(r)))
        return [*self._up_to(number), *play], period.counts

    def _period_at(self, at: float, precedes: Callable[[Record], bool] = lambda _: True) -> int:
        starts = reversed(list(enumerate(period.start for period in self.periods)))
        return next(n for n, start in starts if not start or (start.at <= at and precedes(start)))

    def _up_to(self, number: int) -> list[Record]:
        """The records of so many periods."""
        last_counted = next((period for period in reversed(self.periods) if period.counts), None)
        records = []
        for period in self.periods[:number]:
            records += period.play + period.counts
            if period is last_counted:
                records += self._sheets.values()
        return records
