"""Toss in the real window, by keys and by mouse."""

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel

from domain.tabletop.toss.cards import Active, TossCard
from domain.tabletop.toss.geometry import Pose, outline
from domain.tabletop.toss.keeping import Played, TurnDraft
from domain.tabletop.toss.moves import Attack, Decline, EndTurn, Steal, Throw
from reports.words.tabletop.toss import cry, still_to_do
from tests.domain.tabletop.support import read_table, setup_of
from tests.domain.tabletop.toss.support import FAR, RIVAL_AT, SHOWN_AT, arranged, throw
from tests.gui.fit import misfits, shrink
from tests.gui.tabletop.desk import button_places, said, sit

LEFT = Qt.MouseButton.LeftButton


def playing(desk, position, **setup):
    return sit(desk, setup_of("toss", players=len(position.decks), **setup), position).board


def moves(board):
    """As the file on disk has them."""
    return [step.move for step in read_table(board.session.file.path).steps]


def click_table(desk, board, pose):
    desk.click(board.view, board.view.pixel_of(pose.x, pose.y).toPoint())


def is_target(pile):
    return pile.property("role") == "warning"


def texts(widget):
    return [each.text() for each in widget.findChildren(QLabel) if each.isVisible()]


def test_decks_are_picked_by_key_or_mouse_and_only_once(bare):
    board = sit(bare, setup_of("toss")).board
    bare.keys("čč")  # 4 on a Czech keyboard
    assert said(bare) == "That deck is not free. Everyone picks one of their own."
    bare.click(board.picker.tiles["ghost"])
    assert board.position.chosen == ("owl", "ghost")
    assert board.view.isVisible()


def test_a_click_throws_the_chosen_card_at_that_place(bare):
    board = playing(bare, arranged(["DD"]))
    bare.click(board.hand, board.hand.places()[2].center().toPoint())
    click_table(bare, board, Pose(120, -60))
    (move,) = moves(board)
    assert move.card == 2
    assert (move.aim.pose.x, move.aim.pose.y) == pytest.approx((120, -60), abs=1)
    assert "Ada: 2 cards back on the deck." in board.story.toPlainText()


def test_keys_aim_turn_spin_and_throw(bare):
    board = playing(bare, arranged(["D-"]))
    bare.keys("2{Right}{Right}{Shift+Up}rrs⏎")
    (move,) = moves(board)
    assert (move.card, move.aim.pose, move.aim.spin) == (1, Pose(30, -3, 30), 2)


def test_holding_changes_the_steadiness_and_escape_lets_go(bare):
    board = playing(bare, arranged())
    QTest.keyPress(board, Qt.Key.Key_Space)
    bare.keys("{Esc}")
    QTest.keyRelease(board, Qt.Key.Key_Space)
    QTest.mousePress(board.view, LEFT)
    QTest.mouseRelease(board.view, LEFT, pos=QPoint(-5, -5))
    assert moves(board) == []
    QTest.keyPress(board, Qt.Key.Key_Space)
    bare.qtbot.waitUntil(lambda: abs(board.aiming.aim.shake - 1) > 0.2)
    QTest.keyRelease(board, Qt.Key.Key_Space)
    assert moves(board)[0].aim.shake != 1


