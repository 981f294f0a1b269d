"""Works out the entries that put a game right: after a refusal, a slip or a change of rules."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from domain.problems import Problem
from domain.recording import Refusal
from domain.siege import facts as f
from domain.siege.entries import (
    Boxes,
    Build,
    ChangeRules,
    CorrectCard,
    Duel,
    Entry,
    Fight,
    Home,
    Shown,
    Siege,
    Void,
    Who,
)
from domain.siege.facts import CopyKey, stated
from domain.siege.game import Game
from domain.siege.journal import Journal, Record
from domain.siege.referee.context import Besieging, RefereeContext
from domain.siege.referee.fights import name_of
from domain.siege.referee.refusals import Reason
from domain.siege.referee.settings import tables_differ
from domain.siege.rules.ruleset import Ruleset
from domain.siege.state.field import BuiltBuilding
from domain.siege.undo import voiding
from domain.teams.roster import Roster


class Way(NamedTuple):
    """The corrections that let a refused entry pass, and the entry as it then is."""

    corrections: list[Entry]  # at most one for each card
    entry: Entry


def way_through(game: Game, entry: Entry, besieged: Besieging | None = None) -> Way | None:
    """The fewest corrections that make the entry legal, or None if a rule itself forbids it."""
    trial = game.fork()
    corrections: dict[object, Entry] = {}
    tried: list[Entry] = []
    while objection := trial.objection(entry, besieged):
        remedy = objection.remedy if isinstance(objection, Refusal) else None
        if remedy is None or remedy in tried:
            return None
        tried.append(remedy)
        if objection.reason is Reason.HOUSE_RULE:
            entry = remedy
            continue
        remedy = replace(remedy, at=entry.at, after=entry.after)
        trial.record([remedy])
        if isinstance(remedy, CorrectCard):
            changes = stated(remedy, "upgrades", "money", "stamped")
            earlier = corrections.get(remedy.player, remedy)
            corrections[remedy.player] = replace(earlier, **changes)
        else:
            corrections[len(tried)] = remedy
    return Way(list(corrections.values()), entry)


def retold(roster: Roster, record: Record) -> Entry:
    """An old entry in today's names, so that it can be corrected after a renaming.

    For a siege there is `as_shown`.
    """
    entry, fact = record.entry, record.facts[0]
    names = {each.id: each.name for each in roster.all_teams.values()}
    names |= {each.id: each.name for each in roster.all_players.values()}
    if isinstance(entry, Duel) and isinstance(fact, f.Fought):
        one, other = (names[each.player or each.team] for each in (fact.attacker, *fact.blockers))
        return Duel((one, other))
    changes: dict[str, object] = {
        key: names[getattr(fact, key)] for key in ("team", "player") if hasattr(fact, key)
    }
    if isinstance(fact, f.BoxesCounted):
        changes["hits"] = {names[team]: hits for team, hits in fact.hits.items()}
        changes["legible"] = tuple(names[team] for team in fact.legible)
    if isinstance(entry, Build) and entry.paid is not None:
        changes["paid"] = {names[paid.player]: paid.money for paid in record.facts_of(f.Paid)}
    return replace(entry, **changes)


def boxes_of(roster: Roster, copy: BuiltBuilding) -> Boxes:
    """A building card's boxes as they stand. Only a final count replaces a final count."""
    hits = {roster.teams[id].name: number for id, number in copy.hits.items()}
    owner = roster.teams[copy.team].name
    return Boxes(owner, copy.building.id, hits, copy.number, copy.final, not copy.final)


def retyped_boxes(old: Boxes, hits: Mapping[str, int]) -> Boxes:
    """The entry with these hits. A live figure that is typed over counts as read."""
    unread = [team for team in hits if old.from_live and team not in old.legible]
    taken = [team for team in unread if hits[team] == old.hits.get(team, 0)]
    read = tuple(team for team in hits if taken and team not in taken)
    ticked = {team: number for team, number in hits.items() if number}
    return replace(old, hits=ticked, from_live=bool(taken), legible=read)


