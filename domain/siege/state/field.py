"""All that scores: buildings, captured cards and adjustments, in game time."""

from bisect import insort
from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from domain.siege.facts import (
    Adjusted,
    BoxesCounted,
    Built,
    Captured,
    CopyKey,
    Fact,
    Mark,
    RulesChanged,
    SheetNoted,
    Struck,
    Tallied,
)
from domain.siege.journal import Record
from domain.siege.rules.ruleset import Building, HouseRules, Ruleset

FIELD_FACTS = frozenset({Built, Struck, BoxesCounted, Captured, Tallied, Adjusted})
_APPLIED = FIELD_FACTS | {SheetNoted, RulesChanged}


@dataclass
class BuiltBuilding:
    """One building card."""

    team: str
    building: Building
    number: int
    builds: list[str] = field(default_factory=list)  # entry ids; one, if all is well
    counted: BoxesCounted | None = None  # the last time that its boxes were given
    boxes: list[str] = field(default_factory=list)  # the team that ticked each
    surplus: Counter[str] = field(default_factory=Counter)  # hits that did not fit, by entry id
    strikes: list[tuple[str, str]] = field(default_factory=list)  # (team, entry id)
    entries: list[str] = field(default_factory=list)
    fell_in: str | None = None  # the siege whose verdict razed it, unless it was counted since

    @property
    def exists(self) -> bool:
        """Whether it was built or counted. If its build is void, only its hits remain."""
        return bool(self.builds or self.counted)

    @property
    def final(self) -> bool:
        """Whether the last count of its boxes was final."""
        return bool(self.counted and self.counted.mark is Mark.FINAL)

    @property
    def lives(self) -> int:
        return self.building.lives - len(self.boxes) if self.exists else 0

    @property
    def razed(self) -> bool:
        return len(self.boxes) == self.building.lives

    @property
    def intact(self) -> bool:
        return self.exists and not self.boxes

    @property
    def hits(self) -> Counter[str]:
        return Counter(self.boxes)

    @property
    def razed_alone_by(self) -> str | None:
        return self.boxes[0] if self.razed and len(set(self.boxes)) == 1 else None

    def tick(self, team: str, hits: int, entry: str) -> None:
        fitting = min(hits, self.building.lives - len(self.boxes))
        self.boxes += [team] * fitting
        self.strikes.append((team, entry))
        if hits > fitting:
            self.surplus[entry] += hits - fitting


@dataclass
class Captures:
    """The scoring cards that a team has captured."""

    count: int = 0
    heard_at: float | None = None  # when its base last gave a total
    entries: list[str] = field(default_factory=list)
    heard: int = 0  # that total
    final: bool = False
    refereed: int = 0  # those taken in the sieges and duels that were typed, whatever the totals


@dataclass
class Estate:
    """The sums over all of one team's building cards."""

    lives: int = 0
    intact: int = 0
    hits: Counter[str] = field(default_factory=Counter)  # by the team that struck
    house_hits: Counter[str] = field(default_factory=Counter)  # those on a starting building
    razed_alone: Counter[str] = field(default_factory=Counter)

    def add(self, copy: BuiltBuilding, sign: int = 1) -> None:
        self.lives += sign * copy.lives
        self.intact += sign if copy.intact else 0
        for team in dict.fromkeys(copy.boxes):
            hits = sign * copy.boxes.count(team)
            self.hits[team] += hits
            if copy.building.starting:
                self.house_hits[team] += hits
        if alone := copy.razed_alone_by:
            self.razed_alone[alone] += sign


class Change(NamedTuple):
    """What some entries changed on the field."""

    teams: set[str]  # whose points may have changed
    copies: dict[CopyKey, bool]  # each with whether it had boxes left before


