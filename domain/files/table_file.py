"""A table game on disk. Each step keeps the position it led to, so nothing is ever replayed."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, Self

import msgspec

from domain.files.faults import Fault
from domain.files.header import TABLE_GAME_ID
from domain.files.open_file import OpenFile, as_json
from domain.files.store import Kind, Row, Store, Tables
from domain.problems import Problem
from domain.tabletop.games import GAMES
from domain.tabletop.setup import TableSetup
from domain.tabletop.table import Step, Table

TABLE_GAME = Kind(
    TABLE_GAME_ID,
    {
        "game": {"setup": str, "position": str},
        # A row with no move is an undo or a redo.
        "steps": {"standing": int, "move": str, "position": str},
    },
)


class TableFile(OpenFile):
    """A table game's file. What is done at its `table` is on disk before it shows there."""

    def __init__(self, path: Path, *, write: bool = True) -> None:
        super().__init__(path, TABLE_GAME, write=write)

    @classmethod
    def create(cls, path: Path, setup: TableSetup) -> Self:
        Store.create(path, TABLE_GAME, _tables_of(Table.begin(setup)))
        return cls(path)

    def _load(self) -> None:
        self.table = self._read()
        self.table.recorder = self._append

    def _reload(self) -> None:
        if list(_rows(self._read())) != list(_rows(self.table)):
            raise Problem(Fault.REPLACED, path=self.path)

    def _tables(self) -> Tables:
        return _tables_of(self.table)

    def _append(self, standing: int, step: Step[Any, Any] | None) -> None:
        self.store.append("steps", [_row(standing, step)])

    def _read(self) -> Table[Any, Any]:
        ((agreed, opening),) = self.store.rows("game")
        setup = msgspec.json.decode(agreed, type=TableSetup)
        rules = GAMES[setup.game].modes[setup.mode]
        move_in = msgspec.json.Decoder(rules.move).decode
        positions = msgspec.json.Decoder(rules.position)

        def position_in(stored: str) -> Any:
            # 0.1 marked each position of Toss so. Now any game allows declining.
            return positions.decode(stored.replace(',"may_decline":true', ""))

        table = Table[Any, Any](setup, position_in(opening))
        for standing, move, position in self.store.rows("steps"):
            table.history.turn(standing)
            if move:  # its outcome is known, and is not judged again
                step = Step(table.turn, move_in(move), table.position, position_in(position))
                table.history.turn(standing, step)
        return table


def _tables_of(table: Table[Any, Any]) -> Tables:
    about = (as_json(table.setup), as_json(table.opening))
    return {"game": [about], "steps": list(_rows(table))}


def _rows(table: Table[Any, Any]) -> Iterator[Row]:
    for standing, step in enumerate([*table.steps, *table.undone]):
        yield _row(standing, step)
    if table.undone:
        yield _row(len(table.steps), None)


def _row(standing: int, step: Step[Any, Any] | None) -> Row:
    return (standing, as_json(step.move), as_json(step.after)) if step else (standing, "", "")
