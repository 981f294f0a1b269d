"""After the whistle: the sheets and cards, typed from top to bottom."""

import dataclasses
from dataclasses import dataclass
from itertools import pairwise

from msgspec.structs import replace
from PySide6.QtGui import QHideEvent, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QApplication, QScrollArea, QWidget

from domain.siege.results.count import count_of
from gui.core.session import Session
from gui.core.style import APART, NEAR, TIGHT, px
from gui.finish.count_cards import Cards
from gui.finish.count_rows import CountRow
from gui.finish.count_sheets import Sheets
from gui.widgets.basics import column, key_hints, label, panel, row, scrolling, show_message, styled
from gui.widgets.fields import NumberField, arrow, is_enter, is_plus_sign
from gui.widgets.screens import Page
from reports.words import count as words
from resources.i18n import _

MOST_DOUBTS = 4


@dataclass
class CountState:
    """The figures that are typed and not yet recorded, by line."""

    typed: dict[int, list[str]] = dataclasses.field(default_factory=dict)


class CountPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._laid_out_for: object = None
        self._left, self._right = scrolling(QWidget()), scrolling(QWidget())
        self.status, self.differences = label(wrap=True), label(wrap=True)
        left = panel(column(self._left))
        left.setFixedWidth(px(470))
        hints = key_hints(
            ("Enter", _("next field")),
            ("↑ ↓", _("next line; a line is recorded as you leave it")),
            (".", _("take the live figure, shown in brackets")),
        )
        halves = row(left, (panel(column(self._right)), 1), gap=APART)
        self.setLayout(
            column((halves, 1), self.differences, self.status, hints, gap=TIGHT + 2, margin=NEAR)
        )
        self._lay_out()
        app = QApplication.instance()
        assert isinstance(app, QApplication)
        app.focusChanged.connect(self._focus_moved)
        session.closing.connect(self._record_all)
        session.recovered.connect(self._record_edited)

    @property
    def rows(self) -> list[CountRow]:
        return [*self.sheets.rows, *self.cards.rows]

    def enter(self) -> None:
        self._focus(self.rows[0].fields[0])

    def refresh(self) -> None:
        state = self.session.state
        self._lay_out()
        count = count_of(state)
        self.sheets.show_count(self.session.game, count)
        self.cards.show_count(count)
        for first, second in pairwise(field for line in self.rows for field in line.fields):
            self.setTabOrder(first, second)
        show_message(self.differences, words.doubts(state, count, MOST_DOUBTS), "warning")
        if not state.roster.teams:
            show_message(self.status, _("The game has no teams yet."), "warning")
        elif count.complete:
            said = [
                _("The count is complete. F11 shows the results."),
                *words.checked(state, count),
            ]
            show_message(self.status, " ".join(said), "done")
        else:
            show_message(
                self.status,
                " ".join([_("The result is provisional."), *words.missing(count)]),
                "strong",
            )

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        for at, line in enumerate(self.rows):
            if texts := self.session.states[CountState].typed.pop(at, None):
                line.type(texts)

    def hideEvent(self, event: QHideEvent) -> None:
        self._keep_typed()

    def _keep_typed(self) -> None:
        """A change of language or theme builds the page anew."""
        edited = ((at, line) for at, line in enumerate(self.rows) if line.is_edited)
        self.session.states[CountState].typed = {
            at: [f.text() for f in line.fields] for at, line in edited
        }

    def keyPressEvent(self, event: QKeyEvent) -> None:
        field = self.focusWidget()
        line = self._row_of(field)
        if not (line and isinstance(field, NumberField)):
            return
        if event.text() in (".", ","):
            line.take_live(field)
        moves_on = is_enter(event) or is_plus_sign(event) or event.text() in (" ", ".", ",")
        if moves_on and field is not line.fields[-1]:
            self._focus(line.fields[line.fields.index(field) + 1])
        elif (step := 1 if moves_on else arrow(event)[1]) and self._record(line):
            at = self.rows.index(line) + step if line in self.rows else 0
            self._focus(self.rows[max(0, min(at, len(self.rows) - 1))].fields[0])

    def _lay_out(self) -> None:
        state = self.session.state
        wanted = list(state.roster.teams.values()), state.rules.buildings
        if wanted != self._laid_out_for:
            self._laid_out_for = wanted
            self.sheets = styled(Sheets(lambda: self.session.state), "clear")
            self.cards = styled(Cards(state), "clear")
            self._left.setWidget(self.sheets)
            self._right.setWidget(self.cards)

    def _focus(self, field: NumberField) -> None:
        field.setFocus()
        field.selectAll()
        area: QScrollArea = self._left if self.sheets.isAncestorOf(field) else self._right
        area.ensureWidgetVisible(field, 0, px(20))

    def _row_of(self, widget: QWidget | None) -> CountRow | None:
        return next((line for line in self.rows if any(widget is f for f in line.fields)), None)

    def _focus_moved(self, old: QWidget | None, new: QWidget | None) -> None:
        if new and (line := self._row_of(old)) and line is not self._row_of(new):
            self._record(line)

    def _record_edited(self) -> None:
        """Those that the file refused, and not the one being typed."""
        for line in self.rows:
            if line is not self._row_of(self.focusWidget()) and not self._record(line):
                return

    def _record_all(self) -> None:
        for line in self.rows:
            self._record(line)
            line.is_edited = False

    def _record(self, line: CountRow) -> bool:
        """The first figure of the count ends the game."""
        session, entries, was_edited = self.session, line.entries(), line.is_edited
        line.is_edited = False
        if line in self.rows:
            session.states[CountState].typed.pop(self.rows.index(line), None)
        if not entries:
            if was_edited:
                self.refresh()
            return True
        at = int(session.last_time() + 0.999)
        ending = [session.clock_entry("end", at)] * (session.state.clock.phase != "ended")
        line.is_edited = not session.attempt(
            [*ending, *(replace(entry, at=at) for entry in entries)]
        )
        if line.is_edited and not self.isVisible():
            self._keep_typed()
        return not line.is_edited
