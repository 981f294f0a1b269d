"""What is agreed before the cards are dealt."""

from typing import Annotated, Literal

from msgspec import Meta

from domain.schema import Schema
from domain.siege.state.roster import Team
from domain.team_style import SYMBOLS, colours_for, free_letter

MIN_PLAYERS, MAX_PLAYERS = 2, 6
MAX_NAME = 30

Mode = Literal["screen", "score"]  # played on the screen, or only scored there
Setting = bool | int | str


class Seat(Schema, frozen=True):
    name: Annotated[str, Meta(max_length=MAX_NAME)]
    computer: bool = False


class Setup(Schema, frozen=True):
    game: str
    mode: Mode
    seats: tuple[Seat, ...]
    options: dict[str, Setting]
    seed: int

    @property
    def players(self) -> tuple[Team, ...]:
        return players_named([seat.name for seat in self.seats])


def players_named(names: list[str]) -> tuple[Team, ...]:
    """Each is a team of one, and so has a colour, a letter and a symbol."""
    players: list[Team] = []
    for seat, (name, colour) in enumerate(zip(names, colours_for(names), strict=True)):
        number = name[-1:] if name[-1:].isdecimal() else ""  # all that tells Robot 2 from Robot 3
        letter = free_letter(number + name, [player.letter for player in players])
        players.append(Team(str(seat), name, False, colour, letter, SYMBOLS[seat]))
    return tuple(players)