def test_an_impatient_second_click_does_not_throw_the_next_players_card(bare):
    board = playing(bare, arranged())
    board.session.pace = 50
    click_table(bare, board, Pose(0, 0))
    click_table(bare, board, Pose(0, 0))
    bare.keys("⏎")
    assert len(moves(board)) == 1
    board.animation.setCurrentTime(board.animation.duration() // 2)
    in_the_air = board.view.grab().toImage()
    board.skip()
    assert board.view.grab().toImage() != in_the_air
    assert "Bob" in texts(board.heading)


def test_attack_and_steal_pick_a_deck_and_a_stolen_card_goes_either_side_up(bare):
    board = playing(bare, arranged(["AS", "S-"], cards=(5, 5, 5)))
    assert [is_target(pile) for pile in board.piles] == [False, True, True]
    bare.click(board.piles[2])
    bare.keys("2⏎3f⏎")
    attack, steal, down, again, up = moves(board)
    assert (attack, steal, again) == (Attack(2), Steal(1), Steal(2))
    assert (down.aim.face_up, up.aim.face_up) == (False, True)
    assert board.aiming.face_up


def test_a_miss_is_offered_again_and_the_turn_can_be_ended(bare):
    board = playing(bare, arranged(["DT"]))
    click_table(bare, board, FAR)
    assert "A miss! Throw it again, or it is discarded." in texts(board.panel)
    bare.click(board.end)
    assert (moves(board)[-1], board.position.discards) == (EndTurn(), (1, 0))


@pytest.mark.parametrize(
    ("shown", "keys", "why"),
    [
        ("--", "e", "Whoever holds a card must throw at least once."),
        ("--", "5", "You do not hold that many cards."),
        ("A-", "⏎", "Attack first: choose whose top card is discarded."),
        ("S-", "1", "Choose an opponent's deck."),
    ],
)
def test_an_illegal_move_is_explained_and_changes_nothing(bare, shown, keys, why):
    board = playing(bare, arranged([shown], cards=(5, 5, 5)))
    bare.keys(keys)
    assert (said(bare), moves(board)) == (why, [])


def test_an_active_icon_is_lit_and_one_that_is_partly_covered_is_not(bare):
    lower = SHOWN_AT[0]
    position = throw(arranged(["22"], deck="--"), Pose(lower.x, lower.y - 79))
    board = playing(bare, position)
    picture = board.view.grab().toImage()
    top, bottom = (
        picture.pixelColor(board.view.pixel_of(*outline(lower).on_table(icon.x, icon.y)).toPoint())
        for icon in position.table[1].card.icons
    )
    assert top.saturation() < 40
    assert bottom.name() == board.players[0].colour


@pytest.mark.parametrize("language", ["en", "cs"])
def test_six_play_to_the_end_on_a_small_screen(desk, language):
    shrink(desk, language)
    position = arranged(["DDDD", "AST"], cards=(6, 2, 2, 2, 2, 2))
    board = playing(desk, position, computers=(1, 2, 3, 4, 5))
    while not board.table.over:
        assert misfits(desk) == []
        if targets := [pile for pile in board.piles if is_target(pile)]:
            desk.click(targets[0])
        else:
            desk.keys("⏎")
        desk.qtbot.waitUntil(lambda: not board.table.computers_turn)
    assert desk.window.current.banner.isVisible()
    assert [pile.pips.text() for pile in board.piles] == [""] * 6
    assert misfits(desk) == []
    assert read_table(board.session.file.path).position == board.position
    assert sum(isinstance(move, Throw) for move in moves(board)) > 8


def scoring(desk, players=2, **options):
    return sit(desk, setup_of("toss", "score", players, lots=False, **options)).board


def test_tapped_icons_give_the_worked_examples_orders(bare):
    board = scoring(bare)
    for key in "661DDT":
        bare.click(board.taps[key])
    assert {"You score 2 points", "Draw 3 cards", "You have 2 throws"} <= set(texts(board))
    bare.keys("{Down}{Down}⏎")
    assert moves(board) == [Played(Active(13, draw=2, throw=1), (), 1)]
    assert (board.table.totals, board.piles[0].cards.text()) == ([2, 0], "14 cards")


def test_victims_are_named_by_mouse_or_after_enter_by_number(bare):
    board = scoring(bare, 3)
    bare.keys("6aas⏎")
    assert (said(bare), moves(board)) == ("Attack first: choose whose top card is discarded.", [])
    bare.keys("1")
    assert said(bare) == "Choose an opponent's deck."
    bare.keys("22{Backspace}3")
    bare.click(board.piles[2])
    assert "Discard the top card of: Bob, Cyril" in texts(board)
    bare.keys("⏎")
    assert board.position.cards_left == (14, 14, 13)


def test_a_turn_taken_back_is_offered_again_to_be_put_right(desk):
    board = scoring(desk)
    desk.keys("65dt{Down}⏎{Ctrl+Z}")
    assert board.draft.played == Played(Active(11, draw=1, throw=1), (), 1)
    desk.click(board.tapped, QPoint(10, 20))
    assert board.draft.played.active.pips == 5
    again = TurnDraft.of(board.position, Played(Active(13), (), 1))
    assert [icon.amount for icon in again.icons] == [6, 6, 1]


def test_a_recount_corrects_the_decks_and_keeps_what_was_tapped(bare):
    board = scoring(bare, last_scoring=True)
    bare.keys("6r16⏎")
    assert "from 0 to 15" in bare.dialog.trouble.text()
    bare.keys("{Ctrl+A}1{Tab}0⏎")
    assert (board.position.cards_left, board.draft.played.active) == ((1, 0), Active(6))
    bare.keys("⏎")
    assert "Bob: Score once more" in texts(board)
    bare.keys("66⏎⏎")
    assert (board.table.over, board.table.winners) == (True, [1])


@pytest.mark.parametrize("language", ["en", "cs"])
def test_keeping_score_for_six_fits_a_small_screen(desk, language):
    shrink(desk, language)
    board = scoring(desk, 6)
    desk.keys("r5{Tab}1{Tab}1{Tab}0{Tab}0{Tab}0⏎" + "6" * 30 + "assddt")
    assert board.draft.played.active == Active(180, 1, 2, 2, 1)
    assert misfits(desk) == []
    desk.keys("r")
    assert misfits(desk) == []


def test_an_attack_or_a_steal_is_skipped_with_real_cards(bare):
    board = scoring(bare)
    bare.keys("aas")
    for kind in ("attack", "steal"):
        bare.click(board.skips[kind])
    bare.click(board.record)
    assert board.position.cards_left == (14, 14)


def test_the_buttons_say_what_they_will_do_and_the_choices_outlive_a_change_of_theme(desk):
    board = playing(desk, arranged(["AS"]))
    assert board.decline.text() == "Skip the attack"
    desk.click(board.decline)
    assert board.decline.text() == "Skip the steal"
    desk.click(board.piles[1])
    assert board.side.text() == "Turn it face up"
    desk.click(board.side)
    desk.click(board.turn)
    desk.keys("{Ctrl+D}")
    click_table(desk, desk.window.current.board, Pose(0, 0))
    declined, _steal, thrown = moves(desk.window.current.board)
    assert (declined, thrown.aim.face_up, thrown.aim.pose.angle) == (Decline(), True, 30)


def test_the_players_lay_out_the_locations_and_are_told_who_starts(bare):
    board = sit(bare, setup_of("toss", pattern="own", locations=2)).board
    bare.keys("12")
    for pose in (Pose(-200, 0), Pose(200, 100)):
        click_table(bare, board, pose)
    assert [each.pose.x for each in board.position.table] == pytest.approx([-200, 200], abs=1)
    starter = board.players[board.table.turn].name
    assert f"{starter}: Has the first turn." in board.story.toPlainText()


def test_covering_ones_own_icons_is_not_cheered():
    own, rival = (throw(arranged(["66"], ["66"]), at).events[0] for at in (SHOWN_AT[0], RIVAL_AT))
    assert (cry(own, []), cry(rival, [])) == ("Oops, 2 own icons covered.", "Covered 2 icons!")


def test_a_card_at_the_tables_edge_and_a_long_line_of_the_log_are_shown_whole(desk):
    shrink(desk)
    board = playing(desk, arranged(cards=(5,) * 6))
    for pose in (Pose(360, -220, 35), Pose(-360, 220, 55)):
        for x, y in ((-31.5, -44), (-31.5, 44), (31.5, -44), (31.5, 44)):
            corner = board.view.pixel_of(*outline(pose).on_table(x, y))
            assert board.view.rect().contains(corner.toPoint())
    board.story.setPlainText("Maxmiliána Lípová: Útok! Františka Růžičková přichází o kartu.")
    assert (misfits(desk), board.story.verticalScrollBar().maximum()) == ([], 0)
    assert board.story.document().firstBlock().layout().lineCount() > 1


def test_no_pixel_tells_what_a_computer_holds(bare):
    position = arranged(["D-"])
    board = sit(bare, setup_of("toss", computers=[0]), position, paused=True).board
    before = board.grab().toImage()
    hand = (TossCard(7, "A66", 8), TossCard(8, "S11", 8))
    board.table.opening = replace(position, turn=replace(position.turn, hand=hand))
    board.refresh()
    assert (len(board.hand.pictures), board.grab().toImage()) == (2, before)


def test_a_plus_between_pips_adds_them_and_an_unclear_key_records_nothing(bare):
    board = scoring(bare)
    bare.keys("6+5⏎ž+⏎")
    assert [move.active.pips for move in moves(board)] == [11, 7]
    unclear = dict.fromkeys(["ž+ř", "a+6"], "a plus or a 1?")
    for keys, why in (unclear | dict.fromkeys(["17", "2*3", "3x2", "6-1"], "1 to 6")).items():
        bare.keys(keys + "⏎")
        assert (why in said(bare), len(moves(board))) == (True, 2)
        bare.keys("{Backspace}" * len(keys))


def test_declining_a_steal_keeps_the_attack_and_moves_no_button(desk):
    shrink(desk)
    board = scoring(desk, 3)
    places = button_places(board)
    desk.keys("as")
    desk.click(board.piles[2])
    desk.click(board.skips["steal"])
    assert button_places(board) == places
    desk.click(board.record)
    assert board.position.cards_left == (14, 15, 14)


def test_undo_in_a_half_typed_turn_leaves_the_turn_before(desk):
    board = scoring(desk)
    desk.keys("66⏎54{Ctrl+Z}")
    assert (len(moves(board)), board.draft.played.active) == (1, Active(5))
    desk.keys("{Ctrl+Z}{Ctrl+Z}")
    assert (moves(board), board.draft.played.active) == ([], Active(12))


def test_the_buttons_beside_the_table_keep_their_places(desk):
    shrink(desk)
    board = playing(desk, arranged(["AS", "DT"]))
    places = button_places(board.panel)
    assert "small" not in {each.property("role") for each in places}  # whose words keep left
    for keys in ("0", "2", "s", "⏎", "⏎"):
        desk.keys(keys)
        assert button_places(board.panel) == places


def test_a_player_with_no_cards_has_no_throws_left():
    assert still_to_do(arranged(["AT"], cards=(0, 5))) == "Still to use: 1 attack"
    assert still_to_do(arranged(["AT"])) == "Still to use: 1 attack, 2 throws"
