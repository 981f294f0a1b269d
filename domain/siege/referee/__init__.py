"""The referee: an entry in, facts or a refusal out. Nothing here changes the game."""

import re
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from domain.siege import entries
from domain.siege.entries import Entry
from domain.siege.facts import Fact, Fought, PlayerJoined, RulesChanged, TeamJoined, Voided
from domain.siege.referee import counts, course, fights, money, people, voids
from domain.siege.referee.moment import Moment
from domain.siege.refusals import Reason, Refusal
from domain.siege.state import changed_rules


class Rule(NamedTuple):
    judge: Callable[[Moment, Any], Iterator[Fact]]
    shape: str  # of its verdicts: a pattern over the facts' tags. It may only ever widen.


RULES: dict[type[Entry], Rule] = {
    entries.NewTeam: Rule(people.new_team, "team-joined( built)*"),
    entries.NewPlayer: Rule(people.new_player, "player-joined"),
    entries.Rename: Rule(people.rename, "renamed"),
    entries.Move: Rule(people.move, "moved"),
    entries.CorrectCard: Rule(money.correct_card, "card-corrected"),
    entries.Withdraw: Rule(money.withdraw, "withdrew"),
    entries.Confiscate: Rule(money.confiscate, "confiscated"),
    entries.Home: Rule(money.home, "came-home"),
    entries.BuyUpgrade: Rule(money.buy_upgrade, "upgraded paid"),
    entries.Build: Rule(money.build, "built( paid)*( house-rule-broken)?"),
    entries.Duel: Rule(fights.duel, "fought( captured){1,2}"),
    entries.Siege: Rule(
        fights.siege,
        "besieged( fought( captured| upgrade-lost)*( struck)?)+( house-rule-broken)*",
    ),
    entries.Tally: Rule(counts.tally, "tallied"),
    entries.Boxes: Rule(counts.boxes, "boxes-counted"),
    entries.Sheet: Rule(counts.sheet, "sheet-noted"),
    entries.Adjust: Rule(counts.adjust, "adjusted"),
    entries.Void: Rule(voids.void, "voided( voided)*"),
    entries.SetClock: Rule(course.set_clock, "clock-set"),
    entries.Setup: Rule(course.setup, "set-up"),
    entries.ChangeRules: Rule(course.change_rules, "rules-changed"),
    entries.Print: Rule(course.printed, "printed"),
}


def judge(now: Moment, entry: Entry) -> tuple[Fact, ...]:
    rule = RULES[type(entry)]
    if entry.verdict is not None:
        _check_verdict(now, entry.verdict, rule.shape)
        return entry.verdict
    if entry.order is not None:
        raise Refusal(Reason.ORDER_WITHOUT_VERDICT)
    return tuple(rule.judge(now, entry))


def _check_verdict(now: Moment, facts: tuple[Fact, ...], shape: str) -> None:
    """A verdict given elsewhere stands. We check only that this game can hold it."""
    if not re.fullmatch(shape, " ".join(str(fact.__struct_config__.tag) for fact in facts)):
        raise Refusal(Reason.VERDICT_DOES_NOT_FIT)
    if isinstance(facts[0], TeamJoined | PlayerJoined) and facts[0].id != now.id:
        raise Refusal(Reason.VERDICT_DOES_NOT_FIT)
    if isinstance(facts[0], Fought) and len(facts[0].blockers) != 1:  # a duel is one on one
        raise Refusal(Reason.VERDICT_DOES_NOT_FIT)
    if unknown := voids.first_unknown(now, facts):
        raise Refusal(Reason.VERDICT_MENTIONS_UNKNOWN, id=unknown)
    people.check_room(now.state.roster, facts[0])
    if isinstance(facts[0], RulesChanged):
        course.check_rules(now, changed_rules(now.rules, facts[0]))
    if isinstance(facts[0], Voided):
        voids.check_voidable(now, [fact.entry for fact in facts if isinstance(fact, Voided)])
