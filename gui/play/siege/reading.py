"""Reading one typed word of a siege: a strength, or the start of a name."""

from collections.abc import Sequence

from domain.names import meant
from domain.siege.entries import Shown, Who
from gui.digits import number_in

UPGRADED = "!"  # after a 0 or 1: worn down, but no Lackey


def readings(typed: str, names: Sequence[str], strongest: int) -> list[Who]:
    """Whom the text could mean, the likeliest first.

    The Czech top row is letters and digits at once: š alone is 3, but šá is the start of Šárka.
    """
    word = typed.strip()
    if not word:
        return []
    digits = word.removesuffix(UPGRADED)
    strength = number_in(digits)
    if strength is not None:
        shown = Shown(strength, upgraded=True if digits != word else None)
        if len(digits) == 1 or digits != word or not digits.isalpha():
            return [shown]
        return [*meant(word, names)] or ([shown] if strength <= strongest else [])
    return [*meant(word, names)]


def written(who: Who) -> str:
    if isinstance(who, str):
        return who
    return f"{who.strength}{UPGRADED if who.upgraded and (who.strength or 0) <= 1 else ''}"
