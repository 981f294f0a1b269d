"""Make the demo game: the first half of a simulated one, by the standard tables.

.venv/bin/python -m tools.demo
"""

from itertools import count

import msgspec
from msgspec.structs import replace

from domain.files.ruleset_file import read_ruleset
from domain.lab.camp import Camp
from domain.lab.play import Experiment, Lineup, Simulator
from domain.siege.entries import Entry, Preparation, SetClock
from domain.siege.state import State
from resources import DEMO_LOG

TEAMS = {
    "Red": "Helenka Michal Honza Zdeněk Šárka Eliška Vojta Anežka Kryštof Madla Tonda Rozárka",
    "Blue": "Pepa Jirka Tomáš Klára Matěj Bára Lukáš Adélka Viktor Maruška Šimon Julča",
    "Green": "Ondra Terka Kuba Lucka Filip Žofie Marek Anička Vašek Ema Radim Johanka",
    "Yellow": "Adam Natálka Štěpán Kačka David Verča Martin Zuzka Franta Amálka Mikuláš Dorotka",
}
MINUTES = 90
HALF_TIME = MINUTES * 60 // 2


def demo_log() -> bytes:
    """Of the first game whose first half has something to show on every screen."""
    rules, names = read_ruleset(), [Lineup(team, who.split()) for team, who in TEAMS.items()]
    camp = Camp(tuple(len(lineup.players) for lineup in names), MINUTES)
    simulator = Simulator(Experiment(rules, camp, series="demo"), names)
    halves = ([r for r in simulator.records(number) if r.at < HALF_TIME] for number in count(1))
    records = next(half for half in halves if _is_lively(State(rules, half)))
    entries: list[Entry] = [
        *(record.entry for record in records if isinstance(record.entry, Preparation)),
        SetClock("start"),
        *(replace(r.entry, at=r.at) for r in records if not isinstance(r.entry, Preparation)),
        SetClock("pause", at=HALF_TIME),
    ]
    return b"".join(msgspec.json.format(msgspec.json.encode(e), indent=0) + b"\n" for e in entries)


def _is_lively(state: State) -> bool:
    host, *raiders = state.roster.teams
    estate = state.field.copies_of(host)
    return (
        len(state.sieges) >= 6
        and {team for copy in estate for team in copy.boxes} == set(raiders)
        and sum(copy.razed for copy in estate) == 1
        and sum(copy.lives > 0 for copy in estate) >= 5
        and any(copy.boxes and copy.lives for copy in estate)
    )


if __name__ == "__main__":
    DEMO_LOG.write_bytes(demo_log())
