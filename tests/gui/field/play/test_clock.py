import sys
import time
import wave
from types import SimpleNamespace

import pytest
from PySide6.QtWidgets import QApplication

from domain.files.game_file import GameFile
from gui.field.play import clock
from tests.gui.field.bench import Bench

pytestmark = pytest.mark.opens_at("journal")


class Watch(Bench):
    """The clock's panel with no window around it."""

    def open(self, file):
        super().open(file)
        self.panel = clock.ClockPanel(self.session)

    @property
    def left(self):
        return self.panel.left.text()


@pytest.fixture
def watch(qapp, tmp_path, preferences):
    watch = Watch(tmp_path, preferences)
    yield watch
    watch.close()


def left(desk):
    return desk.console.clock.left.text()


def test_start_pause_extend_end_and_reopen(field):
    seen = []
    for keys in ("", "{F9}", "{F9}", "{Ctrl+M}⏎{F9}", "{Ctrl+E}⏎", "{F9}"):
        field.keys(keys)
        field.wait(60)
        seen.append(left(field))
    assert seen == ["90:00", "89:00", "89:00", "93:00", "93:00", "92:00"]


def test_a_pause_undone_never_happened(watch):
    watch.panel.toggle()
    watch.wait(60)
    watch.panel.toggle()
    watch.wait(120)
    watch.session.undo()
    assert watch.left == "87:00"
    watch.session.undo()
    assert (watch.left, watch.panel.played.text()) == ("90:00", "not started")


def test_time_runs_on_under_a_closed_lid_and_through_a_restart(field):
    field.keys("{F9}")
    field.clocks.run(600)  # with no tick
    field.wait(0)
    assert left(field) == "80:00"
    field.close()
    field.clocks.wall += 300
    field.clocks.steady = 0
    field.start()
    field.workspace.open_game(field.path)
    assert left(field) == "75:00"


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="needs to set the time zone")
def test_midnight_and_daylight_saving_change_nothing(watch, monkeypatch):
    watch.do("setup", minutes=300)
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "CET-1CEST,M3.5.0,M10.5.0/3")
        time.tzset()
        watch.clocks.wall = time.mktime((2026, 10, 24, 23, 30, 0, 0, 0, -1))
        watch.panel.toggle()
        watch.wait(4 * 3600)
        assert time.localtime(watch.clocks.wall)[3:5] == (2, 30)
    time.tzset()
    assert watch.left == "60:00"


def test_a_system_clock_set_back_never_turns_the_game_back(watch):
    watch.panel.toggle()
    watch.wait(600)
    watch.clocks.wall -= 3600
    watch.wait(60)
    assert watch.left == "79:00"
    watch.close()
    watch.clocks.wall -= 3600
    watch.open(GameFile(watch.path))
    watch.wait(60)
    assert watch.left == "78:00"
    watch.session.undo()
    assert (watch.message, watch.left) == ("Taken back: The clock starts.", "90:00")


@pytest.mark.parametrize("jump", [3600, -3600])
def test_moving_the_system_clock_takes_nothing_from_the_game_even_after_a_restart(watch, jump):
    watch.panel.toggle()
    watch.wait(600)
    watch.clocks.wall += jump
    watch.wait(60)
    assert watch.left == "79:00"
    watch.panel.toggle()
    watch.clocks.wall += jump
    watch.session.undo()  # the pause
    assert watch.left == "79:00"
    watch.close()
    watch.clocks.run(60)
    watch.open(GameFile(watch.path))
    assert watch.left == "78:00"


def test_notices_come_with_their_minute_and_the_clock_stops_at_the_whistle(watch):
    watch.do("rules", house_rules={"no_sieges_before_minute": 10, "no_building_after_minute": 80})
    watch.panel.toggle()
    seen = []
    for seconds in (599, 1, 200, 4000, 86_400):
        watch.wait(seconds)
        seen.append(watch.panel.notice.text())
    assert seen == [
        "",
        "Minute 10: sieges may begin.",
        "",
        "Minute 80: no more building.",
        "Time is up! End the game, or extend it in the Clock menu.",
    ]
    assert watch.do("withdraw", player="Pepa").at == 90 * 60


