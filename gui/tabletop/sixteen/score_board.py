"""Keeping the score of Sixteen for real cards."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFocusEvent, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QButtonGroup,
    QGridLayout,
    QHBoxLayout,
    QHeaderView,
    QRadioButton,
    QTableWidget,
    QTableWidgetItem,
    QWidget,
)

from domain.problems import Problem
from domain.tabletop.sixteen import sheet
from domain.tabletop.sixteen.cards import JOKER, NUMBERS, Result
from domain.tabletop.sixteen.sheet import Agree, Entry, Hand, RoundTally, ScoreSheet
from domain.tabletop.table import Step
from domain.teams.roster import Team
from domain.typed import digit_of
from gui.core import style
from gui.core.style import NEAR, TIGHT, px
from gui.core.table_session import TableSession
from gui.tabletop.board import Board
from gui.tabletop.sixteen.cards import paint_card
from gui.widgets.basics import (
    STRETCH,
    Elided,
    button,
    column,
    holder,
    label,
    named,
    on_click,
    on_key,
    panel,
    row,
    set_tip,
    sized,
    unfocused,
)
from gui.widgets.fields import TextField
from gui.widgets.icons import CENTRE, RIGHT, badge, badge_size, paint_badge, smooth
from reports.words import terms
from reports.words.tabletop import sixteen as words
from resources.i18n import N_, _


class HandField(TextField):
    """The field for the cards that one player is left with."""

    focused = Signal()
    finished = Signal()  # this player is the finisher
    _last_key = ""

    def add(self, mark: str) -> None:
        is_alone = sheet.EMPTY_MARK in (mark, self.text().strip().upper())
        self._retype([mark] if is_alone else [*self.text().split(), mark])

    def take_last(self) -> None:
        self._retype(self.text().split()[:-1])

    def needs_undo(self) -> bool:
        """Not while it holds only what the program filled in."""
        return super().needs_undo() and self.isUndoAvailable()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._last_key = ""
        self.focused.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, before = event.text(), self.text()[: self.cursorPosition()][-1:]
        is_amid_digits = digit_of(before).isdigit() and digit_of(key).isdigit() and key != "+"
        if self._last_key == "/" and is_amid_digits:
            self.insert("/")  # so that 4/2 is refused, and not taken for 42
        self._last_key = key or self._last_key  # Shift has no text
        if key.upper() in ("F", "!", "/"):
            self.finished.emit()
        else:
            super().keyPressEvent(event)

    def _retype(self, marks: list[str]) -> None:
        self.selectAll()
        self.insert("".join(f"{mark} " for mark in marks))


class CardButton(QAbstractButton):
    """A card to tap into the field that has the focus."""

    def __init__(self, card: int) -> None:
        super().__init__()
        self._card = card
        unfocused(named(self, words.card_name(card)))
        set_tip(self, words.card_name(card))
        self.setFixedSize(px(48), px(66))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paintEvent(self, event: QPaintEvent) -> None:
        with smooth(self) as painter:
            painter.setOpacity(1 if self.isEnabled() else 0.35)
            area = QRectF(self.rect()).adjusted(1, 1, -1, -4)
            paint_card(painter, area.translated(0, 2 * self.isDown()), self._card)


class _Badges(QHeaderView):
    """A table's header, with a player's badge over each column."""

    def __init__(self, players: Sequence[Team], parent: QWidget) -> None:
        super().__init__(Qt.Orientation.Horizontal, parent)
        self._players = players
        self.setSectionResizeMode(QHeaderView.ResizeMode.Stretch)

    def paintSection(self, painter: QPainter, area: QRect, seat: int) -> None:
        place = QRectF(QPointF(), badge_size(22))
        place.moveCenter(QRectF(area).center())
        painter.fillRect(area, QColor(style.colours().panel))
        paint_badge(painter, place, self._players[seat])


class RoundsTable(QTableWidget):
    """The points of the rounds played. Picking a round corrects it."""

    def __init__(self, players: Sequence[Team]) -> None:
        super().__init__(0, len(players))
        unfocused(named(self, _("Points in each round")))
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setShowGrid(False)
        self.setHorizontalHeader(_Badges(players, self))
        self.verticalHeader().setSectionsClickable(False)

    def show_results(self, results: Sequence[Result], correcting: int) -> None:
        """Show the points, with each round's winners in bold."""
        self.setRowCount(len(results))
        for number, result in enumerate(results):
            for seat, points in enumerate(result.points):
                item = QTableWidgetItem(terms.figure(points))
                item.setTextAlignment(CENTRE)
                item.setFont(style.font(17, bold=seat in result.winners))
                self.setItem(number, seat, item)
        self.clearSelection()
        if correcting < len(results):
            self.selectRow(correcting)
        else:
            self.scrollToBottom()


