"""Teams listed one below another, each under a line with its name."""

from itertools import pairwise

from domain.roster import hints
from domain.roster.cells import Row
from domain.roster.headers import headings_in
from domain.roster.layout import can_be_a_team, team_in


def sections_in(rows: list[Row], start: int) -> dict[int, str]:
    """The team that begins at each such row, counted in `rows`. Children begin at `start`."""
    lone = {at: team for at, row in enumerate(rows) if (team := _caption(row))}
    lines = [at for at, row in enumerate(rows) if at in lone or not hints.is_aside(row.filled[0])]
    headers = {at for at in lines if headings_in(rows[at].cells) - {"team"} and at not in lone}
    following = dict(pairwise(lines))
    is_wide = hints.share(lambda row: len(row.filled) > 1, rows) > 0.4

    # Leaders listed last are a section of their own, with or without teams above them.
    last = max(lone, default=0)
    staff = {last: lone[last]} if last > start and hints.is_staff(lone.get(last, "")) else {}

    def after_gap(at: int) -> bool:
        return at <= start or rows[at].number > rows[at - 1].number + 1

    odd = {at for at in lone if " " not in lone[at] or hints.is_phrase(lone[at])}
    among_full_names = 3 * len(odd) <= len(lines) and all(
        " " in rows[at].filled[0] for at in lines if at not in odd and at >= start
    )
    # Each way of setting the teams off, and whether it needs their names to sound right too.
    for marked, needs_names in (
        ([at for at in lone if rows[at].filled[0].endswith(":")], False),
        ([at for at in lone if following.get(at) in headers], False),
        ([at for at in lone if is_wide], True),
        ([at for at in lone if after_gap(at) or hints.is_numbered_team(lone[at])], True),
        (sorted(odd) * among_full_names, True),
        ([at for at in lone if hints.names_a_team(lone[at]) or hints.is_staff(lone[at])], False),
    ):
        marked = [at for at in marked if at in following]
        marked = [at for at in marked if at < start][-1:] + [at for at in marked if at >= start]
        teams = {lone[at] for at in marked if not hints.is_staff(lone[at])}
        if len(teams) < 2 or (needs_names and not _sound_right(teams)):
            continue
        before = (at for at in lines if start <= at < marked[0])
        if all(at in headers or hints.is_title(rows[at].filled[0]) for at in before):
            return dict(sorted(({at: lone[at] for at in marked} | staff).items()))
    return staff


def _caption(row: Row) -> str:
    """The team, if that could be all that the row says."""
    first, *others = row.filled
    if others and first.endswith(":") and not hints.opens_list(first):
        first, *others = f"{first} {others[0]}", *others[1:]  # Tým: | Vlci
    if others and not hints.is_aside(others[0]):
        return ""
    team = team_in(first)
    if hints.is_staff(team):
        return "" if others else team
    possible = can_be_a_team(team) and not (hints.is_aside(team) or hints.is_title(team))
    return team if possible and (first.endswith(":") or not hints.has_first_name(team)) else ""


def _sound_right(teams: set[str]) -> bool:
    return hints.mostly(hints.sounds_like_a_team, teams) and (
        any(map(hints.names_a_team, teams))
        or all(" " not in team or hints.is_phrase(team) for team in teams)
    )
