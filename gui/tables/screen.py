"""The frame around a board: its tabs, the standings, and the line that says what happened."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from gui.tables.boards import BOARDS
from gui.tables.chart import BADGES, RoundsChart
from gui.tables.papers import DeckPage, ResultPage
from gui.tables.session import TableSession
from gui.tables.standings import Standings
from gui.theme import NEAR, TIGHT, px
from gui.widgets.basics import (
    STRETCH,
    Elided,
    button,
    column,
    key_hints,
    label,
    panel,
    row,
    scrolling,
    unfocused,
)
from gui.widgets.frame import Frame
from gui.widgets.icons import emblem
from reports.decks import Printing
from reports.words.table_results import outcome
from reports.words.tables import WORDS
from resources.i18n import N_, _

PAGES = {"board": (N_("Game"), "F2"), "result": (N_("Results"), "F3"), "deck": (N_("Print"), "F6")}


class TableScreen(Frame):
    again_wanted = Signal()

    def __init__(self, session: TableSession[Any, Any], printing: Printing, page: str) -> None:
        greeting = _("Every move is saved at once.")
        super().__init__(PAGES, page, greeting, session.undo, session.redo)
        self.session = session
        table, path, words = session.table, session.file.path, WORDS[session.table.setup.game]
        self.board = BOARDS[table.setup.game, table.setup.mode](session)
        self.standings, self.chart = Standings(table), RoundsChart(table, BADGES)
        self.result = ResultPage(table, path)
        self.deck = DeckPage(table.setup.game, path.parent, printing)
        self.winners = Elided(role="title")
        again = button(_("Play again"), self.again_wanted.emit, "primary", key="Ctrl+Shift+N")
        self.again = unfocused(again)
        cheer = row(emblem("trophy", 30), (self.winners, 1), self.again, margin=2)
        cheer.setContentsMargins(px(NEAR), px(2), px(TIGHT), px(2))
        self.banner = panel(cheer, "winner")
        side = panel(column(self.standings, (self.chart, 1), margin=NEAR))
        side.setFixedWidth(px(264))
        playing = QWidget()
        playing.setLayout(row((column(self.banner, (self.board, 1), gap=TIGHT), 1), side, margin=6))
        pages = {"board": playing, "result": self.result, "deck": self.deck}
        self._areas = {name: scrolling(each) for name, each in pages.items()}
        for area in self._areas.values():
            self._stack.addWidget(area)
        game = row(emblem(words.icon, 26), label(_(words.name), "title"))
        hints = key_hints(("F1", _("Keys and rules")), ("Ctrl+W", _("Close the game")))
        header = row(*self.tabs.values(), STRETCH, game, STRETCH, hints, gap=TIGHT)
        header.setStretchFactor(hints, 0)
        self._lay_out(header, row((self.message, 1), self.undo, self.redo))
        session.said.connect(self._say)
        session.jumped.connect(self.result.refresh)
        self.board.settled.connect(self._refresh)
        self.board.catch_up()

    def go(self, name: str) -> None:
        self._turn_to(name, self._areas[name])
        getattr(self, name).enter()

    def _refresh(self) -> None:
        table = self.session.table
        self.standings.refresh()
        self.chart.refresh()
        self.winners.setText(outcome(table) if table.over else "")
        self.banner.setVisible(table.over)
        self.undo.setEnabled(table.can_undo)
        self.redo.setEnabled(table.can_redo)
