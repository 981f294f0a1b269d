"""All that the window needs to know of table games. It outlives the screens that it builds."""

from functools import partial
from typing import Any

from domain.files.table_file import TableFile
from gui.core.style import TIGHT
from gui.core.workspace import Workspace
from gui.tabletop.papers import DeckPage
from gui.tabletop.screen import TableScreen
from gui.tabletop.session import TableSession
from gui.tabletop.setup_page import SetupPage, SetupState, show_deck
from gui.widgets.basics import STRETCH, button, column, label, on_key, row
from gui.widgets.screens import Screen
from resources.i18n import _


class DeckScreen(Screen):
    """The deck's print page, for printing before there is a game."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        state = workspace.states[SetupState]
        self.deck = deck = DeckPage(state.game, workspace.preferences.folder, workspace)
        leave = partial(show_deck, workspace, False)
        back = button(_("Back"), leave, key="Esc")
        heading = row(label(_("Table games"), "title"), STRETCH, back)
        self.setLayout(column(heading, (deck, 1), gap=0, margin=TIGHT))
        on_key(self, "Esc", leave)

    def enter(self) -> None:
        self.deck.enter()


class TableGames:
    """The table game that is open, if any. It builds the screen for it, or else the set-up."""

    def __init__(self) -> None:
        self.session: TableSession[Any, Any] | None = None
        self._pace = 1.0

    def open(self, file: TableFile | None) -> None:
        """Put this game on the table at the last one's pace, or with none clear the table."""
        self._pace = self.session.pace if self.session else self._pace
        self.session = TableSession(file, self._pace) if file else None

    def screen(self, workspace: Workspace) -> Screen:
        """A new screen for the workspace's file, in the language and look now in force."""
        file = workspace.file if isinstance(workspace.file, TableFile) else None
        if file is not (self.session and self.session.file):
            self.open(file)
            if file:  # the next game is offered with the same players
                workspace.states[SetupState] = SetupState.like(file.table.setup)
        if self.session:
            return TableScreen(self.session, workspace)
        return (DeckScreen if workspace.states[SetupState].printing else SetupPage)(workspace)
