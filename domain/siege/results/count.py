"""The final count: what has come in from paper, and what is still missing."""

from collections import Counter
from collections.abc import Container, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from domain.siege.entries import Entry, is_play
from domain.siege.facts import BoxesCounted, Built, Captured, Fighter, SheetNoted, Struck, Tallied
from domain.siege.game import Game
from domain.siege.journal import Record
from domain.siege.rules.ruleset import Building
from domain.siege.state import State
from domain.siege.state.field import BuiltBuilding, Field
from domain.siege.state.timeline import is_final
from domain.teams.roster import Team

MOST_COPIES = 20


class CardToCount(NamedTuple):
    """One of the host's building cards, as typed live and as counted."""

    building: Building
    number: int
    live: Counter[str] | None  # its hits before the count, if anybody followed them
    counted: dict[str, int] | None  # hits by team id
    on_sheet: bool  # false where the base sheet says that it was never built
    taken: frozenset[str]  # the teams whose figures could not be read, and are the live ones

    def differs_for(self, teams: Iterable[str]) -> bool:
        if self.live is None or self.counted is None:
            return False
        return any(self.live[id] != self.counted.get(id, 0) for id in teams)

    @property
    def differs(self) -> bool:
        return self.differs_for([*(self.live or ()), *(self.counted or ())])


class CardsCheck(NamedTuple):
    """Where the player cards of all teams went."""

    issued: int
    held: int
    captured: int
    confiscated: int

    @property
    def lost(self) -> int:
        """The cards that are not accounted for: negative if more came back than went out."""
        return self.issued - self.held - self.captured - self.confiscated


@dataclass
class Count:
    """How far the final count has come, beside what was typed live."""

    live: Field
    captured: dict[str, int]  # by team id, for the sheets that are in
    sheets_from_live: list[Team]  # they could not be read, and the live total was taken
    cards: list[CardToCount]
    dropped_cards: list[BuiltBuilding]  # typed live, but the base sheet denies them
    missing_sheets: list[Team]
    buildings_unknown: bool  # nothing says what the host built
    check: CardsCheck | None
    reopened: bool  # some of its figures are from before the clock was started again

    @property
    def missing_cards(self) -> list[CardToCount]:
        return [card for card in self.cards if card.counted is None]

    @property
    def surplus_cards(self) -> list[CardToCount]:
        """The cards that were counted, and score, although the base sheet denies them."""
        return [card for card in self.cards if not card.on_sheet]

    @property
    def differs(self) -> bool:
        """Whether the live entries contradict the count anywhere."""
        sheets, cards = map(self.sheet_differs, self.captured), (c.differs for c in self.cards)
        return bool(self.dropped_cards) or any(sheets) or any(cards)

    def sheet_differs(self, team: str) -> bool:
        """Whether a sheet contradicts the live figure. One that was read may well show more."""
        counted, live = self.captured[team], self.live.captures_of(team).count
        was_taken = any(each.id == team for each in self.sheets_from_live)
        return counted != live if was_taken else counted < live

    @property
    def complete(self) -> bool:
        lacking = self.missing_sheets or self.missing_cards or self.buildings_unknown
        return not (lacking or self.surplus_cards)


def follows_hits(state: State) -> bool:
    """Whether a building with no hits recorded can be taken for untouched."""
    return state.full_ledger or bool(state.sieges)


def hits_known(state: State, copy: BuiltBuilding) -> bool:
    """Whether somebody has counted the card, or typed the sieges."""
    return bool(copy.counted) or follows_hits(state)


def all_hits_known(state: State) -> bool:
    """Whether the hits on each of the host's buildings are known."""
    host = state.roster.host
    estate = state.field.copies_of(host.id) if host and not follows_hits(state) else []
    return all(copy.counted for copy in estate)


def is_scored(state: State) -> bool:
    """Whether anything that scores has been typed: not starting buildings, nor a house rule."""
    return any(is_play(record.entry) for record in state.timeline)


def live_field(state: State) -> Field:
    """The field as it would be without the final count."""
    live = (r for r in state.timeline if not (is_final(r) or type(r.facts[0]) is SheetNoted))
    return state.replayed(live)


def is_counted(state: State) -> bool:
    """Whether the count is complete. Quick during play, when no total is final yet."""
    return any(map(is_final, state.totals)) and count_of(state).complete


