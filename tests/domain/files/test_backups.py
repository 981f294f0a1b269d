import os
import random
from itertools import pairwise

import pytest

from domain.files import backups, copies
from domain.files.backups import DAY, HOUR, MINUTE, backups_of
from domain.files.faults import Fault
from domain.files.game_file import read_game, write_game
from domain.files.store import Kind, Store
from domain.problems import Problem
from tests.support import Match

NOTES = Kind(b"Test", {"notes": {"text": str}})
NEWER = Kind(
    b"Test",
    {**NOTES.tables, "more": {"number": int}},
    (lambda db: db.execute("CREATE TABLE more (line INTEGER PRIMARY KEY, number, checksum)"),),
)


@pytest.fixture
def game(tmp_path):
    write_game(tmp_path / "game.suitors", Match.case("rulebook-siege").game)
    return tmp_path / "game.suitors"


def test_backups_thin_out_with_age_but_not_those_made_before_a_change(game):
    start = 1_800_000_000
    backups.keep(game, b"", "merge", start)
    times = [*range(0, 40 * DAY, 8 * HOUR), *range(40 * DAY, 40 * DAY + 7 * HOUR, 2 * MINUTE)]
    for time in times:
        backups.thin_out(backups.keep(game, b"", "auto", start + 1 + time))
    *automatic, merge = backups_of(game)
    assert merge.occasion == "merge"
    ages = [automatic[0].made - each.made for each in automatic]
    assert ages[:5] == [0, 120, 240, 360, 480]
    gaps = [(older, older - newer) for newer, older in pairwise(ages)]
    assert max(gap for age, gap in gaps if age <= HOUR) <= 6 * MINUTE
    assert max(gap for age, gap in gaps if age <= 6 * HOUR) <= 32 * MINUTE
    assert max(gap for age, gap in gaps if age <= 30 * DAY) <= DAY
    assert (ages[-1], len(automatic) < 70) == (times[-1], True)


def test_a_clock_set_back_does_not_hide_the_latest_backup(game):
    backups.keep(game, b"first", "auto", 2000)
    backups.keep(game, b"second", "auto", 1000)
    assert backups_of(game)[0].path.read_bytes() == b"second"


def test_a_spoilt_backup_is_passed_over(game):
    copies.back_up(game, game.read_bytes())
    backups.keep(game, game.read_bytes()[:999], "replaced")
    assert copies.backup_for(Problem(Fault.DAMAGED), game) == backups_of(game)[1]


def test_a_stick_that_garbles_the_copy_is_found_out(game, tmp_path, monkeypatch):
    (target := tmp_path / "copy.suitors").write_bytes(b"older")
    monkeypatch.setattr("os.fsync", lambda file: os.ftruncate(file, 5000))
    with pytest.raises(Problem) as problem:
        copies.copy_to(target, game.read_bytes())
    assert (problem.value.reason, target.read_bytes()) == (Fault.COPY_DIFFERS, b"older")


def test_a_migration_is_backed_up_first_and_a_reader_leaves_the_file_alone(tmp_path):
    Store.create(path := tmp_path / "old.suitors", NOTES, {"notes": [("ahoj",)]})
    old = path.read_bytes()
    for write in (False, True):
        with Store(path, NEWER, write=write) as store:
            assert (list(store.rows("notes")), list(store.rows("more"))) == ([("ahoj",)], [])
        assert (path.read_bytes() != old) == write
    assert [(each.occasion, each.path.read_bytes()) for each in backups_of(path)] == [
        ("migration", old)
    ]
    with pytest.raises(Problem) as problem:
        Store(path, NOTES)
    assert problem.value.reason is Fault.NEWER_FORMAT


def test_no_changed_byte_and_no_cut_gives_another_game_or_a_traceback(game):
    sound, expected, dice = game.read_bytes(), list(read_game(game).journal), random.Random(1)
    used = [place for place, byte in enumerate(sound) if byte]
    refused = 0
    for place in [*range(112), *dice.sample(used, 400)]:
        flipped = bytes([sound[place] ^ 1 << dice.randrange(8)])
        for spoilt in (sound[:place] + flipped + sound[place + 1 :], sound[:place]):
            game.write_bytes(spoilt)
            try:
                assert list(read_game(game).journal) == expected
            except Problem:
                refused += 1
            assert game.read_bytes() == spoilt
    assert refused > 800
