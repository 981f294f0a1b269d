"""Paper wins: what must be corrected for a refused entry to be accepted."""

from typing import NamedTuple

from msgspec.structs import replace

from domain.siege.entries import CorrectCard, Entry
from domain.siege.facts import stated
from domain.siege.game import Game
from domain.siege.referee.refusals import Reason, Refusal


class Way(NamedTuple):
    corrections: list[Entry]  # at most one for each card
    entry: Entry


def way_through(game: Game, entry: Entry) -> Way | None:
    """The least that makes the entry legal, or None if a rule itself forbids it."""
    trial = game.fork()
    corrections: dict[object, Entry] = {}
    tried: list[Entry] = []
    while objection := trial.objection(entry):
        remedy = objection.remedy if isinstance(objection, Refusal) else None
        if remedy is None or remedy in tried:
            return None
        tried.append(remedy)
        if objection.reason is Reason.HOUSE_RULE:
            entry = remedy
            continue
        remedy = replace(remedy, at=entry.at, after=entry.after)
        trial.record([remedy])
        if isinstance(remedy, CorrectCard):
            changes = stated(remedy, "upgrades", "money", "stamped")
            earlier = corrections.get(remedy.player, remedy)
            corrections[remedy.player] = replace(earlier, **changes)
        else:
            corrections[len(tried)] = remedy
    return Way(list(corrections.values()), entry)
