"""Whole copies of a game of any kind: to a stick, into the backups, and back."""

from contextlib import suppress
from pathlib import Path

from domain.files import backups
from domain.files.backups import Occasion
from domain.files.faults import Fault, check_ending, faults_of
from domain.files.header import ENDING
from domain.files.saving import save
from domain.files.store import Kind, Store, held_for_writing
from domain.problems import Problem


def back_up(game: Path, kind: Kind, content: bytes, occasion: Occasion = "auto") -> None:
    """A backup that is itself damaged must not push out the good ones."""
    made = backups.keep(game, content, occasion)
    try:
        _verify(made, kind)
    except Problem as problem:
        with suppress(OSError):
            made.unlink()
        raise Problem(problem.reason, **problem.details | {"path": game}) from problem
    backups.thin_out(game)


def copy_to(target: Path, kind: Kind, content: bytes) -> Path:
    """Read back and compared. What was there before goes among the backups of that place."""
    check_ending(target, ENDING)
    with held_for_writing(target):
        _replace(target, kind, content)
    return target


def restore(game: Path, kind: Kind, backup: Path) -> None:
    """Put a backup in the place of a closed game, which itself becomes a backup."""
    with Store(backup, kind, write=False) as store:
        store.verify()
        content = store.content()
    with held_for_writing(game):
        _replace(game, kind, content)


def _replace(target: Path, kind: Kind, content: bytes) -> None:
    with faults_of(target):
        if target.exists():
            # Opening it first finishes any interrupted commit, which would spoil the new file.
            with suppress(Problem):
                _verify(target, kind)
            backups.keep(target, target.read_bytes(), "replaced")
        Path(f"{target}-journal").unlink(missing_ok=True)
    save(target, content, check=lambda draft: _check_copy(draft, target, kind))


def _check_copy(draft: Path, target: Path, kind: Kind) -> None:
    try:
        _verify(draft, kind)
    except Problem as problem:
        raise Problem(Fault.COPY_DIFFERS, path=target) from problem


def _verify(path: Path, kind: Kind) -> None:
    with Store(path, kind, write=False) as store:
        store.verify()
