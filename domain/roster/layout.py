"""Where in a grid the names and teams are, and the walk that collects them child by child."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from domain.problems import Problem
from domain.references import Sex
from domain.roster import clues
from domain.roster.ages import Trait
from domain.roster.blocks import Blocks, team_in
from domain.roster.cells import MAX_COLUMNS, NO_ROW, Row
from domain.roster.clues import (
    COUNT,
    NAMING,
    Role,
    heading,
    headings_in,
    is_aside,
    is_staff,
    mentions,
    says,
    share,
)
from domain.roster.findings import Note, Trouble

Roles = dict[int, Role]  # of the columns that are used
_SHORT_WORDS = re.compile(r"\D{3,29}")  # a quick test, since every cell could be a mark


@dataclass
class Layout:
    """What each column of a grid holds, and where its children begin."""

    roles: Roles
    start: int  # the first row of children, counted in `Grid.rows`; the header is just above
    findings: list[Problem] = field(default_factory=list)
    rivals: list["Layout"] = field(default_factory=list)  # to choose from, if none is clearly best
    plays: dict[int, bool] = field(default_factory=dict)  # rows that the user has ticked or not
    traits: dict[int, Trait] = field(default_factory=dict)  # the columns of ages and sexes

    def panels(self) -> list[range]:
        """The columns of each table, where several stand side by side. Usually there is one."""
        starts, seen, last = [0], set[Role](), 0
        for column, role in sorted(self.roles.items()):
            if role in seen and role not in ("names", "ticks"):
                # A later table has as many unused columns at its left as the first, if it can.
                starts.append(max(last + 1, column - min(self.roles)))
                seen.clear()
            seen, last = seen | {role}, column
        return [range(start, end) for start, end in pairwise([*starts, MAX_COLUMNS])]

    def captions(self, rows: list[Row]) -> list[str]:
        """What is written above each of the `panels`."""
        places = [sorted(panel, key=lambda n: n not in self.roles) for panel in self.panels()]
        for row in reversed(rows[: self.start]):
            found = [next(filter(None, map(row.cell, columns)), "") for columns in places]
            if all(found) and not (any(map(is_aside, found)) or headings_in(row.cells)):
                return [*map(team_in, found)]
        return [""] * len(places)


@dataclass
class ListedChild:
    """A child as the roster lists them."""

    at: int  # the row, counted in `Grid.rows`
    name: str
    team: str = ""
    surname: str = ""  # to tell two nicknames apart
    full: str = ""  # the name behind a nickname, by which siblings are found
    columns: range = range(0)  # of the child's table, if the row lists nobody else in it
    age: int | None = None
    sex: Sex | None = None


class Listing:
    """The children of a grid, to iterate over. Every other row gets its reason in `findings`."""

    def __init__(self, rows: list[Row], layout: Layout, findings: list[Problem]) -> None:
        self._rows, self._layout, self._findings = rows, layout, findings
        self._roles, self._panels = layout.roles, layout.panels()
        self._header = rows[layout.start - 1] if layout.start else NO_ROW
        self._several = len(self._panels) > 1
        self._numbered = share(lambda row: COUNT.match(row.filled[0]), rows) >= 0.5
        names = [n for row in rows[layout.start :] if (n := self._name(row.part(self._panels[0])))]
        self._has_full_names = share(lambda name: " " in name, names) >= 0.75
        blocks = Blocks([] if self._several else rows, layout.start)
        self._labels, self._sections, self._captions = blocks.labels, {}, [""] * len(self._panels)
        if not {"team", "ticks"} & {*self._roles.values()}:
            self._sections = blocks.teams
            self._captions = layout.captions(rows) if self._several else [""]
        named = [*self._cells(self._header, "ticks"), *self._captions, *self._sections.values()]
        self.teams = [*dict.fromkeys(filter(None, named))]  # these may have no children

    def __iter__(self) -> Iterator[ListedChild]:
        if self.teams:
            self._note(Note.TEAMS_ABOVE, self._header, teams=", ".join(self.teams[:12]))
        self._account_for_titles()
        for panel, caption in zip(self._panels, self._captions, strict=True):
            yield from self._walk(panel, caption)

    def _account_for_titles(self) -> None:
        """Remark on the rows above the children, but for the titles of a header that we know."""
        is_headed = any(heading(cell).role in NAMING for cell in self._header.cells)
        end = self._layout.start - (is_headed or any(self._captions))
        for at, row in enumerate(self._rows[:end]):
            if not is_headed and at not in self._sections and at not in self._labels:
                self._note(Note.ROW_SKIPPED, row)
            elif len(row.filled) >= len(self._header.filled) and names_somebody(row):
                self._note(Note.ABOVE_THE_HEADER, row)

    def _walk(self, panel: range, caption: str) -> Iterator[ListedChild]:
        start, header = self._layout.start, self._header.part(panel)
        rows = {
            at: row
            for at, row in enumerate((each.part(panel) for each in self._rows[start:]), start)
            if not row.is_rule and row.filled != header.filled
        }
        marks = _marks(header, rows, [n for n in panel if self._roles.get(n) not in NAMING])
        stated = [self._team(row) for row in rows.values() if not self._is_aside(row)]
        teams = Counter(map(clues.plain, filter(None, stated)))
        # Merged cells, or a team written once above its members, leave the rows below empty.
        fills_down = any(stated[:1]) and max(teams.values()) == 1 and stated.count("") > 1
        if fills_down:
            self._note(Note.TEAMS_FILLED_DOWN, header)
        for at, team, role in self._placed(rows, caption, teams, fills_down):
            row = rows[at]
            if self._layout.plays.get(at) or not self._is_left_out(at, row, role, marks):
                yield from (children := [*self._children(at, row, team, panel)])
                self._check_row(row, header, teams, bool(children), fills_down)

    def _placed(
        self, rows: dict[int, Row], team: str, teams: Counter[str], fills_down: bool
    ) -> Iterator[tuple[int, str, str]]:
        """Each row that is no caption, with its team and the role that a caption gives it."""
        role = ""
        for at in range(len(self._rows)):
            row = rows.get(at, NO_ROW)
            own = self._team(row)
            if at in self._sections or (own and fills_down):
                team, role = self._sections.get(at, own), ""
            is_caption = len(row.filled) == 1 and clues.plain(team_in(row.filled[0])) in teams
            if at in self._labels and not self._layout.plays.get(at):
                role = self._labels[at] if at >= self._layout.start - 1 else ""
            elif is_caption and (fills_down or not own):
                role = ""
            elif at in rows and at not in self._sections:
                yield at, own or team, next(filter(is_staff, (own, team)), role)

    def _check_row(
        self, row: Row, header: Row, teams: Counter[str], has_child: bool, fills_down: bool
    ) -> None:
        own, width = self._team(row), len(header.cells)
        if has_child:  # a separator inside a name pushes the team out of the last column
            pushed = len(row.cells) > width > 1 and teams[clues.plain(own)] == 1
            if pushed and self._roles.get(width - 1) == "team":
                self._note(Trouble.TOO_MANY_CELLS, row)
        elif own and not fills_down:
            self._note(Trouble.NO_NAME, row)
        elif not (own or self._several or "".join(row.cells).rstrip(".").isdigit()):
            name = row.filled[0]
            if len(row.filled) == 1 and name.istitle() and names_somebody(row):
                self._note(Trouble.CHILD_UNREAD, row, name=name)
            else:
                self._note(Note.ROW_SKIPPED, row)

    def _is_left_out(self, at: int, row: Row, role: str, marks: dict[int, Problem]) -> bool:
        """Whether the row is no child's. If so, the reason is noted."""
        margin = self._rows[at].cells[: min(self._roles, default=0)] if self._several else []
        if at in self._layout.plays or row.hidden:
            self._note(Note.HIDDEN if row.hidden else Note.UNTICKED, row)
        elif any(map(is_aside, margin)) or any(map(is_staff, margin)):
            self._note(Note.ROW_SKIPPED, row)
        elif self._is_aside(row) or (self._layout.start and row.cells == self._rows[0].cells):
            whole = not self._several or all(map(is_aside, self._rows[at].filled))
            self._note(Note.ROW_SKIPPED if whole else Note.NOT_PLAYING_IN_LIST, row)
        elif is_staff(role) or _is_unknown_role(role):
            adult = is_staff(role) and not says("staff_or_child", role)
            self._note(Note.NOT_PLAYING if adult else Trouble.ROLE_UNCLEAR, row, word=role)
        elif at in marks:
            self._findings.append(marks[at])
        elif self._may_be_caption(row):
            self._note(Trouble.CAPTION_UNCLEAR, row, name=row.filled[0])
        else:
            return self._is_header(row)
        return True

    def _may_be_caption(self, row: Row) -> bool:
        """Whether it is a lone plural or phrase, such as Náhradníci, among full names."""
        name = self._name(row)
        is_odd = row.filled == [name] and (" " not in name or clues.is_phrase(name))
        is_group = is_odd and clues.sounds_like_a_team(name) and not headings_in(row.cells)
        return self._has_full_names and is_group

    def _name(self, row: Row) -> str:
        return " ".join(self._cells(row, "first", "last", "name", "members"))

    def _is_header(self, row: Row) -> bool:
        """Whether the row is a header again. One with its columns in another order is noted."""
        if not (any(heading(c).role for c in self._cells(row, *NAMING)) and headings_in(row.cells)):
            return False
        titles = ((row.cell(n), self._header.cell(n)) for n in self._roles if row.cell(n))
        if any(heading(new).role != heading(old).role for new, old in titles):
            self._note(Trouble.OTHER_HEADER, row)
        return True

    def _is_aside(self, row: Row) -> bool:
        """A remark beside a child may say anything; only the first cell and the name count."""
        name, first = self._name(row), row.filled[0]
        role = self._roles.get(row.cells.index(first))
        counts = role in ("team", "nickname") if role else clues.is_data(name) or first[-1] == ":"
        lone_team = (
            row.filled == [name] and says("numbered_team", name) and not clues.has_first_name(name)
        )
        is_count = (role == "members" and name.isdigit()) or self._is_count(name)
        return is_aside(name) or (counts and is_aside(first)) or lone_team or is_count

    def _is_count(self, name: str) -> bool:
        return not self._numbered and bool(COUNT.match(name)) and not clues.has_first_name(name)

    def _children(self, at: int, row: Row, team: str, panel: range) -> Iterator[ListedChild]:
        lists = [cell for n, cell in enumerate(row.typed) if self._roles.get(n) == "names"]
        for name in clues.names_in("\n".join(lists)):
            if is_aside(name):
                self._note(Note.NOT_PLAYING_IN_LIST, row)
            elif name.strip("-–—"):
                yield ListedChild(at, name, team)
        first, last, nickname = ("".join(self._cells(row, r)) for r in NAMING[:3])
        parts = first if first.endswith(f" {last}") else f"{first} {last}".strip()
        full = "".join(self._cells(row, "name", "members")) or parts
        if not says("nothing", nickname):
            yield ListedChild(at, nickname, team, last or full, full, panel)
        elif full:
            yield ListedChild(at, full, team, columns=panel)

    def _team(self, row: Row) -> str:
        ticked = [n for n, role in self._roles.items() if role == "ticks" and row.cell(n)]
        return self._header.cell(*ticked) if len(ticked) == 1 else "".join(self._cells(row, "team"))

    def _cells(self, row: Row, *roles: Role) -> list[str]:
        cells = (row.cell(n) for n, role in sorted(self._roles.items()) if role in roles)
        return [cell for cell in cells if cell.strip("-–—")]

    def _note(self, reason: Note | Trouble, row: Row, **details: object) -> None:
        self._findings.append(Problem(reason, row=row.number, **details))


