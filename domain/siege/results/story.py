"""What there is to tell of a game. Every event here is a recorded fact."""

from collections.abc import Iterator
from enum import Enum, auto
from math import inf
from typing import NamedTuple

from domain.siege.facts import Besieged, BoxesCounted, Captured, Fighter, Fought, Struck
from domain.siege.journal import Record
from domain.siege.results.count import hits_known, is_final
from domain.siege.results.leads import Lead, changes_of_lead
from domain.siege.state import State
from domain.siege.state.field import BuiltBuilding, Field
from domain.siege.state.roster import Team


class HouseState(Enum):
    PERFECT = auto()
    HOUSE_UNTOUCHED = auto()
    SCRATCHED = auto()
    BATTERED = auto()
    BARELY_STANDING = auto()
    REBUILT = auto()
    RAZED = auto()


class FirstBlood(NamedTuple):
    record: Record
    team: Team
    copy: BuiltBuilding
    certain: bool  # false if the cards show hits that were never typed, and may be earlier


class Fall(NamedTuple):
    record: Record
    team: Team  # that struck the last blow
    copy: BuiltBuilding
    alone: bool


class Held(NamedTuple):
    record: Record
    team: Team
    attackers: int
    stopped: int
    hits: int


Event = FirstBlood | Fall | Lead | Held


def has_timeline(state: State) -> bool:
    """It takes fights. Totals say how things stood, never when they happened."""
    return next(_fights(state), None) is not None


def has_chart(state: State) -> bool:
    """With the clock never started, the fights have an order but no times."""
    return any(record.at for record in _fights(state))


def last_live_moment(state: State) -> float:
    """Where a replay stops, so that it does not give the final count away."""
    counting = count_begins(state)
    return max([0, *(record.at for record in state.timeline if record.at < counting)])


def count_begins(state: State) -> float:
    return min((each.at for each in state.totals if is_final(state, each)), default=inf)


def may_be_in_play(state: State) -> bool:
    """With or without a clock: time is left, and the count has not begun."""
    clock = state.clock
    time_left = clock.phase != "ended" and clock.reached < clock.whistle
    return time_left and count_begins(state) == inf


def estate_of(state: State) -> list[BuiltBuilding]:
    """All that the host has built, the razed too."""
    host = state.roster.host
    return [copy for copy in state.field.copies_of(host.id) if copy.exists] if host else []


def house_state(state: State) -> HouseState | None:
    """Of the house that the host began with, or of the whole estate if it began with none."""
    estate = estate_of(state)
    if not estate:
        return None
    first = next((copy.building for copy in estate if copy.building.starting), None)
    house = [copy for copy in estate if copy.building == first] or estate
    if not any(hits_known(state, copy) for copy in house):
        return None  # unknown is not untouched
    standing = [copy for copy in house if copy.lives]
    if not standing:
        return HouseState.RAZED
    if first and len(house) > len(standing):
        return HouseState.REBUILT
    if all(copy.intact for copy in house):
        return HouseState.PERFECT if all(c.intact for c in estate) else HouseState.HOUSE_UNTOUCHED
    left, whole = sum(copy.lives for copy in house), sum(copy.building.lives for copy in house)
    if 3 * left >= 2 * whole:
        return HouseState.SCRATCHED
    return HouseState.BATTERED if 3 * left >= whole else HouseState.BARELY_STANDING


def events(state: State) -> list[Event]:
    """In game time. What the final count has contradicted is left untold."""
    if not has_timeline(state):
        return []
    found: list[Event] = [*_strikes(state), *_best_held(state), *changes_of_lead(state)]
    order = {record.id: number for number, record in enumerate(state.timeline)}
    return sorted(found, key=lambda event: order[event.record.id])


def biggest_sieges(state: State, most: int = 2) -> list[Record]:
    """By the fighters in them, and then by their strength."""

    def size(siege: Record) -> tuple[int, int]:
        fighters = [*attackers_of(siege), *defenders_of(siege)]
        return len(fighters), sum(fighter.strength for fighter in fighters)

    return sorted(state.sieges, key=size, reverse=True)[:most]


def base_of(state: State, siege: Record) -> Team:
    return state.roster.teams[siege.facts_of(Besieged)[0].base]


def how_held(state: State, siege: Record) -> Held:
    base = base_of(state, siege)
    stopped = sum(taken.winner.team == base.id for taken in siege.facts_of(Captured))
    hits = sum(struck.hits for struck in siege.facts_of(Struck))
    return Held(siege, base, len(attackers_of(siege)), stopped, hits)


def attackers_of(siege: Record) -> list[Fighter]:
    return [fought.attacker for fought in siege.facts_of(Fought)]


def defenders_of(siege: Record) -> list[Fighter]:
    blockers = [blocker for fought in siege.facts_of(Fought) for blocker in fought.blockers]
    return [*blockers, *siege.facts_of(Besieged)[0].idle]


def _fights(state: State) -> Iterator[Record]:
    """Outside a full ledger, a duel is typed only by chance."""
    yield from state.sieges
    if state.full_ledger:
        yield from (record for record in state.timeline if record.facts_of(Fought))


def _has_untimed_hits(state: State) -> bool:
    struck = state.replayed(r for r in state.timeline if not r.facts_of(BoxesCounted)).copies
    return any(
        copy.hits - struck[key].hits if key in struck else copy.hits
        for key, copy in state.field.copies.items()
    )


def _strikes(state: State) -> Iterator[Event]:
    teams, host = state.roster.teams, state.roster.host
    field, is_first = Field(state.rules), True
    for record in state.timeline:
        strikes = [
            each for each in record.facts_of(Struck) if each.hits and host and each.base == host.id
        ]
        keys = [(each.base, each.building, each.copy) for each in strikes]
        stood = {key for key in keys if key not in field.copies or not field.copies[key].razed}
        if strikes and is_first:
            is_first = False
            # Hits that a count had already shown came earlier, and we know not when.
            first = not any(copy.boxes for copy in field.copies_of(strikes[0].base))
            if first and strikes[0].attacker.team in state.field.copies[keys[0]].boxes:
                team, copy = teams[strikes[0].attacker.team], state.field.copies[keys[0]]
                yield FirstBlood(record, team, copy, not _has_untimed_hits(state))
        field.apply(record)
        for key in dict.fromkeys(keys):
            copy, in_the_end = field.copies[key], state.field.copies[key]
            if (
                key in stood
                and copy.razed
                and in_the_end.razed
                and copy.boxes[-1] in in_the_end.boxes
            ):
                last = copy.boxes[-1]
                yield Fall(record, teams[last], in_the_end, in_the_end.razed_alone_by == last)


def _best_held(state: State) -> Iterator[Held]:
    defences = (how_held(state, siege) for siege in state.sieges)
    best = max(defences, key=lambda each: (each.stopped, -each.hits), default=None)
    if best and best.stopped:
        yield best
