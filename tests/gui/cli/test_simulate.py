"""`simulate`, and the fit that `new` makes."""

import json
import subprocess
import sys

import pytest
from msgspec.structs import replace

from domain.files.game_file import read_game
from domain.files.ruleset_file import read_handicaps, read_ruleset, write_ruleset
from domain.lab.camp import Assumptions, CampSize, Obstacle
from domain.lab.quality import Flaw
from domain.lab.simulation import Experiment
from domain.lab.subject import Question, Subject
from domain.lab.tactics import LOOPHOLES, USUAL
from domain.siege.rules.ruleset import Points
from domain.siege.scoring import scores
from domain.siege.undo import earlier_steps
from reports.words import fairness
from reports.words import lab as words
from reports.words.problems import TEMPLATES
from resources import FOLDER
from tests.domain.lab.support import outcome

SHIPPED = read_ruleset()
QUICK = ("simulate", "--preset", "small", "--games", "8")


def test_everything_in_the_lab_has_its_words():
    assert set(words.TACTICS) == {*USUAL["host"], *USUAL["raider"], *LOOPHOLES}
    assert set(fairness.FLAWS) == set(Flaw)
    assert set(TEMPLATES) >= set(Obstacle)


def test_simulate_answers_in_json_with_the_flags_that_it_was_given(suitors):
    flags = ("--teams", 3, "--players", 14, "--minutes", 30, "--seed", 5, "--assume", "speed=150")
    more = "--distances", "90,100, 110", "--ages", "10.5", "--json"
    status, out, err = suitors(*QUICK, *flags, *more)
    answer, camp = json.loads(out), CampSize((5, 5, 4), 30, (90, 100, 110), ages=(10.5,))
    experiment = Experiment(SHIPPED, camp, Assumptions(speed=150), 5)
    wins = [outcome(experiment, number).wins(SHIPPED)[0] for number in range(1, 9)]
    assert (status, err, answer["games"], answer["host_win_rate"]) == (0, "", 8, sum(wins) / 8)
    teams = [(team["players"], team["metres"], team["age"]) for team in answer["teams"]]
    assert teams == [(5, 90, 10.5), (5, 100, 10.5), (4, 110, 10.5)]
    assert (answer["assumptions"]["speed"], answer["fair"]) == (150, False)  # too few games


def test_simulate_says_what_it_is_and_what_it_assumes(suitors):
    _, out, _ = suitors(*QUICK, "--sizes", "3,4,3", "--minutes", 10, "--loopholes")
    for part in ("A model's estimate", "10 min; games played: 8", "Guard × Massed raid"):
        assert part in out
    for part in ("is frozen for", "Swapping Lackeys' cards", "Cards to print", "speed=110"):
        assert part in out
    assert "Odhad modelu" in suitors(*QUICK, "--minutes", 10, "--lang", "cs")[1]


def test_a_simulated_game_is_saved_with_its_score_and_can_be_reported_on(suitors, tmp_path):
    path, rules = tmp_path / "eighth.suitors", tmp_path / "rules.toml"
    write_ruleset(rules, SHIPPED, (50, 0, 15))
    assert suitors(*QUICK, "--rules", rules, "--save-game", path)[0] == 0
    result = outcome(Experiment(SHIPPED, CampSize((6, 6, 6), 60)), 8)
    saved = list(scores(read_game(path).state).values())
    assert saved == result.scores(SHIPPED, (50, 0, 15)) != result.scores(SHIPPED)
    assert suitors("report", path, "-o", tmp_path / "results.csv")[0] == 0
    assert "already exists" in suitors(*QUICK, "--save-game", path)[2]


def test_the_fair_file_holds_the_whole_proposal(suitors, tmp_path):
    fair, game = tmp_path / "fair.toml", tmp_path / "g.suitors"
    camp = "--sizes", "3,5,3", "--minutes", 30, "--distances", "80,80,90", "--ages", "11,12,10"
    proposal = json.loads(suitors(*QUICK, *camp, "--fair", fair, "--json")[1])["proposal"]
    again = "--rules", fair, "--games", proposal["after"]["tries"], "--json"
    played = json.loads(suitors(*QUICK, *camp, *again)[1])
    assert played["handicaps"] == proposal["handicaps"] == list(read_handicaps(fair))
    assert played["handicaps"][2] > played["handicaps"][1]
    assert [team["wins"] for team in played["teams"]] == proposal["teams_after"]
    assert "already exists" in suitors(*QUICK, "--fair", fair)[2]

    assert suitors("new", game, "--rules", fair, "--teams", 3, "--host", "Blue") == (0, "", "")
    state = read_game(game).state
    subject = Subject.of(state)
    assert [team.name for team in subject.teams] == ["Blue", "Red", "Green"]
    assert subject.question("nothing").experiment.handicap == read_handicaps(fair)
    assert (state.rules, state.fitted) == (read_ruleset(fair), False)
    assert (
        "are left out" in suitors("new", tmp_path / "4.suitors", "--rules", fair, "--teams", 4)[2]
    )


