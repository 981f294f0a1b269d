"""The menu bar: everything that has a key, with that key."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QMenu, QMenuBar

from domain.siege.entries import NewTeam
from gui.about import show_about
from gui.actions import offer
from gui.console import PAGES, Console
from gui.play.entry_forms import ask_for
from gui.prepare.settings import ask_for_rules, ask_for_settings
from gui.safety.backup_list import ask_for_backup
from gui.safety.keeper import Keeper
from gui.safety.merging import ask_for_copy
from gui.safety.recovery import restore
from gui.widgets.curtain import draw_curtain
from resources.i18n import LANGUAGES, _, language

if TYPE_CHECKING:
    from gui.window import Window


def menu_bar(window: "Window") -> QMenuBar:
    bar, console = QMenuBar(), window.console
    game = bar.addMenu(_("&Game"))
    offer(game, _("New game"), window.show_new_game, "Ctrl+N")
    offer(game, _("Open a game…"), window.ask_for_game, "Ctrl+O")
    recent = game.addMenu(_("Recent games"))
    recent.setEnabled(bool(window.preferences.recent))
    for path in window.preferences.recent:
        offer(recent, path.name, partial(window.open_game, path))
    if console:
        game.addSeparator()
        _fill_game(game, console)
    if keeper := window.keeper:
        offer(game, _("Copy to a stick"), keeper.copy_to_stick, "Ctrl+S")
        offer(game, _("Carry on elsewhere…"), keeper.carry_on_elsewhere, "Ctrl+Shift+S")
        offer(game, _("Restore a backup…"), partial(_ask_for_backup, window, keeper))
        offer(game, _("Close the game"), window.show_start, "Ctrl+W")
    if console:
        _fill_entries(bar.addMenu(_("&Entries")), console)
        _fill_clock(bar.addMenu(_("&Clock")), console)
    if window.room and not window.is_setting_up:
        window.room.add_menu(bar)
    game.addSeparator()
    offer(game, _("Quit"), window.close, "Ctrl+Q")
    _fill_view(bar.addMenu(_("&View")), window)
    help = bar.addMenu(_("&Help"))
    offer(help, _("Keys and rules"), window.show_help, "F1")
    offer(help, _("About Suitors"), partial(show_about, window))
    return bar


def _fill_game(menu: QMenu, console: Console) -> None:
    session = console.session

    def add_team() -> None:
        ask_for(console, session, NewTeam("", host=session.state.roster.host is None))

    offer(menu, _("Game settings…"), partial(ask_for_settings, console, session), "Ctrl+G")
    offer(
        menu,
        _("Tables, points and house rules…"),
        partial(ask_for_rules, console, session),
        "Ctrl+R",
    )
    offer(menu, _("Add a team…"), add_team)
    offer(menu, _("Add a player…"), lambda: console.ledger.add_player(), "Ctrl+I")
    menu.addSeparator()
    offer(menu, _("Merge another laptop's copy…"), partial(ask_for_copy, console, session))


def _ask_for_backup(window: "Window", keeper: Keeper) -> None:
    path = keeper.file.path
    ask_for_backup(window, path, partial(restore, window, path))


def _fill_entries(menu: QMenu, console: Console) -> None:
    offer(menu, _("Undo"), console.take_back, "Ctrl+Z")
    offer(menu, _("Redo"), console.session.redo, "Ctrl+Y", "Ctrl+Shift+Z")
    menu.addSeparator()
    offer(menu, _("Buildings"), console.go_build, "F7")
    offer(menu, _("Radio totals"), console.go_radio, "F8")
    offer(menu, _("Bonus or penalty…"), lambda: console.journal.adjust(), "Ctrl+B")
    offer(menu, _("Enter something late…"), console.clock.enter_late, "Ctrl+T")


def _fill_clock(menu: QMenu, console: Console) -> None:
    offer(menu, _("Start, pause or reopen"), console.clock.toggle, "F9")
    offer(menu, _("Extend the game…"), console.clock.extend, "Ctrl+M")
    offer(menu, _("Set the clock…"), console.clock.set_time)
    offer(menu, _("End the game"), console.clock.end, "Ctrl+E")


def _fill_view(menu: QMenu, window: "Window") -> None:
    if console := window.console:
        for name, (title, key) in PAGES.items():
            offer(menu, _(title), partial(console.go, name), key)
        menu.addSeparator()
    offer(menu, _("Hide the screen"), partial(draw_curtain, window), "F12")
    appearance, dark = window.appearance, window.preferences.theme == "dark"
    other_theme = partial(appearance.prefer, "theme", "light" if dark else "dark")
    offer(menu, _("Dark theme"), other_theme, "Ctrl+D", on=dark)
    offer(menu, _("Larger text"), partial(appearance.zoom, 1), "Ctrl++", "Ctrl+=")
    offer(menu, _("Smaller text"), partial(appearance.zoom, -1), "Ctrl+-")
    offer(menu, _("Usual text size"), partial(appearance.prefer, "zoom", 100), "Ctrl+0", "Ctrl+É")
    menu.addSeparator()
    for code, name in LANGUAGES.items():
        keys = () if code == language() else ("Ctrl+L",)
        offer(menu, name, partial(appearance.speak, code), *keys, on=code == language())
