"""Sixteen on the screen: the legal moves, why another is not, and what each does."""

from itertools import combinations
from random import Random

from msgspec.structs import replace

from domain.problems import Problem
from domain.tabletop.refusals import SixteenReason
from domain.tabletop.setup import TableSetup, changed
from domain.tabletop.sixteen.cards import DECK, Result, sum_of
from domain.tabletop.sixteen.grid import (
    CELLS,
    Grid,
    GridCard,
    Line,
    cleared,
    face_down,
    filled,
    lines,
    open_sum,
    open_values,
    saving,
    shapes,
)
from domain.tabletop.sixteen.moves import (
    Clear,
    Deal,
    Discard,
    Exchange,
    Look,
    Move,
    Pass,
    Place,
    Swap,
    Take,
    TurnUp,
)
from domain.tabletop.sixteen.position import Phase, SixteenPosition

OPENED = 2  # cards turned up before the first turn
TAKEN = 2  # cards taken in a turn

# The kinds of move that each phase admits, and what is said to any other.
_PHASES: dict[Phase, tuple[tuple[type[Move], ...], SixteenReason]] = {
    "opening": ((TurnUp,), SixteenReason.OPEN_TWO_FIRST),
    "first": ((Take, Swap, Clear), SixteenReason.TAKE_OR_SWAP),
    "holding": ((Place, Discard, Clear), SixteenReason.PLACE_OR_DISCARD),
    "action": ((Look, Exchange, TurnUp, Pass), SixteenReason.ACT_OR_TURN_UP),
    "turning": ((TurnUp,), SixteenReason.TURN_UP_FIRST),
    "second": ((Take, Clear), SixteenReason.TAKE_SECOND),
    "clearing": ((Clear, Pass), SixteenReason.CLEAR_OR_END),
    "scored": ((Deal,), SixteenReason.ROUND_OVER),
}


def legal_moves(position: SixteenPosition) -> list[Move]:
    kinds, _otherwise = _PHASES[position.phase]
    return [move for kind in kinds for move in _legal(position, kind)]


def why_not(position: SixteenPosition, move: Move) -> SixteenReason | None:
    kinds, otherwise = _PHASES[position.phase]
    if type(move) in kinds and move in _legal(position, type(move)):
        return None
    match move:
        case _ if position.phase == "scored":
            return otherwise
        case Deal():
            return SixteenReason.ROUND_NOT_OVER
        case Swap() if position.phase == "second":
            return SixteenReason.SWAP_TOO_LATE
        case Look() | Exchange() if position.phase != "action":
            return SixteenReason.NO_ACTION
        case _ if type(move) not in kinds:
            return otherwise
        case Take():
            return SixteenReason.NO_DISCARDS
        case Clear() if position.phase == "holding" and not position.together:
            return otherwise
        case Clear(cells):
            return _wrong_with(position, cells)
        case Swap((one, other)) if one == other:
            return SixteenReason.SAME_CARD
        case TurnUp(cell) | Look(cell) if cell in filled(position.grid):
            return SixteenReason.FACE_UP_ALREADY
        case Pass():
            return otherwise
    return SixteenReason.GAP


def _legal(position: SixteenPosition, kind: type[Move]) -> list[Move]:
    grid = position.grid
    if kind is TurnUp or kind is Look:
        return [kind(cell) for cell in face_down(grid)]
    in_hand = (False,) if position.other is None else (False, True)
    if kind is Place:
        return [Place(cell, other) for other in in_hand for cell in filled(grid)]
    if kind is Discard:
        return [Discard(other) for other in in_hand]
    if kind is Exchange:
        return [Exchange(cell) for cell in filled(grid)]
    if kind is Take:
        return [Take("pile"), Take("discards")] if position.discards else [Take("pile")]
    if kind is Swap:
        return [Swap(cells) for cells in combinations(filled(grid), 2)]
    if kind is Clear:
        waits = position.phase == "holding" and not position.together
        return [] if waits else [Clear(line) for line in lines(grid, position.bend)]
    if kind is Pass:
        # An action is declined by turning a card up, if there is one.
        return [] if position.phase == "action" and face_down(grid) else [Pass()]
    return [Deal()]


