from collections import Counter
from itertools import combinations
from random import Random

import pytest

from domain.problems import Problem
from domain.tabletop.refusals import SixteenReason
from domain.tabletop.sixteen.cards import JOKER, Result
from domain.tabletop.sixteen.grid import CELLS, face_down, lines, open_sum, saving, shapes
from domain.tabletop.sixteen.moves import (
    Clear,
    Deal,
    Discard,
    Exchange,
    Look,
    Pass,
    Place,
    Swap,
    Take,
    TurnUp,
)
from domain.tabletop.sixteen.rules import legal_moves, why_not
from domain.tabletop.table import Table
from tests.domain.tabletop.sixteen.support import (
    CHAIN,
    PLAIN,
    after,
    any_kind_of_move,
    cards_in,
    grid,
    position,
)
from tests.domain.tabletop.support import setup_of

DRAW, PICK_UP = Take("pile"), Take("discards")
ONE_DOWN = "1 2 3 4 / (6)"
SWAPPING = (Swap((0, 1)), TurnUp(8))  # a whole turn with PLAIN


def refusal(start, *moves):
    with pytest.raises(Problem) as raised:
        after(start, *moves)
    return raised.value.reason


@pytest.mark.parametrize("players", range(2, 7))
def test_rule_1_sixteen_cards_each_face_down_from_a_deck_of_150(players):
    dealt = Table.begin(setup_of("sixteen", players=players)).position
    assert [len(face_down(each)) for each in dealt.grids] == [16] * players
    assert (len(dealt.discards), len(dealt.pile)) == (1, 149 - 16 * players)
    assert Counter(cards_in(dealt)) == dict.fromkeys(range(-2, 14), 9) | {JOKER: 6}


@pytest.mark.parametrize(("third", "starts"), [("(9) (3)", 2), ("(9) (2)", 1), ("(J) (-2)", 2)])
def test_rule_1_each_turns_up_two_and_the_highest_open_sum_starts(third, starts):
    rest = " (13) (13) /" + " (13) (13) (13) (13) /" * 3
    start = position(*(two + rest for two in ("(1) (2)", "(5) (6)", third)), phase="opening")
    assert refusal(start, DRAW) is SixteenReason.OPEN_TWO_FIRST
    opened = after(start, *[TurnUp(0), TurnUp(1)] * 3)
    assert [len(face_down(each)) for each in opened.grids] == [14] * 3
    assert (opened.phase, opened.seat) == ("first", starts)


def test_rule_2_a_turn_takes_two_cards_each_from_either_pile():
    first = after(position(discards=(5, 11)), PICK_UP)
    assert (first.held, first.discards) == (11, (5,))
    second = after(first, Place(0), DRAW)
    assert (second.seat, second.held, second.pile) == (0, 7, (11, 12, 0))
    assert after(second, Place(1)).seat == 1


def test_rule_2_a_swap_keeps_faces_turns_up_one_card_and_is_the_whole_turn():
    swapped = after(position(), Swap((0, 15)))
    assert swapped.grid == grid("(10) 2 3 4 / 6 8 9 10 / (1) (2) (3) (4) / (6) (8) (9) 1")
    assert refusal(swapped, DRAW) is SixteenReason.TURN_UP_FIRST
    assert after(swapped, TurnUp(0)).seat == 1
    assert refusal(position(), DRAW, Place(0), Swap((0, 1))) is SixteenReason.SWAP_TOO_LATE


def test_rule_3_a_placed_card_lies_face_up_and_the_old_one_is_discarded():
    placed = after(position(), DRAW, Place(12))
    assert placed.grid == grid("1 2 3 4 / 6 8 9 10 / (1) (2) (3) (4) / 7 (8) (9) (10)")
    assert (placed.discards, placed.phase) == ((11, 6), "second")


def test_rule_3_discarding_costs_turning_up_a_card():
    discarded = after(position(), DRAW, Discard())
    assert legal_moves(discarded) == [TurnUp(cell) for cell in range(8, 16)]
    assert refusal(discarded, TurnUp(0)) is SixteenReason.FACE_UP_ALREADY
    assert after(position("1 2"), DRAW, Discard()).phase == "second"


