"""Every problem in words that name its cause."""

from enum import Enum

from domain.files.faults import Fault
from domain.lab.camp import Obstacle
from domain.problems import Problem
from domain.schema import Malformed
from domain.siege.rules.validation import Mistake, RulesetPlace
from domain.siege.sharing.merge import Unmergeable
from domain.typed import Unreadable
from reports.paper.limits import Unprintable
from reports.words.camp_problems import CAMP_PROBLEMS
from reports.words.refusals import REFUSALS
from reports.words.rosters import ROSTER_FINDINGS
from reports.words.rulesets import placed
from reports.words.tabletop.table_problems import TABLE_PROBLEMS
from reports.words.terms import filled
from reports.words.theme import THEME_PROBLEMS
from resources.i18n import N_

TEMPLATES: dict[Enum, str] = (
    REFUSALS
    | ROSTER_FINDINGS
    | TABLE_PROBLEMS
    | CAMP_PROBLEMS
    | THEME_PROBLEMS
    | {
        Unreadable.NOT_A_NUMBER: N_("“{text}” is not a number."),
        Unreadable.NOT_WHOLE: N_("“{text}” is not a whole number."),
        Unreadable.NOT_A_TIME: N_("“{text}” is not a time. Write it like 9:58, 0:48.2 or 1:02:03."),
        Unreadable.NOT_A_GAME_TIME: N_("“{text}” is not a time. Write minutes, like 12 or 12:30."),
        Unreadable.OUT_OF_RANGE: N_("The number must be from {least} to {most}."),
        Unreadable.PLUS_OR_ONE: N_(
            "Is the + in “{text}” a plus or a 1? Type the digits with Shift or on the number pad."
        ),
        Unreadable.THOUSANDS_OR_DECIMALS: N_(
            "Is “{text}” {whole} or {decimal}? Write it in one of those two ways."
        ),
        Unreadable.ZERO_TIME: N_("A time of 0 would win. If the team did not finish, write DNF."),
        Unreadable.TIMES_AND_NUMBERS: N_(
            "Some results are times and some are plain numbers. Write every time with a colon, "
            "like 0:58."
        ),
        Malformed.NOT_UTF8: N_("The text is not in UTF-8. Save the file again with that encoding."),
        Malformed.NOT_JSON: N_("The line is not valid JSON (column {column})."),
        Malformed.NOT_TOML: N_("Line {line} is not valid TOML ({cause})."),
        Malformed.LINE_TOO_LONG: N_("The line is longer than {limit} characters."),
        Malformed.TOO_MANY_VALUES: N_("The line holds more than {limit} values."),
        Malformed.TOO_DEEP: N_("The brackets are nested too deeply."),
        Malformed.NOT_AN_OBJECT: N_("An entry must be a JSON object with the key “do”."),
        Malformed.REPEATED_KEY: N_("The key “{field}” appears twice."),
        Malformed.UNKNOWN_KEY: N_("Unknown key “{field}”."),
        Malformed.MISSING_KEY: N_("The key “{field}” is missing."),
        Malformed.UNPRINTABLE: N_("“{field}” holds a control character."),
        Malformed.NOT_A_NUMBER: N_("“{field}” must be a number."),
        Malformed.NOT_A_WHOLE_NUMBER: N_("“{field}” must be a whole number."),
        Malformed.NOT_TEXT: N_("“{field}” must be text."),
        Malformed.NOT_TRUE_OR_FALSE: N_("“{field}” must be true or false."),
        Malformed.NOT_A_LIST: N_("“{field}” must be a list."),
        Malformed.TOO_SMALL: N_("“{field}” must be at least {limit}."),
        Malformed.TOO_LARGE: N_("“{field}” must be at most {limit}."),
        Malformed.EMPTY: N_("“{field}” must not be empty."),
        Malformed.TOO_LONG: N_("“{field}” is too long; the limit is {limit}."),
        Malformed.WRONG_LENGTH: N_("“{field}” must list exactly {limit}."),
        Malformed.UNKNOWN_VALUE: N_("“{field}” cannot be {value}."),
        Malformed.WRONG_FORM: N_("“{field}” has the wrong form."),
        Mistake.REPEATED_ID: N_("The id “{id}” is used more than once."),
        Mistake.UNKNOWN_BUILDING: N_(
            "The upgrade “{id}” needs the building “{other}”, which its side does not have."
        ),
        Mistake.UNKNOWN_PRECEDING: N_(
            "The upgrade “{id}” comes after “{other}”, which its side does not have."
        ),
        Mistake.CYCLE: N_("These upgrades go round in a circle, so nobody can buy them: {circle}."),
        Mistake.UNREACHABLE: N_(
            "The upgrade “{id}” needs “{other}” of the same group, so nobody can ever buy it."
        ),
        Mistake.NO_SIEGE_POSSIBLE: N_(
            "The house rule asks for more attackers than the {most} who may enter a base."
        ),
        Fault.MISSING: N_("{path} does not exist."),
        Fault.EXISTS: N_("{path} already exists, and is never overwritten. Choose another name."),
        Fault.IS_A_FOLDER: N_("{path} is a folder, not a file."),
        Fault.NO_PERMISSION: N_(
            "{path} is read-only, open in another program, or not yours to use ({cause})."
        ),
        Fault.DISK_FULL: N_("The disk is full, so {path} could not be written."),
        Fault.UNREACHABLE: N_("{path} cannot be read or written ({cause})."),
        Fault.TOO_BIG: N_("{path} is larger than {limit} kB, so it cannot be the right file."),
        Fault.WRONG_ENDING: N_("The name of {path} must end in {endings}."),
        Fault.DEVICE_NAME: N_("Windows keeps the name “{name}” for itself. Choose another."),
        Fault.NOT_A_GAME: N_("{path} is not a Suitors game."),
        Fault.DAMAGED: N_("{path} is damaged ({cause})."),
        Fault.TRUNCATED: N_("{path} is cut short, as when a copy is interrupted."),
        Fault.READ_ONLY: N_("{path} is read-only."),
        Fault.GONE: N_("{path} is no longer there. Has its stick been pulled out?"),
        Fault.REPLACED: N_("{path} has been replaced by a file that lacks some of your entries."),
        Fault.OLDER_COPY: N_(
            "{path} lacks entries that its backup has. Open it, and choose which version holds."
        ),
        Fault.COPY_DIFFERS: N_("The copy {path} does not read back as written. Try another stick."),
        Fault.NEWER_FORMAT: N_(
            "{path} was made by a newer Suitors: it has format {found}, and this one reads up to "
            "{known}."
        ),
        Fault.IN_USE: N_("{path} is open for writing in another window or program."),
        Fault.RECORDING_STOPPED: N_(
            "Recording stopped at line {line}. Every line that was answered “ok” is saved."
        ),
        Fault.BAD_LOG: N_("Line {line} of {path} cannot be used."),
        Fault.NOT_EXPORTED: N_("It has no id or no verdict, so this is not an exported log."),
        Fault.NO_TABLES: N_(
            "Nothing was recorded: this log is from an older Suitors, and lacks the tables that "
            "its game is scored by. Add --rules with the preset that the game was made with "
            "(0.1-standard, 0.1-camp, 0.1-small or 0.1-large), or with the file of its tables if "
            "they were fitted or edited. The command began with standard, and the window with camp."
        ),
        Fault.OTHER_TABLES: N_(
            "Nothing was recorded: {path} is already set up with other tables than the log's. "
            "Record it into a new game, made with no teams and no preset."
        ),
        Unmergeable.ANOTHER_GAME: N_(
            "That is not a copy of this game: the two were set up separately."
        ),
        Unmergeable.OTHER_TABLES: N_("The two copies were played with different tables."),
        Unmergeable.OTHER_HOST: N_(
            "One copy changed the host, and the other was played without that."
        ),
        Unmergeable.ENTRY_DOES_NOT_FIT: N_(
            "Nothing was merged, as the other copy's entry “{id}” does not fit this game."
        ),
        Fault.BAD_RULESET: N_("The ruleset {path} cannot be used."),
        Fault.BAD_ROSTER: N_("The roster {path} cannot be used."),
        Obstacle.TEAM_COUNT: N_("The lab plays games of 2 to {most} teams."),
        Obstacle.TEAM_SIZE: N_("The lab needs 1 to {most} players in each team."),
        Obstacle.LENGTH: N_("The lab plays games of 1 to {most} minutes."),
        Obstacle.ONE_FOR_EACH: N_(
            "Give one distance or age for all teams, or one for each. "
            "The number of teams is {teams}."
        ),
        Obstacle.WORKER_LOST: N_(
            "A process that plays the games could not start, or was ended ({cause}). Try again."
        ),
        Unprintable.PRINTER_REFUSED: N_(
            "The printer did not take the job. Save a PDF and print that."
        ),
        Unprintable.QUEUE_REFUSED: N_("The printer refused the job ({cause}). Nothing will print."),
        Unprintable.QUEUE_SILENT: N_(
            "The print queue does not answer. Look into it before you print again."
        ),
        Unprintable.TOO_LATE_TO_STOP: N_(
            "The job could not be taken back ({cause}). Stop it on the printer itself."
        ),
        Unprintable.MISSING_LETTERS: N_(
            "The typeface lacks {letters}, so a line to write on is printed in: {texts}."
        ),
        Unprintable.TOO_MANY_UPGRADES: N_(
            "A player card holds at most {most} upgrades, and one side has {found}."
        ),
        Unprintable.TOO_MANY_LIVES: N_(
            "A building card holds at most {most} lives, and {building} has {found}."
        ),
        Unprintable.NOTHING_TO_PRINT: N_("There is nothing to print with these choices."),
    }
)


def explain(problem: Problem) -> str:
    if isinstance(place := problem.details.get("field"), RulesetPlace):
        return placed(TEMPLATES[problem.reason], problem, place)
    within = problem.details.get("problems")
    causes = map(explain, within) if isinstance(within, list) else ()
    return " ".join([filled(TEMPLATES[problem.reason], problem.details), *causes])
