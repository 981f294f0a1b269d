"""Keeping score for real cards."""

import re
from random import Random

from msgspec.structs import replace

from domain.problems import Problem
from domain.schema import Schema
from domain.tabletop.refusals import SixteenReason
from domain.tabletop.setup import TableSetup
from domain.tabletop.sixteen.cards import JOKER, JOKERS, NUMBERS, Result, sum_of
from domain.tabletop.sixteen.grid import CELLS
from domain.typed import TOP_ROW, as_digits

EMPTY_MARK, JOKER_MARK = "X", "J"


class Hand(Schema, frozen=True):
    """What is left in a grid. A number that stands alone may be the sum of several cards."""

    numbers: tuple[int, ...] = ()
    jokers: int = 0

    @property
    def cards(self) -> tuple[int, ...]:
        return (*self.numbers, *[JOKER] * self.jokers)

    @property
    def sum(self) -> int:
        return sum_of(self.cards)


class RoundTally(Schema, frozen=True, tag_field="do", tag="tally"):
    """A round as it ended. For a round that is already on the sheet, a correction."""

    round: int  # from 0
    hands: tuple[Hand, ...]
    finisher: int

    @property
    def result(self) -> Result:
        return Result(tuple(hand.sum for hand in self.hands), self.finisher)


class Agree(Schema, frozen=True, tag_field="do", tag="agree"):
    """Make the match longer or shorter."""

    rounds: int


Entry = RoundTally | Agree


class ScoreSheet(Schema, frozen=True):
    """The score sheet of a match with real cards."""

    names: tuple[str, ...]
    rounds: int
    tallies: tuple[RoundTally, ...] = ()

    @property
    def results(self) -> tuple[Result, ...]:
        return tuple(tally.result for tally in self.tallies)

    @property
    def over(self) -> bool:
        return len(self.tallies) >= self.rounds


def start(setup: TableSetup, dice: Random) -> ScoreSheet:
    return ScoreSheet(tuple(seat.name for seat in setup.seats), int(setup.options["rounds"]))


def play(sheet: ScoreSheet, entry: Entry, dice: Random) -> ScoreSheet:
    played = sheet.tallies
    if isinstance(entry, Agree):
        if entry.rounds < max(1, len(played)):
            raise Problem(SixteenReason.TOO_FEW_ROUNDS)
        return replace(sheet, rounds=entry.rounds)
    if not 0 <= entry.round < min(len(played) + 1, sheet.rounds):
        raise Problem(SixteenReason.MATCH_OVER)
    for name, hand in zip(sheet.names, entry.hands, strict=True):
        _check(hand, name)
    if entry.finisher not in range(len(sheet.names)):
        raise Problem(SixteenReason.NO_FINISHER)
    return replace(sheet, tallies=(*played[: entry.round], entry, *played[entry.round + 1 :]))


def hand_in(text: str, name: str) -> Hand:
    """Read a hand from `4 7 -2 J`, a sum like `34` or `20+15`, or `X` for an empty grid."""
    plain = as_digits(_with_jokers(text, name)).upper()
    marks = re.findall(r"-?[0-9]+|[^\s,;]", plain)
    if not marks:
        raise Problem(SixteenReason.HAND_MISSING, name=name)
    if marks == [EMPTY_MARK]:
        return Hand()
    # A + at either end may be the Czech 1, and a * between two numbers a times sign.
    if odd := re.search(r"^\+|\+$|[0-9]\*[0-9]", plain):
        raise Problem(SixteenReason.UNREADABLE_HAND, name=name, text=odd[0])
    jokers = marks.count(JOKER_MARK) + marks.count("*")
    figures = [mark for mark in marks if mark not in (JOKER_MARK, "*", "+")]
    for mark in figures:
        if not re.fullmatch("-?[0-9]{1,6}", mark):
            raise Problem(SixteenReason.UNREADABLE_HAND, name=name, text=mark)
    numbers = tuple(map(int, figures))
    is_added_up = not re.search(r"[0-9][\s,;]+-?[0-9]", plain)
    if is_added_up and not all(number in NUMBERS for number in numbers):
        numbers = (sum(numbers),)
    _check(hand := Hand(numbers, jokers), name)
    return hand


def _with_jokers(text: str, name: str) -> str:
    """The text with J for each Ž, as in žolík. A small ž is also the Czech keyboard's 6."""
    others = set(re.findall(f"[{TOP_ROW}]", text)) - set("žŽ")
    is_shifted = bool(re.search("[0-9]", text))
    one = "" if is_shifted else "+"
    alone = rf"(?<![{TOP_ROW}{one}0-9-]){{}}(?![{TOP_ROW}{one}0-9])"
    could_be_either = {
        "ž": is_shifted or not others,
        "Ž": any(map(str.isupper, others)),  # Caps Lock is on
    }
    for letter, is_unclear in could_be_either.items():
        if is_unclear and re.search(alone.format(letter), text):
            raise Problem(SixteenReason.SIX_OR_JOKER, name=name, text=letter)
    if could_be_either["Ž"]:
        return text
    return text.replace("Ž", JOKER_MARK)


def text_of(hand: Hand) -> str:
    return " ".join([*map(str, hand.numbers), *JOKER_MARK * hand.jokers]) or EMPTY_MARK


def _check(hand: Hand, name: str) -> None:
    if hand.jokers not in range(JOKERS + 1):
        raise Problem(SixteenReason.TOO_MANY_JOKERS, name=name, most=JOKERS)
    if len(hand.cards) > len(CELLS):
        raise Problem(SixteenReason.TOO_MANY_CARDS, name=name, found=len(hand.cards))
    if len(hand.numbers) == 1:
        most = JOKERS * JOKER + (len(CELLS) - JOKERS) * max(NUMBERS)
        if not len(CELLS) * min(NUMBERS) <= hand.sum <= most:
            raise Problem(SixteenReason.IMPOSSIBLE_SUM, name=name, sum=hand.sum)
    elif strange := [number for number in hand.numbers if number not in NUMBERS]:
        raise Problem(SixteenReason.NO_SUCH_CARD, name=name, card=strange[0])