def _wrong_with(position: SixteenPosition, line: Line) -> SixteenReason:
    if line not in shapes(position.bend):
        return SixteenReason.NO_BENDS if line in shapes(True) else SixteenReason.NOT_A_LINE
    if any(position.grid[cell] is None for cell in line):
        return SixteenReason.GAP
    values = open_values(position.grid)
    hidden = any(values[cell] is None for cell in line)
    return SixteenReason.LINE_FACE_DOWN if hidden else SixteenReason.LINE_UNEQUAL


def start(setup: TableSetup, dice: Random) -> SixteenPosition:
    options = setup.options
    agreed = bool(options["bend"]), bool(options["finisher_plays"]), int(options["rounds"])
    grids, together = ((),) * len(setup.seats), not options["one_by_one"]
    return _dealt(SixteenPosition(*agreed, (), grids, (), (), together=together), dice)


def play(position: SixteenPosition, move: Move, dice: Random) -> SixteenPosition:
    if reason := why_not(position, move):
        raise Problem(reason)
    if isinstance(move, Place | Discard) and move.other:
        position = position.switched()
    grid = position.grid
    match move:
        case TurnUp(cell):
            turned = _put(position, cell, GridCard(position.card(cell).value, "up"))
            return _opened(turned) if position.phase == "opening" else _go_on(turned)
        case Take(source):
            return _take(position, source == "pile", dice)
        case Place(cell):
            assert position.held is not None
            placed = _put(position, cell, GridCard(position.held, "up"))
            return _go_on(_discard(_let_go(placed), position.card(cell).value))
        case Discard():
            assert position.held is not None
            discarded = _discard(_let_go(position), position.held)
            if position.holds_action:
                return replace(discarded, phase="action")
            return _owe_a_card(discarded)
        case Swap((one, other)):
            swapped = _put(_put(position, one, grid[other]), other, grid[one])
            return _owe_a_card(replace(swapped, takes=0))
        case Look(cell):
            return _owe_a_card(_put(position, cell, GridCard(position.card(cell).value, "seen")))
        case Exchange(cell):
            return _owe_a_card(_exchange(position, cell, dice))
        case Clear(cells):
            gone = _discard(position, *(position.card(cell).value for cell in cells))
            return _go_on(_with_grid(gone, cleared(grid, cells)))
        case Pass():
            return _go_on(position) if position.phase == "action" else _next_turn(position)
        case Deal():
            return _dealt(position, dice)


def reveals(before: SixteenPosition, move: Move, after: SixteenPosition) -> bool:
    """Whether the move showed a card that had been hidden."""
    if isinstance(move, Place) and move.cell in face_down(before.grid):
        return True
    shows = isinstance(move, TurnUp | Look | Exchange | Deal) or move == Take("pile")
    return shows or after.phase == "scored"


def _dealt(last: SixteenPosition, dice: Random) -> SixteenPosition:
    pile = dice.sample(DECK, len(DECK))
    grids = tuple(tuple(GridCard(pile.pop(), "down") for _cell in CELLS) for _seat in last.grids)
    agreed = last.bend, last.finisher_plays, max(last.rounds, len(last.results) + 1)
    piles = tuple(pile[:-1]), (pile[-1],)
    return SixteenPosition(*agreed, last.results, grids, *piles, together=last.together)


def _opened(position: SixteenPosition) -> SixteenPosition:
    if len(face_down(position.grid)) > len(CELLS) - OPENED:
        return position
    if position.seat + 1 < len(position.grids):
        return replace(position, seat=position.seat + 1)
    sums = [open_sum(grid) for grid in position.grids]
    return _begin_turn(position, sums.index(max(sums)))


