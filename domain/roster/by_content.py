"""The layout of a list with no header. All of it is a guess: it is remarked on, or refused."""

import re
from itertools import pairwise

from domain.problems import Problem
from domain.roster import hints
from domain.roster.cells import Grid, Row, column_of
from domain.roster.findings import Note, Trouble
from domain.roster.headers import Role, heading, heads_remarks
from domain.roster.layout import Layout, team_in
from domain.roster.limits import MAX_TEAMS
from domain.roster.sections import sections_in

Roles = dict[int, Role]


def by_content(grid: Grid) -> Layout:
    start = _titles(grid.rows)
    sections = sections_in(grid.rows, start)
    titles = [row for at, row in enumerate(grid.rows[:start]) if at not in sections]
    layout = Layout([""] * grid.width, start, [*map(_skipped, titles)])
    body = [row for at, row in enumerate(grid.rows) if at >= start and at not in sections]
    if not body:
        return layout
    first, body = body[0], [body[0], *(r for r in body[1:] if not hints.is_aside(r.filled[0]))]
    columns = [
        column
        for column in range(grid.width)
        if _holds_words(column_of(body, column)) and not heads_remarks(first.cell(column))
    ]
    if roles := _one_line(body, columns):
        layout.findings.append(Problem(Note.NAMES_IN_A_ROW, row=first.number))
    elif roles := _team_a_row(body, columns):
        layout.findings.append(Problem(Note.TEAMS_GUESSED, column=columns[0] + 1))
    elif roles := _team_a_column(body, columns) or _teams_side_by_side(body, columns):
        layout.start = grid.rows.index(first) + 1
    elif roles := _child_a_row(body, columns, grid.width):
        if _is_strange_header(body, roles):
            layout.start = grid.rows.index(first) + 1
            layout.findings.append(_skipped(first))
        if grid.width > 1:
            layout.findings += _guesses(roles)
    else:
        layout.findings.append(Problem(Trouble.COLUMNS_UNCLEAR, row=first.number))
        roles = dict.fromkeys(columns[:1], "name")
    layout.roles = [roles.get(column, "") for column in range(grid.width)]
    return layout


def _titles(rows: list[Row]) -> int:
    """How many rows at the top are no part of the table."""
    if sum(len(row.filled) > 1 for row in rows) > len(rows) / 3:
        # A table may be ragged at the bottom, but a lone cell at its top is a title.
        start = next(at for at, row in enumerate(rows) if not _is_lone_title(row))
    else:
        gaps = [n for n in range(1, len(rows)) if rows[n].number > rows[n - 1].number + 1]
        start = gaps[0] if len(gaps) == 1 and gaps[0] <= 2 < len(rows) - gaps[0] else 0
        named = [hints.has_first_name(row.filled[0]) for row in rows]
        if any(named[:start]) or sum(named) < len(rows) / 3:
            start = 0
    while start < len(rows) - 1 and _is_title(rows[start], rows[start + 1 :]):
        start += 1
    return start


def _is_lone_title(row: Row) -> bool:
    return len(row.filled) == 1 and (
        ":" in row.filled[0] or not hints.has_first_name(row.filled[0])
    )


def _is_title(row: Row, below: list[Row]) -> bool:
    text = row.filled[0]
    if hints.is_title(text) or hints.is_aside(text) or text.endswith(":"):
        return True
    is_phrase = hints.is_phrase(text) and _is_lone_title(row)
    return is_phrase and all(each.filled[0].istitle() for each in below[:5])


def _holds_words(cells: list[str]) -> bool:
    words = [cell for cell in cells if re.search(r"[^\W\d]{2}", cell) and "@" not in cell]
    return len(words) > len(cells) / 2 or (len(words) == len(cells) - 1 > 0)


def _are_children(cells: list[str]) -> bool:
    full_names = hints.mostly(lambda cell: " " in cell and cell.istitle(), cells)
    return full_names or hints.share(hints.has_first_name, cells) > 0.3


def _one_line(body: list[Row], columns: list[int]) -> Roles:
    cells = [body[0].cell(column) for column in columns]
    if len(body) > 1 or len(cells) < 2 or any(map(hints.names_a_team, cells)):
        return {}
    several = len(cells) > 2 or all(_are_children([cell]) for cell in cells)
    return dict.fromkeys(columns, "names") if several else {}


def _team_a_row(body: list[Row], columns: list[int]) -> Roles:
    """`Vlci;Jan;Eva`, or `Vlci;Jan, Eva`."""
    if len(columns) < 2 or not 2 <= len(body) <= MAX_TEAMS:
        return {}
    teams, rest = [row.cell(columns[0]) for row in body], columns[1:]
    if len(set(teams)) < len(teams) or not all(map(hints.sounds_like_a_team, teams)):
        return {}
    if not any(map(hints.names_a_team, teams)):
        return {}
    if not all(_are_children(column_of(body, column)) for column in rest[:2]):
        return {}
    roles: Roles = dict.fromkeys(rest, "names")
    return roles | {columns[0]: "team"}


