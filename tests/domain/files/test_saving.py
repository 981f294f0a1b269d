"""Saving and locking, with other programs and other systems in the way."""

import os
import sqlite3
import sys
import threading
import time
from contextlib import closing
from pathlib import Path

import pytest

from domain.files import lock, saving
from domain.files.copies import copy_to, free_name
from domain.files.faults import Fault
from domain.files.game_file import GameFile
from domain.files.saving import is_writable, save
from domain.problems import Problem
from tests.support import RULES


def test_a_draft_that_a_scanner_holds_for_a_moment_is_saved(tmp_path, monkeypatch):
    replace, refusals = Path.replace, [PermissionError(13, "Sharing violation")] * 3

    def held(draft, target):
        if refusals:
            raise refusals.pop()
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", held)
    save(tmp_path / "kit.pdf", b"new")
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"new"]


def test_so_is_one_that_is_really_held_open(tmp_path):
    """Only Windows minds."""

    def scan(draft):
        threading.Timer(0.1, draft.open("rb").close).start()

    save(tmp_path / "kit.pdf", b"new", check=scan)
    assert (tmp_path / "kit.pdf").read_bytes() == b"new"
    for timer in threading.enumerate():
        if isinstance(timer, threading.Timer):
            timer.join()


@pytest.mark.parametrize("size", [0, 1, 4096, saving.CHUNK, saving.CHUNK + 513])
def test_a_file_of_any_size_is_read_back_from_the_device(tmp_path, size):
    steps, content = [], os.urandom(size)
    save(tmp_path / "ř", content, lambda *step: steps.append(step), check=Path.stat)
    assert ((tmp_path / "ř").read_bytes(), steps[-1]) == (content, (size // 1000,) * 2)


@pytest.mark.parametrize("occasion", ["saving", "opening a game"])
def test_only_our_own_stray_drafts_are_cleared(tmp_path, occasion):
    for name in (".0123abcd.part", ".film.part", "0123abcd.part"):
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (time.time() - 3600,) * 2)
    (tmp_path / ".aaaaaaaa.part").touch()  # another window is writing it
    if occasion == "saving":
        save(tmp_path / "kit.pdf", b"")
    else:
        GameFile.create(tmp_path / "game.suitors", RULES).close()
    left = {each.name for each in tmp_path.glob("*.part")}
    assert left == {".aaaaaaaa.part", ".film.part", "0123abcd.part"}


def test_a_folder_is_tried_and_left_as_it_was(tmp_path):
    assert (is_writable(tmp_path), is_writable(tmp_path / "gone")) == (True, False)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("title", "stem"),
    [("Con", "Con_"), ("nul. den", "nul_. den"), ("COM1", "COM1_"), ("Conan", "Conan")],
)
def test_a_game_may_be_called_what_windows_calls_a_device(tmp_path, title, stem):
    GameFile.create(free_name(tmp_path, title), RULES).close()
    assert [each.stem for each in tmp_path.iterdir()] == [stem]


@pytest.mark.skipif(sys.platform == "win32", reason="SQLite there takes no one-byte file as empty")
def test_a_copy_goes_to_a_macs_fat_stick(tmp_path, monkeypatch):
    """There an empty file has no lasting number, and so SQLite writes a byte into it."""
    GameFile.create(game := tmp_path / "game.suitors", RULES).close()
    locked = lock._locked

    def locked_on_a_mac(marker, path):
        marker.write_bytes(b"S")
        return locked(marker, path)

    monkeypatch.setattr(lock, "_locked", locked_on_a_mac)
    monkeypatch.setattr(lock, "inode_of", lambda path: (1, 7 if path.stat().st_size else 999))
    copy_to(tmp_path / "copy.suitors", game.read_bytes())
    assert {each.name for each in tmp_path.iterdir()} == {"game.suitors", "copy.suitors"}


def test_the_lock_and_that_of_the_first_release_keep_each_other_out(tmp_path):
    game = tmp_path / "game.suitors"
    with (
        GameFile.create(game, RULES),
        closing(sqlite3.connect(f"{game}.lock", timeout=0)) as theirs,
        pytest.raises(sqlite3.OperationalError, match="locked"),
    ):
        theirs.execute("BEGIN EXCLUSIVE")
    with closing(sqlite3.connect(f"{game}.lock", timeout=0)) as theirs:
        theirs.execute("BEGIN EXCLUSIVE")
        with pytest.raises(Problem) as problem:
            GameFile(game)
    assert problem.value.reason is Fault.IN_USE
