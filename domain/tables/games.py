"""The table games, by the id that files and the command line use."""

from domain.sixteen.game import SIXTEEN
from domain.tables.rules import Game

GAMES: dict[str, Game] = {game.id: game for game in (SIXTEEN,)}
