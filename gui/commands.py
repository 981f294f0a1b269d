"""What each command does. Qt and reportlab load only for the commands that use them."""

import io
import json
import sys
from argparse import Namespace
from pathlib import Path
from typing import cast

from domain.files import log
from domain.files.faults import Fault, check_ending, faults_of
from domain.files.game_file import GameFile, read_game
from domain.files.ruleset_file import read_ruleset
from domain.files.saving import save
from domain.names import fold
from domain.problems import Problem
from domain.siege.entries import NewTeam
from domain.siege.refusals import Reason, Refusal
from reports import status as standings
from reports.kit import Order
from reports.results import results
from reports.words.problems import explain
from reports.words.terms import TEAM_NAMES
from resources import STANDARD_RULES
from resources.i18n import _


def open_console(options: Namespace) -> int:
    from gui.app import run

    return run(options.game, options.lang)


def demo(options: Namespace) -> int:
    from gui.app import run

    return run(None, options.lang, demo=True)


def new(options: Namespace) -> None:
    rules = read_ruleset(options.rules or STANDARD_RULES)
    names = [_(name) for name in TEAM_NAMES[: options.teams or 0]]
    hosts = [name for name in names if options.host is None or fold(name) == fold(options.host)]
    if options.host is not None and not hosts:
        raise Refusal(Reason.UNKNOWN_TEAM, name=options.host)
    teams = [NewTeam(name, host=name == hosts[0]) for name in names]
    GameFile.create(options.game, rules, teams).close()


def record(options: Namespace) -> int:
    refused = False
    with GameFile(options.game) as file:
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


def print_kit(options: Namespace) -> None:
    from reports.kit.assemble import kit_pdf

    check_ending(options.output, ".pdf")
    order = Order(options.only, options.cards)
    save(options.output, kit_pdf(read_game(options.game).state, order))


def report(options: Namespace) -> None:
    save(options.output, results(read_game(options.game), options.output, names=options.names))


def _opened(name: str) -> io.BufferedReader:
    if name == "-":
        return cast(io.BufferedReader, sys.stdin.buffer)
    with faults_of(Path(name)):
        return Path(name).open("rb")
