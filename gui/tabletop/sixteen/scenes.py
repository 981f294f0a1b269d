"""A move as cards in flight. A scene never holds the value of a card that lies face down."""

from collections.abc import Collection, Iterator
from typing import Literal, NamedTuple

from domain.tabletop.sixteen import moves
from domain.tabletop.sixteen.grid import slides
from domain.tabletop.sixteen.position import SixteenPosition
from domain.tabletop.table import Step

SixteenStep = Step[SixteenPosition, moves.Move]
Spot = Literal["pile", "discards", "hand", "other"] | tuple[int, int]  # or a seat and a cell
Layout = dict[Spot, int | None]  # None is a card's back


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
    milliseconds: int = 340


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


def scenes_of(step: SixteenStep, computers: Collection[int]) -> Iterator[Scene]:
    _seat, move, before, after = step
    layout, final = laid_out(before, computers), laid_out(after, computers)
    if isinstance(move, moves.Deal):
        dealt = (Flight("pile", spot, None, card) for spot, card in final.items())
        yield Scene({"pile": None}, tuple(dealt), 700)
        return

    def scene(flights: list[Flight], milliseconds: int) -> Scene:
        for flight in flights:
            if flight.start != "pile":
                del layout[flight.start]
        if move == moves.Take("discards") and after.discards:
            layout["discards"] = after.discards[-1]
        made = Scene(dict(layout), tuple(flights), milliseconds)
        layout.update({flight.end: flight.arrives for flight in flights})
        return made

    yield scene(_flights(step, layout, final), 600 if isinstance(move, moves.Clear) else 340)
    if isinstance(move, moves.Clear):
        routes = [(cell, *route) for cell, route in slides(before.grid, move.cells).items()]
        for leg in (0, 1):  # rows to the left, then columns up
            legs = [((before.seat, route[leg]), (before.seat, route[leg + 1])) for route in routes]
            if flights := [Flight(a, b, layout[a], layout[a]) for a, b in legs if a != b]:
                yield scene(flights, 420)
    turned = [spot for spot, card in layout.items() if card is None and final.get(spot) is not None]
    if turned:  # the round is over
        yield scene([Flight(spot, spot, None, final[spot]) for spot in turned], 900)


def _flights(step: SixteenStep, layout: Layout, final: Layout) -> list[Flight]:
    move, before, after, seat = step.move, step.before, step.after, step.before.seat

    def as_it_lies(start: Spot, end: Spot) -> Flight:
        return Flight(start, end, layout[start], layout[start])

    def face_up(cell: int, end: Spot) -> Flight:
        return Flight((seat, cell), end, layout[seat, cell], before.card(cell).value)

    def from_hand(other: bool, end: Spot) -> list[Flight]:
        if other:
            return [Flight("other", end, layout["other"], before.other)]
        moving_up = [as_it_lies("other", "hand")] if "other" in layout else []
        return [Flight("hand", end, layout["hand"], before.held), *moving_up]

    match move:
        case moves.TurnUp(cell):
            return [face_up(cell, (seat, cell))]
        case moves.Take(source):
            hand: Spot = "hand" if before.held is None else "other"
            return [Flight(source, hand, layout.get(source), final[hand])]
        case moves.Place(cell, other):
            return [face_up(cell, "discards"), *from_hand(other, (seat, cell))]
        case moves.Discard(other):
            return from_hand(other, "discards")
        case moves.Swap((one, other)):
            return [as_it_lies((seat, one), (seat, other)), as_it_lies((seat, other), (seat, one))]
        case moves.Look(cell):
            return [as_it_lies((seat, cell), (seat, cell))]
        case moves.Exchange(cell):
            old, new = layout[seat, cell], after.grids[seat][cell]
            shown = new.value if new and old is not None else None
            return [
                Flight((seat, cell), "pile", old, None),
                Flight("pile", (seat, cell), None, shown),
            ]
        case moves.Clear(cells):
            # An emptied grid ends the turn, and what is in hand goes too.
            in_hand: dict[Spot, int | None] = {"hand": before.held, "other": before.other}
            dropped = [
                Flight(spot, "discards", layout[spot], card)
                for spot, card in in_hand.items()
                if spot in layout and spot not in final
            ]
            return [*(face_up(cell, "discards") for cell in cells), *dropped]
    return []
