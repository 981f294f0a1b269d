import random

import pytest
from PySide6.QtCore import Qt

from domain.files.game_file import read_game
from domain.siege.entries import Shown
from gui.play.siege.chips import Chip
from gui.play.siege.draft import SiegeState
from gui.play.siege.dragging import Dragged
from gui.play.siege.reading import readings
from reports.status import status
from tests.support import fight

EXAMPLE = {"Red": 26, "Blue": 8, "Green": 0}


def chips(desk):
    return [
        chip.accessibleName() for chip in desk.console.siege.findChildren(Chip) if chip.isVisible()
    ]


def hits(desk):
    return {(b["building"], b["copy"]): b["hits"] for b in desk.status["buildings"] if b["hits"]}


@pytest.mark.parametrize("typed", ["6 2⏎5 5⏎3 3 1⏎", "ž ě⏎ř ř⏎š š +⏎"], ids=["digits", "czech"])
def test_the_rulebooks_siege_takes_17_keys_of_the_25_allowed(field, typed):
    field.keys("{F3}" + typed + "⏎⏎")
    assert field.status["scores"] == EXAMPLE
    assert field.presses == 17
    assert field.dialog is None
    assert "tick 4 boxes" in field.verdict


def test_eight_against_eight_takes_34_keys_of_the_50_allowed(field):
    field.keys("{F3}" + "4 2⏎" * 8 + "⏎")
    assert hits(field) == {("house", 1): {"Blue": 16}}
    assert field.presses == 34


def test_a_siege_can_be_typed_on_the_number_pad_alone(field):
    field.keys("{F3}")
    field.keys("6+2{Enter}/3+1{Enter}{Enter}{Enter}", Qt.KeyboardModifier.KeypadModifier)
    assert hits(field) == {("house", 1): {"Blue": 4, "Green": 2}}


def test_the_outcome_shows_as_it_is_typed(field):
    field.keys("{F3}6")
    seen = [field.console.siege.rows[0].outcome.text()]
    for more in (" 2", " 4", " 1"):
        field.keys(more)
        seen.append(field.console.siege.rows[0].outcome.text())
    assert seen == ["6 hits", "4 hits", "tie", "stopped"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("š", [Shown(3)]),
        ("šá", ["Šárka"]),
        ("sar", ["Šárka"]),
        ("+é", [Shown(10)]),
        ("+!", [Shown(1, upgraded=True)]),
        ("čí", []),
        ("jan", ["Jan"]),
        ("ja", ["Jan", "Jan Malý", "Jana"]),
        ("jan m", ["Jan Malý"]),
        ("mal", ["Jan Malý"]),
        ("²", []),
        ("!", []),
    ],
)
def test_a_word_is_a_strength_or_the_start_of_a_name(typed, meant):
    assert readings(typed, ["Šárka", "Jana", "Jan Malý", "Jan"], strongest=11) == meant


def test_names_and_strengths_mix_and_stay_hidden_until_locked(field):
    field.keys("{F3}pe šá ě⏎")
    assert chips(field) == ["Pepa ?", "Šárka ?", "?"]
    assert field.console.siege.rows[0].outcome.text() == ""
    field.keys("⏎")
    assert chips(field) == ["Pepa 6", "Šárka 1", "2"]


def test_typed_strengths_can_be_hidden_too(field):
    field.keys("{F3}{Ctrl+H}6⏎")
    assert (chips(field), "6" in field.verdict) == (["?"], False)


def test_a_hidden_razing_does_not_show_in_the_next_rows_target(field):
    field.do("boxes", team="Red", building="house", hits={"Blue": 19})
    field.keys("{F3}pe⏎")
    assert field.console.siege.rows[1].target.text() == "Summer house"


def test_an_unclear_name_is_not_guessed(field):
    field.keys("{F3}3 h⏎")
    assert "could be Helenka / Honza" in field.console.siege.note.text()
    field.keys("x⏎")
    assert "neither a strength nor a free defender" in field.console.siege.note.text()
    assert chips(field) == ["3"]


def test_a_missed_space_is_pointed_out(field):
    field.keys("{F3}62")
    assert "Is a space missing in 62?" in field.console.siege.note.text()


