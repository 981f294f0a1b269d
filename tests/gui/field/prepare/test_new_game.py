"""The page that sets up a game."""

import pytest
from msgspec.structs import replace
from PySide6.QtWidgets import QStyle, QStyleOptionComboBox

from domain.files.theme_file import SHIPPED, shipped_theme
from domain.siege.rules.theming import with_theme
from gui.field.prepare.new_game import NewGameState
from tests.gui.fit import misfits, shrink
from tests.gui.parts.test_team_editor import add_names, column_of, pick, rename_team
from tests.support import CASES


@pytest.fixture
def page(desk):
    desk.keys("{Ctrl+N}")
    return desk.window.current


def test_the_defaults_are_playable(desk, page):
    desk.click(page.create_button)
    assert list(desk.status["scores"]) == ["Red", "Blue", "Green", "Yellow"]
    assert (desk.session.state.roster.host.name, desk.console.page) == ("Red", "kit")


def test_a_new_game_changes_its_language_and_keeps_what_is_typed(desk, page):
    desk.keys("Piráti{Ctrl+L}")
    assert "Nová hra" in desk.labels
    assert desk.window.current.title.text() == "Piráti"
    assert column_of(desk.window.current.teams, "Červení")


def test_leaving_a_new_game_keeps_its_title_and_roster(desk, page):
    desk.keys("Piráti")
    add_names(desk, page.teams, "Red", "Jan, Eva")
    column_of(page.teams, "Blue").names.setText("Ota")  # and never confirmed
    desk.keys("{Esc}{Ctrl+N}{Ctrl+Return}")
    assert desk.session.state.title == "Piráti"
    assert list(desk.status["players"]) == ["Jan", "Eva", "Ota"]
    desk.keys("{Ctrl+N}")
    assert not desk.window.current.state.roster.players


def test_a_removed_team_and_replaced_rules_come_back_by_undo(desk, page):
    add_names(desk, page.teams, "Red", "Jan")
    before = page.state.roster, page.state.rules
    pick(desk, column_of(page.teams, "Red").heading, "Remove the team and its 1 child")
    desk.load_rules(CASES / "rules.toml")
    assert (page.state.roster.host.name, page.state.roster.all_players) == ("Blue", {})
    desk.click(page.undo)
    desk.click(page.undo)
    assert (page.state.roster, page.state.rules) == before


def test_the_letter_and_colour_follow_a_new_name_and_a_taken_name_is_refused(desk, page):
    rename_team(desk, page.teams, "Blue", "Red")
    assert desk.dialog.trouble.text() == "There is already a team “Red”."
    desk.dialog.name.selectAll()
    desk.keys("Orange owls⏎")
    team = page.state.roster.team_named("Orange owls")
    assert (team.letter, team.colour) == ("O", "#ee7516")


def test_looks_lots_and_rules_reach_the_game_and_next_years(desk, page):
    pick(desk, column_of(page.teams, "Blue").heading, "Name and badge…")
    desk.dialog.colour.choose("#d1272e")
    desk.dialog.site.setText("Old oak")
    desk.keys("⏎")
    add_names(desk, page.teams, "Red", "Ada")
    desk.click(column_of(page.teams, "Blue").host)
    desk.load_rules(CASES / "rules.toml")
    desk.click(page.teams.lots)
    desk.click(page.create_button)
    desk.do("adjust", team="Red", points=5, reason="Why")
    first, path = desk.session.state, desk.session.file.path
    teams = list(first.roster.teams.values())
    assert sorted(team.site for team in teams) == ["Base 1", "Base 2", "Base 3", "Old oak"]
    assert (teams[1].colour, teams[1].host, len({t.colour for t in teams})) == ("#d1272e", True, 4)

    desk.keys("{Ctrl+N}")
    desk.click(desk.window.current.again)
    desk.pick_file(path)
    desk.keys("{Ctrl+Return}")
    second = desk.session.state
    assert (desk.session.file.path != path, list(desk.status["players"])) == (True, ["Ada"])
    assert (second.rules, second.roster.host.colour) == (first.rules, "#d1272e")
    assert desk.status["scores"]["Red"] == 0


@pytest.mark.parametrize("language", ["cs", "en"])
def test_it_fits_a_small_laptop_with_eight_long_names(desk, language):
    state = desk.workspace.states[NewGameState]
    teams = {f"{letter}hromně dlouhé jméno týmu": [letter * 60] for letter in "ABCDEFGH"}
    state.start_over(teams)
    shrink(desk, language)
    desk.keys("{Ctrl+N}")
    desk.window.current.teams.draw_lots()
    desk.settle()
    assert misfits(desk) == []


@pytest.mark.parametrize("name", SHIPPED)
def test_the_name_of_an_edited_theme_is_not_cut_off(desk, name):
    desk.workspace.states[NewGameState].theme = replace(shipped_theme(name), icon="tent")
    shrink(desk, "cs")
    desk.keys("{Ctrl+N}")
    choice, option = desk.window.current.theme, QStyleOptionComboBox()
    choice.initStyleOption(option)
    room = choice.style().subControlRect(
        QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField, choice
    )
    needed = choice.fontMetrics().horizontalAdvance(option.currentText) + option.iconSize.width()
    assert choice.currentText().startswith(option.currentText + " (")
    assert needed < room.width()


def test_the_tables_are_edited_under_the_themes_names_and_keep_their_own(desk, page):
    page.theme.chosen.emit(shipped_theme("pirates"))
    was = page.state.rules
    desk.click(page.edit)
    shown = desk.dialog.rules()
    assert shown == with_theme(was, page.state.theme) != was
    desk.dialog.accept()
    assert page.state.rules == was
