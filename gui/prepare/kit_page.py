"""The print kit: choose, look, and print or save."""

from collections import Counter
from functools import partial

from PySide6.QtWidgets import QCheckBox

from domain.siege.entries import Print
from domain.siege.state import SPARES, State
from gui.core.session import Session
from gui.core.style import APART, NEAR, TIGHT, px
from gui.prepare.kit_state import KitState
from gui.widgets.basics import STRETCH, button, column, label, on_key, panel, row, show_message
from gui.widgets.documents import Document, Saver, in_language, language_choice, paper_choice
from gui.widgets.fields import Choice, NumberField, bind
from gui.widgets.form import fields
from gui.widgets.preview import Preview, settling
from gui.widgets.screens import Page
from reports.kit import ITEMS, Order
from reports.kit.serials import printed_before
from reports.paper.limits import MAX_CARDS
from reports.progress import Progress
from resources.i18n import _


class KitPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.state = state = session.states[KitState]
        self._previewed: object = None
        self.items = {item: QCheckBox(_(name)) for item, name in ITEMS.items()}
        self.cards = NumberField(_("Cards for each team"), hint=_("5 a player"))
        self.cards.setFixedWidth(px(110))
        self.serials = Choice(
            _("Serial numbers"), [(_("from 1"), False), (_("continue (reprint)"), True)]
        )
        self.remark = label(wrap=True)
        self.names = QCheckBox(_("Names on the first cards"))
        self.language, self.paper = language_choice(state), paper_choice(state)
        self.print_button = button(_("Print…"), self._ask_for_printer, "primary", key="Ctrl+P")
        self.save = button(_("Save as PDF…"), self._save)
        self.saver, self.preview = Saver(state), Preview(self)
        self._later = settling(self, self.refresh)
        bind(self.cards, state, "cards")
        bind(self.names, state, "names")
        bind(self.serials, state, "continues")
        for item, box in self.items.items():
            box.setChecked(item in state.items)
            box.toggled.connect(
                lambda on, item=item: (state.items.add if on else state.items.discard)(item)
            )
        for box in (*self.items.values(), self.names):
            box.toggled.connect(self._changed)
        for choice in (self.serials, self.language, self.paper):
            choice.currentIndexChanged.connect(self._changed)
        self.cards.textChanged.connect(self._changed)
        self.serials.activated.connect(self._serials_chosen)
        choices = column(
            label(_("Print kit"), "heading"),
            column(*self.items.values(), gap=0),
            fields(self.cards, self.serials, self.language, self.paper),
            self.names,
            self.remark,
            row(self.print_button, self.save, STRETCH),
            self.saver,
            STRETCH,
            gap=TIGHT + 2,
            margin=APART,
        )
        left = panel(choices)
        left.setFixedWidth(px(400))
        self.setLayout(row(left, (self.preview, 1), gap=APART, margin=NEAR))
        on_key(self, "Ctrl+P", self._ask_for_printer)

    def enter(self) -> None:
        self.state.just_made = None
        self.cards.setText(self.state.cards)  # another page may have suggested them
        self.items["player-cards"].setChecked("player-cards" in self.state.items)
        self.refresh()
        self.save.setFocus()

    def refresh(self) -> None:
        self._follow_serials()
        if (self.cards.number() or 0) > MAX_CARDS:
            self.cards.setText(str(MAX_CARDS))
        order, language = self._order(), self.language.value()
        wanted = order, language, len(self.session.game.journal)
        if wanted != self._previewed:
            self._previewed = wanted
            make = self._document(order)
            self.preview.show_document(make, self.session.game, language, names=order.names)

    def _changed(self) -> None:
        if self.isVisible():  # or it is refreshed when shown
            self._later.start()

    def _follow_serials(self) -> None:
        """Once cards are out, the next ones continue them, unless the user chooses otherwise."""
        state = self.session.state
        if dict(state.printed) not in (self.state.printed, self.state.just_made):
            self.state.printed = dict(state.printed)
            self.serials.choose(bool(state.printed))
        self.serials.setEnabled(self.items["player-cards"].isChecked())
        order = self._order()
        repeated = printed_before(state, order)
        if repeated and self.state.just_made and order == self.state.last_order:
            advice = _("Once more gives the same cards. For new ones, continue the numbers.")
            show_message(self.remark, advice, "small")
        elif repeated:
            show_message(self.remark, repeated, "warning")
        else:
            advice = _("These are new cards. For the same ones again, number them from 1.")
            show_message(self.remark, advice if order.after else "", "small")

    def _serials_chosen(self) -> None:
        self.state.printed = dict(self.session.state.printed)
        self._changed()

    def _order(self) -> Order:
        # Base sheets printed by themselves are for the cards that are already out.
        continues = self.serials.value() and self.items["player-cards"].isChecked()
        return Order(
            tuple(item for item, box in self.items.items() if box.isChecked()),
            None if self.cards.number() is None else min(MAX_CARDS, self.cards.number() or 0),
            dict(self.state.printed) if continues else {},
            self.names.isChecked(),
            self.paper.value(),
        )

    def _document(self, order: Order) -> Document:
        state = self.session.game.fork().state
        return in_language(self.language.value(), partial(_kit, state, order))

    def _save(self) -> None:
        order = self._order()
        make, done = self._document(order), partial(_note_serials, self.session, order)
        name = _("{game} - print kit.pdf").format(game=self.session.file.path.stem)
        self.saver.ask_and_save(
            self.session.folder / name, lambda _path, progress: make(progress), done
        )

    def _ask_for_printer(self) -> None:
        order = self._order()
        make, done = self._document(order), partial(_note_serials, self.session, order)
        self.saver.ask_and_print(make, order.paper, lambda _pages: done())


def _note_serials(session: Session, order: Order) -> None:
    chosen = session.states[KitState]
    state = session.state
    runs = {team: order.serials(state, team) for team in (*state.roster.teams, SPARES)}
    last = {team: run.stop - 1 for team, run in runs.items()}
    if "player-cards" in order.items and any(last[team] > state.printed[team] for team in last):
        serials = {team.name: last[id] for id, team in state.roster.teams.items()}
        chosen.last_order = order
        chosen.just_made = dict(state.printed | Counter(last)) if session.page == "kit" else None
        session.attempt([Print(serials, last[SPARES])])


def _kit(state: State, order: Order, progress: Progress) -> bytes:
    from reports.kit.assemble import kit_pdf  # reportlab is slow to load

    return kit_pdf(state, order, progress)
