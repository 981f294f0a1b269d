"""What a merge found."""

from enum import Enum

from domain.siege.game import Game
from domain.siege.scoring import scores, standings
from domain.siege.sharing.conflicts import Clash, Conflict
from domain.siege.sharing.merge import Merge
from reports.words import terms
from reports.words.journal import describe
from reports.words.problems import explain
from reports.words.scores import discrepancy
from resources.i18n import N_, _

MOST_TOLD = 200
CLASHES: dict[Enum, str] = {
    Clash.TYPED_TWICE: N_("Perhaps typed on both laptops. Both count until you void one."),
    Clash.CORRECTED_TWICE: N_("Corrected on both laptops. Both count until you void one."),
    Clash.COUNTS_DIFFER: N_("The two laptops counted differently. The later count stands."),
    Clash.RULES_DIFFER: N_("Both laptops changed the rules. Check those now in force."),
    Clash.NAMESAKES: N_("Both laptops added this name. Both are kept, with numbers."),
    Clash.BROUGHT_BACK: N_("Voided here, but in play on the other laptop, and so restored."),
    Clash.LEFT_OUT: N_("Left out of the merge."),
}


def conflict_lines(ours: Game, game: Game, theirs: Game, conflict: Conflict) -> list[str]:
    """What is the matter, then each entry concerned."""
    cause = [explain(conflict.cause)] if conflict.cause else []
    lines = [" ".join([_(CLASHES[conflict.clash]), *cause])]
    for record in filter(None, (conflict.other, conflict.record)):
        home = game if record.id in game.journal else theirs
        line = (
            _("Here, {time}: {what}") if record.id in ours.journal else _("There, {time}: {what}")
        )
        lines.append(line.format(time=terms.clock_time(record.at), what=describe(home, record)))
    return lines


def findings(ours: Game, theirs: Game, merge: Merge) -> list[list[str]]:
    """Paragraphs, each a heading and its lines."""
    both = Game(ours.state.first_rules, ours.new_id, [*ours.journal, *merge.records])
    counts = _("New entries: {new}. Already here: {shared}.")
    before = scores(ours.state)
    changes = [
        f"{s.team.name}: {terms.figure(before.get(s.team.id, 0))} → {terms.figure(s.points)}"
        for s in standings(both.state)
    ]
    paragraphs = [[counts.format(new=len(merge.records), shared=merge.shared), *changes]]
    paragraphs += [conflict_lines(ours, both, theirs, each) for each in merge.conflicts[:MOST_TOLD]]
    if untold := len(merge.conflicts[MOST_TOLD:]):
        paragraphs.append([_("Further conflicts: {number}.").format(number=untold)])
    if merge.discrepancies:
        found = map(discrepancy, merge.discrepancies[:MOST_TOLD])
        paragraphs.append([_("What does not add up"), *found])
    return paragraphs if paragraphs[1:] else [*paragraphs, [_("No conflicts.")]]