def as_shown(context: RefereeContext, record: Record) -> Siege:
    """A recorded siege as its own correction, in today's names and with the cards as judged.

    The context is the game before the siege.
    """
    assert isinstance(record.entry, Siege)
    roster = context.state.roster

    def shown(fighter: f.Fighter, said: Who) -> Shown:
        upgrades = said.upgrades if isinstance(said, Shown) else None
        card = context.before.ledger.cards.get(fighter.player or "")
        if isinstance(said, str) and card and card.strength(context.rules) == fighter.strength:
            upgrades = card.upgrades
        usual = upgrades is not None or fighter.upgraded == (fighter.strength > 1)
        player = roster.all_players[fighter.player].name if fighter.player else None
        team = None if player else roster.all_teams[fighter.team].name
        return Shown(fighter.strength, team, upgrades, None if usual else fighter.upgraded, player)

    fights = tuple(
        Fight(
            shown(fought.attacker, said.attacker),
            tuple(map(shown, fought.blockers, said.blockers)),
            said.target,
        )
        for fought, said in zip(record.facts_of(f.Fought), record.entry.fights, strict=False)
    )
    besieged = record.facts_of(f.Besieged)[0]
    idle = tuple(map(shown, besieged.idle, record.entry.idle))
    base = roster.all_teams[besieged.base].name
    return Siege(base, fights, idle, record.entry.anyway, at=record.at, after=record.id)


def judged_again(game: Game, correction: Siege) -> list[Record]:
    """New verdicts for the later sieges that razed a building in which a correction frees boxes.

    Their attackers may have had hits to spare. With a full ledger such a siege is only flagged, as
    the cards have moved on. In `game` the corrected siege is void already.
    """
    if not correction.after or game.state.full_ledger:
        return []
    freed = {hit.card for hit in game.journal[correction.after].facts_of(f.Struck)}
    game, verdicts = game.fork(), []
    game.record([correction])
    razings = {c.fell_in for key, c in game.state.field.copies.items() if key in freed and c.lives}
    for siege in [each for each in game.state.sieges if each.id in razings]:
        again = as_shown(game.context(siege.at, siege.id), siege)
        with suppress(Problem):  # it then stays flagged
            verdicts += game.record([Void(siege.id), again])[1:]
    return verdicts


def ticked_in_turn(journal: Journal, siege: Record) -> set[CopyKey]:
    """The cards struck in a siege whose boxes have the same numbers on paper as in the game.

    Ink stays. So the numbers part once a strike is corrected, voided, or typed late.
    """
    cards = {hit.card for hit in siege.facts_of(f.Struck)}
    sieges = [other for other in journal.sieges if other.id != siege.id] + [siege]
    times = [record.at for record in sieges]
    if times == sorted(times) and journal.void.isdisjoint([record.id for record in sieges]):
        return cards
    latest: dict[CopyKey, float] = {}
    for record in sieges:
        for key in {h.card for h in record.facts_of(f.Struck) if h.hits}:
            if record.id in journal.void or record.at < latest.get(key, 0):
                cards.discard(key)
            latest[key] = record.at
    return cards


def changing_rules(old: Ruleset, new: Ruleset) -> list[Entry]:
    """The entries that change the rules.

    They state only what differs, as points and house rules may change in play and tables may not.
    """
    if tables_differ(new, old):
        return [ChangeRules(ruleset=new)]
    points = None if new.points == old.points else new.points
    house_rules = None if new.house_rules == old.house_rules else new.house_rules
    return [] if new == old else [ChangeRules(points, house_rules)]


def visits_home(siege: Siege) -> list[Entry]:
    """A visit home for each named defender, who is at their base when the siege ends."""
    defenders = [*(who for fight in siege.fights for who in fight.blockers), *siege.idle]
    names = filter(None, map(name_of, defenders))
    return [Home(name, at=siege.at, after=siege.after) for name in names]


def recording_siege(game: Game, siege: Siege, later: Iterable[Record]) -> list[Entry]:
    """The entries that record a siege, in place of any that it corrects, and the `later` again."""
    entries = [*voiding(game.journal, siege.after), siege]
    entries += visits_home(siege) if game.state.full_ledger else []
    for again in later:
        entries += [*voiding(game.journal, again.entry.after), replace(again.entry, at=again.at)]
    return entries
