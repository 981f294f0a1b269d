"""Slow work off the interface thread, with progress and cancel."""

import threading
import time
from collections.abc import Callable
from contextvars import copy_context
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal
from shiboken6 import isValid

from domain import garbage
from domain.problems import Problem
from domain.progress import Cancelled, Progress
from reports.words.problems import explain
from resources.i18n import Words, _

POLL_MILLISECONDS = 40
PATIENCE_MILLISECONDS = 3000  # for cancelled work to stop
COLLECT_MILLISECONDS = 500


def timer(
    parent: QObject, milliseconds: int, act: Callable[[], object], *, once: bool = False
) -> QTimer:
    """A timer that acts on the interface thread, once it is started."""
    made = QTimer(parent, interval=milliseconds, singleShot=once)
    made.timeout.connect(act)
    return made


class Job(QObject):
    """Runs one piece of work at a time on another thread, and remembers how the last one went.

    Keep it in a screen's state, and it runs on through a change of theme or screen; a `JobBar`
    shows it. With a widget for its parent it stops with that widget, which suits a preview.
    """

    changed = Signal()  # it started, progressed, ended, or has something new to say
    finished = Signal(object)  # with the result
    failed = Signal(object)  # with the `Problem`

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.tone = ""
        self._words: Words = str
        self._run: _Run | None = None
        self._then: Callable[[Any], object] | None = None
        self._poll = timer(self, POLL_MILLISECONDS, self._check)
        self._patience = timer(self, PATIENCE_MILLISECONDS, self._give_up, once=True)

    @property
    def running(self) -> bool:
        return self._run is not None

    @property
    def progress(self) -> tuple[int, int]:
        """The steps done and the steps in all, or (0, 0) if that is not known."""
        return self._run.progress if self._run else (0, 0)

    @property
    def message(self) -> str:
        """How the last work went, in the language now in force."""
        return self._words()

    def start(
        self, work: Callable[[Progress], Any], then: Callable[[Any], object] | None = None
    ) -> None:
        """Start the work in place of any that runs.

        `then` gets the result on the interface thread, before `finished` is emitted. It must not
        use a widget that the job can outlive: such a widget connects to `finished`.
        """
        self.stop()
        self._run, self._then = _Run(self, work), then
        self._poll.start()
        self.say(str)

    def say(self, words: Words, tone: str = "") -> None:
        """Set the message. Its tone is "done", "warning" or "danger"."""
        self._words, self.tone = words, tone
        self.changed.emit()

    def cancel(self) -> None:
        """Ask the work to stop at its next step, and say so when it has."""
        if self._run:
            self._run.cancelled = True
            self._patience.start()

    def stop(self) -> None:
        """Cancel, and hear no more of it."""
        if self._run:
            self._run.cancelled, self._run, self._then = True, None, None
            self._poll.stop()
            self._patience.stop()
            self.changed.emit()

    def _check(self) -> None:
        run, then = self._run, self._then
        if run is None or run.thread.is_alive():
            self.changed.emit()
            return
        self.stop()
        if isinstance(run.error, Cancelled):
            self.say(lambda: _("Cancelled. Nothing was written."), "warning")
        elif isinstance(run.error, Problem):
            self.say(partial(explain, run.error), "danger")
            self.failed.emit(run.error)
        elif run.error:
            raise run.error
        else:
            if then:
                then(run.result)
            self.finished.emit(run.result)

    def _give_up(self) -> None:
        self.stop()
        self.say(lambda: _("Cancelled. The printer or disk does not answer."), "warning")


class _Run:
    """One piece of work on a daemon thread, so that a stuck printer cannot hold up quitting."""

    def __init__(self, job: Job, work: Callable[[Progress], object]) -> None:
        self._job, self._work = job, work
        self.cancelled = False
        self.progress = 0, 0
        self.result: object = None
        self.error: Exception | None = None
        # The context carries the language.
        self.thread = threading.Thread(target=copy_context().run, args=[self._main], daemon=True)
        if not _runs:
            QTimer.singleShot(COLLECT_MILLISECONDS, _keep_collecting)
        _runs.append(self)
        garbage.pause(garbage.JOBS)
        self.thread.start()

    def _main(self) -> None:
        try:
            self.result = self._work(self._advance)
        except Exception as error:  # noqa: BLE001 - raised again on the interface thread
            self.error = error

    def _advance(self, done: int, total: int) -> None:
        if self.cancelled or not isValid(self._job):
            raise Cancelled
        self.progress = done, total


_runs: list[_Run] = []  # held here, so that what they hold is freed on the interface thread


def wait_for_jobs(seconds: float) -> None:
    """Give running work time to end and clear up after itself, as before the program quits."""
    deadline = time.monotonic() + seconds
    for thread in [run.thread for run in _runs]:
        thread.join(max(0, deadline - time.monotonic()))
    _forget_ended()


def _forget_ended() -> None:
    """Free what ended work held, and collect here, before the collector may start by itself.

    An overdue collection would start inside the destructor of a job, where Qt holds a lock that
    destroying the collected objects needs too.
    """
    _runs[:] = [run for run in _runs if run.thread.is_alive()]
    garbage.collect_garbage()
    if not _runs:
        garbage.resume(garbage.JOBS)


def _keep_collecting() -> None:
    _forget_ended()
    if _runs:
        QTimer.singleShot(COLLECT_MILLISECONDS, _keep_collecting)
