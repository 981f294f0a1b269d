"""Why a camp said no."""

from enum import Enum

from domain.camp.stages import CampReason
from resources.i18n import N_

CAMP_PROBLEMS: dict[Enum, str] = {
    CampReason.NOT_A_CAMP: N_("{path} is a game, not a camp."),
    CampReason.IS_A_CAMP: N_("{path} is a camp, not a game."),
    CampReason.TOO_MANY_STAGES: N_("A camp holds at most {most} stages."),
    CampReason.NOT_A_NUMBER: N_(
        "“{text}” is not a number like 12, −3 or 7.5, or a time like 2:05."
    ),
    CampReason.NOT_A_WEIGHT: N_("A weight is a number from 0 to {most}."),
    CampReason.NO_TEAMS: N_("{path} has no teams, and so no result."),
    CampReason.UNKNOWN_TEAMS: N_("Not a team of this camp: {names}. Its teams are: {teams}."),
    CampReason.UNMATCHED_TEAMS: N_(
        "The camp has no team called: {names}. Its teams are: {teams}. "
        "Say which is which with --team GAME_TEAM=CAMP_TEAM, or add the game in the console."
    ),
    CampReason.TEAM_TWICE: N_("{team} would get two results in one stage."),
}
