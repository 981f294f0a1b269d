"""The kit's items as one PDF."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from domain.problems import Problem
from domain.progress import Progress, unwatched
from domain.siege.state import State
from reports.kit import ITEMS, Order
from reports.kit.bank_sheet import bank_sheet
from reports.kit.base_sheets import base_sheets
from reports.kit.building_cards import building_cards
from reports.kit.leader_guide import leader_guides
from reports.kit.organizer import organizer_pages
from reports.kit.parts import BANK, ORGANIZER, Part
from reports.kit.player_cards import player_cards
from reports.kit.posters import posters
from reports.kit.siege_sheets import siege_sheets
from reports.paper.document import pdf, with_ruler
from reports.paper.limits import Unprintable
from reports.paper.pen import Box, Pen
from reports.paper.sheets import page
from reports.words.theme import game_title
from resources.i18n import _

_MAKERS = {
    "organizer-pages": organizer_pages,
    "leader-guides": leader_guides,
    "posters": posters,
    "base-sheets": base_sheets,
    "bank-sheet": bank_sheet,
    "siege-sheets": siege_sheets,
    "building-cards": building_cards,
    "player-cards": player_cards,
}


class Kit(NamedTuple):
    """A finished kit, and the part that is on each of its pages."""

    pdf: bytes
    pages: Sequence[Part]

    def last_serials(self, pages: Iterable[int]) -> Counter[str]:
        """The highest serial number on these pages, counted from 1, for each team."""
        last: Counter[str] = Counter()
        for team, serial in filter(None, (self.pages[number - 1].serials for number in pages)):
            last[team] = max(last[team], serial)
        return last


def kit_pdf(state: State, order: Order, progress: Progress = unwatched) -> bytes:
    return make_kit(state, order, progress).pdf


def make_kit(state: State, order: Order, progress: Progress = unwatched) -> Kit:
    parts = [part for item in ITEMS if item in order.items for part in parts_of(state, order, item)]
    if not parts:
        raise Problem(Unprintable.NOTHING_TO_PRINT)
    if order.by_envelope:
        envelopes = [ORGANIZER, *state.roster.teams.values(), BANK]
        parts.sort(key=lambda part: envelopes.index(part.envelope))
    title, pages_in = game_title(state), defaultdict[object, list[int]](list)
    for number, part in enumerate(parts, 1):
        pages_in[part.envelope].append(number)

    def footer(pen: Pen, strip: Box, number: int) -> None:
        whose = parts[number - 1].envelope
        its = pages_in[whose]
        name = _(whose) if isinstance(whose, str) else whose.name
        with_ruler(name, f"{its.index(number) + 1}/{len(its)}", title)(pen, strip, number)

    story = [each for part in parts for each in page(part.paint)]
    return Kit(pdf(story, title, footer, progress, paper=order.paper), parts)


def page_counts(state: State, order: Order) -> dict[str, int]:
    """How many pages each item has, whether or not it is ordered. One past a limit has none."""
    counts = dict.fromkeys(ITEMS, 0)
    for item in ITEMS:
        with suppress(Problem):  # told only if the item is ordered
            counts[item] = len(parts_of(state, order, item))
    return counts


def parts_of(state: State, order: Order, item: str) -> list[Part]:
    parts = list(_MAKERS[item](state, order))
    if order.since is None or state.theme != order.since.theme:
        return parts
    earlier = _MAKERS[item](order.since, order)
    shown = [thing for part in earlier for thing in part.shows]
    return [part for part in parts if any(thing not in shown for thing in part.shows)]
