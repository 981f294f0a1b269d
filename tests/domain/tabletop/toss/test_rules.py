"""Toss on the screen, rule by rule."""

from random import Random

import pytest
from msgspec.structs import replace

from domain.problems import Problem
from domain.tabletop.refusals import TossReason
from domain.tabletop.table import Table
from domain.tabletop.toss import rules
from domain.tabletop.toss.cards import DECK_SIZE, Active
from domain.tabletop.toss.decks import DECKS, PATTERNS
from domain.tabletop.toss.events import Lapsed
from domain.tabletop.toss.flight import Aim, scatter
from domain.tabletop.toss.geometry import Pose, nearest_edge
from domain.tabletop.toss.moves import Attack, Choose, Decline, EndTurn, Lay, Steal, Throw
from domain.tabletop.toss.rules import legal_moves
from domain.tabletop.toss.table import active_icons
from tests.domain.tabletop.support import setup_of
from tests.domain.tabletop.toss.support import (
    FAR,
    SHOWN_AT,
    Steady,
    arranged,
    scores_of,
    start,
    throw,
    winners,
)


def play(position, move):
    return rules.play(position, move, Steady())


def refusal(position, move):
    with pytest.raises(Problem) as refused:
        play(position, move)
    return refused.value.reason


def numbers(cards):
    return [card.number for card in cards]


def test_1_everyone_takes_a_shuffled_deck_of_their_own_and_the_locations_lie_as_agreed():
    position = Table.begin(setup_of("toss", pattern="islands", lots=False)).position
    assert [each.pose for each in position.table] == list(PATTERNS["islands"])
    assert refusal(position, Throw(0)) == TossReason.CHOOSE_FIRST
    position = rules.play(position, Choose("owl"), Random(1))
    assert refusal(position, Choose("owl")) == TossReason.DECK_TAKEN
    position = rules.play(position, Choose("cook"), Random(1))
    assert sorted(numbers(position.decks[1])) == list(range(15)) != numbers(position.decks[1])
    assert {*position.turn.hand, *position.decks[0]} == set(DECKS["owl"])


@pytest.mark.parametrize("deck", DECKS)
def test_1_a_deck_has_fifteen_cards_with_several_icons_each(deck):
    assert len(DECKS[deck]) == DECK_SIZE == 15
    assert all(len(card.icons) >= 2 for card in DECKS[deck])


def test_2_only_a_players_own_wholly_uncovered_icons_are_active():
    position = arranged(shown=["6A"], rival=["55"])
    assert position.turn.active == Active(pips=6, attack=1)
    # The 6 reaches 37 mm above its card's centre, and half a card is 44 mm.
    x, y = SHOWN_AT[0].x, SHOWN_AT[0].y
    for above, pips in ((81, 6), (80, 0)):
        after = throw(arranged(shown=["6D"], deck="--"), Pose(x, y - above))
        assert active_icons(after.table, 0) == Active(pips=pips, draw=1)


def test_2_icons_hold_for_the_whole_turn_even_when_covered():
    position = throw(arranged(shown=["DT", "DT"], deck="--"), SHOWN_AT[0])
    position = throw(position, SHOWN_AT[1])
    assert active_icons(position.table, 0) == Active()
    assert (position.turn.player, position.turn.throws) == (0, 1)


@pytest.mark.parametrize(
    ("shown", "points", "drawn", "throws"),
    [(["5-"], 0, 1, 1), (["56"], 1, 1, 1), (["66", "1DDT"], 2, 3, 2), (["33"], 1, 1, 1)],
)
def test_3_the_worked_example(shown, points, drawn, throws):
    position = arranged(shown=shown)
    turn = position.turn
    assert (scores_of(position), len(turn.hand), turn.throws) == ((points, 0), drawn, throws)


def test_3_spare_pips_are_not_carried_to_the_next_turn():
    position = throw(throw(arranged(shown=["5-"]), FAR), FAR)
    assert position.rounds == ((0, 0), (0, 0))


def test_4_each_attack_discards_the_top_card_of_an_opponent():
    position = arranged(shown=["AA"], cards=(5, 5, 5))
    assert legal_moves(position) == [Attack(1), Attack(2), Decline()]
    position = play(play(position, Attack(1)), Attack(2))
    assert numbers(position.decks[1]) == numbers(position.decks[2]) == [1, 2, 3, 4]
    assert position.discards == (0, 1, 1)


@pytest.mark.parametrize(("face_up", "pips"), [(True, 6), (False, 0)])
def test_4_a_stolen_card_works_for_its_owner_if_face_up_and_costs_no_throw(face_up, pips):
    position = throw(play(arranged(shown=["S-"]), Steal(1)), Pose(0, 0), face_up=face_up)
    assert active_icons(position.table, 1) == Active(pips=pips)
    assert (position.turn.player, position.turn.throws, len(position.decks[1])) == (0, 1, 4)


def test_4_a_stolen_card_that_misses_is_not_thrown_again():
    position = throw(play(arranged(shown=["ST"]), Steal(1)), FAR)
    assert (position.discards, position.turn.missed, position.turn.throws) == ((0, 1), False, 2)


def test_4_with_no_card_to_take_the_icons_lapse():
    position = play(arranged(shown=["AAS"], cards=(5, 1)), Attack(1))
    assert Lapsed(0, 2) in position.events
    assert legal_moves(position) == [Throw(0)]


def test_5_no_more_is_drawn_than_the_deck_holds():
    assert numbers(arranged(shown=["DDD"]).turn.hand) == [0, 1, 2, 3]
    assert numbers(arranged(shown=["DDD"], cards=(2, 5)).turn.hand) == [0, 1]


