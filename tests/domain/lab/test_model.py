"""The model responds as it must, and what it plays is a real game."""

from dataclasses import replace as changed
from math import ceil
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from domain.files import log
from domain.lab.camp import Assumptions, CampSize, Obstacle, speed_at
from domain.lab.outcome import outcome_of
from domain.lab.sieges import Target, blind_blocks
from domain.lab.simulation import Experiment
from domain.lab.tactics import (
    CHOICES,
    GUARD,
    LONE_LACKEYS,
    LOOPHOLES,
    LURKING,
    OPEN_DOOR,
    SHIELDING,
    SWAP_UPGRADED,
    TAKE_TURNS,
    USUAL,
    Tactic,
)
from domain.problems import Problem
from domain.siege.entries import Build, BuyUpgrade, Duel, Handicaps, Home, Siege, Withdraw
from domain.siege.facts import Besieged, Built, Fought, Struck
from domain.siege.game import Game
from domain.siege.results.discrepancies import discrepancies
from domain.siege.rules.cards import WITHDRAWAL_BOXES
from domain.siege.rules.ruleset import HouseRules
from domain.siege.scoring import scores
from tests.domain.lab.support import logged, outcome
from tests.support import RULES

CAMP = CampSize((7, 7, 6), 60)
TACTICS = [*USUAL["host"], *USUAL["raider"], *LOOPHOLES]


def played(games=20, rules=RULES, camp=CAMP, tried=None, **assumed):
    experiment = Experiment(rules, camp, Assumptions(**assumed), tried=tried)
    return [outcome(experiment, number) for number in range(games)]


def replayed(records, rules):
    """From the log's text with no verdicts, so that the referee judges it all again."""
    game = Game(rules, lambda: "unused")
    for record in records:
        line = log.line_of(record).decode()
        game.record([replace(log.parse(line), verdict=None, order=None)])
    return game


def purchases(outcomes):
    return mean(sum(each.upgrades.values()) + sum(each.buildings.values()) for each in outcomes)


def duel_cards(outcomes):
    return mean(sum(each.cards) - sum(CAMP.sizes) for each in outcomes)


def searched(role):
    values = {key: st.sampled_from(each) for key, each in CHOICES[role].items()}
    values.setdefault("building", st.just(0.2))
    return st.builds(Tactic, st.just(role), st.just(role.replace("pair", "raider")), **values)


@pytest.fixture(scope="module")
def usual():
    return played()


@pytest.mark.parametrize("tactic", TACTICS, ids=lambda tactic: tactic.id)
def test_a_simulated_log_replays_to_the_same_score_with_no_refusal(tactic):
    experiment = Experiment(RULES, CAMP, tried=tactic)
    records, result = logged(experiment, 1).records, outcome(experiment, 1)
    game = replayed(records, RULES)
    assert tactic.id in result.tactics
    assert list(game.journal) == records
    assert list(scores(game.state).values()) == result.scores(RULES)
    assert not list(discrepancies(game.state))