class RoundDraft(NamedTuple):
    """A round as it is typed."""

    hands: list[str]  # by seat
    finisher: int  # or -1


@dataclass
class ScoreState:
    """What is typed on the score sheet, and where."""

    round: int | None = None  # until one is turned to, the next
    seat: int = 0
    drafts: dict[int, RoundDraft] = field(default_factory=dict)  # by round


class SixteenScorer(Board[ScoreSheet, Entry]):
    """The board for keeping the score of Sixteen."""

    KEYS = (
        ("4 7 -2", N_("The cards that are left, or just their sum")),
        ("J", N_("A joker; * on the number pad")),
        ("X", N_("An empty grid")),
        ("F", N_("This player is the finisher; / on the number pad")),
        ("Enter", N_("Next player. After the last: record the round")),
        ("↑ ↓", N_("Another player")),
        ("PgUp PgDn", N_("Correct an earlier round")),
        ("Ctrl+M", N_("One more round")),
        ("Ctrl+E", N_("End the match")),
    )

    def __init__(self, session: TableSession[ScoreSheet, Entry]) -> None:
        super().__init__(session)
        self._state = session.states[ScoreState]
        self.title = label(role="title")
        self.fields = [HandField(name) for name in self.names]
        self.points = [label(role="heading", align=RIGHT) for _player in self.players]
        self.finisher = QButtonGroup(self)
        self.history = RoundsTable(self.players)
        self.history.cellClicked.connect(lambda number, _seat: self._turn_to(number))
        self.record = button(_("Record the round"), self._record, "primary", key="Ctrl+Enter")
        self.cancel = button(_("Cancel"), self._turn_to_next, key="Esc")
        self.more = button(_("One more round"), self._add_round, key="Ctrl+M")
        self.end = button(_("End the match"), self._end_match, key="Ctrl+E")
        self.empty = unfocused(button(_("Empty grid"), partial(self._tap, sheet.EMPTY_MARK)))
        self.back = unfocused(button(_("Take one off"), self._take_last))
        self._palette = panel(self._cards(), "clear")
        buttons = row(self.empty, self.back, STRETCH, self.cancel, self.record, gap=TIGHT)
        self.form = holder(column(self._rows(), STRETCH, buttons))
        advice = label(_("To correct a round, click it."), "small", wrap=True)
        heading = label(_("Points in each round"), "heading")
        right = panel(column(heading, (self.history, 1), advice, self.more, self.end, margin=NEAR))
        left = panel(column(self.title, (self.form, 1), gap=TIGHT, margin=NEAR))
        self.body = column((row((left, 1), sized(right, 290)), 1), self._palette, gap=TIGHT)
        for key, act in (
            ("Up", partial(self._move, -1)),
            ("Down", partial(self._move, 1)),
            ("PgUp", lambda: self._turn_to(self.round - 1)),
            ("PgDown", lambda: self._turn_to(self.round + 1)),
            ("Esc", self._turn_to_next),
            ("Ctrl+Enter", self._record),
            ("Ctrl+M", self._add_round),
            ("Ctrl+E", self._end_match),
        ):
            on_key(self, key, act)
        session.jumped.connect(self._turn_to_next)

    @property
    def round(self) -> int:
        """The round on show, from 0."""
        played, turned_to = len(self.position.tallies), self._state.round
        return played if turned_to is None else max(0, min(turned_to, played))

    @property
    def _is_open(self) -> bool:
        """Whether the round on show is one of the match."""
        return self.round < self.position.rounds

    def enter(self) -> None:
        (self.fields[self._state.seat] if self._is_open else self).setFocus()

    def refresh(self) -> None:
        played, agreed = len(self.position.tallies), self.position.rounds
        if self.round < played:
            self.title.setText(_("Correcting round {number}").format(number=self.round + 1))
        elif self.position.over:
            self.title.setText(_("The match is over"))
        else:
            self.title.setText(words.round_of(played + 1, agreed))
        texts, finisher = self._entered()
        self.finisher.setExclusive(False)  # or the last mark could not be taken off
        for seat, (box, text) in enumerate(zip(self.fields, texts, strict=True)):
            box.setText(text)
            self.finisher.button(seat).setChecked(seat == finisher)
        self.finisher.setExclusive(True)
        self._preview()
        self.form.setEnabled(self._is_open)
        self._palette.setEnabled(self._is_open)
        self.cancel.setVisible(self.round < played)
        self.end.setEnabled(0 < played < agreed)
        self.history.show_results(self.position.results, self.round)

    def show_step(self, step: Step[ScoreSheet, Entry]) -> None:
        if isinstance(step.move, RoundTally):
            self._state.drafts.pop(step.move.round, None)
            self.session.messages.say(words.verdict(step.move.result, step.after.names), "done")
        self._turn_to_next()

    def has_unrecorded(self) -> bool:
        return self._is_open and self._entered() != self._recorded()

    def take_back(self) -> None:
        """Put back the last hand that was changed, or else the finisher."""
        typed, before = self._entered(), self._recorded()
        changed = [seat for seat, text in enumerate(typed.hands) if text != before.hands[seat]]
        if changed:
            self.fields[changed[-1]].setText(before.hands[changed[-1]])
        else:
            del self._state.drafts[self.round]
            self.refresh()

    def _entered(self) -> RoundDraft:
        return self._state.drafts.get(self.round) or self._recorded()

    def _recorded(self) -> RoundDraft:
        """The round on show, as recorded. One that is taken back returns, to be put right."""
        tallies, undone = self.position.tallies, [step.move for step in self.table.undone[:1]]
        for tally in (*tallies, *undone):
            if isinstance(tally, RoundTally) and tally.round == self.round:
                return RoundDraft([sheet.text_of(hand) for hand in tally.hands], tally.finisher)
        return RoundDraft([""] * len(self.fields), -1)

    def _rows(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(px(NEAR))
        grid.setVerticalSpacing(px(2))
        for at, caption in ((2, _("Cards left, or their sum")), (3, _("Finisher"))):
            grid.addWidget(label(caption, "small"), 0, at)
        for seat, (player, box) in enumerate(zip(self.players, self.fields, strict=True)):
            name, mark = Elided(player.name, "heading"), unfocused(QRadioButton())
            self.finisher.addButton(named(mark, _("Finisher")), seat)
            for at, part in enumerate((badge(player), sized(name, 110), box)):
                grid.addWidget(part, seat + 1, at)
            grid.addWidget(mark, seat + 1, 3, CENTRE)
            grid.addWidget(sized(self.points[seat], 120), seat + 1, 4)
            box.textChanged.connect(self._preview)
            box.focused.connect(partial(setattr, self._state, "seat", seat))
            box.finished.connect(mark.click)
            box.returnPressed.connect(self._go_on)
        self.finisher.idClicked.connect(self._preview)
        return grid

    def _cards(self) -> QHBoxLayout:
        self.cards = {card: CardButton(card) for card in (*NUMBERS, JOKER)}
        for card, each in self.cards.items():
            on_click(each, partial(self._tap, sheet.JOKER_MARK if card == JOKER else str(card)))
        return row(*self.cards.values(), gap=2)

    def _take_last(self) -> None:
        self.fields[self._state.seat].take_last()

    def _tap(self, mark: str) -> None:
        self.fields[self._state.seat].add(mark)
        self.enter()

    def _move(self, step: int) -> None:
        self.fields[(self._state.seat + step) % len(self.fields)].setFocus()

    def _go_on(self) -> None:
        if self._state.seat + 1 < len(self.fields):
            self._move(1)
        else:
            self._record()

    def _turn_to(self, number: int) -> None:
        for corrected in range(len(self.position.tallies)):  # dropped once it is left
            self._state.drafts.pop(corrected, None)
        self._state.round, self._state.seat = number, 0
        self.refresh()
        self.enter()

    def _turn_to_next(self) -> None:
        self._turn_to(len(self.position.tallies))

    def _hand(self, seat: int) -> Hand | Problem:
        try:
            return sheet.hand_in(self.fields[seat].text(), self.names[seat])
        except Problem as problem:
            return problem

    def _preview(self) -> None:
        texts, finisher = [box.text() for box in self.fields], self.finisher.checkedId()
        self._state.drafts[self.round] = RoundDraft(texts, finisher)
        if self._state.drafts[self.round] == self._recorded():
            del self._state.drafts[self.round]
        read = [self._hand(seat) for seat in range(len(texts))]
        hands = tuple(hand for hand in read if isinstance(hand, Hand))
        for seat, hand in enumerate(read):
            if isinstance(hand, Problem):
                self.points[seat].setText("?" if texts[seat].strip() else "")
            elif len(hands) == len(read) and finisher >= 0:
                result = RoundTally(self.round, hands, finisher).result
                self.points[seat].setText(words.points_sum(result, seat))
            else:
                self.points[seat].setText(terms.figure(hand.sum))
        self.unrecorded_changed.emit()

    def _record(self) -> None:
        hands = []
        for seat in range(len(self.fields) if self._is_open else 0):
            if isinstance(hand := self._hand(seat), Problem):
                self.session.messages.complain(hand)
                self.fields[seat].setFocus()
                return
            hands.append(hand)
        self.session.attempt(RoundTally(self.round, tuple(hands), self.finisher.checkedId()))

    def _add_round(self) -> None:
        self.session.attempt(Agree(self.position.rounds + 1))

    def _end_match(self) -> None:
        if not self.position.over:
            self.session.attempt(Agree(len(self.position.tallies)))
