"""One writer at a time."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from domain.files.faults import Fault, faults_of
from domain.problems import Problem

Identity = tuple[int, int]


def identity_of(path: Path) -> Identity | None:
    """It changes when another file takes the name."""
    with suppress(OSError):
        found = path.stat()
        return found.st_dev, found.st_ino
    return None


@contextmanager
def held_for_writing(path: Path) -> Iterator[None]:
    """SQLite's own lock on an empty file beside the game, which leaves the game free to be read.

    The system holds it for us, so a crash leaves none behind.
    """
    marker = Path(f"{path.resolve()}.lock")
    with faults_of(path), suppress(FileExistsError):
        marker.touch(exist_ok=False)  # closing one that we have locked would unlock it
    ours = identity_of(marker)
    with closing(_locked(marker, path)) as lock:
        if identity_of(marker) != ours:  # the last writer has just removed it
            raise Problem(Fault.IN_USE, path=path)
        try:
            yield
        finally:
            if identity_of(marker) == ours:
                try:
                    marker.unlink()
                except OSError:  # Windows removes only what nobody has open
                    lock.close()
                    with suppress(OSError):
                        marker.unlink()


def _locked(marker: Path, path: Path) -> sqlite3.Connection:
    lock = None
    try:
        lock = sqlite3.connect(marker, timeout=0, isolation_level=None)
        lock.execute("PRAGMA journal_mode=MEMORY")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        if lock:
            lock.close()
        busy = error.sqlite_errorcode & 0xFF == sqlite3.SQLITE_BUSY
        if busy:
            raise Problem(Fault.IN_USE, path=path) from error
        raise Problem(Fault.NO_PERMISSION, path=marker, cause=error) from error
    return lock
