"""The children and their teams, read from a grid by its layout."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path

from domain.files.faults import Fault, read_at_most
from domain.files.roster.decoding import looks_garbled
from domain.files.roster.findings import Note, Trouble
from domain.files.roster.grids import MAX_BYTES, Grid, Row, grid_of
from domain.files.roster.headers import Role
from domain.files.roster.layout import MAX_TEAMS, Layout, guess_layout
from domain.names import fold
from domain.problems import Problem
from domain.siege.limits import MAX_NAME

_TOTAL = re.compile(r"(celkem|soucet|pocet|total|sum|count|summe|gesamt|insgesamt|anzahl)\b")
_PRIVATE = re.compile(r"@|\d[\d /.-]{4,}\d")  # an address, a telephone or a birth number


@dataclass
class Child:
    row: int
    name: str
    team: str = ""
    surname: str = ""  # to tell two nicknames apart


@dataclass
class Reading:
    children: list[Child] = field(default_factory=list)
    teams: list[str] = field(default_factory=list)
    findings: list[Problem] = field(default_factory=list)

    @property
    def troubles(self) -> list[Problem]:
        return [each for each in self.findings if isinstance(each.reason, Trouble)]

    @property
    def notes(self) -> list[Problem]:
        return [each for each in self.findings if isinstance(each.reason, Note)]

    def deal(self, teams: Sequence[str]) -> None:
        """Each child without a team joins the smallest."""
        if self.children and not self.teams:
            self.findings.append(Problem(Note.DEALT))
        self.teams = self.teams or list(teams)
        sizes = Counter(child.team for child in self.children)
        for child in self.children:
            if not child.team:
                child.team = min(self.teams, key=lambda team: sizes[team])
                sizes[child.team] += 1


def read_roster(
    path: Path, teams: Sequence[str], *, exactly: bool, encoding: str | None, sheet: str | None
) -> Reading:
    """With nobody to ask: any trouble is an error. `teams` are dealt if the file names none."""
    content = read_at_most(path, MAX_BYTES)
    try:
        grid = grid_of(content, encoding, sheet)
    except Problem as problem:
        raise Problem(Fault.BAD_ROSTER, path=path, problems=[problem]) from problem
    reading = read(grid, guess_layout(grid))
    if exactly and len(reading.teams) not in (0, len(teams)):
        found = {"found": len(reading.teams), "wanted": len(teams)}
        reading.findings.append(Problem(Trouble.OTHER_NUMBER_OF_TEAMS, **found))
    if reading.troubles:
        raise Problem(Fault.BAD_ROSTER, path=path, problems=reading.troubles[:10])
    reading.deal(teams)
    return reading


def read(grid: Grid, layout: Layout) -> Reading:
    reading = Reading(findings=[*grid.findings, *layout.findings])
    header = grid.rows[layout.start - 1] if layout.start else Row(0, [])
    body = [row for row in grid.rows[layout.start :] if row.cells != header.cells]
    if "members" in layout.roles:
        columns = [n for n, role in enumerate(layout.roles) if role == "members"]
        reading.teams = [header.cell(n) for n in columns if header.cell(n)]
        listed = [
            Child(r.number, r.cell(n), header.cell(n)) for n in columns for r in body if r.cell(n)
        ]
    else:
        listed = list(_one_a_row(body, header, layout.roles, reading.findings))
    for child in listed:
        child.name = re.sub(r"^(\d{1,3}[.)]|[-•*–]) +", "", child.name)
        if _TOTAL.match(fold(child.name)) or ("members" in layout.roles and child.name.isdecimal()):
            reading.findings.append(Problem(Note.ROW_SKIPPED, row=child.row))
        elif (
            not _is_a_name(child.name) or _PRIVATE.search(child.team) or len(child.team) > MAX_NAME
        ):
            reading.findings.append(Problem(Trouble.NOT_A_NAME, row=child.row))
        else:
            reading.children.append(child)
            for text in filter(looks_garbled, (child.name, child.team)):
                reading.findings.append(Problem(Trouble.GARBLED, row=child.row, text=text))
    _gather_teams(reading)
    _tell_apart(reading)
    if not reading.children:
        reading.findings.append(Problem(Trouble.NOBODY))
    return reading


def _one_a_row(
    body: list[Row], header: Row, roles: list[Role], findings: list[Problem]
) -> Iterator[Child]:
    def text(row: Row, *wanted: Role) -> str:
        cells = (row.cell(roles.index(role)) for role in wanted if role in roles)
        return " ".join(cell for cell in cells if cell not in ("", "-", "–", "—"))

    # Merged cells, or a team written once above its members, leave the rows below empty.
    stated = [fold(text(row, "team")) for row in body]
    once_each = len(set(stated) - {""}) == len(stated) - stated.count("")
    fills_down = bool(stated and stated[0]) and once_each and stated.count("") > 1
    if fills_down:
        findings.append(Problem(Note.TEAMS_FILLED_DOWN))
    named = max((n for n, role in enumerate(roles) if role), default=0)
    team = ""
    for row in body:
        team = text(row, "team") or (team if fills_down else "")
        full = text(row, "name") or text(row, "first", "last")
        nickname = text(row, "nickname")
        if any(_TOTAL.match(fold(cell)) for cell in row.cells[:2]):
            findings.append(Problem(Note.ROW_SKIPPED, row=row.number))
        elif full or nickname:
            if len(row.cells) > len(header.cells) == named + 1 > 1 and _slipped(row, body, named):
                findings.append(Problem(Trouble.TOO_MANY_CELLS, row=row.number))
            yield Child(
                row.number, nickname or full, team, nickname and (text(row, "last") or full)
            )
        elif text(row, "team"):
            if not fills_down:
                findings.append(Problem(Trouble.NO_NAME, row=row.number))
        elif not re.fullmatch(r"\d*\.?", "".join(row.cells)):  # more than a running number
            findings.append(Problem(Note.ROW_SKIPPED, row=row.number))


def _slipped(row: Row, body: list[Row], column: int) -> bool:
    """A separator inside a name pushes the last column's value one further."""
    others = {fold(other.cell(column)) for other in body if other is not row}
    return fold(row.cell(column)) not in others


