"""Choosing a layout: a few candidate readings are ranked, and a tie is left to the user."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from domain.limits import MAX_PLAYERS
from domain.problems import Problem
from domain.roster import clues
from domain.roster.cells import NO_ROW, Grid, Row, column_of
from domain.roster.clues import PEOPLE, Role, has_first_name, mentions, plain, says, share
from domain.roster.findings import Note, Trouble
from domain.roster.layout import NAMING, Layout, Listing, Roles, sections_in
from domain.roster.limits import MAX_TEAMS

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
        # How much more it looks like first names than like surnames.
        surnames = share(lambda cell: says("surname", cell), sample)
        self.firstness = share(clues.is_first_name, sample) - surnames / 2


def guess_layout(grid: Grid, names: Sequence[str] = (), team: str | None = None) -> Layout:
    """Choose the best layout. `names` and `team` are columns that the user has named."""
    table = Table(grid.rows, [*names, team or ""])
    if not (names or team) and (shape := table.shape()):
        return shape
    parts: list[Role] = ["name"] if len(names) == 1 else ["first", "last"]
    named = dict(zip(map(table.find, names), parts, strict=False))
    if not (people := [Candidate((), named)] if names else table.people()):
        reason = Trouble.TOO_MANY_CHILDREN if len(table.body) > MAX_PLAYERS else Trouble.NO_NAMES
        return Layout({}, table.start, [Problem(reason, most=MAX_PLAYERS)] if table.body else [])
    best = [each.roles for each in people if each.rank == people[0].rank]
    given: list[Roles] = [{table.find(team): "team"}] if team and team != "none" else [{}]
    rivals = [each | t for each in best for t in (given if team else table.teams(each))][:4]
    if len(rivals) == 1:
        return table.layout(rivals[0], contested=any(p.rank[1] == PEOPLE for p in people[1:]))
    labels = [table.label(*(n for n in r if any(n not in o for o in rivals))) for r in rivals]
    reason = Trouble.COLUMN_TWICE if len({*labels}) == 1 else Trouble.COLUMNS_UNCLEAR
    question = Problem(reason, row=table.first.number, columns=" / ".join(labels))
    return Layout({}, table.start, [question], [*map(table.layout, rivals)])


def guess_sheet(sheets: dict[str, list[Row]]) -> Grid:
    """Choose the sheet that holds the children, or join them all if each is a team."""
    tables = {name: Table(rows) for name, rows in sheets.items()}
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


class Table:
    """Rows split into titles, header and body, which offer the ways to read their columns."""

    def __init__(self, rows: list[Row], named: Sequence[str] = ()) -> None:
        known = _known_header(rows[: clues.HEADER_WITHIN], named)
        self.rows, self.top = rows, _titles(rows) if known is None else known
        sections = sections_in(rows, self.top + (known is not None))
        lines = [row for at, row in enumerate(rows) if at >= self.top and at not in sections]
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

    def layout(self, roles: Roles, *, contested: bool = False) -> Layout:
        """Make a layout of these roles, with a remark on all that no heading says plainly."""
        notes = []
        names = [at for at in roles if roles[at] in ("name", "first", "last")]
        if names and not self.is_headed and len(self.columns) > 1:
            places = {roles[at]: at + 1 for at in names}
            notes.append(Problem(Note.PARTS_GUESSED if names[1:] else Note.NAMES_GUESSED, **places))
        elif names and self.is_headed and (contested or max(map(self._trust, names)) < HEADED):
            notes.append(Problem(Note.NAME_COLUMN_GUESSED, column=self.label(*names)))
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
        found = [p._replace(roles=p.roles | called) for p in map(self._judge, self._persons())]
        if called and not any(each.rank[1:] and each.rank[0] > DOUBTFUL for each in found):
            found.append(self._judge(called))
        free = [c for c in self.texts if not c.heading.role and c.teamness < clues.LIKELY]
        found += [*map(self._judge, _pairs(free)), *(self._judge({c.at: "name"}) for c in free)]
        found.sort(key=lambda p: (p.rank, share(lambda name: len(name) > 1, p.names)), reverse=True)
        found = [each for each in found if each.rank][:8]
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
        if line[2:] or sum(clues.name_evidence(c.cells) == PEOPLE for c in line) > 1:
            note = Problem(Note.NAMES_IN_A_ROW, row=self.first.number)
            return Layout({column.at: "names" for column in line}, self.start, [note])
        for layout in self._shapes():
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

    def _shapes(self) -> Iterator[Layout]:
        persons, teams, texts = self._persons(), self.headed("team"), self.texts
        # The same header several times, side by side.
        persons = persons or [{column.at: "nickname"} for column in self.headed("nickname")]
        roles = {c.at: c.heading.role for c in self.headed("nickname", "team")}
        twins = Layout(roles | {at: each[at] for each in persons for at in each}, self.start)
        alike = len({plain(self.label(*each)) for each in persons}) == 1
        if alike and len(twins.panels()) == len(persons) > 1 and len(teams) in (0, len(persons)):
            yield twins
        # A row for each team. Its names may run on beyond the header.
        named = self.headed("name")[:1]
        if named and named[0].at == len(self.first.cells) - 1:
            named = self.columns[named[0].at :]
        lists = (self.headed("names") or named) if self.is_headed else texts[1:]
        for team in teams[:1] if self.is_headed else texts[:1]:
            once = len({*team.cells}) == len(team.cells) >= len(self.body) / 2
            sounds = all(map(clues.sounds_like_a_team, team.cells))
            sure = self.is_headed or (sounds and clues.name_evidence(team.cells) < PEOPLE)
            if once and sure and not any(clues.is_surname_first(c) for n in lists for c in n.cells):
                yield self.layout({team.at: "team", **{column.at: "names" for column in lists}})
        repeats = any(column.cells.count(self.first.cell(column.at)) > 1 for column in texts)
        if self.is_headed or teams or len(texts) < 2 or repeats:
            return
        # A column for each team, or a pair of columns.
        heads: Roles = {c.at: "members" for c in texts if self.first.cell(c.at)}
        pairs = {at: each[at] for each in _pairs(texts) if min(each) in heads for at in each}
        people = filter(clues.is_person, self.first.filled)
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

    def _judge(self, roles: Roles) -> Candidate:
        """Rank these columns as the children's names. With no rank, they cannot be."""
        rows = self.body[: clues.SAMPLE]
        names = [" ".join(filter(None, map(row.cell, roles))) for row in rows]
        given = [name for name in names if not says("nothing", name)]
        evidence = clues.name_evidence(given)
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
        roled = any(clues.holds_roles(column.cells) for column in self.columns)
        return len({*words}) == len(words) and not roled

    def _trust(self, at: int) -> int:
        about, title = self.columns[at].heading, self.columns[at].title
        if about.role and about.of_child:
            return HEADED if about.loose else OF_CHILD
        # A header of two rows may have Child above one Name, and Mother above the next.
        above = self.rows[self.top - 1] if self.top else NO_ROW
        whose = above.part(range(at + 1)).filled[-1:] if above.filled[1:] else []
        theirs = any(mentions("someone_else", c) and not clues.is_aside(c) for c in whose)
        # A form puts its respondent's name after the times or the e-mail address.
        is_form = any(mentions("form_time", column.title) for column in self.columns[:at])
        follows = is_form or (at and mentions("mail", self.label(at - 1)))
        is_first = self.headed("name", "first")[:1] == [self.columns[at]]
        own = mentions("your", title) or (follows and is_first and says("name", title))
        vague = about.loose or not about.role
        rivals = about.role or about.of_child or title.endswith("?")
        return DOUBTFUL if theirs or own or not rivals or (vague and is_form) else HEADED


