"""The table games, by the id that files and the command line use."""

from domain.sixteen.game import SIXTEEN
from domain.tables.rules import Game
from domain.toss.game import TOSS

GAMES: dict[str, Game] = {game.id: game for game in (TOSS, SIXTEEN)}
