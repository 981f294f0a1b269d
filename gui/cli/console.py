"""`suitors open` and `suitors demo`. Qt loads only when one of them runs."""

import builtins
import os
import sys
from argparse import Namespace
from pathlib import Path

from domain import garbage
from gui.cli.options import Commands, add_command
from resources.i18n import _


def add_commands(commands: Commands) -> None:
    sub = add_command(commands, "open", open_console, _("open the console"), game=False)
    sub.add_argument("game", type=Path, nargs="?", metavar="GAME", help=_("the .suitors file"))

    add_command(
        commands, "demo", open_console, _("open a scratch copy of a half-played game"), game=False
    )


def open_console(options: Namespace) -> int:
    if sys.platform == "linux":
        _check_linux()
    garbage.pause(garbage.START_UP)  # the console resumes it once its window is on show
    try:
        load_qt()
        from gui.shell.app import run

        return run(getattr(options, "game", None), options.lang, demo=options.command == "demo")
    finally:
        garbage.resume(garbage.START_UP)


def load_qt() -> None:
    """Import PySide without its hook into all later imports.

    The hook serves `from __feature__` and `import *`, which we do not use. It reads the source of
    every module that is loaded, and that would take a tenth of the start.
    """
    plain = builtins.__import__
    plain("PySide6")
    builtins.__import__ = plain


def _check_linux() -> None:
    """Say what Qt lacks here. By itself it would abort, with a page about its plugins."""
    from gui.shell.safety.libraries import advice, missing_libraries

    chosen, wayland = os.environ.get("QT_QPA_PLATFORM"), os.environ.get("WAYLAND_DISPLAY")
    if not (chosen or wayland or os.environ.get("DISPLAY")):
        raise OSError(_("The console needs a display. For commands that do not, see --help."))
    x11 = chosen.startswith("xcb") if chosen else not wayland
    if not getattr(sys, "frozen", False) and (missing := missing_libraries(x11=x11)):
        raise OSError(advice(missing))
