"""The two places of the theme's editor: a page of an open game, and a dialog for anywhere else."""

from collections.abc import Callable
from pathlib import Path
from uuid import uuid4

from PySide6.QtWidgets import QWidget

from domain.files.ruleset_file import read_ruleset
from domain.files.theme_file import PLAIN, shipped_theme
from domain.siege.entries import Setup
from domain.siege.game import Game
from domain.theme import Theme, check_theme
from gui.core.field_session import FieldSession
from gui.core.messages import Messages
from gui.core.style import NEAR
from gui.parts.theme.draft import Slot, ThemeDraft
from gui.parts.theme.editor import ThemeEditor
from gui.widgets.basics import button, column, show_message
from gui.widgets.form import Form
from gui.widgets.screens import Page
from resources.i18n import _


class ThemePage(Page[FieldSession]):
    """The game's theme. A picked theme counts at once, and edits when used or on leaving."""

    def __init__(self, session: FieldSession) -> None:
        super().__init__(session)
        self.draft = ThemeDraft.of(session)
        self.use = button(_("Use the changes"), self._use, "primary")
        self.editor = ThemeEditor(
            self.draft, lambda: session.game, session.folder, session.messages, self.use
        )
        self.setLayout(column(self.editor, margin=NEAR))
        self.editor.choice.chosen.connect(self._adopt)
        self.editor.changed.connect(lambda: self.use.setEnabled(self.has_unrecorded()))
        self.editor.changed.connect(self.unrecorded_changed)

    def enter(self) -> None:
        self.editor.choice.setFocus()

    def leave(self) -> None:
        self.draft.record(self.session)  # or the kit would be printed without them

    def refresh(self) -> None:
        self.editor.refresh()

    def has_unrecorded(self) -> bool:
        return self.draft.differs(self.session.state)

    def take_back(self) -> None:
        self.draft.edits.pop()
        self.refresh()

    def _use(self) -> None:
        self.draft.record(self.session)
        self.refresh()

    def _adopt(self, theme: Theme) -> None:
        """Give the game another theme. Edits are recorded first, so that Undo brings them back."""
        if self.draft.record(self.session):
            self.session.attempt([Setup(theme=theme)])
        self.refresh()


def edit_theme(
    parent: QWidget,
    theme: Theme | None,
    folder: Path,
    use: Callable[[Theme], object],
    game: Game | None = None,
) -> None:
    """Open the editor in a dialog, and hand the edited theme to `use`.

    With no theme chosen yet, it starts from words that fit any story.
    The preview takes its teams and tables from `game`, which stays as it is, or else uses the
    shipped tables. What was typed stays when another theme is picked, as a dialog has no undo.
    """
    sample = game.fork() if game else Game(read_ruleset(), lambda: uuid4().hex)
    draft, messages = ThemeDraft(), Messages()
    editor = ThemeEditor(draft, lambda: sample, folder, messages)

    def start_from(picked: Theme) -> None:
        sample.record([Setup(theme=picked)])
        editor.refresh()

    def submit() -> None:
        check_theme(edited := draft.theme(sample.state))
        use(edited)

    form = Form(parent, _("Theme"), column(editor), _("Use this theme"), submit, large=True)
    form.has_changes = lambda: draft.differs(sample.state)
    messages.said.connect(lambda words, tone: show_message(form.trouble, words, tone))
    editor.choice.chosen.connect(start_from)
    start_from(theme or shipped_theme(PLAIN))
    form.ask(editor.fields[Slot("name")])