def _pairs(columns: list[Column]) -> list[Roles]:
    """The neighbours that hold a first name and a surname, with no heading to say so."""
    pairs = (sorted(pair, key=lambda column: column.firstness) for pair in pairwise(columns))
    return [
        {first.at: "first", last.at: "last"}
        for last, first in pairs
        if first.firstness - last.firstness >= 0.15 and not first.holds_whole_names
        if any(map(has_first_name, first.cells)) and share(has_first_name, last.cells) < 0.5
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
    votes = 0
    for at, cell in enumerate(row.cells):
        if not cell or not (cells := column_of(below[: clues.SAMPLE], at)):
            continue
        about, people = clues.heading(cell), clues.name_evidence(cells) == PEOPLE
        alike = people and clues.is_person(cell) and not about.role
        alike = alike or (about.bare and all(map(clues.is_counted, [cell, *cells])))
        if alike or has_first_name(cell) or plain(cell) in map(plain, cells):
            votes -= 2
        elif about.bare:
            votes += people or len(row.filled) == 1
        elif about.other or (about.role in NAMING and not about.loose) or cell.endswith("?"):
            votes += 1
        elif share(clues.is_data, cells) > 0.5:
            votes += -1 if clues.is_data(cell) else 1
        elif clues.team_evidence(cells):
            votes += -1 if clues.names_a_team(cell) else 1
    return votes > 0


def _titles(rows: list[Row]) -> int:
    """Count the rows at the top of a list with no known header that are no part of it."""
    is_wide = share(lambda row: len(row.filled) > 1, rows) > 1 / 3
    named = share(lambda row: has_first_name(row.filled[0]), rows) >= 1 / 3
    gaps = [n for n in range(1, len(rows)) if rows[n].number > rows[n - 1].number + 1]
    for at, row in enumerate(rows[:-1]):
        text, below = row.filled[0], [each.filled[0] for each in rows[at + 1 : at + 6]]
        # A table may be ragged at the bottom, but a lone cell at its top is a title. In a list,
        # a title is set off by a gap, by a team's colon below it, or by its small letters.
        apart = named and len(gaps) == 1 and at < gaps[0] <= 2 < len(rows) - gaps[0]
        phrase = clues.is_phrase(text) and all(map(str.istitle, below))
        lone = len(row.filled) == 1 and (":" in text or not has_first_name(text))
        lone = lone and (is_wide or apart or phrase or below[0].endswith(":"))
        titled = clues.is_title(text) and not any(map(has_first_name, row.filled))
        if not (lone or titled or clues.is_aside(text) or text.endswith(":")):
            return at
    return max(0, len(rows) - 1)
