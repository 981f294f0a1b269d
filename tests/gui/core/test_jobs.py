import gc
import threading
import weakref

from PySide6.QtCore import QObject

from gui.core.jobs import Job, wait_for_jobs


def test_no_qt_object_is_destroyed_on_a_jobs_thread(qtbot):
    destroyed_on, abandoned, freed = [], threading.Event(), threading.Event()

    def allocate(_progress):
        abandoned.wait()
        kept = [[] for _ in range(50_000)]  # enough to set off several collections
        freed.wait(60)
        return len(kept)

    job, results = Job(), []
    job.start(allocate, results.append)
    garbage = QObject()
    garbage.itself = garbage
    weakref.finalize(garbage, lambda: destroyed_on.append(threading.current_thread()))
    del garbage
    abandoned.set()
    qtbot.waitUntil(lambda: bool(destroyed_on), timeout=30_000)  # while the job still runs
    freed.set()
    qtbot.waitUntil(lambda: gc.isenabled() and not job.running, timeout=30_000)
    assert (destroyed_on, results) == ([threading.current_thread()], [50_000])


def test_a_job_leaves_the_attributes_of_its_thread_alone(qtbot):
    """Python 3.14 gave `Thread` a `_context` of its own, and a later one may add others."""
    job = Job()
    with qtbot.waitSignal(job.finished) as finished:
        job.start(lambda _progress: type(threading.current_thread()))
    assert finished.args == [threading.Thread]


def test_a_job_is_freed_before_the_collector_may_start_again(qtbot):
    """An overdue collection inside its destructor deadlocked on one of Qt's locks."""
    job, collector_was_on = Job(), []
    weakref.finalize(job, lambda: collector_was_on.append(gc.isenabled()))
    job.start(lambda _progress: None)
    job.stop()
    del job
    wait_for_jobs(60)
    assert (collector_was_on, gc.isenabled()) == ([False], True)
