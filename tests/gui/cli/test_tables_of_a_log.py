"""An exported log is scored by the tables of its own game, or not without a word."""

import json

import pytest

from domain.files.game_file import read_game
from resources import OLD_TABLES
from tests.support import CASES, FIXTURES

OLD_LOG = FIXTURES / "camp-tables-1.jsonl"
SCORES = {"Red": 300, "Blue": 40}  # as the release gave them


@pytest.fixture
def new(suitors, tmp_path):
    def make(*flags, name="new.suitors"):
        assert suitors("new", tmp_path / name, *flags)[0] == 0
        return tmp_path / name

    return make


@pytest.fixture
def todays_log(suitors, new):
    game = new("--rules", OLD_TABLES / "0.1-camp.toml", name="first.suitors")
    assert suitors("record", game, OLD_LOG)[::2] == (0, "")
    suitors("export", game, "-o", log := game.with_suffix(".jsonl"))
    return log


def scores(suitors, game):
    return json.loads(suitors("status", game, "--json")[1])["scores"]


def test_a_new_game_takes_the_tables_of_a_log(suitors, new, todays_log):
    game = new()
    for _twice in range(2):
        assert suitors("record", game, todays_log)[::2] == (0, "")
    assert scores(suitors, game) == SCORES
    suitors("export", game, "-o", again := game.with_name("again.jsonl"))
    assert again.read_bytes() == todays_log.read_bytes()


def test_an_older_log_is_refused_until_its_tables_are_named(suitors, new):
    game = new()
    status, answers, said = suitors("record", game, OLD_LOG)
    assert (status, answers, len(read_game(game).journal)) == (2, "", 0)
    assert "--rules" in said
    assert all(path.stem in said for path in OLD_TABLES.iterdir())
    for _twice in range(2):
        assert suitors("record", game, OLD_LOG, "--rules", "0.1-camp")[::2] == (0, "")
    assert suitors("record", game, OLD_LOG, "--rules", "0.1-small")[:2] == (2, "")
    assert scores(suitors, game) == SCORES


def test_a_game_with_teams_takes_no_other_tables(suitors, new, todays_log):
    game = new("--teams", 2, "--preset", "standard")
    before = game.read_bytes()
    status, answers, said = suitors("record", game, todays_log)
    assert (status, answers, game.read_bytes()) == (2, "", before)
    assert "other tables" in said


def test_a_game_keeps_the_tables_that_were_chosen_for_it_and_says_so(suitors, new, todays_log):
    game = new("--rules", CASES / "rules.toml")
    rules = read_game(game).state.rules
    status, _answers, said = suitors("record", game, todays_log)
    assert (status, read_game(game).state.rules) == (0, rules)
    assert "keeps its own tables" in said


@pytest.mark.parametrize(
    ("spoilt", "cause"), [({"withdrawal": 0}, "tables.withdrawal"), ({"building": []}, "building")]
)
def test_unsound_tables_are_refused_with_their_line(suitors, new, todays_log, spoilt, cause):
    first = json.loads(todays_log.read_bytes().splitlines()[0])
    todays_log.write_text(json.dumps(first | {"tables": first["tables"] | spoilt}))
    status, answers, _said = suitors("record", new(), todays_log)
    assert (status, answers.startswith("refused 1"), cause in answers) == (1, True, True)
