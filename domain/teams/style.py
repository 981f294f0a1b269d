"""A team's colour, letter and symbol: any one of them tells it from the others."""

import re
from collections.abc import Collection, Sequence
from string import ascii_uppercase
from typing import Literal, get_args

from domain.names import fold

Symbol = Literal["circle", "triangle", "square", "star", "diamond", "heart", "moon", "cross"]
SYMBOLS: tuple[Symbol, ...] = get_args(Symbol)

# With the beginnings of English and Czech names that ask for each.
COLOURS = {
    "#d1272e": ("red", "cerven", "rud"),
    "#1c62d1": ("blue", "modr"),
    "#17843b": ("green", "zelen"),
    "#e6b400": ("yellow", "zlut"),
    "#8a3fc7": ("purple", "violet", "fialov"),
    "#ee7516": ("orange", "oranzov"),
    "#0c9aa6": ("teal", "turquoise", "tyrkysov"),
    "#86552b": ("brown", "hned"),
}
# Cyrillic, Greek and digits, each above the Latin capital (or the Cyrillic) that it resembles.
_LOOK_ALIKE = str.maketrans(
    "АВЕЅІЈКМНОРСТУХԚԜЗ" + "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧΓΠΦ" + "01",
    "ABESIJKMHOPCTYXQW3" + "ABEZHIKMNOPTYXГПФ" + "OI",
)


def colour_named(name: str) -> str | None:
    return next((colour for colour, words in COLOURS.items() if fold(name).startswith(words)), None)


def free_colour(name: str, taken: Collection[str]) -> str:
    free = [colour for colour in COLOURS if colour not in taken]
    named = [colour for colour in free if colour == colour_named(name)]
    return (named or free or [list(COLOURS)[len(taken) % len(COLOURS)]])[0]


def shape_of(letter: str) -> str:
    """A key that is the same for letters that are easily confused on a card, such as Z and Ž."""
    return fold(letter).upper().translate(_LOOK_ALIKE)


def free_letter(name: str, taken: Collection[str]) -> str:
    used = set(map(shape_of, taken))
    own = [letter for letter in name.upper() if letter.isalnum()]
    # Only an initial is worth its accent: nobody looks for Mývalové under Ý.
    plain = [letter for letter in own if fold(letter) == letter.casefold()]
    # Troop 2 is B: a digit would be lost among the figures on the sheets.
    numbered = [ascii_uppercase[int(number) - 1] for number in re.findall(r"\b[1-9]\b", name)]
    candidates = [*numbered, *own[:1], *plain, *ascii_uppercase]
    return next((letter for letter in candidates if shape_of(letter) not in used), "?")


def initial_of(name: str) -> str:
    return free_letter(name, ())


def letters_for(names: Sequence[str]) -> list[str]:
    """Letters for teams that join together. No team's initial goes to another as a second best."""
    initials = [shape_of(initial_of(name)) for name in names]
    letters: dict[int, str] = {}
    for at in sorted(range(len(names)), key=lambda at: initials[at] in initials[:at]):
        letters[at] = free_letter(names[at], letters.values())
    return [letters[at] for at in range(len(names))]


def free_symbol(taken: Collection[Symbol]) -> Symbol:
    return next((s for s in SYMBOLS if s not in taken), SYMBOLS[len(taken) % len(SYMBOLS)])


def is_light(colour: str) -> bool:
    """Whether black reads better on it than white."""
    red, green, blue = ((part / 255) ** 2.2 for part in bytes.fromhex(colour[1:]))
    return bool(0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.2)


def colours_for(names: Sequence[str], chosen: Sequence[str | None] = ()) -> list[str]:
    """Colours for teams that join together. One that is named after a colour gets it."""
    colours = {at: colour for at, colour in enumerate(chosen) if colour}
    for at in sorted(range(len(names)), key=lambda at: colour_named(names[at]) is None):
        colours[at] = colours.get(at) or free_colour(names[at], colours.values())
    return [colours[at] for at in range(len(names))]