def count_of(state: State) -> Count:
    """The count so far. A figure that play has added to since is missing again."""
    final = {record.id: record for record in state.totals if is_final(record)}
    live = live_field(state) if final else state.field
    teams, host = state.roster.teams, state.roster.host
    sheets = {
        id: final[entries[-1]].facts_of(Tallied)[0]
        for id in teams
        if (entries := state.field.captures_of(id).entries) and entries[-1] in final
    }
    captured = {id: tallied.captured for id, tallied in sheets.items()}
    cards = _building_cards(state, host, live, final) if host else []
    listed = {(card.building.id, card.number) for card in cards}
    built_live = [copy for copy in live.copies_of(host.id) if copy.exists] if host else []
    could_build = any(not building.starting for building in state.rules.buildings_of("host"))
    only_the_house = all(card.building.starting for card in cards)
    missing = [team for id, team in teams.items() if id not in captured]
    return Count(
        live,
        captured,
        [teams[id] for id, tallied in sheets.items() if tallied.from_live],
        cards,
        [copy for copy in built_live if (copy.building.id, copy.number) not in listed],
        missing,
        bool(host) and could_build and only_the_house and cards_built(state) is None,
        None if missing else _check(state, captured),
        any(_is_last_word(state.field, record) for record in state.reopened_counts),
    )


def is_overruled(state: State, record: Record) -> bool:
    """Whether the final count has the last word on something that this record would change."""
    return not is_final(record) and any(_overruled_facts(state.field, record))


def would_be_overruled(game: Game, entry: Entry) -> bool:
    """Whether the final count would have the last word on what the entry changes."""
    if not any(map(is_final, game.state.totals)):
        return False
    trial = game.fork()
    (record,) = trial.record([entry])
    return is_overruled(trial.state, record)


def taken_from_live(paper: BoxesCounted | SheetNoted, figures: Iterable[str]) -> frozenset[str]:
    """Those of a paper's figures that nobody could read."""
    return frozenset(figures).difference(paper.legible) if paper.from_live else frozenset()


def cards_built(state: State) -> dict[str, int] | None:
    """How many cards of each building the host's base sheet says were used."""
    host = state.roster.host
    built = state.sheet(host.id).built if host else None
    return None if built is None else with_starting(state, built)


def with_starting(state: State, built: Mapping[str, int]) -> dict[str, int]:
    """Numbers of cards used, with a starting building's first card whether stated or not."""
    starting = Counter(each.id for each in state.rules.buildings_of("host") if each.starting)
    return dict(starting | Counter(built))


def _is_last_word(field: Field, total: Record) -> bool:
    fact = total.facts[0]
    if isinstance(fact, BoxesCounted):
        copy = field.copies.get((fact.team, fact.building, fact.copy))
        return copy is not None and copy.counted is fact
    return isinstance(fact, Tallied) and total.id in field.captures_of(fact.team).entries


def _overruled_facts(field: Field, record: Record) -> Iterator[bool]:
    for fact in record.facts:
        match fact:
            case Tallied(team) | Captured(winner=Fighter(team), scores=True):
                cards = field.captures_of(team)
                yield cards.final and record.id not in cards.entries
            case Struck(hits=0):
                continue
            case (
                Built(team, building, number)
                | BoxesCounted(team, building, number)
                | Struck(_, team, building, number)
            ):
                copy = field.copies.get((team, building, number))
                if copy is None:  # the base sheet denies it
                    yield True
                else:  # a card's entries keep its builds, even those before its count
                    yield copy.final and (isinstance(fact, Built) or record.id not in copy.entries)


def _building_cards(
    state: State, host: Team, live: Field, final: Container[str]
) -> list[CardToCount]:
    cards, on_sheet = [], cards_built(state)
    raiders = [id for id in state.roster.all_teams if id != host.id]
    for building in state.rules.buildings_of("host"):
        copies = {c.number: c for c in state.field.copies_of(host.id, building.id) if c.exists}
        stated = (on_sheet or {}).get(building.id, 0)
        # A second copy means that there was a first.
        numbers = {*copies, *range(1, min(MOST_COPIES, max([stated, *copies])) + 1)}
        for number in sorted(numbers):
            copy = copies.get(number)
            counted = copy.counted if copy and copy.entries[-1] in final else None
            before = live.copies.get((host.id, building.id, number))
            hits = before.hits if before and hits_known(state, before) else None
            listed = on_sheet is None or number <= stated
            taken = taken_from_live(counted, raiders) if counted else frozenset()
            if taken and hits is None:  # what it was taken from has been voided
                hits = Counter()
            figures = counted.hits if counted else None
            cards.append(CardToCount(building, number, hits, figures, listed, taken))
    return cards


def _check(state: State, captured: dict[str, int]) -> CardsCheck | None:
    """Where the cards of all teams together went: a captured one is at its captor's base."""
    sheets = [state.sheet(team) for team in state.roster.teams]
    if not sheets or any(None in (sheet.issued, sheet.held) for sheet in sheets):
        return None
    return CardsCheck(
        sum(sheet.issued or 0 for sheet in sheets),
        sum(sheet.held or 0 for sheet in sheets),
        sum(captured.values()),
        state.sheet(None).confiscated or 0,
    )
