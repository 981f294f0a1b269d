"""The print kit: what the game needs on paper, drawn from its own ruleset.

This module says what to print and how much of it, and is light enough to import at launch.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from math import ceil

from domain.siege.facts import Printed
from domain.siege.game import Game
from domain.siege.state import SPARES, State
from domain.teams.roster import Team
from reports.words.rulebook import briefing
from resources.i18n import N_, _

ITEMS = {
    "organizer-pages": N_("Organizer's pages"),
    "leader-guides": N_("Leaders' guides"),
    "posters": N_("Price posters"),
    "base-sheets": N_("Base sheets"),
    "bank-sheet": N_("Bank sheet"),
    "siege-sheets": N_("Siege sheets"),
    "building-cards": N_("Building cards"),
    "player-cards": N_("Player cards"),
}

# What a game of `USUAL_MINUTES` uses up, from simulated games: see docs/figures.md.
USUAL_MINUTES = 90
CARDS_LOST = 3  # by each child, where the median is 1: real children may well duel more
SPARES_A_CHILD = 1 / 6
USUAL_TEAM = 12  # children, where no names were typed
USUAL_SPARES = 12  # where there are no teams either
A_SHEET = 8  # cards


def length_of(state: State) -> float:
    """The game's length in usual games. Past three of those, children do not keep up the pace."""
    return min(3, state.clock.minutes / USUAL_MINUTES)


def usual_cards(state: State, team: str) -> int:
    """How many cards to print for a team, or as `SPARES`. They fill whole sheets."""
    roster = state.roster
    if team != SPARES:
        each = 1 + CARDS_LOST * length_of(state)
        cards = each * (len(roster.members(team)) or USUAL_TEAM)
    else:
        children = sum(len(roster.members(id)) or USUAL_TEAM for id in roster.teams)
        cards = SPARES_A_CHILD * children * length_of(state) or USUAL_SPARES
    return A_SHEET * ceil(cards / A_SHEET)


@dataclass(frozen=True)
class Order:
    """What to print."""

    items: tuple[str, ...] = tuple(ITEMS)
    cards: int | None = None  # for each team; with none, `usual_cards` and spares
    after: Mapping[str, int] = field(default_factory=dict)  # the serials already printed
    names: bool = True
    paper: str = "a4"
    by_envelope: bool = False  # or else item by item
    since: State | None = None  # only the pages that differ from those of this earlier state

    def serials(self, state: State, team: str) -> range:
        """The numbers of the cards to print for a team, or as `SPARES`."""
        out = self.after.get(team, 0)
        if self.since:
            if not _same_cards(self.since, state, team):
                return range(1, max(out, usual_cards(state, team)) + 1)
            grown = usual_cards(state, team) - max(out, usual_cards(self.since, team))
            grown = grown if grown > A_SHEET else 0  # the spares make up for one child more
            wanted = A_SHEET * ceil(max(grown, len(self.holders(state, team))) / A_SHEET)
        elif self.cards is None:
            wanted = usual_cards(state, team)
        elif team == SPARES:
            # With no teams, spares are all there is: as many for each side as were asked for.
            wanted = 0 if state.roster.teams else 2 * self.cards
        else:
            wanted = self.cards
        return range(out + 1, out + 1 + wanted)

    def cards_in_all(self, state: State, team: str) -> int:
        """How many cards a team, or the bank as `SPARES`, has once this order is printed."""
        alone = "player-cards" not in self.items
        return (alone and state.printed[team]) or self.serials(state, team).stop - 1

    def holders(self, state: State, team: str) -> list[str]:
        """The names for the first of a team's cards: those of the children who have none yet."""
        names = [player.name for player in state.roster.members(team)] if self.names else []
        if not self.since:
            return names[self.after.get(team, 0) :]
        had = self.since.roster.members(team) if _same_cards(self.since, state, team) else []
        return [name for name in names if all(name != player.name for player in had)]


def as_printed(game: Game) -> State | None:
    """The game as it was when its kit was last printed in full, or else first printed at all."""
    records = game.journal.active() if game.state.printed else []
    prints = [(at, fact) for at, each in enumerate(records) for fact in each.facts_of(Printed)]
    if not prints:
        return None
    last = max((at for at, fact in prints if not fact.partial), default=prints[0][0])
    return State(game.state.first_rules, records[:last])


def is_on_paper(game: Game) -> bool:
    """Whether cards have gone to a printer. A saved PDF may have been only a trial."""
    records = game.journal.active() if game.state.printed else []
    return any(not fact.saved for each in records for fact in each.facts_of(Printed))


def is_outdated(now: State, changes: Order) -> bool:
    """Whether an order of the changed pages would have any. This lays out no page."""

    def shown(state: State) -> tuple[object, ...]:
        looks = [look_of(team) for team in state.roster.teams.values()]
        return looks, state.rules, state.ground, state.theme, list(briefing(state))

    assert changes.since
    new_cards = any(changes.serials(now, team) for team in now.roster.teams)
    return new_cards or shown(now) != shown(changes.since)


def look_of(team: Team | None) -> tuple[object, ...]:
    """What cards show of a team."""
    return (team.name, team.host, team.colour, team.letter, team.symbol) if team else ()


def _same_cards(before: State, now: State, team: str) -> bool:
    """Whether the cards printed earlier for a team, or as spares, are still right."""

    def design(state: State) -> tuple[object, ...]:
        owner = state.roster.teams.get(team)
        upgrades = state.rules.upgrades_of(owner.side) if owner else []
        listed = [(each.name, each.bonus, each.rank, each.icon) for each in upgrades]
        return look_of(owner), listed, state.rules.withdrawal, state.theme

    return design(before) == design(now)


def serial_number(team: Team | None, serial: int) -> str:
    return f"{team.letter}-{serial:03}" if team else f"{serial:03}"


def printed_before(state: State, order: Order) -> str:
    """A remark if the order would make a second card with some serial number, or else nothing."""
    runs = []
    for id in (*state.roster.teams, SPARES) if "player-cards" in order.items else ():
        serials, team = order.serials(state, id), state.roster.teams.get(id)
        if again := range(serials.start, min(serials.stop, state.printed[id] + 1)):
            ends = (serial_number(team, serial) for serial in (again[0], again[-1]))
            runs.append("–".join(dict.fromkeys(ends)))
    if not runs:
        return ""
    said = _("These cards have been printed or saved before: {serials}.")
    said = said.format(serials=", ".join(runs[:3]))
    return said if len(runs) <= 3 else said.removesuffix(".") + "…"