@dataclass(eq=False)
class Field:
    """The building cards, captured cards and adjustments of all teams, at one moment."""

    rules: Ruleset
    house_rules: HouseRules  # those of this moment
    host: str | None = None
    copies: dict[CopyKey, BuiltBuilding] = field(default_factory=dict)
    # These three are by team id.
    estates: defaultdict[str, Estate] = field(default_factory=lambda: defaultdict(Estate))
    captures: defaultdict[str, Captures] = field(default_factory=lambda: defaultdict(Captures))
    adjusted: Counter[str] = field(default_factory=Counter)  # the sum of bonuses and penalties
    adjustments: list[tuple[str, Adjusted]] = field(default_factory=list)  # each, with its entry
    _taken: Counter[tuple[str, str]] = field(default_factory=Counter)  # by captor and rival
    _by_kind: dict[tuple[str, str], list[BuiltBuilding]] = field(default_factory=dict)
    _standing: dict[tuple[str, str], BuiltBuilding | None] = field(default_factory=dict)

    def apply(self, *records: Record) -> Change:
        """Take in the next records of the timeline."""
        change = Change(set(), {})
        for record in records:
            for fact in record.facts:
                if type(fact) in _APPLIED:
                    self._apply(fact, record, change)
        for key in change.copies:
            if copy := self.copies.get(key):
                self.estates[copy.team].add(copy)
        return change

    def captures_of(self, team: str) -> Captures:
        return self.captures.get(team) or Captures()

    def copies_of(self, team: str, building: str | None = None) -> list[BuiltBuilding]:
        """A team's building cards, in the ruleset's order and then by number."""
        kinds = [building] if building else [each.id for each in self.rules.buildings]
        return [copy for kind in kinds for copy in self._by_kind.get((team, kind), ())]

    def standing(self, team: str, building: str) -> BuiltBuilding | None:
        """The team's standing card of this building. Should two stand, it is the newer one."""
        if (kind := (team, building)) not in self._standing:
            copies = reversed(self._by_kind.get(kind, ()))
            self._standing[kind] = next((copy for copy in copies if copy.lives), None)
        return self._standing[kind]

    def _apply(self, fact: Fact, record: Record, change: Change) -> None:
        entry = record.id
        if type(fact) is Captured:  # most facts are, and `match` is slow
            if fact.scores and self._is_within_cap(fact):
                cards = self.captures[fact.winner.team]
                cards.count += 1
                cards.refereed += 1
                cards.entries.append(entry)
                change.teams.add(fact.winner.team)
            return
        match fact:
            case Struck(attacker, base, building, number, hits, lives) if hits:
                copy = self._edit((base, building, number), entry, change, attacker.team)
                copy.tick(attacker.team, hits, entry)
                copy.fell_in = copy.fell_in if lives else entry
            case Built(team, building, number):
                self._edit((team, building, number), entry, change).builds.append(entry)
            case BoxesCounted(team, building, number, counted):
                key = team, building, number
                earlier = self.copies[key].hits if key in self.copies else ()
                copy = self._edit(key, entry, change, *earlier, *counted)
                copy.counted, copy.entries = fact, [*copy.builds, entry]
                copy.boxes, copy.strikes, copy.surplus, copy.fell_in = [], [], Counter(), None
                for raider, hits in counted.items():
                    copy.tick(raider, hits, entry)
            case Tallied(team, captured, mark):
                cards = Captures(captured, record.at, [entry], captured, mark is Mark.FINAL)
                cards.refereed, self.captures[team] = self.captures[team].refereed, cards
                change.teams.add(team)
            case Adjusted(team, points):
                self.adjustments.append((entry, fact))
                self.adjusted[team] += points
                change.teams.add(team)
            case SheetNoted(str(team), built=dict(built)):
                self._drop_cards_beyond(team, built, entry, change)
            case RulesChanged():
                self.house_rules = fact.new_house_rules or self.house_rules

    def _is_within_cap(self, taken: Captured) -> bool:
        """Count a card against the house rule that caps those of one rival raider team.

        Cards that scored before the cap came use it up, but keep their points.
        """
        cap, pair = self.house_rules.max_cards_per_rival, (taken.winner.team, taken.loser.team)
        if cap is not None and self._taken[pair] >= cap and self.host not in pair:
            return False
        self._taken[pair] += 1
        return True

    def _drop_cards_beyond(
        self, team: str, built: Mapping[str, int], entry: str, change: Change
    ) -> None:
        """Take off the cards that the sheet denies, unless somebody has read such a card."""
        for copy in self.copies_of(team):
            used = max(built.get(copy.building.id, 0), copy.building.starting)
            if copy.number > used and (not copy.counted or copy.counted.mark is Mark.INTERIM):
                key = team, copy.building.id, copy.number
                self._edit(key, entry, change, *copy.hits)
                self._by_kind[team, copy.building.id].remove(copy)
                del self.copies[key]

    def _edit(self, key: CopyKey, entry: str, change: Change, *strikers: str) -> BuiltBuilding:
        """The card that an entry is about to change, as it will the ticks of the `strikers`.

        The card leaves its estate's sums meanwhile.
        """
        team, building, number = key
        if team == self.host:  # no other team's buildings score
            change.teams.update((team, *strikers))
        self._standing.pop((team, building), None)
        if (copy := self.copies.get(key)) is None:
            copy = self.copies[key] = BuiltBuilding(team, self.rules.building(building), number)
            insort(self._by_kind.setdefault((team, building), []), copy, key=lambda c: c.number)
        if key not in change.copies:
            self.estates[team].add(copy, -1)
            change.copies[key] = not copy.razed
        copy.entries.append(entry)
        return copy
