"""Why a table game says no."""

from enum import Enum

from domain.tabletop.refusals import TableReason
from reports.words.tabletop.sixteen_refusals import SIXTEEN_REFUSALS
from reports.words.tabletop.toss_refusals import TOSS_REFUSALS
from resources.i18n import N_

_SHARED: dict[Enum, str] = {
    TableReason.PLAYERS: N_("A table game takes {least} to {most} players."),
    TableReason.NO_NAME: N_("Player {number} needs a name."),
    TableReason.SAME_NAME: N_("Two players are called {name}. Change one of the names."),
    TableReason.COMPUTER_HOLDS_NO_CARDS: N_("{name} is a computer, and cannot hold real cards."),
    TableReason.BAD_OPTION: N_("The setting “{option}” cannot be {value}."),
    TableReason.COMPUTERS_TURN: N_("Wait a moment: {name} is playing."),
    TableReason.NOTHING_TO_UNDO: N_("There is nothing to undo."),
    TableReason.NOTHING_TO_REDO: N_("There is nothing to redo."),
    TableReason.NOT_A_FIELD_GAME: N_("{path} holds a table game, and this needs a field game."),
}

TABLE_PROBLEMS = _SHARED | SIXTEEN_REFUSALS | TOSS_REFUSALS
