"""What the window shows: a screen, the frame around an open game, and the pages in that frame."""

import sys
from collections.abc import Callable
from functools import partial
from pkgutil import resolve_name
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar, cast

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QMenu, QMenuBar, QPushButton, QStackedWidget, QWidget

from domain.files.open_file import OpenFile
from gui.core.messages import Messages
from gui.core.session import Session
from gui.core.style import NEAR, TIGHT, font, px
from gui.widgets.basics import (
    STRETCH,
    Elided,
    Part,
    add_action,
    button,
    column,
    holder,
    label,
    panel,
    row,
    scrolling,
    sized,
    stacked,
    styled,
    unfocused,
)
from gui.widgets.icons import paint_text
from resources.i18n import _

SIDEBAR_WIDTH = 148

S = TypeVar("S", bound=Session[OpenFile])
OptionalSession = TypeVar("OptionalSession", bound=Session[OpenFile] | None)
P = TypeVar("P", bound="Page[Any]")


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

    def enter(self) -> None:
        """Put the focus where the typing starts."""

    def fill_menus(self, menus: Menus) -> None:
        """Add what this screen has to offer."""

    def show_help(self) -> bool:
        """Show help of its own. If it has none, the window shows the field game's."""
        return False


class Page(_Fitting, Generic[OptionalSession]):
    """One page in a frame. It follows its session, if it has one, only while it is in view."""

    unrecorded_changed = Signal()  # `has_unrecorded` may have a new answer

    def __init__(self, session: OptionalSession) -> None:
        super().__init__()
        self.session = session
        if isinstance(session, Session):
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
        try:
            self.refresh()
        except Exception as bug:  # noqa: BLE001 - raised from here, it would crash PySide
            sys.excepthook(type(bug), bug, bug.__traceback__)

    def _follow(self) -> None:
        if self.isVisible():
            self.refresh()


class Tab(Generic[P]):
    """One row of a frame's table of pages. Read from the frame, it gives the page.

    A page is built when it is first wanted, which keeps the start quick. `make` is a function of
    the frame, or the "module:Class" of a page that takes the session and is imported only then.
    The titles are translated when they are shown.
    """

    def __init__(
        self, title: str, key: str, picture: str, make: str | Callable[[Any], P], group: str = ""
    ) -> None:
        self.title, self.key, self.picture, self.make, self.group = title, key, picture, make, group

    def __set_name__(self, frame: type["Frame[Any]"], name: str) -> None:
        self._name = name
        frame.TABS = {**frame.TABS, name: self}

    def __get__(self, frame: "Frame[Any]", _kind: type) -> P:
        return cast(P, frame.page_named(self._name) if frame else self)


def _two_lines(text: str, metrics: QFontMetrics, width: int) -> list[str]:
    """As many words as fit the width, and the rest, if any."""
    words, taken = text.split(), 1
    while taken < len(words) and metrics.horizontalAdvance(" ".join(words[: taken + 1])) <= width:
        taken += 1
    return [" ".join(part) for part in (words[:taken], words[taken:]) if part]


class MessageLine(Elided):
    """Shows the last message. A long one gets two lines at full size, and nothing moves."""

    def __init__(self, messages: Messages, greeting: str = "") -> None:
        super().__init__(greeting, "soft")
        self.setFixedHeight(px(36))
        messages.said.connect(self._show)

    @property
    def is_complaint(self) -> bool:
        return self.property("role") in ("warning", "danger")

    def _show(self, words: str, tone: str) -> None:
        styled(self, tone).setText(words)

    def setText(self, text: str) -> None:
        super().setText(text)
        self.update()  # a label repaints only inside its padding, and two lines reach into that

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.contentsRect()
        if self.fontMetrics().horizontalAdvance(self.text()) <= area.width():
            super().paintEvent(event)
            return
        plain = font(15)  # more of it fits than of the bold
        step = px(16)  # closer than the font's spacing
        lines = _two_lines(self.text(), QFontMetrics(plain), area.width())
        top, ink = (self.height() - step * len(lines)) / 2, self.palette().windowText().color()
        with QPainter(self) as painter:
            self.drawFrame(painter)
            for number, line in enumerate(lines):
                place = QRectF(area.left(), top + number * step, area.width(), step)
                paint_text(painter, place, line, plain, ink.name())


