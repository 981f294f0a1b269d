"""The deck, and rule 8: what the cards left in a grid cost. A card is its value."""

from collections.abc import Sequence

from domain.schema import Schema

JOKER = 25
NUMBERS = range(-2, 14)
COPIES, JOKERS = 9, 6
ACTION_CARDS = (-2, 5, 13)

DECK = (*(number for number in NUMBERS for _copy in range(COPIES)), *[JOKER] * JOKERS)


EMPTY_GRID = -25


class Result(Schema, frozen=True):
    """A round's sums, and who finished it."""

    sums: tuple[int, ...]  # by seat
    finisher: int

    @property
    def doubled(self) -> bool:
        own = self.sums[self.finisher]
        return own > 0 and own > min(self.sums)

    @property
    def points(self) -> list[int]:
        twice = self.finisher if self.doubled else None
        return [each * 2 if seat == twice else each for seat, each in enumerate(self.sums)]

    @property
    def winners(self) -> list[int]:
        return [seat for seat, each in enumerate(self.sums) if each == min(self.sums)]


def sum_of(cards: Sequence[int]) -> int:
    return sum(cards) if cards else EMPTY_GRID
