import pytest

from tests.gui.fit import misfits, shrink
from tests.gui.pointer import Pointer
from tests.support import fight

pytestmark = pytest.mark.opens_at("journal")


def lines(desk):
    model = desk.console.journal.model
    return [model.index(row, 2).data() for row in range(model.rowCount())]


def test_the_model_is_sound(field, qtmodeltester):
    field.keys("{F5}")
    qtmodeltester.check(field.console.journal.model)
    assert lines(field)[-1] == "Red joins the game (Host)."


def test_the_journal_is_filtered_by_team_player_and_kind(field):
    field.do("withdraw", player="Pepa")
    field.do("withdraw", player="Jirka")
    field.do("withdraw", player="Honza")
    field.keys("{F5}")
    journal = field.console.journal
    for choice, text, expected in (
        (journal.kind, "Withdrawal", ["Honza", "Jirka", "Pepa"]),
        (journal.team, "Blue", ["Jirka", "Pepa"]),
        (journal.player, "Pepa", ["Pepa"]),
    ):
        choice.setFocus()
        field.keys(text[:3])
        assert lines(field) == [f"{name} withdraws 10." for name in expected]


def test_undo_and_redo_go_step_by_step_and_survive_reopening(field):
    for points in (1, 2):
        field.do("adjust", team="Blue", points=points, reason="Why")
    seen = []
    for keys in (
        "{Ctrl+Z}",
        "{Ctrl+Z}",
        "{Ctrl+Y}",
        "{Ctrl+Shift+Z}",
        "{Ctrl+Z}",
        "{Ctrl+W}⏎{Ctrl+Z}",
    ):
        field.keys(keys)
        seen.append(field.status["scores"]["Blue"])
    assert seen == [1, 0, 1, 3, 1, 0]
    field.keys("{Ctrl+Z}")
    assert field.message == "There is nothing to undo."


def test_an_old_entry_is_voided_and_what_no_longer_adds_up_is_listed(field):
    field.do("withdraw", player="Šárka")
    field.do("upgrade", player="Šárka", upgrade="sabre")
    field.keys("{F5}{Down}{Del}")
    doubts = field.console.journal.doubts
    assert "Šárka used more money than the ledger had (10 short)" in doubts.item(0).text()
    field.keys("{Del}")
    assert not doubts.isVisible()


def test_an_entry_is_corrected_in_its_own_time(field):
    field.do("tally", team="Blue", captured=50, at=600)
    field.do("siege", base="Red", fights=[fight(5, 1)], at=900)
    field.keys("{F5}{Down}⏎5⏎")
    assert field.status["captured"]["Blue"] == 6


def test_one_entry_is_made_late_with_its_true_time(field):
    field.keys("{F9}")
    field.wait(900)
    field.keys("{Ctrl+T}20⏎")
    assert "only as far as 15:00" in field.dialog.trouble.text()
    field.keys("{Ctrl+A}5:30⏎")
    assert field.console.clock.notice.text() == "The next entry is for 5:30"
    field.keys("{F3}2⏎⏎⏎3⏎⏎⏎")
    assert [siege.at for siege in field.session.state.sieges] == [330, 900]


def test_a_penalty_needs_a_reason(field):
    field.keys("{Ctrl+B}b{Tab}p{Tab}4⏎")
    assert field.dialog.trouble.text() == "Fill in “Reason”."
    field.keys("<b>Hid</b>⏎")
    assert field.message == "Blue gets −4 points: <b>Hid</b>"


def test_a_corrected_build_keeps_the_hits_that_followed_it(field):
    field.keys("{F7}⏎{F3}.4⏎⏎⏎")
    before = field.status
    field.keys("{F5}{Down}⏎⏎")
    assert len(field.session.game.journal.void) == 1
    assert field.status == before


def test_a_corrected_withdrawal_is_judged_in_its_place_and_paper_wins_there_too(field):
    for kind, player in (
        ("withdraw", "Jirka"),
        ("withdraw", "Pepa"),
        ("home", "Pepa"),
        ("withdraw", "Pepa"),
    ):
        field.do(kind, player=player)
    before = field.status
    field.keys("{F5}{Down}{Down}⏎⏎")
    assert (field.dialog, field.status) == (None, before)
    field.keys("⏎j⏎")
    assert field.dialog.windowTitle() == "Paper wins"
    field.keys("⏎")
    assert [field.status["players"][name]["money"] for name in ("Jirka", "Pepa")] == [20, 10]


def test_an_entry_is_corrected_in_todays_names(field):
    field.do("withdraw", player="Pepa")
    field.do("rename", player="Pepa", name="Zbyněk")
    field.keys("{F5}{Down}⏎⏎")
    assert field.message == "Zbyněk withdraws 10."


def test_the_filter_and_the_selection_outlive_a_change_of_theme(field):
    field.keys("{F5}")
    field.console.journal.team.setFocus()
    field.keys("Blu{F5}{Down}{Down}")
    before = lines(field), field.console.journal.selected
    field.keys("{Ctrl+D}")
    assert (lines(field), field.console.journal.selected) == before
    assert field.console.journal.team.currentText() == "Blue"


def test_a_total_is_corrected_by_pointer_alone_and_stays_interim(field):
    field.do("tally", team="Blue", captured=5, at=600, interim=True)
    Pointer(field).tap("Journal", "Correct…", "Captured cards: less", "Game time: less", "Record")
    record = field.console.journal.selected
    assert (record.entry.captured, record.at, record.entry.interim) == (4, 540, True)


@pytest.mark.parametrize("language", ["cs", "en"])
def test_the_journal_and_its_forms_fit_a_small_laptop(desk, language):
    shrink(desk, language)
    desk.open_example("journal")
    for number in range(9):
        desk.do("team", team=f"{'Nepřemožitelní medvědi ' * 4}{number}")
    withdrawal = desk.do("withdraw", player="Šárka")
    desk.do("upgrade", player="Šárka", upgrade="sabre")
    desk.do("void", entry=withdrawal.id)
    desk.do("card", player="Pepa", money=10)
    desk.do("boxes", team="Red", building="house", hits={"Blue": 2})
    desk.do("adjust", team="Blue", points=1, reason="Za úklid tábora. " * 29)
    desk.keys("{F5}")
    assert desk.console.journal.doubts.isVisible()
    for _entry in range(4):
        assert misfits(desk) == []
        desk.keys("⏎")
        assert desk.dialog
        assert misfits(desk) == []
        desk.keys("{Esc}{Down}")
