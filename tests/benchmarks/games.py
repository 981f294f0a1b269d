"""Games of a given size to measure with."""

import random

from domain.files.game_file import new_id
from domain.files.ruleset_file import read_ruleset
from domain.problems import Problem
from tests.support import Match, fight

TEAMS = ("Red", "Blue", "Green", "Yellow")


def made_up_game(entries, children):
    """Four teams for 90 minutes. Every 60th entry is a full siege, and a fifth are duels."""
    dice, match = random.Random(1), Match(read_ruleset())
    match.game.new_id = new_id
    players = [f"Hráč{number} Šťastný" for number in range(children)]
    for team in TEAMS:
        match.do("team", team=team, host=team == "Red")
    for number, player in enumerate(players):
        match.do("player", player=player, team=TEAMS[number % 4])
    for number in range(entries):
        player, rival = dice.sample(players, 2)
        at = number * 5400 // entries
        target = dice.choice(match.game.state.rules.buildings_of("host")).id
        if number % 60 == 0:
            if not match.game.state.field.standing(match.game.state.roster.host.id, target):
                match.do("build", team="Red", building=target, at=at, anyway=True)
            blocks = [dice.choices(range(1, 7), k=1 + row % 2) for row in range(8)]
            team = dice.choice(TEAMS[1:])
            fights = [fight(dice.randint(1, 8), *each, target=target, team=team) for each in blocks]
            match.siege(*fights, at=at, anyway=True)
            continue
        kind = dice.choice(["withdraw", "withdraw", "duel"])
        keys = {"players": [player, rival]} if kind == "duel" else {"player": player}
        try:
            match.do(kind, **keys, at=at)
        except Problem:
            match.do("home", player=player, at=at)
    return match.game
