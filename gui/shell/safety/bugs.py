"""An exception that nobody expected: log it, say so, and play on."""

import faulthandler
import sys
import threading
import traceback
from contextlib import suppress
from datetime import datetime
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal

from domain.files.places import error_log
from gui.core.alerts import Alerts, Remedy, wording
from gui.widgets.documents import open_outside
from resources import VERSION
from resources.i18n import N_

MAX_LOG_BYTES = 1_000_000


class BugCatcher(QObject):
    """Turns an uncaught exception into an alert and an entry in the error log."""

    _caught = Signal(str)

    def __init__(self, alerts: Alerts) -> None:
        super().__init__(alerts)
        self._alerts = alerts
        self._last = ""
        # Queued: it may have been raised while painting, or on another thread.
        self._caught.connect(self._show, Qt.ConnectionType.QueuedConnection)

    def install(self) -> None:
        sys.excepthook = self.catch
        threading.excepthook = lambda e: self.catch(e.exc_type, e.exc_value, e.exc_traceback)

    def catch(
        self, kind: type[BaseException], error: BaseException | None, trace: TracebackType | None
    ) -> None:
        report = "".join(traceback.format_exception(kind, error, trace))
        if report != self._last:  # one in a timer comes twice a second
            self._last = report
            _log(report)
        self._caught.emit(f"{kind.__name__}: {error}"[:200])

    def _show(self, error: str) -> None:
        text = N_("Suitors has made a mistake ({error}). What was recorded is safe; carry on.")
        show = Remedy(N_("Show the log"), lambda: open_outside(error_log()))
        self._alerts.show("bug", wording(text, error=error), "warning", show)


def log_crashes() -> None:
    """Log crashes of Qt itself, which leave Python no time for an exception."""
    with suppress(OSError):
        error_log().parent.mkdir(parents=True, exist_ok=True)
        if error_log().exists() and error_log().stat().st_size > MAX_LOG_BYTES:
            error_log().replace(error_log().with_suffix(".old.log"))
        faulthandler.enable(error_log().open("a", encoding="utf-8"))


def _log(report: str) -> None:
    with suppress(OSError):  # a full disk may be what brought us here
        error_log().parent.mkdir(parents=True, exist_ok=True)
        with error_log().open("a", encoding="utf-8", errors="backslashreplace") as file:
            file.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} Suitors {VERSION}\n{report}\n")