def test_the_clock_is_set_when_it_was_started_late(field):
    field.keys("{F9}")
    field.console.clock.set_time()
    field.settle()
    field.keys("12⏎")
    field.wait(60)
    assert left(field) == "77:00"


def test_an_extension_after_the_whistle_gives_all_its_minutes(field):
    field.keys("{F9}")
    field.wait(98 * 60)
    field.keys("{Ctrl+M}⏎")
    assert left(field) == "5:00"


def test_the_clock_is_not_set_behind_what_has_been_scored(field):
    field.do("tally", team="Red", captured=1, at=3000)
    field.console.clock.set_time()
    field.settle()
    field.keys("5⏎")
    assert "Entries stand for a later time" in field.dialog.trouble.text()
    field.keys("{Esc}")


def test_when_time_is_up_the_clocks_key_ends_the_game_and_points_to_the_count(field):
    field.keys("{F9}")
    field.wait(90 * 60)
    assert field.console.clock.switch.accessibleName() == "End"
    field.keys("{F9}")
    assert field.session.state.clock.phase == "ended"
    assert not field.console.clock.notice.isVisible()
    field.click(field.console.next_step.button)
    assert field.console.page == "count"


def test_the_clock_sounds_once_for_each_notice_unless_it_is_muted(field, monkeypatch):
    beeps = []
    monkeypatch.setattr(clock, "sound_alarm", lambda *_: beeps.append(field.session.now() // 60))
    field.do("rules", house_rules={"no_sieges_before_minute": 10, "no_building_after_minute": 80})
    field.keys("{F9}")

    def wait(*spans):
        for seconds in spans:
            field.wait(seconds)
            field.settle()

    wait(599, 1, 1)
    field.keys("{Ctrl+D}")
    wait(1)
    assert beeps == [10]
    field.click(field.console.clock.mute)
    wait(70 * 60, 120)
    field.click(field.console.clock.mute)
    wait(600, 1)
    assert beeps == [10, 82, 90]  # the second is the sample on turning the sound on


def test_on_windows_the_alarm_is_a_sound_of_our_own_at_full_volume(monkeypatch):
    played = []
    winsound = SimpleNamespace(
        PlaySound=lambda *how: played.append(how), SND_FILENAME=1, SND_ASYNC=2
    )
    monkeypatch.setitem(sys.modules, "winsound", winsound)
    monkeypatch.setattr(clock, "sys", SimpleNamespace(platform="win32"))
    clock.sound_alarm(None, 3)
    ((path, flags),) = played
    with wave.open(path) as sound:
        samples = sound.readframes(sound.getnframes())
        assert (len(samples) / sound.getframerate(), flags) == (2.1, 3)
    assert (min(samples), max(samples)) == (0, 255)


@pytest.mark.skipif(sys.platform == "win32", reason="it has a sound of its own")
def test_elsewhere_it_is_the_systems_beep(qtbot, monkeypatch):
    beeps = []
    monkeypatch.setattr(QApplication, "beep", lambda: beeps.append(1))
    monkeypatch.setattr(clock, "BEEP_MILLISECONDS", 0)
    clock.sound_alarm(QApplication.instance(), 3)
    qtbot.waitUntil(lambda: len(beeps) == 3)


@pytest.mark.parametrize("keys", ["{F9}", "{F9}{F9}"], ids=["running", "paused"])
def test_ending_the_game_early_asks_first(field, keys):
    finish = field.console.clock.finish
    assert not finish.isVisible()
    field.keys(keys)
    field.click(finish)
    assert "The clock has 90:00 left. Ending early favours the host." in " ".join(field.labels)
    field.keys("{Esc}{Ctrl+E}")
    assert field.session.state.clock.phase != "ended"
    field.keys("⏎")
    assert (field.session.state.clock.phase, finish.isVisible()) == ("ended", False)
