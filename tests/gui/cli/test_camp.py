"""`suitors camp`."""

import csv
import json
import shutil
from datetime import date
from functools import partial

import pytest
from msgspec.structs import replace
from python_calamine import CalamineWorkbook

from domain.camp.stages import Day
from domain.files.backups import backups_of
from domain.files.camp_file import CampFile
from domain.files.table_file import TableFile
from tests.support import CASES, FIXTURES, pages_of


@pytest.fixture
def run(suitors, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "r.csv").write_text("Name,Team\nPepa,Red\nEva,Blue\nOta,Green\n")
    assert suitors("camp", "new", "c.suitors", "--roster", "r.csv")[0] == 0
    return suitors


def table(run, camp="c.suitors"):
    return json.loads(run("camp", "status", camp, "--json")[1])


def add(run, *results, title="Race", camp="c.suitors"):
    flags = (each if each.startswith("--") else f"--result={each}" for each in results)
    return run("camp", "add", camp, "--title", title, *flags)


def play(run, tmp_path, *entries, game="g.suitors"):
    if not (tmp_path / game).exists():
        run("new", game, "--teams", 3, "--rules", CASES / "rules.toml")
    run("choose", game, "file")  # it may be one of several copies
    (tmp_path / "log").write_text("\n".join(map(json.dumps, entries)))
    assert run("record", game, "log")[0] == 0


def bonus(team, points):
    return {"do": "adjust", "team": team, "points": points, "reason": "Why"}


def test_a_camp_without_a_roster_takes_the_teams_of_its_first_stage(run, tmp_path):
    run("camp", "new", "s.suitors", "--by", "share")
    assert add(run, "A=60", "B=30", "C=10", camp="s.suitors") == (0, "", "")
    add(run, "a=10", "B=10,0", "C=20", camp="s.suitors")
    assert table(run, "s.suitors")["standings"] == {"A": 39.4444, "C": 31.1111, "B": 29.4444}
    assert run("camp", "status", "s.suitors")[1].split()[-3:] == ["3.", "B", "29.4%"]
    assert backups_of(tmp_path / "s.suitors")


def test_the_same_game_updates_its_stage_wherever_its_file_is(run, tmp_path):
    play(run, tmp_path, bonus("Blue", 100))
    status, _output, remarks = run("camp", "add", "c.suitors", "g.suitors")
    assert (status, "provisional" in remarks) == (0, True)
    assert table(run)["standings"] == {"Blue": 10, "Red": 8, "Green": 6}
    play(run, tmp_path, bonus("Green", 200), {"do": "rename", "team": "Red", "name": "Rudí"})
    (tmp_path / "g.suitors").rename("moved.suitors")
    run("camp", "add", "c.suitors", "moved.suitors")
    (tmp_path / "moved.suitors").unlink()
    assert table(run)["standings"] == {"Green": 10, "Blue": 8, "Red": 6}
    assert len(table(run)["stages"]) == 1


def test_a_correction_in_the_camp_stands_until_the_game_changes(run, tmp_path):
    play(run, tmp_path, bonus("Blue", 100))
    run("camp", "add", "c.suitors", "g.suitors")
    with CampFile(tmp_path / "c.suitors") as file:
        results = dict.fromkeys(file.camp.roster.teams, 1)
        file.camp.set_stage(replace(file.camp.stages[0], days=(Day(None, results),)))
    run("camp", "add", "c.suitors", "g.suitors")
    assert set(table(run)["standings"].values()) == {10}
    play(run, tmp_path, bonus("Blue", 1))
    run("camp", "add", "c.suitors", "g.suitors")
    assert table(run)["stages"][0]["results"]["Blue"] == 101


def test_a_name_that_does_not_match_is_never_guessed(run, tmp_path):
    play(run, tmp_path, {"do": "rename", "team": "Blue", "name": "Blues"}, bonus("Blues", 100))
    status, _output, why = run("camp", "add", "c.suitors", "g.suitors")
    assert (status, "no team called: Blues." in why, table(run)["stages"]) == (2, True, [])
    assert "two results" in run("camp", "add", "c.suitors", "g.suitors", "--team", "Blues=Red")[2]
    run("camp", "add", "c.suitors", "g.suitors", "--team", "blues=BLUE")
    assert table(run)["standings"]["Blue"] == 10


