"""The papers that the final count is typed from, and the entries that their figures call for."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from math import ceil
from typing import NamedTuple

from msgspec.structs import replace

from domain.limits import MAX_NUMBER
from domain.siege.entries import Boxes, Entry, SetClock, Sheet, Tally, Void
from domain.siege.facts import BoxesCounted, Confiscated, Mark
from domain.siege.game import Game
from domain.siege.results.count import (
    MOST_COPIES,
    CardToCount,
    Count,
    cards_built,
    follows_hits,
    taken_from_live,
    with_starting,
)
from domain.siege.state import State
from domain.siege.state.timeline import is_final
from domain.teams.roster import Team

Key = tuple[str | int, ...]  # names a paper, in any language
Numbers = Mapping[str, int]  # by the key of each figure that is not blank
Taken = Collection[str]  # the keys of the figures that could not be read, and are the live ones


class PaperFigure(NamedTuple):
    """One number to be read off a paper."""

    key: str
    recorded: int | None
    live: int | None = None  # what the console has without the count, if it knows
    needed: bool = True
    team: Team | None = None
    most: int = MAX_NUMBER
    grows: bool = False  # the console hears of only a part, so more than `live` is no difference

    def differs(self, number: int | None) -> bool:
        if number is None or self.live is None:
            return False
        return number < self.live if self.grows else number != self.live


class Paper(NamedTuple):
    """A base sheet, the bank's sheet, the list of what was built, or a building card."""

    key: Key
    figures: list[PaperFigure]
    entries: Callable[[Numbers, Taken], list[Entry]]  # for whatever is new
    taken: Taken = ()  # as it is recorded
    team: Team | None = None  # whose base sheet it is
    card: CardToCount | None = None

    @property
    def is_missing(self) -> bool:
        return any(figure.needed and figure.recorded is None for figure in self.figures)

    @property
    def is_outdated(self) -> bool:
        """Whether a figure that stands in for the live one is no longer equal to it."""
        return any(f.key in self.taken and f.recorded != f.live for f in self.figures)

    @property
    def is_doubtful(self) -> bool:
        return bool(self.taken) or any(each.differs(each.recorded) for each in self.figures)

    def taken_again(self) -> list[Entry]:
        """What brings the figures that nobody could read up to date. The others stay."""
        numbers = {f.key: f.recorded for f in self.figures if f.recorded is not None}
        live = {f.key: f.live for f in self.figures if f.key in self.taken and f.live is not None}
        return self.entries(numbers | live, self.taken)


def may_cut_play_short(game: Game, now: float) -> bool:
    """Whether beginning the count now would end a game that seems to be going on.

    With the clock unused, the only sign of that is that play has been typed and no count yet.
    """
    state = game.state
    if state.clock.phase == "ready":
        return game.journal.has_play() and not any(map(is_final, state.totals))
    return state.clock.phase != "ended" and state.clock.left(now) > 0


def as_count(state: State, entries: Sequence[Entry], now: float, wall: float) -> list[Entry]:
    """The entries timed for the end of the game. The first figure of the count ends the game."""
    at = ceil(state.clock.latest(now))
    ending = [] if state.clock.phase == "ended" else [SetClock("end", wall)]
    return [replace(entry, at=at) for entry in (*ending, *entries)]


def papers(game: Game, count: Count) -> Iterator[Paper]:
    """Every paper that the count takes, in the order in which they are asked for."""
    state, host = game.state, game.state.roster.host
    yield from (_base_sheet(state, count, team) for team in state.roster.teams.values())
    if state.roster.teams:
        yield _bank_sheet(game)
    if host and state.rules.buildings_of("host"):
        yield _what_was_built(state, count, host)
    if host and (raiders := _striking_teams(state, count)):
        yield from (_building_card(card, host, raiders) for card in count.cards)


