"""The frame around a board: its tabs, the standings, and the line that says what happened."""

from functools import partial
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QWidget

from gui.core.style import NEAR, TIGHT, px
from gui.tabletop.boards import BOARDS
from gui.tabletop.chart import TableChart
from gui.tabletop.help import show_table_help
from gui.tabletop.papers import DeckPage, ResultPage
from gui.tabletop.session import TableSession
from gui.tabletop.standings import Standings
from gui.widgets.basics import (
    STRETCH,
    Elided,
    add_action,
    button,
    column,
    label,
    panel,
    row,
    unfocused,
)
from gui.widgets.icons import emblem
from gui.widgets.rounds_chart import BADGES
from gui.widgets.screens import Frame, Menus, Tab
from reports.decks import Printing
from reports.words.tabletop.table_results import outcome, settings_of
from reports.words.tabletop.tables import WORDS
from resources.i18n import N_, _

TABS = {
    "board": Tab("", N_("Game"), "F2", "cards-playing"),
    "result": Tab("", N_("Results"), "F3", "trophy"),
    "deck": Tab("", N_("Print"), "F6", "printer"),
}
PACES = {N_("Slow"): 1.8, N_("Normal speed"): 1.0, N_("Fast"): 0.35}


class TableScreen(Frame):
    again_wanted = Signal()

    def __init__(self, session: TableSession[Any, Any], printing: Printing, page: str) -> None:
        greeting = _("Every move is saved at once.")
        super().__init__(TABS, page, greeting, session.undo, session.redo)
        self.session = session
        table, path, words = session.table, session.file.path, WORDS[session.table.setup.game]
        self.board = BOARDS[table.setup.game, table.setup.mode](session)
        self.standings, self.chart = Standings(table), TableChart(table, BADGES)
        self.result = ResultPage(table, path)
        self.deck = DeckPage(table.setup.game, path.parent, printing)
        self.winners = Elided(role="title")
        again = button(_("Play again"), self.again_wanted.emit, "primary", key="Ctrl+Shift+N")
        self.again = unfocused(again)
        cheer = row(emblem("trophy", 30), (self.winners, 1), self.again, margin=2)
        cheer.setContentsMargins(px(NEAR), px(2), px(TIGHT), px(2))
        self.banner = panel(cheer, "winner")
        side = panel(column(self.standings, (self.chart, 1), margin=NEAR))
        side.setFixedWidth(px(170))
        playing = QWidget()
        playing.setLayout(row((column(self.banner, (self.board, 1), gap=TIGHT), 1), side, margin=6))
        pages = {"board": playing, "result": self.result, "deck": self.deck}
        self._pages = pages
        for each in pages.values():
            self._add_page(each)
        game = row(emblem(words.icon, 26), label(_(words.name), "heading"), STRETCH)
        self._lay_out([game], [], [])
        session.said.connect(self._say)
        session.jumped.connect(self.result.refresh)
        self.board.settled.connect(self._refresh)
        self.board.catch_up()

    def go(self, name: str) -> None:
        self._turn_to(name, self._pages[name])
        getattr(self, name).enter()

    def fill_menus(self, menus: Menus) -> None:
        super().fill_menus(menus)
        menu, session = menus.bar.addMenu(_("&Table")), self.session
        add_action(menu, _("Another table game"), self.again_wanted.emit, "Ctrl+Shift+N")
        menu.addSeparator()
        add_action(menu, _("Undo"), session.undo, "Ctrl+Z")
        add_action(menu, _("Redo"), session.redo, "Ctrl+Y", "Ctrl+Shift+Z")
        menu.addSeparator()
        title = _("Pause the computer players")
        add_action(menu, title, lambda: session.pause(not session.paused), "F9", on=session.paused)
        paces = QActionGroup(menu)
        for title, pace in PACES.items():
            act = partial(setattr, session, "pace", pace)
            paces.addAction(add_action(menu, _(title), act, on=pace == session.pace))

    def show_help(self) -> bool:
        setup = self.session.table.setup
        show_table_help(self, WORDS[setup.game], self.board.KEYS, settings_of(setup))
        return True

    def _refresh(self) -> None:
        table = self.session.table
        self.standings.refresh()
        self.chart.refresh()
        self.winners.setText(outcome(table) if table.over else "")
        self.banner.setVisible(table.over)
        self.undo.setEnabled(table.can_undo)
        self.redo.setEnabled(table.can_redo)
