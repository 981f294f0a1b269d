"""Which player cards to print, and how many."""

from collections.abc import Iterator
from functools import partial

from reportlab.platypus import Flowable

from domain.problems import Problem
from domain.siege.ruleset import Side
from domain.siege.state import State
from reports.kit import Order
from reports.kit.player_card import PlayerCard, needs_half_sheet
from reports.paper.limits import MAX_UPGRADES, Unprintable
from reports.paper.sheets import Painter, sheets

CARDS_A_PLAYER = 5
USUAL_TEAM = 12  # players, where no names were typed
SPARES: dict[Side, int] = {"host": 4, "raider": 8}


def player_cards(state: State, order: Order) -> Iterator[Flowable]:
    rules = state.rules
    most = max(len(rules.upgrades_of(side)) for side in SPARES)
    if most > MAX_UPGRADES:
        raise Problem(Unprintable.TOO_MANY_UPGRADES, most=MAX_UPGRADES, found=most)
    cards: list[Painter] = []
    for team in state.roster.teams.values():
        names = [player.name for player in state.roster.members(team.id)]
        wanted = CARDS_A_PLAYER * (len(names) or USUAL_TEAM) if order.cards is None else order.cards
        design = PlayerCard(rules, team.side, team)
        for serial in range(1, wanted + 1):
            holder = names[serial - 1] if serial <= len(names) else ""
            cards.append(partial(design.paint, serial=serial, holder=holder))
    if order.cards is None or not state.roster.teams:
        serial = 0
        for side, spares in SPARES.items():
            for _ in range(spares if order.cards is None else order.cards):
                serial += 1
                cards.append(partial(PlayerCard(rules, side, None).paint, serial=serial))
    return sheets(cards, 1 if needs_half_sheet(rules) else 2, 2, folded=True)
