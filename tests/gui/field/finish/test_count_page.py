import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from domain.files.game_file import GameFile, read_game
from domain.files.ruleset_file import read_ruleset
from domain.teams.entries import NewTeam
from gui.field.finish.count_form import CHECK
from reports.results import results
from tests.gui.fit import misfits, shrink
from tests.gui.pointer import Pointer
from tests.support import FIXED_TABLES, fight, text_of

pytestmark = pytest.mark.opens_at("count")

SHEETS = "{F10}2{Down}⏎1{Down}1{Down}{Down}"  # the ⏎ says that the game is over
PAPER_ONLY = SHEETS + "1⏎1⏎1⏎" + "4⏎2⏎" + "6⏎0⏎" + "0⏎0⏎"
SCORES = {"Red": 41, "Blue": 34, "Green": 7}


@pytest.fixture
def played(field):
    """Blue has hit the house four times and Green twice, and the game has ended."""
    field.session.record([field.session.clock_entry("start")])
    fights = [fight(4, target="house"), fight(2, target="house", team="Green"), fight(1, 3)]
    field.do("siege", base="Red", fights=fights)
    field.session.record([field.session.clock_entry("end")])
    field.settle()
    return field


def pick(desk, title):
    page = desk.console.count
    desk.click(next(line for line in page.lines.values() if line.accessibleName() == title))
    return page.form


def texts(form):
    return [field.text() for field in form.fields.values()]


def new_game(desk, *names, page="count"):
    teams = [NewTeam(name, name == names[0]) for name in names]
    file = GameFile.create(desk.path, read_ruleset(FIXED_TABLES), teams)
    desk.workspace.set_game(file, page=page)
    desk.settle()


def test_the_reference_game_is_counted_in_110_keys_of_the_250_allowed(desk):
    new_game(desk, "Red", "Blue", "Green", "Yellow")
    sheets = "41⏎12⏎50⏎" + "22⏎12⏎37⏎" + "19⏎12⏎33⏎" + "25⏎12⏎38⏎" + "3⏎"
    built = "1⏎2⏎2⏎2⏎1⏎1⏎"
    cards = "12⏎10⏎11⏎10⏎0⏎0⏎2⏎3⏎1⏎3⏎3⏎4⏎0⏎0⏎0⏎0⏎0⏎0⏎1⏎0⏎2⏎5⏎5⏎5⏎0⏎11⏎0⏎"
    desk.keys("{F10}" + sheets + built + cards)
    assert desk.presses == 110
    assert desk.console.count.status.isVisible()
    assert desk.console.count.status.text().startswith("The count is complete.")
    assert desk.console.count.status.text().endswith("Every card is accounted for.")
    assert desk.status["scores"] == {
        "Red": 47 + 41 + 20,
        "Blue": 99 + 132 + 20,
        "Green": 96 + 114,
        "Yellow": 69 + 150,
    }


def test_the_pointer_alone_counts_a_game_with_an_unreadable_card(played):
    form = played.console.count.form

    def tap(*keys):
        for key in keys:
            played.click(form.keypad[key] if isinstance(key, str) else key)

    tap("1", "9", "Erase", "2", form.submit)  # Red has 12 cards
    tap(form.zeros, "3", form.submit, form.submit)  # Blue has none, Green 3; the bank is skipped
    tap("1", "Next figure", "1", form.zeros)  # the house and the lodge were built
    tap("5", form.take)  # only Blue's boxes can be made out
    tap(form.zeros)
    assert (played.status["scores"], played.status["provisional"]) == (
        {"Red": 13 + 6 + 7 + 12 * 5, "Blue": 10, "Green": 4 + 3 * 3},
        False,
    )
    said = (
        "Summer house: the card shows Blue 5; the console had Blue 4. The card counts.",
        "Summer house: for what could not be read, live figures were taken: Green 2.",
    )
    assert played.console.count.differences.text() == "\n\n".join(said)
    report = text_of(results(read_game(played.path), played.folder / "r.pdf"))
    assert all(sentence in report for sentence in said)
    played.click(played.console.count.results)
    assert played.console.page == "results"


def test_live_figures_stand_beside_the_fields_and_a_difference_is_shown(played):
    form = pick(played, "Summer house")
    assert (texts(form), [each.text() for each in form.live.values()]) == (
        ["", ""],
        ["live: 4", "live: 2"],
    )
    played.keys("4⏎3⏎")
    differences = played.console.count.differences.text()
    assert "the card shows Blue 4, Green 3; the console had Blue 4, Green 2" in differences
    pick(played, "Summer house")
    assert [each.property("role") for each in form.live.values()] == ["live", "differs"]


