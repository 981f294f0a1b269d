"""Which kind of game a file holds."""

from pathlib import Path
from typing import TYPE_CHECKING

from domain.files.game_file import FIELD_GAME, GameFile
from domain.files.header import TABLE_GAME_ID, header_of
from domain.files.store import Kind

if TYPE_CHECKING:
    from domain.files.table_file import TableFile


def kind_of(path: Path) -> Kind:
    """What is none of ours passes for a field game, and opening it says what is wrong."""
    if header_of(path).application_id != TABLE_GAME_ID:
        return FIELD_GAME
    from domain.files.table_file import TABLE_GAME  # the field game starts without it

    return TABLE_GAME


def open_any(path: Path) -> "GameFile | TableFile":
    if kind_of(path) is FIELD_GAME:
        return GameFile(path)
    from domain.files.table_file import TableFile

    return TableFile(path)
