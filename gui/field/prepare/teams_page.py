"""The console's page for the teams of an open game."""

from collections.abc import Sequence
from functools import partial

from domain.teams.entries import RosterEntry
from domain.teams.roster import Roster
from gui.core.field_session import FieldSession
from gui.core.style import NEAR
from gui.field.fairness.forecast import GameForecast
from gui.field.prepare.settings import ask_for_rules, ask_for_settings, ask_for_theme
from gui.parts.teams.editor import TeamEditor
from gui.parts.teams.state import TeamEditorState
from gui.widgets.basics import Elided, button, column, row
from gui.widgets.screens import Page
from resources.i18n import _


class TeamsPage(Page[FieldSession]):
    """The team editor on the open game, with the way to its settings, theme and tables.

    Until play begins it also says whether the game is fair, as the teams may change that morning.
    """

    def __init__(self, session: FieldSession) -> None:
        super().__init__(session)
        self.editor = TeamEditor(
            self, session.states[TeamEditorState], session.folder, session.messages
        )
        self.note = Elided(role="soft")
        self.line = GameForecast(session)
        top = row((self.note, 1))
        for caption, ask, key in (
            (_("Game settings…"), ask_for_settings, "Ctrl+G"),
            (_("Theme and logo…"), ask_for_theme, ""),
            (_("Tables, points and house rules…"), ask_for_rules, "Ctrl+R"),
        ):
            top.addWidget(button(caption, partial(ask, self, session), "small", key=key))
        self.setLayout(column(top, (self.editor, 1), self.line, margin=NEAR))

    @property
    def roster(self) -> Roster:
        return self.session.state.roster

    def change(self, entries: Sequence[RosterEntry]) -> None:
        self.session.record(entries)

    def refresh(self) -> None:
        self.editor.refresh()
        begun = self.session.game.journal.has_play()
        self.note.setText(
            _("Points stay with the team that scored them.")
            if begun
            else _("The host can be changed until play begins.")
        )
        self.line.follow()
