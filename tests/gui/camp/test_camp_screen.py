"""A camp in the real window."""

import io
from pathlib import Path

import pytest
from msgspec.structs import replace
from PIL import Image
from PySide6.QtWidgets import QApplication, QLabel, QPushButton, QTextBrowser

from domain.camp.stages import Settings
from domain.camp.standings import standings
from domain.files.camp_file import CampFile
from domain.files.copies import copy_to, prefer
from domain.files.game_file import GameFile, read_game
from domain.files.theme_file import logo_from, shipped_theme
from domain.ground import Ground, Site
from domain.place_points import Scale
from domain.siege.entries import Adjust, Setup, Tally
from domain.tabletop.sixteen.sheet import Hand, RoundTally
from domain.teams.entries import NewTeam
from gui.parts.ceremony.window import Ceremony
from gui.widgets.fields import Choice
from reports.camp import camp_report
from reports.status import status
from reports.words.camp import arithmetic
from tests.domain.camp.test_standings import add, give, totals
from tests.gui.fit import misfits, shrink
from tests.gui.parts.test_team_editor import column_of, pick, rename_team
from tests.support import RULES, pages_of

TEAMS = ["Red", "Blue", "Green", "Yellow"]


def press(desk, text):
    buttons = (desk.dialog or desk.window).findChildren(QPushButton)
    desk.click(next(b for b in buttons if b.isVisible() and b.accessibleName() == text))


def on_disk(desk):
    with CampFile(desk.workspace.file.path, write=False) as file:
        return file.camp


def opened(desk):
    """The camp's screen, once it has read its games."""
    desk.qtbot.waitUntil(lambda: not desk.window.current.session.reading.running, timeout=60_000)
    desk.settle()
    return desk.window.current


def finish(desk, winner):
    desk.do("adjust", team=winner, points=5000, reason="Why")
    desk.do("clock", action="end")
    desk.click(desk.console.tabs["results"])


@pytest.fixture
def screen(desk):
    path, teams = desk.folder / "camp.suitors", [NewTeam(team) for team in TEAMS]
    desk.workspace.set_game(CampFile.create(path, Settings("Camp"), teams))
    desk.settle()
    return desk.window.current


def test_a_new_camps_scores_are_typed_one_after_another_also_on_a_czech_keyboard(desk):
    desk.click(desk.window.current.camp)
    press(desk, "Create the camp")
    press(desk, "Add a stage…")
    desk.keys("Knots⏎+ř⏎7,5⏎⏎-2⏎")
    (stage,) = on_disk(desk).stages
    assert (stage.title, list(stage.results.values())) == ("Knots", [15, 7.5, -2])
    assert totals(on_disk(desk)) == {"Red": 10, "Blue": 8, "Yellow": 6, "Green": 0}


def test_times_stay_times_in_the_arithmetic_and_when_corrected(desk, screen):
    press(desk, "Add a stage…")
    desk.keys("⏎2:58")
    *_others, yellow = desk.dialog.rows.values()
    desk.click(yellow.unfinished)  # the team that is being typed keeps its time, and the focus
    assert yellow.result.text() == "DNF"
    desk.keys("⏎58⏎1:02:05⏎0:00⏎")
    assert desk.dialog.kind.value() == "times"
    assert desk.dialog.trouble.text().startswith("Yellow: ")
    desk.click(yellow.unfinished)
    press(desk, "Save the stage")
    assert "times" in desk.dialog.trouble.text()
    press(desk, "Blue")
    desk.keys("0:58,25{Ctrl+Return}")
    camp = on_disk(desk)
    assert totals(camp) == {"Blue": 10, "Red": 8, "Green": 6, "Yellow": 5}
    (line, _total) = arithmetic(camp, standings(camp)[1])
    assert line.how() == "result 2:58, 2nd place: 8"
    desk.click(screen.tabs["stages"])
    press(desk, "Correct…")
    shown = [each.text() for each in desk.dialog.results.values()]
    assert shown == ["2:58", "0:58.25", "1:02:05", "DNF"]


