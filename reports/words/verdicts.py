"""A fight's verdict as sentences to read aloud."""

from collections import Counter
from collections.abc import Container, Iterator, Sequence
from itertools import chain, count, zip_longest
from typing import NamedTuple

from domain.siege.facts import (
    Captured,
    CopyKey,
    Fact,
    Fighter,
    Fought,
    Struck,
    UpgradeLost,
    by_fight,
)
from domain.siege.journal import Record
from domain.siege.referee import combat
from domain.siege.state import State
from domain.teams.roster import Team
from reports.words import terms
from reports.words.scores import strike
from resources.i18n import _, ngettext

Fight = tuple[Fought, list[Fact]]  # with what came of it


class FightWords(NamedTuple):
    """One fight of a verdict, in words."""

    team: Team  # the attacker's
    matchup: str
    outcome: str
    orders: list[str]  # what to do, in the field
    results: list[str]  # what came of it, for the record


def fights(
    state: State, facts: Sequence[Fact], *, names: bool = True, numbered: Container[CopyKey] = ()
) -> list[FightWords]:
    """Each fight in words. Which boxes to tick is said only of the `numbered` building cards."""
    return [_Teller(state, fought, names, numbered).tell(told) for fought, told in by_fight(facts)]


def name_of(state: State, fighter: Fighter, *, names: bool) -> str:
    """The fighter's name, or nothing if it is not known or not to be told."""
    return state.roster.players[fighter.player].name if names and fighter.player else ""


def outcome(fought: Fought) -> str:
    if not fought.blockers:
        return _("not blocked")
    margin = combat.margin(fought)
    return _("breaks through") if margin > 0 else _("tie") if margin == 0 else _("stopped")


def changes(
    state: State,
    old: Sequence[Fact],
    new: Sequence[Fact],
    later: Sequence[tuple[Record, Record]] = (),
) -> list[str]:
    """What to change on the paper cards, where one verdict was obeyed and another is right.

    `later` has the sieges that are judged again along with it, each as it was and as it is.
    """
    said = []
    all_old = [*old, *(fact for was, _now in later for fact in was.facts)]
    all_new = [*new, *(fact for _was, now in later for fact in now.facts)]
    ticks = _ticks(all_new)
    ticks.subtract(_ticks(all_old))
    for (_base, building, copy, team), more in sorted(ticks.items(), key=lambda each: each[1]):
        if more > 0:
            order = ngettext(
                "{building}: tick {n} more box with {letter}.",
                "{building}: tick {n} more boxes with {letter}.",
                more,
            )
        else:
            order = ngettext(
                "{building}: strike out {n} box ticked with {letter}. It counts as empty.",
                "{building}: strike out {n} boxes ticked with {letter}. They count as empty.",
                -more,
            )
        name = terms.copy_name(state.rules.building(building), copy)
        if more:
            letter = state.roster.teams[team].letter
            said.append(order.format(building=name, n=abs(more), letter=letter))
    said += _no_longer_razed(state, all_old, ticks)
    said += _changed_fights(state, old, new)
    for was, now in later:
        again = _("The later siege of {time} is judged again too.")
        orders = _changed_fights(state, was.facts, now.facts)
        said.append(" ".join([again.format(time=terms.clock_time(now.at)), *orders]))
    return said


def _changed_fights(state: State, old: Sequence[Fact], new: Sequence[Fact]) -> Iterator[str]:
    for was, now in _paired(by_fight(old), by_fight(new)):
        if orders := " ".join(_changed_orders(state, was, now)):
            fought = (now or was or by_fight(new)[0])[0]
            is_named = all(each.player for each in (fought.attacker, *fought.blockers))
            matchup = _Teller(state, fought).tell([]).matchup
            yield orders if is_named else f"{matchup}: {orders}"


def _no_longer_razed(
    state: State, old: Sequence[Fact], ticks: Counter[tuple[str, str, int, str]]
) -> Iterator[str]:
    fell = {f.card for f in old if isinstance(f, Struck) and not f.lives}
    for key in dict.fromkeys(each[:3] for each in ticks):
        copy = state.field.copies.get(key)
        if not copy or sum(n for each, n in ticks.items() if each[:3] == key) >= 0:
            continue
        name = terms.copy_name(copy.building, copy.number)
        if key in fell:
            yield _("{building} is not razed after all.").format(building=name)
        elif copy.fell_in and not copy.surplus:
            said = _("{building} stands again. Record the later siege that razed it once more.")
            yield said.format(building=name)


