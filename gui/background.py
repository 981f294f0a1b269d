"""Work on a thread of its own, which the interface can look in on, or walk away from."""

import threading
import time
from collections.abc import Callable
from contextvars import copy_context

from reports.progress import Cancelled, Progress


class Job(threading.Thread):
    """A daemon, so that a stuck printer or stick cannot keep the program from ending."""

    def __init__(self, work: Callable[[Progress], object]) -> None:
        super().__init__(daemon=True)
        self._work, self._context = work, copy_context()  # the context carries the language
        self.cancelled = False
        self.progress = 0, 0
        self.result: object = None
        self.failure: Exception | None = None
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


def wait_for_jobs(seconds: float) -> None:
    """Before the program ends, so that each can tidy up after itself."""
    deadline = time.monotonic() + seconds
    for thread in threading.enumerate():
        if isinstance(thread, Job):
            thread.join(max(0, deadline - time.monotonic()))
