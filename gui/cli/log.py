"""`suitors record`, `status`, `export` and `choose`: a game played through its log."""

import io
import json
import sys
from argparse import Namespace
from pathlib import Path
from typing import cast

from domain.files import copies, log, older_forms
from domain.files.faults import Fault, check_ending, faults_of
from domain.files.game_file import GameFile, read_game
from domain.files.header import ENDING
from domain.files.ruleset_file import find_ruleset, shipped_rules
from domain.problems import Problem
from domain.siege.rules.ruleset import Ruleset
from gui.cli.options import (
    Commands,
    add_command,
    add_output,
    back_up_or_warn,
    warn,
    write_json,
    write_output,
)
from reports import status as standings
from reports.words.problems import explain
from resources.i18n import _


def add_commands(commands: Commands) -> None:
    sub = add_command(commands, "record", record, _("record the entries of a log"))
    sub.add_argument("log", metavar="LOG", help=_("a JSON Lines file, or - for standard input"))
    help = _("for an older log, its game's tables: a preset such as 0.1-camp, or a ruleset")
    sub.add_argument("--rules", metavar="NAME|FILE", help=help)

    sub = add_command(commands, "status", status, _("show the standings"))
    sub.add_argument("--json", action="store_true", help=_("as JSON"))

    help = _("write the log to a file, or to standard output")
    add_output(add_command(commands, "export", export, help), required=False)

    sub = add_command(commands, "choose", choose, _("say which version of an older copy holds"))
    help = _("the latest backup, which replaces the file, or the file as it is")
    sub.add_argument("version", choices=("backup", "file"), help=help)


def record(options: Namespace) -> int:
    refused = False
    with GameFile(options.game) as file:
        file.store.check_writable()
        given = find_ruleset(options.rules) if options.rules else None
        try:
            for place, (number, line) in enumerate(log.numbered_lines(_opened(options.log))):
                if place == 0:
                    _settle_tables(file, line, given)
                refusal = _record_line(file, number, line)
                print(f"refused {number} {refusal}" if refusal else f"ok {number}", flush=True)
                refused |= bool(refusal)
            file.record(older_forms.owed(file.game))
        finally:
            back_up_or_warn(file)
    return int(refused)


def status(options: Namespace) -> None:
    state = read_game(options.game).state
    if options.json:
        write_json(json.dumps(standings.status(state), ensure_ascii=False, indent=1) + "\n")
    else:
        print(standings.status_text(state), flush=True)


def export(options: Namespace) -> None:
    content, path = log.exported(read_game(options.game)), options.output
    if path in (None, Path("-")):
        write_json(content.decode())
        return
    # Any ending will do but a game's, so that no log takes a game's place.
    check_ending(path, ".jsonl" if path.suffix.lower() == ENDING else path.suffix.lower())
    write_output(path, content)


def choose(options: Namespace) -> None:
    copies.checked(options.game)
    if options.version == "file":
        copies.prefer(options.game)
    elif shortfall := copies.shortfall_of(options.game):
        copies.restore(options.game, copies.content_of(shortfall.backup))


def _settle_tables(file: GameFile, first_line: str, given: Ruleset | None) -> None:
    """See to it that a whole exported log is scored by the tables of its own game."""
    try:
        entry, tables = log.parse_with_tables(first_line)
    except Problem:  # it is about to be refused
        entry, tables = None, None
    state = file.game.state
    if entry and entry.id in file.game.journal and given in (None, state.first_rules):
        return  # this is the log's own game
    if given:
        file.begin_with(given)
    elif state.first_rules != shipped_rules():  # somebody chose them
        if tables not in (None, state.own_rules):
            warn(_("This game keeps its own tables. The log's differ, and so may the scores."))
    elif tables:
        file.begin_with(tables)
    elif entry and entry.order == 1:
        raise Problem(Fault.NO_TABLES)


def _record_line(file: GameFile, number: int, line: str) -> str:
    """Record one line. Returns why it was refused, if it was."""
    try:
        file.record([log.parse(line)])
    except Problem as problem:
        if isinstance(problem.reason, Fault):
            raise Problem(Fault.RECORDING_STOPPED, line=number, problems=[problem]) from problem
        return explain(problem)
    return ""


def _opened(name: str) -> io.BufferedReader:
    if name == "-":
        return cast(io.BufferedReader, sys.stdin.buffer)
    with faults_of(Path(name)):
        return Path(name).open("rb")
