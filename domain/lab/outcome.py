"""What is kept of a simulated game: little enough to send between processes by the thousand."""

from typing import NamedTuple

from domain.lab.wood import Wood
from domain.siege.facts import Built, Upgraded
from domain.siege.rules.ruleset import Points
from domain.siege.scoring import Source, arithmetic


class Outcome(NamedTuple):
    """Teams are in the camp's order, the host first."""

    tactics: tuple[str, ...]
    counts: tuple[dict[Source, int], ...]  # of all that scores, whatever the point values
    cards: tuple[int, ...]  # issued, copies of full ones too
    lives_built: int
    sieges: int
    first_siege: float | None
    frozen: float  # seconds
    upgrades: dict[str, int]  # times bought
    buildings: dict[str, int]
    entries: int

    @property
    def estate(self) -> float:
        """The share of the lives built that is left."""
        return self.counts[0]["life"] / self.lives_built if self.lives_built else 0

    def scores(self, points: Points) -> list[int]:
        return [
            sum(number * getattr(points, source) for source, number in team.items())
            for team in self.counts
        ]

    def wins(self, points: Points) -> list[float]:
        """Teams that share the first place share the win."""
        scores = self.scores(points)
        best = max(scores)
        return [(score == best) / scores.count(best) for score in scores]


def outcome_of(wood: Wood) -> Outcome:
    state, length = wood.state, wood.assumed.siege_length
    upgrades: dict[str, int] = {}
    buildings: dict[str, int] = {}
    for record in wood.records:
        fact = record.facts[0]  # a starting building follows its team, and is not bought
        if type(fact) is Upgraded:
            upgrades[fact.upgrade] = upgrades.get(fact.upgrade, 0) + 1
        elif type(fact) is Built:
            buildings[fact.building] = buildings.get(fact.building, 0) + 1
    return Outcome(
        tactics=tuple(base.tactic.id for base in wood.bases),
        counts=tuple(
            {line.source: line.number for line in arithmetic(state, state.field, team)}
            for team in state.roster.teams.values()
        ),
        cards=tuple(sum(child.cards for child in base.children) for base in wood.bases),
        lives_built=sum(copy.building.lives for copy in state.field.copies_of(wood.bases[0].id)),
        sieges=len(wood.sieges),
        first_siege=wood.sieges[0] if wood.sieges else None,
        frozen=sum(min(length, wood.end - start) for start in wood.sieges),
        upgrades=upgrades,
        buildings=buildings,
        entries=len(wood.records),
    )
