"""What the commands share: their common flags, and how they make a remark."""

import argparse
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias

from reports.paper.limits import PAPERS
from resources.i18n import LANGUAGES, _

Commands: TypeAlias = "argparse._SubParsersAction[ArgumentParser]"


def add_command(
    commands: Commands,
    name: str,
    run: Callable[[Namespace], int | None],
    help: str,
    game: bool = True,
) -> ArgumentParser:
    sub = commands.add_parser(name, help=help, description=help, allow_abbrev=False)
    sub.set_defaults(run=run)
    if game:
        sub.add_argument("game", type=Path, metavar="GAME", help=_("the .suitors file"))
    sub.add_argument("--lang", choices=LANGUAGES, help=_("the language, if not the system's"))
    return sub


def add_output(sub: ArgumentParser) -> None:
    help = _("the file to write")
    sub.add_argument("-o", "--output", type=Path, required=True, metavar="FILE", help=help)


def add_paper(sub: ArgumentParser) -> None:
    help = _("the size of the paper")
    sub.add_argument("--paper", choices=PAPERS, type=str.lower, default="a4", help=help)


def between(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if text.isdecimal() and least <= int(text) <= most:
            return int(text)
        message = _("“{text}” is not a number from {least} to {most}")
        raise argparse.ArgumentTypeError(message.format(text=text, least=least, most=most))

    return number


def warn(message: str) -> None:
    print(f"suitors: {message}", file=sys.stderr)
