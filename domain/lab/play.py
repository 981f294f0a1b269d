"""One simulated game, from the lots for the bases to the whistle."""

from cmath import rect
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import tau
from random import Random
from typing import NamedTuple

from domain.lab import errands, meetings
from domain.lab.camp import Assumptions, Camp
from domain.lab.outcome import Outcome, outcome_of
from domain.lab.shop import Shop
from domain.lab.spending import last_minute, take_stock
from domain.lab.tactics import USUAL, Tactic
from domain.lab.wood import Actor, Base, Child, Wood
from domain.siege.entries import NewPlayer, NewTeam, Setup
from domain.siege.journal import Record
from domain.siege.rules.ruleset import SIDES, Ruleset


@dataclass(frozen=True)
class Experiment:
    """All that decides a series of games. Each is then known by its number, from 1."""

    rules: Ruleset
    camp: Camp
    assumed: Assumptions = field(default_factory=Assumptions)
    seed: int = 1
    series: str = ""  # another series has other games from the same seed
    tried: Tactic | None = None  # forced on one team, or on two if it takes two


class Lineup(NamedTuple):
    """A team's name, and its players'."""

    team: str
    players: Sequence[str]


class Simulator:
    def __init__(self, experiment: Experiment, names: Sequence[Lineup] = ()) -> None:
        """The names make no difference to the games."""
        self._experiment = experiment
        self._shops = {side: Shop(experiment.rules, side) for side in SIDES}
        self._names = names or [
            Lineup(str(team), [f"{team}.{player}" for player in range(size)])
            for team, size in enumerate(experiment.camp.sizes)
        ]

    def outcome(self, number: int) -> Outcome:
        return outcome_of(self._played(number))

    def records(self, number: int) -> list[Record]:
        return self._played(number).records

    def _played(self, number: int) -> Wood:
        experiment, minutes = self._experiment, self._experiment.camp.minutes
        # Only `random()` is used: Python promises the same numbers from it in every release.
        dice = Random(f"{experiment.seed}/{experiment.series}/{number}")
        wood = Wood(
            experiment.rules, experiment.assumed, minutes, dice, errands.come_home, errands.rally
        )
        wood.record(Setup(minutes=minutes, full_ledger=True))
        sites = sorted(range(len(self._names)), key=lambda _: wood.random())
        for lineup, site, tactic in zip(self._names, sites, self._tactics(wood), strict=True):
            self._join(wood, lineup, site / len(sites), tactic)
        _pair_swappers([base for base in wood.bases if base.tactic.swappers])
        for child in wood.children:
            wood.plan(0, errands.decide, child)
        if wood.bases[0].tactic.builds_last:
            wood.plan(max(0, last_minute(wood)), _build_at_last, Actor())
        meetings.await_meeting(wood)
        wood.run()
        return wood

    def _tactics(self, wood: Wood) -> list[Tactic]:
        sides = (USUAL["raider" if team else "host"] for team in range(len(self._names)))
        tactics = [usual[wood.pick(len(usual))] for usual in sides]
        if tried := self._experiment.tried:
            raiders = sorted(range(1, len(tactics)), key=lambda _: wood.random())
            for team in [0] if tried.side == "host" else raiders[: 2 if tried.swappers else 1]:
                tactics[team] = tried
        return tactics

    def _join(self, wood: Wood, lineup: Lineup, bearing: float, tactic: Tactic) -> None:
        assumed = wood.assumed
        near, far = assumed.nearest_base, assumed.farthest_base
        site = rect(near + (far - near) * wood.random(), tau * bearing)
        joined = wood.record(NewTeam(lineup.team, host=tactic.side == "host"))
        base = Base(joined.id, lineup.team, tactic, site, self._shops[tactic.side])
        for name in lineup.players:
            speed = assumed.speed / 60 * (1 + assumed.speed_spread / 100 * (2 * wood.random() - 1))
            patience = (1 + wood.pick(assumed.saving)) * wood.rules.withdrawal
            id = wood.record(NewPlayer(name, lineup.team)).id
            base.children.append(Child(id, name, base, speed, patience))
        take_stock(wood, base)
        wood.bases.append(base)
        wood.children += base.children


def _pair_swappers(bases: list[Base]) -> None:
    if len(bases) == 2:
        for base, partner in (bases, bases[::-1]):
            base.partner = partner
            for child in base.children[: max(1, round(base.tactic.swappers * len(base.children)))]:
                child.swapper = True


def _build_at_last(wood: Wood, _nobody: Actor) -> None:
    errands.rally(wood, wood.bases[0])
