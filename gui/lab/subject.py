"""What the lab is asked about: a game that is open, or one that is being set up."""

from collections.abc import Sequence
from dataclasses import dataclass

from domain.siege.rules.ruleset import Ruleset
from domain.siege.state.roster import Team


@dataclass(frozen=True)
class Subject:
    rules: Ruleset
    teams: tuple[Team, ...]  # the host first
    sizes: tuple[int, ...]
    minutes: int
    tables_open: bool = True  # whether prices and lives may still change


def sizes_or_usual(named: Sequence[int], usual: int) -> tuple[int, ...]:
    """A team with no names typed is taken to be like the others."""
    known = [size for size in named if size]
    return tuple(size or (round(sum(known) / len(known)) if known else usual) for size in named)
