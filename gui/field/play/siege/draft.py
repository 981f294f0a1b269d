"""A siege as far as it has been entered."""

from enum import IntEnum
from itertools import pairwise
from typing import NamedTuple

from msgspec import Struct, field

from domain.siege.corrections import as_shown
from domain.siege.entries import Shown, Who
from domain.siege.facts import Besieged, Fighter, Fought
from domain.siege.journal import Record
from domain.siege.referee.context import RefereeContext
from domain.teams.roster import Roster, Team
from reports.words.terms import clock_time

NO_STRIKE = ""  # in place of a target


class SiegeStep(IntEnum):
    """The three steps of a siege, in the rulebook's order."""

    BLOCKS = 0
    CARDS = 1
    VERDICT = 2


class FighterSlot(Struct, frozen=True):
    """One fighter on the board. The name and the card are each optional."""

    player: str | None = None  # an id, so that a renaming does no harm
    strength: int | None = None
    upgrades: tuple[str, ...] | None = None
    upgraded: bool | None = None

    @property
    def is_shown(self) -> bool:
        return self.strength is not None or self.upgrades is not None


class BoardPlace(NamedTuple):
    """Where a fighter stands on the board. The row after the last holds the idle defenders."""

    row: int
    column: int


class DraftRow(Struct):
    """An attacker and then the blockers. What is not chosen follows from the row above."""

    fighters: list[FighterSlot] = []
    team: str | None = None
    target: str | None = None
    onward: str | None = None  # the target that the rows below follow


class SiegeDraft(Struct):
    """The siege on the board, with all that is typed and chosen for it."""

    id: str | None = None  # of the entry that it will become
    base: str | None = None
    rows: list[DraftRow] = field(default_factory=lambda: [DraftRow()])
    idle: DraftRow = field(default_factory=DraftRow)  # defenders who block nobody
    step: SiegeStep = SiegeStep.BLOCKS
    cursor: int = 0  # the row that the next blocker joins
    selected: BoardPlace | None = None  # whose card is being asked for
    by_upgrades: bool = False  # that card is being given by its upgrades
    typed: str = ""
    blind: bool = False  # hide the strengths given, too, while the defenders choose
    from_sheet: bool = False  # it was settled on paper, at `time`
    time: str = ""  # as typed, for a sheet or a correction
    replaces: str | None = None  # the entry that this corrects

    @property
    def current(self) -> DraftRow:
        return self.row(self.cursor)

    @property
    def slots(self) -> dict[BoardPlace, FighterSlot]:
        """Everybody on the board, in the order in which cards are shown."""
        return {
            BoardPlace(number, column): slot
            for number, row in enumerate((*self.rows, self.idle))
            for column, slot in enumerate(row.fighters)
        }

    @property
    def placed(self) -> dict[str, BoardPlace]:
        """Where each named player stands."""
        return {slot.player: place for place, slot in self.slots.items() if slot.player}

    @property
    def is_open(self) -> bool:
        return bool(self.slots or self.replaces)

    @property
    def has_own_time(self) -> bool:
        return self.from_sheet or bool(self.replaces)

    @property
    def keys_remove(self) -> bool:
        """Whether Backspace and Delete take fighters off, as they do when a correction opens."""
        return self.step is not SiegeStep.CARDS or (bool(self.replaces) and self.selected is None)

    @property
    def wants_attacker(self) -> bool:
        return self.current is not self.idle and not self.current.fighters

    @property
    def blocked_row(self) -> int:
        """The row that a tapped defender joins: the cursor's, or the one above an empty row."""
        return max(0, self.cursor - self.wants_attacker)

    def row(self, index: int) -> DraftRow:
        return self.rows[index] if index < len(self.rows) else self.idle

    def besieged(self, roster: Roster) -> Team:
        """The team whose base it is: the one chosen, even if it has since left, or the host."""
        return roster.all_teams.get(self.base or "") or roster.team_or_host(None)

    def is_attacker(self, place: BoardPlace) -> bool:
        return place.column == 0 and place.row < len(self.rows)

    def following(self) -> "SiegeDraft":
        """The empty draft that comes after this one. A stack of sheets is from one base."""
        base = self.base if self.from_sheet else None
        return SiegeDraft(base=base, blind=self.blind, from_sheet=self.from_sheet)

    def aim(self, index: int, building: str) -> None:
        """Choose an attacker's target. Only those who are added afterwards follow it."""
        self.rows[index].target, self.cursor = building, index
        if not any(row.fighters for row in self.rows[index + 1 :]):
            self.rows[index].onward = building

    def tidy(self, most: int) -> None:
        """Close gaps, and keep one empty row for the next attacker while there is room."""
        for gap, below in pairwise(self.rows):
            if not gap.fighters:  # what was chosen there still holds for whoever takes its place
                below.team = below.team or gap.team
                below.onward = gap.onward if below.onward is None else below.onward
                if not below.fighters and below.target is None:
                    below.target = gap.target
        current, last = self.current, self.rows[-1] if self.rows else DraftRow()
        self.rows = [row for row in self.rows if row.fighters]
        if len(self.rows) < most:
            self.rows.append(DraftRow() if last.fighters else last)
        places = (n for n, row in enumerate((*self.rows, self.idle)) if row is current)
        self.cursor = next(places, min(self.cursor, len(self.rows) - 1))


def draft_of(record: Record, context: RefereeContext) -> SiegeDraft:
    """A recorded siege with the cards that it was judged by. The context is the game before it."""
    siege, besieged = as_shown(context, record), record.facts_of(Besieged)[0]

    def slot(fighter: Fighter, shown: Who) -> FighterSlot:
        assert isinstance(shown, Shown)
        return FighterSlot(fighter.player, shown.strength, shown.upgrades, shown.upgraded)

    rows = [
        DraftRow(
            [*map(slot, (fought.attacker, *fought.blockers), (said.attacker, *said.blockers))],
            fought.attacker.team,
            said.target or NO_STRIKE,
        )
        for fought, said in zip(record.facts_of(Fought), siege.fights, strict=False)
    ]
    return SiegeDraft(
        base=besieged.base,
        rows=rows or [DraftRow()],
        idle=DraftRow([*map(slot, besieged.idle, siege.idle)]),
        cursor=max(0, len(rows) - 1),
        time=clock_time(record.at),
        replaces=record.id,
    )
