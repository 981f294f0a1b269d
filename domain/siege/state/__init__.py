"""The game as the standing facts leave it."""

from bisect import insort
from collections import Counter
from collections.abc import Iterable
from copy import copy

from msgspec.structs import replace

from domain.place_points import USUAL_SCALE
from domain.siege.facts import (
    Besieged,
    BoxesCounted,
    ClockSet,
    Fact,
    Fought,
    HostChanged,
    HouseRuleBroken,
    Printed,
    RulesChanged,
    SetUp,
    SheetNoted,
    Tallied,
    TeamJoined,
    Voided,
    stated,
)
from domain.siege.journal import Record
from domain.siege.rules.ruleset import Ruleset
from domain.siege.state.clock import Clock
from domain.siege.state.field import FIELD_FACTS, Field
from domain.siege.state.ledger import LEDGER_FACTS, Ledger
from domain.siege.state.roster import ROSTER_FACTS, Roster
from domain.theme import Theme, with_theme

SPARES = ""  # in place of a team's id, for the cards that have no team
_TOTALS = frozenset({Tallied, BoxesCounted})
_TIMELESS = frozenset({ClockSet, Voided})


def game_time(record: Record) -> float:
    """A team's starting buildings stand before anything happens, whenever it was typed."""
    return -1 if type(record.facts[0]) in (TeamJoined, HostChanged) else record.at


def changed_rules(rules: Ruleset, change: RulesChanged) -> Ruleset:
    return replace(change.ruleset or rules, **stated(change, "points", "house_rules"))


class State:
    def __init__(self, rules: Ruleset, records: Iterable[Record] = ()) -> None:
        self.first_rules = self.own_rules = rules  # as the game began, and in force
        self.rules = rules  # those in force, under the theme's names and pictures
        self.theme: Theme | None = None
        self.title: str | None = None
        self.full_ledger = False
        self.roster = Roster()
        self.ledger = Ledger()
        self.clock = Clock()
        self.sieges: list[Record] = []
        self.breaches: list[tuple[str, HouseRuleBroken]] = []
        self.timeline: list[Record] = []  # what bears on the field, in game time
        self.totals: list[Record] = []  # those of it that were read off paper
        self.printed: Counter[str] = Counter()  # the last serial, by team id
        self.scale = USUAL_SCALE
        self._sheets: dict[str | None, SheetNoted] = {}
        self._field: Field | None = None
        for record in records:
            self.apply(record)

    def apply(self, record: Record) -> None:
        """Take in the next record in the order recorded. Never fails, and never judges."""
        if record.at > self.clock.reached and type(record.facts[0]) not in _TIMELESS:
            self.clock.reached = record.at
        on_field = False
        for fact in record.facts:
            kind = type(fact)
            if kind in LEDGER_FACTS:
                self.ledger.apply(fact, record.id)
            if kind in FIELD_FACTS:
                on_field = True
            elif kind in ROSTER_FACTS:
                self.roster.apply(fact)
                if kind is HostChanged:  # its record deals the starting buildings anew
                    self.timeline = [each for each in self.timeline if game_time(each) >= 0]
                    self._field = None
            elif kind not in LEDGER_FACTS and kind is not Fought:
                self._note(fact, record)
        if on_field:
            if type(record.facts[0]) in _TOTALS:
                self.totals.append(record)
            if self.timeline and game_time(record) < game_time(self.timeline[-1]):
                insort(self.timeline, record, key=game_time)
                self._field = None
            else:
                self.timeline.append(record)
                if self._field:
                    self._field.apply(record)

    def copy(self) -> "State":
        twin = copy(self)
        twin.roster, twin.ledger = self.roster.copy(), self.ledger.copy()
        for name in ("clock", "sieges", "breaches", "timeline", "totals", "printed", "_sheets"):
            setattr(twin, name, copy(getattr(self, name)))
        twin._field = None
        return twin

    def _note(self, fact: Fact, record: Record) -> None:
        match fact:
            case Besieged():
                insort(self.sieges, record, key=game_time)
            case HouseRuleBroken():
                self.breaches.append((record.id, fact))
            case ClockSet():
                self.clock.set(fact, record.at)
            case SetUp(title, minutes, full_ledger, scale, theme):
                if theme:
                    self._set_rules(self.own_rules, theme)
                self.scale = scale or self.scale
                self.title = title or self.title
                self.clock.minutes = minutes or self.clock.minutes
                self.full_ledger = self.full_ledger if full_ledger is None else full_ledger
            case RulesChanged():
                self._set_rules(changed_rules(self.own_rules, fact), self.theme)
            case SheetNoted(team):
                noted = stated(fact, "issued", "held", "built", "confiscated")
                self._sheets[team] = replace(self.sheet(team), **noted)
            case Printed(serials, spares):
                self.printed |= Counter(serials | {SPARES: spares})

    def _set_rules(self, own: Ruleset, theme: Theme | None) -> None:
        self.own_rules, self.theme = own, theme
        self.rules, self._field = with_theme(own, theme), None

    def sheet(self, team: str | None) -> SheetNoted:
        """All that has been noted from a base's sheet, or with no team from the bank's."""
        return self._sheets.get(team) or SheetNoted(team)

    @property
    def field(self) -> Field:
        if self._field is None:
            self._field = self.replayed(self.timeline)
        return self._field

    def field_at(self, at: float) -> Field:
        if not self.timeline or game_time(self.timeline[-1]) <= at:
            return self.field
        return self.replayed(record for record in self.timeline if game_time(record) <= at)

    def replayed(self, records: Iterable[Record]) -> Field:
        field = Field(self.rules)
        for record in records:
            field.apply(record)
        return field
