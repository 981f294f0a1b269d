"""From games to figures, and the search for loopholes."""

import multiprocessing.connection
from contextlib import suppress
from dataclasses import replace as changed

import pytest
from msgspec.structs import replace

from domain.files.ruleset_file import read_ruleset
from domain.lab.camp import Assumptions, CampSize, Obstacle
from domain.lab.findings import chance, findings, spread
from domain.lab.loopholes import attack, best_reply, try_tactics
from domain.lab.quality import Flaw
from domain.lab.simulation import Experiment
from domain.lab.tactics import EARLY_RUSH, GUARD, HUNT_COURIERS, USUAL
from domain.lab.workers import Workers
from domain.problems import Problem
from domain.siege.rules.ruleset import HouseRules, Points
from tests.domain.lab.support import EVEN, Watched, game
from tests.support import FIXED_TABLES, RULES

SMALL = Experiment(read_ruleset(FIXED_TABLES), CampSize((6, 6, 6), 60))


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
    found = findings(EVEN, outcomes)
    assert [wins.value for wins in found.teams] == [1.5 / 20, 18.5 / 20, 0]
    assert [wins.value for wins in found.matches[GUARD, EARLY_RUSH]] == [1.5 / 20, 18.5 / 20]
    assert found.tactics[HUNT_COURIERS].value == 0
    assert (found.first_siege.value, found.cards_to_print) == (600, 7)
    unbought = findings(EVEN, outcomes * 10).unbought
    assert RULES.upgrade("sabre") in unbought
    assert RULES.building("house") not in unbought


def test_every_team_is_judged_and_not_only_the_host():
    found = findings(EVEN, [game(50, 0, 0), game(50, 60, 0), game(50, 60, 0)] * 50)
    assert (found.is_fair, found.favoured, found.outmatched) == (False, [1], [2])
    alike = [each._replace(camp=SMALL.camp) for each in (game(50, 0, 0), *[game(50, 60, 0)] * 2)]
    assert findings(EVEN, alike * 50).is_fair


def test_seven_games_show_nothing_and_nor_do_games_without_points():
    found = findings(EVEN, [game(5, 0, 0)] * 7)
    assert (found.is_fair, found.needs_fitting, found.is_good) == (False, False, False)
    assert found.unbought == found.flaws == []
    found = findings(EVEN, [game(5, 0, 0)] * 40)
    assert found.favoured == [0]
    found = findings(replace(RULES, points=Points(0, 0, 0, 0, 0, 0)), [game(50, 1, 2)] * 400)
    assert (found.scoreless, found.is_fair) == (True, False)


def test_ground_that_is_too_uneven_is_never_called_fair():
    def found(*metres):
        games = game(50, 0, 0), game(0, 50, 0), game(0, 0, 50)
        camp = CampSize((6, 6, 6), 60, metres)
        return findings(EVEN, [each._replace(camp=camp) for each in games] * 100)

    assert (found(200, 230, 260).is_fair, found(200, 230, 260).too_uneven) == (True, False)
    assert (found(225, 150, 300).is_fair, found(225, 150, 300).too_uneven) == (False, True)


CARDS = {"hit": 10, "raider_card": 6, "solo": 0}


@pytest.mark.parametrize(
    ("change", "flaw"),
    [
        ({"besiegers": 12}, Flaw.FEW_BESIEGE),  # of 15
        ({"besiegers": 12, "frozen": 22 * 60}, Flaw.CROWDED),
        ({"strikers": 8}, Flaw.FEW_HIT),
        ({"frozen": 25 * 60}, Flaw.LONG_FROZEN),
        ({"other_hits": 61}, Flaw.HOUSE_IGNORED),
        ({"house_hits": 39}, Flaw.HOUSE_SPARED),
        ({"house_hits": 91}, Flaw.HOUSE_WRECKED),
        ({"other_hits": 0}, Flaw.OTHERS_SPARED),
        ({"counts": (game(5, 0).counts[0], CARDS, CARDS)}, Flaw.CARDS_DECIDE),
        ({"late_counts": game(5, 10, 0).counts}, Flaw.DECIDED_EARLY),
    ],
)
def test_each_flaw_of_a_game_is_named(change, flaw):
    good = game(5, 10, 0, late_counts=game(50, 5, 0).counts)
    assert findings(EVEN, [good] * 30).is_good
    assert findings(EVEN, [good._replace(**change)] * 30).flaws == [flaw]


def test_a_house_that_falls_in_two_games_of_five_is_a_flaw():
    found = findings(EVEN, [game(5, 10, 0, house_hits=hits) for hits in (50, 60, 70, 100, 100)] * 6)
    assert (found.measures.house_lost, found.measures.house_razed) == (0.7, 0.4)
    assert Flaw.HOUSE_WRECKED in found.flaws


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


def test_the_attack_finds_the_swap_and_the_freeze_and_a_rule_against_each():
    tiny = Experiment(
        replace(SMALL.rules, points=Points(1, 20, 0, 1, 1, 0)),
        CampSize((3, 3, 3, 3), 20, (120,)),
        Assumptions(fight_length=60, new_card=0, meetings=0),
    )
    with Watched() as workers:
        tried = attack(workers, tiny, findings(tiny.rules, workers.play(tiny, 30)))
    trials = {each.tactic.id: each for each in tried.trials}
    swap, freeze = trials["swap-upgraded"], trials["lone-lackeys"]
    assert (swap.wins_too_often, swap.cure.rule) == (True, "max_cards_per_rival")
    assert swap.cure.trial.wins.value < swap.wins.low
    assert (freeze.freezes_too_long, freeze.cure.trial.freezes_too_long) == (True, False)
    assert freeze.cure.added_to(tiny.rules).house_rules == replace(
        tiny.rules.house_rules, minutes_between_sieges=8
    )
    assert not trials["best-raider"].wins_too_often  # playing in earnest may win at will
    assert trials["best-pair"].wins_too_often
    assert tried.tactics_tried > 70
    assert set(workers.series) == {"", "search", "trial"}


def test_the_search_finds_a_tactic_that_is_in_no_list():
    cards_only = replace(SMALL.rules, points=Points(0, 5, 0, 1, 0, 0), house_rules=HouseRules())
    experiment = Experiment(cards_only, CampSize((5, 5), 30), Assumptions(meetings=60))
    with Workers(0) as workers:
        best, _tried = best_reply(workers, experiment, "raider", 60)
        found, *named = try_tactics(workers, experiment, [best, *USUAL["raider"]], 40)
    assert found.wins.value > max(each.wins.value for each in named)
