import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QGraphicsView, QLabel

from domain.files.theme_file import shipped_theme
from domain.siege.entries import Setup
from gui.field.finish.ceremony_of_game import Shelf, hold_ceremony
from gui.parts.ceremony import window as ceremony_window
from gui.parts.ceremony.house import HouseView
from gui.parts.ceremony.window import Ceremony, Programme
from reports.results.placings import Placing
from tests.gui.fit import misfits, shrink
from tests.support import fight, pages_of

pytestmark = pytest.mark.opens_at("journal")


def click(desk, widget):
    assert widget.isVisible()
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton)
    desk.qtbot.wait(1)


def ceremony_of(desk, live=False):
    hold_ceremony(desk.session, desk.console, live=live)
    return desk.session.states[Ceremony].window


def revealed(window):
    return [each.team.name for each in window.scene.revealed]


def words(window):
    return " ".join(each.text() for each in window.scene.findChildren(QLabel))


def pixels(image):
    return {
        image.pixel(x, y) for x in range(0, image.width(), 5) for y in range(0, image.height(), 5)
    }


@pytest.fixture
def played(field):
    field.do("siege", base="Red", fights=[fight(6, target="house")], at=600)
    field.do("siege", base="Red", fights=[fight(9, target="house", team="Green")], at=1200)
    field.do("tally", team="Blue", captured=30, at=5400)
    return field


def test_the_ceremony_replays_the_game_and_reveals_the_places_a_key_at_a_time(played):
    window = ceremony_of(played)
    assert window.isFullScreen()
    QTest.keyClick(window, " ")
    replay, seen = window.scene, []
    for fraction in (0.4, 0.6, 1):
        replay.show_at(fraction)
        blue = list(replay.chart.curves.values())[1].getData()
        ticked = len(replay.house.house.ticked)
        seen.append((replay.time.text(), ticked, blue[0][-1], blue[1][-1]))
    assert seen == [("8:00", 0, 8, 0), ("12:00", 6, 12, 12), ("20:00", 15, 20, 12)]
    minutes, points = replay.chart.box.viewRange()
    assert (minutes, points[1] < 50) == ([0, 30], True)  # nor do the axes give the count away

    QTest.keyClick(window, " ")
    assert "what is left of the roof" in words(window)
    house = window.scene.findChild(HouseView)
    assert [team.name for team in house.house.ticked] == ["Blue"] * 6 + ["Green"] * 9
    seen = {QColor(pixel).name() for pixel in pixels(house.grab().toImage())}
    assert {team.colour for team in house.house.ticked} <= seen
    places = []
    for _ in range(4):
        QTest.keyClick(window, " ")
        places.append(" ".join(revealed(window)))
    assert places == ["", "Red", "Green Red", "Blue Green Red"]
    for _ in range(2):  # nothing comes after the closing
        QTest.keyClick(window, " ")
        assert "In the lead so far: Blue Congratulations" in words(window)  # it is not counted yet


def test_the_shelf_keeps_a_razed_copy_beside_the_one_built_after_it(bench):
    bench.do("sheet", team="Red", built={"house": 1, "lodge": 2})
    bench.do("boxes", team="Red", building="lodge", copy=1, hits={"Blue": 6}, final=True)
    bench.do("boxes", team="Red", building="lodge", copy=2, hits={}, final=True)
    (shelf := Shelf()).show_field(bench.session.state, bench.session.state.field)
    assert [card.copy.lives for card in shelf.cards if not card.isHidden()] == [0, 6]


@pytest.mark.opens_at("results")
def test_the_pointer_alone_steps_on_and_back_and_closes_it(played):
    page = played.console.results
    click(played, page.begin)
    window = page.ceremony
    assert not window.back.isEnabled()
    for _ in range(4):
        click(played, window.next)
    click(played, window.findChild(QGraphicsView).viewport())
    assert revealed(window) == ["Green", "Red"]
    assert not window.switch.isVisible()  # the scoreboard would give the winner away
    click(played, window.back)
    assert revealed(window) == ["Red"]
    click(played, window.leave)
    assert page.ceremony is None


def test_it_keeps_its_step_through_new_colours_language_and_story(played):
    window = ceremony_of(played)
    for _ in range(2):
        QTest.keyClick(window, " ")
    played.window.appearance.prefer("theme", "dark")
    dark = played.window.palette().window().color()
    played.qtbot.waitUntil(lambda: window.findChild(QGraphicsView).backgroundBrush() == dark)
    played.window.appearance.speak("cs")
    played.qtbot.waitUntil(lambda: "zbytky střechy" in words(window))
    played.session.record([Setup(theme=shipped_theme("pirates"))])
    assert "Královna se dlouze zadívá" in words(window)


def test_the_same_window_is_a_live_scoreboard_that_closes_with_its_game(field):
    ceremony_of(field, live=True)
    ceremony = field.session.states[Ceremony]
    board = ceremony.window.scene
    field.do("adjust", team="Green", points=50, reason="Why")
    assert board.standings.rows[0].standing.team.name == "Green"
    assert not board.chart.isVisible()
    field.do("siege", base="Red", fights=[fight(6, target="house")], at=600)
    assert board.chart.isVisible()
    click(field, ceremony.window.switch)
    assert "at the gate" in words(ceremony.window)
    field.workspace.show_start()
    assert ceremony.window is None


def test_the_scoreboard_leaves_with_its_projector_and_goes_to_one_plugged_in(
    field, qapp, monkeypatch
):
    others, projector = [], field.window.screen()  # the tests have only the one
    monkeypatch.setattr(ceremony_window, "_other_screens", lambda _console: others)
    monkeypatch.setattr(ceremony_window, "REPLUGGING_MILLISECONDS", 0)
    window = ceremony_of(field, live=True)
    for _twice in range(2):
        others.append(projector)
        qapp.screenAdded.emit(projector)
        field.qtbot.waitUntil(lambda: window.isVisible() and window._projector is projector)
        assert window.isFullScreen()
        others.clear()
        window._follow_screens()  # Qt itself would act on a made-up screenRemoved
        field.qtbot.wait(5)
        assert not window.isVisible()


def test_a_ceremony_needs_no_game(desk, match):
    red, blue, green = match.game.state.roster.teams.values()
    placings = [Placing(red, 1, "40%"), Placing(blue, 2, "30%"), Placing(green, 2, "30%")]
    window = Ceremony().open(lambda: Programme("Camp", "Hello", False, placings), desk.window)
    assert not window.switch.isVisible()
    for _ in range(2):
        click(desk, window.next)
    assert revealed(window) == ["Blue", "Green"]
    for _ in range(2):
        click(desk, window.next)
    assert "Victory for Red! Congratulations" in words(window)


@pytest.mark.opens_at("results")
def test_the_results_page_fits_and_keeps_its_choices(played):
    played.console.results.document.choose("children")
    shrink(played)
    page = played.console.results
    played.click(page.save)
    played.pick_file(played.folder / "diplomy.pdf")
    assert "z týmu Blue" in pages_of(played.saved(page.saver).read_bytes())[0]
    assert misfits(played) == []


def test_with_nothing_typed_a_ceremony_names_no_winner(field):
    window = ceremony_of(field)
    QTest.keyClick(window, " ")
    assert words(window).split() == ["No", "results", "yet"]
