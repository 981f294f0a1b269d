"""The game as the standing facts leave it."""

from bisect import insort
from collections import Counter
from collections.abc import Callable, Iterable
from copy import copy
from itertools import takewhile

from msgspec.structs import replace

from domain.ground import Ground
from domain.place_points import USUAL_SCALE
from domain.siege.entries import is_play
from domain.siege.facts import (
    Besieged,
    BoxesCounted,
    ClockSet,
    Fact,
    Fought,
    HandicapsSet,
    HouseRuleBroken,
    Mark,
    Printed,
    RulesChanged,
    SetUp,
    SheetNoted,
    Voided,
    stated,
)
from domain.siege.journal import Record
from domain.siege.rules.ruleset import Ruleset
from domain.siege.rules.theming import with_theme
from domain.siege.state.clock import Clock
from domain.siege.state.field import FIELD_FACTS, Field
from domain.siege.state.ledger import LEDGER_FACTS, Ledger
from domain.siege.state.timeline import Timeline
from domain.siege.state.timeline import game_time as game_time
from domain.teams.facts import HostChanged, TeamJoined
from domain.teams.roster import ROSTER_FACTS, Roster
from domain.theme import Theme

SPARES = ""  # in place of a team's id, for the cards that have no team
_TIMELESS = frozenset({ClockSet, Voided})


def changed_rules(rules: Ruleset, change: RulesChanged) -> Ruleset:
    return replace(change.ruleset or rules, **stated(change, "points", "house_rules"))


def begins_play(record: Record) -> bool:
    """Whether the record is play, or a start of the clock."""
    fact = record.facts[0]
    if isinstance(fact, ClockSet):
        return fact.action == "start"
    return is_play(record.entry)