@settings(max_examples=40)
@given(
    sizes=st.lists(st.integers(1, 9), min_size=2, max_size=4),
    minutes=st.integers(1, 50),
    tactic=st.sampled_from(TACTICS) | st.one_of(*map(searched, CHOICES)),
    house=st.builds(
        HouseRules,
        lackeys_score_nothing=st.booleans(),
        min_attackers=st.integers(1, 4),
        minutes_between_sieges=st.integers(0, 8),
        no_sieges_before_minute=st.integers(0, 30),
        no_building_in_last_minutes=st.integers(0, 15),
        max_cards_per_rival=st.none() | st.integers(0, 3),
        max_blockers=st.none() | st.integers(1, 3),
    ),
    most=st.integers(4, 8),
    prices=st.sampled_from([0, 0.35, 1]),
    upgrades=st.booleans(),
    assumed=st.builds(
        Assumptions,
        meetings=st.sampled_from([0, 10, 300]),
        rest=st.sampled_from([0, 20]),
        base_service=st.sampled_from([0, 6, 60]),
        fight_length=st.sampled_from([1, 30, 300]),
        speed=st.sampled_from([110, 250]),
    ),
)
def test_no_camp_and_no_rules_make_the_children_break_a_rule(
    sizes, minutes, tactic, house, most, prices, upgrades, assumed
):
    rules = replace(
        RULES,
        house_rules=house,
        max_attackers=most,
        buildings=tuple(replace(b, price=int(b.price * prices)) for b in RULES.buildings),
        upgrades=tuple(replace(u, price=int(u.price * prices)) for u in RULES.upgrades if upgrades),
    )
    experiment = Experiment(rules, CampSize(tuple(sizes), minutes), assumed, tried=tactic)
    whole = logged(experiment, 1)  # a refusal would be raised here
    assert outcome(experiment, 1) == outcome_of(whole)
    times = [record.at for record in whole.records]
    assert times == sorted(times)
    assert times[-1] < minutes * 60


def test_the_lab_scores_a_cap_the_house_and_a_handicap_as_the_console_does():
    rules = RULES.with_house_rules(max_cards_per_rival=1)
    rules = replace(rules, points=replace(rules.points, house_hit=3))
    experiment = Experiment(rules, CampSize((5, 7, 4), 60), tried=SWAP_UPGRADED)
    game, result = replayed(logged(experiment, 1).records, rules), outcome(experiment, 1)
    game.record([Handicaps({"0": 15, "2": 35})])
    assert list(scores(game.state).values()) == result.scores(rules, (15, 0, 35))
    assert result.scores(rules, (15, 0, 35)) > result.scores(rules) != result.scores(RULES)


def test_children_run_as_the_published_table_says():
    assert speed_at(11) == 1
    assert speed_at(13) == pytest.approx((1 / 410 + 1 / 493) / (1 / 452 + 1 / 542))
    assert speed_at(9.5) == pytest.approx((speed_at(9) + speed_at(10)) / 2)
    assert (speed_at(3), speed_at(40)) == (speed_at(6), speed_at(17))


@pytest.mark.parametrize("edge", [{"ages": (11, 14, 8)}, {"distances": (200, 150, 250)}])
def test_an_older_or_nearer_team_goes_to_the_bank_more_often(edge):
    experiment = Experiment(RULES, CampSize((6, 6, 6), 20, **edge))
    entries = [each.entry for number in range(3) for each in logged(experiment, number).records]
    trips = [each.player[0] for each in entries if isinstance(each, Withdraw)]
    assert trips.count("1") > 1.15 * trips.count("2")


def test_a_base_beside_the_hosts_besieges_sooner():
    def first_siege(bearing):
        camp = CampSize((4, 6), 30, (), (0, bearing))
        return mean(each.first_siege for each in played(4, camp=camp, tried=USUAL["raider"][0]))

    assert first_siege(20) + 120 < first_siege(180)


@pytest.mark.parametrize("row", ["distances", "ages", "bearings"])
def test_a_row_that_does_not_match_the_teams_is_refused(row):
    with pytest.raises(Problem) as refused:
        CampSize((6, 6, 6), 60, **{row: (20, 30)})
    assert refused.value.reason is Obstacle.ONE_FOR_EACH


def sieges_of(tactic, rules=RULES):
    """The first game's sieges, and the raider team that was told what to play."""
    experiment = Experiment(rules, CAMP, tried=tactic)
    sieges = [each for each in logged(experiment, 1).records if isinstance(each.entry, Siege)]
    return sieges, str(outcome(experiment, 1).tried[-1])


def test_a_lurker_takes_the_hosts_cards():
    def duels(tactic):
        experiment = Experiment(RULES, CAMP, tried=tactic)
        entries = (each.entry for number in range(3) for each in logged(experiment, number).records)
        return sum(isinstance(e, Duel) and min(e.players).startswith("0") for e in entries)

    assert duels(LURKING) > 2 * duels(None)


