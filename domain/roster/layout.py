"""Where in a grid the names and teams are, and the walk that collects them child by child."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice, pairwise

from domain.problems import Problem
from domain.roster import clues
from domain.roster.cells import NO_ROW, Row
from domain.roster.clues import (
    SAMPLE,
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
from domain.roster.limits import MAX_COLUMNS

Roles = dict[int, Role]  # of the columns that are used
_SHORT_WORDS = re.compile(r"\D{3,29}")  # a quick test, since every cell could be a mark
NAMING: tuple[Role, ...] = ("first", "last", "nickname", "name", "names", "members")


@dataclass
class Layout:
    """What each column of a grid holds, and where its children begin."""

    roles: Roles
    start: int  # the first row of children, counted in `Grid.rows`; the header is just above
    findings: list[Problem] = field(default_factory=list)
    rivals: list["Layout"] = field(default_factory=list)  # to choose from, if none is clearly best
    plays: dict[int, bool] = field(default_factory=dict)  # rows that the user has ticked or not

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
                return [team * _can_be_a_team(team) for team in map(team_in, found)]
        return [""] * len(places)


@dataclass
class Child:
    """A child as the roster lists them."""

    at: int  # the row, counted in `Grid.rows`
    name: str
    team: str = ""
    surname: str = ""  # to tell two nicknames apart


class Listing:
    """The children of a grid, to iterate over. Every other row gets its reason in `findings`."""

    def __init__(self, rows: list[Row], layout: Layout, findings: list[Problem]) -> None:
        self._rows, self._layout, self._findings = rows, layout, findings
        self._roles, self._panels = layout.roles, layout.panels()
        self._header = rows[layout.start - 1] if layout.start else NO_ROW
        self.teams: list[str] = []  # those named apart from any child, which may have none

    def __iter__(self) -> Iterator[Child]:
        roles, several = self._roles.values(), len(self._panels) > 1
        sections = {} if several else sections_in(self._rows, self._layout.start)
        captions = self._layout.captions(self._rows) if several else [""]
        if "team" in roles or "ticks" in roles:
            sections = {at: team for at, team in sections.items() if is_staff(team)}
            captions = [""] * len(captions)
        named = [*self._cells(self._header, "ticks"), *captions, *sections.values()]
        self.teams = [*dict.fromkeys(team for team in named if team and not is_staff(team))]
        if self.teams:
            reason = Note.TEAMS_IN_COLUMNS if {"ticks", "members"} & {*roles} else Note.TEAMS_ABOVE
            self._note(reason, self._header, teams=", ".join(self.teams[:12]))
        self._account_for_titles(sections, any(captions))
        for panel, caption in zip(self._panels, captions, strict=True):
            yield from self._walk(panel, caption, sections)

    def _account_for_titles(self, sections: dict[int, str], is_captioned: bool) -> None:
        """Remark on the rows above the children, but for the titles of a header that we know."""
        header, width = self._header, len(self._header.filled)
        is_headed = any(heading(cell).role in NAMING for cell in header.cells)
        for at, row in enumerate(self._rows[: self._layout.start - (is_headed or is_captioned)]):
            if not is_headed and at not in sections:
                self._note(Note.ROW_SKIPPED, row)
            elif len(row.filled) >= width and names_somebody(row):
                self._note(Note.ABOVE_THE_HEADER, row)

    def _walk(self, panel: range, above: str, sections: dict[int, str]) -> Iterator[Child]:
        start, header = self._layout.start, self._header.part(panel)
        rows = {
            at: row
            for at, row in enumerate((each.part(panel) for each in self._rows[start:]), start)
            if "".join(row.cells).strip("-–—:|=_ ") and row.filled != header.filled
        }
        marks = _marks(header, rows, [n for n in panel if self._roles.get(n) not in NAMING])
        stated = [self._team(row) for row in rows.values() if not self._is_aside(row)]
        teams = Counter(map(clues.plain, filter(None, stated)))
        # Merged cells, or a team written once above its members, leave the rows below empty.
        fills_down = any(stated[:1]) and max(teams.values()) == 1 and stated.count("") > 1
        if fills_down:
            self._note(Note.TEAMS_FILLED_DOWN, header)
        above = next((sections[at] for at in sections if at < start), above)
        for at, row in rows.items():
            own = self._team(row)
            above = sections.get(at, own if own and fills_down else above)
            is_caption = len(row.filled) == 1 and clues.plain(team_in(row.filled[0])) in teams
            if at in sections or (is_caption and (fills_down or not own)):
                continue
            for word in filter(is_staff, (above, own)):
                marks[at] = Problem(Note.NOT_PLAYING, row=row.number, word=word)
            if not self._layout.plays.get(at) and self._is_left_out(at, row, marks.get(at)):
                continue
            yield from (children := [*self._children(at, row, own or above)])
            # A separator inside a name pushes the team out of the last column.
            pushed = len(row.cells) > len(header.cells) > 1 and teams[clues.plain(own)] == 1
            is_counter = "".join(row.cells).rstrip(".").isdigit()  # a numbered row, left blank
            if children and pushed and self._roles.get(len(header.cells) - 1) == "team":
                self._note(Trouble.TOO_MANY_CELLS, row)
            elif not children and own and not fills_down:
                self._note(Trouble.NO_NAME, row)
            elif not (children or own or self._panels[1:] or is_counter):
                self._note(Note.ROW_SKIPPED, row)

    def _is_left_out(self, at: int, row: Row, mark: Problem | None) -> bool:
        """Whether the row is no child's. If so, the reason is noted."""
        several, margin = len(self._panels) > 1, self._rows[at].cells[: min(self._roles, default=0)]
        if at in self._layout.plays or row.hidden:
            self._note(Note.HIDDEN if row.hidden else Note.UNTICKED, row)
        elif several and any(is_aside(cell) or is_staff(cell) for cell in margin):
            self._note(Note.ROW_SKIPPED, row)
        elif self._is_aside(row) or row.cells == self._rows[0].cells * (self._layout.start > 0):
            whole = not several or all(map(is_aside, self._rows[at].filled))
            self._note(Note.ROW_SKIPPED if whole else Note.NOT_PLAYING_IN_LIST, row)
        elif mark:
            self._findings.append(mark)
        elif any(heading(c).role for c in self._cells(row, *NAMING)) and headings_in(row.cells):
            titles = ((row.cell(n), self._header.cell(n)) for n in self._roles if row.cell(n))
            if any(heading(new).role != heading(old).role for new, old in titles):
                self._note(Trouble.OTHER_HEADER, row)
        else:
            return False
        return True

    def _is_aside(self, row: Row) -> bool:
        """A remark beside a child may say anything; only the first cell and the name count."""
        name, first = " ".join(self._cells(row, "first", "last", "name", "members")), row.filled[0]
        role = self._roles.get(row.cells.index(first))
        counts = role in ("team", "nickname") if role else clues.is_data(name) or first[-1] == ":"
        lone_team = (
            row.filled == [name] and says("numbered_team", name) and not clues.has_first_name(name)
        )
        is_count = role == "members" and name.isdigit()
        return is_aside(name) or (counts and is_aside(first)) or lone_team or is_count

    def _children(self, at: int, row: Row, team: str) -> Iterator[Child]:
        lists = [cell for n, cell in enumerate(row.typed) if self._roles.get(n) == "names"]
        for name in clues.names_in("\n".join(lists)):
            if is_aside(name):
                self._note(Note.NOT_PLAYING_IN_LIST, row)
            elif name.strip("-–—"):
                yield Child(at, name, team)
        first, last, nickname = ("".join(self._cells(row, r)) for r in NAMING[:3])
        parts = first if first.endswith(f" {last}") else f"{first} {last}".strip()
        full = "".join(self._cells(row, "name", "members")) or parts
        if not says("nothing", nickname):
            yield Child(at, nickname, team, last or full)
        elif full:
            yield Child(at, full, team)

    def _team(self, row: Row) -> str:
        ticked = [n for n, role in self._roles.items() if role == "ticks" and row.cell(n)]
        return self._header.cell(*ticked) if len(ticked) == 1 else "".join(self._cells(row, "team"))

    def _cells(self, row: Row, *roles: Role) -> list[str]:
        cells = (row.cell(n) for n, role in sorted(self._roles.items()) if role in roles)
        return [cell for cell in cells if cell.strip("-–—")]

    def _note(self, reason: Note | Trouble, row: Row, **details: object) -> None:
        self._findings.append(Problem(reason, row=row.number, **details))


