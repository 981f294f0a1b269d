"""Someone with a touchpad: taps and drags in the real window, and counts the taps."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


class Pointer:
    """Sends mouse events to the window or its dialog, which finds the widget under them."""

    def __init__(self, desk):
        self.desk, self.taps = desk, 0

    @property
    def top(self):
        return self.desk.dialog or self.desk.window

    def at(self, widget, point=None):
        assert widget.isVisible()
        return widget.mapTo(self.top, point or widget.rect().center())

    def find(self, name, within=None):
        buttons = (within or self.top).findChildren(QAbstractButton)
        (found,) = (b for b in buttons if b.isVisible() and b.accessibleName() == name)
        return found

    def tap_at(self, point, how=QTest.mouseClick):
        how(self.top.windowHandle(), LEFT, PLAIN, point)
        self.taps += 1
        self.desk.settle()

    def tap(self, *names, within=None):
        for name in names:
            self.tap_at(self.at(self.find(str(name), within)))

    def drag(self, source, target):
        window, start, end = self.top.windowHandle(), self.at(source), self.at(target)
        QTest.mousePress(window, LEFT, PLAIN, start)
        QTest.mouseMove(window, end)
        QTest.mouseRelease(window, LEFT, PLAIN, end)
        self.desk.settle()

    def choose(self, text):
        """From the menu that is open."""
        menu = QApplication.activePopupWidget()
        (action,) = (each for each in menu.actions() if each.text() == text)
        QTest.mouseClick(menu, LEFT, PLAIN, menu.actionGeometry(action).center())
        self.desk.settle()
