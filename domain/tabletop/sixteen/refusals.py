"""Why a move in Sixteen is illegal."""

from enum import Enum, auto


class Illegal(Enum):
    ROUND_OVER = auto()
    ROUND_NOT_OVER = auto()
    OPEN_TWO_FIRST = auto()
    TAKE_OR_SWAP = auto()
    TAKE_SECOND = auto()
    SWAP_TOO_LATE = auto()
    PLACE_OR_DISCARD = auto()
    ACT_OR_TURN_UP = auto()
    TURN_UP_FIRST = auto()
    CLEAR_OR_END = auto()
    NO_ACTION = auto()
    GAP = auto()
    FACE_UP_ALREADY = auto()
    SAME_CARD = auto()
    NOT_YOUR_GRID = auto()
    NOT_A_LINE = auto()
    NO_BENDS = auto()
    LINE_FACE_DOWN = auto()
    LINE_UNEQUAL = auto()
    # In keeping score
    UNREADABLE_HAND = auto()
    HAND_MISSING = auto()
    NO_SUCH_CARD = auto()
    TOO_MANY_CARDS = auto()
    TOO_MANY_JOKERS = auto()
    IMPOSSIBLE_SUM = auto()
    NO_FINISHER = auto()
    MATCH_OVER = auto()
    TOO_FEW_ROUNDS = auto()
