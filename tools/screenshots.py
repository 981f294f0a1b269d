"""Take the docs' screenshots of the real window, in every language.

    .venv/bin/python -m tools.screenshots [NAME ...]

With no names it takes them all, which is slow only because the lab really plays its games.
"""

import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from PySide6.QtCore import QEvent, QSettings, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from domain.files.table_file import TableFile
from domain.tabletop.setup import Seat, Setup
from gui.console import Console
from gui.core.jobs import wait_for_jobs
from gui.core.preferences import Preferences
from gui.core.workspace import Workspace
from gui.prepare.new_game import NewGamePage
from gui.widgets.job_bar import JobBar
from gui.window import Window
from resources import FOLDER
from resources.i18n import LANGUAGES
from tools.demo import TEAMS

IMAGES = FOLDER.parent / "docs" / "images"
SIZE = (1366, 700)  # what a title bar and a task bar leave of 1366×768
COLOURS = 128

# The demo game's sheets: a little more was captured and hit than was typed live.
BASE_SHEETS = "33⏎⏎⏎⏎5⏎⏎⏎8⏎⏎⏎3⏎⏎⏎1⏎"
CARDS_USED = "......"
BUILDING_CARDS = "4⏎0⏎2⏎..."


class _Unplaced(Preferences):
    """Shows no path of the machine that takes the pictures."""

    @property
    def folder(self) -> Path:
        return Path("Documents")


def set_up(window: Window) -> None:
    window.workspace.show_new_game()
    page = window.current
    assert isinstance(page, NewGamePage)
    names = (team.name for team in page.state.roster.teams.values())
    page.state.start_over(dict(zip(names, map(str.split, TEAMS.values()), strict=True)))
    page.refresh()


def lab(window: Window) -> None:
    set_up(window)
    press("{Ctrl+Return}")
    _console(window).go("lab")
    _console(window).lab.view.simulate()


def kit(window: Window) -> None:
    set_up(window)
    press("{Ctrl+Return}")
    page = _console(window).kit
    _finish_jobs(window)
    assert page.preview.document
    page.preview.turn(page.preview.document.pageCount() // 2)  # among the player cards


def demo(keys: str) -> Callable[[Window], None]:
    def scene(window: Window) -> None:
        window.workspace.open_demo()
        press(keys)

    return scene


def ceremony(window: Window) -> QWidget:
    demo(f"{{F10}}{BASE_SHEETS}{CARDS_USED}{BUILDING_CARDS}{'.' * 15}{{F11}}")(window)
    results = _console(window).results
    results.hold_ceremony()
    assert results.ceremony
    results.ceremony.showNormal()
    results.ceremony.resize(*SIZE)
    for _step in range(10):
        QTest.keyClick(results.ceremony, Qt.Key.Key_Space)
    return results.ceremony


def table_game(game: str, moves: int) -> Callable[[Window], None]:
    def scene(window: Window) -> None:
        seats = (Seat("Bára"), Seat("Kuba"), Seat("Robot", computer=True))
        file = TableFile.create(Path("table.suitors"), Setup(game, "screen", seats, {}, seed=1))
        table = file.table
        while len(table.steps) < moves or table.turn != 0:
            table.play(table.computer_move())
        window.workspace.set_game(file)

    return scene


# Each brings the window to its picture, or returns another window to be pictured.
SCENES: dict[str, Callable[[Window], QWidget | None]] = {
    "set-up": set_up,
    "lab": lab,
    "kit": kit,
    "scores": demo("{F2}"),
    "siege": demo("{F3}6 2⏎5 5⏎3 3 1⏎"),
    "ledger": demo("{F4}jir⏎"),
    "count": demo(f"{{F10}}{BASE_SHEETS}{CARDS_USED}{BUILDING_CARDS}"),
    "ceremony": ceremony,
    "toss": table_game("toss", 34),
    "sixteen": table_game("sixteen", 330),
}


def press(keys: str) -> None:
    """Characters as they stand, ⏎ for Enter, and other keys like {F3}."""
    for key in re.findall(r"\{[^}]+\}|.", keys.replace("⏎", "{Return}")):
        QTest.qWait(10)
        target = QApplication.focusWidget()
        assert target, key
        if len(key) > 1:
            QTest.keySequence(target, QKeySequence(key[1:-1]))
        else:
            plain = Qt.KeyboardModifier.NoModifier
            QApplication.sendEvent(target, QKeyEvent(QEvent.Type.KeyPress, ord(key), plain, key))


def take(name: str, language: str) -> Path:
    path = IMAGES / language / f"{name}.png"
    path.parent.mkdir(parents=True, exist_ok=True)
    with _window(language) as window:
        pictured = SCENES[name](window) or window
        _finish_jobs(window)
        pictured.grab().save(str(path))
    with Image.open(path) as taken:
        few = taken.convert("RGB").quantize(COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=1)
    few.save(path, optimize=True)
    return path


@contextmanager
def _window(language: str) -> Iterator[Window]:
    with TemporaryDirectory() as folder, chdir(folder):
        os.environ["SUITORS_DATA"] = folder
        Path("Documents").mkdir()
        window = Window(
            Workspace(_Unplaced(QSettings("ini", QSettings.Format.IniFormat))), language
        )
        window.resize(*SIZE)
        window.show()
        QTest.qWaitForWindowActive(window)
        try:
            yield window
        finally:
            window.close()
            wait_for_jobs(60)
            window.deleteLater()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def _console(window: Window) -> Console:
    assert window.console
    return window.console


def _finish_jobs(window: Window) -> None:
    QTest.qWait(400)
    while any(bar.job.running for bar in window.findChildren(JobBar)):
        wait_for_jobs(1)
        QTest.qWait(400)


def main(names: list[str]) -> None:
    if unknown := [name for name in names if name not in SCENES]:
        raise SystemExit(f"No picture is called {unknown[0]}. Choose from: {' '.join(SCENES)}")
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    QApplication([])
    for language in LANGUAGES:
        for name in names or SCENES:
            path = take(name, language)
            print(f"{path.relative_to(IMAGES)}: {path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main(sys.argv[1:])
