"""Keeping score of Toss for real cards."""

from random import Random

import pytest
from msgspec.structs import replace

from domain.problems import Problem
from domain.tabletop.refusals import TossReason
from domain.tabletop.toss import keeping
from domain.tabletop.toss.cards import Active, loose
from domain.tabletop.toss.keeping import Orders, Played, Recount, TurnDraft, orders
from tests.domain.tabletop.toss.support import start_tally


def play(tally, note):
    return keeping.play(tally, note, Random())


def with_cards(*cards_left, last_scoring=False):
    return replace(start_tally(len(cards_left), last_scoring), cards_left=cards_left)


@pytest.mark.parametrize(
    ("active", "points", "draws", "throws"),
    [(Active(5), 0, 1, 1), (Active(11), 1, 1, 1), (Active(13, draw=2, throw=1), 2, 3, 2)],
)
def test_the_worked_example(active, points, draws, throws):
    assert orders(start_tally(2), active) == Orders(points, 0, 0, 0, draws, throws)


def test_orders_go_only_as_far_as_the_decks_do():
    active = Active(attack=2, steal=2, draw=4, throw=1)
    assert orders(with_cards(2, 3), active) == Orders(0, 2, 1, 1, 2, 2)
    assert orders(with_cards(0, 3), active) == Orders(0, 2, 1, 1, 0, 0)


def test_a_turn_takes_from_the_decks_scores_and_passes_on():
    tally = play(start_tally(3), Played(Active(12, attack=1, steal=1, draw=2, throw=1), (1, 2), 2))
    assert (tally.cards_left, tally.rounds, tally.player) == ((13, 14, 14), ((2, 0, 0),), 1)


def test_a_victim_is_filled_in_only_where_there_is_no_choice():
    icons = (loose("attack"),) * 2
    assert TurnDraft(with_cards(5, 5), icons).played.victims == (1, 1)
    assert TurnDraft(with_cards(5, 1, 5), icons).played.victims == ()
    assert TurnDraft(with_cards(5, 1, 5), icons, (1,)).played.victims == (1, 2)


@pytest.mark.parametrize(
    ("note", "reason"),
    [
        (Played(Active(), (), 0), TossReason.THROW_AT_LEAST_ONCE),
        (Played(Active(throw=3), (), 2), TossReason.TOO_MANY_THROWN),
        (Played(Active(attack=1), (), 1), TossReason.ATTACK_FIRST),
        (Played(Active(attack=1, steal=1), (1,), 1), TossReason.STEAL_FIRST),
        (Played(Active(), (1,), 1), TossReason.NO_ATTACK_LEFT),
        (Played(Active(attack=1), (0,), 1), TossReason.NOT_AN_OPPONENT),
        (Played(Active(attack=2), (1, 1), 1), TossReason.DECK_IS_EMPTY),
        (Recount((16, 1, 5)), TossReason.NO_SUCH_COUNT),
        (Recount((-1, 1, 5)), TossReason.NO_SUCH_COUNT),
    ],
)
def test_a_turn_that_cannot_be_is_refused(note, reason):
    with pytest.raises(Problem) as refused:
        play(with_cards(5, 1, 5), note)
    assert refused.value.reason == reason


def test_the_game_ends_with_the_last_card_unless_a_recount_finds_another():
    tally = play(with_cards(1, 0), Played(Active(6), (), 1))
    assert tally.over
    with pytest.raises(Problem):
        play(tally, Played(Active(6)))
    assert not play(tally, Recount((0, 1))).over


def test_the_option_lets_everyone_score_once_more():
    tally = play(with_cards(1, 0, last_scoring=True), Played(Active(6), (), 1))
    for pips in (12, 18):
        assert not tally.over
        tally = play(tally, Played(Active(pips)))
    assert (tally.over, tally.rounds) == (True, ((1, 2), (3, 0)))
