"""What a table game has to provide: pure functions of a position that never changes."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

from domain.tabletop.setup import Mode, Setting, Setup

P = TypeVar("P")  # a position
M = TypeVar("M")  # a move


class Option(NamedTuple):
    key: str
    default: Setting
    choices: Sequence[int] | Sequence[str] = ()  # none: on or off
    modes: tuple[Mode, ...] = ("screen", "score")

    def allows(self, value: Setting) -> bool:
        return type(value) is type(self.default) and (not self.choices or value in self.choices)


@dataclass(frozen=True)
class Rules(Generic[P, M]):
    position: type[P]  # this type and the next are the stored format
    move: Any
    start: Callable[[Setup, Random], P]
    play: Callable[[P, M, Random], P]  # raises a Problem for an illegal move
    turn: Callable[[P], int | None]
    over: Callable[[P], bool]
    rounds: Callable[[P], Sequence[Sequence[int]]]  # each round's points, by seat
    computer: Callable[[P, Random], M] | None = None


class Game(NamedTuple):
    id: str
    options: tuple[Option, ...]
    modes: Mapping[Mode, Rules[Any, Any]]
    lowest_wins: bool = False
