"""Duels and sieges (rules 7 and 10 to 15)."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from domain.recording import Refusal
from domain.siege.entries import Duel, Shown, Siege, Who
from domain.siege.facts import Besieged, CardShown, Fact, Fighter, Fought, HouseRuleBroken, Struck
from domain.siege.referee import combat
from domain.siege.referee.combat import Combatant
from domain.siege.referee.context import RefereeContext, breach
from domain.siege.referee.refusals import Reason
from domain.siege.rules.cards import Card
from domain.siege.state import game_time
from domain.siege.state.field import BuiltBuilding
from domain.teams.roster import Team

_TIMING = ("no_sieges_before_minute", "minutes_between_sieges")


def duel(context: RefereeContext, entry: Duel) -> Iterator[Fact]:
    one, other = entry.players
    if one == other:
        raise Refusal(Reason.DUEL_WITH_ONESELF)
    yield from combat.duel(_named(context, one), _named(context, other), context.rules_then)


def siege(context: RefereeContext, entry: Siege) -> Iterator[Fact]:
    base = context.team(entry.base)
    _check_turnout(context, entry)
    yield Besieged(base.id, tuple(_defender(context, who, base).fighter for who in entry.idle))
    for who in _everybody(entry):
        if isinstance(who, Shown) and who.player:
            yield _card_shown(context, who, who.player)
    ticked: Counter[str] = Counter()
    for fight in entry.fights:
        attacker = _attacker(context, fight.attacker, base)
        blockers = [_defender(context, who, base) for who in fight.blockers]
        target = _target(context, base, fight.target) if fight.target else None
        yield from combat.fight(attacker, blockers, context.rules_then)
        force = combat.margin(Fought(attacker.fighter, tuple(b.fighter for b in blockers)))
        if target and force > 0:
            building = target.building.id
            hits = min(force, target.lives - ticked[building])
            ticked[building] += hits
            lives = target.lives - ticked[building]
            yield Struck(
                attacker.fighter, base.id, building, target.number, hits, lives, force - hits
            )
    yield from _house_rules(context, entry, base)


def name_of(who: Who) -> str | None:
    """The fighter's name, if the entry gives it."""
    return who if isinstance(who, str) else who.player


def _everybody(entry: Siege) -> list[Who]:
    fighting = (who for fight in entry.fights for who in (fight.attacker, *fight.blockers))
    return [*fighting, *entry.idle]


def _check_turnout(context: RefereeContext, entry: Siege) -> None:
    if not entry.fights:
        raise Refusal(Reason.NO_ATTACKERS)
    if len(entry.fights) > context.rules.max_attackers:
        raise Refusal(Reason.TOO_MANY_ATTACKERS, most=context.rules.max_attackers)
    for name, times in Counter(filter(None, map(name_of, _everybody(entry)))).items():
        if times > 1:
            raise Refusal(Reason.FIGHTS_TWICE, player=name)


def _house_rules(context: RefereeContext, entry: Siege, base: Team) -> Iterator[Fact]:
    house = context.house_rules
    if len(entry.fights) < house.min_attackers:
        yield from breach(entry, "min_attackers", house.min_attackers)
    if house.max_blockers and sum(len(each.blockers) for each in entry.fights) > house.max_blockers:
        yield from breach(entry, "max_blockers", house.max_blockers)
    if _was_in_time(context, entry, base):
        return
    if context.at < house.no_sieges_before_minute * 60:
        yield from breach(entry, "no_sieges_before_minute", house.no_sieges_before_minute)
    # A late entry must keep its distance from the next siege too.
    if house.minutes_between_sieges and any(
        abs(at - context.at) < house.minutes_between_sieges * 60
        for at in _times_besieged(context, base)
    ):
        yield from breach(entry, "minutes_between_sieges", house.minutes_between_sieges)


def _was_in_time(context: RefereeContext, entry: Siege, base: Team) -> bool:
    """Whether this corrects a siege that kept the rules on time, and leaves its time and base."""
    old = context.journal[entry.after] if entry.after else None
    return (
        old is not None
        and old.at == context.at
        and any(besieged.base == base.id for besieged in old.facts_of(Besieged))
        and not any(broken.rule in _TIMING for broken in old.facts_of(HouseRuleBroken))
    )


