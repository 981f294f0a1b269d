"""Keeping the score of Sixteen for real cards."""

from functools import partial

from PySide6.QtWidgets import QButtonGroup, QGridLayout, QRadioButton, QWidget

from domain.problems import Problem
from domain.tabletop.sixteen.cards import JOKER, NUMBERS
from domain.tabletop.sixteen.sheet import (
    EMPTY_MARK,
    JOKER_MARK,
    Agree,
    Entry,
    Hand,
    Sheet,
    Tally,
    hand_in,
    text_of,
)
from domain.tabletop.table import Step
from gui.core.style import APART, NEAR, TIGHT, px
from gui.tabletop.board import Board
from gui.tabletop.session import TableSession
from gui.tabletop.sixteen.hands import CardButton, HandField
from gui.tabletop.sixteen.history import History
from gui.widgets.basics import (
    STRETCH,
    Elided,
    button,
    column,
    key_hints,
    label,
    named,
    on_key,
    panel,
    row,
    unfocused,
)
from gui.widgets.icons import CENTRE, RIGHT, badge
from reports.words import terms
from reports.words.tabletop import sixteen as words
from resources.i18n import N_, _

Draft = tuple[list[str], int]  # what is typed for each player, and the finisher or -1


class ScoreBoard(Board[Sheet, Entry]):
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

    def __init__(self, session: TableSession[Sheet, Entry]) -> None:
        super().__init__(session)
        self.seat = 0
        self.round: int = session.draft.get("round", len(self.position.tallies))
        self._drafts: dict[int, Draft] = session.draft.setdefault("typed", {})
        self.title = label(role="title")
        self.fields = [HandField(player.name) for player in self.players]
        self.points = [label(role="heading") for _player in self.players]
        self.finisher = QButtonGroup(self)
        self.history = History(self.players)
        self.history.cellClicked.connect(lambda number, _seat: self._turn_to(number))
        self.record = button(_("Record the round"), self._record, "primary", key="Ctrl+Enter")
        self.cancel = button(_("Cancel"), self._turn_to_next, key="Esc")
        self.more = button(_("One more round"), self._add_round, key="Ctrl+M")
        self.end = button(_("End the match"), self._end_match, key="Ctrl+E")
        hints = key_hints(("J", _("Joker").lower()), ("X", _("empty grid")), ("F", _("finisher")))
        self.form = QWidget()
        self.form.setLayout(
            column(
                self._rows(), self._palette(), STRETCH, row((hints, 1), self.cancel, self.record)
            )
        )
        advice = label(_("To correct a round, click it or press PgUp."), "small", wrap=True)
        heading = label(_("Points in each round"), "heading")
        right = panel(column(heading, (self.history, 1), advice, self.more, self.end, margin=NEAR))
        right.setFixedWidth(px(340))
        left = panel(column(self.title, (self.form, 1), gap=TIGHT, margin=APART))
        self.setLayout(row((left, 1), right))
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

    def enter(self) -> None:
        (self.fields[self.seat] if self.form.isEnabled() else self).setFocus()

    def refresh(self) -> None:
        sheet = self.position
        played = len(sheet.tallies)
        self.round = self.session.draft["round"] = max(0, min(self.round, played))
        if self.round < played:
            self.title.setText(_("Correcting round {number}").format(number=self.round + 1))
        elif sheet.over:
            self.title.setText(_("The match is over"))
        else:
            self.title.setText(words.round_of(played + 1, sheet.rounds))
        texts, finisher = self._entered()
        self.finisher.setExclusive(False)  # or the last mark could not be taken off
        for seat, (field, text) in enumerate(zip(self.fields, texts, strict=True)):
            field.setText(text)
            self.finisher.button(seat).setChecked(seat == finisher)
        self.finisher.setExclusive(True)
        self._preview()
        self.form.setEnabled(self.round < sheet.rounds)
        self.cancel.setVisible(self.round < played)
        self.end.setEnabled(0 < played < sheet.rounds)
        self.history.show_results(sheet.results, self.round)

    def show_step(self, step: Step[Sheet, Entry]) -> None:
        if isinstance(step.move, Tally):
            self._drafts.pop(step.move.round, None)
            self.session.say(words.verdict(step.move.result, step.after.names), "done")
        self._turn_to_next()

    def _entered(self) -> Draft:
        """A round that is taken back returns to the fields, to be put right."""
        tallies, undone = self.position.tallies, [step.move for step in self.table.undone[:1]]
        if self.round in self._drafts:
            return self._drafts[self.round]
        for tally in (*tallies, *undone):
            if isinstance(tally, Tally) and tally.round == self.round:
                return [text_of(hand) for hand in tally.hands], tally.finisher
        return [""] * len(self.fields), -1

    def _rows(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setHorizontalSpacing(px(NEAR))
        grid.setVerticalSpacing(px(TIGHT))
        for at, caption in ((2, _("Cards left, or their sum")), (3, _("Finisher"))):
            grid.addWidget(label(caption, "small"), 0, at)
        for seat, (player, field) in enumerate(zip(self.players, self.fields, strict=True)):
            name, mark = Elided(player.name, "heading"), unfocused(QRadioButton())
            name.setFixedWidth(px(110))
            self.finisher.addButton(named(mark, _("Finisher")), seat)
            self.points[seat].setFixedWidth(px(120))
            self.points[seat].setAlignment(RIGHT)
            for at, part in enumerate((badge(player), name, field)):
                grid.addWidget(part, seat + 1, at)
            grid.addWidget(mark, seat + 1, 3, CENTRE)
            grid.addWidget(self.points[seat], seat + 1, 4)
            field.textChanged.connect(self._preview)
            field.focused.connect(partial(setattr, self, "seat", seat))
            field.finished.connect(mark.click)
            field.returnPressed.connect(self._go_on)
        self.finisher.idClicked.connect(self._preview)
        return grid

    def _palette(self) -> QGridLayout:
        grid, across = QGridLayout(), 9
        grid.setSpacing(px(TIGHT))
        self.cards = {card: CardButton(card) for card in (*NUMBERS, JOKER)}
        for at, (card, each) in enumerate(self.cards.items()):
            each.clicked.connect(partial(self._tap, JOKER_MARK if card == JOKER else str(card)))
            grid.addWidget(each, *divmod(at, across))
        self.empty = unfocused(button(_("Empty grid"), partial(self._tap, EMPTY_MARK)))
        self.back = unfocused(button(_("Take one off"), lambda: self.fields[self.seat].take_last()))
        grid.addLayout(column(self.empty, self.back, gap=TIGHT), 1, across - 1, 1, 2)
        grid.setColumnStretch(across, 1)
        return grid

    def _tap(self, mark: str, *_checked: bool) -> None:
        self.fields[self.seat].add(mark)
        self.enter()

    def _move(self, step: int) -> None:
        self.fields[(self.seat + step) % len(self.fields)].setFocus()

    def _go_on(self) -> None:
        if self.seat + 1 < len(self.fields):
            self._move(1)
        else:
            self._record()

    def _turn_to(self, number: int) -> None:
        for corrected in range(len(self.position.tallies)):  # dropped once it is left
            self._drafts.pop(corrected, None)
        self.round, self.seat = number, 0
        self.refresh()
        self.enter()

    def _turn_to_next(self) -> None:
        self._turn_to(len(self.position.tallies))

    def _hand(self, seat: int) -> Hand | Problem:
        try:
            return hand_in(self.fields[seat].text(), self.players[seat].name)
        except Problem as problem:
            return problem

    def _preview(self) -> None:
        texts, finisher = [field.text() for field in self.fields], self.finisher.checkedId()
        self._drafts[self.round] = texts, finisher
        read = [self._hand(seat) for seat in range(len(texts))]
        hands = tuple(hand for hand in read if isinstance(hand, Hand))
        for seat, hand in enumerate(read):
            if isinstance(hand, Problem):
                self.points[seat].setText("?" * bool(texts[seat].strip()))
            elif len(hands) == len(read) and finisher >= 0:
                result = Tally(self.round, hands, finisher).result
                self.points[seat].setText(words.points_sum(result, seat))
            else:
                self.points[seat].setText(terms.figure(hand.sum))

    def _record(self) -> None:
        hands = []
        for seat in range(len(self.fields) if self.form.isEnabled() else 0):
            if isinstance(hand := self._hand(seat), Problem):
                self.session.complain(hand)
                self.fields[seat].setFocus()
                return
            hands.append(hand)
        self.session.attempt(Tally(self.round, tuple(hands), self.finisher.checkedId()))

    def _add_round(self) -> None:
        self.session.attempt(Agree(self.position.rounds + 1))

    def _end_match(self) -> None:
        if not self.position.over:
            self.session.attempt(Agree(len(self.position.tallies)))
