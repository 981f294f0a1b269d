"""Work on a thread of its own, which the interface can look in on, or walk away from."""

import gc
import threading
import time
from collections.abc import Callable
from contextvars import copy_context

from PySide6.QtCore import QTimer

from reports.progress import Cancelled, Progress

TIDY_MILLISECONDS = 500

_jobs: list["Job"] = []  # so that what a job holds is let go of on the interface thread


class Job(threading.Thread):
    """A daemon, so that a stuck printer or stick cannot keep the program from ending."""

    def __init__(self, work: Callable[[Progress], object]) -> None:
        super().__init__(daemon=True)
        self._work, self._context = work, copy_context()  # the context carries the language
        self.cancelled = False
        self.progress = 0, 0
        self.result: object = None
        self.failure: Exception | None = None
        if not _jobs:
            QTimer.singleShot(TIDY_MILLISECONDS, _keep_tidying)
        _jobs.append(self)
        gc.disable()
        self.start()

    def run(self) -> None:
        try:
            self.result = self._context.run(self._work, self._advance)
        except Exception as failure:  # noqa: BLE001 - raised again on the interface thread
            self.failure = failure

    def _advance(self, done: int, total: int) -> None:
        if self.cancelled:
            raise Cancelled
        self.progress = done, total


def tidy() -> None:
    """While a job runs, garbage is collected here and not wherever it happens to fall due.

    A Qt object destroyed on a job's thread can deadlock with the interface thread.
    """
    _jobs[:] = [job for job in _jobs if job.is_alive()]
    if _jobs:
        gc.collect(1)
    else:
        gc.enable()


def wait_for_jobs(seconds: float) -> None:
    """Before the program ends, so that each can clear up after itself."""
    deadline = time.monotonic() + seconds
    for job in _jobs:
        job.join(max(0, deadline - time.monotonic()))
    tidy()


def _keep_tidying() -> None:
    tidy()
    if _jobs:
        QTimer.singleShot(TIDY_MILLISECONDS, _keep_tidying)
