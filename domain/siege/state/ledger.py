"""Players' cards, in the order recorded.

After a void, a later fact may find another card than the referee saw. It still applies, and the
difference is noted.
"""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from domain.siege.cards import Card
from domain.siege.facts import (
    CameHome,
    Captured,
    CardCorrected,
    Confiscated,
    Fact,
    Fighter,
    Paid,
    PlayerJoined,
    Struck,
    Upgraded,
    UpgradeLost,
    Withdrew,
    stated,
)


class Doubt(NamedTuple):
    entry: str
    player: str
    money: int = 0  # used but not there; with none, the doubt is about the card itself


@dataclass
class Ledger:
    cards: dict[str, Card] = field(default_factory=dict)
    loot: Counter[str] = field(default_factory=Counter)
    withdrawals: Counter[str] = field(default_factory=Counter)  # on the card now held
    doubts: list[Doubt] = field(default_factory=list)

    def apply(self, fact: Fact, entry: str) -> None:
        match fact:
            case PlayerJoined(player):
                self.cards.setdefault(player, Card())
            case CardCorrected():
                self._correct(fact)
            case Withdrew(player, money):
                card = self._card(player, entry)
                self.cards[player] = replace(card, money=card.money + money, stamped=False)
                self.withdrawals[player] += 1
            case Paid(player, money):
                card = self._card(player, entry)
                self.cards[player] = replace(
                    card, money=self._less(card.money, money, player, entry)
                )
            case CameHome():
                self._come_home(fact, entry)
            case Upgraded(player, upgrade):
                card = self._card(player, entry)
                if upgrade in card.upgrades:
                    self.doubts.append(Doubt(entry, player))
                else:
                    self.cards[player] = replace(card, upgrades=(*card.upgrades, upgrade))
            case UpgradeLost(Fighter(player=str(player)), str(upgrade)):
                card = self._card(player, entry)
                if upgrade not in card.upgrades:
                    self.doubts.append(Doubt(entry, player))
                self.cards[player] = card.without(upgrade)
            case Struck(Fighter(player=str(player)), hits=hits):
                card = self._card(player, entry)
                self.cards[player] = replace(card, wear=card.wear + hits)
            case Confiscated(player, money):
                self._take_card(player, money, entry)
            case Captured(loser, winner, money):
                if loser.player:
                    self._take_card(loser.player, money, entry)
                if winner.player and money:
                    self.loot[winner.player] += money

    def _correct(self, fact: CardCorrected) -> None:
        card = self.cards.get(fact.player, Card())
        changes = stated(fact, "upgrades", "money", "wear", "stamped")
        self.cards[fact.player] = replace(card, **changes)
        if fact.loot is not None:
            self.loot[fact.player] = fact.loot
        # The paper has spoken, which settles the doubts about what it showed.
        self.doubts = [
            doubt
            for doubt in self.doubts
            if doubt.player != fact.player or (fact.money if doubt.money else fact.upgrades) is None
        ]

    def _come_home(self, fact: CameHome, entry: str) -> None:
        player = fact.player
        if fact.new_card and player in self.cards:
            self.doubts.append(Doubt(entry, player))
        card = Card() if fact.new_card else self._card(player, entry)
        self.cards[player] = Card(card.upgrades, card.money + fact.loot)
        self.loot[player] = self._less(self.loot[player], fact.loot, player, entry)

    def _take_card(self, player: str, money: int, entry: str) -> None:
        self._less(self._card(player, entry).money, money, player, entry)
        self.cards.pop(player, None)
        self.withdrawals.pop(player, None)

    def _card(self, player: str, entry: str) -> Card:
        if player not in self.cards:
            self.doubts.append(Doubt(entry, player))
        return self.cards.get(player, Card())

    def _less(self, held: int, used: int, player: str, entry: str) -> int:
        if used > held:
            self.doubts.append(Doubt(entry, player, used - held))
        return max(0, held - used)
