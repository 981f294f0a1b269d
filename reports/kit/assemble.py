"""The kit's items as one PDF."""

from domain.problems import Problem
from domain.siege.state import State
from reports.kit import ITEMS, Order
from reports.kit.bank_sheet import bank_sheet
from reports.kit.base_sheets import base_sheets
from reports.kit.building_cards import building_cards
from reports.kit.organizer import organizer_pages
from reports.kit.player_cards import player_cards
from reports.kit.posters import posters
from reports.kit.siege_sheets import siege_sheets
from reports.paper.document import pdf, with_ruler
from reports.paper.limits import Unprintable
from reports.progress import Progress, unwatched
from resources.i18n import _

_MAKERS = {
    "organizer-pages": organizer_pages,
    "posters": posters,
    "base-sheets": base_sheets,
    "bank-sheet": bank_sheet,
    "siege-sheets": siege_sheets,
    "building-cards": building_cards,
    "player-cards": player_cards,
}


def kit_pdf(state: State, order: Order, progress: Progress = unwatched) -> bytes:
    story = [part for item in ITEMS if item in order.items for part in _MAKERS[item](state, order)]
    if not story:
        raise Problem(Unprintable.NOTHING_TO_PRINT)
    title = state.title or _("Suitors")
    return pdf(story, title, with_ruler(title), progress, paper=order.paper)
