"""The board for each game and mode."""

from typing import Any

from domain.tables.setup import Mode
from gui.tables.board import Board
from gui.tables.sixteen.play_board import PlayBoard
from gui.tables.sixteen.score_board import ScoreBoard

BOARDS: dict[tuple[str, Mode], type[Board[Any, Any]]] = {
    ("sixteen", "screen"): PlayBoard,
    ("sixteen", "score"): ScoreBoard,
}
