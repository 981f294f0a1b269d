import dataclasses
import json
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from domain.files.camp_games import read_result
from domain.files.faults import Fault
from domain.files.table_file import TableFile
from domain.problems import Problem
from domain.tabletop.games import GAMES
from domain.tabletop.refusals import SixteenReason, TableReason
from domain.tabletop.setup import Seat
from domain.tabletop.sixteen.moves import Discard, TurnUp
from domain.tabletop.table import Table
from domain.tabletop.toss.moves import Decline
from domain.tabletop.toss.rules import legal_moves
from reports.words.problems import TEMPLATES, explain
from reports.words.tabletop.rules import WORDS
from tests.domain.tabletop.support import read_table, setup_of
from tests.machine import pulled
from tests.support import ROOT

STORED = sorted((ROOT / "tests" / "fixtures").glob("table-1-*.suitors"))


@pytest.fixture
def file(tmp_path):
    with TableFile.create(
        tmp_path / "g.suitors", setup_of("sixteen", computers=[1], free_undo=True)
    ) as file:
        yield file


def play(table, moves):
    for _move in range(moves):
        table.play(table.computer_move())


def reason_of(act):
    with pytest.raises(Problem) as raised:
        act()
    return raised.value.reason


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"seats": (Seat("Ada"),)}, "takes 2 to 6 players"),
        ({"seats": tuple(map(Seat, "ABCDEFG"))}, "takes 2 to 6 players"),
        ({"seats": (Seat("Ada"), Seat("  "))}, "Player 2 needs a name"),
        ({"seats": (Seat("Ada"), Seat(" ADA"))}, "Two players are called ADA"),
        ({"seats": (Seat("Ada"), Seat("Bot", True)), "mode": "score"}, "Bot is a computer"),
        ({"options": {"rounds": 0}}, "“rounds” cannot be 0"),
        ({"options": {"bend": 1}}, "“bend” cannot be 1"),
    ],
)
def test_a_bad_set_up_is_explained_and_leaves_no_file(tmp_path, change, words):
    with pytest.raises(Problem) as raised:
        TableFile.create(tmp_path / "g.suitors", replace(setup_of("sixteen"), **change))
    assert words in explain(raised.value)
    assert not list(tmp_path.iterdir())


def test_every_refusal_and_option_has_its_words():
    assert set(TEMPLATES) >= {*TableReason, *SixteenReason}
    for game in GAMES.values():
        assert {option.key for option in game.options} <= set(WORDS[game.id].options)


def test_a_seed_gives_one_game():
    tables = [Table.begin(setup_of("sixteen", seed=seed)) for seed in (1, 1, 2)]
    for table in tables:
        play(table, 20)
    assert tables[0].steps == tables[1].steps != tables[2].steps


def test_undo_passes_over_the_computers_moves_and_survives_closing(file):
    table = file.table
    assert reason_of(table.undo) is TableReason.NOTHING_TO_UNDO
    play(table, 4)  # Ada turns up two, and so does the computer
    latest = table.position
    table.undo()
    assert len(table.steps) == 1
    file.close()
    with TableFile(file.path) as again:
        assert again.table.position == table.position
        again.table.redo()
        assert again.table.position == latest
        again.table.undo()
        again.table.play(TurnUp(max(step.move.cell for step in table.steps) - 1))
        assert reason_of(again.table.redo) is TableReason.NOTHING_TO_REDO
    assert read_table(file.path).steps == again.table.steps


def test_an_illegal_move_changes_nothing(file):
    before = file.path.read_bytes()
    assert reason_of(lambda: file.table.play(Discard())) is SixteenReason.OPEN_TWO_FIRST
    assert (file.table.steps, file.path.read_bytes()) == ([], before)


