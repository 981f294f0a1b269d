"""What can be wrong with a file, as against what is wrong in it."""

import errno
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from enum import Enum, auto
from pathlib import Path

from domain.problems import Problem

RETRY_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4, 0.7)  # seconds


class Fault(Enum):
    """Why a file cannot be used."""

    MISSING = auto()
    EXISTS = auto()
    IS_A_FOLDER = auto()
    NO_PERMISSION = auto()
    DISK_FULL = auto()
    UNREACHABLE = auto()
    TOO_BIG = auto()
    WRONG_ENDING = auto()
    DEVICE_NAME = auto()
    NOT_A_GAME = auto()
    DAMAGED = auto()
    TRUNCATED = auto()
    READ_ONLY = auto()
    GONE = auto()
    REPLACED = auto()
    OLDER_COPY = auto()
    COPY_DIFFERS = auto()
    NEWER_FORMAT = auto()
    IN_USE = auto()
    RECORDING_STOPPED = auto()
    BAD_LOG = auto()
    NOT_EXPORTED = auto()
    NO_TABLES = auto()
    OTHER_TABLES = auto()
    BAD_RULESET = auto()
    BAD_ROSTER = auto()


_FAULTS = {
    errno.ENOENT: Fault.MISSING,
    errno.ENOTDIR: Fault.MISSING,
    errno.EEXIST: Fault.EXISTS,
    errno.EISDIR: Fault.IS_A_FOLDER,
    errno.EACCES: Fault.NO_PERMISSION,
    errno.EPERM: Fault.NO_PERMISSION,
    errno.EROFS: Fault.NO_PERMISSION,
    errno.ENOSPC: Fault.DISK_FULL,
    errno.EDQUOT: Fault.DISK_FULL,
}


@contextmanager
def faults_of(path: Path) -> Iterator[None]:
    """Turn the system's errors into problems that name the file."""
    try:
        yield
    except OSError as error:
        fault = _FAULTS.get(error.errno or 0, Fault.UNREACHABLE)
        named = path.parent if fault is Fault.MISSING and not path.parent.is_dir() else path
        raise Problem(fault, path=named, cause=error.strerror or error) from error


def retry_while_held(act: Callable[[], object]) -> None:
    """Do something to a file that a virus scanner or a sync program may hold for a moment."""
    for pause in RETRY_PAUSES:
        with suppress(PermissionError):
            act()
            return
        time.sleep(pause)
    act()


def check_ending(path: Path, *endings: str) -> None:
    """Refuse a name that a new file of this type cannot have."""
    if os.path.abspath(path).startswith("\\\\.\\"):  # noqa: PTH100 - how Windows spells a device
        raise Problem(Fault.DEVICE_NAME, name=path.stem)
    if path.suffix.lower() not in endings:
        raise Problem(Fault.WRONG_ENDING, path=path, endings=", ".join(endings))


def read_at_most(path: Path, limit: int) -> bytes:
    with faults_of(path), path.open("rb") as file:
        content = file.read(limit + 1)
    if len(content) > limit:
        raise Problem(Fault.TOO_BIG, path=path, limit=limit // 1000)
    return content
