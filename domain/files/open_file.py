"""What an open game of any kind does with its file."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Self

import msgspec

from domain.files.store import Kind, Store, Tables, content_with
from domain.problems import Problem

Snapshot = Callable[[], bytes]  # gives a game's file as it was; any thread may call it


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


class OpenFile(ABC):
    """A game in memory, with the file that it is stored in. Each kind of game extends it."""

    def __init__(self, path: Path, kind: Kind, *, write: bool) -> None:
        self.store = Store(path, kind, write=write)
        try:
            with self.store.reading():
                self._load()
        except BaseException:
            self.store.close()
            raise

    @property
    def path(self) -> Path:
        return self.store.path

    def reconnect(self) -> None:
        """After a fault, take the file up again if it still holds all that we acknowledged."""
        with self.store.reopening(), self.store.reading():
            self._reload()

    def move_to(self, path: Path) -> None:
        """Carry on in a new file, written from memory: the old one may be out of reach."""
        Store.create(path, self.store.kind, self._tables())
        self.switch_to(path)

    def switch_to(self, path: Path) -> None:
        """Carry on in a file that holds just what is in memory."""
        store = Store(path, self.store.kind)
        try:
            store.verify()
        except Problem:
            store.close()
            raise
        store.watcher = self.store.watcher
        self.store.close()
        self.store = store

    def content(self) -> bytes:
        """The game as a file's bytes."""
        return self.snapshot()()

    def snapshot(self, *, from_memory: bool = False) -> Snapshot:
        """The game as it is now. It comes from memory if the file cannot be trusted."""
        if not from_memory:
            with suppress(Problem):
                self.store.check_writable()
                return partial(bytes, self.store.content())
        return partial(content_with, self.store.kind, self._tables())

    def close(self) -> None:
        self.store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @abstractmethod
    def _load(self) -> None:
        """Read the game from the store."""

    @abstractmethod
    def _reload(self) -> None:
        """Read it again. Raises `Fault.REPLACED` if the file lacks something that we have."""

    @abstractmethod
    def _tables(self) -> Tables:
        """The game in memory as rows. Later play must not change them."""