def test_a_column_pasted_into_one_field_goes_to_all_the_teams(desk, screen):
    press(desk, "Add a stage…")
    QApplication.clipboard().setText("12\r\n345\r\n")
    desk.keys("⏎{Ctrl+V}")
    assert "each of the 4 teams" in desk.dialog.trouble.text()
    assert desk.dialog.results[next(iter(screen.session.roster.teams))].text() == ""
    QApplication.clipboard().setText("12\r\n345\r\n\r\n7,5\r\n")
    desk.keys("{Ctrl+V}{Ctrl+Return}")
    assert list(on_disk(desk).stages[0].results.values()) == [12, 345, 7.5]


def test_f1_tells_of_the_camp(desk, screen):
    shrink(desk, "en")
    desk.keys("{F1}")
    text = " ".join(each.toPlainText() for each in desk.dialog.findChildren(QTextBrowser))
    assert all(words in text for words in ("Add a stage", "Standings", "By place", "By share"))
    assert "siege" not in text.lower()
    assert misfits(desk) == []


def test_places_are_tapped_and_a_penalty_needs_a_reason(desk, screen):
    press(desk, "Add a stage…")
    desk.dialog.kind.choose("places")
    for team in ("Green", "Blue", "Blue", "Red", "Blue"):
        press(desk, team)
    press(desk, "Add a bonus or penalty")
    desk.keys("-3⏎")
    assert desk.dialog.trouble.text() == "Fill in “Reason”."
    desk.keys("Shortcut⏎")
    assert totals(on_disk(desk)) == {"Green": 10, "Blue": 6, "Red": 5, "Yellow": 0}


def test_places_typed_as_scores_are_queried_once(desk, screen):
    press(desk, "Add a stage…")
    desk.keys("⏎2⏎1⏎2⏎4⏎")
    assert desk.dialog.trouble.text().startswith("These look like places")
    press(desk, "Save the stage")
    assert totals(on_disk(desk))["Yellow"] == 10


def test_a_camp_is_copied_and_a_backup_takes_the_place_of_a_damaged_one(desk, screen):
    screen.session.record(lambda camp: add(camp, (4, 3, 2, 1), TEAMS))
    path, before = desk.workspace.file.path, totals(on_disk(desk))
    copy = copy_to(desk.folder / "stick.suitors", desk.workspace.file.content())
    desk.keys("{Ctrl+W}")
    path.write_bytes(path.read_bytes()[:5000])
    desk.workspace.open_game(path)
    (alert,) = desk.workspace.alerts.by_topic.values()
    alert.remedies[0].act()
    desk.qtbot.waitUntil(lambda: desk.workspace.view == "camp", timeout=60_000)
    assert totals(on_disk(desk)) == before
    desk.workspace.open_game(copy)
    assert totals(on_disk(desk)) == before


def test_a_stage_is_corrected_removed_and_brought_back(desk, screen, qtmodeltester):
    screen.session.record(lambda camp: add(camp, (4, 3, 2, 1), TEAMS))
    desk.click(screen.tabs["stages"])
    qtmodeltester.check(cells := screen.pages["stages"].table.cells)
    press(desk, "Correct…")
    desk.keys("0{Esc}")
    assert desk.dialog  # one Esc throws nothing away
    press(desk, "Save the stage")
    assert totals(on_disk(desk))["Red"] == 5
    assert [cells.text(0, 2 + at) for at in range(4)] == [
        "5",
        "10",
        "8",
        "6",
    ]  # as in the form
    press(desk, "Remove")
    assert on_disk(desk).stages == []
    desk.keys("{Ctrl+L}{Ctrl+Z}")
    assert (totals(on_disk(desk))["Red"], desk.window.current.page) == (5, "stages")


