import gc
import threading
import weakref

from PySide6.QtCore import QObject

from gui.background import Job


def test_no_qt_object_is_destroyed_on_a_jobs_thread(qtbot):
    destroyed_on, abandoned, freed = [], threading.Event(), threading.Event()

    def allocate(_progress):
        abandoned.wait()
        kept = [[] for _ in range(50_000)]  # enough to set off several collections
        freed.wait(60)
        return len(kept)

    job = Job(allocate)
    garbage = QObject()
    garbage.itself = garbage
    weakref.finalize(garbage, lambda: destroyed_on.append(threading.current_thread()))
    del garbage
    abandoned.set()
    qtbot.waitUntil(lambda: bool(destroyed_on), timeout=30_000)  # while the job still runs
    freed.set()
    qtbot.waitUntil(gc.isenabled, timeout=30_000)
    assert (destroyed_on, job.result) == ([threading.current_thread()], 50_000)