def _team_a_column(body: list[Row], columns: list[int]) -> Roles:
    heads = [team_in(body[0].cell(column)) for column in columns]
    members = [column_of(body[1:], column) for column in columns]
    if len(heads) < 2 or not all(heads) or any(map(hints.has_first_name, heads)):
        return {}
    for head, below in zip(heads, members, strict=True):
        is_heading = heading(head).role and not heading(head).loose
        teams_below = hints.mostly(hints.names_a_team, below)
        if is_heading or teams_below or hints.plain(head) in map(hints.plain, below):
            return {}
    # Names below every head show it best; nicknames need heads that are surely teams.
    named = all(map(_are_children, filter(None, members))) and any(members)
    if named and any(" " in head and head.istitle() for head in heads):
        named = all(map(hints.sounds_like_a_team, heads))
    sure = hints.share(hints.names_a_team, heads) > 0.5 or all(len(head) == 1 for head in heads)
    return dict.fromkeys(columns, "members") if named or sure else {}


def _teams_side_by_side(body: list[Row], columns: list[int]) -> Roles:
    """Each team's name stands above two columns, for the two parts of a name."""
    pairs = list(pairwise(columns))[::2]
    if len(columns) < 4 or len(columns) % 2 or len(body[0].filled) != len(pairs):
        return {}
    roles: Roles = {}
    for left, right in pairs:
        head, parts = body[0].cell(left), _parts_of_a_name(body[1:], [left, right])
        if not head or hints.has_first_name(head) or not parts:
            return {}
        roles |= parts
    return roles


def _child_a_row(body: list[Row], columns: list[int], width: int) -> Roles:
    cells = {column: column_of(body, column) for column in range(width)}
    teams = [column for column in cells if hints.holds_teams(cells[column])]
    if len(teams) > 1:
        teams = [n for n in teams if hints.mostly(hints.names_a_team, cells[n])] or teams
    names = [n for n in columns if n not in teams and not hints.holds_answers(cells[n])]
    if any(_heads_no_children(body[0].cell(column)) for column in names):
        return {}
    if len(columns) == 1 and not names:
        return {columns[0]: "name"}
    if len(teams) == len(names) == 1 and _are_siblings(cells[names[0]], cells[teams[0]]):
        names, teams = sorted(names + teams), []
    if len(teams) > 1:
        return {}
    roles: Roles = {names[0]: "name"} if len(names) == 1 else _parts_of_a_name(body, names)
    return roles and roles | dict.fromkeys(teams, "team")


def _heads_no_children(head: str) -> bool:
    """A list of the teams, or of their leaders, is no roster."""
    return hints.is_staff(head) or (heading(head).role == "team" and not heading(head).loose)


def _are_siblings(names: list[str], repeated: list[str]) -> bool:
    """Beside bare first names, what repeats only a little is a surname."""
    few = len(repeated) < 3 * len(set(repeated)) and not any(" " in name for name in names)
    words = all(len(each) > 2 for each in repeated)
    return few and words and not hints.mostly(hints.sounds_like_a_team, repeated)


def _parts_of_a_name(body: list[Row], columns: list[int]) -> Roles:
    if len(columns) != 2:
        return {}
    firsts = {n: hints.share(hints.is_first_name, column_of(body, n)) for n in columns}
    last, first = sorted(columns, key=lambda column: firsts[column])
    surnames = column_of(body, last)
    if hints.mostly(hints.has_first_name, surnames) or firsts[first] - firsts[last] < 0.3:
        return {}
    return {first: "first", last: "last"}


def _is_strange_header(body: list[Row], roles: Roles) -> bool:
    """A header in words that we do not know: nothing in it is like the rows below."""
    if any(map(hints.has_first_name, body[0].filled)) or len(body) < 3:
        return False
    for column, role in roles.items():
        head, below = body[0].cell(column), column_of(body[1:], column)
        if role == "team" and head and hints.plain(head) not in map(hints.plain, below):
            return bool(heading(head).role) or not hints.sounds_like_a_team(head)
    return False


def _guesses(roles: Roles) -> list[Problem]:
    places = {role: column + 1 for column, role in roles.items()}
    names = (
        Problem(Note.NAMES_GUESSED, column=places["name"])
        if "name" in places
        else Problem(Note.PARTS_GUESSED, first=places["first"], last=places["last"])
    )
    return [
        names,
        *(Problem(Note.TEAMS_GUESSED, column=n) for r, n in places.items() if r == "team"),
    ]


def _skipped(row: Row) -> Problem:
    return Problem(Note.ROW_SKIPPED, row=row.number)
