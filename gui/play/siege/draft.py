"""A siege as far as it has been typed. No Qt, and no rules: the referee is asked for those."""

from dataclasses import dataclass, field
from itertools import pairwise

from domain.siege.entries import Shown, Siege, Who
from domain.siege.facts import Besieged, Fighter, Fought
from domain.siege.journal import Record
from domain.siege.state.roster import Roster

NO_STRIKE = ""


@dataclass
class Row:
    """An attacker and then the blockers. What is not chosen follows from the row above."""

    fighters: list[Who] = field(default_factory=list)
    team: str | None = None
    target: str | None = None


@dataclass
class Draft:
    base: str | None = None
    rows: list[Row] = field(default_factory=lambda: [Row()])
    idle: Row = field(default_factory=Row)  # defenders who block nobody
    cursor: int = 0  # one past the rows is the idle one
    typed: str = ""
    locked: bool = False
    blind: bool = False  # hide typed strengths too
    replaces: str | None = None  # the entry that this corrects

    @property
    def current(self) -> Row:
        return self.row(self.cursor)

    @property
    def is_open(self) -> bool:
        return any(row.fighters for row in (*self.rows, self.idle))

    @property
    def wants_attacker(self) -> bool:
        return self.current is not self.idle and not self.current.fighters

    @property
    def names(self) -> list[str]:
        placed = (who for row in (*self.rows, self.idle) for who in row.fighters)
        return [who for who in placed if isinstance(who, str)]

    @property
    def hidden(self) -> bool:
        """The ledger knows strengths that the defenders must not see before they have chosen."""
        return not self.locked and (self.blind or bool(self.names))

    def row(self, index: int) -> Row:
        return self.rows[index] if index < len(self.rows) else self.idle

    def tidy(self, most: int) -> None:
        """Close gaps, and keep one empty row for the next attacker while there is room."""
        for gap, below in pairwise(self.rows):
            if not gap.fighters:  # what was chosen there still holds for whoever takes its place
                below.team = below.team or gap.team
                below.target = gap.target if below.target is None else below.target
        current, last = self.current, self.rows[-1] if self.rows else Row()
        self.rows = [row for row in self.rows if row.fighters]
        if len(self.rows) < most:
            self.rows.append(Row() if last.fighters else last)
        places = (n for n, row in enumerate((*self.rows, self.idle)) if row is current)
        self.cursor = next(places, min(self.cursor, len(self.rows) - 1))


def draft_of(record: Record, roster: Roster) -> Draft:
    """A recorded siege as it would be typed today."""
    assert isinstance(record.entry, Siege)

    def who(fighter: Fighter) -> Who:
        if fighter.player:
            return roster.players[fighter.player].name
        usual = fighter.upgraded == (fighter.strength > 1)
        return Shown(fighter.strength, upgraded=None if usual else fighter.upgraded)

    rows = [
        Row([*map(who, (f.attacker, *f.blockers))], f.attacker.team, said.target or NO_STRIKE)
        for f, said in zip(record.facts_of(Fought), record.entry.fights, strict=False)
    ]
    besieged = record.facts_of(Besieged)[0]
    idle = Row([*map(who, besieged.idle)])
    return Draft(besieged.base, rows, idle, len(rows) - 1, replaces=record.id)


@dataclass
class SiegeState:
    """What the siege page keeps."""

    draft: Draft = field(default_factory=Draft)
