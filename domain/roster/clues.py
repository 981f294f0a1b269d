"""The evidence in a roster: what a cell, a heading or a whole column looks like."""

import re
import tomllib
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypeVar

from domain.names import fold, tidy
from domain.roster.cells import MAX_TEAMS
from domain.teams.families import FIRST_NAMES
from resources import FOLDER

T = TypeVar("T")
# "names" lists several children of its row's team. "members" are those of the team that heads
# the column, and "ticks" marks the rows that belong to it.
Role = Literal["", "name", "first", "last", "nickname", "team", "names", "members", "ticks"]
NAMING: tuple[Role, ...] = ("first", "last", "nickname", "name", "names", "members")

WORDS, PEOPLE = 1, 2  # what `name_evidence` answers
REPEATED, LIKELY, KNOWN = 1, 2, 3  # what `team_evidence` answers
HEADER_WITHIN = 30  # rows that are not empty
SAMPLE = 100  # cells, by which a column is judged
COUNT = re.compile(r"\d+ \D+$")  # 4 élèves, unless the whole list is numbered so
NUMBERING = re.compile(r"^(\d{1,3}[.)] *|\d{1,3} +(?=\w\w)|[-•*–] +)")

VOCABULARY = tomllib.loads((FOLDER / "roster-words.toml").read_text(encoding="utf-8"))
_TEAMS = {*VOCABULARY["names"]["teams"].split()}
_PATTERNS: dict[str, str] = {}
for _kind, _choices in VOCABULARY["patterns"].items():
    _PATTERNS[_kind] = "|".join(_choices).format_map(_PATTERNS)


@lru_cache(4096)
def plain(text: str) -> str:
    """The text's words and numbers, without case or accents."""
    return " ".join(re.findall(r"[^\W\d_]+|\d+", fold(text)))


@lru_cache(16384)
def says(kind: str, text: str) -> bool:
    """Whether the whole text is of this kind, which resources/roster-words.toml defines."""
    return bool(re.fullmatch(_PATTERNS[kind], plain(text)))


@lru_cache(16384)
def mentions(kind: str, text: str) -> bool:
    return bool(re.search(rf"\b({_PATTERNS[kind]})\b", plain(text)))


def without(*kinds: str, text: str) -> str:
    """The text's words, but for those of these kinds."""
    return re.sub(rf"\b({'|'.join(map(_PATTERNS.__getitem__, kinds))})\b", "", plain(text)).strip()


def share(test: Callable[[T], object], cells: Collection[T]) -> float:
    return sum(bool(test(cell)) for cell in cells) / max(1, len(cells))


def is_first_name(text: str) -> bool:
    return bool(plain(text)) and FIRST_NAMES.issuperset(plain(text).split())


@lru_cache(4096)
def has_first_name(text: str) -> bool:
    return not FIRST_NAMES.isdisjoint(plain(text).split()) and "@" not in text


def is_person(text: str) -> bool:
    """Whether it has a first name that we know, or the shape of a full name."""
    capitals = all(word[0].isupper() for word in text.split()) and not text.isupper()
    is_full = " " in text and capitals and not re.search(r"\d", text)
    return text.count(" ") < 5 and (has_first_name(text) or (is_full and not names_a_team(text)))


def is_surname_first(text: str) -> bool:
    """Whether it is like `Novák, Jan`."""
    surname, _, first = text.partition(",")
    return "," not in first and is_first_name(first) and not has_first_name(surname)


def is_data(text: str) -> bool:
    """Whether it is a number, a date, an e-mail address or a mere mark."""
    return "@" in text or not re.search(r"[^\W\d]{2}|^[A-Z]\d{1,3}$", text)


def is_counted(text: str) -> bool:
    """Whether it is like `Player 1` or `Child A`."""
    return bool(re.search(r" (\d+|[a-z])$", plain(text)))


def is_phrase(text: str) -> bool:
    """Whether it is like `Rychlé šípy`. A name would have a capital in its last word too."""
    return text[:1].isupper() and text.split()[-1].islower() and not has_first_name(text)


def names_a_team(text: str) -> bool:
    """Whether it is a team beyond much doubt: Vlci, Red, Tým 2, Družina Rychlých."""
    words = plain(text).split()
    if not 0 < len(words) <= 5 or has_first_name(text):
        return False
    labelled = (len(words) > 1 and mentions("sure_team", text)) or says("numbered_team", text)
    return labelled or words[-1] in _TEAMS or says("colour", text)


