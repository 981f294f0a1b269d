"""Keeping score of Toss for real cards."""

from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QIcon, QKeyEvent
from PySide6.QtWidgets import QPushButton

from domain.problems import Problem
from domain.tabletop.table import Step
from domain.tabletop.toss import keeping
from domain.tabletop.toss.cards import DECK_SIZE, Icon, counted, loose
from domain.tabletop.toss.keeping import Note, Played, Recount, Tally
from domain.tabletop.toss.seats import victims
from gui.core.style import APART, TIGHT, px
from gui.tabletop.board import Board
from gui.tabletop.session import TableSession
from gui.tabletop.toss.heading import TurnHeading
from gui.tabletop.toss.piles import Piles
from gui.tabletop.toss.tapping import Tapped, icon_pixmap, spelled_out
from gui.widgets.basics import (
    STRETCH,
    Elided,
    button,
    column,
    empty,
    label,
    named,
    panel,
    row,
    set_tip,
    unfocused,
)
from gui.widgets.digits import as_digits
from gui.widgets.fields import NumberField, arrow, is_enter, letter_of
from gui.widgets.form import Form, fields
from reports.words import terms
from reports.words.tabletop import toss
from resources.i18n import N_, _

TAPS = {str(pips): loose("pips", pips) for pips in range(1, 7)} | {
    "A": loose("attack"),
    "S": loose("steal"),
    "D": loose("draw"),
    "T": loose("throw"),
}