def test_team_target_and_base_change_with_one_key_and_carry_on(field):
    field.do("build", team="Red", building="lodge")
    field.keys("{F3},.2⏎1⏎⏎⏎")
    assert hits(field) == {("lodge", 1): {"Green": 3}}
    field.keys("1⏎⏎⏎")
    assert hits(field) == {("lodge", 1): {"Green": 4}}
    field.keys("-1 3⏎⏎⏎")
    assert field.status["captured"]["Blue"] == 1


def test_when_a_building_falls_later_attackers_pick_another(field):
    field.do("build", team="Red", building="lodge")
    field.do("build", team="Red", building="stable")
    field.keys("{F3}.6⏎3⏎⏎")
    assert "Gate lodge falls. From row 2 on" in field.console.siege.note.text()
    assert field.console.siege.rows[1].target.text() == "Summer house"
    field.keys("..⏎")
    assert hits(field) == {("lodge", 1): {"Blue": 6}, ("stable", 1): {"Blue": 3}}


def test_a_half_typed_siege_survives_other_screens_and_a_change_of_language(field):
    field.keys("{F3}6 2⏎5 5⏎3 3{F2}{F5}{Ctrl+L}{F3} 1⏎⏎⏎")
    assert field.status["scores"] == EXAMPLE


def test_a_base_cannot_build_while_its_siege_is_open(field):
    field.keys("{F3}6 2⏎{F7}⏎")
    assert "cannot build or upgrade while under siege" in field.message
    field.keys("{F3}{Esc}{F7}⏎")
    assert field.message == "Red builds: Gate lodge."


def test_mistakes_are_mended_and_a_discarded_siege_comes_back(field):
    field.keys("{F3}9 9⏎6 4⏎{Up}{Backspace}2{Up}{Del}")
    assert chips(field) == ["6", "2"]
    field.keys("{Esc}")
    assert chips(field) == []
    field.keys("{Backspace}")
    assert chips(field) == ["6", "2"]


def test_a_blocker_is_dragged_to_another_attacker_and_back_to_the_bench(field):
    field.keys("{F3}6 2⏎5⏎")
    siege = field.console.siege
    field.drop(Dragged(Shown(2), False, (0, 1)).packed(), siege.rows[1])
    assert "Blue 5 against 2" in field.verdict
    field.drop(Dragged(Shown(2), False, (1, 1)).packed(), siege.defenders.viewport())
    assert "against" not in field.verdict


def test_a_siege_can_be_clicked_together(field):
    field.keys("{F3}")
    siege = field.console.siege
    for bench, place in ((siege.attackers, 0), (siege.defenders, 0)):
        field.click(bench.viewport(), bench.visualItemRect(bench.item(place)).center())
    assert chips(field) == ["Pepa ?", "Helenka ?"]


def test_defenders_are_home_after_a_siege_and_one_undo_takes_it_all_back(field):
    field.do("card", player="Jirka", money=30)
    field.do("card", player="Šárka", wear=1)
    before = field.status
    field.keys("{F3}jir hon⏎pep zd⏎{Down}sar⏎⏎")
    players = field.status["players"]
    assert (players["Honza"]["money"], players["Zdeněk"]["card"], players["Šárka"]["wear"]) == (
        30,
        True,
        0,
    )
    field.keys("{Ctrl+Z}")
    assert field.status == before


def test_a_siege_against_a_building_that_nobody_typed_offers_to_add_it(field):
    field.keys("{F3}..4⏎⏎")
    assert field.dialog.windowTitle() == "Paper wins"
    field.keys("⏎⏎")
    assert hits(field) == {("lodge", 1): {"Blue": 4}}


def test_a_fighter_with_no_card_in_the_ledger_gets_the_one_on_paper(field):
    field.do("confiscate", player="Pepa")
    field.keys("{F3}pe⏎⏎ab⏎⏎")
    assert hits(field) == {("house", 1): {"Blue": 3}}


