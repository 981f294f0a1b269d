"""A simulated game in a window of its own, so that the real one stays open and untouched."""

from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QSettings, Qt
from PySide6.QtWidgets import QWidget

from domain.files.game_file import GameFile
from domain.files.header import ENDING
from domain.siege.entries import Entry
from domain.siege.ruleset import Ruleset
from gui import theme
from gui.preferences import Preferences
from resources.i18n import language

_open: list[QWidget] = []  # a window with no parent lives only while Python holds it


def open_beside(rules: Ruleset, entries: list[Entry]) -> None:
    from gui.window import Window  # which imports the lab's page

    scratch, settings = (TemporaryDirectory(prefix="suitors-") for _ in range(2))
    file = GameFile.create(Path(scratch.name, f"simulated{ENDING}"), rules, entries)
    # Settings of its own, or closing it would mark the real game as closed.
    ini = QSettings(str(Path(settings.name, "settings.ini")), QSettings.Format.IniFormat)
    preferences = Preferences(ini)
    preferences.set("theme", next(n for n, c in theme.THEMES.items() if c == theme.colours()))
    preferences.set("zoom", theme.zoom())
    window = Window(preferences, language())
    window.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    window.destroyed.connect(partial(_forget, window, settings))
    _open.append(window)
    window.hold(file, scratch)
    window.show()


def _forget(window: QWidget, settings: TemporaryDirectory[str], *_: object) -> None:
    _open[:] = [each for each in _open if each is not window]
    settings.cleanup()
