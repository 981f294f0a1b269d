"""What a cell's own words say that it is: a child, a team, a title, a total."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from typing import TypeVar

from domain.names import fold, tidy
from domain.roster.limits import MAX_TEAMS
from domain.roster.vocabulary import COLOURS, FIRST_NAMES, TEAM_NAMES

T = TypeVar("T")

# The closest word for a team in this game comes first; the last often mean something else.
TEAM_WORDS = (
    "tym|tymu|tymy|team|teams|teamname|druzstvo|druzstva|druzstvu|mannschaft|spielgruppe",
    "druzina|druziny|druzine|druzinka|druz|patrol|sippe|kleingruppe|sestka|six|rudel|squad",
    "skupina|skupiny|skupine|skupinka|skup|group|gruppe|rod|kmen|tribe|parta|posadka|crew",
    "oddil|oddilu|odd|troop|trupp|unit",
    "barva|colou?r|farbe|house|kolej|cabin|chatka|chata|bunk|stan|tent|zelt|hutte",
)
ANY_TEAM_WORD = "|".join(TEAM_WORDS)
STAFF = (
    r"(hlavni |hl |oddilov\w+ )?ved(ouci)?|instruktor\w*|praktikant\w*|zdravotni[kc]\w*|dospel\w+"
    r"|(team |group |camp )?(leader|counsell?or)s?|staff|adults?"
    r"|(gruppen|lager)?leit(er|erin|ung)|betreuer\w*"
)
_WITHDRAWN = r"odhlasen\w*|storno\w*|zrusen\w*|nejede|cancell?ed|withdrawn|abgemeldet|storniert"
_TITLES = (
    r"seznam\w*|soupiska|prezencni|rozdeleni|tabor\w*|turnus|list|roster|camp|\w*liste|\w*lager"
)
_LABELS = (
    r"misto|termin|datum|poznamk\w+|pozn|kontakt|tel|telefon|zpracoval\w*|vytisteno|podpis|stav"
    r"|source|export\w*|zdroj|place|dates?|notes?|contact|phone|printed|signature|updated|ort|stand|hinweis|unterschrift"
)
_WORD = re.compile(r"[^\W\d_]+|\d+")
_NOTHING = re.compile(
    r"|x+|0|ne|nema|nemam|nemame|zadna|zadnou|neni|bez( prezdivky)?|zatim \w+|nevim"
    r"|n a|na|no|none|nil|null|nan|no nickname|tbd|kein|keine|keinen|keiner|nein|k a"
)
_ANSWERS = (
    r"[mfzw]|ch|d|h|k|divka|chlapec|holka|kluk|muz|zena|boy|girl|(fe)?male|junge|madchen|\w+lich",
    r"a|n|y|x|ano|ne|yes|no|ja|nein|true|false|pravda|nepravda|(ne)?zaplaceno|(un)?paid|(ne)?plavec",
    r"x*[sml]",  # T-shirts
    r"\d+ (let|roku|y|yrs|years|jahre|trida|klasse)|(grade|year|klasse) \d+",
)


@lru_cache(4096)
def plain(text: str) -> str:
    """Only its words and numbers, without case or accents."""
    return " ".join(_WORD.findall(text.lower() if text.isascii() else fold(text)))


def mostly(test: Callable[[T], object], cells: Collection[T]) -> bool:
    return bool(cells) and share(test, cells) >= 0.5


def share(test: Callable[[T], object], cells: Collection[T]) -> float:
    return sum(bool(test(cell)) for cell in cells) / max(1, len(cells))


def is_first_name(text: str) -> bool:
    return bool(words := plain(text).split()) and FIRST_NAMES.issuperset(words)


def has_first_name(text: str) -> bool:
    return not FIRST_NAMES.isdisjoint(plain(text).split())


def is_surname_first(text: str) -> bool:
    """Like `Novák, Jan`."""
    surname, _, first = text.partition(",")
    return "," not in first and is_first_name(first) and not has_first_name(surname)


def is_nothing(text: str) -> bool:
    """What people type in a form's field that they have no answer for."""
    return bool(_NOTHING.fullmatch(plain(text)))


def is_numbered_team(text: str) -> bool:
    mark = r"(\d\d?|[a-z]|[ivx]+)"
    pattern = rf"{mark} ({ANY_TEAM_WORD})( .*)?|({ANY_TEAM_WORD}) (c |no |nr )?{mark}( .*)?"
    return bool(re.fullmatch(pattern, plain(text))) and not has_first_name(text)


def names_a_team(text: str) -> bool:
    """Beyond much doubt: Vlci, Red, Tým 2, Družina Rychlých."""
    words = plain(text).split()
    if not words or len(words) > 5 or has_first_name(text):
        return False
    if len(words) == 1:  # after another word, a colour is a surname
        return words[0] in TEAM_NAMES or words[0] in COLOURS
    labelled = any(re.fullmatch("|".join(TEAM_WORDS[:-1]), word) for word in words)
    return words[-1] in TEAM_NAMES or labelled or is_numbered_team(text)


