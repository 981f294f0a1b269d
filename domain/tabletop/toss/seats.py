"""What the game on the screen and the one with real cards have in common."""

from collections.abc import Sequence
from random import Random

from domain.problems import Problem
from domain.tabletop.refusals import TossReason
from domain.tabletop.setup import TableSetup, changed

Rounds = tuple[tuple[int, ...], ...]  # the points of each round of turns, by seat


def first_player(setup: TableSetup, dice: Random) -> int:
    return dice.randrange(len(setup.seats)) if setup.options["lots"] else 0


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
