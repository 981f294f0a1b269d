"""The file that keeps something half entered through a crash or the closing of the game."""

from collections.abc import Callable
from contextlib import suppress
from typing import Generic, TypeVar

import msgspec
from PySide6.QtCore import QObject

from domain.files.places import data_folder, draft_name
from domain.files.saving import save
from domain.problems import Problem
from gui.core.field_session import FieldSession
from gui.core.jobs import timer

T = TypeVar("T")

SAVED_WITHIN_MS = 250  # a key press does not wait for the disk


class DraftFile(QObject, Generic[T]):
    """A game's draft of one kind, kept in the program's data folder and never in the game's log.

    It is only a precaution, so a file that cannot be read or written is passed over.
    """

    def __init__(
        self,
        parent: QObject,
        session: FieldSession,
        folder: str,
        kind: type[T],
        current: Callable[[], T | None],
    ) -> None:
        """`current` gives the draft to save, or nothing if the file is to go."""
        super().__init__(parent)
        self.path = data_folder() / folder / draft_name(session.file.id)
        self._kind, self._current = kind, current
        self._saving = timer(self, SAVED_WITHIN_MS, self._save, once=True)
        session.closing.connect(self._save)

    def save_soon(self) -> None:
        if not self._saving.isActive():
            self._saving.start()

    def read(self) -> T | None:
        try:
            return msgspec.json.decode(self.path.read_bytes(), type=self._kind)
        except (OSError, msgspec.DecodeError):
            return None

    def _save(self) -> None:
        self._saving.stop()
        with suppress(OSError, Problem):
            if draft := self._current():
                self.path.parent.mkdir(parents=True, exist_ok=True)
                save(self.path, msgspec.json.encode(draft))
            else:
                self.path.unlink(missing_ok=True)
