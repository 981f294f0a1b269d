"""Whole copies of a game of any kind: to a stick, into the backups, and back."""

from contextlib import suppress
from itertools import chain, count
from pathlib import Path

from domain.files import backups
from domain.files.backups import Backup, Occasion
from domain.files.faults import Fault, check_ending, faults_of
from domain.files.header import ENDING
from domain.files.kinds import kind_of
from domain.files.lock import held_for_writing
from domain.files.saving import save
from domain.files.store import Store
from domain.problems import Problem

# What a backup can mend, as against a file that is sound but not ours to open.
_LOSSES = (Fault.DAMAGED, Fault.TRUNCATED, Fault.NOT_A_GAME, Fault.NEWER_FORMAT, Fault.MISSING)


def rows_in(path: Path) -> int:
    """How many entries or moves a game holds. Every row is checked on the way."""
    with Store(path, kind_of(path), write=False) as store:
        return store.verify()


def back_up(game: Path, content: bytes, occasion: Occasion = "auto") -> None:
    """A backup that is itself damaged must not push out the good ones."""
    with suppress(OSError):
        newest = backups.backups_of(game)[:1]
        if occasion == "auto" and newest and newest[0].path.read_bytes() == content:
            return
    made = backups.keep(game, content, occasion)
    try:
        rows_in(made)
    except Problem as problem:
        with suppress(OSError):
            made.unlink()
        raise Problem(problem.reason, **problem.details | {"path": game}) from problem
    backups.thin_out(game)


def backup_for(problem: Problem, game: Path) -> Backup | None:
    """The latest sound backup of a game that could not be opened."""
    for backup in backups.backups_of(game) if problem.reason in _LOSSES else ():
        with suppress(Problem):
            rows_in(backup.path)
            return backup
    return None


def copy_to(target: Path, content: bytes) -> Path:
    """Read back before it takes its name. What was there goes among that place's backups."""
    check_ending(target, ENDING)

    def check(draft: Path) -> None:
        with suppress(Problem):
            if draft.read_bytes() == content:
                rows_in(draft)
                return
        raise Problem(Fault.COPY_DIFFERS, path=target)

    with held_for_writing(target), faults_of(target):
        if target.exists():
            with suppress(Problem):
                rows_in(target)  # which also undoes a commit that a crash cut off
            backups.keep(target, target.read_bytes(), "replaced")
        Path(f"{target}-journal").unlink(missing_ok=True)  # SQLite would apply it to the copy
        save(target, content, check)
    return target


def content_of(backup: Backup) -> bytes:
    rows_in(backup.path)
    with faults_of(backup.path):
        return backup.path.read_bytes()


def free_name(folder: Path, stem: str) -> Path:
    names = chain([stem], (f"{stem} ({number})" for number in count(2)))
    paths = (folder / f"{name}{ENDING}" for name in names)
    return next(path for path in paths if not path.exists())
