"""A field game on disk. What `record` returns is already safely in the file."""

import uuid
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Self

import msgspec

from domain import garbage
from domain.files import backups, older_forms
from domain.files.faults import Fault
from domain.files.header import FIELD_GAME_ID
from domain.files.open_file import OpenFile, as_json
from domain.files.store import Kind, Row, Store, Tables
from domain.problems import Problem
from domain.siege.entries import Entry, Setup, entry_from
from domain.siege.facts import Fact
from domain.siege.game import Game
from domain.siege.journal import Record
from domain.siege.referee.context import Besieging
from domain.siege.rules.ruleset import Ruleset


def _to_format_2(tables: Tables) -> Tables:
    """Rewrite each row in today's forms, and add the entries that the game is owed."""
    ((id, rules),) = tables["game"]
    rules = msgspec.json.decode(rules, type=Ruleset)
    with garbage.paused():
        game = Game(rules, new_id, _records_in(map(_in_todays_forms, tables["entries"])))
    game.record(older_forms.fixed_head_starts(game))
    game.record(older_forms.owed(game))
    return _tables_of(game, id)


def _in_todays_forms(row: Row) -> Row:
    *keys, entry, verdict = row
    whole = {**msgspec.json.decode(entry), "verdict": msgspec.json.decode(verdict)}
    whole = older_forms.entry(whole)
    verdict = whole.pop("verdict")
    return *keys, as_json(whole), as_json(verdict)


FIELD_GAME = Kind(
    FIELD_GAME_ID,
    {
        "game": {"id": str, "rules": str},
        "entries": {"id": str, "at": float, "order": int, "entry": str, "verdict": str},
    },
    migrations=(_to_format_2,),
)


def new_id() -> str:
    return uuid.uuid4().hex


class GameFile(OpenFile):
    """An open field game, which is in memory and on disk alike."""

    def __init__(self, path: Path, *, write: bool = True) -> None:
        super().__init__(path, FIELD_GAME, write=write)

    @classmethod
    def create(cls, path: Path, rules: Ruleset, entries: Sequence[Entry] = ()) -> Self:
        """A new game with its first entries, or no file at all."""
        game = Game(rules, new_id)
        game.record([_checked(entry) for entry in entries])
        game.record(older_forms.fixed_head_starts(game))
        write_game(path, game)
        return cls(path)

    def record(self, entries: Sequence[Entry], besieged: Besieging | None = None) -> list[Record]:
        """Judge the entries and store them in one transaction, all or none."""
        return self.game.record([_checked(entry) for entry in entries], self._append, besieged)

    def begin_with(self, rules: Ruleset) -> None:
        """Take the tables of a log that is about to be recorded. Only a blank game can."""
        state = self.game.state
        if rules == state.own_rules:
            return
        if any(not isinstance(record.entry, Setup) for record in self.game.journal):
            raise Problem(Fault.OTHER_TABLES, path=self.path)
        self.store.cut_back("game", 0, [(self.id, as_json(rules))])
        self._load()

    def adopt(self, records: Sequence[Record]) -> None:
        """Store what has been recorded on a fork of this game."""
        records = [record for record in records if record.id not in self.game.journal]
        backups.keep(self.path, self.content(), "merge")
        self._append(records)
        self.game.load([*self.game.journal, *records])

    def go_back_to(self, length: int) -> None:
        """Drop all entries after so many, as when a merge is undone. A backup keeps them."""
        backups.keep(self.path, self.content(), "replaced")
        self.store.cut_back("entries", length)
        self.game.load(self._records())
        with suppress(Problem):  # or the file would pass for an older copy of itself
            backups.keep(self.path, self.content(), "auto")

    def _load(self) -> None:
        with garbage.paused():
            ((self.id, rules),) = self.store.rows("game")
            self.game = Game(msgspec.json.decode(rules, type=Ruleset), new_id, self._records())

    def _reload(self) -> None:
        records = self._records()
        if records[: len(self.game.journal)] != list(self.game.journal):
            raise Problem(Fault.REPLACED, path=self.path)
        self.game.load(records)

    def _tables(self) -> Tables:
        return _tables_of(self.game, self.id)

    def _append(self, records: Iterable[Record]) -> None:
        self.store.append("entries", map(_row, records))

    def _records(self) -> list[Record]:
        return _records_in(self.store.rows("entries"))


def read_game(path: Path) -> Game:
    """The game as it stands, even while the console has it open."""
    with GameFile(path, write=False) as file:
        return file.game


def write_game(path: Path, game: Game) -> None:
    """Write the game as a new file, whole or not at all. It never overwrites one."""
    Store.create(path, FIELD_GAME, _tables_of(game, new_id()))


def _tables_of(game: Game, id: str) -> Tables:
    about = (id, as_json(game.state.first_rules))
    return {"game": [about], "entries": map(_row, list(game.journal))}


def _checked(entry: Entry) -> Entry:
    """The entry as the log's reader would take it: we must not store what we cannot read."""
    return entry_from(msgspec.to_builtins(entry))


def _records_in(rows: Iterable[Row]) -> list[Record]:
    entry_in = msgspec.json.Decoder(Entry).decode
    facts_in = msgspec.json.Decoder(tuple[Fact, ...]).decode
    return [
        Record(id, int(at) if at.is_integer() else at, order, entry_in(entry), facts_in(facts))
        for id, at, order, entry, facts in rows
    ]


def _row(record: Record) -> Row:
    return record.id, record.at, record.order, as_json(record.entry), as_json(record.facts)
