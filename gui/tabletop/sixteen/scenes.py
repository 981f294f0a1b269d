"""A move as cards in flight. A scene never holds the value of a card that lies face down."""

from collections.abc import Collection, Iterator
from typing import Literal, NamedTuple

from domain.tabletop.sixteen import moves
from domain.tabletop.sixteen.grid import slides
from domain.tabletop.sixteen.position import SixteenPosition
from domain.tabletop.table import Step

Spot = Literal["pile", "discards", "hand", "other"] | tuple[int, int]  # or a seat and a cell
Layout = dict[Spot, int | None]  # None is a card's back
HAND: tuple[Spot, Spot] = ("hand", "other")


class Flight(NamedTuple):
    """A card that moves or turns over."""

    start: Spot
    end: Spot
    leaves: int | None  # the side that is up; if it differs on arrival, the card turns over
    arrives: int | None


class Scene(NamedTuple):
    """One stage of a move: the cards at rest, and those in flight."""

    resting: Layout
    flights: tuple[Flight, ...] = ()
    milliseconds: int = 0


def laid_out(position: SixteenPosition, computers: Collection[int]) -> Layout:
    """What lies where. A card that a computer has drawn shows its back."""
    layout: Layout = {
        (seat, cell): card.value if card.up else None
        for seat, grid in enumerate(position.grids)
        for cell, card in enumerate(grid)
        if card
    }
    if position.pile:
        layout["pile"] = None
    if position.discards:
        layout["discards"] = position.discards[-1]
    secret = position.seat in computers
    if position.held is not None:
        layout["hand"] = None if secret and position.drawn else position.held
    if position.other is not None:
        layout["other"] = None if secret and position.other_drawn else position.other
    return layout


def scenes_of(
    step: Step[SixteenPosition, moves.Move], computers: Collection[int]
) -> Iterator[Scene]:
    _seat, move, before, after = step
    layout, final = laid_out(before, computers), laid_out(after, computers)

    def flight(start: Spot, end: Spot) -> Flight:
        """A card that is face up stays so, unless it goes under the pile."""
        leaves = layout.get(start)
        arrives = final.get(end) if leaves is None or end == "pile" else leaves
        return Flight(start, end, leaves, arrives)

    def scene(flights: list[Flight], milliseconds: int) -> Scene:
        for each in flights:
            if each.start != "pile":
                del layout[each.start]
        if move == moves.Take("discards") and after.discards:
            layout["discards"] = after.discards[-1]
        made = Scene(dict(layout), tuple(flights), milliseconds)
        layout.update({each.end: each.arrives for each in flights})
        return made

    if isinstance(move, moves.Deal):
        layout = {"pile": None}
        yield scene([flight("pile", spot) for spot in final], 700)
        return
    flights = [flight(*route) for route in _routes(move, before, after)]
    yield scene(flights, 600 if isinstance(move, moves.Clear) else 340)
    if isinstance(move, moves.Clear):
        routes = [(cell, *route) for cell, route in slides(before.grid, move.cells).items()]
        for leg in (0, 1):  # rows to the left, then columns up
            legs = [((before.seat, route[leg]), (before.seat, route[leg + 1])) for route in routes]
            if flights := [Flight(a, b, layout[a], layout[a]) for a, b in legs if a != b]:
                yield scene(flights, 420)
    turned = [spot for spot, card in layout.items() if card is None and final.get(spot) is not None]
    if turned:  # the round is over
        yield scene([flight(spot, spot) for spot in turned], 900)


def _routes(
    move: moves.Move, before: SixteenPosition, after: SixteenPosition
) -> Iterator[tuple[Spot, Spot]]:
    """Where each card that a move shifts or turns over comes from, and where it goes."""
    seat = before.seat
    match move:
        case moves.TurnUp(cell) | moves.Look(cell):
            yield (seat, cell), (seat, cell)
        case moves.Take(source):
            yield source, "hand" if before.held is None else "other"
        case moves.Place(cell, other):
            yield (seat, cell), "discards"
            yield HAND[other], (seat, cell)
        case moves.Discard(other):
            yield HAND[other], "discards"
        case moves.Swap((one, another)):
            yield (seat, one), (seat, another)
            yield (seat, another), (seat, one)
        case moves.Exchange(cell):
            yield (seat, cell), "pile"
            yield "pile", (seat, cell)
        case moves.Clear(cells):
            yield from (((seat, cell), "discards") for cell in cells)
            if after.held is None:  # an emptied grid ends the turn, and what is in hand goes too
                yield from ((spot, "discards") for spot in HAND if spot in laid_out(before, ()))
    if isinstance(move, moves.Place | moves.Discard) and not move.other and after.held is not None:
        yield "other", "hand"
