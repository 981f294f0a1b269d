"""What the siege page says: the line above the board, and the verdict."""

from collections import defaultdict
from collections.abc import Container, Iterator
from math import ceil
from typing import NamedTuple

from domain.siege.corrections import ticked_in_turn
from domain.siege.facts import CopyKey, Fought, Struck, by_fight
from domain.siege.journal import Record
from domain.siege.referee import combat
from domain.siege.referee.fights import next_siege_at
from domain.siege.results.count import is_counted, is_overruled
from domain.siege.rules.ruleset import SIDES
from domain.siege.state import State
from domain.teams.roster import Team
from gui.field.play.siege.draft import NO_STRIKE, SiegeDraft, SiegeStep
from gui.field.play.siege.editor import SiegeEditor
from gui.field.play.siege.plan import Plan
from reports.words import terms, verdicts
from reports.words.problems import explain
from resources.i18n import _


class StruckCard(NamedTuple):
    """A building card, with the team that has ticked each box or is to tick it now.

    Where the paper's boxes may be in another order, only the new ticks are drawn.
    """

    name: str
    boxes: int  # to draw
    left: int  # of its lives, afterwards
    earlier: list[str]  # their letters
    now: list[Team]


class VerdictWords(NamedTuple):
    """A siege's verdict, with what to do on the building cards."""

    siege: Record
    fights: list[verdicts.FightWords]
    heading: str
    words: str
    cards: list[StruckCard]


def verdict(editor: SiegeEditor, plan: Plan) -> VerdictWords | None:
    """The verdict to show: of the siege just recorded, or of the draft if it is at that step."""
    game, recorded = editor.session.game, editor.state.recorded
    if not (siege := recorded or (plan.verdict if plan.draft.step is SiegeStep.VERDICT else None)):
        return None
    state, numbered = game.state, ticked_in_turn(game.journal, siege)
    fights = verdicts.fights(state, siege.facts, numbered=numbered)
    no_orders = [fight._replace(orders=[]) for fight in fights]
    if is_counted(state) and (is_overruled(state, recorded) if recorded else plan.is_overruled):
        said = _(
            "By itself this siege changes no score. If it hit a building whose card was "
            "unreadable, or the count lacks it, record it and then go to Count."
        )
        return VerdictWords(siege, no_orders, _("The game is already counted"), said, [])
    if replaced := siege.entry.after:  # its verdict has been obeyed, so only differences are orders
        later = editor.state.judged_again if recorded else plan.judged_again
        again = [(game.journal[id], each) for each in later if (id := each.entry.after)]
        changes = verdicts.changes(state, game.journal[replaced].facts, siege.facts, again)
        said = "\n\n".join(changes) or _("Nothing changes.")
        return VerdictWords(siege, no_orders, _("Change on the paper cards"), said, [])
    cards = _struck_cards(state, siege, numbered)
    said = "" if cards else _("No building is hit.")
    return VerdictWords(siege, fights, _("Tick on the building's card"), said, cards)


def _struck_cards(state: State, siege: Record, numbered: Container[CopyKey]) -> list[StruckCard]:
    teams, strikes = state.roster.teams, defaultdict[CopyKey, list[Struck]](list)
    for struck in siege.facts_of(Struck):
        strikes[struck.base, struck.building, struck.copy].append(struck)
    cards = []
    for key, on_it in strikes.items():
        building, left = state.rules.building(key[1]), on_it[-1].lives
        now = [teams[struck.attacker.team] for struck in on_it for _box in range(struck.hits)]
        card = StruckCard(terms.copy_name(building, key[2]), len(now), left, [], now)
        if key in numbered:
            copy = state.field_met(siege.at).copies.get(key)
            letters = [teams[id].letter for id in copy.boxes] if copy else []
            letters += ["×"] * building.lives  # a final count may have fewer than the siege met
            earlier = letters[: building.lives - left - len(now)]
            card = card._replace(boxes=building.lives, earlier=earlier)
        cards.append(card)
    return cards


