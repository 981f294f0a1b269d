"""The print kit: what the game needs on paper, drawn from its own ruleset."""

from dataclasses import dataclass

from resources.i18n import N_

ITEMS = {
    "player-cards": N_("Player cards"),
    "building-cards": N_("Building cards"),
}


@dataclass(frozen=True)
class Order:
    """What to print."""

    items: tuple[str, ...] = tuple(ITEMS)
    cards: int | None = None  # for each team; with none, five a player and some spares
