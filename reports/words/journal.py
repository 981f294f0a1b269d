"""Each entry of the journal as one plain line."""

from collections import Counter
from collections.abc import Iterator

from msgspec import structs

from domain.siege import facts as f
from domain.siege.game import Game
from domain.siege.journal import Record
from domain.siege.rules.cards import Card
from domain.teams import facts as people
from reports.words import terms
from reports.words.ground import distances
from reports.words.scores import handicap, handicaps_listed, strike
from reports.words.theme import lackey, side_name
from resources.i18n import N_, _, ngettext

KINDS = {
    "siege": N_("Siege"),
    "build": N_("Building"),
    "tally": N_("Radio total"),
    "boxes": N_("Building card"),
    "sheet": N_("From a sheet"),
    "adjust": N_("Bonus or penalty"),
    "duel": N_("Duel"),
    "withdraw": N_("Withdrawal"),
    "home": N_("Visit home"),
    "upgrade": N_("Upgrade"),
    "confiscate": N_("Confiscation"),
    "card": N_("Card corrected"),
    "clock": N_("Clock"),
    "void": N_("Undo"),
    "team": N_("Team"),
    "player": N_("Player"),
    "age": N_("Age"),
    "rename": N_("New name"),
    "move": N_("Change of team"),
    "leave": N_("Absence"),
    "rejoin": N_("Return"),
    "host": N_("Change of host"),
    "style": N_("Badge or site"),
    "printed": N_("Cards printed"),
    "setup": N_("Set-up"),
    "handicaps": N_("Handicaps"),
    "rules": N_("Rules"),
}
_SENTENCES: dict[type[f.Fact], str] = {  # for the facts whose own fields say it all
    people.PlayerJoined: N_("{name} joins {team}."),
    people.Renamed: N_("{was} is now called {name}."),
    people.AgeSet: N_("{player}: the age or sex has changed."),  # reports tell no age
    people.Moved: N_("{player} moves to {team}."),
    people.HostChanged: N_("The host is now {team}."),
    people.Restyled: N_("{team}: the badge or the site has changed."),
    f.Withdrew: N_("{player} withdraws {money}."),
    f.Confiscated: N_("{player} loses the card to the bank."),
    f.Upgraded: N_("{player} buys the upgrade {upgrade}."),
}
_CLOCK = {
    "start": N_("The clock starts."),
    "pause": N_("The clock is paused."),
    "end": N_("The game ends."),
    "set": N_("The clock is set to {time}."),
    "sync": N_("The clock reads {time}."),
}


def describe(game: Game, record: Record) -> str:
    return " ".join(_Describer(game, record).sentences())


