"""An old entry in today's names, so that it can be corrected after a renaming."""

from msgspec.structs import replace

from domain.siege import facts as f
from domain.siege.entries import Build, Duel, Entry
from domain.siege.journal import Record
from domain.siege.state.roster import Roster


def retold(roster: Roster, record: Record) -> Entry:
    """For a standing entry that is no siege; a siege is rebuilt from its fights."""
    entry, fact = record.entry, record.facts[0]
    names = {each.id: each.name for each in roster.teams.values()}
    names |= {each.id: each.name for each in roster.players.values()}
    if isinstance(entry, Duel) and isinstance(fact, f.Fought):
        one, other = (names[each.player or each.team] for each in (fact.attacker, *fact.blockers))
        return Duel((one, other))
    changes: dict[str, object] = {
        key: names[getattr(fact, key)] for key in ("team", "player") if hasattr(fact, key)
    }
    if isinstance(fact, f.BoxesCounted):
        changes["hits"] = {names[team]: hits for team, hits in fact.hits.items()}
    if isinstance(entry, Build) and entry.paid is not None:
        changes["paid"] = {names[paid.player]: paid.money for paid in record.facts_of(f.Paid)}
    return replace(entry, **changes)
