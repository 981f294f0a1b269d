"""Slow work off the interface thread, with progress and cancel."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QTimer, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from domain.problems import Problem
from gui.background import Job
from gui.widgets.basics import button, column, label, named, row, tell
from reports.progress import Cancelled, Progress
from reports.words.problems import explain
from resources.i18n import _

LOOK_MILLISECONDS = 40
PATIENCE_MILLISECONDS = 3000


class JobBar(QWidget):
    """Runs one job at a time, and says how it went. It never waits for one."""

    busy = Signal(bool)

    def __init__(self) -> None:
        super().__init__()
        self._job: Job | None = None
        self._then: Callable[[Any], object] = id
        self._looks = QTimer(self, interval=LOOK_MILLISECONDS)
        self._looks.timeout.connect(self._look)
        self._patience = QTimer(self, interval=PATIENCE_MILLISECONDS, singleShot=True)
        self._patience.timeout.connect(self._give_up)
        self._bar = named(QProgressBar(textVisible=False), _("Progress"))
        self.cancel_button = button(_("Cancel"), self.cancel)
        self.outcome = label(wrap=True)
        self.setLayout(column(row((self._bar, 1), self.cancel_button), self.outcome))
        self._show(running=False)

    @property
    def running(self) -> bool:
        return self._job is not None

    def start(self, work: Callable[[Progress], Any], then: Callable[[Any], object]) -> None:
        """`then` gets the result, on the interface thread."""
        self.stop()
        self._bar.setRange(0, 0)
        self._job, self._then = Job(work), then
        self._show(running=True)
        self._looks.start()

    def cancel(self) -> None:
        if self._job:
            self._job.cancelled = True
            self._patience.start()

    def stop(self) -> None:
        """Cancel, and hear no more of it."""
        if self._job:
            self._job.cancelled, self._job = True, None
            self._looks.stop()
            self._patience.stop()
            self._show(running=False)

    def _look(self) -> None:
        if not (job := self._job):
            return
        if job.is_alive():
            done, total = job.progress
            self._bar.setRange(0, total)
            self._bar.setValue(done)
            return
        self.stop()
        if isinstance(job.failure, Cancelled):
            tell(self.outcome, _("Cancelled. Nothing was written."), "warning")
        elif isinstance(job.failure, Problem):
            tell(self.outcome, explain(job.failure), "danger")
        elif job.failure:
            raise job.failure
        else:
            self._then(job.result)

    def _give_up(self) -> None:
        self.stop()
        tell(self.outcome, _("Cancelled. The printer or disk does not answer."), "warning")

    def _show(self, *, running: bool) -> None:
        self._bar.setVisible(running)
        self.cancel_button.setVisible(running)
        self.outcome.hide()
        self.busy.emit(running)
