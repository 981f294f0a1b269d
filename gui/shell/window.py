"""The main window, with the menus that every screen has."""

from functools import partial
from pkgutil import resolve_name

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QCloseEvent, QIcon
from PySide6.QtWidgets import QMainWindow, QMenu, QMenuBar, QStackedWidget

from gui.core.appearance import Appearance
from gui.core.style import px
from gui.core.workspace import View, Workspace
from gui.shell.about import show_about
from gui.shell.safety.copying import ask_to_delete, carry_on_elsewhere, copy_to_stick
from gui.shell.safety.recovery import ask_for_backup, explain_failure
from gui.shell.start import ask_for_game
from gui.widgets.alert_bar import AlertBar
from gui.widgets.basics import add_action, column, holder, stacked
from gui.widgets.curtain import Curtain, draw_curtain
from gui.widgets.form import Form
from gui.widgets.icons import glyph_pixmap
from gui.widgets.screens import Menus, Screen
from resources import art
from resources.i18n import LANGUAGES, _, language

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
        curtain = self.findChild(Curtain)
        if curtain and any(form.has_changes() for form in self.findChildren(Form)):
            curtain.lifted.emit()  # it hides a dialog with typed words
            event.ignore()
            return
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
        self.setMenuBar(self._menu_bar())
        self._show_title()
        screen.enter()

    def _menu_bar(self) -> QMenuBar:
        bar, workspace = QMenuBar(), self.workspace
        game, view = bar.addMenu(_("&Game")), QMenu(_("&View"), bar)
        add_action(game, _("New game"), workspace.show_new_game, "Ctrl+N")
        add_action(game, _("New camp competition"), workspace.show_new_camp)
        add_action(game, _("Open a game…"), partial(ask_for_game, self, workspace), "Ctrl+O")
        recent = game.addMenu(_("Recent games"))
        recent.setEnabled(bool(workspace.preferences.recent))
        for path in workspace.preferences.recent:
            add_action(recent, path.name, partial(workspace.open_game, path))
        game.addSeparator()
        self.current.fill_menus(Menus(bar, game, view))
        if workspace.file:
            self._add_file_actions(game)
        game.addSeparator()
        add_action(game, _("Quit"), self.close, "Ctrl+Q", role="quit")
        self._add_view_actions(view)
        bar.addMenu(view)
        help = bar.addMenu(_("&Help"))
        add_action(help, _("Keys and rules"), self._show_help, "F1")
        add_action(help, _("About Suitors"), partial(show_about, self), role="about")
        for menu in bar.findChildren(QMenu):  # macOS would guess a role from a submenu's title too
            menu.menuAction().setMenuRole(QAction.MenuRole.NoRole)
        return bar

    def _add_file_actions(self, menu: QMenu) -> None:
        workspace = self.workspace
        add_action(menu, _("Copy to a stick…"), partial(copy_to_stick, self, workspace), "Ctrl+S")
        add_action(menu, _("Carry on elsewhere…"), workspace.move_wanted.emit, "Ctrl+Shift+S")
        add_action(menu, _("Restore a backup…"), partial(ask_for_backup, self, workspace))
        add_action(menu, _("Close the game"), workspace.show_start, "Ctrl+W")
        if workspace.session and not workspace.session.is_scratch:
            add_action(menu, _("Delete with all backups…"), partial(ask_to_delete, self, workspace))

    def _add_view_actions(self, menu: QMenu) -> None:
        look, dark = self.appearance, self.workspace.preferences.theme == "dark"
        other_theme = partial(look.prefer, "theme", "light" if dark else "dark")
        add_action(menu, _("Hide the screen"), partial(draw_curtain, self), "F12")
        add_action(menu, _("Dark theme"), other_theme, "Ctrl+D", on=dark)
        add_action(menu, _("Larger text"), partial(look.zoom, 1), "Ctrl++", "Ctrl+=")
        add_action(menu, _("Smaller text"), partial(look.zoom, -1), "Ctrl+-")
        usual_size = partial(look.prefer, "zoom", 100)
        add_action(menu, _("Usual text size"), usual_size, "Ctrl+0", "Ctrl+É")
        menu.addSeparator()
        codes = list(LANGUAGES)
        following = codes[(codes.index(language()) + 1) % len(codes)]
        for code, each in LANGUAGES.items():
            keys = ["Ctrl+L"] if code == following else []
            add_action(menu, each.name, partial(look.speak, code), *keys, on=code == language())

    def _show_help(self) -> None:
        from gui.shell.help import show_help  # with the rulebook, which the start does not need

        if not self.current.show_help():
            show_help(self, self.workspace)

    def _go_to_camp(self, play_again: bool) -> None:
        from gui.camp.from_game import go_to_camp

        go_to_camp(self, self.workspace, play_again)

    def _show_title(self) -> None:
        title = " – ".join(filter(None, [self.workspace.title, _("Suitors")]))
        self.setWindowTitle(title.replace("[*]", "[*][*]"))  # Qt's mark for unsaved changes
