"""A game on disk: one SQLite file. What `record` returns is already safely in it."""

import re
import sqlite3
import uuid
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Self

import msgspec
from sqlite_utils import Database

from domain.files.faults import Fault, check_ending, faults_of
from domain.problems import Problem
from domain.siege.entries import Entry, entry_from
from domain.siege.facts import Fact
from domain.siege.game import Game
from domain.siege.journal import Record
from domain.siege.ruleset import Ruleset

ENDING = ".suitors"
FORMAT = 1
APPLICATION_ID = int.from_bytes(b"Suit")

# Not WAL: a game copied to a stick while open would lack its latest entries.
_PRAGMAS = ("journal_mode=DELETE", "synchronous=EXTRA", "fullfsync=ON", "foreign_keys=ON")
_FAULTS = {
    sqlite3.SQLITE_FULL: Fault.DISK_FULL,
    sqlite3.SQLITE_READONLY: Fault.NO_PERMISSION,
    sqlite3.SQLITE_BUSY: Fault.IN_USE,
    sqlite3.SQLITE_CONSTRAINT: Fault.IN_USE,  # another writer has taken our line
    sqlite3.SQLITE_IOERR: Fault.UNREACHABLE,
    sqlite3.SQLITE_CANTOPEN: Fault.UNREACHABLE,
}


def new_id() -> str:
    return uuid.uuid4().hex


class GameFile:
    """An open game. Only one program at a time may hold it for writing."""

    def __init__(self, path: Path, *, write: bool = True) -> None:
        self.path = path
        with ExitStack() as held, _faults(path):
            _check_header(path)
            if write:
                held.enter_context(_lock(path))
            self._db = held.enter_context(_connect(path))
            self.game = self._read()
            self._held = held.pop_all()

    @classmethod
    def create(cls, path: Path, rules: Ruleset, entries: Sequence[Entry] = ()) -> Self:
        """A new game with its first entries, or no file at all."""
        game = Game(rules, new_id)
        game.record([_checked(entry) for entry in entries])
        write_game(path, game)
        return cls(path)

    def record(self, entries: Sequence[Entry]) -> list[Record]:
        """Judge the entries and store them in one transaction, all or none."""
        first_line = len(self.game.journal) + 1

        def keep(records: list[Record]) -> None:
            with _faults(self.path), self._db.atomic():
                _append(self._db, records, first_line)

        return self.game.record([_checked(entry) for entry in entries], keep)

    def close(self) -> None:
        self._held.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _read(self) -> Game:
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        if version > FORMAT:
            raise Problem(Fault.NEWER_FORMAT, path=self.path, found=version, known=FORMAT)
        entry_in = msgspec.json.Decoder(Entry).decode
        facts_in = msgspec.json.Decoder(tuple[Fact, ...]).decode
        try:
            ((rules,),) = self._db.execute("SELECT rules FROM game").fetchall()
            rows = self._db.execute(
                'SELECT id, at, "order", entry, verdict FROM entries ORDER BY line'
            )
            records = [
                Record(
                    id, int(at) if at == int(at) else at, order, entry_in(entry), facts_in(facts)
                )
                for id, at, order, entry, facts in rows
            ]
            return Game(msgspec.json.decode(rules, type=Ruleset), new_id, records)
        except (ValueError, TypeError, LookupError) as error:
            raise Problem(Fault.DAMAGED, path=self.path, cause=error) from error


def read_game(path: Path) -> Game:
    """The game as it stands, even while the console has it open."""
    with GameFile(path, write=False) as file:
        return file.game


def write_game(path: Path, game: Game) -> None:
    """As a new file, or not at all. Never overwrites."""
    check_ending(path, ENDING)
    with _faults(path):
        path.touch(exist_ok=False)
        try:
            with _connect(path) as db, db.atomic():
                _lay_out(db, game.state.first_rules)
                _append(db, list(game.journal), first_line=1)
        except BaseException:
            path.unlink()
            raise


def _checked(entry: Entry) -> Entry:
    """Structs made in code are not validated, and we must never store what we cannot read."""
    return entry_from(msgspec.to_builtins(entry))


def _check_header(path: Path) -> None:
    """Before SQLite sees it: a file that is not ours must stay exactly as it is."""
    with path.open("rb") as file:
        header = file.read(100)
    if not header.startswith(b"SQLite format 3\0") or header[68:72] != APPLICATION_ID.to_bytes(4):
        raise Problem(Fault.NOT_A_GAME, path=path)


def _connect(path: Path) -> Database:
    # By URI, since a plain path would create a file that has gone missing.
    uri = re.sub("^file://(?!/)", "file:////", path.resolve().as_uri())  # a Windows share
    connection = sqlite3.connect(f"{uri}?mode=rw", uri=True)
    db = Database(connection, execute_plugins=False)
    try:
        for pragma in _PRAGMAS:
            db.execute(f"PRAGMA {pragma}")
    except sqlite3.Error:
        db.close()
        raise
    return db


def _lay_out(db: Database, rules: Ruleset) -> None:
    db.execute(f"PRAGMA application_id={APPLICATION_ID}")
    db.execute(f"PRAGMA user_version={FORMAT}")
    db.table("game").insert({"id": new_id(), "rules": _json(rules)}, pk="id")
    columns = {"line": int, "id": str, "at": float, "order": int, "entry": str, "verdict": str}
    db.table("entries").create(columns, pk="line", not_null=set(columns))
    db.table("entries").create_index(["id"], unique=True)


def _append(db: Database, records: Sequence[Record], first_line: int) -> None:
    db.table("entries").insert_all(
        {
            "line": line,
            "id": record.id,
            "at": record.at,
            "order": record.order,
            "entry": _json(record.entry),
            "verdict": _json(record.facts),
        }
        for line, record in enumerate(records, first_line)
    )


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


@contextmanager
def _lock(path: Path) -> Iterator[None]:
    """The system holds the lock for us, so a crash leaves none behind."""
    from filelock import FileLock, Timeout  # slow to import, and readers need none

    marker = Path(f"{path.resolve()}.lock")
    try:
        with FileLock(marker, blocking=False):
            try:
                yield
            finally:
                with suppress(OSError):  # Windows refuses, and there the library tidies up
                    marker.unlink()
    except Timeout as error:
        raise Problem(Fault.IN_USE, path=path) from error


@contextmanager
def _faults(path: Path) -> Iterator[None]:
    with faults_of(path):
        try:
            yield
        except sqlite3.DatabaseError as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            raise Problem(_FAULTS.get(code, Fault.DAMAGED), path=path, cause=error) from error
