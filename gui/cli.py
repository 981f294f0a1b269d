"""The command line: its words and flags, and its exit status."""

import argparse
import io
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from domain.files.roster.decoding import OFFERED
from domain.problems import Problem
from gui import commands, deck_command
from gui.lab import command as lab
from reports.kit import ITEMS
from reports.paper.limits import MAX_CARDS, PAPERS
from reports.words.problems import explain
from reports.words.terms import TEAM_NAMES
from resources import PRESETS, VERSION
from resources.i18n import LANGUAGES, _, speaking, system_language

Command = Callable[[argparse.Namespace], int | None]


def main(arguments: Sequence[str] | None = None) -> int:
    if getattr(sys, "frozen", False):  # in a bundle, the lab's workers start here too
        import multiprocessing

        multiprocessing.freeze_support()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")  # a console without Czech letters
    with speaking(system_language()):
        options = parse(list(sys.argv[1:] if arguments is None else arguments))
    with speaking(options.lang or system_language()):
        try:
            return options.run(options) or 0
        except Problem as problem:
            commands.warn(explain(problem))
            commands.offer_backup(problem, getattr(options, "game", None))
        except BrokenPipeError:
            # Python flushes once more as it exits, and would complain again.
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        except OSError as error:
            commands.warn(error.strerror or str(error))
        except KeyboardInterrupt:
            commands.warn(_("Interrupted."))
    return 2


def parse(arguments: list[str]) -> argparse.Namespace:
    # The language may come first, and `suitors [GAME]` is short for `suitors open [GAME]`.
    leading = argparse.ArgumentParser(prog="suitors", add_help=False, allow_abbrev=False)
    leading.add_argument("--lang")
    given, arguments = leading.parse_known_args(arguments)
    first = arguments[0] if arguments else ""
    if not first or (not first.startswith("-") and any(mark in first for mark in "./\\")):
        arguments = ["open", *arguments]
    arguments[1:1] = ["--lang", given.lang] if given.lang else []
    return parser().parse_args(arguments)


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(
        prog="suitors",
        description=_("A game-master console for camp. With no command, it opens the console."),
        allow_abbrev=False,
    )
    top.add_argument("--version", action="version", version=f"Suitors {VERSION}")
    subparsers = top.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: Command, help: str, game: bool = True) -> argparse.ArgumentParser:
        sub = subparsers.add_parser(name, help=help, description=help, allow_abbrev=False)
        sub.set_defaults(run=run)
        if game:
            sub.add_argument("game", type=Path, metavar="GAME", help=_("the .suitors file"))
        sub.add_argument("--lang", choices=LANGUAGES, help=_("the language, if not the system's"))
        return sub

    def output(sub: argparse.ArgumentParser) -> None:
        help = _("the file to write")
        sub.add_argument("-o", "--output", type=Path, required=True, metavar="FILE", help=help)

    def paper(sub: argparse.ArgumentParser) -> None:
        help = _("the size of the paper")
        sub.add_argument("--paper", choices=PAPERS, type=str.lower, default="a4", help=help)

    sub = command("open", commands.open_console, _("open the console"), game=False)
    sub.add_argument("game", type=Path, nargs="?", metavar="GAME", help=_("the .suitors file"))

    command("demo", commands.demo, _("open a scratch copy of a half-played game"), game=False)

    sub = command("new", commands.new, _("create a game file"))
    sub.add_argument("--rules", type=Path, metavar="FILE", help=_("a ruleset in TOML"))
    sub.add_argument("--preset", choices=PRESETS, help=_("shipped tables, and their game's length"))
    sub.add_argument(
        "--teams", type=_between(2, len(TEAM_NAMES)), metavar="N", help=_("the number of teams")
    )
    sub.add_argument(
        "--roster", type=Path, metavar="FILE", help=_("the children: CSV, text, xlsx, xls or ods")
    )
    sub.add_argument("--encoding", choices=OFFERED, metavar="NAME", help=_("the roster's encoding"))
    sub.add_argument("--sheet", metavar="NAME", help=_("the roster's sheet in its workbook"))
    sub.add_argument("--host", metavar="TEAM", help=_("the host, if not the first team"))

    sub = command("record", commands.record, _("record the entries of a log"))
    sub.add_argument("log", metavar="LOG", help=_("a JSON Lines file, or - for standard input"))

    sub = command("status", commands.status, _("show the standings"))
    sub.add_argument("--json", action="store_true", help=_("as JSON"))

    command("export", commands.export, _("write the log to standard output"))

    sub = command("print", commands.print_kit, _("make the print kit as a PDF"))
    output(sub)
    sub.add_argument(
        "--only", type=_items, default=tuple(ITEMS), metavar="ITEMS", help=", ".join(ITEMS)
    )
    sub.add_argument(
        "--cards", type=_between(0, MAX_CARDS), metavar="N", help=_("player cards for each team")
    )
    sub.add_argument(
        "--first-serial",
        type=_between(1, 99_999),
        default=1,
        metavar="N",
        help=_("for a reprint: the first card's number"),
    )
    paper(sub)
    sub.add_argument(
        "--no-names", action="store_true", help=_("leave the first cards without names")
    )

    sub = command("report", commands.report, _("write the results as .pdf, .csv or .xlsx"))
    output(sub)
    sub.add_argument("--names", action="store_true", help=_("name players, not only teams"))
    sub.add_argument(
        "--journal", action="store_true", help=_("in a CSV, the journal and not the results")
    )
    paper(sub)

    sub = command("deck", deck_command.deck, _("make a table game's cards and rules"), game=False)
    deck_command.add_arguments(sub)
    output(sub)
    paper(sub)

    sub = command("simulate", lab.simulate, _("estimate how fair the rules are"), game=False)
    lab.add_flags(sub, _between)

    sub = command("anonymize", commands.anonymize, _("save a copy of the game without names"))
    output(sub)
    return top


def _between(least: int, most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        if text.isdecimal() and least <= int(text) <= most:
            return int(text)
        message = _("“{text}” is not a number from {least} to {most}")
        raise argparse.ArgumentTypeError(message.format(text=text, least=least, most=most))

    return number


def _items(text: str) -> tuple[str, ...]:
    items = tuple(item.strip() for item in text.split(","))
    for item in items:
        if item not in ITEMS:
            message = _("the kit has no item “{item}”; choose from {items}")
            raise argparse.ArgumentTypeError(message.format(item=item, items=", ".join(ITEMS)))
    return items
