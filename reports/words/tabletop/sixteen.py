"""What is said during a round of Sixteen. It never names a card that lies face down."""

from collections.abc import Sequence

from domain.tabletop.sixteen import moves
from domain.tabletop.sixteen.cards import JOKER, Result
from domain.tabletop.sixteen.grid import face_down, open_sum
from domain.tabletop.sixteen.position import Phase, SixteenPosition
from domain.tabletop.table import Step
from reports.words import terms
from resources.i18n import N_, _

PROMPTS: dict[Phase, str] = {
    "opening": N_("{name}: turn up two of your cards."),
    "first": N_("{name}: take a card from either pile, or choose two of your own to swap."),
    "holding": N_("{name}: choose where the card goes, or discard it."),
    "action": N_("{name}: action! Look at a card or exchange one, or just turn one up."),
    "turning": N_("{name}: turn up one of your cards."),
    "second": N_("{name}: take your second card."),
    "clearing": N_("{name}: clear the line, or leave it."),
}
CHAIN = N_(
    "The three sevens are cleared. The cards slide together, and now three fours are in line. "
    "What is left adds up to {sum}."
)


def clearing(saved: int) -> str:
    """What clearing a line would gain or cost."""
    if not saved:
        return _("Clearing the line leaves your sum as it is.")
    words = (
        _("Clearing the line saves {points}.")
        if saved > 0
        else _("Clearing the line costs {points}.")
    )
    return words.format(points=terms.points(abs(saved)))


def card_name(card: int) -> str:
    return _("Joker").lower() if card == JOKER else terms.figure(card)


def round_of(number: int, rounds: int) -> str:
    return _("Round {number} of {rounds}").format(number=number, rounds=rounds)


def points_sum(result: Result, seat: int) -> str:
    own, points = terms.figure(result.sums[seat]), terms.figure(result.points[seat])
    return f"{own} × 2 = {points}" if result.doubled and seat == result.finisher else own


def grid_sum(position: SixteenPosition, seat: int) -> str:
    """What a grid adds up to, as far as everybody knows."""
    if position.phase == "scored":
        return points_sum(position.results[-1], seat)
    grid = position.grids[seat]
    return terms.figure(open_sum(grid)) + (" + ?" if face_down(grid) else "")


def verdict(result: Result, names: Sequence[str]) -> str:
    winners = terms.listing([names[seat] for seat in result.winners])
    alone = len(result.winners) == 1
    words = _("{name} wins the round.") if alone else _("{name} share the round.")
    if result.finisher in result.winners:
        return words.format(name=winners)
    doubled = (
        _("{name} finished but is not the lowest, and counts double.")
        if result.doubled
        else _("{name} finished and is not the lowest, but only a sum above 0 is doubled.")
    )
    return f"{words.format(name=winners)} {doubled.format(name=names[result.finisher])}"


def narration(step: Step[SixteenPosition, moves.Move], name: str, *, secret: bool) -> str:
    """What this player's move did. With `secret`, a card that was drawn is not named."""
    _seat, move, before, after = step
    unseen = secret and move == moves.Take("pile")
    told = _("{name} draws a card.") if unseen else _deed(move, before, after)
    if before.finisher is None and after.finisher is not None:
        told += " " + _("{name} has no card face down. Last turns!")
    return told.format(name=name)


def _deed(move: moves.Move, before: SixteenPosition, after: SixteenPosition) -> str:
    def at(cell: int) -> int:
        return before.card(cell).value

    def naming(words: str, *cards: int | None) -> str:
        named = ", ".join(card_name(card) for card in cards if card is not None)
        return words.replace("{card}", named)

    taken = after.held if before.held is None else after.other
    match move:
        case moves.TurnUp(cell):
            return naming(_("{name} turns up a card: {card}."), at(cell))
        case moves.Take("pile"):
            return naming(_("{name} draws a card: {card}."), taken)
        case moves.Take():
            return naming(_("{name} takes the top discard: {card}."), taken)
        case moves.Place(cell):
            return naming(_("{name} places the card, and out goes: {card}."), at(cell))
        case moves.Discard(other):
            card = before.other if other else before.held
            return naming(_("{name} discards the card: {card}."), card)
        case moves.Swap():
            return _("{name} swaps two cards.")
        case moves.Look():
            return _("{name} looks at a card.")
        case moves.Exchange():
            return _("{name} exchanges a card with the draw pile.")
        case moves.Clear(cells):
            return naming(_("{name} clears a line: {card}!"), *map(at, cells))
        case moves.Pass() if before.phase == "action":
            return _("{name} does without the action.")
        case moves.Pass():
            return _("{name} leaves the line.")
        case moves.Deal():
            return _("The cards are dealt.")
