"""`suitors new`: creates a game."""

import sys
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec import structs

from domain.files.game_file import GameFile, new_id
from domain.files.header import ENDING
from domain.files.ruleset_file import read_ruleset
from domain.files.theme_file import SHIPPED, find_theme
from domain.ground import Ground, Site, paced
from domain.lab.camp import Obstacle
from domain.limits import MAX_MINUTES
from domain.names import fold, tidy
from domain.problems import Problem
from domain.recording import Refusal
from domain.siege.corrections import changing_rules
from domain.siege.entries import Entry, Setup
from domain.siege.game import Game
from domain.teams.entries import NewPlayer, NewTeam, RosterEntry
from domain.teams.judging import TeamReason
from domain.teams.roster import Roster
from domain.teams.style import colours_for, letters_for
from gui.cli.options import (
    Commands,
    add_command,
    add_distances,
    add_number,
    check_new,
    handicaps_for,
    terminal_progress,
    warn,
)
from gui.cli.roster import add_roster_flags, roster_from
from reports.words.ground import cures, site_names
from reports.words.problems import explain
from reports.words.terms import TEAM_NAMES, USUAL_TEAMS
from resources import PRESETS, STANDARD_RULES
from resources.i18n import _

if TYPE_CHECKING:
    from domain.lab.simulation import Experiment
    from domain.lab.subject import Subject


def add_commands(commands: Commands) -> None:
    sub = add_command(commands, "new", new, _("create a game file"))
    sub.add_argument("--rules", type=Path, metavar="FILE", help=_("a ruleset to take as it is"))
    help = _("a usual size and length of game; standard is not fitted")
    sub.add_argument("--preset", choices=PRESETS, default="camp", help=help)
    add_number(sub, "--minutes", 1, MAX_MINUTES, _("the length of a game"))
    add_distances(sub, _("metres from each base to the bank, in the teams' order; one for all"))
    add_number(sub, "--teams", 2, len(TEAM_NAMES), _("the number of teams"))
    add_roster_flags(sub)
    sub.add_argument("--host", metavar="TEAM", help=_("the host, if not the first team"))
    help = _("the story: {names}, or a theme's file").format(names=", ".join(SHIPPED))
    sub.add_argument("--theme", metavar="NAME|FILE", help=help)


def new(options: Namespace) -> None:
    from domain.lab.subject import Subject  # with the whole simulator

    preset = PRESETS[options.preset]
    rules = read_ruleset(options.rules or STANDARD_RULES)
    theme = None if options.theme is None else find_theme(options.theme)
    count = options.teams or (USUAL_TEAMS if options.roster else 0)
    roster = roster_from(options, [*map(_, TEAM_NAMES[:count])], exactly=bool(options.teams))
    hosts = [t for t in roster.teams if options.host is None or fold(t) == fold(tidy(options.host))]
    if options.host is not None and not hosts:
        known = ", ".join(roster.teams) or "–"
        raise Refusal(TeamReason.UNKNOWN_HOST, name=options.host, teams=known)
    looks = zip(roster.teams, colours_for(roster.teams), letters_for(roster.teams), strict=True)
    teams = [NewTeam(name, name == hosts[0], colour, letter) for name, colour, letter in looks]
    players = [NewPlayer(child.name, child.team, child.age, child.sex) for child in roster.children]
    check_new(options.game, ENDING)
    draft = Game(rules, new_id)
    draft.record([*teams, *players])
    minutes = options.minutes or (None if options.preset == "camp" else preset.minutes)
    ground, naming = _ground(options.distances, draft.state.roster)
    setup = Setup(minutes=minutes, theme=theme, ground=ground)
    settings: list[Entry] = [] if setup == Setup() else [setup]
    for note in roster.findings:
        warn(explain(note))
    draft.record([*settings, *naming])
    subject = replace(Subject.of(draft.state), preset=preset)
    handicap = handicaps_for(options.rules, len(subject.teams)) if options.rules else ()
    wants_fit = preset.fitted and (subject.teams or options.preset != "camp")
    if wants_fit and not options.rules and (fitted := _fitted(subject)):
        # As an entry, so that the log has what was fitted.
        settings = [*changing_rules(rules, fitted.rules), structs.replace(setup, fitted=True)]
        handicap = fitted.handicap
    entries: list[Entry] = [*settings, *teams, *players, *naming]
    if handicap and subject.teams:
        entries.append(subject.handicap_entry(handicap))
    GameFile.create(options.game, rules, entries).close()


def _ground(distances: Sequence[int], roster: Roster) -> tuple[Ground | None, list[RosterEntry]]:
    if len(distances) > 1 and len(distances) != len(roster.teams):
        raise Problem(Obstacle.ONE_FOR_EACH, teams=len(roster.teams))
    if len(set(distances)) > 1:
        return paced(roster, [Site(metres) for metres in distances], site_names())
    return Ground(distances[0]) if distances else None, []


def _fitted(subject: "Subject") -> "Experiment | None":
    """The rules and handicaps that a fit chooses, if one is needed and can be made.

    They are told on a terminal, and an unfair game anywhere.
    """
    from reports.words import fairness

    try:
        if subject.is_usual:
            return None
    except Problem as problem:
        warn(_("The tables are not fitted. {cause}").format(cause=explain(problem)))
        return None
    fit = subject.question("tables").answer(terminal_progress())
    if sys.stderr.isatty() or fairness.tone(fit.found) == "warning":
        advice = *cures(subject.ground, subject.roster), *map(fairness.flaw, fit.found.flaws)
        warn("\n".join([fairness.summary(subject, fit), *advice]))
    return fit.experiment
