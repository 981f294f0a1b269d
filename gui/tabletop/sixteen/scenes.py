"""A move as cards in flight. A scene never holds the value of a card that lies face down."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from domain.tabletop.sixteen.grid import slides
from domain.tabletop.sixteen.position import (
    Clear,
    Deal,
    Discard,
    Exchange,
    Look,
    Move,
    Place,
    Position,
    Swap,
    Take,
    TurnUp,
)

Spot = Literal["pile", "discards", "hand"] | tuple[int, int]  # or a seat and a cell
Layout = dict[Spot, int | None]  # None is a card's back


class Flight(NamedTuple):
    start: Spot
    end: Spot
    leaves: int | None  # the side that is up; if it differs on arrival, the card turns over
    arrives: int | None


class Scene(NamedTuple):
    resting: Layout
    flights: tuple[Flight, ...] = ()
    milliseconds: int = 340


def laid_out(position: Position) -> Layout:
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
    if position.held is not None:
        layout["hand"] = position.held
    return layout


def scenes_of(move: Move, before: Position, after: Position) -> Iterator[Scene]:
    layout, final = laid_out(before), laid_out(after)
    if isinstance(move, Deal):
        dealt = (Flight("pile", spot, None, card) for spot, card in final.items())
        yield Scene({"pile": None}, tuple(dealt), 700)
        return

    def scene(flights: list[Flight], milliseconds: int) -> Scene:
        for flight in flights:
            if flight.start != "pile":
                del layout[flight.start]
        if move == Take("discards") and after.discards:
            layout["discards"] = after.discards[-1]
        made = Scene(dict(layout), tuple(flights), milliseconds)
        layout.update({flight.end: flight.arrives for flight in flights})
        return made

    yield scene(_flights(move, before, after, layout), 600 if isinstance(move, Clear) else 340)
    if isinstance(move, Clear):
        routes = [(cell, *route) for cell, route in slides(before.grid, move.cells).items()]
        for leg in (0, 1):  # rows to the left, then columns up
            legs = [((before.seat, route[leg]), (before.seat, route[leg + 1])) for route in routes]
            if flights := [Flight(a, b, layout[a], layout[a]) for a, b in legs if a != b]:
                yield scene(flights, 420)
    turned = [spot for spot, card in layout.items() if card is None and final.get(spot) is not None]
    if turned:  # the round is over
        yield scene([Flight(spot, spot, None, final[spot]) for spot in turned], 900)


def _flights(move: Move, before: Position, after: Position, layout: Layout) -> list[Flight]:
    seat = before.seat

    def as_it_lies(start: Spot, end: Spot) -> Flight:
        return Flight(start, end, layout[start], layout[start])

    def face_up(cell: int, end: Spot) -> Flight:
        card = before.grid[cell]
        return Flight((seat, cell), end, layout[seat, cell], card.value if card else None)

    match move:
        case TurnUp(cell):
            return [face_up(cell, (seat, cell))]
        case Take(source):
            return [Flight(source, "hand", layout.get(source), after.held)]
        case Place(cell):
            return [face_up(cell, "discards"), as_it_lies("hand", (seat, cell))]
        case Discard():
            return [as_it_lies("hand", "discards")]
        case Swap((one, other)):
            return [as_it_lies((seat, one), (seat, other)), as_it_lies((seat, other), (seat, one))]
        case Look(cell):
            return [as_it_lies((seat, cell), (seat, cell))]
        case Exchange(cell):
            old, new = layout[seat, cell], after.grids[seat][cell]
            shown = new.value if new and old is not None else None
            return [
                Flight((seat, cell), "pile", old, None),
                Flight("pile", (seat, cell), None, shown),
            ]
        case Clear(cells):
            return [face_up(cell, "discards") for cell in cells]
    return []
