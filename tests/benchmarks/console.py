"""How quick and how small the console is, on an ordinary game and a large one.

    xvfb-run -s "-screen 0 1366x768x24" .venv/bin/python -m tests.benchmarks.console [PART ...]

The parts are launch, keys, void, status, memory and idle; without any, all of them.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from tests.machine import command, environment

SIZES = {"ordinary": (2_000, 48), "large": (20_000, 500)}
# Both end once the chart has been painted and the event loop has nothing left to do.
UNTIL_PAINTED = """
import os, sys
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtWidgets import QApplication, QGraphicsView
class Watch(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint:
            QTimer.singleShot(0, lambda: os._exit(0))
        return False
def run(app, watch=Watch(), exec=QApplication.exec):
    (chart,) = (w for w in app.allWidgets() if isinstance(w, QGraphicsView) and w.isVisible())
    chart.viewport().installEventFilter(watch)
    return exec()
"""
BARE = f"""{UNTIL_PAINTED}
import pyqtgraph
app = QApplication([])
plot = pyqtgraph.PlotWidget()
plot.plot([0, 1, 2])
plot.resize(1366, 740)
plot.show()
run(app)
"""
OURS = f"""
from gui.cli.console import load_qt
load_qt()
{UNTIL_PAINTED}
QApplication.exec = run
from gui.cli import main
main(sys.argv[1:])
"""


def timed(act, *arguments):
    start = time.perf_counter()
    act(*arguments)
    return time.perf_counter() - start


def run(line):
    subprocess.run(line, check=True, stdout=subprocess.DEVNULL, env=environment())


def launch(games):
    lines = {"bare": [sys.executable, "-P", "-c", BARE]}
    lines |= {size: [sys.executable, "-P", "-c", OURS, game] for size, game in games.items()}
    rounds = [{name: timed(run, line) for name, line in lines.items()} for _ in range(16)][1:]
    medians = {name: statistics.median(each[name] for each in rounds) for name in lines}
    for name, seconds in medians.items():
        print(f"launch, {name}: {seconds:.3f} s, {seconds / medians['bare']:.2f}× bare")


def status(games):
    runs = [timed(run, command("status", games["large"])) for _ in range(15)]
    print(f"status, large: {statistics.median(runs):.3f} s (worst {max(runs):.3f})")


def desk_at(game):
    """The real window on a copy of the game, with its clock running."""
    from gui.cli.console import load_qt

    load_qt()
    from PySide6.QtCore import QSettings
    from PySide6.QtWidgets import QApplication

    from gui.core.preferences import Preferences
    from gui.core.timekeeper import Timekeeper
    from tests.gui.desk import Clocks, Desk

    QApplication([])
    Clocks.timekeeper = lambda _self: Timekeeper()
    folder = Path(tempfile.mkdtemp(dir=game.parent))
    os.environ["SUITORS_DATA"] = str(folder)  # or its backups would outdate the original
    settings = QSettings(str(folder / "settings.ini"), QSettings.Format.IniFormat)
    desk = Desk(None, folder, Preferences(settings))
    desk.workspace.open_or_raise(Path(shutil.copy(game, folder)))
    desk.settle()
    desk.do("setup", minutes=600)
    desk.keys("{F9}")
    return desk


def recording(desk, keys):
    """Milliseconds from the key until its entry is on disk and the screen painted."""
    before = len(desk.session.game.journal)
    seconds = timed(desk.keys, keys)
    assert len(desk.session.game.journal) > before, desk.message
    return seconds * 1000


def keys(game):
    desk = desk_at(game)
    for screen, first, typed, last in (
        ("siege", "{F3}", "6 2⏎5 5⏎3 3 1⏎⏎", "⏎"),
        ("ledger", "{F4}", "hrac17⏎", "2"),
        ("radio", "{F8}", "{n}", "⏎"),
    ):
        desk.keys(first)
        runs = []
        for number in range(200):
            cards = desk.session.state.field.captures_of(desk.session.state.roster.host.id).count
            desk.keys(typed.replace("{n}", str(cards + number % 2)))
            runs.append(recording(desk, last))
        median, p99 = statistics.median(runs), statistics.quantiles(runs, n=100)[98]
        print(f"key to disk and screen, {game.stem}, {screen}: {median:.1f} ms, p99 {p99:.1f}")


def void(game):
    desk = desk_at(game)
    desk.keys("{F5}")
    journal, runs = desk.console.journal, {"journal": [], "scores": []}
    for siege in desk.session.state.sieges[:15]:
        journal.table.selectRow(journal.model.records.index(siege))
        runs["journal"].append(recording(desk, "{Del}"))
        desk.keys("{F2}")
        runs["scores"].append(recording(desk, "{Ctrl+Z}"))
        desk.keys("{F5}")
    for screen, each in runs.items():
        figures = f"{statistics.median(each):.0f} ms (worst {max(each):.0f})"
        print(f"voiding or restoring an early siege, {game.stem}, on the {screen}: {figures}")


def memory(game):
    """An operation is a key press. One round types, looks about, and records four entries."""
    desk, process, marks = desk_at(game), psutil.Process(), []
    one_round = "{F3}6 2⏎5 5⏎3 3 1⏎⏎⏎6 1{Esc}{Esc}{F4}hrac17⏎2hrac2⏎2{F5}{Down}{F2}{Left}{Esc}"
    entries, rounds = len(desk.session.game.journal), 0
    while desk.presses < 50_000:
        desk.keys(one_round + ("{Ctrl+Z}" if rounds % 20 == 0 else ""))
        rounds += 1
        if desk.presses >= 5_000 * (len(marks) + 1):
            marks.append(round(process.memory_info().rss / 2**20))
    added = len(desk.session.game.journal) - entries
    print(f"memory, {game.stem}, MiB after each 5,000 keys: {marks}; they added {added} entries")


def idle(game):
    from PySide6.QtCore import QEventLoop, QTimer

    desk, loop = desk_at(game), QEventLoop()
    for seconds in (10, 60):  # the first backup falls within the first
        start = time.process_time()
        QTimer.singleShot(seconds * 1000, loop.quit)
        loop.exec()
    assert desk.session.state.clock.phase == "running"
    print(f"idle, {game.stem}: {(time.process_time() - start) / 60:.2%} of a core")


def main(parts):
    from domain.files.game_file import write_game
    from tests.benchmarks.games import made_up_game

    with tempfile.TemporaryDirectory(dir=Path.home()) as folder:  # /tmp may not be a disk
        os.environ["SUITORS_DATA"] = os.environ["XDG_CONFIG_HOME"] = folder
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # an installed program is compiled
        games = {size: Path(folder, f"{size}.suitors") for size in SIZES}
        for size, game in games.items():
            write_game(game, made_up_game(*SIZES[size]))
        for part in parts or ("launch", "keys", "void", "status", "memory", "idle"):
            if part in ("launch", "status"):
                globals()[part](games)
                continue
            for size in SIZES if part in ("keys", "idle") else ["large"]:
                alone = [sys.executable, "-m", __spec__.name, "--alone", part, games[size]]
                subprocess.run(alone, check=True)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--alone"]:  # a process of its own for each window
        globals()[sys.argv[2]](Path(sys.argv[3]))
        sys.stdout.flush()
        os._exit(0)
    main(sys.argv[1:])
