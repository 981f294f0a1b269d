"""The board for each game and mode."""

from typing import Any

from domain.tabletop.setup import Mode
from gui.tabletop.board import Board
from gui.tabletop.sixteen.play_board import PlayBoard
from gui.tabletop.sixteen.score_board import ScoreBoard
from gui.tabletop.toss import play_board, score_board

BOARDS: dict[tuple[str, Mode], type[Board[Any, Any]]] = {
    ("toss", "screen"): play_board.PlayBoard,
    ("toss", "score"): score_board.ScoreBoard,
    ("sixteen", "screen"): PlayBoard,
    ("sixteen", "score"): ScoreBoard,
}
