"""The first screen."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QWidget

from gui.core.style import APART, WIDE, px
from gui.core.workspace import Workspace
from gui.widgets.basics import STRETCH, button, column, holder, label, named, on_key, row, sized
from gui.widgets.documents import ask_for_file
from gui.widgets.icons import emblem
from gui.widgets.screens import Screen
from resources.i18n import _


def ask_for_game(parent: QWidget, workspace: Workspace) -> None:
    folder, kinds = workspace.preferences.folder, _("Games (*.suitors)")
    ask_for_file(parent, _("Open a game"), folder, kinds, workspace.open_game)


class StartPage(Screen):
    """The first screen: what can be started, and the recent games."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._recent = recent = workspace.preferences.recent
        self.new = button(
            _("New game"), workspace.show_new_game, "primary", key="Ctrl+N", picture="plus"
        )
        self.open = button(
            _("Open a game…"),
            partial(ask_for_game, self, workspace),
            key="Ctrl+O",
            picture="folder-open",
        )
        self.demo = button(_("Look around a demo game"), workspace.open_demo, picture="binoculars")
        self.tables = button(_("Table games"), workspace.show_table_games, picture="cards-playing")
        self.camp = button(_("New camp competition"), workspace.show_new_camp, picture="tent")
        for choice in (self.new, self.camp, self.open, self.demo, self.tables):
            choice.setMinimumHeight(px(48))
        self.recent = named(QListWidget(), _("Recent games"))
        self.recent.ensurePolished()  # or its rows are laid out without their padding
        self.recent.addItems([f"{path.stem}\n{path.parent}" for path in recent])
        self.recent.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.recent.setTextElideMode(Qt.TextElideMode.ElideMiddle)  # for a long folder
        self.recent.setCurrentRow(0)
        self.recent.itemClicked.connect(self._open_recent)
        on_key(self.recent, "Enter", self._open_recent)
        nothing = label(
            _("Games that you open will be listed here. Every entry is saved at once."),
            "soft",
            wrap=True,
        )
        about = _("One team guards the manor, the rest besiege it. You keep the score.")
        words = column(
            STRETCH, label(_("Suitors"), "display"), label(about, "lead", wrap=True), STRETCH, gap=0
        )
        listed = [self.recent] if recent else [nothing, STRETCH]
        games = column(label(_("Recent games"), "heading"), *listed)
        choices = column(self.new, self.camp, self.open, self.demo, self.tables, STRETCH, gap=APART)
        top = row(emblem("castle", 112), (words, 1), gap=WIDE)
        body = row((choices, 2), (games, 3), gap=WIDE * 2)
        middle = sized(holder(column(top, (body, 1), gap=WIDE)), 820)
        middle.setMaximumHeight(px(480))  # an alert above may leave less
        self.setLayout(row(STRETCH, middle, STRETCH))

    def enter(self) -> None:
        (self.recent if self._recent else self.new).setFocus()

    def _open_recent(self) -> None:
        self._workspace.open_game(self._recent[self.recent.currentRow()])
