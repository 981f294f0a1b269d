"""Reads numbers, sums and times as people type them, for the window and the commands alike.

A text is understood whole or refused: no key is skipped. `mark` is the language's decimal mark.
"""

import re
from collections.abc import Iterable
from enum import Enum, auto
from fractions import Fraction
from typing import NamedTuple

from domain.limits import MAX_NUMBER
from domain.names import fold
from domain.problems import Problem

LARGEST = 9_999_999
LONGEST = 100  # characters

# Without Shift, the top row of a Czech keyboard gives + for 1 and these for 2 to 0.
TOP_ROW = "ěščřžýáíéĚŠČŘŽÝÁÍÉ"
_LETTERS = str.maketrans(TOP_ROW + "−–×÷\u00a0\u202f", "234567890" * 2 + "--*/  ")
_PLUS_BETWEEN = re.compile(rf"[+{TOP_ROW}](\+| +\+ +)[+{TOP_ROW}]")
_FIGURE = r"(?:[0-9]{1,3}(?: [0-9]{3})+|[0-9]+)(?:[.,][0-9]+)?"
_PRODUCT = rf"{_FIGURE}(?: *[*/] *{_FIGURE})*"
_SUM = re.compile(rf"[-+]? *{_PRODUCT}(?: *[-+] *{_PRODUCT})*")
_TIME = re.compile(r"([0-9]{1,4})((?::[0-5][0-9]){1,2})([.,][0-9]{1,3})?")
_UNFINISHED = re.compile("dnf|(nedokoncil|nedobehl)[aioy]?|nedokonceno")


class Unreadable(Enum):
    """Why a typed text was not understood."""

    NOT_A_NUMBER = auto()
    NOT_WHOLE = auto()
    NOT_A_TIME = auto()
    NOT_A_GAME_TIME = auto()
    OUT_OF_RANGE = auto()
    PLUS_OR_ONE = auto()
    THOUSANDS_OR_DECIMALS = auto()
    ZERO_TIME = auto()
    TIMES_AND_NUMBERS = auto()


class TypedResult(NamedTuple):
    """A team's result in a stage: a number, a time in seconds, or None if it did not finish."""

    value: float | None
    timed: bool = False


def digit_of(key: str) -> str:
    """The digit that one key of the Czech top row stands for. Any other key stays as it is."""
    return "1" if key == "+" else key.translate(_LETTERS)


def as_digits(text: str) -> str:
    """The text with the Czech top row turned into digits.

    Among real digits, + is a plus sign. Among the top row's letters it is a 1, and is refused
    where it could be either: ě+š may mean 213 or 2+3.
    """
    has_digits = re.search("[0-9]", text)
    has_letters = re.search(f"[{TOP_ROW}]", text)
    if _PLUS_BETWEEN.search(text) or (has_digits and has_letters and "+" in text):
        raise _refusal(Unreadable.PLUS_OR_ONE, text)
    return (text if has_digits else text.replace("+", "1")).translate(_LETTERS).strip()


def number(text: str, mark: str = ".") -> float:
    """The value of a number or a sum, such as -3, 7,5, 1 050, 8+7+9 or 150/12."""
    if re.fullmatch("[0-9]{1,6}", text):  # as at most key presses
        return float(text)
    if len(text) > LONGEST or not _SUM.fullmatch(plain := as_digits(text)):
        raise _refusal(Unreadable.NOT_A_NUMBER, text)
    if re.search("[0-9][-/]0[0-9]", plain):  # a date, such as 2026-07-01
        raise _refusal(Unreadable.NOT_A_NUMBER, text)
    total = Fraction()
    for sign, product in re.findall(rf"([-+]?) *({_PRODUCT})", plain):
        term = Fraction(-1 if sign == "-" else 1)
        for operator, written in re.findall(rf"([*/]?) *({_FIGURE})", product):
            figure = _figure(written, mark)
            if operator == "/" and not figure:
                raise _refusal(Unreadable.NOT_A_NUMBER, text)
            term = term / figure if operator == "/" else term * figure
        total += term
    if abs(total) > LARGEST:
        raise Problem(Unreadable.OUT_OF_RANGE, least=-LARGEST, most=LARGEST)
    return float(total)


