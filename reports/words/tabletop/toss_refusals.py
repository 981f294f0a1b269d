"""Why a move in Toss is illegal, and what to do instead."""

from enum import Enum

from domain.tabletop.toss.refusals import TossReason
from resources.i18n import N_

TOSS_REFUSALS: dict[Enum, str] = {
    TossReason.GAME_OVER: N_("Nobody has a card left, so the game is over."),
    TossReason.CHOOSE_FIRST: N_("First everybody picks a deck."),
    TossReason.DECK_TAKEN: N_("That deck is not free. Everyone picks one of their own."),
    TossReason.ATTACK_FIRST: N_("Attack first: choose whose top card is discarded."),
    TossReason.STEAL_FIRST: N_("Steal first: choose whose top card you throw."),
    TossReason.THROW_STOLEN_FIRST: N_("First throw the card that you stole."),
    TossReason.NO_ATTACK_LEFT: N_("You have no attack left this turn."),
    TossReason.NO_STEAL_LEFT: N_("You have no steal left this turn."),
    TossReason.NOT_AN_OPPONENT: N_("Choose an opponent's deck."),
    TossReason.DECK_IS_EMPTY: N_("That deck is empty. Choose another."),
    TossReason.NOT_IN_HAND: N_("You do not hold that many cards."),
    TossReason.THROW_AT_LEAST_ONCE: N_("Whoever holds a card must throw at least once."),
    TossReason.TOO_MANY_THROWN: N_("Cards that can be thrown this turn: at most {most}."),
    TossReason.NO_SUCH_COUNT: N_("A deck holds from 0 to {most} cards."),
}
