"""Toss as a table game: its options, and its rules on the screen and for real cards."""

from random import Random

from domain.tabletop.rules import Game, Option, Rules
from domain.tabletop.setup import Setup
from domain.tabletop.toss import computer, keeping, rules
from domain.tabletop.toss.decks import PATTERNS
from domain.tabletop.toss.moves import Move
from domain.tabletop.toss.position import Position, view


def _start(setup: Setup, dice: Random) -> Position:
    options = setup.options
    pattern = PATTERNS[str(options["pattern"])]
    return rules.start(
        len(setup.seats), pattern, bool(options["last_scoring"]), bool(options["reach_over"])
    )


ON_SCREEN: Rules[Position, Move] = Rules(
    position=Position,
    move=Move,
    start=_start,
    play=rules.play,
    turn=lambda position: None if position.over else position.turn.player,
    over=lambda position: position.over,
    rounds=lambda position: position.rounds,
    computer=lambda position, dice: computer.choose(view(position), dice),
)
WITH_REAL_CARDS: Rules[keeping.Tally, keeping.Note] = Rules(
    position=keeping.Tally,
    move=keeping.Note,
    start=lambda setup, dice: keeping.start(len(setup.seats), bool(setup.options["last_scoring"])),
    play=lambda tally, note, dice: keeping.play(tally, note),
    turn=lambda tally: None if tally.over else tally.player,
    over=lambda tally: tally.over,
    rounds=lambda tally: tally.rounds,
)
TOSS = Game(
    "toss",
    (
        Option("pattern", "ring", tuple(PATTERNS), modes=("screen",)),
        Option("reach_over", False, modes=("screen",)),
        Option("last_scoring", False),
    ),
    {"screen": ON_SCREEN, "score": WITH_REAL_CARDS},
)
