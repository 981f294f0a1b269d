"""Watching over the open game's file: it says when that cannot be written, and backs it up."""

import time
from collections.abc import Callable
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from domain.files import copies
from domain.files.faults import Fault
from domain.files.open_game import OpenGame
from domain.problems import Problem
from gui.background import Job
from gui.safety.sticks import sticks
from gui.widgets.alerts import FILE, Alerts, Remedy
from gui.widgets.documents import ask_for_file
from reports.words.problems import explain
from resources.i18n import _

LOOK_SECONDS = 5
BACKUP_SECONDS = 120
TOPICS = (FILE, "backup", "copy")
_PASSING = (Fault.GONE, Fault.UNREACHABLE)  # over when the stick is back
_DAMAGE = (Fault.DAMAGED, Fault.TRUNCATED, Fault.NOT_A_GAME)
_LOSS = (*_PASSING, *_DAMAGE, Fault.REPLACED)


class Keeper(QObject):
    moved = Signal()
    recovered = Signal()  # entries are taken again

    def __init__(
        self, window: QWidget, alerts: Alerts, file: OpenGame, folder: Path, *, backed_up: bool
    ) -> None:
        super().__init__(window)
        self.file, self._window, self._alerts, self._folder = file, window, alerts, folder
        self.fault: Problem | None = None
        self._backed_up, self._is_rescued = backed_up, False
        self._unsaved, self._due = True, 0.0
        self._jobs: dict[Job, Callable[[Job], None]] = {}
        self._looks = QTimer(self, interval=LOOK_SECONDS * 1000)
        self._looks.timeout.connect(self.look)
        self._looks.start()
        self._follow = QTimer(self, interval=100)
        self._follow.timeout.connect(self._collect)
        file.store.watcher = self._hear
        self._check()

    @property
    def busy(self) -> bool:
        return bool(self._jobs)

    def look(self) -> None:
        """So that a pulled stick is noticed before anybody has typed a siege for it."""
        if self.fault and self.fault.reason in _PASSING and self.file.path.exists():
            self.try_again()
        self._check()
        due = self._backed_up and self._unsaved and time.monotonic() >= self._due
        if due and not (self.busy or self._is_rescued):
            self._back_up()

    def try_again(self) -> None:
        try:
            self.file.reconnect()
        except Problem as problem:
            self._hear(problem)
        else:
            self._hear(None)
            self._check()
            if not self.fault:
                self.recovered.emit()

    def carry_on_elsewhere(self) -> None:
        path = self.file.path
        folder = self._folder if self._folder.is_dir() else Path.home()
        start = copies.free_name(folder, _("{game} - continued").format(game=path.stem))
        self._ask(_("Carry on in another place"), start, self.move_to)

    def move_to(self, path: Path) -> None:
        try:
            self.file.move_to(path)
        except Problem as problem:
            self._alerts.raise_alert("copy", explain(problem), "danger")
            return
        self._backed_up = True
        self._hear(None)
        self._alerts.clear(*TOPICS)
        self.moved.emit()
        self.recovered.emit()
        self._alerts.raise_alert("copy", _("The game now is {path}.").format(path=path), "done")

    def copy_to_stick(self) -> None:
        """The time is in its name, so that it never replaces the other laptop's copy."""
        game = self.file.path.resolve()
        found = [stick for stick in sticks() if not game.is_relative_to(stick)]
        name = f"{game.stem} {datetime.now():%Y-%m-%d %H.%M}"
        start = copies.free_name(found[0] if found else self._folder, name)
        if len(found) == 1:
            self._copy(start)
        else:
            self._ask(_("Copy to a stick"), start, self._copy)

    def retell(self) -> None:
        """In the language and look now in force."""
        self._alerts.clear(*TOPICS)
        if self.fault:
            self._hear(self.fault)

    def close(self) -> None:
        """Before the file is closed."""
        self._check()
        self._rescue()
        if self._backed_up and (self._unsaved or self.busy) and not self._is_rescued:
            try:
                copies.back_up(self.file.path, self.file.content())
            except Problem as problem:
                self._tell_of_backup(problem)
                self._rescue()
        self._backed_up = False
        self._looks.stop()
        self._follow.stop()
        self._alerts.clear(*TOPICS)
        self.deleteLater()

    def _check(self) -> None:
        try:
            self.file.store.check_writable()
        except Problem as problem:
            self._hear(self.fault or problem)

    def _hear(self, fault: Problem | None) -> None:
        """What came of the last attempt to write."""
        self.fault = fault
        if fault is None:
            self._unsaved, self._is_rescued = True, False
            self._alerts.clear(FILE)
            return
        # Not at once: the entry that has just failed is still in the game.
        QTimer.singleShot(0, self, self._rescue)
        text = _("Nothing can be recorded. {cause} What you have typed is kept.")
        self._alerts.raise_alert(
            FILE,
            text.format(cause=explain(fault)),
            "danger",
            Remedy(_("Try again"), self.try_again, "Ctrl+U"),
            Remedy(_("Carry on elsewhere…"), self.carry_on_elsewhere, "Ctrl+Shift+S"),
            closable=False,
        )

    def _back_up(self) -> None:
        path, self._due = self.file.path, time.monotonic() + BACKUP_SECONDS
        try:
            content = self.file.content()
        except Problem as problem:
            self._tell_of_backup(problem)
        else:
            self._unsaved = False
            self._run(
                lambda: copies.back_up(path, content), lambda job: self._tell_of_backup(job.failure)
            )

    def _rescue(self) -> None:
        """Our memory may now be the only whole copy."""
        if not (self.fault and self.fault.reason in _LOSS and self._backed_up) or self._is_rescued:
            return
        try:
            copies.back_up(self.file.path, self.file.content(), "rescue")
            self._is_rescued = True
        except Problem as problem:
            self._tell_of_backup(problem)

    def _tell_of_backup(self, problem: Exception | None) -> None:
        if not isinstance(problem, Problem):
            self._alerts.clear("backup")
        elif problem.reason in _DAMAGE and not self.fault:
            self.file.store.condemn(problem)
            self._hear(problem)
        else:
            self._unsaved = True
            text = _("No backup could be made. {cause}").format(cause=explain(problem))
            self._alerts.raise_alert("backup", text, "warning")

    def _copy(self, target: Path) -> None:
        try:
            content = self.file.content()
        except Problem as problem:
            self._alerts.raise_alert("copy", explain(problem), "danger")
            return
        self._alerts.raise_alert("copy", _("Copying to {path}…").format(path=target), "warning")
        self._run(lambda: copies.copy_to(target, content), self._after_copy)

    def _after_copy(self, job: Job) -> None:
        if isinstance(job.failure, Problem):
            self._alerts.raise_alert("copy", explain(job.failure), "danger")
        else:
            text = _("Copied to {path}, read back and found whole.").format(path=job.result)
            self._alerts.raise_alert("copy", text, "done")

    def _ask(self, title: str, start: Path, then: Callable[[Path], object]) -> None:
        parent = QApplication.activeModalWidget() or self._window  # a form may be waiting
        ask_for_file(parent, title, start, _("Games (*.suitors)"), then, saving=True)

    def _run(self, work: Callable[[], object], then: Callable[[Job], None]) -> None:
        self._jobs[Job(lambda _progress: work())] = then
        self._follow.start()

    def _collect(self) -> None:
        for job in [job for job in self._jobs if not job.is_alive()]:
            then = self._jobs.pop(job)
            if job.failure and not isinstance(job.failure, Problem):
                raise job.failure
            then(job)
        if not self._jobs:
            self._follow.stop()
