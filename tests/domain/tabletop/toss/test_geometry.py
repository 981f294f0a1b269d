"""Touching and covering, checked against Qt's own polygons; and the flight of a card."""

from itertools import combinations
from math import dist
from random import Random
from statistics import fmean, pstdev

import pytest
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath, QPolygonF, QTransform

from domain.tabletop.toss.decks import DECKS, PATTERNS
from domain.tabletop.toss.flight import SPINS, Aim, fly, scatter, shake_after
from domain.tabletop.toss.geometry import HEIGHT, WIDTH, Outline, Pose, is_on_table

MAGNIFIED = 100  # Qt flattens a circle to within a fraction of its unit


def qt_card(pose):
    place = QTransform().scale(MAGNIFIED, MAGNIFIED).translate(pose.x, pose.y).rotate(pose.angle)
    path = QPainterPath()
    path.addPolygon(place.map(QPolygonF(QRectF(-WIDTH / 2, -HEIGHT / 2, WIDTH, HEIGHT))))
    return path, place


def poses(dice):
    return [Pose(dice.randint(-60, 60), dice.randint(-60, 60), dice.randrange(360)) for _ in "ab"]


def test_cards_touch_exactly_when_their_rotated_rectangles_meet():
    dice, touching = Random(1), 0
    for _ in range(1500):
        one, other = poses(dice)
        meet = qt_card(one)[0].intersects(qt_card(other)[0])
        assert Outline(one).touches(Outline(other)) == meet, (one, other)
        touching += meet
    assert 300 < touching < 1350


def test_an_icon_is_covered_exactly_when_its_circle_meets_the_card_above():
    dice, covered = Random(2), 0
    for _ in range(1500):
        lower, upper = poses(dice)
        icon = dice.choice(dice.choice(DECKS["hussar"]).icons)
        circle, radius = QPainterPath(), icon.radius * MAGNIFIED
        circle.addEllipse(qt_card(lower)[1].map(QPointF(icon.x, icon.y)), radius, radius)
        meet = qt_card(upper)[0].intersects(QPainterPath(circle.simplified()))
        centre = Outline(lower).on_table(icon.x, icon.y)
        if abs(Outline(upper).distance(*centre) - icon.radius) > 0.02:
            assert Outline(upper).covers(centre, icon.radius) == meet, (lower, upper, icon)
        covered += meet
    assert 200 < covered < 1300


def test_a_corner_beside_a_round_icon_does_not_cover_it():
    beside = (WIDTH / 2 + 7, HEIGHT / 2 + 7)  # a square icon would be covered
    assert not Outline(Pose(0, 0)).covers(beside, 9)
    assert Outline(Pose(0, 0)).covers(beside, 10)


def test_no_two_icons_of_a_card_overlap():
    for card in (card for deck in DECKS.values() for card in deck):
        for one, other in combinations(card.icons, 2):
            assert dist((one.x, one.y), (other.x, other.y)) > one.radius + other.radius


@pytest.mark.parametrize("pattern", PATTERNS.values(), ids=PATTERNS)
def test_locations_lie_on_the_table_and_apart(pattern):
    assert all(map(is_on_table, pattern))
    assert not any(Outline(a).touches(Outline(b)) for a, b in combinations(pattern, 2))


@pytest.mark.parametrize("spin", range(len(SPINS)))
def test_a_throw_scatters_swings_and_flips_as_much_as_it_is_said_to(spin):
    dice, aim = Random(spin), Aim(Pose(100, 50, 180), spin)
    landed, face_up = zip(*(fly(aim, False, dice) for _ in range(2000)), strict=True)
    assert fmean(pose.x for pose in landed) == pytest.approx(100, abs=3)
    assert pstdev(pose.y for pose in landed) == pytest.approx(scatter(aim, False), rel=0.07)
    assert pstdev(pose.angle for pose in landed) == pytest.approx(SPINS[spin].swing, rel=0.12)
    assert 1 - fmean(face_up) == pytest.approx(SPINS[spin].flip, abs=0.025)


def test_a_held_card_steadies_and_then_shakes_which_changes_the_scatter():
    shakes = [shake_after(seconds) for seconds in (0, 0.1, 0.475, 1.125)]
    assert shakes == [1, 1, 0.6, 1.4]
    usual, _, steady, shaky = (scatter(Aim(Pose(0, 0), shake=each), False) for each in shakes)
    assert steady < usual < shaky
