"""What stands around an open game: tabs above, and below the line that says what happened."""

from collections.abc import Callable, Mapping
from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QStackedWidget, QWidget

from gui.theme import NEAR, px
from gui.widgets.basics import Elided, button, column, panel, styled, unfocused
from resources.i18n import _


class Frame(QWidget):
    """`pages` has each page's title and key, by its name."""

    def __init__(
        self,
        pages: Mapping[str, tuple[str, str]],
        page: str,
        greeting: str,
        undo: Callable[[], object],
        redo: Callable[[], object],
        *,
        show_keys: bool = True,
    ) -> None:
        super().__init__()
        self.page = page
        self._stack = QStackedWidget()
        self.tabs = {}
        for name, (title, key) in pages.items():
            tab = button(_(title), partial(self.go, name), "tab", key=key if show_keys else "")
            tab.setCheckable(True)
            self.tabs[name] = unfocused(tab)
        self.message = Elided(greeting, "soft")
        self.message.setMinimumHeight(px(30))
        self.undo = unfocused(button(_("Undo"), undo, "small", key="Ctrl+Z"))
        self.redo = unfocused(button(_("Redo"), redo, "small", key="Ctrl+Y"))

    def enter(self) -> None:
        self.go(self.page)

    def go(self, name: str) -> None:
        raise NotImplementedError

    def _lay_out(self, header: QHBoxLayout, footer: QHBoxLayout) -> None:
        for bar in (header, footer):
            bar.setContentsMargins(px(NEAR), px(3), px(NEAR), px(3))
        self.setLayout(column(panel(header, "bar"), (self._stack, 1), panel(footer, "bar"), gap=0))

    def _turn_to(self, name: str, content: QWidget) -> None:
        self.page = name
        self._stack.setCurrentWidget(content)
        for other, tab in self.tabs.items():
            tab.setChecked(other == name)

    def _say(self, words: str, tone: str) -> None:
        styled(self.message, tone).setText(words)
