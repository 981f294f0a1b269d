"""A screen of the console."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from gui.session import Session


class Page(QWidget):
    """It follows the game only while it is in view."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        session.changed.connect(self._follow)

    def refresh(self) -> None:
        """Show the game as it is now."""

    def enter(self) -> None:
        """Put the focus where the typing starts."""
        self.setFocus()

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _follow(self) -> None:
        if self.isVisible():
            self.refresh()
