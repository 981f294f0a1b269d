"""Where the screens keep what is typed, chosen or running.

A change of theme, zoom or language builds every widget anew, so a widget owns nothing that would
be missed. Each screen has a plain class for its state, and asks for the one instance of it:

    state = session.states[KitState]
    bind(self.names, state, "names")
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from domain.progress import Progress
from gui.core.jobs import Job

if TYPE_CHECKING:
    from gui.core.printing import Receipt

T = TypeVar("T")


class ScreenStates:
    """Holds one instance of each state class, made with no arguments when it is first asked for."""

    def __init__(self) -> None:
        self._states: dict[type, Any] = {}

    def __getitem__(self, kind: type[T]) -> T:
        if kind not in self._states:
            self._states[kind] = kind()
        state: T = self._states[kind]
        return state

    def __setitem__(self, kind: type[T], state: T) -> None:
        self._states[kind] = state

    def running_jobs(self) -> list[Job]:
        """The running jobs among the states' attributes."""
        values = (value for state in self._states.values() for value in vars(state).values())
        return [value for value in values if isinstance(value, Job) and value.running]


@dataclass
class DocumentState:
    """The state of a screen that saves or prints a document. Such screens extend it."""

    language: str | None = None  # until one is chosen, the console's
    paper: str = "a4"
    saved: Path | None = None  # the last file written
    printer: str = ""  # the last one used
    receipt: "Receipt | None" = None  # of the last print job
    job: Job = field(default_factory=Job)

    def start(
        self, work: Callable[[Progress], Any], then: Callable[[Any], object] | None = None
    ) -> None:
        """Start the job, and forget what the last one saved or printed."""
        self.saved = self.receipt = None
        self.job.start(work, then)
