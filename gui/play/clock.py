"""The game clock in the console's sidebar, and its notices."""

from collections.abc import Iterator
from math import isinf

from PySide6.QtWidgets import QMenu, QWidget

from domain.limits import MAX_MINUTES
from domain.siege.entries import Setup
from domain.siege.results.story import count_begins
from domain.siege.state import State
from gui.core.session import Session
from gui.widgets.basics import (
    Elided,
    add_action,
    button,
    column,
    label,
    set_caption,
    set_tip,
    show_message,
    unfocused,
)
from gui.widgets.fields import NumberField, TimeField
from gui.widgets.form import Form, fields
from gui.widgets.icons import CENTRE
from reports.words import terms
from resources.i18n import N_, _

NOTICE_SECONDS = 90
_PHASES = {
    "ready": (N_("not started"), N_("Start")),
    "running": (N_("{time} played"), N_("Pause")),
    "paused": (N_("paused at {time}"), N_("Resume")),
    "ended": (N_("ended at {time}"), N_("Reopen")),
}


class ClockPanel(QWidget):
    """The time left, with the button that starts and pauses the clock."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self.notice = Elided()  # the console gives it its place
        self.notice.setParent(self)  # or, shown before that, it would be a window of its own
        self.left = label(role="clock")
        self.played = label(role="small")
        set_tip(self.left, _("time left"))
        for words in (self.left, self.played):
            words.setAlignment(CENTRE)
        self.switch = unfocused(button("", self.toggle))
        self.setLayout(column(self.left, self.played, self.switch, gap=0))
        session.changed.connect(self.refresh)
        session.ticked.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        session, now = self._session, self._session.now()
        clock = session.state.clock
        status, verb = _PHASES[clock.phase]
        verb = N_("End") if self._is_time_up() else verb
        self.left.setText(terms.clock_time(clock.left(now)))
        self.played.setText(_(status).format(time=terms.clock_time(now)))
        set_caption(self.switch, _(verb), "F9")
        if session.late is not None:
            notice = _("The next entry is for {time}").format(time=terms.clock_time(session.late))
        elif clock.phase == "ready":
            notice = _("Start the clock with the game")
        elif clock.phase == "ended" and isinf(count_begins(session.state)):
            notice = _("Collect the sheets, and count them: F10")
        else:
            notice = " ".join(_notices(session.state, now)) if clock.phase == "running" else ""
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
        self._session.attempt([self._session.clock_entry("end")])

    def extend(self) -> None:
        session, more = self._session, NumberField(_("Minutes more"), 5)

        def submit() -> None:
            minutes = session.state.clock.minutes
            session.record(
                [Setup(minutes=minutes + more.required_number(1, MAX_MINUTES - minutes))]
            )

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
        why = _("The next entry, on any screen, is recorded for this time. Ctrl+T again cancels.")
        body = column(label(why, "soft", wrap=True), fields(time))

        def submit() -> None:
            session.set_late(int(time.seconds(session.last_time())))

        Form(self, _("Enter something late"), body, _("Continue"), submit).ask(time)

    def _is_time_up(self) -> bool:
        clock = self._session.state.clock
        return clock.phase == "running" and not clock.left(self._session.now())


def _notices(state: State, now: int) -> Iterator[str]:
    house = state.rules.house_rules
    if not state.clock.left(now):
        yield _("Time is up! F9 ends the game, Ctrl+M extends it.")
        return
    for minute, words in (
        (house.no_sieges_before_minute or None, _("Minute {minute}: sieges may begin.")),
        (house.no_building_after_minute, _("Minute {minute}: no more building.")),
    ):
        if minute is not None and 0 <= now - minute * 60 < NOTICE_SECONDS:
            yield words.format(minute=minute)
