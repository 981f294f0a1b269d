"""Make the demo game: the first half of a simulated one, by the standard tables.

.venv/bin/python -m tools.demo
"""

import msgspec
from msgspec.structs import replace

from domain.files.ruleset_file import read_ruleset
from domain.lab.camp import Camp
from domain.lab.play import Experiment, Lineup, Simulator
from domain.siege.entries import Entry, Preparation, SetClock
from resources import DEMO_LOG

TEAMS = {
    "Red": "Helenka Michal Honza Zdeněk Šárka Eliška Vojta Anežka Kryštof Madla Tonda Rozárka",
    "Blue": "Pepa Jirka Tomáš Klára Matěj Bára Lukáš Adélka Viktor Maruška Šimon Julča",
    "Green": "Ondra Terka Kuba Lucka Filip Žofie Marek Anička Vašek Ema Radim Johanka",
    "Yellow": "Adam Natálka Štěpán Kačka David Verča Martin Zuzka Franta Amálka Mikuláš Dorotka",
}
# By half-time this one has hits by every raider, a razed building, and few enough for one screen.
GAME = 345
MINUTES = 90
HALF_TIME = MINUTES * 60 // 2


def demo_log() -> bytes:
    rules, names = read_ruleset(), [Lineup(team, who.split()) for team, who in TEAMS.items()]
    camp = Camp(tuple(len(lineup.players) for lineup in names), MINUTES)
    simulator = Simulator(Experiment(rules, camp, series="demo"), names)
    records = [record for record in simulator.records(GAME) if record.at < HALF_TIME]
    entries: list[Entry] = [
        *(record.entry for record in records if isinstance(record.entry, Preparation)),
        SetClock("start"),
        *(replace(r.entry, at=r.at) for r in records if not isinstance(r.entry, Preparation)),
        SetClock("pause", at=HALF_TIME),
    ]
    return b"".join(msgspec.json.format(msgspec.json.encode(e), indent=0) + b"\n" for e in entries)


if __name__ == "__main__":
    DEMO_LOG.write_bytes(demo_log())