def _marks(header: Row, rows: dict[int, Row], columns: list[int]) -> dict[int, Problem]:
    """Find the rows of adults and of the withdrawn, each with the word that says so.

    Where the children are called participants, a role that we do not know is an adult's. Where it
    only stands beside those of adults, we cannot tell.
    """
    found, width = dict[int, Problem](), max((len(row.cells) for row in rows.values()), default=0)
    for column in (n for n in columns if n < width):
        title, sample = header.cell(column), [r.cell(column) for r in islice(rows.values(), SAMPLE)]
        called = share(lambda cell: says("participant", cell), sample) > 0.3
        of_roles = called or says("role_heading", title.partition(" ")[0])
        of_remarks = not title or says("remarks", title)
        mixed = of_roles and any(map(is_staff, sample)) and share(_is_unknown_role, sample) < 0.3
        for at, row in rows.items():
            word = title if is_staff(title) and says("tick", row.cell(column)) else row.cell(column)
            adult = of_roles and mentions("staff", word) and not mentions("young", word)
            says_so = _SHORT_WORDS.fullmatch(word) and (
                says("not_playing", word) or ((of_remarks or word is title) and is_staff(word))
            )
            if adult or says_so or (called and _is_unknown_role(word)):
                found[at] = Problem(Note.NOT_PLAYING, row=row.number, word=word)
            elif mixed and _is_unknown_role(word):
                found.setdefault(at, Problem(Trouble.ROLE_UNCLEAR, row=row.number, word=word))
    return found


