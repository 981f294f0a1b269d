from collections import Counter
from random import Random
from typing import get_args

from msgspec.structs import replace

from domain.tabletop.sixteen.computer import UNKNOWN, computer, view_of
from domain.tabletop.sixteen.grid import GridCard
from domain.tabletop.sixteen.moves import Clear, Deal, Discard, Look, Move, Place, Swap, Take
from domain.tabletop.sixteen.rules import legal_moves
from domain.tabletop.table import Table
from tests.domain.tabletop.sixteen.support import (
    after,
    any_kind_of_move,
    at_level,
    mixed_game,
    position,
    wins,
)
from tests.domain.tabletop.support import setup_of


def test_the_computer_beats_a_random_player_in_90_per_cent_of_500_rounds():
    assert wins(computer, any_kind_of_move, range(500)) >= 450


def test_self_play_always_ends_and_never_gains_or_loses_a_card():
    """Every mix of players and options once. The benchmark plays 1,000."""
    made = sum((mixed_game(seed)[1] for seed in range(60)), Counter())
    assert set(made) == set(get_args(Move)) - {Deal}


def test_the_computer_plays_the_same_whatever_the_hidden_cards_are():
    table, dice = Table.begin(setup_of("sixteen", players=3, rounds=1)), Random(0)

    def changed(card, own):
        hidden = card and (card.face == "down" or (card.face == "seen" and not own))
        return GridCard(dice.randrange(14), card.face) if hidden else card

    while not table.over:
        now = table.position
        grids = [[changed(c, seat == now.seat) for c in g] for seat, g in enumerate(now.grids)]
        other = replace(now, grids=tuple(map(tuple, grids)), pile=now.pile[::-1])
        assert view_of(other, now.seat) == view_of(now, now.seat)
        for level in ("usual", "strong"):
            assert computer(other, Random(1), level) == computer(now, Random(1), level)
        assert legal_moves(view_of(now, now.seat)) == legal_moves(now)
        table.play(table.computer_move())


def test_a_peek_is_known_only_to_its_player():
    peeked = after(position(pile=(5,)), Take("pile"), Discard(), Look(15))
    assert [view_of(peeked, seat).grids[0][15].value for seat in (0, 1)] == [10, UNKNOWN]


def test_the_computer_sees_a_line_that_a_discard_or_a_swap_would_make():
    start = position("12 12 1 2 / (0) (0)", discards=(12,))
    assert computer(start, Random(0)) == Take("discards")
    assert computer(after(start, Take("discards")), Random(0)) in (Place(4), Place(5))
    swap = computer(position("12 12 1 12 / (0) (0)"), Random(0))
    assert isinstance(swap, Swap)
    assert isinstance(computer(position("12 12 12 / (0)"), Random(0)), Clear)


def test_the_computer_keeps_a_line_that_counts_in_its_favour():
    assert computer(position("-2 -2 -2 / (0) (0)"), Random(0)) == Take("pile")


def test_the_strong_computer_does_not_discard_the_card_that_would_give_away_a_line():
    start = position("11 1 2 3 / 0 -1 12 1", "12 12 1 / (3) (4)", pile=(0,))
    holding = after(start, Take("pile"))
    assert [at_level(level)(holding, Random(0)) for level in ("usual", "strong")] == [
        Place(6),
        Place(0),
    ]


def test_each_level_beats_the_one_below():
    """A rough check. The benchmark measures them."""
    assert wins(at_level("usual"), at_level("easy"), range(30)) > 15
    assert wins(at_level("strong"), at_level("usual"), range(30)) > 15
