"""What can be wrong with a file, as against what is wrong in it."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum, auto
from pathlib import Path

from domain.problems import Problem


class Fault(Enum):
    MISSING = auto()
    EXISTS = auto()
    IS_A_FOLDER = auto()
    NO_PERMISSION = auto()
    DISK_FULL = auto()
    UNREACHABLE = auto()
    TOO_BIG = auto()
    WRONG_ENDING = auto()
    NOT_A_GAME = auto()
    DAMAGED = auto()
    TRUNCATED = auto()
    READ_ONLY = auto()
    GONE = auto()
    REPLACED = auto()
    COPY_DIFFERS = auto()
    NEWER_FORMAT = auto()
    IN_USE = auto()
    BAD_LOG = auto()
    NOT_EXPORTED = auto()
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


def check_ending(path: Path, *endings: str) -> None:
    if path.suffix.lower() not in endings:
        raise Problem(Fault.WRONG_ENDING, path=path, endings=", ".join(endings))


def read_at_most(path: Path, limit: int) -> bytes:
    with faults_of(path), path.open("rb") as file:
        content = file.read(limit + 1)
    if len(content) > limit:
        raise Problem(Fault.TOO_BIG, path=path, limit=limit // 1000)
    return content
