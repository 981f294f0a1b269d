"""What the pages for a new game and a new camp share."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QLayout

from gui.core.style import APART, NEAR, px
from gui.core.workspace import Workspace
from gui.parts.teams.editor import TeamEditor
from gui.parts.teams.state import Draft
from gui.widgets.basics import STRETCH, Part, button, column, label, on_key, panel, row
from gui.widgets.documents import GamePlace
from gui.widgets.fields import TextField
from gui.widgets.form import complaining
from gui.widgets.screens import MessageLine, Screen
from resources.i18n import _


class SetupPage(Screen):
    """A page that sets up a game or a camp: its choices on the left, its teams on the right."""

    def __init__(self, workspace: Workspace, draft: Draft, verb: str, *, hosts: bool) -> None:
        super().__init__()
        self.workspace, self._draft = workspace, draft
        self.folder, self.messages = workspace.preferences.folder, workspace.messages
        self.title = TextField(_("Title"))
        self.title.textChanged.connect(partial(setattr, draft, "title"))
        self.place = GamePlace(self.folder, self.title.text, draft.path)
        self.teams = TeamEditor(draft, draft.editor, self.folder, self.messages, hosts=hosts)
        self.message = MessageLine(self.messages)
        self.undo = button(_("Undo"), self._undo, key="Ctrl+Z", picture="undo")
        self.back = button(_("Back"), workspace.show_open_game, key="Esc")
        self.create_button = button(verb, self._create, "primary", key="Ctrl+Enter")
        self.title.textChanged.connect(self.place.refresh)
        self.place.chosen.connect(lambda: setattr(draft, "path", self.place.path))
        self.teams.changed.connect(self.refresh)
        on_key(self, "Esc", workspace.show_open_game)
        on_key(self, "Ctrl+Enter", self._create)
        on_key(self, "Ctrl+Z", self._undo)

    def enter(self) -> None:
        self.title.setFocus()
        self.title.selectAll()

    def refresh(self) -> None:
        """Show the draft as it is now."""
        self.messages.clear()
        title = self.usual_title() if self._draft.title is None else self._draft.title
        if title != self.title.text():
            with QSignalBlocker(self.title):
                self.title.setText(title)
        self.teams.refresh()
        self.place.refresh()
        self.undo.setEnabled(bool(self._draft.replaced))

    def usual_title(self) -> str:
        """The title until the user types one."""
        raise NotImplementedError

    def create_file(self, path: Path) -> None:
        """Create what was set up, and open it."""
        raise NotImplementedError

    def _lay_out(
        self, heading: str, choices: list[Part], below_teams: list[Part], *above_teams: Part
    ) -> None:
        file = row(label(_("File"), "small"), STRETCH, self.place.change_button("small"))
        left = panel(
            column(
                label(heading, "title"),
                captioned(_("Title"), self.title),
                *choices,
                STRETCH,
                column(file, self.place, gap=0),
                margin=APART,
            )
        )
        left.setFixedWidth(px(290))
        right = panel(column(*above_teams, (self.teams, 1), *below_teams, margin=NEAR))
        bottom = row((self.message, 1), self.undo, self.back, self.create_button)
        self.setLayout(column((row(left, (right, 1)), 1), bottom, margin=NEAR))
        self.refresh()

    def _undo(self) -> None:
        self._draft.undo()
        self.refresh()

    def _create(self) -> None:
        with complaining(self.messages.complain):
            self.teams.add_typed_names()
            self.create_file(self.place.path)


def captioned(caption: str, *parts: Part) -> QLayout:
    return column(label(caption, "small"), *parts, gap=2)