def test_the_next_step_says_when_a_complete_count_differs_from_the_live_entries(played):
    for team, cards in (("Red", 2), ("Blue", 1), ("Green", 1)):
        played.do("tally", team=team, captured=cards, final=True)
    played.do("sheet", team="Red", built={"house": 1, "lodge": 1})
    played.do("boxes", team="Red", building="house", hits={"Blue": 4, "Green": 3}, final=True)
    played.do("boxes", team="Red", building="lodge", hits={}, final=True)
    assert played.console.next_step.missing.text() == "The count differs from the live entries."


def test_more_cards_than_were_issued_come_with_the_way_to_check_them(played):
    played.keys("9⏎5⏎5⏎" + "1⏎5⏎5⏎" * 2)
    said = played.console.count.differences.text()
    assert "More than were issued: 11 cards.\n\nCount the captured cards in each base's" in said
    assert "includes the spares from the bank" in said


@pytest.mark.parametrize("language", ["cs", "en"])
def test_what_a_paper_records_is_told_in_one_line_of_full_size(desk, language):
    shrink(desk, language)
    new_game(desk, "Červení", "Modří")
    desk.keys("112⏎15⏎140⏎")
    line = desk.console.message
    assert "140" in line.text()
    assert line.fontMetrics().horizontalAdvance(line.text()) <= line.contentsRect().width()


def test_a_blank_becomes_zero_only_when_that_is_asked_for(played):
    form = pick(played, "Summer house")
    played.keys("4⏎⏎")
    assert (form.trouble.text(), played.session.state.totals) == ("Still blank: Green.", [])
    played.keys("⏎")
    assert (played.session.state.totals, form.zeros.hasFocus()) == ([], False)
    played.click(form.zeros)
    assert played.status["buildings"][0]["hits"] == {"Blue": 4}


def test_a_card_with_no_live_figures_points_to_the_siege_sheet(field):
    field.keys("{F10}")
    assert "siege sheet" in pick(field, "Summer house").advice.text()


def test_a_double_tap_does_not_fill_the_next_paper_with_zeros(played):
    zeros, window = played.console.count.form.zeros, played.window
    place = zeros.mapTo(window, zeros.rect().center())
    QTest.mouseDClick(window.windowHandle(), Qt.MouseButton.LeftButton, pos=place)
    assert [each.entry.team for each in played.session.state.totals] == ["Red"]


def test_a_figure_in_mid_game_asks_before_it_ends_the_game(field):
    field.keys("{F9}")
    field.do("siege", base="Red", fights=[fight(1)])
    before = len(field.session.game.journal)
    field.keys("{F10}7{Down}")
    assert field.dialog.windowTitle() == "Is the game over?"
    assert "Ending early favours the host." in " ".join(field.labels)
    field.keys("{Esc}{F2}{F10}")
    assert (len(field.session.game.journal), texts(field.console.count.form)[0]) == (before, "7")
    field.keys("{Down}⏎")
    assert (field.session.state.clock.phase, field.status["captured"]["Red"]) == ("ended", 7)


def test_undo_takes_back_the_typing_and_then_the_recorded_figure(played):
    played.keys("7{Down}{Up}9{Ctrl+Z}")
    assert (texts(played.console.count.form)[0], played.status["captured"]["Red"]) == ("7", 7)
    played.keys("{Ctrl+Z}")
    assert (texts(played.console.count.form)[0], played.status["captured"]["Red"]) == ("", 1)
    played.keys("{Ctrl+Y}")
    assert texts(played.console.count.form)[0] == "7"


def test_a_half_typed_card_survives_a_change_of_colours_language_and_page(played):
    pick(played, "Summer house")
    played.keys("4⏎{Ctrl+D}{Ctrl+L}{F2}")
    assert "nejsou zapsaná" in played.message
    played.keys("{F10}")
    assert (texts(played.console.count.form), played.session.state.totals) == (["4", ""], [])


@pytest.mark.parametrize("leave", ["{Ctrl+W}", "{F11}"])
def test_a_figure_typed_just_before_leaving_is_recorded(field, leave):
    field.keys("{Ctrl+E}{F10}7" + leave)
    assert [each.entry.captured for each in read_game(field.path).state.totals] == [7]


