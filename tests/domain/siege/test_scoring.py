import pytest

from domain.siege.referee.refusals import Reason
from domain.siege.results.discrepancies import DiscrepancyKind
from domain.siege.results.history import history
from domain.siege.scoring import standings
from tests.random_games import played
from tests.support import fight


def test_razing_alone_may_take_several_sieges(match):
    match.do("build", team="Red", building="lodge")
    match.siege(fight(4, target="lodge"))
    match.siege(fight(4, target="lodge"))
    assert match.scores["Blue"] == 6 * 2 + 11


def test_an_entry_rescores_only_the_teams_whose_points_it_may_change(match):
    field, teams = (
        match.game.state.replayed(match.game.state.timeline),
        match.game.state.roster.teams,
    )

    def concerned(record):
        return {teams[id].name for id in field.apply(record).teams}

    assert concerned(match.do("build", team="Blue", building="den")) == set()
    assert concerned(match.siege(fight(2, target="den", team="Green"), base="Blue")) == set()
    assert concerned(match.do("build", team="Red", building="lodge")) == {"Red"}
    assert concerned(match.siege(fight(2, target="lodge"))) == {"Red", "Blue"}
    recounted = match.do("boxes", team="Red", building="lodge", hits={"Green": 2})
    assert concerned(recounted) == {"Red", "Blue", "Green"}


def test_one_box_of_another_team_costs_the_bonus(match):
    match.do("build", team="Red", building="lodge")
    match.siege(fight(1, target="lodge", team="Green"), fight(9, target="lodge"))
    assert match.scores == {"Red": 27, "Blue": 10, "Green": 2}


def test_a_raiders_base_can_be_razed_but_only_its_cards_score(match):
    match.do("build", team="Blue", building="den")
    match.siege(fight(9, 1, target="den", team="Green"), fight(3, 1, team="Red"), base="Blue")
    assert match.copies("den") == {1: (0, {"Green": 5})}
    assert match.scores == {"Red": 27 + 5, "Blue": 0, "Green": 3}


def test_equal_scores_share_a_place(match):
    match.do("adjust", team="Green", points=27, reason="Sang")
    places = {each.team.name: each.place for each in standings(match.game.state)}
    assert places == {"Red": 1, "Green": 1, "Blue": 3}


def test_a_base_not_heard_from_is_unknown_unless_every_duel_is_typed(match):
    match.do("tally", team="Blue", captured=0, at=60)
    assert [each.team.name for each in standings(match.game.state) if each.known] == ["Blue"]
    match.do("setup", full_ledger=True)
    assert all(each.known for each in standings(match.game.state))


def test_history_is_in_game_time_whatever_the_order_typed(match):
    match.siege(fight(2, target="house"), at=600)
    match.do("build", team="Red", building="lodge", at=60)
    host = match.game.state.roster.host.id
    points = [(each.at, each.points[host]) for each in history(match.game.state)]
    assert points == [(0, 27), (60, 40), (600, 31)]


def test_new_point_values_rescore_the_whole_game(match):
    match.siege(fight(2, target="house"))
    values = {"hit": 10, "raider_card": 0, "solo": 0, "life": 2, "host_card": 0, "intact": 0}
    change = match.do("rules", points=values)
    assert match.scores == {"Red": 36, "Blue": 20, "Green": 0}
    match.void(change)
    assert match.scores == {"Red": 18, "Blue": 4, "Green": 0}


def test_a_hit_on_the_house_can_be_worth_more_than_a_hit_elsewhere(match):
    match.do("build", team="Red", building="lodge")
    match.siege(fight(3, target="house"), fight(2, target="lodge"))
    values = {"hit": 10, "raider_card": 0, "solo": 0, "life": 0, "host_card": 0, "intact": 0}
    match.do("rules", points=values | {"house_hit": 5})
    assert match.scores["Blue"] == 5 * 10 + 3 * 5
    extra = standings(match.game.state)[0].lines[1]
    assert [(copy.building.id, hits) for copy, hits in extra.parts] == [("house", 3)]
    assert 65 in history(match.game.state)[-1].points.values()


def test_house_rule_a_lackeys_card_scores_nothing(match):
    match.do("rules", house_rules={"lackeys_score_nothing": True})
    match.give("Ada", "sabre")
    match.give("Gita", "hooligan")
    match.do("duel", players=["Ada", "Gita"])
    match.siege(fight(1, 1))
    assert match.status["captured"] == {"Red": 1, "Blue": 0, "Green": 1}


SIEGE = {"base": "Red", "fights": [fight(1)]}


