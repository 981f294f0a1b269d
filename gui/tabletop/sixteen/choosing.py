"""What a player has half decided, what they are asked, and which move a click or key means."""

from collections.abc import Sequence
from functools import cached_property
from typing import Literal

from domain.tabletop.sixteen import moves
from domain.tabletop.sixteen.grid import Line, saving
from domain.tabletop.sixteen.position import SixteenPosition
from domain.tabletop.sixteen.rules import legal_moves
from gui.tabletop.sixteen.scenes import Spot
from reports.words.tabletop import sixteen as words
from resources.i18n import _

Action = type[moves.Look] | type[moves.Exchange]


class Choosing:
    """What the player at turn has half decided. It starts afresh with every position."""

    def __init__(self, position: SixteenPosition, looked_at: int | None = None) -> None:
        self.position = position
        self.legal = legal_moves(position)
        self.action: Action | None = None
        self.swapping: int | None = None  # the first of the two cells
        self.looked_at = looked_at
        self.peek: Literal["covered", "shown"] | None = None if looked_at is None else "covered"
        self.other = False  # whether the second card in hand is the one to deal with
        self.lines = sorted(
            (move.cells for move in self.legal if isinstance(move, moves.Clear)),
            key=lambda line: -saving(position.grid, line),
        )

    @property
    def line(self) -> Line:
        """The line that would be cleared."""
        return self.lines[0] if self.lines else ()

    @property
    def saved(self) -> int:
        """The points that clearing that line would save."""
        return saving(self.position.grid, self.line)

    @property
    def lit(self) -> tuple[int, ...]:
        """The cells to highlight. A lone line that saves nothing is lit only while asked about."""
        if self.peek and self.looked_at is not None:
            return (self.looked_at,)
        if self.swapping is not None:
            return (self.swapping,)
        asked = self.position.phase == "clearing" or len(self.lines) > 1
        return self.line if asked or self.saved > 0 else ()

    def allows(self, kind: type[moves.Move]) -> bool:
        return any(isinstance(move, kind) for move in self.legal)

    def next_line(self) -> None:
        self.lines = self.lines[1:] + self.lines[:1]

    def cancel(self) -> None:
        self.action = self.swapping = self.peek = None

    @property
    def chosen(self) -> list[Spot]:
        """The cards to highlight: in the grid, and which of two in the hand."""
        spots: list[Spot] = [(self.position.seat, cell) for cell in self.lit]
        if self.position.other is not None:
            spots.append("other" if self.other else "hand")
        return spots

    @cached_property
    def on_offer(self) -> set[Spot]:
        """The piles and cards that some legal move is about."""
        seat, found = self.position.seat, set[Spot]()
        for move in self.legal:
            match move:
                case moves.Swap(cells) | moves.Clear(cells):
                    found.update((seat, cell) for cell in cells)
                case moves.TurnUp() | moves.Place() | moves.Look() | moves.Exchange():
                    found.add((seat, move.cell))
                case moves.Take(source):
                    found.add(source)
                case moves.Discard():
                    found.add("discards")
        return found

    def pick(self, spot: Spot) -> moves.Move | None:
        """The move to try, which may be illegal; or None, if there is more to choose."""
        match spot:
            case "discards" if self.position.phase == "holding":
                return moves.Discard(self.other)
            case "pile" | "discards":
                return moves.Take(spot)
            case (_seat, cell):
                return self._pick_cell(cell)
        self.other = spot == "other" and self.position.other is not None
        return None

    def _pick_cell(self, cell: int) -> moves.Move | None:
        if self.action:
            return self.action(cell)
        if self.allows(moves.Place):
            return moves.Place(cell, self.other)
        if self.allows(moves.Swap):
            return self._swap(cell)
        if cell in self.lit:
            return moves.Clear(self.line)
        if any(cell in line for line in self.lines):
            self.lines.sort(key=lambda line: cell not in line)
            return None
        return moves.TurnUp(cell)

    def _swap(self, cell: int) -> moves.Move | None:
        if self.swapping is None and not self.position.grid[cell]:
            return moves.Swap((cell, cell + 1))  # to be told what is wrong with it
        if self.swapping is None or self.swapping == cell:
            self.swapping = cell if self.swapping is None else None
            return None
        return moves.Swap((min(self.swapping, cell), max(self.swapping, cell)))


def prompt(choosing: Choosing, names: Sequence[str], *, computer: bool) -> str:
    position = choosing.position
    if position.phase == "scored":
        return words.verdict(position.results[-1], names)
    if computer:
        asked = _("{name} is playing…")
    elif choosing.peek == "covered":
        asked = _("Only {name} may see the card. Everybody else, look away!")
    elif choosing.peek == "shown":
        asked = _("{name}: remember the card, and hide it again.")
    elif choosing.swapping is not None:
        asked = _("{name}: choose the card to swap it with.")
    elif choosing.action is moves.Look:
        asked = _("{name}: choose a face-down card to look at.")
    elif choosing.action:
        asked = _("{name}: choose a card to exchange with the draw pile.")
    elif position.phase == "action" and choosing.allows(moves.Pass):
        asked = _("{name}: action! Exchange a card, or do without.")
    elif position.other is not None:
        asked = _("{name}: pick a card in your hand, and place or discard it.")
    else:
        asked = _(words.PROMPTS[position.phase])
    asked = asked.format(name=names[position.seat])
    on_offer = choosing.line and not computer and choosing.swapping is None
    return f"{asked} {words.clearing(choosing.saved)}" if on_offer else asked


def offered(choosing: Choosing) -> dict[str, str]:
    """Each button's words, by its key."""
    if choosing.peek:
        return {"Enter": _("Show the card") if choosing.peek == "covered" else _("Hide the card")}
    if choosing.action or choosing.swapping is not None:
        return {"Esc": _("Cancel")}
    position = choosing.position
    acting = position.phase == "action"
    gives_action = (position.switched() if choosing.other else position).holds_action
    offers = (
        (moves.Take, "1", _("Draw a card")),
        (moves.Take, "2", _("Take the discard")),
        (moves.Discard, "2", _("Discard for an action") if gives_action else _("Discard it")),
        (moves.Look, "3", _("Look at a card")),
        (moves.Exchange, "4", _("Exchange a card")),
        (moves.Clear, "5", _("Clear the line")),
        (moves.Pass, "0", _("Skip the action") if acting else _("Leave the line")),
        (moves.Deal, "N", _("One more round") if position.over else _("Next round")),
    )
    found = {key: text for kind, key, text in offers if choosing.allows(kind)}
    if choosing.allows(moves.Take) and not position.discards:
        del found["2"]
    return found | ({"6": _("Show another line")} if len(choosing.lines) > 1 else {})
