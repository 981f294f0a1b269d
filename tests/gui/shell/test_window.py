from PySide6.QtCore import QSize
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import (
    QApplication,
    QFileDialog,
    QLabel,
    QTextBrowser,
)

from gui.core import style
from gui.core.workspace import Workspace
from gui.shell.window import Window
from gui.widgets.curtain import Curtain
from tests.gui.fit import misfits, shrink


def test_qts_own_dialogs_follow_the_language(desk):
    desk.keys("{Ctrl+L}{Ctrl+O}")
    assert desk.dialog.labelText(QFileDialog.DialogLabel.Reject) == "Zrušit"
    desk.keys("{Esc}")


def test_tab_goes_round_the_scores_in_reading_order(field):
    field.do("tally", team="Red", captured=1)
    scores = field.console.scores
    expected = [
        *scores.standings.rows,
        scores.chart,
        *scores.radio.totals.values(),
        *scores.estate.cards,
    ]
    expected[0].setFocus()
    visited = []
    for _ in expected:
        visited.append(QApplication.focusWidget())
        field.keys("{Tab}")
    assert visited == expected


def test_the_look_the_language_and_the_screen_are_remembered(field):
    field.keys("{Ctrl+D}{Ctrl+=}{Ctrl+L}{F5}")
    field.window.resize(700, 500)
    field.close()
    field.workspace = Workspace(field.preferences)
    field.window = window = Window(field.workspace)
    assert window.size().toTuple() == (700, 500)
    field.workspace.open_game(field.path)
    assert (style.colours(), style.px(100)) == (style.THEMES["dark"], 110)
    assert (field.console.page, field.console.tabs["journal"].accessibleName()) == (
        "journal",
        "Deník",
    )


def test_nonsense_in_the_preferences_reads_as_the_defaults(preferences):
    for key in ("theme", "zoom", "geometry", "language"):
        preferences.set(key, "nonsense")
    assert (preferences.theme, preferences.zoom, preferences.language) == ("light", 100, "en")


def test_one_key_hides_the_screen_and_nothing_happens_behind_it(field):
    field.do("adjust", team="Blue", points=5, reason="Why")
    field.keys("{F3}6 {F12}")
    assert not field.console.isVisible()
    field.keys("{Ctrl+Z}{Tab}2⏎{F12}")
    assert field.window.findChild(Curtain) is None
    field.keys("1⏎⏎⏎")
    assert field.status["scores"]["Blue"] == 5 + 5 * 2 + 3


def test_f1_shows_the_keys_and_the_rules_in_force(field):
    field.do("rules", house_rules={"no_sieges_before_minute": 7})
    field.keys("{F1}")
    text = " ".join(page.toPlainText() for page in field.dialog.findChildren(QTextBrowser))
    for words in (
        "Hide the screen",
        "11 points for a building",
        "No sieges before minute 7.",
        "Crowbar",
    ):
        assert words in text
    field.keys("{Esc}")


def test_settings_change_during_the_game(field):
    field.keys("{Ctrl+G}Camp{Tab}60⏎")
    assert (field.window.windowTitle(), field.console.clock.left.text()) == (
        "Camp – Suitors",
        "60:00",
    )


def test_a_game_that_cannot_be_opened_leaves_the_open_one(field):
    (field.folder / "x.suitors").write_text("not one")
    field.keys("{Ctrl+O}")
    field.pick_file(field.folder / "x.suitors")
    assert "is not a Suitors game" in field.workspace.alerts.texts["opening"]
    assert field.session.file.path == field.path


def test_a_game_with_no_teams_explains_itself_on_every_screen(desk, suitors):
    suitors("new", desk.path)
    desk.workspace.open_game(desk.path)
    desk.keys("{F2}{F7}{F8}{F3}6⏎{F4}⏎1{F5}{Del}⏎{F6}{F3}")
    shown = [each.text() for each in desk.console.siege.findChildren(QLabel) if each.isVisible()]
    assert shown == ["A siege needs two teams. Add them on the page Teams."]


def test_the_demo_is_a_scratch_copy(desk):
    desk.click(desk.window.current.demo)
    scratch = desk.session.file.path
    assert len(desk.session.state.sieges) >= 5
    desk.keys("{Ctrl+W}")
    assert not scratch.exists()
    assert scratch not in desk.preferences.recent


def test_the_screen_can_be_hidden_from_a_dialog_too(field):
    field.keys("{F4}sa⏎d{F12}")
    assert (field.dialog, field.console.isVisible()) == (None, False)
    field.keys("{F12}⏎")
    assert field.status["players"]["Šárka"]["upgrades"] == ["sabre"]


def test_the_window_opens_within_a_small_screen_with_its_title_bar(desk, monkeypatch):
    laptop = QSize(1093, 574)  # 1366×768 at 125%, above the task bar
    monkeypatch.setattr(QScreen, "availableSize", lambda _screen: laptop)
    desk.window.hide()
    desk.window.show_fitted()
    assert desk.window.isMaximized()
    assert desk.window.normalGeometry().height() + 31 <= laptop.height()


def test_the_recent_games_keep_clear_of_each_other(desk):
    for name in ("Monday", "Tuesday"):
        desk.preferences.remember(desk.folder / f"{name}.suitors")
    shrink(desk)
    assert misfits(desk) == []
