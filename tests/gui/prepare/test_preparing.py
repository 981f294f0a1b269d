import re

import pytest
from PySide6.QtWidgets import QApplication


@pytest.fixture
def setup(desk):
    desk.keys("{Ctrl+N}")
    return desk.window.current


def idle(desk, job):
    desk.qtbot.waitUntil(lambda: not job.running, timeout=60_000)
    desk.settle()


def created(desk):
    desk.keys("{Ctrl+Return}")
    return {name: card["team"] for name, card in desk.status["players"].items()}


def choose(choice, value):
    choice.choose(value)
    choice.activated.emit(choice.currentIndex())


@pytest.mark.parametrize(("players", "camp"), [(6, ["Small"]), (44, []), (100, ["Large"])])
def test_a_roster_of_another_size_points_to_the_tables_that_suit_it(setup, players, camp):
    setup.teams.imported.emit(players)
    assert re.findall("“([A-Za-z]+):", setup.trouble.text()) == camp


def test_looks_lots_and_house_rules_reach_the_game_and_next_years(desk, setup):
    red, blue, *_others = setup.teams.rows
    desk.click(blue.look)
    menu = QApplication.activePopupWidget()
    next(action for action in menu.actions() if action.text() == "Red").trigger()
    menu.close()
    red.site.setText("Old oak")
    red.set_players(["Ada"])
    blue.host.setChecked(True)
    setup.house.lackeys.setChecked(True)
    desk.click(setup.teams.lots)
    created(desk)
    desk.do("adjust", team="Red", points=5, reason="Why")
    first, path = desk.session.state, desk.session.file.path
    teams = list(first.roster.teams.values())
    assert sorted(team.site for team in teams) == ["Base 1", "Base 2", "Base 3", "Old oak"]
    assert (teams[1].colour, teams[1].host, len({team.colour for team in teams})) == (
        "#d1272e",
        True,
        4,
    )

    desk.keys("{Ctrl+N}")
    desk.click(desk.window.current.again)
    desk.pick_file(path)
    assert created(desk) == {"Ada": "Red"}
    second = desk.session.state
    assert desk.session.file.path != path
    assert (second.rules, second.roster.host.colour, desk.status["scores"]["Red"]) == (
        first.rules,
        "#d1272e",
        0,
    )


def test_a_team_is_renamed_and_a_player_renamed_and_moved(field):
    field.keys("{F3}pe⏎⏎⏎{Ctrl+G}{Tab}{Tab}{Tab}{Tab}Vlci⏎{F4}pe⏎7Josef{Tab}g⏎")
    assert field.status["scores"] == {"Red": 14, "Vlci": 12, "Green": 0}
    assert (field.status["players"]["Josef"]["team"], field.status["players"]["Josef"]["wear"]) == (
        "Green",
        6,
    )
