"""Take the docs' screenshots of the real window in every language, and make the README's cover.

    .venv/bin/python -m tools.screenshots [NAME ...]

With no names it takes them all.
"""

import os
import re
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import chdir, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pypdfium2
from PIL import Image, ImageFilter, ImageOps, ImageQt
from PySide6.QtCore import QEvent, QSettings, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from domain.files.table_file import TableFile
from domain.files.theme_file import shipped_theme
from domain.siege.state import State
from domain.tabletop.setup import Seat, TableSetup
from gui.core.jobs import wait_for_jobs
from gui.core.preferences import Preferences
from gui.core.workspace import Workspace
from gui.field.console import Console
from gui.field.finish.count_form import CHECK
from gui.field.prepare.new_game import NewGamePage
from gui.parts.ceremony.house import HouseView
from gui.shell.window import Window
from gui.widgets.job_bar import JobBar
from reports.house import house_in
from reports.kit import Order
from reports.kit.assemble import kit_pdf
from reports.kit.leader_guide import CARD_WIDTH
from reports.kit.player_cards import CardFace, Handwriting
from reports.paper.document import pdf
from reports.paper.pen import Box, Pen
from reports.paper.sheets import page as paper_page
from resources import FOLDER
from resources.i18n import LANGUAGES
from tools.demo import TEAMS

IMAGES = FOLDER.parent / "docs" / "images"
SIZE = (1090, 540)  # a 1366×768 laptop at 125%, without its title bar and task bar
COVER, COVER_SIZE, COVER_GROUND = "cover", (1800, 900), "#17463f"
COLOURS = 256
PATIENCE_SECONDS = 300

RULEBOOK_SIEGE = "{F3}pep6 hel2⏎tom5 hon5⏎jir3 mic3 zd1⏎"


class _Unplaced(Preferences):
    """Preferences that show no path of the machine that takes the pictures."""

    @property
    def folder(self) -> Path:
        return Path("Documents")


def set_up(window: Window) -> None:
    page = _new_game(window)
    _wait_until(lambda: page.line.fit)


def kit(window: Window) -> None:
    set_up(window)
    press("{Ctrl+Return}")
    page = _console(window).kit
    preview = page.preview
    _wait_until(lambda: preview.document)
    page.forecast.ask()
    _finish_jobs(window)
    assert preview.document
    preview.turn(10)  # the host's house


def demo(keys: str) -> Callable[[Window], None]:
    def scene(window: Window) -> None:
        window.workspace.open_demo()
        press(keys)

    return scene


def count(window: Window) -> None:
    _count_demo(window, until="card")


def ceremony(window: Window) -> QWidget:
    _count_demo(window, until=CHECK[0])
    results = _console(window).results
    results.hold_ceremony()
    assert results.ceremony
    results.ceremony.showNormal()
    results.ceremony.resize(*SIZE)
    for _step in range(2):  # past the replay, to the story's verdict
        QTest.keyClick(results.ceremony, Qt.Key.Key_Space)
    return results.ceremony


def table_game(game: str, moves: int) -> Callable[[Window], None]:
    def scene(window: Window) -> None:
        seats = (Seat("Bára"), Seat("Kuba"), Seat("Robot", computer=True))
        file = TableFile.create(
            Path("table.suitors"), TableSetup(game, "screen", seats, {}, seed=1)
        )
        table = file.table
        while len(table.steps) < moves or table.turn != 0:
            table.play(table.computer_move())
        window.workspace.set_game(file)

    return scene