def test_a_table_game_counts_with_its_own_winner(run):
    game = FIXTURES / "table-1-sixteen-score.suitors"
    run("camp", "new", "t.suitors")
    for _again in range(2):
        assert run("camp", "add", "t.suitors", game)[0] == 0
    with TableFile(game, write=False) as file:
        seats, places = file.table.setup.seats, file.table.places
    points = {seat.name: (10, 8, 6, 5, 4, 3)[p - 1] for seat, p in zip(seats, places, strict=True)}
    assert table(run, "t.suitors")["standings"] == points
    assert len(set(places)) > 1


@pytest.mark.parametrize(
    ("results", "cause"),
    [
        (["Rde=1"], "Not a team of this camp: Rde. Its teams are: Red, Blue, Green."),
        (["Red=0:00", "Blue=2:05"], "A time of 0"),
        (["Red=58", "Blue=2:05"], "times"),
        (["Red=1,050"], "1050"),
        (["Red=1", "Red=2"], "Red would get two results"),
        *((["Blue=1", f"Red={n}"], "is not a number") for n in ("nan", "inf", "1e9", "9" * 400)),
    ],
)
def test_a_bad_result_changes_nothing(run, results, cause):
    status, _output, why = add(run, *results)
    assert (status, cause in why, table(run)["stages"]) == (2, True, [])


@pytest.mark.parametrize(
    "words",
    [
        *("", "--title=T", "--result=Red=1", "g.suitors --title=T", "--title=T --result=Red"),
        *(f"--title=T --result=Red=1 {flag}" for flag in ("--replace", "--date=14.7.")),
        "--title=T --result=Red=1 --children=Red=3",
    ],
)
def test_a_stage_is_a_game_or_typed(run, words):
    status, _output, why = run("camp", "add", "c.suitors", *words.split())
    assert (status, "usage:" in why, table(run)["stages"]) == (2, True, [])


def test_camps_and_games_are_told_apart_and_never_overwritten(run, tmp_path):
    play(run, tmp_path, bonus("Blue", 1))
    assert "is a camp, not a game" in run("status", "c.suitors")[2]
    assert "is a camp, not a game" in run("camp", "add", "c.suitors", "c.suitors")[2]
    assert "is a game, not a camp" in run("camp", "status", "g.suitors")[2]
    assert "already exists" in run("camp", "new", "c.suitors")[2]


def test_reports_name_teams_unless_children_are_asked_for(run, tmp_path):
    add(run, "Red=1", "Blue=2", title="=Pepův <b>závod")
    for name in ("a.pdf", "a.csv", "a.xlsx"):
        assert run("camp", "report", "c.suitors", "-o", name, "--lang", "cs") == (0, "", "")
    (page,) = pages_of(tmp_path / "a.pdf")
    assert ("Pořadí po 1 etapě" in page, "=… <b>závod" in page, "Pep" in page) == (
        True,
        True,
        False,
    )
    lines = (tmp_path / "a.csv").read_text(encoding="utf-8-sig").splitlines()
    assert [row[1:] for row in csv.reader(lines, delimiter=";")] == [
        ["Tým", "Body", "'=… <b>závod"],
        ["Blue", "10", "10"],
        ["Red", "8", "8"],
        ["Green", "0", ""],
    ]
    assert CalamineWorkbook.from_path(tmp_path / "a.xlsx").sheet_names == ["Pořadí", "Výpočet"]
    run("camp", "report", "c.suitors", "-o", "b.pdf", "--names")
    first = pages_of(tmp_path / "b.pdf")[0]
    assert all(name in first for name in ("Pepův", "Eva", "Ota"))