def is_sure_team(text: str) -> bool:
    return names_a_team(text) or (len(text) == 1 and text.isalpha())


def sounds_like_a_team(text: str) -> bool:
    """Whether it is a team, a letter, a number or any plural, as many a surname is too."""
    likely = (says("plural", text) or says("team_number", text)) and not text.endswith("ý")
    return (likely and not has_first_name(text)) or names_a_team(text) or is_phrase(text)


def are_teams(cells: Collection[str]) -> bool:
    """Whether all could be teams, and half are so beyond much doubt."""
    return all(map(sounds_like_a_team, cells)) and share(names_a_team, cells) >= 0.5


def is_title(text: str) -> bool:
    """Whether it is a list's title or a form's question."""
    return (says("title", text) and not has_first_name(text)) or (text[-1:] == "?" and " " in text)


@lru_cache(4096)
def is_aside(text: str) -> bool:
    """Whether it is a total, a leader or a footer, where a child's name could stand."""
    label, colon, _rest = text.partition(":")
    if colon and (says("label", label) or says("label", label.partition(" ")[0])):
        return True
    if (marked := re.search(r"(?:\(| [-–] )([^()]+)\)?$", text)) and is_staff(marked[1]):
        return has_first_name(text) or not sounds_like_a_team(text[: marked.start()].strip())
    is_sum = re.fullmatch(r"sum\W*\d*", text.lower())  # with its accents, as Šum is a surname
    return bool(is_sum) or mentions("footer", text)


def is_staff(text: str) -> bool:
    return says("staff", text)


def bare_name(text: str) -> str:
    """The name in `1. Šiška`, `rádce - Šiška` or `Šiška (rádce)`."""
    text = NUMBERING.sub("", text)
    parts = re.split(r": | [-–] | \(", text.removesuffix(")"))
    names = [part for part in parts if not says("young", part)]
    return names[0] if len(parts) == 2 and len(names) == 1 else text


def names_in(listing: str) -> list[str]:
    """Split `Jan, Eva a Ota`, or a name on each line. A comma in brackets parts nothing."""
    names = re.split(r"[,;\n](?![^()]{0,99}\))| (?:a|and|und|&) ", listing)
    return [name for each in names if (name := tidy(each))]


class Heading(NamedTuple):
    """What a heading says that its column holds."""

    role: Role = ""
    loose: bool = False  # it has words that we do not know, so it may mean something else
    of_child: bool = False
    bare: bool = False  # like Žák, Kind, Nick or Player 1, which could be a name too
    other: bool = False  # it is about somebody or something else


@lru_cache(4096)
def heading(text: str) -> Heading:
    if COUNT.match(text):
        return Heading()
    text = _essence(text[:200])
    if mentions("someone_else", text) and not mentions("childs_name", text):
        return Heading(other=True)
    of_child, loose = mentions("child", text), bool(without("known", text=text))
    role = _part_of_name(text, loose) or _name_or_team(text, loose, of_child)
    bare = says("participant", text) or (role != "" and (is_first_name(text) or is_counted(text)))
    return Heading(role, loose, of_child, bare, not role and mentions("things", text))


def _essence(title: str) -> str:
    """A heading's words. Those in brackets are advice, unless they say whose name or which part."""
    advice, text = plain(" ".join(re.findall(r"\(.*?\)", title))), re.sub(r"\(.*?\)", "", title)
    whose = mentions("child", advice) or mentions("someone_else", advice)
    telling = advice.count(" ") < 2 and (whose or says("first", advice) or says("last", advice))
    return plain(f"{advice} {text}" if telling and not mentions("child", text) else text)


def _part_of_name(text: str, loose: bool) -> Role:
    if re.search(r"\d", text) and says("child", re.sub(r"\d", "", text)):
        return "names"
    if mentions("nickname", text):
        return "name" if says("name", text.split()[0]) and not loose else "nickname"
    if mentions("last", text):
        return "name" if mentions("first", text) or mentions("both", text) else "last"
    if mentions("first", text):
        return "name" if mentions("whole", text) else "first"
    return ""


