"""Where in a grid the names and teams are."""

import re
from collections import Counter
from dataclasses import dataclass, field

from domain.files.roster.findings import Note, Trouble
from domain.files.roster.grids import HEADER_WITHIN, Grid, Row, headings_in
from domain.files.roster.headers import (
    Role,
    heads_remarks,
    role_of,
    sounds_like_a_team,
    team_closeness,
)
from domain.names import fold
from domain.problems import Problem

MAX_TEAMS = 8


@dataclass
class Layout:
    roles: list[Role]  # of each column; "members" are those of the team that heads the column
    start: int  # the first row of children, counted in `Grid.rows`; the header is just above
    findings: list[Problem] = field(default_factory=list)


def guess_layout(grid: Grid) -> Layout:
    top = grid.rows[:HEADER_WITHIN]
    width = max((sum(map(bool, row.cells)) for row in top), default=0)
    # A lone "Children" above a table of several columns is its title, not its header.
    headed = [
        at
        for at, row in enumerate(top)
        if headings_in(row) - {"team"} and (width < 2 or sum(map(bool, row.cells)) > 1)
    ]
    if headed:
        return _by_header(grid, max(headed, key=lambda at: len(headings_in(top[at]))))
    return _by_content(grid)


def _by_header(grid: Grid, at: int) -> Layout:
    header = grid.rows[at]
    roles = [role_of(header.cell(column)) for column in range(grid.width)]
    layout = Layout(roles, at + 1)
    if "name" in roles and ("first" in roles) != ("last" in roles):
        # Jméno beside Příjmení is a first name; Name beside Vorname is a surname.
        roles[roles.index("name")] = "last" if "first" in roles else "first"
    teams = [column for column, role in enumerate(roles) if role == "team"]
    teams.sort(key=lambda column: team_closeness(header.cells[column]))
    for other in teams[1:]:
        if team_closeness(header.cells[other]) > team_closeness(header.cells[teams[0]]):
            roles[other] = ""
            chosen = {"column": header.cells[teams[0]], "other": header.cells[other]}
            layout.findings.append(Problem(Note.TEAM_COLUMN_CHOSEN, **chosen))
    for role, times in Counter(filter(None, roles)).items():
        if times > 1:
            twins = " / ".join(header.cell(n) for n, other in enumerate(roles) if other == role)
            layout.findings.append(Problem(Trouble.COLUMN_TWICE, row=header.number, columns=twins))
    return layout


def _by_content(grid: Grid) -> Layout:
    rows = grid.rows
    columns = [n for n in range(grid.width) if _holds_words([row.cell(n) for row in rows])]
    layout = Layout([""] * grid.width, _titles(rows, len(columns)))
    body = rows[layout.start :]
    if not body:
        return layout
    columns = [column for column in columns if not heads_remarks(body[0].cell(column))]
    if len(columns) > 1 and all(_heads_a_team(body, column) for column in columns):
        layout.roles = ["members" if column in columns else "" for column in range(grid.width)]
        layout.start += 1
        teams = ", ".join(body[0].cell(column) for column in columns)
        layout.findings.append(Problem(Note.TEAMS_IN_COLUMNS, row=body[0].number, teams=teams))
        return layout
    teams_in = [n for n in range(grid.width) if _holds_teams([row.cell(n) for row in body])]
    names_in = [column for column in columns if column not in teams_in]
    if len(teams_in) == 1 and len(names_in) in (1, 2):
        layout.roles[teams_in[0]] = "team"
        seen = [fold(row.cell(teams_in[0])) for row in body]
        if seen.count(seen[0]) == 1 and not (
            role_of(seen[0]) == "" and sounds_like_a_team(seen[0])
        ):
            layout.start += 1  # a header in words that we do not know
    elif len(columns) == 1:
        names_in = columns
    else:
        layout.findings.append(Problem(Trouble.COLUMNS_UNCLEAR, row=body[0].number))
        names_in = columns[:1]
    parts: tuple[Role, ...] = ("first", "last") if len(names_in) == 2 else ("name",)
    for column, role in zip(names_in, parts, strict=False):
        layout.roles[column] = role
    for row in rows[: layout.start]:
        layout.findings.append(Problem(Note.ROW_SKIPPED, row=row.number))
    return layout


def _titles(rows: list[Row], columns: int) -> int:
    """How many rows at the top are no part of the table."""
    if columns > 1:
        filled = [sum(map(bool, row.cells)) for row in rows]
        # A table may be ragged at the bottom, but what is narrower at its top is a title.
        return next(n for n, cells in enumerate(filled) if cells >= min(columns, max(filled)))
    gaps = [n for n in range(1, len(rows)) if rows[n].number > rows[n - 1].number + 1]
    if len(gaps) == 1 and gaps[0] <= 2 < len(rows) - gaps[0]:
        return gaps[0]
    return int(len(rows) > 1 and bool(re.search(r"\b20\d\d\b|:$", " ".join(rows[0].cells))))


def _holds_words(cells: list[str]) -> bool:
    filled = [cell for cell in cells if cell]
    words = [cell for cell in filled if re.search(r"[^\W\d]{2}", cell) and "@" not in cell]
    return len(words) > len(filled) / 2 or (len(words) == len(filled) - 1 > 0)


def _heads_a_team(body: list[Row], column: int) -> bool:
    head, *below = (row.cell(column) for row in body)
    members = [cell for cell in below if cell]
    if not head or fold(head) in map(fold, members) or role_of(head):
        return False
    full_names = members and all(" " in name for name in members) and " " not in head
    return bool(full_names) or (sounds_like_a_team(head) and not _holds_teams(members))


def _holds_teams(cells: list[str]) -> bool:
    values = Counter(fold(cell) for cell in cells if cell)
    repeated = sum(times for times in values.values() if times > 1)
    short = all(len(re.sub(r"\D", "", value)) <= 2 for value in values)
    return short and 2 <= len(values) <= MAX_TEAMS + 1 and repeated > 0.6 * values.total()
