"""Every siege, and for the biggest the defence that would have cost nothing."""

from collections.abc import Iterator

from reportlab.platypus import Flowable, KeepTogether

from domain.siege import story
from domain.siege.defence import best_defence
from domain.siege.facts import Besieged, Captured, Fighter, Struck, UpgradeLost
from domain.siege.journal import Record
from domain.siege.state import State
from reports.paper.flow import Cell, badge, heading, table, text
from reports.paper.pen import SOFT
from reports.words import terms, verdicts
from resources.i18n import _


def sieges(state: State, *, names: bool) -> Iterator[Flowable]:
    title: list[Flowable] = [heading(_("The sieges"))]
    # Not while the game runs: it would teach one side how to block.
    in_play = (
        state.clock.phase in ("running", "paused")
        and state.clock.reached < state.clock.minutes * 60
    )
    analysed = [] if in_play else story.biggest_sieges(state)
    for record in state.sieges:
        base = state.roster.teams[record.facts_of(Besieged)[0].base]
        said = _("{time}, at the base of {team}").format(
            time=terms.clock_time(record.at), team=base.name
        )
        rows: list[list[Cell]] = [
            [
                badge(fight.team, 4.5),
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

    plan = "; ".join(
        _("{blockers} against {attacker}").format(
            blockers=" + ".join(who(defenders[each]) for each in blockers),
            attacker=who(attackers[place]),
        )
        for place, blockers in blocks.items()
    )
    base = siege.facts_of(Besieged)[0].base
    taken = [captured.winner.team == base for captured in siege.facts_of(Captured)]
    through = sum(each.strength for place, each in enumerate(attackers) if place not in blocks)
    said = _(
        "{plan}. That would be {cards} taken and {hits}. As played: {had_cards}, {had_hits}, "
        "and cards or upgrades lost: {losses}."
    )
    return said.format(
        plan=plan,
        cards=terms.cards(len(blocks)),
        hits=terms.hits(through),
        had_cards=terms.cards(sum(taken)),
        had_hits=terms.hits(sum(each.hits for each in siege.facts_of(Struck))),
        losses=taken.count(False) + len(siege.facts_of(UpgradeLost)),
    )
