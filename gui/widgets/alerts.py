"""Warnings across the top of the window, which stay until they are dealt with."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QPushButton, QWidget

from gui.theme import NEAR, TIGHT, px
from gui.widgets.basics import button, column, label, on_key, panel, row, unfocused
from resources.i18n import _

FILE = "file"  # the topic of a game that cannot be written


class Remedy(NamedTuple):
    title: str
    act: Callable[[], object]
    key: str = ""


class Alerts(QWidget):
    """One for each topic. They never take the focus, as somebody may be typing a siege."""

    def __init__(self) -> None:
        super().__init__()
        self.texts: dict[str, str] = {}
        self.buttons: dict[str, list[QPushButton]] = {}
        self.remedies: dict[str, tuple[Remedy, ...]] = {}
        self._shown: dict[str, QWidget] = {}
        self._column = column(gap=0)
        self.setLayout(self._column)
        self.hide()

    def raise_alert(
        self, topic: str, text: str, tone: str, *remedies: Remedy, closable: bool = True
    ) -> None:
        if self.texts.get(topic) == text:
            return
        self.clear(topic)
        closing = [Remedy(_("Close"), partial(self.clear, topic), "Ctrl+K")] if closable else []
        buttons = [
            unfocused(button(title, act, key=key)) for title, act, key in (*remedies, *closing)
        ]
        line = row((label(text, tone, wrap=True), 1), *buttons)
        line.setContentsMargins(px(TIGHT), px(TIGHT), px(NEAR), px(TIGHT))
        self.texts[topic], self.buttons[topic], self.remedies[topic] = text, buttons, remedies
        self._shown[topic] = alert = panel(line, f"{tone}-bar")
        self._column.addWidget(alert)
        self.show()

    def press(self, key: str) -> None:
        """The newest alert that has this key gets it."""
        for buttons in reversed(self.buttons.values()):
            for each in buttons:
                if each.property("key") == key:
                    each.click()
                    return

    def listen(self, window: QWidget) -> None:
        for key in ("Ctrl+K", "Ctrl+U"):
            on_key(window, key, partial(self.press, key))

    def clear(self, *topics: str) -> None:
        for topic in topics:
            if alert := self._shown.pop(topic, None):
                del self.texts[topic], self.buttons[topic], self.remedies[topic]
                alert.hide()
                alert.deleteLater()
        self.setVisible(bool(self._shown))
