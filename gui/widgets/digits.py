"""Numbers as they are typed on a Czech keyboard, whose top row needs Shift for digits."""

import re

_TOP_ROW = str.maketrans("+ěščřžýáíéĚŠČŘŽÝÁÍÉ", "1234567890234567890")


def as_digits(text: str) -> str:
    return text.translate(_TOP_ROW)


def number_in(text: str) -> int | None:
    digits = as_digits(text.strip())
    return int(digits) if re.fullmatch("[0-9]{1,6}", digits) else None


def seconds_in(text: str) -> int | None:
    """Game time written as 12, 12:30 or 12.30."""
    found = re.fullmatch(r"([0-9]{1,4})(?:[:., ]([0-5][0-9]))?", as_digits(text.strip()))
    return int(found[1]) * 60 + int(found[2] or 0) if found else None
