"""Walking down a grid by its layout, child by child."""

import re
from collections.abc import Container, Iterator
from dataclasses import dataclass

from domain.problems import Problem
from domain.roster import hints
from domain.roster.cells import Row, column_of
from domain.roster.findings import Note, Trouble
from domain.roster.headers import Role, heading, headings_in
from domain.roster.layout import Layout, team_in
from domain.roster.sections import sections_in

_DASHES = ("", "-", "–", "—")
_NAMING = ("name", "first", "last", "nickname", "names", "members")


@dataclass
class Child:
    row: int
    name: str
    team: str = ""
    surname: str = ""  # to tell two nicknames apart


class Listing:
    """Iterate it for the children. What else it meets goes to `findings`."""

    def __init__(self, rows: list[Row], layout: Layout, findings: list[Problem]) -> None:
        self._rows, self._layout, self._findings = rows, layout, findings
        self._header = layout.header(rows)
        self.teams: list[str] = []  # those named apart from any child, which may have none

    def __iter__(self) -> Iterator[Child]:
        layout, panels = self._layout, self._layout.panels()
        if "members" in layout.roles:
            yield from self._in_columns()
        elif "team" in layout.roles or "ticks" in layout.roles:
            if ticks := layout.columns("ticks"):
                self._headed_by([self._header.cell(n) for n in ticks], self._header)
            for panel in panels:
                yield from self._with_their_teams(panel)
        elif len(panels) > 1:
            captions = layout.captions(self._rows)
            self._named_above(captions)
            for panel, team in zip(panels, captions, strict=True):
                for _at, row in self._body(panel):
                    yield from self._children(row, panel, team)
        else:
            yield from self._in_sections(panels[0])

    def _in_columns(self) -> Iterator[Child]:
        columns = self._layout.columns("members")
        teams = [team_in(self._header.cell(column)) for column in columns]
        self._headed_by(teams, self._header)
        rows = []
        for row in self._rows[self._layout.start :]:
            margin = row.part(range(columns[0])).filled
            if any(hints.is_aside(cell) or hints.is_staff(cell) for cell in margin):
                self._note(Note.ROW_SKIPPED, row)
            elif row.cells != self._header.cells:
                rows.append(row)
        for column, team in zip(columns, teams, strict=True):
            for row in rows:
                if (name := row.cell(column)).isdecimal() or hints.is_aside(name):
                    self._note(Note.CELL_SKIPPED, row, column=column + 1)
                elif name not in _DASHES:
                    yield Child(row.number, name, team)

    def _in_sections(self, panel: range) -> Iterator[Child]:
        start = self._layout.start
        sections = sections_in(self._rows, start)
        self._named_above([team for team in sections.values() if not hints.is_staff(team)])
        titles = [row.cells for row in self._rows[:start]]
        team = next((sections[at] for at in sections if at < start), "")
        for at, row in self._body(panel, sections):
            if at in sections:
                team = sections[at]
            elif hints.is_staff(team):
                self._note(Note.NOT_PLAYING, row, word=team)
            elif row.cells in titles or hints.is_numbered_team(" ".join(row.filled)):
                self._note(Note.ROW_SKIPPED, row)
            else:
                yield from self._children(row, panel, team)

    def _with_their_teams(self, panel: range) -> Iterator[Child]:
        body = [row for _at, row in self._body(panel)]
        stated = [self._team(row, panel) for row in body]
        keys = [hints.plain(team) for team in stated if team]
        # Merged cells, or a team written once above its members, leave the rows below empty.
        fills_down = any(stated[:1]) and len(set(keys)) == len(keys) and stated.count("") > 1
        if fills_down:
            self._findings.append(Problem(Note.TEAMS_FILLED_DOWN))
        team, known = "", set(keys)
        for row, own in zip(body, stated, strict=True):
            team = own or (team if fills_down else "")
            if not own and len(row.filled) == 1 and hints.plain(team_in(row.filled[0])) in known:
                continue  # a caption above rows that say the same
            if own and not any(row.cell(n) for n in panel if self._layout.roles[n] in _NAMING):
                if not fills_down:
                    self._note(Trouble.NO_NAME, row)
                continue
            if self._has_slipped(row, body):
                self._note(Trouble.TOO_MANY_CELLS, row)
            yield from self._children(row, panel, team)

    def _body(self, panel: range, kept: Container[int] = ()) -> Iterator[tuple[int, Row]]:
        """The rows of one table, without repeated headers, totals, leaders and footers."""
        roles, header = self._layout.roles, self._header.part(panel)
        for at in range(self._layout.start, len(self._rows)):
            row = self._rows[at].part(panel)
            others = (row.cell(n) for n in panel if roles[n] not in _NAMING and row.cell(n))
            if not re.search(r"[^-:|=_ ]", "".join(row.cells)) or row.filled == header.filled:
                continue
            if at in kept:
                yield at, row
            elif self._is_a_header(row):
                if any(heading(row.cell(n)).role != heading(header.cell(n)).role for n in panel):
                    self._note(Trouble.OTHER_HEADER, row)
            elif self._is_aside(row, panel):
                self._note(Note.ROW_SKIPPED, row)
            elif word := next(
                (c for c in others if hints.is_staff(c) or hints.is_withdrawn(c)), ""
            ):
                self._note(Note.NOT_PLAYING, row, word=word)
            else:
                yield at, row

    def _is_a_header(self, row: Row) -> bool:
        used = (row.cell(column) for column, role in enumerate(self._layout.roles) if role)
        return (
            any(heading(cell).role for cell in used)  # which spares a child's many other cells
            and len(headings_in(row.cells)) > 1
            and not any(map(hints.has_first_name, row.filled))
        )

    def _is_aside(self, row: Row, panel: range) -> bool:
        """A remark beside a child may say anything; only the first cell and the name count."""
        roles = self._layout.roles
        first = next(column for column in panel if row.cell(column))
        whole = [row.cell(n) for n in panel if roles[n] in ("name", "first", "last")]
        if roles[first] != "names" and (
            roles[first] or not any(whole) or row.cell(first).endswith(":")
        ):
            whole.append(row.cell(first))
        parts = [n for n in panel if roles[n] in ("first", "last") and row.cell(n)]
        if len(parts) == 2 and all(row.cell(n).isalpha() for n in parts):
            return hints.is_aside(" ".join(row.cell(n) for n in parts))  # Jan Sum is no sum
        return any(map(hints.is_aside, whole))

    def _children(self, row: Row, panel: range, team: str) -> Iterator[Child]:
        lists = [row.typed[n] for n in panel if self._layout.roles[n] == "names" and row.cell(n)]
        for name in (name for each in lists for name in hints.names_in(each)):
            if hints.is_aside(name):
                self._note(Note.NOT_PLAYING_IN_LIST, row)
            elif name not in _DASHES:
                yield Child(row.number, name, team)
        first, last, nickname = (self._text(row, panel, r) for r in ("first", "last", "nickname"))
        parts = first if first.endswith(f" {last}") else f"{first} {last}".strip()
        full = self._text(row, panel, "name") or parts
        if nickname and not hints.is_nothing(nickname):
            yield Child(row.number, nickname, team, last or full)
        elif full:
            yield Child(row.number, full, team)
        elif not lists and not re.fullmatch(r"\d*\.?", "".join(row.cells)):  # a running number
            self._note(Note.ROW_SKIPPED, row)

    def _team(self, row: Row, panel: range) -> str:
        ticked = [n for n in panel if self._layout.roles[n] == "ticks" and row.cell(n)]
        return self._header.cell(ticked[0]) if len(ticked) == 1 else self._text(row, panel, "team")

    def _text(self, row: Row, panel: range, role: Role) -> str:
        cells = (row.cell(column) for column in panel if self._layout.roles[column] == role)
        return next((cell for cell in cells if cell not in _DASHES), "")

    def _has_slipped(self, row: Row, body: list[Row]) -> bool:
        """A separator inside a name pushes the last column's value one further."""
        last, roles = len(self._header.cells) - 1, self._layout.roles
        if last < 1 or len(row.cells) <= last + 1 or roles[last] in ("", "names", "ticks"):
            return False
        values = [*map(hints.plain, column_of(body, last))]
        return roles[last] == "team" and values.count(hints.plain(row.cell(last))) == 1

    def _headed_by(self, teams: list[str], header: Row) -> None:
        self.teams = [*filter(None, teams)]
        self._note(Note.TEAMS_IN_COLUMNS, header, teams=", ".join(self.teams))

    def _named_above(self, teams: list[str]) -> None:
        self.teams = [*dict.fromkeys(filter(None, teams))]
        if self.teams:
            self._findings.append(Problem(Note.TEAMS_ABOVE, teams=", ".join(self.teams[:12])))

    def _note(self, reason: Note | Trouble, row: Row, **details: object) -> None:
        self._findings.append(Problem(reason, row=row.number, **details))
