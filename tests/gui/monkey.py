"""A seeded monkey that clicks and types at random all over the real window.

It fails on an exception, and on a page that differs from one built on a fresh reading of the file.
"""

import random
from collections import Counter

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QComboBox,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMenu,
    QWidget,
)

from domain.camp.standings import standings
from domain.files.camp_file import CampFile
from domain.files.game_file import read_game
from domain.files.table_file import TableFile
from gui.camp.screen import CampScreen
from gui.field.fairness.ground import Sketch
from gui.tabletop.screen import TableScreen
from gui.widgets.curtain import Curtain
from gui.widgets.job_bar import JobBar
from reports.status import status
from reports.words.terms import figure
from tests.gui.pointer import LEFT, PLAIN

KEYS = [
    *"0123456789+ěšč  ,.:/-aejpstF",
    *"⏎⏎⏎⏎",
    *(f"{{{key}}}" for key in ("Tab", "Esc", "Up", "Down", "Left", "Right", "Del", "Backspace")),
    "{Ctrl+Return}",
    "{Ctrl+V}",
]
NEVER = {"Ctrl+Q", "Ctrl+P"}  # quitting, and the system's printers
SELDOM = {"Ctrl+W", "Ctrl+N", "Ctrl+O", "Ctrl++", "Ctrl+-", "F12", "F1"}


class Monkey:
    def __init__(self, desk, seed):
        self.desk, self.dice = desk, random.Random(seed)
        self.done = []  # for the report of a failure

    def play(self, steps, check_every=40):
        acts = self._click, self._type, self._drag, self._choose_from_a_menu, self._let_time_pass
        try:
            for step in range(1, steps + 1):
                if not self._deal_with_the_system():
                    self.dice.choices(acts, weights=(6, 3, 1, 1, 1))[0]()
                self.desk.settle()
                if step % check_every == 0:
                    self._check()
        except BaseException:
            print(*self.done[-40:], sep="\n")
            raise
        finally:
            self._close_all()

    def _deal_with_the_system(self):
        """Answers a file dialog, an open menu or a second window, if there is one."""
        desk, dice = self.desk, self.dice
        if isinstance(dialog := desk.dialog, QFileDialog):
            saving = dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave
            files = sorted(each for each in desk.folder.iterdir() if each.is_file())
            path = desk.folder / f"monkey{len(self.done)}" if saving else dice.choice(files)
            self.done.append(f"file {path.name}")
            desk.pick_file(path) if dice.random() < 0.6 else dialog.reject()
        elif popup := QApplication.activePopupWidget():
            self.done.append("popup")
            for key in [Qt.Key.Key_Down] * dice.randrange(5) + [Qt.Key.Key_Return]:
                QTest.keyClick(popup.focusWidget() or popup, key)
            if QApplication.activePopupWidget() is popup:
                popup.close()
        elif others := self._other_windows():
            self.done.append(f"window {type(others[0]).__name__}")
            self._tap(others[0]) if dice.random() < 0.8 else others[0].close()
        else:
            return False
        return True

    def _other_windows(self):
        top = {self.desk.window, self.desk.dialog}
        windows = (each for each in QApplication.topLevelWidgets() if each.isVisible())
        return [
            each
            for each in windows
            if each.windowType() == Qt.WindowType.Window and each not in top
        ]

    def _click(self):
        top = self.desk.dialog or self.desk.window
        widgets = [each for each in top.findChildren(QWidget) if _is_worth_a_click(each)]
        widget = self.dice.choice(widgets or [top])
        self.done.append(f"click {type(widget).__name__} {widget.accessibleName()}")
        self._tap(widget.viewport() if isinstance(widget, QAbstractScrollArea) else widget)

    def _drag(self):
        top = self.desk.dialog or self.desk.window
        if widgets := [each for each in top.findChildren(QWidget) if _is_worth_a_drag(each)]:
            widget = self.dice.choice(widgets)
            self.done.append(f"drag {type(widget).__name__} {widget.accessibleName()}")
            start = self._spot_in(widget)
            if isinstance(widget, Sketch):
                start = self.dice.choice(widget.bases()).toPoint()
            end = widget.mapFrom(top, self._spot_in(top))
            QTest.mousePress(widget, LEFT, PLAIN, start)
            QTest.mouseMove(widget, end)
            QTest.mouseRelease(widget, LEFT, PLAIN, end)

    def _tap(self, widget):
        QTest.mouseClick(widget, LEFT, PLAIN, self._spot_in(widget))

    def _spot_in(self, widget):
        return QPoint(*(self.dice.randrange(max(1, side)) for side in widget.size().toTuple()))

    def _type(self):
        for key in self.dice.choices(KEYS, k=self.dice.randint(1, 4)):
            focused = QApplication.focusWidget()
            if self._deal_with_the_system() or (focused and focused.property("key") in NEVER):
                return
            self.done.append(f"key {key}")
            self.desk.keys(key)

    def _choose_from_a_menu(self):
        if self.desk.dialog or self.desk.window.findChild(Curtain):
            return
        menus = self.desk.window.menuBar().findChildren(QMenu)
        actions = [each for menu in menus for each in menu.actions() if each.text()]
        action = self.dice.choice(
            [each for each in actions if each.isEnabled() and not each.menu()]
        )
        key = action.shortcut().toString(QKeySequence.SequenceFormat.PortableText)
        if key not in NEVER and (key not in SELDOM or self.dice.random() < 0.2):
            self.done.append(f"menu {action.text()}")
            action.trigger()

    def _let_time_pass(self):
        if self.desk.workspace.field_game:
            self.desk.wait(self.dice.choice([1, 30, 600]))

    def _close_all(self):
        for _ in range(20):
            if top := QApplication.activePopupWidget() or self.desk.dialog:
                top.close()
                self.desk.settle()
        for each in self._other_windows():
            each.close()
        if curtain := self.desk.window.findChild(Curtain):
            self._tap(curtain)
            self._close_all() if self.desk.dialog else self.desk.settle()

    def _check(self):
        desk = self.desk
        self._close_all()
        for bar in desk.window.findChildren(JobBar):
            bar.job.stop()  # or simulations would pile up
        if desk.console:
            self._check_game()
        elif isinstance(desk.window.current, CampScreen):
            self._check_camp()
        elif isinstance(desk.window.current, TableScreen):
            self._check_table_game()

    def _check_game(self):
        desk = self.desk
        fresh, game = read_game(desk.session.file.path), desk.session.game
        assert list(fresh.journal) == list(game.journal)
        assert status(fresh.state) == status(game.state)
        desk.console.setFocus()  # a page may record a line as the focus leaves it
        desk.settle()
        if desk.console.page == "siege" and desk.console.siege.editor.complaint:
            desk.console.siege.editor.start_next()  # the complaint stands in the advice's place
        shown = self._page_shown()
        game.load(read_game(desk.session.file.path).journal)
        self._compare_with_new_widgets(shown)

    def _check_camp(self):
        session = self.desk.window.current.session
        with CampFile(session.file.path, write=False) as fresh:
            assert fresh.camp.history == session.camp.history
            assert standings(fresh.camp) == session.table
        self._compare_with_new_widgets(self._page_shown())

    def _check_table_game(self):
        """Of the screen, only the totals: the board's cards may be in the air."""
        screen = self.desk.window.current
        session = screen.session
        screen.board.skip()
        with TableFile(session.file.path, write=False) as fresh:
            assert fresh.table.steps == session.table.steps
            shown = [each.text() for each in screen.standings.totals]
            assert shown == [*map(figure, fresh.table.totals)]

    def _compare_with_new_widgets(self, shown):
        self.desk.workspace.changed.emit()
        self.desk.settle()
        if self.desk.console:  # as before, since a field that is typed in shows less
            self.desk.console.setFocus()
            self.desk.settle()
        stale, fresh = Counter(shown), Counter(self._page_shown())
        page = self.desk.window.current.page
        assert stale == fresh, f"{page}: {[*stale - fresh]} is {[*fresh - stale]} anew"

    def _page_shown(self):
        screen = self.desk.window.current
        page = screen.pages[screen.page]
        widgets = [each for each in page.findChildren(QWidget) if each.isVisible()]
        if hasattr(page, "preview"):  # its labels, such as the numbers of pages, wait for a job
            widgets = [each for each in widgets if not isinstance(each, QLabel)]
        return sorted(filter(None, (_text(each) for each in widgets if not _is_passing(each))))


