"""An open game: its screens, its clock, and the line that says what was just recorded."""

from functools import cached_property, partial
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from domain.siege.journal import Record
from gui.play.clock import ClockBar
from gui.session import Session
from gui.theme import TIGHT, is_roomy, zoom
from gui.widgets.basics import row, scrolling, styled
from gui.widgets.frame import Frame
from gui.widgets.page import Page
from resources.i18n import N_, _

if TYPE_CHECKING:
    from gui.finish.count_page import CountPage
    from gui.finish.results import ResultsPage
    from gui.lab.page import LabPage
    from gui.play.journal.page import JournalPage
    from gui.play.ledger.page import LedgerPage
    from gui.play.scores.page import ScoresPage
    from gui.play.siege.page import SiegePage
    from gui.prepare.kit_page import KitPage

P = TypeVar("P", bound=Page)

PAGES = {
    "scores": (N_("Scores"), "F2"),
    "siege": (N_("Siege"), "F3"),
    "ledger": (N_("Ledger"), "F4"),
    "journal": (N_("Journal"), "F5"),
    "kit": (N_("Print"), "F6"),
    "count": (N_("Count"), "F10"),
    "results": (N_("Results"), "F11"),
    "lab": (N_("Lab"), "Ctrl+J"),
}


class Console(Frame):
    """A screen is imported and built when first wanted, which keeps the start quick."""

    def __init__(self, session: Session) -> None:
        greeting = _("Every entry is saved at once. F1 shows the keys and the rules.")
        roomy = is_roomy()  # zoomed further, the keys are left to the View menu
        super().__init__(PAGES, "scores", greeting, self.take_back, session.redo, show_keys=roomy)
        self.session = session
        self.clock = ClockBar(session)
        self._areas: dict[Page, QWidget] = {}
        if zoom() > 100:
            self.tabs["lab"].hide()  # the View menu has it, and the clock needs the room
        self._lay_out(
            row(*self.tabs.values(), (self.clock, 1), gap=TIGHT),
            row((self.message, 1), self.clock.notice, self.undo, self.redo),
        )
        session.said.connect(self._say)
        session.changed.connect(self._refresh)
        self._refresh()

    @cached_property
    def scores(self) -> "ScoresPage":
        from gui.play.scores.page import ScoresPage

        page = self._added(ScoresPage(self.session))
        page.entries_wanted.connect(self._show_entries)
        page.discrepancies_wanted.connect(partial(self.go, "journal"))
        return page

    @cached_property
    def siege(self) -> "SiegePage":
        from gui.play.siege.page import SiegePage

        page = self._added(SiegePage(self.session))
        page.typist.changed.connect(self._refresh)
        return page

    @cached_property
    def ledger(self) -> "LedgerPage":
        from gui.play.ledger.page import LedgerPage

        return self._added(LedgerPage(self.session))

    @cached_property
    def journal(self) -> "JournalPage":
        from gui.play.journal.page import JournalPage

        page = self._added(JournalPage(self.session))
        page.siege_wanted.connect(self._correct_siege)
        page.late_wanted.connect(self.clock.enter_late)
        return page

    @cached_property
    def kit(self) -> "KitPage":
        from gui.prepare.kit_page import KitPage

        return self._added(KitPage(self.session))

    @cached_property
    def count(self) -> "CountPage":
        from gui.finish.count_page import CountPage

        return self._added(CountPage(self.session))

    @cached_property
    def results(self) -> "ResultsPage":
        from gui.finish.results import ResultsPage

        return self._added(ResultsPage(self.session))

    @cached_property
    def lab(self) -> "LabPage":
        from gui.lab.page import LabPage

        page = self._added(LabPage(self.session))
        page.view.cards_wanted.connect(self.go_print)
        return page

    def showEvent(self, event: QShowEvent) -> None:
        QTimer.singleShot(1000, self, lambda: self.siege)  # it must be there at a key's notice

    def go(self, name: str) -> None:
        if name != self.page and self.message.property("role") in ("warning", "danger"):
            self._say("", "soft")  # it was about the screen that is being left
        page: Page = getattr(self, name)
        self._turn_to(name, self._areas[page])
        page.enter()

    def take_back(self) -> None:
        """In the middle of a siege, undo means the last thing typed, not the last siege."""
        if self.page == "siege" and self.session.draft.is_open:
            self.siege.typist.take_back()
        else:
            self.session.undo()

    def go_build(self) -> None:
        self.go("scores")
        self.scores.look_at(None)
        self.scores.estate.begin()

    def go_print(self, cards: int | None = None) -> None:
        if cards:
            self.kit.suggest_cards(cards)
        self.go("kit")

    def go_radio(self) -> None:
        self.go("scores")
        self.scores.radio.begin()

    def _added(self, page: P) -> P:
        # Each scrolls by itself, should zoom or a small screen leave it too little room.
        self._areas[page] = scrolling(page)
        self._stack.addWidget(self._areas[page])
        return page

    def _refresh(self) -> None:
        self.undo.setEnabled(self.session.can_undo or self.session.draft.is_open)
        self.redo.setEnabled(self.session.can_redo)
        styled(self.tabs["siege"], "open-tab" if self.session.draft.is_open else "tab")

    def _show_entries(self, title: str, entries: list[str]) -> None:
        self.go("journal")
        self.journal.show_only(title, entries)

    def _correct_siege(self, record: Record) -> None:
        self.go("siege")
        self.siege.typist.correct(record)