def _marks(header: Row, rows: dict[int, Row], columns: list[int]) -> dict[int, Problem]:
    """Find the rows of adults and of the withdrawn, each with the word that says so."""
    found, width = dict[int, Problem](), max((len(row.cells) for row in rows.values()), default=0)
    for column in (n for n in columns if n < width):
        title, cells = header.cell(column), [row.cell(column) for row in rows.values()]
        reasons = _reasons(title, cells)
        for (at, row), cell in zip(rows.items(), cells, strict=True):
            if is_staff(title) and says("tick", cell):
                found[at] = Problem(Note.NOT_PLAYING, row=row.number, word=title)
            elif cell in reasons and (at not in found or reasons[cell] is Note.NOT_PLAYING):
                found[at] = Problem(reasons[cell], row=row.number, word=cell)
    return found


def _reasons(title: str, cells: list[str]) -> dict[str, Note | Trouble]:
    """The words of a column that keep somebody from playing.

    A role that we do not know is an adult's if the children are called participants. If only the
    adults' roles are known, the user is asked about it.
    """
    sample, reasons = cells[: clues.SAMPLE], dict[str, Note | Trouble]()
    called = share(lambda cell: says("participant", cell), sample) > 0.3
    of_roles = called or says("role_heading", title.partition(" ")[0])
    of_remarks = not title or says("remarks", title)
    mixed = of_roles and any(map(is_staff, sample)) and share(_is_unknown_role, sample) < 0.3
    for word in {*cells}:
        adult = of_roles and mentions("staff", word) and not mentions("young", word)
        short = _SHORT_WORDS.fullmatch(word)
        if adult or (short and (says("not_playing", word) or (of_remarks and is_staff(word)))):
            reasons[word] = Note.NOT_PLAYING
        elif (called or mixed) and _is_unknown_role(word):
            reasons[word] = Note.NOT_PLAYING if called else Trouble.ROLE_UNCLEAR
    return reasons


def _is_unknown_role(cell: str) -> bool:
    return not (
        says("nothing", cell) or any(mentions(k, cell) for k in ("child", "young", "staff"))
    )


def names_somebody(row: Row) -> bool:
    """Whether the row has a first name in it, and is not about a leader."""
    return any(map(clues.has_first_name, row.filled)) and not any(map(is_aside, row.filled))