def next_siege_at(context: RefereeContext, base: Team) -> float:
    """The game time from which the house rules allow the base's next siege, if that is to come."""
    house = context.house_rules
    times = _times_besieged(context, base) if house.minutes_between_sieges else []
    pauses = (at + house.minutes_between_sieges * 60 for at in times)
    return max([house.no_sieges_before_minute * 60, *pauses])


def _times_besieged(context: RefereeContext, base: Team) -> list[float]:
    """When the base was besieged, leaving out sieges whose pause is over by the entry's time."""
    sieges, pause = context.state.sieges, context.house_rules.minutes_between_sieges * 60
    return [
        siege.at
        for siege in sieges[bisect_right(sieges, context.at - pause, key=game_time) :]
        if isinstance(first := siege.facts[0], Besieged) and first.base == base.id
    ]


def _target(context: RefereeContext, base: Team, id: str) -> BuiltBuilding:
    building = context.building(id, base)
    if copy := context.field.standing(base.id, id):
        return copy
    remedy = context.untyped(base, building)
    raise Refusal(Reason.TARGET_NOT_STANDING, remedy, building=building, team=base.name)


def _attacker(context: RefereeContext, who: Who, base: Team) -> Combatant:
    attacker = _combatant(context, who, None)
    if attacker.fighter.team == base.id:
        raise Refusal(Reason.OWN_BASE, team=base.name)
    return attacker


def _defender(context: RefereeContext, who: Who, base: Team) -> Combatant:
    defender = _combatant(context, who, base)
    if defender.fighter.team != base.id:
        stranger = name_of(who) or context.state.roster.teams[defender.fighter.team].name
        raise Refusal(Reason.NOT_A_DEFENDER, name=stranger, team=base.name)
    return defender


def _combatant(context: RefereeContext, who: Who, usual_team: Team | None) -> Combatant:
    if isinstance(who, str):
        return _named(context, who)
    if who.player:
        return _named_and_shown(context, who, who.player)
    if team := context.team(who.team) if who.team else usual_team:
        return _shown(context, who, team.id)
    raise Refusal(Reason.ATTACKER_WITHOUT_TEAM)


def _named(context: RefereeContext, name: str) -> Combatant:
    player = context.player(name)
    card = context.card(player)
    return Combatant(
        Fighter(player.team, card.strength(context.rules), bool(card.upgrades), player.id),
        card,
        card.money,
    )


def _shown(context: RefereeContext, shown: Shown, team: str) -> Combatant:
    if shown.upgrades is None:
        if shown.strength is None:
            raise Refusal(Reason.CARD_NOT_SHOWN)
        upgraded = shown.strength > 1 if shown.upgraded is None else shown.upgraded
        return Combatant(Fighter(team, shown.strength, upgraded))
    upgrades = context.upgrades(shown.upgrades)
    unworn = Card(upgrades).strength(context.rules)
    strength = unworn if shown.strength is None else shown.strength
    if strength > unworn or shown.upgraded not in (None, bool(upgrades)):
        raise Refusal(Reason.CARD_CONTRADICTS_ITSELF)
    card = Card(upgrades, wear=unworn - strength)
    return Combatant(Fighter(team, strength, bool(upgrades)), card)


def _named_and_shown(context: RefereeContext, shown: Shown, name: str) -> Combatant:
    """A named fighter, as the card shown has them, with their money from the ledger.

    A full ledger that agrees with the strength shown also gives the upgrades.
    """
    player = context.player(name)
    if shown.team and context.team(shown.team).id != player.team:
        raise Refusal(Reason.NOT_IN_TEAM, player=name, team=shown.team)
    seen = _shown(context, shown, player.team)
    fighter, card = replace(seen.fighter, player=player.id), seen.card
    kept = context.before.ledger.cards.get(player.id, Card())
    agrees = (kept.strength(context.rules), bool(kept.upgrades)) == (
        fighter.strength,
        fighter.upgraded,
    )
    if card is None and agrees and context.state.full_ledger:
        card = kept
    return Combatant(fighter, card, kept.money)


def _card_shown(context: RefereeContext, shown: Shown, name: str) -> CardShown:
    player, card = context.player(name), _named_and_shown(context, shown, name).card
    if card and shown.upgrades is not None:
        return CardShown(player.id, card.upgrades, card.wear)
    return CardShown(player.id, differs=context.state.full_ledger and card is None)