def _ticks(facts: Sequence[Fact]) -> Counter[tuple[str, str, int, str]]:
    ticks = Counter[tuple[str, str, int, str]]()
    for fact in facts:
        if isinstance(fact, Struck):
            ticks[fact.base, fact.building, fact.copy, fact.attacker.team] += fact.hits
    return ticks


def _paired(old: list[Fight], new: list[Fight]) -> Iterator[tuple[Fight | None, Fight | None]]:
    """Each old fight with the new one of the same attacker: by name, by the cards, or in turn."""
    unmatched = []
    for now in new:
        name = now[0].attacker.player
        same = (was for was in old if was[0] == now[0] or (name and was[0].attacker.player == name))
        if was := next(same, None):
            old.remove(was)
            yield was, now
        else:
            unmatched.append(now)
    for was, then in zip_longest(old, unmatched):
        if was and then and was[0].attacker.player and then[0].attacker.player:  # two children
            yield from ((was, None), (None, then))
        else:
            yield was, then


def _changed_orders(state: State, was: Fight | None, now: Fight | None) -> Iterator[str]:
    by_name = all(each.player for fight in (was, now) if fight for each in fight[0].blockers)
    before, after = _losses(was, by_name), _losses(now, by_name)
    for key, fact in before.items():
        if was and _differs(fact, after.get(key)):
            yield _Teller(state, was[0]).undone(fact)
    for key, fact in after.items():
        if now and _differs(fact, before.get(key)):
            yield from _Teller(state, now[0]).orders(fact)
    old, new = (sum(_ticks(fight[1]).values()) if fight else 0 for fight in (was, now))
    if old != new and (fight := now or was):
        attacker = _Teller(state, fight[0]).subject(fight[0].attacker)
        said = _("{attacker} is weaker by {new} from this siege, not by {old}.")
        yield said.format(attacker=attacker, new=new, old=old)


def _losses(fight: Fight | None, by_name: bool) -> dict[object, Captured | UpgradeLost]:
    """What each fighter lost. Blockers are told apart by name, or else by their place."""
    losses: dict[object, Captured | UpgradeLost] = {}
    places = count()
    for fact in fight[1] if fight else ():
        if fight and isinstance(fact, Captured | UpgradeLost):
            if fact.loser == fight[0].attacker:
                losses["attacker"] = fact
            else:
                losses[fact.loser.player if by_name else next(places)] = fact
    return losses


def _differs(loss: Captured | UpgradeLost, other: Captured | UpgradeLost | None) -> bool:
    """Whether two losses are not the same on paper. What is unknown is taken to agree."""
    if isinstance(loss, Captured) and isinstance(other, Captured):
        details = {loss.winner.player, other.winner.player}
    elif isinstance(loss, UpgradeLost) and isinstance(other, UpgradeLost):
        details = {loss.upgrade, other.upgrade}
    else:
        return True
    losers = {loss.loser.player, other.loser.player}
    return any(len(known - {None}) > 1 for known in (details, losers))


