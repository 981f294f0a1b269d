"""Messages for the top of the window, which stay until they are dealt with."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from domain.problems import Problem
from gui.core.jobs import Job
from reports.words.problems import explain
from resources.i18n import Words, _

FILE = "file"  # the topic of a game that cannot be written
OPENING = "opening"  # the topic of what came of opening or closing a game


def wording(text: str, **details: object) -> Words:
    """A text to translate and fill in whenever it is shown. A `Problem` in it is explained."""
    return lambda: _(text).format_map(
        {name: explain(it) if isinstance(it, Problem) else it for name, it in details.items()}
    )


class Remedy(NamedTuple):
    """A button on an alert. Its title is translated when it is shown."""

    title: str
    act: Callable[[], object]
    key: str = ""


class Alert(NamedTuple):
    """One message, with what can be done about it."""

    words: Words
    tone: str  # "done", "warning" or "danger"
    remedies: tuple[Remedy, ...]
    closable: bool
    job: Job | None  # whose progress it shows


class Alerts(QObject):
    """The alerts in force, one for each topic. An `AlertBar` shows them."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.by_topic: dict[str, Alert] = {}

    @property
    def texts(self) -> dict[str, str]:
        return {topic: alert.words() for topic, alert in self.by_topic.items()}

    def show(
        self,
        topic: str,
        words: Words,
        tone: str,
        *remedies: Remedy,
        closable: bool = True,
        job: Job | None = None,
    ) -> None:
        """Replace the topic's alert, unless it says the same already."""
        if self.texts.get(topic) != words():
            self.by_topic.pop(topic, None)  # the newest goes last
            self.by_topic[topic] = Alert(words, tone, remedies, closable, job)
            self.changed.emit()

    def clear(self, *topics: str) -> None:
        if [self.by_topic.pop(topic) for topic in topics if topic in self.by_topic]:
            self.changed.emit()