@pytest.mark.parametrize("language", ["cs", "en"])
def test_every_paper_fits_a_small_screen_with_eight_long_names(desk, language):
    shrink(desk, language)
    new_game(desk, *(f"{n} {'Nejudatnější ' * 7}".strip() for n in range(8)), page="scores")
    desk.do("rules", house_rules={"max_cards_per_rival": 10, "lackeys_score_nothing": True})
    desk.do("setup", full_ledger=True)
    desk.keys("{F9}")
    assert misfits(desk) == []  # the radio totals
    desk.keys("{F10}1{Down}")
    assert misfits(desk) == []
    desk.keys("⏎")
    page = desk.console.count
    while page.state.current != CHECK:
        assert misfits(desk) == []
        desk.keys("{Down}")
    assert misfits(desk) == []


def test_taken_figures_that_a_late_siege_outdates_are_shown_and_taken_again(played):
    page, pointer = played.console.count, Pointer(played)
    played.keys(".{Down}0{Down}0{Down}{Down}1⏎0⏎0⏎")
    pointer.tap("Unreadable: take live figures")
    assert page.state.current == CHECK
    assert "live figures were taken: Blue 4, Green 2." in page.differences.text()
    assert "unreadable, as recorded live: Blue 4" in played.console.message.text()
    pointer.tap("Results")
    assert not played.console.results.status.isVisible()
    played.do("siege", base="Red", fights=[fight(3, target="house"), fight(1, 3)], at=0)
    assert played.console.results.status.text().startswith("Live figures stood in")
    shrink(played)
    assert misfits(played) == []
    shrink(played, "en")
    pointer.tap("Check the count")
    page = played.console.count
    assert "Blue 4, Green 2, but the live figures are now Blue 7," in page.differences.text()
    assert "It counts as 1 card, but the live figure is now 2." in page.differences.text()
    assert page.status.text().startswith("Live figures stood in for an unreadable paper")
    played.click(page.again)
    assert played.status["buildings"][0]["hits"] == {"Blue": 7, "Green": 2}
    assert (played.status["captured"]["Red"], "now" in page.differences.text()) == (2, False)


def test_a_digit_replaces_a_figure_that_was_only_shown(played):
    form = pick(played, "Summer house")
    played.keys("4⏎0⏎")
    pick(played, "Summer house")
    played.click(form.fields[form.paper.figures[1].key])
    played.click(form.keypad["1"])
    played.keys("5")
    assert texts(form) == ["4", "15"]


def test_the_number_of_remarks_follows_the_typing(played):
    played.keys("7")
    assert played.console.count.lines[CHECK].summary.text() == "1 remark"


def test_a_paper_only_count_has_no_live_figures_and_a_later_verdict_says_that_it_stands(field):
    field.keys(PAPER_ONLY)
    assert (field.status["scores"], field.session.state.clock.phase) == (SCORES, "ended")
    form = pick(field, "Summer house")
    assert ({each.text() for each in form.live.values()}, form.take.isVisible()) == ({""}, False)
    field.keys("{F3}6 2⏎⏎")
    assert field.console.siege.note.text().startswith("The final count stands")
    assert ("changes no score" in field.verdict, "tick" in field.verdict) == (True, False)
    field.keys("{F9}")  # play after the clock is started again does count
    assert ("changes no score" in field.verdict, "tick" in field.verdict) == (False, True)


def test_a_half_typed_paper_is_there_again_after_closing_the_game(played):
    pick(played, "Summer house")
    played.keys("4⏎{Ctrl+W}⏎{F10}")
    assert (texts(played.console.count.form), played.session.state.totals) == (["4", ""], [])
    assert played.message == "Summer house: what is typed is not recorded yet."
    played.keys("⏎2⏎{Ctrl+W}⏎{F10}")
    assert not played.console.count.has_unrecorded()


def test_many_buildings_cut_off_neither_the_complaint_nor_the_way_to_the_check(played):
    shrink(played, "en")
    page = played.console.count
    played.click(pick(played, "Total built").submit)
    assert page.form.trouble.text() == "Fill in every figure that shows a question mark."
    played.keys("1⏎9⏎9⏎")
    assert not page.lines[CHECK].visibleRegion().isEmpty()


def test_the_page_shows_a_refusal_beside_the_figures_and_a_discrepancy_in_the_check(played):
    form = pick(played, "Summer house")
    played.keys("15⏎9⏎")
    assert ("only 20 life boxes" in form.trouble.text(), texts(form)) == (True, ["15", "9"])
    played.do("boxes", team="Red", building="house", copy=2, hits={}, final=True)
    assert "two standing copies of one building" in played.console.count.differences.text()
    pick(played, "Red")
    played.keys(".{Down}")
    assert "Red: the sheet could not be read" in played.status["differences"][0]
