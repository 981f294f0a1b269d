"""The language, theme and zoom in force."""

from PySide6.QtCore import QLibraryInfo, QObject, QTranslator, Signal
from PySide6.QtWidgets import QApplication

from gui.core import style
from gui.core.preferences import Preferences
from resources.i18n import set_language


class Appearance(QObject):
    """Applies and remembers the language, the light or dark theme, and the zoom."""

    changed = Signal()  # what is on show must be built anew

    def __init__(self, preferences: Preferences, language: str | None, parent: QObject) -> None:
        """A language given here is for this run, and is not remembered."""
        super().__init__(parent)
        self._preferences = preferences
        self._language = language or preferences.language
        self._qt_words = QTranslator(self)

    def apply(self) -> None:
        set_language(self._language)
        self.withdraw()
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if self._language != "en" and self._qt_words.load(f"qtbase_{self._language}", folder):
            QApplication.installTranslator(self._qt_words)
        style.apply(self._preferences.theme, self._preferences.zoom)

    def withdraw(self) -> None:
        """Remove Qt's own translations, which it would keep for the whole application."""
        QApplication.removeTranslator(self._qt_words)

    def prefer(self, key: str, value: object) -> None:
        self._preferences.set(key, value)
        self.apply()
        self.changed.emit()

    def speak(self, language: str) -> None:
        self._language = language
        self.prefer("language", language)

    def zoom(self, step: int) -> None:
        at = style.ZOOMS.index(self._preferences.zoom) + step
        self.prefer("zoom", style.ZOOMS[max(0, min(at, len(style.ZOOMS) - 1))])
