"""What a column holds, by its heading in Czech, English or German."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from domain.roster.hints import ANY_TEAM_WORD, TEAM_WORDS, has_first_name, plain

# "names" lists several children of its row's team. "members" are those of the team that heads
# the column, and "ticks" marks the rows that belong to it.
Role = Literal["", "name", "first", "last", "nickname", "team", "names", "members", "ticks"]

HEADER_WITHIN = 30  # rows that are not empty
LONGEST = 200  # characters
DOUBTFUL_TEAM = len(TEAM_WORDS) - 1  # the closeness of Cabin or Barva

_CHILDREN = "deti|hraci|ucastnici|clenove|tabornici|children|kids|players|participants|campers"
_CHILDREN += "|members|students|scouts|kinder|mitglieder|teilnehmende|spieler|teilnehmer"
_CHILD = (
    f"{_CHILDREN}|dite|ditete|hrac|hrace|hracu|ucastnik|ucastnika|ucastniku|tabornik|tabornika"
    "|clen|clena|clenu|zak|zaka|child|childs|kid|player|participant|camper|member|student|scout"
    "|kind|kindes|spielerin|teilnehmerin|teilnehmers|mitglied"
)
_FIRST = (
    "krestni|krest|firstname|forename|vorname|vornamen|vorn|fname|(first|given|christian) names?"
)
_LAST = "prijmeni|prijm|prij|surname|lastname|lname|nachname|nachn|familienname|(last|family) name"
_NAME = "jmeno|jmena|jm|jmenuje|jmenujes|names?|namen|fullname|heisst"
_NICKNAME = (
    "prezdivka|prezdivku|prezd|nickname|spitzname|fahrtenname|pfadiname|rufname|osloveni"
    "|(preferred|nick|camp|scout)( first)? name|known as|goes by|(skautske|taborove|lesni) jmeno"
)
_GAME = "hru|hra|hry|herni|game|spiel|napadnici|suitors"
_FILLERS = (
    "a|and|und|s|of|the|des|der|full|cele|nazev|cislo|c|no|nr|number|vollstandiger|your|in|legal"
    "|na|pro|for|fur|first|last|nick|skautska|taborova|vase|vaseho|tvoje|ihres|ihr|dein|je|jake"
    f"|jak|se|what|is|wie|ist|{_GAME}"
)
_KNOWN = "|".join((_NICKNAME, _FIRST, _LAST, _NAME, _CHILD, ANY_TEAM_WORD, _FILLERS))
_SOMEONE_ELSE = re.compile(
    r"\b(rodic|matk|otec|otce|zastup|vedouc|kontakt|lekar|vekov|krevn|uzivatel|skol|tabora\b"
    r"|parent|mother|father|guardian|leader|contact|doctor|age\b|blood|user|school|emergency"
    r"|eltern|mutter|vater|erziehung|leiter|alters|notfall|telefon|phone|mail|rodne"
    r"|counsel|kamarad|souroz|friend|sibling|freund|kym\b|with\b|wem\b|lonsk|loni|last year|pocet)"
)


class Heading(NamedTuple):
    role: Role = ""
    loose: bool = False  # it has words that we do not know, so it may mean something else
    of_child: bool = False
    closeness: int = 0  # of a team: the lower, the likelier to be this game's


@lru_cache(1024)
def heading(text: str) -> Heading:
    if len(text) > LONGEST:
        return Heading()
    # What stands in brackets is advice, unless it says whose name this is or which part.
    words, advice = (
        plain(re.sub(r"\(.*?\)", "", text)),
        plain(" ".join(re.findall(r"\(.*?\)", text))),
    )
    if _SOMEONE_ELSE.search(words) or (_SOMEONE_ELSE.search(advice) and advice.count(" ") < 2):
        return Heading()
    if advice in ("first", "last", "krestni"):
        words = f"{advice} {words}"
    loose = bool(re.sub(rf"\b({_KNOWN})\b", "", words).strip())
    role = _role(words, loose)
    if role == "team":
        closeness = next(n for n, each in enumerate(TEAM_WORDS) if _has(each, words))
        if loose and closeness == DOUBTFUL_TEAM:
            return Heading()  # the colour of a T-shirt
        return Heading(role, loose, closeness=-1 if _has(_GAME, words) else closeness)
    return Heading(role, loose, _has(_CHILD, words) and " " in words) if role else Heading()


def _role(words: str, loose: bool) -> Role:
    if re.fullmatch(rf"({_CHILD}) \d+|\d+ ({_CHILD})", words):
        return "names"
    if _has(_NICKNAME, words) or words == "nick":
        return "name" if re.match(rf"({_NAME}) ", words) and not loose else "nickname"
    first, last = _has(_FIRST, words) or words == "first", _has(_LAST, words) or words == "last"
    if first or last:
        both = (first and last) or _has("a|and|und", words) or (last and _has("jmeno|jm", words))
        return "name" if both else "last" if last else "first"
    if _has(ANY_TEAM_WORD, words) and (loose or not _has(_CHILD, words)):
        return "" if re.search(r"\d|\b[a-z]$", words) else "team"  # Team A is a team
    if _has(_NAME, words):
        return "name"
    return (
        "name" if _has(_CHILD, words) and not (loose or _has("cislo|c|no|nr|number", words)) else ""
    )


def headings_in(cells: Sequence[str]) -> set[Role]:
    """The roles that make a row a header. A title may have one loose heading, and a child too."""
    found = [(cell, each) for cell in cells if cell and (each := heading(cell)).role]
    sure = {each.role for cell, each in found if not each.loose or cell.rstrip(" *").endswith("?")}
    roles = {each.role for _cell, each in found}
    if len(roles) == 1 and any(map(has_first_name, cells)):
        return set()  # Nick Smith, or Eva Kind
    return roles if sure or len(roles) > 1 else set()


def heads_several(text: str) -> bool:
    return _has(f"{_CHILDREN}|jmena|names|namen", plain(text))


def heads_whole_name(text: str) -> bool:
    return _has("cele|full|fullname|vollstandiger|a|and|und", plain(text))


def heads_someone_else(text: str) -> bool:
    return bool(_SOMEONE_ELSE.search(plain(text)))


def heads_remarks(text: str) -> bool:
    return bool(re.fullmatch(r"(pozn|note|remark|comment|bemerkung|notiz|extra)\w*", plain(text)))


def _has(pattern: str, words: str) -> bool:
    return bool(re.search(rf"\b({pattern})\b", words))
