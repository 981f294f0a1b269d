"""What is chosen on the print page."""

from dataclasses import dataclass, field

from gui.core.states import DocumentState
from reports.kit import ITEMS, Order
from reports.paper.limits import MAX_CARDS


@dataclass
class KitState(DocumentState):
    """The choices for the print kit, and the serial numbers that the next cards follow."""

    items: set[str] = field(default_factory=lambda: set(ITEMS))
    cards: str = ""  # for each team, as typed
    names: bool = True
    continues: bool = False  # the serial numbers
    printed: dict[str, int] = field(default_factory=dict)
    # Until the page is left, Print after Save, or after a paper jam, gives the same cards.
    just_made: dict[str, int] | None = None
    last_order: Order | None = None

    def suggest_cards(self, cards: int) -> None:
        """Fill in the number of cards for each team, as worked out elsewhere."""
        self.items.add("player-cards")
        self.cards = str(max(0, min(cards, MAX_CARDS)))
