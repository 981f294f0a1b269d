"""Watches the open game's file: backs it up, copies it, and says when it cannot be written.

The slow part of each runs as a job. Only the snapshot is taken on the interface thread, so that
it lies between two entries.
"""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from domain.files import copies
from domain.files.backups import Occasion
from domain.files.faults import Fault
from domain.files.open_file import OpenFile
from domain.files.saving import discard
from domain.problems import Problem
from domain.progress import Progress, unwatched
from gui.core.alerts import FILE, Alerts, Remedy, wording
from gui.core.jobs import Job, timer
from reports.words.problems import explain
from resources.i18n import N_, Words

CHECK_SECONDS = 5
BACKUP_SECONDS = 120
_PASSING = (Fault.GONE, Fault.UNREACHABLE)  # over when the stick is back
_DAMAGE = (Fault.DAMAGED, Fault.TRUNCATED, Fault.NOT_A_GAME)
_LOSS = (*_PASSING, *_DAMAGE, Fault.REPLACED)


class AlertJob(Job):
    """A job that shows its progress, and then how it went, as an alert."""

    def __init__(self, alerts: Alerts, topic: str) -> None:
        super().__init__()
        self._alerts, self._topic = alerts, topic

    def run(
        self, doing: Words, work: Callable[[Progress], Any], then: Callable[[Any], object]
    ) -> None:
        """Start the work, under the words that say what is being done."""
        self.start(work, then)
        self._alerts.show(self._topic, doing, "warning", closable=False, job=self)

    def say(self, words: Words, tone: str = "") -> None:
        self._alerts.clear(self._topic)
        if tone:
            self._alerts.show(self._topic, words, tone)
        super().say(words, tone)


