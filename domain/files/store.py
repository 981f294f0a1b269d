"""A SQLite file of ours: tables of rows with checksums. A confirmed row is never changed."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple, Self
from zlib import crc32

from domain.files import backups
from domain.files.connection import Database, connect, database_faults
from domain.files.faults import Fault, check_ending, faults_of, retry_while_held
from domain.files.header import ENDING, header_of
from domain.files.lock import Inode, held_for_writing, inode_of
from domain.files.saving import clear_stray_drafts
from domain.problems import Problem

Row = tuple[Any, ...]
Tables = Mapping[str, Iterable[Row]]


class Kind(NamedTuple):
    """What a file holds. Every table also gets the columns `line` and `checksum`.

    The first table is `game`, with one row whose first column tells it from every other game.
    The last is the one that grows.
    """

    application_id: bytes  # four of them
    tables: Mapping[str, Mapping[str, type]]
    # Each turns the rows of one format into those of the next. The first leads to format 2.
    migrations: tuple[Callable[[Tables], Tables], ...] = ()

    @property
    def format(self) -> int:
        return 1 + len(self.migrations)


class _Extent(NamedTuple):
    """How much of a table has been read or written, to notice a file that was swapped."""

    lines: int = 0
    total: int = 0  # of the checksums


class Store:
    """An open file. Only one program at a time may hold it for writing."""

    def __init__(self, path: Path, kind: Kind, *, write: bool = True) -> None:
        self.path, self.kind, self._write = path, kind, write
        self._inode: Inode | None = None  # of the file, while it is open
        self._obstacle: Problem | None = None  # to writing
        self._seen: dict[str, _Extent] = {}
        self._unconfirmed: dict[str, list[Row]] = {}  # rows whose commit reported a failure
        self.added: set[object] = set()  # the keys of rows that migrating it has just added
        self.watcher: Callable[[Problem | None], None] = lambda _fault: None  # of each append
        self._open()

    @classmethod
    def create(cls, path: Path, kind: Kind, rows: Tables) -> None:
        """Write a new file, whole or not at all. It never overwrites one."""
        check_ending(path, ENDING)
        with database_faults(path):
            path.touch(exist_ok=False)
            try:
                with connect(path) as db:
                    _fill(db, kind, rows)
            except BaseException:
                path.unlink(missing_ok=True)
                raise

    def rows(self, table: str) -> Iterator[Row]:
        """A table's rows in the order appended, with the kind's own columns."""
        columns = self.kind.tables[table]
        names, form = ", ".join(f'"{name}"' for name in columns), _form(columns)
        line = total = 0
        query = f"SELECT line, {names}, checksum FROM {table} ORDER BY line"
        # A cursor left open would keep the file open, and Windows could not delete it.
        with self.reading(), closing(self._db.execute(query)) as found:
            for line, row in enumerate(found, 1):
                if row[0] != line or row[-1] != crc32((form % row[:-1]).encode()):
                    raise Problem(Fault.DAMAGED, path=self.path, cause=f"{table} {line}")
                total += row[-1]
                yield row[1:-1]
        self._seen[table] = _Extent(line, total)

    def keys(self) -> set[object]:
        """What tells the last table's rows apart: their ids if they have any, or their lines."""
        *_others, (table, columns) = self.kind.tables.items()
        key = "id" if "id" in columns else "line"
        with self.reading():
            return {found for (found,) in self._db.execute(f"SELECT {key} FROM {table}").fetchall()}

    @contextmanager
    def reading(self) -> Iterator[None]:
        """Within this, a row that cannot be decoded is reported as damage to the file."""
        with database_faults(self.path):
            try:
                yield
            except (ValueError, TypeError, LookupError) as error:
                raise Problem(Fault.DAMAGED, path=self.path, cause=error) from error

    def append(self, table: str, rows: Iterable[Row]) -> None:
        """Add rows to a table that has been read, all or none. On return they are on disk."""
        try:
            self.check_writable()
            lines, total = self._seen[table]
            numbered = _numbered(self.kind.tables[table], rows, lines)
            self._unconfirmed = {table: numbered} if numbered else {}
            with database_faults(self.path), self._db.atomic():
                _insert(self._db, table, numbered)
        except Problem as fault:
            self.watcher(fault)
            raise
        self._seen[table] = _Extent(lines + len(numbered), total + sum(r[-1] for r in numbered))
        self._unconfirmed, self._stamp = {}, _stamp_of(self.path)
        self.watcher(None)

    def cut_back(self, table: str, lines: int, instead: Iterable[Row] = ()) -> None:
        """Remove a table's rows after so many, or replace them. The caller reads it again."""
        self.check_writable()
        with database_faults(self.path), self._db.atomic():
            self._db.execute(f"DELETE FROM {table} WHERE line > ?", [lines])
            _insert(self._db, table, _numbered(self.kind.tables[table], instead, lines))
        self._stamp = _stamp_of(self.path)
        self.watcher(None)

    def check_writable(self) -> None:
        """Raise whatever stands in the way of writing."""
        # Some systems go on writing to a file that has been deleted or replaced.
        if self._inode and inode_of(self.path) != self._inode:
            raise Problem(Fault.GONE, path=self.path)
        if not self._obstacle and (self._unconfirmed or _stamp_of(self.path) != self._stamp):
            try:
                self._check_unchanged()
            except Problem as problem:
                self.block_writes(problem)
        if self._obstacle:
            raise Problem(self._obstacle.reason, **self._obstacle.details)

    def block_writes(self, problem: Problem) -> None:
        """Take no more rows until it has been reopened."""
        self._obstacle = problem

    @contextmanager
    def reopening(self) -> Iterator[None]:
        """Open the file anew after a fault. The caller reads its rows again within this."""
        self.close()
        try:
            if not self.path.exists():
                raise Problem(Fault.GONE, path=self.path)
            self._open()
            self._take_back_unconfirmed()
            yield
        except Problem as problem:
            self.close()
            self.block_writes(problem)
            raise

    def content(self) -> bytes:
        """The whole file as it stands."""
        with database_faults(self.path):
            return bytes(self._db.conn.serialize())

    def verify(self) -> int:
        """Check every row. Returns how many the last table has."""
        return [sum(1 for _row in self.rows(table)) for table in self.kind.tables][-1]

    def close(self) -> None:
        self._inode, self._obstacle = None, Problem(Fault.GONE, path=self.path)
        self._held.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _check_unchanged(self) -> None:
        """Check that the rows are the same, after a backup program or a copy touched the file."""
        with database_faults(self.path):
            header_of(self.path).check(self.kind.application_id, self.kind.format)
            self._db.execute("PRAGMA shrink_memory")  # so that it reads the disk
            self._take_back_unconfirmed()
            stamp, seen = _stamp_of(self.path), self._seen.copy()
            self.verify()
        if any(self._seen[table] != extent for table, extent in seen.items()):
            raise Problem(Fault.REPLACED, path=self.path)
        self._stamp = stamp

    def _take_back_unconfirmed(self) -> None:
        """Remove the rows of a commit that reached the disk but failed: they are entered again."""
        for table, rows in self._unconfirmed.items():
            tail, first = f"FROM {table} WHERE line >= ?", [rows[0][0]]
            with database_faults(self.path):
                if self._db.execute(f"SELECT * {tail} ORDER BY line", first).fetchall() == rows:
                    with self._db.atomic():
                        self._db.execute(f"DELETE {tail}", first)
        self._unconfirmed = {}

    def _open(self) -> None:
        path = self.path
        self._obstacle = None if self._write else Problem(Fault.READ_ONLY, path=path)
        with ExitStack() as held, database_faults(path):
            # Before SQLite sees it: a file that is not ours must stay exactly as it is.
            header_of(path).check(self.kind.application_id, self.kind.format)
            if self._write:
                self._obstacle = _obstacle_to_writing(path, held)
            self._db = held.enter_context(connect(path))
            if (finding := self._db.execute("PRAGMA quick_check(1)").fetchall()[0][0]) != "ok":
                raise Problem(Fault.DAMAGED, path=path, cause=finding.splitlines()[-1])
            self._inode = inode_of(path)
            self._migrate(held)
            self._stamp = _stamp_of(path)
            self._held = held.pop_all()

    def _migrate(self, held: ExitStack) -> None:
        (found,) = self._db.execute("PRAGMA user_version").fetchone()
        if found == self.kind.format:
            return
        present = [table for table in self.kind.tables if self._db.table(table).exists()]
        rows: Tables = {table: list(self.rows(table)) for table in present}
        stored = self.keys() if present == list(self.kind.tables) else set()
        with self.reading():
            for migrate in self.kind.migrations[found - 1 :]:
                rows = {table: list(each) for table, each in migrate(rows).items()}
        if self._obstacle:  # a reader leaves the file as it is
            self._db = held.enter_context(Database(memory=True, execute_plugins=False))
        else:
            backups.keep(self.path, self.content(), "migration")
        _fill(self._db, self.kind, rows)
        self._seen = {}
        self.added = self.keys() - stored


