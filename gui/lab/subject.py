"""What the lab is asked about: a game that is open, or one that is being set up."""

from collections.abc import Sequence
from dataclasses import dataclass

from domain.siege.rules.ruleset import Ruleset
from domain.siege.state.roster import Team


@dataclass(frozen=True)
class Subject:
    """A game's rules, teams and length."""

    rules: Ruleset
    teams: tuple[Team, ...]  # the host first
    sizes: tuple[int, ...]
    minutes: int
    tables_open: bool = True  # whether prices and lives may still change

    def teams_for(self, count: int) -> tuple[Team, ...]:
        """The teams, if there are as many as were simulated."""
        return self.teams if len(self.teams) == count else ()

    def names_for(self, count: int) -> list[str]:
        return [team.name for team in self.teams_for(count)]


def sizes_or_usual(named: Sequence[int], usual: int) -> tuple[int, ...]:
    """A team with no names typed is taken to be like the others."""
    known = [size for size in named if size]
    return tuple(size or (round(sum(known) / len(known)) if known else usual) for size in named)
