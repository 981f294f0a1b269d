"""All that the window needs to know of table games. It outlives the screens that it builds."""

import json
from collections.abc import Callable
from functools import partial
from typing import Any

from shiboken6 import isValid

from domain.files.table_file import TableFile
from domain.tabletop.games import GAMES
from domain.tabletop.setup import Seat, Setup
from gui.core.style import NEAR
from gui.core.workspace import Workspace
from gui.tabletop.papers import DeckPage
from gui.tabletop.screen import TableScreen
from gui.tabletop.session import TableSession
from gui.tabletop.setup_page import SetupPage
from gui.widgets.basics import STRETCH, button, column, label, on_key, row
from gui.widgets.screens import Screen
from reports.decks import Printing
from resources.i18n import _


class DeckScreen(Screen):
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


class TableGames:
    """The state of the table games: the game on the table, or the one being set up."""

    def __init__(self) -> None:
        self.session: TableSession[Any, Any] | None = None
        self.pace = 1.0
        self._draft = Setup(next(iter(GAMES)), "screen", (Seat(""), Seat("", True)), {}, 0)
        self._wants_deck = False
        self._page = "board"
        self._screen: Screen | None = None

    def open(self, file: TableFile | None) -> None:
        """Put this game on the table, or with none go back to setting one up."""
        self.pace = self.session.pace if self.session else self.pace
        self.session = TableSession(file, self.pace) if file else None
        self._draft = file.table.setup if file else self._draft
        self._page, self._wants_deck = "board", False

    def screen(self, workspace: Workspace) -> Screen:
        """A new screen for the workspace's file, in the language and look now in force."""
        self._leave_screen()
        file = workspace.file if isinstance(workspace.file, TableFile) else None
        if file is not (self.session and self.session.file):
            self.open(file)
        folder, printing = workspace.preferences.folder, workspace.preferences.deck_printing

        def keep_printing(chosen: Printing) -> None:
            workspace.preferences.set("deck_printing", json.dumps(chosen))

        def show_deck(wanted: bool) -> None:
            self._wants_deck = wanted
            workspace.show_table_games()

        screen: SetupPage | DeckScreen | TableScreen
        if self.session:
            screen = TableScreen(self.session, printing, self._page)
            screen.again_wanted.connect(workspace.show_table_games)
            screen.deck.chosen.connect(keep_printing)
        elif self._wants_deck:
            deck = DeckPage(self._draft.game, folder, printing)
            screen = DeckScreen(deck, partial(show_deck, False))
            screen.deck.chosen.connect(keep_printing)
        else:
            screen = SetupPage(self._draft, folder)
            screen.created.connect(workspace.set_game)
            screen.deck_wanted.connect(partial(show_deck, True))
            screen.cancelled.connect(workspace.show_start)
        self._screen = screen
        return screen

    def _leave_screen(self) -> None:
        """Keep what was chosen on it."""
        screen, self._screen = self._screen, None
        if isinstance(screen, TableScreen):
            self._page = screen.page
        elif isinstance(screen, SetupPage) and isValid(screen):
            self._draft = screen.setup(as_typed=True)
