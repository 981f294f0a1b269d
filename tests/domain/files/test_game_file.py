import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from domain.files.faults import Fault
from domain.files.game_file import FIELD_GAME, GameFile, read_game
from domain.files.saving import save
from domain.problems import Problem
from domain.siege.entries import Tally
from domain.siege.results.count import count_of
from domain.siege.sharing.merge import merge
from domain.teams.entries import NewTeam
from reports.status import status
from tests.support import FIXTURES, RULES

FORMAT = FIELD_GAME.format


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "tábor #1 100%.suitors"
    GameFile.create(path, RULES, [NewTeam("Red", host=True)]).close()
    return path


def fault(act, *arguments):
    with pytest.raises(Problem) as problem:
        act(*arguments)
    return problem.value.reason


def test_an_entry_is_in_the_file_as_soon_as_it_is_acknowledged(path, tmp_path):
    with GameFile(path) as file:
        file.record([Tally("Red", 2)])
        shutil.copy(path, tmp_path / "stick.suitors")
    assert status(read_game(tmp_path / "stick.suitors").state)["scores"] == {"Red": 37}


def test_a_closed_game_is_one_file(path):
    assert list(path.parent.iterdir()) == [path]


def test_a_game_is_never_overwritten(path):
    before = path.read_bytes()
    assert fault(GameFile.create, path, RULES) is Fault.EXISTS
    assert path.read_bytes() == before


def test_a_refused_set_up_leaves_no_file(tmp_path):
    fault(GameFile.create, tmp_path / "g.suitors", RULES, [NewTeam("A"), NewTeam("A")])
    assert list(tmp_path.iterdir()) == []


def test_an_entry_that_could_not_be_read_back_is_not_stored(path):
    with GameFile(path) as file:
        fault(file.record, [Tally("Red", -1)])
    assert len(read_game(path).journal) == 1


def test_a_second_writer_is_refused_and_a_reader_is_not(path):
    with GameFile(path):
        assert fault(GameFile, path) is Fault.IN_USE
        assert len(read_game(path).journal) == 1
    GameFile(path).close()


def test_an_entry_that_the_disk_does_not_take_is_not_in_the_game(path):
    with GameFile(path) as file:
        file.store._db.execute("PRAGMA max_page_count=1")
        assert fault(file.record, [Tally("Red", 1)] * 500) is Fault.DISK_FULL
        assert status(file.game.state)["captured"] == {"Red": 0}
        file.record([Tally("Red", 3)])
    assert len(read_game(path).journal) == 2


def change(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)


@pytest.mark.parametrize(
    ("spoil", "expected"),
    [
        (lambda path: path.write_bytes(b""), Fault.TRUNCATED),
        (lambda path: path.write_text("name,team"), Fault.NOT_A_GAME),
        (lambda path: change(path, "PRAGMA application_id=7"), Fault.NOT_A_GAME),
        (lambda path: change(path, f"PRAGMA user_version={FORMAT + 1}"), Fault.NEWER_FORMAT),
        (lambda path: path.write_bytes(path.read_bytes()[:5000]), Fault.TRUNCATED),
        (lambda path: change(path, "UPDATE entries SET verdict='{'"), Fault.DAMAGED),
        (lambda path: change(path, "UPDATE entries SET verdict='[]'"), Fault.DAMAGED),
        (lambda path: change(path, "DELETE FROM game"), Fault.DAMAGED),
    ],
)
def test_a_file_that_cannot_be_opened_says_why_and_stays_as_it_is(path, spoil, expected):
    spoil(path)
    before = path.read_bytes()
    assert fault(GameFile, path) is expected
    assert path.read_bytes() == before
    assert list(path.parent.iterdir()) == [path]


def test_opening_a_missing_game_does_not_create_it(tmp_path):
    assert fault(GameFile, tmp_path / "none.suitors") is Fault.MISSING
    assert list(tmp_path.iterdir()) == []


def test_a_failed_save_leaves_nothing_behind(tmp_path):
    (tmp_path / "out.pdf").mkdir()
    assert fault(save, tmp_path / "out.pdf", b"new") in (Fault.IS_A_FOLDER, Fault.NO_PERMISSION)
    assert [each.name for each in tmp_path.iterdir()] == ["out.pdf"]


@pytest.mark.parametrize("version", ["1-totals", *range(1, FORMAT + 1)])
def test_a_game_and_a_log_of_each_format_open_whole(tmp_path, suitors, version):
    stored = FIXTURES / f"format-{version}"
    expected = json.loads(stored.with_suffix(".status.json").read_text(encoding="utf-8"))
    kept = expected.keys() - {"differences"}  # which are sentences
    game = shutil.copy(stored.with_suffix(".suitors"), tmp_path)
    again = tmp_path / "again.suitors"
    GameFile.create(again, read_game(Path(game)).state.first_rules).close()
    assert suitors("record", again, stored.with_suffix(".jsonl"))[0] == 0
    for each in (game, again):
        found = json.loads(suitors("status", each, "--json")[1])
        assert {key: found[key] for key in kept} == {key: expected[key] for key in kept}
        assert len(found.get("differences", ())) >= len(expected.get("differences", ()))


def test_older_totals_at_the_whistle_fill_the_count_unless_play_was_added_to_them(tmp_path):
    stored = FIXTURES / "format-1-totals.suitors"
    with GameFile(Path(shutil.copy(stored, tmp_path))) as file:
        count = count_of(file.game.state)
        assert [team.name for team in count.missing_sheets] == ["Blue", "Green"]
        assert count.missing_cards == []
        assert merge(file.game, read_game(stored)).records == []


def test_a_migration_does_not_give_a_damaged_row_a_new_checksum(tmp_path):
    path = Path(shutil.copy(FIXTURES / "format-1-totals.suitors", tmp_path))
    change(path, "UPDATE entries SET verdict=replace(verdict, '\"captured\":2', '\"captured\":9')")
    before = path.read_bytes()
    assert (fault(GameFile, path), path.read_bytes()) == (Fault.DAMAGED, before)
