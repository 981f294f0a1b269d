"""Which game is open, and which part of the program is on show."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal, NamedTuple

from PySide6.QtCore import QObject, Signal

from domain.files import log
from domain.files.copies import check_version
from domain.files.game_file import GameFile
from domain.files.header import CAMP_ID, ENDING, TABLE_GAME_ID
from domain.files.kinds import open_any
from domain.files.open_file import OpenFile
from domain.files.ruleset_file import shipped_rules
from domain.problems import Problem
from domain.siege.entries import Setup
from domain.siege.state import State
from gui.core.alerts import OPENING, Alerts, wording
from gui.core.field_session import FieldSession
from gui.core.file_monitor import FileMonitor
from gui.core.messages import Messages
from gui.core.preferences import Preferences
from gui.core.session import Session
from gui.core.states import ScreenStates
from gui.core.timekeeper import Timekeeper
from reports.words.terms import TEAM_NAMES
from resources import DEMO_LOG
from resources.i18n import N_, _

View = Literal[
    "start", "new game", "new camp", "new table game", "field game", "camp", "table game"
]
STOPPED = N_("The game was closed, so its unfinished saving, printing or simulating was stopped.")


class ReturnMatch(NamedTuple):
    """What a camp hands to the page for a new game, to have a game played again."""

    game: State
    title: str
    camp_teams: dict[str, str | None]  # the camp's team for each of the game's, by id


class Workspace(QObject):
    """Owns the open game and all else that outlives the window's widgets."""

    changed = Signal()  # another screen is to be shown
    renamed = Signal()  # `title` may have changed
    open_failed = Signal(object, object)  # its path, and the `Problem`
    camp_wanted = Signal(bool)  # as the session says it
    move_wanted = Signal()  # the user wants to carry on in another file

    def __init__(self, preferences: Preferences, timekeeper: Timekeeper | None = None) -> None:
        super().__init__()
        self.preferences = preferences
        self.alerts, self.messages = Alerts(), Messages()
        self.states = ScreenStates()  # of the screens that need no open game
        self.view: View = "start"
        self.monitor: FileMonitor | None = None  # while a game of any kind is open
        self.session: Session[OpenFile] | None = None  # likewise
        self.return_match: ReturnMatch | None = None  # until the page for a new game takes it
        self._open_view: View = "start"  # that of the open file
        self._timekeeper = timekeeper
        self._scratch: TemporaryDirectory[str] | None = None

    @property
    def file(self) -> OpenFile | None:
        return self.monitor.file if self.monitor else None

    @property
    def title(self) -> str:
        return self.session.title if self.session else ""

    @property
    def field_game(self) -> FieldSession | None:
        """The session, if it is a field game's."""
        return self.session if isinstance(self.session, FieldSession) else None

    def is_open(self, path: Path) -> bool:
        return self.file is not None and self.file.path.resolve() == path.resolve()

    def show_start(self) -> None:
        self.close_game()
        self._show("start")

    def show_new_game(self) -> None:
        """Show the set-up page. A game that is open stays so until the new one is created."""
        self._show("new game")

    def show_return_match(self, match: ReturnMatch) -> None:
        self.return_match = match
        self.show_new_game()

    def show_new_camp(self) -> None:
        self._show("new camp")

    def show_table_games(self) -> None:
        """Show their set-up page. A camp that is open stays so, and gives the game its teams."""
        if self._open_view != "camp":
            self.close_game()
        self._show("new table game")

    def show_open_game(self) -> None:
        """Show the game that is open, or else the start page."""
        self._show(self._open_view if self.session else "start")

    def open_game(self, path: Path) -> None:
        """Open a game, or emit `open_failed` and leave the open one as it is."""
        if self.is_open(path):
            self.show_open_game()
            return
        try:
            self.open_or_raise(path)
        except Problem as problem:
            self.open_failed.emit(path, problem)

    def open_or_raise(self, path: Path) -> None:
        check_version(path)
        self.set_game(open_any(path))

    def open_demo(self) -> None:
        scratch = TemporaryDirectory(prefix="suitors-")
        self.set_game(create_demo(Path(scratch.name)), scratch=scratch)

    def set_game(
        self, file: OpenFile, *, page: str = "", scratch: TemporaryDirectory[str] | None = None
    ) -> None:
        """Make this the open game, at the page if one is given.

        A game in a scratch folder gets no backups, and the folder goes when it is closed.
        """
        was_last = self.preferences.recent[:1] == [file.path.resolve()]
        self.alerts.clear(OPENING)
        self.close_game()
        self._scratch = scratch
        self.monitor = FileMonitor(file, self.alerts, backed_up=not scratch)
        self.monitor.moved.connect(self._remember)
        self.monitor.moved.connect(self.renamed)
        self.monitor.move_wanted.connect(self.move_wanted)
        if not scratch:
            self._remember()
        self._open_view, self.session = self._start_session(file)
        self.session.is_scratch = bool(scratch)
        self.session.page = page or (self.preferences.page if was_last else "")
        self.session.changed.connect(self.renamed)
        self.monitor.recovered.connect(self.session.recover)
        self.show_open_game()

    def close_game(self) -> None:
        """Close the open game, if there is one. The caller shows something else."""
        if not (self.session and self.monitor):
            return
        if self.session.close():
            self.alerts.show(OPENING, wording(STOPPED), "warning")
        self.monitor.close()
        self.monitor.file.close()
        page = self.preferences.page if self._scratch else self.session.page
        self.preferences.set("left_open", "", page=page)
        if self._scratch:
            self._scratch.cleanup()
        self.session = self.monitor = self._scratch = None

    def _start_session(self, file: OpenFile) -> tuple[View, Session[OpenFile]]:
        """The view and the session for a kind of file. A field game starts without the others."""
        given: tuple[Any, Preferences, Messages] = file, self.preferences, self.messages
        if file.store.kind.application_id == CAMP_ID:
            from gui.core.camp_session import CampSession

            return "camp", CampSession(*given)
        if file.store.kind.application_id == TABLE_GAME_ID:
            from gui.core.table_session import TableSession

            return "table game", TableSession(*given)
        session = FieldSession(*given, self._timekeeper)
        session.camp_wanted.connect(self.camp_wanted)
        return "field game", session

    def _show(self, view: View) -> None:
        self.view = view
        self.changed.emit()

    def _remember(self) -> None:
        if self.file:
            self.preferences.remember(self.file.path, left_open=str(self.file.path.resolve()))


def create_demo(folder: Path) -> GameFile:
    text = DEMO_LOG.read_text(encoding="utf-8")
    for name in TEAM_NAMES:
        text = text.replace(json.dumps(name), json.dumps(_(name)))
    entries = [Setup(title=_("Demo game")), *map(log.parse, text.splitlines())]
    return GameFile.create(folder / f"demo{ENDING}", shipped_rules(), entries)