class ScoreBoard(Board[Tally, Note]):
    KEYS = (
        ("1–6", N_("An icon with that many pips; after Enter, an opponent")),
        ("A S D T", N_("An attack, steal, draw or throw icon")),
        ("Backspace", N_("Take back the last tap")),
        ("↑ ↓", N_("How many of the player's own cards were thrown")),
        ("Enter", N_("Record the turn")),
        ("R", N_("Recount the decks")),
    )

    def __init__(self, session: TableSession[Tally, Note]) -> None:
        super().__init__(session)
        self._icons: list[Icon] = []
        self._victims: tuple[int, ...] = ()
        self._kept = 0  # cards that could have been thrown, and were not
        self._naming = False  # digits now name opponents
        self.piles, self.heading = Piles(self.players), TurnHeading(self.players)
        self.tapped, self.sum = Tapped(), Elided(role="heading")
        self.taps = {key: self._tap_button(key, icon) for key, icon in TAPS.items()}
        self._orders = column(gap=2)
        self.thrown, self.advice = label(role="title"), Elided(role="soft")
        self.fewer = unfocused(button("−", partial(self._keep, 1), key="↓"))
        self.more = unfocused(button("+", partial(self._keep, -1), key="↑"))
        self.record = unfocused(button(_("Record the turn"), self._record, "primary", key="Enter"))
        self.recount = unfocused(button(_("Recount the decks"), self._recount, key="R"))
        back = unfocused(button(_("Take back"), self._take_back, "small", key="Backspace"))
        counting = column(
            row((self.heading, 1), self.sum),
            row(*self.taps.values(), gap=TIGHT),
            row((self.tapped, 1), back),
            margin=APART,
        )
        spent = row(label(_("Own cards thrown"), "heading"), self.fewer, self.thrown, self.more)
        doing = column(
            self._orders,
            STRETCH,
            row(spent, (self.advice, 1), self.record, gap=APART),
            margin=APART,
        )
        self._ended = label(
            _("The game is over. If a card turns up after all, recount the decks."),
            "lead",
            wrap=True,
        )
        self._ended.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._panels = panel(counting), panel(doing)
        self.setLayout(
            column(
                self.piles,
                self._panels[0],
                (self._panels[1], 1),
                (self._ended, 1),
                row(self.recount, STRETCH),
                gap=6,
            )
        )
        self.piles.picked.connect(self._name_victim)
        self.tapped.picked.connect(self._untap)

    @property
    def draft(self) -> Played:
        turn = keeping.usual_turn(self.position, counted(self._icons), self._victims)
        return replace(turn, thrown=turn.thrown - self._kept)

    def refresh(self) -> None:
        """A turn that was taken back is offered again, to be put right."""
        undone = next((step.move for step in self.table.undone), None)
        self._icons, self._victims, self._kept, self._naming = [], (), 0, False
        if (kept := self.session.draft.get("tapped")) and kept[0] is self.position:
            _position, self._icons, self._victims, self._kept = kept
        elif isinstance(undone, Played):
            self._icons, self._victims = spelled_out(undone.active), undone.victims
            self._kept = self.draft.thrown - undone.thrown
        self._show()

    def show_step(self, step: Step[Tally, Note]) -> None:
        if isinstance(step.move, Played):
            name, scored = self.players[step.before.player].name, step.move.active.points
            self.session.say(f"{name}: {terms.points(scored)}", "done")
            self.refresh()
        else:
            self._retap(self._icons)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = letter_of(event) or as_digits(event.text())
        if is_enter(event):
            if not event.isAutoRepeat():
                self._record()
        elif event.key() == Qt.Key.Key_Backspace:
            self._take_back()
        elif event.key() == Qt.Key.Key_Escape:
            self._retap(self._icons)
        elif down := arrow(event)[1]:
            self._keep(down)
        elif self._naming and key in TAPS and key.isdigit():
            self._name_victim(int(key) - 1)
        elif key in TAPS:
            self._tap(TAPS[key])
        elif key == "R":
            self._recount()
        else:
            super().keyPressEvent(event)

    def _tap_button(self, key: str, icon: Icon) -> QPushButton:
        made = unfocused(button(key, partial(self._tap, icon)))
        made.setIcon(QIcon(icon_pixmap(icon, 54)))
        made.setIconSize(QSize(px(54), px(54)))
        made.setMinimumWidth(px(60))
        set_tip(made, _(toss.ICON_MEANINGS[icon.kind]))
        return named(made, toss.amount(icon.kind, icon.amount))

    def _tap(self, icon: Icon) -> None:
        self._retap([*self._icons, icon])

    def _untap(self, at: int) -> None:
        self._retap(self._icons[:at] + self._icons[at + 1 :])

    def _retap(self, icons: list[Icon]) -> None:
        self._icons, self._victims, self._kept, self._naming = icons, (), 0, False
        self._show()

    def _take_back(self) -> None:
        if self._victims and len(victims(self.position.cards_left, self.position.player)) > 1:
            self._victims = self._victims[:-1]
            self._show()
        else:
            self._retap(self._icons[:-1])

    def _keep(self, more: int) -> None:
        allowed = keeping.orders(self.position, self.draft.active).may_throw
        self._kept += more * (self.draft.thrown - more in allowed)
        self._show()

    def _name_victim(self, seat: int) -> None:
        try:
            self._victims = keeping.with_victim(self.position, self.draft, seat)
        except Problem as problem:
            self.session.complain(problem)
        else:
            self.session.say("")
            self._show()

    def _record(self) -> None:
        if not self._naming and keeping.open_targets(self.position, self.draft):
            self._naming = True
            self._show()
        self.session.attempt(self.draft)

    def _recount(self) -> None:
        counts = zip(self.players, self.position.cards_left, strict=True)
        boxes = [NumberField(player.name, cards) for player, cards in counts]

        def submit() -> None:
            left = tuple(box.required_number(0, DECK_SIZE) for box in boxes)
            if left != self.position.cards_left:
                self.session.play(Recount(left))

        advice = label(_("The cards in each deck as this turn began."), "soft")
        body = column(advice, fields(*boxes))
        Form(self, _("Recount the decks"), body, _("Use these counts"), submit).ask(boxes[0])

    def _show(self) -> None:
        tally, draft = self.position, self.draft
        self.session.draft["tapped"] = tally, self._icons, self._victims, self._kept
        told, targets = keeping.orders(tally, draft.active), keeping.open_targets(tally, draft)
        lost = [
            f"−{n}" if (n := draft.victims.count(at)) else "" for at in range(len(self.players))
        ]
        self.piles.show_decks(tally.cards_left, self.table.turn, targets, lost, keyed=self._naming)
        for part in self._panels:
            part.setVisible(not tally.over)
        self._ended.setVisible(tally.over)
        self.advice.setText(
            _("Click an opponent's deck, or press Enter and then their number.")
            if targets
            else _("A card that is thrown twice counts once.") * (told.throws > 1)
        )
        last = not any(tally.cards_left)
        self.heading.show_turn(tally.player, _("Score once more") if last else _("Active icons"))
        self.tapped.show_icons(self._icons)
        self.sum.setText(toss.amount("pips", draft.active.pips))
        empty(self._orders)
        names = [self.players[seat].name for seat in draft.victims]
        for kind, words in toss.to_do(told, names):
            picture = label()
            picture.setPixmap(icon_pixmap(loose(kind, 6), 34))
            self._orders.addLayout(row(picture, (Elided(words, "spoken"), 1), gap=APART))
        self.thrown.setText(str(draft.thrown))
        self.fewer.setEnabled(draft.thrown - 1 in told.may_throw)
        self.more.setEnabled(draft.thrown + 1 in told.may_throw)
