"""The evidence in a roster: what a cell, a heading or a whole column looks like."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypeVar

from domain.names import fold, tidy
from domain.roster import vocabulary as words
from domain.roster.limits import MAX_TEAMS

T = TypeVar("T")
# "names" lists several children of its row's team. "members" are those of the team that heads
# the column, and "ticks" marks the rows that belong to it.
Role = Literal["", "name", "first", "last", "nickname", "team", "names", "members", "ticks"]

PEOPLE, NAME_SHAPED, POSSIBLE = 1.0, 0.85, 0.3  # what `name_evidence` answers
REPEATED, LIKELY, KNOWN = 1, 2, 3  # what `team_evidence` answers
HEADER_WITHIN = 30  # rows that are not empty
SAMPLE = 100  # cells, by which a column is judged
NUMBERING = re.compile(r"^(\d{1,3}[.)] *|\d{1,3} +(?=\w\w)|[-•*–] +)")
_HEADING_WORDS = "|".join(
    (words.NICKNAME, words.FIRST, words.LAST, words.NAME, words.CHILD, words.ANY_TEAM)
)


@lru_cache(4096)
def plain(text: str) -> str:
    """The text's words and numbers, without case or accents."""
    return " ".join(re.findall(r"[^\W\d_]+|\d+", fold(text)))


@lru_cache(16384)
def says(pattern: str, text: str) -> bool:
    return bool(re.fullmatch(pattern, plain(text)))


@lru_cache(16384)
def mentions(pattern: str, text: str) -> bool:
    return bool(re.search(rf"\b({pattern})\b", plain(text)))


def share(test: Callable[[T], object], cells: Collection[T]) -> float:
    return sum(bool(test(cell)) for cell in cells) / max(1, len(cells))


def is_first_name(text: str) -> bool:
    return bool(plain(text)) and words.FIRST_NAMES.issuperset(plain(text).split())


@lru_cache(4096)
def has_first_name(text: str) -> bool:
    return not words.FIRST_NAMES.isdisjoint(plain(text).split()) and "@" not in text


def is_nickname(text: str) -> bool:
    return plain(text) in words.NICKNAMES


def is_surname_first(text: str) -> bool:
    """Whether it is like `Novák, Jan`."""
    surname, _, first = text.partition(",")
    return "," not in first and is_first_name(first) and not has_first_name(surname)


def is_full_name(text: str) -> bool:
    return " " in text and text.istitle() and not re.search(r"\d", text)


def is_data(text: str) -> bool:
    """Whether it is a number, a date, an e-mail address or a mere mark."""
    return "@" in text or not re.search(r"[^\W\d]{2}", text)


def is_phrase(text: str) -> bool:
    """Whether it is like `Rychlé šípy`. A name would have a capital in its last word too."""
    return text[:1].isupper() and text.split()[-1].islower() and not has_first_name(text)


def is_numbered_team(text: str) -> bool:
    mark, team = r"(\d\d?|[a-z]|[ivx]+)", f"({words.ANY_TEAM})"
    numbered = says(f"({mark} {team}|{team} (c |no |nr )?{mark})( .*)?", text)
    return numbered and not has_first_name(text)


def names_a_team(text: str) -> bool:
    """Whether it is a team beyond much doubt: Vlci, Red, Tým 2, Družina Rychlých."""
    parts = plain(text).split()
    if not 0 < len(parts) <= 5 or has_first_name(text):
        return False
    labelled = len(parts) > 1 and (mentions(words.SURE_TEAM, text) or is_numbered_team(text))
    return labelled or parts[-1] in words.TEAM_NAMES or says(words.COLOURS, text)


def sounds_like_a_team(text: str) -> bool:
    """Whether it is a team, a letter, a number or any plural, as many a surname is too."""
    likely = says(r".*([iyse]|ata|en|er)|\w|\d\d?", text) and not text.lower().endswith("ý")
    return (likely and not has_first_name(text)) or names_a_team(text) or is_phrase(text)


