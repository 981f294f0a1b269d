"""The layout of a table that has a header."""

import re

from domain.problems import Problem
from domain.roster import hints
from domain.roster.cells import Grid, Row, column_of
from domain.roster.findings import Note, Trouble
from domain.roster.headers import (
    DOUBTFUL_TEAM,
    HEADER_WITHIN,
    Role,
    heading,
    headings_in,
    heads_remarks,
    heads_several,
    heads_someone_else,
    heads_whole_name,
)
from domain.roster.layout import Layout, can_be_a_team
from domain.roster.limits import MAX_TEAMS

_NAMING: tuple[Role, ...] = ("name", "first", "last", "nickname")


def header_in(rows: list[Row]) -> int | None:
    top = rows[:HEADER_WITHIN]
    # A lone "Children" above a table of several columns is its title, not its header.
    is_wide = sum(len(row.filled) > 1 for row in top) > len(top) / 3
    headed = {
        at: len(roles)
        for at, row in enumerate(top)
        if (roles := headings_in(row.cells)) - {"team"} and (len(row.filled) > 1 or not is_wide)
    }
    return max(headed, key=lambda at: headed[at], default=None)


def by_header(grid: Grid, at: int) -> Layout:
    header = grid.rows[at]
    body = [
        row
        for row in grid.rows[at + 1 :]
        if row.cells != header.cells and not hints.is_aside(row.filled[0])
    ]
    layout = Layout([heading(header.cell(column)).role for column in range(grid.width)], at + 1)
    _drop_other_people(layout, grid.rows)
    _settle_parts_of_names(layout, header)
    if not _stands_side_by_side(layout, grid.rows):
        for role in _NAMING:
            _choose_name(layout, header, role)
        _choose_team(layout, header, body)
        _find_lists(layout, header, body)
    for row in grid.rows[:at]:
        if len(row.filled) >= len(header.filled) and any(map(hints.has_first_name, row.filled)):
            layout.findings.append(Problem(Note.ABOVE_THE_HEADER, row=row.number))
    return layout


def _drop_other_people(layout: Layout, rows: list[Row]) -> None:
    """A header of two rows may have Child above one Name, and Mother above the next."""
    if layout.start < 2 or len((above := rows[layout.start - 2]).filled) < 2:
        return
    whose, theirs = "", []
    for column, role in enumerate(layout.roles):
        whose = above.cell(column) or whose
        if role in _NAMING and heads_someone_else(whose) and not hints.is_aside(whose):
            theirs.append(column)
    if len(theirs) < sum(role in _NAMING for role in layout.roles):
        for column in theirs:
            layout.roles[column] = ""


def _settle_parts_of_names(layout: Layout, header: Row) -> None:
    roles = layout.roles
    names = [n for n, role in enumerate(roles) if role in ("name", "first", "last")]
    if any(heading(header.cell(n)).of_child and not heading(header.cell(n)).loose for n in names):
        # Beside "Child's name", a form's "Your name" is a parent's.
        for column in names:
            if re.match("your|vase|ihr", hints.plain(header.cell(column))):
                roles[column] = roles[column] if heading(header.cell(column)).of_child else ""
    if any(roles[n] and not heading(header.cell(n)).loose for n in names):
        for column in layout.columns("name"):
            if heading(header.cell(column)).loose:
                roles[column] = ""  # a middle name, or a medicine's
    if ("first" in roles) != ("last" in roles):
        # Jméno beside Příjmení is a first name; Name beside Vorname is a surname.
        other: Role = "last" if "first" in roles else "first"
        for column in layout.columns("name"):
            if not heads_whole_name(header.cell(column)):
                roles[column] = other


def _stands_side_by_side(layout: Layout, rows: list[Row]) -> bool:
    kinds = {tuple(filter(None, layout.roles[each.start : each.stop])) for each in layout.panels()}
    if len(layout.panels()) < 2 or len(kinds) > 1:
        return False
    return "team" in layout.roles or all(map(can_be_a_team, layout.captions(rows)))


