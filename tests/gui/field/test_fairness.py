"""The ground, the fit and the verdict, from the set-up to the morning of the game."""

import multiprocessing
from functools import partial

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QPushButton

from domain.files.game_file import GameFile, read_game
from domain.files.ruleset_file import read_ruleset
from domain.ground import Ground, Site
from domain.lab.subject import Subject
from domain.lab.workers import Workers
from domain.siege.entries import Setup
from domain.siege.rules.ruleset import HouseRules
from domain.teams.entries import NewPlayer, NewTeam
from gui.field import lab
from gui.field.prepare.new_game import NewGameState
from tests.gui.fit import misfits, shrink
from tests.gui.pointer import LEFT, PLAIN, Pointer

SHIPPED = read_ruleset()
OWN = replace(SHIPPED, name="Ours", house_rules=HouseRules())
TEAMS = {"Red": 4, "Blue": 5, "S&P <b>": 3}


def texts(widget):
    return " ".join(each.text() for each in widget.findChildren(QLabel) if each.isVisible())


def answered(desk, line):
    line.ask()
    desk.qtbot.waitUntil(lambda: bool(line.fit), timeout=60_000)
    desk.settle()
    return line.fit


def created(desk, page):
    """A few games may not find the game fair, and then it is created by a second press."""
    answered(desk, page.line)
    desk.click(page.create_button)
    return read_game(desk.session.file.path).state


def handicaps(state):
    return {state.roster.teams[id].name: each for id, each in state.handicaps.items()}


@pytest.fixture
def page(desk):
    """The set-up of a short game of three uneven teams, which is to be fitted."""
    state = desk.workspace.states[NewGameState]
    state.start_over({team: [f"{team} {n}" for n in range(size)] for team, size in TEAMS.items()})
    state.replace(minutes="30", metres="80", tables="fitted")
    desk.workspace.show_new_game()
    desk.settle()
    return desk.window.current


def test_fitting_is_the_default_and_the_usual_camp_needs_none(desk, quick_fits):
    desk.keys("{Ctrl+N}")
    page = desk.window.current
    assert (page.tables.value(), page.line.question.scope) == ("fitted", "nothing")
    page.metres.setText("100")
    assert page.line.question.scope == "tables"


def test_the_fit_starts_by_itself_and_the_game_and_its_lab_keep_it(desk, page, quick_fits):
    teams_at = page.teams.geometry()
    page.line._pause.start(0)
    desk.qtbot.waitUntil(lambda: bool(page.line.fit), timeout=60_000)
    desk.settle()
    fit, said = page.line.fit, page.line.sentence.text()
    assert f"S&P <b> +{fit.experiment.handicap[2]}%" in said
    assert page.teams.geometry() == teams_at
    desk.click(page.lab)
    assert "land a hit" in texts(desk.dialog)
    desk.keys("{Esc}")
    state = created(desk, page)
    assert (state.fitted, state.ground) == (True, Ground(80))
    assert state.first_rules == SHIPPED != state.own_rules  # so the log has what was fitted
    assert "shows how the game was fitted" in desk.message
    assert not desk.session.can_undo
    assert Subject.of(state).question("nothing").answer() == fit

    shrink(desk, "cs")
    desk.keys("{Ctrl+J}")
    assert (desk.console.lab.line.fit, misfits(desk)) == (fit, [])


def test_creating_waits_for_the_fit_unless_the_form_changes_meanwhile(
    desk, page, quick_fits, monkeypatch
):
    monkeypatch.setattr("reports.words.fairness.tone", lambda _found: "done")
    desk.click(page.create_button)
    assert (desk.session, page.line.state.job.running) == (None, True)
    page.title.setFocus()
    desk.keys("x")
    answered(desk, page.line)
    assert desk.session is None
    page.minutes.setText("25")
    desk.click(page.create_button)
    desk.keys("{Ctrl+D}")  # the work goes on
    desk.qtbot.waitUntil(lambda: bool(desk.session), timeout=60_000)
    assert (desk.session.state.clock.minutes, desk.session.state.fitted) == (25, True)


