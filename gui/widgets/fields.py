"""Fields to type in and choose from."""

import re
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any, Generic, Literal, TypeVar

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QWheelEvent
from PySide6.QtWidgets import QAbstractButton, QComboBox, QHBoxLayout, QLineEdit, QToolTip

from domain import typed
from domain.limits import MAX_MINUTES, MAX_NAME, MAX_NUMBER
from domain.problems import Problem
from domain.teams.roster import Team
from gui.core.jobs import timer
from gui.core.style import px
from gui.widgets.basics import STRETCH, button, label, named, plain_tip, row, styled, unfocused
from gui.widgets.icons import badge_icon, badge_size
from reports.words.problems import explain
from reports.words.terms import clock_time
from resources.i18n import _

T = TypeVar("T")
TIP_MILLISECONDS = 600  # of no typing, as half a sum is not yet a mistake


class Incomplete(Exception):
    """Raised when a form cannot be used as it stands. The message says why."""


class TextField(QLineEdit):
    """A line of text with a name, which its complaints use."""

    def __init__(self, name: str, text: str = "", hint: str = "", most: int = MAX_NAME) -> None:
        super().__init__(text, placeholderText=hint, maxLength=most)
        self.setAccessibleName(name)
        self.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Leave the keys for undo and redo to the game, unless the field needs them."""
        if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
            return False
        keys = QKeySequence.StandardKey.Undo, QKeySequence.StandardKey.Redo
        return not self.needs_undo() and any(map(event.matches, keys))

    def needs_undo(self) -> bool:
        return bool(self.text())

    def required(self) -> str:
        if not self.text().strip():
            raise self._incomplete(_("Fill in “{field}”."))
        return self.text()

    def _incomplete(self, message: str, **details: object) -> Incomplete:
        self.setFocus()
        return Incomplete(message.format(field=self.accessibleName(), **details))


class ReadField(TextField, Generic[T]):
    """A field whose text is read as a value. It keeps every key, and shows what it understood.

    `read` raises a `Problem` for a text that it does not understand, and `write` is its reverse.
    What has no room inside the field, such as why a text is not understood, is a tip below it.
    """

    def __init__(
        self, name: str, read: Callable[[str], T], write: Callable[[T], str], hint: str = ""
    ) -> None:
        # One more than is read, so that a longer sum is refused, and not cut short.
        super().__init__(name, hint=hint, most=typed.LONGEST + 1)
        self._read, self._write = read, write
        self._given: T | None = None
        self._tip = ""
        self.reading = label(role="reading")
        self.setLayout(row(STRETCH, self.reading))
        self.setAlignment(Qt.AlignmentFlag.AlignRight)
        self.setFixedWidth(px(72))
        self._pause = timer(self, TIP_MILLISECONDS, self._show_tip, once=True)
        self.textChanged.connect(self._show_reading)

    def show_value(self, value: T | None) -> None:
        """Fill the field in. Left alone, it gives the value back with any decimals not shown."""
        self._given = value
        self.setText("" if value is None else self._write(value))

    def value(self) -> T | None:
        """What to record: None if the field is empty, and `Incomplete` if it is not understood."""
        if self._given is not None and self.text() == self._write(self._given):
            return self._given
        try:
            return self._read(self.text()) if self.text().strip() else None
        except Problem as problem:
            self.setFocus()
            raise Incomplete(f"{self.accessibleName()}: {explain(problem)}") from problem

    def understood(self) -> T | None:
        """What to preview while the user types: None unless the text is understood."""
        try:
            return self._read(self.text())
        except Problem:
            return None

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._show_reading()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._show_reading()

    def _show_reading(self) -> None:
        text, shown, tip = self.text().strip(), "", ""
        try:
            if text and (written := self._write(self._read(text))) != text:
                shown = f"= {written}"
        except Problem as problem:
            shown, tip = "?", explain(problem)
        if not (shown or self.reading.text() or self._tip):
            return
        styled(self.reading, "unread" if tip else "reading").setText(shown)
        beside = self.reading.sizeHint().width() if shown else 0
        is_crowded = self.fontMetrics().horizontalAdvance(text) + beside + px(16) > self.width()
        if shown and is_crowded and not tip:
            tip = f"{text} {shown}"
            beside = self.width() - px(14)
            if self.hasFocus():  # the typing needs the room
                self.reading.clear()
                beside = 0
        self.setTextMargins(0, 0, beside, 0)
        self._tip = plain_tip(tip)
        QToolTip.hideText()
        self._pause.start()

    def _show_tip(self) -> None:
        if self._tip and self.hasFocus():
            QToolTip.showText(self.mapToGlobal(QPoint(0, self.height() // 2)), self._tip, self)


class NumberField(ReadField[int]):
    """A whole number from 0 to `most`, or a sum that gives one."""

    def __init__(
        self, name: str, number: int | None = None, hint: str = "", most: int = MAX_NUMBER
    ) -> None:
        super().__init__(name, partial(typed.whole, least=0, most=most), str, hint)
        self.show_value(number)

    def step_by(self, amount: int) -> None:
        self.setText(str(max(0, min((self.understood() or 0) + amount, MAX_NUMBER))))

    def required_number(self, least: int = 0, most: int = MAX_NUMBER) -> int:
        self.required()
        number = self.value() or 0
        if not least <= number <= most:
            message = _("“{field}” must be from {least} to {most}.")
            raise self._incomplete(message, least=least, most=most)
        return number

    def entered(self) -> int | str:
        """The number, or else the text as it stands, for a check that lists every mistake."""
        return self.text() if (number := self.understood()) is None else number


class TimeField(ReadField[float]):
    """A game time, typed as 12 or 12:30."""

    def __init__(self, name: str, seconds: float) -> None:
        super().__init__(name, typed.game_time, clock_time)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft)
        self.setFixedWidth(px(90))
        self.show_value(seconds)

    def step_by(self, minutes: int) -> None:
        self.setText(clock_time(max(0, (self.understood() or 0) + 60 * minutes)))
        self.setModified(True)

    def seconds(self, latest: float = MAX_MINUTES * 60) -> float:
        self.required()
        if (seconds := self.value() or 0) > latest and seconds != self._given:
            raise self._incomplete(
                _("The game has come only as far as {time}."), time=clock_time(latest)
            )
        return seconds


def stepped(field: NumberField | TimeField) -> tuple[str, QHBoxLayout]:
    """A form's row for the field: its name, and the field between a − and a + button."""
    return field.accessibleName(), with_steps(field, field.step_by)