class State:
    """Everything that is known of a game: its rules, people, clock, cards and field."""

    def __init__(self, rules: Ruleset, records: Iterable[Record] = ()) -> None:
        self.first_rules = self.own_rules = rules  # as the game began, and in force
        self.rules = rules  # those in force, under the theme's names and pictures
        self.opening_house_rules = rules.house_rules  # a change in play is in the timeline
        self.house_rules_changed = False  # in play
        self.fitted = False  # whether a fit made them from the shipped ones, and nobody since
        self.theme: Theme | None = None
        self.title: str | None = None
        self.full_ledger = False
        self.ground = Ground()
        self.handicaps: dict[str, int] = {}  # per cent, by the id of each team that has one
        self.head_starts: dict[str, int] = {}  # points, likewise
        self.starters: frozenset[str] = frozenset()  # the teams' ids when play began
        self.roster = Roster()
        self.ledger = Ledger()
        self.clock = Clock()
        self.sieges: list[Record] = []
        self.breaches: list[tuple[str, HouseRuleBroken]] = []
        self.totals: list[Record] = []  # every `tally` and `boxes`, in the order recorded
        self.printed: Counter[str] = Counter()  # the last serial, by team id
        self.scale = USUAL_SCALE
        self._sheets: dict[str | None, SheetNoted] = {}
        self._timeline = Timeline()
        self._field: Field | None = None
        for record in records:
            self.apply(record)

    def apply(self, record: Record) -> None:
        """Take in the next record in the order recorded. Never fails, and never judges."""
        if record.at > self.clock.reached and type(record.facts[0]) not in _TIMELESS:
            self.clock.reached = record.at
        if not self.starters and begins_play(record):
            self.starters = frozenset(self.roster.teams)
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
                    self._timeline.drop_starting_buildings()
                if kind in (HostChanged, TeamJoined):
                    self._field = None
            elif kind not in LEDGER_FACTS and kind is not Fought:
                self._note(fact, record)
        if on_field:
            if record.is_a_total:
                self.totals.append(record)
            if not self._timeline.add(record):
                self._field = None
            elif self._field:
                self._field.apply(record)

    def copy(self) -> "State":
        twin = copy(self)
        twin.roster, twin.ledger = self.roster.copy(), self.ledger.copy()
        for name in ("clock", "sieges", "breaches", "totals", "printed", "_sheets"):
            setattr(twin, name, copy(getattr(self, name)))
        twin._timeline, twin._field = self._timeline.copy(), None
        return twin

    def _note(self, fact: Fact, record: Record) -> None:
        match fact:
            case Besieged():
                insort(self.sieges, record, key=game_time)
            case HouseRuleBroken():
                self.breaches.append((record.id, fact))
            case ClockSet():
                self.clock.set(fact, record.at)
                if fact.action == "start":
                    self._timeline.reopen(record, fact)
            case SetUp(title, minutes, full_ledger, scale, theme, ground, fitted):
                if theme:
                    self._set_rules(self.own_rules, theme)
                self.scale = scale or self.scale
                self.ground = ground or self.ground
                self.fitted = self.fitted if fitted is None else fitted
                self.title = title or self.title
                self.clock.minutes = minutes or self.clock.minutes
                self.full_ledger = self.full_ledger if full_ledger is None else full_ledger
            case HandicapsSet(per_cent, points):
                self.handicaps, self.head_starts = per_cent, points or {}
            case RulesChanged():
                self._set_rules(changed_rules(self.own_rules, fact), self.theme)
                self.fitted = False
                if fact.in_play:
                    self.house_rules_changed = True
                    self._timeline.add(record)
                else:
                    self.opening_house_rules = fact.new_house_rules or self.opening_house_rules
            case SheetNoted(team):
                noted = stated(fact, "issued", "held", "built", "confiscated")
                if team and fact.built is not None:
                    noted |= {"from_live": fact.from_live, "legible": fact.legible}
                    self._timeline.add_sheet(team, record)
                    self._field = None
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
    def timeline(self) -> list[Record]:
        """The records that bear on the field: play in game time, then the final count."""
        return self._timeline.records

    @property
    def reopened_counts(self) -> list[Record]:
        """The totals marked final after which the clock was started again."""
        return [count for period in self._timeline.periods[:-1] for count in period.counts]

    @property
    def field(self) -> Field:
        if self._field is None:
            self._field = self.replayed(self.timeline)
        return self._field

    def field_at(self, at: float) -> Field:
        """The field as the chart has it at a game time."""
        if self._is_past_all_play(at):
            return self.field
        return self.replayed(takewhile(lambda record: game_time(record) <= at, self.timeline))

    def field_met(self, at: float, precedes: Callable[[Record], bool] | None = None) -> Field:
        """The field that a new entry for this time meets. See `Timeline.around` for `precedes`.

        The final count is not on it yet. But where no card of a building stands and the count
        has one, that card is there, so that a late siege can strike it and a late build name it.
        """
        if not precedes and self._is_past_all_play(at):
            return self.field
        earlier, counts = self._timeline.around(at, precedes or (lambda _record: True))
        field = self.replayed(earlier)
        newest = {
            (card.team, card.building, card.copy): (card, record)
            for record in counts
            for card in record.facts_of(BoxesCounted)
        }
        for key, (card, record) in sorted(newest.items()):
            if not field.standing(card.team, card.building):
                hits = card.hits if key in field.copies else {}
                field.apply(replace(record, facts=(replace(card, hits=hits, mark=Mark.PLAIN),)))
        return field

    def replayed(self, records: Iterable[Record]) -> Field:
        """A new field with only these records on it."""
        host = self.roster.host
        field = Field(self.rules, self.opening_house_rules, host.id if host else None)
        field.apply(*records)
        return field

    def _is_past_all_play(self, at: float) -> bool:
        """Whether nothing in the timeline comes after this time. Quick, and false if unsure."""
        first, *later = self._timeline.periods
        return not (later or first.counts) and (not first.play or game_time(first.play[-1]) <= at)
