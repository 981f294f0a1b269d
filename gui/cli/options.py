"""What the commands share: their common flags, their output, and how they make a remark."""

import argparse
import json
import re
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias, TypeVar

from domain.files.copies import back_up
from domain.files.faults import Fault, check_ending
from domain.files.open_file import OpenFile
from domain.files.outputs import save_output
from domain.files.ruleset_file import read_handicaps
from domain.ground import FARTHEST, NEAREST
from domain.problems import Problem
from domain.progress import Progress
from reports.paper.limits import PAPERS
from reports.words.problems import explain
from resources.i18n import LANGUAGES, _

T = TypeVar("T")
Commands: TypeAlias = "argparse._SubParsersAction[ArgumentParser]"


def add_command(
    commands: Commands,
    name: str,
    run: Callable[[Namespace], int | None],
    help: str,
    game: bool = True,
) -> ArgumentParser:
    sub = commands.add_parser(name, help=help, description=help, allow_abbrev=False)
    sub.set_defaults(run=run, misused=sub.error)
    if game:
        sub.add_argument("game", type=Path, metavar="GAME", help=_("the .suitors file"))
    sub.add_argument("--lang", choices=LANGUAGES, help=_("the language, if not the system's"))
    return sub


def add_switch(sub: ArgumentParser, flag: str, help: str) -> None:
    sub.add_argument(flag, action="store_true", help=help)


def add_number(
    sub: ArgumentParser, flag: str, least: int, most: int, help: str, default: int | None = None
) -> None:
    sub.add_argument(flag, type=between(least, most), default=default, metavar="N", help=help)


def add_output(sub: ArgumentParser, *, required: bool = True) -> None:
    help = _("the file to write")
    sub.add_argument("-o", "--output", type=Path, required=required, metavar="FILE", help=help)


def add_paper(sub: ArgumentParser) -> None:
    help = _("the size of the paper")
    sub.add_argument("--paper", choices=PAPERS, type=str.lower, default="a4", help=help)


def add_distances(sub: ArgumentParser, help: str) -> None:
    metres = listed(between(NEAREST, FARTHEST))
    sub.add_argument("--distances", type=metres, default=(), metavar="M,M,…", help=help)


def listed(read: Callable[[str], T]) -> Callable[[str], tuple[T, ...]]:
    """A reader of values with commas between them."""
    return lambda text: tuple(read(part.strip()) for part in text.split(","))


def between(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if text.isdecimal() and least <= int(text) <= most:
            return int(text)
        message = _("“{text}” is not a number from {least} to {most}")
        raise argparse.ArgumentTypeError(message.format(text=text, least=least, most=most))

    return number


def handicaps_for(ruleset: Path, teams: int) -> tuple[int, ...]:
    """The handicaps that a fit wrote into a ruleset, if they are for so many teams."""
    handicaps = read_handicaps(ruleset)
    if len(handicaps) in (0, teams):
        return handicaps
    said = _("The handicaps in {path} are left out. Teams there: {listed}; teams here: {teams}.")
    warn(said.format(path=ruleset, listed=len(handicaps), teams=teams))
    return ()


def terminal_progress() -> Progress | None:
    """What shows progress, if anybody is looking."""

    def show(done: int, total: int) -> None:
        # The cursor goes back, so that whatever comes next writes over it.
        line = f"{done}/{total}" if done < total else ""
        print(f"{line:<15}", end="\r", file=sys.stderr, flush=True)

    return show if sys.stderr.isatty() else None


def warn(message: str) -> None:
    print(f"suitors: {message}", file=sys.stderr)


def check_new(path: Path, ending: str) -> None:
    """Refuse the name of a file that is to be made, before a long wait and not after it."""
    check_ending(path, ending)
    if path.exists():
        raise Problem(Fault.EXISTS, path=path)
    if not path.parent.is_dir():
        raise Problem(Fault.MISSING, path=path.parent)


def write_output(path: Path, content: bytes) -> None:
    """Write the file that `-o` names. A file of the user's that was there is kept."""
    if kept := save_output(path, content):
        words = _("{path} was there already. The earlier file is kept as {kept}")
        warn(words.format(path=path, kept=kept))


def write_json(text: str) -> None:
    """Write JSON to standard output as UTF-8, whatever the console's encoding is.

    Windows PowerShell re-encodes what passes through `>` or `|`, which only ASCII survives.
    """
    if sys.platform == "win32" and not sys.stdout.isatty():
        text = re.sub(r"[^\x00-\x7f]+", lambda letters: json.dumps(letters[0])[1:-1], text)
    sys.stdout.buffer.write(text.encode())
    sys.stdout.flush()


def back_up_or_warn(file: OpenFile) -> None:
    """Back up a file that a command has changed. The command has worked even if this fails."""
    try:
        back_up(file.path, file.content())
    except Problem as problem:
        warn(_("No backup could be made. {cause}").format(cause=explain(problem)))
