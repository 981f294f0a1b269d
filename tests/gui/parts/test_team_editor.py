"""The team editor on an open game, worked by pointer."""

from dataclasses import replace

import pytest
from PySide6.QtCore import QMimeData, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QListWidget

from domain.files.game_file import GameFile
from domain.teams.editing import editing, starting
from domain.teams.entries import ChangeHost
from gui.parts.teams.column import CHILDREN
from gui.parts.teams.roster_preview import RosterPreview
from gui.parts.teams.state import Draft
from gui.widgets.fields import Choice
from tests.gui.fit import misfits, shrink
from tests.gui.pointer import Pointer
from tests.support import RULES


def column_of(editor, team):
    return next(each for each in editor.columns.values() if each.heading.accessibleName() == team)


def pick(desk, opener, *texts):
    """Click a button, and then items of the menu that it opens."""
    desk.click(opener)
    top = menu = QApplication.activePopupWidget()
    for text in texts:
        action = next(each for each in menu.actions() if each.text() == text)
        menu = action.menu()
    top.close()
    action.trigger()
    desk.settle()


def add_names(desk, editor, team, names):
    column_of(editor, team).names.setFocus()
    desk.keys(f"{names}⏎")


def rename_team(desk, editor, team, name):
    pick(desk, column_of(editor, team).heading, "Name and badge…")
    desk.keys(f"{name}⏎")


def tap(desk, view, text):
    (item,) = view.findItems(text, Qt.MatchFlag.MatchExactly)
    desk.click(view.viewport(), view.visualItemRect(item).center())


def select(desk, editor, team, *names):
    for name in names:
        tap(desk, column_of(editor, team).players, name)


def teams_of(desk):
    return {name: card["team"] for name, card in desk.status["players"].items()}


def paste(desk, editor, text):
    QApplication.clipboard().setText(text)
    desk.click(editor.paste)
    job = desk.dialog.findChild(RosterPreview).job
    desk.qtbot.waitUntil(lambda: not job.running, timeout=60_000)
    desk.keys("{Ctrl+Return}")
    QTest.qWait(1)
    desk.settle()


@pytest.fixture
def editor(desk):
    teams = {"Red": ["Ada", "Aleš"], "Blue": ["Bob", "Ben"], "Green": ["Gita"]}
    entries = [*starting(teams), ChangeHost("Red")]
    desk.workspace.set_game(GameFile.create(desk.path, RULES, entries), page="teams")
    desk.settle()
    desk.click(desk.console.tabs["teams"])
    return desk.console.teams.editor


def test_children_of_several_teams_move_in_one_step_of_undo(desk, editor):
    before = teams_of(desk)
    select(desk, editor, "Red", "Ada")
    select(desk, editor, "Blue", "Bob", "Ben")
    pick(desk, editor.move_button, "Green")
    assert teams_of(desk) == before | dict.fromkeys(["Ada", "Bob", "Ben"], "Green")
    desk.click(desk.console.undo)
    assert teams_of(desk) == before


def test_the_selection_survives_a_change_of_theme_and_is_dropped_on_a_team(desk, editor):
    select(desk, editor, "Blue", "Bob", "Ben")
    desk.keys("{Ctrl+D}")
    dragged = QMimeData()
    dragged.setData(CHILDREN, b"")
    desk.drop(dragged, column_of(desk.console.teams.editor, "Red").players.viewport())
    assert set(teams_of(desk).values()) == {"Red", "Green"}


def test_an_absent_child_stays_listed_and_can_come_back(desk, editor):
    select(desk, editor, "Blue", "Bob")
    desk.click(editor.absent)
    assert ("Bob" in teams_of(desk), column_of(editor, "Blue").about.text()) == (False, "1/2")
    select(desk, editor, "Blue", "Bob")
    desk.click(editor.back)
    assert teams_of(desk)["Bob"] == "Blue"


def test_a_merged_team_leaves_the_standings_and_can_be_brought_back(desk, editor):
    pick(desk, column_of(editor, "Green").heading, "Merge into", "Blue")
    assert (list(desk.status["scores"]), teams_of(desk)["Gita"]) == (["Red", "Blue"], "Blue")
    assert desk.message == "Team gone: Green. Its children have joined: Blue (1)"
    pick(desk, editor.add, "Bring a team back", "Green")
    assert list(desk.status["scores"]) == ["Red", "Blue", "Green"]


def test_a_team_is_spread_over_the_others_smallest_first_in_one_step(desk, editor):
    add_names(desk, editor, "Red", "Anna")
    before = teams_of(desk)
    pick(desk, column_of(editor, "Red").heading, "Spread over the other teams")
    assert teams_of(desk) == before | {"Ada": "Green", "Aleš": "Blue", "Anna": "Green"}
    assert list(desk.status["scores"]) == ["Blue", "Green"]
    assert "no longer play" not in desk.message
    desk.click(desk.console.undo)
    assert teams_of(desk) == before


def test_children_who_leave_with_their_team_are_counted_before_and_named_after(desk, editor):
    pick(desk, column_of(editor, "Blue").heading, "Withdraw the team and its 2 children")
    assert desk.message == "Team gone: Blue. These children no longer play: Bob, Ben"


