"""An open game as the console holds it. Every screen records through here."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace
from PySide6.QtCore import QObject, QTimer, Signal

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
from gui.core.states import ScreenStates
from gui.core.timekeeper import Timekeeper
from reports.words.count import effect_on_count
from reports.words.journal import describe
from reports.words.problems import explain
from resources.i18n import _


class Session(QObject):
    """An open field game, with its clock, its undo, and the states of its pages."""

    changed = Signal()
    ticked = Signal()
    recovered = Signal()  # from a fault of the file
    closing = Signal()  # the last chance to record
    page_wanted = Signal(str)  # one page sends the user to another
    camp_wanted = Signal(bool)  # with whether to go on to a return match
    said = Signal(str, str)  # the words, and their tone: "done", "warning" or "danger"

    def __init__(self, file: GameFile, folder: Path, timekeeper: Timekeeper | None = None) -> None:
        super().__init__()
        self.file = file
        self.folder = folder  # where its documents are saved
        self.states = ScreenStates()  # of its pages
        self.is_scratch = False  # a demo or a simulated game, which goes when it is closed
        self.page = ""  # the one on show
        self.besieged: Besieging | None = None  # the siege being fought, not yet recorded
        self.late: int | None = None  # the true time of the next entry
        self._timekeeper = timekeeper or Timekeeper()
        self._done, self._undone = undo.earlier_steps(file.game.journal)
        self._timer = QTimer(self, interval=500)
        self._timer.timeout.connect(self.tick)
        self._follow_clock()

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
            self.complain(problem)
            return []

    def adopt(self, records: Sequence[Record]) -> None:
        """Take in a merge. It is undone by restoring the backup made before it."""
        if not records:
            return
        clock, now = self.state.clock, self.now()
        self.file.adopt(records)
        self._done, self._undone = [], []
        self.attempt(keeping_the_clock(clock, self.state.clock, now, self._timekeeper.wall()))
        self.refresh()
        self.said.emit(_("Merged. New entries: {new}.").format(new=len(records)), "done")

    def recover(self) -> None:
        self.said.emit(_("Entries are being saved again."), "done")
        self.recovered.emit()
        self.refresh()

    def refresh(self) -> None:
        self._follow_clock()
        self.changed.emit()

    def complain(self, problem: Problem) -> None:
        self.said.emit(explain(problem), "danger")

    def clock_entry(self, action: ClockAction, at: int | None = None) -> Entry:
        return SetClock(action, self._timekeeper.wall(), at=self.now() if at is None else at)

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def undo(self) -> None:
        self._reverse(self._done, self._undone, _("There is nothing to undo."))

    def redo(self) -> None:
        self._reverse(self._undone, self._done, _("There is nothing to redo."))

    def tick(self) -> None:
        if self._timekeeper.is_adrift(self.state.clock):
            self._sync()
        self.ticked.emit()

    def finish(self) -> None:
        """Record what is still to be recorded. Call it before the file is closed."""
        self.closing.emit()
        self._timer.stop()
        if self.state.clock.phase == "running":
            self._sync()

    def _reverse(self, source: list[Step], target: list[Step], nothing: str) -> None:
        journal = self.game.journal
        while source and not (voids := undo.taking_back(journal, source[-1], undo=True)):
            source.pop()
        if not source:
            self.said.emit(nothing, "warning")
            return
        try:
            target.append(self._store(voids))
        except Problem as problem:
            self.complain(problem)
        else:
            source.pop()
            self._announce(target[-1])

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
        self.said.emit(said, "warning" if notes else "done")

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
