"""The children and their teams, read from a grid by its layout."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain, count
from pathlib import Path

from domain.files.faults import Fault, read_at_most
from domain.limits import MAX_NAME, MAX_PLAYERS
from domain.names import fold
from domain.problems import Problem
from domain.roster.by_content import by_content
from domain.roster.by_header import by_header, header_in
from domain.roster.cells import Grid
from domain.roster.decoding import looks_garbled
from domain.roster.findings import Note, Trouble
from domain.roster.grids import grid_of
from domain.roster.hints import is_doubtful_child
from domain.roster.layout import Layout
from domain.roster.limits import MAX_BYTES, MAX_TEAMS
from domain.roster.listing import Child, Listing

_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_PRIVATE = re.compile(r"@|\d[\d /.-]{4,}\d")  # an address, a telephone or a birth number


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


def guess_layout(grid: Grid) -> Layout:
    header = header_in(grid.rows)
    return by_content(grid) if header is None else by_header(grid, header)


def read(grid: Grid, layout: Layout) -> Reading:
    reading = Reading(findings=[*grid.findings, *layout.findings])
    # Where the columns are in doubt, what looks wrong in a row is only a sign of that.
    in_doubt = any(each.reason is Trouble.COLUMNS_UNCLEAR for each in layout.findings)
    faults = [] if in_doubt else reading.findings
    listing = Listing(grid.rows, layout, faults)
    for number, child in enumerate(listing):
        if number == MAX_PLAYERS:
            reading.findings.append(Problem(Trouble.TOO_MANY_CHILDREN, most=MAX_PLAYERS))
            break
        child.name = re.sub(r"^(\d{1,3}[.)] *|\d{1,3} +(?=\w\w)|[-•*–] +)", "", child.name)
        if _is_a_name(child.name) and _is_a_team(child.team):
            reading.children.append(child)
            if not child.surname and is_doubtful_child(child.name):
                faults.append(Problem(Note.TAKEN_AS_A_CHILD, row=child.row, name=child.name))
            for text in filter(looks_garbled, (child.name, child.team)):
                faults.append(Problem(Trouble.GARBLED, row=child.row, text=text))
        else:
            faults.append(Problem(Trouble.NOT_A_NAME, row=child.row))
    reading.teams = [*filter(_is_a_team, listing.teams)]
    _gather_teams(reading)
    _tell_apart(reading)
    if not reading.children:
        reading.findings.append(Problem(Trouble.NOBODY))
    return reading


def _is_a_team(text: str) -> bool:
    return len(text) <= MAX_NAME and not (_PRIVATE.search(text) or _CONTROL.search(text))


def _is_a_name(text: str) -> bool:
    is_error = re.fullmatch(r"#[A-ZÍÁ/0_]+[!?]?", text)  # such as #REF!
    fits = len(text) <= MAX_NAME - 10 and not _CONTROL.search(text)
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
    numbers = {name: count(2) for name in times}
    for child in reading.children:
        if times[child.name.casefold()] > 1:
            first = (
                f"{child.name} ({child.surname})"[:MAX_NAME]
                if _is_a_name(child.surname)
                else child.name
            )
            numbered = (f"{child.name} ({n})" for n in numbers[child.name.casefold()])
            names = chain([first], numbered)
            name = next(name for name in names if name.casefold() not in taken)
            taken.add(name.casefold())
            if name != child.name:
                reading.findings.append(Problem(Note.TOLD_APART, row=child.row, name=name))
            child.name = name