class FileMonitor(QObject):
    """Keeps an open file safe with backups and copies, and raises alerts about its faults."""

    moved = Signal()
    move_wanted = Signal()  # the user wants to be asked for another place
    recovered = Signal()  # entries are taken again

    def __init__(self, file: OpenFile, alerts: Alerts, *, backed_up: bool) -> None:
        super().__init__()
        self.file, self._alerts = file, alerts
        self.fault: Problem | None = None
        self._needs_backup = True  # the game has changed since the last one
        self._backed_up = backed_up
        self._is_held = False  # no backup until the next entry, as after a rescue
        self._due, self._writes = 0.0, 0
        self._backup, self._rescue = Job(), Job()
        self._copy, self._move = AlertJob(alerts, "copy"), AlertJob(alerts, "move")
        for job in (self._backup, self._rescue):
            job.finished.connect(lambda: alerts.clear("backup"))
            job.failed.connect(self._backup_failed)
        self._timer = timer(self, CHECK_SECONDS * 1000, self.check)
        self._timer.start()
        file.store.watcher = self._set_fault
        self._check_writable()

    @property
    def busy(self) -> bool:
        return any(job.running for job in (self._backup, self._rescue, self._copy, self._move))

    def check(self) -> None:
        """Notice a pulled stick before anybody has typed a siege for it, and back up when due."""
        if self.fault and self.fault.reason in _PASSING and self.file.path.exists():
            self.try_again()
        self._check_writable()
        due = self._backed_up and self._needs_backup and time.monotonic() >= self._due
        if due and not (self.busy or self._is_held):
            self._due = time.monotonic() + BACKUP_SECONDS
            self._backup.start(self._backup_work("auto"))
            self._needs_backup = False

    def hold_backups(self) -> None:
        """Make none until the game changes, as an older copy must not become the latest backup."""
        self._needs_backup, self._is_held = False, True

    def try_again(self) -> None:
        try:
            self.file.reconnect()
        except Problem as problem:
            self._set_fault(problem)
        else:
            self._set_fault(None)
            self._check_writable()
            if not self.fault:
                self.recovered.emit()

    def move_to(self, path: Path) -> None:
        """Carry on in a new file, written from memory."""
        snapshot = self.file.snapshot(from_memory=True)

        def work(progress: Progress) -> None:
            if path.exists():
                raise Problem(Fault.EXISTS, path=path)
            copies.copy_to(path, snapshot(), progress)

        writes = self._writes
        self._move.run(_copying_to(path), work, lambda _none: self._switch_to(path, writes))

    def copy_to(self, target: Path) -> None:
        """Copy the game as it is now. The copy is finished even if the game is closed meanwhile."""
        if (job := self._copy).running:
            return
        snapshot = self.file.snapshot()
        copied = wording(N_("Copied to {path}, read back and found whole."), path=target)
        job.run(
            _copying_to(target),
            lambda progress: copies.copy_to(target, snapshot(), progress),
            lambda _path: job.say(copied, "done"),
        )

    def close(self) -> None:
        """Make the last backup, before the file is closed.

        It is no job: the program may be about to end, and if it finds the file damaged, the game
        must still be in memory to be rescued.
        """
        self._check_writable()
        unfinished = self._needs_backup or self._backup.running
        for job in (self._timer, self._backup, self._rescue, self._move):
            job.stop()
        if self._backed_up and unfinished and not (self._is_held or self._needs_rescue):
            self._back_up_now("auto")
        if self._needs_rescue:
            self._back_up_now("rescue")
        self._backed_up = False
        self._alerts.clear(FILE, "backup", "move", *([] if self._copy.running else ["copy"]))
        self.deleteLater()

    @property
    def _needs_rescue(self) -> bool:
        """Whether memory may now hold the only whole copy."""
        is_lost = self.fault is not None and self.fault.reason in _LOSS
        return is_lost and self._backed_up and not self._is_held

    def _switch_to(self, path: Path, writes: int) -> None:
        try:
            if writes == self._writes:
                self.file.switch_to(path)
            else:  # the copy lacks what was recorded meanwhile; this time nothing comes between
                discard(path)
                self.file.move_to(path)
        except Problem as problem:
            self._move.say(partial(explain, problem), "danger")
            return
        self._backed_up, self._due = True, 0.0
        self._set_fault(None)
        self._alerts.clear("backup")
        self.moved.emit()
        self.recovered.emit()
        self._move.say(wording(N_("The game now is {path}."), path=path), "done")

    def _check_writable(self) -> None:
        try:
            self.file.store.check_writable()
        except Problem as problem:
            self._set_fault(self.fault or problem)

    def _set_fault(self, fault: Problem | None) -> None:
        """Take note of how the last attempt to write went."""
        self.fault = fault
        if fault is None:
            self._writes += 1
            self._needs_backup, self._is_held = True, False
            self._rescue.stop()
            self._alerts.clear(FILE)
            return
        # Later, so that the snapshot is not taken inside the write that has just failed.
        QTimer.singleShot(0, self, self._start_rescue)
        words = N_("Nothing can be recorded. {cause} What you have typed is kept.")
        self._alerts.show(
            FILE,
            wording(words, cause=fault),
            "danger",
            Remedy(N_("Try again"), self.try_again, "Ctrl+U"),
            Remedy(N_("Carry on elsewhere…"), self.move_wanted.emit, "Ctrl+Shift+S"),
            closable=False,
        )

    def _start_rescue(self) -> None:
        def rescued(_nothing: None) -> None:
            self._is_held = True

        if self._needs_rescue and not self._rescue.running:
            self._backup.stop()
            self._rescue.start(self._backup_work("rescue"), rescued)

    def _backup_work(self, occasion: Occasion) -> Callable[[Progress], None]:
        path, snapshot = self.file.path, self.file.snapshot(from_memory=occasion == "rescue")
        return lambda progress: copies.back_up(path, snapshot(), occasion, progress)

    def _back_up_now(self, occasion: Occasion) -> None:
        try:
            self._backup_work(occasion)(unwatched)
        except Problem as problem:
            self._backup_failed(problem)

    def _backup_failed(self, problem: Problem) -> None:
        if problem.reason in _DAMAGE and not self.fault:
            self.file.store.block_writes(problem)
            self._set_fault(problem)
            return
        words = wording(N_("No backup could be made. {cause}"), cause=problem)
        self._needs_backup = True
        self._alerts.show("backup", words, "warning")


def _copying_to(path: Path) -> Words:
    return wording(N_("Copying to {path}…"), path=path)