def is_title(text: str) -> bool:
    """Whether it is a list's title or a form's question."""
    titled = " " in plain(text) and mentions(words.TITLES, text)
    titled = titled or says(r"seznam|soupiska|roster|\w*liste|.*[a-z].* 20\d\d( .*)?|20\d\d", text)
    return (titled and not has_first_name(text)) or (text.endswith("?") and " " in text)


@lru_cache(4096)
def is_aside(text: str) -> bool:
    """Whether it is a total, a leader or a footer, where a child's name could stand."""
    label, colon, _rest = text.partition(":")
    if colon and says(f"({words.STAFF}|{words.LABELS}|{words.TITLES})( .*)?", label):
        return True
    if (marked := re.search(r"(?:\(| [-–] )([^()]+)\)?$", text)) and is_staff(marked[1]):
        return has_first_name(text) or not sounds_like_a_team(text[: marked.start()].strip())
    is_sum = re.fullmatch(r"(sum|summe|count)\W*\d*", text.lower())  # unfolded: Šum is a surname
    return bool(is_sum) or mentions(words.FOOTERS, text)


def is_staff(text: str) -> bool:
    return says(words.STAFF, text)


def names_in(listing: str) -> list[str]:
    """Split `Jan, Eva a Ota`, or a name on each line. A comma in brackets parts nothing."""
    names = re.split(r"[,;\n](?![^()]{0,99}\))| (?:a|and|und|&) ", listing)
    return [name for each in names if (name := tidy(each))]


class Heading(NamedTuple):
    """What a heading says that its column holds."""

    role: Role = ""
    loose: bool = False  # it has words that we do not know, so it may mean something else
    of_child: bool = False
    bare: bool = False  # only a word like Žák, Kind, Kid or Nick, which could be a name too
    other: bool = False  # it is about somebody or something else


@lru_cache(4096)
def heading(text: str) -> Heading:
    # What stands in brackets is advice, unless it says whose name this is or which part.
    advice = plain(" ".join(re.findall(r"\(.*?\)", text[:200])))
    text = plain(re.sub(r"\(.*?\)", "", text[:200]))
    text = f"{advice} {text}" if advice in ("first", "last", "krestni") else text
    whose = advice if advice.count(" ") < 2 and not mentions(words.CHILD, text) else ""
    if mentions(words.SOMEONE_ELSE, f"{text} {whose}"):
        return Heading(other=True)
    of_child = mentions(words.CHILD, f"{text} {whose}")
    loose = bool(re.sub(rf"\b({_HEADING_WORDS}|{words.FILLERS})\b", "", text).strip())
    role: Role = ""
    first, last = mentions(words.FIRST, text), mentions(words.LAST, text)
    if says(rf"({words.CHILD}) \d+|\d+ ({words.CHILD})", text):
        role = "names"
    elif mentions(words.NICKNAME, text) or text == "nick":
        role = "name" if says(f"({words.NAME}) .*", text) and not loose else "nickname"
    elif first or last:
        both = mentions("a|and|und", text) or (last and (first or mentions("jmeno|jm", text)))
        role = "name" if both else "last" if last else "first"
    elif mentions(words.SURE_TEAM if loose else words.ANY_TEAM, text) and (loose or not of_child):
        role = "" if re.search(r"\d|\b[a-z]$", text) else "team"  # Team A is a team
    elif mentions(words.NAME, text) or (of_child and not loose):
        role = "" if mentions("cislo|c|no|nr|number", text) else "name"
    bare = says(f"{words.PARTICIPANT}|nick", text)
    return Heading(role, loose, of_child, bare, not role and mentions(words.OTHER_HEADINGS, text))


