"""The camp's table, by place, by share and by sum."""

from datetime import date
from itertools import count

import pytest
from msgspec.structs import replace

from domain.camp.camp import Camp
from domain.camp.results import with_day
from domain.camp.stages import Bonus, CampReason, Settings, Stage
from domain.camp.standings import broken_ties, latest_moves, standings
from domain.place_points import Scale
from domain.problems import Problem
from domain.teams.editing import merging, starting
from domain.teams.entries import Leave, Rejoin

DNF = "DNF"
KIDS = {"A": ["Eva", "Ota", "Jan"], "B": ["Pepa"]}


def camp_of(by, *stages, teams="ABC"):
    """Each stage lists the teams' results. None is a team that missed it."""
    ids = map(str, count())
    camp = Camp.begin(ids.__next__, Settings("Camp", by), starting(dict.fromkeys(teams, ())))
    for results in stages:
        add(camp, results, teams)
    return camp


def add(camp, results, teams="ABC", kind="scores", weight=1, day=1, to=None, children=()):
    """Add a stage on a day of July, or add the day `to` a stage."""
    pairs = zip(teams, results, strict=True)
    named = [(team, None if n == DNF else n) for team, n in pairs if n is not None]
    stage = to or Stage(camp.new_id(), f"Stage {len(camp.stages) + 1}", kind, (), weight)
    camp.add_typed(stage, named, date(2026, 7, day), list(zip(teams, children, strict=False)))


def close(camp, break_ties=True):
    camp.change_settings(replace(camp.settings, closed=True, break_ties=break_ties))


def ranking(camp):
    return " ".join(f"{each.place}{each.team.name}" for each in standings(camp))


def give(camp, team, points, reason="Why"):
    bonus = Bonus(camp.roster.team_named(team).id, points, reason)
    camp.set_stage(replace(camp.stages[-1], bonuses=(*camp.stages[-1].bonuses, bonus)))


def totals(camp):
    return {each.team.name: round(each.total, 1) for each in standings(camp)}


def test_the_worked_example_by_share():
    camp = camp_of("share", (60, 30, 10), (10, 10, 20))
    assert totals(camp) == {"A": 39.4, "B": 29.4, "C": 31.1}
    assert [(s.place, s.team.name) for s in standings(camp)] == [(1, "A"), (2, "C"), (3, "B")]


def test_changing_the_way_of_scoring_loses_nothing():
    camp = camp_of("share", (60, 30, 10), (10, 10, 20))
    camp.change_settings(Settings("Camp", "place"))
    assert totals(camp) == {"A": 10 + 8, "B": 8 + 8, "C": 6 + 10}
    assert [each.place for each in standings(camp)] == [1, 2, 2]
    camp.change_settings(Settings("Camp", "place", Scale((3, 2, 1), "average")))
    assert totals(camp) == {"A": 4.5, "B": 3.5, "C": 4}
    camp.change_settings(Settings("Camp", "share"))
    assert totals(camp) == {"A": 39.4, "B": 29.4, "C": 31.1}


@pytest.mark.parametrize(
    ("results", "shares"),
    [
        ((30, -50, 10), (75, 0, 25)),
        ((0, -5, 0), (100 / 3,) * 3),
        ((30, None, 10), (75, 0, 25)),
        ((0, None, 0), (50, 0, 50)),
    ],
)
def test_a_stage_shares_out_all_of_100_per_cent(results, shares):
    expected = [round((100 / 3 + share) / 2, 1) for share in shares]
    assert totals(camp_of("share", results)) == dict(zip("ABC", expected, strict=True))


def test_places_and_times_are_shared_out_by_the_points_of_their_places():
    add(camp := camp_of("share"), (125.5, 61, 300), kind="times")
    assert [round(s.awards[0].earned, 1) for s in standings(camp)] == [41.7, 33.3, 25]
    assert standings(camp)[0].team.name == "B"


def test_a_weight_multiplies_a_stage_but_not_its_bonuses():
    add(camp := camp_of("place"), (3, 1, None), weight=2)
    give(camp, "A", -3)
    give(camp, "C", 1.5)
    assert totals(camp) == {"A": 17, "B": 16, "C": 1.5}
    camp.change_settings(Settings("Camp", "share"))
    assert totals(camp) == {"A": 60.1, "B": 27.8, "C": 11.6}  # A: (33.3 + 2 × 75 − 3) ÷ 3


def test_equal_shares_share_a_place_whatever_their_order():
    camp = camp_of("share", (1, 2, 4), (2, 4, 1), (4, 1, 2))
    assert [each.place for each in standings(camp)] == [1, 1, 1]