def test_too_uneven_a_ground_is_said_before_the_game_is_created(desk, page, quick_fits):
    page.state.replace(sites=(Site(80, 0), Site(40, 120), Site(80, 240)))
    desk.click(page.create_button)
    assert (page.line.fit, "too uneven" in page.line.sentence.text()) == (None, True)
    answered(desk, page.line)
    assert (desk.session, "too uneven" in page.line.sentence.text()) == (None, True)
    desk.click(page.create_button)
    desk.keys("{Ctrl+J}")
    assert "Blue: the way to the bank is 40 m shorter" in texts(desk.console.lab)


def test_a_fit_can_be_cancelled_and_the_shipped_tables_taken(desk, page):
    page.minutes.setText("600")
    desk.click(page.create_button)
    desk.qtbot.waitUntil(lambda: bool(multiprocessing.active_children()), timeout=60_000)
    desk.click(page.line.bar.cancel_button)
    desk.qtbot.waitUntil(lambda: "not fitted yet" in page.line.sentence.text(), timeout=60_000)
    desk.qtbot.waitUntil(lambda: not multiprocessing.active_children(), timeout=60_000)
    page.tables.choose("shipped")
    desk.click(page.create_button)
    state = desk.session.state
    assert (state.rules, state.handicaps, state.fitted) == (SHIPPED, {}, False)


def test_edited_tables_get_handicaps_and_stay_as_they_are_in_a_return_match(desk, page, quick_fits):
    page.state.replace(**page.state.with_own(OWN))
    page.refresh()
    first = created(desk, page)
    assert (first.rules, first.fitted, "S&P <b>" in handicaps(first)) == (OWN, False, True)
    again = NewGameState(tables="fitted")
    again.start_from(first)
    assert (again.tables, again.rules, again.metres) == ("own", OWN, "80")


def test_a_return_match_is_fitted_afresh_unless_the_rules_were_changed_since(match):
    match.do("setup", fitted=True, ground={"sites": [{"metres": 70}]})
    again = NewGameState(tables="fitted")
    again.start_from(match.game.state)
    assert (again.tables, again.rules, again.sites) == ("fitted", SHIPPED, (Site(70),))
    match.do("rules", house_rules={"min_attackers": 2})
    again.start_from(match.game.state)
    assert (again.tables, again.rules) == ("own", match.game.state.rules)


def test_illness_after_printing_changes_nothing_until_the_handicaps_are_fitted_again(
    desk, page, quick_fits
):
    was = created(desk, page)
    desk.do("printed", serials={"Red": 9})
    for child in range(3):
        desk.do("leave", player=f"Blue {child}")
    assert desk.session.state.handicaps == was.handicaps
    desk.console.go("teams")
    answered(desk, desk.console.teams.line)
    assert "Little chance: Blue" in desk.console.teams.line.sentence.text()
    desk.console.go("kit")
    assert desk.console.kit.forecast.isVisible()
    assert "Little chance: Blue" in desk.console.kit.forecast.sentence.text()
    desk.console.go("teams")
    Pointer(desk).tap_at(Pointer(desk).at(desk.console.teams.line.lab))
    Pointer(desk).tap("Fit the handicaps again")
    desk.console.go("kit")  # and it does not wait for its page
    desk.qtbot.waitUntil(lambda: desk.session.state.handicaps != was.handicaps, timeout=60_000)
    now, by_pen = desk.session.state, desk.console.kit.by_pen
    assert (now.rules, now.fitted) == (was.rules, True)
    assert handicaps(now)["Blue"] > handicaps(was).get("Blue", 0)
    desk.qtbot.waitUntil(lambda: f"→ +{handicaps(now)['Blue']}%" in by_pen.text(), timeout=60_000)
    desk.session.undo()
    assert desk.session.state.handicaps == was.handicaps
    desk.do("build", team="Red", building="lodge")
    desk.console.go("lab")
    assert not desk.console.lab.fit_again.isVisible()


@pytest.fixture
def lab_page(desk):
    """The same game, created with the shipped tables."""
    entries = [Setup(minutes=30, ground=Ground(80))]
    for team, size in TEAMS.items():
        entries += [NewTeam(team, team == "Red")]
        entries += [NewPlayer(f"{team} {n}", team) for n in range(size)]
    desk.workspace.set_game(GameFile.create(desk.path, SHIPPED, entries), page="lab")
    desk.settle()
    return desk.console.lab