def _take(position: SixteenPosition, drawn: bool, dice: Random) -> SixteenPosition:
    if drawn:
        position, held = _draw(position, dice)
    else:
        position, held = replace(position, discards=position.discards[:-1]), position.discards[-1]
    position = replace(position, takes=position.takes - 1)
    if position.held is not None:
        return replace(position, phase="holding", other=held, other_drawn=drawn)
    phase: Phase = "second" if position.together else "holding"
    return replace(position, phase=phase, held=held, drawn=drawn)


def _draw(position: SixteenPosition, dice: Random) -> tuple[SixteenPosition, int]:
    pile, discards = position.pile, position.discards
    if not pile:
        pile, discards = tuple(dice.sample(discards[:-1], len(discards) - 1)), discards[-1:]
    return replace(position, pile=pile[:-1], discards=discards), pile[-1]


def _exchange(position: SixteenPosition, cell: int, dice: Random) -> SixteenPosition:
    old = position.card(cell)
    position, new = _draw(position, dice)
    position = replace(position, pile=(old.value, *position.pile))
    return _put(position, cell, GridCard(new, "up" if old.up else "down"))


def _discard(position: SixteenPosition, *cards: int) -> SixteenPosition:
    return replace(position, discards=position.discards + cards)


def _let_go(position: SixteenPosition) -> SixteenPosition:
    """Empty the hand of the card held. The other one, if any, takes its place."""
    return replace(position, held=None, drawn=False).switched()


def _owe_a_card(position: SixteenPosition) -> SixteenPosition:
    return replace(position, phase="turning") if face_down(position.grid) else _go_on(position)


def _go_on(position: SixteenPosition) -> SixteenPosition:
    """Go on to whatever is left of the turn."""
    grid = position.grid
    if not filled(grid):
        while position.held is not None:
            position = _discard(_let_go(position), position.held)
    elif position.takes:
        return replace(position, phase="first" if position.takes == TAKEN else "second")
    if position.held is not None:
        return replace(position, phase="holding")
    # A line that was left lying, and would save nothing, is not asked about again.
    found = lines(grid, position.bend)
    if any(line not in position.old_lines or saving(grid, line) > 0 for line in found):
        return replace(position, phase="clearing")
    return _next_turn(position)


def _next_turn(position: SixteenPosition) -> SixteenPosition:
    seats = len(position.grids)
    following = [(position.seat + step) % seats for step in range(1, seats + 1)]
    if position.finisher is None:
        if face_down(position.grid):
            return _begin_turn(position, following[0])
        # A finisher with an empty grid has nothing to take a turn with.
        again = position.finisher_plays and filled(position.grid)
        last_turns = tuple(following if again else following[:-1])
        position = replace(position, finisher=position.seat, last_turns=last_turns)
    if not position.last_turns:
        return _scored(position)
    seat, *others = position.last_turns
    return _begin_turn(replace(position, last_turns=tuple(others)), seat)


def _begin_turn(position: SixteenPosition, seat: int) -> SixteenPosition:
    old_lines = tuple(lines(position.grids[seat], position.bend))
    return replace(position, phase="first", seat=seat, takes=TAKEN, old_lines=old_lines)


def _scored(position: SixteenPosition) -> SixteenPosition:
    assert position.finisher is not None
    grids = tuple(
        tuple(card and GridCard(card.value, "up") for card in grid) for grid in position.grids
    )
    sums = tuple(sum_of([card.value for card in grid if card]) for grid in grids)
    results = (*position.results, Result(sums, position.finisher))
    return replace(position, phase="scored", grids=grids, results=results, takes=0)


def _put(position: SixteenPosition, cell: int, card: GridCard | None) -> SixteenPosition:
    return _with_grid(position, changed(position.grid, cell, card))


def _with_grid(position: SixteenPosition, grid: Grid) -> SixteenPosition:
    return replace(position, grids=changed(position.grids, position.seat, grid))
