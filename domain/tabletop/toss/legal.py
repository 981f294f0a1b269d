"""The one list of legal moves, and why any other is refused."""

from domain.problems import Problem
from domain.tabletop.toss.decks import DECKS
from domain.tabletop.toss.moves import Attack, Choose, EndTurn, Move, Steal, Throw
from domain.tabletop.toss.position import View
from domain.tabletop.toss.refusals import TossReason
from domain.tabletop.toss.seats import not_a_victim, victims


def legal_moves(seen: View) -> list[Move]:
    """Empty only when the game is over."""
    turn = seen.turn
    if _choosing(seen):
        return [Choose(deck) for deck in DECKS if deck not in seen.chosen]
    if turn.hand:
        throws: list[Move] = [Throw(place) for place in range(len(turn.hand))]
        return [*throws, EndTurn()] if turn.has_thrown else throws
    taking = Attack if turn.attacks else Steal
    return [taking(victim) for victim in victims(seen.cards_left, turn.player)]


def check(seen: View, move: Move) -> None:
    if (Throw(move.card) if isinstance(move, Throw) else move) not in legal_moves(seen):
        raise _why_not(seen, move)


def _choosing(seen: View) -> bool:
    return len(seen.chosen) < len(seen.cards_left)


def _why_not(seen: View, move: Move) -> Problem:
    turn = seen.turn
    if isinstance(move, Choose):
        reason = TossReason.DECK_TAKEN
    elif _choosing(seen):
        reason = TossReason.CHOOSE_FIRST
    elif turn.robbed is not None:
        reason = TossReason.THROW_STOLEN_FIRST
    elif isinstance(move, Attack) and not turn.attacks:
        reason = TossReason.NO_ATTACK_LEFT
    elif isinstance(move, Steal) and not turn.steals:
        reason = TossReason.NO_STEAL_LEFT
    elif turn.attacks and not isinstance(move, Attack):
        reason = TossReason.ATTACK_FIRST
    elif isinstance(move, Attack | Steal):
        return not_a_victim(seen.cards_left, turn.player, move.victim)
    elif turn.steals:
        reason = TossReason.STEAL_FIRST
    elif isinstance(move, Throw):
        reason = TossReason.NOT_IN_HAND
    else:
        reason = TossReason.THROW_AT_LEAST_ONCE
    return Problem(reason)
