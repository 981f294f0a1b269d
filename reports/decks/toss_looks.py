"""The names, pictures and colours of Toss's cards."""

from functools import cache
from typing import Literal

import msgspec

from domain.schema import Schema
from domain.siege.rules.ruleset import Label
from resources import FOLDER

Border = Literal["pearls", "zigzag", "rope", "double", "waves", "battlements"]


class Motif(Schema, frozen=True):
    picture: str
    name: Label


class Look(Schema, frozen=True):
    """Border and emblem each tell a deck from the others, with or without its colour."""

    name: Label
    motto: Label
    emblem: str
    colour: str
    border: Border
    cards: tuple[Motif, ...]


class Looks(Schema, frozen=True):
    locations: tuple[Motif, ...]
    decks: dict[str, Look]


@cache
def looks() -> Looks:
    return msgspec.toml.decode((FOLDER / "toss.toml").read_bytes(), type=Looks)
