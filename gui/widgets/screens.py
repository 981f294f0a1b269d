"""What the window shows: a screen, the frame around an open game, and the pages in that frame."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QMenu, QMenuBar, QPushButton, QStackedWidget, QWidget

from gui.core.session import Session
from gui.core.style import NEAR, TIGHT, font, px
from gui.widgets.basics import (
    STRETCH,
    Elided,
    Part,
    add_action,
    button,
    column,
    label,
    panel,
    row,
    scrolling,
    styled,
    unfocused,
)
from gui.widgets.icons import paint_text
from resources.i18n import _

SIDEBAR_WIDTH = 148


class Menus(NamedTuple):
    """The menu bar, with the two menus of it that every screen may add to."""

    bar: QMenuBar
    game: QMenu
    view: QMenu


class _Fitting(QWidget):
    """A widget that fills its scroll area, and scrolls only when it cannot shrink to fit."""

    def heightForWidth(self, width: int) -> int:
        # With a wrapped label inside, Qt would ask for the height that it likes best.
        layout = self.layout()
        return layout.totalMinimumHeightForWidth(width) if layout else -1


class Screen(_Fitting):
    """What fills the window: the start page, the set-up, or an open game."""

    side_game_wanted = Signal(object, object)  # rules and entries, to open in a second window

    def enter(self) -> None:
        """Put the focus where the typing starts."""

    def fill_menus(self, menus: Menus) -> None:
        """Add what this screen has to offer."""

    def show_help(self) -> bool:
        """Show help of its own. If it has none, the window shows the field game's."""
        return False


class Tab(NamedTuple):
    """A page as the sidebar lists it. The titles are translated when they are shown."""

    group: str
    title: str
    key: str
    picture: str


def _two_lines(text: str, metrics: QFontMetrics, width: int) -> list[str]:
    """As many words as fit the width, and the rest, if any."""
    words, taken = text.split(), 1
    while taken < len(words) and metrics.horizontalAdvance(" ".join(words[: taken + 1])) <= width:
        taken += 1
    return [" ".join(part) for part in (words[:taken], words[taken:]) if part]


class _Message(Elided):
    """The bottom line. A text too long for it gets two smaller lines, and nothing moves."""

    def setText(self, text: str) -> None:
        super().setText(text)
        self.update()  # a label repaints only inside its padding, and two lines reach into that

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.contentsRect()
        if self.fontMetrics().horizontalAdvance(self.text()) <= area.width():
            super().paintEvent(event)
            return
        small = font(12, bold=self.font().bold())
        step = px(13)  # closer than the font's spacing
        lines = _two_lines(self.text(), QFontMetrics(small), area.width())
        top, ink = (self.height() - step * len(lines)) / 2, self.palette().windowText().color()
        with QPainter(self) as painter:
            self.drawFrame(painter)
            for number, line in enumerate(lines):
                place = QRectF(area.left(), top + number * step, area.width(), step)
                paint_text(painter, place, line, small, ink.name())


class Frame(Screen):
    """A screen with a sidebar that lists its pages, and a bottom line that says what happened."""

    def __init__(
        self,
        tabs: Mapping[str, Tab],
        page: str,
        greeting: str,
        undo: Callable[[], object],
        redo: Callable[[], object],
    ) -> None:
        super().__init__()
        self.page = page
        self._tabs = tabs
        self._stack = QStackedWidget()
        self._areas: dict[QWidget, QWidget] = {}
        self.tabs = {name: self._tab_button(name, tab) for name, tab in tabs.items()}
        self.message = _Message(greeting, "soft")
        self.message.setFixedHeight(px(32))
        self.undo = unfocused(button(_("Undo"), undo, "small", key="Ctrl+Z", picture="undo"))
        self.redo = unfocused(button(_("Redo"), redo, "small", key="Ctrl+Y", picture="redo"))

    def enter(self) -> None:
        self.go(self.page)

    def go(self, name: str) -> None:
        """Turn to a page, by its name."""
        raise NotImplementedError

    def fill_menus(self, menus: Menus) -> None:
        for name, tab in self._tabs.items():
            add_action(menus.view, _(tab.title), partial(self.go, name), *filter(None, [tab.key]))
        menus.view.addSeparator()

    def _lay_out(self, above: list[Part], below: list[Part], beside_message: list[Part]) -> None:
        """Arrange the frame, with these parts above and below the list of pages."""
        listed, group = column(gap=0), ""
        for name, tab in self._tabs.items():
            if tab.group != group:
                listed.addWidget(label(_(group := tab.group), "group"))
            listed.addWidget(self.tabs[name])
        content = QWidget()
        content.setLayout(column(listed, *below, STRETCH))
        content.setFixedWidth(px(SIDEBAR_WIDTH) - 2 * px(TIGHT) - 1)
        pages = scrolling(content)  # for a large zoom
        pages.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        sidebar = panel(column(*above, (pages, 1), gap=0, margin=TIGHT), "sidebar")
        sidebar.setFixedWidth(px(SIDEBAR_WIDTH))
        footer = row((self.message, 1), *beside_message, self.undo, self.redo, gap=TIGHT)
        footer.setContentsMargins(px(NEAR), px(1), px(TIGHT), px(1))
        body = row(sidebar, (self._stack, 1), gap=0)
        self.setLayout(column((body, 1), panel(footer, "footer"), gap=0))

    def _add_page(self, page: QWidget) -> None:
        # Each scrolls by itself, should zoom leave it too little room.
        self._areas[page] = scrolling(page)
        self._stack.addWidget(self._areas[page])

    def _turn_to(self, name: str, page: QWidget) -> None:
        self.page = name
        self._stack.setCurrentWidget(self._areas[page])
        for other, tab in self.tabs.items():
            tab.setChecked(other == name)

    def _say(self, words: str, tone: str) -> None:
        styled(self.message, tone).setText(words)

    def _tab_button(self, name: str, tab: Tab) -> QPushButton:
        made = button(_(tab.title), partial(self.go, name), "tab", key=tab.key, picture=tab.picture)
        made.setCheckable(True)
        return unfocused(made)


class Page(_Fitting):
    """One page of an open field game. It follows the game only while it is in view."""

    unrecorded_changed = Signal()  # `has_unrecorded` may have a new answer

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        session.changed.connect(self._follow)

    def refresh(self) -> None:
        """Show the game as it is now."""

    def enter(self) -> None:
        """Put the focus where the typing starts."""
        self.setFocus()

    def leave(self) -> None:
        """The user is turning to another page."""

    def has_unrecorded(self) -> bool:
        """Whether something is half entered here. Undo then takes that back, not an entry."""
        return False

    def take_back(self) -> None:
        """Take back the last step of what is half entered."""

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _follow(self) -> None:
        if self.isVisible():
            self.refresh()