class _Describer:
    """Puts one record's facts into words."""

    def __init__(self, game: Game, record: Record) -> None:
        self.game, self.record, self.rules = game, record, game.state.rules

    def sentences(self) -> Iterator[str]:
        match fact := self.record.facts[0]:
            case _ if type(fact) in _SENTENCES:
                yield self._say(fact, _SENTENCES[type(fact)])
            case f.Besieged(base):
                yield from self._siege(base)
            case f.Fought(one, (other,)):
                yield self._duel(one, other)
            case f.Voided(entry):
                yield self._void(self.game.journal[entry])
            case people.TeamJoined(name=name, host=host):
                side = side_name(self.game.state, "host" if host else "raider")
                yield _("{team} joins the game ({side}).").format(team=name, side=side)
            case people.Left(team, player):
                said = _("{name} withdraws from the game.") if team else _("{name} is absent.")
                yield said.format(name=self._name(team or player or ""))
            case people.Rejoined(team, player):
                yield _("Back in the game: {name}.").format(name=self._name(team or player or ""))
            case f.Printed(serials, saved=True):
                said = _("Cards saved as a PDF up to: {serials}.")
                yield said.format(serials=self._by_team(serials))
            case f.Printed(serials):
                yield _("Cards printed up to: {serials}.").format(serials=self._by_team(serials))
            case f.CameHome(new_card=new_card, loot=loot):
                yield self._say(fact, N_("{player} comes home."))
                if new_card:
                    yield _("New card.")
                if loot:
                    yield _("Loot credited: {money}.").format(money=loot)
            case f.CardCorrected():
                changes = "; ".join(self._changes(fact)) or _("no change")
                yield self._say(fact, N_("{player}, as on paper: {changes}."), changes=changes)
            case f.Built():
                yield self._say(fact, N_("{team} builds: {building}."))
                if paid := self.record.facts_of(f.Paid):
                    shares = ", ".join(f"{self._name(p.player)} {p.money}" for p in paid)
                    yield _("Paid: {shares}.").format(shares=shares)
            case f.SheetNoted():
                yield self._sheet(fact)
            case f.Tallied(captured=captured, mark=mark):
                said = N_("{team}, total so far: {cards}.")
                if mark is f.Mark.FINAL:
                    said = N_("{team}, final count: {cards}.")
                yield self._say(fact, said, cards=terms.cards(captured))
            case f.BoxesCounted(hits=hits):
                counted = self._by_team(hits) or _("no hits")
                said = N_("{building} of {team}, as on paper: {hits}.")
                if fact.from_live and fact.legible:
                    said = N_("{building} of {team}, partly as recorded live: {hits}.")
                elif fact.from_live:
                    said = N_("{building} of {team}, unreadable, as recorded live: {hits}.")
                yield self._say(fact, said, hits=counted)
            case f.Adjusted(points=points):
                said = N_("{team} gets {points}.")
                if fact.reason:
                    said = N_("{team} gets {points}: {reason}")
                sign = "+" if points > 0 else ""
                yield self._say(fact, said, points=sign + terms.points(points))
            case f.ClockSet(action):
                yield _(_CLOCK[action]).format(time=terms.clock_time(self.record.at))
            case f.SetUp():
                yield from _set_up(fact)
            case f.HandicapsSet(per_cent, starts):
                named = {
                    self._name(id): handicap(per_cent.get(id, 0), (starts or {}).get(id, 0))
                    for id in per_cent | (starts or {})
                }
                yield handicaps_listed(named) or _("No team has a handicap.")
            case f.RulesChanged():
                yield from _rules_changed(fact)
        for broken in self.record.facts_of(f.HouseRuleBroken):
            yield terms.filled(N_("Against the house rule: {rule}."), {"rule": broken})

    def _siege(self, base: str) -> Iterator[str]:
        attackers = Counter(fought.attacker.team for fought in self.record.facts_of(f.Fought))
        n, teams = attackers.total(), ", ".join(map(self._name, attackers))
        yield ngettext(
            "Siege of {team} by {n} attacker ({teams}).",
            "Siege of {team} by {n} attackers ({teams}).",
            n,
        ).format(team=self._name(base), n=n, teams=teams)
        strikes = [struck for struck in self.record.facts_of(f.Struck) if struck.hits]
        for building in dict.fromkeys(struck.building for struck in strikes):
            on_it = [struck for struck in strikes if struck.building == building]
            yield strike(self.game.state, on_it[-1], sum(each.hits for each in on_it))
        if taken := Counter(captured.winner.team for captured in self.record.facts_of(f.Captured)):
            yield _("Cards taken: {cards}.").format(cards=self._by_team(taken))

    def _sheet(self, sheet: f.SheetNoted) -> str:
        figures = (
            (_("issued {n}"), sheet.issued),
            (_("held {n}"), sheet.held),
            (_("confiscated {n}"), sheet.confiscated),
        )
        parts = [said.format(n=n) for said, n in figures if n is not None]
        if sheet.built is not None:
            built = (
                f"{terms.name_of(self.rules.building(id))} {n}" for id, n in sheet.built.items()
            )
            parts.append(_("built {cards}").format(cards=", ".join(built) or "0"))
        said = _("{team}, base sheet: {figures}.") if sheet.team else _("Bank sheet: {figures}.")
        return said.format(team=sheet.team and self._name(sheet.team), figures=", ".join(parts))

    def _duel(self, one: f.Fighter, other: f.Fighter) -> str:
        winner, loser = sorted((one, other), key=lambda fighter: -fighter.strength)
        tie = one.strength == other.strength
        said = (
            _("{one} and {other} tie at {strength} and take each other's cards.")
            if tie
            else _("{one} beats {other}, {strength} to {weaker}, and takes the card.")
        )
        return said.format(
            one=self._name(winner.player or winner.team),
            other=self._name(loser.player or loser.team),
            strength=winner.strength,
            weaker=loser.strength,
        )

    def _void(self, target: Record) -> str:
        restores = False
        while voided := target.facts_of(f.Voided):
            target, restores = self.game.journal[voided[0].entry], not restores
        said = _("Restored: {entry}") if restores else _("Taken back: {entry}")
        return said.format(entry=describe(self.game, target))

    def _changes(self, fact: f.CardCorrected) -> Iterator[str]:
        was = fact.was or Card()
        if fact.was is None:
            yield _("has a card")
        if fact.upgrades is not None and set(fact.upgrades) != set(was.upgrades):
            before, after = (
                terms.names_of(Card(ids).held(self.rules)) or lackey(self.game.state)
                for ids in (was.upgrades, fact.upgrades)
            )
            yield _("{now} instead of {was}").format(was=before, now=after)
        if fact.money not in (None, was.money):
            yield _("money {now} instead of {was}").format(was=was.money, now=fact.money)
        if fact.wear not in (None, was.wear):
            yield _("wear {now} instead of {was}").format(was=was.wear, now=fact.wear)
        if fact.stamped not in (None, was.stamped):
            yield _("stamped") if fact.stamped else _("not stamped")
        if fact.loot is not None:
            yield _("loot {loot}").format(loot=fact.loot)

    def _say(self, fact: f.Fact, template: str, **more: object) -> str:
        """The template, filled with the fact's own fields by name."""
        fields = structs.asdict(fact)
        fields |= {key: self._name(id) for key in ("team", "player") if (id := fields.get(key))}
        if "building" in fields:
            building = self.rules.building(fields["building"])
            fields["building"] = terms.copy_name(building, fields["copy"])
        if "upgrade" in fields:
            fields["upgrade"] = self.rules.upgrade(fields["upgrade"])
        return terms.filled(template, fields | more)

    def _by_team(self, counts: dict[str, int]) -> str:
        return ", ".join(f"{self._name(team)} {count}" for team, count in counts.items())

    def _name(self, id: str) -> str:
        roster = self.game.state.roster
        if known := roster.all_teams.get(id) or roster.all_players.get(id):
            return known.name
        joined = self.game.journal[id].facts[0]  # void by now
        return joined.name if isinstance(joined, people.TeamJoined | people.PlayerJoined) else id


def _set_up(fact: f.SetUp) -> Iterator[str]:
    if fact.title:
        yield _("The game is called “{title}”.").format(title=fact.title)
    if fact.theme:
        yield _("Theme: {name}.").format(name=terms.translated(fact.theme.name))
    if fact.minutes:
        yield _("The game lasts {minutes} min.").format(minutes=fact.minutes)
    if fact.ground:
        yield distances(fact.ground)
    if fact.fitted:
        yield _("The tables are fitted to this camp.")
    if fact.scale:
        yield terms.camp_scale_sentence(fact.scale.points, fact.scale.ties)
    if fact.full_ledger is not None:
        yield _("Every duel is typed.") if fact.full_ledger else _("Bases report their totals.")


def _rules_changed(fact: f.RulesChanged) -> Iterator[str]:
    if fact.ruleset:
        yield _("New tables: {name}.").format(name=terms.name_of(fact.ruleset))
    if fact.points:
        values = structs.asdict(fact.points).items()
        listed = ", ".join(f"{_(terms.POINT_NAMES[key]).lower()} {each}" for key, each in values)
        yield _("Points: {values}.").format(values=listed)
    if fact.house_rules:
        yield terms.house_rules_sentence(fact.house_rules) or _("No house rules.")