def test_6_a_card_must_touch_another_or_is_discarded():
    touching, apart = (throw(arranged(), Pose(x, 0)) for x in (63, 64))
    assert (len(touching.table), touching.discards) == (2, (0, 0))
    assert (len(apart.table), apart.discards) == (1, (1, 0))


def test_6_a_miss_may_go_again_for_another_throw():
    missed = throw(arranged(shown=["DT"]), FAR, card=1)
    assert (numbers(missed.turn.hand), missed.discards) == ([1, 0], (0, 0))
    again = throw(missed, Pose(0, 0))
    assert (again.table[-1].card.number, again.discards, again.turn.player) == (1, (0, 0), 1)


def test_6_a_miss_that_does_not_go_again_is_discarded():
    missed = throw(arranged(shown=["DT"]), FAR)
    other, ended = throw(missed, Pose(0, 0), card=1), play(missed, EndTurn())
    assert (other.table[-1].card.number, other.discards) == (1, (1, 0))
    assert (numbers(ended.decks[0]), ended.discards) == ([1, 2, 3, 4], (1, 0))


def test_6_a_card_face_down_has_no_icons_but_covers_and_can_be_touched():
    position = arranged(rival=["66"])
    target = position.table[-1].pose
    position = throw(position, replace(target, x=target.x + 30), face_up=False)
    assert position.table[-1].card is None
    assert active_icons(position.table, 0) == active_icons(position.table, 1) == Active()
    assert throw(position, replace(target, x=target.x + 90)).events[0].hit


def test_6_a_card_whose_centre_is_past_the_edge_falls_off():
    position = arranged(pattern=[Pose(340, 0)])
    assert [throw(position, Pose(x, 0)).events[0].hit for x in (360, 361)] == [True, False]


def test_7_a_throw_comes_from_the_nearest_edge_and_strays_more_the_further_it_flies():
    poses = (Pose(0, 200), Pose(0, -200), Pose(350, 0), Pose(-350, 0))
    assert list(map(nearest_edge, poses)) == [(0, 220), (0, -220), (360, 0), (-360, 0)]
    middle, edge = Aim(Pose(0, 0)), Aim(Pose(0, 200))
    assert scatter(edge, False) < scatter(middle, True) < scatter(middle, False)


def test_8_the_hand_goes_back_on_top_and_the_turn_passes_to_the_left():
    position = throw(arranged(shown=["DD"], cards=(5, 5, 5)), FAR, card=1)
    assert (numbers(position.decks[0]), position.turn.player) == ([0, 2, 3, 4], 1)
    assert throw(throw(position, FAR), FAR).turn.player == 0


def test_8_a_player_with_no_cards_still_scores_attacks_and_steals():
    position = arranged(shown=["6AS"], cards=(0, 5))
    position = throw(play(play(position, Attack(1)), Steal(1)), FAR)
    assert (scores_of(position), position.discards, position.turn.player) == ((1, 0), (0, 2), 1)


@pytest.mark.parametrize(
    ("last_scoring", "scores", "won"), [(False, (2, 1), [0]), (True, (4, 4), [0, 1])]
)
def test_9_the_game_ends_with_the_last_card(last_scoring, scores, won):
    position = arranged(["66"], ["6-"], cards=(0, 1), deck="66", last_scoring=last_scoring)
    assert not position.over
    position = throw(position, Pose(0, 0))
    assert (position.over, scores_of(position), winners(position)) == (True, scores, won)
    assert legal_moves(position) == []
    assert refusal(position, EndTurn()) == TossReason.GAME_OVER


@pytest.mark.parametrize(
    ("shown", "move", "reason"),
    [
        ("--", EndTurn(), TossReason.THROW_AT_LEAST_ONCE),
        ("--", Throw(1), TossReason.NOT_IN_HAND),
        ("--", Throw(-1), TossReason.NOT_IN_HAND),
        ("--", Attack(1), TossReason.NO_ATTACK_LEFT),
        ("--", Decline(), TossReason.NOTHING_TO_DECLINE),
        ("--", Lay(), TossReason.NOTHING_TO_LAY),
        ("A-", Steal(1), TossReason.NO_STEAL_LEFT),
        ("AS", Steal(1), TossReason.ATTACK_FIRST),
        ("A-", Throw(0), TossReason.ATTACK_FIRST),
        ("S-", EndTurn(), TossReason.STEAL_FIRST),
        ("A-", Attack(0), TossReason.NOT_AN_OPPONENT),
        ("A-", Attack(7), TossReason.NOT_AN_OPPONENT),
        ("S-", Steal(2), TossReason.DECK_IS_EMPTY),
    ],
)
def test_an_illegal_move_names_its_cause(shown, move, reason):
    assert refusal(arranged([shown], cards=(5, 5, 0)), move) == reason


def test_a_stolen_card_cannot_be_kept():
    position = play(arranged(["SS"]), Steal(1))
    for move in (EndTurn(), Steal(1)):
        assert refusal(position, move) == TossReason.THROW_STOLEN_FIRST


def test_4_each_attack_and_steal_may_be_declined():
    position = play(arranged(["AAS"]), Decline())
    assert rules.taking(position.turn, 1) == Attack(1)
    position = play(position, Decline())
    assert rules.taking(position.turn, 1) == Steal(1)
    position = play(position, Decline())
    assert (len(position.decks[1]), legal_moves(position)) == (5, [Throw(0)])


def test_1_a_location_is_laid_on_the_table_before_anything_is_thrown():
    position = play(play(start(2, (), to_lay=1), Choose("owl")), Choose("cook"))
    for move in (Throw(0), Lay(Pose(400, 0))):
        assert refusal(position, move) == TossReason.LAY_FIRST
    assert play(position, Lay(FAR)).table[0].pose == FAR
