"""Undo and redo, both made of voids."""

from collections.abc import Sequence
from itertools import groupby

from domain.siege.entries import Entry, Handicaps, SetClock, Void
from domain.siege.journal import Journal, Record
from domain.teams.entries import NewPlayer, NewTeam, Restyle

Step = Sequence[Record]

FARTHEST = 1000  # entries; further back, one looks in the journal


def is_bookkeeping(entry: Entry) -> bool:
    """Whether the console made the entry to keep its clock right. Nobody sees or undoes those."""
    return isinstance(entry, SetClock) and entry.action == "sync"


def taking_back(journal: Journal, step: Step, *, undo: bool = False) -> list[Entry]:
    """The voids for what stands of a step. `undo` marks them as made by Undo or Redo."""
    return [Void(record.id, undo) for record in reversed(step) if record.id not in journal.void]


def voiding(journal: Journal, id: str | None) -> list[Entry]:
    """The voids for an entry and its sequels, or none if there is no entry."""
    return taking_back(journal, journal.with_sequels(id)) if id else []


def restoring(journal: Journal, step: Step) -> list[Entry]:
    """The voids that bring a void step back."""
    return [Void(void.id) for record in step for void in journal.voids_of(record.id)[:1]]


def earlier_steps(journal: Journal) -> tuple[list[Step], list[Step]]:
    """What there is to undo, and what to redo, in a game just opened. Its set-up is in neither.

    Nor are handicaps that stand alone: they came with the game, or with reading an older one.
    """
    records = [
        record
        for record in list(journal)[-FARTHEST:]
        if not is_bookkeeping(record.entry)
        and (record.entry.step or not isinstance(record.entry, Handicaps))
    ]
    steps = [list(step) for _, step in groupby(records, key=lambda r: r.entry.step or r.id)]
    done: list[Step] = []
    undone: list[Step] = []
    for step in steps[1:] if len(journal) > FARTHEST else steps:  # the first may be cut in half
        entry = step[0].entry
        if isinstance(entry, Void) and entry.undo:
            if _remove_step_of(entry.entry, undone):
                done.append(step)
            elif _remove_step_of(entry.entry, done):
                undone.append(step)
            continue
        undone.clear()
        if any(isinstance(record.entry, NewTeam) for record in step):
            done.clear()
        elif done or not isinstance(entry, NewPlayer | Restyle):
            done.append(step)
    return done, undone


def _remove_step_of(id: str, steps: list[Step]) -> bool:
    """Remove the step that holds this entry. Returns whether there was one."""
    for place in reversed(range(len(steps))):
        if any(record.id == id for record in steps[place]):
            del steps[place]
            return True
    return False
