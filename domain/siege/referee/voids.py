"""Taking an entry back, and bringing it back."""

from collections.abc import Container, Iterator, Sequence

from domain.siege.entries import Void
from domain.siege.facts import Fact, PlayerJoined, TeamJoined, Voided, mentions
from domain.siege.referee.moment import Moment
from domain.siege.referee.people import check_room
from domain.siege.refusals import Reason, Refusal


def void(now: Moment, entry: Void) -> Iterator[Fact]:
    journal = now.journal
    if entry.entry not in journal:
        raise Refusal(Reason.UNKNOWN_ENTRY, id=entry.entry)
    if entry.entry in journal.void:
        raise Refusal(Reason.ALREADY_VOID, id=entry.entry)
    taken_back = [entry.entry]
    # Voiding a void restores its entry, however many voids that has.
    for earlier in journal[entry.entry].facts_of(Voided)[:1]:
        taken_back += [v.id for v in journal.voids_of(earlier.entry) if v.id != entry.entry]
    check_voidable(now, taken_back)
    yield from map(Voided, taken_back)


def check_voidable(now: Moment, taken_back: Sequence[str]) -> None:
    """No standing entry may be left with a team or player that is void."""
    journal = now.journal
    void = journal.void_after(taken_back)
    for id in void - journal.void:
        joined = journal[id].facts[0]
        if isinstance(joined, TeamJoined | PlayerJoined) and any(
            {("team", id), ("player", id)}.intersection(mentions(record.facts))
            for record in journal
            if record.id not in void
        ):
            raise Refusal(Reason.IN_USE, name=joined.name)
    for id in journal.void - void:
        facts = journal[id].facts
        check_room(now.state.roster, facts[0])
        if first_unknown(now, facts):
            raise Refusal(Reason.RESTORE_NEEDS_OTHERS)


def first_unknown(now: Moment, facts: Sequence[Fact]) -> str | None:
    """An id that the facts refer to and the game lacks."""
    roster = now.state.roster
    joining = {fact.id for fact in facts if isinstance(fact, TeamJoined)}
    known: dict[str, Container[object]] = {
        "team": joining.union(roster.teams),
        "player": roster.players,
        "building": {building.id for building in now.rules.buildings},
        "upgrade": {upgrade.id for upgrade in now.rules.upgrades},
        "entry": now.journal,
    }
    return next((id for kind, id in mentions(facts) if id not in known[kind]), None)
