"""The main screen: how the game stands."""

from dataclasses import dataclass, field
from functools import partial
from itertools import pairwise
from math import isinf

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QWidget

from domain.siege.entries import Tally
from domain.siege.results.count import is_counted, is_scored
from domain.siege.results.discrepancies import discrepancies
from domain.siege.results.story import count_begins, has_chart
from domain.siege.scoring import standings
from domain.teams.roster import Team
from gui.core import style
from gui.core.field_session import FieldSession
from gui.core.style import NEAR, TIGHT, px
from gui.field.play.journal.model import JournalState
from gui.field.play.scores.chart import Chart
from gui.field.play.scores.estate import EstateView
from gui.field.play.scores.standings import Standings, show_arithmetic
from gui.widgets.basics import (
    STRETCH,
    Elided,
    button,
    column,
    empty,
    empty_state,
    holder,
    label,
    on_key,
    panel,
    row,
    scrolling,
    set_caption,
    set_tip,
    styled,
    unfocused,
)
from gui.widgets.fields import NumberField
from gui.widgets.form import complaining, confirm
from gui.widgets.icons import badge, emblem
from gui.widgets.screens import Page
from reports.words import scores, terms
from reports.words.count import doubted_totals, what_scores
from resources.i18n import _, ngettext

REDRAW_SECONDS = 10


@dataclass
class ScoresState:
    """What is chosen and typed on the scores page."""

    looking_at: float | None = None  # a game time, or None for now
    totals: dict[str, str] = field(default_factory=dict)  # not yet recorded, by team id


class _Total(NumberField):
    """A number field that a space leaves for the next."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() == " ":
            self.focusNextChild()
        else:
            super().keyPressEvent(event)


class RadioRow(QWidget):
    """A field for each base's total so far. A total that cannot be right is questioned."""

    def __init__(self, session: FieldSession) -> None:
        super().__init__()
        self._session = session
        self._laid_out_for: object = None
        self.totals: dict[Team, NumberField] = {}
        self._fields = row(gap=TIGHT + 2)
        advice = Elided(_("Captured cards that score, in all so far"), "small")
        self.submit = unfocused(button(_("Record"), self.record, key="Enter"))
        heading = label(_("Radio totals"), "heading")
        self.setLayout(row(heading, self._fields, self.submit, (advice, 1)))
        on_key(self, "Enter", self.record)

    def refresh(self) -> None:
        state, typed = self._session.state, self._session.states[ScoresState].totals
        teams = list(state.roster.teams.values())
        if (teams, state.rules.house_rules) == self._laid_out_for:
            return
        self._laid_out_for, self.totals = (teams, state.rules.house_rules), {}
        empty(self._fields)
        for team in teams:
            name = _("Cards captured by {team}").format(team=team.name)
            self.totals[team] = total = _Total(name, hint="?")
            total.setFixedWidth(px(44))
            total.setText(typed.get(team.id, ""))
            total.textChanged.connect(partial(typed.__setitem__, team.id))
            set_tip(total, " ".join([f"{name}.", *what_scores(state, team)]))
            self._fields.addLayout(row(badge(team, 20), total, gap=2))

    def begin(self) -> None:
        for first in list(self.totals.values())[:1]:
            first.setFocus()
            first.selectAll()

    def record(self) -> None:
        session = self._session
        with complaining(session.messages.complain):
            heard = {team: n for team, t in self.totals.items() if (n := t.value()) is not None}
            if doubts := "\n".join(doubted_totals(session.state, heard, session.entry_time())):
                record = partial(self._take, heard)
                confirm(self, _("Did you hear right?"), doubts, _("Record anyway"), record)
            elif heard:
                self._take(heard)

    def _take(self, heard: dict[Team, int]) -> None:
        self._session.record([Tally(team.name, n, interim=True) for team, n in heard.items()])
        for total in self.totals.values():
            total.clear()
        self.begin()


