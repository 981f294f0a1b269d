import json
import os
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from domain.files.places import backups_folder
from gui.cli import console, options, parse
from tests.support import CASES, FIXED_TABLES, ROOT, text_of


@pytest.fixture
def game(suitors, tmp_path):
    flags = "--teams", 3, "--host", "blue", "--rules", FIXED_TABLES
    assert suitors("new", tmp_path / "g.suitors", *flags)[0] == 0
    return tmp_path / "g.suitors"


def hear_from_blue(suitors, game):
    (log := game.with_suffix(".jsonl")).write_text('{"do": "tally", "team": "Blue", "captured": 0}')
    assert suitors("record", game, log)[0] == 0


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
    hear_from_blue(suitors, game)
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
        ("export {game} -o {game}", "must end in .jsonl"),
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
    assert text_of(out).count("Děti sem nepíšou") == 6
    hear_from_blue(suitors, game)
    assert suitors("report", game, "-o", out, "--lang", "cs")[0] == 0
    assert "Nepoškozené životy 40 (Letní sídlo) 40 × 1 40" in text_of(out)


def test_a_console_without_czech_letters_still_gets_a_true_log(suitors, tmp_path):
    game = tmp_path / "g.suitors"
    suitors("new", game, "--rules", CASES / "rules.toml", "--teams", 2, "--lang", "cs")
    czech = rb"\u010cerven\u00ed" if sys.platform == "win32" else "Červení".encode()
    for command, expected in (("export", czech), ("status", b"erven")):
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


@pytest.mark.parametrize(
    "command",
    [
        "report {game} -o x.csv",
        "print {game} --only bank-sheet -o x.pdf",
        "deck sixteen -o x.pdf",
        "export {game} -o x.txt",
    ],
)
def test_output_first_keeps_a_file_that_is_not_our_own(suitors, game, monkeypatch, command):
    monkeypatch.chdir(game.parent)
    words = [word.format(game=game) for word in command.split()]
    (output := Path(words[-1])).write_bytes(b"Jan;Vlci")
    code, _output, remark = suitors(*words)
    kept = Path(remark.split("kept as ")[1].strip())
    assert (code, kept.read_bytes(), kept.parents[1]) == (0, b"Jan;Vlci", backups_folder())
    assert suitors(*words, "--lang", "cs")[::2] == (0, "")
    output.write_bytes(edited := output.read_bytes() + b"my note")
    assert Path(suitors(*words)[2].split("kept as ")[1].strip()).read_bytes() == edited
    assert kept.read_bytes() == b"Jan;Vlci"


def test_with_no_place_for_backups_it_is_kept_beside_the_output(suitors, game, monkeypatch):
    monkeypatch.setenv("SUITORS_DATA", str(game))
    (roster := game.with_name("children.csv")).write_bytes(b"Jan;Vlci")
    assert suitors("report", game, "-o", roster)[0] == 0
    assert [each.read_bytes() for each in game.parent.glob("children *.csv")] == [b"Jan;Vlci"]


def test_a_log_piped_on_windows_survives_powershell(suitors, game, monkeypatch):
    (log := game.with_name("log")).write_bytes('{"do": "team", "team": "Lišky 🦊"}'.encode())
    suitors("record", game, log)
    suitors("export", game, "-o", log)
    monkeypatch.setattr(options, "sys", SimpleNamespace(platform="win32", stdout=sys.stdout))
    piped = suitors("export", game)[1].encode().decode("cp852")
    written = log.read_text(encoding="utf-8")
    assert "Lišky 🦊" in written
    assert [*map(json.loads, piped.splitlines())] == [*map(json.loads, written.splitlines())]


def test_export_into_a_closed_pipe_says_nothing(game):
    with process("export", game) as run:
        run.stdout.close()
        assert (run.stderr.read(), run.wait()) == (b"", 2)


@pytest.mark.parametrize(("version", "captured"), [("backup", 4), ("file", 0)])
def test_no_command_takes_an_older_copy_until_a_version_is_chosen(suitors, game, version, captured):
    older = game.read_bytes()
    (log := game.with_name("log")).write_text('{"do": "tally", "team": "Red", "captured": 4}')
    suitors("record", game, log)
    game.write_bytes(older)
    suitors("camp", "new", camp := game.with_stem("camp"))
    report = ["report", game, "-o", game.with_suffix(".csv")]
    for command in (["record", game, log], ["camp", "add", camp, game], report, ["status", game]):
        code, output, remark = suitors(*command)
        assert (code, output, "it lacks 1 entry" in remark) == (2, "", True)
    assert (game.read_bytes(), report[-1].exists()) == (older, False)
    backup = remark.rsplit(". ", 1)[1].strip()
    assert json.loads(suitors("status", backup, "--json")[1])["captured"]["Red"] == 4
    assert suitors("choose", game, version) == (0, "", "")
    assert json.loads(suitors("status", game, "--json")[1])["captured"]["Red"] == captured


def test_a_short_command_does_not_wait_for_numpy(game):
    with process("status", game, PYTHONPROFILEIMPORTTIME="1") as run:
        _, imports = run.communicate()
    assert b"sqlite_utils" in imports
    assert b"numpy." not in imports
