"""Who plays, for how long, and what the model assumes of them and of their wood."""

from cmath import rect
from dataclasses import dataclass
from enum import Enum, auto
from math import ceil, radians
from typing import Annotated, Self

from msgspec import Meta

from domain.ground import USUAL_METRES
from domain.limits import MAX_TEAMS
from domain.problems import Problem
from domain.schema import Schema

# Past these, one game takes too long for hundreds to be played.
MOST_IN_A_TEAM, MOST_MINUTES, MOST_GAMES = 60, 600, 100_000
USUAL_GAMES = 500  # a chance to within 4 points
USUAL_AGE = 11
MOST_UNEVEN = 1.3  # the farthest base's distance over the nearest's, for any handicap

# Seconds for a mile, of boys and of girls from 6 to 17: the qualifying standards of the President's
# Challenge, which are the 85th percentile of the 1985 School Population Fitness Survey (USA).
YOUNGEST = 6
MILE_TIMES = (
    (615, 562, 528, 511, 477, 452, 431, 410, 386, 380, 368, 366),
    (680, 636, 602, 570, 559, 542, 503, 493, 479, 488, 503, 495),
)

Seconds = Annotated[int, Meta(ge=0, le=900)]
Percent = Annotated[int, Meta(ge=0, le=100)]


class Obstacle(Enum):
    """Why the lab cannot play as asked."""

    TEAM_COUNT = auto()
    TEAM_SIZE = auto()
    LENGTH = auto()
    ONE_FOR_EACH = auto()
    WORKER_LOST = auto()


@dataclass(frozen=True)
class CampSize:
    """The teams, their ground and the length of their game. The host comes first in each row.

    One distance or age stands for every team's, and none for the usual one.
    """

    sizes: tuple[int, ...]
    minutes: int
    distances: tuple[int, ...] = ()  # metres from the bank
    bearings: tuple[float, ...] = ()  # degrees round it; with none, evenly spaced and drawn by lot
    ages: tuple[float, ...] = ()  # each team's mean

    def __post_init__(self) -> None:
        if not 2 <= len(self.sizes) <= MAX_TEAMS:
            raise Problem(Obstacle.TEAM_COUNT, most=MAX_TEAMS)
        if not all(1 <= size <= MOST_IN_A_TEAM for size in self.sizes):
            raise Problem(Obstacle.TEAM_SIZE, most=MOST_IN_A_TEAM)
        if not 1 <= self.minutes <= MOST_MINUTES:
            raise Problem(Obstacle.LENGTH, most=MOST_MINUTES)
        teams = len(self.sizes)
        for row, usual in (("distances", USUAL_METRES), ("ages", USUAL_AGE)):
            if len(given := getattr(self, row) or (usual,)) == 1:
                object.__setattr__(self, row, given * teams)
        if {len(self.distances), len(self.ages), len(self.bearings) or teams} != {teams}:
            raise Problem(Obstacle.ONE_FOR_EACH, teams=teams)

    @classmethod
    def evenly(cls, teams: int, players: int, minutes: int) -> Self:
        each, left = divmod(players, teams)
        return cls(tuple(each + (team < left) for team in range(teams)), minutes)

    @property
    def player_minutes(self) -> int:
        """Players times minutes: the measure of how long a game takes to simulate."""
        return sum(self.sizes) * self.minutes

    @property
    def even_share(self) -> float:
        return 1 / len(self.sizes)

    @property
    def is_too_uneven(self) -> bool:
        """Whether the distances differ so much that the ground would decide, or its handicap."""
        return max(self.distances) > MOST_UNEVEN * min(self.distances)

    def way_to_host(self, team: int) -> int:
        """Metres from a team's base to the host's, or 0 if their sides are drawn by lot."""
        bases = [*map(rect, self.distances, map(radians, self.bearings))]
        return round(abs(bases[team] - bases[0])) if bases else 0

    def alike(self, team: int) -> list[int]:
        """The teams that differ from this one in nothing, itself included."""
        if self.bearings or not team:
            return [team]
        traits = list(zip(self.sizes, self.distances, self.ages, strict=True))
        return [other for other in range(1, len(traits)) if traits[other] == traits[team]]


class Assumptions(Schema, frozen=True):
    """What the model takes for granted: estimates, in whole numbers that can be typed as shown."""

    speed: Annotated[int, Meta(ge=10, le=400)] = 110  # metres a minute, when fresh and 11
    speed_spread: Annotated[int, Meta(ge=0, le=90)] = 25  # per cent either way
    tiring: Percent = 5  # more time for each kilometre already run
    rest: Seconds = 20  # at the base between errands, on average
    bank_service: Seconds = 5
    base_service: Seconds = 6  # for a stamp, and again for each purchase or captured card
    new_card: Seconds = 20  # that a leader takes to write one out
    fight_length: Annotated[int, Meta(ge=1, le=300)] = 30  # for each attacker in a siege
    meetings: Annotated[int, Meta(ge=0, le=1000)] = 10  # an hour, among 100 children of other teams
    ambush: Annotated[int, Meta(ge=0, le=100)] = 20  # times as many, for a hunter on their path
    catch: Percent = 50  # of chases between equally fast children
    reckless: Percent = 15  # of meetings in which a child attacks whatever their card
    whim: Percent = 30  # either way, by which an attacker misjudges what a strike is worth
    saving: Annotated[int, Meta(ge=1, le=20)] = 6  # trips that the most patient child saves for


def speed_at(age: float) -> float:
    """How many times as fast as children of the usual age those of this one run."""
    speeds = [1 / boys + 1 / girls for boys, girls in zip(*MILE_TIMES, strict=True)]
    years = min(max(age - YOUNGEST, 0), len(speeds) - 1)
    below, above = speeds[int(years)], speeds[ceil(years)]
    return (below + (above - below) * (years % 1)) / speeds[USUAL_AGE - YOUNGEST]