def outcomes(plan: Plan) -> list[str]:
    """A word for each row, as far as it is known and may be shown."""
    said = [""] * len(plan.rows)
    if plan.verdict and not plan.conceals:
        for index, (fought, results) in enumerate(by_fight(plan.verdict.facts)):
            strikes = [terms.hits(fact.hits) for fact in results if isinstance(fact, Struck)]
            outcome = verdicts.outcome(fought) if fought.blockers else ""  # the row says so itself
            said[index] = strikes[0] if strikes else outcome
    return said


def note(editor: SiegeEditor, plan: Plan) -> tuple[str, str]:
    """The line above the board, and its tone."""
    if editor.complaint:
        return editor.complaint, "danger"
    if recorded := editor.state.recorded:
        return _("Recorded at {time}").format(time=terms.clock_time(recorded.at)), "done"
    if plan.refusal:
        return explain(plan.refusal), "danger"
    warnings = " ".join(_warnings(plan))
    if replaces := plan.draft.replaces:
        time = terms.clock_time(plan.game.journal[replaces].at)
        said = _("You are correcting the earlier siege of {time}.").format(time=time)
        return f"{said} {warnings or _correcting(plan.draft)}".strip(), "warning"
    return (warnings, "warning") if warnings else (_advice(plan), "")


def _correcting(draft: SiegeDraft) -> str:
    if draft.step is SiegeStep.BLOCKS:
        return _("Strengths are changed in the second step.")
    return _("Tap a fighter, then the right strength.") if draft.step is SiegeStep.CARDS else ""


def _advice(plan: Plan) -> str:
    draft = plan.draft
    if draft.step is SiegeStep.CARDS:
        if draft.selected is None:
            return _("If a card shows another strength, tap that fighter. Then show the verdict.")
        return _("Everybody shows their card. Tap the strength that it has now, after any wear.")
    if draft.step is SiegeStep.VERDICT and draft.from_sheet:
        return _("Check the targets and the hits against the sheet, and record the siege.")
    if draft.step is SiegeStep.VERDICT:
        return _("Ask those who got through what they strike. Read the verdict out, and record it.")
    if draft.from_sheet:
        return _("Copy the sheet: its minute, then each attacker with the blockers.")
    if not draft.is_open:
        return _("Close the base. Nobody enters or leaves until the siege is over.")
    return _("Defenders choose whom to block. Tap a row and then its blockers, or drag them to it.")


def _warnings(plan: Plan) -> Iterator[str]:
    draft = plan.draft
    if draft.step is SiegeStep.VERDICT and plan.is_overruled:
        yield _("The final count stands: this does not change what it counted.")
    wait, clock = next_siege_at(plan.context, plan.base) - plan.at, plan.state.clock
    is_live = clock.phase != "ended" and clock.left(plan.at) and not draft.has_own_time
    if too_soon := is_live and wait > 0:
        said = _("House rule: the next siege of this base may begin in {n} min.")
        yield said.format(n=ceil(wait / 60))
    for broken in plan.newly_broken:
        if not (too_soon and broken.rule == "minutes_between_sieges"):  # the line is short
            yield _("House rule: {rule}.").format(rule=terms.house_rule(broken.rule, broken.limit))
    if plan.conceals or not plan.verdict:
        return
    fights = plan.verdict.facts_of(Fought)
    greatest = {side: plan.state.rules.greatest_strength(side) for side in SIDES}
    for fighter in (each for fight in fights for each in (fight.attacker, *fight.blockers)):
        if fighter.strength > (most := greatest[plan.state.roster.teams[fighter.team].side]):
            said = _("No card of that side is stronger than {most}. Is {strength} right?")
            yield said.format(most=most, strength=fighter.strength)
            break
    if draft.step is SiegeStep.CARDS:
        return
    for index, building in plan.moved_on:
        said = _("{building} falls. From row {row} on, attackers may pick another target.")
        yield said.format(building=terms.name_of(building), row=index + 1)
    for index, fight in enumerate(fights if plan.standing and not plan.moved_on else ()):
        if plan.targets[index] == NO_STRIKE and combat.margin(fight) > 0:
            yield _("Row {row} gets through but strikes nothing.").format(row=index + 1)
            break
