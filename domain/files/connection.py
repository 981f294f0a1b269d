"""Connecting to SQLite so that a commit is on disk, and what its errors mean."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlite_utils import Database

from domain.files.faults import Fault, faults_of
from domain.files.header import header_of
from domain.problems import Problem

# Not WAL: a game copied to a stick while open would lack its latest entries.
_PRAGMAS = ("journal_mode=DELETE", "synchronous=EXTRA", "fullfsync=ON", "foreign_keys=ON")
_FAULTS = {
    sqlite3.SQLITE_FULL: Fault.DISK_FULL,
    sqlite3.SQLITE_READONLY: Fault.READ_ONLY,
    sqlite3.SQLITE_BUSY: Fault.IN_USE,
    sqlite3.SQLITE_CONSTRAINT: Fault.IN_USE,  # another writer has taken our line
    sqlite3.SQLITE_IOERR: Fault.UNREACHABLE,
    sqlite3.SQLITE_CANTOPEN: Fault.UNREACHABLE,
}


def connect(path: Path) -> Database:
    # By URI, since a plain path would create a file that has gone missing.
    uri = re.sub("^file://(?!/)", "file:////", path.resolve().as_uri())  # a Windows share
    connection = sqlite3.connect(f"{uri}?mode=rw", uri=True)
    try:
        db = Database(connection, execute_plugins=False)
        for pragma in _PRAGMAS:
            db.execute(f"PRAGMA {pragma}")
    except BaseException:
        connection.close()
        raise
    return db


@contextmanager
def database_faults(path: Path) -> Iterator[None]:
    try:
        with faults_of(path):
            try:
                yield
            except (sqlite3.DatabaseError, UnicodeDecodeError) as error:
                code = getattr(error, "sqlite_errorcode", 0) & 0xFF
                raise Problem(_FAULTS.get(code, Fault.DAMAGED), path=path, cause=error) from error
    except Problem as problem:
        if problem.reason is Fault.DAMAGED:
            header_of(path).check_length()
        raise
