"""Playing many games on all cores. Which worker plays a game makes no difference to it."""

import multiprocessing
import os
import signal
import threading
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, wait
from itertools import starmap
from typing import Self

from domain import garbage
from domain.lab.camp import Obstacle
from domain.lab.outcome import Outcome, outcome_of
from domain.lab.play import play
from domain.lab.simulation import Experiment
from domain.problems import Problem
from domain.progress import Progress

BATCH = 40_000  # player-minutes: about a quarter of a second's work
AHEAD = 3  # batches for each worker
MOST_WORKERS = 16


def usual_workers() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MOST_WORKERS)


class Workers:
    """The processes that play the games. With a `count` of 0, this process does.

    `progress` is told the games played and expected. What it raises stops the work.
    """

    def __init__(self, count: int | None = None, progress: Progress | None = None) -> None:
        self._progress, self._played, self._expected = progress, 0, 0
        self._pool, self._count = None, count or usual_workers()
        if count != 0:
            # Forking a process that has Qt's threads is not safe, and Windows cannot fork.
            spawn = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(self._count, spawn, _start_worker)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        if self._pool:
            self._pool.shutdown(wait=failure is None, cancel_futures=True)

    def expect(self, games: int) -> None:
        """Note that so many games are still to come, over several calls of `play`."""
        self._expected = self._played + games

    def play(self, experiment: Experiment, games: int) -> list[Outcome]:
        """Play games 1 to `games`, and return their outcomes in that order."""
        return self.play_each([experiment], range(1, games + 1))[0]

    def play_each(self, experiments: Sequence[Experiment], numbers: range) -> list[list[Outcome]]:
        """Play the games with these numbers, and return their outcomes for each experiment."""
        games = len(numbers)
        self._expected = max(self._expected, self._played + games * len(experiments))
        batches: list[tuple[Experiment, range]] = []
        for experiment in experiments:
            size = max(1, min(20, BATCH // experiment.camp.player_minutes))
            batches += [(experiment, numbers[at : at + size]) for at in range(0, games, size)]
        outcomes: list[Outcome] = []
        for played in self._results(batches):
            outcomes += played
            self._played += len(played)
            if self._progress:
                self._progress(self._played, self._expected)
        return [outcomes[at * games : (at + 1) * games] for at in range(len(experiments))]

    def _results(self, batches: list[tuple[Experiment, range]]) -> Iterator[list[Outcome]]:
        """Each batch's outcomes in turn, and empty lists while they are awaited."""
        if self._pool is None:
            yield from starmap(_play, batches)
            return
        # Only a few batches are ever handed out. A pool that is shut down without waiting may
        # ignore `cancel_futures`, and play all that it was given.
        waiting, jobs = deque(batches), deque[Future[list[Outcome]]]()
        try:
            while waiting or jobs:
                while waiting and len(jobs) < AHEAD * self._count:
                    jobs.append(self._pool.submit(_play, *waiting.popleft()))
                yield jobs.popleft().result() if wait([jobs[0]], timeout=0.1).done else []
        except (BrokenExecutor, OSError) as failure:
            raise Problem(Obstacle.WORKER_LOST, cause=str(failure)) from failure


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to answer
    threading.Thread(target=_end_with_parent, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(5)  # the window comes first
    garbage.collect_seldom()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _play(experiment: Experiment, numbers: range) -> list[Outcome]:
    return [outcome_of(play(experiment, number)) for number in numbers]
