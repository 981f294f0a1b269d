"""Duels and sieges (rules 7 and 10 to 15)."""

from collections import Counter
from collections.abc import Iterator

from domain.siege import combat
from domain.siege.cards import Card
from domain.siege.combat import Combatant
from domain.siege.entries import Duel, Shown, Siege, Who
from domain.siege.facts import Besieged, Fact, Fighter, Fought, Struck
from domain.siege.referee.moment import Moment, breach
from domain.siege.refusals import Reason, Refusal
from domain.siege.state.field import Copy
from domain.siege.state.roster import Team


def duel(now: Moment, entry: Duel) -> Iterator[Fact]:
    one, other = entry.players
    if one == other:
        raise Refusal(Reason.DUEL_WITH_ONESELF)
    yield from combat.duel(_named(now, one), _named(now, other), now.rules)


def siege(now: Moment, entry: Siege) -> Iterator[Fact]:
    base = now.team(entry.base)
    _check_turnout(now, entry)
    yield Besieged(base.id, tuple(_defender(now, who, base).fighter for who in entry.idle))
    ticked: Counter[str] = Counter()
    for fight in entry.fights:
        attacker = _attacker(now, fight.attacker, base)
        blockers = [_defender(now, who, base) for who in fight.blockers]
        target = _target(now, base, fight.target) if fight.target else None
        yield from combat.fight(attacker, blockers, now.rules)
        force = combat.margin(Fought(attacker.fighter, tuple(b.fighter for b in blockers)))
        if target and force > 0:
            building = target.building.id
            hits = min(force, target.lives - ticked[building])
            ticked[building] += hits
            lives = target.lives - ticked[building]
            yield Struck(
                attacker.fighter, base.id, building, target.number, hits, lives, force - hits
            )
    yield from _house_rules(now, entry, base)


def _check_turnout(now: Moment, entry: Siege) -> None:
    if not entry.fights:
        raise Refusal(Reason.NO_ATTACKERS)
    if len(entry.fights) > now.rules.max_attackers:
        raise Refusal(Reason.TOO_MANY_ATTACKERS, most=now.rules.max_attackers)
    present = [who for fight in entry.fights for who in (fight.attacker, *fight.blockers)]
    for name, times in Counter(w for w in (*present, *entry.idle) if isinstance(w, str)).items():
        if times > 1:
            raise Refusal(Reason.FIGHTS_TWICE, player=name)


def _house_rules(now: Moment, entry: Siege, base: Team) -> Iterator[Fact]:
    house = now.rules.house_rules
    if len(entry.fights) < house.min_attackers:
        yield from breach(entry, "min_attackers", house.min_attackers)
    if now.at < house.no_sieges_before_minute * 60:
        yield from breach(entry, "no_sieges_before_minute", house.no_sieges_before_minute)
    # A late entry must keep its distance from the next siege too.
    if house.minutes_between_sieges and any(
        abs(other.at - now.at) < house.minutes_between_sieges * 60
        for other in now.state.sieges
        if other.facts_of(Besieged)[0].base == base.id
    ):
        yield from breach(entry, "minutes_between_sieges", house.minutes_between_sieges)


def _target(now: Moment, base: Team, id: str) -> Copy:
    building = now.building(id, base)
    if copy := now.field.standing(base.id, id):
        return copy
    remedy = now.untyped(base, building)
    raise Refusal(Reason.TARGET_NOT_STANDING, remedy, building=building, team=base.name)


def _attacker(now: Moment, who: Who, base: Team) -> Combatant:
    if isinstance(who, str):
        attacker = _named(now, who)
    elif who.team is None:
        raise Refusal(Reason.ATTACKER_WITHOUT_TEAM)
    else:
        attacker = _shown(now, who, now.team(who.team))
    if attacker.fighter.team == base.id:
        raise Refusal(Reason.OWN_BASE, team=base.name)
    return attacker


def _defender(now: Moment, who: Who, base: Team) -> Combatant:
    if isinstance(who, str):
        defender = _named(now, who)
    else:
        defender = _shown(now, who, now.team(who.team) if who.team else base)
    if defender.fighter.team != base.id:
        stranger = who if isinstance(who, str) else who.team
        raise Refusal(Reason.NOT_A_DEFENDER, name=stranger, team=base.name)
    return defender


def _named(now: Moment, name: str) -> Combatant:
    player = now.player(name)
    card = now.card(player)
    return Combatant(
        Fighter(player.team, card.strength(now.rules), bool(card.upgrades), player.id), card
    )


def _shown(now: Moment, shown: Shown, team: Team) -> Combatant:
    if shown.upgrades is None:
        if shown.strength is None:
            raise Refusal(Reason.CARD_NOT_SHOWN)
        upgraded = shown.strength > 1 if shown.upgraded is None else shown.upgraded
        return Combatant(Fighter(team.id, shown.strength, upgraded))
    upgrades = now.upgrades(shown.upgrades)
    unworn = Card(upgrades).strength(now.rules)
    strength = unworn if shown.strength is None else shown.strength
    if strength > unworn or shown.upgraded not in (None, bool(upgrades)):
        raise Refusal(Reason.CARD_CONTRADICTS_ITSELF)
    card = Card(upgrades, wear=unworn - strength)
    return Combatant(Fighter(team.id, strength, bool(upgrades)), card)