# Each brings the window to its picture, or returns another window to be pictured.
SCENES: dict[str, Callable[[Window], QWidget | None]] = {
    "set-up": set_up,
    "kit": kit,
    "scores": demo("{F2}"),
    "siege": demo(RULEBOOK_SIEGE),
    "verdict": demo(f"{RULEBOOK_SIEGE}⏎"),
    "count": count,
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


def take(name: str, language: str) -> Image.Image:
    with _window(language) as window:
        pictured = SCENES[name](window) or window
        _finish_jobs(window)
        return _grab(pictured)


def cover() -> Image.Image:
    """The demo game as things on a table: its printed house, a card, the console and the themes."""
    picture = Image.new("RGB", COVER_SIZE, COVER_GROUND)
    with _window("en") as window:
        SCENES["scores"](window)
        _finish_jobs(window)
        state = _console(window).session.state
        _lay(picture, _grab(window), (1215, 310))
        for place, theme in enumerate(("manor", "pirates", "mars")):
            _lay(picture, _damaged_house(state, theme), (1205 + 220 * place, 740))
        _lay(picture, _drawn(kit_pdf(state, Order(("building-cards",))), 570), (335, 450), 2)
        _lay(picture, _used_card(state), (810, 688), -4)
    return picture


def _damaged_house(state: State, theme: str) -> Image.Image:
    house, view = house_in(state, state.field), HouseView(205)
    assert house
    view.setFixedHeight(240)
    view.setStyleSheet(f"background: {COVER_GROUND}")
    view.show_house(house._replace(theme=shipped_theme(theme)))
    return _grab(view)


def _used_card(state: State) -> Image.Image:
    """A raider's card, with what a leader has written on it."""
    team = next(team for team in state.roster.teams.values() if team != state.roster.host)
    face, bought = CardFace(state, "raider", team), state.rules.upgrades_of("raider")[0]

    def paint(pen: Pen, sheet: Box) -> None:
        card = Box(sheet.x, sheet.y, CARD_WIDTH, face.height)
        face.paint(f"{team.letter}-001", "Pepa", pen, card)
        face.fill_in(Handwriting([1 + bought.bonus, bought.bonus], 3, [20], bought), pen, card)

    sheet = _drawn(pdf([*paper_page(paint)], "", lambda *_: None, lambda *_: None), 1080)
    return ImageOps.expand(sheet.crop(ImageOps.invert(sheet).getbbox()), 10, "white")


def _drawn(document: bytes, width: int) -> Image.Image:
    """The first page of a PDF, so many pixels wide."""
    page = pypdfium2.PdfDocument(document)[0]
    picture: Image.Image = page.render(scale=width / page.get_width()).to_pil()
    return picture.convert("RGB")


def _lay(table: Image.Image, thing: Image.Image, centre: tuple[int, int], angle: int = 0) -> None:
    """Put a thing on the table, turned by so many degrees, with a shadow."""
    turned = ImageOps.expand(thing.convert("RGBA"), 30)
    turned = turned.rotate(angle, Image.Resampling.BICUBIC, expand=True)
    x, y = centre[0] - turned.width // 2, centre[1] - turned.height // 2
    shadow = turned.getchannel("A").filter(ImageFilter.GaussianBlur(7)).point(lambda a: a // 2)
    table.paste("black", (x, y + 4), shadow)
    table.paste(turned, (x, y), turned)


def _grab(widget: QWidget) -> Image.Image:
    return ImageQt.fromqpixmap(widget.grab()).convert("RGB")


def _save(picture: Image.Image, name: str) -> None:
    path = IMAGES / f"{name}.png"
    path.parent.mkdir(parents=True, exist_ok=True)
    picture.quantize(COLOURS, Image.Quantize.MAXCOVERAGE, kmeans=1).save(path, optimize=True)
    print(f"{name}: {path.stat().st_size // 1000} kB")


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
    assert isinstance(window.current, Console)
    return window.current


def _new_game(window: Window) -> NewGamePage:
    """The page for a new game, with the demo's children in its teams."""
    window.workspace.show_new_game()
    page = window.current
    assert isinstance(page, NewGamePage)
    names = (team.name for team in page.state.roster.teams.values())
    page.state.start_over(dict(zip(names, map(str.split, TEAMS.values()), strict=True)))
    page.refresh()
    return page


def _count_demo(window: Window, until: str | int) -> None:
    """End the demo game and type its live figures, up to the first paper of the kind `until`."""
    demo("{F10}")(window)
    session, page = _console(window).session, _console(window).count
    session.record([session.clock_entry("end")])
    while (key := page.state.current) and key[0] != until:
        press("".join(f"{f.live or 0}⏎" if f.needed else "⏎" for f in page.form.paper.figures))
        assert page.state.current != key, f"{key} was not recorded"


def _finish_jobs(window: Window) -> None:
    _wait_until(lambda: not any(bar.job.running for bar in window.findChildren(JobBar)))


def _wait_until(is_ready: Callable[[], object]) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    QTest.qWait(400)  # work may start a moment after a change
    while not is_ready():
        assert time.monotonic() < deadline, "The screen never became ready."
        wait_for_jobs(1)
        QTest.qWait(400)


def main(names: list[str]) -> None:
    known = [*SCENES, COVER]
    if unknown := [name for name in names if name not in known]:
        raise SystemExit(f"No picture is called {unknown[0]}. Choose from: {' '.join(known)}")
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    QApplication([])
    for name in names or known:
        if name == COVER:
            _save(cover(), COVER)
        else:
            for language in LANGUAGES:
                _save(take(name, language), f"{language}/{name}")


if __name__ == "__main__":
    main(sys.argv[1:])