def test_cancel_or_an_entry_calls_off_a_fit_that_is_under_way(desk, lab_page, quick_fits):
    line = lab_page.line
    for call_off in (line.bar.cancel_button.click, partial(desk.do, "leave", player="Red 0")):
        lab_page.fit_again.click()
        assert line.state.job.running
        call_off()
        assert (line.state.job.running, line.question.scope) == (False, "nothing")


def test_head_starts_are_said_to_be_left_out_and_a_fit_replaces_them(desk, lab_page, quick_fits):
    desk.do("handicaps", per_cent={}, points={"Blue": 40})
    answered(desk, lab_page.line)
    assert "start with are left out" in texts(lab_page)
    desk.click(lab_page.fit_again)
    desk.qtbot.waitUntil(lambda: not desk.session.state.head_starts, timeout=60_000)
    assert (desk.session.state.fitted, desk.session.state.rules != SHIPPED) == (True, True)


def test_sites_are_paced_dragged_and_cured_by_a_flag(desk, page):
    shrink(desk, "en")
    page, me = desk.window.current, Pointer(desk)
    me.tap("Sketch…")
    form = desk.dialog
    form.metres[1].setText("60")
    assert "run round a flag behind their base" in form.advice.text()
    form.flags.setChecked(False)
    assert "Blue: the way to the bank is 20 m shorter" in form.advice.text()
    me.tap("Use this ground")
    assert [site.bearing for site in page.state.sites] == [0, 120, 240]  # as the sketch showed
    me.tap("Sketch…")
    form = desk.dialog
    window, sketch = form.windowHandle(), form.sketch
    east = me.at(sketch, sketch.rect().center() + QPoint(120, 0))
    QTest.mousePress(window, LEFT, PLAIN, me.at(sketch, sketch.bases()[1].toPoint()))
    QTest.mouseMove(window, east)
    QTest.mouseRelease(window, LEFT, PLAIN, east)
    form.flags.setChecked(True)
    assert (form.advice.text().count("equally long"), misfits(desk)) == (1, [])
    form.metres[0].setText("8")
    me.tap("Use this ground")
    assert "“Red” must be from 20 to 5000" in form.trouble.text()
    form.metres[0].setText("80")
    me.tap("Use this ground")
    camp = page.line.question.experiment.camp
    assert (camp.distances, camp.bearings) == ((80, 80, 80), (0, 90, 240))
    page.tables.choose("shipped")
    desk.click(page.create_button)
    assert Subject.of(desk.session.state).camp == camp
    desk.keys("{Ctrl+J}")
    me.tap("The ground…", "Take all bases as equally far")
    assert read_game(desk.session.file.path).state.ground == Ground(80)


def test_a_loophole_in_own_tables_is_found_and_closed(desk, quick_fits, monkeypatch):
    monkeypatch.setattr(lab, "Workers", partial(Workers, 0))
    rules = replace(OWN, points=replace(OWN.points, raider_card=1000))
    entries = [Setup(minutes=10), *(NewTeam(team, team == "Red") for team in TEAMS), NewTeam("X")]
    entries += [NewPlayer(f"{team} {n}", team) for team in TEAMS for n in range(3)]
    desk.workspace.set_game(GameFile.create(desk.path, rules, entries), page="lab")
    shrink(desk, "en")
    page = desk.console.lab
    answered(desk, page.line)
    desk.click(page.search)
    desk.qtbot.waitUntil(lambda: bool(page.state.attacked), timeout=60_000)
    desk.settle()
    assert ("Some spoil the game" in texts(page), misfits(desk)) == (True, [])
    cure = next(each for each in page.findChildren(QPushButton) if "rule on" in each.text())
    desk.click(cure)
    assert read_game(desk.path).state.rules.house_rules != HouseRules()


def test_a_fair_and_good_game_offers_no_fit(desk, lab_page, quick_fits, monkeypatch):
    assert lab_page.fit_again.isVisible()
    for verdict in ("is_fair", "is_good"):
        monkeypatch.setattr(f"domain.lab.findings.Findings.{verdict}", True)
    answered(desk, lab_page.line)
    assert (lab_page.fit_again.isVisible(), lab_page.fit_tables.isVisible()) == (False, False)


def test_print_tells_the_verdict_that_the_new_game_brought_along(desk, page, quick_fits):
    answered(desk, page.line)
    said = page.line.sentence.text()
    desk.click(page.create_button)
    line = desk.console.kit.forecast
    line.ask()  # as its pause does
    assert line.sentence.text() == said
