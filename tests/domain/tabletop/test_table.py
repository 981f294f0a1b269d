"""What both games share: undo that cannot be used to cheat, lots, and the computer's level."""

import pytest

from domain.problems import Problem
from domain.tabletop.refusals import TableReason
from domain.tabletop.setup import Seat, TableSetup
from domain.tabletop.sixteen.moves import Clear, Discard, Exchange, Look, Place, Swap, Take, TurnUp
from domain.tabletop.table import Table
from domain.tabletop.toss.flight import Aim
from domain.tabletop.toss.moves import Attack, Decline, Steal, Throw
from tests.domain.tabletop.sixteen.support import CHAIN, position
from tests.domain.tabletop.support import setup_of
from tests.domain.tabletop.toss.support import FAR, arranged

DRAW, PICK_UP = Take("pile"), Take("discards")


@pytest.mark.parametrize(
    ("game", "start", "moves", "reveals"),
    [
        ("sixteen", position(), [DRAW], True),
        ("sixteen", position(), [PICK_UP], False),
        ("sixteen", position(), [DRAW, Place(0)], False),
        ("sixteen", position(), [PICK_UP, Place(8)], True),
        ("sixteen", position(), [DRAW, Discard()], False),
        ("sixteen", position(), [Swap((0, 8))], False),
        ("sixteen", position(), [Swap((0, 8)), TurnUp(0)], True),
        ("sixteen", position(pile=(1, 5)), [DRAW, Discard(), Look(8)], True),
        ("sixteen", position(pile=(1, 5)), [DRAW, Discard(), Exchange(0)], True),
        ("sixteen", position(CHAIN), [Clear((4, 5, 6))], False),
        ("sixteen", position("1 2", finisher=1), [Swap((0, 1))], True),
        ("toss", arranged(), [Throw(0, Aim(FAR))], True),
        ("toss", arranged(["AA"]), [Attack(1)], False),
        ("toss", arranged(["AS"]), [Decline()], False),
        ("toss", arranged(["A-"]), [Attack(1)], True),
        ("toss", arranged(["S-"]), [Steal(1)], True),
    ],
)
@pytest.mark.parametrize("free_undo", [False, True])
def test_undo_stops_at_anything_revealed_or_thrown(game, start, moves, reveals, free_undo):
    table = Table(setup_of(game, free_undo=free_undo), start)
    for move in moves:
        table.play(move)
    if reveals and not free_undo:
        with pytest.raises(Problem) as refused:
            table.undo()
        assert (refused.value.reason, table.undone) == (TableReason.ALREADY_SEEN, [])
    else:
        table.undo()
        assert len(table.undone) == 1


def test_what_a_computer_has_revealed_stays_revealed():
    table = Table(setup_of("sixteen", computers=[1], free_undo=False), position())
    for move in (PICK_UP, Place(0), PICK_UP, Place(1), DRAW):
        table.play(move)
    with pytest.raises(Problem):
        table.undo()


@pytest.mark.parametrize("mode", ["screen", "score"])
def test_lots_may_fall_on_anybody_in_toss(mode):
    def starters(**options):
        setups = (setup_of("toss", mode, 4, seed=seed, **options) for seed in range(40))
        return {Table.begin(setup).position.starter for setup in setups}

    assert (starters(), starters(lots=False)) == ({0, 1, 2, 3}, {0})


def test_players_choose_how_many_locations_and_may_lay_them_out():
    assert len(Table.begin(setup_of("toss", locations=2)).position.table) == 2
    table = Table.begin(setup_of("toss", computers=[1], pattern="own", locations=3))
    seats = [table.play(table.computer_move()).seat for _move in range(5)]
    assert (seats, len(table.position.table)) == ([0, 1, 0, 1, 0], 3)
    assert table.turn == table.position.starter
    assert len(table.position.turn.hand) == 1


def test_each_computer_plays_at_its_own_level():
    seats = Seat("Ada", True, "easy"), Seat("Bob", True, "strong")
    table = Table.begin(TableSetup("toss", "screen", seats, {}, 1))
    steps = [table.play(table.computer_move()) for _move in range(10)]
    shakes = {(step.seat, step.move.aim.shake) for step in steps if isinstance(step.move, Throw)}
    assert shakes == {(0, 1.4), (1, 0.6)}
