"""Where a siege is typed, and what each key means there."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QSizePolicy

from gui.core.style import px
from gui.play.siege.typist import Typist
from gui.widgets.basics import styled
from gui.widgets.fields import TextField, is_enter, is_plus_sign


class SiegeField(TextField):
    """Each choice has a key on the number pad too, so a siege needs one hand."""

    def __init__(self, typist: Typist, name: str) -> None:
        super().__init__(name)
        styled(self, "bare")
        self._typist = typist
        self.setAcceptDrops(False)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.textEdited.connect(typist.type)

    def sizeHint(self) -> QSize:
        """As wide as its text, so that the completion stands right after it."""
        text = self.text() or self.placeholderText()
        return QSize(self.fontMetrics().horizontalAdvance(text) + px(16), px(30))

    def minimumSizeHint(self) -> QSize:
        return QSize(min(px(70), self.sizeHint().width()), px(30))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if act := self._meaning(event):
            act()
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.ignore()  # the row takes it

    def _meaning(self, event: QKeyEvent) -> Callable[[], object] | None:
        typist, key, cursor = self._typist, Qt.Key, self._typist.draft.cursor
        if is_enter(event):
            # Held down, it must not run through the reveal and record a siege unseen.
            return (lambda: None) if event.isAutoRepeat() else typist.enter
        if is_plus_sign(event):
            return typist.space
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            return None
        by_key: dict[int, Callable[[], object]] = {
            key.Key_Space: typist.space,
            key.Key_Escape: typist.escape,
            key.Key_Up: partial(typist.go_to, cursor - 1),
            key.Key_Down: partial(typist.go_to, cursor + 1),
            key.Key_Comma: typist.next_team,
            key.Key_Slash: typist.next_team,
            key.Key_Period: typist.next_target,
            key.Key_Asterisk: typist.next_target,
        }
        if not self.text():
            by_key[key.Key_Minus] = typist.next_base  # within a word, it belongs to a name
            by_key[key.Key_Backspace] = typist.backspace
            by_key[key.Key_Delete] = partial(typist.remove, cursor, 0)
        return by_key.get(event.key())
