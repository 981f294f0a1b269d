"""The print kit: choose, look, and print or save."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QSizePolicy

from domain.problems import Problem
from domain.progress import Progress
from domain.siege.state import State
from gui.core.field_session import FieldSession
from gui.core.jobs import Job
from gui.core.style import TIGHT, WIDE, px
from gui.field.fairness.forecast import GameForecast
from gui.field.prepare.kit_state import Edition, KitState
from gui.parts.document_page import DocumentPage, Offer
from gui.widgets.basics import (
    STRETCH,
    Elided,
    Part,
    button,
    check_box,
    column,
    label,
    row,
    scrolling,
    set_caption,
    set_tip,
    show_message,
)
from gui.widgets.fields import Choice, NumberField, bind
from gui.widgets.form import fields
from gui.widgets.icons import TOP
from gui.widgets.preview import ONE_SIDED
from reports.kit import ITEMS, Order, as_printed, is_on_paper, printed_before
from reports.kit.by_pen import corrections
from reports.paper.limits import MAX_CARDS
from resources.i18n import _, ngettext

Counts = tuple[dict[str, int], dict[str, int]]  # each item's pages: as chosen, and changed


class KitPage(DocumentPage[FieldSession]):
    """The print page: the kit's items with their pages, the choices, and a preview."""

    def __init__(self, session: FieldSession) -> None:
        self.state = session.states[KitState]
        super().__init__(session, self.state, session.folder, advice="")
        self._counts: Counts | None = None
        self._before: State | None = None  # the game when the kit was printed
        self.counting = Job(self)
        self.items = {item: check_box(_(name)) for item, name in ITEMS.items()}
        self.pages = {item: label(role="soft") for item in ITEMS}
        self.total = label(role="strong")
        self.cards = NumberField(_("Cards a team"), hint=_("as needed"), most=MAX_CARDS)
        self.cards.setFixedWidth(px(130))
        self.serials = Choice(
            _("Serial numbers"), [(_("from 1"), False), (_("continue (reprint)"), True)]
        )
        self.by_envelope = Choice(
            _("Page order"), [(_("by envelope"), True), (_("by item"), False)]
        )
        self.names, self.only_changes = check_box(_("Children's names")), check_box("")
        self.remark, self.by_pen = label(wrap=True), label(wrap=True, align=TOP)
        self.for_phones = button(_("Guide for phones…"), self._save_for_phones)
        set_tip(self.for_phones, _("Saves the leaders' guides as a PDF to send before camp"))
        # The handicaps are printed, and the teams or the ground may have changed since the fit.
        self.forecast = GameForecast(session)
        self._connect()
        self._lay_out(self._choices(), width=590)

    def _connect(self) -> None:
        state = self.state
        self._bind("cards", "names", "by_envelope", "only_changes")
        bind(self.serials, state, "continues")
        for item, box in self.items.items():
            box.setChecked(item in state.items)
            box.toggled.connect(
                lambda on, item=item: (state.items.add if on else state.items.discard)(item)
            )
            box.toggled.connect(self._changed)
        self.serials.currentIndexChanged.connect(self._changed)
        self.serials.activated.connect(self._serials_chosen)
        self.counting.finished.connect(self._show_counted)

    def _choices(self) -> list[Part]:
        items = QGridLayout()
        items.setVerticalSpacing(px(TIGHT))
        items.setColumnMinimumWidth(1, px(64))
        for line, item in enumerate(ITEMS):
            items.addWidget(self.items[item], line, 0)
            items.addWidget(self.pages[item], line, 1, Qt.AlignmentFlag.AlignRight)
        choices = fields(self.cards, self.serials, self.by_envelope, self.language, self.paper)
        self.only_changes.hide()
        self.remark.hide()
        notes = column(self.forecast, (self.by_pen, 1), gap=0)
        room = scrolling(notes)  # whatever is left, which may be none
        room.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        return [
            row(label(_("Print kit"), "heading"), STRETCH, Elided(_(ONE_SIDED), "small")),
            row(
                items,
                (column(choices, self.names, row(self.for_phones, STRETCH), STRETCH), 1),
                gap=WIDE,
            ),
            self.only_changes,
            self.remark,
            (room, 1),
            self._buttons(self.total),
        ]

    def enter(self) -> None:
        self.state.just_made = None
        self.refresh()
        super().enter()

    def refresh(self) -> None:
        state, game = self.state, self.session.game
        state.follow_serials(game)
        self.only_changes.setChecked(state.only_changes)
        self.serials.choose(state.continues)
        self.forecast.follow()
        super().refresh()
        self._show_choices()

    def _show_preview(self) -> None:
        """Count the pages first, as that settles whether only the changed ones are offered."""
        state, game = self.state, self.session.game
        self._before, now = as_printed(game), game.fork().state
        changes = state.changes(self._before, now) if self._before else None
        self.preview.clear()
        self.counting.start(self._spoken(partial(_count, now, state.order(), changes)))

    def _changed(self) -> None:
        super()._changed()
        if self.isVisible():  # or it is refreshed when shown
            self._show_choices()

    def _serials_chosen(self) -> None:
        self.state.printed = dict(self.session.state.printed)
        self._changed()

    def _order(self) -> Order:
        """What Print and Save would make."""
        state = self.state
        if self._before and state.changed_pages and state.only_changes:
            return state.changes(self._before, self.session.state)
        return state.order()

    def _show_counted(self, counts: Counts) -> None:
        self._counts = counts
        self.state.note_changed(sum(counts[1].values()))
        self._show_choices()
        super()._show_preview()

    def _show_choices(self) -> None:
        order, changed = self._order(), self.state.changed_pages
        counts = self._counts[order.since is not None] if self._counts else {}
        for item, box in self.items.items():
            box.setEnabled(not order.since)
            self.pages[item].setText(_pages(counts[item]) if counts.get(item) else "–")
        self.total.setText(_pages(sum(counts[item] for item in order.items)) if counts else "")
        self.cards.setEnabled(not order.since)
        is_read = not self.cards.text().strip() or self.cards.understood() is not None
        for each in (self.print_button, self.save):
            each.setEnabled(is_read or bool(order.since))
        self.serials.setEnabled(not order.since and "player-cards" in order.items)
        offer = ngettext(
            "Only the {pages} page that has changed since the kit was printed",
            "Only the {pages} pages that have changed since the kit was printed",
            changed,
        )
        set_caption(self.only_changes, offer.format(pages=changed))
        self.only_changes.setVisible(bool(changed))
        show_message(self.remark, *self._remark(order))
        self.by_pen.setText(corrections(order.since, self.session.state) if order.since else "")

    def _remark(self, order: Order) -> tuple[str, str]:
        """What to know about this order's cards, and the tone to say it in."""
        if order.cards is None and self.cards.text().strip() and not order.since:
            said = _("“{field}” must be from {least} to {most}.")
            return said.format(field=_("Cards a team"), least=0, most=MAX_CARDS), "danger"
        repeated = printed_before(self.session.state, order)
        if order.since:
            if repeated:
                return _("These pages replace the old ones, player cards included."), "warning"
            return _("New sheets replace the old ones. Player cards are added to them."), "small"
        if repeated and self.state.just_made and order == self.state.last_order:
            return _("Once more gives the same cards. For new ones, continue the numbers."), "small"
        if repeated:
            return repeated, "warning" if is_on_paper(self.session.game) else "small"
        advice = _("These are new cards. For the same ones again, number them from 1.")
        return advice if order.after else "", "small"

    def _offer(self) -> Offer:
        order, session = self._order(), self.session
        name = _("{game} - changed pages") if order.since else _("{game} - print kit")
        edition = Edition(session, order)
        return Offer(
            name.format(game=session.file.path.stem),
            lambda _path, progress: edition.make(progress),
            partial(proof_of, session.game.fork().state, names=order.names),
            saved=edition.note,
            printed=edition.note,
        )

    def _save_for_phones(self) -> None:
        name = _("{game} - guide for phones").format(game=self.session.file.path.stem)
        self._save(Offer(name, partial(_for_phones, self.session.game.fork().state)), ".pdf")


def _for_phones(state: State, _path: Path, progress: Progress) -> bytes:
    from reports.kit.leader_guide import phone_guide  # reportlab is slow to load

    return phone_guide(state, progress)


def proof_of(state: State, *, names: bool) -> Problem | None:
    """The letters of a game that paper cannot show, if there are any."""
    from reports.proofs import lacking_letters  # reportlab is slow to load

    return lacking_letters(state, names=names)


def _pages(number: int) -> str:
    return ngettext("{number} page", "{number} pages", number).format(number=number)


def _count(state: State, order: Order, changes: Order | None, _progress: Progress) -> Counts:
    from reports.kit.assemble import page_counts  # reportlab is slow to load

    return page_counts(state, order), page_counts(state, changes) if changes else {}
