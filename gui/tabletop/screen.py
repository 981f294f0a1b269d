"""The frame around a board: its pages, the standings, and the line that says what happened."""

from functools import partial
from typing import Any

from PySide6.QtGui import QActionGroup, QResizeEvent
from PySide6.QtWidgets import QFrame, QWidget

from domain.tabletop.setup import Mode
from domain.tabletop.table import Table
from gui.core.preferences import PACES
from gui.core.style import NEAR, TIGHT, px
from gui.core.table_session import TableSession
from gui.core.workspace import Workspace
from gui.tabletop.board import Board
from gui.tabletop.help import show_table_help
from gui.tabletop.papers import DeckPage, ResultPage, TableChart
from gui.tabletop.setup_page import SetupState
from gui.tabletop.sixteen.play_board import SixteenBoard
from gui.tabletop.sixteen.score_board import SixteenScorer
from gui.tabletop.toss import play_board, score_board
from gui.widgets.basics import (
    STRETCH,
    Elided,
    add_action,
    button,
    column,
    label,
    panel,
    row,
    set_caption,
    styled,
    unfocused,
)
from gui.widgets.icons import badge, emblem, icon
from gui.widgets.plot import BADGES
from gui.widgets.screens import Frame, Menus, Tab
from reports.words import terms
from reports.words.tabletop.rules import WORDS
from reports.words.tabletop.table_results import outcome, settings_of
from resources.i18n import N_, _

ROOM_FOR_CHART = 1500  # the width of window from which a chart stands beside the board
BOARDS: dict[tuple[str, Mode], type[Board[Any, Any]]] = {
    ("toss", "screen"): play_board.TossBoard,
    ("toss", "score"): score_board.TossScorer,
    ("sixteen", "screen"): SixteenBoard,
    ("sixteen", "score"): SixteenScorer,
}


class SeatStandings(QWidget):
    """The players' places and totals, in seating order so that nobody's line moves."""

    def __init__(self, table: Table[Any, Any]) -> None:
        super().__init__()
        self._table = table
        players = table.setup.players
        self.places = [label(role="soft") for _player in players]
        self.totals = [label(role="heading") for _player in players]
        self._rows = []
        for player, place, total in zip(players, self.places, self.totals, strict=True):
            score = row(badge(player, 18), place, STRETCH, total, gap=TIGHT)
            lines = column(Elided(player.name, "strong"), score, gap=0, margin=(TIGHT, 0, TIGHT, 0))
            self._rows.append(panel(lines, "row"))
        aim = _("The lowest total wins") if table.game.lowest_wins else _("The most points win")
        self.setLayout(column(label(aim, "small", wrap=True), *self._rows, gap=2))

    def refresh(self) -> None:
        table = self._table
        for seat, (place, total) in enumerate(zip(table.places, table.totals, strict=True)):
            self.places[seat].setText(f"{place}." if any(table.totals) else "")
            self.totals[seat].setText(terms.figure(total))
            marked = seat == table.turn or seat in table.winners
            styled(self._rows[seat], "current" if marked else "row")


class TableScreen(Frame[TableSession[Any, Any]]):
    """The screen of an open table game."""

    playing = Tab(N_("Game"), "F2", "cards-playing", lambda me: me.board)
    result = Tab(N_("Results"), "F3", "trophy", lambda me: ResultPage(me.session))
    deck = Tab(
        N_("Print"), "F6", "printer", lambda me: DeckPage(me.session.table.setup.game, me.workspace)
    )

    def __init__(self, workspace: Workspace) -> None:
        session = workspace.session
        assert isinstance(session, TableSession)
        super().__init__(session, _("Every move is saved at once."), "playing")
        self.workspace = workspace
        table, words = session.table, WORDS[session.table.setup.game]
        workspace.states[SetupState] = SetupState.like(table.setup)  # for the next game
        self.board = BOARDS[table.setup.game, table.setup.mode](session)
        self.standings = SeatStandings(table)
        self.chart: TableChart | None = None  # until the window has room for it
        self.winners = Elided(role="title")
        again = button(_("Play again"), workspace.show_table_games, "primary", key="Ctrl+Shift+N")
        cheer = emblem("trophy", 30), (self.winners, 1), unfocused(again)
        self.banner = panel(row(*cheer, margin=(NEAR, 2, TIGHT, 2)), "winner")
        self._side = styled(QFrame(), "panel")
        self._side.setFixedWidth(px(240))
        self._side.hide()
        middle = column(self.banner, (self.board.body, 1), gap=TIGHT)
        self.board.setLayout(row((middle, 1), self._side, margin=6))
        self.pause = unfocused(button("", self._toggle_pause, "small", picture="pause"))
        rules = button(_("Rules"), self.show_help, "small", key="F1", picture="help-circle-outline")
        game = row(emblem(words.icon, 26), label(_(words.name), "heading"), STRETCH)
        self._lay_out([game], [self.standings], [self.pause, unfocused(rules)])
        self.pause.setVisible(any(seat.computer for seat in table.setup.seats))
        self._show_pause()
        session.pause_changed.connect(self._show_pause)
        self.board.settled.connect(self._show_position)
        self.page_named("playing")
        self._show_position()

    def fill_menus(self, menus: Menus) -> None:
        super().fill_menus(menus)
        menu, session = self._add_menu(menus, _("&Table")), self.session
        add_action(menu, _("Another table game"), self.workspace.show_table_games, "Ctrl+Shift+N")
        add_action(menu, _("Camp standings"), partial(self.workspace.camp_wanted.emit, False))
        menu.addSeparator()
        title = _("Pause the computer players")
        pause = add_action(menu, title, self._toggle_pause, "F9", on=session.paused)
        session.pause_changed.connect(pause.setChecked)
        paces = QActionGroup(menu)
        for title, pace in PACES.items():
            act = partial(session.set_pace, pace)
            paces.addAction(add_action(menu, _(title), act, on=pace == session.pace))

    def show_help(self) -> bool:
        setup = self.session.table.setup
        show_table_help(self, setup.game, self.board.KEYS, settings_of(setup))
        return True

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_wide = self.width() >= px(ROOM_FOR_CHART)
        if is_wide and not self.chart:
            self.chart = TableChart(self.session.table, BADGES)
            self.chart.refresh()
            self._side.setLayout(column(self.chart, margin=NEAR))
        self._side.setVisible(is_wide)

    def _toggle_pause(self) -> None:
        self.session.pause(not self.session.paused)

    def _show_pause(self) -> None:
        paused = self.session.paused
        self.pause.setIcon(icon("play" if paused else "pause"))
        caption = _("Let the computers play") if paused else _("Pause the computers")
        set_caption(self.pause, caption, "F9")

    def _show_position(self) -> None:
        table = self.session.table
        self.standings.refresh()
        if self.chart:
            self.chart.refresh()
        self.winners.setText(outcome(table) if table.over else "")
        self.banner.setVisible(table.over)
