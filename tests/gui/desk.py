"""Someone at the laptop: presses keys in the real window, and counts them."""

import re

from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QKeyEvent, QKeySequence, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QLineEdit

from domain.files import log
from domain.files.game_file import GameFile, read_game
from domain.siege.entries import entry_from
from gui.core.jobs import wait_for_jobs
from gui.core.timekeeper import Timekeeper
from gui.core.workspace import Workspace
from gui.shell.window import Window
from reports.status import status
from tests.support import CASES, RULES

SCREEN = (1366, 700)  # what a title bar and a task bar leave of 1366×768


def example_entries():
    """The rulebook's example, just before its siege."""
    lines = (CASES / "rulebook-siege.jsonl").read_text(encoding="utf-8").splitlines()[:-1]
    more = [
        '{"do": "team", "team": "Green"}',
        '{"do": "player", "player": "Šárka", "team": "Red"}',
    ]
    return [*map(log.parse, lines + more)]


class Clocks:
    def __init__(self):
        self.wall, self.steady = 1_800_000_000.0, 50.0

    def run(self, seconds):
        self.wall += seconds
        self.steady += seconds

    def timekeeper(self):
        return Timekeeper(lambda: self.wall, lambda: self.steady)


class Desk:
    def __init__(self, qtbot, folder, preferences):
        self.qtbot, self.folder, self.preferences = qtbot, folder, preferences
        self.path = folder / "game.suitors"
        self.clocks = Clocks()
        self.presses = 0
        self.start()

    def start(self, language="en"):
        self.workspace = Workspace(self.preferences, self.clocks.timekeeper())
        self._window = Window(self.workspace, language)
        self._window.resize(*SCREEN)
        self._window.show()
        assert QTest.qWaitForWindowExposed(self._window)
        self.settle()

    @property
    def window(self):
        """The start page is built only for a test that looks before it has opened anything."""
        if self._is_empty:
            self.workspace.show_start()
            self.settle()
        return self._window

    @window.setter
    def window(self, window):
        self._window = window

    @property
    def _is_empty(self):
        return not hasattr(self._window, "current")

    def speak(self, language):
        """Change the language, which builds the screen anew if there is one."""
        appearance = self._window.appearance
        appearance.blockSignals(self._is_empty)
        appearance.speak(language)
        appearance.blockSignals(False)

    def resize(self, size):
        self._window.resize(*size)
        self.settle()

    def close(self):
        self._window.close()
        wait_for_jobs(60)
        self._window.deleteLater()
        self.workspace.deleteLater()  # its connections would keep every screen and game alive
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def open_example(self, page=""):
        self.workspace.set_game(GameFile.create(self.path, RULES, example_entries()), page=page)
        self.settle()

    @property
    def console(self):
        return self.window.current if self.workspace.view == "field game" else None

    @property
    def session(self):
        return self.workspace.session

    @property
    def dialog(self):
        return QApplication.activeModalWidget()

    @property
    def message(self):
        return self.console.message.text()

    @property
    def labels(self):
        return [each.text() for each in self.window.findChildren(QLabel) if each.isVisible()]

    @property
    def status(self):
        """As the file on disk has it."""
        return status(read_game(self.session.file.path).state)

    @property
    def verdict(self):
        """All that is to be read aloud."""
        view = self.console.siege.verdict
        return " ".join(f"{view.fights.accessibleName()} {view.words.text()}".split())

    def do(self, kind, **keys):
        return self.session.record([entry_from({"do": kind, **keys})])[0]

    def wait(self, seconds):
        self.clocks.run(seconds)
        self.session.tick()

    def settle(self):
        for _ in range(3):
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            QApplication.processEvents()
        top = self.dialog or self._window
        if QApplication.activeWindow() is not top:  # there is no window manager to do it
            top.activateWindow()
            assert QTest.qWaitForWindowActive(top)

    def keys(self, text, modifiers=Qt.KeyboardModifier.NoModifier):
        """Characters as they stand, ⏎ for Enter, and other keys like {F3} or {Ctrl+Z}."""
        window = self.window
        for key in re.findall(r"\{[^}]+\}|.", text.replace("⏎", "{Return}")):
            target = QApplication.focusWidget() or window
            if len(key) > 1:
                chord = QKeySequence(key[1:-1])[0]
                QTest.keyClick(target, chord.key(), chord.keyboardModifiers() | modifiers)
            else:
                for kind in (QEvent.Type.KeyPress, QEvent.Type.KeyRelease):
                    QApplication.sendEvent(
                        target, QKeyEvent(kind, ord(key.upper()), modifiers, key)
                    )
            self.presses += 1
            self.settle()

    def click(self, widget, *position):
        assert widget.isVisible()
        QTest.mouseClick(
            widget, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier, *position
        )
        self.settle()

    def turn_wheel(self, widget):
        centre, notch = QPointF(widget.rect().center()), QPoint(0, -120)
        how = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase
        QApplication.sendEvent(widget, QWheelEvent(centre, centre, QPoint(), notch, *how, False))

    def drop(self, data, target):
        details = (
            Qt.DropAction.CopyAction,
            data,
            Qt.MouseButton.LeftButton,
            Qt.KeyboardModifier.NoModifier,
        )
        enter = QDragEnterEvent(QPointF(5, 5), *details)
        QApplication.sendEvent(target, enter)
        assert enter.isAccepted()
        QApplication.sendEvent(target, QDropEvent(QPointF(5, 5), *details))
        self.settle()

    def pick_file(self, path):
        assert isinstance(self.dialog, QFileDialog)
        self.dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
        self.dialog.accept()
        self.settle()

    def load_rules(self, path):
        """On the page for a new game, through the rules editor."""
        self.keys("{Ctrl+R}")
        self.click(self.dialog.load_button)
        self.pick_file(path)
        self.keys("{Ctrl+Return}")

    def saved(self, saver):
        self.qtbot.waitUntil(lambda: not saver.job.running, timeout=60_000)
        return saver.state.saved
