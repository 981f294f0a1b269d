"""The one window: which game is open, and which screen is on show."""

from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize
from PySide6.QtGui import QCloseEvent, QIcon
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from domain.files.game_file import GameFile
from domain.files.kinds import open_any
from domain.files.ruleset_file import read_ruleset
from domain.problems import Problem
from gui.appearance import Appearance
from gui.console import PAGES, Console
from gui.menus import menu_bar
from gui.preferences import Preferences
from gui.safety import recovery
from gui.safety.keeper import Keeper
from gui.session import Session
from gui.start import StartPage
from gui.timekeeper import Timekeeper
from gui.widgets.alerts import Alerts
from gui.widgets.basics import column, scrolling
from gui.widgets.documents import ask_for_file
from gui.widgets.icons import glyph_pixmap
from gui.widgets.job import JobBar
from resources import art
from resources.i18n import _

if TYPE_CHECKING:
    from domain.files.table_file import TableFile
    from gui.prepare.new_game import NewGamePage
    from gui.tables.room import Room, RoomScreen

    Screen = StartPage | NewGamePage | Console | RoomScreen


class Window(QMainWindow):
    """What the start does not need is imported when first wanted."""

    def __init__(
        self,
        preferences: Preferences,
        language: str | None = None,
        timekeeper: Timekeeper | None = None,
        *,
        blank: bool = False,
    ) -> None:
        """If blank, it must be given a game or its start page before it is shown."""
        super().__init__()
        self.preferences = preferences
        self.session: Session | None = None
        self.keeper: Keeper | None = None
        self.room: Room | None = None  # while at the table games
        self.appearance = Appearance(preferences, language, self)
        self.appearance.changed.connect(self._rebuild)
        self._timekeeper = timekeeper
        self._scratch: TemporaryDirectory[str] | None = None
        self._stack = QStackedWidget()
        self.alerts = Alerts()
        self.alerts.listen(self)
        body, curtained = QWidget(), QStackedWidget()
        body.setLayout(column(self.alerts, (self._stack, 1), gap=0))
        curtained.addWidget(body)
        self.setCentralWidget(curtained)
        self.appearance.apply()
        self.setWindowIcon(QIcon(glyph_pixmap(art.glyph(art.EMBLEM), 64, art.EMBLEM_COLOUR)))
        if not self.restoreGeometry(preferences.geometry):
            self.resize(self.screen().availableSize().boundedTo(QSize(1366, 740)))
        self.current: Screen
        self.is_setting_up = False  # a new field game
        if not blank:
            self.show_start()

    @property
    def console(self) -> Console | None:
        return self.current if isinstance(self.current, Console) else None

    def show_start(self) -> None:
        page = StartPage(self.preferences.recent)
        page.new_wanted.connect(self.show_new_game)
        page.open_wanted.connect(self.ask_for_game)
        page.demo_wanted.connect(self.open_demo)
        page.tables_wanted.connect(self.show_tables)
        page.game_wanted.connect(self.open_game)
        self._close_game()
        self._show(page)

    def show_new_game(self) -> None:
        from gui.prepare.new_game import NewGamePage

        page = NewGamePage(self.preferences.folder)
        page.created.connect(lambda file: self._hold_new(file, page.cards))
        page.cancelled.connect(self._show_what_is_open)
        self._show(page, setting_up=True)

    def show_tables(self) -> None:
        self._close_game()
        self._sit(None)

    def ask_for_game(self) -> None:
        kinds = _("Games (*.suitors)")
        ask_for_file(self, _("Open a game"), self.preferences.folder, kinds, self.open_game)

    def open_game(self, path: Path) -> None:
        if self.keeper and self.keeper.file.path.resolve() == path.resolve():
            self._show_what_is_open()
            return
        try:
            self.take_up(path)
        except Problem as problem:
            recovery.tell_why_not(self, path, problem)

    def take_up(self, path: Path) -> None:
        """Open a game, or raise the `Problem` that prevents it."""
        self.hold(open_any(path))
        recovery.offer_rescue(self, path)

    def open_demo(self) -> None:
        from gui.demo import create_demo

        scratch = TemporaryDirectory(prefix="suitors-")
        self.hold(create_demo(Path(scratch.name)), scratch)

    def hold(
        self, file: "GameFile | TableFile", scratch: TemporaryDirectory[str] | None = None
    ) -> None:
        """Make this the open game. A scratch folder goes when the game is closed."""
        last_time = self.preferences.recent[:1] == [file.path.resolve()]
        self._close_game()
        self._scratch = scratch
        self.alerts.clear(recovery.TOPIC)
        self.keeper = Keeper(
            self, self.alerts, file, self.preferences.documents, backed_up=not scratch
        )
        self.keeper.moved.connect(self._moved)
        if not scratch:
            self._remember(file.path)
        if not isinstance(file, GameFile):
            self._sit(file)
            return
        self.session = Session(file, self.preferences.folder, self._timekeeper)
        self.session.changed.connect(self._show_title)
        self.keeper.recovered.connect(self.session.recover)
        self._show_console(self.session, self.preferences.page if last_time else "")

    def show_help(self) -> None:
        from gui.help import show_help

        if self.room and not self.is_setting_up:
            self.room.show_help(self)
            return
        show_help(
            self, self.menuBar(), self.session.state.rules if self.session else read_ruleset()
        )

    def closeEvent(self, event: QCloseEvent) -> None:
        self.preferences.set("geometry", self.saveGeometry())
        self._close_game()
        self.appearance.withdraw()

    def _remember(self, path: Path) -> None:
        self.preferences.remember(path)
        self.preferences.set("left_open", str(path.resolve()))

    def _moved(self) -> None:
        if self.keeper:
            self._remember(self.keeper.file.path)
        if self.session:
            self.session.folder = self.preferences.folder
        self._show_title()

    def _hold_new(self, file: GameFile, cards: int | None) -> None:
        self.hold(file)
        if self.console:
            self.console.go_print(cards)

    @cached_property
    def _tables(self) -> "Room":
        from gui.tables.room import Room

        room = Room(self.preferences)
        room.changed.connect(self._show_what_is_open)
        room.created.connect(self.hold)
        room.setup_wanted.connect(self.show_tables)
        room.left.connect(self.show_start)
        return room

    def _sit(self, file: "TableFile | None") -> None:
        self.room = self._tables
        self.room.sit(file)
        self._show_what_is_open()

    def _rebuild(self) -> None:
        if self.keeper:
            self.keeper.retell()
        if self.is_setting_up:  # what is typed there must not be lost
            self.setMenuBar(menu_bar(self))
        else:
            self._show_what_is_open()

    def _show_what_is_open(self) -> None:
        if self.session:
            self._show_console(self.session, self.console.page if self.console else "")
        elif self.room:
            self._show(self.room.screen())
        else:
            self.show_start()

    def _show_console(self, session: Session, page: str) -> None:
        console = Console(session)
        console.page = page if page in PAGES else console.page
        self._show(console)

    def _show(self, screen: "Screen", *, setting_up: bool = False) -> None:
        self._stop_jobs()
        while old := self._stack.currentWidget():
            self._stack.removeWidget(old)
            old.deleteLater()
        self.current, self.is_setting_up = screen, setting_up
        self._stack.addWidget(scrolling(screen))
        self.setMenuBar(menu_bar(self))
        self._show_title()
        screen.enter()

    def _show_title(self) -> None:
        session = self.session
        game = [session.state.title or session.file.path.stem] if session else []
        game = game or ([self.keeper.file.path.stem] if self.keeper else [])
        self.setWindowTitle(" – ".join([*game, _("Suitors")]).replace("[*]", "[*][*]"))

    def _close_game(self) -> None:
        self._stop_jobs()
        if self.session:
            if self.console and not self._scratch:
                self.preferences.set("page", self.console.page)
            self.session.finish()
        if self.keeper:
            self.keeper.close()
            self.keeper.file.close()
            self.preferences.set("left_open", "")
        if self._scratch:
            self._scratch.cleanup()
        self.session = self.keeper = self.room = self._scratch = None

    def _stop_jobs(self) -> None:
        for job in self.findChildren(JobBar):
            job.stop()
