"""How long the kit, the report and the best defence take, and whether the kit runs out.

    .venv/bin/python -m tests.benchmarks.paper
    .venv/bin/python -m tests.benchmarks.paper enough [GAMES]

Commands are timed as whole processes; each figure is the median of seven runs.
"""

import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections import Counter, defaultdict
from pathlib import Path

from domain.files.game_file import write_game
from domain.files.ruleset_file import read_ruleset
from domain.lab.camp import CampSize
from domain.lab.outcome import outcome_of
from domain.lab.play import numbered, play
from domain.lab.simulation import Experiment
from domain.siege.facts import CameHome, Captured, Struck, Upgraded, UpgradeLost
from domain.siege.results.defence import best_defence
from domain.siege.state import SPARES, State
from reports.kit import Order, usual_cards
from reports.kit.assemble import page_counts
from reports.kit.building_cards import cards_of
from reports.kit.player_cards import ITEM_BOXES, LOOT_BOXES, RANK_BOXES, STRENGTHS_ACROSS
from reports.kit.score_form import BUILDING_CARDS
from reports.kit.siege_sheets import sieges_expected
from tests.benchmarks.games import made_up_game

STRENGTHS = 2 * STRENGTHS_ACROSS - 1  # after the printed one


def timed(act):
    start = time.perf_counter()
    act()
    return time.perf_counter() - start


def copies_made(state, records):
    """By team, the cards that were copied for want of a box for strength, loot or an upgrade.

    The model itself counts those whose withdrawals are full.
    """
    used, worn, copies, bought_at = defaultdict(Counter), set(), Counter(), {}

    def write(player, row, boxes):
        used[player][row] += 1
        if used[player][row] > boxes:
            copies[state.roster.players[player].team] += 1
            used[player] = Counter({row: 1})

    for record in records:
        for fact in record.facts:
            match fact:
                case Upgraded(player, upgrade):
                    write(
                        player,
                        upgrade,
                        RANK_BOXES if state.rules.upgrade(upgrade).rank else ITEM_BOXES,
                    )
                    if bought_at.get(player) != record.at:  # one new strength for a visit
                        write(player, "strength", STRENGTHS)
                    bought_at[player] = record.at
                case UpgradeLost(loser):
                    write(loser.player, "strength", STRENGTHS)
                case Struck(attacker, hits=hits) if hits:
                    write(attacker.player, "strength", STRENGTHS)
                    worn.add(attacker.player)
                case CameHome(player, loot=loot):
                    if player in worn:
                        worn.remove(player)
                        write(player, "strength", STRENGTHS)
                    for _written_and_spent_from in range(2 if loot else 0):
                        write(player, "loot", LOOT_BOXES)
                case Captured(loser):
                    used.pop(loser.player, None)
                    worn.discard(loser.player)
    return copies


def shortages(state, issued):
    """What the usual kit would have run out of in a game that ended in this state.

    Spare player cards go wherever they are needed. Building cards stay at their own base.
    """
    teams = state.roster.teams.values()
    over = (cards - usual_cards(state, team.id) for team, cards in zip(teams, issued, strict=True))
    if spares := sum(max(0, cards) for cards in over):
        yield "own cards" if spares <= usual_cards(state, SPARES) else "player cards"
    for team in teams:
        cards = sorted(cards_of(state, team.side), key=lambda c: (c.building is None, c.lives))
        for built in state.field.copies_of(team.id):
            kind = built.building
            fitting = (c for c in cards if c.building in (kind, None) and c.lives >= kind.lives)
            if (card := next(fitting, None)) is None:
                yield "building cards"
                break
            cards.remove(card)
    if len(state.sieges) > sieges_expected(state):
        yield "siege sheets"
    if len(state.field.copies_of(state.roster.host.id)) > BUILDING_CARDS:
        yield "rows of the score form"


CAMPS = (
    CampSize((12,) * 4, 90),
    CampSize((12,) * 4, 90, (70,)),
    CampSize((6,) * 3, 60),
    CampSize((15,) * 6, 120),
)


def enough(games=300):
    rules = read_ruleset()
    for camp in CAMPS:
        # Not the seed that the quantities were chosen by.
        experiment, short, whole = Experiment(rules, camp, seed=2), Counter(), 0
        for number in range(1, int(games) + 1):
            played = play(experiment, number, numbered(camp))
            state = State(rules, records := played.records)
            copies, issued = copies_made(state, records), outcome_of(played).cards
            needed = [n + copies[team] for team, n in zip(state.roster.teams, issued, strict=True)]
            lacking = set(shortages(state, needed))
            short.update(lacking)
            whole += lacking <= {"own cards"}
        pages, spares = sum(page_counts(state, Order()).values()), short.pop("own cards", 0)
        print(
            f"{len(camp.sizes)}×{camp.sizes[0]}, {camp.minutes} min, {camp.distances[0]} m: "
            f"{pages} pages, enough in {whole} of {games} games, in {spares} of them with spare "
            f"player cards; short of {dict(short)}"
        )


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
    enough(*sys.argv[2:]) if sys.argv[1:2] == ["enough"] else main()
