"""What the siege screen says besides the verdict."""

from domain.siege.facts import Fought, HouseRuleBroken
from domain.siege.referee import combat
from gui.play.siege.draft import NO_STRIKE
from gui.play.siege.plan import Plan
from gui.play.siege.typist import Typist
from reports.words import terms
from reports.words.problems import explain
from resources.i18n import _


def note(typist: Typist, plan: Plan) -> tuple[str, str]:
    """The words above the verdict, and their tone."""
    if typist.complaint:
        return typist.complaint, "danger"
    if plan.refusal:
        return explain(plan.refusal), "danger"
    if not plan.verdict:
        return "", ""
    notes = [
        _("House rule: {rule}.").format(rule=terms.house_rule(broken.rule, broken.limit))
        for broken in plan.verdict.facts_of(HouseRuleBroken)
    ]
    if not typist.hides_outcomes():
        notes += _doubts(plan)
    return " ".join(notes), "warning"


def _doubts(plan: Plan) -> list[str]:
    state, notes = plan.moment.state, []
    fights = plan.verdict.facts_of(Fought) if plan.verdict else []
    for fighter in (each for fight in fights for each in (fight.attacker, *fight.blockers)):
        most = state.rules.greatest_strength(state.roster.teams[fighter.team].side)
        if fighter.strength > most and not fighter.player:
            said = _("No card is stronger than {most}. Is a space missing in {strength}?")
            notes = [said.format(most=most, strength=fighter.strength)]
    standing = any(copy.lives for copy in plan.moment.field.copies_of(plan.base.id))
    if standing and not plan.moved_on:
        said = _("Row {row} gets through but strikes nothing. A full stop changes its target.")
        notes += [
            said.format(row=index + 1)
            for index, fight in enumerate(fights)
            if plan.targets[index] == NO_STRIKE and combat.margin(fight) > 0
        ][:1]
    for index, building in plan.moved_on:
        said = _("{building} falls. From row {row} on, attackers may pick another target.")
        notes.append(said.format(building=terms.name_of(building), row=index + 1))
    return notes


def opening_advice() -> list[str]:
    return [
        _("Type one row for each attacker: their strength, then each blocker's, then Enter."),
        _("For example, 3 3 1 is an attacker of strength 3 blocked by a 3 and a 1."),
        _("The first letters of a name work too, and so does dragging from below the board."),
        _("Czech keyboards need no Shift for digits. On the number pad, + is the space."),
    ]


def hidden_advice() -> list[str]:
    return [
        _("Strengths stay hidden while the defenders choose whom to block."),
        _("Drag each defender onto an attacker, or go to the attacker's row and type the name."),
        _("When all have chosen, lock the blocks to reveal the cards."),
    ]
