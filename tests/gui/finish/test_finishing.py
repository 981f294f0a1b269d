import csv
import io
import re

import pytest
from PySide6.QtTest import QTest
from python_calamine import CalamineWorkbook

from domain.files.game_file import GameFile, read_game
from domain.files.ruleset_file import read_ruleset
from domain.siege.entries import NewTeam
from gui.finish.stage import Announcement
from tests.support import pages_of

SCORES = {"Red": 41, "Blue": 34, "Green": 7}


def full_ledger(desk):
    desk.do("setup", full_ledger=True)
    desk.do("player", player="Gita", team="Green")
    desk.do("card", player="Gita", upgrades=["hooligan"])
    desk.do("card", player="Michal", money=30)
    desk.do("build", team="Red", building="lodge", paid={"Michal": 20})
    desk.keys("{F3}tom hon⏎jir zd mi⏎pep hel⏎⏎⏎{F4}pe⏎2{F3}.pep⏎⏎⏎gi⏎⏎⏎{F4}gi⏎2⏎3sa⏎pe⏎2⏎3zd⏎")
    desk.do("build", team="Red", building="stable")


def sieges_and_radio(desk):
    desk.keys("{F7}⏎{F3}6 2⏎5 5⏎3 3 1⏎⏎⏎.6⏎⏎⏎,2⏎⏎⏎{F7}{Right}⏎{F8}2 1 1⏎")


def count_only(desk):
    desk.keys("{F10}2{Down}1{Down}1{Down}{Down}1⏎1⏎1⏎4⏎2⏎6⏎⏎0⏎⏎")


def exported(desk, button, name):
    desk.click(button)
    desk.pick_file(desk.folder / name)
    return desk.saved(desk.console.results.saver).read_bytes()


def everywhere(desk):
    """The scores on the screen, in the PDF, in the workbook and in the CSV."""
    desk.keys("{F2}")
    found = [
        {row.standing.team.name: row.standing.points for row in desk.console.scores.standings.rows}
    ]
    desk.keys("{F11}")
    page, number = desk.console.results, len(list(desk.folder.iterdir()))
    first = pages_of(exported(desk, page.save, f"{number}.pdf"))[0]
    found.append(
        {
            team: int(points)
            for team, points in re.findall(r"(\w+) (?:Host|Raiders) ·.*?(\d+) points", first)
        }
    )
    book = CalamineWorkbook.from_filelike(io.BytesIO(exported(desk, page.excel, f"{number}.xlsx")))
    text = exported(desk, page.csv, f"{number}.csv").decode("utf-8-sig")
    for rows in (book.get_sheet_by_index(0).to_python(), list(csv.reader(io.StringIO(text)))):
        found.append({row[1]: int(row[2]) for row in rows[1:]})
    return found


@pytest.mark.parametrize("enter", [full_ledger, sieges_and_radio, count_only])
def test_one_game_entered_three_ways_has_the_same_scores_everywhere(field, enter):
    enter(field)
    assert everywhere(field) == [SCORES] * 4


def test_a_later_correction_reaches_screen_pdf_and_spreadsheets(field):
    count_only(field)
    field.keys("{F2}")
    assert field.console.scores.status.text() == "final"
    field.keys("{F10}{Down}5{F2}")
    assert everywhere(field) == [SCORES | {"Blue": 46}] * 4


def test_the_reference_game_is_counted_in_110_keys_of_the_250_allowed(desk):
    teams = [NewTeam(name, name == "Red") for name in ("Red", "Blue", "Green", "Yellow")]
    desk.workspace.set_game(GameFile.create(desk.path, read_ruleset(), teams))
    desk.settle()
    sheets = "41⏎12⏎50⏎" + "22⏎12⏎37⏎" + "19⏎12⏎33⏎" + "25⏎12⏎38⏎" + "3⏎"
    built = "1⏎2⏎2⏎2⏎1⏎1⏎"
    cards = (
        "12⏎10⏎11⏎"
        + "10⏎0⏎0⏎"
        + "2⏎3⏎1⏎"
        + "3⏎3⏎4⏎"
        + "0⏎0⏎0⏎" * 2
        + "1⏎0⏎2⏎"
        + "5⏎5⏎5⏎"
        + "0⏎11⏎0⏎"
    )
    desk.keys("{F10}" + sheets + built + cards)
    assert desk.presses == 110
    assert desk.console.count.status.text().startswith("The count is complete.")
    assert desk.console.count.status.text().endswith("Every card is accounted for.")
    assert desk.status["scores"] == {
        "Red": 47 + 41 + 20,
        "Blue": 99 + 132 + 20,
        "Green": 96 + 114,
        "Yellow": 69 + 150,
    }


