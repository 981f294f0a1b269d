"""What fits legibly on paper."""

from enum import Enum, auto

MAX_UPGRADES = 24
MAX_LIVES = 120
MAX_CARDS = 2000  # for one team


class Unprintable(Enum):
    TOO_MANY_UPGRADES = auto()
    TOO_MANY_LIVES = auto()
    NOTHING_TO_PRINT = auto()
