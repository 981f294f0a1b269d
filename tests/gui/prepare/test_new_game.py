"""The set-up page keeps what is typed on it."""

import pytest

from tests.support import CASES


@pytest.mark.xfail(strict=True)
def test_a_new_game_changes_its_language_and_keeps_what_is_typed(desk):
    desk.keys("{Ctrl+N}Piráti{Ctrl+L}")
    assert "Nová hra" in desk.labels
    assert desk.window.current.title.text() == "Piráti"


@pytest.mark.xfail(strict=True)
def test_leaving_a_new_game_keeps_its_title_and_roster(desk):
    desk.keys("{Ctrl+N}Piráti")
    desk.window.current.teams.rows[0].set_players(["Jan", "Eva"])
    desk.keys("{Esc}{Ctrl+N}{Ctrl+Return}")
    assert (desk.session.state.title, list(desk.status["players"])) == ("Piráti", ["Jan", "Eva"])


def test_the_wheel_does_not_replace_the_tables_of_a_new_game(desk):
    desk.keys("{Ctrl+N}")
    page = desk.window.current
    page.load_rules(CASES / "rules.toml")
    loaded = page.ruleset.text()
    desk.turn_wheel(page.preset)
    assert page.ruleset.text() == loaded
