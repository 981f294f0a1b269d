"""Every siege, and for the biggest the defence that would have cost nothing."""

from collections.abc import Iterator
from functools import partial

from reportlab.platypus import Flowable, KeepTogether

from domain.siege.facts import Captured, Fighter, UpgradeLost
from domain.siege.journal import Record
from domain.siege.results import story
from domain.siege.results.defence import best_defence
from domain.siege.state import State
from domain.siege.state.roster import Team
from reports.paper.flow import Cell, Figure, heading, table, text
from reports.paper.pen import BADGE_RATIO, SOFT, Box, Pen
from reports.words import terms, verdicts
from resources.i18n import _, ngettext


def sieges(state: State, *, names: bool) -> Iterator[Flowable]:
    title: list[Flowable] = [heading(_("The sieges"))]
    # Not while the game may be on: it would teach one side how to block.
    in_play = story.may_be_in_play(state)
    if in_play:
        later = _("Once the game has ended, the biggest sieges get their best defence here.")
        title.append(text(later, 9, "Italic", colour=SOFT))
    analysed = [] if in_play else story.biggest_sieges(state)
    timed = story.has_chart(state)
    for number, record in enumerate(state.sieges, 1):
        base = story.base_of(state, record)
        said = _("Siege {number}: the base of {team}").format(number=number, team=base.name)
        said += f" ({terms.clock_time(record.at)})" * timed
        rows: list[list[Cell]] = [
            [
                Figure(4.5, partial(_badge, fight.team)),
                [text(fight.matchup, 9, "Bold"), text(fight.outcome, 9, colour=SOFT)],
                text(" ".join(fight.results), 9),
            ]
            for fight in verdicts.fights(state, record.facts, names=names)
        ]
        if record in analysed and (advice := hindsight(state, record, names=names)):
            rows.append(
                [
                    text(""),
                    text(_("The best defence without losses"), 9, "Bold"),
                    text(advice, 9, "Italic"),
                ]
            )
        fights = table(rows, [11, 55, None], top=True, padding=0.8)
        yield KeepTogether([*title, text(said, 11, "Bold", spaceBefore=8), fights])
        title = []


def _badge(team: Team, pen: Pen, area: Box) -> None:
    """Drawn once for all of the team's fights."""
    place = area._replace(width=area.height * BADGE_RATIO)
    pen.stencil(f"badge{team.id.encode().hex()}", place, lambda pen, box: pen.badge(box, team))


def hindsight(state: State, siege: Record, *, names: bool) -> str:
    """Nothing, where no card could have been taken."""
    attackers, defenders = story.attackers_of(siege), story.defenders_of(siege)
    blocks = best_defence(
        [each.strength for each in attackers], [each.strength for each in defenders]
    )
    if not blocks:
        return ""

    def who(fighter: Fighter) -> str:
        name = state.roster.players[fighter.player].name if names and fighter.player else ""
        return f"{name} {fighter.strength}".strip()

    plan = " ".join(
        _("Block {attacker} with {blockers}.").format(
            blockers=" + ".join(who(defenders[each]) for each in blockers),
            attacker=who(attackers[place]),
        )
        for place, blockers in blocks.items()
    )
    held = story.how_held(state, siege)
    through = sum(each.strength for place, each in enumerate(attackers) if place not in blocks)
    best = _("The defenders would have taken {cards} and let {hits} through.").format(
        cards=_taken(len(blocks)), hits=terms.hits(through)
    )
    played = _("As it was, they took {cards} and let {hits} through.").format(
        cards=_taken(held.stopped), hits=terms.hits(held.hits)
    )
    losses = len(siege.facts_of(Captured)) - held.stopped + len(siege.facts_of(UpgradeLost))
    lost = ngettext("They lost {n} card or upgrade.", "They lost {n} cards or upgrades.", losses)
    said = [plan, best, played]
    return " ".join([*said, lost.format(n=losses)] if losses else said)


def _taken(cards: int) -> str:
    """Czech needs the accusative here."""
    return ngettext("{n} enemy card", "{n} enemy cards", cards).format(n=cards)
