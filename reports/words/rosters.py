"""What reading a roster found."""

from enum import Enum

from domain.roster.findings import Note, Trouble
from resources.i18n import N_

ROSTER_FINDINGS: dict[Enum, str] = {
    Trouble.NOT_A_TABLE: N_("It is not a list or a table. Save it as xlsx, ods or CSV."),
    Trouble.WORKBOOK_UNREADABLE: N_(
        "It is no workbook, or it is damaged, far too large or has a password ({cause})."
    ),
    Trouble.TOO_LARGE: N_(
        "It is too large: a roster has at most {rows} rows, {columns} columns and {cells} filled "
        "cells. If yours is small, it is damaged or has a stray cell far away: copy the list and "
        "paste it."
    ),
    Trouble.UNPACKS_TOO_LARGE: N_("It is too large: it unpacks to more than {megabytes} MB."),
    Trouble.CELL_TOO_LONG: N_("Row {row} has a cell of more than {most} characters."),
    Trouble.TOO_MANY_CHILDREN: N_("It has more than {most} names, which is the most for a game."),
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
    Trouble.OTHER_HEADER: N_("Row {row} is another header, with its columns in another order."),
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
    Note.TEAM_COLUMN_GUESSED: N_("Teams are taken from “{column}”."),
    Note.TEAMS_NOT_USED: N_(
        "The column “{column}” may hold teams, but is not used. To use it, head it Team or choose "
        "it in the console."
    ),
    Note.NAME_COLUMN_CHOSEN: N_("Names are taken from “{column}”, not from “{other}”."),
    Note.NAME_COLUMN_GUESSED: N_("Names are taken from “{column}”."),
    Note.NAMES_GUESSED: N_("With no header to go by, names are taken from column {column}."),
    Note.PARTS_GUESSED: N_(
        "With no header to go by, first names are taken from column {first} and surnames from "
        "column {last}."
    ),
    Note.TEAMS_GUESSED: N_("Teams are taken from column {column}. Check that they are teams."),
    Note.NAMES_IN_A_ROW: N_("Row {row} is taken as a list of names."),
    Note.TEAMS_ABOVE: N_("What stands above each group of names is taken as its team: {teams}."),
    Note.TEAMS_IN_SHEETS: N_("Each sheet is taken as one team."),
    Note.CELL_SKIPPED: N_("Row {row}, column {column} names no child, and is left out."),
    Note.ABOVE_THE_HEADER: N_("Row {row} stands above the header, and is left out."),
    Note.NOT_PLAYING: N_("Row {row} is marked “{word}”, and is left out."),
    Note.NOT_PLAYING_IN_LIST: N_("Row {row} also lists a leader or a total, which is left out."),
    Note.TAKEN_AS_A_CHILD: N_("Row {row}: “{name}” is taken as one child's name."),
    Note.ROW_SKIPPED: N_("Row {row} names no child, and is left out."),
    Note.TEAMS_FILLED_DOWN: N_("Each team is written once, and taken to hold for the rows below."),
    Note.TEAMS_IN_COLUMNS: N_("Row {row} is taken to name the teams: {teams}."),
    Note.TOLD_APART: N_("Row {row}: two children have this name, so this one is “{name}”."),
    Note.DEALT: N_("The roster names no teams, so the children are dealt out evenly."),
}