class _Teller(NamedTuple):
    """Puts one fight into words, with or without the children's names."""

    state: State
    fought: Fought
    names: bool = True
    numbered: Container[CopyKey] = ()

    def tell(self, results: list[Fact]) -> FightWords:
        attacker = self.fought.attacker
        team = self.state.roster.teams[attacker.team]
        matchup = f"{self._name(attacker) or team.name} {attacker.strength}"
        if self.fought.blockers:
            blockers = " + ".join(
                f"{self._name(blocker)} {blocker.strength}".strip()
                for blocker in self.fought.blockers
            )
            if len(self.fought.blockers) > 1:
                blockers += f" = {combat.block(self.fought)}"
            matchup = _("{attacker} against {blockers}").format(attacker=matchup, blockers=blockers)
        # Defenders known only by equal strengths are told once.
        by_fact = {fact: [*self.orders(fact)] for fact in results}
        orders = [*chain(*by_fact.values())] or [_("Nothing to write.")]
        told = [
            strike(self.state, fact, fact.hits) if isinstance(fact, Struck) else " ".join(said)
            for fact, said in by_fact.items()
        ]
        return FightWords(team, matchup, outcome(self.fought), orders, told)

    def _last(self, fighter: Fighter) -> str:
        """A fighter who ends a sentence, where "Adam K." needs no full stop of his own."""
        return self._who(fighter, only_one=True).removesuffix(".")

    def undone(self, fact: Captured | UpgradeLost) -> str:
        loser = self.subject(fact.loser)
        if isinstance(fact, Captured):
            said = _("{loser} gets the card back from {winner}.")
            return said.format(loser=loser, winner=self._last(fact.winner))
        if fact.upgrade:
            upgrade = terms.name_of(self.state.rules.upgrade(fact.upgrade))
            return _("{loser} gets {upgrade} back.").format(loser=loser, upgrade=upgrade)
        return _("{loser} gets the crossed-out upgrade back.").format(loser=loser)

    def orders(self, fact: Fact) -> Iterator[str]:
        match fact:
            case Captured(loser, winner, money, scores):
                order = _("{loser} hands the card to {winner}.").format(
                    loser=self.subject(loser), winner=self._last(winner)
                )
                if money:
                    order += " " + _("Loot: {money}.").format(money=money)
                yield order if scores else order + " " + _("It scores nothing.")
            case UpgradeLost(loser, str(upgrade), strength):
                yield _("{loser} loses {upgrade}: strength is now {strength}.").format(
                    loser=self.subject(loser),
                    upgrade=terms.name_of(self.state.rules.upgrade(upgrade)),
                    strength=strength,
                )
            case UpgradeLost(loser):
                order = _("{loser} loses the highest rank, or else the last item.")
                yield order.format(loser=self.subject(loser))
            case Struck():
                yield from self._strike(fact)

    def _strike(self, struck: Struck) -> Iterator[str]:
        building = self.state.rules.building(struck.building)
        name = terms.copy_name(building, struck.copy)
        if not struck.hits:
            yield _("{building} has already fallen: nothing to tick.").format(building=name)
            return
        hits, last = struck.hits, building.lives - struck.lives
        if struck.card in self.numbered:
            order = ngettext(
                "{building}: tick {n} box ({boxes}) with {letter}.",
                "{building}: tick {n} boxes ({boxes}) with {letter}.",
                hits,
            )
        else:
            order = ngettext(
                "{building}: tick {n} more box with {letter}.",
                "{building}: tick {n} more boxes with {letter}.",
                hits,
            )
        order = order.format(
            building=name,
            n=hits,
            boxes=last if hits == 1 else f"{last - hits + 1}–{last}",
            letter=self.state.roster.teams[struck.attacker.team].letter,
        )
        yield order if struck.lives else order + " " + _("It is razed!")
        yield _("{attacker} now has strength {strength}, in a circle.").format(
            attacker=self.subject(struck.attacker), strength=combat.worn_strength(struck)
        )

    def _name(self, fighter: Fighter) -> str:
        return name_of(self.state, fighter, names=self.names)

    def _who(self, fighter: Fighter, *, only_one: bool = False) -> str:
        """The fighter's name, or else a description. `only_one` picks one of equal defenders."""
        if name := self._name(fighter):
            return name
        if fighter == self.fought.attacker:
            return _("the attacker")
        if len(self.fought.blockers) == 1:
            return _("the defender")
        alike = sum(blocker.strength == fighter.strength for blocker in self.fought.blockers)
        if alike > 1 and only_one:
            return _("the first defender with {strength}").format(strength=fighter.strength)
        if self.fought.blockers.count(fighter) > 1:
            return _("each defender with {strength}").format(strength=fighter.strength)
        return _("the defender with {strength}").format(strength=fighter.strength)

    def subject(self, fighter: Fighter) -> str:
        """A fighter who begins a sentence."""
        who = self._who(fighter)
        return self._name(fighter) or who[0].upper() + who[1:]
