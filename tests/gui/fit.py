"""Whether what is on show fits a small laptop."""

from itertools import pairwise

from PySide6.QtCore import QEvent, QPoint, QRect
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QApplication,
    QLabel,
    QListWidget,
    QScrollArea,
    QWidget,
)

from gui.widgets.basics import Elided
from gui.widgets.screens import Frame, Screen

SMALL = (1090, 540)  # a 1366×768 laptop at 125%, without its title bar and task bar
DEPTH = 12  # of widgets inside widgets; a change of size climbs one with each event


def shrink(desk, language="cs"):
    desk.speak(language)
    desk.resize(SMALL)


def misfits(desk):
    """What is wrong with the dialog on show, or else the window. A list inside may scroll down."""
    desk.settle()
    for _ in range(DEPTH):  # a job may have changed a text as that ended
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
    top = desk.dialog or desk.window
    is_large = top.width() > SMALL[0] or top.height() > SMALL[1]
    found = [f"is {top.size().toTuple()}"] if is_large else []
    for widget in top.findChildren(QWidget):
        if widget.isVisible() and widget.window() is top:
            found += [f"{_name(widget)} {what}" for what in _faults(widget, top)]
    return found


def _faults(widget, top):
    if isinstance(widget, QAbstractScrollArea) and widget.horizontalScrollBar().maximum():
        yield "scrolls sideways"
    if isinstance(widget, QListWidget):
        places = (widget.visualItemRect(widget.item(row)) for row in range(widget.count()))
        if any(above.intersects(below) for above, below in pairwise(places)):
            yield "has rows that overlap"
    if _holds_a_page(widget) and widget.verticalScrollBar().maximum():
        yield "scrolls as a whole"
    if isinstance(widget, QLabel) and widget.text() and not isinstance(widget, Elided):
        if widget.wordWrap():
            if widget.heightForWidth(widget.width()) > widget.height():
                yield "has lines cut off"
        elif widget.width() < widget.sizeHint().width():
            yield "is cut off"
    if isinstance(widget, QAbstractButton) and widget.text():
        if widget.width() < widget.minimumSizeHint().width():
            yield "is cut off"
        whole = QRect(widget.mapTo(top, QPoint()), widget.size())
        if widget.property("role") == "primary" and not top.rect().contains(whole):
            yield "is out of view"


def _holds_a_page(area):
    if not isinstance(area, QScrollArea):
        return False
    return isinstance(area.widget(), Screen) or isinstance(area.parent().parent(), Frame)


def _name(widget):
    shown = widget.widget() if isinstance(widget, QScrollArea) else widget
    text = shown.text() if isinstance(shown, QLabel | QAbstractButton) else ""
    return f"{type(shown).__name__} {text}".strip()
