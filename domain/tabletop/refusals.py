"""Why any table game may say no."""

from enum import Enum, auto


class TableReason(Enum):
    PLAYERS = auto()
    NO_NAME = auto()
    SAME_NAME = auto()
    COMPUTER_HOLDS_NO_CARDS = auto()
    BAD_OPTION = auto()
    COMPUTERS_TURN = auto()
    NOTHING_TO_UNDO = auto()
    NOTHING_TO_REDO = auto()
    NOT_A_FIELD_GAME = auto()
