"""From games to figures, and from figures to fair values."""

import multiprocessing.connection
from contextlib import suppress
from dataclasses import replace as changed

import pytest
from msgspec.structs import asdict, replace

from domain.files.ruleset_file import read_ruleset
from domain.lab.camp import Camp, Obstacle
from domain.lab.estimates import chance, spread
from domain.lab.fairness import best_points, propose
from domain.lab.findings import findings
from domain.lab.loopholes import try_loopholes
from domain.lab.outcome import Outcome
from domain.lab.play import Experiment
from domain.lab.tactics import EARLY_RUSH, GUARD, HUNT_COURIERS, LAST_MINUTE, SWAP_CARDS
from domain.lab.workers import Workers
from domain.problems import Problem
from domain.siege.rules.ruleset import HouseRules, Points
from resources import DEMO_LOG, PRESETS
from tests.support import RULES
from tools.demo import demo_log

SMALL = Experiment(read_ruleset(PRESETS["small"].rules), Camp((6, 6, 6), 60))
ONES = Points(1, 1, 1, 1, 1, 1)


def game(lives, *hits, tactics=("guard", "early-rush", "hunt-couriers"), **more):
    counts = (
        {"life": lives, "host_card": 0, "intact": 0},
        *({"hit": each, "raider_card": 0, "solo": 0} for each in hits),
    )
    usual = Outcome(tactics, counts, (5, 6, 7), 100, 0, None, 0, {}, {}, 0)
    return usual._replace(**more)


class Watched(Workers):
    def __init__(self):
        super().__init__(0)
        self.series = []

    def play(self, experiment, games):
        self.series.append(experiment.series)
        return super().play(experiment, games)


def test_intervals_are_wilsons_and_ranges_hold_eight_games_in_ten():
    assert chance([1] * 81 + [0] * 182)[1:3] == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert chance([0] * 20)[:3] == pytest.approx((0, 0, 0.1611), abs=1e-4)
    assert spread(range(1, 101)) == (50.5, 10, 90)


def test_findings_count_what_happened():
    outcomes = [
        game(50, 10, 10, upgrades={"sabre": 3}, first_siege=600),
        game(10, 10, 0, cards=(5, 30, 7)),
        *[game(0, 10, 0)] * 18,
    ]
    found = findings(replace(RULES, points=ONES), outcomes)
    assert [wins.value for wins in found.teams] == [1.5 / 20, 18.5 / 20, 0]
    assert [wins.value for wins in found.matches[GUARD, EARLY_RUSH]] == [1.5 / 20, 18.5 / 20]
    assert found.tactics[HUNT_COURIERS].value == 0
    assert (found.first_siege.value, found.cards_to_print, found.favoured) == (600, 7, "raider")
    assert RULES.upgrade("sabre") in found.unbought
    assert RULES.building("house") not in found.unbought


def test_a_tactic_that_wins_over_twice_as_often_as_its_side_is_named():
    tactics = ("guard", "early-rush", "massed-raid", "hunt-couriers")
    outcomes = [game(0, 9, 0, 0, tactics=tactics)] * 30
    assert findings(RULES, outcomes).dominant == [EARLY_RUSH]
    assert findings(RULES, outcomes[:1]).dominant == []


def test_a_seed_gives_the_same_games_on_any_number_of_cores():
    told = []
    with Workers(0) as here, Workers(2, lambda *steps: told.append(steps)) as two:
        outcomes = here.play(SMALL, 45)
        assert two.play(SMALL, 45) == outcomes
        assert here.play(changed(SMALL, seed=2), 1) != outcomes[:1]
    assert (told[-1], told) == ((45, 45), sorted(told))
    assert len(set(map(repr, outcomes))) == 45


def test_a_worker_that_is_lost_is_a_problem_and_no_hang():
    others = set(multiprocessing.active_children())

    def end_the_worker(_done, _total):
        for worker in set(multiprocessing.active_children()) - others:
            worker.kill()

    with pytest.raises(Problem) as lost, Workers(1, end_the_worker) as workers:
        workers.play(SMALL, 1000)
    assert lost.value.reason == Obstacle.WORKER_LOST


