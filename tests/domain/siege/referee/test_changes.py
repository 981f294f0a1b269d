"""Names, teams and tables changing after the game was created."""

from domain.files.ruleset_file import tables_of
from domain.siege.referee.refusals import Reason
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
    assert match.refusal("rename", player="Bob", name="Ben") is Reason.PLAYER_EXISTS
    assert match.refusal("rename", name="X") is Reason.RENAME_WHOM
    renaming = match.do("rename", player="Bob", name="Robert")
    match.do("player", player="Bob", team="Red")
    assert match.refusal("void", entry=renaming.id) is Reason.PLAYER_EXISTS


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
