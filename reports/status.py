"""The standings for the command line, as data and as text."""

from typing import Any

from domain.siege.results.count import count_of, is_scored
from domain.siege.results.discrepancies import discrepancies
from domain.siege.rules.cards import Card
from domain.siege.scoring import scores, standings
from domain.siege.state import State
from domain.teams.roster import Player
from reports.words import scores as words
from reports.words import terms
from reports.words.count import differences
from resources.i18n import _


def status(state: State) -> dict[str, Any]:
    teams = state.roster.teams
    name = {id: team.name for id, team in state.roster.all_teams.items()}
    count = count_of(state)
    differing = list(differences(state, count))
    return {
        "scores": {name[id]: points for id, points in scores(state).items()},
        "captured": {name[id]: state.field.captures_of(id).count for id in teams},
        "buildings": [
            {
                "team": name[id],
                "building": copy.building.id,
                "copy": copy.number,
                "lives": copy.lives,
                "hits": {name[team]: hits for team, hits in copy.hits.items()},
            }
            for id in teams
            for copy in state.field.copies_of(id)
        ],
        "players": {
            player.name: {"team": name[player.team]} | _card(state, player)
            for player in state.roster.players.values()
        },
        "provisional": not count.complete,
        "discrepancies": [
            {
                "kind": found.kind.name.lower(),
                "entry": found.entry,
                "text": words.discrepancy(found),
            }
            for found in discrepancies(state)
        ],
    } | ({"differences": differing} if differing else {})


def status_text(state: State) -> str:
    table = standings(state)
    if not table:
        return _("The game has no teams yet.")
    width = max(len(standing.team.name) for standing in table)
    lines = []
    for each in table:
        place, points = (each.place, each.points) if is_scored(state) else ("?", "?")
        lines.append(f"{place}. {each.team.name:<{width}} {points:>5}  {words.freshness(each)}")
    for team in state.roster.teams.values():
        if copies := state.field.copies_of(team.id):
            lines += ["", team.name]
            lines += [
                f"  {terms.copy_name(copy.building, copy.number)}: {words.condition(copy)}"
                for copy in copies
            ]
    found = [*map(words.discrepancy, discrepancies(state)), *differences(state, count_of(state))]
    if found:
        lines += ["", _("What does not add up"), *(f"  {said}" for said in found)]
    return "\n".join(lines)


def _card(state: State, player: Player) -> dict[str, object]:
    held = state.ledger.cards.get(player.id)
    card = held or Card()
    return {
        "card": held is not None,
        "strength": card.strength(state.rules) if held else 0,
        "wear": card.wear,
        "money": card.money,
        "loot": state.ledger.loot[player.id],
        "upgrades": [upgrade.id for upgrade in card.held(state.rules)],
    }
