"""The console's page for the teams of an open game."""

from collections.abc import Sequence
from functools import partial

from domain.siege.entries import RosterEntry
from domain.siege.state.roster import Roster
from gui.core.session import Session
from gui.core.style import NEAR
from gui.prepare.settings import ask_for_rules, ask_for_settings
from gui.prepare.team_editor import TeamEditor
from gui.prepare.team_state import TeamEditorState
from gui.widgets.basics import Elided, button, column, row
from gui.widgets.screens import Page
from resources.i18n import _


class TeamsPage(Page):
    """The team editor on the open game, with the way to its settings and tables."""

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.editor = TeamEditor(self, session.states[TeamEditorState], session.folder)
        self.editor.said.connect(session.said)
        self.note = Elided(role="soft")
        self.settings = button(
            _("Game settings…"), partial(ask_for_settings, self, session), "small", key="Ctrl+G"
        )
        self.rules = button(
            _("Tables, points and house rules…"),
            partial(ask_for_rules, self, session),
            "small",
            key="Ctrl+R",
        )
        top = row((self.note, 1), self.settings, self.rules)
        self.setLayout(column(top, (self.editor, 1), margin=NEAR))

    @property
    def roster(self) -> Roster:
        return self.session.state.roster

    def change(self, entries: Sequence[RosterEntry]) -> None:
        self.session.record(entries)

    def refresh(self) -> None:
        self.editor.refresh()
        self.note.setText(
            _("Points stay with the team that scored them.")
            if self.session.game.journal.has_play()
            else _("The host can be changed until play begins.")
        )
