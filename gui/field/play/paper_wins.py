"""Where a refusal comes only from our own record, offer to correct that and carry on."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QTabWidget, QWidget

from domain.recording import Refusal
from domain.siege.corrections import way_through
from domain.siege.entries import Boxes, CorrectCard, Entry
from domain.siege.game import Game
from gui.core.field_session import FieldSession
from gui.core.style import NEAR, px
from gui.field.play.card_editor import CardEditor, shorten
from gui.widgets.basics import column, label, literal
from gui.widgets.form import Form
from reports.words import terms
from reports.words.problems import explain
from resources.i18n import _


def submit(
    parent: QWidget, session: FieldSession, entry: Entry, voids: Sequence[Entry] = ()
) -> None:
    """Record the entry after the voids, or offer the way through. With none, it raises."""
    entry = session.timed(entry)

    def carry_on(corrections: list[Entry], corrected: Entry) -> None:
        session.record([*voids, *corrections, corrected])

    try:
        carry_on([], entry)
    except Refusal:
        game = session.game.fork()
        game.record(voids)
        if not way_through(game, entry, session.besieged):
            raise
        offer = partial(offer_correction, parent, session, game, entry, carry_on)
        QTimer.singleShot(0, parent, offer)  # once any form has closed


def attempt(parent: QWidget, session: FieldSession, entry: Entry) -> None:
    """Like `submit`, but a problem is told to the user."""
    session.succeeds(partial(submit, parent, session, entry))


def offer_correction(
    parent: QWidget,
    session: FieldSession,
    game: Game,
    entry: Entry,
    carry_on: Callable[[list[Entry], Entry], object],
) -> None:
    """Say why the entry is refused. If a correction would let it pass, ask for that."""
    refusal = game.objection(entry, session.besieged)
    if refusal is None:
        return
    session.messages.complain(refusal)
    if (way := way_through(game, entry, session.besieged)) is None:
        return
    state, body = game.state, column(label(explain(refusal), "warning", wrap=True))
    others: list[Entry] = []
    editors: list[CardEditor] = []
    cards = QTabWidget()
    for correction in way.corrections:
        if isinstance(correction, CorrectCard) and (
            player := state.roster.player_named(correction.player)
        ):
            editors.append(CardEditor(game.context(entry.at or 0, entry.after), player, correction))
            editors[-1].setContentsMargins(*[px(NEAR)] * 4)
            cards.addTab(editors[-1], literal(shorten(player.name)))
        elif isinstance(correction, Boxes):
            others.append(correction)
            said = _("This building will be added, as it stands on paper: {building}.")
            name = terms.copy_name(state.rules.building(correction.building), correction.copy)
            body.addWidget(label(said.format(building=name), wrap=True))
    if way.entry != entry:
        said = _("If it has happened anyway, it will be recorded and listed as a discrepancy.")
        body.addWidget(label(said, wrap=True))
    if editors:
        body.addWidget(label(_("Set the card to what the paper shows:")))
        body.addWidget(cards)

    def accept() -> None:
        carry_on([*others, *(editor.entry() for editor in editors)], way.entry)

    form = Form(parent, _("Paper wins"), body, _("Correct and carry on"), accept)
    form.ask(editors[0].money if editors else None)
