"""Slow work off the interface thread, with progress and cancel."""

from collections.abc import Callable
from contextvars import copy_context
from typing import Any

from PySide6.QtCore import QThread, Signal
from PySide6.QtWidgets import QProgressBar, QWidget

from domain.problems import Problem
from gui.widgets.basics import button, column, label, named, row, tell
from reports.progress import Cancelled, Progress
from reports.words.problems import explain
from resources.i18n import _


class _Job(QThread):
    advanced = Signal(int, int)

    def __init__(self, work: Callable[[Progress], object], parent: QWidget) -> None:
        super().__init__(parent)
        self._work, self._context = work, copy_context()  # the context carries the language
        self.result: object = None
        self.failure: Exception | None = None

    def run(self) -> None:
        try:
            self.result = self._context.run(self._work, self._advance)
        except Exception as failure:  # noqa: BLE001 - raised again on the interface thread
            self.failure = failure

    def _advance(self, done: int, total: int) -> None:
        if self.isInterruptionRequested():
            raise Cancelled
        self.advanced.emit(done, total)


class JobBar(QWidget):
    """Runs one job at a time, and says how it went."""

    busy = Signal(bool)

    def __init__(self) -> None:
        super().__init__()
        self._job: _Job | None = None
        self._then: Callable[[Any], object] = id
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
        self._job, self._then = _Job(work, self), then
        self._job.advanced.connect(self._advance)
        self._job.finished.connect(self._finish)
        self._bar.setRange(0, 0)
        self._show(running=True)
        self._job.start()

    def cancel(self) -> None:
        if self._job:
            self._job.requestInterruption()

    def stop(self) -> None:
        """Cancel and wait: a thread must not outlive its widget."""
        if job := self._job:
            self.cancel()
            self._job = None
            job.wait()
            job.deleteLater()
            self._show(running=False)

    def _advance(self, done: int, total: int) -> None:
        self._bar.setRange(0, total)
        self._bar.setValue(done)

    def _finish(self) -> None:
        job = self._job
        if job is None or job is not self.sender():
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

    def _show(self, *, running: bool) -> None:
        self._bar.setVisible(running)
        self.cancel_button.setVisible(running)
        self.outcome.hide()
        self.busy.emit(running)
