"""What the console remembers between runs. None of it belongs to a game."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QByteArray, QLocale, QSettings, QStandardPaths

from domain.files.places import sync_service
from gui.core.style import THEMES, ZOOMS
from reports.decks import Printing, printing_in
from resources.i18n import N_, language_for

RECENT = 8
PACES = {N_("Slow"): 1.8, N_("Normal speed"): 1.0, N_("Fast"): 0.35}  # of the table games


class Preferences:
    """The stored preferences. A value that is missing or makes no sense reads as its default."""

    def __init__(self, settings: QSettings | None = None) -> None:
        self._settings = settings or QSettings("Suitors", "Suitors")

    def set(self, key: str, value: object, **more: object) -> None:
        """Store one value or several. Each call waits for the disk."""
        for name, each in {key: value, **more}.items():
            self._settings.setValue(name, each)
        self._settings.sync()

    @property
    def language(self) -> str:
        return language_for([self._text("language"), *QLocale.system().uiLanguages()])

    @property
    def theme(self) -> str:
        return theme if (theme := self._text("theme")) in THEMES else "light"

    @property
    def zoom(self) -> int:
        return next((zoom for zoom in ZOOMS if str(zoom) == self._text("zoom")), 100)

    @property
    def pace(self) -> float:
        return next((pace for pace in PACES.values() if str(pace) == self._text("pace")), 1.0)

    @property
    def muted(self) -> bool:
        return self._text("sound") == "off"

    @property
    def page(self) -> str:
        return self._text("page")

    @property
    def geometry(self) -> QByteArray:
        stored = self._settings.value("geometry")
        return stored if isinstance(stored, QByteArray) else QByteArray()

    @property
    def recent(self) -> list[Path]:
        return [Path(line) for line in self._text("recent").splitlines()]

    @property
    def left_open(self) -> Path | None:
        """The game that was open when the program last ended without closing it."""
        return Path(text) if (text := self._text("left_open")) else None

    @property
    def folder(self) -> Path:
        """Where new files go: beside the last game that no service uploads, or else `documents`."""
        folders = (path.parent for path in self.recent)
        return next((at for at in folders if at.is_dir() and not sync_service(at)), self.documents)

    @property
    def documents(self) -> Path:
        """The user's documents, or a folder of our own where a service would upload those."""
        place = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
        if sync_service(folder := Path(place)):
            with suppress(OSError):
                (folder := Path.home() / "Suitors").mkdir(exist_ok=True)
        return folder if folder.is_dir() else Path.home()

    @property
    def synced_folder(self) -> Path | None:
        """The last folder of which the user was told that it is uploaded."""
        return Path(text) if (text := self._text("synced_folder")) else None

    @property
    def deck_printing(self) -> Printing:
        """How the table games' cards were last printed."""
        return printing_in(self._text("deck_printing"))

    def remember(self, game: Path, **more: object) -> None:
        games = dict.fromkeys([game.resolve(), *self.recent])
        self.set("recent", "\n".join(map(str, list(games)[:RECENT])), **more)

    def forget(self, game: Path) -> None:
        self.set("recent", "\n".join(str(each) for each in self.recent if each != game.resolve()))

    def _text(self, key: str) -> str:
        return str(self._settings.value(key, ""))
