"""Choosing a layout: a few candidate readings are ranked, and a tie is left to the user."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, islice, pairwise
from typing import NamedTuple

from domain.limits import MAX_PLAYERS
from domain.problems import Problem
from domain.roster import clues
from domain.roster.ages import trait_of
from domain.roster.blocks import Blocks, labels_in
from domain.roster.cells import MAX_TEAMS, NO_ROW, Grid, Row, column_of
from domain.roster.clues import NAMING, PEOPLE, Role, has_first_name, mentions, plain, says, share
from domain.roster.findings import Note, Trouble
from domain.roster.header import is_header, known_header, titles
from domain.roster.layout import Layout, Listing, Roles

DOUBTFUL, HEADED, OF_CHILD = 1, 2, 3  # how surely a heading stands above the children's names


class Candidate(NamedTuple):
    """One way to find the names in a table."""

    rank: tuple[int, ...]  # by its heading, then its evidence, then whether most rows have it
    roles: Roles
    names: Sequence[set[str]] = ()  # the words of each row's name

    def covers(self, other: "Candidate") -> bool:
        """Whether the other gives the same people, if only by a part of their names."""
        nested = [a <= b or a >= b for a, b in zip(self.names, other.names, strict=True)]
        return share(bool, nested) > 0.8


class Column:
    """One column of a table, and the evidence of what it holds."""

    def __init__(self, at: int, title: str, cells: list[str]) -> None:
        self.at, self.title, self.cells, sample = at, title, cells, cells[: clues.SAMPLE]
        self.heading, self.teamness = clues.heading(title), clues.team_evidence(cells)
        self.is_surely_team = mentions("sure_team", title) and not self.heading.loose
        self.holds_ticks = all(cell in "✓✔" or says("tick", cell) for cell in sample)
        is_text = share(clues.is_data, sample) <= 0.5 and not clues.holds_answers(sample)
        self.holds_words = is_text and not self.heading.other
        whole = share(lambda cell: " " in cell and not clues.is_first_name(cell), sample) >= 0.5
        self.holds_whole_names = whole or mentions("whole", title)
        self.wording = share(lambda cell: len(cell) > 2 and not re.search(r"\d", cell), sample)
        # How much more it looks like first names than like surnames.
        surnames = share(lambda cell: says("surname", cell), sample)
        self.firstness = share(clues.is_first_name, sample) - surnames / 2


def guess_layout(
    grid: Grid, names: Sequence[str] = (), team: str | None = None, first_row: int | None = None
) -> Layout:
    """Choose the best layout. The user may have named columns, and the first child's row."""
    table = RosterTable(grid.rows, [*names, team or ""])
    if first_row:
        table.starts = [sum(row.number < first_row for row in grid.rows)]
    if not (names or team) and (shape := table.shape()):
        return replace(shape, start=table.starts[0]) if first_row else shape
    parts: list[Role] = ["name"] if len(names) == 1 else ["first", "last"]
    named = dict(zip(map(table.find, names), parts, strict=False))
    if not (people := [Candidate((), named)] if names else table.people()):
        reason = Trouble.TOO_MANY_CHILDREN if len(table.body) > MAX_PLAYERS else Trouble.NO_NAMES
        return Layout(
            {}, table.starts[0], [Problem(reason, most=MAX_PLAYERS)] if table.body else []
        )
    best = [each.roles for each in people if each.rank == people[0].rank]
    rivals = [each | teams for each in best for teams in table.teams(each, team)]
    return table.one_of(rivals[:4], contested=any(p.rank[1] == PEOPLE for p in people[1:]))


def guess_sheet(sheets: dict[str, list[Row]]) -> Grid:
    """Choose the sheet that holds the children, or join them all if each is a team."""
    tables = {name: RosterTable(rows) for name, rows in sheets.items()}
    ranks = {
        name: min((HEADED,), (HEADED,) if table.shape() else rank[:2])
        for name, table in tables.items()
        if not (clues.is_staff(name) or says("withdrawn", name))
        for rank in [max((each.rank for each in table.people()), default=())]
    }
    best = [name for name, rank in ranks.items() if rank and rank == max(ranks.values())]
    if best[1:] and clues.are_teams(best) and not any(tables[n].headed("team") for n in best):
        rows = [row for n in best for row in (Row(0, [f"{n}:"], [f"{n}:"]), *sheets[n])]
        return Grid(rows, sheets=[*sheets], findings=[Problem(Note.TEAMS_IN_SHEETS)])
    sheet, reason = [*best, *sheets][0], Trouble.SEVERAL_SHEETS if best[1:] else Note.SHEET_CHOSEN
    findings = [Problem(reason, sheet=sheet, sheets=", ".join(best))] if len(sheets) > 1 else []
    return Grid(sheets[sheet], sheet=sheet, sheets=[*sheets], findings=findings)


