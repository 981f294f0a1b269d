"""What is typed, chosen or running survives a change of theme, zoom, language or screen."""

import threading

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication, QLabel

from gui.background import Job
from reports.kit import assemble
from tests.support import CASES, text_of

known_fault = pytest.mark.xfail(strict=True)


def labels(desk):
    return [each.text() for each in desk.window.findChildren(QLabel) if each.isVisible()]


def turn_wheel(widget):
    centre, nothing = QPointF(widget.rect().center()), QPoint()
    buttons, keys = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    notch, phase = QPoint(0, -120), Qt.ScrollPhase.NoScrollPhase
    event = QWheelEvent(centre, centre, nothing, notch, buttons, keys, phase, False)
    QApplication.sendEvent(widget, event)


@known_fault
def test_a_kit_that_is_being_saved_outlives_a_change_of_zoom(field, monkeypatch):
    zoomed, kit_pdf, path = threading.Event(), assemble.kit_pdf, field.folder / "kit.pdf"
    monkeypatch.setattr(assemble, "kit_pdf", lambda *a: zoomed.wait(60) and kit_pdf(*a))
    field.keys("{F6}")
    field.click(field.console.kit.save)
    field.pick_file(path)
    field.keys("{Ctrl+=}")
    zoomed.set()
    field.qtbot.waitUntil(lambda: "Saved as kit.pdf" in labels(field), timeout=8_000)
    assert "Pepa" in text_of(path)


@known_fault
def test_the_print_choices_outlive_a_change_of_theme(field):
    field.keys("{F6}")
    field.console.kit.names.setChecked(False)
    field.console.kit.cards.setText("7")
    field.keys("{Ctrl+D}")
    assert (field.console.kit.names.isChecked(), field.console.kit.cards.text()) == (False, "7")


@known_fault
def test_a_finished_simulation_outlives_a_change_of_theme(field):
    field.keys("{Ctrl+J}")
    field.console.lab.view.camp.games.setText("2")
    field.keys("{Ctrl+Return}")
    field.qtbot.waitUntil(lambda: field.console.lab.view.survey is not None, timeout=120_000)
    survey = field.console.lab.view.survey
    field.keys("{Ctrl+D}")
    assert field.console.lab.view.survey is survey


@known_fault
def test_a_new_game_changes_its_language_and_keeps_what_is_typed(desk):
    desk.keys("{Ctrl+N}Piráti{Ctrl+L}")
    assert "Nová hra" in labels(desk)
    assert desk.window.current.title.text() == "Piráti"


@known_fault
def test_the_live_scoreboard_closes_with_its_game_after_a_change_of_theme(field):
    field.console.results.hold_ceremony(live=True)
    scoreboard = field.console.results.ceremony
    field.window.appearance.prefer("theme", "dark")
    field.settle()
    field.window.show_start()
    assert not scoreboard.isVisible()


@known_fault
def test_leaving_a_new_game_keeps_its_title_and_roster(desk):
    desk.keys("{Ctrl+N}Piráti")
    desk.window.current.teams.rows[0].set_players(["Jan", "Eva"])
    desk.keys("{Esc}{Ctrl+N}{Ctrl+Return}")
    assert (desk.session.state.title, list(desk.status["players"])) == ("Piráti", ["Jan", "Eva"])


@known_fault
def test_the_wheel_does_not_replace_the_tables_of_a_new_game(desk):
    desk.keys("{Ctrl+N}")
    page = desk.window.current
    page.load_rules(CASES / "rules.toml")
    loaded = page.ruleset.text()
    turn_wheel(page.preset)
    assert page.ruleset.text() == loaded


@known_fault
def test_a_job_leaves_the_attributes_of_its_thread_alone(qtbot):
    """Python 3.14 gave `Thread` a `_context` of its own, and a later one may add others."""
    job = Job(lambda _progress: type(threading.current_thread()))
    qtbot.waitUntil(lambda: job.result is not None)
    assert job.result is threading.Thread
