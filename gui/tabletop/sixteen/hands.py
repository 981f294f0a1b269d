"""Entering the cards that a player is left with, by typing or by tapping."""

from PySide6.QtCore import QEvent, QObject, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from domain.tabletop.sixteen.sheet import EMPTY_MARK
from gui.core.style import px
from gui.tabletop.sixteen.cards import paint_card
from gui.widgets.basics import named, set_tip, styled, unfocused
from gui.widgets.digits import as_digits
from gui.widgets.fields import TextField, is_plus_sign
from reports.words.tabletop.sixteen import card_name


class HandField(TextField):
    focused = Signal()
    finished = Signal()  # this player is the finisher

    def __init__(self, name: str) -> None:
        super().__init__(name)
        styled(self, "large")

    def add(self, mark: str) -> None:
        marks = [] if EMPTY_MARK in (mark, self.text().strip().upper()) else self.text().split()
        self._retype([*marks, mark])

    def take_last(self) -> None:
        self._retype(self.text().split()[:-1])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """A hand that we filled in is not typing: undo and redo still belong to the game."""
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            keys = QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo
            if not self.isUndoAvailable() and any(map(event.matches, keys)):
                return True
        return super().eventFilter(watched, event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.focused.emit()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        typed = event.text()
        if typed.upper() in ("F", "!", "/"):
            self.finished.emit()
        elif is_plus_sign(event):
            self.insert(" ")
        elif as_digits(typed) != typed:
            self.insert(as_digits(typed))
        else:
            super().keyPressEvent(event)

    def _retype(self, marks: list[str]) -> None:
        self.selectAll()
        self.insert("".join(f"{mark} " for mark in marks))


class CardButton(QAbstractButton):
    def __init__(self, card: int) -> None:
        super().__init__()
        self._card = card
        unfocused(named(self, card_name(card)))
        set_tip(self, card_name(card))
        self.setFixedSize(QSize(px(58), px(78)))
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setOpacity(1 if self.isEnabled() else 0.35)
            area = QRectF(self.rect()).adjusted(1, 1, -1, -4)
            paint_card(painter, area.translated(0, 2 * self.isDown()), self._card)
