import csv
import io
import re
from threading import Event

import pytest
from PySide6.QtTest import QTest
from python_calamine import CalamineWorkbook

from domain.files.game_file import read_game
from gui.field.finish.ceremony_of_game import hold_ceremony
from gui.parts.ceremony.scenes import Announcement
from gui.parts.ceremony.window import Ceremony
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
    desk.keys("{F10}2{Down}⏎1{Down}1{Down}{Down}1⏎1⏎1⏎4⏎2⏎6⏎0⏎0⏎0⏎")


def counted(desk):
    """The same count, for a test that only needs it to be there."""
    desk.do("clock", action="end", at=5400)
    for team, captured in (("Red", 2), ("Blue", 1), ("Green", 1)):
        desk.do("tally", team=team, captured=captured, final=True)
    desk.do("sheet", team="Red", built={"house": 1, "lodge": 1, "stable": 1})
    cards = {"house": {"Blue": 4, "Green": 2}, "lodge": {"Blue": 6}, "stable": {}}
    for building, hits in cards.items():
        desk.do("boxes", team="Red", building=building, hits=hits, final=True)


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
    sheet = book.get_sheet_by_index(0, load_merged_cells=False)
    for rows in (sheet.to_python(), list(csv.reader(io.StringIO(text)))):
        found.append({row[1]: int(row[2]) for row in rows[1:]})
    return found


@pytest.mark.parametrize("enter", [full_ledger, sieges_and_radio, count_only])
def test_one_game_entered_three_ways_has_the_same_scores_everywhere(field, enter):
    enter(field)
    assert everywhere(field) == [SCORES] * 4


def test_a_later_correction_reaches_screen_pdf_and_spreadsheets(field):
    counted(field)
    assert field.console.scores.status.text() == "final"
    field.keys("{F10}{Up}{Up}{Up}{Up}{Up}{Up}{Up}5{F2}")
    assert everywhere(field) == [SCORES | {"Blue": 46}] * 4


@pytest.mark.opens_at("results")
def test_the_camps_scale_is_edited_and_exported(field):
    field.do("tally", team="Red", captured=0)
    field.keys("{F11}")
    field.click(field.console.results.scale)
    field.keys("9, 4 1{Tab}{Down}")
    field.keys("{Ctrl+Return}")
    rows = exported(field, field.console.results.csv, "r.csv").decode().splitlines()
    assert [row.split(",")[3] for row in rows[1:]] == ["9", "2.5", "2.5"]


@pytest.mark.opens_at("siege")
def test_a_copy_without_names_is_saved_from_the_console(field):
    field.keys("{F3}pep6 hel2⏎⏎⏎{F11}")
    field.click(field.console.results.copy)
    field.pick_file(field.folder / "copy.suitors")
    field.saved(field.console.results.saver)
    assert b"Pepa" not in (field.folder / "copy.suitors").read_bytes()
    assert len(read_game(field.folder / "copy.suitors").state.sieges) == 1


def test_with_totals_alone_there_is_no_chart_and_the_ceremony_has_no_replay(field):
    scores = field.console.scores
    field.do("tally", team="Red", captured=1)
    assert (scores.chart.isVisible(), scores.no_chart.isVisible()) == (True, False)
    counted(field)
    assert (scores.chart.isVisible(), scores.no_chart.isVisible()) == (False, True)
    hold_ceremony(field.session, field.console)
    QTest.keyClick(ceremony := field.session.states[Ceremony].window, " ")
    assert ceremony.scene.findChild(Announcement)


@pytest.mark.opens_at("results")
def test_a_copy_without_names_waits_for_the_document_that_is_being_saved(field):
    field.keys("{F11}")
    page, may_end = field.console.results, Event()
    page.saver.job.start(lambda _progress: may_end.wait(60))
    field.click(page.copy)
    may_end.set()
    assert (field.dialog, page.saver.job.message) == (
        None,
        "Wait until this is done, or cancel it.",
    )
