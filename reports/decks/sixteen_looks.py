"""How a card of Sixteen looks, on paper and on the screen. The heavier the animal, the worse."""

from typing import NamedTuple

from domain.tabletop.sixteen.cards import JOKER, NUMBERS
from reports.words.terms import figure

BACK = "#27408b"

_ANIMALS = (
    *("butterfly", "bee", "ladybug", "snail", "fish", "bird", "rodent", "turtle"),
    *("duck", "owl", "rabbit", "cat", "dog", "pig-variant", "cow", "elephant"),
)
# The highest number of each colour, its ink and its tint.
_COLOURS = (
    (0, "#1559b8", "#d9e8fc"),
    (4, "#15702f", "#dcf3d9"),
    (8, "#7d5f00", "#fff2b8"),
    (11, "#b04a00", "#ffdfc2"),
    (13, "#b81c24", "#ffd6d6"),
    (JOKER, "#6f2bb0", "#ecdcfb"),
)


class Look(NamedTuple):
    figure: str
    animal: str  # an icon's name
    ink: str
    tint: str

    @property
    def underlined(self) -> bool:
        """Upside down, one would pass for the other."""
        return self.figure in ("6", "9")


def look_of(card: int) -> Look:
    ink, tint = next((ink, tint) for highest, ink, tint in _COLOURS if card <= highest)
    if card == JOKER:
        return Look(f"+{JOKER}", "unicorn-variant", ink, tint)
    return Look(figure(card), _ANIMALS[NUMBERS.index(card)], ink, tint)
