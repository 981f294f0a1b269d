"""Comparing names the way that people type them."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

REMEMBERED = 8192  # every key of a search goes over every player's name


def tidy(text: str) -> str:
    """One spelling for what looks the same: composed accents and single spaces."""
    return " ".join(unicodedata.normalize("NFC", text).split())


@lru_cache(REMEMBERED)
def fold(text: str) -> str:
    """The text without case or accents."""
    letters = unicodedata.normalize("NFD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def matching(typed: str, names: Iterable[str]) -> list[str]:
    """The names in which each typed word begins a word, the closest first."""
    beginnings, exact, plain = _words(typed), tidy(typed).casefold(), fold(typed)
    if not beginnings:
        return sorted(names, key=fold)

    def fits(name: str) -> bool:
        words = iter(_words(name))
        return all(any(word.startswith(start) for word in words) for start in beginnings)

    def distance(name: str) -> tuple[bool, bool, bool, str]:
        return (
            name.casefold() != exact,
            _words(name) != beginnings,
            not fold(name).startswith(plain),
            fold(name),
        )

    return sorted(filter(fits, names), key=distance)


def meant(typed: str, names: Iterable[str]) -> list[str]:
    """Like `matching`, but a name typed in full stands alone: Jan is not short for Jana."""
    found = matching(typed, names)
    exact = [name for name in found if name.casefold() == tidy(typed).casefold()]
    return exact or [name for name in found if _words(name) == _words(typed)] or found


@lru_cache(REMEMBERED)
def _words(text: str) -> tuple[str, ...]:
    return tuple(re.findall(r"\w+", fold(text)) or text.split())