@pytest.mark.parametrize(
    ("typed", "kind", "results", "points"),
    [
        ("Red=2:05 Blue=9:00 Green=DNF", "times", [125, 540, None], [10, 8, 6]),
        ("Red=1:02:05 Blue=9:00", "times", [3725, 540], [8, 10, 0]),
        ("Red=2:05 Blue=9:00 --highest", "longest", [125, 540], [8, 10, 0]),
        ("Red=150/12 Blue=8+7+9 Green=-3", "scores", [12.5, 24, -3], [8, 10, 6]),
        ("Red=2 Blue=1 --places", "places", [2, 1], [8, 10, 0]),
        ("Red=0 Blue=7 --places --weight=2", "faults", [0, 7], [20, 16, 0]),
        ("Red=3 Blue=25 --points", "points", [3, 25], [3, 25, 0]),
        ("Red=30 Blue=20 --per-child --children=red=4", "per-child", [7.5, 20], [8, 10, 0]),
    ],
)
def test_the_results_and_the_flags_give_the_kind(run, typed, kind, results, points):
    assert add(run, *typed.split()) == (0, "", "")
    (stage,) = (status := table(run))["stages"]
    assert (stage["kind"], [*stage["results"].values()]) == (kind, results)
    assert stage["date"] == date.today().isoformat()
    assert [status["standings"][team] for team in ("Red", "Blue", "Green")] == points


def test_a_camp_by_sum_with_a_running_stage_is_closed(run):
    run("camp", "new", "s.suitors", "--by", "sum")
    add(run, "A=5", "B=3", "--date=2026-07-13", title="Tents", camp="s.suitors")
    again = partial(add, run, "--date=2026-07-14", "--add-day", title="tents", camp="s.suitors")
    again("A=40", "B=5")
    assert "for that day already" in again("A=4", "B=5")[2]
    again("A=4", "B=5", "--replace")
    assert (
        "not a stage of times"
        in add(run, "A=1:00", "--add-day", title="Tents", camp="s.suitors")[2]
    )
    assert "no typed stage" in add(run, "A=1", "--add-day", camp="s.suitors")[2]
    assert "children there is not known" in add(run, "A=1", "--per-child", camp="s.suitors")[2]
    add(run, "A=1", "B=2", "--date=2026-07-15", camp="s.suitors")
    assert run("camp", "close", "s.suitors", "--break-ties")[0] == 0
    assert run("camp", "status", "s.suitors")[1].splitlines() == [
        "Final standings after 2 stages",
        "1. B      10",
        "2. A      10",
        "B and A have equal totals. The stage “Race” decided.",
    ]


def test_a_played_game_takes_a_weight_and_a_day_and_keeps_them(run, tmp_path):
    play(run, tmp_path, bonus("Blue", 100))
    assert run("camp", "add", "c.suitors", "g.suitors", "--weight=2", "--date=2026-07-14")[0] == 0
    play(run, tmp_path, bonus("Green", 200))
    run("camp", "add", "c.suitors", "g.suitors")
    assert table(run)["standings"] == {"Green": 20, "Blue": 16, "Red": 12}
    assert table(run)["stages"][0]["date"] == "2026-07-14"


@pytest.fixture
def counted(run, tmp_path):
    """A camp with a game that Blue won, and the set-up that the game was copied from."""
    play(run, tmp_path, {"do": "player", "player": "Zuzka", "team": "Red"}, game="set-up.suitors")
    shutil.copy("set-up.suitors", "g.suitors")
    play(run, tmp_path, bonus("Blue", 100))
    run("camp", "add", "c.suitors", "g.suitors")
    return {"Blue": 10, "Red": 8, "Green": 6}


def test_an_unplayed_copy_never_takes_a_stages_result(run, counted):
    shutil.copy("set-up.suitors", "g.suitors")
    run("choose", "g.suitors", "file")  # as on a laptop that has no backup of the played game
    _status, output, remark = run("camp", "status", "c.suitors", "--json")
    assert (json.loads(output)["standings"], "keeps its result" in remark) == (counted, True)
    assert run("camp", "add", "c.suitors", "g.suitors")[0] == 2
    assert table(run)["standings"] == counted


def test_two_games_from_one_set_up_are_two_stages_if_the_user_says_so(run, tmp_path, counted):
    play(run, tmp_path, bonus("Green", 100), game="set-up.suitors")
    status, _output, why = run("camp", "add", "c.suitors", "set-up.suitors")
    assert (status, "--separate" in why, table(run)["standings"]) == (2, True, counted)
    shutil.copy("c.suitors", "replaced.suitors")
    run("camp", "add", "replaced.suitors", "set-up.suitors", "--replace")
    assert table(run, "replaced.suitors")["standings"] == {"Green": 10, "Red": 8, "Blue": 6}
    run("choose", "c.suitors", "file")  # and not the copy
    run("camp", "add", "c.suitors", "set-up.suitors", "--separate")
    play(run, tmp_path, bonus("Red", 500))
    for game in ("g.suitors", "set-up.suitors"):
        assert run("camp", "add", "c.suitors", game)[0] == 0
    assert table(run)["standings"] == {"Red": 10 + 8, "Green": 6 + 10, "Blue": 8 + 6}
    assert [stage["title"] for stage in table(run)["stages"]] == ["g", "set-up"]


