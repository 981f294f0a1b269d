"""Seeded texts typed into the number fields: what they mean is recorded, or nothing is.

Each text is made from its meaning, so the program's own reader has no say in what is right.
"""

from contextlib import suppress
from random import Random

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QToolTip

from domain.camp.stages import Day, Settings, Stage
from domain.files.camp_file import CampFile
from domain.files.game_file import read_game
from domain.siege.entries import Adjust, Boxes, CorrectCard, Tally
from domain.teams.entries import NewTeam
from domain.typed import TypedResult
from gui.camp.stage_form import StageForm
from gui.field.play.entry_forms import ask_for
from gui.field.prepare.settings import ask_for_settings
from gui.widgets.fields import Incomplete, NumberField, ReadField, TimeField

TOP_ROW = str.maketrans("1234567890", "+ěščřžýáíé")


def texts(seed):
    """Texts with their meanings. A time is a pair of "time" and seconds, and None is nonsense."""
    dice = Random(seed)
    a, b, c = dice.randint(2, 9), dice.randint(2, 9), dice.randint(10, 19)
    made = [
        (f"{c}", c),
        (f"{c}".translate(TOP_ROW), c),
        (f"{a}+{b}", a + b),
        (f"{a * b}/{b}", a),
        (f"{2 * a + 1}/2", a + 0.5),
        (f"-{a}", -a),
        (f"{a}{dice.choice('.,')}5", a + 0.5),
        (f"1:0{a}:{c}", ("time", 3600 + 60 * a + c)),
        (f"{a}{dice.choice('oxl%=_')}{b}", None),
        (f"{a}".translate(TOP_ROW) + "+" + f"{b}".translate(TOP_ROW), None),
        (f"{a},05{b}", None),  # in English
    ]
    return dice.sample(made, len(made))


def retype(field, text):
    field.setFocus()
    field.selectAll()
    for key in text:
        press = QKeyEvent(QEvent.Type.KeyPress, ord(key.upper()), Qt.KeyboardModifier(0), key)
        QApplication.sendEvent(field, press)
    assert field.text() == text


def try_number_fields(desk, place, tried):
    """Each field on show that is not yet `tried` must keep its keys and read them rightly."""
    for field in (desk.dialog or desk.window).findChildren(QLineEdit):
        assert field.validator() is None, place
        is_new = (name := field.accessibleName()) not in tried
        if isinstance(field, ReadField) and field.isEnabled() and is_new:
            tried.add(name)
            before = field.text()
            for text, meaning in texts(name):
                retype(field, text)
                with suppress(Incomplete):
                    assert as_meant(field, field.value()) == meaning, (place, name, text)
            field.setText(before)


def as_meant(field, value):
    if isinstance(value, TypedResult):
        return ("time", value.value) if value.timed else value.value
    if isinstance(field, TimeField):
        return ("time", value) if ":" in field.text() else value / 60
    return value


def named(desk, name):
    return next(f for f in desk.dialog.findChildren(ReadField) if f.accessibleName() == name)


def in_form(entry, name, read):
    def ask(desk):
        ask_for(desk.console, desk.session, entry)
        return named(desk, name), desk.dialog.accept

    return ask, read


def by_radio(desk):
    radio = desk.console.scores.radio
    return next(iter(radio.totals.values())), radio.record


def in_the_count(desk):
    if desk.session.state.clock.phase != "ended":
        desk.do("clock", action="end")
    desk.console.go("count")
    count = desk.console.count
    count._pick(next(iter(count.papers)))
    count.form.focus()
    return count.form.focusWidget(), count.form.submitted.emit


def in_settings(desk):
    ask_for_settings(desk.console, desk.session)
    return named(desk, "Minutes"), desk.dialog.accept


PLACES = {
    "radio": (by_radio, lambda entry: entry.captured),
    "count": (in_the_count, lambda entry: entry.captured),
    "card": in_form(CorrectCard("Pepa"), "Money", lambda entry: entry.money),
    "settings": (in_settings, lambda entry: entry.minutes),
    "total": in_form(Tally("Red", 0), "Captured cards", lambda entry: entry.captured),
    "hits": in_form(Boxes("Red", "house", {}), "Hits by Blue", lambda entry: entry.hits["Blue"]),
    "bonus": in_form(Adjust("Red", 1, "Song"), "Points", lambda entry: entry.points),
}


@pytest.mark.parametrize("place", PLACES)
def test_a_field_game_stores_what_was_meant_or_nothing(field, place):
    ask, read = PLACES[place]
    stored = 0
    for text, meaning in texts(place):
        typed_into, submit = ask(field)
        before = len(field.session.game.journal)
        retype(typed_into, text)
        submit()
        if field.dialog and "Did you hear right?" in field.dialog.windowTitle():
            field.dialog.accept()
        if field.dialog:
            field.dialog.done(0)
        field.settle()
        for record in list(read_game(field.path).journal)[before:][:1]:
            assert read(record.entry) == meaning, text
            stored += 1
    assert stored >= 3


@pytest.mark.parametrize("place", ["result", "weight", "bonus"])
def test_a_camp_stores_what_was_meant_or_nothing(desk, place):
    desk.workspace.set_game(CampFile.create(desk.path, Settings("Summer"), [NewTeam("Owls")]))
    session, stored = desk.workspace.session, 0
    (team,) = session.roster.teams
    for text, meaning in texts(place):
        stage = Stage(session.camp.new_id(), text, "scores", (Day(None, {team: 50.0}),))
        form = StageForm(desk.window, session, stage, stage.days[0])
        form._add_bonus()
        bonus = form.bonuses[0]
        bonus.points.setText("1")
        bonus.reason.setText("Song")
        retype(
            {"result": form.results[team], "weight": form.weight, "bonus": bonus.points}[place],
            text,
        )
        form.accept()
        form.done(0)
        with CampFile(desk.path, write=False) as file:
            for saved in (each for each in file.camp.stages if each.id == stage.id):
                result = saved.days[0].results[team]
                result = ("time", result) if saved.kind == "times" else result
                found = {"result": result, "weight": saved.weight, "bonus": saved.bonuses[0].points}
                assert found[place] == meaning, text
                stored += 1
    assert stored >= 6


def test_a_sum_that_is_too_long_is_refused_and_not_cut_short(qtbot):
    qtbot.addWidget(field := NumberField("Points"))
    field.insert("+".join(["10"] * 40))
    with pytest.raises(Incomplete):
        field.value()


def test_a_field_keeps_its_width_and_says_below_it_what_it_has_no_room_for(field, monkeypatch):
    monkeypatch.setattr("gui.widgets.fields.TIP_MILLISECONDS", 0)
    ask_for_settings(field.console, field.session)
    field.settle()
    minutes = named(field, "Minutes")
    width = minutes.width()
    for text, tip, reading in (
        ("6o", "“6o” is not a number.", "?"),
        ("20+20+25", "20+20+25 = 65", "= 65"),
    ):
        retype(minutes, text)
        field.qtbot.waitUntil(lambda tip=tip: tip in QToolTip.text())
        field.keys("{Tab}")
        assert (minutes.text(), minutes.reading.text(), minutes.width()) == (text, reading, width)
    retype(minutes, "65")
    assert not minutes.reading.text()
    field.qtbot.waitUntil(lambda: not QToolTip.isVisible())
