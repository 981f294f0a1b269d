"""One writer at a time."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from domain.files.faults import Fault, faults_of
from domain.problems import Problem

Inode = tuple[int, int]


def inode_of(path: Path) -> Inode | None:
    """The system's number for a file. It changes when another file takes the name."""
    with suppress(OSError):
        found = path.stat()
        return found.st_dev, found.st_ino
    return None


@contextmanager
def held_for_writing(path: Path) -> Iterator[None]:
    """Hold SQLite's own lock on a marker beside the game, which leaves the game free to be read.

    The system holds it for us, so a crash leaves none behind. It is the lock that version 0.1
    takes too. `filelock` has none that both keeps that version out and works on a FAT stick.
    """
    marker = Path(f"{path.resolve()}.lock")
    lock, ours = _lock_current(marker, path)
    with closing(lock):
        try:
            yield
        finally:
            if inode_of(marker) == ours:
                try:
                    marker.unlink()
                except OSError:  # Windows removes only what nobody has open
                    lock.close()
                    with suppress(OSError):
                        marker.unlink()


def _lock_current(marker: Path, path: Path) -> tuple[sqlite3.Connection, Inode | None]:
    """Lock the marker, and make sure that it is still the file with that name.

    The last writer may just have removed it. And on a Mac's FAT or exFAT stick a file gets its
    lasting number only with its first byte, which SQLite writes there on opening it.
    """
    for _attempt in range(3):
        with faults_of(path), suppress(FileExistsError):
            marker.touch(exist_ok=False)  # closing one that we have locked would unlock it
        before, lock = inode_of(marker), _locked(marker, path)
        if inode_of(marker) == before:
            return lock, before
        lock.close()
    raise Problem(Fault.IN_USE, path=path)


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
