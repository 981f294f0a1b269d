"""Outcomes made to order, and workers that say what they played."""

from msgspec.structs import replace

from domain.lab.camp import CampSize
from domain.lab.outcome import Outcome, outcome_of
from domain.lab.play import numbered, play
from domain.lab.workers import Workers
from domain.siege.rules.ruleset import Points
from tests.support import RULES

ONES = Points(1, 1, 1, 1, 1, 1)
EVEN = replace(RULES, points=ONES)


def game(lives, *hits, tactics=("guard", "early-rush", "hunt-couriers"), **more):
    """Each raider team has one child fewer than the one before."""
    counts = (
        {"life": lives, "host_card": 0, "intact": 0},
        *({"hit": each, "raider_card": 0, "solo": 0} for each in hits),
    )
    usual = Outcome(
        camp=CampSize(tuple(range(9, 9 - len(counts), -1)), 60),
        tactics=tactics,
        tried=(),
        counts=counts,
        late_counts=counts,
        cards=(5, 6, 7),
        besiegers=15,
        strikers=12,
        house_lives=100,
        house_hits=60,
        other_hits=20,
        estate=0.5,
        sieges=0,
        first_siege=None,
        frozen=0,
        upgrades={},
        buildings={},
    )
    return usual._replace(**more)


def outcome(experiment, number):
    return outcome_of(play(experiment, number))


def logged(experiment, number):
    """The game, played with every entry through the referee."""
    return play(experiment, number, numbered(experiment.camp))


class Watched(Workers):
    def __init__(self):
        super().__init__(0)
        self.series = []

    def play_each(self, experiments, numbers):
        self.series.append(experiments[0].series)
        return super().play_each(experiments, numbers)