class ScoresPage(Page[FieldSession]):
    """The standings, the chart, the radio totals and the buildings."""

    def __init__(self, session: FieldSession) -> None:
        super().__init__(session)
        self.state = session.states[ScoresState]
        self._drawn_at = 0
        self._order: list[QWidget] = []
        self.status = label(role="soft")
        self.doubts = unfocused(button("", partial(session.page_wanted.emit, "journal"), "warning"))
        self.host_note = label(role="small", wrap=True)
        self.standings = Standings()
        self.standings.opened.connect(partial(show_arithmetic, self, self._show_entries))
        self.chart = Chart()
        self.chart.picked.connect(self.look_at)
        self.back = unfocused(button(_("Back to now"), self.look_at, "warning", key="Esc"))
        self.radio = RadioRow(session)
        self.estate = EstateView(session)

        title = row(label(_("Standings"), "heading"), self.status, STRETCH, self.doubts)
        table = column(title, (scrolling(self.standings), 1), self.host_note, gap=2, margin=NEAR)
        left = panel(table)
        left.setMinimumWidth(px(300))
        self._charted = styled(holder(column(self._legend(), (self.chart, 1), gap=0)), "clear")
        self.no_chart = empty_state()
        right = panel(column(self._charted, self.no_chart, margin=NEAR))
        top = row((left, 4), (right, 5))
        self.setLayout(column((top, 5), self.radio, (self.estate, 3), gap=TIGHT + 2, margin=NEAR))
        on_key(self, "Esc", self.look_at)
        session.ticked.connect(self._tick)
        session.changed.connect(self._leave_the_past)

    def _legend(self) -> QWidget:
        legend = row(Elided(_("The scores over time"), "heading"), STRETCH, self.back)
        for picture, meaning in (("sword-cross", _("siege")), ("fire", _("building razed"))):
            mark = emblem(picture, 16, style.colours().ink)
            legend.addLayout(row(mark, label(meaning, "small"), gap=TIGHT))
        return holder(legend)

    def enter(self) -> None:
        (self if self._charted.isHidden() else self.chart).setFocus()

    def look_at(self, time: float | None = None) -> None:
        """Show the game as it stood at a time, or with none as it is now."""
        self.state.looking_at = time
        self.refresh()

    def refresh(self) -> None:
        state, then = self.session.state, self.state.looking_at
        self._drawn_at = now = self.session.now()
        past = None if then is None else state.field_at(then)
        table, scored = standings(state, past), is_scored(state)
        self.standings.show_standings(state, table, now if then is None else then)
        self.host_note.setText(scores.host_note(state) if scored else "")
        # Until the count, a fight may still come; after it, totals alone make no curve.
        charted = scored and (has_chart(state) or isinf(count_begins(state)))
        self._charted.setVisible(charted)
        self.no_chart.setVisible(not charted)
        if charted:
            self.chart.show_game(state, now, then)
        else:
            said = _("No fights were timed, so there is no chart. Click a team for its arithmetic.")
            self.no_chart.setText(said if scored else scores.no_score_yet(table))
        self.radio.refresh()
        self.estate.show_field(past)
        self.back.setVisible(then is not None)
        at, is_final = terms.clock_time(then or 0), is_counted(state)
        self.status.setText(
            (_("final") if is_final else _("provisional"))
            if then is None
            else _("as at {time}").format(time=at)
        )
        found = len(discrepancies(state))
        self.doubts.setVisible(bool(found))
        said = ngettext("{n} discrepancy", "{n} discrepancies", found)
        set_caption(self.doubts, said.format(n=found))
        rows, totals = self.standings.rows, self.radio.totals.values()
        order: list[QWidget] = [*rows, self.chart, *totals, *self.estate.cards]
        if order != self._order:
            self._order = order
            for first, second in pairwise(order):
                self.setTabOrder(first, second)

    def _tick(self) -> None:
        if self.isVisible() and abs(self.session.now() - self._drawn_at) >= REDRAW_SECONDS:
            self.refresh()

    def _leave_the_past(self) -> None:
        if self.state.looking_at is not None:
            self.look_at()

    def _show_entries(self, title: str, entries: list[str]) -> None:
        listed = self.session.states[JournalState]
        listed.only, listed.only_title = frozenset(entries), title
        self.session.page_wanted.emit("journal")
