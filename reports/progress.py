"""How slow work tells of its progress, and is stopped."""

from collections.abc import Callable

# Called with the steps done and the steps in all. It may raise `Cancelled`.
Progress = Callable[[int, int], None]


class Cancelled(Exception):
    pass


def unwatched(done: int, total: int) -> None:
    """For work that nobody is watching."""