def headings_in(cells: Sequence[str]) -> int:
    """How many kinds of heading the row has, if that alone shows it to head a list of names."""
    found = {cell: about for cell in cells if cell and (about := heading(cell)).role}
    sure = [h for cell, h in found.items() if not h.loose or cell.rstrip(" *").endswith("?")]
    kinds, named = len({h.role for h in found.values()}), {h.role for h in sure if not h.bare}
    people = any(has_first_name(cell) for cell in cells if plain(cell) != "nick")
    several = kinds > 1 and ("team" in named or not any(h.bare for h in found.values()))
    return kinds if (named - {"team"} and kinds > people) or (several and not people) else 0


def holds_roles(cells: Collection[str]) -> bool:
    return share(lambda cell: says(words.ROLES, cell), cells) > 0.5


def holds_answers(cells: Collection[str]) -> bool:
    """Whether they are sexes, ages, sizes, days, roles, or yes and no."""
    return any(all(says(k, cell) for cell in cells) for k in words.ANSWERS) or holds_roles(cells)


def name_evidence(cells: Sequence[str]) -> float:
    """How much a column looks like the names of different people, from 0 to `PEOPLE`."""
    cells = [NUMBERING.sub("", cell) for cell in cells[:SAMPLE]]
    distinct = len({*map(plain, cells)})
    first_names = distinct > MAX_TEAMS and share(is_first_name, cells) >= 0.5
    namesakes = first_names or distinct + 1 == len(cells)
    if (distinct < 0.6 * len(cells) and not namesakes) or holds_answers(cells):
        return 0
    if share(lambda c: (is_data(c) and len(c) > 2) or c.isdigit(), cells) > 0.5:
        return 0
    full = [cell for cell in cells if is_full_name(cell) and not names_a_team(cell)]
    surnamed = sum(mentions(words.SURNAME, cell) for cell in full) >= len(cells) / 2
    if surnamed or share(lambda cell: has_first_name(cell) and cell.count(" ") < 5, cells) > 0.3:
        return PEOPLE
    nicknamed = share(is_nickname, cells) > 0.3
    return NAME_SHAPED if nicknamed or len(full) >= len(cells) / 2 else POSSIBLE


def team_evidence(cells: Sequence[str]) -> int:
    """How much a column looks like a few teams, from 0 to `KNOWN`."""
    values = Counter(map(plain, cells)) if len({*cells}) < 10 * MAX_TEAMS else Counter()
    if not 2 <= len(values) <= MAX_TEAMS + 1 or share(has_first_name, values) >= 0.5:
        return 0
    if holds_answers(values) or any(len(re.sub(r"\D", "", value)) > 2 for value in values):
        return 0
    if numbers := [int(value) for value in values if value.isdecimal()]:
        counted = min(numbers) == 1 and max(numbers) <= MAX_TEAMS and len(values) < len(cells)
        return LIKELY * counted
    alone = [*values.values()].count(1)
    if share(names_a_team, values) >= (0.5 if alone < 0.4 * len(cells) else 1):
        return KNOWN
    likely = len(cells) >= 3 * len(values) or share(sounds_like_a_team, values) >= 0.5
    return 0 if alone > 1 + likely or alone > 0.4 * len(cells) else LIKELY if likely else REPEATED


class Column:
    """One column of a table, and the evidence of what it holds."""

    def __init__(self, at: int, title: str, cells: list[str]) -> None:
        self.at, self.title, self.cells, sample = at, title, cells, cells[:SAMPLE]
        self.heading, self.teamness = heading(title), team_evidence(cells)
        self.is_surely_team = mentions(words.SURE_TEAM, title) and not self.heading.loose
        self.holds_ticks = all(cell in "✓✔" or says(words.TICK, cell) for cell in sample)
        is_text = share(is_data, sample) <= 0.5 and not holds_answers(sample)
        self.holds_words = is_text and not self.heading.other
        whole = share(lambda cell: " " in cell and not is_first_name(cell), sample) >= 0.5
        self.holds_whole_names = whole or mentions(words.WHOLE, title)
        # How much more it looks like first names than like surnames.
        surnames = share(lambda cell: says(words.SURNAME, cell), sample)
        self.firstness = share(is_first_name, sample) - surnames / 2