def _is_a_name(text: str) -> bool:
    is_error = re.fullmatch(r"#[A-ZÍÁ/0_]+[!?]?", text)  # such as #REF!
    fits = len(text) <= MAX_NAME - 10 and not re.search(r"[\x00-\x1f\x7f-\x9f]", text)
    return fits and any(map(str.isalpha, text)) and not (_PRIVATE.search(text) or is_error)


def _team_key(team: str) -> str:
    return fold(unicodedata.normalize("NFKC", team)).rstrip(".:")


def _gather_teams(reading: Reading) -> None:
    """Vlci, vlci and VLCI are one team, spelt as most spell it."""
    spellings: dict[str, Counter[str]] = {}
    for team in filter(None, (*reading.teams, *(child.team for child in reading.children))):
        spellings.setdefault(_team_key(team), Counter())[team] += 1
    usual = {
        key: max(
            seen,
            key=lambda team: (
                seen[team],
                team[0].isupper(),
                team == unicodedata.normalize("NFKC", team),
                -len(team),
                team != unicodedata.normalize("NFD", team),
            ),
        )
        for key, seen in spellings.items()
    }
    reading.teams = list(usual.values())
    for child in reading.children:
        child.team = usual.get(_team_key(child.team), "")
        if usual and not child.team:
            reading.findings.append(Problem(Trouble.NO_TEAM, row=child.row, name=child.name))
    if usual and not 2 <= len(usual) <= MAX_TEAMS:
        teams = ", ".join(reading.teams[:12])
        reading.findings.append(Problem(Trouble.NUMBER_OF_TEAMS, found=len(usual), teams=teams))


def _tell_apart(reading: Reading) -> None:
    times = Counter(child.name.casefold() for child in reading.children)
    taken = {name for name in times if times[name] == 1}
    for child in reading.children:
        if times[child.name.casefold()] > 1:
            first = f"{child.name} ({child.surname})"[:MAX_NAME] if child.surname else child.name
            names = (first if n == 1 else f"{child.name} ({n})" for n in count(1))
            name = next(name for name in names if name.casefold() not in taken)
            taken.add(name.casefold())
            if name != child.name:
                reading.findings.append(Problem(Note.TOLD_APART, row=child.row, name=name))
            child.name = name
