"""The frame around a board: its tabs, the standings, and the line that says what happened."""

from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QStackedWidget, QWidget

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
    styled,
    unfocused,
)
from gui.widgets.icons import emblem
from reports.decks import Printing
from reports.words.table_results import outcome
from reports.words.tables import WORDS
from resources.i18n import N_, _

PAGES = {"board": (N_("Game"), "F2"), "result": (N_("Results"), "F3"), "deck": (N_("Print"), "F6")}


class TableScreen(QWidget):
    again_wanted = Signal()

    def __init__(self, session: TableSession[Any, Any], printing: Printing, page: str) -> None:
        super().__init__()
        self.session, self.page = session, page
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
        self._stack = QStackedWidget()
        self.tabs = {}
        for each, (name, (title, key)) in zip(
            (playing, self.result, self.deck), PAGES.items(), strict=True
        ):
            self._stack.addWidget(scrolling(each))
            self.tabs[name] = unfocused(button(_(title), partial(self.go, name), "tab", key=key))
            self.tabs[name].setCheckable(True)
        self.message = Elided(_("Every move is saved at once."), "soft")
        self.message.setMinimumHeight(px(30))
        self.undo = unfocused(button(_("Undo"), session.undo, "small", key="Ctrl+Z"))
        self.redo = unfocused(button(_("Redo"), session.redo, "small", key="Ctrl+Y"))
        game = row(emblem(words.icon, 26), label(_(words.name), "title"))
        hints = key_hints(("F1", _("Keys and rules")), ("Ctrl+W", _("Close the game")))
        header = row(*self.tabs.values(), STRETCH, game, STRETCH, hints, gap=TIGHT)
        header.setStretchFactor(hints, 0)
        footer = row((self.message, 1), self.undo, self.redo)
        for bar in (header, footer):
            bar.setContentsMargins(px(NEAR), px(3), px(NEAR), px(3))
        self.setLayout(column(panel(header, "bar"), (self._stack, 1), panel(footer, "bar"), gap=0))
        session.said.connect(self._say)
        session.jumped.connect(self.result.refresh)
        self.board.settled.connect(self._refresh)
        self.board.catch_up()

    def enter(self) -> None:
        self.go(self.page)

    def go(self, name: str) -> None:
        self.page = name
        self._stack.setCurrentIndex(list(PAGES).index(name))
        for other, tab in self.tabs.items():
            tab.setChecked(other == name)
        getattr(self, name).enter()

    def _refresh(self) -> None:
        table = self.session.table
        self.standings.refresh()
        self.chart.refresh()
        self.winners.setText(outcome(table) if table.over else "")
        self.banner.setVisible(table.over)
        self.undo.setEnabled(table.can_undo)
        self.redo.setEnabled(table.can_redo)

    def _say(self, words: str, tone: str) -> None:
        styled(self.message, tone).setText(words)
