"""Take the docs' screenshots of the real window, with the demo game.

.venv/bin/python -m tools.screenshots
"""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import QSettings, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from gui.preferences import Preferences
from gui.window import Window
from resources import FOLDER

IMAGES = FOLDER.parent / "docs" / "images"
Key = Qt.Key
# Each picture with the key that opens its screen, and what is then typed.
PICTURES = {
    "scores": (Key.Key_F2, ""),
    "ledger": (Key.Key_F4, "sar\r"),
    "siege": (Key.Key_F3, "6 2\r5 5\r3 3 1\r"),
    "count": (Key.Key_F10, "21\r8\r20\r14\r6\r22\r12\r6\r21\r9\r6\r21\r2\r......13\r7\r0\r"),
}


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    app = QApplication([])
    IMAGES.mkdir(exist_ok=True)
    with TemporaryDirectory() as folder:
        settings = QSettings(str(Path(folder, "settings.ini")), QSettings.Format.IniFormat)
        window = Window(Preferences(settings), "en")
        window.resize(1366, 740)
        window.open_demo()
        window.show()
        QTest.qWaitForWindowActive(window)
        for name, (key, typed) in PICTURES.items():
            QTest.keyClick(window, key)
            for letter in typed:
                QTest.keyClicks(app.focusWidget() or window, letter)
            QTest.qWait(200)
            window.grab().save(str(IMAGES / f"{name}.png"))
        window.close()


if __name__ == "__main__":
    main()
