"""Games of random entries, legal or not."""

import random

from hypothesis import strategies as st

from domain.problems import Problem
from tests.support import RULES, Match, fight

TEAMS = ["Red", "Blue", "Green"]
PLAYERS = {"Red": ["Ada", "Aleš"], "Blue": ["Bob", "Ben"], "Green": ["Gita"]}
LEDGER = ["withdraw"] * 5 + ["home"] * 6 + ["upgrade"] * 5 + ["build", "duel", "siege"] * 2
EVERYTHING = [
    *LEDGER,
    "confiscate",
    "card",
    "tally",
    "boxes",
    "adjust",
    *["void", "siege", "build"] * 4,
]
EVERYTHING += ["team", "player", "clock", "setup", "rules", "rename", "move", "printed", "sheet"]
EVERYTHING += ["leave", "rejoin", "rejoin", "host", "style", "age", "handicaps"]
seeds = st.integers(0, 2**32)


def random_entry(dice, match, kinds, corrected):
    kind, journal = dice.choice(kinds), match.game.journal
    keys = random_keys(dice, match.game, kind, cards_shown=kinds is EVERYTHING)
    if kinds is EVERYTHING and dice.random() < 0.1:
        keys["after"] = dice.choice(corrected(journal)).id
    latest = journal.latest
    return kind, keys | {"at": dice.choice([latest, latest + 30.5, dice.uniform(0, latest)])}


def random_keys(dice, game, kind, cards_shown):
    team, other = dice.sample(TEAMS, 2)
    side = "host" if team == "Red" else "raider"
    player = dice.choice(PLAYERS[team])
    building = dice.choice(RULES.buildings_of(side))
    upgrades = [upgrade.id for upgrade in RULES.upgrades_of(side)]
    share = dice.choice([0, 10, building.price])
    final = dice.random() < 0.2
    match kind:
        case "upgrade":
            return {"player": player, "upgrade": dice.choice(upgrades)}
        case "build":
            paid = {player: share, PLAYERS[team][0]: building.price - share}
            return {"team": team, "building": building.id} | dice.choice([{}, {"paid": paid}])
        case "duel":
            return {"players": [player, dice.choice(PLAYERS[dice.choice(TEAMS)])]}
        case "siege":
            shown = {"player": dice.choice(PLAYERS[other]), "strength": dice.randrange(9)}
            fights = [
                fight(
                    dice.choice([*PLAYERS[other], *range(9), *([shown] if cards_shown else [])]),
                    *dice.sample([*PLAYERS[team], 1, 2, 4], dice.randrange(3)),
                    target=dice.choice([None, building.id, building.id]),
                    team=other,
                )
                for _ in range(dice.randint(1, 3))
            ]
            return {"base": team, "anyway": dice.random() < 0.5, "fights": fights}
        case "card":
            return {"player": player, "upgrades": dice.sample(upgrades, 2), "money": share}
        case "tally":
            return {"team": team, "captured": dice.randrange(9), "final": final}
        case "boxes":
            card = {"team": team, "building": building.id, "copy": dice.randint(1, 2)}
            return card | {"hits": {other: dice.randrange(9)}, "final": final}
        case "adjust":
            return {"team": team, "points": dice.randint(-9, 9), "reason": "Because"}
        case "void":
            journal = list(game.journal)
            voids = [record for record in journal if record.entry.kind in ("void", "build")]
            return {"entry": dice.choice(dice.choice([journal, journal[-3:], voids or journal])).id}
        case "team":
            return {"team": dice.choice(["Pink", "Grey"])}
        case "player":
            return {"player": dice.choice(["Pia", "Gus"]), "team": dice.choice([team, "Pink"])}
        case "age":
            return {"player": player, "age": 11, "sex": "f"}
        case "rename":
            return {"player": dice.choice(["Pia", "Gus"]), "name": dice.choice(["Pia", "Gus"])}
        case "move":
            return {"player": dice.choice(["Pia", "Gus", "Gita"]), "team": team}
        case "leave":
            return dice.choice([{"team": team}, {"player": player}])
        case "rejoin":
            away = [each for each in game.state.roster.all_teams.values() if each.withdrawn]
            return dice.choice([{"team": each.name} for each in away] or [{"player": player}])
        case "host":
            return {"team": team}
        case "style":
            return {"team": team, "colour": "#123456", "letter": team[-1], "symbol": "moon"}
        case "handicaps":
            return {"per_cent": {team: 10}}
        case "printed":
            return {"serials": {team: 9}}
        case "sheet":
            return {"team": team, "issued": 9, "built": {building.id: 2}}
        case "clock":
            return {"action": dice.choice(["start", "pause", "end", "set"])}
        case "setup":
            return {"minutes": dice.randint(1, 99)}
        case "rules":
            limits = {"min_attackers": dice.randint(1, 2), "max_cards_per_rival": share // 10}
            return {"house_rules": limits}
    return {"player": player}


def steps(seed, kinds=EVERYTHING, length=120, match=None, corrected=list):
    """Yields the match after each attempt, with the record made or the refusal."""
    dice, match = random.Random(seed), match or Match.usual()
    for _ in range(length):
        kind, keys = random_entry(dice, match, kinds, corrected)
        try:
            outcome = match.do(kind, **keys)
        except Problem as refusal:
            outcome = refusal
        yield match, outcome


def played(seed):
    *_, (match, _outcome) = steps(seed)
    return match
