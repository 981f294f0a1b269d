"""Keeping the screen on while the clock runs or the ceremony shows."""

from contextlib import ExitStack

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from gui.core.jobs import timer
from gui.core.workspace import Workspace

CHECK_SECONDS = 10  # no system dims its screen sooner than after a minute


class KeepAwake(QObject):
    """Asks the system not to sleep or dim the screen, for as long as people are watching it."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._request: ExitStack | None = None
        timer(self, CHECK_SECONDS * 1000, self.check).start()

    def check(self) -> None:
        if not self._is_watched():
            self.close()
        elif not self._request:
            from wakepy import keep  # slow to load

            self._request = ExitStack()
            self._request.enter_context(keep.presenting(on_fail="pass"))

    def close(self) -> None:
        """Let the system sleep again. On Windows the program cannot end before this."""
        if request := self._request:
            self._request = None
            request.close()

    def _is_watched(self) -> bool:
        session, windows = self._workspace.field_game, QApplication.topLevelWidgets()
        clock = session and session.state.clock
        if session and clock and clock.phase == "running" and clock.left(session.now()):
            return True
        return any(window.isVisible() and window.isFullScreen() for window in windows)