def _choose_name(layout: Layout, header: Row, role: Role) -> None:
    def doubt(column: int) -> tuple[bool, bool]:
        return heading(header.cell(column)).loose, not heading(header.cell(column)).of_child

    columns = sorted(layout.columns(role), key=doubt)
    for other in columns[1:]:
        layout.roles[other] = ""
    if len(columns) > 1:
        best, second = (header.cell(column) for column in columns[:2])
        layout.findings.append(
            _twice(header, columns[:2])
            if doubt(columns[0]) == doubt(columns[1])
            else Problem(Note.NAME_COLUMN_CHOSEN, column=best, other=second)
        )
    elif columns and doubt(columns[0])[0]:
        layout.findings.append(Problem(Note.NAME_COLUMN_GUESSED, column=header.cell(columns[0])))


def _choose_team(layout: Layout, header: Row, body: list[Row]) -> None:
    def doubt(column: int) -> tuple[bool, bool, int]:
        about, values = heading(header.cell(column)), {*map(hints.plain, column_of(body, column))}
        unsure = about.loose or about.closeness == DOUBTFUL_TEAM
        return not 2 <= len(values) <= MAX_TEAMS, unsure, about.closeness

    def is_possible(column: int) -> bool:
        cells, unsure = column_of(body, column), doubt(column)[1]
        if heading(header.cell(column)).loose and not hints.holds_teams(cells):
            return False
        return bool(cells) and not (unsure and doubt(column)[0])

    headed = layout.columns("team")
    columns = sorted(filter(is_possible, headed), key=doubt)
    for column in headed:
        layout.roles[column] = "team" if column in columns[:1] else ""
    if not columns:
        _look_for_teams(layout, header, body, headed)
        return
    best = header.cell(columns[0])
    if len(columns) > 1 and doubt(columns[0]) == doubt(columns[1]):
        layout.findings.append(_twice(header, columns[:2]))
    elif others := [header.cell(column) for column in headed if column != columns[0]]:
        layout.findings.append(Problem(Note.TEAM_COLUMN_CHOSEN, column=best, other=others[0]))
    elif doubt(columns[0])[1]:
        layout.findings.append(Problem(Note.TEAM_COLUMN_GUESSED, column=best))


def _look_for_teams(layout: Layout, header: Row, body: list[Row], headed: list[int]) -> None:
    """No column gives the teams by its heading. Some may by their ticks, or be worth a mention."""
    unused = layout.columns("")
    ticked = [
        column
        for column in unused
        if hints.sounds_like_a_team(header.cell(column))
        and all(re.fullmatch("(?i)[x1✓✔]|ano|yes|ja", cell) for cell in column_of(body, column))
    ]
    one_each = hints.share(lambda row: sum(bool(row.cell(n)) for n in ticked) == 1, body) > 0.7
    if len(ticked) > 1 and one_each and any(hints.names_a_team(header.cell(n)) for n in ticked):
        for column in ticked:
            layout.roles[column] = "ticks"
        return
    for column in unused:
        title, cells = header.cell(column), column_of(body, column)
        full = len(cells) > 0.8 * len(body) and not heads_remarks(title)
        if (column in headed and cells) or (full and hints.holds_teams(cells)):
            layout.findings.append(Problem(Note.TEAMS_NOT_USED, column=title or column + 1))


def _find_lists(layout: Layout, header: Row, body: list[Row]) -> None:
    """A row for each team, with all its members in one cell or running on to the right."""
    if not (layout.columns("team") and layout.columns("name")):
        return
    column, teams = layout.columns("name")[0], column_of(body, layout.columns("team")[0])
    if len(set(teams)) < len(teams) or not body:
        return
    cells = [row.typed[column] for row in body if row.cell(column)]
    if any(map(hints.is_surname_first, cells)):
        return
    # Two bare words are rather a surname and a first name.
    listed = hints.mostly(
        lambda cell: len(hints.names_in(cell)) > 1 and len(cell.split()) > 2, cells
    )
    several, is_last = heads_several(header.cell(column)), column == len(header.cells) - 1
    if listed or (several and len(teams) == len(body)):
        end = len(layout.roles) if is_last and several else column + 1
        layout.roles[column:end] = ["names" for _ in range(column, end)]


def _twice(header: Row, columns: list[int]) -> Problem:
    twins = " / ".join(header.cell(column) for column in columns)
    return Problem(Trouble.COLUMN_TWICE, row=header.number, columns=twins)
