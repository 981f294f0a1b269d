"""What an open game of any kind does with its file."""

from abc import ABC, abstractmethod
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory, gettempdir
from typing import Self

import msgspec

from domain.files.faults import faults_of
from domain.files.header import ENDING
from domain.files.store import Kind, Store
from domain.problems import Problem


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


class OpenFile(ABC):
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
        self._write(path)
        store = Store(path, self.store.kind)
        store.verify()
        store.watcher = self.store.watcher
        self.store.close()
        self.store = store

    def content(self) -> bytes:
        """The game as a file's bytes. From memory, if the file itself cannot be trusted."""
        with suppress(Problem):
            self.store.check_writable()
            return self.store.content()
        with faults_of(Path(gettempdir())), TemporaryDirectory() as folder:
            self._write(copy := Path(folder, f"copy{ENDING}"))
            return copy.read_bytes()

    def close(self) -> None:
        self.store.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @abstractmethod
    def _load(self) -> None: ...

    @abstractmethod
    def _reload(self) -> None:
        """Raises `Fault.REPLACED` if the file lacks something that we have."""

    @abstractmethod
    def _write(self, path: Path) -> None: ...