def test_a_shield_strikes_nothing_and_does_not_lock_the_others_out():
    sieges, ally = sieges_of(SHIELDING, RULES.with_house_rules(minutes_between_sieges=8))
    own = [each for siege in sieges for each in siege.entry.fights if each.attacker == f"{ally}.0"]
    assert len(own) > 3
    assert not any(each.target or each.blockers for each in own)
    assert any(siege.facts_of(Struck) for siege in sieges)


def test_an_open_door_lets_only_the_ally_through():
    sieges, ally = sieges_of(OPEN_DOOR)
    fights = [each for siege in sieges for each in siege.entry.fights]
    assert {each.attacker[0] for each in fights} == {"1", "2"}
    assert {each.attacker[0] for each in fights if each.blockers} == {"1", "2"} - {ally}


def test_where_blockers_are_limited_the_strongest_of_them_block():
    rules = RULES.with_house_rules(max_blockers=2)
    records = logged(Experiment(rules, CampSize((15, 8, 8), 60), tried=GUARD), 1).records
    sieges = [
        (
            [b.strength for fight in each.facts_of(Fought) for b in fight.blockers],
            each.facts[0].idle,
        )
        for each in records
        if each.facts_of(Besieged)
    ]
    assert max(len(blocking) for blocking, _idle in sieges) == 2
    assert max(len(idle) for _blocking, idle in sieges) > 2
    assert all(one.strength <= b for blocking, idle in sieges for one in idle for b in blocking)


def test_stronger_defenders_keep_more_of_the_estate(usual):
    upgrades = (replace(u, bonus=u.bonus + (u.side == "host")) for u in RULES.upgrades)
    stronger = played(rules=replace(RULES, upgrades=tuple(upgrades)))
    assert mean(o.estate for o in stronger) > mean(o.estate for o in usual) + 0.1


def test_a_farther_bank_means_fewer_purchases(usual):
    assert purchases(played(10, camp=changed(CAMP, distances=(450,)))) < 0.7 * purchases(usual)


@pytest.mark.parametrize("slower", [{"speed": 70}, {"tiring": 40}, {"bank_service": 30}])
def test_slower_children_and_longer_queues_mean_fewer_purchases(usual, slower):
    assert purchases(played(10, **slower)) < 0.85 * purchases(usual[:10])


def test_more_meetings_use_more_cards(usual):
    assert (
        duel_cards(played(10, meetings=0)) < duel_cards(usual) < duel_cards(played(10, meetings=40))
    )


def test_a_full_card_is_counted_again():
    rules = replace(RULES, house_rules=HouseRules(no_sieges_before_minute=99))
    experiment = Experiment(rules, CampSize((1, 1), 30, (20,)), Assumptions(meetings=0, ambush=0))
    trips = sum(record.entry == Withdraw("0.0") for record in logged(experiment, 1).records)
    assert trips > 24
    assert outcome(experiment, 1).cards[0] == ceil(trips / WITHDRAWAL_BOXES)


def test_a_larger_team_earns_more():
    outcomes = played(camp=CampSize((7, 12, 3), 60))
    assert mean(o.scores(RULES)[1] - 2 * o.scores(RULES)[2] for o in outcomes) > 0


def test_what_costs_too_much_is_never_bought(usual):
    upgrades = (replace(u, price=900) if u.id == "sabre" else u for u in RULES.upgrades)
    dear = played(10, rules=replace(RULES, upgrades=tuple(upgrades)))
    assert any("sabre" in each.upgrades for each in usual[:10])
    assert not any("sabre" in each.upgrades for each in dear)


