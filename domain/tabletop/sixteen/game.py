"""Sixteen as a table game."""

from domain.tabletop.rules import Game, Option, Rules
from domain.tabletop.sixteen.computer import computer
from domain.tabletop.sixteen.play import over, play, start, turn
from domain.tabletop.sixteen.position import Move, Position
from domain.tabletop.sixteen.sheet import Entry, Sheet, enter, new_sheet


def _points(match: Position | Sheet) -> list[list[int]]:
    return [result.points for result in match.results]


ON_SCREEN = Rules[Position, Move](Position, Move, start, play, turn, over, _points, computer)
WITH_CARDS = Rules[Sheet, Entry](
    Sheet, Entry, new_sheet, enter, lambda sheet: None, lambda sheet: sheet.over, _points
)
SIXTEEN = Game(
    "sixteen",
    (
        Option("rounds", 3, range(1, 21)),
        Option("bend", True, modes=("screen",)),
        Option("finisher_plays", True, modes=("screen",)),
    ),
    {"screen": ON_SCREEN, "score": WITH_CARDS},
    lowest_wins=True,
)
