"""The alerts, across the top of the window."""

from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from gui.core.alerts import Alert, Alerts, Remedy
from gui.core.style import NEAR, TIGHT
from gui.widgets.basics import button, column, empty, label, on_key, panel, row, unfocused
from gui.widgets.job_bar import JobBar
from resources.i18n import N_, _


class AlertBar(QWidget):
    """Shows each alert as a coloured line. It never takes the focus from somebody typing."""

    def __init__(self, alerts: Alerts, window: QWidget) -> None:
        super().__init__()
        self.alerts = alerts
        self._buttons: list[QPushButton] = []
        self._column = column(gap=0)
        self.setLayout(self._column)
        self.hide()
        alerts.changed.connect(self.refresh)
        for key in ("Ctrl+K", "Ctrl+U"):
            on_key(window, key, partial(self._press, key))

    def refresh(self) -> None:
        empty(self._column)
        self._buttons = []
        for topic, alert in self.alerts.by_topic.items():
            self._column.addWidget(self._line(topic, alert))
        self.setVisible(bool(self.alerts.by_topic))

    def _line(self, topic: str, alert: Alert) -> QWidget:
        close = Remedy(N_("Close"), partial(self.alerts.clear, topic), "Ctrl+K")
        remedies = [*alert.remedies, close] if alert.closable else alert.remedies
        buttons = [unfocused(button(_(title), act, key=key)) for title, act, key in remedies]
        self._buttons += buttons
        progress = [JobBar(alert.job)] if alert.job else []
        words = label(alert.words(), alert.tone, wrap=True)
        line = row((words, 1), *progress, *buttons, margin=(TIGHT, TIGHT, NEAR, TIGHT))
        return panel(line, f"{alert.tone}-bar")

    def _press(self, key: str) -> None:
        """Press the button with this key, on the newest alert that has one."""
        for each in reversed(self._buttons):
            if each.property("key") == key:
                each.click()
                return
