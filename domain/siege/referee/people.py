"""What a change of teams means in a field game: starting buildings, and a host that stays."""

from collections.abc import Container, Iterator

from domain.recording import Refusal
from domain.siege.entries import is_play
from domain.siege.facts import Built, Fact
from domain.siege.journal import Journal, Place, Record
from domain.siege.referee.context import RefereeContext
from domain.siege.referee.refusals import Reason
from domain.siege.rules.ruleset import Side
from domain.teams.entries import RosterEntry
from domain.teams.facts import HostChanged, TeamJoined
from domain.teams.judging import judge_change


def change_roster(context: RefereeContext, entry: RosterEntry) -> Iterator[Fact]:
    """Judge a change in a field game, where a team's side decides its starting buildings."""
    roster = context.state.roster
    yield (fact := judge_change(roster, entry, context.id))
    hosting: dict[str, bool] = {}
    if isinstance(fact, TeamJoined):
        hosting = {fact.id: fact.host}
    elif isinstance(fact, HostChanged):
        _refuse_play(context.journal.active())
        hosting = {id: id == fact.team for id in roster.all_teams}
    for team, is_host in hosting.items():
        side: Side = "host" if is_host else "raider"
        yield from (Built(team, b.id, 1) for b in context.rules.buildings_of(side) if b.starting)


def check_after_the_host(journal: Journal, place: Place) -> None:
    """Refuse play that would be sorted before a change of host."""
    changes = (record for record in journal.active() if isinstance(record.facts[0], HostChanged))
    if any(place < journal.place(change) for change in changes):
        raise Refusal(Reason.BEFORE_THE_HOST)


def check_host_kept(journal: Journal, void: Container[str]) -> None:
    """Check that with just these entries void, all play keeps the host that it had."""
    records = journal.in_order()
    for at, record in enumerate(records):
        if isinstance(record.facts[0], HostChanged):
            stands, stood = record.id not in void, record.id not in journal.void
            if stands or stood:
                affected = records[:at] if stands and stood else records
                _refuse_play([each for each in affected if each.id not in void])


def _refuse_play(records: list[Record]) -> None:
    if play := [record for record in records if is_play(record.entry)]:
        minute = int(min(record.at for record in play) // 60)
        raise Refusal(Reason.HOST_IN_PLAY, count=len(play), minute=minute)
