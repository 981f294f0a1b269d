"""Why a move in Sixteen is illegal, and what to do instead."""

from enum import Enum

from domain.tabletop.sixteen.refusals import Illegal
from resources.i18n import N_

SIXTEEN_REFUSALS: dict[Enum, str] = {
    Illegal.ROUND_OVER: N_("The round is over."),
    Illegal.ROUND_NOT_OVER: N_("The round is not over yet."),
    Illegal.OPEN_TWO_FIRST: N_("First everybody turns up two of their cards."),
    Illegal.TAKE_OR_SWAP: N_("Begin by taking a card, or by swapping two of your own."),
    Illegal.TAKE_SECOND: N_("Take your second card first."),
    Illegal.SWAP_TOO_LATE: N_("You have taken a card, so you cannot swap. Take the second one."),
    Illegal.PLACE_OR_DISCARD: N_("First place the card that you hold, or discard it."),
    Illegal.ACT_OR_TURN_UP: N_("First use your action, or do without it and turn up a card."),
    Illegal.TURN_UP_FIRST: N_("First turn up one of your cards."),
    Illegal.CLEAR_OR_END: N_("All that is left of your turn is to clear a line, or leave it."),
    Illegal.NO_ACTION: N_("For an action, draw a −2, 5 or 13 and discard it at once."),
    Illegal.GAP: N_("There is no card there, and a gap cannot be filled."),
    Illegal.FACE_UP_ALREADY: N_("That card is already face up. Choose one that is face down."),
    Illegal.SAME_CARD: N_("A swap takes two different cards."),
    Illegal.NOT_YOUR_GRID: N_("Those are another player's cards. Now playing: {name}."),
    Illegal.NOT_A_LINE: N_("A line is three or four cards side by side, with one bend at most."),
    Illegal.NO_BENDS: N_("In this game a line must be straight."),
    Illegal.LINE_FACE_DOWN: N_("Every card of a line must be face up."),
    Illegal.LINE_UNEQUAL: N_("The cards of a line must be equal, or jokers."),
    Illegal.UNREADABLE_HAND: N_(
        "{name}: “{text}” is not a card. Write numbers, J for a joker, or just X for an empty grid."
    ),
    Illegal.HAND_MISSING: N_("{name}: write the cards that are left, their sum, or X for none."),
    Illegal.NO_SUCH_CARD: N_("{name}: there is no card {card}. Is a space missing?"),
    Illegal.TOO_MANY_CARDS: N_("{name}: a grid holds 16 cards, not {found}."),
    Illegal.TOO_MANY_JOKERS: N_("{name}: the deck has only {most} jokers."),
    Illegal.IMPOSSIBLE_SUM: N_("{name}: no grid adds up to {sum}. Is a space missing?"),
    Illegal.NO_FINISHER: N_("Mark the finisher: the first player with no card face down."),
    Illegal.MATCH_OVER: N_("The match is over. Add a round to play on."),
    Illegal.TOO_FEW_ROUNDS: N_("A match keeps the rounds already played, and has at least one."),
}
