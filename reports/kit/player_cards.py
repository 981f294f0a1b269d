"""The player cards, team by team and then the spares."""

from collections.abc import Iterator
from functools import partial

from reportlab.platypus import Flowable

from domain.problems import Problem
from domain.siege.rules.ruleset import SIDES
from domain.siege.state import SPARES, State
from reports.kit import Order
from reports.kit.card_upgrades import needs_half_sheet
from reports.kit.player_card import PlayerCard
from reports.paper.limits import MAX_UPGRADES, Unprintable
from reports.paper.sheets import Painter, sheets


def player_cards(state: State, order: Order) -> Iterator[Flowable]:
    rules = state.rules
    most = max(len(rules.upgrades_of(side)) for side in SIDES)
    if most > MAX_UPGRADES:
        raise Problem(Unprintable.TOO_MANY_UPGRADES, most=MAX_UPGRADES, found=most)
    cards: list[Painter] = []
    for team in state.roster.teams.values():
        members = state.roster.members(team.id) if order.names else []
        design = PlayerCard(rules, team.side, team)
        for serial in order.serials(state, team.id):
            holder = members[serial - 1].name if serial <= len(members) else ""
            cards.append(partial(design.paint, serial=serial, holder=holder))
    spares = order.serials(state, SPARES)
    hosts = len(spares) // (3 if state.roster.teams else 2)
    for side, serials in zip(SIDES, (spares[:hosts], spares[hosts:]), strict=True):
        design = PlayerCard(rules, side, None)
        cards += [partial(design.paint, serial=serial) for serial in serials]
    return sheets(cards, 1 if needs_half_sheet(rules) else 2, 2, folded=True)
