"""`suitors camp`."""

import csv
import json

import pytest
from msgspec.structs import replace
from python_calamine import CalamineWorkbook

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
    return run("camp", "add", camp, "--title", title, *(f"--result={each}" for each in results))


def play(run, tmp_path, *entries, game="g.suitors"):
    if not (tmp_path / game).exists():
        run("new", game, "--teams", 3, "--rules", CASES / "rules.toml")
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
        file.camp.set_stage(replace(file.camp.stages[0], results=results))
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
    run("camp", "add", "c.suitors", "g.suitors", "--team", "Blues=Blue")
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
        (["Red=1", "Red=2"], "Red would get two results"),
        *((["Blue=1", f"Red={n}"], "is not a number") for n in ("nan", "inf", "1e9", "9" * 400)),
    ],
)
def test_a_bad_result_changes_nothing(run, results, cause):
    status, _output, why = add(run, *results)
    assert (status, cause in why, table(run)["stages"]) == (2, True, [])


@pytest.mark.parametrize(
    "words", ["", "--title=T", "--result=Red=1", "g.suitors --title=T", "--title=T --result=Red"]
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
    assert all(name in pages_of(tmp_path / "b.pdf")[0] for name in ("Pepův", "Eva", "Ota"))
