"""The course of the game: its clock, its set-up and changes to its rules."""

from collections.abc import Iterator

from msgspec.structs import replace

from domain.siege.entries import ChangeRules, SetClock, Setup
from domain.siege.facts import ClockSet, Fact, RulesChanged, SetUp, stated
from domain.siege.mistakes import mistakes
from domain.siege.referee.moment import Moment
from domain.siege.refusals import Reason, Refusal


def set_clock(now: Moment, entry: SetClock) -> Iterator[Fact]:
    phase = now.state.clock.phase
    if entry.action == "start" and phase == "running":
        raise Refusal(Reason.CLOCK_RUNNING)
    if entry.action in ("pause", "sync") and phase != "running":
        raise Refusal(Reason.CLOCK_NOT_RUNNING)
    if entry.action == "end" and phase == "ended":
        raise Refusal(Reason.GAME_OVER)
    yield ClockSet(entry.action, entry.wall)


def setup(now: Moment, entry: Setup) -> Iterator[Fact]:
    if not stated(entry, "title", "minutes", "full_ledger"):
        raise Refusal(Reason.NOTHING_TO_CHANGE)
    yield SetUp(entry.title, entry.minutes, entry.full_ledger)


def change_rules(now: Moment, entry: ChangeRules) -> Iterator[Fact]:
    changes = stated(entry, "points", "house_rules")
    if not changes:
        raise Refusal(Reason.NOTHING_TO_CHANGE)
    if mistake := next(mistakes(replace(now.rules, **changes)), None):
        raise mistake
    yield RulesChanged(entry.points, entry.house_rules)
