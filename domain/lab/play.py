"""One simulated game, from the lots for the bases to the whistle."""

from cmath import rect
from collections.abc import Mapping, Sequence
from math import radians, tau

from domain.lab import errands, meetings, swaps
from domain.lab.camp import CampSize, speed_at
from domain.lab.outcome import LATE, counts_of
from domain.lab.shop import shops_for
from domain.lab.simulation import Base, Child, Experiment, Simulation
from domain.lab.spending import last_minute, take_stock
from domain.lab.tactics import USUAL, Tactic
from domain.siege.entries import Setup
from domain.teams.entries import NewPlayer, NewTeam

Names = Mapping[str, Sequence[str]]  # each team's players, the host's first


def play(experiment: Experiment, number: int, names: Names | None = None) -> Simulation:
    """Play the game of this number to its end.

    With names, which make no difference to the game, its `records` are a whole log.
    """
    camp, tried = experiment.camp, experiment.tried
    sim = Simulation(experiment, number, errands.come_home, errands.rally, logged=bool(names))
    sim.record(Setup(minutes=camp.minutes, full_ledger=True))
    lots = sorted(range(len(camp.sizes)), key=lambda _: sim.random())
    angles = list(map(radians, camp.bearings)) or [tau * lot / len(lots) for lot in lots]
    sites, shops = map(rect, camp.distances, angles), shops_for(experiment.rules)
    teams = (names or numbered(camp)).items()
    tactics = _tactics(sim, experiment, number)
    for (team, players), site, age, tactic in zip(teams, sites, camp.ages, tactics, strict=True):
        id = sim.record(NewTeam(team, host=tactic.side == "host")).id
        _join(sim, Base(id, team, tactic, site, shops[tactic.side]), players, age)
    if tried and len(pair := [sim.bases[team] for team in sim.tried]) == 2:
        if tried.with_host:
            pair[0].ally = pair[1]
        if tried.swappers:
            swaps.make_deal(pair, tried)
    for child in sim.children:
        sim.plan(0, errands.decide, child)
    if sim.bases[0].tactic.hoards:
        sim.once(max(0, last_minute(sim)), lambda: errands.rally(sim, sim.bases[0]))
    sim.once(LATE * sim.end, lambda: setattr(sim, "late_counts", counts_of(sim)))
    meetings.await_meeting(sim)
    sim.run()
    return sim


def numbered(camp: CampSize) -> Names:
    """Teams called 0, 1 and so on, and players such as 1.4."""
    return {str(t): [f"{t}.{n}" for n in range(size)] for t, size in enumerate(camp.sizes)}


def _tactics(sim: Simulation, experiment: Experiment, number: int) -> list[Tactic]:
    """Each team's tactic. It plays each usual one once in three games, to steady its chance."""
    lot = experiment.dice(f"tactics/{number // 3}")
    sides = (USUAL["raider" if team else "host"] for team in range(len(sim.camp.sizes)))
    tactics = [usual[(int(3 * lot()) + number) % 3] for usual in sides]
    # Drawn in any case, so that a game has the same wood and children whatever is tried.
    raiders = sorted(range(1, len(tactics)), key=lambda _: sim.random())
    if tried := experiment.tried:
        teams = [0, *raiders] if tried.role in ("host", "ally") else raiders
        sim.tried = tuple(teams[: tried.teams])
        for team in sim.tried:
            if tactics[team].side == tried.side:
                tactics[team] = tried.in_place_of(tactics[team])
    return tactics


def _join(sim: Simulation, base: Base, players: Sequence[str], age: float) -> None:
    assumed = sim.assumed
    usual_speed = assumed.speed / 60 * speed_at(age)
    for at, name in enumerate(players):
        speed = usual_speed * sim.vary(assumed.speed_spread)
        patience = (1 + sim.pick(assumed.saving)) * sim.rules.withdrawal
        child = Child(sim.record(NewPlayer(name, base.name)).id, name, base, speed, patience)
        child.likes_ranks = at % 2 == 0
        child.pest, child.lurker = at < base.tactic.pests, len(players) - at <= base.tactic.lurkers
        base.children.append(child)
        sim.by_id[child.id] = child
    base.count_regulars()
    take_stock(sim, base)
    sim.bases.append(base)
    sim.children += base.children
