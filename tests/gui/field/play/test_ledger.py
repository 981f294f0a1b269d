import pytest
from PySide6.QtTest import QTest

from gui.field.play.ledger.card_view import CardView
from tests.gui.fit import misfits, shrink
from tests.gui.pointer import Pointer

pytestmark = pytest.mark.opens_at("ledger")


def card(desk, player):
    return desk.status["players"][player]


def test_each_action_is_one_key_after_a_few_letters(field):
    field.keys("{F4}sa⏎1⏎2⏎+⏎d")
    figures = field.console.ledger.card.figures
    assert {caption: figure.text() for caption, figure in figures.items()} == {
        "Strength": "2",
        "Money": "10",
        "Loot": "0",
        "Wear": "0",
    }
    field.keys("pe⏎3sa⏎")
    assert (card(field, "Šárka")["card"], card(field, "Pepa")["loot"]) == (False, 10)
    field.keys("pe⏎4")
    assert not card(field, "Pepa")["card"]


def test_the_next_name_never_buys_an_upgrade(field):
    field.do("card", player="Šárka", money=90)
    field.keys("{F4}sa⏎2de")
    assert card(field, "Šárka")["upgrades"] == []


def test_upgrades_not_available_say_why(bench):
    bench.do("card", player="Helenka", money=10)
    view = CardView(bench.session, print)
    view.show_player(bench.session.state.roster.player_named("Helenka"))
    why = {id: line.why_not for id, line in view.lines.items()}
    assert why["gardener"] == "not standing: Gate lodge"
    assert (why["servant"], why["musket"], why["sabre"]) == (
        "first: Gardener",
        "too little money",
        "",
    )


def test_pooling_proposes_shares(field):
    field.do("card", player="Pepa", money=10)
    field.do("card", player="Jirka", money=10)
    field.keys("{F4}pe⏎5⏎")
    assert field.message == "Blue builds: Den. Paid: Pepa 10, Jirka 10."


def test_shares_that_do_not_add_up_keep_the_form_open(field):
    field.keys("{F4}pe⏎5⏎")
    assert "add up to 0, but the price is 20" in field.dialog.trouble.text()
    field.keys("{Tab}20⏎⏎")
    assert "Blue builds: Den. Paid: Pepa 20." in field.message


@pytest.mark.parametrize(
    ("before", "attempt", "correction", "after"),
    [
        ("sa⏎1", "⏎1", "⏎", {"money": 20}),
        ("sa⏎4", "⏎1", "⏎", {"card": True, "money": 10}),
        ("", "sa⏎d", "120⏎", {"money": 110, "upgrades": ["sabre"]}),
        ("", "sa⏎b", "⏎", {"money": 0, "upgrades": ["watchman", "gardener"]}),
        ("sa⏎6d⏎", "⏎e", "⏎", {"upgrades": ["musket"]}),
        ("sa⏎6d⏎", "⏎d", "⏎", {"upgrades": ["sabre"]}),
        ("sa⏎4", "⏎3jir⏎", "abc⏎", {"card": True, "strength": 4}),
    ],
    ids=["stamp", "no card", "money", "building and rank", "group", "held", "duel"],
)
def test_paper_wins_in_at_most_five_keys_and_leaves_a_trace(
    field, before, attempt, correction, after
):
    field.keys("{F4}" + before)
    untouched = field.status
    field.keys(attempt)
    assert field.dialog.windowTitle() == "Paper wins"
    field.presses = 0
    field.keys(correction)
    assert field.presses <= 5
    assert field.dialog is None
    assert {key: card(field, "Šárka")[key] for key in after} == after
    assert "Šárka, as on paper:" in field.message
    field.keys("{Ctrl+Z}")
    assert field.status == untouched


def test_declining_a_correction_changes_nothing(field):
    before = field.status
    field.keys("{F4}sa⏎d{Esc}")
    assert field.status == before
    assert "has 0 on the card and needs 10" in field.message


def test_a_player_is_added_during_the_game(field):
    field.keys("{F4}{Ctrl+I}Pepa⏎")
    assert "already a player “Pepa”" in field.dialog.trouble.text()
    field.keys(" <b>&⏎")
    assert "Pepa <b>&" in field.status["players"]


def test_the_search_and_the_player_outlive_a_change_of_theme(field):
    field.keys("{F4}h{Down}{Ctrl+D}")
    finder = field.console.ledger.finder
    assert (finder.field.text(), finder.player.name) == ("h", "Honza")


def test_a_card_is_corrected_and_an_upgrade_bought_by_pointer_alone(field):
    pointer = Pointer(field)
    field.keys("{F4}sa")
    pointer.tap("Correct the card…", "Money: more", "Money: more", "Wear: more", "Record")
    pointer.tap_at(pointer.at(pointer.find("Sabre: buy for 10")), QTest.mouseDClick)
    assert field.dialog is None
    held = card(field, "Šárka")
    assert (held["money"], held["wear"], held["upgrades"]) == (10, 1, ["sabre"])


@pytest.mark.parametrize("language", ["cs", "en"])
def test_the_ledger_and_its_dialogs_fit_a_small_laptop(desk, language):
    shrink(desk, language)
    desk.open_example("ledger")
    for number in range(12):
        desk.do("player", player=f"Žofie {'Nejedlá-Řeháková ' * 5}{number}", team="Red")
    desk.keys("{F4}zof")
    assert misfits(desk) == []
    for key in "356b":
        desk.keys("{Esc}zof⏎" + key)
        assert desk.dialog
        assert misfits(desk) == []
        desk.keys("{Esc}")
