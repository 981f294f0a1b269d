"""A table game in progress: the steps taken, and those taken back."""

from collections.abc import Callable, Sequence
from itertools import accumulate
from random import Random
from typing import Any, Generic, NamedTuple, Self

from msgspec.structs import replace

from domain.history import History
from domain.names import fold
from domain.place_points import places_of
from domain.problems import Problem
from domain.schema import validated
from domain.tabletop.games import FREE_UNDO, GAMES
from domain.tabletop.refusals import TableReason
from domain.tabletop.setup import MAX_PLAYERS, MIN_PLAYERS, M, P, Rules, TableSetup


class Step(NamedTuple, Generic[P, M]):
    """A move, who made it, and the positions before and after it."""

    seat: int | None
    move: M
    before: P
    after: P


# Stores a change before it is made, and stops it by raising. It is given the number of steps that
# stay, and the step added to them, or None for an undo or a redo.
Recorder = Callable[[int, Step[Any, Any] | None], None]


class Table(Generic[P, M]):
    """A table game in progress: its steps, whose turn it is, and the standings."""

    def __init__(self, setup: TableSetup, opening: P) -> None:
        self.setup, self.opening = setup, opening
        self.game = GAMES[setup.game]
        self.rules: Rules[P, M] = self.game.modes[setup.mode]
        self.recorder: Recorder = lambda standing, step: None
        self.history = History[Step[P, M]]()

    @classmethod
    def begin(cls, setup: TableSetup) -> Self:
        setup = _checked(setup)
        rules = GAMES[setup.game].modes[setup.mode]
        return cls(setup, rules.start(setup, Random(setup.seed)))

    @property
    def steps(self) -> list[Step[P, M]]:
        return self.history.standing

    @property
    def undone(self) -> list[Step[P, M]]:
        return self.history.undone

    @property
    def position(self) -> P:
        line, kept = self.history.line, self.history.kept
        return line[kept - 1].after if kept else self.opening

    @property
    def turn(self) -> int | None:
        return self.rules.turn(self.position)

    @property
    def computers_turn(self) -> bool:
        return self._is_computer(self.turn)

    @property
    def over(self) -> bool:
        return self.rules.over(self.position)

    @property
    def rounds(self) -> Sequence[Sequence[int]]:
        return self.rules.rounds(self.position)

    @property
    def running_totals(self) -> list[list[int]]:
        """For each seat: 0, and then its total after each round."""
        rounds, seats = self.rounds, range(len(self.setup.seats))
        return [list(accumulate((each[seat] for each in rounds), initial=0)) for seat in seats]

    @property
    def totals(self) -> list[int]:
        return [running[-1] for running in self.running_totals]

    @property
    def places(self) -> list[int]:
        """Each seat's place, from 1. A tie is shared."""
        return places_of([-total if self.game.lowest_wins else total for total in self.totals])

    @property
    def winners(self) -> list[int]:
        return [seat for seat, place in enumerate(self.places) if place == 1 and self.over]

    def snapshot(self) -> "Table[P, M]":
        """The game as it stands, which later moves leave alone."""
        return Table(self.setup, self.position)

    def play(self, move: M) -> Step[P, M]:
        # Taking a move back and making it again brings the same luck.
        after = self.rules.play(self.position, move, self._dice("luck"))
        step = Step(self.turn, move, self.position, after)
        self._turn(self.history.kept, step)
        return step

    def computer_move(self) -> M:
        assert self.rules.computer
        level = self.setup.seats[self.turn or 0].level
        return self.rules.computer(self.position, self._dice("computer"), level)

    @property
    def can_undo(self) -> bool:
        return any(not self._is_computer(step.seat) for step in self.steps)

    @property
    def can_redo(self) -> bool:
        return self.history.can_redo

    def undo(self) -> None:
        """Go back to before a person's last move, as a computer would only make its own again.

        Unless the players agreed otherwise, nothing revealed or thrown is taken back.
        """
        if not self.can_undo:
            raise Problem(TableReason.NOTHING_TO_UNDO)
        back = max(at for at in self._moves_by_people() if at < self.history.kept)
        free = self.setup.options.get(FREE_UNDO.key, True)  # as it was before there was a choice
        reveals = self.rules.reveals
        if not free and any(reveals(s.before, s.move, s.after) for s in self.steps[back:]):
            raise Problem(TableReason.ALREADY_SEEN)
        self._turn(back)

    def redo(self) -> None:
        if not self.can_redo:
            raise Problem(TableReason.NOTHING_TO_REDO)
        later = (at for at in self._moves_by_people() if at > self.history.kept)
        self._turn(min(later, default=len(self.history.line)))

    def _turn(self, kept: int, step: Step[P, M] | None = None) -> None:
        self.recorder(kept, step)
        self.history.turn(kept, step)

    def _moves_by_people(self) -> list[int]:
        return [at for at, step in enumerate(self.history.line) if not self._is_computer(step.seat)]

    def _is_computer(self, seat: int | None) -> bool:
        return seat is not None and self.setup.seats[seat].computer

    def _dice(self, purpose: str) -> Random:
        return Random(f"{self.setup.seed} {self.history.kept} {purpose}")


def _checked(setup: TableSetup) -> TableSetup:
    """The set-up with its names tidied and every option set."""
    setup = validated(setup)
    if not MIN_PLAYERS <= len(setup.seats) <= MAX_PLAYERS:
        raise Problem(TableReason.PLAYERS, least=MIN_PLAYERS, most=MAX_PLAYERS)
    for number, seat in enumerate(setup.seats):
        if not seat.name:
            raise Problem(TableReason.NO_NAME, number=number + 1)
        if any(fold(seat.name) == fold(other.name) for other in setup.seats[:number]):
            raise Problem(TableReason.SAME_NAME, name=seat.name)
        if seat.computer and setup.mode == "score":
            raise Problem(TableReason.COMPUTER_HOLDS_NO_CARDS, name=seat.name)
    options = {option.key: option for option in GAMES[setup.game].options}
    for key, value in setup.options.items():
        if key not in options or not options[key].allows(value):
            raise Problem(TableReason.BAD_OPTION, option=key, value=value)
    defaults = {key: option.default for key, option in options.items()}
    return replace(setup, options=defaults | setup.options)