class RosterTable:
    """Rows split into titles, header and body, which offer the ways to read their columns."""

    def __init__(self, rows: list[Row], named: Sequence[str] = ()) -> None:
        labels = labels_in(rows)
        known = known_header(rows[: clues.HEADER_WITHIN], labels, named)
        self.rows, self.top = rows, titles(rows, labels) if known is None else known
        lines = _lines(rows, self.top, Blocks(rows, self.top + (known is not None)))
        self.first = first = rows[lines[0]] if lines else NO_ROW
        below = [at for at in lines if rows[at].cells != first.cells]
        verdict = known is not None or is_header(first, [rows[at] for at in below])
        self.has_header, self.body = bool(verdict), [rows[n] for n in (below if verdict else lines)]
        # Where the children begin. If a row may or may not be a heading, there are two answers.
        self.starts = [lines[0] + 1 if verdict and lines else self.top]
        if verdict is None:
            self.starts = [lines[0], lines[0] + 1]
        elif verdict and below and is_header(self.body[0], self.body[1:]):
            self.starts = [below[0], below[0] + 1]
        self.columns = [
            Column(at, first.cell(at) if verdict else "", column_of(self.body, at))
            for at in range(max((len(row.cells) for row in rows), default=0))
        ]
        self.texts = [column for column in self.columns if column.holds_words]
        self.is_headed = bool(self.headed(*NAMING))

    def headed(self, *roles: Role) -> list[Column]:
        return [column for column in self.columns if column.heading.role in roles]

    def label(self, *columns: int) -> str:
        """What the user calls these columns: their headings, or else their numbers."""
        return " + ".join(self.columns[at].title or str(at + 1) for at in columns)

    def find(self, label: str) -> int:
        """Find a column by its heading, or else by its number or letter."""
        found = [c.at for c in self.columns if c.title and plain(c.title) == plain(label)]
        found += [c.at for c in self.columns if label.upper() in (str(c.at + 1), chr(65 + c.at))]
        if not found:
            columns = ", ".join(self.label(column.at) for column in self.columns[:30])
            raise Problem(Trouble.NO_SUCH_COLUMN, column=label, columns=columns)
        return found[0]

    def one_of(self, rivals: list[Roles], *, contested: bool) -> Layout:
        """The layout, if there is one way to read the table. Otherwise a question."""
        layouts = [self._layout(r, start, contested) for r in rivals for start in self.starts]
        if len(layouts) == 1:
            return layouts[0]
        if len(rivals) == 1:
            doubted, after = self.rows[self.starts[0]], self.rows[self.starts[1]]
            question = Problem(Trouble.HEADER_UNCLEAR, row=doubted.number, next=after.number)
        else:
            apart = ([n for n in each if not all(n in r for r in rivals)] for each in rivals)
            labels = [self.label(*columns) for columns in apart]
            reason = Trouble.COLUMN_TWICE if len({*labels}) == 1 else Trouble.COLUMNS_UNCLEAR
            question = Problem(reason, row=self.first.number, columns=" / ".join(labels))
        return Layout({}, self.starts[0], [question], layouts[:4])

    def _layout(self, roles: Roles, start: int, contested: bool = False) -> Layout:
        """Make a layout of these roles, with a remark on all that no heading says plainly."""
        names = [at for part in ("name", "first", "last") for at in roles if roles[at] == part]
        rest = [column for column in self.columns if column.at not in roles]
        traits = {
            c.at: trait for c in rest if (trait := trait_of(c.title, c.cells[: clues.SAMPLE]))
        }
        notes = self._team_notes(roles, [c for c in rest if c.cells and c.at not in traits])
        doubtful = contested or max(map(self._trust, names), default=0) < HEADED
        if names and (doubtful if self.is_headed else len(self.columns) > 1):
            notes.insert(0, Problem(Note.NAMES_GUESSED, column=self.label(*names)))
        if ages := [
            at for at, trait in traits.items() if trait == "age" and not self.columns[at].title
        ]:
            notes.append(Problem(Note.AGES_READ, column=self.label(*ages)))
        return Layout(roles, start, notes, traits=traits)

    def _team_notes(self, roles: Roles, rest: list[Column]) -> list[Problem]:
        """Say where the teams come from, and where else they could, unless that is plain."""
        unused = [c for c in self.headed("team") if c.at not in roles]
        if team := next((c for c in self.columns if roles.get(c.at) == "team"), None):
            if unused:
                return [Problem(Note.TEAMS_CHOSEN, column=team.title, other=unused[0].title)]
            guess = Problem(Note.TEAMS_GUESSED, column=self.label(team.at))
            return [] if team.is_surely_team else [guess]
        # Nearly every child has a team, but only a few have an allergy.
        filled = [c for c in rest if c.holds_words and len(c.cells) > 0.75 * len(self.body)]
        likely = (c for c in rest if c in unused or (c in filled and c.teamness > 1))
        return [Problem(Note.TEAMS_NOT_USED, column=self.label(column.at)) for column in likely]

    def people(self) -> list[Candidate]:
        """The columns, or pairs of them, that could hold the children's names, the best first."""
        nicknames = sorted(self.headed("nickname"), key=lambda column: column.heading.loose)
        called: Roles = {column.at: "nickname" for column in nicknames[:1]}
        found = [p._replace(roles=p.roles | called) for p in map(self._judge, self._persons())]
        if called and not any(each.rank[1:] and each.rank[0] > DOUBTFUL for each in found):
            found.append(self._judge(called))
        free = [c for c in self.texts if not c.heading.role and c.teamness < clues.LIKELY]
        found += [*map(self._judge, _pairs(free)), *(self._judge({c.at: "name"}) for c in free)]
        found.sort(key=lambda p: (p.rank, share(lambda name: len(name) > 1, p.names)), reverse=True)
        found = [each for each in found if each.rank][:8]
        return [each for n, each in enumerate(found) if not any(p.covers(each) for p in found[:n])]

    def teams(self, taken: Roles, given: str | None) -> list[Roles]:
        """The best place of the teams beside these names, or several that are as good."""
        if given:
            return [{} if given == "none" else {self.find(given): "team"}]
        ranks = {c: rank for c in self.columns if c.at not in taken and (rank := self._rank(c))}
        top = max(ranks.values(), default=())
        # Columns that group the rows alike, such as a team's code and its name, are one.
        alike = [c for c in ranks if ranks[c][-1] == top[-1]]
        named = {self._grouping(c): c for c in sorted(alike, key=lambda c: (c.wording, ranks[c]))}
        best = dict.fromkeys(named[self._grouping(c)].at for c in ranks if ranks[c] == top)
        return [{at: "team"} for at in best] or [self._ticks()]

    def _grouping(self, column: Column) -> tuple[int, ...]:
        seen: dict[str, int] = {}
        return tuple(seen.setdefault(plain(row.cell(column.at)), len(seen)) for row in self.body)

    def _ticks(self) -> Roles:
        """A column for each team, in which its children are ticked."""
        ticks = [c for c in self.columns if clues.sounds_like_a_team(c.title) and c.holds_ticks]
        one_each = share(lambda row: sum(bool(row.cell(c.at)) for c in ticks) == 1, self.body) > 0.7
        fits = len(ticks) > 1 and one_each and any(clues.names_a_team(c.title) for c in ticks)
        return {column.at: "ticks" for column in ticks if fits}

    def _rank(self, column: Column) -> tuple[int, ...]:
        """Rank a column as the teams, if it can be: by few values, a sure heading, the closest."""
        about, title, sure = column.heading, column.title, column.is_surely_team
        if about.role == "team" and column.cells:
            few = 2 <= len({*map(plain, column.cells)}) <= MAX_TEAMS
            tier = next(n for n in range(1, 7) if mentions(f"team_{n}", title))
            fits = sure or (few and (column.teamness or not (about.loose or plain(title) == "den")))
            return (few, sure, True, mentions("game", title) or -tier) if fits else ()
        fits = column.teamness and not about.other and len(column.cells) > len(self.body) / 2
        # Beside headed names, an unknown heading needs teams that we know by name.
        known = column.teamness == clues.KNOWN
        trusted = not self.is_headed or (known and not says("colour", column.cells[0]))
        return (True, False, False, known) if fits and trusted else ()

    def shape(self) -> Layout | None:
        """The layout with several children in a row, if one gives plausible names and teams."""
        line = self.texts if len(self.body) == 1 and not self.has_header else []
        evidence = [clues.name_evidence(column.cells) for column in line]
        if evidence.count(PEOPLE) > 1 or (line[2:] and not clues.holds_codes(self.first.filled)):
            note = Problem(Note.NAMES_IN_A_ROW, row=self.first.number)
            return Layout({column.at: "names" for column in line}, self.starts[0], [note])
        for layout in chain(self._twin_tables(), self._row_per_team(), self._column_per_team()):
            children = [*islice(Listing(self.rows[: clues.SAMPLE], layout, []), MAX_PLAYERS)]
            teams: dict[str, list[str]] = {}
            for child in children:
                teams.setdefault(child.team, []).append(child.name)
            evidence = [*map(clues.name_evidence, teams.values())]
            people = self.is_headed or share(lambda each: each == PEOPLE, evidence) > 0.6
            # Words that we do not know need teams that are surely teams.
            sure = share(lambda team: clues.names_a_team(team) or len(team) == 1, teams) > 0.5
            several = len(children) > len({child.at for child in children})
            if len(teams) > 1 and several and (people or (sure and all(evidence))):
                return layout
        return None

    def _twin_tables(self) -> Iterator[Layout]:
        """The same header several times, side by side."""
        persons = self._persons() or [{c.at: "nickname"} for c in self.headed("nickname")]
        roles = {c.at: c.heading.role for c in self.headed("nickname", "team")}
        roles |= {at: each[at] for each in persons for at in each}
        alike = len({plain(self.label(*each)) for each in persons}) == 1
        if alike and persons[1:] and len(self.headed("team")) in (0, len(persons)):
            twins = replace(self._layout(roles, self.starts[0]), findings=[])
            if len(twins.panels()) == len(persons):
                yield twins

    def _row_per_team(self) -> Iterator[Layout]:
        """A team and its names in each row. The names may run on beyond the header."""
        named = self.headed("name")[:1]
        if named and named[0].at == len(self.first.cells) - 1:
            named = self.columns[named[0].at :]
        lists = (self.headed("names") or named) if self.is_headed else self.texts[1:]
        if any(clues.is_surname_first(cell) for column in lists for cell in column.cells):
            return
        for team in (self.headed("team") if self.is_headed else self.texts)[:1]:
            once = len({*team.cells}) == len(team.cells) >= len(self.body) / 2
            sounds = all(map(clues.sounds_like_a_team, team.cells))
            if once and (self.is_headed or (sounds and clues.name_evidence(team.cells) < PEOPLE)):
                roles: Roles = {team.at: "team", **{column.at: "names" for column in lists}}
                yield self._layout(roles, self.starts[0])

    def _column_per_team(self) -> Iterator[Layout]:
        """A team above each column of names, or above each pair of columns."""
        repeats = any(c.cells.count(self.first.cell(c.at)) > 1 for c in self.texts)
        if self.is_headed or self.headed("team") or len(self.texts) < 2 or repeats:
            return
        heads: Roles = {c.at: "members" for c in self.texts if self.first.cell(c.at)}
        pairs = {at: each[at] for each in _pairs(self.texts) if min(each) in heads for at in each}
        people = filter(clues.is_person, self.first.filled)
        if all(clues.sounds_like_a_team(cell) or re.search("[:(]", cell) for cell in people):
            yield Layout(
                pairs if len(pairs) == 2 * len(heads) else heads, self.rows.index(self.first) + 1
            )

    def _persons(self) -> list[Roles]:
        """Group the name columns by person. A bare Name may be either half: Jméno, or Name."""
        halves = [c for c in self.headed("name") if c.holds_words and not c.holds_whole_names]
        free, pairs = self.headed("name", "first", "last"), list[Roles]()
        for one in self.headed("first", "last"):
            role: Role = "last" if one.heading.role == "first" else "first"
            trust = self._trust(one.at)
            mates = [
                (abs(self._trust(c.at) - trust), c in halves, abs(c.at - one.at), c.at)
                for c in free[:20]
                if c.heading.role == role or c in halves
            ]
            if mates and one in free:
                pairs.append({one.at: one.heading.role, min(mates)[-1]: role})
                free = [column for column in free if column.at not in pairs[-1]]
        return [Roles({column.at: "name"}) for column in free] + pairs

    def _judge(self, roles: Roles) -> Candidate:
        """Rank these columns as the children's names. With no rank, they cannot be."""
        rows = self.body[: clues.SAMPLE]
        names = [" ".join(filter(None, map(row.cell, roles))) for row in rows]
        given = [name for name in names if not says("nothing", name)]
        evidence = clues.name_evidence(
            given, named=any(self.columns[n].heading.role for n in roles)
        )
        if not evidence or (evidence < PEOPLE and not self._backs(roles, given)):
            return Candidate((), roles)
        rank = max(map(self._trust, roles)), evidence, 2 * len(given) >= len(rows)
        return Candidate(rank, roles, [{*plain(name).split()} for name in names])

    def _backs(self, roles: Roles, words: list[str]) -> bool:
        """Whether the table shows words that we do not know to be no towns, goods or teams."""
        if "nickname" in roles.values():
            return True
        if clues.are_teams(words) or mentions("goods", " ".join(self.first.cells)):
            return False
        if self.has_header:
            return all(self.columns[at].heading.role or says("who", self.label(at)) for at in roles)
        others = [c for c in self.columns if c.at not in roles]
        coded = any(c.holds_words and clues.holds_codes(c.cells) and not c.teamness for c in others)
        roled = any(clues.holds_roles(column.cells) for column in others)
        return len({*words}) == len(words) and not roled and not coded

    def _trust(self, at: int) -> int:
        about, title = self.columns[at].heading, self.columns[at].title
        if about.role and about.of_child:
            return HEADED if about.loose else OF_CHILD
        is_form = any(mentions("form_time", column.title) for column in self.columns[:at])
        plausible = about.role or about.of_child or title.endswith("?")
        vague = is_form and (about.loose or not about.role)
        return HEADED if plausible and not vague and not self._is_adults(at, is_form) else DOUBTFUL

    def _is_adults(self, at: int, is_form: bool) -> bool:
        """Whether a column of names is that of a parent, or of whoever filled in the form."""
        # A header of two rows may have Child above one Name, and Mother above the next.
        above, title = self.rows[self.top - 1] if self.top else NO_ROW, self.columns[at].title
        whose = above.part(range(at + 1)).filled[-1:] if above.filled[1:] else []
        theirs = any(mentions("someone_else", c) and not clues.is_aside(c) for c in whose)
        # A form puts its respondent's name after the times or the e-mail address.
        follows = is_form or (at > 0 and mentions("mail", self.label(at - 1)))
        is_first = self.headed("name", "first")[:1] == [self.columns[at]]
        return theirs or mentions("your", title) or (follows and is_first and says("name", title))


def _lines(rows: list[Row], top: int, blocks: Blocks) -> list[int]:
    """The places of the table's own rows: its first, and the others that are no total or leader."""
    captions = blocks.teams | blocks.labels
    lines = [n for n in range(top, len(rows)) if n not in captions and not rows[n].is_rule]
    return lines[:1] + [at for at in lines[1:] if not clues.is_aside(rows[at].filled[0])]


def _pairs(columns: list[Column]) -> list[Roles]:
    """The neighbours that hold a first name and a surname, with no heading to say so."""
    pairs = (sorted(pair, key=lambda column: column.firstness) for pair in pairwise(columns))
    return [
        {first.at: "first", last.at: "last"}
        for last, first in pairs
        if first.firstness - last.firstness >= 0.15 and not first.holds_whole_names
        if any(map(has_first_name, first.cells)) and share(has_first_name, last.cells) < 0.5
    ]
