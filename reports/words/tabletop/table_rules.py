"""How a table game describes itself. Every text here is translated where it is used."""

from collections.abc import Mapping
from typing import NamedTuple


class Rule(NamedTuple):
    title: str
    text: str
    ruling: str = ""


class Words(NamedTuple):
    name: str
    about: str
    icon: str
    options: Mapping[str, str]  # by an option's key, and by "key.choice" for a choice of words
    rules: tuple[Rule, ...]
