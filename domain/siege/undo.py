"""Undo and redo, both made of voids."""

from collections.abc import Sequence
from itertools import groupby

from domain.siege.entries import Entry, NewPlayer, NewTeam, SetClock, Void
from domain.siege.journal import Journal, Record

Step = Sequence[Record]

FARTHEST = 1000  # entries; further back, one looks in the journal


def is_bookkeeping(entry: Entry) -> bool:
    """Made by the console for the clock's sake, and nobody's to see or undo."""
    return isinstance(entry, SetClock) and entry.action == "sync"


def taking_back(journal: Journal, step: Step) -> list[Entry]:
    return [Void(record.id) for record in reversed(step) if record.id not in journal.void]


def restoring(journal: Journal, step: Step) -> list[Entry]:
    return [Void(void.id) for record in step for void in journal.voids_of(record.id)[:1]]


def earlier_steps(journal: Journal) -> list[Step]:
    """What there is to undo in a game just opened: what stands since it was set up."""
    recent = list(journal)[-FARTHEST:]
    records = [r for r in recent if r.id not in journal.void and not is_bookkeeping(r.entry)]
    steps: list[Step] = []
    for _, grouped in groupby(records, key=lambda record: record.entry.step or record.id):
        step = list(grouped)
        if any(isinstance(record.entry, NewTeam) for record in step):
            steps.clear()
        elif all(isinstance(record.entry, Void) for record in step):
            continue  # an undo; a correction is a void with something in its place
        elif steps or not isinstance(step[0].entry, NewPlayer):
            steps.append(step)
    return steps[1:] if len(journal) > FARTHEST else steps  # the first may be half of one