def whole(text: str, least: int = -MAX_NUMBER, most: int = MAX_NUMBER) -> int:
    """The value of a number or a sum that must come out whole, and within the bounds."""
    if re.search("[.,]", text) or not (value := number(text)).is_integer():
        raise _refusal(Unreadable.NOT_WHOLE, text)
    if not least <= value <= most:
        raise Problem(Unreadable.OUT_OF_RANGE, least=least, most=most)
    return int(value)


def wholes(text: str) -> tuple[int, ...]:
    """A list of whole numbers with no signs, such as 10 8 6 or 12,12,11."""
    words = re.findall(r"[^\s,;]+", as_digits(text))
    if not all(re.fullmatch("[0-9]{1,6}", word) for word in words):
        raise _refusal(Unreadable.NOT_WHOLE, text)
    return tuple(map(int, words))


def number_in(text: str) -> int | None:
    """The number that the text spells in digits alone, or None."""
    try:
        digits = as_digits(text)
    except Problem:
        return None
    return int(digits) if re.fullmatch("[0-9]{1,6}", digits) else None


def game_time(text: str) -> int:
    """The seconds of a game time that is written as 12, 12:30, 12.30 or 1:02:05."""
    plain = as_digits(text)
    if found := re.fullmatch(r"([0-9]{1,4})(?:[:., ]([0-5][0-9]))?", plain):
        return int(found[1]) * 60 + int(found[2] or 0)
    if not (time := _TIME.fullmatch(plain)) or time[3]:
        raise _refusal(Unreadable.NOT_A_GAME_TIME, text)
    return int(_seconds(time))


def seconds_in(text: str) -> int | None:
    """Like `game_time`, but None if the text is not understood."""
    try:
        return game_time(text)
    except Problem:
        return None


def result(text: str, mark: str = ".") -> TypedResult:
    """A stage's result: a number, a sum, a time such as 9:58, 0:48.2 or 1:02:03, or DNF."""
    if _UNFINISHED.fullmatch(fold(text.strip())):
        return TypedResult(None)
    if ":" not in text:
        return TypedResult(number(text, mark))
    if not (time := _TIME.fullmatch(as_digits(text))):
        raise _refusal(Unreadable.NOT_A_TIME, text)
    if not (seconds := _seconds(time)):
        raise _refusal(Unreadable.ZERO_TIME, text)
    return TypedResult(seconds, timed=True)


def are_times(results: Iterable[TypedResult]) -> bool:
    """Whether a stage's results are times. A mix of times and plain numbers is refused."""
    kinds = {each.timed for each in results if each.value is not None}
    if len(kinds) > 1:
        raise Problem(Unreadable.TIMES_AND_NUMBERS)
    return any(kinds)


def _figure(written: str, mark: str) -> Fraction:
    grouped = re.fullmatch("([1-9][0-9]{0,2})([.,])([0-9]{3})", written)
    if grouped and grouped[2] != mark:
        before, _other, after = grouped.groups()
        decimal = f"{before}{mark}{after}".rstrip("0").rstrip(mark)
        details = {"text": written, "whole": before + after, "decimal": decimal}
        raise Problem(Unreadable.THOUSANDS_OR_DECIMALS, **details)
    return Fraction(written.replace(" ", "").replace(",", "."))


def _seconds(time: re.Match[str]) -> float:
    seconds = int(time[1])
    for part in time[2].split(":")[1:]:
        seconds = seconds * 60 + int(part)
    return float(f"{seconds}{time[3] or ''}".replace(",", "."))


def _refusal(reason: Unreadable, text: str) -> Problem:
    return Problem(reason, text=text.strip()[:40])