def content_with(kind: Kind, rows: Tables) -> bytes:
    """The bytes of a file with these rows, made without touching a disk."""
    with Database(memory=True, execute_plugins=False) as db:
        _fill(db, kind, rows)
        return bytes(db.conn.serialize())


def _fill(db: Database, kind: Kind, rows: Tables) -> None:
    with db.atomic():
        db.execute(f"PRAGMA application_id={int.from_bytes(kind.application_id)}")
        db.execute(f"PRAGMA user_version={kind.format}")
        for table, own in kind.tables.items():
            columns = {"line": int, **own, "checksum": int}
            db.execute(f"DROP TABLE IF EXISTS {table}")
            db.table(table).create(columns, pk="line", not_null=set(columns))
            _insert(db, table, _numbered(own, rows.get(table, ()), 0))


def _form(columns: Mapping[str, type]) -> str:
    """The text that a row's checksum is of: its line and each column, one under another."""
    return "%s" + "\n%s" * len(columns)


def _numbered(columns: Mapping[str, type], rows: Iterable[Row], last: int) -> list[Row]:
    numbered, form = [], _form(columns)
    for line, row in enumerate(rows, last + 1):
        # As it will be read back: 600 in a column of floats becomes 600.0.
        values = line, *(cast(value) for cast, value in zip(columns.values(), row, strict=True))
        numbered.append((*values, crc32((form % values).encode())))
    return numbered


def _insert(db: Database, table: str, numbered: list[Row]) -> None:
    # Not `insert_all`, which inspects the schema anew for every key press.
    if numbered:
        marks = ", ".join("?" * len(numbered[0]))
        db.conn.executemany(f"INSERT INTO {table} VALUES ({marks})", numbered)


def _stamp_of(path: Path) -> tuple[int, int] | None:
    with suppress(OSError):
        found = path.stat()
        return found.st_size, found.st_mtime_ns
    return None


def _obstacle_to_writing(path: Path, held: ExitStack) -> Problem | None:
    """Take the writer's lock. A file that cannot be written can still be looked at and copied."""
    try:
        with faults_of(path):
            if path.stat().st_mode & 0o200:
                retry_while_held(lambda: path.open("r+b").close())
            else:  # waiting would not help
                path.open("r+b").close()
            held.enter_context(held_for_writing(path))
    except Problem as problem:
        if problem.reason is Fault.IN_USE:
            raise
        return problem
    clear_stray_drafts(path.parent)
    return None
