"""The table games, by the id that files and the command line use."""

from domain.tabletop.setup import Option, Rules, TableGame
from domain.tabletop.sixteen import computer as sixteen_computer
from domain.tabletop.sixteen import moves as sixteen_moves
from domain.tabletop.sixteen import rules as sixteen
from domain.tabletop.sixteen import sheet
from domain.tabletop.sixteen.position import SixteenPosition
from domain.tabletop.toss import computer as toss_computer
from domain.tabletop.toss import keeping
from domain.tabletop.toss import moves as toss_moves
from domain.tabletop.toss import rules as toss
from domain.tabletop.toss.decks import LOCATIONS, OWN_PATTERN, PATTERNS
from domain.tabletop.toss.position import TossPosition

FREE_UNDO = Option("free_undo", False, modes=("screen",))


def _points(match: SixteenPosition | sheet.ScoreSheet) -> list[list[int]]:
    return [result.points for result in match.results]


TOSS = TableGame(
    "toss",
    (
        Option("pattern", "ring", (*PATTERNS, OWN_PATTERN), modes=("screen",)),
        Option("locations", LOCATIONS, range(1, LOCATIONS + 1), modes=("screen",)),
        Option("lots", True),
        Option("reach_over", False, modes=("screen",)),
        Option("last_scoring", False),
        FREE_UNDO,
    ),
    {
        "screen": Rules[TossPosition, toss_moves.Move](
            position=TossPosition,
            move=toss_moves.Move,
            start=toss.start,
            play=toss.play,
            turn=lambda position: None if position.over else position.turn.player,
            rounds=lambda position: position.rounds,
            computer=toss_computer.choose,
            reveals=toss.reveals,
        ),
        "score": Rules[keeping.TossTally, keeping.Note](
            position=keeping.TossTally,
            move=keeping.Note,
            start=keeping.start,
            play=keeping.play,
            turn=lambda tally: None if tally.over else tally.player,
            rounds=lambda tally: tally.rounds,
        ),
    },
)
SIXTEEN = TableGame(
    "sixteen",
    (
        Option("rounds", 3, range(1, 21)),
        Option("one_by_one", False, modes=("screen",)),
        Option("bend", True, modes=("screen",)),
        Option("finisher_plays", True, modes=("screen",)),
        FREE_UNDO,
    ),
    {
        "screen": Rules[SixteenPosition, sixteen_moves.Move](
            position=SixteenPosition,
            move=sixteen_moves.Move,
            start=sixteen.start,
            play=sixteen.play,
            turn=lambda position: None if position.phase == "scored" else position.seat,
            rounds=_points,
            computer=sixteen_computer.computer,
            reveals=sixteen.reveals,
        ),
        "score": Rules[sheet.ScoreSheet, sheet.Entry](
            position=sheet.ScoreSheet,
            move=sheet.Entry,
            start=sheet.start,
            play=sheet.play,
            turn=lambda match: None,
            rounds=_points,
        ),
    },
    lowest_wins=True,
)
GAMES = {game.id: game for game in (TOSS, SIXTEEN)}
