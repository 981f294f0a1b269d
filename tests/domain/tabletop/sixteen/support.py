"""Positions of Sixteen written as pictures, and whole rounds of self-play."""

from collections import Counter
from functools import partial
from random import Random

from msgspec.structs import replace

from domain.tabletop.sixteen.cards import DECK, JOKER
from domain.tabletop.sixteen.computer import computer
from domain.tabletop.sixteen.grid import (
    CELLS,
    GridCard,
    face_down,
    filled,
    matches,
    open_values,
    saving,
    shapes,
)
from domain.tabletop.sixteen.moves import Clear, Exchange, Place, Swap, Take
from domain.tabletop.sixteen.position import SixteenPosition
from domain.tabletop.sixteen.rules import legal_moves, play
from domain.tabletop.table import Table
from tests.domain.tabletop.support import setup_of

THROUGH = {
    bend: [[line for line in shapes(bend) if cell in line] for cell in CELLS]
    for bend in (False, True)
}
SIDE_BY_SIDE = {
    (a, b) for a in CELLS for b in CELLS if abs(a // 4 - b // 4) + abs(a % 4 - b % 4) == 1
}
MOST_MOVES = 5000
PLAIN = "1 2 3 4 / 6 8 9 10 / (1) (2) (3) (4) / (6) (8) (9) (10)"
CHAIN = "4 1 2 3 / 7 7 7 4 / 4 6 8 9 / 0 10 11 12"


def grid(picture):
    """Rows split by /. J is a joker, (5) lies face down, and a dot is a gap."""

    def card(mark):
        value = JOKER if "J" in mark else int(mark.strip("()"))
        return GridCard(value, "down" if "(" in mark else "up")

    rows = [*picture.split("/"), "", "", ""][:4]
    marks = [mark for row in rows for mark in [*row.split(), *"...."][:4]]
    return tuple(None if mark == "." else card(mark) for mark in marks)


def position(*pictures, pile=(11, 12, 0, 7), discards=(11,), **more):
    """At the start of the first player's turn. The last card of a pile is its top."""
    grids = tuple(map(grid, [*pictures, PLAIN, PLAIN][: max(2, len(pictures))]))
    return replace(SixteenPosition(True, True, 1, (), grids, pile, discards, "first", 0, 2), **more)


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


def at_level(level):
    return partial(computer, level=level)


def simple(position, dice):
    """A plain strategy: complete lines, by a swap if need be; build pairs; replace high cards."""
    moves, values = legal_moves(position), open_values(position.grid)
    hidden = face_down(position.grid)

    def line_at(cell, values):
        found = ([values[at] for at in line] for line in THROUGH[position.bend][cell])
        return max([0, *(sum(cards) for cards in found if matches(cards))])

    def beside(cell, card):
        return any(values[at] == card for at in CELLS if (cell, at) in SIDE_BY_SIDE)

    def placing(card, cell):
        """Its rank (a line, a pair, a saving, or no use), and the points that it saves."""
        old = 6 if cell in hidden else values[cell]
        line = line_at(cell, [*values[:cell], card, *values[cell + 1 :]])
        if line > 0 and line + old - card > 0:
            return 3, line + old - card
        if cell not in hidden and 2 < old < JOKER and beside(cell, old):
            return 0, 0
        if 2 < card < JOKER and beside(cell, card) and (cell in hidden or old > card):
            return 2, old
        return int(old - card >= 3), old - card

    def swapping(one, other):
        swapped = values.copy()
        swapped[one], swapped[other] = values[other], values[one]
        return values[one] != values[other] and max(line_at(one, swapped), line_at(other, swapped))

    def worth(move):
        match move:
            case Clear(cells):
                return (5 if saving(position.grid, cells) > 0 else -1), saving(position.grid, cells)
            case Swap(cells):
                return (2.5 if (line := swapping(*cells)) >= 12 else -1), line
            case Take("discards"):
                top = position.discards[-1]
                rank, saved = max(placing(top, cell) for cell in filled(position.grid))
                return (rank if rank > 1 or top <= 2 else 0), saved
            case Place(cell, other):
                return placing(position.other if other else position.held, cell)
            case Exchange(cell):
                return int((values[cell] or 0) > 8 and not beside(cell, values[cell])), values[
                    cell
                ] or 0
        return 0.5, 0

    dice.shuffle(moves)
    return max(moves, key=worth)


def cards_in(position):
    held = [card for card in (position.held, position.other) if card is not None]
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
    kinds = (
        [computer],
        [any_kind_of_move],
        [at_level("strong"), at_level("easy"), any_move, any_kind_of_move],
    )[seed % 3]
    players = [kinds[seat % len(kinds)] for seat in range(2 + seed % 5)]
    return self_play(
        players, seed, bend=seed % 4 < 2, finisher_plays=seed % 2 == 0, one_by_one=seed % 7 < 3
    )


def wins(player, opponent, seeds, **options):
    """The rounds that a player wins outright, from each seat in turn."""
    tables = ([player, opponent], [opponent, player])
    return sum(self_play(tables[s % 2], s, **options)[0].winners == [s % 2] for s in seeds)