def _is_worth_a_click(widget):
    if not (widget.isVisible() and widget.isEnabled()) or widget.property("key") in NEVER:
        return False
    takes_clicks = type(widget).__module__.startswith("gui.") and any(
        name in vars(type(widget)) for name in ("mousePressEvent", "mouseReleaseEvent")
    )
    usual = QAbstractButton | QLineEdit | QComboBox | QAbstractScrollArea
    return takes_clicks or isinstance(widget, usual)


def _is_worth_a_drag(widget):
    """Not a list: the system's drag and drop would wait for a real pointer."""
    follows = type(widget).__module__.startswith("gui.") and "mouseMoveEvent" in vars(type(widget))
    return follows and _is_worth_a_click(widget) and not isinstance(widget, QAbstractScrollArea)


def _is_passing(widget):
    """Whether it is a complaint about the last key, or follows a job and not the file."""
    while widget:
        complains = widget.property("role") in ("warning", "danger") and isinstance(widget, QLabel)
        if complains or type(widget).__name__ in ("Preview", "JobBar"):
            return True
        widget = widget.parentWidget()
    return False


def _text(widget):
    if isinstance(widget, QAbstractButton):
        return f"{widget.accessibleName() or widget.text()} {widget.isChecked()}"
    if isinstance(widget, QComboBox):
        return widget.currentText()
    return widget.text() if isinstance(widget, QLabel | QLineEdit) else ""
