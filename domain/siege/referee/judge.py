"""Hands each entry to its rule, and checks a verdict that was given elsewhere."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from domain.recording import Refusal
from domain.siege import entries
from domain.siege.entries import Entry, is_play
from domain.siege.facts import Fact, Fought, RulesChanged, SetUp, Voided
from domain.siege.referee import counts, fights, money, people, settings, voids
from domain.siege.referee.context import RefereeContext
from domain.siege.referee.refusals import Reason
from domain.siege.state import changed_rules
from domain.teams import entries as roster_entries
from domain.teams.facts import PlayerJoined, TeamJoined
from domain.teams.judging import check_room
from domain.theme import check_theme


class EntryRule(NamedTuple):
    """How one kind of entry is judged, and what its verdicts may look like."""

    judge: Callable[[RefereeContext, Any], Iterator[Fact]]
    shape: str  # of its verdicts: a pattern over the facts' tags. It may only ever widen.


RULES: dict[type[Entry], EntryRule] = {
    roster_entries.NewTeam: EntryRule(people.change_roster, "team-joined( built)*"),
    roster_entries.NewPlayer: EntryRule(people.change_roster, "player-joined"),
    roster_entries.SetAge: EntryRule(people.change_roster, "age-set"),
    roster_entries.Rename: EntryRule(people.change_roster, "renamed"),
    roster_entries.Move: EntryRule(people.change_roster, "moved"),
    roster_entries.Leave: EntryRule(people.change_roster, "left"),
    roster_entries.Rejoin: EntryRule(people.change_roster, "rejoined"),
    roster_entries.ChangeHost: EntryRule(people.change_roster, "host-changed( built)*"),
    roster_entries.Restyle: EntryRule(people.change_roster, "restyled"),
    entries.CorrectCard: EntryRule(money.correct_card, "card-corrected"),
    entries.Withdraw: EntryRule(money.withdraw, "withdrew"),
    entries.Confiscate: EntryRule(money.confiscate, "confiscated"),
    entries.Home: EntryRule(money.home, "came-home"),
    entries.BuyUpgrade: EntryRule(money.buy_upgrade, "upgraded paid"),
    entries.Build: EntryRule(money.build, "built( paid)*( house-rule-broken)?"),
    entries.Duel: EntryRule(fights.duel, "fought( captured){1,2}"),
    entries.Siege: EntryRule(
        fights.siege,
        "besieged( card-shown)*( fought( captured| upgrade-lost)*( struck)?)+( house-rule-broken)*",
    ),
    entries.Tally: EntryRule(counts.tally, "tallied"),
    entries.Boxes: EntryRule(counts.boxes, "boxes-counted"),
    entries.Sheet: EntryRule(counts.sheet, "sheet-noted"),
    entries.Adjust: EntryRule(counts.adjust, "adjusted"),
    entries.Void: EntryRule(voids.void, "voided( voided)*"),
    entries.SetClock: EntryRule(settings.set_clock, "clock-set"),
    entries.Setup: EntryRule(settings.setup, "set-up"),
    entries.Handicaps: EntryRule(settings.handicaps, "handicaps-set"),
    entries.ChangeRules: EntryRule(settings.change_rules, "rules-changed"),
    entries.Print: EntryRule(settings.printed, "printed"),
}


def judge(context: RefereeContext, entry: Entry) -> tuple[Fact, ...]:
    rule = RULES[type(entry)]
    if entry.verdict is not None:
        _check_verdict(context, entry.verdict, rule.shape)
        return entry.verdict
    if entry.order is not None:
        raise Refusal(Reason.ORDER_WITHOUT_VERDICT)
    if context.place and is_play(entry):
        people.check_after_the_host(context.journal, context.place)
    return tuple(rule.judge(context, entry))


def _check_verdict(context: RefereeContext, facts: tuple[Fact, ...], shape: str) -> None:
    """Check that this game can hold a verdict given elsewhere. It is never judged again."""
    if not re.fullmatch(shape, " ".join(str(fact.__struct_config__.tag) for fact in facts)):
        raise Refusal(Reason.VERDICT_DOES_NOT_FIT)
    if isinstance(facts[0], TeamJoined | PlayerJoined) and facts[0].id != context.id:
        raise Refusal(Reason.VERDICT_DOES_NOT_FIT)
    if isinstance(facts[0], Fought) and len(facts[0].blockers) != 1:  # a duel is one on one
        raise Refusal(Reason.VERDICT_DOES_NOT_FIT)
    if unknown := voids.first_unknown(context, facts):
        raise Refusal(Reason.VERDICT_MENTIONS_UNKNOWN, id=unknown)
    check_room(context.state.roster, facts[0])
    if isinstance(facts[0], RulesChanged):
        settings.check_rules(context, changed_rules(context.rules, facts[0]))
    if isinstance(facts[0], SetUp) and facts[0].theme:
        check_theme(facts[0].theme)
    if isinstance(facts[0], Voided):
        voids.check_voidable(context, [fact.entry for fact in facts if isinstance(fact, Voided)])
