"""A fight's verdict as sentences to read aloud."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from domain.siege.facts import Captured, Fact, Fighter, Fought, Struck, UpgradeLost, by_fight
from domain.siege.referee import combat
from domain.siege.state import State
from domain.siege.state.roster import Team
from reports.words import terms
from resources.i18n import _, ngettext


class FightWords(NamedTuple):
    team: Team  # the attacker's
    matchup: str
    outcome: str
    orders: list[str]  # what to do, in the field
    results: list[str]  # what came of it, for the record


def fights(state: State, facts: Sequence[Fact], *, names: bool = True) -> list[FightWords]:
    return [_Teller(state, fought, names).tell(results) for fought, results in by_fight(facts)]


def outcome(fought: Fought) -> str:
    if not fought.blockers:
        return _("not blocked")
    margin = combat.margin(fought)
    return _("breaks through") if margin > 0 else _("tie") if margin == 0 else _("stopped")


class _Teller(NamedTuple):
    state: State
    fought: Fought
    names: bool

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
        orders = [order for fact in dict.fromkeys(results) for order in self._orders(fact)]
        told = [
            self._struck(fact) if isinstance(fact, Struck) else " ".join(self._orders(fact))
            for fact in dict.fromkeys(results)
        ]
        return FightWords(
            team, matchup, outcome(self.fought), orders or [_("Nothing to write.")], told
        )

    def _orders(self, fact: Fact) -> Iterator[str]:
        match fact:
            case Captured(loser, winner, money, scores):
                order = _("{loser} hands the card to {winner}.").format(
                    loser=self._subject(loser), winner=self._who(winner, only_one=True)
                )
                if money:
                    order += " " + _("Loot: {money}.").format(money=money)
                yield order if scores else order + " " + _("It scores nothing.")
            case UpgradeLost(loser, str(upgrade), strength):
                yield _("{loser} crosses out {upgrade}: strength is now {strength}.").format(
                    loser=self._subject(loser),
                    upgrade=terms.name_of(self.state.rules.upgrade(upgrade)),
                    strength=strength,
                )
            case UpgradeLost(loser):
                order = _("{loser} crosses out the highest upgrade.")
                yield order.format(loser=self._subject(loser))
            case Struck():
                yield from self._strike(fact)

    def _struck(self, struck: Struck) -> str:
        name = terms.copy_name(self.state.rules.building(struck.building), struck.copy)
        razed = struck.hits and not struck.lives
        said = _("{building}: {hits}, razed.") if razed else _("{building}: {hits}.")
        return said.format(building=name, hits=terms.hits(struck.hits))

    def _strike(self, struck: Struck) -> Iterator[str]:
        building = self.state.rules.building(struck.building)
        name = terms.copy_name(building, struck.copy)
        if not struck.hits:
            yield _("{building} has already fallen: nothing to tick.").format(building=name)
            return
        last = building.lives - struck.lives
        order = ngettext(
            "{building}: tick {n} box ({boxes}) with {letter}.",
            "{building}: tick {n} boxes ({boxes}) with {letter}.",
            struck.hits,
        ).format(
            building=name,
            n=struck.hits,
            boxes=last if struck.hits == 1 else f"{last - struck.hits + 1}–{last}",
            letter=self.state.roster.teams[struck.attacker.team].letter,
        )
        yield order if struck.lives else order + " " + _("It is razed!")
        yield _("{attacker} writes down wear {wear}: strength is now {strength}.").format(
            attacker=self._subject(struck.attacker),
            wear=struck.hits,
            strength=combat.worn_strength(struck),
        )

    def _name(self, fighter: Fighter) -> str:
        return (
            self.state.roster.players[fighter.player].name if self.names and fighter.player else ""
        )

    def _who(self, fighter: Fighter, *, only_one: bool = False) -> str:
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

    def _subject(self, fighter: Fighter) -> str:
        who = self._who(fighter)
        return self._name(fighter) or who[0].upper() + who[1:]
