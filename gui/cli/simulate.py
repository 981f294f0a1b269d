"""`suitors simulate`. Worker processes import this too, so it must stay free of Qt."""

import json
import re
import sys
from argparse import ArgumentTypeError, Namespace
from pathlib import Path

from domain.files.game_file import GameFile
from domain.files.header import ENDING
from domain.files.ruleset_file import read_ruleset, write_ruleset
from domain.lab.camp import MOST_GAMES, MOST_MINUTES, USUAL_GAMES, Assumptions, CampSize
from domain.limits import MAX_PLAYERS, MAX_TEAMS
from domain.schema import convert
from domain.typed import wholes
from gui.cli.options import (
    Commands,
    add_command,
    add_distances,
    add_number,
    add_switch,
    check_new,
    handicaps_for,
    listed,
    terminal_progress,
    write_json,
)
from resources import PRESETS, STANDARD_RULES
from resources.i18n import _

YOUNGEST = 3
FEW_GAMES = 10  # quicker to play here than to start workers for


def add_commands(commands: Commands) -> None:
    help = _("estimate how fair the rules are")
    sub = add_command(commands, "simulate", simulate, help, game=False)
    help = _("a usual size and length of game")
    sub.add_argument("--preset", choices=PRESETS, default="camp", help=help)
    sub.add_argument("--rules", type=Path, metavar="FILE", help=_("a ruleset in TOML"))
    add_number(sub, "--teams", 2, MAX_TEAMS, _("the number of teams"))
    add_number(sub, "--players", 2, MAX_PLAYERS, _("the number of players in all teams together"))
    help = _("each team's size, the host's first, in place of --teams and --players")
    sub.add_argument("--sizes", metavar="N,N,…", help=help)
    add_distances(sub, _("metres from each base to the bank, the host's first; one for all"))
    help = _("each team's mean age, the host's first; one for all")
    sub.add_argument("--ages", type=listed(_age), default=(), metavar="A,A,…", help=help)
    add_number(sub, "--minutes", 1, MOST_MINUTES, _("the length of a game"))
    add_number(sub, "--games", 1, MOST_GAMES, _("how many games to play"), USUAL_GAMES)
    help = _("the same seed gives the same games")
    sub.add_argument("--seed", type=int, default=1, metavar="N", help=help)
    sub.add_argument(
        "--assume",
        type=_assumption,
        action="append",
        default=[],
        metavar="NAME=NUMBER",
        help=", ".join(Assumptions.__struct_fields__),
    )
    help = _("also try the tactics that could spoil a game")
    add_switch(sub, "--loopholes", help)
    help = _("also fit the rules to this camp; with a FILE, write them to that new ruleset")
    sub.add_argument("--fair", type=Path, nargs="?", const=True, metavar="FILE", help=help)
    help = _("save the last game played as a new .suitors file")
    sub.add_argument("--save-game", type=Path, metavar="FILE", help=help)
    add_number(sub, "--workers", 1, 61, _("how many cores to use, if not all"))
    add_switch(sub, "--json", _("as JSON"))


def simulate(options: Namespace) -> None:
    from domain.lab.findings import findings
    from domain.lab.fitting import fit
    from domain.lab.loopholes import attack
    from domain.lab.simulation import Experiment
    from domain.lab.workers import Workers
    from reports import lab

    rules = read_ruleset(options.rules or STANDARD_RULES)
    assumed = convert(dict(options.assume), Assumptions)
    camp = _camp(options)
    handicap = handicaps_for(options.rules, len(camp.sizes)) if options.rules else ()
    experiment = Experiment(rules, camp, assumed, options.seed, handicap=handicap)
    fair_file = options.fair if isinstance(options.fair, Path) else None
    for path, ending in ((fair_file, ".toml"), (options.save_game, ENDING)):
        if path:
            check_new(path, ending)
    few = options.games <= FEW_GAMES and not options.fair
    count = 0 if few and not options.workers else options.workers
    with Workers(count, terminal_progress()) as workers:
        found = findings(rules, workers.play(experiment, options.games), handicap)
        attacked = attack(workers, experiment, found) if options.loopholes else None
        proposal = fit(workers, experiment, options.games, "tables") if options.fair else None
    if options.json:
        answer = lab.findings_json(experiment, found, attacked)
        answer["proposal"] = proposal and lab.proposal_json(experiment, found, proposal)
        write_json(f"{json.dumps(answer, ensure_ascii=False, indent=1)}\n")
    else:
        print(lab.findings_text(experiment, found, attacked))
        if proposal:
            print(f"\n{lab.proposal_text(experiment, proposal)}")
    sys.stdout.flush()
    if proposal and fair_file:
        write_ruleset(fair_file, proposal.experiment.rules, proposal.experiment.handicap)
    if options.save_game:
        entries = lab.simulated_game(experiment, options.games)
        GameFile.create(options.save_game, rules, entries).close()


def _camp(options: Namespace) -> CampSize:
    preset = PRESETS[options.preset]
    minutes, teams = options.minutes or preset.minutes, options.teams or preset.teams
    if options.sizes is not None and (options.teams or options.players):
        options.misused(_("give either --sizes, or --teams and --players"))
    players = options.players or teams * preset.team_size
    even = options.sizes is None
    sizes = CampSize.evenly(teams, players, minutes).sizes if even else wholes(options.sizes)
    return CampSize(sizes, minutes, options.distances, ages=options.ages)


def _age(text: str) -> float:
    if not (re.fullmatch(r"[0-9]{1,2}(\.[0-9]+)?", text) and float(text) >= YOUNGEST):
        message = _("“{text}” is not an age from {least} to 99, written like 11 or 10.5")
        raise ArgumentTypeError(message.format(text=text, least=YOUNGEST))
    return float(text)


def _assumption(text: str) -> tuple[str, int]:
    name, _equals, number = (part.strip() for part in text.partition("="))
    if name not in Assumptions.__struct_fields__ or not number.isdecimal():
        message = _("“{text}” is not NAME=NUMBER with a whole number and one of: {names}")
        names = ", ".join(Assumptions.__struct_fields__)
        raise ArgumentTypeError(message.format(text=text, names=names))
    return name, int(number)
