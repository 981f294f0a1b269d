"""`suitors record`, `status` and `export`: a game played through its log."""

import io
import json
import sys
from argparse import Namespace
from pathlib import Path
from typing import cast

from domain.files import log
from domain.files.copies import back_up
from domain.files.faults import Fault, faults_of
from domain.files.game_file import GameFile, read_game
from domain.problems import Problem
from gui.cli.options import Commands, add_command, warn
from reports import status as standings
from reports.words.problems import explain
from resources.i18n import _


def add_commands(commands: Commands) -> None:
    sub = add_command(commands, "record", record, _("record the entries of a log"))
    sub.add_argument("log", metavar="LOG", help=_("a JSON Lines file, or - for standard input"))

    sub = add_command(commands, "status", status, _("show the standings"))
    sub.add_argument("--json", action="store_true", help=_("as JSON"))

    add_command(commands, "export", export, _("write the log to standard output"))


def record(options: Namespace) -> int:
    refused = False
    with GameFile(options.game) as file:
        file.store.check_writable()
        for number, line in log.numbered_lines(_opened(options.log)):
            try:
                file.record([log.parse(line)])
            except Problem as problem:
                if isinstance(problem.reason, Fault):
                    raise
                print(f"refused {number} {explain(problem)}", flush=True)
                refused = True
            else:
                print(f"ok {number}", flush=True)
        try:
            back_up(file.path, file.content())
        except Problem as problem:
            warn(_("No backup could be made. {cause}").format(cause=explain(problem)))
    return int(refused)


def status(options: Namespace) -> None:
    state = read_game(options.game).state
    if options.json:
        text = json.dumps(standings.status(state), ensure_ascii=False, indent=1)
        sys.stdout.buffer.write(f"{text}\n".encode())
    else:
        print(standings.status_text(state))
    sys.stdout.flush()


def export(options: Namespace) -> None:
    sys.stdout.buffer.writelines(map(log.line_of, read_game(options.game).journal))
    sys.stdout.flush()


def _opened(name: str) -> io.BufferedReader:
    if name == "-":
        return cast(io.BufferedReader, sys.stdin.buffer)
    with faults_of(Path(name)):
        return Path(name).open("rb")