def test_a_copy_that_was_merged_in_another_order_is_followed(run, tmp_path, counted):
    run("export", "g.suitors", "-o", "g.jsonl")
    play(run, tmp_path, bonus("Green", 200), game="set-up.suitors")
    assert run("record", "set-up.suitors", "g.jsonl")[0] == 0
    assert run("camp", "add", "c.suitors", "set-up.suitors")[0] == 0
    assert table(run)["standings"] == {"Green": 10, "Blue": 8, "Red": 6}


@pytest.mark.parametrize("game", ["g.suitors", "games/g.suitors"])
def test_a_copied_folder_follows_its_own_games(run, tmp_path, game):
    (tmp_path / "old" / "games").mkdir(parents=True)
    shutil.move("c.suitors", "old")
    play(run, tmp_path, bonus("Blue", 100), game=f"old/{game}")
    run("camp", "add", "old/c.suitors", f"old/{game}")
    shutil.copytree("old", "new")
    play(run, tmp_path, bonus("Red", 900), game=f"old/{game}")
    assert next(iter(table(run, "new/c.suitors")["standings"])) == "Blue"
    play(run, tmp_path, bonus("Green", 900), game=f"new/{game}")
    assert next(iter(table(run, "new/c.suitors")["standings"])) == "Green"
    run("camp", "report", "old/c.suitors", "-o", "a.csv")
    assert (tmp_path / "a.csv").read_text(encoding="utf-8").splitlines()[1] == "1,Red,10,10"


def test_titles_are_blanked_by_the_names_in_the_camps_games(run, tmp_path, counted):
    add(run, "Red=1", title="Zuzka and Jindra race")
    play(run, tmp_path, {"do": "player", "player": "Jindra", "team": "Red"})
    run("camp", "report", "c.suitors", "-o", "a.html")
    assert "2. … and … race" in (tmp_path / "a.html").read_text(encoding="utf-8")
    (tmp_path / "g.suitors").unlink()
    run("camp", "report", "c.suitors", "-o", "b.html")
    assert "Zuzka" not in (tmp_path / "b.html").read_text(encoding="utf-8")


def test_a_table_games_older_copy_is_refused_but_its_undo_is_followed(run, tmp_path):
    for name in ("t.suitors", "older.suitors"):
        shutil.copy(FIXTURES / "table-1-sixteen-score.suitors", name)
    run("camp", "new", "s.suitors")
    run("camp", "add", "s.suitors", "t.suitors")
    with TableFile(tmp_path / "t.suitors") as file:
        before = file.table.totals
        while file.table.totals == before:
            file.table.undo()
        after = file.table.totals
    assert run("camp", "add", "s.suitors", "t.suitors")[0] == 0
    assert run("camp", "add", "s.suitors", "older.suitors")[0] == 2
    assert [*table(run, "s.suitors")["stages"][0]["results"].values()] == after


@pytest.mark.parametrize("camp", ["s.suitors", "Léto/s.suitors"])
@pytest.mark.parametrize(("by", "points"), [("place", "10"), ("sum", "")])
def test_a_games_report_gives_the_points_of_its_camp(run, tmp_path, camp, by, points):
    def winners_points():
        run("report", "g.suitors", "-o", "a.csv")
        return (tmp_path / "a.csv").read_text(encoding="utf-8").splitlines()[1].split(",")[3]

    play(run, tmp_path, {"do": "setup", "scale": {"points": [20, 15, 10]}}, bonus("Blue", 100))
    assert winners_points() == "20"
    (tmp_path / "Léto").mkdir()
    run("camp", "new", camp, "--by", by)
    assert winners_points() == "20"
    run("camp", "add", camp, "g.suitors")
    assert winners_points() == points
    (tmp_path / camp).unlink()
    assert winners_points() == "20"
