"""The board for each game and mode."""

from typing import Any

from domain.tables.setup import Mode
from gui.tables.board import Board
from gui.tables.sixteen.play_board import PlayBoard
from gui.tables.sixteen.score_board import ScoreBoard
from gui.tables.toss import play_board, score_board

BOARDS: dict[tuple[str, Mode], type[Board[Any, Any]]] = {
    ("toss", "screen"): play_board.PlayBoard,
    ("toss", "score"): score_board.ScoreBoard,
    ("sixteen", "screen"): PlayBoard,
    ("sixteen", "score"): ScoreBoard,
}
