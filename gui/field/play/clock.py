"""The game clock in the console's sidebar, and its notices."""

import io
import sys
import wave
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from domain.files.places import data_folder
from domain.limits import MAX_MINUTES
from domain.siege.entries import Setup
from domain.siege.state import State
from gui.core.field_session import FieldSession
from gui.widgets.basics import (
    Elided,
    add_action,
    button,
    column,
    label,
    named,
    row,
    set_caption,
    set_tip,
    show_message,
    unfocused,
)
from gui.widgets.fields import NumberField, TimeField
from gui.widgets.form import Form, confirm, fields
from gui.widgets.icons import CENTRE, icon
from reports.words import terms
from reports.words.count import ending_early
from resources.i18n import N_, _

NOTICE_SECONDS = 90
BEEPS, BEEP_MILLISECONDS = 3, 700
SAMPLES_A_MILLISECOND = 16
_PHASES = {
    "ready": (N_("not started"), N_("Start")),
    "running": (N_("{time} played"), N_("Pause")),
    "paused": (N_("paused at {time}"), N_("Resume")),
    "ended": (N_("ended at {time}"), N_("Reopen")),
}


@dataclass
class ClockState:
    """The last notice that the clock has sounded for, so that it sounds once for each."""

    sounded: object = None


class ClockPanel(QWidget):
    """The time left, with the button that starts and pauses the clock."""

    def __init__(self, session: FieldSession) -> None:
        super().__init__()
        self._session, self._preferences = session, session.preferences
        self.notice = Elided()  # the console gives it its place
        self.notice.setParent(self)  # or, shown before that, it would be a window of its own
        self.finish = button(_("End the game"), self.end, "small", key="Ctrl+E", picture="stop")
        unfocused(self.finish).setParent(self)  # likewise
        self.left = label(role="clock", align=CENTRE)
        self.played = label(role="small", align=CENTRE)
        set_tip(self.left, _("time left"))
        self.switch = unfocused(button("", self.toggle, "compact"))
        self.mute = unfocused(button("", self._toggle_sound, "small", picture="volume-high"))
        buttons = row((self.switch, 1), self.mute, gap=2)
        self.setLayout(column(self.left, self.played, buttons, gap=0))
        self._show_sound()
        session.changed.connect(self.refresh)
        session.ticked.connect(self._tick)
        self.refresh()

    def refresh(self) -> None:
        session, now = self._session, self._session.now()
        clock = session.state.clock
        status, verb = _PHASES[clock.phase]
        verb = N_("End") if self._is_time_up() else verb
        self.left.setText(terms.clock_time(clock.left(now)))
        self.played.setText(_(status).format(time=terms.clock_time(now)))
        set_caption(self.switch, _(verb), "F9")
        self.finish.setVisible(clock.phase in ("running", "paused") and not self._is_time_up())
        if session.late is not None:
            notice = _("The next entry is for {time}").format(time=terms.clock_time(session.late))
        else:
            notice = " ".join(words for _minute, words in _notices(session.state, now))
        if notice != self.notice.text() or not notice:
            show_message(self.notice, notice, "warning")

    def fill_menu(self, menu: QMenu) -> None:
        add_action(menu, _("Start, pause or reopen"), self.toggle, "F9")
        add_action(menu, _("Extend the game…"), self.extend, "Ctrl+M")
        add_action(menu, _("Set the clock…"), self.set_time)
        add_action(menu, _("End the game"), self.end, "Ctrl+E")

    def toggle(self) -> None:
        running = self._session.state.clock.phase == "running"
        if self._is_time_up():  # there is nothing left to pause
            self.end()
        else:
            self._session.attempt([self._session.clock_entry("pause" if running else "start")])

    def end(self) -> None:
        session = self._session

        def end() -> None:
            session.record([session.clock_entry("end")])

        if warning := ending_early(session.state, session.now()):
            confirm(self, _("Is the game over?"), warning, _("End the game"), end)
        else:
            session.succeeds(end)

    def extend(self) -> None:
        session, more = self._session, NumberField(_("Minutes more"), 5)

        def submit() -> None:
            minutes = session.state.clock.minutes
            minutes += more.required_number(1, MAX_MINUTES - minutes)
            session.record([Setup(minutes=minutes)])

        Form(self, _("Extend the game"), fields(more), _("Extend"), submit).ask(more)

    def set_time(self) -> None:
        session, time = self._session, TimeField(_("Time played"), self._session.now())

        def submit() -> None:
            session.record([session.clock_entry("set", int(time.seconds()))])

        why = label(_("For when the game began before the clock did."), "soft", wrap=True)
        Form(self, _("Set the clock"), column(why, fields(time)), _("Set"), submit).ask(time)

    def enter_late(self) -> None:
        session = self._session
        if session.late is not None:
            session.set_late(None)
            return
        time = TimeField(_("Game time"), session.now())
        why = _("The next entry, on any screen, gets this time. To cancel, choose this again.")
        body = column(label(why, "soft", wrap=True), fields(time))

        def submit() -> None:
            session.set_late(int(time.seconds(session.last_time())))

        Form(self, _("Enter something late"), body, _("Continue"), submit).ask(time)

    def _tick(self) -> None:
        self.refresh()
        state = self._session.states[ClockState]
        for minute, _words in _notices(self._session.state, self._session.now()):
            if minute != state.sounded and not self._preferences.muted:
                sound_alarm(self, BEEPS)
            state.sounded = minute
            break

    def _toggle_sound(self) -> None:
        self._preferences.set("sound", "on" if self._preferences.muted else "off")
        self._show_sound()
        if not self._preferences.muted:
            sound_alarm(self, 1)  # to hear how loud it will be

    def _show_sound(self) -> None:
        muted = self._preferences.muted
        action = _("Turn the clock's sound on") if muted else _("Mute the clock")
        self.mute.setIcon(icon("volume-off" if muted else "volume-high"))
        set_tip(named(self.mute, action), action)

    def _is_time_up(self) -> bool:
        clock = self._session.state.clock
        return clock.phase == "running" and not clock.left(self._session.now())


