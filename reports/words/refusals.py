"""Why the referee said no."""

from enum import Enum

from domain.problems import Problem
from domain.siege.referee.refusals import Reason
from domain.teams.judging import TeamReason
from reports.words.terms import filled
from resources.i18n import N_

REFUSALS: dict[Enum, str] = {
    TeamReason.UNKNOWN_TEAM: N_("There is no team “{name}”."),
    TeamReason.UNKNOWN_PLAYER: N_("There is no player “{name}”."),
    Reason.UNKNOWN_BUILDING: N_("The ruleset has no building “{name}”."),
    Reason.UNKNOWN_UPGRADE: N_("The ruleset has no upgrade “{name}”."),
    TeamReason.TEAM_EXISTS: N_("There is already a team “{name}”."),
    TeamReason.PLAYER_EXISTS: N_("There is already a player “{name}”; names must be unique."),
    TeamReason.LETTER_TAKEN: N_("Another team already has the letter {letter}."),
    TeamReason.UNKNOWN_HOST: N_("There is no team “{name}” to be the host. The teams: {teams}."),
    TeamReason.SECOND_HOST: N_("There is only one host, and that is {team}."),
    TeamReason.HOST_LEAVES: N_("{team} is the host, and cannot leave until another team is."),
    Reason.HOST_IN_PLAY: N_(
        "The host cannot change once play is recorded. Entries in the way: {count}, "
        "from minute {minute} on. Void them in the journal first."
    ),
    Reason.BEFORE_THE_HOST: N_("Play cannot come before the change of host. Enter it anew."),
    TeamReason.TEAM_WITHDRAWN: N_("{team} has withdrawn. Bring the team back first."),
    TeamReason.TEAM_OR_PLAYER: N_("The entry needs either a “team” or a “player”."),
    Reason.TABLES_IN_USE: N_(
        "The game has already used these tables. Only points and house rules can change now."
    ),
    Reason.STARTING_BUILDINGS_STAND: N_(
        "The starting buildings already stand. To change them, start a new game from this one."
    ),
    TeamReason.TOO_MANY_TEAMS: N_("A game holds at most {most} teams."),
    TeamReason.TOO_MANY_PLAYERS: N_("A game holds at most {most} players."),
    Reason.NO_CARD: N_("{player} has no card and must go home for a new one (rule 8)."),
    Reason.NOT_STAMPED: N_("{player} has no stamp from home for the last withdrawal (rule 2)."),
    Reason.SHORT_OF_MONEY: N_("{player} has {money} on the card and needs {price} (rules 4, 5)."),
    Reason.OTHER_SIDES: N_("{thing} is in the other side's table, not in that of {team} (rule 4)."),
    Reason.BUILDING_NEEDED: N_("{upgrade} needs a standing building: {building} (rule 4)."),
    Reason.PRECEDING_NEEDED: N_("{upgrade} needs the preceding upgrade: {other} (rule 4)."),
    Reason.ALREADY_HELD: N_("{player} already holds the upgrade {upgrade} (rule 4)."),
    Reason.LISTED_TWICE: N_("{upgrade} is listed twice; a card holds an upgrade once (rule 4)."),
    Reason.GROUP_TAKEN: N_("{player} already holds one of that group: {other} (rule 4)."),
    Reason.ALREADY_STANDING: N_("{building} already stands in the base of {team} (rule 5)."),
    Reason.NOT_A_TEAM_MATE: N_("{player} is not in {team}; only team-mates may pool (rule 5)."),
    Reason.SHARES_DO_NOT_ADD_UP: N_(
        "The shares add up to {total}, but the price is {price} (rule 5)."
    ),
    Reason.UNDER_SIEGE: N_(
        "{team} cannot build or upgrade while under siege (rule 10). "
        "Record or discard the siege first."
    ),
    Reason.DUEL_WITH_ONESELF: N_("A duel needs two different players (rule 7)."),
    Reason.NO_ATTACKERS: N_("A siege needs at least one attacker (rule 10)."),
    Reason.TOO_MANY_ATTACKERS: N_("At most {most} attackers may enter a base (rule 10)."),
    Reason.OWN_BASE: N_("{team} cannot besiege its own base (rule 10)."),
    Reason.NOT_A_DEFENDER: N_("{name} cannot defend the base of {team} (rule 11)."),
    Reason.FIGHTS_TWICE: N_("{player} is listed twice; everyone fights once a siege (rule 11)."),
    Reason.TARGET_NOT_STANDING: N_("{building} does not stand in the base of {team} (rule 14)."),
    Reason.ATTACKER_WITHOUT_TEAM: N_("An attacker given by the card shown needs a “team”."),
    Reason.NOT_IN_TEAM: N_("{player} is not in {team}."),
    Reason.CARD_NOT_SHOWN: N_("A card shown needs a “strength” or “upgrades”."),
    Reason.CARD_CONTRADICTS_ITSELF: N_(
        "A card's “strength” or “upgraded” does not agree with its “upgrades” (rule 6)."
    ),
    Reason.HOUSE_RULE: N_("House rule: {rule}."),
    Reason.MORE_HITS_THAN_LIVES: N_(
        "{building} has only {lives} life boxes, but the hits add up to {hits} (rule 14)."
    ),
    Reason.WRONG_SHEET: N_(
        "A sheet has a “team” with “issued”, “held” or “built”, or else only “confiscated”."
    ),
    Reason.OWN_HITS: N_("{team} cannot have hits on its own building (rule 10)."),
    Reason.TOO_MANY_ENTRIES: N_("A game holds at most {most} entries."),
    Reason.ID_TAKEN: N_("A different entry already has the id “{id}”."),
    Reason.UNKNOWN_ENTRY: N_("No entry has the id “{id}”."),
    Reason.ALREADY_VOID: N_("The entry “{id}” is already void."),
    Reason.IN_USE: N_(
        "Other entries use {name}. Mark the child absent or withdraw the team instead."
    ),
    TeamReason.NOTHING_TO_CHANGE: N_("The entry names nothing to change."),
    Reason.VERDICT_DOES_NOT_FIT: N_("The “verdict” does not fit this entry."),
    Reason.VERDICT_MENTIONS_UNKNOWN: N_("The “verdict” refers to “{id}”, which this game lacks."),
    Reason.ORDER_WITHOUT_VERDICT: N_("An “order” comes only with a “verdict”; leave it out."),
    Reason.RESTORE_NEEDS_OTHERS: N_(
        "That entry uses a team or player that is void. Restore them first."
    ),
    Reason.CLOCK_RUNNING: N_("The clock is already running."),
    Reason.CLOCK_NOT_RUNNING: N_("The clock is not running."),
    Reason.CLOCK_BEHIND_ENTRIES: N_(
        "Entries stand for a later time, and new ones would count as earlier. Void those first."
    ),
    Reason.GAME_OVER: N_("The game has already ended."),
}

# For the line beside an upgrade, which already names the player and the upgrade.
_BRIEFLY: dict[Enum, str] = {
    Reason.NO_CARD: N_("no card"),
    Reason.SHORT_OF_MONEY: N_("too little money"),
    Reason.BUILDING_NEEDED: N_("not standing: {building}"),
    Reason.PRECEDING_NEEDED: N_("first: {other}"),
    Reason.GROUP_TAKEN: N_("already has: {other}"),
    Reason.UNDER_SIEGE: N_("the base is under siege"),
}


def in_brief(refusal: Problem) -> str:
    return filled((REFUSALS | _BRIEFLY)[refusal.reason], refusal.details)
