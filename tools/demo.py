"""Make the demo game: the first half of a simulated one, as a laptop at the host's base hears it.

.venv/bin/python -m tools.demo
"""

from collections.abc import Iterator

import msgspec

from domain.files.ruleset_file import read_ruleset
from domain.lab.camp import CampSize
from domain.lab.play import play
from domain.lab.simulation import Experiment
from domain.siege.entries import Build, Entry, Fight, SetClock, Shown, Siege, Tally
from domain.siege.facts import Fighter, Fought
from domain.siege.journal import Record
from domain.siege.scoring import standings
from domain.siege.state import State
from domain.teams.entries import NewPlayer, NewTeam
from resources import DEMO_LOG, PRESETS

TEAMS = {
    "Red": "Helenka Michal Honza Zdeněk Šárka Eliška Vojta Anežka Kryštof Madla Tonda Rozárka",
    "Blue": "Pepa Jirka Tomáš Klára Matěj Bára Lukáš Adélka Viktor Maruška Šimon Julča",
    "Green": "Ondra Terka Kuba Lucka Filip Žofie Marek Anička Vašek Ema Radim Johanka",
    "Yellow": "Adam Natálka Štěpán Kačka David Verča Martin Zuzka Franta Amálka Mikuláš Dorotka",
}
HOST = "Red"
RULES = read_ruleset()
MINUTES = PRESETS["camp"].minutes
HALF_TIME = MINUTES * 60 // 2
MOST_GAMES = 100  # to look through
RADIO_TIMES = 15 * 60, 30 * 60


def first_half() -> tuple[list[Record], float]:
    """All that happened in the first game worth showing, and when the record stops.

    That is just as the first siege after half-time is about to begin.
    """
    names = {team: who.split() for team, who in TEAMS.items()}
    camp = CampSize(tuple(map(len, names.values())), MINUTES)
    for number in range(1, MOST_GAMES + 1):
        records = play(Experiment(RULES, camp, series="demo"), number, names).records
        sieges = (each.at for each in records if isinstance(each.entry, Siege))
        stop = next(at for at in sieges if at > HALF_TIME)
        half = [each for each in records if each.at < stop]
        if _shows_the_game_well(State(RULES, half)):
            return half, stop
    raise SystemExit("No game is worth showing.")


def _shows_the_game_well(state: State) -> bool:
    """Every raider team has struck, the house is hit, and a building is razed."""
    estate = state.field.copies_of(state.roster.team_or_host(None).id)
    points = [standing.points for standing in standings(state)]
    return (
        len({team for copy in estate for team in copy.boxes}) == len(TEAMS) - 1
        and 0 < len(estate[0].boxes) < estate[0].building.lives
        and any(copy.razed_alone_by for copy in estate)
        and len(state.sieges) >= 5
        and len(estate) <= 7  # few enough to take in at a glance
        and points[1] > 0.3 * points[0]  # the host leads at half-time, with its house still to lose
    )


def demo_log() -> bytes:
    records, stop = first_half()
    play = sorted([*_typed(records), *_radioed(records, stop)], key=lambda entry: entry.at or 0)
    entries: list[Entry] = [
        *(record.entry for record in records if isinstance(record.entry, NewTeam | NewPlayer)),
        SetClock("start"),
        *play,
        SetClock("pause", at=stop),
    ]
    return b"".join(msgspec.json.format(msgspec.json.encode(e), indent=0) + b"\n" for e in entries)


def _typed(records: list[Record]) -> Iterator[Entry]:
    """The host's buildings, and the sieges by the cards shown."""
    players = State(RULES, records).roster.players

    def shown(fighter: Fighter) -> Shown:
        name = players[fighter.player or ""].name
        return Shown(fighter.strength, upgraded=fighter.upgraded, player=name)

    for record in records:
        if isinstance(entry := record.entry, Build) and entry.team == HOST:
            yield Build(HOST, entry.building, at=record.at)
        elif isinstance(entry, Siege):
            fights = (
                Fight(shown(fought.attacker), tuple(map(shown, fought.blockers)), fight.target)
                for fought, fight in zip(record.facts_of(Fought), entry.fights, strict=True)
            )
            yield Siege(HOST, tuple(fights), at=record.at)


def _radioed(records: list[Record], stop: float) -> Iterator[Entry]:
    for at in (*RADIO_TIMES, stop):
        state = State(RULES, (record for record in records if record.at <= at))
        for team in state.roster.teams.values():
            yield Tally(team.name, state.field.captures_of(team.id).count, at=at)


if __name__ == "__main__":
    DEMO_LOG.write_bytes(demo_log())
