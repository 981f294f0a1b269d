"""Whole games of Toss. The longer runs are in tests/benchmarks/toss.py."""

from random import Random

from msgspec.structs import replace

from domain.tabletop.toss import keeping
from domain.tabletop.toss.computer import choose, view_of
from domain.tabletop.toss.decks import DECKS
from domain.tabletop.toss.events import Attacked, Scored, Thrown
from domain.tabletop.toss.geometry import Pose
from tests.benchmarks.toss import outcomes, whole_game
from tests.domain.tabletop.toss.support import (
    arranged,
    at_random,
    course,
    dealt,
    start_tally,
    throw,
)


def test_games_of_two_to_six_end_and_never_gain_or_lose_a_card():
    assert all(whole_game(seed) > 15 for seed in range(100))


def test_the_computer_beats_a_random_player_in_70_percent_of_500_games():
    assert outcomes(choose, at_random, range(500))["won"] >= 350


def test_a_seed_decides_the_whole_game():
    def end(seed):
        dice = Random(seed)
        return list(course(dealt(["owl", "cook"], dice), [choose, choose], dice))[-1]

    assert end(1) == end(1) != end(2)


def test_the_computer_is_not_shown_the_order_of_any_deck():
    position = dealt(["owl", "magpie"], Random(1))
    reordered = replace(position, decks=tuple(deck[::-1] for deck in position.decks))
    assert reordered != position
    assert view_of(reordered) == view_of(position)


def test_the_computer_is_not_shown_a_card_that_has_landed_face_down():
    position = throw(arranged(), Pose(0, 0), face_up=False)
    assert position.events[0].card
    assert (view_of(position).events, view_of(position).table[-1].card) == ((), None)


def test_keeping_score_of_a_game_on_the_screen_gives_the_same_result():
    for seed in range(20):
        dice, seats = Random(seed), 2 + seed % 5
        first = dealt(
            dice.sample(sorted(DECKS), seats),
            dice,
            last_scoring=seed % 2 == 0,
            starter=seed % seats // 2,
        )
        positions = list(course(first, [choose] * seats, dice))
        tally = start_tally(seats, first.last_scoring, first.starter)
        for turn in turns_of(event for position in positions for event in position.events):
            tally = keeping.play(tally, turn, dice)
        assert (tally.over, tally.rounds) == (True, positions[-1].rounds)


def turns_of(events):
    turns = []
    for event in events:
        if isinstance(event, Scored):
            turns.append((event.active, [], set()))
        elif isinstance(event, Attacked):
            turns[-1][1].append(event.victim)
        elif isinstance(event, Thrown) and event.owner != event.player:
            turns[-1][1].append(event.owner)
        elif isinstance(event, Thrown):
            turns[-1][2].add(event.card)
    return [keeping.Played(active, tuple(victims), len(own)) for active, victims, own in turns]