def test_a_killed_game_resumes_with_every_move_that_was_shown(tmp_path):
    path = tmp_path / "g.suitors"
    TableFile.create(path, setup_of("sixteen", rounds=20)).close()
    script = (
        "import sys, pathlib; from domain.files.table_file import TableFile\n"
        "file = TableFile(pathlib.Path(sys.argv[1]))\n"
        "while True: file.table.play(file.table.computer_move()); print(flush=True)"
    )
    command = [sys.executable, "-c", script, path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=ROOT) as child:
        shown = child.stdout.read(30)
        child.kill()
        shown = (shown + child.stdout.read()).count(b"\n")
    with TableFile(path) as file:
        assert shown <= len(file.table.steps) <= shown + 1
        unbroken = Table.begin(file.table.setup)
        play(unbroken, len(file.table.steps) + 5)
        play(file.table, 5)
        assert file.table.steps == unbroken.steps


def test_a_move_that_cannot_be_stored_is_not_made_and_the_game_can_go_on(file, tmp_path):
    play(file.table, 9)
    file.table.undo()
    steps, away = file.table.steps, pulled(file).rename(tmp_path / "away")
    assert reason_of(lambda: play(file.table, 1)) is Fault.GONE
    assert reason_of(file.table.redo) is Fault.GONE
    assert file.table.steps == steps
    away.rename(file.path)
    file.reconnect()
    file.move_to(tmp_path / "elsewhere.suitors")
    file.table.redo()
    assert read_table(tmp_path / "elsewhere.suitors").steps == file.table.steps != steps


def test_an_older_copy_put_in_its_place_is_not_written_to(file):
    older = file.path.read_bytes()
    play(file.table, 2)
    pulled(file).unlink()
    file.path.write_bytes(older)
    assert reason_of(file.reconnect) is Fault.REPLACED


def test_a_changed_card_is_found_out(file):
    play(file.table, 2)
    file.close()
    with closing(sqlite3.connect(file.path)) as db, db:
        db.execute("UPDATE steps SET position = replace(position, '[13,', '[12,')")
    assert reason_of(lambda: TableFile(file.path)) is Fault.DAMAGED


@pytest.mark.parametrize("stored", STORED, ids=lambda path: path.stem)
def test_a_game_of_format_1_opens_whole_without_dice_or_rules_and_plays_on(
    stored, tmp_path, monkeypatch
):
    path = Path(shutil.copy(stored, tmp_path))
    with monkeypatch.context() as patch:
        for name in ("random", "getrandbits"):
            patch.setattr(Random, name, None)
        for game in GAMES.values():
            for mode, rules in game.modes.items():
                idle = dataclasses.replace(rules, start=None, play=None, computer=None)
                patch.setitem(game.modes, mode, idle)
        table = read_table(path)
    found = {"totals": table.totals, "steps": len(table.steps), "over": table.over}
    assert found == json.loads(stored.with_suffix(".json").read_text())
    with TableFile(path) as file:
        file.table.undo()
        file.table.play(file.table.undone[0].move)


def test_a_stored_game_keeps_the_settings_of_its_day_and_may_now_decline():
    sixteen, toss = (
        read_table(ROOT / "tests" / "fixtures" / f"table-1-{game}-screen.suitors")
        for game in ("sixteen", "toss")
    )
    sixteen.recorder = toss.recorder = lambda standing, step: None  # the fixtures stay as they are
    while not sixteen.over:
        assert sixteen.play(sixteen.computer_move()).after.other is None
    assert any(Decline() in legal_moves(step.after) for step in toss.steps)
    while not toss.over:
        toss.play(toss.computer_move())
    assert {seat.level for seat in (*sixteen.setup.seats, *toss.setup.seats)} == {"usual"}
    for table in (sixteen, toss):
        table.undo()
        assert not table.over


def test_a_stored_game_keeps_the_id_by_which_a_camp_knows_it(tmp_path):
    stored = ROOT / "tests" / "fixtures" / "table-1-sixteen-screen.suitors"
    source = read_result(Path(shutil.copy(stored, tmp_path)), tmp_path).source
    assert source.game == "313503eeb360e4eefdddf624cda8e3e4"