def test_live_figures_stand_beside_the_fields_and_are_taken_only_when_asked(field):
    sieges_and_radio(field)
    field.keys("{F10}")
    page = field.console.count
    house = page.cards.rows[0]
    assert [(cell.field.text(), cell.live.text()) for cell in house.cells.values()] == [
        ("", "(4)"),
        ("", "(2)"),
    ]
    house.fields[0].setFocus()
    field.keys(".3⏎")
    assert [cell.live.property("role") for cell in house.cells.values()] == ["live", "differs"]
    assert (
        "the card shows Blue 4, Green 3; the console had Blue 4, Green 2" in page.differences.text()
    )
    assert "Building cards still missing: Gate lodge, Stable." in page.status.text()


def test_a_paper_only_game_has_no_live_figures_to_differ_from(field):
    count_only(field)
    page = field.console.count
    assert {cell.live.text() for line in page.rows for cell in line.cells.values()} == {""}
    assert not page.differences.isVisible()


def test_fewer_cards_used_take_back_a_card_that_only_the_count_knew(field):
    count_only(field)
    page = field.console.count
    page.sheets.built.cells["stable"].field.setFocus()
    field.keys("{Ctrl+A}0{Down}")
    assert "stable" not in [each["building"] for each in field.status["buildings"]]
    assert field.status["scores"]["Red"] < SCORES["Red"]
    assert not field.status["provisional"]
    field.session.undo()
    assert field.status["scores"] == SCORES


def test_a_building_typed_live_is_not_taken_back_by_the_sheet(field):
    field.do("build", team="Red", building="lodge")
    field.keys("{F10}0{Down}0{Down}0{Down}{Down}0{Down}0{Down}0{Down}")
    page = field.console.count
    assert page.sheets.built.cells["house"].field.text() == "1"
    assert "not on the base sheet: Gate lodge." in page.differences.text()
    assert page.status.text().endswith("and the building cards do not agree.")


def test_the_count_shows_two_standing_copies(field):
    field.keys("{F10}{Down}{Down}{Down}{Down}2{Down}1{Down}0{Down}")
    assert "two standing copies of one building" in field.console.count.differences.text()


def test_a_card_that_cannot_be_keeps_the_typist_on_its_line(field):
    field.keys("{F10}")
    house = field.console.count.cards.rows[0]
    house.fields[0].setFocus()
    field.keys("15⏎9⏎")
    assert "only 20 life boxes" in field.message
    assert [each.text() for each in house.fields] == ["15", "9"]


def test_a_figure_typed_just_before_closing_is_kept(field):
    field.keys("{F10}7{Ctrl+W}")
    assert (
        read_game(field.path)
        .state.field.captures_of(read_game(field.path).state.roster.host.id)
        .count
        == 7
    )


def test_the_camps_scale_is_edited_and_exported(field):
    field.keys("{F11}")
    field.click(field.console.results.scale)
    field.keys("9, 4 1{Tab}{Down}")
    field.keys("{Ctrl+Return}")
    rows = exported(field, field.console.results.csv, "r.csv").decode().splitlines()
    assert [row.split(",")[3] for row in rows[1:]] == ["9", "2.5", "2.5"]


def test_a_copy_without_names_is_saved_from_the_console(field):
    field.keys("{F3}pep hel⏎⏎⏎{F11}")
    field.click(field.console.results.copy)
    field.pick_file(field.folder / "copy.suitors")
    field.saved(field.console.results.saver)
    assert b"Pepa" not in (field.folder / "copy.suitors").read_bytes()
    assert len(read_game(field.folder / "copy.suitors").state.sieges) == 1


def test_with_totals_alone_there_is_no_chart_and_the_ceremony_has_no_replay(field):
    scores = field.console.scores
    assert (scores.chart.isVisible(), scores.no_chart.isVisible()) == (True, False)
    count_only(field)
    field.keys("{F2}")
    assert (scores.chart.isVisible(), scores.no_chart.isVisible()) == (False, True)
    field.console.results.hold_ceremony()
    QTest.keyClick(field.console.results.ceremony, " ")
    assert isinstance(field.console.results.ceremony.scene, Announcement)
