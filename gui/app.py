"""Starting the console."""

import os
import signal
import sys
from pathlib import Path

from PySide6.QtWidgets import QApplication

from domain.files.game_file import GameFile
from gui.preferences import Preferences
from gui.window import Window
from resources.i18n import _


def run(game: Path | None, language: str | None, *, demo: bool = False) -> int:
    displays = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, displays)):
        # Qt would abort with a page about its plugins.
        raise OSError(_("The console needs a display. For commands that do not, see --help."))
    file = GameFile(game) if game else None
    app = QApplication(["suitors"])
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C; every entry is already on disk
    window = Window(Preferences(), language)
    if file:
        window.hold(file)
    elif demo:
        window.open_demo()
    window.show()
    return app.exec()
