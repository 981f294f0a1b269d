"""The ledger page: find a player, see the card, record with one tap or key."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QFrame, QWidget

from domain.siege.entries import Build, BuyUpgrade, Confiscate, CorrectCard, Duel, Home, Withdraw
from domain.siege.pooling import propose_shares
from domain.siege.rules.cards import Card
from domain.siege.rules.ruleset import Upgrade
from domain.teams.entries import NewPlayer
from domain.teams.roster import Player
from domain.typed import digit_of
from gui.core.field_session import FieldSession
from gui.core.style import APART, NEAR, TIGHT, px
from gui.field.play.entry_forms import ask_for
from gui.field.play.ledger.card_view import CardView
from gui.field.play.ledger.finder import Finder, Search
from gui.field.play.paper_wins import attempt, shorten, submit, upgrade_keys
from gui.field.prepare.settings import ask_about_player
from gui.widgets.basics import (
    Elided,
    button,
    column,
    empty_state,
    grid,
    holder,
    label,
    named,
    on_key,
    row,
    scrolling,
    show_message,
    styled,
    tapped_once,
    unfocused,
)
from gui.widgets.fields import Choice, Incomplete, NumberField, letter_of, with_steps
from gui.widgets.form import Form, fields
from gui.widgets.screens import Page
from reports.words import terms
from resources.i18n import _


class _CardPanel(QFrame):
    """The panel around the card. While it has the focus, each key records something."""

    def __init__(self, press: Callable[[str], bool]) -> None:
        super().__init__()
        self._press = press
        named(styled(self, "panel"), _("The player's card"))
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)

    def focusInEvent(self, event: QFocusEvent) -> None:
        styled(self, "active")

    def focusOutEvent(self, event: QFocusEvent) -> None:
        styled(self, "panel")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat() or not self._press(letter_of(event) or digit_of(event.text())):
            super().keyPressEvent(event)


class LedgerPage(Page[FieldSession]):
    """Follows each player's money and upgrades."""

    def __init__(self, session: FieldSession) -> None:
        super().__init__(session)
        record, ask = partial(attempt, self, session), partial(ask_for, self, session)
        self._actions: dict[str, tuple[str, Callable[[Player], object]]] = {
            "1": (_("Record a withdrawal"), lambda player: record(Withdraw(player.name))),
            "2": (_("Record a visit home"), lambda player: record(Home(player.name))),
            "3": (_("Record a duel…"), self._duel),
            "4": (_("Confiscate the card"), lambda player: record(Confiscate(player.name))),
            "5": (_("Pool for a building…"), partial(_ask_for_shares, self, session)),
            "6": (_("Correct the card…"), lambda player: ask(CorrectCard(player.name))),
            "7": (_("Name or team…"), partial(ask_about_player, self, session)),
        }
        self.finder = Finder(_("Find a player"), session.states[Search])
        self.card = CardView(session, self._buy)
        self.panel = _CardPanel(self._press)
        self.buttons = [
            tapped_once(unfocused(button(title, partial(self._press, key), key=key)))
            for key, (title, _act) in self._actions.items()
        ]
        self._nobody, actions = empty_state(), grid(TIGHT)
        for at, each in enumerate(self.buttons):
            actions.addWidget(each, *divmod(at, 4))
        self._face = holder(column((scrolling(self.card), 1), actions, gap=TIGHT, margin=6))
        self.panel.setLayout(column(self._face, self._nobody))
        self.finder.setFixedWidth(px(200))
        add = unfocused(button(_("Add a player…"), self.add_player, key="Ctrl+I"))
        said = _("This game keeps no full ledger, so a card here may differ from the paper one.")
        self._caution = Elided(said, "warning")
        halves = row(column((self.finder, 1), add, gap=TIGHT), (self.panel, 1), gap=NEAR)
        self.setLayout(column(self._caution, (halves, 1), gap=TIGHT, margin=6))
        self.finder.moved.connect(self._show_card)
        self.finder.chosen.connect(self.panel.setFocus)
        on_key(self, "Esc", self.finder.reset)

    def enter(self) -> None:
        self.finder.setFocus()
        self.finder.field.selectAll()

    def refresh(self) -> None:
        self._caution.setVisible(not self.session.state.full_ledger)
        self.finder.show_roster(self.session.state.roster)

    def add_player(self) -> None:
        roster, player = self.session.state.roster, self.finder.player
        team = roster.teams[player.team].name if player else ""
        ask_for(self, self.session, NewPlayer("" if player else self.finder.field.text(), team))

    def _show_card(self) -> None:
        player = self.finder.player
        if player and player.id in self.session.state.roster.players:
            self.card.show_player(player)
        elif self.session.state.roster.players:
            self._nobody.setText(_("No player's name begins like that."))
        else:
            said = _(
                "The ledger follows each player's money and upgrades. The scores do not need "
                "it: sieges can be typed by strengths alone. To keep it, add the players."
            )
            self._nobody.setText(said)
        self._face.setVisible(bool(player))
        self._nobody.setVisible(not player)

    def _press(self, key: str) -> bool:
        state, player = self.session.state, self.finder.player
        if not (player and key):
            return False
        if key in self._actions:
            self.finder.reset()
            self._actions[key][1](player)
            return True
        keys = upgrade_keys(state.rules, state.roster.teams[player.team].side)
        upgrade = next((upgrade for upgrade, letter in keys.items() if letter == key), None)
        if upgrade:
            self._buy(upgrade)
        return upgrade is not None

    def _buy(self, upgrade: Upgrade) -> None:
        if player := self.finder.player:
            # Back to the names first: the next letters must find a player, not buy an upgrade.
            self.finder.reset()
            attempt(self, self.session, BuyUpgrade(player.name, upgrade.id))

    def _duel(self, player: Player) -> None:
        opponents = Finder(_("Find the opponent"), Search())
        opponents.show_roster(self.session.state.roster, but=player)

        def fight() -> None:
            if not opponents.player:
                raise Incomplete(_("No player's name begins like that."))
            submit(self, self.session, Duel((player.name, opponents.player.name)))

        title = _("{player} fights a duel").format(player=shorten(player.name))
        form = Form(self, title, column(opponents), _("Record"), fight)
        opponents.chosen.connect(form.accept)
        form.ask(opponents.field)


