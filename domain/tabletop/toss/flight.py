"""How far a thrown card strays from its aim."""

from math import dist, sin, tau
from random import Random
from typing import Annotated, NamedTuple

from msgspec import Meta

from domain.schema import Schema
from domain.tabletop.toss.geometry import Pose, nearest_edge

STEADIEST, USUAL, SHAKIEST = 0.6, 1.0, 1.4
QUICK, BREATH = 0.15, 1.3  # seconds
SCATTER_AT_HAND = 15.0
SCATTER_BY_DISTANCE = 0.075
REACH = 150  # how far an arm goes over the table, where the players allow it


class Spin(NamedTuple):
    """How a spin affects a throw. A spinning card flies flat, but skids and stops at any angle."""

    scatter: float  # times the usual
    swing: float  # standard deviation of the angle
    flip: float  # the chance of landing on the other side


SPINS = (Spin(0.85, 12, 0.25), Spin(1.0, 30, 0.14), Spin(1.3, 90, 0.04))
USUAL_SPIN = 1


class Aim(Schema, frozen=True):
    """Where and how a card is thrown."""

    pose: Pose
    spin: Annotated[int, Meta(ge=0, lt=len(SPINS))] = USUAL_SPIN
    face_up: bool = True
    shake: float = USUAL  # of the hand as it lets go


def shake_after(seconds: float) -> float:
    """The shake of a hand that has held its card this long. A quick throw is a usual one."""
    swing = sin(tau * max(0, seconds - QUICK) / BREATH)
    return round(USUAL - (USUAL - STEADIEST) * swing, 2)


def scatter(aim: Aim, reach_over: bool) -> float:
    """The standard deviation of the landing place, each way."""
    flown = dist(nearest_edge(aim.pose), (aim.pose.x, aim.pose.y))
    if reach_over:
        flown = max(0, flown - REACH)
    return (SCATTER_AT_HAND + SCATTER_BY_DISTANCE * flown) * SPINS[aim.spin].scatter * aim.shake


def fly(aim: Aim, reach_over: bool, dice: Random) -> tuple[Pose, bool]:
    """Where the card comes to rest, and whether face up."""
    spread, spin = scatter(aim, reach_over), SPINS[aim.spin]
    pose = Pose(
        round(dice.gauss(aim.pose.x, spread)),
        round(dice.gauss(aim.pose.y, spread)),
        round(dice.gauss(aim.pose.angle, spin.swing)) % 360,
    )
    return pose, aim.face_up != (dice.random() < spin.flip)
