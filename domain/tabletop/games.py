"""The table games, by the id that files and the command line use."""

from domain.tabletop.rules import Game
from domain.tabletop.sixteen.game import SIXTEEN
from domain.tabletop.toss.game import TOSS

GAMES: dict[str, Game] = {game.id: game for game in (TOSS, SIXTEEN)}