@pytest.mark.parametrize(
    ("rule", "kind", "bad", "good"),
    [
        ({"min_attackers": 2}, "siege", SIEGE, SIEGE | {"fights": [fight(1)] * 2}),
        (
            {"max_blockers": 2},
            "siege",
            SIEGE | {"fights": [fight(1, 2, 2), fight(1, 2)]},
            SIEGE | {"fights": [fight(1, 2), fight(1, 2)], "idle": [{"strength": 2}]},
        ),
        ({"no_sieges_before_minute": 10}, "siege", SIEGE | {"at": 599}, SIEGE | {"at": 600}),
        ({"minutes_between_sieges": 5}, "siege", SIEGE | {"at": 1299}, SIEGE | {"at": 700}),
        ({"minutes_between_sieges": 5}, "siege", SIEGE | {"at": 701}, SIEGE | {"at": 1300}),
        (
            {"no_building_after_minute": 80},
            "build",
            {"team": "Red", "building": "lodge", "at": 4801},
            {"team": "Red", "building": "stable", "at": 4800},
        ),
    ],
)
def test_a_house_rule_refuses_unless_it_happened_anyway(match, rule, kind, bad, good):
    match.do("siege", **SIEGE, at=1000)
    match.do("rules", house_rules=rule, at=0)
    assert match.refusal(kind, **bad) is Reason.HOUSE_RULE
    match.do(kind, **good)
    assert match.doubts == []
    match.do(kind, **bad, anyway=True)
    assert match.doubts == [DiscrepancyKind.HOUSE_RULE_BROKEN]


def test_the_pause_between_sieges_is_for_each_base(match):
    match.do("rules", house_rules={"minutes_between_sieges": 5})
    match.siege(fight(1))
    match.siege(fight(1), base="Green")
    assert len(match.game.state.sieges) == 2


@pytest.mark.parametrize("seed", range(20))
def test_the_cards_and_entries_behind_a_score_add_up_to_it(seed):
    for standing in standings(played(seed).game.state):
        assert sum(line.points for line in standing.lines) == standing.points
        for line in standing.lines:
            if line.source in ("life", "intact", "hit", "solo"):
                assert sum(number for _copy, number in line.parts) == line.number


def test_house_rule_only_so_many_cards_of_one_rival_raider_score(match):
    match.do("rules", house_rules={"max_cards_per_rival": 2})
    match.siege(*[fight(3, 1)] * 3, base="Green")
    match.siege(*[fight(3, 1)] * 3, *[fight(1, 3)] * 3)
    assert match.status["captured"] == {"Red": 3, "Blue": 2 + 3, "Green": 0}
    assert list(history(match.game.state)[-1].points.values()) == list(match.scores.values())
    match.do("tally", team="Blue", captured=9)  # the leader has applied the cap on paper
    assert match.status["captured"]["Blue"] == 9


@pytest.mark.parametrize("minute", [0, 60], ids=["no clock", "timed"])
def test_a_cap_holds_from_then_on_both_when_it_comes_and_when_it_goes(match, minute):
    def three_cards(at, **keys):
        return match.siege(*[fight(3, 1)] * 3, base="Green", at=at * minute, **keys)

    first = three_cards(10)
    match.do("rules", house_rules={"max_cards_per_rival": 2}, at=40 * minute)
    assert match.status["captured"]["Blue"] == 3
    match.do("rules", house_rules={"max_cards_per_rival": 2})  # said again, it is no older
    three_cards(50)
    assert match.status["captured"]["Blue"] == 3
    match.do("rules", house_rules={}, at=60 * minute)
    three_cards(70)
    assert match.status["captured"]["Blue"] == 6
    match.void(first)
    three_cards(10, after=first.id)
    assert match.status["captured"]["Blue"] == 6
    assert list(history(match.game.state)[-1].points.values()) == list(match.scores.values())


def test_a_late_entry_is_judged_by_the_house_rules_of_its_own_time(match):
    rules = {"min_attackers": 3, "lackeys_score_nothing": True, "no_building_in_last_minutes": 80}
    change = match.do("rules", house_rules=rules, at=2400)
    assert match.refusal("siege", **SIEGE) is Reason.HOUSE_RULE
    match.siege(fight(3, 1), at=1200)
    match.do("duel", players=["Ada", "Gita"], at=1200)
    match.do("build", team="Red", building="lodge", at=1200)
    assert (match.status["captured"], match.doubts) == ({"Red": 1, "Blue": 1, "Green": 1}, [])
    match.void(change)
    match.siege(fight(1), at=3000)


def test_a_handicap_adds_to_what_a_team_earns_and_not_to_its_bonuses(match):
    match.do("handicaps", per_cent={"Red": 10, "Blue": 50})
    match.do("tally", team="Blue", captured=1)
    match.do("adjust", team="Blue", points=100, reason="song")
    card = match.game.state.rules.points.raider_card
    assert card % 2  # so that half a point is rounded up
    assert match.scores == {"Red": 27 + 3, "Blue": card + (card + 1) // 2 + 100, "Green": 0}
    assert list(history(match.game.state)[-1].points.values()) == list(match.scores.values())


def test_a_handicap_changes_by_its_own_entry_and_by_nothing_else(match):
    first = match.do("handicaps", per_cent={"Red": 100})
    assert not match.game.journal.has_play()
    match.do("leave", player="Ada")
    match.do("adjust", team="Green", points=1, reason="song")
    match.do("leave", player="Aleš", at=3000)
    match.do("rename", team="Red", name="Wolves")
    assert match.scores["Wolves"] == 54
    second = match.do("handicaps", per_cent={"Blue": 5})
    assert match.scores["Wolves"] == 27
    match.void(second)
    assert match.scores["Wolves"] == 54
    match.void(first)
    assert match.scores["Wolves"] == 27
