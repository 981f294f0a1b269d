"""An open field game."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace
from PySide6.QtCore import Signal

from domain.files.game_file import GameFile
from domain.problems import Problem
from domain.siege import undo
from domain.siege.entries import Entry, Preparation, SetClock, Setup, Void
from domain.siege.facts import ClockAction
from domain.siege.game import Game
from domain.siege.journal import Record
from domain.siege.referee.context import Besieging
from domain.siege.sharing.merge import keeping_the_clock
from domain.siege.state import State
from domain.siege.undo import Step
from gui.core.jobs import timer
from gui.core.messages import Messages
from gui.core.preferences import Preferences
from gui.core.session import Session
from gui.core.timekeeper import Timekeeper
from reports.words.count import effect_on_count
from reports.words.journal import describe
from resources.i18n import _


class Merged(NamedTuple):
    """A merge as a step of undo. Voids cannot undo it: they would reach the other laptop too."""

    before: int  # the length of the journal
    records: Sequence[Record]


class FieldSession(Session[GameFile]):
    """An open field game, with its clock."""

    ticked = Signal()
    camp_wanted = Signal(bool)  # with whether to go on to a return match

    def __init__(
        self,
        file: GameFile,
        preferences: Preferences,
        messages: Messages,
        timekeeper: Timekeeper | None = None,
    ) -> None:
        super().__init__(file, preferences, messages)
        self.besieged: Besieging | None = None  # the siege being fought, not yet recorded
        self.late: int | None = None  # the true time of the next entry
        self._timekeeper = timekeeper or Timekeeper()
        done, undone = undo.earlier_steps(file.game.journal)
        self._done: list[Step | Merged] = [*done]
        self._undone: list[Step | Merged] = [*undone]
        self._timer = timer(self, 500, self.tick)
        self._follow_clock()

    @property
    def title(self) -> str:
        return self.state.title or super().title

    @property
    def game(self) -> Game:
        return self.file.game

    @property
    def state(self) -> State:
        return self.file.game.state

    def now(self) -> int:
        return self._timekeeper.now(self.state.clock)

    def wall(self) -> float:
        return self._timekeeper.wall()

    def entry_time(self) -> float:
        # A log may hold fractions of a second, and a new entry must not land before them.
        return max(self.now(), self.state.clock.reached) if self.late is None else self.late

    def last_time(self) -> float:
        """The latest time that an entry can have. With the clock unused, that is the game's end."""
        return self.state.clock.latest(self.now())

    def set_late(self, at: int | None) -> None:
        self.late = at
        self.changed.emit()

    def timed(self, entry: Entry) -> Entry:
        if entry.at is not None:
            return entry
        return replace(entry, at=self.now() if _is_about_the_game(entry) else self.entry_time())

    def objection(self, entry: Entry) -> Problem | None:
        """Why the entry would be refused now, if it would."""
        return self.game.objection(self.timed(entry), self.besieged)

    def record(self, entries: Sequence[Entry]) -> list[Record]:
        """Record the entries as one step of undo, or raise the `Problem` that prevents it."""
        if self.state.clock.phase == "running" and any(isinstance(e, Setup) for e in entries):
            self._sync()  # or time that ran past the whistle would eat up an extension
        records = self._store(entries)
        if records:
            self._done.append(records)
            self._undone.clear()
            if not all(map(_is_about_the_game, entries)):
                self.late = None
            self._announce(records)
        return records

    def attempt(self, entries: Sequence[Entry]) -> list[Record]:
        """Like `record`, but a problem is told to the user."""
        try:
            return self.record(entries)
        except Problem as problem:
            self.messages.complain(problem)
            return []

    def adopt(self, records: Sequence[Record]) -> None:
        """Take in a merge, as one step of undo."""
        before, clock, now = len(self.game.journal), self.state.clock, self.now()
        if not (records := [each for each in records if each.id not in self.game.journal]):
            return
        self.file.adopt(records)
        self._done.append(Merged(before, records))
        self._undone.clear()
        with suppress(Problem):  # the file monitor says so
            self._store(keeping_the_clock(clock, self.state.clock, now, self.wall()))
        self.refresh()
        self.messages.say(_("Merged. Undo takes it back."), "done")

    def refresh(self) -> None:
        self._follow_clock()
        super().refresh()

    def clock_entry(self, action: ClockAction, at: int | None = None) -> Entry:
        return SetClock(action, self._timekeeper.wall(), at=self.now() if at is None else at)

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def tick(self) -> None:
        if self._timekeeper.is_adrift(self.state.clock):
            self._sync()
        self.ticked.emit()

    def close(self) -> bool:
        was_cut_short = super().close()
        self._timer.stop()
        if self.state.clock.phase == "running":
            self._sync()
        return was_cut_short

    def _undo(self) -> None:
        if not self._reverse(self._done, self._undone):
            self.undo()  # which now says that there is nothing

    def _redo(self) -> None:
        if not self._reverse(self._undone, self._done):
            self.redo()

    def _reverse(self, source: list[Step | Merged], target: list[Step | Merged]) -> bool:
        """Take back the last step of `source` that still has an effect, if there is one."""
        while source:
            if isinstance(step := source[-1], Merged):
                if source is self._done:
                    self._unmerge(step)
                else:
                    self.adopt(step.records)
                return True
            if voids := undo.taking_back(self.game.journal, step, undo=True):
                target.append(records := self._store(voids))
                source.pop()
                self._announce(records)
                return True
            source.pop()
        return False

    def _unmerge(self, merge: Merged) -> None:
        """Put the game back as it was. Whatever was recorded since has been undone already."""
        self.file.go_back_to(merge.before)
        self._undone[:] = [self._done.pop()]
        self.refresh()
        self.messages.say(_("The merge is taken back."), "done")

    def _store(self, entries: Sequence[Entry]) -> list[Record]:
        step = self.game.new_id() if len(entries) > 1 else None
        return self.file.record(
            [replace(self.timed(entry), step=step) for entry in entries], self.besieged
        )

    def _announce(self, records: Step) -> None:
        self.refresh()
        # What was done says more than what it replaced, and a void step runs backwards.
        told = [r for r in records if not isinstance(r.entry, Void)] or records[::-1]
        notes = [*effect_on_count(self.state, told)]
        said = " ".join([*notes, *(describe(self.game, record) for record in told)])
        self.messages.say(said, "warning" if notes else "done")

    def _follow_clock(self) -> None:
        if self.state.clock.phase == "running":
            self._timer.start()
        else:
            self._timer.stop()

    def _sync(self) -> None:
        # Only a precaution: if the disk is at fault, the file monitor says so.
        with suppress(Problem):
            self.file.record([self.clock_entry("sync")])


def _is_about_the_game(entry: Entry) -> bool:
    """Whether the entry sets the game up or is a void, as opposed to recording play.

    Such an entry is never late.
    """
    return isinstance(entry, Preparation | Void)
