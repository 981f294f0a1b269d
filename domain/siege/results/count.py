"""The final count: what has come in from paper, and what is still missing."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from domain.siege.entries import Entry, Sheet, Void
from domain.siege.facts import BoxesCounted, Confiscated, Tallied
from domain.siege.journal import Journal, Record
from domain.siege.rules.ruleset import Building
from domain.siege.state import State
from domain.siege.state.field import BuiltBuilding, Field
from domain.siege.state.roster import Team

MOST_COPIES = 20


class BuildingCard(NamedTuple):
    building: Building
    number: int
    live: Counter[str] | None  # its hits before the count, if anybody followed them
    counted: dict[str, int] | None  # hits by team id
    on_sheet: bool  # false where the base sheet says that it was never built

    @property
    def differs(self) -> bool:
        return self.live is not None and self.counted not in (None, self.live)


class CardsCheck(NamedTuple):
    issued: int
    held: int
    captured: int
    confiscated: int

    @property
    def lost(self) -> int:
        """Negative if more came back than went out."""
        return self.issued - self.held - self.captured - self.confiscated


@dataclass
class Count:
    live: Field
    captured: dict[str, int]  # by team id, for the sheets that are in
    cards: list[BuildingCard]
    missing_sheets: list[Team]
    buildings_unknown: bool  # nothing says what the host built
    check: CardsCheck | None

    @property
    def missing_cards(self) -> list[BuildingCard]:
        return [card for card in self.cards if card.counted is None]

    @property
    def surplus_cards(self) -> list[BuildingCard]:
        """They score, though the base sheet says that they were never used."""
        return [card for card in self.cards if not card.on_sheet]

    @property
    def complete(self) -> bool:
        lacking = self.missing_sheets or self.missing_cards or self.buildings_unknown
        return not (lacking or self.surplus_cards)


def follows_hits(state: State) -> bool:
    """Whether a building with no hits recorded can be taken for untouched."""
    return state.full_ledger or bool(state.sieges)


def hits_known(state: State, copy: BuiltBuilding) -> bool:
    return copy.counted or follows_hits(state)


def is_final(state: State, record: Record) -> bool:
    """A total that says so, or one taken when time was up."""
    fact = record.facts[0]
    time_was_up = record.at >= state.clock.whistle
    return isinstance(fact, Tallied | BoxesCounted) and (fact.final or time_was_up)


def is_counted(state: State) -> bool:
    """Quick during play, when no total is final yet."""
    return any(is_final(state, record) for record in state.totals) and count_of(state).complete


def count_of(state: State) -> Count:
    """A count that something has been added to since is no longer the last word: it is missing."""
    final = {record.id for record in state.totals if is_final(state, record)}
    live = state.replayed(r for r in state.timeline if r.id not in final) if final else state.field
    teams = state.roster.teams
    captured = {
        id: cards.count
        for id in teams
        if final.intersection((cards := state.field.captures_of(id)).entries[-1:])
    }
    host = state.roster.host
    building_cards = _building_cards(state, host, live, final) if host else []
    could_build = any(not building.starting for building in state.rules.buildings_of("host"))
    only_the_house = all(card.building.starting for card in building_cards)
    unknown = bool(host) and could_build and only_the_house and cards_built(state) is None
    missing = [team for id, team in teams.items() if id not in captured]
    return Count(
        live,
        captured,
        building_cards,
        missing,
        unknown,
        None if missing else _check(state, captured),
    )


def live_confiscations(journal: Journal) -> int:
    return sum(bool(record.facts_of(Confiscated)) for record in journal.active())


def cards_built(state: State) -> dict[str, int] | None:
    """How many cards of each building the host's base sheet says were used."""
    host = state.roster.host
    built = state.sheet(host.id).built if host else None
    return None if built is None else _with_starting(state, built)


def live_cards_built(state: State, live: Field) -> dict[str, int]:
    """Nothing, if the console knows only of what the host began with."""
    host = state.roster.host
    copies = [copy for copy in live.copies_of(host.id) if copy.exists] if host else []
    built = Counter(copy.building.id for copy in copies)
    return {} if built == _with_starting(state, {}) and not follows_hits(state) else built


def stating_cards_built(state: State, host: Team, typed: Mapping[str, int]) -> list[Entry]:
    """The sheet's figures. A card above them that only the count knew of is taken back."""
    built = _with_starting(state, {id: min(n, MOST_COPIES) for id, n in typed.items() if n})
    if built == cards_built(state):
        return []
    live = state.replayed(record for record in state.timeline if not is_final(state, record))
    dropped = [
        Void(record.id)
        for record in state.timeline
        for card in record.facts_of(BoxesCounted)
        if card.team == host.id
        and card.copy > built.get(card.building, 0)
        and (card.team, card.building, card.copy) not in live.copies
    ]
    return [*dropped, Sheet(host.name, built=built)]


def _with_starting(state: State, built: Mapping[str, int]) -> dict[str, int]:
    """A starting building has its first card, whether the sheet counts that or not."""
    starting = Counter(each.id for each in state.rules.buildings_of("host") if each.starting)
    return dict(starting | Counter(built))


def _building_cards(state: State, host: Team, live: Field, final: set[str]) -> list[BuildingCard]:
    cards, on_sheet = [], cards_built(state)
    for building in state.rules.buildings_of("host"):
        copies = {c.number: c for c in state.field.copies_of(host.id, building.id) if c.exists}
        stated = (on_sheet or {}).get(building.id, 0)
        # A second copy means that there was a first.
        numbers = {*copies, *range(1, min(MOST_COPIES, max([stated, *copies])) + 1)}
        for number in sorted(numbers):
            copy = copies.get(number)
            counted = dict(copy.hits) if copy and final.intersection(copy.entries[-1:]) else None
            before = live.copies.get((host.id, building.id, number))
            hits = before.hits if before and hits_known(state, before) else None
            listed = on_sheet is None or number <= stated
            cards.append(BuildingCard(building, number, hits, counted, listed))
    return cards


def _check(state: State, captured: dict[str, int]) -> CardsCheck | None:
    """Over all teams together, as a captured card is counted at its captor's base."""
    sheets = [state.sheet(team) for team in state.roster.teams]
    if not sheets or any(None in (sheet.issued, sheet.held) for sheet in sheets):
        return None
    return CardsCheck(
        sum(sheet.issued or 0 for sheet in sheets),
        sum(sheet.held or 0 for sheet in sheets),
        sum(captured.values()),
        state.sheet(None).confiscated or 0,
    )
