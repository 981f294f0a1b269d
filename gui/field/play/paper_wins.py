"""Setting our record to what a paper card shows, which is offered when it causes a refusal."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil
from string import ascii_uppercase

from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QTabWidget, QWidget

from domain.recording import Refusal
from domain.siege.corrections import way_through
from domain.siege.entries import Boxes, CorrectCard, Entry
from domain.siege.game import Game
from domain.siege.referee.context import RefereeContext
from domain.siege.rules.cards import Card
from domain.siege.rules.ruleset import Ruleset, Side, Upgrade
from domain.teams.roster import Player
from gui.core.field_session import FieldSession
from gui.core.style import APART, NEAR, px
from gui.widgets.basics import STRETCH, check_box, column, grid, label, literal, row, scrolling
from gui.widgets.fields import NumberField, letter_of, with_steps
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


def upgrade_keys(rules: Ruleset, side: Side) -> dict[Upgrade, str]:
    """A letter for each upgrade, in the order of the printed card."""
    upgrades = [upgrade for section in rules.sections(side) for upgrade in section]
    return {upgrade: ascii_uppercase[at : at + 1] for at, upgrade in enumerate(upgrades)}


class CardEditor(QWidget):
    """The fields of one player's card, filled from the ledger and from a proposed correction."""

    def __init__(self, context: RefereeContext, player: Player, proposal: CorrectCard) -> None:
        super().__init__()
        state, ledger = context.state, context.before.ledger
        self._rules, self._proposal = state.rules, proposal
        self._was = was = ledger.cards.get(player.id, Card())
        self._loot_was = ledger.loot[player.id]
        self.money = NumberField(_("Money"), _either(proposal.money, was.money))
        self.wear = NumberField(_("Wear"), _either(proposal.wear, was.wear))
        self.loot = NumberField(_("Loot"), _either(proposal.loot, self._loot_was))
        self.stamped = QCheckBox(_("Last withdrawal is stamped"))
        self.stamped.setChecked(bool(_either(proposal.stamped, was.stamped)))
        self._strength = label(role="heading")
        held = was.upgrades if proposal.upgrades is None else proposal.upgrades
        self._keys = upgrade_keys(state.rules, state.roster.teams[player.team].side)
        self._keys |= {u: "" for u in Card(held).held(state.rules) if u not in self._keys}
        self.upgrades: dict[str, QCheckBox] = {}
        listed, rows = grid(6), ceil(len(self._keys) / 3)
        area = scrolling(listed)
        area.setFixedHeight(px(30) * min(rows, 4))
        numbers, coin = row(gap=APART), state.rules.withdrawal
        for field, step in ((self.money, coin), (self.wear, 1), (self.loot, coin)):
            caption = label(field.accessibleName(), "small")
            numbers.addLayout(column(caption, with_steps(field, field.step_by, step), gap=0))
        self.setLayout(column(numbers, area, row(self.stamped, STRETCH, self._strength)))
        for at, (upgrade, key) in enumerate(self._keys.items()):
            box = self.upgrades[upgrade.id] = check_box(shorten(terms.name_of(upgrade)), key)
            box.setChecked(upgrade.id in held)
            box.toggled.connect(self._show_strength)
            listed.addWidget(box, at % rows, at // rows)
        for field in (self.money, self.wear, self.loot):
            field.installEventFilter(self)
        self.wear.textChanged.connect(self._show_strength)
        self.setFocusProxy(self.money)
        self._show_strength()

    def entry(self) -> CorrectCard:
        """The correction, which states only what differs from the ledger or was proposed."""
        card = Card(
            self._held(), self.money.value() or 0, self.wear.value() or 0, self.stamped.isChecked()
        )
        loot, was, proposal = self.loot.value() or 0, self._was, self._proposal
        same_upgrades = set(card.upgrades) == set(was.upgrades) and proposal.upgrades is None
        return CorrectCard(
            proposal.player,
            None if same_upgrades else card.upgrades,
            None if card.money == was.money and proposal.money is None else card.money,
            None if card.wear == was.wear and proposal.wear is None else card.wear,
            None if card.stamped == was.stamped and proposal.stamped is None else card.stamped,
            None if loot == self._loot_was and proposal.loot is None else loot,
            at=proposal.at,
            after=proposal.after,
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.eventFilter(self, event):
            super().keyPressEvent(event)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Tick an upgrade by its letter, also while a number is being typed."""
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            for upgrade, key in self._keys.items():
                if key and key == letter_of(event):
                    self.upgrades[upgrade.id].toggle()
                    return True
        return False

    def _held(self) -> tuple[str, ...]:
        return tuple(id for id, box in self.upgrades.items() if box.isChecked())

    def _show_strength(self) -> None:
        strength = Card(self._held(), wear=self.wear.understood() or 0).strength(self._rules)
        self._strength.setText(_("Strength {strength}").format(strength=strength))


def shorten(name: str) -> str:
    """A name cut to what a check box, a tab or a title has room for."""
    return name if len(name) <= 18 else f"{name[:17]}…"


def _either(proposed: int | None, otherwise: int) -> int:
    return otherwise if proposed is None else proposed