def test_the_host_changes_before_play_and_not_after(desk, editor):
    desk.click(column_of(editor, "Blue").host)
    assert desk.status["buildings"][0]["team"] == "Blue"
    desk.do("tally", team="Red", captured=1, at=300)
    desk.click(column_of(editor, "Red").host)
    assert "Entries in the way: 1, from minute 5 on" in desk.message
    assert [each.host.isChecked() for each in editor.columns.values()] == [False, True, False]


def test_a_team_and_a_child_are_added_and_renamed(desk, editor):
    desk.click(editor.add)
    desk.keys("Owls⏎")
    add_names(desk, editor, "Owls", "Ota")
    rename_team(desk, editor, "Owls", "Sovy")
    select(desk, editor, "Sovy", "Ota")
    desk.click(editor.edit)
    desk.keys("Otakar⏎{F2}{Ctrl+I}Ada⏎")
    assert teams_of(desk)["Otakar"] == "Sovy"
    assert "already a player “Ada”" in desk.message
    assert column_of(editor, "Red").names.text() == "Ada"
    assert desk.session.state.roster.team_named("Sovy").letter == "O"  # as on printed cards


def test_an_updated_roster_shows_its_changes_and_takes_those_ticked(desk, editor):
    paste(desk, editor, "Name\tTeam\nAda\tRed\nBob\tRed\nGita\tBlue\nNina\tOwls")
    changes = desk.dialog.findChild(QListWidget)
    assert [changes.item(at).text() for at in range(changes.count())] == [
        "New team: Owls",
        "Moved: Bob (Blue → Red)",
        "Moved: Gita (Green → Blue)",
        "New: Nina (Owls)",
        "Gone: Aleš",
        "Gone: Ben",
        "Team gone: Green",
    ]
    tap(desk, changes, "Gone: Ben")
    tap(desk, changes, "New team: Owls")
    assert misfits(desk) == []
    desk.keys("⏎")
    after = {"Ada": "Red", "Bob": "Red", "Ben": "Blue", "Gita": "Blue", "Nina": "Owls"}
    assert teams_of(desk) == after


def test_teams_are_made_even_around_a_pinned_child_whose_age_was_typed(desk, editor):
    for name, age in ("Ada", 14), ("Bob", 8), ("Ben", 8), ("Gita", 11):
        desk.do("age", player=name, age=age)
    select(desk, editor, "Red", "Aleš")
    desk.click(editor.edit)
    desk.dialog.findChild(Choice).choose(14)
    desk.keys("⏎")
    assert column_of(editor, "Red").age.text() == "mean age 14"
    select(desk, editor, "Red", "Ada · 14")
    select(desk, editor, "Blue", "Bob · 8")
    desk.click(editor.pin)
    desk.click(editor.even)
    changes, after = desk.dialog.findChildren(QListWidget)
    assert [changes.item(at).text() for at in range(changes.count())] == [
        "Moved: Aleš (Red → Blue)",
        "Moved: Ben (Blue → Red)",
    ]
    assert after.item(0).text() == "Red: 2 children, mean age 11"
    desk.keys("⏎")
    desk.click(editor.even)
    assert desk.message == "No move would make the teams more even."


@pytest.mark.parametrize("language", ["cs", "en"])
def test_it_fits_a_small_laptop_with_many_teams(desk, editor, language):
    for number in range(12):
        desk.do("team", team=f"{number} team with a very long name")
    desk.do("leave", team="Green")
    shrink(desk, language)
    assert misfits(desk) == []


def test_a_new_games_teams_are_renamed_one_after_another(desk):
    desk.keys("{Ctrl+N}")
    page, me = desk.window.current, Pointer(desk)
    pick(desk, column_of(page.teams, "Red").heading, "Name and badge…")
    desk.keys("Blue")
    me.tap("Next team")
    assert desk.dialog.trouble.text()  # that name is taken, so it stays on this team
    desk.dialog.name.setText("Owls")
    me.tap("Next team")
    desk.keys("Foxes⏎")
    names = [team.name for team in page.state.roster.teams.values()]
    assert (names, desk.dialog) == (["Owls", "Foxes", "Green", "Yellow"], None)


def test_a_team_is_told_why_it_does_not_get_its_initial(desk):
    desk.keys("{Ctrl+N}")
    pick(desk, column_of(desk.window.current.teams, "Red").heading, "Name and badge…")
    form = desk.dialog
    assert form.clash.text() == ""
    desk.keys("Bears")
    assert form.letter.text() == "E"
    assert form.clash.text() == "The initial would be confused with B (Blue)."


def test_a_new_team_gets_its_initial_once_the_team_that_had_it_is_renamed():
    draft = Draft()
    for old, name, letter in ("Red", "Bears", "E"), ("Blue", "Owls", "O"), ("Green", "Green", "X"):
        wanted = replace(draft.roster.team_named(old), name=name, letter=letter)
        draft.change(editing(draft.roster, wanted))
    assert [team.letter for team in draft.roster.teams.values()] == ["B", "O", "X", "Y"]