def _ask_for_shares(parent: QWidget, session: FieldSession, player: Player) -> None:
    """Ask which building the player's team pools for, and who pays what."""
    state, team = session.state, session.state.roster.teams[player.team]
    own, cards = state.rules.buildings_of(team.side), state.ledger.cards
    if not (unbuilt := [each for each in own if not state.field.standing(team.id, each.id)]):
        said = _("{team} has every building standing.")
        session.messages.say(said.format(team=team.name), "warning")
        return
    building = Choice(_("Building"), ((f"{terms.name_of(b)} ({b.price})", b.id) for b in unbuilt))
    purses = {p.name: cards.get(p.id, Card()).money for p in state.roster.members(team.id)}
    shares = {name: NumberField(name, hint="0") for name in purses}
    total, table = label(), grid()
    for number, (name, field) in enumerate(shares.items()):
        table.addWidget(Elided(name), number, 0)
        table.addWidget(label(_("has {money}").format(money=purses[name]), "soft"), number, 1)
        table.addLayout(with_steps(field, field.step_by, state.rules.withdrawal), number, 2)
    table.setColumnStretch(0, 1)

    def add_up() -> None:
        price = state.rules.building(building.value()).price
        pooled = sum(field.understood() or 0 for field in shares.values())
        said = _("Pooled: {pooled} of {price}").format(pooled=pooled, price=price)
        show_message(total, said, "done" if pooled == price else "warning")

    def propose() -> None:
        price = state.rules.building(building.value()).price
        for name, share in propose_shares(purses, price, state.rules.withdrawal).items():
            shares[name].setText(str(share or ""))
        add_up()

    def build() -> None:
        paid = {name: share for name, field in shares.items() if (share := field.value())}
        submit(parent, session, Build(team.name, building.value(), paid))

    area = scrolling(table)
    area.setMinimumHeight(px(min(230, 40 * len(shares) + 16)))
    title = _("{team} pools for a building").format(team=shorten(team.name))
    form = Form(parent, title, column(fields(building), area, total, gap=APART), _("Build"), build)
    building.currentIndexChanged.connect(propose)
    for field in shares.values():
        field.textChanged.connect(add_up)
    propose()
    form.ask(building)