@pytest.mark.usefixtures("no_previews")
def test_a_new_game_starts_from_the_camp_and_its_correction_updates_the_stage(desk, screen):
    screen.session.record(lambda camp: add(camp, (1, 2, 9, 3), TEAMS))
    camp = desk.workspace.file.path
    press(desk, "New field game")
    rename_team(desk, desk.window.current.teams, "Blue", "Sharks")
    desk.keys("{Ctrl+Return}")
    assert desk.session.state.roster.host.name == "Green"
    game = desk.session.file.path
    older = desk.workspace.file.content()
    finish(desk, "Sharks")
    press(desk, "Camp standings")
    assert (desk.workspace.file.path, desk.dialog) == (camp, None)
    assert totals(opened(desk).session.camp)["Blue"] == 6 + 10

    with GameFile(game) as file:
        file.record([Adjust("Red", 9000, "Recount")])
    desk.workspace.show_start()
    desk.workspace.open_game(camp)
    screen = opened(desk)
    assert (totals(on_disk(desk))["Blue"], len(on_disk(desk).stages)) == (6 + 8, 2)

    game.write_bytes(older)
    desk.workspace.show_start()
    desk.workspace.open_game(camp)
    screen = opened(desk)
    assert (totals(on_disk(desk))["Blue"], "backup" in screen.message.text()) == (6 + 8, True)
    prefer(game)
    press(desk, "Add a played game…")
    desk.pick_file(game)
    press(desk, "Add the result")
    assert desk.dialog.trouble.text() == "Choose what this file is."
    desk.dialog.findChild(Choice).choose("separate")
    press(desk, "Add the result")
    assert (totals(on_disk(desk))["Blue"], len(on_disk(desk).stages)) == (6 + 8, 3)

    game.unlink()
    desk.click(screen.tabs["stages"])
    press(desk, "Open its game")
    assert "its result is kept" in screen.message.text()


def test_a_table_game_starts_from_the_camps_teams_and_becomes_its_stage(desk, screen):
    camp = desk.workspace.file.path
    press(desk, "New table game")
    press(desk, "Back")
    press(desk, "New table game")
    desk.click(desk.window.current.games["sixteen"])
    press(desk, "Start the game")
    table = desk.session.table
    assert ([seat.name for seat in table.setup.seats], table.setup.mode) == (TEAMS, "score")
    table.play(RoundTally(0, tuple(Hand((n,)) for n in (5, 1, 9, 7)), finisher=1))
    desk.workspace.open_game(camp)
    (stage,) = opened(desk).session.camp.stages
    assert (stage.kind, [*stage.results.values()]) == ("faults", table.totals)
    assert list(totals(on_disk(desk))) == ["Blue", "Red", "Yellow", "Green"]


@pytest.mark.usefixtures("no_previews")
def test_a_game_in_a_camp_has_the_camps_points_and_cannot_be_given_others(desk, screen):
    press(desk, "New field game")
    desk.keys("{Ctrl+Return}")
    desk.session.record([Setup(scale=Scale((20, 15, 10, 5)))])
    finish(desk, "Yellow")
    press(desk, "Points for places…")
    assert "10, 8, 6, 5" in " ".join(each.text() for each in desk.dialog.findChildren(QLabel))
    assert desk.dialog.findChild(Choice) is None
    desk.keys("{Esc}")
    press(desk, "Results CSV…")
    desk.pick_file(desk.folder / "results.csv")
    winner = desk.saved(desk.console.results.saver).read_text(encoding="utf-8").splitlines()[1]
    assert winner.startswith("1,Yellow,5000,10,")


@pytest.mark.usefixtures("no_previews")
def test_a_new_game_has_the_camps_story_and_the_last_games_length_and_ground(desk, screen):
    camp = desk.workspace.file.path
    press(desk, "New field game")
    desk.keys("{Ctrl+Return}")
    ground = Ground(120, tuple(Site(metres=100 + 10 * n) for n in range(4)))
    desk.session.record([Setup(minutes=45, ground=ground)])
    desk.workspace.open_game(camp)
    opened(desk).session.change_settings(theme=shipped_theme("mars"))
    press(desk, "New field game")
    desk.keys("{Ctrl+Return}")
    state = desk.session.state
    assert (state.theme, state.clock.minutes, state.ground) == (shipped_theme("mars"), 45, ground)