def test_rule_3_a_gap_cannot_be_filled():
    assert refusal(position(ONE_DOWN), DRAW, Place(5)) is SixteenReason.GAP
    assert refusal(position(ONE_DOWN), Swap((0, 5))) is SixteenReason.GAP


def test_rule_3_an_empty_pile_is_shuffled_from_all_discards_but_the_top():
    drawn = after(position(pile=(), discards=tuple(range(12))), DRAW)
    assert drawn.discards == (11,)
    assert sorted([*drawn.pile, drawn.held]) == list(range(11)) != [*drawn.pile, drawn.held]


@pytest.mark.parametrize("card", [*range(-2, 14), JOKER])
def test_rule_4_only_an_action_card_drawn_and_discarded_at_once_gives_an_action(card):
    start = position(pile=(0, card), discards=(card,))
    moves = set(legal_moves(after(start, DRAW, Discard())))
    assert ({Look(8), Exchange(8)} <= moves) == (card in (-2, 5, 13))
    assert refusal(start, PICK_UP, Discard(), Look(8)) is SixteenReason.NO_ACTION
    assert refusal(start, DRAW, Place(0), DRAW, Place(0), Look(8)) is SixteenReason.NO_ACTION


def test_rule_4_a_look_leaves_the_card_down_and_one_card_is_turned_up_in_all():
    acting = after(position(pile=(0, 5)), DRAW, Discard())
    assert refusal(acting, Look(0)) is SixteenReason.FACE_UP_ALREADY
    assert refusal(acting, Pass()) is SixteenReason.ACT_OR_TURN_UP
    for moves in ((Look(9), TurnUp(8)), (Exchange(9), TurnUp(8)), (TurnUp(8),)):
        done = after(acting, *moves)
        assert (done.phase, face_down(done.grid)) == ("second", list(range(9, 16)))


@pytest.mark.parametrize(
    ("cell", "old", "left"), [(0, 1, "0 2 3 4 / (6)"), (4, 6, "1 2 3 4 / (0)")]
)
def test_rule_4_an_exchanged_card_goes_under_the_pile_and_the_new_lies_as_it_did(cell, old, left):
    done = after(position(ONE_DOWN, pile=(9, 0, 13)), DRAW, Discard(), Exchange(cell))
    assert (done.grid, done.pile) == (grid(left), (old, 9))


def test_rule_4_with_nothing_face_down_the_action_can_still_be_declined():
    assert after(position("1 2", pile=(5,)), DRAW, Discard(), Pass()).phase == "second"


@pytest.mark.parametrize(
    ("picture", "straight", "bent"),
    [
        ("7 7 7 4", [(0, 1, 2)], []),
        ("7 / 7 / 7 / 7", [(0, 4, 8), (0, 4, 8, 12), (4, 8, 12)], []),
        ("7 J 7", [(0, 1, 2)], []),
        ("J J J", [(0, 1, 2)], []),
        ("7 7 / 7", [], [(0, 1, 4)]),
        ("7 7 J / 1 2 7", [(0, 1, 2)], [(0, 1, 2, 6), (1, 2, 6)]),
        ("7 J 8", [], []),
        ("7 7 (7)", [], []),
        ("7 7 1 7", [], []),
        ("1 2 7 7 / 7", [], []),
        ("7 1 2 / 3 7 4 / 5 6 7", [], []),
    ],
)
def test_rule_5_three_or_four_equal_cards_side_by_side(picture, straight, bent):
    assert lines(grid(picture), bend=False) == straight
    assert lines(grid(picture), bend=True) == sorted(straight + bent)


