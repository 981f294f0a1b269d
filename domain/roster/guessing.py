"""Choosing a layout: a few candidate readings are weighed, and a close call is left to the user."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from domain.limits import MAX_PLAYERS
from domain.problems import Problem
from domain.roster import clues
from domain.roster import vocabulary as words
from domain.roster.cells import NO_ROW, Grid, Row, column_of
from domain.roster.clues import POSSIBLE, Column, Role, has_first_name, mentions, plain, says, share
from domain.roster.findings import Note, Trouble
from domain.roster.layout import Layout, Listing, Roles, sections_in
from domain.roster.limits import MAX_TEAMS

CLEARLY = 1.25  # a winner has this many times the weight of any other reading
# What a heading multiplies its column's evidence by.
UNHEADED, LOOSE, RESPONDENT, HEADED, OF_CHILD = 1, 2, 4, 8, 32


class Candidate(NamedTuple):
    """One way to find the names in a table, and the weight of its evidence."""

    weight: float
    roles: Roles
    names: Sequence[set[str]] = ()  # the words of each row's name

    def covers(self, other: "Candidate") -> bool:
        """Whether the other gives the same people, if only by a part of their names."""
        nested = [a <= b or a >= b for a, b in zip(self.names, other.names, strict=True)]
        return self.weight > POSSIBLE and share(bool, nested) > 0.8


def guess_layout(grid: Grid, names: Sequence[str] = (), team: str | None = None) -> Layout:
    """Choose the best layout. `names` and `team` are columns that the user has named."""
    table = Table(grid.rows, [*names, team or ""])
    if not (names or team) and (shape := table.shape()):
        return shape
    parts: list[Role] = ["name"] if len(names) == 1 else ["first", "last"]
    named = dict(zip(map(table.find, names), parts, strict=False))
    if not (people := [Candidate(HEADED, named)] if names else table.people()):
        reason = Trouble.TOO_MANY_CHILDREN if len(table.body) > MAX_PLAYERS else Trouble.NO_NAMES
        return Layout({}, table.start, [Problem(reason, most=MAX_PLAYERS)] if table.body else [])
    close = [each.roles for each in people if each.weight * CLEARLY > people[0].weight]
    given: list[Roles] = [{table.find(team): "team"}] if team and team != "none" else [{}]
    rivals = [each | t for each in close for t in (given if team else table.teams(each))][:4]
    if len(rivals) == 1:
        return table.layout(rivals[0], *(p.roles for p in people[1:2] if p.weight > POSSIBLE))
    labels = [table.label(*(n for n in r if any(n not in o for o in rivals))) for r in rivals]
    reason = Trouble.COLUMN_TWICE if len({*labels}) == 1 else Trouble.COLUMNS_UNCLEAR
    question = Problem(reason, row=table.first.number, columns=" / ".join(labels))
    return Layout({}, table.start, [question], [*map(table.layout, rivals)])


def guess_sheet(sheets: dict[str, list[Row]]) -> Grid:
    """Choose the sheet that holds the children, or join them all if each is a team."""
    tables = {name: Table(rows) for name, rows in sheets.items()}
    weights = {
        name: LOOSE if table.shape() else min(LOOSE, sum(p.weight for p in table.people()[:1]))
        for name, table in tables.items()
        if not says(f"{words.STAFF}|{words.WITHDRAWN}", name)
    }
    close = [name for name in weights if weights[name] * CLEARLY > max(weights.values())]
    are_teams = all(map(clues.sounds_like_a_team, close)) and len(close) > 1
    are_teams = are_teams and share(clues.names_a_team, close) >= 0.5
    if are_teams and not any(tables[name].headed("team") for name in close):
        rows = [row for n in close for row in (Row(0, [f"{n}:"], [f"{n}:"]), *sheets[n])]
        return Grid(rows, sheets=[*sheets], findings=[Problem(Note.TEAMS_IN_SHEETS)])
    sheet, reason = [*close, *sheets][0], Trouble.SEVERAL_SHEETS if close[1:] else Note.SHEET_CHOSEN
    findings = [Problem(reason, sheet=sheet, sheets=", ".join(close))] if len(sheets) > 1 else []
    return Grid(sheets[sheet], sheet=sheet, sheets=[*sheets], findings=findings)


class Table:
    """Rows split into titles, header and body, which offer the ways to read their columns."""

    def __init__(self, rows: list[Row], named: Sequence[str] = ()) -> None:
        known = _known_header(rows[: clues.HEADER_WITHIN], named)
        self.rows, self.top = rows, _titles(rows) if known is None else known
        self.sections = sections_in(rows, self.top + (known is not None))
        lines = [row for at, row in enumerate(rows) if at >= self.top and at not in self.sections]
        self.first = first = lines[0] if lines else NO_ROW
        lines = lines[:1] + [row for row in lines[1:] if not clues.is_aside(row.filled[0])]
        below = [row for row in lines if row.cells != first.cells]
        self.has_header = known is not None or _differs(first, below)
        self.body = below if self.has_header else lines
        self.start = rows.index(first) + 1 if self.has_header else self.top
        self.columns = [
            Column(at, first.cell(at) if self.has_header else "", column_of(self.body, at))
            for at in range(max((len(row.cells) for row in rows), default=0))
        ]
        self.texts = [column for column in self.columns if column.holds_words]
        self.is_headed = bool(self.headed("name", "first", "last", "nickname", "names"))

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

    def layout(self, roles: Roles, runner_up: Roles | None = None) -> Layout:
        """Make a layout of these roles, with a remark on all that no heading says plainly."""
        notes = []
        names = [at for at in roles if roles[at] in ("name", "first", "last")]
        if names and not self.is_headed and len(self.columns) > 1:
            places = {roles[at]: at + 1 for at in names}
            notes.append(Problem(Note.PARTS_GUESSED if names[1:] else Note.NAMES_GUESSED, **places))
        elif names and self.is_headed and (runner_up or max(map(self._trust, names)) < HEADED):
            reason = Note.NAME_COLUMN_CHOSEN if runner_up else Note.NAME_COLUMN_GUESSED
            other = self.label(*runner_up or ())
            notes.append(Problem(reason, column=self.label(*names), other=other))
        unused = [c for c in self.headed("team") if c.at not in roles]
        if not (team := next((c for c in self.columns if roles.get(c.at) == "team"), None)):
            unused += [c for c in self.texts if c.teamness > 1 and not c.heading.role]
            labels = [self.label(c.at) for c in unused if c.cells and c.at not in roles]
            notes += [Problem(Note.TEAMS_NOT_USED, column=label) for label in labels]
        elif unused:
            notes.append(Problem(Note.TEAM_COLUMN_CHOSEN, column=team.title, other=unused[0].title))
        elif not team.is_surely_team:
            reason = Note.TEAM_COLUMN_GUESSED if team.title else Note.TEAMS_GUESSED
            notes.append(Problem(reason, column=team.title or team.at + 1))
        return Layout(roles, self.start, notes)

    def people(self) -> list[Candidate]:
        """The columns, or pairs of them, that could hold the children's names, the best first."""
        nicknames = sorted(self.headed("nickname"), key=lambda column: column.heading.loose)
        called: Roles = {column.at: "nickname" for column in nicknames[:1]}
        found = [p._replace(roles=p.roles | called) for p in map(self._weigh, self._persons())]
        if called and not any(each.weight > POSSIBLE for each in found):
            found.append(self._weigh(called))
        free = [c for c in self.texts if not c.heading.role and c.teamness < clues.LIKELY]
        found += [*map(self._weigh, _pairs(free)), *(self._weigh({c.at: "name"}) for c in free)]
        found.sort(key=lambda p: (-p.weight, -share(lambda name: len(name) > 1, p.names)))
        found = [each for each in found if each.weight][:8]
        return [each for n, each in enumerate(found) if not any(p.covers(each) for p in found[:n])]

    def teams(self, taken: Roles) -> list[Roles]:
        """The best place of the teams beside these names, or several that are as good."""
        ranks = {c.at: rank for c in self.columns if c.at not in taken and (rank := self._rank(c))}
        best: list[Roles] = [{at: "team"} for at in ranks if ranks[at] == max(ranks.values())]
        ticks = [c for c in self.columns if clues.sounds_like_a_team(c.title) and c.holds_ticks]
        one_each = share(lambda row: sum(bool(row.cell(c.at)) for c in ticks) == 1, self.body) > 0.7
        fits = len(ticks) > 1 and one_each and any(clues.names_a_team(c.title) for c in ticks)
        return best or [{column.at: "ticks" for column in ticks if fits}]

    def _rank(self, column: Column) -> tuple[int, ...]:
        """Rank a column as the teams, if it can be: by few values, a sure heading, the closest."""
        about, title, sure = column.heading, column.title, column.is_surely_team
        if about.role == "team" and column.cells:
            few = 2 <= len({*map(plain, column.cells)}) <= MAX_TEAMS
            tier = next(n for n, each in enumerate(words.TEAM_WORDS) if mentions(each, title))
            fits = sure or (few and (column.teamness or not (about.loose or says("den", title))))
            return (few, sure, True, mentions(words.GAME, title) or -tier) if fits else ()
        fits = column.teamness and not about.other and len(column.cells) > len(self.body) / 2
        # Beside headed names, an unknown heading needs teams that we know by name.
        known = column.teamness == clues.KNOWN
        trusted = not self.is_headed or (known and not says(words.COLOURS, column.cells[0]))
        return (True, False, False, known) if fits and trusted else ()

    def shape(self) -> Layout | None:
        """The layout with several children in a row, if one gives plausible names and teams."""
        line = self.texts if len(self.body) == 1 and not self.has_header else []
        if line[2:] or sum(clues.name_evidence(c.cells) > POSSIBLE for c in line) > 1:
            note = Problem(Note.NAMES_IN_A_ROW, row=self.first.number)
            return Layout({column.at: "names" for column in line}, self.start, [note])
        for layout in self._shapes():
            children = [*islice(Listing(self.rows[: clues.SAMPLE], layout, []), MAX_PLAYERS)]
            teams: dict[str, list[str]] = {}
            for child in children:
                teams.setdefault(child.team, []).append(child.name)
            evidence = [*map(clues.name_evidence, teams.values())]
            people = self.is_headed or share(lambda each: each > POSSIBLE, evidence) > 0.6
            # Words that we do not know need teams that are surely teams.
            sure = share(lambda team: clues.names_a_team(team) or len(team) == 1, teams) > 0.5
            several = len(children) > len({child.at for child in children})
            if len(teams) > 1 and several and (people or (sure and all(evidence))):
                return layout
        return None

    def _shapes(self) -> Iterator[Layout]:
        persons, teams, texts = self._persons(), self.headed("team"), self.texts
        # The same header several times, side by side.
        twins = len(persons) > 1 and len({plain(self.label(*each)) for each in persons}) == 1
        if twins and (not teams or (len(teams) == len(persons) and _alternate(persons, teams))):
            roles = {c.at: c.heading.role for c in self.headed("nickname", "team")}
            yield Layout(roles | {at: each[at] for each in persons for at in each}, self.start)
        # A row for each team. Its names may run on beyond the header.
        named = self.headed("name")[:1]
        if named and named[0].at == len(self.first.cells) - 1:
            named = self.columns[named[0].at :]
        lists = (self.headed("names") or named) if self.is_headed else texts[1:]
        for team in teams[:1] if self.is_headed else texts[:1]:
            once = len({*team.cells}) == len(team.cells) >= len(self.body) / 2
            sounds = all(map(clues.sounds_like_a_team, team.cells))
            sure = self.is_headed or (sounds and clues.name_evidence(team.cells) <= POSSIBLE)
            if once and sure and not any(clues.is_surname_first(c) for n in lists for c in n.cells):
                yield self.layout({team.at: "team", **{column.at: "names" for column in lists}})
        repeats = any(column.cells.count(self.first.cell(column.at)) > 1 for column in texts)
        if self.is_headed or teams or len(texts) < 2 or repeats:
            return
        # A column for each team, or a pair of columns.
        heads: Roles = {c.at: "members" for c in texts if self.first.cell(c.at)}
        pairs = {at: each[at] for each in _pairs(texts) if min(each) in heads for at in each}
        tests = has_first_name, clues.is_full_name, clues.is_nickname
        people = [cell for cell in self.first.filled if any(test(cell) for test in tests)]
        if all(clues.sounds_like_a_team(cell) or ":" in cell or "(" in cell for cell in people):
            start = self.rows.index(self.first) + 1
            yield Layout(pairs if len(pairs) == 2 * len(heads) else heads, start)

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

    def _weigh(self, roles: Roles) -> Candidate:
        """Weigh these columns as the children's names, by their content and their headings."""
        rows = self.body[: clues.SAMPLE]
        names = [" ".join(filter(None, map(row.cell, roles))) for row in rows]
        given = [name for name in names if not says(words.NOTHING, name)]
        evidence = clues.name_evidence(given)
        if evidence < clues.PEOPLE and not self._backs(roles, given, evidence):
            evidence = 0
        filled = min(1, 2 * len(given) / max(1, sum(len(row.filled) > 1 for row in rows)))
        weight = evidence * filled * max(map(self._trust, roles))
        return Candidate(weight, roles, [{*plain(name).split()} for name in names])

    def _backs(self, roles: Roles, names: list[str], evidence: float) -> bool:
        """Whether the table shows words that we do not know to be no towns, goods or teams."""
        rest = [c for c in self.columns if c.at not in roles and c.cells]
        if share(clues.names_a_team, names) > 0.5 and len({*names}) <= MAX_TEAMS:
            teams = any(c.is_surely_team or (c.teamness and not c.title) for c in rest)
            aged = any(mentions(words.AGES, column.title) for column in rest)
            called = "nickname" in roles.values() or max(map(self._trust, roles)) == OF_CHILD
            if not (self.sections or teams or aged or called):
                return False
        if self.has_header:
            goods = any(mentions(words.GOODS, column.title) for column in rest)
            return all(self.columns[at].heading.role for at in roles) and not goods
        rest = [column for column in rest if column.holds_words or len(column.cells[0]) > 3]
        plausible = len({*names}) == len(names) and (not rest or any(c.teamness for c in rest))
        roled = any(clues.holds_roles(column.cells) for column in rest)
        return (plausible or evidence > POSSIBLE) and not roled

    def _trust(self, at: int) -> int:
        about, title = self.columns[at].heading, self.columns[at].title
        if not about.role:
            return LOOSE if about.of_child else UNHEADED
        if about.of_child:
            return HEADED if about.loose else OF_CHILD
        # A header of two rows may have Child above one Name, and Mother above the next.
        above = self.rows[self.top - 1] if self.top else NO_ROW
        whose = above.part(range(at + 1)).filled[-1:] if above.filled[1:] else []
        theirs = any(mentions(words.SOMEONE_ELSE, c) and not clues.is_aside(c) for c in whose)
        # A form puts its respondent's name after the times and the e-mail address.
        times = sum(mentions(words.FORM_TIMES, column.title) for column in self.columns[:at])
        mailed = at and mentions("e?mail", self.label(at - 1))
        own = says("name|jmeno", title) and (times or mailed)
        if theirs or (own and mailed and times > 1) or mentions(words.YOUR, title):
            return UNHEADED
        return RESPONDENT if own else LOOSE if about.loose else HEADED


