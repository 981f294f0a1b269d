"""Sitting down to a table game."""

from domain.files.table_file import TableFile
from domain.tabletop.setup import Seat, Setup

NAMES = ("Ada", "Bob", "Cyril", "Dana", "Emil", "Františka")


def setup_of(game, mode="screen", players=2, computers=(), seed=1, **options):
    seats = tuple(Seat(name, seat in computers) for seat, name in enumerate(NAMES[:players]))
    return Setup(game, mode, seats, options, seed)


def read_table(path):
    with TableFile(path, write=False) as file:
        return file.table