def sounds_like_a_team(text: str) -> bool:
    """Also a letter, a number or any plural. So does many a surname: it is never enough alone."""
    words = plain(text)
    plural = re.search(r"([iyse]|ata|en|er)$", words) and not text.lower().endswith("ý")
    short = re.fullmatch(r"\w|\d\d?", words)
    likely = bool(plural or short) and not has_first_name(text)
    return likely or names_a_team(text) or is_phrase(text)


def holds_answers(cells: Sequence[str]) -> bool:
    """Sexes, ages, sizes, or yes and no."""
    return any(all(re.fullmatch(kind, plain(cell)) for cell in cells) for kind in _ANSWERS)


def holds_teams(cells: Sequence[str]) -> bool:
    """A few values that repeat, and are neither answers nor first names."""
    values = Counter(map(plain, cells))
    if not 2 <= len(values) <= MAX_TEAMS + 1 or mostly(has_first_name, values):
        return False
    rest = list(values)[1:] if len(values) > 2 and values[plain(cells[0])] == 1 else list(values)
    if holds_answers(rest) or any(len(re.sub(r"\D", "", value)) > 2 for value in values):
        return False
    if numbers := [int(value) for value in values if value.isdecimal()]:
        return min(numbers) == 1 and max(numbers) <= MAX_TEAMS and len(values) < len(cells)
    repeated = sum(times for times in values.values() if times > 1)
    return repeated > 0.6 * len(cells) or all(map(names_a_team, rest))


def is_title(text: str) -> bool:
    words = plain(text)
    if text.endswith("?") and " " in text:
        return True  # a form's question
    titled = re.search(rf"\b({_TITLES})\b", words) and " " in words
    alone = re.fullmatch(r"seznam|soupiska|roster|\w*liste", words)
    return bool(titled or alone or re.search(r"\b20\d\d\b", words)) and not has_first_name(text)


def is_phrase(text: str) -> bool:
    """Like `Rychlé šípy`: a name would have a capital in its last word too."""
    return text[:1].isupper() and text.split()[-1].islower() and not has_first_name(text)


def is_doubtful_child(text: str) -> bool:
    """It could as well be a team, a sentence or two children."""
    sentence = is_phrase(text) and text.count(" ") > 1
    return names_a_team(text) or sentence or bool(re.search(r":| (a|and|und|&) ", text))


def is_staff(text: str) -> bool:
    return bool(re.fullmatch(STAFF, plain(text)))


def is_withdrawn(text: str) -> bool:
    return bool(re.fullmatch(_WITHDRAWN, plain(text)))


@lru_cache(4096)
def is_aside(text: str) -> bool:
    """A total, a leader or a footer, where a child's name could stand."""
    words, (label, colon, _rest) = plain(text), text.partition(":")
    if colon and re.match(rf"({STAFF}|{_LABELS}|{_TITLES})\b", plain(label)):
        return True
    if any(map(is_staff, re.findall(r"(?:\(| [-–] )([^()]+)\)?$", text))):
        return has_first_name(text) or not sounds_like_a_team(re.split(r" ?\(| [-–] ", text)[0])
    return bool(
        re.match(r"(hlavni |oddilov\w+ )?vedouci\b|vytisteno|gedruckt|printed (on|by|\d)", words)
        or re.search(r"\b(celkem|soucet|total|gesamt|insgesamt|anzahl)\b", words)
        or re.match(r"(strana|page|seite) \d|(pocet|count|summe)( \w+)? \d|pocet( deti)?$", words)
        or re.fullmatch(r"(sum|summe|count)\W*\d*", text.lower())  # unfolded: Šum is a surname
        or re.fullmatch(r"\d+ (deti|hracu|ucastniku|children|kids|players|campers|kinder)", words)
    )


def opens_list(line: str) -> bool:
    """Whether what stands before the colon is a team: not so in `Vedoucí: Petr` or `Tým: Vlci`."""
    label, _, rest = line.partition(":")
    if re.fullmatch(ANY_TEAM_WORD, plain(label)) or label.count("(") > label.count(")"):
        return False
    if " " in label and is_first_name(label.split()[0]):
        return False
    if rest.strip() and not (has_first_name(rest) or len(names_in(rest)) > 1):
        return False  # Source: Register
    return not is_aside(f"{label}:") or (is_staff(label) and not rest.strip())


def names_in(listing: str) -> list[str]:
    """`Jan, Eva a Ota`, or a name on each line. A comma in brackets parts nothing."""
    names = re.split(r"[,;\n](?![^()]{0,99}\))| (?:a|and|und|&) ", listing)
    return [name for each in names if (name := tidy(each))]
