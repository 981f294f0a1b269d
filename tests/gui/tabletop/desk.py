"""Sitting down to a table game: in the real window, or at its board alone."""

from unittest.mock import patch

from PySide6.QtCore import QEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPushButton

from domain.files.table_file import TableFile
from domain.tabletop.table import Table
from gui.core import style
from gui.core.messages import Messages
from gui.core.table_session import TableSession
from gui.tabletop.screen import BOARDS
from tests.gui.desk import Desk


class BareDesk(Desk):
    """Presses keys and clicks like a `Desk`, on a board that is its own window."""

    def start(self):
        self.message_said = ""

    @property
    def window(self):
        return self.board

    def open(self, file):
        style.apply(self.preferences.theme, self.preferences.zoom)
        messages = Messages()
        messages.said.connect(lambda words, _tone: setattr(self, "message_said", words))
        session, setup = TableSession(file, self.preferences, messages), file.table.setup
        self._window = self.board = BOARDS[setup.game, setup.mode](session)
        self.board.setLayout(self.board.body)
        self.board.resize(930, 470)
        self.board.show()
        assert QTest.qWaitForWindowExposed(self.board)
        self.board.enter()
        return session

    def close(self):
        self.board.close()
        self.board.session.file.close()
        self.board.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def sit(desk, setup, position=None, *, paused=False):
    """With no waiting for animations or computers. A position given is where play begins."""
    table = Table.begin(setup)
    table.opening = position or table.opening
    with patch.object(Table, "begin", return_value=table):
        file = TableFile.create(desk.path, setup)
    if isinstance(desk, BareDesk):
        session = desk.open(file)
    else:
        desk.workspace.set_game(file)
        session = desk.session
    session.pace = 0
    session.pause(paused)
    desk.settle()
    return around_board(desk)


def around_board(desk):
    """What has the `board`."""
    return desk if isinstance(desk, BareDesk) else desk.window.current


def said(desk):
    return desk.message_said if isinstance(desk, BareDesk) else desk.window.current.message.text()


def button_places(widget):
    shown = [each for each in widget.findChildren(QPushButton) if each.isVisible()]
    return {each: each.mapTo(widget, each.rect().center()).toTuple() for each in shown}