def sound_alarm(parent: QObject, beeps: int) -> None:
    """Sound the clock's signal, and do not wait for its end."""
    if sys.platform == "win32":  # whose own beep is soft, and silent with system sounds off
        import winsound

        with suppress(OSError, RuntimeError):  # such as no speaker: the notice is still shown
            path = data_folder() / f"alarm-{beeps}.wav"  # from memory, it would not play by itself
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(_shrill(beeps))
            winsound.PlaySound(str(path), winsound.SND_FILENAME | winsound.SND_ASYNC)
    else:
        for beep in range(beeps):
            QTimer.singleShot(beep * BEEP_MILLISECONDS, parent, QApplication.beep)


def _shrill(beeps: int) -> bytes:
    """A WAV file of square waves at full volume and 2 kHz, where small speakers are loud."""
    half = BEEP_MILLISECONDS * SAMPLES_A_MILLISECOND // 2
    tone, silence = bytes([255] * 4 + [0] * 4) * (half // 8), bytes([128] * half)
    content = io.BytesIO()
    with wave.open(content, "wb") as sound:
        sound.setparams((1, 1, SAMPLES_A_MILLISECOND * 1000, 0, "NONE", ""))
        sound.writeframes((tone + silence) * beeps)
    return content.getvalue()


def _notices(state: State, now: int) -> Iterator[tuple[int, str]]:
    """What the running clock has to announce now, each with the minute that it is for."""
    house = state.rules.house_rules
    if state.clock.phase != "running":
        return
    if not state.clock.left(now):
        yield state.clock.minutes, _("Time is up! End the game, or extend it in the Clock menu.")
        return
    for minute, words in (
        (house.no_sieges_before_minute or None, _("Minute {minute}: sieges may begin.")),
        (house.last_building_minute(state.clock.minutes), _("Minute {minute}: no more building.")),
    ):
        if minute is not None and 0 <= now - minute * 60 < NOTICE_SECONDS:
            yield minute, words.format(minute=minute)
