"""Which kind of game a file holds."""

from pathlib import Path

from domain.files.game_file import FIELD_GAME
from domain.files.header import header_of
from domain.files.store import Kind
from domain.files.table_file import TABLE_GAME

KINDS = (FIELD_GAME, TABLE_GAME)


def kind_of(path: Path) -> Kind:
    """What is none of ours passes for a field game, and opening it says what is wrong."""
    mark = header_of(path).application_id
    return next((kind for kind in KINDS if kind.application_id == mark), FIELD_GAME)
