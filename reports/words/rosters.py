"""What reading a roster found."""

from enum import Enum

from domain.files.roster.findings import Note, Trouble
from resources.i18n import N_

ROSTER_FINDINGS: dict[Enum, str] = {
    Trouble.NOT_A_TABLE: N_("It is not a list or a table. Save it as xlsx, ods or CSV."),
    Trouble.WORKBOOK_UNREADABLE: N_(
        "It is no workbook, or a damaged one, or one with a password ({cause})."
    ),
    Trouble.TOO_LARGE: N_(
        "It is too large: a roster has at most {rows} rows and {columns} columns."
    ),
    Trouble.WRONG_ENCODING: N_("Row {row} is not text in {encoding}. Choose another encoding."),
    Trouble.OPEN_QUOTE: N_("Row {row} opens a quotation mark that is never closed."),
    Trouble.NO_SUCH_SHEET: N_("It has no sheet “{sheet}”, only {sheets}."),
    Trouble.SEVERAL_SHEETS: N_("Several sheets could be the roster: {sheets}. Choose the sheet."),
    Trouble.NOBODY: N_("No names were found."),
    Trouble.COLUMNS_UNCLEAR: N_(
        "From row {row} on, it is not clear which column is which. Head them Name and Team, or "
        "choose them in the console."
    ),
    Trouble.COLUMN_TWICE: N_("Row {row} has two headings for the same thing: {columns}. Keep one."),
    Trouble.TOO_MANY_CELLS: N_(
        "Row {row} has more cells than the header. Is there a separator inside a name?"
    ),
    Trouble.NO_NAME: N_("Row {row} has a team but no name."),
    Trouble.NO_TEAM: N_("Row {row}: {name} has no team."),
    Trouble.NOT_A_NAME: N_(
        "Row {row} has something else where a name should be: a number, a contact or a long text."
    ),
    Trouble.GARBLED: N_(
        "Row {row}: “{text}” looks garbled. Choose another encoding, or retype it."
    ),
    Trouble.NUMBER_OF_TEAMS: N_("A game has 2 to 8 teams, and the roster has {found}: {teams}."),
    Trouble.OTHER_NUMBER_OF_TEAMS: N_("Teams asked for: {wanted}; teams in the roster: {found}."),
    Note.ENCODING_GUESSED: N_(
        "Read as {encoding}. If accents look wrong, choose another encoding."
    ),
    Note.SHEET_CHOSEN: N_("Read from the sheet “{sheet}”."),
    Note.TEAM_COLUMN_CHOSEN: N_("Teams are taken from “{column}”, not from “{other}”."),
    Note.ROW_SKIPPED: N_("Row {row} names no child, and is left out."),
    Note.TEAMS_FILLED_DOWN: N_("Each team is written once, and taken to hold for the rows below."),
    Note.TEAMS_IN_COLUMNS: N_("Row {row} is taken to name the teams: {teams}."),
    Note.TOLD_APART: N_("Row {row}: two children have this name, so this one is “{name}”."),
    Note.DEALT: N_("The roster names no teams, so the children are dealt out evenly."),
}
