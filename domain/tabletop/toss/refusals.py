"""Why a move of Toss is refused."""

from enum import Enum, auto


class TossReason(Enum):
    GAME_OVER = auto()
    CHOOSE_FIRST = auto()
    DECK_TAKEN = auto()
    ATTACK_FIRST = auto()
    STEAL_FIRST = auto()
    THROW_STOLEN_FIRST = auto()
    NO_ATTACK_LEFT = auto()
    NO_STEAL_LEFT = auto()
    NOT_AN_OPPONENT = auto()
    DECK_IS_EMPTY = auto()
    NOT_IN_HAND = auto()
    THROW_AT_LEAST_ONCE = auto()
    TOO_MANY_THROWN = auto()
    NO_SUCH_COUNT = auto()
