"""What a series of games says of the rules."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from domain.lab.estimates import Chance, Spread, chance, percentile, spread
from domain.lab.outcome import Outcome
from domain.lab.tactics import USUAL, Tactic
from domain.siege.rules.ruleset import Building, Points, Ruleset, Side, Upgrade

SELDOM = 0.1  # of games
DOMINANT = 2  # times the side's average
CARDS_SUFFICE = 95  # per cent of games
ESTATE_LEFT = 0.3, 0.7  # in a game that is worth both sides' while


def tolerance(even: float) -> float:
    """How far from an even share is still fair: five points, or less among very many teams."""
    return min(0.05, even / 3)


@dataclass(frozen=True)
class Findings:
    games: int
    teams: list[Chance]  # of winning; the host's first
    sides: dict[Side, float]  # the same for one team of each side, on average
    tactics: dict[Tactic, Chance]
    matches: dict[tuple[Tactic, Tactic], tuple[Chance, Chance]]  # the host's and the raider's
    estate: Spread  # the share left of the lives built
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
    def unbought(self) -> list[Building | Upgrade]:
        """A building that stands from the start need not be bought again."""
        seldom = (thing for thing, bought in self.bought if bought.value < SELDOM)
        return [thing for thing in seldom if not (isinstance(thing, Building) and thing.starting)]

    @property
    def dominant(self) -> list[Tactic]:
        """Those that win over twice as often as their side, and not by mere luck."""
        return [
            tactic
            for tactic, wins in self.tactics.items()
            if wins.value > DOMINANT * self.sides[tactic.side]
            and wins.low > self.sides[tactic.side]
        ]

    @property
    def is_fair(self) -> bool:
        """The host is near an even share, and in games enough to mean something."""
        host, even = self.teams[0], self.even_share
        near = abs(host.value - even) <= tolerance(even)
        return near and host.high - host.low <= 4 * tolerance(even)

    @property
    def favoured(self) -> Side | None:
        """The side that the rules favour, if the host is off an even share beyond doubt."""
        host, even = self.teams[0], self.even_share
        if self.is_fair or host.low <= even <= host.high:
            return None
        return "host" if host.value > even else "raider"


def findings(rules: Ruleset, outcomes: Sequence[Outcome]) -> Findings:
    wins = [outcome.wins(rules.points) for outcome in outcomes]
    teams = [chance(column) for column in zip(*wins, strict=True)]
    firsts = [each.first_siege for each in outcomes if each.first_siege is not None]

    def match(host: Tactic, raider: Tactic) -> tuple[Chance, Chance]:
        met = [o for o in outcomes if o.tactics[0] == host.id and raider.id in o.tactics]
        return wins_of(host, met, rules.points), wins_of(raider, met, rules.points)

    return Findings(
        games=len(outcomes),
        teams=teams,
        sides={"host": teams[0].value, "raider": (1 - teams[0].value) / (len(teams) - 1)},
        tactics={t: wins_of(t, outcomes, rules.points) for side in USUAL.values() for t in side},
        matches={(h, r): match(h, r) for h in USUAL["host"] for r in USUAL["raider"]},
        estate=spread(each.estate for each in outcomes),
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


def wins_of(tactic: Tactic, outcomes: Sequence[Outcome], points: Points) -> Chance:
    """Of one team that plays it."""

    def results() -> Iterator[float]:
        for outcome in outcomes:
            if tactic.id in outcome.tactics:
                played = zip(outcome.tactics, outcome.wins(points), strict=True)
                yield from (won for id, won in played if id == tactic.id)

    return chance(results())
