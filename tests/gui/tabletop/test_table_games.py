import pytest
from PySide6.QtWidgets import QTextBrowser

from domain.files.table_file import TableFile
from domain.tabletop.setup import Seat, TableSetup
from domain.tabletop.sixteen.sheet import Hand, RoundTally
from gui.shell.safety.recovery import resume
from gui.shell.start import StartPage
from gui.tabletop.screen import BOARDS
from gui.tabletop.setup_page import NewTableGamePage
from tests.domain.tabletop.support import read_table, setup_of
from tests.gui.fit import misfits, shrink
from tests.gui.tabletop.desk import sit
from tests.machine import pulled
from tests.support import pages_of


def set_up(desk):
    desk.click(desk.window.current.tables)
    desk.click(desk.window.current.games["sixteen"])
    return desk.window.current


def test_a_game_is_set_up_from_the_start_page_and_its_choices_are_offered_again(desk):
    page = set_up(desk)
    page.number.choose(3)
    page.rows[0].name.setText("Šárka <b>")
    page.rows[1].level.choose("strong")
    page.settings["sixteen"]["bend"].setChecked(False)
    desk.keys("{Ctrl+L}{Ctrl+L}{Ctrl+Return}")  # what is typed outlives a change of language
    path = desk.window.current.session.file.path
    table = read_table(path)
    assert table.setup.seats == (
        Seat("Šárka <b>"),
        Seat("Robot 2", True, "strong"),
        Seat("Player 3"),
    )
    assert table.setup.options == {
        "rounds": 3,
        "one_by_one": False,
        "bend": False,
        "finisher_plays": True,
        "free_undo": False,
    }
    assert not table.position.bend
    assert desk.preferences.recent[0] == path
    desk.keys("{Ctrl+Shift+N}")
    assert [row.name.text() for row in desk.window.current.rows[:2]] == ["Šárka <b>", ""]
    desk.keys("{Ctrl+Return}")
    second = desk.window.current.session
    assert second.file.path != path
    assert second.table.setup.seats == table.setup.seats
    assert second.table.position != table.position


def test_keeping_score_seats_no_computer_and_a_repeated_name_is_explained(desk):
    page = set_up(desk)
    desk.click(page.with_cards)
    page.rows[0].name.setText("Player 2")
    desk.click(page.start)
    assert "Two players are called Player 2" in page.message.text()
    page.rows[0].name.setText("Ada")
    desk.click(page.start)
    assert desk.window.current.session.table.setup.seats == (Seat("Ada"), Seat("Player 2"))


def test_after_a_crash_the_game_is_back_and_it_opens_like_any_other(desk):
    screen = sit(desk, setup_of("sixteen", free_undo=True))
    desk.keys("⏎{Right}⏎⏎")
    position = screen.session.table.position
    desk.close()
    desk.preferences.set("left_open", str(desk.path))  # as a crash leaves it
    desk.start()
    resume(desk.workspace)
    desk.settle()
    assert desk.window.current.board.position == position
    desk.keys("{Ctrl+W}")
    assert isinstance(desk.window.current, StartPage)
    desk.keys("⏎{Ctrl+Z}")
    assert len(read_table(desk.path).steps) == 2


def test_the_field_game_and_a_table_game_stay_out_of_each_others_way(field, suitors):
    other = field.folder / "table.suitors"
    TableFile.create(other, setup_of("sixteen")).close()
    field.workspace.open_game(other)
    field.settle()
    assert (field.console, field.window.windowTitle()) == (None, "table – Suitors")
    field.keys("{Ctrl+N}{Esc}⏎")
    assert len(read_table(other).steps) == 1
    field.workspace.open_game(field.path)
    assert (field.workspace.view, bool(field.console)) == ("field game", True)
    status, _output, errors = suitors("status", other)
    assert (status, "holds a table game" in errors) == (2, True)


def test_a_lost_file_stops_play_until_it_is_back(desk):
    screen = sit(desk, setup_of("sixteen"))
    away = pulled(desk.workspace.file).rename(desk.folder / "away")
    desk.keys("⏎")
    assert "no longer there" in screen.message.text()
    assert screen.session.table.steps == []
    away.rename(desk.path)
    desk.keys("{Ctrl+U}⏎")
    assert len(read_table(desk.path).steps) == 1


def test_computers_play_only_while_they_are_watched_and_not_paused(desk):
    screen = sit(desk, setup_of("sixteen", computers=[1], free_undo=True))
    table = screen.session.table
    desk.keys("{F9}⏎{Right}⏎1")
    assert (len(table.steps), screen.message.text()) == (2, "Wait a moment: Bob is playing.")
    desk.keys("{F12}")
    screen.session.pause(False)
    desk.settle()
    assert len(table.steps) == 2
    desk.keys("{F12}")
    desk.qtbot.waitUntil(lambda: len(table.steps) >= 4 and not table.computers_turn)
    desk.keys("{Ctrl+Z}")
    assert len(table.steps) == 1


def test_the_chart_and_the_result_sheet_follow_the_scores(desk):
    screen = sit(desk, setup_of("sixteen", "score", rounds=2))
    screen.session.attempt(RoundTally(0, (Hand((30,)), Hand()), 0))
    assert screen.chart is None
    desk.resize((1600, 700))
    assert screen.chart.isVisible()
    screen.session.attempt(RoundTally(1, (Hand((1,)), Hand((9,))), 0))

    def curves(chart):
        return [list(curve.getData()[1]) for curve in chart.curves.values()]

    assert curves(screen.chart) == [[0, 60, 61], [0, -25, -16]]
    assert [total.text() for total in screen.standings.totals] == ["61", "−16"]
    assert (screen.banner.isVisible(), screen.winners.text()) == (True, "Bob wins!")
    desk.keys("{F3}")
    desk.click(screen.result.save)
    desk.pick_file(desk.folder / "result.pdf")
    assert "Bob wins!" in pages_of(desk.saved(screen.result.saver).read_bytes())[0]
    desk.keys("{Ctrl+Z}")
    assert curves(screen.result.chart) == curves(screen.chart) == [[0, 60], [0, -25]]