def _alternate(persons: list[Roles], teams: list[Column]) -> bool:
    """Whether the first child's and team's columns both stand before the second's."""
    one, other = sorted(map(min, persons))[:2]
    return max(one, teams[0].at) < min(other, teams[1].at)


def _pairs(columns: list[Column]) -> list[Roles]:
    """The neighbours that hold a first name and a surname, with no heading to say so."""
    pairs = (sorted(pair, key=lambda column: column.firstness) for pair in pairwise(columns))
    return [
        {first.at: "first", last.at: "last"}
        for last, first in pairs
        if first.firstness - last.firstness >= 0.25 and not first.holds_whole_names
        if share(has_first_name, last.cells) < 0.5
    ]


def _known_header(rows: list[Row], named: Sequence[str]) -> int | None:
    """Find the row with the most headings that we know, or with one that the user has named."""
    wanted = {plain(label) for label in named if len(label) > 2} - {"none"}
    lone = Counter(row.filled[0] for row in rows if len(row.filled) == 1)
    scores = [
        clues.headings_in(row.cells)
        + (lone[row.filled[0]] > 1 and clues.heading(row.filled[0]).bare)  # above each block
        + 9 * len(wanted & {*map(plain, row.cells)})
        for row in rows
    ]
    for at, row in enumerate(rows[:-1]):
        scores[at + 1] *= not clues.is_staff(" ".join(row.filled))  # the leaders' own table
    return scores.index(max(scores)) if any(scores) else None


