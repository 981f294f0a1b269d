"""How long the kit, the report and the best defence take.

    .venv/bin/python -m tests.benchmarks.paper

Commands are timed as whole processes; each figure is the median of seven runs.
"""

import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from domain.files.game_file import write_game
from domain.files.ruleset_file import read_ruleset
from domain.problems import Problem
from domain.siege.defence import best_defence
from tests.support import Match, fight

TEAMS = ("Red", "Blue", "Green", "Yellow")


def reference_game():
    """48 children in 4 teams, with 1,200 entries over 90 minutes, 20 of them full sieges."""
    dice, match = random.Random(1), Match(read_ruleset())
    players = [f"Hráč{number} Šťastný" for number in range(48)]
    for team in TEAMS:
        match.do("team", team=team, host=team == "Red")
    for number, player in enumerate(players):
        match.do("player", player=player, team=TEAMS[number % 4])
    for number in range(1200):
        player, rival = dice.sample(players, 2)
        at = number * 4.5
        target = dice.choice(match.game.state.rules.buildings_of("host")).id
        if number % 60 == 0:
            if not match.game.state.field.standing(match.game.state.roster.host.id, target):
                match.do("build", team="Red", building=target, at=at)
            blocks = [dice.choices(range(1, 7), k=1 + row % 2) for row in range(8)]
            team = dice.choice(TEAMS[1:])
            fights = [fight(dice.randint(1, 8), *each, target=target, team=team) for each in blocks]
            match.siege(*fights, at=at)
            continue
        kind = dice.choice(["withdraw", "withdraw", "duel"])
        keys = {"players": [player, rival]} if kind == "duel" else {"player": player}
        try:
            match.do(kind, **keys, at=at)
        except Problem:
            match.do("home", player=player, at=at)
    return match.game


def timed(act):
    start = time.perf_counter()
    act()
    return time.perf_counter() - start


def main():
    with tempfile.TemporaryDirectory() as folder:
        game, out = Path(folder, "game.suitors"), Path(folder, "out.pdf")
        write_game(game, reference_game())
        for title, command, *flags in (
            ("400 player cards", "print", "--only", "player-cards", "--cards", "100"),
            ("4,000 player cards", "print", "--only", "player-cards", "--cards", "1000"),
            ("the whole kit", "print"),
            ("the report", "report"),
        ):
            line = [sys.executable, "-m", "gui", command, game, "-o", out, *flags]
            runs = [timed(lambda line=line: subprocess.run(line, check=True)) for _ in range(7)]
            size = out.stat().st_size / 1000
            print(
                f"{title}: {statistics.median(runs):.2f} s (worst {max(runs):.2f}), {size:.0f} kB"
            )
    dice = random.Random(1)
    for attackers, defenders, strongest in ((8, 12, 11), (8, 12, 1000), (10, 16, 11)):
        sieges = (
            (
                dice.choices(range(1, 2 * strongest), k=attackers),
                dice.choices(range(1, strongest + 1), k=defenders),
            )
            for _ in range(300)
        )
        worst = max(timed(lambda siege=siege: best_defence(*siege)) for siege in sieges)
        title = f"best defence, {attackers} against {defenders} of strength up to {strongest}"
        print(f"{title}: {worst:.3f} s, the worst of 300")


if __name__ == "__main__":
    main()