def _is_unknown_role(cell: str) -> bool:
    return not (
        says("nothing", cell) or any(mentions(k, cell) for k in ("child", "young", "staff"))
    )


def names_somebody(row: Row) -> bool:
    """Whether the row has a first name in it, and is not about a leader."""
    return any(map(clues.has_first_name, row.filled)) and not any(map(is_aside, row.filled))


def team_in(caption: str) -> str:
    """Take Vlci out of `Tým: Vlci` or `Vlci (vedoucí Petr):`."""
    label, colon, rest = caption.rstrip(": ").partition(":")
    caption = (rest if colon and says("team", label) else caption).strip(": ")
    team, *more = re.split(r" ?\(| [-–] |, ", caption, maxsplit=1)
    remark = more and (mentions("someone_else", more[0]) or more[0][:1].isdigit())
    return team if remark else caption


def _can_be_a_team(caption: str) -> bool:
    about_people = heading(caption).role not in ("", "team") and not heading(caption).loose
    return bool(caption) and not (about_people or mentions("someone_else", caption))


def sections_in(rows: list[Row], start: int) -> dict[int, str]:
    """Find teams listed one below another: the name at each caption's place in `rows`."""
    lone = {at: team for at, row in enumerate(rows) if (team := _caption(row))}
    lines = [at for at, row in enumerate(rows) if at in lone or not is_aside(row.filled[0])]
    firsts, following = {at: rows[at].filled[0] for at in lines}, dict(pairwise(lines))
    near = {*lines[: clues.HEADER_WITHIN], *(following[at] for at in lone if at in following)}
    headers = {at for at in near if headings_in(rows[at].cells) or heading(firsts[at]).bare}
    gaps = [at for at in lone if at <= start or rows[at].number > rows[at - 1].number + 1]
    # Staff listed last are a section of their own, with or without teams above them.
    staff = {at: lone[at] for at in [*gaps, *[*lone][-1:]] if at > start and is_staff(lone[at])}
    is_wide = share(lambda row: len(row.filled) > 1, rows) > 0.4
    odd = {at for at in lone if " " not in lone[at] or clues.is_phrase(lone[at])}
    among_full_names = all(" " in firsts[at] for at in {*lines} - odd - headers if at >= start)
    # Each way of setting the teams off, and whether that alone is enough.
    for marked, enough in (
        ([at for at in lone if firsts[at].endswith(":") or following.get(at) in headers], True),
        ([at for at in lone if is_wide or at in gaps or says("numbered_team", lone[at])], False),
        (sorted(odd) if among_full_names and 3 * len(odd) <= len(lines) else [], False),
        ([at for at, team in lone.items() if _is_sure_caption(team)], True),
    ):
        marked = [at for at in marked if at in following]
        marked = [at for at in marked if at < start][-1:] + [at for at in marked if at >= start]
        teams = [lone[at] for at in marked if not is_staff(lone[at])]
        sizes = [end - at - 1 for at, end in pairwise([*marked, lines[-1] + 1] if marked else [])]
        alike = odd.issuperset(marked) or any(map(clues.names_a_team, teams))
        even = (among_full_names or is_wide) and 2 * min(sizes, default=0) > max([4, *sizes])
        sound = alike and (even or share(clues.sounds_like_a_team, teams) >= 0.5)
        if len({*teams}) > 1 and share(bool, sizes) >= 0.5 and (enough or sound):
            before = (at for at in lines if start <= at < marked[0])
            if all(at in headers or clues.is_title(firsts[at]) for at in before):
                return dict(sorted(({at: lone[at] for at in marked} | staff).items()))
    return staff


def _is_sure_caption(text: str) -> bool:
    return clues.names_a_team(text) or is_staff(text) or (len(text) == 1 and text.isalpha())


def _caption(row: Row) -> str:
    """The team, if that could be all that the row says."""
    first, *others = row.filled
    if others and first.endswith(":") and says("team", first):
        first, *others = f"{first} {others[0]}", *others[1:]  # Tým: | Vlci
    team = team_in(first)
    if is_staff(team):  # but a bare Koch or Kuchař is rather a surname
        surname = says("staff_or_surname", team) and not first.endswith(":")
        return "" if others or surname else team
    if (others and not is_aside(others[0])) or is_aside(team) or clues.is_title(team):
        return ""
    return team * (_can_be_a_team(team) and (first.endswith(":") or not clues.has_first_name(team)))
