"""Whole copies of a game of any kind: to a stick, into the backups, and back."""

from contextlib import suppress
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

from domain.files import backups
from domain.files.backups import Backup, Occasion
from domain.files.faults import Fault, check_ending, faults_of
from domain.files.header import ENDING
from domain.files.kinds import kind_of
from domain.files.lock import held_for_writing
from domain.files.saving import save
from domain.files.store import Row, Store
from domain.problems import Problem

# What a backup can mend, as against a file that is sound but not ours to open.
_LOSSES = (Fault.DAMAGED, Fault.TRUNCATED, Fault.NOT_A_GAME, Fault.NEWER_FORMAT, Fault.MISSING)


class Contents(NamedTuple):
    game: Row  # what tells it from other games
    rows: int  # entries or moves


def checked(path: Path) -> Contents:
    """Every row is read, so that any damage is raised."""
    with Store(path, kind_of(path), write=False) as store, store.reading():
        (game,) = store.rows("game")
        return Contents(game, store.verify())


def back_up(game: Path, content: bytes, occasion: Occasion = "auto") -> None:
    """A backup that is itself damaged must not push out the good ones."""
    with suppress(OSError):
        newest = backups.backups_of(game)[:1]
        if occasion == "auto" and newest and newest[0].path.read_bytes() == content:
            return
    made = backups.keep(game, content, occasion)
    try:
        checked(made)
    except Problem as problem:
        with suppress(OSError):
            made.unlink()
        raise Problem(problem.reason, **problem.details | {"path": game}) from problem
    backups.thin_out(game)


def backup_for(problem: Problem, game: Path) -> Backup | None:
    """The latest sound backup of a game that could not be opened."""
    for backup in backups.backups_of(game) if problem.reason in _LOSSES else ():
        with suppress(Problem):
            checked(backup.path)
            return backup
    return None


def fuller_rescue(game: Path) -> Backup | None:
    """One made when the file last failed, if the file has come back with less."""
    for backup in backups.backups_of(game)[:1]:
        with suppress(Problem):
            if backup.occasion == "rescue":
                then, now = checked(backup.path), checked(game)
                return backup if then.game == now.game and then.rows > now.rows else None
    return None


def copy_to(target: Path, content: bytes) -> Path:
    """Read back before it takes its name. What was there goes among that place's backups."""
    check_ending(target, ENDING)

    def check(draft: Path) -> None:
        with suppress(Problem):
            if draft.read_bytes() == content:
                checked(draft)
                return
        raise Problem(Fault.COPY_DIFFERS, path=target)

    with held_for_writing(target), faults_of(target):
        if target.exists():
            with suppress(Problem):
                checked(target)  # which also undoes a commit that a crash cut off
            backups.keep(target, target.read_bytes(), "replaced")
        Path(f"{target}-journal").unlink(missing_ok=True)  # SQLite would apply it to the copy
        save(target, content, check)
    return target


def content_of(backup: Backup) -> bytes:
    checked(backup.path)
    with faults_of(backup.path):
        return backup.path.read_bytes()


def free_name(folder: Path, stem: str) -> Path:
    names = chain([stem], (f"{stem} ({number})" for number in count(2)))
    paths = (folder / f"{name}{ENDING}" for name in names)
    return next(path for path in paths if not path.exists())