def test_rule_5_a_line_bends_once_at_most():
    # 16 + 8 straight; 4 corners in each of 9 squares; 4 Ls in each of 12 rectangles of six cells.
    assert (len(shapes(False)), len(shapes(True))) == (24, 24 + 36 + 48)
    sevens = position("7 7 7 / 7 7 7 / (1)")
    for square_tee_or_zigzag in ((0, 1, 4, 5), (0, 1, 2, 5), (0, 1, 5, 6)):
        assert refusal(sevens, Clear(square_tee_or_zigzag)) is SixteenReason.NOT_A_LINE
    assert refusal(position("7 7 / 7", bend=False), Clear((0, 1, 4))) is SixteenReason.NO_BENDS
    assert refusal(position("7 7 (7)"), Clear((0, 1, 2))) is SixteenReason.LINE_FACE_DOWN
    assert refusal(position("7 J 8"), Clear((0, 1, 2))) is SixteenReason.LINE_UNEQUAL


def test_rule_5_clearing_is_optional_and_the_line_waits_for_a_later_turn():
    offered = after(position("7 7 1 2 / (3)"), DRAW, Place(2), DRAW, Place(3))
    assert legal_moves(offered) == [Clear((0, 1, 2)), Pass()]
    later = after(offered, Pass(), *SWAPPING, Clear((0, 1, 2)))
    assert (later.grid, later.phase, later.discards[-3:]) == (grid("0 / (3)"), "first", (7, 7, 7))


def test_rule_6_rows_are_packed_left_and_then_columns_up():
    slid = after(position("1 7 2 3 / 4 7 7 (5) / 6 8 9 10 / 11 12 13 0"), Clear((1, 5, 6)))
    assert slid.grid == grid("1 2 3 10 / 4 (5) 9 0 / 6 8 13 / 11 12")


def test_the_worked_chain_ends_on_62():
    start = position(CHAIN)
    assert lines(start.grid, bend=True) == [(4, 5, 6)]
    middle = after(start, Clear((4, 5, 6)))
    assert middle.grid == grid("4 1 2 3 / 4 6 8 9 / 4 10 11 12 / 0")
    end = after(middle, Clear((0, 4, 8)))
    assert end.grid == grid("1 2 3 / 6 8 9 / 10 11 12 / 0")
    assert (open_sum(end.grid), lines(end.grid, bend=True)) == (62, [])


@pytest.mark.parametrize(("option", "turns"), [(True, [2, 0, 1]), (False, [2, 0])])
def test_rule_7_everyone_has_one_more_turn_and_the_finisher_is_last(option, turns):
    now = position(ONE_DOWN, ONE_DOWN, ONE_DOWN, seat=1, finisher_plays=option)
    now, taken = after(now, Swap((0, 1)), TurnUp(4)), []
    while now.phase != "scored":
        taken.append(now.seat)
        now = after(now, Swap((0, 1)), *map(TurnUp, face_down(now.grid)))
    assert (taken, now.results[0].finisher) == (turns, 1)


def test_rule_7_the_finisher_first_completes_the_turn():
    half = after(position(ONE_DOWN), DRAW, Place(4))
    assert (half.phase, half.finisher) == ("second", None)
    assert after(half, DRAW, Place(0)).finisher == 0


def test_rule_8_an_empty_grid_ends_the_turn_and_counts_minus_25_and_a_joker_25():
    emptied = after(position("7 7 (1)", "J 2 / (3) (4)"), DRAW, Place(2), Clear((0, 1, 2)))
    assert (emptied.seat, emptied.finisher) == (1, 0)
    assert after(emptied, Swap((0, 1)), TurnUp(4)).results == (Result((-25, 34), 0),)


def test_rule_8_nothing_clears_after_the_last_turn():
    start = position("(9) (9) (9) / (1)", "1 2", finisher=1)
    scored = after(start, Swap((0, 1)), TurnUp(4))
    assert (scored.results[0].sums, face_down(scored.grids[0])) == ((28, 3), [])
    assert refusal(scored, Clear((0, 1, 2))) is SixteenReason.ROUND_OVER


@pytest.mark.parametrize(
    ("sums", "points", "winners"),
    [
        ((10, 20), [10, 20], [0]),
        ((20, 10, 30), [40, 10, 30], [1]),
        ((10, 10, 30), [10, 10, 30], [0, 1]),
        ((-3, -25), [-3, -25], [1]),
        ((1, 0), [2, 0], [1]),
    ],
)
def test_rule_8_a_finisher_who_is_not_lowest_is_doubled(sums, points, winners):
    result = Result(sums, finisher=0)
    assert (result.points, result.winners) == (points, winners)