def _name_or_team(text: str, loose: bool, of_child: bool) -> Role:
    if mentions("sure_team" if loose else "team", text) and (loose or not of_child):
        return "" if is_counted(text) or re.search(r"\d", text) else "team"  # Team A is a team
    is_name = mentions("name", text) or (of_child and not loose)
    return "name" if is_name and not mentions("number", text) else ""


def headings_in(cells: Sequence[str]) -> int:
    """How many kinds of heading the row has, if that alone shows it to head a list of names."""
    found = {cell: about for cell in cells if cell and (about := heading(cell)).role}
    bare = {cell for cell in found if found[cell].bare and cells.count(cell) == 1}
    sure = {c for c in found if not found[c].loose or c.rstrip(" *").endswith("?")} - bare
    kinds, named = len({about.role for about in found.values()}), {found[c].role for c in sure}
    people = any(map(has_first_name, {*cells} - bare))
    several = kinds > 1 and ("team" in named or not bare)
    return kinds if (named - {"team"} and kinds > people) or (several and not people) else 0


def holds_codes(cells: Collection[str], *, named: bool = False) -> bool:
    """Whether they are like K41 or XQZT. Children who are counted from one are not: Hráč 1, P1.

    Where a heading has `named` them as names, neither are A1, Child 101 and BOB.
    """
    if share(has_first_name, cells) > 0.3:
        return False
    if share(re.compile(r"^(?!.*[a-z]{2} ?\d).*\d\d" if named else r"\d").search, cells) > 0.5:
        stems = {re.sub(r"\d", "", cell) for cell in cells}
        counted = any(re.search(r"([^\W\dA-Z]{2} ?0*|^P)[01]\b", cell) for cell in cells)
        return not counted or len(stems) > min(MAX_TEAMS, len(cells) / 2)
    uniform = len(cells) > 2 and len({*map(len, cells)}) == 1
    return uniform and not named and all(map(str.isupper, cells))


def holds_roles(cells: Collection[str]) -> bool:
    return share(lambda cell: says("role", cell), cells) > 0.5


def holds_answers(cells: Collection[str]) -> bool:
    """Whether they are sexes, ages, sizes, days, roles, or yes and no."""
    kinds = ("sex", "age", "size", "day", "yes_or_no", "nothing")
    return any(all(says(kind, cell) for cell in cells) for kind in kinds) or holds_roles(cells)


def name_evidence(cells: Sequence[str], *, named: bool = False) -> int:
    """Whether a column holds different `PEOPLE`, different `WORDS` that we do not know, or not."""
    cells = [NUMBERING.sub("", cell) for cell in cells[:SAMPLE]]
    distinct = len({*map(plain, cells)})
    first_names = distinct > MAX_TEAMS and share(is_first_name, cells) >= 0.5
    if distinct < min(0.6 * len(cells), len(cells) - 1) and not first_names:
        return 0
    numbers = share(lambda cell: (is_data(cell) and len(cell) > 2) or cell.isdigit(), cells)
    if numbers > 0.5 or holds_codes(cells, named=named) or holds_answers(cells):
        return 0
    first_named = share(lambda cell: has_first_name(cell) and is_person(cell), cells) > 0.3
    return PEOPLE if first_named or share(is_person, cells) >= 0.5 else WORDS


def team_evidence(cells: Sequence[str]) -> int:
    """How much a column looks like a few teams, from 0 to `KNOWN`."""
    values = Counter(map(plain, cells)) if len({*cells}) < 10 * MAX_TEAMS else Counter()
    if not 2 <= len(values) <= MAX_TEAMS + 1 or share(has_first_name, values) >= 0.5:
        return 0
    if holds_answers(values) or any(len(re.sub(r"\D", "", value)) > 2 for value in values):
        return 0
    if numbers := [int(value) for value in values if value.isdecimal()]:
        counted = min(numbers) == 1 and max(numbers) <= MAX_TEAMS and len(values) < len(cells)
        return LIKELY if counted else 0
    alone = [*values.values()].count(1)
    if share(names_a_team, values) >= (0.5 if alone < 0.4 * len(cells) else 1):
        return KNOWN
    likely = len(cells) >= 3 * len(values) or share(sounds_like_a_team, values) >= 0.5
    return 0 if alone > 1 + likely or alone > 0.4 * len(cells) else LIKELY if likely else REPEATED
