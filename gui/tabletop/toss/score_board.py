"""Keeping the score of Toss for real cards."""

from dataclasses import dataclass, field
from functools import partial

from PySide6.QtCore import QSize, QSizeF, Qt
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import QGridLayout, QPushButton

from domain.tabletop.table import Step
from domain.tabletop.toss.cards import DECK_SIZE, Icon, Kind, loose
from domain.tabletop.toss.keeping import SIGNS, Note, Played, Recount, TossTally, TurnDraft
from domain.typed import digit_of
from gui.core.style import APART, NEAR, TIGHT, px
from gui.core.table_session import TableSession
from gui.tabletop.board import Board
from gui.tabletop.toss.painting import icon_pixmap, paint_icon
from gui.tabletop.toss.players import Pile, Tray, TurnHeading
from gui.widgets.basics import (
    STRETCH,
    Elided,
    button,
    column,
    empty,
    empty_state,
    label,
    named,
    panel,
    row,
    set_tip,
    unfocused,
)
from gui.widgets.fields import NumberField, arrow, is_enter, is_plus_sign, letter_of, stepped
from gui.widgets.form import Form, fields
from gui.widgets.icons import CENTRE
from reports.words import terms
from reports.words.tabletop import toss
from resources.i18n import N_, _

SKIPPED: tuple[Kind, ...] = ("attack", "steal")  # the icons that a player may decline
TAPS = {str(pips): loose("pips", pips) for pips in range(1, 7)} | {
    "A": loose("attack"),
    "S": loose("steal"),
    "D": loose("draw"),
    "T": loose("throw"),
}


@dataclass
class TurnState:
    """The turn being entered: each of its drafts so far, the latest last."""

    drafts: list[TurnDraft] = field(default_factory=list)
    naming: bool = False  # whether digits now name opponents


