"""The lab as a screen of the console."""

from domain.siege.corrections import changing_rules
from domain.siege.rules.ruleset import Ruleset
from gui.core.session import Session
from gui.core.style import NEAR
from gui.lab.subject import Subject, subject_of
from gui.lab.view import LabView
from gui.prepare.kit_state import KitState
from gui.widgets.basics import column, on_key
from gui.widgets.screens import Page


class LabPage(Page):
    """The lab, asked about the open game."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.view = LabView(session.states, self._subject, self._use_rules)
        self.setLayout(column(self.view, margin=NEAR))
        self.view.cards_wanted.connect(self._print_cards)
        on_key(self, "Esc", self.view.job.cancel)

    def enter(self) -> None:
        self.view.run.setFocus()

    def refresh(self) -> None:
        self.view.refresh()

    def _print_cards(self, cards: int) -> None:
        self.session.states[KitState].suggest_cards(cards)
        self.session.page_wanted.emit("kit")

    def _subject(self) -> Subject:
        state, unplayed = self.session.state, not self.session.game.journal.has_play()
        return subject_of(state.rules, state.roster, state.clock.minutes, unplayed)

    def _use_rules(self, new: Ruleset) -> None:
        self.session.record(changing_rules(self.session.state.rules, new))