def test_a_siege_played_against_a_house_rule_is_recorded_as_a_discrepancy(field):
    field.do("rules", house_rules={"min_attackers": 3})
    field.keys("{F3}4⏎⏎")
    assert "at least 3 attackers" in field.console.siege.note.text()
    assert field.console.siege.proceed.accessibleName() == "Record anyway"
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


def test_a_siege_that_the_disk_refuses_stays_on_the_board(field):
    field.keys("{F3}6 2⏎⏎")
    field.session.file.store._db.execute("PRAGMA query_only=ON")
    field.keys("⏎")
    assert "read-only" in field.message
    assert (chips(field), hits(field)) == (["6", "2"], {})


def test_a_correction_meets_the_cards_as_they_were_then(field):
    field.keys("{F3}jir hon⏎⏎⏎")
    field.do("home", player="Jirka")
    field.do("card", player="Jirka", upgrades=["hooligan", "convict", "recidivist", "crowbar"])
    before = field.status
    field.keys("{F5}{Down}{Down}{Down}⏎⏎⏎")
    assert "Jirka 3 against Honza 5: stopped" in field.verdict
    field.keys("⏎")
    assert "Siege of Red" in field.message
    assert field.status == before


def test_a_correction_stays_before_a_total_of_the_same_moment(field):
    field.keys("{F3}6 2⏎5 5⏎3 3 1⏎⏎⏎{F8}2⏎{F5}{Down}⏎⏎⏎⏎")
    assert len(field.session.game.journal.void) == 1
    assert field.status["scores"] == EXAMPLE


def test_undoing_a_correction_after_reopening_brings_the_original_back(field):
    field.keys("{F3}6 2⏎⏎⏎{F5}⏎{Backspace}⏎⏎⏎")
    assert hits(field) == {("house", 1): {"Blue": 6}}
    field.keys("{Ctrl+W}⏎{Ctrl+Z}")
    assert hits(field) == {("house", 1): {"Blue": 4}}


def test_a_surname_belongs_to_the_first_name_before_it(field):
    for name, team in (("Pavel Novák", "Blue"), ("Jan Novák", "Red"), ("Nora", "Red")):
        field.do("player", player=name, team=team)
    field.keys("{F3}pavel novak⏎")
    assert chips(field) == ["Pavel Novák ?"]
    field.keys("{Esc}pav nor⏎")
    assert chips(field) == ["Pavel Novák ?", "Nora ?"]


def test_undo_in_the_middle_of_a_siege_takes_back_typing(field):
    field.keys("{F3}6⏎⏎⏎4 1⏎{Ctrl+Z}")
    assert (chips(field), hits(field)) == (["4"], {("house", 1): {"Blue": 6}})


@pytest.mark.parametrize("seed", range(6))
def test_any_typing_gives_a_siege_or_a_message_and_never_a_traceback(field, seed):
    dice = random.Random(seed)
    keys = [
        *"0123456789" * 2,
        *" ⏎" * 12,
        *",.-!+ěščéa<&²٣",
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
    assert not field.session.states[SiegeState].draft.is_open
    field.click(field.console.siege.discard)
    assert field.session.states[SiegeState].draft.replaces is None


def test_an_attacker_who_gets_through_with_no_target_is_pointed_out(field):
    note = field.console.siege.note
    field.keys("{F3}1 2⏎6 2")
    assert not note.text()
    field.keys(".")
    assert note.text().startswith("Row 2 gets through but strikes nothing.")


def test_a_row_typed_afresh_in_a_correction_keeps_its_team_and_target(field):
    field.do("build", team="Red", building="lodge")
    field.do("siege", base="Red", fights=[fight(3, 5, team="Green", target="lodge")], at=300)
    field.do("siege", base="Red", fights=[fight(1, target="house")], at=900)
    field.keys("{F5}{Down}⏎{Backspace}{Backspace}5 3⏎⏎⏎")
    assert hits(field) == {("lodge", 1): {"Green": 2}, ("house", 1): {"Blue": 1}}


def test_removing_a_row_leaves_the_team_of_those_below_it(field):
    field.keys("{F3},2⏎3⏎{Up}{Up}{Del}⏎⏎⏎")
    assert hits(field) == {("house", 1): {"Green": 3}}
