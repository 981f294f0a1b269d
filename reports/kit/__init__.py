"""The print kit: what the game needs on paper, drawn from its own ruleset."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from domain.siege.state import SPARES, State
from resources.i18n import N_

ITEMS = {
    "organizer-pages": N_("Organizer's pages"),
    "posters": N_("Price posters"),
    "base-sheets": N_("Base sheets"),
    "bank-sheet": N_("Bank sheet"),
    "siege-sheets": N_("Siege sheets"),
    "building-cards": N_("Building cards"),
    "player-cards": N_("Player cards"),
}
CARDS_A_PLAYER = 5
USUAL_TEAM = 12  # players, where no names were typed
USUAL_SPARES = 12


@dataclass(frozen=True)
class Order:
    """What to print."""

    items: tuple[str, ...] = tuple(ITEMS)
    cards: int | None = None  # for each team; with none, five a player and some spares
    after: Mapping[str, int] = field(default_factory=dict)  # the serials already printed
    names: bool = True
    paper: str = "a4"

    def serials(self, state: State, team: str) -> range:
        """Of a team's cards, or of the `SPARES`."""
        if team == SPARES:
            # With no teams, spares are all there is: as many for each side as were asked for.
            asked = 0 if state.roster.teams else 2 * (self.cards or 0)
            wanted = USUAL_SPARES if self.cards is None else asked
        elif self.cards is None:
            wanted = CARDS_A_PLAYER * (len(state.roster.members(team)) or USUAL_TEAM)
        else:
            wanted = self.cards
        first = self.after.get(team, 0) + 1
        return range(first, first + wanted)

    def repeated(self, state: State) -> dict[str, range]:
        """The serials of this order that the game remembers as printed, by team or `SPARES`."""
        teams = (*state.roster.teams, SPARES) if "player-cards" in self.items else ()
        runs = {team: self.serials(state, team) for team in teams}
        again = {
            t: range(run.start, min(run.stop, state.printed[t] + 1)) for t, run in runs.items()
        }
        return {team: run for team, run in again.items() if run}
