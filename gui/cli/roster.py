"""The flags that name a roster and say how to read it, for `new` and `camp new`."""

from argparse import ArgumentParser, Namespace
from enum import Enum
from pathlib import Path
from typing import TYPE_CHECKING

from domain.files.faults import Fault, read_at_most
from domain.limits import MAX_NUMBER
from domain.problems import Problem
from domain.roster.cells import MAX_BYTES, OFFERED
from domain.roster.findings import Note, Trouble
from gui.cli.options import add_number
from resources.i18n import _

if TYPE_CHECKING:
    from domain.roster.players import Reading

# The flags that answer each question.
_ADVICE: dict[Enum, Note] = {
    Trouble.COLUMNS_UNCLEAR: Note.USE_FLAGS,
    Trouble.COLUMN_TWICE: Note.USE_FLAGS,
    Trouble.NO_NAMES: Note.USE_FLAGS,
    Trouble.HEADER_UNCLEAR: Note.USE_FIRST_ROW,
}


def add_roster_flags(sub: ArgumentParser) -> None:
    """Add `--roster` and the flags that say how to read it."""
    sub.add_argument(
        "--roster", type=Path, metavar="FILE", help=_("the children: CSV, text, xlsx, xls or ods")
    )
    sub.add_argument("--encoding", choices=OFFERED, metavar="NAME", help=_("the roster's encoding"))
    sub.add_argument("--sheet", metavar="NAME", help=_("the roster's sheet in its workbook"))
    help = _("the column of names: its heading, letter or number; twice for first name and surname")
    sub.add_argument("--name-column", action="append", default=[], metavar="COLUMN", help=help)
    help = _("the column of teams, or none to deal the children out")
    sub.add_argument("--team-column", metavar="COLUMN", help=help)
    add_number(sub, "--first-row", 1, MAX_NUMBER, _("the row of the first child"))


def roster_from(options: Namespace, teams: list[str], *, exactly: bool = False) -> "Reading":
    """Read the roster that the flags name, or with none give the bare `teams`.

    The children are dealt to `teams` if the file names none. With `exactly`, a file with another
    number of teams is refused.
    """
    from domain.roster.guessing import guess_layout
    from domain.roster.players import Reading, grid_of, read

    if not options.roster:
        return Reading(teams=teams)
    if len(options.name_column) > 2:
        raise Problem(Trouble.TOO_MANY_NAME_COLUMNS)
    content = read_at_most(options.roster, MAX_BYTES)
    try:
        grid = grid_of(content, options.encoding, options.sheet)
        layout = guess_layout(grid, options.name_column, options.team_column, options.first_row)
        reading = read(grid, layout)
    except Problem as problem:
        reading = Reading(findings=[problem])
    if exactly and len(reading.teams) not in (0, len(teams)):
        counts = {"found": len(reading.teams), "wanted": len(teams)}
        reading.findings.append(Problem(Trouble.OTHER_NUMBER_OF_TEAMS, **counts))
    if troubles := reading.troubles[:10]:
        advice = [Problem(_ADVICE[each.reason]) for each in troubles if each.reason in _ADVICE]
        raise Problem(Fault.BAD_ROSTER, path=options.roster, problems=troubles + advice)
    reading.deal(teams)
    return reading