@pytest.mark.usefixtures("no_previews")
def test_a_return_match_makes_the_camp_and_one_table(desk):
    desk.keys("{Ctrl+N}Manor{Ctrl+Return}")
    finish(desk, "Yellow")
    for host, title in (("Blue", "Manor (2)"), ("Green", "Manor (3)")):
        press(desk, "Play again with the next host")
        if host == "Blue":
            desk.keys("Summer⏎")
        assert "stage of the camp “Summer”" in " ".join(desk.labels)
        desk.keys("{Ctrl+Return}")
        assert (desk.session.state.roster.host.name, desk.session.state.title) == (host, title)
        finish(desk, "Yellow")
    press(desk, "Camp standings")
    assert [stage.title for stage in on_disk(desk).stages] == ["Manor", "Manor (2)", "Manor (3)"]
    assert totals(on_disk(desk)) == {"Yellow": 30, "Red": 20, "Blue": 20, "Green": 20}


@pytest.mark.usefixtures("no_previews")
def test_a_return_match_takes_the_logo_to_the_camps_papers(desk):
    Image.new("RGB", (20, 20), "red").save(png := io.BytesIO(), "PNG")
    theme = replace(shipped_theme(), logo=logo_from(png.getvalue(), "logo.png"))
    desk.keys("{Ctrl+N}{Ctrl+Return}")
    desk.session.record([Setup(theme=theme)])
    finish(desk, "Yellow")
    press(desk, "Play again with the next host")
    desk.keys("⏎{Esc}{Ctrl+G}")
    desk.dialog.findChild(Choice).choose("share")
    press(desk, "Use these settings")
    assert (on_disk(desk).settings.by, on_disk(desk).settings.logo) == ("share", theme.logo)
    for diplomas in (None, "teams", "children"):
        assert b"/Subtype /Image" in camp_report(on_disk(desk), Path("a.pdf"), diplomas=diplomas)


def test_a_game_outside_the_camp_is_asked_about_and_so_are_its_teams(desk, screen):
    desk.workspace.set_game(GameFile.create(desk.path, RULES))
    for team in ("Red", "Modří", "Leaders"):
        desk.do("team", team=team, host=team == "Red")
    finish(desk, "Modří")
    assert desk.console.results.places.text().startswith("1.\xa0Modří")
    press(desk, "Add to the competition")
    press(desk, "Add the game")
    press(desk, "Add the result")
    assert desk.dialog.trouble.text() == "Choose for each of the game's teams."
    for choice, answer in zip(
        desk.dialog.findChildren(Choice), ("Blue", "Leave it out"), strict=True
    ):
        choice.setCurrentText(answer)
    press(desk, "Add the result")
    assert totals(on_disk(desk)) == {"Blue": 10, "Red": 8, "Green": 0, "Yellow": 0}


@pytest.mark.usefixtures("no_previews")
def test_a_merged_team_is_left_out_of_the_ceremony_and_the_diplomas(desk, screen):
    screen.session.record(lambda camp: add(camp, (1, 2, 9, 3), TEAMS))
    desk.click(screen.tabs["teams"])
    pick(desk, column_of(screen.pages["teams"].editor, "Red").heading, "Merge into", "Blue")
    desk.click(screen.tabs["print"])
    page = screen.pages["print"]
    page.document.choose("teams")
    desk.click(page.save)
    desk.pick_file(desk.folder / "diplomas.pdf")
    assert len(pages_of(desk.saved(page.saver))) == 3
    desk.click(page.begin)
    ceremony = screen.session.states[Ceremony]
    while ceremony.window.next.isEnabled():
        ceremony.window.next.click()
    ceremony.window.back.click()  # from the closing to the places
    shown = {each.text() for each in ceremony.window.scene.findChildren(QLabel)}
    assert shown & set(TEAMS) == {"Blue", "Green", "Yellow"}
    desk.workspace.show_start()
    assert ceremony.window is None