def _differs(row: Row, below: list[Row]) -> bool:
    """Whether a row heads the rows below it, rather than being one of them. Its cells vote."""

    def kind(cell: str) -> str:
        kinds = clues.is_data(cell), has_first_name(cell), clues.names_a_team(cell), True
        return ("data", "person", "team", "")[kinds.index(True)]

    votes = 0
    for at, cell in enumerate(row.cells):
        if not cell or not (cells := column_of(below[: clues.SAMPLE], at)):
            continue
        about, usual = clues.heading(cell), Counter(map(kind, cells)).most_common(1)[0][0]
        alike = usual == "person" and clues.is_full_name(cell) and not about.role
        if alike or plain(cell) in map(plain, cells) or kind(cell) == "person":
            votes -= 2
        elif about.bare:
            votes += usual == "person" or len(row.filled) == 1
        elif about.other or (about.role and not about.loose) or cell.endswith("?"):
            votes += 1
        elif kind(cell) == usual != "" or clues.is_full_name(cell):
            votes -= 1
        elif usual in ("data", "team") or clues.team_evidence(cells):
            votes += usual == "data" or not clues.sounds_like_a_team(cell) or len(row.filled) > 2
    return votes > 0


def _titles(rows: list[Row]) -> int:
    """Count the rows at the top of a list with no known header that are no part of it."""
    start, named = 0, [has_first_name(row.filled[0]) for row in rows]
    is_wide = share(lambda row: len(row.filled) > 1, rows) > 1 / 3
    gaps = [n for n in range(1, len(rows)) if rows[n].number > rows[n - 1].number + 1]
    if not is_wide and len(gaps) == 1 and gaps[0] <= 2 < len(rows) - gaps[0]:
        start = gaps[0] if not any(named[: gaps[0]]) and sum(named) >= len(rows) / 3 else 0
    for at, row in enumerate(rows[start:-1], start):
        text = row.filled[0]
        phrase = clues.is_phrase(text) and all(r.filled[0].istitle() for r in rows[at + 1 : at + 6])
        # A table may be ragged at the bottom, but a lone cell at its top is a title.
        lone = len(row.filled) == 1 and (":" in text or not named[at]) and (is_wide or phrase)
        titled = clues.is_title(text) and not any(map(has_first_name, row.filled))
        if not (lone or titled or clues.is_aside(text) or text.endswith(":")):
            return at
    return max(0, len(rows) - 1)
