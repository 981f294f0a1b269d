"""Watches the open game's file: backs it up, and says when it cannot be written."""

import time
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from domain.files import copies
from domain.files.faults import Fault
from domain.files.open_file import OpenFile
from domain.problems import Problem
from gui.core.alerts import FILE, Alerts, Remedy
from gui.core.jobs import Job
from reports.words.problems import explain
from resources.i18n import N_, _

CHECK_SECONDS = 5
BACKUP_SECONDS = 120
TOPICS = (FILE, "backup", "copy")
_PASSING = (Fault.GONE, Fault.UNREACHABLE)  # over when the stick is back
_DAMAGE = (Fault.DAMAGED, Fault.TRUNCATED, Fault.NOT_A_GAME)
_LOSS = (*_PASSING, *_DAMAGE, Fault.REPLACED)


class FileMonitor(QObject):
    """Keeps an open file safe with backups and copies, and raises alerts about its faults."""

    moved = Signal()
    move_wanted = Signal()  # the user wants to be asked for another place
    recovered = Signal()  # entries are taken again

    def __init__(self, file: OpenFile, alerts: Alerts, *, backed_up: bool) -> None:
        super().__init__()
        self.file, self._alerts = file, alerts
        self.fault: Problem | None = None
        self._backed_up, self._is_rescued = backed_up, False
        self._unsaved, self._due = True, 0.0
        self._backup, self._copy = Job(), Job()
        self._backup.finished.connect(lambda: alerts.clear("backup"))
        self._backup.failed.connect(self._backup_failed)
        self._copy.changed.connect(self._follow_copy)
        self._timer = QTimer(self, interval=CHECK_SECONDS * 1000)
        self._timer.timeout.connect(self.check)
        self._timer.start()
        file.store.watcher = self._set_fault
        self._check_writable()

    @property
    def busy(self) -> bool:
        return self._backup.running or self._copy.running

    def check(self) -> None:
        """Notice a pulled stick before anybody has typed a siege for it, and back up when due."""
        if self.fault and self.fault.reason in _PASSING and self.file.path.exists():
            self.try_again()
        self._check_writable()
        due = self._backed_up and self._unsaved and time.monotonic() >= self._due
        if due and not (self.busy or self._is_rescued):
            self._back_up()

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
        try:
            self.file.move_to(path)
        except Problem as problem:
            self._alerts.show("copy", partial(explain, problem), "danger")
            return
        self._backed_up = True
        self._set_fault(None)
        self._alerts.clear(*TOPICS)
        self.moved.emit()
        self.recovered.emit()
        self._alerts.show("copy", lambda: _("The game now is {path}.").format(path=path), "done")

    def copy_to(self, target: Path) -> None:
        try:
            content = self.file.content()
        except Problem as problem:
            self._alerts.show("copy", partial(explain, problem), "danger")
            return

        def copying() -> str:
            return _("Copying to {path}…").format(path=target)

        def copied() -> str:
            return _("Copied to {path}, read back and found whole.").format(path=target)

        self._copy.start(
            lambda _progress: copies.copy_to(target, content),
            lambda _path: self._copy.say(copied, "done"),
        )
        self._alerts.show("copy", copying, "warning", closable=False, job=self._copy)

    def close(self) -> None:
        """Make the last backup. Call it before the file is closed."""
        self._check_writable()
        self._rescue()
        if self._backed_up and (self._unsaved or self.busy) and not self._is_rescued:
            try:
                copies.back_up(self.file.path, self.file.content())
            except Problem as problem:
                self._backup_failed(problem)
                self._rescue()
        self._backed_up = False
        self._timer.stop()
        self._backup.stop()
        self._copy.stop()
        self._alerts.clear(*TOPICS)
        self.deleteLater()

    def _check_writable(self) -> None:
        try:
            self.file.store.check_writable()
        except Problem as problem:
            self._set_fault(self.fault or problem)

    def _set_fault(self, fault: Problem | None) -> None:
        """Take note of how the last attempt to write went."""
        self.fault = fault
        if fault is None:
            self._unsaved, self._is_rescued = True, False
            self._alerts.clear(FILE)
            return
        # Later, so that it does not run inside the write that has just failed.
        QTimer.singleShot(0, self, self._rescue)

        def words() -> str:
            text = _("Nothing can be recorded. {cause} What you have typed is kept.")
            return text.format(cause=explain(fault))

        self._alerts.show(
            FILE,
            words,
            "danger",
            Remedy(N_("Try again"), self.try_again, "Ctrl+U"),
            Remedy(N_("Carry on elsewhere…"), self.move_wanted.emit, "Ctrl+Shift+S"),
            closable=False,
        )

    def _back_up(self) -> None:
        path, self._due = self.file.path, time.monotonic() + BACKUP_SECONDS
        try:
            content = self.file.content()
        except Problem as problem:
            self._backup_failed(problem)
        else:
            self._unsaved = False
            self._backup.start(lambda _progress: copies.back_up(path, content))

    def _rescue(self) -> None:
        """Back up the game from memory, which may now hold the only whole copy."""
        if not (self.fault and self.fault.reason in _LOSS and self._backed_up) or self._is_rescued:
            return
        try:
            copies.back_up(self.file.path, self.file.content(), "rescue")
            self._is_rescued = True
        except Problem as problem:
            self._backup_failed(problem)

    def _backup_failed(self, problem: Problem) -> None:
        if problem.reason in _DAMAGE and not self.fault:
            self.file.store.block_writes(problem)
            self._set_fault(problem)
            return

        def words() -> str:
            return _("No backup could be made. {cause}").format(cause=explain(problem))

        self._unsaved = True
        self._alerts.show("backup", words, "warning")

    def _follow_copy(self) -> None:
        if (job := self._copy).message:
            self._alerts.show("copy", lambda: job.message, job.tone)