def test_the_deck_is_printed_before_there_is_a_game(desk):
    set_up(desk)
    desk.keys("{Ctrl+P}")
    page = desk.window.current.deck
    page.flip.choose("short")
    page.right.setText("12")
    desk.click(page.save)
    assert "−5 to 5 millimetres" in page.advice.text()
    page.right.setText("-1,5")
    desk.click(page.save)
    desk.pick_file(desk.folder / "cards.pdf")
    assert "-1.5 mm right" in pages_of(desk.saved(page.saver).read_bytes())[1]
    desk.qtbot.waitUntil(lambda: page.preview.position.text() == "Page 1 of 36", timeout=30_000)
    desk.keys("{Esc}")
    assert isinstance(desk.window.current, NewTableGamePage)
    desk.keys("{Ctrl+P}")
    again = desk.window.current.deck
    assert (again.flip.value(), again.right.text()) == ("short", "-1,5")
    assert desk.preferences.deck_printing == ("a4", "short", -1.5, 0)


def test_f1_shows_the_rules_and_keys_of_the_game_in_hand(desk):
    sit(desk, setup_of("sixteen", bend=False))
    desk.keys("{F1}")
    rules, keys = (browser.toPlainText() for browser in desk.dialog.findChildren(QTextBrowser))
    assert "8. Scoring." in rules
    assert "Clear the line" in keys
    assert "What is left adds up to 62." in keys
    assert "A line may bend once: no" in keys


@pytest.mark.parametrize("language", ["cs", "en"])
def test_every_screen_fits_a_small_laptop_with_six_players(desk, language):
    shrink(desk, language)
    set_up(desk).number.choose(6)
    for game in ("sixteen", "toss"):
        desk.click(desk.window.current.games[game])
        for keys in ("", "{F1}", "{Esc}{Ctrl+P}", "{Esc}"):
            desk.keys(keys)
            assert misfits(desk) == [], (game, keys)
    seats = tuple(Seat(f"Maxmiliána Nepomucena Lípová {n}") for n in range(6))
    for game, mode in BOARDS:
        desk.path = desk.folder / f"{game}-{mode}.suitors"
        screen = sit(desk, TableSetup(game, mode, seats, {}, 1))
        assert misfits(desk) == [], (game, mode)
        screen.banner.setVisible(game == "sixteen")  # a match that is over can be corrected
        assert misfits(desk) == [], (game, mode)
        assert screen.standings.visibleRegion().boundingRect() == screen.standings.rect()
    for key in ("{F3}", "{F6}"):
        desk.keys(key)
        assert misfits(desk) == [], key


def test_the_help_works_from_a_new_field_game_begun_at_the_tables(desk):
    desk.workspace.show_table_games()
    desk.settle()
    desk.keys("{Ctrl+N}{F1}")
    assert desk.dialog.windowTitle() == "Keys and rules"
    desk.keys("{Esc}")


def test_tapped_icons_outlive_a_change_of_theme(desk):
    screen = sit(desk, setup_of("toss", "score", lots=False))
    desk.keys("66{Ctrl+D}⏎")
    assert screen is not desk.window.current
    assert read_table(desk.path).totals == [2, 0]


def test_a_correction_outlives_a_change_of_theme_but_not_a_cancel(desk):
    sit(desk, setup_of("sixteen", "score", rounds=3))
    desk.keys("5f⏎9⏎{PgUp}{End} 1{Esc}{PgUp}{End} 2{Ctrl+D}{Ctrl+Return}")
    assert read_table(desk.path).totals == [7, 9]


def test_f1_has_the_icon_key_and_the_worked_example_of_toss(desk):
    sit(desk, setup_of("toss"))
    desk.keys("{F1}")
    examples = desk.dialog.findChildren(QTextBrowser)[1].toPlainText()
    assert "Discard an opponent's card" in examples
    assert "11 pips give 1 point" in examples


def test_print_choices_and_a_running_save_outlive_a_change_of_theme(desk):
    page = sit(desk, setup_of("toss")).deck
    desk.keys("{F6}")
    for part in page.parts.keys() - {"owl"}:
        page.parts[part].setChecked(False)
    page.flip.choose("none")
    page.language.choose("cs")
    desk.click(page.save)
    desk.pick_file(desk.folder / "cards.pdf")
    desk.keys("{Ctrl+D}")
    again = desk.window.current.deck
    assert (again.isVisible(), again.language.value()) == (True, "cs")
    assert [part for part, box in again.parts.items() if box.isChecked()] == ["owl"]
    assert len(pages_of(desk.saved(again.saver).read_bytes())) == 4


def test_the_set_up_of_both_games_outlives_a_visit_to_the_start_page(desk):
    page = set_up(desk)
    page.settings["toss"]["locations"].choose(2)
    page.rows[5].name.setText("Zdena")
    desk.keys("{Esc}")
    page = set_up(desk)
    assert (page.settings["toss"]["locations"].value(), page.rows[5].name.text()) == (
        2,
        "Zdena",
    )


def test_the_pause_button_says_what_it_will_do(desk):
    screen = sit(desk, setup_of("sixteen", computers=[1]))
    assert screen.pause.accessibleName() == "Pause the computers"
    desk.click(screen.pause)
    assert (screen.session.paused, screen.pause.accessibleName()) == (
        True,
        "Let the computers play",
    )