def _base_sheet(state: State, count: Count, team: Team) -> Paper:
    sheet, cards = state.sheet(team.id), count.live.captures_of(team.id)
    captured, was_live = count.captured.get(team.id), team in count.sheets_from_live
    live = cards.count if cards.entries or state.full_ledger or was_live else None

    def entries(typed: Numbers, taken: Taken) -> list[Entry]:
        made: list[Entry] = []
        if count.reopened or (typed["captured"], bool(taken)) != (captured, was_live):
            made.append(Tally(team.name, typed["captured"], final=True, from_live=bool(taken)))
        issued, held = typed.get("issued"), typed.get("held")
        if issued not in (None, sheet.issued) or held not in (None, sheet.held):
            made.append(Sheet(team.name, issued, held))
        return made

    figures = [
        PaperFigure("captured", captured, live, grows=True),
        PaperFigure("held", sheet.held, needed=False),
        PaperFigure("issued", sheet.issued, needed=False),
    ]
    return Paper(("sheet", team.id), figures, entries, ["captured"] if was_live else [], team)


def _bank_sheet(game: Game) -> Paper:
    recorded = game.state.sheet(None).confiscated
    live = sum(bool(record.facts_of(Confiscated)) for record in game.journal.active())

    def entries(typed: Numbers, _taken: Taken) -> list[Entry]:
        cards = typed.get("confiscated")
        return [] if cards in (None, recorded) else [Sheet(confiscated=cards)]

    figure = PaperFigure("confiscated", recorded, live or None, needed=False, grows=True)
    return Paper(("bank",), [figure], entries)


def _what_was_built(state: State, count: Count, host: Team) -> Paper:
    recorded, sheet = cards_built(state), state.sheet(host.id)
    known = {each.building.id: each.number for each in count.live.copies_of(host.id) if each.exists}
    live = known if follows_hits(state) or known != with_starting(state, {}) else None
    ids = [building.id for building in state.rules.buildings_of("host")]

    def entries(typed: Numbers, taken: Taken) -> list[Entry]:
        """The numbers of cards used, after voids for whatever was counted beyond them."""
        built = with_starting(state, typed)
        beyond = [
            Void(record.id)
            for record in state.totals
            for card in record.facts_of(BoxesCounted)
            if card.team == host.id and card.mark is not Mark.INTERIM
            if card.copy > built.get(card.building, 0)
        ]
        legible = tuple(id for id in typed if taken and id not in taken)
        is_new = (built, bool(taken), legible) != (recorded, sheet.from_live, sheet.legible)
        entry = Sheet(host.name, built=built, from_live=bool(taken), legible=legible)
        return [*beyond, entry] if beyond or is_new else []

    figures = [
        PaperFigure(id, _of(recorded, id), _of(live, id), most=MOST_COPIES, grows=True)
        for id in ids
    ]
    return Paper(("built",), figures, entries, taken_from_live(sheet, ids))


def _building_card(card: CardToCount, host: Team, raiders: list[Team]) -> Paper:
    def entries(typed: Numbers, taken: Taken) -> list[Entry]:
        hits = {team.name: typed[team.id] for team in raiders if typed[team.id]}
        legible = tuple(team.name for team in raiders if taken and team.id not in taken)
        boxes = Boxes(host.name, card.building.id, hits, card.number, final=True)
        return [replace(boxes, from_live=bool(taken), legible=legible)]

    figures = [
        PaperFigure(t.id, _of(card.counted, t.id), _of(card.live, t.id), team=t) for t in raiders
    ]
    taken = card.taken.intersection(team.id for team in raiders)
    return Paper(("card", card.building.id, card.number), figures, entries, taken, card=card)


def _of(numbers: Numbers | None, key: str) -> int | None:
    """One of a paper's numbers, where what is left out is 0. None if none of them is known."""
    return None if numbers is None else numbers.get(key, 0)


def _striking_teams(state: State, count: Count) -> list[Team]:
    """The teams that may have hits on a card: the raiders, and any that withdrew during play."""
    struck = {id for card in count.cards for id in (*(card.live or ()), *(card.counted or ()))}
    return [
        team
        for id, team in state.roster.all_teams.items()
        if not team.host and (not team.withdrawn or id in state.starters or id in struck)
    ]
