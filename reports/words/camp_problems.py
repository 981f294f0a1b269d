"""Why a camp said no."""

from enum import Enum

from domain.camp.stages import CampReason
from resources.i18n import N_

CAMP_PROBLEMS: dict[Enum, str] = {
    CampReason.NOT_A_CAMP: N_("{path} is a game, not a camp."),
    CampReason.IS_A_CAMP: N_("{path} is a camp, not a game."),
    CampReason.TOO_MANY_STAGES: N_("A camp holds at most {most} stages."),
    CampReason.TOO_MANY_DAYS: N_("A stage holds the results of at most {most} days."),
    CampReason.NOT_A_WEIGHT: N_("A weight is a number from 0 to {most}."),
    CampReason.NOT_A_PLACE: N_("{team}: a place is a whole number from 1 up."),
    CampReason.NOT_TIMES: N_(
        "This is a stage of times. Write 58 seconds as 0:58, and 58 minutes as 58:00."
    ),
    CampReason.ARE_TIMES: N_("These are times, but this is not a stage of times."),
    CampReason.NO_SUCH_KIND: N_(
        "No kind of stage is like that. Camp points are plain numbers that count as typed, "
        "and of times per child the lowest wins."
    ),
    CampReason.NO_SUCH_STAGE: N_("The camp has no typed stage called “{title}”."),
    CampReason.NO_CHILDREN: N_(
        "{team}: the result cannot be divided, as the number of children there is not known."
    ),
    CampReason.DAY_MISSED: N_(
        "{team}: a result is needed for every day, as the lowest sum wins. "
        "Type DNF for a day that the team missed."
    ),
    CampReason.DAY_TWICE: N_(
        "“{title}” has results for that day already. Choose another day, or correct those."
    ),
    CampReason.BAD_COLUMN: N_(
        "Copy one column with a result for each of the {number} teams, in the order shown, "
        "or two columns with the teams' names and their results."
    ),
    CampReason.NO_TEAMS: N_("{path} has no teams, and so no result."),
    CampReason.UNKNOWN_TEAMS: N_("Not a team of this camp: {names}. Its teams are: {teams}."),
    CampReason.UNMATCHED_TEAMS: N_(
        "The camp has no team called: {names}. Its teams are: {teams}. "
        "Say which is which with --team GAME_TEAM=CAMP_TEAM, or add the game in the console."
    ),
    CampReason.TEAM_TWICE: N_("{team} would get two results in one stage."),
    CampReason.OTHER_COPY: N_(
        "{path} lacks entries that the stage “{title}” was made from, so the stage keeps its "
        "result. The file is an older copy, or another game from the same set-up."
    ),
}
