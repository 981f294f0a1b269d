"""`suitors camp`: creates a camp, adds its stages, and gives its standings."""

import json
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, get_args

from msgspec.structs import replace

from domain import typed
from domain.camp.stages import CampReason, GameResult, Method, Settings, Stage
from domain.names import tidy
from domain.problems import Problem
from gui.cli.options import (
    Commands,
    add_command,
    add_output,
    add_paper,
    back_up_or_warn,
    warn,
    write_json,
    write_output,
)
from gui.cli.roster import add_roster_flags, roster_from
from reports.words.problems import explain
from reports.words.terms import TEAM_NAMES, USUAL_TEAMS
from resources.i18n import _, conventions

if TYPE_CHECKING:
    from domain.camp.camp import Answers, Camp, OtherCopy
    from domain.files.camp_file import CampFile

SHARE_DECIMALS = 4
FOR_A_GAME = "team", "separate", "replace"  # of the flags of `add`
FOR_TYPED = "title", "result", "children", "places", "highest", "points", "add-day", "per-child"


def add_commands(commands: Commands) -> None:
    help = _("keep the camp-long competition")
    camp = commands.add_parser("camp", help=help, description=help, allow_abbrev=False)
    own = camp.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: Callable[[Namespace], None], help: str) -> ArgumentParser:
        sub = add_command(own, name, run, help, game=False)
        sub.add_argument("game", type=Path, metavar="CAMP", help=_("the camp's .suitors file"))
        return sub

    sub = command("new", new, _("create a camp file"))
    add_roster_flags(sub)
    sub.add_argument(
        "--by", choices=get_args(Method), default="place", help=_("the way of scoring")
    )
    sub.add_argument("--theme", metavar="NAME|FILE", help=_("the camp's story and logo"))

    sub = command("add", add, _("add a game's result, or a typed one, as a stage"))
    sub.add_argument("played", nargs="?", type=Path, metavar="GAME", help=_("the .suitors file"))
    for flag, metavar, help in (
        ("--team", "GAME_TEAM=CAMP_TEAM", _("a team that the camp calls otherwise")),
        ("--result", "TEAM=RESULT", _("a number, a sum, a time or DNF; repeat it for each team")),
        ("--children", "TEAM=N", _("with --per-child: how many of a team's children were there")),
    ):
        sub.add_argument(flag, type=_pair, action="append", default=[], metavar=metavar, help=help)
    sub.add_argument("--title", metavar="TEXT", help=_("the stage's title"))
    winner, copy = sub.add_mutually_exclusive_group(), sub.add_mutually_exclusive_group()
    for group, flag, help in (
        (winner, "--places", _("the lowest number wins")),
        (winner, "--highest", _("the highest wins, even of times")),
        (winner, "--points", _("the results are camp points, and count as typed")),
        (winner, "--add-day", _("add the results to the stage of this title, which stays one")),
        (sub, "--per-child", _("divide each result by the team's children who are present")),
        (copy, "--separate", _("another copy of a counted game is a stage of its own")),
        (copy, "--replace", _("replace the result of a game's other copy, or of the same day")),
    ):
        group.add_argument(flag, action="store_true", help=help)
    sub.add_argument("--weight", metavar="N", help=_("how many times it counts"))
    sub.add_argument("--date", type=_date, metavar="YYYY-MM-DD", help=_("its day, if not today"))

    sub = command("close", close, _("close the competition, so that its standings are final"))
    help = _("by the most first places, and then by the latest stage")
    sub.add_argument("--break-ties", action="store_true", help=help)

    sub = command("status", status, _("show the camp's standings"))
    sub.add_argument("--json", action="store_true", help=_("as JSON"))

    sub = command("report", report, _("write the camp's standings as .pdf, .html, .xlsx or .csv"))
    add_output(sub)
    add_paper(sub)
    sub.add_argument("--names", action="store_true", help=_("name the children too"))


def new(options: Namespace) -> None:
    from domain.files.camp_file import CampFile, title_for
    from domain.files.theme_file import find_theme
    from domain.teams.editing import starting

    usual = [_(name) for name in TEAM_NAMES[:USUAL_TEAMS]]
    roster = roster_from(options, usual if options.roster else [])
    theme = None if options.theme is None else find_theme(options.theme)
    settings = Settings(title_for(options.game), options.by, theme=theme)
    CampFile.create(options.game, settings, starting(roster.listed, traits=roster.traits)).close()
    for note in roster.findings:
        warn(explain(note))


def add(options: Namespace) -> None:
    from domain.camp.results import read_weight
    from domain.files.camp_file import CampFile

    foreign: tuple[str, ...] = FOR_TYPED if options.played else FOR_A_GAME
    if not options.played and (options.title is None or not options.result):
        options.misused(_("give either a GAME, or --title with a --result for each team"))
    if options.add_day:  # which can replace a day's results
        foreign = tuple(flag for flag in foreign if flag != "replace")
    if given := [flag for flag in foreign if getattr(options, flag.replace("-", "_"))]:
        said = _("--{flag} goes only with a GAME")
        said = _("--{flag} does not go with a GAME") if options.played else said
        options.misused(said.format(flag=given[0]))
    mark = conventions().decimal_mark
    weight = None if options.weight is None else read_weight(options.weight, mark)
    with CampFile(options.game) as file:
        (_add_game if options.played else _add_typed)(file, options, weight)
        back_up_or_warn(file)


