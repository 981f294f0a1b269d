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
from domain.siege.results.defence import best_defence
from tests.benchmarks.games import made_up_game


def timed(act):
    start = time.perf_counter()
    act()
    return time.perf_counter() - start


def main():
    with tempfile.TemporaryDirectory() as folder:
        game, out = Path(folder, "game.suitors"), Path(folder, "out.pdf")
        write_game(game, made_up_game(1200, 48))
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
