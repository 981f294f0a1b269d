from random import Random

import pytest

from domain.ground import Ground, Site, laid_out, paced, with_flags
from domain.teams.editing import drawing_lots
from reports.words import ground as words


def pace(match, *sites):
    ground, entries = paced(match.game.state.roster, sites, words.site_names())
    match.game.record(entries)
    return ground


def metres(ground, match):
    roster = match.game.state.roster
    return {roster.teams[id].name: site.metres for id, site in ground.sites_of(roster).items()}


def test_one_distance_stands_for_all_and_is_stored(match):
    match.do("setup", ground={"metres": 70})
    match.do("setup", minutes=60)
    assert metres(match.game.state.ground, match) == {"Red": 70, "Blue": 70, "Green": 70}
    assert match.refusal("setup", ground={"metres": 5})


def test_a_site_stays_with_its_team_whoever_hosts_withdraws_or_joins(match):
    ground = Ground(150, (Site(100), Site(200), Site(300)))
    match.do("host", team="Green")
    match.do("leave", team="Blue")
    match.do("team", team="Yellow")
    assert metres(ground, match) == {"Red": 100, "Green": 300, "Yellow": 150}


def test_a_lot_moves_the_teams_and_leaves_the_ground(match):
    ground = pace(match, Site(100, 0), Site(200, 120), Site(300, 240))
    match.game.record(drawing_lots(match.game.state.roster, [], Random(1)))
    by_site = {"Base 1": 100, "Base 2": 200, "Base 3": 300}
    teams = match.game.state.roster.teams.values()
    assert metres(ground, match) == {team.name: by_site[team.site] for team in teams}
    assert list(metres(ground, match).values()) != [100, 200, 300]


def test_a_near_site_is_named_and_a_flag_cures_it(match):
    sites = Site(200, 0), Site(150, 120), Site(196, 240)
    ground, roster = pace(match, *sites), match.game.state.roster
    assert list(words.cures(ground, roster)) == [
        "Blue: the way to the bank is 50 m shorter than the longest. "
        "Move the base out to 200 m. "
        "Or hang a flag 25 m behind the base, for the team to run round."
    ]
    cured = pace(match, *with_flags(sites))
    assert [site.way for site in cured.sites] == [200, 200, 196]
    assert list(words.cures(cured, roster)) == []
    assert words.flag_rule(cured, roster).endswith(
        "come home, whatever for: Blue (25 m from the tape)."
    )


def test_one_far_site_is_better_moved_in(match):
    ground = pace(match, Site(100), Site(150), Site(102))
    *_near, last = words.cures(ground, match.game.state.roster)
    assert last == "Or just move the farthest base (Blue) in to 102 m."
    ground = pace(match, Site(80), Site(150), Site(102))  # where that would not be enough
    assert "farthest" not in " ".join(words.cures(ground, match.game.state.roster))


def test_a_raider_beside_the_host_is_named(match):
    ground = pace(match, Site(200, 350), Site(200, 170), Site(200, 30))
    said, otherwise = words.cures(ground, match.game.state.roster)
    assert said.startswith("Green: the base is too near the host's.")
    assert otherwise == "Or choose another host: Blue."


def test_the_sketch_has_north_up_and_runs_clockwise():
    assert laid_out([Site(200, 0), Site(100, 90)]) == pytest.approx([-1j, 0.5])
    assert laid_out([Site(70)] * 4) == pytest.approx([-1j, 1, 1j, -1])


def test_the_sketch_is_to_be_followed_only_if_the_sides_were_given():
    sided, unsided = (Site(200, 0), Site(150, 120)), (Site(200), Site(150))
    assert words.how_to_pace(Ground(sites=sided)).startswith("Put each base where the sketch shows")
    assert words.how_to_pace(Ground(sites=unsided)).startswith("Put the bases evenly round")


def test_a_base_that_is_a_few_steps_short_is_moved_and_gets_no_flag(match):
    sites = with_flags([Site(70), Site(65), Site(60)])
    assert [site.flag for site in sites] == [0, 0, 5]
    (said,) = words.cures(pace(match, *sites), match.game.state.roster)
    assert said.endswith("5 m shorter than the longest. Move the base out to 70 m.")
