"""What each command does. Qt and reportlab load only for the commands that use them."""

import gc
import io
import json
import sys
from argparse import Namespace
from pathlib import Path
from typing import cast

from domain.files import log
from domain.files.copies import back_up, backup_for
from domain.files.faults import Fault, check_ending, faults_of
from domain.files.game_file import GameFile, read_game, write_game
from domain.files.ruleset_file import read_ruleset
from domain.files.saving import save
from domain.names import fold, tidy
from domain.problems import Problem
from domain.siege.entries import NewPlayer, NewTeam, Setup
from domain.siege.looks import colours_for
from domain.siege.refusals import Reason, Refusal
from domain.siege.state import SPARES, State
from reports import status as standings
from reports.kit import Order
from reports.kit.serials import printed_before
from reports.words import backups as backup_words
from reports.words.problems import explain
from reports.words.terms import TEAM_NAMES, USUAL_TEAMS
from resources import PRESETS
from resources.i18n import _


def open_console(options: Namespace) -> int:
    return _console(options.game, options.lang)


def demo(options: Namespace) -> int:
    return _console(None, options.lang, demo=True)


def new(options: Namespace) -> None:
    from domain.files.roster.players import Reading, read_roster

    preset = PRESETS[options.preset or "standard"]
    rules = read_ruleset(options.rules or preset.rules)
    names = [
        _(name) for name in TEAM_NAMES[: options.teams or (USUAL_TEAMS if options.roster else 0)]
    ]
    roster = Reading(teams=names)
    if options.roster:
        how = {"encoding": options.encoding, "sheet": options.sheet}
        roster = read_roster(options.roster, names, exactly=bool(options.teams), **how)
    hosts = (
        roster.teams
        if options.host is None
        else [t for t in roster.teams if fold(t) == fold(tidy(options.host))]
    )
    if options.host is not None and not hosts:
        raise Refusal(Reason.UNKNOWN_HOST, name=options.host, teams=", ".join(roster.teams) or "–")
    colours = zip(roster.teams, colours_for(roster.teams), strict=True)
    teams = [NewTeam(name, name == hosts[0], colour) for name, colour in colours]
    players = [NewPlayer(child.name, child.team) for child in roster.children]
    length = [Setup(minutes=preset.minutes)] if options.preset else []
    GameFile.create(options.game, rules, [*length, *teams, *players]).close()
    for note in roster.findings:
        warn(explain(note))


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


def print_kit(options: Namespace) -> None:
    from reports.kit.assemble import kit_pdf

    check_ending(options.output, ".pdf")
    state = read_game(options.game).state
    after = dict.fromkeys((*state.roster.teams, SPARES), options.first_serial - 1)
    order = Order(options.only, options.cards, after, not options.no_names, options.paper)
    _warn_of_missing_letters(state, names=order.names)
    save(options.output, kit_pdf(state, order))
    if remark := printed_before(state, order):
        advice = _("For new ones, add --first-serial {serial}.")
        warn(f"{remark} {advice.format(serial=max(state.printed.values()) + 1)}")


def report(options: Namespace) -> None:
    from reports.results import results

    game = read_game(options.game)
    if options.output.suffix.lower() == ".pdf":
        _warn_of_missing_letters(game.state, names=options.names)
    how = {"names": options.names, "journal": options.journal, "paper": options.paper}
    save(options.output, results(game, options.output, **how))


def anonymize(options: Namespace) -> None:
    from reports.results.nameless import nameless_copy

    write_game(options.output, nameless_copy(read_game(options.game)))


def offer_backup(problem: Problem, game: Path | None) -> None:
    if game and problem.details.get("path") == game and (backup := backup_for(problem, game)):
        warn(f"{backup_words.offer(backup)} {backup.path}")


def warn(message: str) -> None:
    print(f"suitors: {message}", file=sys.stderr)


def _console(game: Path | None, language: str | None, *, demo: bool = False) -> int:
    """What is loaded at the start stays. The collector would go over it a dozen times by then,
    and later in the middle of a key press."""
    gc.disable()
    try:
        from gui.app import run

        return run(game, language, demo=demo)
    finally:
        gc.enable()


def _warn_of_missing_letters(state: State, *, names: bool) -> None:
    from reports.proofs import lacking_letters

    if problem := lacking_letters(state, names=names):
        warn(explain(problem))


def _opened(name: str) -> io.BufferedReader:
    if name == "-":
        return cast(io.BufferedReader, sys.stdin.buffer)
    with faults_of(Path(name)):
        return Path(name).open("rb")