class TossScorer(Board[TossTally, Note]):
    """The board for keeping the score of Toss."""

    KEYS = (
        ("1–6", N_("An icon with that many pips; after Enter, an opponent")),
        ("A S D T", N_("An attack, steal, draw or throw icon")),
        ("Backspace", N_("Take back the last tap")),
        ("↑ ↓", N_("How many of the player's own cards were thrown")),
        ("Enter", N_("Record the turn")),
        ("R", N_("Recount the decks")),
    )

    def __init__(self, session: TableSession[TossTally, Note]) -> None:
        super().__init__(session)
        self._state = session.states[TurnState]
        self.piles = [Pile(each, seat, self._name_victim) for seat, each in enumerate(self.players)]
        self.heading = TurnHeading(self.players)
        hint = _("Tap each of the player's icons that lies face up and wholly uncovered.")
        self.tapped = Tray(_("Active icons"), QSizeF(46, 46), px(46) / 46, hint)
        self.tapped.setFixedHeight(px(46))
        self.sum = Elided(role="heading")
        self.taps = {key: self._tap_button(key, icon) for key, icon in TAPS.items()}
        self._orders = QGridLayout()
        self._orders.setVerticalSpacing(px(2))
        self.skips = {kind: self._skip_button(kind) for kind in SKIPPED}
        self.thrown, self.advice = label(role="title", align=CENTRE), Elided(role="soft")
        self.thrown.setFixedWidth(px(32))
        self.fewer = unfocused(button("−", partial(self._keep, 1), key="↓"))
        self.more = unfocused(button("+", partial(self._keep, -1), key="↑"))
        self.record = unfocused(button(_("Record the turn"), self._record, "primary", key="Enter"))
        self.recount = unfocused(button(_("Recount the decks"), self._recount, key="R"))
        back = unfocused(button(_("Take one off"), self.take_back, "small", key="Backspace"))
        icons = row(*self.taps.values(), gap=TIGHT), row((self.tapped, 1), back)
        counting = panel(column(row((self.heading, 1), self.sum), *icons, gap=TIGHT, margin=NEAR))
        spent = row(label(_("Own cards thrown"), "heading"), self.fewer, self.thrown, self.more)
        ending = row(spent, (self.advice, 1), self.record, gap=APART)
        doing = panel(column(self._orders, STRETCH, ending, gap=TIGHT, margin=NEAR))
        self._panels = counting, doing
        ended = _("The game is over. If a card turns up after all, recount the decks.")
        self._ended = empty_state(ended)
        bottom = row(self.recount, STRETCH, *self.skips.values())
        piles = row(*self.piles, gap=TIGHT)
        self.body = column(piles, counting, (doing, 1), (self._ended, 1), bottom, gap=6)
        self.tapped.picked.connect(self._untap)

    @property
    def draft(self) -> TurnDraft:
        return self._state.drafts[-1]

    def refresh(self) -> None:
        """Show the turn being entered. One that was taken back returns, to be put right."""
        state, undone = self._state, next((step.move for step in self.table.undone), None)
        if not state.drafts or self.draft.tally is not self.position:
            again = TurnDraft.of(self.position, undone) if isinstance(undone, Played) else None
            state.drafts, state.naming = [again or TurnDraft(self.position)], False
        self._show()

    def show_step(self, step: Step[TossTally, Note]) -> None:
        if isinstance(step.move, Played):
            name, scored = self.names[step.before.player], step.move.active.points
            self.session.messages.say(f"{name}: {terms.points(scored)}", "done")
        else:  # a recount keeps what was tapped
            self._state.drafts = [TurnDraft(self.position, self.draft.icons)]

    def has_unrecorded(self) -> bool:
        return len(self._state.drafts) > 1

    def take_back(self) -> None:
        if self.has_unrecorded():
            self._state.naming &= self._state.drafts.pop().icons == self.draft.icons
        else:
            self._state.drafts = [self.draft.with_icons(self.draft.icons[:-1])]
        self._show()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = letter_of(event) or digit_of(event.text())
        if is_enter(event):
            if not event.isAutoRepeat():
                self._state.naming = bool(self.draft.targets)
                self._show()
                self._record()
        elif event.key() == Qt.Key.Key_Backspace:
            self.take_back()
        elif event.key() == Qt.Key.Key_Escape:
            self._state.naming = False
            self._change(TurnDraft(self.position, self.draft.icons, keys=self.draft.keys))
        elif down := arrow(event)[1]:
            self._keep(down)
        elif is_plus_sign(event):
            pass  # it only joins two icons
        elif self._state.naming and key.isdigit():
            self._name_victim(int(key) - 1)
        elif key in TAPS or key.isdigit() or event.text() in SIGNS:
            self._change(self.draft.with_key(event.text(), TAPS.get(key)))
        elif key == "R":
            self._recount()
        else:
            super().keyPressEvent(event)

    def _tap_button(self, key: str, icon: Icon) -> QPushButton:
        made = unfocused(button("", partial(self._tap, icon)))
        made.setIcon(QIcon(icon_pixmap(icon, 48)))
        made.setIconSize(QSize(px(48), px(48)))
        made.setMinimumWidth(px(60))
        shortcut = _("Key: {key}").format(key=key)
        set_tip(made, f"{_(toss.ICON_MEANINGS[icon.kind])}. {shortcut}")
        return named(made, toss.amount(icon.kind, icon.amount))

    def _skip_button(self, kind: Kind) -> QPushButton:
        def skip() -> None:  # an icon that is declined is as good as not there
            self._untap(self.draft.icons.index(loose(kind)))

        return unfocused(button(toss.skip(attack=kind == "attack"), skip))

    def _tap(self, icon: Icon) -> None:
        self._change(self.draft.with_icons((*self.draft.icons, icon)))

    def _untap(self, at: int) -> None:
        self._change(self.draft.without(at))

    def _keep(self, more: int) -> None:
        self._change(self.draft.keeping_more(more))

    def _name_victim(self, seat: int) -> None:
        if self.session.succeeds(lambda: self._change(self.draft.with_victim(seat))):
            self.session.messages.clear()

    def _change(self, draft: TurnDraft) -> None:
        if draft != self.draft:
            self._state.naming &= draft.icons == self.draft.icons
            self._state.drafts.append(draft)
        self._show()

    def _record(self) -> None:
        self.session.succeeds(lambda: self.session.play(self.draft.finished()))

    def _recount(self) -> None:
        boxes = list(map(NumberField, self.names, self.position.cards_left))

        def submit() -> None:
            left = tuple(box.required_number(0, DECK_SIZE) for box in boxes)
            if left != self.position.cards_left:
                self.session.play(Recount(left))

        advice = label(_("The cards in each deck as this turn began."), "soft")
        body = column(advice, fields(*map(stepped, boxes)))
        Form(self, _("Recount the decks"), body, _("Use these counts"), submit).ask(boxes[0])

    def _show(self) -> None:
        tally, draft = self.position, self.draft.played
        told, targets = self.draft.orders, self.draft.targets
        for seat, pile in enumerate(self.piles):
            pile.show_cards(tally.cards_left[seat], losing=draft.victims.count(seat))
            at_turn, target = seat == self.table.turn, seat in targets
            pile.mark(at_turn=at_turn, target=target, keyed=self._state.naming)
        for part in self._panels:
            part.setVisible(not tally.over)
        self._ended.setVisible(tally.over)
        twice = _("A card that is thrown twice counts once.") if told.throws > 1 else ""
        self.advice.setText(_("Click an opponent's deck.") if targets else twice)
        for kind, skip in self.skips.items():
            skip.setEnabled(loose(kind) in self.draft.icons)
        last = not any(tally.cards_left)
        task = _("Active icons") if tally.rounds else _("Has the first turn.")
        self.heading.show_turn(tally.player, _("Score once more") if last else task)
        self.tapped.show_pictures([partial(paint_icon, icon, 21) for icon in self.draft.icons])
        self.sum.setText(toss.amount("pips", draft.active.pips))
        empty(self._orders)
        names = [self.names[seat] for seat in draft.victims]
        for at, (kind, words) in enumerate(toss.to_do(told, names)):
            picture = label()
            picture.setPixmap(icon_pixmap(loose(kind, 6), 30))
            self._orders.addLayout(row(picture, (Elided(words, "heading"), 1)), at % 3, at // 3)
        self.thrown.setText(str(draft.thrown))
        self.fewer.setEnabled(draft.thrown - 1 in told.may_throw)
        self.more.setEnabled(draft.thrown + 1 in told.may_throw)
        self.unrecorded_changed.emit()
