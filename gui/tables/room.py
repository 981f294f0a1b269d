"""All that the window needs to know of table games. It outlives the screens that it builds."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenuBar, QWidget
from shiboken6 import isValid

from domain.files.table_file import TableFile
from domain.tables.games import GAMES
from domain.tables.setup import Seat, Setup
from gui.actions import offer
from gui.preferences import Preferences
from gui.tables.help import show_table_help
from gui.tables.papers import DeckPage
from gui.tables.screen import PAGES, TableScreen
from gui.tables.session import TableSession
from gui.tables.setup_page import SetupPage
from gui.theme import NEAR
from gui.widgets.basics import STRETCH, button, column, label, on_key, row
from reports.decks import Printing
from reports.words.table_results import settings_of
from reports.words.tables import WORDS
from resources.i18n import N_, _

PACES = {N_("Slow"): 1.8, N_("Normal speed"): 1.0, N_("Fast"): 0.35}


class DeckScreen(QWidget):
    """For printing before there is a game."""

    def __init__(self, deck: DeckPage, leave: Callable[[], object]) -> None:
        super().__init__()
        self.deck = deck
        back = button(_("Back"), leave, key="Esc")
        heading = row(label(_("Table games"), "title"), STRETCH, back, margin=NEAR)
        self.setLayout(column(heading, (deck, 1), gap=0, margin=NEAR))
        on_key(self, "Esc", leave)

    def enter(self) -> None:
        self.deck.enter()


RoomScreen = SetupPage | DeckScreen | TableScreen


class Room(QObject):
    changed = Signal()  # it has another screen to show
    created = Signal(object)  # a file, for the window to hold
    setup_wanted = Signal()
    left = Signal()

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self.session: TableSession[Any, Any] | None = None
        self.pace = 1.0
        self._draft = Setup(next(iter(GAMES)), "screen", (Seat(""), Seat("", True)), {}, 0)
        self._printing, self._wants_deck = Printing(), False
        self._page = "board"
        self._screen: RoomScreen | None = None

    def sit(self, file: TableFile | None) -> None:
        """At this game, or else at the page that sets one up."""
        self._leave_screen()
        self.session = TableSession(file, self.pace) if file else None
        self._draft = file.table.setup if file else self._draft
        self._page, self._wants_deck = "board", False

    def screen(self) -> RoomScreen:
        """A new one, in the language and look now in force."""
        self._leave_screen()
        folder = self._preferences.folder
        screen: RoomScreen
        if self.session:
            screen = TableScreen(self.session, self._printing, self._page)
            screen.again_wanted.connect(self.setup_wanted)
            screen.deck.chosen.connect(self._keep_printing)
        elif self._wants_deck:
            screen = DeckScreen(
                DeckPage(self._draft.game, folder, self._printing), self.setup_wanted.emit
            )
            screen.deck.chosen.connect(self._keep_printing)
        else:
            screen = SetupPage(self._draft, folder)
            screen.created.connect(self.created)
            screen.deck_wanted.connect(self._show_deck)
            screen.cancelled.connect(self.left)
        self._screen = screen
        return screen

    def show_help(self, parent: QWidget) -> None:
        screen = self._screen
        game = screen.game if isinstance(screen, SetupPage) else self._draft.game
        keys = screen.board.KEYS if isinstance(screen, TableScreen) else ()
        settings = settings_of(self.session.table.setup) if self.session else []
        show_table_help(parent, WORDS[game], keys, settings)

    def add_menu(self, bar: QMenuBar) -> None:
        screen = self._screen
        if not isinstance(screen, TableScreen):
            return
        menu, session = bar.addMenu(_("&Table")), screen.session
        offer(menu, _("Another table game"), self.setup_wanted.emit, "Ctrl+Shift+N")
        menu.addSeparator()
        offer(menu, _("Undo"), session.undo, "Ctrl+Z")
        offer(menu, _("Redo"), session.redo, "Ctrl+Y", "Ctrl+Shift+Z")
        menu.addSeparator()
        for name, (title, key) in PAGES.items():
            offer(menu, _(title), partial(screen.go, name), key)
        menu.addSeparator()
        title = _("Pause the computer players")
        offer(menu, title, lambda: session.pause(not session.paused), "F9", on=session.paused)
        paces = QActionGroup(menu)
        for title, pace in PACES.items():
            act = partial(self.set_pace, pace)
            paces.addAction(offer(menu, _(title), act, on=pace == self.pace))

    def set_pace(self, pace: float) -> None:
        self.pace = pace
        if self.session:
            self.session.pace = pace

    def _leave_screen(self) -> None:
        """Keep what was chosen on it."""
        screen, self._screen = self._screen, None
        if isinstance(screen, TableScreen):
            self._page = screen.page
        elif isinstance(screen, SetupPage) and isValid(screen):
            self._draft = screen.setup(as_typed=True)

    def _show_deck(self) -> None:
        self._wants_deck = True
        self.changed.emit()

    def _keep_printing(self, printing: Printing) -> None:
        self._printing = printing
