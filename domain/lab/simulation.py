"""A simulated game under way: where everyone is, and what happens next.

A place is a complex number of metres, with the bank at 0.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from heapq import heappop, heappush
from itertools import count
from math import inf
from random import Random
from typing import Any

from domain.lab.camp import Assumptions, CampSize
from domain.lab.shop import Shop
from domain.lab.tactics import Tactic
from domain.siege.entries import BuyUpgrade, Entry, Home, Withdraw
from domain.siege.facts import CameHome, Captured, Paid, Upgraded, Withdrew
from domain.siege.journal import Journal, Record
from domain.siege.referee.context import RefereeContext
from domain.siege.referee.judge import judge
from domain.siege.rules.cards import WITHDRAWAL_BOXES
from domain.siege.rules.ruleset import Building, Ruleset, Upgrade
from domain.siege.scoring import Source
from domain.siege.state import State

BANK = 0j
_NO_JOURNAL = Journal()
Counts = tuple[dict[Source, int], ...]  # for each team, of all that scores
Step = Callable[["Simulation", Any], None]


@dataclass(frozen=True)
class Experiment:
    """All that decides a series of games. Each is then known by its number, from 1."""

    rules: Ruleset
    camp: CampSize
    assumed: Assumptions = field(default_factory=Assumptions)
    seed: int = 1
    series: str = ""  # another series has other games from the same seed
    tried: Tactic | None = None  # forced on one team, or on two if it takes two
    handicap: tuple[int, ...] = ()  # per cent that each team adds to its points, the host first

    def __post_init__(self) -> None:
        if not any(self.handicap):  # written in one way only, so that equal games compare as equal
            object.__setattr__(self, "handicap", ())

    def dice(self, purpose: object) -> Callable[[], float]:
        """Only `random()` is used: Python promises the same numbers from it in every release."""
        return Random(f"{self.seed}/{self.series}/{purpose}").random


class Actor:
    """Whoever can have a next step. Planning another drops the first."""

    ticket: int


class Desk:
    """A leader, who serves one child at a time."""

    def __init__(self) -> None:
        self._free_at = 0.0

    def serve(self, now: float, seconds: float = 0) -> float:
        """Join the queue for so many seconds of service. Returns when that will be over."""
        self._free_at = free_at = (self._free_at if self._free_at > now else now) + seconds
        return free_at


class Base(Actor):
    """A team, with what it has learnt so far."""

    def __init__(self, id: str, name: str, tactic: Tactic, site: complex, shop: Shop) -> None:
        self.id, self.name, self.tactic, self.site, self.shop = id, name, tactic, site, shop
        self.children: list[Child] = []
        self.regulars = 0  # how many of them raid in parties
        self.standing: frozenset[str] = frozenset()  # as the referee last had it
        self.razed: frozenset[str] = frozenset()
        self.next_building: Building | None = None
        self.income = self.invested = 0
        self.desk = Desk()
        self.frozen_until = -inf
        self.setbacks = 0  # sieges that went badly, less those that went well
        self.guards: list[Child] = []
        self.savers: list[Child] = []  # waiting for others to bring the rest of a price
        self.mustered: list[Child] = []
        self.hunters: list[Child] = []
        self.ally: Base | None = None  # a raider team that the host has a deal with
        self.partner: Base | None = None  # the team that it swaps cards with
        self.collector: Child | None = None  # who stands outside the partner's base, to be lost to
        self.waiting: list[Child] = []  # for one of the partner's children

    def count_regulars(self) -> None:
        self.regulars = sum(child.is_regular for child in self.children)

    def at_home(self, now: float) -> list["Child"]:
        site = self.site
        return [child for child in self.children if now < child.leaves and child.origin == site]


class Child(Actor):
    """A player: how fast, how patient, and on what errand."""

    def __init__(self, id: str, name: str, base: Base, speed: float, patience: int) -> None:
        self.id, self.name, self.base = id, name, base
        self.speed = speed  # metres a second, when fresh
        self.patience = patience  # the most money that they will save for one upgrade
        self.pace = 1 / speed  # seconds a metre, as tired as the child is now
        self.origin = self.goal = base.site
        self.leaves = self.arrives = inf  # between these they are in the open
        self.step: Step | None = None
        self.trips = 0  # to the bank since the last raid
        self.cards = 1
        self.captured = 0  # cards that they carry, to hand in at home
        self.swaps_with: int | None = None  # so many upgrades, if the child is a swapper
        self.pest = self.lurker = False
        self.likes_ranks = True  # better than an item that is as good a buy
        self.hunted = False  # since the last raid
        self.prey: Base | None = None

    @property
    def is_regular(self) -> bool:
        """Whether the child has no part in a trick."""
        return not (self.pest or self.lurker) and self.swaps_with is None

    def place(self, now: float) -> complex:
        if now >= self.arrives:
            return self.goal
        gone = max(0, now - self.leaves) / (self.arrives - self.leaves)
        return self.origin + (self.goal - self.origin) * gone


class Simulation:
    """One game's state and its agenda of next steps.

    The referee judges every fight and building. Withdrawals, stamps and purchases are nine entries
    in ten, and go straight to the ledger unless the game is `logged`. It ends the same either way.
    """

    def __init__(
        self, experiment: Experiment, number: int, come_home: Step, rally: Step, *, logged: bool
    ) -> None:
        rules, minutes = experiment.rules, experiment.camp.minutes
        self.rules, self.assumed, self.camp = rules, experiment.assumed, experiment.camp
        self.random = experiment.dice(number)
        self.state, self.records = State(rules), list[Record]()
        self._logged, self._ledger = logged, self.state.ledger
        self.cards = self._ledger.cards
        self.upgrades_bought = defaultdict[str, int](int)
        self.buildings_bought = defaultdict[str, int](int)
        self.taken = defaultdict[tuple[str, str], int](int)  # cards, by the captor and the loser
        self.now, self.end = 0.0, minutes * 60
        last = rules.house_rules.last_building_minute(minutes)
        self.building_ends = self.end if last is None else min(self.end, last * 60)
        self.bases: list[Base] = []  # the host's first
        self.tried: tuple[int, ...] = ()  # those of them that were told what to play
        self.children: list[Child] = []
        self.by_id: dict[str | None, Child] = {}
        self.come_home, self.rally = come_home, rally  # where every errand and siege ends
        self.bank = Desk()
        self.gate: list[Child] = []  # waiting to enter the host's base, in the order that they came
        self.gatekeeper = Actor()
        self.sieges: list[float] = []  # when each began
        self.frozen = 0.0  # seconds of the game that they took
        self.besiegers, self.strikers = set[Child](), set[Child]()
        self.late_counts: Counts = ()
        self.usual_duellist = self.usual_attacker = 1.0  # strengths, as the word goes round
        self._tiring = self.assumed.tiring / 100 / 1000
        self._agenda: list[tuple[float, int, Step, Actor]] = []
        self._tickets = count()

    def run(self) -> None:
        agenda, end = self._agenda, self.end
        while agenda:
            at, ticket, step, actor = heappop(agenda)
            if at >= end:
                break
            if actor.ticket == ticket:
                self.now = at
                step(self, actor)

    def plan(self, at: float, step: Step, actor: Actor) -> None:
        actor.ticket = ticket = next(self._tickets)
        heappush(self._agenda, (at, ticket, step, actor))

    def once(self, at: float, act: Callable[[], None]) -> None:
        """Plan something that nothing can call off."""
        self.plan(at, lambda _sim, _nobody: act(), Actor())

    def record(self, entry: Entry) -> Record:
        """`Game.record` without what only late entries, voids and imports need.

        The children know the rules, so a refusal is a bug and is not caught.
        """
        order, at = len(self.records) + 1, int(self.now)
        id = str(order)
        facts = judge(RefereeContext(self.state, _NO_JOURNAL, id, at), entry)
        record = Record(id, at, order, entry, facts)
        self.state.apply(record)
        self.records.append(record)
        return record

    def record_fights(self, entry: Entry) -> Record:
        record = self.record(entry)
        for fact in record.facts:
            if type(fact) is Captured:
                self.by_id[fact.winner.player].captured += 1
                if fact.scores:
                    self.taken[fact.winner.team, fact.loser.team] += 1
        return record

    def withdraw(self, child: Child) -> float:
        """Take money from the bank. Returns when the child will have been served."""
        money = self.rules.withdrawal
        if self._logged:
            self.record(Withdraw(child.name))
        else:
            self._ledger.apply(Withdrew(child.id, money), "")
        child.trips += 1
        child.base.income += money
        if (boxes := self._ledger.withdrawals[child.id]) > 1 and boxes % WITHDRAWAL_BOXES == 1:
            child.cards += 1
        return self.bank.serve(self.now, self.assumed.bank_service)

    def stamp(self, child: Child) -> None:
        """A visit home: a stamp and the loot, on a new card if the last one was lost."""
        lost = child.id not in self.cards
        seconds = self.assumed.base_service * (1 + child.captured)
        child.captured = 0
        if lost:
            child.cards += 1
            seconds += self.assumed.new_card
        child.base.desk.serve(self.now, seconds)
        if self._logged:
            self.record(Home(child.name))
        else:
            self._ledger.apply(CameHome(child.id, lost, self._ledger.loot.get(child.id, 0)), "")

    def buy(self, child: Child, upgrade: Upgrade) -> None:
        self.upgrades_bought[upgrade.id] += 1
        if self._logged:
            self.record(BuyUpgrade(child.name, upgrade.id))
        else:
            self._ledger.apply(Upgraded(child.id, upgrade.id), "")
            self._ledger.apply(Paid(child.id, upgrade.price), "")

    def strength(self, child: Child) -> int:
        return self.cards[child.id].strength(self.rules)

    def tire(self, child: Child, metres: float) -> None:
        child.pace += self._tiring * metres / child.speed

    def walk(self, child: Child, origin: complex, goal: complex, leaves: float, then: Step) -> None:
        metres = abs(goal - origin)
        child.origin, child.goal, child.leaves, child.step = origin, goal, leaves, then
        child.arrives = arrives = leaves + metres * child.pace
        # `tire` and `plan`, written out: a game has over a thousand walks.
        child.pace += self._tiring * metres / child.speed
        child.ticket = ticket = next(self._tickets)
        heappush(self._agenda, (arrives, ticket, then, child))

    def send_home(self, child: Child, origin: complex, leaves: float) -> None:
        self.walk(child, origin, child.base.site, leaves, self.come_home)

    def stay(self, child: Child, place: complex) -> None:
        """Put the child at a place, out of anyone's reach and with nothing planned."""
        child.origin = child.goal = place
        child.leaves = child.arrives = inf
        child.ticket = -1

    def vary(self, per_cent: int) -> float:
        """A factor that is up to so many per cent off 1, either way."""
        return 1 + per_cent / 100 * (2 * self.random() - 1)

    def pick(self, count: int) -> int:
        return int(self.random() * count)
