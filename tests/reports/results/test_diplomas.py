import re
from pathlib import Path

import pytest

from domain.files.theme_file import shipped_theme
from domain.problems import Problem
from reports.results import results
from reports.results.diplomas import diplomas_pdf
from reports.results.placings import Placing
from tests.support import Match, pages_of


@pytest.fixture
def counted(match):
    """A game of which only the host's own papers are in."""
    match.do("boxes", team="Red", building="house", hits={}, final=True)
    match.do("tally", team="Red", captured=0, final=True)
    return match


@pytest.mark.parametrize("kind", ["teams", "children"])
def test_with_nothing_typed_the_place_is_left_to_fill_in(match, kind):
    first = pages_of(results(match.game, Path("d.pdf"), diplomas=kind))[0]
    assert "Red Place" in first
    assert not re.search(r"\d|provisional|record", first)


def test_the_teams_diplomas_print_apart_from_the_report(counted):
    pages = pages_of(results(counted.game, Path("d.pdf"), diplomas="teams"))
    assert [page.count("Diploma") for page in pages] == [1, 1, 1]
    assert "Red 1st place 27 points (provisional)" in pages[0]
    assert "Ada" not in pages[0]


def test_each_child_who_played_gets_half_a_page_with_the_teams_place(counted):
    counted.do("player", player="Jan <b>", team="Green")
    pages = pages_of(results(counted.game, Path("d.pdf"), diplomas="children"))
    assert [page.count("Diploma") for page in pages] == [2, 2, 2]
    assert "Aleš of the team Red 1st place · 27 points" in pages[0]
    assert pages[0].count("My greatest deed:") == 2
    assert "Jan <b> of the team Green 2nd place" in pages[2]


def test_a_team_with_no_names_gets_a_dozen_to_fill_in():
    match = Match()
    match.do("team", team="Red", host=True)
    assert len(pages_of(results(match.game, Path("d.pdf"), diplomas="children"))) == 6


def test_diplomas_need_no_game_and_no_story(match):
    team = match.game.state.roster.host
    (page,) = pages_of(diplomas_pdf("Camp 2026", [Placing(team, 2, "39.4%")]))
    assert "Diploma Camp 2026" in page
    assert page.endswith("R Red 2nd place 39.4% Date Signature")


def test_a_camps_diploma_has_the_themes_signature_and_no_sides_text(match):
    team = [*match.game.state.roster.teams.values()][1]
    (page,) = pages_of(diplomas_pdf("Camp", [Placing(team, 1, "9")], shipped_theme("pirates")))
    assert page.endswith("Blue 1st place 9 Date For the Pirate Queen")


def test_with_no_teams_there_is_nothing_to_print():
    with pytest.raises(Problem, match="NOTHING_TO_PRINT"):
        results(Match().game, Path("d.pdf"), diplomas="teams")