@pytest.mark.parametrize("by", ["place", "share"])
def test_a_merged_team_leaves_the_table_and_changes_nobody_elses_figure(by):
    camp = camp_of(by, (60, 30, 10))
    before, (a, b, _c) = totals(camp), camp.roster.teams.values()
    camp.change_teams(merging(camp.roster, a, b))
    assert totals(camp) == {"B": before["B"], "C": before["C"]}


def test_every_step_is_undone_and_redone_but_not_the_camp_itself():
    camp, seen = camp_of("place"), []
    for change in (
        lambda: add(camp, (1, 2, 3)),
        lambda: add(camp, (9, 2, 3)),
        lambda: camp.set_stage(camp.stages[1], 0),
        lambda: camp.remove_stage(camp.stages[1]),
    ):
        seen.append(list(camp.stages))
        change()
    last = list(camp.stages)
    for stages in reversed(seen):
        camp.undo()
        assert camp.stages == stages
    assert not camp.can_undo
    while camp.can_redo:
        camp.redo()
    assert camp.stages == last == camp.copy().stages


def test_a_bonus_needs_a_reason_and_a_team_one_result():
    camp = camp_of("place", (1, 2, 3))
    with pytest.raises(Problem):
        give(camp, "A", 1, " ")
    with pytest.raises(Problem) as refused:
        add(camp, (1, 2), "Aa")
    assert (refused.value.reason, len(camp.history)) == (CampReason.TEAM_TWICE, 2)


@pytest.mark.parametrize(
    ("kind", "results", "by_place", "by_sum", "shares"),
    [
        ("scores", (60, DNF, -20), (10, 6, 8), (60, 0, -20), (100, 0, 0)),
        ("times", (3725, DNF, 598), (8, 6, 10), (8, 6, 10), (100 / 3, 25, 125 / 3)),
        ("times", (DNF, DNF, 598), (8, 8, 10), (8, 8, 10), (400 / 13, 400 / 13, 500 / 13)),
        ("times", (DNF, DNF, None), (0, 0, 0), (0, 0, 0), (50, 50, 0)),
        ("scores", (DNF, DNF, DNF), (0, 0, 0), (0, 0, 0), (100 / 3,) * 3),
        ("longest", (30, 90, 80), (6, 10, 8), (6, 10, 8), (15, 45, 40)),
        ("places", (2, 1, None), (8, 10, 0), (8, 10, 0), (400 / 9, 500 / 9, 0)),
        ("faults", (0, 7, 3), (10, 6, 8), (10, 6, 8), (125 / 3, 25, 100 / 3)),
        ("points", (1, 15, 4), (1, 15, 4), (1, 15, 4), (5, 75, 20)),
        (
            "per-child",
            (50, 40, 35),
            (6, 8, 10),
            (5, 8, 17.5),
            (500 / 30.5, 800 / 30.5, 1750 / 30.5),
        ),
        ("times-per-child", (50, 40, 35), (10, 8, 6), (10, 8, 6), (125 / 3, 100 / 3, 25)),
        ("faults-per-child", (10, 5, 0), (8, 8, 10), (8, 8, 10), (400 / 13, 400 / 13, 500 / 13)),
    ],
)
def test_what_each_kind_gives_by_each_way_of_scoring(kind, results, by_place, by_sum, shares):
    for by, expected in {"place": by_place, "sum": by_sum, "share": shares}.items():
        add(camp := camp_of(by), results, kind=kind, children=(10, 5, 2))
        earned = {each.team.name: each.awards[0].earned for each in standings(camp)}
        assert earned == pytest.approx(dict(zip("ABC", expected, strict=True))), by


def test_a_result_is_divided_by_the_children_who_were_there_that_day():
    camp = Camp.begin(map(str, count()).__next__, Settings("Camp", "sum"), starting(KIDS))
    camp.change_teams([Leave(player="Eva")])
    add(camp, (30, 20), "AB", "per-child")
    camp.change_teams([Rejoin(player="Eva")])
    assert totals(camp) == {"A": 15, "B": 20}
    add(camp, (30, 20), "AB", to=camp.stages[0], day=2)
    assert totals(camp) == {"A": 15 + 10, "B": 20 + 20}


def test_a_running_stage_stays_one_row_and_gives_its_points_once():
    camp = camp_of("place", (5, 4, 3))
    add(camp, (1, None, 5), to=camp.stages[0], day=3)
    add(camp, (1, DNF, 2), to=camp.stages[0], day=2)
    (stage,) = camp.stages
    assert ([day.date.day for day in stage.days], [*stage.results.values()]) == (
        [1, 2, 3],
        [7, 4, 10],
    )
    assert totals(camp) == {"C": 10, "A": 8, "B": 6}


def test_where_the_lowest_sum_wins_a_missed_day_is_no_advantage():
    add(camp := camp_of("place"), (1, 2, 3), kind="faults")
    add(camp, (DNF, 2, 3), to=camp.stages[0], day=2)
    assert ranking(camp) == "1B 2C 3A"
    camp.change_teams([Leave("B")])
    add(camp, (0, None, 3), to=camp.stages[0], day=3)
    assert totals(camp) == {"C": 10, "A": 8}


