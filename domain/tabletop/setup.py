"""What a table game provides, and what its players agree on before the cards are dealt."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from operator import attrgetter
from random import Random
from typing import Annotated, Any, Generic, Literal, NamedTuple, TypeVar

from msgspec import Meta

from domain.schema import Schema
from domain.teams.roster import Team
from domain.teams.style import SYMBOLS, colours_for, free_letter

MIN_PLAYERS, MAX_PLAYERS = 2, 6
MAX_NAME = 30

Mode = Literal["screen", "score"]  # played on the screen, or only scored there
Level = Literal["easy", "usual", "strong"]  # how well a computer plays
Setting = bool | int | str


class Seat(Schema, frozen=True):
    """A player: a person, or a computer of some level."""

    name: Annotated[str, Meta(max_length=MAX_NAME)]
    computer: bool = False
    level: Level = "usual"


class TableSetup(Schema, frozen=True):
    """What is agreed before the deal. An option that a stored game lacks is newer than the game."""

    game: str
    mode: Mode
    seats: tuple[Seat, ...]
    options: dict[str, Setting]
    seed: int

    @property
    def players(self) -> tuple[Team, ...]:
        return players_named([seat.name for seat in self.seats])


def players_named(names: list[str]) -> tuple[Team, ...]:
    """The players as teams of one, so that each has a colour, a letter and a symbol."""
    players: list[Team] = []
    for seat, (name, colour) in enumerate(zip(names, colours_for(names), strict=True)):
        number = name[-1:] if name[-1:].isdecimal() else ""  # all that tells Robot 2 from Robot 3
        letter = free_letter(number + name, [player.letter for player in players])
        players.append(Team(str(seat), name, False, colour, letter, SYMBOLS[seat]))
    return tuple(players)


P = TypeVar("P")  # a position
M = TypeVar("M")  # a move
T = TypeVar("T")


def changed(items: tuple[T, ...], at: int, item: T) -> tuple[T, ...]:
    """The items with another at one place, as positions are never changed."""
    return (*items[:at], item, *items[at + 1 :])


class Option(NamedTuple):
    """A setting that a game offers, and the modes in which it matters."""

    key: str
    default: Setting
    choices: Sequence[int] | Sequence[str] = ()  # none: on or off
    modes: tuple[Mode, ...] = ("screen", "score")

    def allows(self, value: Setting) -> bool:
        return type(value) is type(self.default) and (not self.choices or value in self.choices)


@dataclass(frozen=True)
class Rules(Generic[P, M]):
    """A game in one mode, as pure functions of a position that never changes."""

    position: type[P]  # this type and the next are the stored format
    move: Any
    start: Callable[[TableSetup, Random], P]
    play: Callable[[P, M, Random], P]  # raises a Problem for an illegal move
    turn: Callable[[P], int | None]
    rounds: Callable[[P], Sequence[Sequence[int]]]  # each round's points, by seat
    over: Callable[[P], bool] = attrgetter("over")
    computer: Callable[[P, Random, Level], M] | None = None
    # Whether a move, between these two positions, showed a hidden card or tried somebody's luck.
    reveals: Callable[[P, M, P], bool] = lambda before, move, after: False


class TableGame(NamedTuple):
    """A table game: its options, and its rules for each mode."""

    id: str
    options: tuple[Option, ...]
    modes: Mapping[Mode, Rules[Any, Any]]
    lowest_wins: bool = False
