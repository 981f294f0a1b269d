"""Names, teams and tables changing after the game was created."""

import pytest

from domain.files.ruleset_file import tables_of
from domain.problems import Problem
from domain.siege.referee.refusals import Reason
from domain.siege.sharing.merge import Unmergeable, merge
from domain.teams.judging import TeamReason
from tests.support import RULES, fight


def tables(change):
    data = tables_of(RULES)
    change(data)
    return data


def test_a_renamed_team_keeps_its_history(match):
    match.siege(fight(3, target="house"))
    match.do("rename", team="Blue", name="Vlci")
    assert (match.scores["Vlci"], match.card("Bob")["team"]) == (6, "Vlci")
    assert match.copies("house")[1][1] == {"Vlci": 3}


def test_what_a_player_scored_stays_with_the_team_they_had(match):
    match.give("Bob", "hooligan")
    match.do("duel", players=["Bob", "Ada"])
    match.do("move", player="Bob", team="Green")
    match.do("duel", players=["Bob", "Ben"])
    assert match.status["captured"] == {"Red": 0, "Blue": 1, "Green": 1}


def test_names_stay_unique_through_renaming_and_its_undoing(match):
    assert match.refusal("rename", player="Bob", name="Ben") is TeamReason.PLAYER_EXISTS
    assert match.refusal("rename", name="X") is TeamReason.TEAM_OR_PLAYER
    renaming = match.do("rename", player="Bob", name="Robert")
    match.do("player", player="Bob", team="Red")
    assert match.refusal("void", entry=renaming.id) is TeamReason.PLAYER_EXISTS


def test_the_tables_change_until_they_have_been_used(match):
    stronger = tables(lambda data: data["building"][0].update(lives=30))
    match.do("rules", ruleset=stronger)
    assert match.scores["Red"] == 37
    match.do("withdraw", player="Ada")
    assert match.refusal("rules", ruleset=tables_of(RULES)) is Reason.TABLES_IN_USE


def test_the_starting_buildings_do_not_change_under_the_teams(match):
    more = tables(lambda data: data["building"][1].update(starting=True))
    assert match.refusal("rules", ruleset=more) is Reason.STARTING_BUILDINGS_STAND


def test_tables_cannot_be_voided_from_under_their_buildings(match):
    tower = {"id": "tower", "side": "host", "name": "Tower", "price": 10, "lives": 3}
    change = match.do("rules", ruleset=tables(lambda data: data["building"].append(tower)))
    match.do("build", team="Red", building="tower")
    assert match.refusal("void", entry=change.id) is Reason.TABLES_IN_USE


def test_an_absent_child_is_left_out_until_they_are_back(match):
    match.give("Bob", "hooligan")
    match.do("leave", player="Bob")
    assert "Bob" not in match.status["players"]
    assert match.refusal("leave", player="Bob") is TeamReason.NOTHING_TO_CHANGE
    assert match.refusal("player", player="Bob", team="Red") is TeamReason.PLAYER_EXISTS
    match.do("rejoin", player="Bob")
    assert match.card("Bob")["upgrades"] == ["hooligan"]


def test_a_withdrawn_team_leaves_the_standings_and_its_hits_stay(match):
    match.siege(fight(3, target="house"))
    before = match.scores
    leaving = match.do("leave", team="Blue")
    assert match.scores == {"Red": before["Red"], "Green": 0}
    assert list(match.status["players"]) == ["Ada", "Aleš", "Gita"]
    assert match.copies("house")[1][1] == {"Blue": 3}
    assert match.refusal("move", player="Gita", team="Blue") is TeamReason.TEAM_WITHDRAWN
    match.void(leaving)
    assert match.scores == before


def test_what_a_withdrawn_team_played_can_be_typed_late(match):
    match.do("leave", team="Blue")
    match.siege(fight("Bob", target="house"))
    assert match.copies("house")[1][1] == {"Blue": 1}


def test_an_emptied_team_does_not_hold_up_the_count(match):
    match.do("boxes", team="Red", building="house", hits={}, final=True)
    match.do("sheet", team="Red", built={"house": 1})
    for team in ("Red", "Blue"):
        match.do("tally", team=team, captured=0, final=True)
    assert match.status["provisional"]
    match.do("move", player="Gita", team="Blue")
    match.do("leave", team="Green")
    assert not match.status["provisional"]


def test_a_new_host_gets_the_starting_buildings(match):
    start = match.scores["Red"]
    first = match.do("host", team="Blue")
    assert match.scores == {"Red": 0, "Blue": start, "Green": 0}
    match.do("host", team="Green")
    match.void(first)
    assert match.scores == {"Red": 0, "Blue": 0, "Green": start}
    assert [each["team"] for each in match.status["buildings"]] == ["Green"]


def test_the_host_cannot_leave_even_by_a_void(match):
    assert match.refusal("leave", team="Red") is TeamReason.HOST_LEAVES
    change = match.do("host", team="Blue")
    match.do("leave", team="Red")
    assert match.refusal("void", entry=change.id) is TeamReason.HOST_LEAVES
    assert match.refusal("host", team="Red") is TeamReason.TEAM_WITHDRAWN


def test_play_keeps_the_host_that_it_had(match):
    siege = match.siege(fight(3, target="house"))
    assert match.refusal("host", team="Blue") is Reason.HOST_IN_PLAY
    taken_back = match.void(siege)
    change = match.do("host", team="Blue")
    assert match.refusal("void", entry=taken_back.id) is Reason.HOST_IN_PLAY
    again = match.siege(fight(3, target="house", team="Red"), base="Blue")
    assert match.refusal("void", entry=change.id) is Reason.HOST_IN_PLAY
    match.void(match.void(again))


def test_no_play_is_placed_before_a_change_of_host(match):
    earlier = list(match.game.journal)[-1]
    change = match.do("host", team="Green")
    assert match.refusal("withdraw", player="Gita", after=earlier.id) is Reason.BEFORE_THE_HOST
    match.void(match.void(match.do("withdraw", player="Gita", after=change.id)))
    assert match.card("Gita")["money"] == 10


def test_copies_played_under_different_hosts_are_not_merged(match):
    other = match.on_laptop("b")
    match.do("host", team="Blue")
    other.siege(fight(3, target="house"))
    for ours, theirs in ((match, other), (other, match)):
        with pytest.raises(Problem) as refused:
            merge(ours.game, theirs.game)
        assert refused.value.reason is Unmergeable.OTHER_HOST


def test_a_team_changes_its_look_but_not_to_a_letter_in_use(match):
    look = {"team": "Blue", "colour": "#0c9aa6", "symbol": "moon"}
    assert match.refusal("style", letter="R", **look) is TeamReason.LETTER_TAKEN
    match.do("style", letter="B", site="Oak", **look)
    blue = match.game.state.roster.team_named("Blue")
    assert (blue.colour, blue.symbol, blue.site) == ("#0c9aa6", "moon", "Oak")
