"""The main window."""

from functools import partial
from pkgutil import resolve_name

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QIcon
from PySide6.QtWidgets import QMainWindow, QStackedWidget

from gui.core.appearance import Appearance
from gui.core.style import px
from gui.core.workspace import View, Workspace
from gui.shell.menus import menu_bar
from gui.shell.safety.copying import carry_on_elsewhere
from gui.shell.safety.recovery import explain_failure
from gui.widgets.alert_bar import AlertBar
from gui.widgets.basics import column, holder, stacked
from gui.widgets.icons import glyph_pixmap
from gui.widgets.screens import Screen
from resources import art
from resources.i18n import _

BORDERS = QSize(16, 48)  # with the title bar; the system tells their size only after showing

# Each takes the workspace, and is imported only when it is first shown.
SCREENS: dict[View, str] = {
    "start": "gui.shell.start:StartPage",
    "new game": "gui.field.prepare.new_game:NewGamePage",
    "field game": "gui.field.console:Console",
    "new camp": "gui.camp.screen:NewCampPage",
    "camp": "gui.camp.screen:CampScreen",
    "new table game": "gui.tabletop.setup_page:before_a_game",
    "table game": "gui.tabletop.screen:TableScreen",
}


class Window(QMainWindow):
    """The main window: shows the start page, the set-up or the open game.

    It owns no state. Whenever the workspace or the appearance changes, it builds its screen anew.
    It is empty until the workspace has been told what to show.
    """

    def __init__(self, workspace: Workspace, language: str | None = None) -> None:
        super().__init__()
        self.workspace = workspace
        self.current: Screen
        self.appearance = Appearance(workspace.preferences, language, self)
        self.appearance.apply()
        self.alert_bar = AlertBar(workspace.alerts, self)
        self._stack = QStackedWidget()
        curtained = QStackedWidget()
        curtained.addWidget(holder(column(self.alert_bar, (self._stack, 1), gap=0)))
        self.setCentralWidget(curtained)
        self.setWindowIcon(QIcon(glyph_pixmap(art.glyph(art.EMBLEM), 64, art.EMBLEM_COLOUR)))
        if not self.restoreGeometry(workspace.preferences.geometry):
            self.resize(px(1366), px(740))
        self.appearance.changed.connect(self.alert_bar.refresh)
        self.appearance.changed.connect(self._rebuild)
        workspace.changed.connect(self._rebuild)
        workspace.renamed.connect(self._show_title)
        workspace.move_wanted.connect(partial(carry_on_elsewhere, self, workspace))
        workspace.camp_wanted.connect(self._go_to_camp)
        workspace.open_failed.connect(partial(explain_failure, workspace))

    def show_fitted(self) -> None:
        """Show the window, maximized if the screen has no room for it and its title bar."""
        fitting = self.size().boundedTo(self.screen().availableSize() - BORDERS)
        if fitting != self.size() and not self.isMaximized():
            self.resize(fitting)
            self.setWindowState(Qt.WindowState.WindowMaximized)
        self.show()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.workspace.preferences.set("geometry", self.saveGeometry())
        self.workspace.close_game()
        self.appearance.withdraw()

    def _rebuild(self) -> None:
        while old := self._stack.currentWidget():
            self._stack.removeWidget(old)
            old.deleteLater()
        screen: Screen = resolve_name(SCREENS[self.workspace.view])(self.workspace)
        self.current = screen
        stacked(screen, self._stack)
        self.setMenuBar(menu_bar(self, self.workspace, self.appearance, screen))
        self._show_title()
        screen.enter()

    def _go_to_camp(self, play_again: bool) -> None:
        from gui.camp.from_game import go_to_camp

        go_to_camp(self, self.workspace, play_again)

    def _show_title(self) -> None:
        title = " – ".join(filter(None, [self.workspace.title, _("Suitors")]))
        self.setWindowTitle(title.replace("[*]", "[*][*]"))  # Qt's mark for unsaved changes