def close(options: Namespace) -> None:
    from domain.files.camp_file import CampFile

    with CampFile(options.game) as file:
        camp = _follow_games(file.camp, options.game)
        camp.change_settings(replace(camp.settings, closed=True, break_ties=options.break_ties))
        back_up_or_warn(file)


def status(options: Namespace) -> None:
    from domain.camp.standings import is_provisional, standings
    from reports.words import camp as words

    camp = _read(options.game)
    table, names = standings(camp), {id: t.name for id, t in camp.roster.all_teams.items()}
    if options.json:
        data = {
            "standings": {each.team.name: _plain(each.total) for each in table},
            "by": camp.settings.by,
            "provisional": is_provisional(camp),
            "final": camp.settings.closed,
            "stages": [
                {
                    "title": stage.title,
                    "results": {names[id]: _plain(n) for id, n in stage.results.items()},
                    "kind": stage.kind,
                    "date": stage.days[-1].date and stage.last_date.isoformat(),
                }
                for stage in camp.stages
            ],
        }
        write_json(json.dumps(data, ensure_ascii=False) + "\n")
        return
    print(words.heading(camp))
    width = max((len(each.team.name) for each in table), default=0)
    for each, total in zip(table, words.totals(camp.settings.by, table), strict=True):
        print(f"{each.place}. {each.team.name:<{width}} {total:>7}")
    for sentence in words.tie_sentences(table):
        print(sentence)


def report(options: Namespace) -> None:
    from reports.camp import camp_report

    camp, path = _read(options.game), options.output
    write_output(path, camp_report(camp, path, names=options.names, paper=options.paper))


def _read(path: Path) -> "Camp":
    """The camp with its games' latest results. Its file stays as it is."""
    from domain.files.camp_file import CampFile

    with CampFile(path, write=False) as file:
        file.camp.store = lambda _step: None
        return _follow_games(file.camp, path)


def _follow_games(camp: "Camp", path: Path) -> "Camp":
    if sources := [stage.source for stage in camp.stages if stage.source]:
        from domain.files.camp_games import changed_games, follow_games  # with the field game

        for problem in follow_games(camp, changed_games(sources, path.parent)).problems:
            warn(explain(problem))
    return camp


def _add_game(file: "CampFile", options: Namespace, weight: float | None) -> None:
    from domain.files.camp_games import read_played

    camp, result = file.camp, read_played(file, options.played)
    copy: OtherCopy | None = "separate" if options.separate else None
    copy = "replace" if options.replace else copy
    if camp.rival_of(result) and not copy:
        warn(_("Use --separate to add it as a stage of its own, or --replace to count it instead."))
    answers = _answers(camp, result, options.team)
    camp.add_game(result, answers, other_copy=copy, when=options.date, weight=weight)
    if result.source.provisional:
        warn(_("The game's result is provisional. The camp follows it as it is counted."))


def _add_typed(file: "CampFile", options: Namespace, weight: float | None) -> None:
    from domain.camp.kinds import KINDS
    from domain.camp.results import check_times, kind_for

    camp, when = file.camp, options.date or date.today()
    results = [typed.result(text, conventions().decimal_mark) for _team, text in options.result]
    if options.add_day:
        stage = camp.running_stage(options.title)
        check_times(stage.kind, results)
        if options.replace:
            stage = replace(stage, days=tuple(day for day in stage.days if day.date != when))
    else:
        lowest = options.places if options.places or options.highest else None
        kind = kind_for(
            results, lowest_wins=lowest, per_child=options.per_child, as_typed=options.points
        )
        stage = Stage(camp.new_id(), options.title, kind, ())
    if (options.children or options.per_child) and not KINDS[stage.kind].per_child:
        options.misused(_("this stage is not divided by the children"))
    camp.add_typed(
        stage if weight is None else replace(stage, weight=weight),
        [(team, each.value) for (team, _text), each in zip(options.result, results, strict=True)],
        when,
        [(team, typed.whole(text, 1)) for team, text in options.children],
    )


def _answers(camp: "Camp", result: GameResult, pairs: list[tuple[str, str]]) -> "Answers":
    """The `--team` flags as ids. A team given its own name joins the camp."""
    from domain.camp.camp import NEW_TEAM
    from domain.camp.results import team_called, team_names
    from domain.recording import Refusal
    from domain.teams.judging import TeamReason

    answers = {}
    for theirs, ours in pairs:
        played, known = team_called(result.roster, theirs), team_called(camp.roster, ours)
        if played is None:
            raise Refusal(TeamReason.UNKNOWN_TEAM, name=theirs)
        if known is None and ours.casefold() != theirs.casefold():
            raise Problem(CampReason.UNKNOWN_TEAMS, names=ours, teams=team_names(camp.roster))
        answers[played.id] = known.id if known else NEW_TEAM
    return answers


def _pair(text: str) -> tuple[str, str]:
    name, _equals, value = map(tidy, text.rpartition("="))
    if not name or not value:
        raise ArgumentTypeError(_("“{text}” needs something on both sides of =").format(text=text))
    return name, value


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError as error:
        said = _("“{text}” is not a date like 2026-07-14")
        raise ArgumentTypeError(said.format(text=text)) from error


def _plain(number: float | None) -> float | None:
    """The number for JSON: rounded, and without a decimal point if it is whole."""
    if number is None:
        return None
    return int(number) if number == int(number) else round(number, SHARE_DECIMALS)
