"""The screen for all that goes on paper."""

from gui.finish.results import ResultsPanel
from gui.prepare.kit import KitPanel
from gui.session import Session
from gui.theme import APART, NEAR
from gui.widgets.basics import column, key_hints, row
from gui.widgets.page import Page
from resources.i18n import _


class PaperPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.kit, self.results = KitPanel(session), ResultsPanel(session)
        hints = key_hints(("Tab", _("next field")), (_("Space"), _("tick")), ("Enter", _("press")))
        self.setLayout(
            column((row((self.kit, 1), (self.results, 1), gap=APART), 1), hints, margin=NEAR)
        )

    def enter(self) -> None:
        over = self.session.state.clock.phase == "ended"
        (self.results.save if over else self.kit.save).setFocus()
