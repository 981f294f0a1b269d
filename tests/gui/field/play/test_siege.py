"""Sieges typed in the real window. What needs no window is in test_siege_editor."""

import random

import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtWidgets import QApplication

from domain.files.game_file import read_game
from domain.files.places import data_folder
from gui.field.play.siege.editor import SiegeState
from reports.status import status
from tests.support import fight

pytestmark = pytest.mark.opens_at("siege")

EXAMPLE = {"Red": 26, "Blue": 8, "Green": 0}


@pytest.fixture
def ledger(field):
    """The rulebook's example, with every card in the ledger."""
    field.do("setup", full_ledger=True)
    return field


def chips(desk):
    rows = desk.console.siege.blocks.rows
    return [tile.accessibleName() for row in rows for tile in row.tiles if tile.isVisible()]


def targets(desk):
    tiles = desk.console.siege.verdict.fights.targets
    return [tile.accessibleName() for tile in tiles if tile.isVisible()]


def hits(desk):
    return {(b["building"], b["copy"]): b["hits"] for b in desk.status["buildings"] if b["hits"]}


@pytest.mark.parametrize("typed", ["6 2⏎5 5⏎3 3 1⏎", "ž ě⏎ř ř⏎š š +⏎"], ids=["digits", "czech"])
def test_the_rulebooks_siege_takes_17_keys_of_the_25_allowed(field, typed):
    field.keys("{F3}" + typed + "⏎⏎")
    assert field.status["scores"] == EXAMPLE
    assert field.presses == 17
    assert field.dialog is None
    assert "tick 4 boxes" in field.verdict


def test_the_rows_show_the_outcome_and_target_and_the_next_card_is_asked_for(field):
    page = field.console.siege
    field.keys("{F3}6 2")
    assert (page.blocks.rows[0].outcome, page.blocks.rows[0].target) == ("4 hits", "Summer house")
    field.keys("⏎pe6 hel⏎⏎")
    assert (page.cards.heading.text(), page.proceed.isEnabled()) == ("Helenka: how strong?", False)
    field.keys("2⏎⏎")
    assert targets(field) == ["Target: Summer house"] * 2
    assert (page.record.accessibleName(), page.record.isEnabled()) == ("Record", True)


def test_eight_against_eight_takes_34_keys_of_the_50_allowed(field):
    field.keys("{F3}" + "4 2⏎" * 8 + "⏎")
    assert hits(field) == {("house", 1): {"Blue": 16}}
    assert field.presses == 34


def test_a_siege_can_be_typed_on_the_number_pad_alone(field):
    field.keys("{F3}")
    field.keys("6+2{Enter}/3+1{Enter}{Enter}{Enter}", Qt.KeyboardModifier.KeypadModifier)
    assert hits(field) == {("house", 1): {"Blue": 4, "Green": 2}}


def test_names_and_strengths_mix_and_stay_hidden_until_locked(ledger):
    ledger.keys("{F3}pe šá ě⏎")
    assert chips(ledger) == ["Pepa", "Šárka", "2"]
    assert ledger.console.siege.blocks.rows[0].outcome == ""
    ledger.keys("⏎")
    assert "Pepa 6 against Šárka 1 + 2 = 3" in ledger.verdict


def test_typed_strengths_can_be_hidden_too(field):
    field.keys("{F3}{Ctrl+H}6⏎")
    assert (chips(field), field.console.siege.blocks.rows[0].outcome) == (["?"], "")


def test_team_target_and_base_change_with_one_key_and_carry_on(field):
    field.do("build", team="Red", building="lodge")
    field.keys("{F3},.2⏎1⏎⏎⏎")
    assert hits(field) == {("lodge", 1): {"Green": 3}}
    field.keys("1⏎⏎⏎")
    assert hits(field) == {("lodge", 1): {"Green": 4}}
    field.keys("-1 3⏎⏎⏎")
    assert field.status["captured"]["Blue"] == 1


def test_a_half_typed_siege_survives_other_screens_and_a_change_of_language(field):
    field.keys("{F3}6 2⏎5 5⏎3 3{F2}{F5}{Ctrl+L}{F3} 1⏎⏎⏎")
    assert field.status["scores"] == EXAMPLE


def test_mistakes_are_mended_and_a_discarded_siege_comes_back(field):
    field.keys("{F3}9 9⏎6 4⏎{Up}{Backspace}2{Up}{Del}")
    assert chips(field) == ["6", "2"]
    field.keys("{Esc}")
    assert chips(field) == []
    field.keys("{Backspace}")
    assert chips(field) == ["6", "2"]


def test_a_siege_against_a_building_that_nobody_typed_offers_to_add_it(field):
    field.keys("{F3}..4⏎⏎")
    assert field.dialog.windowTitle() == "Paper wins"
    field.keys("⏎⏎")
    assert hits(field) == {("lodge", 1): {"Blue": 4}}


def test_a_siege_played_against_a_house_rule_is_recorded_as_a_discrepancy(field):
    field.do("rules", house_rules={"min_attackers": 3})
    field.keys("{F3}4⏎⏎")
    assert "at least 3 attackers" in field.console.siege.note.text()
    assert field.console.siege.record.accessibleName() == "Record anyway"
    field.keys("⏎")
    assert [each["kind"] for each in field.status["discrepancies"]] == ["house_rule_broken"]


