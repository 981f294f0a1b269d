"""The console's hint of what is still missing, and what comes next."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from domain.siege.results.count import count_of
from domain.siege.results.story import may_be_in_play
from gui.core.field_session import FieldSession
from gui.core.style import TIGHT
from gui.field.prepare.kit_state import KitState
from gui.widgets.basics import button, label, row, set_caption, unfocused
from reports.kit import as_printed, is_outdated
from resources.i18n import _, ngettext


class Todo(NamedTuple):
    """What is missing, the page that deals with it, and the label of the button to that page."""

    missing: str
    page: str = ""
    caption: str = ""


def next_step(session: FieldSession) -> Todo | None:
    """What the organizer has to do next, or None during play."""
    state = session.state
    if len(state.roster.teams) < 2 or not state.roster.host:
        return Todo(_("The game needs a host and another team."), "teams", _("Set up the teams"))
    if state.clock.phase == "ready" and may_be_in_play(state):
        if not state.sieges and _needs_reprint(session):
            return Todo(_("Some printed pages have changed."), "kit", _("Go on to printing"))
        if state.printed or state.sieges:
            said = _("Start the clock when the game begins.")
            return Todo(said) if state.sieges else Todo(said, "count", _("Count a paper game"))
        return Todo(_("The cards are not printed yet."), "kit", _("Go on to printing"))
    if state.clock.phase == "running" or may_be_in_play(state):
        return None
    count = count_of(state)
    if count.complete:
        done = _("The count differs from the live entries.") if count.differs else None
        page = "" if session.page == "count" else "results"  # the count has that button itself
        return Todo(done or _("The count is complete."), page, _("Show the results"))
    if session.page == "count":  # its list says what is missing, and its messages need the room
        return None
    sheets, cards = len(count.missing_sheets), len(count.missing_cards)
    lacking = [
        ngettext("{n} base sheet", "{n} base sheets", sheets).format(n=sheets) if sheets else "",
        _("what was built") if count.buildings_unknown else "",
        ngettext("{n} building card", "{n} building cards", cards).format(n=cards) if cards else "",
    ]
    listed = ", ".join(filter(None, lacking))
    missing = _("Still to count: {what}.") if listed else _("The count is not complete.")
    return Todo(missing.format(what=listed), "count", _("Go on to the count"))


def _needs_reprint(session: FieldSession) -> bool:
    before, now = as_printed(session.game), session.state
    return before is not None and is_outdated(now, session.states[KitState].changes(before, now))


class NextStep(QWidget):
    """Shows the next step, with a button unless its page is on show already."""

    def __init__(self, session: FieldSession, go: Callable[[str], object]) -> None:
        super().__init__()
        self._session, self._page = session, ""
        self.missing = label(role="soft")
        self.button = unfocused(button("", lambda: go(self._page), "next"))
        self.setLayout(row(self.missing, self.button, gap=TIGHT * 2))

    def refresh(self) -> None:
        missing, self._page, caption = next_step(self._session) or Todo("")
        self.missing.setText(missing)
        set_caption(self.button, caption)
        self.button.setVisible(self._page not in ("", self._session.page))
