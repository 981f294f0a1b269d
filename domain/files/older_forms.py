"""What earlier releases wrote into games, logs and rulesets, turned into today's forms.

Each function leaves today's forms as they are. `entry` looks at nothing but its argument, so that
two copies of a game, or a game and its log, still agree about an entry that they share.

Two keys of older rulesets stay in `HouseRules`, as a ruleset knows neither the game's length nor
its teams: `no_building_after_minute` and `head_start_per_child`.
"""

from collections.abc import Iterator
from itertools import takewhile
from typing import Any
from uuid import NAMESPACE_OID, uuid5

from msgspec.structs import replace

from domain.problems import Problem
from domain.siege.entries import Boxes, Entry, Handicaps, Tally, Void
from domain.siege.facts import BoxesCounted, Mark, Tallied
from domain.siege.game import Game
from domain.siege.journal import Record
from domain.siege.scoring import scores
from domain.siege.state import State, begins_play

_OURS = "head-start-"  # begins the id of each entry that follows an older log


def entry(data: Any) -> Any:
    """A parsed entry, with its verdict if it has one. It may be of any shape: `convert` is next."""
    if isinstance(data, dict) and isinstance(verdict := data.get("verdict"), list):
        return data | {"verdict": [_fact(each) for each in verdict]}
    return data


def _fact(data: Any) -> Any:
    """A total had the flags `final` and `interim` in place of its `mark`."""
    if isinstance(data, dict) and data.get("fact") in ("tallied", "boxes-counted"):
        for flag in ("interim", "final"):
            if data.get(flag) is True:
                data = {key: data[key] for key in data if key != flag} | {"mark": flag}
    return data


def owed(game: Game) -> list[Entry]:
    """The entries that an older game needs in order to stand as it did."""
    return [*_final_marks(game), *_following_head_starts(game)]


def fixed_head_starts(game: Game) -> list[Entry]:
    """The entry that fixes the head starts for good, if the game has children and gives any."""
    if not (game.state.rules.house_rules.head_start_per_child and game.state.roster.players):
        return []
    if any(isinstance(record.entry, Handicaps) for record in game.journal):
        return []
    points = _head_starts(game)
    return [Handicaps({}, points, id=uuid5(NAMESPACE_OID, repr(points)).hex, at=0)]


def _head_starts(game: Game) -> dict[str, int]:
    """The points that `head_start_per_child` gave, by the teams' names.

    A raider team got them for each child that it had fewer than the largest, when the first entry
    of play was recorded. A team with no names got none.
    """
    state = game.state
    if not (a_child := state.rules.house_rules.head_start_per_child):
        return {}
    before_play = takewhile(lambda record: not begins_play(record), game.journal.active())
    then = State(state.first_rules, before_play).roster
    raiders = (state.roster.all_teams[id] for id in then.teams)
    sizes = {team.name: len(then.members(team.id)) for team in raiders if not team.host}
    most = max(sizes.values(), default=0)
    return {name: a_child * (most - size) for name, size in sizes.items() if 0 < size < most}


def _following_head_starts(game: Game) -> list[Entry]:
    """Keep the head starts up with an older log, unless the game's handicaps are fixed."""
    given = [(r.id, r.entry) for r in game.journal if isinstance(r.entry, Handicaps)]
    points = _head_starts(game)
    if not all(id.startswith(_OURS) for id, _entry in given):
        return []
    if points == (given[-1][1].points if given else {}):
        return []
    same_in_every_copy = uuid5(NAMESPACE_OID, repr((len(given), points))).hex
    return [Handicaps({}, points, id=_OURS + same_in_every_copy, at=0)]


def _final_marks(game: Game) -> list[Entry]:
    """Mark as final each unmarked total that used to fill its place in the count.

    One that play was added to stays as it is, and so do all if a score would move or a base
    sheet would come to deny a building.
    """
    marks = [mark for total in _at_the_whistle(game) for mark in _marked_final(total)]
    marks = [mark for mark in marks if mark.id not in game.journal]
    if not marks:
        return []
    marked = game.fork()
    try:
        marked.record(marks)
    except Problem:  # the game must open all the same
        return []
    was, now = ((scores(each.state), each.state.field.copies.keys()) for each in (game, marked))
    return marks if now == was else []


def _at_the_whistle(game: Game) -> Iterator[Record]:
    """The unmarked totals from the whistle on that have the last word."""
    state = game.state
    late = [each for each in state.totals if each.at >= state.clock.whistle]
    if late:
        last_words = {id for cards in state.field.captures.values() for id in cards.entries[-1:]}
        last_words |= {copy.entries[-1] for copy in state.field.copies.values()}
        for record in late:
            fact = record.facts[0]
            assert isinstance(fact, Tallied | BoxesCounted)
            if record.id in last_words and fact.mark is Mark.PLAIN:
                yield record


def _marked_final(total: Record) -> list[Entry]:
    """The total's void and its correction, whose ids are the same in every copy of the game."""
    assert isinstance(total.entry, Tally | Boxes)
    void, id = (uuid5(NAMESPACE_OID, f"{kind} {total.id}").hex for kind in ("void", "final"))
    verdict = (replace(total.facts[0], mark=Mark.FINAL),)
    final = replace(total.entry, final=True, after=total.id, verdict=verdict)
    return [
        Void(total.id, id=void, at=total.at, step=id),
        replace(final, id=id, at=total.at, step=id),
    ]