def test_workers_that_are_stopped_and_forgotten_do_not_play_on():
    others, started = set(multiprocessing.active_children()), []

    def interrupt(done, _total):
        if done:
            started.extend(set(multiprocessing.active_children()) - others)
            raise KeyboardInterrupt

    def run():
        with suppress(KeyboardInterrupt), Workers(1, interrupt) as workers:
            workers.play(SMALL, 100_000)

    run()
    (worker,) = started
    assert multiprocessing.connection.wait([worker.sentinel], timeout=60)


def test_card_swapping_is_found_out_and_its_house_rule_stops_it():
    lawless = changed(SMALL, rules=replace(SMALL.rules, house_rules=HouseRules()))
    with Workers(0) as workers:
        found = findings(lawless.rules, workers.play(lawless, 60))
        swap, late = try_loopholes(workers, lawless, found)[-2:]
    assert (swap.tactic, swap.beats_all, swap.cure.works) == (SWAP_CARDS, True, True)
    assert swap.cure.wins.high < swap.wins.low
    assert swap.cure.added_to(HouseRules(min_attackers=2)) == HouseRules(True, 2)
    assert (late.tactic, late.wins.tries) == (LAST_MINUTE, 30)


def test_the_least_change_is_proposed_and_none_if_the_game_is_fair():
    outcomes = [game(lives, 100, 0) for lives in range(1, 301)]
    was = Points(hit=2, raider_card=7, solo=0, life=2, host_card=3, intact=5)
    assert best_points(outcomes, was, 2 / 3)[0] == was
    points, miss = best_points(outcomes, was, 1 / 2)
    assert points == replace(was, hit=3)
    assert miss == pytest.approx(abs(sum(o.wins(points)[0] for o in outcomes) / 300 - 1 / 2))


def test_make_it_fair_evens_out_games_that_it_did_not_tune_on():
    unfair = replace(SMALL.rules, points=replace(SMALL.rules.points, life=4))
    with Watched() as workers:
        proposal = propose(workers, changed(SMALL, rules=unfair), 120, tables=True)
    assert workers.series == ["tuning", "check"]
    assert proposal.before.teams[0].low > 0.7
    assert proposal.after.teams[0].low < 1 / 3 < proposal.after.teams[0].high
    assert replace(proposal.rules, points=unfair.points) == unfair


@pytest.mark.parametrize("tables", [True, False])
def test_prices_and_lives_move_only_if_points_are_not_enough_and_nothing_else_ever(tables):
    was = replace(SMALL.rules, points=Points(1, 0, 0, 1, 0, 0))
    with Workers(0) as workers:
        proposal = propose(workers, Experiment(was, Camp((5, 4, 4), 40)), 25, tables=tables)

    def moved(old, new):
        return {key for key, value in asdict(old).items() if getattr(new, key) != value}

    now = proposal.rules
    rows = zip((*was.buildings, *was.upgrades), (*now.buildings, *now.upgrades), strict=True)
    assert moved(was, now) <= {"points", "buildings", "upgrades"}
    assert set().union(*(moved(*row) for row in rows)) == ({"price", "lives"} if tables else set())
    assert all(upgrade.price % was.withdrawal == 0 for upgrade in now.upgrades)
    assert now.points.raider_card == now.points.intact == 0
    assert (proposal.after.teams[0].high < proposal.before.teams[0].low) == tables


@pytest.mark.parametrize("preset", ["small", "large"])
def test_a_preset_differs_from_the_standard_tables_only_in_prices_lives_and_points(preset):
    def fixed(rules):
        return (
            replace(rules, name="", points=ONES, buildings=(), upgrades=()),
            [replace(building, price=0, lives=1) for building in rules.buildings],
            [replace(upgrade, price=0) for upgrade in rules.upgrades],
        )

    assert fixed(read_ruleset(PRESETS[preset].rules)) == fixed(read_ruleset())


def test_the_demo_is_what_the_simulator_makes_of_the_standard_tables():
    assert DEMO_LOG.read_bytes() == demo_log(), "run: python -m tools.demo"
