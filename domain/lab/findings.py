"""What a series of games says of the rules. No conclusion goes further than its interval."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import ceil, sqrt
from statistics import median
from typing import NamedTuple

from domain.lab.outcome import Outcome
from domain.lab.quality import Flaw, Measures, measures
from domain.lab.tactics import USUAL, Tactic
from domain.siege.rules.ruleset import Building, Ruleset, Side, Upgrade

Z = 1.96  # 95%
FEWEST_GAMES = 30  # among fewer, one of the many figures would look certain by mere luck
SELDOM = 0.1  # of games
DOMINANT = 2  # times the side's average
CARDS_SUFFICE = 95  # per cent of games


class Chance(NamedTuple):
    """A share of games, with Wilson's 95% interval, which holds near 0 and 1 too."""

    value: float
    low: float
    high: float
    tries: int

    def split(self, teams: int) -> "Chance":
        """One team's chance, if this is that of any of so many equal teams."""
        return Chance(self.value / teams, self.low / teams, self.high / teams, self.tries)


class Spread(NamedTuple):
    """The median, and the range of the middle eight games in ten."""

    value: float
    low: float
    high: float


def chance(results: Iterable[float]) -> Chance:
    """Each result is 1, 0, or a share of a win. With none, anything is possible."""
    results = list(results)
    if not (n := len(results)):
        return Chance(0, 0, 1, 0)
    share = sum(results) / n
    middle, reach = share + Z**2 / (2 * n), Z * sqrt(share * (1 - share) / n + (Z / (2 * n)) ** 2)
    scale = 1 + Z**2 / n
    low, high = (middle - reach) / scale, (middle + reach) / scale
    return Chance(share, min(share, max(0, low)), max(share, min(1, high)), n)


def spread(values: Iterable[float]) -> Spread:
    values = sorted(values)
    return Spread(median(values), percentile(values, 10), percentile(values, 90))


def percentile(ordered: Sequence[float], per_cent: int) -> float:
    """The least value that so many per cent do not exceed."""
    return ordered[ceil(len(ordered) * per_cent / 100) - 1]


def tolerance(even: float) -> float:
    """How far from an even share is still fair: seven points, or less among very many teams."""
    return min(0.07, even * 0.6)


@dataclass(frozen=True)
class Findings:
    """The figures of a series of games between the usual tactics."""

    games: int
    scoreless: bool  # no team had a point in any game
    teams: list[Chance]  # of winning; the host's first
    sides: dict[Side, Chance]  # the same for one team of each side, on average
    tactics: dict[Tactic, Chance]
    matches: dict[tuple[Tactic, Tactic], tuple[Chance, Chance]]  # the host's and the raider's
    too_uneven: bool  # the ground, for any fair handicap
    measures: Measures
    estate: Spread  # the share left of the lives built
    house_hit: Chance
    house_razed: Chance
    sieges: Spread
    first_siege: Spread | None  # seconds, in the games that had one
    frozen: Spread  # seconds
    bought: list[tuple[Building | Upgrade, Chance]]  # in how many games
    cards_used: Spread  # by all teams together
    cards_to_print: int  # for each team

    @property
    def even_share(self) -> float:
        return 1 / len(self.teams)

    @property
    def is_conclusive(self) -> bool:
        return self.games >= FEWEST_GAMES and not self.scoreless

    @property
    def unbought(self) -> list[Building | Upgrade]:
        """A building that stands from the start need not be bought again."""
        seldom = (thing for thing, bought in self.bought if bought.high < SELDOM)
        return [thing for thing in seldom if not (isinstance(thing, Building) and thing.starting)]

    @property
    def dominant(self) -> list[Tactic]:
        """The tactics that win over twice as often as their side."""
        return [
            tactic
            for tactic, wins in self.tactics.items()
            if self.is_conclusive and wins.low > DOMINANT * self.sides[tactic.side].value
        ]

    @property
    def favoured(self) -> list[int]:
        """The teams that win too often to be fair, and more than an even share beyond doubt."""
        return [team for team in self._off_even() if self.teams[team].low > self.even_share]

    @property
    def outmatched(self) -> list[int]:
        """The teams that win too seldom, likewise."""
        return [team for team in self._off_even() if self.teams[team].high < self.even_share]

    @property
    def is_fair(self) -> bool:
        """Every team is near an even share, and no interval reaches far from it."""
        even = self.even_share
        reach = max(max(wins.high - even, even - wins.low) for wins in self.teams)
        near = not self._off_even() and reach <= 1.5 * tolerance(even)
        return self.is_conclusive and near and not self.too_uneven

    @property
    def flaws(self) -> list[Flaw]:
        return self.measures.flaws if self.is_conclusive else []

    @property
    def is_good(self) -> bool:
        return self.is_conclusive and not self.flaws

    @property
    def needs_fitting(self) -> bool:
        """Whether some team fares too well or too badly, beyond doubt."""
        return bool(self.favoured or self.outmatched)

    def _off_even(self) -> list[int]:
        even, teams = self.even_share, self.teams if self.is_conclusive else []
        return [team for team, wins in enumerate(teams) if abs(wins.value - even) > tolerance(even)]


def findings(rules: Ruleset, outcomes: Sequence[Outcome], handicap: Sequence[int] = ()) -> Findings:
    wins, camp = [outcome.wins(rules, handicap) for outcome in outcomes], outcomes[0].camp
    raiders = range(1, len(camp.sizes))
    firsts = [each.first_siege for each in outcomes if each.first_siege is not None]

    def one_of(teams: Sequence[int]) -> Chance:
        return chance(sum(won[team] for team in teams) for won in wins).split(len(teams))

    def playing(tactic: Tactic, *present: Tactic) -> Iterator[float]:
        for outcome, won in zip(outcomes, wins, strict=True):
            if all(other.id in outcome.tactics for other in present):
                yield from (
                    w for id, w in zip(outcome.tactics, won, strict=True) if id == tactic.id
                )

    # Teams that differ in nothing are each measured by the games of them all.
    alike = [
        [other for other in camp.alike(team) if not handicap or handicap[other] == handicap[team]]
        for team in raiders
    ]
    return Findings(
        games=len(outcomes),
        scoreless=not any(any(each.scores(rules)) for each in outcomes),
        teams=[one_of([0]), *map(one_of, alike)],
        sides={"host": one_of([0]), "raider": one_of(raiders)},
        tactics={tactic: chance(playing(tactic)) for side in USUAL.values() for tactic in side},
        matches={
            (host, raider): (chance(playing(host, raider)), chance(playing(raider, host)))
            for host in USUAL["host"]
            for raider in USUAL["raider"]
        },
        too_uneven=camp.is_too_uneven,
        measures=measures(rules, outcomes, handicap),
        estate=spread(each.estate for each in outcomes),
        house_hit=chance(each.house_hits > 0 for each in outcomes),
        house_razed=chance(each.house_razed for each in outcomes),
        sieges=spread(each.sieges for each in outcomes),
        first_siege=spread(firsts) if firsts else None,
        frozen=spread(each.frozen for each in outcomes),
        bought=[
            *((b, chance(b.id in each.buildings for each in outcomes)) for b in rules.buildings),
            *((u, chance(u.id in each.upgrades for each in outcomes)) for u in rules.upgrades),
        ],
        cards_used=spread(sum(each.cards) for each in outcomes),
        cards_to_print=int(percentile(sorted(max(each.cards) for each in outcomes), CARDS_SUFFICE)),
    )
