"""What the game on the screen and the one with real cards have in common."""

from collections.abc import Sequence
from typing import TypeVar

from domain.problems import Problem
from domain.tabletop.refusals import TossReason

T = TypeVar("T")
Rounds = tuple[tuple[int, ...], ...]  # the points of each round of turns, by seat


def changed(by_seat: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*by_seat[:seat], value, *by_seat[seat + 1 :])


def to_the_left(seat: int, seats: int) -> int:
    return (seat + 1) % seats


def victims(cards_left: Sequence[int], player: int) -> list[int]:
    """The opponents who have a card to take."""
    return [seat for seat, cards in enumerate(cards_left) if cards and seat != player]


def not_a_victim(cards_left: Sequence[int], player: int, seat: int) -> Problem:
    is_opponent = seat != player and 0 <= seat < len(cards_left)
    return Problem(TossReason.DECK_IS_EMPTY if is_opponent else TossReason.NOT_AN_OPPONENT)


def with_points(rounds: Rounds, seats: int, player: int, points: int, starter: int) -> Rounds:
    """The rounds with a turn's points added. The starter's turn opens a round."""
    if player == starter:
        rounds = (*rounds, (0,) * seats)
    return (*rounds[:-1], changed(rounds[-1], player, points))


def totals(rounds: Rounds, seats: int) -> tuple[int, ...]:
    return tuple(map(sum, zip((0,) * seats, *rounds, strict=True)))
