"""The table games on paper. This module is light enough for the command line to import."""

from typing import Literal, NamedTuple, get_args

import msgspec

Flip = Literal["long", "short", "none"]  # the edge that the sheet turns over on; or no backs
FLIPS: tuple[Flip, ...] = get_args(Flip)
MAX_OFFSET = 5.0


class Printing(NamedTuple):
    """How a printer is to be used for a deck's sheets."""

    paper: str = "a4"
    flip: Flip = "long"
    # How far to move the backs, in millimetres, as one looks at a back held upright.
    right: float = 0
    down: float = 0


def printing_in(stored: str) -> Printing:
    """The `Printing` that `json.dumps` wrote, or else the usual one."""
    try:
        return msgspec.json.decode(stored, type=Printing)
    except msgspec.DecodeError:
        return Printing()


def offset_in(text: str) -> float | None:
    """Millimetres as people write them, if they are within reason."""
    try:
        offset = float(text.replace(",", ".").replace("−", "-").removesuffix("mm"))
    except ValueError:
        return None
    return offset if abs(offset) <= MAX_OFFSET else None
