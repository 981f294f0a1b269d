"""Game time from two imperfect clocks."""

import time
from collections.abc import Callable

from domain.siege.state.clock import Clock

TOLERANCE = 2  # seconds


class Timekeeper:
    """Tells game time from the system clock and the steady clock, by whichever has gone further.

    The system clock runs on under a closed lid but can be set back. The steady one cannot be set
    back but may stop.
    """

    def __init__(
        self, wall: Callable[[], float] = time.time, steady: Callable[[], float] = time.monotonic
    ) -> None:
        self.wall, self._steady = wall, steady
        self._anchor: object = None
        self._elapsed = self._read_at = 0.0

    def now(self, clock: Clock) -> int:
        return int(clock.shown(self._advance(clock)))

    def is_adrift(self, clock: Clock) -> bool:
        """Whether a restart would now read the time wrong."""
        behind = self._advance(clock) - clock.elapsed(self.wall())
        return clock.phase == "running" and behind > TOLERANCE

    def _advance(self, clock: Clock) -> float:
        anchor, steady = (clock.phase, clock.at, clock.wall), self._steady()
        if anchor != self._anchor:
            self._anchor, self._elapsed, self._read_at = anchor, clock.reached, steady
        if clock.phase != "running":
            return clock.at
        self._elapsed = max(clock.elapsed(self.wall()), self._elapsed + steady - self._read_at)
        self._read_at = steady
        return self._elapsed
