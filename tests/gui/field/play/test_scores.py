from PySide6.QtCore import QEvent, QObject
from PySide6.QtTest import QTest

from tests.support import fight


class Paints(QObject):
    def __init__(self, widget):
        super().__init__(widget)
        self.count = 0
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.Paint
        return False


def rows(desk):
    return {
        row.standing.team.name: (row.points, row.freshness)
        for row in desk.console.scores.standings.rows
    }


def test_no_score_is_shown_before_anything_is_typed(field):
    scores = field.console.scores
    assert {(row.place, row.points) for row in scores.standings.rows} == {("", "?")}
    assert (scores.chart.isVisible(), scores.no_chart.isVisible()) == (False, True)
    assert "Red starts with 27 points: that is its undamaged house" in scores.no_chart.text()
    assert scores.estate.cards[0].accessibleName() == "Summer house: hits not typed. "
    field.do("rules", house_rules={"min_attackers": 2}, at=60)
    assert {row.points for row in scores.standings.rows} == {"?"}
    field.do("tally", team="Blue", captured=0, at=60)
    assert [row.points for row in scores.standings.rows] == ["27±?", "0+?", "0+?"]
    assert scores.host_note.text().startswith("Hits are not typed yet")
    field.do("boxes", team="Red", building="house", hits={})
    assert [row.points for row in scores.standings.rows] == ["27+?", "0", "0+?"]


def test_a_new_highest_score_paints_the_chart_once(field):
    field.keys("{F8}1⏎")
    paints = Paints(field.console.scores.chart.viewport())
    field.do("tally", team="Red", captured=100)
    field.settle()
    assert paints.count == 1


def test_radio_totals_are_one_row_and_show_their_age(field):
    field.keys("{F9}")
    field.wait(300)
    field.keys("{F8}+ě  š⏎")
    field.wait(250)
    assert rows(field) == {
        "Red": ("87−?", "12 cards, heard 4 min ago"),
        "Green": ("9+?", "3 cards, heard 4 min ago"),
        "Blue": ("0+?", "cards unknown, base not heard from"),
    }
    assert field.console.scores.status.text() == "provisional"


def test_a_building_is_built_corrected_and_rebuilt_from_the_keyboard(field):
    field.keys("{F7}⏎⏎6⏎")
    assert field.status["scores"]["Blue"] == 6 * 2 + 11
    field.keys("⏎")
    assert field.message == "Red builds: Gate lodge no. 2."
    field.keys("{Down}⏎")
    assert field.message == "Blue builds: Den."


def test_a_building_after_the_last_minute_can_be_recorded_anyway(field):
    field.do("rules", house_rules={"no_building_after_minute": 1})
    field.keys("{F9}")
    field.wait(61)
    field.keys("{F7}⏎⏎")
    assert field.console.scores.doubts.text() == "1 discrepancy"


def test_the_chart_marks_events_and_a_click_shows_the_game_as_it_stood(field):
    field.do("build", team="Red", building="lodge", at=120)
    field.do("siege", base="Red", fights=[fight(6, target="lodge")], at=480)
    scores = field.console.scores
    chart = scores.chart
    assert (chart.sieges, chart.razings) == ([480], [480])
    assert len({tuple(curve.opts["pen"].dashPattern()) for curve in chart.curves.values()}) == 3

    field.settle()
    spot = chart.point(5, 10).toPoint()
    QTest.mouseMove(chart.viewport(), spot)
    field.qtbot.waitUntil(lambda: chart.pointed_at is not None)
    assert [points for _, points in chart.values_at(chart.pointed_at)] == [40, 0, 0]
    field.click(chart.viewport(), spot)
    assert (rows(field)["Red"][0], scores.estate.cards[1].copy.lives) == ("40+?", 6)
    field.keys("{Left}{Left}")
    assert scores.status.text() == "as at 0:00"
    field.keys("{Esc}")
    assert rows(field)["Red"][0] == "27+?"


def test_a_score_opens_to_its_arithmetic_and_on_to_its_entries(field):
    siege = field.do("siege", base="Red", fights=[fight(6, target="house")])
    field.do("withdraw", player="Pepa")
    field.click(field.console.scores.standings.rows[1])
    assert field.dialog.windowTitle() == "Blue"
    field.keys("⏎")
    assert (field.console.page, field.console.journal.model.records) == ("journal", [siege])


def test_what_a_base_said_is_told_apart_from_what_came_since(field):
    field.keys("{F8}3⏎{F3}1 4⏎⏎⏎{F2}")
    assert rows(field)["Red"] == ("47", "3 cards, heard just now, +1 since")