def with_steps(field: TextField, step_by: Callable[[int], object], step: int = 1) -> QHBoxLayout:
    """The field between a − and a + button, so that the pointer alone can change it."""
    buttons = []
    for sign, by, said in (("−", -step, _("{field}: less")), ("+", step, _("{field}: more"))):
        buttons.append(made := unfocused(button(sign, partial(step_by, by))))
        named(made, said.format(field=field.accessibleName())).setAutoRepeat(True)
        made.setFixedWidth(px(36))
    return row(buttons[0], field, buttons[1], STRETCH, gap=2)


class Choice(QComboBox):
    """A drop-down list whose items each have a value."""

    def __init__(
        self, name: str, options: Iterable[tuple[str, object]] = (), chosen: object = None
    ):
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)  # not by the wheel
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(12)
        self.set_options(options, chosen)

    def set_options(self, options: Iterable[tuple[str, object]], chosen: object = None) -> None:
        self.clear()
        for text, value in options:
            self.addItem(text, value)
        self.choose(chosen)

    def choose(self, value: object) -> None:
        self.setCurrentIndex(max(0, self.findData(value)))

    def value(self) -> Any:
        return self.currentData()

    def showPopup(self) -> None:
        widths = (
            self.fontMetrics().horizontalAdvance(self.itemText(n)) for n in range(self.count())
        )
        self.view().setMinimumWidth(max(widths, default=0) + px(72))  # or the list cuts names
        super().showPopup()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # two fingers on a touchpad are scrolling the page, not choosing


def bind(field: QLineEdit | QAbstractButton | Choice, state: object, name: str) -> None:
    """Show an attribute of a screen's state in a field, and write each change back to it.

    A text field holds a `str`, a button a `bool`, and a choice its value. With None in the
    state, the field keeps what it shows until the user changes that.
    """
    kept, keep = getattr(state, name), partial(setattr, state, name)
    if isinstance(field, QLineEdit):
        field.setText(field.text() if kept is None else kept)
        field.textChanged.connect(keep)
    elif isinstance(field, Choice):
        field.choose(field.value() if kept is None else kept)
        field.currentIndexChanged.connect(lambda: keep(field.value()))
    else:
        field.setChecked(field.isChecked() if kept is None else kept)
        field.toggled.connect(keep)


def team_choice(
    teams: Iterable[Team], chosen: str | None = None, *, by: Literal["name", "id"] = "name"
) -> Choice:
    """A drop-down list of teams. Its value is the team's name, as entries have it, or its id."""
    choice = Choice(_("Team"))
    choice.setIconSize(badge_size(20))
    for team in teams:
        choice.addItem(badge_icon(team), team.name, getattr(team, by))
    choice.choose(chosen)
    return choice


def is_plus_sign(event: QKeyEvent) -> bool:
    """Whether the key is a real plus sign. The Czech 1 is a + too, with no Shift or number pad."""
    held = Qt.KeyboardModifier.ShiftModifier | Qt.KeyboardModifier.KeypadModifier
    return event.text() == "+" and bool(event.modifiers() & held)


def letter_of(event: QKeyEvent) -> str:
    """The plain letter pressed, in capitals, or nothing."""
    chord = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier
    plain = re.fullmatch("[A-Za-z]", event.text()) and not event.modifiers() & chord
    return event.text().upper() if plain else ""


def is_enter(event: QKeyEvent) -> bool:
    return event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)


def arrow(event: QKeyEvent) -> tuple[int, int]:
    """How far an arrow key goes right and down."""
    key = event.key()
    right = (key == Qt.Key.Key_Right) - (key == Qt.Key.Key_Left)
    down = (key == Qt.Key.Key_Down) - (key == Qt.Key.Key_Up)
    return right, down
