"""What a column holds, by its heading in Czech, English or German."""

import re
from typing import Literal

from domain.names import fold
from domain.siege.looks import colour_named

Role = Literal["", "name", "first", "last", "nickname", "team", "members"]

_CHILD = (
    "dite|ditete|hrac|hrace|ucastnik|ucastnika|tabornik|tabornika|clen|clena|deti|hraci|ucastnici"
)
_CHILD += "|child|childs|children|kid|players?|participants?|campers?|members?|students?"
_CHILD += "|kind|kindes|kinder|spieler|spielerin|teilnehmer|teilnehmerin|teilnehmende"
_FIRST = "krestni|first|firstname|given|forename|vorname|rufname"
_LAST = "prijmeni|surname|last|lastname|family|nachname|familienname"
_NAME = "jmeno|jmena|names?|namen|fullname"
# The closest word for a team in this game comes first.
TEAM_WORDS = (
    "tym|tymu|team|teams|teamname|druzstvo|druzstva|mannschaft",
    "druzina|druziny|druzinka|patrol|sippe",
    "skupina|skupiny|group|gruppe|rod",
    "oddil|oddilu|troop",
)
_SOMEONE_ELSE = re.compile(
    r"\b(rodic|matk|otec|otce|zastup|vedouc|kontakt|lekar|vekov|krevn|uzivatel|skol|tabora\b"
    r"|parent|mother|father|guardian|leader|contact|doctor|age\b|blood|user|school|emergency"
    r"|eltern|mutter|vater|erziehung|leiter|alters|notfall|telefon|phone|mail|rodne)"
)
_FILLERS = "a|and|und|s|of|the|des|der|full|cele|nazev|cislo|c|no|nr|number|vollstandiger|your|in"


def role_of(heading: str) -> Role:
    words = " ".join(re.findall(r"[a-z]+|\d+", fold(heading)))

    def has(pattern: str) -> bool:
        return bool(re.search(rf"\b({pattern})\b", words))

    nickname, team = "prezdivka|nickname|nick|spitzname", "|".join(TEAM_WORDS)
    known = "|".join((_CHILD, _FIRST, _LAST, _NAME, _FILLERS, nickname, team))
    # What stands in brackets is advice. Any other strange word makes it a title, or a name.
    outside = re.findall(r"[a-z]+|\d+", re.sub(r"\(.*?\)", "", fold(heading)))
    if _SOMEONE_ELSE.search(words) or not all(re.fullmatch(known, word) for word in outside):
        return ""
    if has(team) and not has(_CHILD):
        return "team" if outside[-1:] != ["a"] else ""  # Team A is a team, not a heading
    if has(_LAST):
        return "name" if has(f"{_FIRST}|jmeno") or has("and|und") else "last"
    if has(_FIRST):
        return "name" if has("und|and") else "first"
    if has(nickname) and not has("jmeno"):
        return "nickname"
    return "name" if has(_NAME) or has(_CHILD) else ""


def heads_remarks(heading: str) -> bool:
    return bool(
        re.fullmatch(r"(poznamk|note|remark|comment|bemerkung|notiz|extra)\w*\W*", fold(heading))
    )


def team_closeness(heading: str) -> int:
    return next(
        n for n, words in enumerate(TEAM_WORDS) if re.search(rf"\b({words})\b", fold(heading))
    )


def sounds_like_a_team(text: str) -> bool:
    """Teams are plurals, colours or numbers: Vlci, Sovy, Owls, Adler, Red, Tým 2."""
    folded = fold(text)
    if colour_named(text) or re.fullmatch(r"\w|\d+\.?", folded):
        return True
    return bool(re.search(rf"\b({'|'.join(TEAM_WORDS)})\b|([iyse]|ata|en|er)$", folded))
