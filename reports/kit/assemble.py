"""The kit's items as one PDF."""

from domain.problems import Problem
from domain.siege.state import State
from reports.kit import ITEMS, Order
from reports.kit.building_cards import building_cards
from reports.kit.player_cards import player_cards
from reports.paper.document import pdf, with_ruler
from reports.paper.limits import Unprintable
from reports.progress import Progress, unwatched
from resources.i18n import _

_MAKERS = {"player-cards": player_cards, "building-cards": building_cards}


def kit_pdf(state: State, order: Order, progress: Progress = unwatched) -> bytes:
    story = [part for item in ITEMS if item in order.items for part in _MAKERS[item](state, order)]
    if not story:
        raise Problem(Unprintable.NOTHING_TO_PRINT)
    title = state.title or _("Suitors")
    return pdf(story, title, with_ruler(title), progress)
