"""From what is typed or pasted to a stage's results, for the window and the commands alike."""

from collections.abc import Collection, Sequence
from datetime import date

from msgspec.structs import replace

from domain import typed
from domain.camp.kinds import KINDS, KindName, StageKind, kind_named, look_like_places
from domain.camp.stages import MAX_DAYS, MAX_WEIGHT, CampReason, Day, Stage
from domain.names import tidy
from domain.problems import Problem
from domain.teams.editing import spelt_as
from domain.teams.roster import Roster, Team
from domain.typed import TypedResult


def read_weight(text: str, mark: str) -> float:
    if ":" in text or not 0 <= (weight := typed.number(text, mark)) <= MAX_WEIGHT:
        raise Problem(CampReason.NOT_A_WEIGHT, most=MAX_WEIGHT)
    return weight


def kind_for(
    results: Collection[TypedResult],
    *,
    lowest_wins: bool | None = None,
    per_child: bool = False,
    as_typed: bool = False,
) -> KindName:
    """The kind of stage for these results. Unless told, the lowest wins if they are times."""
    timed = typed.are_times(results)
    lowest_wins = timed if lowest_wins is None else lowest_wins
    ranked = lowest_wins and not (timed or per_child)
    placed = ranked and look_like_places(each.value for each in results)
    if name := kind_named(StageKind(lowest_wins, timed, per_child, placed, as_typed)):
        return name
    raise Problem(CampReason.NO_SUCH_KIND)


def check_times(kind: KindName, results: Collection[TypedResult]) -> None:
    """Refuse times in a stage of numbers, and numbers in a stage of times: 58 may be minutes."""
    timed = typed.are_times(results)
    if timed != KINDS[kind].timed and any(each.value is not None for each in results):
        raise Problem(CampReason.ARE_TIMES if timed else CampReason.NOT_TIMES)


def check_results(stage: Stage, roster: Roster) -> None:
    """Refuse results that the stage's kind could rank only wrongly."""
    kind = KINDS[stage.kind]
    if len(stage.days) > MAX_DAYS:
        raise Problem(CampReason.TOO_MANY_DAYS, most=MAX_DAYS)
    for day in stage.days:
        for id, result in day.results.items():
            team = roster.teams[id]
            if kind.placed and result is not None and (result < 1 or result % 1):
                raise Problem(CampReason.NOT_A_PLACE, team=team.name)
            if kind.per_child and not day.children.get(id):
                raise Problem(CampReason.NO_CHILDREN, team=team.name)
    # An empty field could mean no faults as well as no start.
    for id, team in roster.teams.items() if kind.lowest_wins else ():
        if id in stage.days[0].results and any(id not in day.results for day in stage.days):
            raise Problem(CampReason.DAY_MISSED, team=team.name)


def with_day(stage: Stage, day: Day, old: Day | None = None) -> Stage:
    """The stage with one more day, or with it in place of an old one. An empty day is dropped.

    A date that the stage has already is refused, as those results would count twice.
    """
    others = [each for each in stage.days if each.results and each is not old]
    keeps_its_date = old and old.results and old.date == day.date
    if day.results and not keeps_its_date and any(each.date == day.date for each in others):
        raise Problem(CampReason.DAY_TWICE, title=stage.title)
    days = [*others, day] if day.results or not others else others
    return replace(stage, days=tuple(sorted(days, key=lambda each: each.date or date.min)))


def pasted_results(text: str, teams: Sequence[Team]) -> dict[str, str]:
    """The text for each team, by its id, from cells that were copied in a spreadsheet.

    They are either the teams' names beside their results, in any order and under
    any heading, or a result for every team in the given order.
    """
    rows = [[tidy(cell) for cell in line.split("\t")] for line in text.splitlines()]
    if len(rows) == 1 and not team_called(Roster(teams), rows[0][0]):
        rows = [[cell] for cell in rows[0]]
    if len(rows) == len(teams) and all(len(row) == 1 for row in rows):
        return {team.id: cell for team, (cell,) in zip(teams, rows, strict=True)}
    roster, rows = Roster(teams), [row for row in rows if any(row)]
    if {len(row) for row in rows} != {2}:
        raise Problem(CampReason.BAD_COLUMN, number=len(teams))
    found: dict[str, str] = {}
    for at, (name, result) in enumerate(rows):
        if team := team_called(roster, name):
            if team.id in found:
                raise Problem(CampReason.TEAM_TWICE, team=team.name)
            found[team.id] = result
        elif at or not _is_a_heading(result):
            raise Problem(CampReason.UNKNOWN_TEAMS, names=name[:40], teams=team_names(roster))
    return found


def team_called(roster: Roster, name: str) -> Team | None:
    """The team of this name, whatever its capitals."""
    return roster.team_named(spelt_as(name, [team.name for team in roster.all_teams.values()]))


def team_names(roster: Roster) -> str:
    return ", ".join(team.name for team in roster.teams.values())


def _is_a_heading(cell: str) -> bool:
    try:
        typed.result(cell)
    except Problem:
        return any(map(str.isalpha, cell))
    return False
