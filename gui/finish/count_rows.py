"""One line of the count: a sheet or a card, recorded when the typist moves on."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QHBoxLayout, QLabel

from domain.siege.entries import Entry
from gui.core.style import TIGHT, px
from gui.widgets.basics import STRETCH, label, row, styled
from gui.widgets.fields import NumberField

Figures = dict[str, int | None]


class _Figure(NumberField):
    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.text() in (" ", ".", ","):
            event.ignore()  # the page's keys
        else:
            super().keyPressEvent(event)


class Cell(NamedTuple):
    field: NumberField
    live: QLabel
    layout: QHBoxLayout


class CountRow:
    def __init__(
        self, names: Mapping[str, str], entries: Callable[[Figures, Figures], list[Entry]]
    ) -> None:
        """`entries` gets what is typed and what was recorded, and says what to record."""
        self._entries = entries
        self._recorded: Figures = {}
        self.live: Figures = {}
        self.is_edited = False
        self.cells = {key: self._cell(name) for key, name in names.items()}

    @property
    def fields(self) -> list[NumberField]:
        return [cell.field for cell in self.cells.values()]

    def show(self, recorded: Figures, live: Figures) -> None:
        self._recorded, self.live = recorded, live
        for key, cell in self.cells.items():
            if not self.is_edited:
                cell.field.setText("" if recorded.get(key) is None else str(recorded[key]))
        self._compare()

    def entries(self) -> list[Entry]:
        typed = {key: cell.field.number() for key, cell in self.cells.items()}
        is_blank = all(number is None for number in typed.values())
        return self._entries(typed, self._recorded) if self.is_edited and not is_blank else []

    def type(self, texts: list[str]) -> None:
        for field, text in zip(self.fields, texts, strict=False):
            field.setText(text)
        self._edit()

    def take_live(self, field: NumberField) -> None:
        key = next(key for key, cell in self.cells.items() if cell.field is field)
        if self.live.get(key) is not None:
            field.setText(str(self.live[key]))
            self._edit()

    def _cell(self, name: str) -> Cell:
        field, live = _Figure(name), label(role="live")
        field.setFixedWidth(px(46))
        field.textEdited.connect(self._edit)
        live.setMinimumWidth(px(30))
        return Cell(field, live, row(field, live, STRETCH, gap=TIGHT - 1))

    def _edit(self) -> None:
        self.is_edited = True
        self._compare()

    def _compare(self) -> None:
        for key, cell in self.cells.items():
            live, typed = self.live.get(key), cell.field.number()
            differs = None not in (live, typed) and live != typed
            styled(cell.live, "differs" if differs else "live").setText(
                "" if live is None else f"({live})"
            )
