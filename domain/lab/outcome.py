"""What is kept of a simulated game: little enough to send between processes by the thousand."""

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from domain.lab.camp import CampSize
from domain.lab.simulation import Counts, Simulation
from domain.siege.rules.ruleset import Ruleset
from domain.siege.scoring import arithmetic, handicap_points, sources

LATE = 2 / 3  # of the game's time, when it should still be open


class Outcome(NamedTuple):
    """How one game went. Teams are in the camp's order, the host first.

    The house is the first card of each building that the host starts with.
    """

    camp: CampSize
    tactics: tuple[str, ...]
    tried: tuple[int, ...]  # the teams that were told what to play
    counts: Counts
    late_counts: Counts
    cards: tuple[int, ...]  # issued, copies of full ones too
    besiegers: int  # raiders who took part in a siege
    strikers: int  # and who landed a hit
    house_lives: int
    house_hits: int
    other_hits: int
    estate: float  # the share that is left of all the lives built
    sieges: int
    first_siege: float | None
    frozen: float  # seconds
    upgrades: dict[str, int]  # times bought
    buildings: dict[str, int]

    @property
    def house_razed(self) -> bool:
        return 0 < self.house_hits == self.house_lives

    def scores(self, rules: Ruleset, handicap: Sequence[int] = ()) -> list[int]:
        """The teams' scores by these rules' point values, which need not be those played by."""
        return _scores(self.counts, rules, handicap)

    def wins(self, rules: Ruleset, handicap: Sequence[int] = ()) -> list[float]:
        """Each team's share of the win: equals in first place divide it."""
        scores = self.scores(rules, handicap)
        best = max(scores)
        return [1 / scores.count(best) if score == best else 0 for score in scores]

    def is_comeback(self, rules: Ruleset, handicap: Sequence[int] = ()) -> bool:
        """Whether the team that led late in the game did not win."""
        late = _scores(self.late_counts, rules, handicap)
        return not self.wins(rules, handicap)[late.index(max(late))]


def _scores(counts: Counts, rules: Ruleset, handicap: Sequence[int]) -> list[int]:
    earned = (sum(n * getattr(rules.points, key) for key, n in team.items()) for team in counts)
    return [
        points + handicap_points(points, per_cent)
        for points, per_cent in zip_longest(earned, handicap, fillvalue=0)
    ]


def counts_of(sim: Simulation) -> Counts:
    state = sim.state
    return tuple(
        {
            line.source: line.number
            for line in arithmetic(state, state.field, team)
            if line.source in sources(sim.rules.points, team.side)
        }
        for team in state.roster.teams.values()
    )


def outcome_of(sim: Simulation) -> Outcome:
    estate = sim.state.field.copies_of(sim.bases[0].id)
    house = [copy for copy in estate if copy.building.starting and copy.number == 1]
    house_hits = sum(len(copy.boxes) for copy in house)
    built = sum(copy.building.lives for copy in estate)
    return Outcome(
        camp=sim.camp,
        tactics=tuple(base.tactic.id for base in sim.bases),
        tried=sim.tried,
        counts=counts_of(sim),
        late_counts=sim.late_counts,
        cards=tuple(sum(child.cards for child in base.children) for base in sim.bases),
        besiegers=len(sim.besiegers),
        strikers=len(sim.strikers),
        house_lives=sum(copy.building.lives for copy in house),
        house_hits=house_hits,
        other_hits=sum(len(copy.boxes) for copy in estate) - house_hits,
        estate=sum(copy.lives for copy in estate) / (built or 1),
        sieges=len(sim.sieges),
        first_siege=sim.sieges[0] if sim.sieges else None,
        frozen=sim.frozen,
        upgrades=dict(sim.upgrades_bought),
        buildings=dict(sim.buildings_bought),
    )