class Frame(Screen, Generic[S]):
    """The screen of an open file: a sidebar that lists its pages, and a bottom line.

    A subclass declares each page as a `Tab`, in the order of the sidebar.
    """

    TABS: ClassVar[dict[str, Tab[Any]]] = {}

    def __init__(self, session: S, greeting: str, home: str) -> None:
        """It opens on the page that the session was last at, or else at `home`."""
        super().__init__()
        self.session = session
        self.page = session.page if session.page in self.TABS else home
        self.pages: dict[str, Page[Any]] = {}  # those built so far
        self._stack = QStackedWidget()
        self._areas: dict[str, QWidget] = {}
        self.tabs = {name: self._tab_button(name, tab) for name, tab in self.TABS.items()}
        self.message = MessageLine(session.messages, greeting)
        small = partial(button, role="small")
        self.undo = unfocused(small(_("Undo"), self.take_back, key="Ctrl+Z", picture="undo"))
        self.redo = unfocused(small(_("Redo"), session.redo, key="Ctrl+Y", picture="redo"))
        session.changed.connect(self._refresh)
        session.page_wanted.connect(self.go)

    def enter(self) -> None:
        self.go(self.page)

    def go(self, name: str) -> None:
        """Turn to a page, by its name."""
        if name != self.page:
            if self.message.is_complaint:  # it was about the page that is being left
                self.session.messages.clear()
            if self.page in self.pages:
                self.pages[self.page].leave()
        page = self.page_named(name)
        self.page = self.session.page = name
        self._stack.setCurrentWidget(self._areas[name])
        for other, tab in self.tabs.items():
            tab.setChecked(other == name)
        self._refresh()
        page.enter()

    def page_named(self, name: str) -> Page[Any]:
        if name not in self.pages:
            make = self.TABS[name].make
            page = resolve_name(make)(self.session) if isinstance(make, str) else make(self)
            self.pages[name] = page
            self._areas[name] = stacked(page, self._stack)
            page.unrecorded_changed.connect(self._refresh)
            self._connect(name)
            self._refresh()
        return self.pages[name]

    def take_back(self) -> None:
        """Undo the last step of what is half entered on the page, or else the last entry."""
        if (page := self.pages[self.page]).has_unrecorded():
            page.take_back()
        else:
            self.session.undo()

    def fill_menus(self, menus: Menus) -> None:
        for name, tab in self.TABS.items():
            add_action(menus.view, _(tab.title), partial(self.go, name), *filter(None, [tab.key]))
        menus.view.addSeparator()

    def _add_menu(self, menus: Menus, title: str) -> QMenu:
        """Add this screen's own menu, which begins with Undo and Redo."""
        menu = menus.bar.addMenu(title)
        add_action(menu, _("Undo"), self.take_back, "Ctrl+Z")
        add_action(menu, _("Redo"), self.session.redo, "Ctrl+Y", "Ctrl+Shift+Z")
        menu.addSeparator()
        return menu

    def _connect(self, name: str) -> None:
        """Connect the signals of a page that has just been built."""

    def _refresh(self) -> None:
        unrecorded = {name for name, page in self.pages.items() if page.has_unrecorded()}
        self.undo.setEnabled(self.session.can_undo or self.page in unrecorded)
        self.redo.setEnabled(self.session.can_redo)
        for name, tab in self.tabs.items():
            styled(tab, "open-tab" if name in unrecorded else "tab")

    def _lay_out(self, above: list[Part], below: list[Part], beside_message: list[Part]) -> None:
        """Arrange the frame, with these parts above and below the list of pages."""
        listed, group = column(gap=0), ""
        for name, tab in self.TABS.items():
            if tab.group != group:
                listed.addWidget(label(_(group := tab.group), "group"))
            listed.addWidget(self.tabs[name])
        content = holder(column(listed, *below, STRETCH))
        content.setFixedWidth(px(SIDEBAR_WIDTH) - 2 * px(TIGHT) - 1)
        pages = scrolling(content)  # for a large zoom
        pages.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        sidebar = panel(column(*above, (pages, 1), gap=0, margin=TIGHT), "sidebar")
        bottom = (self.message, 1), *beside_message, self.undo, self.redo
        footer = row(*bottom, gap=TIGHT, margin=(NEAR, 0, TIGHT, 0))
        body = row(sized(sidebar, SIDEBAR_WIDTH), (self._stack, 1), gap=0)
        self.setLayout(column((body, 1), panel(footer, "footer"), gap=0))

    def _tab_button(self, name: str, tab: Tab[Any]) -> QPushButton:
        made = button(_(tab.title), partial(self.go, name), "tab", key=tab.key, picture=tab.picture)
        made.setCheckable(True)
        return unfocused(made)
