"""The menu bar: everything that has a key, with that key."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

from domain.siege.entries import NewTeam
from gui.about import show_about
from gui.console import PAGES, Console
from gui.play.entry_forms import ask_for
from gui.prepare.settings import ask_for_rules, ask_for_settings
from gui.safety.backup_list import ask_for_backup
from gui.safety.keeper import Keeper
from gui.safety.merging import ask_for_copy
from gui.safety.recovery import restore
from gui.widgets.basics import literal
from gui.widgets.curtain import draw_curtain
from resources.i18n import LANGUAGES, _, language

if TYPE_CHECKING:
    from gui.window import Window


def menu_bar(window: "Window") -> QMenuBar:
    bar, console = QMenuBar(), window.console
    game = bar.addMenu(_("&Game"))
    _add(game, _("New game"), window.show_new_game, "Ctrl+N")
    _add(game, _("Open a game…"), window.ask_for_game, "Ctrl+O")
    recent = game.addMenu(_("Recent games"))
    recent.setEnabled(bool(window.preferences.recent))
    for path in window.preferences.recent:
        _add(recent, path.name, partial(window.open_game, path))
    if console:
        game.addSeparator()
        _fill_game(game, console)
    if keeper := window.keeper:
        _add(game, _("Copy to a stick"), keeper.copy_to_stick, "Ctrl+S")
        _add(game, _("Carry on elsewhere…"), keeper.carry_on_elsewhere, "Ctrl+Shift+S")
        _add(game, _("Restore a backup…"), partial(_ask_for_backup, window, keeper))
        _add(game, _("Close the game"), window.show_start, "Ctrl+W")
    if console:
        _fill_entries(bar.addMenu(_("&Entries")), console)
        _fill_clock(bar.addMenu(_("&Clock")), console)
    if window.room and not window.is_setting_up:
        window.room.add_menu(bar)
    game.addSeparator()
    _add(game, _("Quit"), window.close, "Ctrl+Q")
    _fill_view(bar.addMenu(_("&View")), window)
    help = bar.addMenu(_("&Help"))
    _add(help, _("Keys and rules"), window.show_help, "F1")
    _add(help, _("About Suitors"), partial(show_about, window))
    return bar


def _fill_game(menu: QMenu, console: Console) -> None:
    session = console.session

    def add_team() -> None:
        ask_for(console, session, NewTeam("", host=session.state.roster.host is None))

    _add(menu, _("Game settings…"), partial(ask_for_settings, console, session), "Ctrl+G")
    _add(
        menu,
        _("Tables, points and house rules…"),
        partial(ask_for_rules, console, session),
        "Ctrl+R",
    )
    _add(menu, _("Add a team…"), add_team)
    _add(menu, _("Add a player…"), lambda: console.ledger.add_player(), "Ctrl+I")
    menu.addSeparator()
    _add(menu, _("Merge another laptop's copy…"), partial(ask_for_copy, console, session))


def _ask_for_backup(window: "Window", keeper: Keeper) -> None:
    path = keeper.file.store.path
    ask_for_backup(window, path, partial(restore, window, path))


def _fill_entries(menu: QMenu, console: Console) -> None:
    _add(menu, _("Undo"), console.take_back, "Ctrl+Z")
    _add(menu, _("Redo"), console.session.redo, "Ctrl+Y", "Ctrl+Shift+Z")
    menu.addSeparator()
    _add(menu, _("Buildings"), console.go_build, "F7")
    _add(menu, _("Radio totals"), console.go_radio, "F8")
    _add(menu, _("Bonus or penalty…"), lambda: console.journal.adjust(), "Ctrl+B")
    _add(menu, _("Enter something late…"), console.clock.enter_late, "Ctrl+T")


def _fill_clock(menu: QMenu, console: Console) -> None:
    _add(menu, _("Start, pause or reopen"), console.clock.toggle, "F9")
    _add(menu, _("Extend the game…"), console.clock.extend, "Ctrl+M")
    _add(menu, _("Set the clock…"), console.clock.set_time)
    _add(menu, _("End the game"), console.clock.end, "Ctrl+E")


def _fill_view(menu: QMenu, window: "Window") -> None:
    if console := window.console:
        for name, (title, key) in PAGES.items():
            _add(menu, _(title), partial(console.go, name), key)
        menu.addSeparator()
    _add(menu, _("Hide the screen"), partial(draw_curtain, window), "F12")
    dark = window.preferences.theme == "dark"
    _tick(
        _add(
            menu,
            _("Dark theme"),
            partial(window.prefer, "theme", "light" if dark else "dark"),
            "Ctrl+D",
        ),
        dark,
    )
    _add(menu, _("Larger text"), partial(window.zoom, 1), "Ctrl++", "Ctrl+=")
    _add(menu, _("Smaller text"), partial(window.zoom, -1), "Ctrl+-")
    _add(menu, _("Usual text size"), partial(window.prefer, "zoom", 100), "Ctrl+0", "Ctrl+É")
    menu.addSeparator()
    for code, name in LANGUAGES.items():
        keys = () if code == language() else ("Ctrl+L",)
        _tick(_add(menu, name, partial(window.speak, code), *keys), code == language())


def _add(menu: QMenu, text: str, act: Callable[[], object], *keys: str) -> QAction:
    action = menu.addAction(literal(text))
    action.setShortcuts([QKeySequence(key) for key in keys])
    action.triggered.connect(lambda: act())
    return action


def _tick(action: QAction, ticked: bool) -> None:
    action.setCheckable(True)
    action.setChecked(ticked)
