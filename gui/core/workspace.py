"""Which game is open, and which part of the program is on show."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Literal

from PySide6.QtCore import QObject, Signal

from domain.files.game_file import GameFile
from domain.files.header import CAMP_ID
from domain.files.kinds import open_any
from domain.files.open_file import OpenFile
from domain.problems import Problem
from gui.core.alerts import OPENING, Alerts
from gui.core.file_monitor import FileMonitor
from gui.core.preferences import Preferences
from gui.core.session import Session
from gui.core.states import ScreenStates
from gui.core.timekeeper import Timekeeper
from resources.i18n import _

View = Literal["start", "new game", "field game", "table games", "new camp", "camp"]


class Workspace(QObject):
    """Owns the open game and all else that outlives the window's widgets."""

    changed = Signal()  # another screen is to be shown
    renamed = Signal()  # `title` may have changed
    opened = Signal(object)  # a file, by its path
    open_failed = Signal(object, object)  # its path, and the `Problem`
    closing = Signal()  # the open file, of any kind
    camp_wanted = Signal(bool)  # as the session says it
    move_wanted = Signal()  # the user wants to carry on in another file

    def __init__(self, preferences: Preferences, timekeeper: Timekeeper | None = None) -> None:
        super().__init__()
        self.preferences = preferences
        self.alerts = Alerts()
        self.states = ScreenStates()  # of the screens that need no open game
        self.view: View = "start"
        self.monitor: FileMonitor | None = None  # while a game of any kind is open
        self.session: Session | None = None  # while a field game is open
        self._timekeeper = timekeeper
        self._scratch: TemporaryDirectory[str] | None = None

    @property
    def file(self) -> OpenFile | None:
        return self.monitor.file if self.monitor else None

    @property
    def title(self) -> str:
        """The open game's title, or else its file's name."""
        title = self.session and self.session.state.title
        return title or (self.file.path.stem if self.file else "")

    def show_start(self) -> None:
        self.close_game()
        self._show("start")

    def show_new_game(self) -> None:
        """Show the set-up page. A game that is open stays so until the new one is created."""
        self._show("new game")

    def show_new_camp(self) -> None:
        self._show("new camp")

    def show_table_games(self) -> None:
        self.close_game()
        self._show("table games")

    def show_open_game(self) -> None:
        """Show the game that is open, or else the start page."""
        if self.file and self.file.store.kind.application_id == CAMP_ID:
            self._show("camp")
        else:
            self._show("field game" if self.session else "table games" if self.file else "start")

    def open_game(self, path: Path) -> None:
        """Open a game, or emit `open_failed` and leave the open one as it is."""
        if self.file and self.file.path.resolve() == path.resolve():
            self.show_open_game()
            return
        try:
            self.open_or_raise(path)
        except Problem as problem:
            self.open_failed.emit(path, problem)

    def open_or_raise(self, path: Path) -> None:
        self.set_game(open_any(path))
        self.opened.emit(path)

    def open_demo(self) -> None:
        from gui.core.demo import create_demo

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
        self.monitor.moved.connect(self._follow_move)
        self.monitor.move_wanted.connect(self.move_wanted)
        if not scratch:
            self._remember(file.path)
        if isinstance(file, GameFile):
            self.session = Session(file, self.preferences.folder, self._timekeeper)
            self.session.is_scratch = bool(scratch)
            self.session.page = page or (self.preferences.page if was_last else "")
            self.session.changed.connect(self.renamed)
            self.session.camp_wanted.connect(self.camp_wanted)
            self.monitor.recovered.connect(self.session.recover)
        self.show_open_game()

    def close_game(self) -> None:
        """Close the open game, if there is one. The caller shows something else."""
        self.closing.emit()
        if self.session:
            if not self._scratch:
                self.preferences.set("page", self.session.page)
            for job in self.session.states.running_jobs():
                job.stop()
                self.alerts.show(OPENING, _stopped, "warning")
            self.session.finish()
        if self.monitor:
            self.monitor.close()
            self.monitor.file.close()
            self.preferences.set("left_open", "")
        if self._scratch:
            self._scratch.cleanup()
        self.session = self.monitor = self._scratch = None

    def _show(self, view: View) -> None:
        self.view = view
        self.changed.emit()

    def _remember(self, path: Path) -> None:
        self.preferences.remember(path)
        self.preferences.set("left_open", str(path.resolve()))

    def _follow_move(self) -> None:
        if self.file:
            self._remember(self.file.path)
        if self.session:
            self.session.folder = self.preferences.folder
        self.renamed.emit()


def _stopped() -> str:
    return _("The game was closed, so its unfinished saving, printing or simulating was stopped.")