def test_new_fits_the_game_to_its_teams_length_and_ground(
    suitors, tmp_path, quick_fits, monkeypatch
):
    path, roster = tmp_path / "g.suitors", tmp_path / "children.csv"
    sizes = {"Foxes": 3, "Owls": 5, "Wolves": 4}
    names = [f"Eva {team}{letter};{team}" for team in sizes for letter in "abcde"[: sizes[team]]]
    roster.write_text("\n".join(["Name;Team", *names]), encoding="utf-8")
    flags = "--roster", roster, "--host", "Wolves", "--minutes", 30, "--distances", "90,80,85"
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    status, out, err = suitors("new", path, *flags)
    state = read_game(path).state
    asked = Experiment(SHIPPED, CampSize((4, 3, 5), 30, (85, 90, 80)))
    fit = Question(asked, "tables").answer()
    assert Subject.of(state).question("nothing").experiment == fit.experiment
    assert (status, out, state.fitted) == (0, "", True)
    assert earlier_steps(read_game(path).journal) == ([], [])
    assert f"Foxes +{fit.experiment.handicap[1]}%" in err
    assert "Owls: the way to the bank is 10 m shorter" in err


def test_too_uneven_a_ground_is_said_and_not_called_fair(suitors, tmp_path, quick_fits):
    camp = "--preset", "small", "--teams", 3, "--minutes", 15, "--distances", "70,200,200"
    assert "too uneven for any fair handicap" in suitors("new", tmp_path / "g.suitors", *camp)[2]
    out = suitors(*QUICK, *camp, "--fair")[1]
    assert (out.count("too uneven for any fair handicap"), "looks fair" in out) == (2, False)


@pytest.mark.parametrize(
    ("flags", "minutes", "said"),
    [
        ("", 90, ""),
        ("--minutes 45 --distances 70", 45, ""),
        ("--teams 4", 90, ""),
        ("--preset standard --teams 2 --minutes 30", 30, ""),
        ("--teams 2 --minutes 700", 700, "The tables are not fitted"),
    ],
)
def test_new_takes_the_shipped_tables_with_no_wait(
    suitors, tmp_path, quick_fits, flags, minutes, said
):
    status, _, err = suitors("new", tmp_path / "g.suitors", *flags.split())
    state = read_game(tmp_path / "g.suitors").state
    assert (status, said in err, bool(err)) == (0, True, bool(said))
    assert (state.rules, state.handicaps, state.fitted) == (SHIPPED, {}, False)
    assert (state.clock.minutes, state.ground.metres) == (
        minutes,
        70 if "70" in flags[-2:] else 200,
    )


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--teams 3 --distances 100,200", "The number of teams is 3"),
        ("--distances 5", "from 20 to 5000"),
        ("--distances 100,", "from 20 to 5000"),
        ("--minutes 0", "from 1 to"),
    ],
)
def test_new_names_what_is_wrong_and_makes_no_game(suitors, tmp_path, flags, cause):
    status, _, err = suitors("new", tmp_path / "g.suitors", *flags.split())
    assert (status, cause in err, (tmp_path / "g.suitors").exists()) == (2, True, False)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--teams 1", "from 2 to 26"),
        ("--games 0", "from 1 to"),
        ("--teams 4 --players 3", "1 to 60 players in each team"),
        ("--sizes 12", "2 to 26 teams"),
        ("--sizes 12,x", "12,x"),
        ("--distances 100,200", "The number of teams is 4"),
        ("--ages 10,5", "The number of teams is 4"),
        ("--ages nan", "is not an age"),
        ("--sizes 5,5 --teams 2", "either --sizes"),
        ("--assume sped=3", "speed_spread"),
        ("--assume speed=0", "“speed” must be at least 10"),
        ("--rules nowhere.toml", "nowhere.toml does not exist"),
        ("--save-game game.txt", "must end in .suitors"),
    ],
)
def test_simulate_names_what_is_wrong(suitors, flags, cause):
    status, out, err = suitors("simulate", *flags.split())
    assert (status, out) == (2, "")
    assert cause in err


def test_neither_the_command_nor_its_workers_load_qt():
    command = [sys.executable, "-X", "importtime", "-m", "gui", *QUICK, "--workers", "1", "--json"]
    run = subprocess.run(command, capture_output=True, text=True, cwd=FOLDER.parent, check=True)
    assert json.loads(run.stdout)["games"] == 8
    assert run.stderr.count(" domain.lab.play\n") == 2
    assert "PySide6" not in run.stderr


def test_a_preset_gives_the_size_and_length_to_fit_to(suitors, tmp_path, quick_fits):
    assert suitors("new", tmp_path / "g.suitors", "--preset", "small")[0] == 0
    state = read_game(tmp_path / "g.suitors").state
    fit = Question(Experiment(SHIPPED, CampSize((6, 6, 6), 60)), "tables").answer()
    assert (state.rules, state.clock.minutes, state.fitted) == (fit.experiment.rules, 60, True)
    suitors("export", tmp_path / "g.suitors", "-o", tmp_path / "g.jsonl")
    suitors("new", again := tmp_path / "again.suitors")
    assert suitors("record", again, tmp_path / "g.jsonl")[0] == 0
    assert read_game(again).state.rules == fit.experiment.rules != SHIPPED


def test_no_points_at_all_are_said_to_be_no_game(suitors, tmp_path):
    write_ruleset(tmp_path / "zero.toml", replace(SHIPPED, points=Points(0, 0, 0, 0, 0, 0)))
    flags = "--rules", tmp_path / "zero.toml", "--minutes", 10, "--fair", "--loopholes"
    status, out, err = suitors(*QUICK, *flags)
    assert (status, err, out.count("No team scores a single point")) == (0, "", 2)
