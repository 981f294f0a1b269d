"""Positions of Sixteen written as pictures, and whole rounds of self-play."""

from collections import Counter
from random import Random

from msgspec.structs import replace

from domain.tabletop.sixteen.cards import DECK, JOKER
from domain.tabletop.sixteen.computer import computer
from domain.tabletop.sixteen.grid import Card
from domain.tabletop.sixteen.legal import legal_moves
from domain.tabletop.sixteen.play import play
from domain.tabletop.sixteen.position import Position
from domain.tabletop.table import Table
from tests.domain.tabletop.support import setup_of

MOST_MOVES = 5000
PLAIN = "1 2 3 4 / 6 8 9 10 / (1) (2) (3) (4) / (6) (8) (9) (10)"
CHAIN = "4 1 2 3 / 7 7 7 4 / 4 6 8 9 / 0 10 11 12"


def grid(picture):
    """Rows split by /. J is a joker, (5) lies face down, and a dot is a gap."""

    def card(mark):
        value = JOKER if "J" in mark else int(mark.strip("()"))
        return Card(value, "down" if "(" in mark else "up")

    rows = [*picture.split("/"), "", "", ""][:4]
    marks = [mark for row in rows for mark in [*row.split(), *"...."][:4]]
    return tuple(None if mark == "." else card(mark) for mark in marks)


def position(*pictures, pile=(11, 12, 0, 7), discards=(11,), **more):
    """At the start of the first player's turn. The last card of a pile is its top."""
    grids = tuple(map(grid, [*pictures, PLAIN, PLAIN][: max(2, len(pictures))]))
    return replace(Position(True, True, 1, (), grids, pile, discards, "first", 0, 2), **more)


def after(start, *moves):
    for move in moves:
        start = play(start, move, Random(0))
    return start


def any_move(position, dice):
    return dice.choice(legal_moves(position))


def any_kind_of_move(position, dice):
    """Stronger than `any_move`, which nearly always swaps, as there are 120 ways to."""
    moves = legal_moves(position)
    kind = dice.choice(list(dict.fromkeys(map(type, moves))))
    return dice.choice([move for move in moves if type(move) is kind])


def cards_in(position):
    held = [] if position.held is None else [position.held]
    laid = [card.value for grid in position.grids for card in grid if card]
    return sorted([*laid, *position.pile, *position.discards, *held])


def self_play(players, seed, **options):
    """One round to its end, with every card counted after every move."""
    now = Table.begin(setup_of("sixteen", players=len(players), seed=seed, **options)).position
    dice, deck, made = Random(seed), sorted(DECK), Counter()
    while now.phase != "scored":
        move = players[now.seat](now, dice)
        now = play(now, move, dice)
        made[type(move)] += 1
        assert cards_in(now) == deck, (seed, move)
        assert made.total() < MOST_MOVES, seed
    return now.results[0], made


def mixed_game(seed):
    """Two to six players, all computers, all random or mixed, under each pair of options."""
    kinds = ([computer], [any_kind_of_move], [computer, any_move, any_kind_of_move])[seed % 3]
    players = [kinds[seat % len(kinds)] for seat in range(2 + seed % 5)]
    return self_play(players, seed, bend=seed % 4 < 2, finisher_plays=seed % 2 == 0)


def wins_against(opponent, rounds):
    """Rounds that the computer wins outright, from each seat in turn."""
    tables = ([computer, opponent], [opponent, computer])
    return sum(self_play(tables[seed % 2], seed)[0].winners == [seed % 2] for seed in range(rounds))