def test_the_tactics_differ_as_their_names_say():
    def raiders(tactic):
        return played(10, camp=CampSize((9, 9), 60), tried=tactic)

    rush, mass, hunt = map(raiders, USUAL["raider"])
    assert mean(o.first_siege for o in rush) + 300 < mean(o.first_siege or 3600 for o in mass)
    assert mean(o.sieges for o in rush) > mean(o.sieges for o in mass)
    assert mean(o.counts[1]["raider_card"] for o in hunt) > mean(
        o.counts[1]["raider_card"] for o in rush
    )


def test_a_besieged_base_is_frozen_and_what_is_razed_is_built_again():
    experiment = Experiment(RULES, CAMP, Assumptions(fight_length=50))
    sieges = rebuilt = 0
    for number in range(8):
        thaw = start = -1
        for record in logged(experiment, number).records:
            entry = record.entry
            if isinstance(entry, Siege):
                assert record.at >= thaw
                start, thaw, sieges = record.at, record.at + 50 * len(entry.fights), sieges + 1
                assert record.facts_of(Besieged)[0].base == "2"  # the entry after the set-up
            elif isinstance(entry, Build | BuyUpgrade | Home) and start < record.at < thaw:
                assert not (entry.team if isinstance(entry, Build) else entry.player).startswith(
                    "0"
                )
            rebuilt += any(built.copy > 1 for built in record.facts_of(Built))
    assert sieges > 8
    assert rebuilt


def test_house_rules_change_the_play(usual):
    house = HouseRules(no_sieges_before_minute=30, minutes_between_sieges=10)
    outcomes = played(10, rules=replace(RULES, house_rules=house))
    assert min(each.first_siege or 3600 for each in usual) < 1800
    assert min(each.first_siege or 3600 for each in outcomes) >= 1800
    assert 0 < max(each.sieges for each in outcomes) <= 3


def test_defenders_block_by_what_they_expect_and_never_twice():
    assert blind_blocks({"a": 5, "b": 3, "c": 2, "d": 1}, 3, 4) == [["a", "d"], ["b", "c"], []]
    assert blind_blocks({"a": 2, "b": 1}, 2, 6) == [["a"], []]
    assert blind_blocks({}, 2, 1) == [[], []]


@pytest.mark.parametrize("tactic", [SWAP_UPGRADED, TAKE_TURNS], ids=lambda tactic: tactic.id)
def test_swappers_get_round_the_lackey_rule_and_stop_at_a_cap_to_raid(tactic):
    rules = RULES.with_house_rules(lackeys_score_nothing=True)
    free = played(4, rules, tried=tactic)
    capped = played(4, rules.with_house_rules(max_cards_per_rival=3), tried=tactic)
    assert mean(each.counts[1]["raider_card"] for each in free) > 10
    assert 3 <= mean(each.counts[1]["raider_card"] for each in capped) < 10
    assert mean(each.sieges for each in capped) > mean(each.sieges for each in free)


def test_lackeys_freeze_the_base_unless_sieges_are_kept_apart():
    apart, swarm = RULES.with_house_rules(minutes_between_sieges=8), changed(LONE_LACKEYS, pests=7)
    assert mean(each.frozen for each in played(4, tried=swarm)) > 30 * 60
    assert max(each.frozen for each in played(4, apart, tried=swarm)) <= 30 * 60


def test_raiders_strike_what_scores_most():
    def choice(force, reach, solo, lodge_strikers=(), house=3):
        targets = [Target("lodge", 3, 3, set(lodge_strikers)), Target("house", 40, house, set())]
        return max(targets[::-1], key=lambda each: each.appeal("us", force, reach, solo)).id

    assert choice(5, 5, solo=20) == "lodge"  # 9 + 20 against 15
    assert choice(5, 5, solo=20, house=6) == "house"
    assert choice(5, 5, solo=2) == "house"  # the hits past the last box are lost
    assert choice(5, 5, solo=20, lodge_strikers=["them"]) == "house"
    assert choice(2, 4, solo=20, lodge_strikers=["us"]) == "lodge"
    assert choice(2, 2, solo=20, lodge_strikers=["us"]) == "house"
