"""The screen of an open field game."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QMenu

from domain.siege.journal import Record
from gui.core.field_session import FieldSession
from gui.core.workspace import Workspace
from gui.field.merging import ask_for_copy
from gui.field.next_step import NextStep
from gui.field.play.clock import ClockPanel
from gui.field.prepare.settings import ask_for_rules, ask_for_settings, ask_for_theme
from gui.widgets.basics import add_action
from gui.widgets.screens import Frame, Menus, Tab
from resources.i18n import N_, _

if TYPE_CHECKING:
    from gui.field.finish.count_page import CountPage
    from gui.field.finish.results import ResultsPage
    from gui.field.lab import LabPage
    from gui.field.play.journal.page import JournalPage
    from gui.field.play.ledger.page import LedgerPage
    from gui.field.play.scores.page import ScoresPage
    from gui.field.play.siege.page import SiegePage
    from gui.field.prepare.kit_page import KitPage
    from gui.field.prepare.teams_page import TeamsPage

PREPARE, PLAY, FINISH = N_("1. Prepare"), N_("2. Play"), N_("3. Finish")


class Console(Frame[FieldSession]):
    """An open field game: its pages in the order of the day, its clock, and its menus."""

    # fmt: off
    teams: "Tab[TeamsPage]" = Tab(
        N_("Teams"), "", "account-group", "gui.field.prepare.teams_page:TeamsPage", PREPARE)
    lab: "Tab[LabPage]" = Tab(
        N_("Is it fair?"), "Ctrl+J", "scale-balance", "gui.field.lab:LabPage", PREPARE)
    kit: "Tab[KitPage]" = Tab(
        N_("Print"), "F6", "printer", "gui.field.prepare.kit_page:KitPage", PREPARE)
    scores: "Tab[ScoresPage]" = Tab(
        N_("Scores"), "F2", "chart-line", "gui.field.play.scores.page:ScoresPage", PLAY)
    siege: "Tab[SiegePage]" = Tab(
        N_("Siege"), "F3", "sword-cross", "gui.field.play.siege.page:SiegePage", PLAY)
    ledger: "Tab[LedgerPage]" = Tab(
        N_("Ledger"), "F4", "card-account-details", "gui.field.play.ledger.page:LedgerPage", PLAY)
    journal: "Tab[JournalPage]" = Tab(
        N_("Journal"), "F5", "format-list-bulleted", "gui.field.play.journal.page:JournalPage", PLAY
    )
    count: "Tab[CountPage]" = Tab(
        N_("Count"), "F10", "counter", "gui.field.finish.count_page:CountPage", FINISH)
    results: "Tab[ResultsPage]" = Tab(
        N_("Results"), "F11", "trophy", "gui.field.finish.results:ResultsPage", FINISH)
    # fmt: on

    def __init__(self, workspace: Workspace) -> None:
        session = workspace.session
        assert isinstance(session, FieldSession)
        scratch = _("This game is only for trying things out, and is not kept.")
        greeting = scratch if session.is_scratch else _("Every entry is saved at once.")
        super().__init__(session, greeting, "scores")
        self.clock = ClockPanel(session)
        self.next_step = NextStep(session, self.go)
        self._lay_out([self.clock], [], [self.clock.notice, self.next_step, self.clock.finish])
        session.messages.said.connect(self._make_room)

    def showEvent(self, event: QShowEvent) -> None:
        QTimer.singleShot(1000, self, lambda: self.siege)  # it must be there at a key's notice

    def fill_menus(self, menus: Menus) -> None:
        super().fill_menus(menus)
        self._add_game_actions(menus.game)
        entries = self._add_menu(menus, _("&Entries"))
        add_action(entries, _("Buildings"), self._go_to_buildings, "F7")
        add_action(entries, _("Radio totals"), self._go_to_radio, "F8")
        add_action(entries, _("Bonus or penalty…"), lambda: self.journal.adjust(), "Ctrl+B")
        add_action(entries, _("Enter something late…"), self.clock.enter_late, "Ctrl+T")
        self.clock.fill_menu(menus.bar.addMenu(_("&Clock")))

    def _add_game_actions(self, menu: QMenu) -> None:
        session = self.session

        def add_team() -> None:
            self.go("teams")
            self.teams.editor.add_team()

        def add_player() -> None:
            if self.page == "ledger":
                self.ledger.add_player()
            else:
                self.go("teams")
                self.teams.editor.focus_names()

        settings, rules, merge = (
            partial(ask, self, session) for ask in (ask_for_settings, ask_for_rules, ask_for_copy)
        )
        add_action(menu, _("Game settings…"), settings, "Ctrl+G")
        add_action(menu, _("Tables, points and house rules…"), rules, "Ctrl+R")
        add_action(menu, _("Theme and logo…"), partial(ask_for_theme, self, session))
        add_action(menu, _("Add a team…"), add_team)
        add_action(menu, _("Add a player…"), add_player, "Ctrl+I")
        menu.addSeparator()
        add_action(menu, _("Camp standings"), partial(session.camp_wanted.emit, False))
        add_action(menu, _("Merge another laptop's copy…"), merge)

    def _connect(self, name: str) -> None:
        if name == "journal":
            self.journal.siege_wanted.connect(self._correct_siege)
            self.journal.late_wanted.connect(self.clock.enter_late)

    def _make_room(self) -> None:
        """The next step gives way to a complaint, and its words to any long message."""
        self.next_step.setHidden(self.message.is_complaint)
        self.next_step.missing.setHidden(self.message.sizeHint().width() > self.width() / 2)

    def _refresh(self) -> None:
        super()._refresh()
        self.next_step.refresh()
        self.tabs["ledger"].setVisible(self.session.state.full_ledger or self.page == "ledger")

    def _go_to_buildings(self) -> None:
        self.go("scores")
        self.scores.look_at(None)
        self.scores.estate.begin()

    def _go_to_radio(self) -> None:
        self.go("scores")
        self.scores.radio.begin()

    def _correct_siege(self, record: Record) -> None:
        if self.siege.has_unrecorded():
            self.session.messages.say(_("Record or discard the open siege first."), "warning")
        else:
            self.go("siege")
            self.siege.editor.correct(record)
