"""What a merge found."""

from collections.abc import Iterator
from enum import Enum

from domain.siege.game import Game
from domain.siege.results.count import count_of
from domain.siege.results.discrepancies import discrepancies
from domain.siege.scoring import scores, standings
from domain.siege.sharing.conflicts import REPEATS, Clash, Conflict, Times
from domain.siege.sharing.merge import Merge, merged_game
from reports.words import terms
from reports.words.count import differences
from reports.words.journal import describe
from reports.words.problems import explain
from reports.words.scores import discrepancy
from resources.i18n import N_, _, ngettext

MOST_TOLD = 200
CLASHES: dict[Enum, str] = {
    Clash.TYPED_TWICE: N_("Perhaps typed on both laptops. Both count until you void one."),
    Clash.CORRECTED_TWICE: N_("Corrected on both laptops. Both count until you void one."),
    Clash.COUNTS_DIFFER: N_("The two laptops counted differently. The one listed second stands."),
    Clash.RULES_DIFFER: N_("Both laptops changed the rules. Check those now in force."),
    Clash.NAMESAKES: N_("Both laptops added this name. Both are kept, with numbers."),
    Clash.BROUGHT_BACK: N_("Voided here, but in play on the other laptop, and so restored."),
    Clash.LEFT_OUT: N_("Left out of the merge."),
}


def conflict_lines(ours: Game, game: Game, theirs: Game, conflict: Conflict) -> list[str]:
    """What is the matter, then each entry concerned."""
    cause = [explain(conflict.cause)] if conflict.cause else []
    lines = [" ".join([_(CLASHES[conflict.clash]), *cause])]
    if conflict.clash in REPEATS and conflict.record.id in game.journal.void:
        lines = [_("Typed on both laptops. The one listed first will count.")]
    for record in filter(None, (conflict.other, conflict.record)):
        home = game if record.id in game.journal else theirs
        line = (
            _("Here, {time}: {what}") if record.id in ours.journal else _("There, {time}: {what}")
        )
        lines.append(line.format(time=terms.clock_time(record.at), what=describe(home, record)))
    return lines


def findings(ours: Game, theirs: Game, merge: Merge) -> list[list[str]]:
    """What a merge would bring, as paragraphs that each have a heading and lines."""
    both = merged_game(ours, merge)
    counts = _("New entries: {new}. Already here: {shared}.")
    before = scores(ours.state)
    changes = [
        f"{s.team.name}: {terms.figure(before.get(s.team.id, 0))} → {terms.figure(s.points)}"
        for s in standings(both.state)
    ]
    new = sum(record.id in theirs.journal for record in merge.records)  # not the merge's own
    paragraphs = [[counts.format(new=new, shared=merge.shared), *changes]]
    if stopped := list(_stopped_clocks(ours, theirs)):
        paragraphs.append(stopped)
    told = merge.conflicts[:MOST_TOLD]
    paragraphs += [conflict_lines(ours, both, theirs, each) for each in told]
    if untold := len(merge.conflicts[MOST_TOLD:]):
        paragraphs.append([_("Further conflicts: {number}.").format(number=untold)])
    known = set(differences(ours.state, count_of(ours.state)))
    old = discrepancies(ours.state)
    fresh = [each for each in discrepancies(both.state) if each not in old]
    doubts = [*map(discrepancy, fresh[:MOST_TOLD])]
    doubts += [said for said in differences(both.state, count_of(both.state)) if said not in known]
    if doubts:
        paragraphs.append([_("What does not add up"), *doubts])
    return paragraphs if merge.conflicts or doubts else [*paragraphs, [_("No conflicts.")]]


def _stopped_clocks(ours: Game, theirs: Game) -> Iterator[str]:
    for times, never, stopped in (
        (
            Times(ours.journal, theirs.journal),
            _("This laptop's clock was never started."),
            _("This laptop's clock was not running all the time."),
        ),
        (
            Times(theirs.journal, ours.journal),
            _("The other laptop's clock was never started."),
            _("The other laptop's clock was not running all the time."),
        ),
    ):
        if times.never_started or times.untimed:
            yield never if times.never_started else stopped
        if n := len(times.untimed):
            yield ngettext(
                "{n} of its entries has no true time, and was compared by its content alone.",
                "{n} of its entries have no true time, and were compared by their content alone.",
                n,
            ).format(n=n)
