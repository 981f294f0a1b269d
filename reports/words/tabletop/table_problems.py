"""Why a table game refuses something, and what to do instead."""

from enum import Enum

from domain.tabletop.refusals import SixteenReason, TableReason, TossReason
from resources.i18n import N_

TABLE_PROBLEMS: dict[Enum, str] = {
    SixteenReason.ROUND_OVER: N_("The round is over."),
    SixteenReason.ROUND_NOT_OVER: N_("The round is not over yet."),
    SixteenReason.OPEN_TWO_FIRST: N_("First everybody turns up two of their cards."),
    SixteenReason.TAKE_OR_SWAP: N_("Begin by taking a card, or by swapping two of your own."),
    SixteenReason.TAKE_SECOND: N_("Take your second card first."),
    SixteenReason.SWAP_TOO_LATE: N_(
        "You have taken a card, so you cannot swap. Take the second one."
    ),
    SixteenReason.PLACE_OR_DISCARD: N_("First place the card that you hold, or discard it."),
    SixteenReason.ACT_OR_TURN_UP: N_("First use your action, or do without it and turn up a card."),
    SixteenReason.TURN_UP_FIRST: N_("First turn up one of your cards."),
    SixteenReason.CLEAR_OR_END: N_(
        "All that is left of your turn is to clear a line, or leave it."
    ),
    SixteenReason.NO_ACTION: N_("For an action, draw a −2, 5 or 13 and discard it at once."),
    SixteenReason.NO_DISCARDS: N_("No discard is left. Take a card from the draw pile."),
    SixteenReason.GAP: N_("There is no card there, and a gap cannot be filled."),
    SixteenReason.FACE_UP_ALREADY: N_(
        "That card is already face up. Choose one that is face down."
    ),
    SixteenReason.SAME_CARD: N_("A swap takes two different cards."),
    SixteenReason.NOT_YOUR_GRID: N_("Those are another player's cards. Now playing: {name}."),
    SixteenReason.NOT_A_LINE: N_(
        "A line is three or four cards side by side, with one bend at most."
    ),
    SixteenReason.NO_BENDS: N_("In this game a line must be straight."),
    SixteenReason.LINE_FACE_DOWN: N_("Every card of a line must be face up."),
    SixteenReason.LINE_UNEQUAL: N_("The cards of a line must be equal, or jokers."),
    SixteenReason.SIX_OR_JOKER: N_("{name}: is “{text}” a 6 or a joker? Write 6 or J."),
    SixteenReason.UNREADABLE_HAND: N_(
        "{name}: “{text}” is not a card. Write numbers, J for a joker, or just X for an empty grid."
    ),
    SixteenReason.HAND_MISSING: N_(
        "{name}: write the cards that are left, their sum, or X for none."
    ),
    SixteenReason.NO_SUCH_CARD: N_("{name}: there is no card {card}. Is a space missing?"),
    SixteenReason.TOO_MANY_CARDS: N_("{name}: a grid holds 16 cards, not {found}."),
    SixteenReason.TOO_MANY_JOKERS: N_("{name}: the deck has only {most} jokers."),
    SixteenReason.IMPOSSIBLE_SUM: N_("{name}: no grid adds up to {sum}. Is a space missing?"),
    SixteenReason.NO_FINISHER: N_("Mark the finisher: the first player with no card face down."),
    SixteenReason.MATCH_OVER: N_("The match is over. Add a round to play on."),
    SixteenReason.TOO_FEW_ROUNDS: N_(
        "A match keeps the rounds already played, and has at least one."
    ),
    TossReason.GAME_OVER: N_("Nobody has a card left, so the game is over."),
    TossReason.CHOOSE_FIRST: N_("First everybody picks a deck."),
    TossReason.LAY_FIRST: N_("First lay the locations on the table."),
    TossReason.NOTHING_TO_LAY: N_("All the locations are laid."),
    TossReason.NOTHING_TO_DECLINE: N_("You have no attack or steal to skip."),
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
    TossReason.NO_SUCH_ICON: N_(
        "An icon has 1 to 6 pips, so “{text}” cannot be right. Take it back with Backspace."
    ),
    TossReason.NO_SUCH_COUNT: N_("A deck holds from 0 to {most} cards."),
    TableReason.PLAYERS: N_("A table game takes {least} to {most} players."),
    TableReason.NO_NAME: N_("Player {number} needs a name."),
    TableReason.SAME_NAME: N_("Two players are called {name}. Change one of the names."),
    TableReason.COMPUTER_HOLDS_NO_CARDS: N_("{name} is a computer, and cannot hold real cards."),
    TableReason.BAD_OPTION: N_("The setting “{option}” cannot be {value}."),
    TableReason.COMPUTERS_TURN: N_("Wait a moment: {name} is playing."),
    TableReason.NOTHING_TO_UNDO: N_("There is nothing to undo."),
    TableReason.ALREADY_SEEN: N_(
        "A card has been shown or thrown since, so that move stays. "
        "A new game can be set up to allow undoing it."
    ),
    TableReason.NOTHING_TO_REDO: N_("There is nothing to redo."),
    TableReason.NOT_A_FIELD_GAME: N_("{path} holds a table game, and this needs a field game."),
}
