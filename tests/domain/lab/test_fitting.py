"""Fitting tables, points and handicaps to a camp."""

from dataclasses import replace as changed
from itertools import product

import pytest
from msgspec.structs import asdict, replace

from domain.files.ruleset_file import read_ruleset
from domain.lab.camp import CampSize
from domain.lab.findings import findings
from domain.lab.fitting import (
    MOST_HANDICAP,
    OUTBUILDINGS,
    PAUSES,
    TILTS,
    Tuning,
    fit,
    fit_handicap,
    fit_host_points,
    fit_tables,
    house_lives,
)
from domain.lab.quality import Flaw
from domain.lab.simulation import Experiment
from domain.lab.workers import Workers
from domain.siege.rules.ruleset import Points
from tests.domain.lab.support import EVEN, game

SHIPPED = read_ruleset()
SCORES = range(100, 900, 97)


def moved(old, new):
    return {key for key, value in asdict(old).items() if getattr(new, key) != value}


def is_round(rules):
    numbers = [
        *asdict(rules.points).values(),
        rules.house_rules.minutes_between_sieges,
        *(each.price for each in (*rules.buildings, *rules.upgrades)),
        *(each.lives for each in rules.buildings),
    ]
    return all(0 < number <= 10 or (number and number % 5 == 0) for number in numbers)


def scoring(*per_cents):
    """Games in which the teams do equally well, but for a factor of their own."""
    return [
        game(*(score * per_cent // 100 for score, per_cent in zip(each, per_cents, strict=True)))
        for each in product(SCORES, repeat=3)
    ]


def test_the_shipped_tables_are_round_and_have_one_house_rule_that_allows_a_siege_of_three():
    assert is_round(SHIPPED)
    assert list(SHIPPED.house_rules.in_force()) == ["minutes_between_sieges"]


def test_the_reference_game_is_a_good_one_by_the_shipped_tables():
    with Workers(0) as workers:
        outcomes = workers.play(Experiment(SHIPPED, CampSize((12,) * 4, 90), seed=99), 40)
    assert findings(SHIPPED, outcomes).is_good


@pytest.mark.parametrize(
    ("per_cents", "handicap"),
    [
        ((100, 100, 100), (0, 0, 0)),
        ((125, 125, 100), (0, 0, 25)),
        ((100, 150, 125), (50, 0, 20)),  # the host too
        ((130, 100, 100), (0, 30, 30)),
        ((100, 100, 40), (0, 0, 150)),  # four children of 8 against seven of 10
        ((100, 100, 10), (0, 0, MOST_HANDICAP)),
    ],
)
def test_a_handicap_makes_up_for_what_a_team_is_short(per_cents, handicap):
    assert fit_handicap(EVEN, scoring(*per_cents)) == handicap


def test_the_hosts_points_stay_if_fair_and_are_otherwise_made_round_and_even():
    assert fit_host_points(EVEN, scoring(100, 100, 100)) == EVEN
    was = replace(EVEN, points=Points(hit=10, raider_card=7, solo=0, life=2, host_card=0, intact=1))
    outcomes = scoring(40, 100, 80)
    fitted = fit_host_points(was, outcomes)
    assert moved(was.points, fitted.points) == {"life", "intact"}
    assert (fitted.points.life, fit_handicap(fitted, outcomes)) == (25, (0, 0, 25))
    assert findings(fitted, outcomes, (0, 0, 25)).is_fair


def test_a_fit_holds_on_games_that_it_never_saw():
    experiment = Experiment(SHIPPED, CampSize((3, 5, 4), 25, (110, 100, 115), (), (10, 12, 10)))
    with Workers(0) as workers:
        before = fit(workers, experiment, 15, "nothing").found
        proposal = fit(workers, experiment, 80, "tables").experiment
        after = fit(workers, changed(proposal, seed=2), 100, "nothing").found
    assert (before.favoured, Flaw.HOUSE_SPARED in before.flaws) == ([0], True)
    assert all(wins.low < 1 / 3 + 0.07 and wins.high > 1 / 3 - 0.07 for wins in after.teams)
    assert 0.4 < after.measures.house_lost < 0.9
    assert proposal.handicap[2] >= proposal.handicap[1] + 15
    assert is_round(proposal.rules)


@pytest.mark.parametrize("scope", ["tables", "handicaps"])
def test_the_verdict_on_a_proposal_is_its_own_and_tables_move_only_if_they_may(scope):
    experiment = Experiment(SHIPPED, CampSize((3, 3, 2), 20, (100,)))
    with Workers(0) as workers:
        proposal = fit(workers, experiment, 15, scope)
        assert fit(workers, proposal.experiment, 15, "nothing") == proposal
    assert (proposal.experiment.rules != SHIPPED) == (scope == "tables")


def test_only_lives_prices_the_solo_bonus_and_the_pause_move_and_they_stay_round():
    for steps in product(PAUSES, TILTS, OUTBUILDINGS):
        now = Tuning(*steps).applied(SHIPPED, 70)
        rows = zip(SHIPPED.buildings + SHIPPED.upgrades, now.buildings + now.upgrades, strict=True)
        assert moved(SHIPPED, now) <= {"buildings", "upgrades", "points", "house_rules"}
        assert set().union(*(moved(*row) for row in rows)) <= {"price", "lives"}
        assert moved(SHIPPED.points, now.points) <= {"solo"}
        assert is_round(now)


@pytest.mark.parametrize(
    ("hits", "lives"), [([65] * 10, 100), ([0] * 10, 10), ([300] * 10, 200), ([50, 50, 90], 90)]
)
def test_the_house_is_given_lives_to_be_battered_and_to_stand(hits, lives):
    assert house_lives([game(1, 1, house_hits=each) for each in hits]) == lives


def test_a_full_base_gets_a_longer_pause_and_poor_raiders_lower_prices():
    with Workers(0) as workers:
        crowded = fit_tables(workers, Experiment(SHIPPED, CampSize((8, 12, 12, 12), 45, (70,))), 5)
        poor = fit_tables(workers, Experiment(SHIPPED, CampSize((6, 6, 6), 40, (300,))), 10)
    assert crowded.house_rules.minutes_between_sieges > SHIPPED.house_rules.minutes_between_sieges
    assert poor.upgrade("crowbar").price < SHIPPED.upgrade("crowbar").price


@pytest.mark.parametrize("points", [Points(0, 0, 0, 0, 0, 0), Points(1, 1, 1, 0, 0, 0)])
@pytest.mark.parametrize("scope", ["tables", "handicaps"])
def test_where_a_side_cannot_score_no_fit_is_claimed(points, scope):
    experiment = Experiment(replace(SHIPPED, points=points), CampSize((3, 3, 3), 25))
    with Workers(0) as workers:
        proposal, found = fit(workers, experiment, 20, scope)
    assert found.scoreless or found.outmatched == [0]
    assert not any(proposal.handicap)
