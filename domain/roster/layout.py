"""Where in a grid the names and teams are."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from domain.problems import Problem
from domain.roster import hints
from domain.roster.cells import NO_ROW, Row
from domain.roster.headers import Role, heading, headings_in, heads_someone_else

_ONCE_A_CHILD = ("name", "first", "last", "nickname", "team")


@dataclass
class Layout:
    roles: list[Role]  # of each column
    start: int  # the first row of children, counted in `Grid.rows`; the header is just above
    findings: list[Problem] = field(default_factory=list)

    def columns(self, role: Role) -> list[int]:
        return [column for column, each in enumerate(self.roles) if each == role]

    def header(self, rows: list[Row]) -> Row:
        return rows[self.start - 1] if self.start else NO_ROW

    def panels(self) -> list[range]:
        """The columns of each table, where several stand side by side. Usually there is one."""
        starts, seen, last = [0], set[Role](), 0
        for column, role in enumerate(self.roles):
            if role in seen:
                # A later table has as many unused columns at its left as the first, if it can.
                margin = next(n for n, each in enumerate(self.roles) if each)
                starts.append(max(last + 1, column - margin))
                seen.clear()
            if role in _ONCE_A_CHILD:
                seen.add(role)
                last = column
        return [range(start, end) for start, end in pairwise([*starts, len(self.roles)])]

    def captions(self, rows: list[Row]) -> list[str]:
        """What is written above each of the `panels`."""
        above = [row for row in rows[: self.start] if not headings_in(row.cells) - {"team"}]
        for row in reversed(above):
            found = [next(iter(row.part(each).filled), "") for each in self.panels()]
            if all(found) and not any(map(hints.is_aside, found)):
                return [*map(team_in, found)]
        return [""] * len(self.panels())


def team_in(caption: str) -> str:
    """Vlci, out of `Tým: Vlci` or `Vlci (vedoucí Petr):`."""
    label, colon, rest = caption.rstrip(": ").partition(":")
    if colon and re.fullmatch(hints.ANY_TEAM_WORD, hints.plain(label)):
        caption = rest
    team, *more = re.split(r" ?\(| [-–] |, ", caption.strip(": "), maxsplit=1)
    remark = more and (heads_someone_else(more[0]) or re.match(r"\d", more[0]))
    return team if remark else caption.strip(": ")


def can_be_a_team(caption: str) -> bool:
    about_people = heading(caption).role not in ("", "team") and not heading(caption).loose
    return bool(caption) and not (about_people or heads_someone_else(caption))