@pytest.mark.parametrize("language", ["cs", "en"])
def test_everything_fits_a_small_laptop(desk, language):
    desk.workspace.show_new_camp()
    teams = [f"{letter}hromně dlouhé jméno týmu" for letter in "ABCDEFGH"]
    desk.window.current.state.start_over(dict.fromkeys(teams, ()))
    desk.window.current.title.setText("Dlouhý název " * 7)
    shrink(desk, language)
    assert misfits(desk) == []
    desk.keys("{Ctrl+Return}")
    assert misfits(desk) == []
    session = desk.window.current.session
    for _stage in range(20):
        session.record(lambda camp: add(camp, range(8), teams))
    for _bonus in range(9):
        session.record(lambda camp: give(camp, teams[0], 5, "Důvod " * 60))
    for keys in ("{F2}", "{F4}", "{F6}", "{Ctrl+G}", "{Esc}{F3}"):
        desk.keys(keys)
        assert misfits(desk) == [], keys
    desk.click(desk.window.current.pages["stages"].correct)
    assert misfits(desk) == []
    desk.keys("{Esc}{Ctrl+N}")
    assert misfits(desk) == []


def test_a_weight_and_a_bonus_that_are_left_alone_keep_their_decimals(desk, screen):
    press(desk, "Add a stage…")
    press(desk, "Add a bonus or penalty")
    desk.keys("10/3{Tab}Song")
    desk.dialog.weight.setText("1/3")
    desk.keys("{Ctrl+Return}")
    desk.click(screen.tabs["stages"])
    press(desk, "Correct…")
    desk.keys("5{Ctrl+Return}")
    (stage,) = on_disk(desk).stages
    assert (*stage.results.values(), stage.weight, stage.bonuses[0].points) == (5, 1 / 3, 10 / 3)


def test_a_game_is_not_said_to_be_in_the_camp_unless_it_is(desk, screen):
    with GameFile.create(desk.path, RULES) as game:
        game.record([NewTeam("Red", host=True), NewTeam("Modří"), Adjust("Red", 5, "Why")])
    for answer in ("Cancel", "Add the result"):
        press(desk, "Add a played game…")
        desk.pick_file(desk.path)
        assert "already" not in screen.message.text()
        desk.dialog.findChildren(Choice)[-1].setCurrentText("Blue")
        press(desk, answer)
    press(desk, "Add a played game…")
    desk.pick_file(desk.path)
    assert screen.message.text() == "The camp has this result already."


def test_a_figure_still_in_the_counts_field_reaches_the_camp(desk):
    desk.open_example()
    desk.do("clock", action="end")
    desk.keys("{F10}40")
    desk.session.camp_wanted.emit(False)
    desk.settle()
    desk.keys("⏎")
    camp = on_disk(desk)
    results = {camp.roster.teams[id].name: n for id, n in camp.stages[0].results.items()}
    game = read_game(desk.path)
    assert Tally in {type(record.entry) for record in game.journal}
    assert results == status(game.state)["scores"]


def test_a_stage_selected_by_key_stays_selected_when_the_camp_changes(desk, screen):
    for results in ((1, 2, 9, 3), (4, 3, 2, 9)):
        screen.session.record(lambda camp, results=results: add(camp, results, TEAMS))
    first, second = on_disk(desk).stages
    desk.click(screen.tabs["stages"])
    screen.stages.table.setFocus()
    desk.keys("{Up}")
    screen.session.change_settings(by="sum")
    press(desk, "Remove")
    assert list(on_disk(desk).stages) == [second] != [first]


@pytest.mark.usefixtures("no_previews")
def test_the_standings_are_saved_as_a_picture_for_a_phone(desk, screen):
    press(desk, "Picture for parents…")
    desk.pick_file(desk.folder / "parents.png")
    with Image.open(desk.saved(screen.print.saver)) as picture:
        assert picture.size == (1080, 1394)
    assert screen.print.document.currentText() == "The picture for parents"


def test_with_many_teams_the_field_being_typed_is_in_view(desk, screen):
    screen.session.attempt(lambda camp: camp.change_teams([NewTeam(f"T{n}") for n in range(10)]))
    press(desk, "Add a stage…")
    form = desk.dialog
    desk.click(next(b for b in form.findChildren(QPushButton) if "bonus" in b.text()))
    desk.qtbot.waitUntil(lambda: not form.bonuses[0].points.visibleRegion().isEmpty())
    form.title.setFocus()
    for field in form.results.values():
        desk.keys("⏎")
        assert field.visibleRegion().boundingRect() == field.rect()