@pytest.mark.parametrize(
    ("kind", "results", "reason"),
    [
        ("places", (0, 1, 2), CampReason.NOT_A_PLACE),
        ("places", (1.5, 1, 2), CampReason.NOT_A_PLACE),
        ("faults", (1, None, 2), CampReason.DAY_MISSED),
        ("per-child", (1, 1, 2), CampReason.NO_CHILDREN),
    ],
)
def test_results_that_could_only_be_ranked_wrongly_are_refused(kind, results, reason):
    add(camp := camp_of("place"), (1, 2, 3), kind=kind, children=(1, 1, 1))
    with pytest.raises(Problem) as refused:
        add(camp, results, to=camp.stages[0], day=2)
    assert (refused.value.reason, len(camp.stages[0].days)) == (reason, 1)


def test_ties_are_broken_only_in_final_standings_and_only_if_asked():
    camp = camp_of("place", (3, 2, 1), (1, 2, 3))  # 10 + 6, 8 + 8 and 6 + 10
    add(camp, (0, 9, 0), weight=0)
    camp.change_settings(replace(camp.settings, break_ties=True))
    assert ranking(camp) == "1A 1B 1C"
    close(camp, break_ties=False)
    assert (ranking(camp), [*broken_ties(standings(camp))]) == ("1A 1B 1C", [])
    close(camp)
    assert ranking(camp) == "1C 2A 3B"
    why = [(a.name, b.name, stage) for a, b, stage in broken_ties(standings(camp))]
    assert why == [("C", "A", camp.stages[1]), ("A", "B", None)]
    add(camp, (1, 1, 1))
    assert (camp.settings.closed, ranking(camp)) == (False, "1A 1B 1C")


def test_the_latest_stage_goes_by_its_day_and_teams_alike_in_all_stay_tied():
    add(camp := camp_of("sum", teams="ABCD"), (9, 5, 1, 1), "ABCD", day=9)
    add(camp, (5, 9, 1, 1), "ABCD", day=2)
    close(camp)
    assert ranking(camp) == "1A 2B 3C 3D"


def test_who_moved_is_told_by_the_latest_results_even_of_a_running_stage():
    def moves():
        stage, gained = latest_moves(camp)
        return stage.title, {camp.roster.teams[id].name: n for id, n in gained.items()}

    camp = camp_of("sum", (30, 20, 10))
    assert latest_moves(camp) is None
    add(camp, (0, 0, 15), day=2)
    assert moves() == ("Stage 2", {"A": 0, "B": -1, "C": 1})
    add(camp, (0, 50, 0), to=camp.stages[0], day=3)
    add(camp, (9, 0, 0), weight=0, day=4)
    assert moves() == ("Stage 1", {"A": -1, "B": 2, "C": -1})


def test_a_day_counts_once_but_one_that_was_stored_twice_can_be_corrected():
    camp = camp_of("sum", (1, 2, 3))
    with pytest.raises(Problem) as refused:
        add(camp, (1, 2, 3), to=camp.stages[0])
    assert refused.value.reason is CampReason.DAY_TWICE
    (day,) = camp.stages[0].days
    twice = replace(camp.stages[0], days=(day, replace(day)))
    camp.set_stage(with_day(twice, replace(day, results=dict.fromkeys(day.results, 5)), day))
    assert totals(camp) == {"A": 6, "B": 7, "C": 8}


@pytest.mark.parametrize(
    ("teams", "letters"),
    [
        ("Sovy Šakali Čápi Cvrčci", "SAČV"),
        ("Sovy Svišti Vlci", "SIV"),
        ("Úhoři Ufoni", "ÚF"),
        ("Medvědi Mývalové", "MV"),
        ("Oddíl-1 Oddíl-2 3.oddíl", "ABC"),
    ],
)
def test_a_team_has_its_initial_unless_it_could_be_taken_for_anothers(teams, letters):
    camp = camp_of("place", teams=teams.split())
    assert "".join(team.letter for team in camp.roster.teams.values()) == letters


def test_a_stage_takes_its_place_by_its_date_unless_it_was_moved():
    def order():
        return "".join(stage.title[-1] for stage in camp.stages)

    camp = camp_of("sum")
    for day in (5, 7, 5, 2):
        add(camp, (1, 2, 3), day=day)
    assert order() == "4132"
    camp.set_stage(camp.stages[0], 2)
    add(camp, (1, 2, 3), to=camp.stages[2], day=9)
    assert order() == "1342"
    (day,) = (first := camp.stages[0]).days
    camp.set_stage(with_day(first, replace(day, date=date(2026, 7, 8)), day))
    assert order() == "3421"
