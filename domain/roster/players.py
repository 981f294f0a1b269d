"""The children and their teams, read from a grid by its layout."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from domain.limits import MAX_NAME, MAX_PLAYERS
from domain.names import fold
from domain.problems import Problem
from domain.roster import ages, clues
from domain.roster.cells import MAX_TEAMS, Grid, column_of
from domain.roster.findings import Note, Trouble
from domain.roster.guessing import guess_sheet
from domain.roster.layout import Layout, ListedChild, Listing, names_somebody
from domain.roster.text import rows_in, text_grid
from domain.teams.editing import Traits, dealing
from domain.teams.roster import Player

# A control character, an address, a telephone or birth number, or a spreadsheet's #REF!.
_NO_NAME = re.compile(r"[\x00-\x1f\x7f-\x9f@]|\d[\d /.-]{4,}\d|^#[A-ZÍÁ/0_]+[!?]?$")
_SEVERAL = re.compile(r":|,.*,| \S+, \S+ ")  # a caption, or a list of names
# Lost letters, or letters read in another encoding than they were written in: Ińigo, Hélčne.
_GARBLED = re.compile(
    r"[\ufffd©®¹³¾¼»«§¶±¦¬¤¸˛ˇ˘™‰†‡ƒ]|[^\W\d]\?|\?[^\W\d]|[ÃĂÅĹÄÐĐ][^\w\s'.-]|[áíéýů]ą"
    r"|[a-z][À-ÞŠŽŤŹ]|\b[A-Z][ŠŽź][a-z]|ń[aeio]|[ilré]č[lnrsv]e\b|…[a-z]"
)
_NO_CHILD = re.compile(r" (a|and|und|&) | [a-z]\S* \S*[.!a-z]$")  # two children, or a sentence
_CERTAIN = ("utf-8", "utf-8-sig", "utf-16")  # the last two have a byte-order mark
_LEFT_OUT = (Note.ROW_SKIPPED, Note.NOT_PLAYING, Note.HIDDEN, Note.UNTICKED, Note.ABOVE_THE_HEADER)


@dataclass
class Reading:
    """The children and teams of a roster, and what was found on the way."""

    children: list[ListedChild] = field(default_factory=list)
    teams: list[str] = field(default_factory=list)
    findings: list[Problem] = field(default_factory=list)
    dealt: bool = False  # the teams are not the roster's own

    @property
    def troubles(self) -> list[Problem]:
        return [each for each in self.findings if isinstance(each.reason, Trouble)]

    @property
    def notes(self) -> list[Problem]:
        return [each for each in self.findings if isinstance(each.reason, Note)]

    @property
    def left_out(self) -> list[Problem]:
        """The reason for each row that gave no child, but for titles above a known header."""
        unclear = Trouble.ROLE_UNCLEAR, Trouble.CAPTION_UNCLEAR, Trouble.CHILD_UNREAD
        reasons = (*_LEFT_OUT, *unclear, Trouble.NO_NAME, Trouble.NOT_A_NAME)
        return [each for each in self.findings if each.reason in reasons]

    @property
    def listed(self) -> dict[str, list[str]]:
        return {team: [c.name for c in self.children if c.team == team] for team in self.teams}

    @property
    def traits(self) -> dict[str, Traits]:
        return {child.name: Traits(child.age, child.sex) for child in self.children}

    def deal(self, teams: Sequence[str]) -> None:
        """Give a team to each child who has none. If the roster names none, these are used."""
        if self.children and not self.teams:
            self.dealt, aged = True, any(child.age for child in self.children)
            self.findings.append(Problem(Note.DEALT_EVENLY if aged else Note.DEALT))
        self.teams = self.teams or list(teams)
        players = [
            Player(c.name, c.full or c.name, c.team, age=c.age, sex=c.sex) for c in self.children
        ]
        for child, team in zip(self.children, dealing(players, self.teams), strict=True):
            child.team = team


def grid_of(source: bytes | str, encoding: str | None = None, sheet: str | None = None) -> Grid:
    """Get the cells of pasted text, or of a file. Its content tells its kind, since endings lie."""
    if isinstance(source, str):
        return Grid(rows_in(source))
    if not source.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        return text_grid(source, encoding)
    from domain.roster.workbook import sheets_in  # slow to load

    if not (sheets := sheets_in(source)):
        raise Problem(Trouble.NOBODY)
    if sheet is not None and sheet not in sheets:
        raise Problem(Trouble.NO_SUCH_SHEET, sheet=sheet, sheets=", ".join(sheets))
    return guess_sheet(sheets) if sheet is None else Grid(sheets[sheet], None, sheet, [*sheets])


def read(grid: Grid, layout: Layout) -> Reading:
    """Collect the children by a layout, and check each of them and then the whole."""
    reading, found = Reading(findings=[*grid.findings, *layout.findings]), list[Problem]()
    listing = Listing(grid.rows, layout, found)
    for number, child in enumerate(listing if layout.roles else ()):
        if number == MAX_PLAYERS:
            found.append(Problem(Trouble.TOO_MANY_CHILDREN, most=MAX_PLAYERS))
            break
        child.name, row = clues.bare_name(child.name), grid.rows[child.at].number
        if not _is_a_name(child.name) or not _is_a_team(child.team):
            found.append(Problem(Trouble.NOT_A_NAME, row=row))
            continue
        reading.children.append(child)
        if not child.surname and (clues.names_a_team(child.name) or _NO_CHILD.search(child.name)):
            found.append(Problem(Note.TAKEN_AS_A_CHILD, row=row, name=child.name))
        garbled = filter(_GARBLED.search, (child.name, child.team))
        found += [Problem(Trouble.GARBLED, row=row, text=text) for text in garbled]
    reading.findings += {repr(each): each for each in found}.values()
    reading.teams = [*filter(_is_a_team, listing.teams)]
    _gather_teams(reading, grid)
    _tell_apart(reading, grid)
    _read_traits(reading, grid, layout)
    _check_whole(reading, grid)
    return reading


def _read_traits(reading: Reading, grid: Grid, layout: Layout) -> None:
    """Give the children their ages and sexes. A column of sexes overrules a birth number."""
    for at, trait in layout.traits.items():
        cells = column_of(grid.rows[layout.start :], at)
        years, sexes = (ages.ages_in(cells), {}) if trait == "age" else ({}, ages.sexes_in(cells))
        for child in (child for child in reading.children if at in child.columns):
            cell = grid.rows[child.at].cell(at)
            child.age = child.age or years.get(cell)
            child.sex = sexes.get(cell) or child.sex or ages.sex_by_birth_number(cell)
    ageless = [child.name for child in reading.children if not child.age]
    if ageless and "age" in layout.traits.values():
        reading.findings.append(Problem(Note.NO_AGE, names=", ".join(ageless[:12])))


def _check_whole(reading: Reading, grid: Grid) -> None:
    """Check that the layout and the encoding can be trusted."""
    # Many rows with people in them and no reason to be left out show that the layout is wrong.
    unexplained = (Note.ROW_SKIPPED, Note.ABOVE_THE_HEADER)
    skipped = {each.details["row"] for each in reading.findings if each.reason in unexplained}
    first = min((child.at for child in reading.children), default=len(grid.rows))
    unread = [
        row.number
        for at, row in enumerate(grid.rows)
        if row.number in skipped
        if names_somebody(row)
        or (at > first and row.filled[0].isalpha() and not clues.is_aside(row.filled[0]))
    ]
    if len(unread) >= max(3, len(reading.children) / 2):
        reading.findings.append(Problem(Trouble.ROWS_UNREAD, row=unread[0], rows=len(unread)))
    if not reading.children and not reading.troubles:
        reading.findings.append(Problem(Trouble.NOBODY))
    # Only Unicode is certain. Any other guess is shown with the names that depend on it.
    texts = (*(child.name for child in reading.children), *reading.teams)
    accented = ", ".join([text for text in texts if not text.isascii()][:12])
    if accented and grid.encoding and grid.encoding.lower() not in _CERTAIN:
        guess = Problem(Note.ENCODING_GUESSED, encoding=grid.encoding, names=accented)
        reading.findings.insert(0, guess)


def _is_a_team(text: str) -> bool:
    return len(text) <= MAX_NAME and not _NO_NAME.search(text)


def _is_a_name(text: str) -> bool:
    fits = len(text) <= MAX_NAME - 10 and any(map(str.isalpha, text))
    return fits and _is_a_team(text) and not _SEVERAL.search(text)


def _team_key(team: str) -> str:
    return fold(unicodedata.normalize("NFKC", team)).rstrip(".:")


def _gather_teams(reading: Reading, grid: Grid) -> None:
    """Make one team of Vlci, vlci and VLCI, spelt as most spell it."""
    spellings: dict[str, Counter[str]] = {}
    for team in filter(None, (*reading.teams, *(child.team for child in reading.children))):
        spellings.setdefault(_team_key(team), Counter())[team] += 1

    def merit(team: str) -> tuple[int, ...]:
        whole, bare = (team == unicodedata.normalize(form, team) for form in ("NFKC", "NFD"))
        return spellings[_team_key(team)][team], team[0].isupper(), whole, -len(team), not bare

    usual = {key: max(seen, key=merit) for key, seen in spellings.items()}
    reading.teams = list(usual.values())
    for child in reading.children:
        child.team = usual.get(_team_key(child.team), "")
        if usual and not child.team:
            reading.findings.append(
                Problem(Trouble.NO_TEAM, row=grid.rows[child.at].number, name=child.name)
            )
    if usual and not 2 <= len(usual) <= MAX_TEAMS:
        teams = ", ".join(reading.teams[:12])
        reading.findings.append(Problem(Trouble.NUMBER_OF_TEAMS, found=len(usual), teams=teams))


def _tell_apart(reading: Reading, grid: Grid) -> None:
    """Give namesakes their surnames, or else numbers."""
    times = Counter(child.name.casefold() for child in reading.children)
    taken, numbers = {name for name in times if times[name] == 1}, Counter[str]()
    for child in reading.children:
        if times[(name := child.name).casefold()] > 1:
            if _is_a_name(child.surname):
                name = f"{name} ({child.surname})"[:MAX_NAME]
            while name.casefold() in taken:
                numbers[child.name] += 1
                name = f"{child.name} ({numbers[child.name] + 1})"
            taken.add(name.casefold())
            if name != child.name:
                row, child.name = grid.rows[child.at].number, name
                reading.findings.append(Problem(Note.TOLD_APART, row=row, name=name))