def test_an_old_siege_is_corrected_on_the_board_and_keeps_its_time(field):
    field.do("build", team="Red", building="lodge")
    field.do("siege", base="Red", fights=[fight(8, 2, target="lodge")], at=300)
    field.do("tally", team="Blue", captured=1, at=900)
    field.keys("{F5}{Down}⏎{Backspace}5⏎⏎⏎")
    assert hits(field) == {("lodge", 1): {"Blue": 3}}
    assert [siege.at for siege in field.session.state.sieges] == [300]
    field.keys("{Ctrl+Z}")
    assert hits(field) == {("lodge", 1): {"Blue": 6}}


def test_undo_in_the_middle_of_a_siege_takes_back_typing(field):
    field.keys("{F3}6⏎⏎⏎4 1⏎{Ctrl+Z}")
    assert (chips(field), hits(field)) == (["4"], {("house", 1): {"Blue": 6}})


def test_any_keys_give_a_siege_or_a_message_and_never_a_traceback(field):
    dice = random.Random(0)
    keys = [
        *"0123456789" * 2,
        *" ⏎" * 12,
        *",.-!+=?ěščéa<&²٣",
        *("šá", "pepa", "9" * 30, "{Backspace}", "{Del}", "{Up}", "{Down}", "{Esc}"),
        *("{Ctrl+Z}", "{Ctrl+Y}", "{Ctrl+H}"),
    ]
    field.keys("{F3}")
    for key in dice.choices(keys, k=150):
        field.keys(key)
        if field.dialog:
            field.keys(dice.choice(["{Esc}", "⏎"]))
    assert field.status == status(field.session.state)
    field.keys("{Esc}{Esc}{Esc}{F3}")
    sieges = len(field.session.state.sieges)
    field.keys("1 2⏎⏎⏎")
    assert len(read_game(field.path).state.sieges) == sieges + 1


def test_a_siege_is_found_by_its_strengths_and_its_correction_can_be_given_up(field):
    field.keys("{F3}6 2⏎3 3 1⏎⏎⏎{F5}")
    assert field.console.journal.detail.text() == (
        "Blue 6 against 2: breaks through  ·  Blue 3 against 3 + 1 = 4: stopped"
    )
    field.keys("⏎{Del}{Up}{Del}")
    assert not field.session.states[SiegeState].draft.slots
    field.click(field.console.siege.discard)
    assert field.session.states[SiegeState].draft.replaces is None


def test_a_stack_of_sheets_is_typed_one_after_another_each_with_its_minute(field):
    field.keys("{F3}")
    field.click(field.console.siege.from_sheet)
    field.keys("12⏎6 2⏎⏎⏎" + "7:30⏎3⏎⏎⏎" + "⏎1⏎⏎")
    assert field.console.siege.note.text().startswith("Fill in the minute")
    field.keys("91⏎⏎")
    assert field.console.siege.note.text() == "The game has come only as far as 90:00."
    field.keys("40⏎⏎⏎")
    assert [siege.at for siege in field.session.state.sieges] == [450, 720, 2400]
    assert hits(field) == {("house", 1): {"Blue": 8}}


def test_the_pause_between_sieges_is_announced_until_it_is_over(field):
    field.do("rules", house_rules={"minutes_between_sieges": 5})
    field.keys("{F9}{F3}1⏎⏎⏎{F2}{F3}")
    assert field.console.siege.note.text() == (
        "House rule: the next siege of this base may begin in 5 min."
    )
    field.wait(270)
    assert field.console.siege.note.text().endswith("in 1 min.")
    field.wait(30)
    assert field.console.siege.note.text().startswith("Close the base.")


def draft_files():
    return list((data_folder() / "sieges").glob("*"))


def crash_and_reopen(desk, left_behind):
    """Open the game again, with the draft's file as a crash would have left it."""
    desk.close()
    for path, content in left_behind.items():
        path.write_bytes(content)
    desk.start()
    desk.workspace.open_game(desk.path)
    desk.keys("{F3}")


def saved_by_itself(desk, word):
    desk.qtbot.waitUntil(
        lambda: any(word in path.read_bytes() for path in draft_files()), timeout=30_000
    )
    return {path: path.read_bytes() for path in draft_files()}


def test_a_half_made_siege_survives_a_crash_and_is_not_in_the_log(field):
    entries = len(field.session.game.journal)
    field.keys("{F3}pe hel⏎5 5⏎3 3 1⏎⏎6⏎")
    crash_and_reopen(field, saved_by_itself(field, b'"strength":6'))
    assert len(read_game(field.path).journal) == entries
    field.keys("2⏎⏎⏎")
    assert field.status["scores"] == EXAMPLE
    field.qtbot.waitUntil(lambda: not draft_files(), timeout=30_000)


def test_building_a_page_flashes_no_window_of_its_own(field):
    flashed = []

    class Watch(QObject):
        def eventFilter(self, watched, event):
            is_window = watched.isWidgetType() and watched.isWindow()
            if event.type() == QEvent.Type.Show and is_window and watched is not field.window:
                flashed.append(type(watched).__name__)
            return False

    watch = Watch()
    QApplication.instance().installEventFilter(watch)
    field.keys("{Ctrl+D}{F3}{F4}{F5}")
    QApplication.instance().removeEventFilter(watch)
    assert flashed == []
