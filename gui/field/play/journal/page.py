"""Everything recorded, in plain words, to look through and to put right."""

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QListWidget, QTableView

from domain.names import fold
from domain.siege import undo
from domain.siege.corrections import retold
from domain.siege.entries import Adjust, Siege
from domain.siege.journal import Record
from domain.siege.results.discrepancies import discrepancies
from gui.core.field_session import FieldSession
from gui.core.style import NEAR, TIGHT, px
from gui.field.play.entry_forms import ask_for, has_form
from gui.field.play.journal.model import JournalModel, JournalState
from gui.widgets.basics import (
    STRETCH,
    Elided,
    button,
    column,
    label,
    named,
    on_key,
    row,
    scrolling,
    set_caption,
    sized,
    tapped_once,
    unfocused,
)
from gui.widgets.fields import Choice
from gui.widgets.icons import LEFT
from gui.widgets.screens import Page
from reports.words import scores, terms, verdicts
from reports.words.journal import KINDS, describe
from resources.i18n import _


class JournalPage(Page[FieldSession]):
    """Lists the entries, and voids, restores or corrects the selected one."""

    siege_wanted = Signal(object)
    late_wanted = Signal()

    def __init__(self, session: FieldSession) -> None:
        super().__init__(session)
        self._state = session.states[JournalState]
        self._doubted: list[str] = []
        self.team, self.player = Choice(_("Team")), Choice(_("Player"))
        kinds = [(_(name), kind) for kind, name in KINDS.items()]
        self.kind = Choice(_("Kind"), [(_("All kinds"), None), *kinds], self._state.kind)
        self._narrowed_to = Elided(role="strong")
        self.narrowed = unfocused(button(_("Show all"), self.show_all, key="Esc"))
        self.model = JournalModel(session.game, self)
        self.table = self._table()
        self.detail = label(role="soft", wrap=True)
        details = sized(scrolling(self.detail), height=40)  # so that the list holds still
        self.void = tapped_once(unfocused(button("", self._void_or_restore)))
        self.void.setMinimumWidth(px(120))
        self.correct = unfocused(button(_("Correct…"), self._correct, key="Enter"))
        self.doubts_title = label(_("What does not add up"), "warning")
        self.doubts = sized(named(QListWidget(), self.doubts_title.text()), height=76)
        self.doubts.setWordWrap(True)
        self.doubts.currentRowChanged.connect(self._show_doubted)
        for choice in (self.team, self.player, self.kind):
            choice.activated.connect(self._filter)
        actions = row(
            self.void,
            self.correct,
            STRETCH,
            unfocused(button(_("Bonus or penalty…"), self.adjust, key="Ctrl+B")),
            unfocused(button(_("Enter something late…"), self.late_wanted.emit, key="Ctrl+T")),
        )
        filters = row(self.team, self.player, self.kind, (self._narrowed_to, 1), self.narrowed)
        parts = (filters, (self.table, 1), self.doubts_title, self.doubts, details, actions)
        self.setLayout(column(*parts, gap=TIGHT, margin=NEAR))
        on_key(self.table, "Del", self._void_or_restore)
        on_key(self.table, "Backspace", self._void_or_restore)
        on_key(self.table, "Enter", self._correct)
        on_key(self.doubts, "Enter", self.enter)
        on_key(self, "Esc", self.show_all)

    def _table(self) -> QTableView:
        table = named(QTableView(showGrid=False, wordWrap=False), _("Journal"))
        table.setTabKeyNavigation(False)
        table.setModel(self.model)
        table.setAlternatingRowColors(True)
        table.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        table.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        table.verticalHeader().hide()
        table.verticalHeader().setDefaultSectionSize(px(30))
        table.horizontalHeader().setStretchLastSection(True)
        table.horizontalHeader().setDefaultAlignment(LEFT)
        table.horizontalHeader().setHighlightSections(False)
        table.setColumnWidth(0, px(64))
        table.setColumnWidth(1, px(190))
        table.selectionModel().currentRowChanged.connect(self._show_selected)
        table.doubleClicked.connect(self._correct)
        return table

    @property
    def selected(self) -> Record | None:
        index = self.table.currentIndex()
        return self.model.records[index.row()] if index.isValid() else None

    def enter(self) -> None:
        self.table.setFocus()

    def refresh(self) -> None:
        roster, state = self.session.state.roster, self._state
        players = sorted(roster.all_players.values(), key=lambda player: fold(player.name))
        teams = [(team.name, team.id) for team in roster.all_teams.values()]
        self.team.set_options([(_("All teams"), None), *teams], state.team)
        names = [(player.name, player.id) for player in players]
        self.player.set_options([(_("All players"), None), *names], state.player)
        state.team, state.player, kept = self.team.value(), self.player.value(), state.selected
        self.model.show(state)
        self._narrowed_to.setText(state.only_title)
        chosen = state.team, state.player, state.kind, state.only
        self.narrowed.setEnabled(any(each is not None for each in chosen))
        # The selection stays, unless something new has come.
        last = max(self.model.records, key=lambda record: record.order, default=None)
        latest = last.id if last else None
        self._select(kept if latest == state.latest else latest)
        state.latest = latest
        self._show_discrepancies()

    def show_all(self) -> None:
        for choice in (self.team, self.player, self.kind):
            choice.setCurrentIndex(0)
        self._filter()

    def adjust(self) -> None:
        ask_for(self, self.session, Adjust("", 0, ""))

    def _filter(self) -> None:
        state = self._state
        state.team, state.player = self.team.value(), self.player.value()
        state.kind, state.only, state.only_title = self.kind.value(), None, ""
        self.refresh()

    def _select(self, id: str | None) -> None:
        self.table.selectRow(next((at for at, r in enumerate(self.model.records) if r.id == id), 0))
        self._show_selected()

    def _show_selected(self) -> None:
        record, game = self.selected, self.session.game
        is_void = bool(record and record.id in game.journal.void)
        self.detail.setText(self._in_full(record) if record else _("No entry fits this choice."))
        self._state.selected = record.id if record else None
        set_caption(self.void, _("Restore") if is_void else _("Void"), "Del")
        self.void.setEnabled(record is not None)
        correctable = record and (has_form(record.entry) or isinstance(record.entry, Siege))
        self.correct.setEnabled(bool(correctable) and not is_void)

    def _in_full(self, record: Record) -> str:
        """The entry in full. For a siege that is its strengths, which its line has no room for."""
        game = self.session.game
        if not isinstance(record.entry, Siege) or record.id in game.journal.void:
            return describe(game, record)
        fights = verdicts.fights(game.state, record.facts)
        return "  ·  ".join(f"{fight.matchup}: {fight.outcome}" for fight in fights)

    def _show_discrepancies(self) -> None:
        found, journal = discrepancies(self.session.state), self.session.game.journal
        self._doubted = [each.entry for each in found]
        with QSignalBlocker(self.doubts):
            self.doubts.clear()
            for each in found:
                time = terms.clock_time(journal[each.entry].at)
                self.doubts.addItem(f"{time}  {scores.discrepancy(each)}")
        self.doubts.setVisible(bool(found))
        self.doubts_title.setVisible(bool(found))

    def _show_doubted(self, at: int) -> None:
        if at >= 0:
            entry = self._doubted[at]
            if all(record.id != entry for record in self.model.records):
                self.show_all()
            self._select(entry)

    def _void_or_restore(self) -> None:
        if record := self.selected:
            journal = self.session.game.journal
            reverse = undo.restoring if record.id in journal.void else undo.taking_back
            self.session.attempt(reverse(journal, journal.with_sequels(record.id)))

    def _correct(self) -> None:
        record = self.selected
        if not record or not self.correct.isEnabled():
            return
        if not isinstance(record.entry, Siege):
            ask_for(self, self.session, retold(self.session.state.roster, record), record)
        else:
            self.siege_wanted.emit(record)