def test_rule_8_a_match_adds_up_its_rounds_and_can_be_prolonged():
    table, dice = Table.begin(setup_of("sixteen", rounds=2)), Random(1)
    assert why_not(table.position, Deal()) is SixteenReason.ROUND_NOT_OVER
    while not table.over:
        table.play(any_kind_of_move(table.position, dice))
    first, second = table.rounds
    assert table.totals == [first[0] + second[0], first[1] + second[1]]
    assert table.winners == [table.totals.index(min(table.totals))]
    longer = after(table.position, Deal())
    assert (longer.rounds, longer.over, len(longer.results)) == (3, False, 2)


def test_a_move_is_refused_with_a_reason_exactly_when_it_is_not_on_the_list():
    cells = [-1, *CELLS, 16]
    every = [DRAW, PICK_UP, Discard(), Pass(), Deal(), *map(Clear, ((), (0, 1), *shapes(True)))]
    every += [kind(cell) for kind in (TurnUp, Place, Look, Exchange) for cell in cells]
    every += map(Swap, [(3, 3), *combinations(cells, 2)])
    every += [Discard(other=True), *(Place(cell, other=True) for cell in cells)]
    acting = after(position("7 7 7 J / (1) 2", pile=(0, 5)), DRAW, Discard())
    clearing = after(acting, TurnUp(4), DRAW, Place(5))
    scored = after(position("1 2", finisher=1), Swap((0, 1)))
    others = [position(PLAIN, phase="opening"), position(CHAIN), after(position(CHAIN), DRAW)]
    others += [after(position(CHAIN, together=True), *takes) for takes in ([PICK_UP], [DRAW] * 2)]
    positions = [
        acting,
        after(acting, Look(4)),
        after(acting, TurnUp(4)),
        clearing,
        scored,
        *others,
    ]
    assert len({each.phase for each in positions}) == 8
    for each in positions:
        assert {move for move in every if not why_not(each, move)} == set(legal_moves(each))


def test_rule_2_both_cards_are_seen_before_either_is_decided_on():
    assert Table.begin(setup_of("sixteen")).position.together
    assert not Table.begin(setup_of("sixteen", one_by_one=True)).position.together
    start = position(pile=(5,), together=True)
    assert refusal(start, PICK_UP, Place(0)) is SixteenReason.TAKE_SECOND
    assert refusal(start, PICK_UP, PICK_UP) is SixteenReason.NO_DISCARDS
    both = after(start, PICK_UP, DRAW)
    assert (both.held, both.other) == (11, 5)
    assert after(both, Discard()).phase == "turning"
    assert after(both, Discard(other=True)).phase == "action"
    one = after(both, Place(0, other=True))
    assert (one.grid[0].value, one.held, one.other, one.seat) == (5, 11, None, 0)
    assert after(one, Place(1)).seat == 1


def test_a_card_still_in_hand_is_discarded_when_the_grid_is_emptied():
    start = position("7 7 (1)", together=True)
    emptied = after(start, DRAW, DRAW, Place(2), Clear((0, 1, 2)))
    assert (emptied.seat, emptied.held, emptied.discards[-1]) == (1, None, 0)
    assert cards_in(emptied) == cards_in(start)


@pytest.mark.parametrize(
    ("picture", "saved"), [("7 J 7 1", 39), ("-1 -1 -1 4", -3), ("0 0 0 4", 0), ("-1 -1 -1", 22)]
)
def test_what_a_clearing_saves(picture, saved):
    assert saving(grid(picture), (0, 1, 2)) == saved


@pytest.mark.parametrize(("card", "asked_again"), [(-1, False), (7, True)])
def test_a_line_that_would_cost_points_is_asked_about_only_once(card, asked_again):
    start = position(f"{card} {card} 1 {card} / (3) (4) (5) 9")
    offered = after(start, Swap((2, 3)), TurnUp(4))
    assert offered.phase == "clearing"
    later = after(offered, Pass(), *SWAPPING, Swap((3, 7)), TurnUp(5))
    assert (later.phase == "clearing") == asked_again
