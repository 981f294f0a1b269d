import json
import os
import subprocess
import sys

import pytest

from gui.cli import console, parse
from tests.support import CASES, ROOT, text_of


@pytest.fixture
def game(suitors, tmp_path):
    assert suitors("new", tmp_path / "g.suitors", "--teams", 3, "--host", "blue")[0] == 0
    return tmp_path / "g.suitors"


def process(*arguments, **environment):
    bare = {
        k: v
        for k, v in os.environ.items()
        if k not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    }
    return subprocess.Popen(
        [sys.executable, "-m", "gui", *map(str, arguments)],
        cwd=ROOT,
        env=bare | environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    )


def test_new_makes_the_teams_and_the_host_that_were_asked_for(suitors, game):
    status = json.loads(suitors("status", game, "--json")[1])
    assert status["scores"] == {"Red": 0, "Blue": 50, "Green": 0}
    assert suitors("status", game)[1].startswith("1. Blue     50")


def test_record_answers_each_line_by_its_number(suitors, game, tmp_path):
    log = tmp_path / "log"
    log.write_text(
        '\n{"do": "tally", "team": "Pink", "captured": 1}\nnonsense\n{"do": "team", "team": "X"}'
    )
    code, answers, _ = suitors("record", game, log)
    assert code == 1
    assert answers.splitlines() == [
        "refused 2 There is no team “Pink”.",
        "refused 3 The line is not valid JSON (column 1).",
        "ok 4",
    ]


def test_an_entry_acknowledged_on_a_pipe_survives_a_kill(suitors, game):
    with process("record", game, "-") as recorder:
        recorder.stdin.write(b'{"do": "tally", "team": "Red", "captured": 4}\n')
        recorder.stdin.flush()
        assert recorder.stdout.readline().split() == [b"ok", b"1"]
        recorder.kill()
    assert json.loads(suitors("status", game, "--json")[1])["captured"]["Red"] == 4
    assert suitors("record", game, os.devnull)[0] == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("new {game}", "already exists"),
        ("new {folder}/x.db", "must end in .suitors"),
        ("new {folder}/none/x.suitors", "none does not exist"),
        ("new {folder}/x.suitors --teams 9", "from 2 to 8"),
        ("new {folder}/x.suitors --teams 2 --host Pink", "no team “Pink”"),
        ("new {folder}/x.suitors --rules {folder}/r.toml", "r.toml does not exist"),
        ("status {folder}/x.suitors", "x.suitors does not exist"),
        ("record {game} {folder}/log", "log does not exist"),
        ("print {game} -o {game}", "must end in .pdf"),
        ("print {game} -o {folder}/k.pdf --only hats", "no item “hats”"),
        ("print {game} -o {folder}/k.pdf --only player-cards --cards 0", "nothing to print"),
        ("report {game} -o {folder}/r.doc", "must end in .pdf, .csv, .xlsx"),
        ("report {game} -o {folder}/none/r.csv", "none does not exist"),
        ("stauts {game}", "invalid choice"),
    ],
)
def test_what_cannot_be_done_exits_2_and_names_the_cause(suitors, game, arguments, cause):
    before = game.read_bytes()
    words = [word.format(game=game, folder=game.parent) for word in arguments.split()]
    code, output, errors = suitors(*words)
    assert (code, output) == (2, "")
    assert cause in errors
    assert list(game.parent.iterdir()) == [game]
    assert game.read_bytes() == before


def test_print_and_report_write_in_the_language_asked_for(suitors, game, tmp_path):
    out = tmp_path / "out.pdf"
    assert (
        suitors("print", game, "-o", out, "--lang", "cs", "--only", "player-cards", "--cards", 2)[0]
        == 0
    )
    assert text_of(out).count("nepřenosná") == 6
    assert suitors("report", game, "-o", out, "--lang", "cs")[0] == 0
    assert "Nepoškozené životy 40 (Letní sídlo) 40 × 1 40" in text_of(out)


def test_a_console_without_czech_letters_still_gets_a_true_log(suitors, tmp_path):
    game = tmp_path / "g.suitors"
    suitors("new", game, "--rules", CASES / "rules.toml", "--teams", 2, "--lang", "cs")
    for command, expected in (("export", "Červení".encode()), ("status", b"erven")):
        with process(command, game, PYTHONIOENCODING="ascii") as run:
            output, errors = run.communicate()
        assert (run.returncode, errors) == (0, b"")
        assert expected in output


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_the_console_says_when_there_is_no_display():
    with process("demo") as run:
        _, errors = run.communicate()
    assert run.returncode == 2
    assert b"needs a display" in errors


@pytest.mark.parametrize("arguments", [[], ["camp.suitors"], ["--lang", "cs"]])
def test_with_no_command_the_console_opens(arguments):
    assert parse(arguments).run is console.open_console


def test_the_language_may_come_before_the_command(suitors, game):
    assert "Letní sídlo" in suitors("--lang", "cs", "status", game)[1]


def test_print_remarks_on_serials_that_were_printed_before(suitors, tmp_path):
    game, log = tmp_path / "g.suitors", tmp_path / "log.jsonl"
    suitors("new", game, "--teams", 2)
    log.write_text('{"do": "printed", "serials": {"Red": 2}}')
    suitors("record", game, log)
    command = ("print", game, "-o", tmp_path / "k.pdf", "--only", "player-cards", "--cards", 3)
    assert "before: R-001–R-002. For new ones, add --first-serial 3." in suitors(*command)[2]
    assert suitors(*command, "--first-serial", 3)[::2] == (0, "")
