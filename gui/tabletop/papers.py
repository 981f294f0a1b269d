"""The pages that print: the deck, and the result sheet."""

from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from domain.problems import Problem
from domain.tabletop.table import Table
from gui.core.states import DocumentState
from gui.core.style import APART, NEAR, px
from gui.tabletop.chart import TableChart
from gui.widgets.basics import (
    STRETCH,
    Part,
    button,
    column,
    label,
    on_key,
    panel,
    row,
    show_message,
)
from gui.widgets.documents import Document, Saver, in_language, language_choice, paper_choice
from gui.widgets.fields import Choice, TextField
from gui.widgets.form import fields
from gui.widgets.preview import Preview, settling
from gui.widgets.rounds_chart import NAMES
from reports.decks import MAX_OFFSET, Flip, Printing, offset_in
from reports.progress import Progress
from reports.words.tabletop.tables import WORDS
from resources.i18n import N_, _, decimal

ADVICE = N_("Print at 100%; black and white is enough.")


class _PaperPage(QWidget):
    def __init__(self, suggestion: Path) -> None:
        super().__init__()
        self.suggestion = suggestion
        state = DocumentState()
        self.language, self.paper = language_choice(state), paper_choice(state)
        self.print_button = button(_("Print…"), self._ask_for_printer, "primary", key="Ctrl+P")
        self.save = button(_("Save as PDF…"), self._save)
        self.saver, self.preview = Saver(state), Preview(self, ADVICE)
        self._later = settling(self, self.refresh)
        for choice in (self.language, self.paper):
            choice.currentIndexChanged.connect(self._changed)
        on_key(self, "Ctrl+P", self._ask_for_printer)

    def enter(self) -> None:
        self.save.setFocus()

    def refresh(self) -> None:
        if self.isVisible() and (make := self._translated()):
            self.preview.show_pdf(make, self._proof)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _document(self) -> Document | None:
        """Safe to call on another thread. None, if the choices are not complete."""
        raise NotImplementedError

    def _proof(self) -> Problem | None:
        return None

    def _flip(self) -> Flip:
        return "none"

    def _lay_out(self, width: int, above: list[Part], below: list[Part]) -> None:
        buttons = row(self.print_button, self.save, STRETCH)
        left = panel(column(*above, buttons, self.saver, *below, margin=APART))
        left.setFixedWidth(px(width))
        self.setLayout(row(left, (self.preview, 1), gap=APART, margin=NEAR))

    def _changed(self) -> None:
        self._later.start()

    def _translated(self) -> Document | None:
        language, make = self.language.value(), self._document()
        return make and in_language(language, make)

    def _save(self) -> None:
        if make := self._translated():
            self.saver.ask_and_save(self.suggestion, lambda _path, progress: make(progress))

    def _ask_for_printer(self) -> None:
        if make := self._translated():
            paper, flip = self.paper.value(), self._flip()
            self.saver.ask_and_print(make, paper, flip=flip, suggestion=self.suggestion)


class DeckPage(_PaperPage):
    chosen = Signal(object)  # how this printer is to be used

    def __init__(self, game: str, folder: Path, printing: Printing) -> None:
        name = _(WORDS[game].name)
        super().__init__(folder / _("{game} - cards.pdf").format(game=name))
        self._game = game
        flips = (
            (_("two-sided, flip on the long edge"), "long"),
            (_("two-sided, flip on the short edge"), "short"),
            (_("none: print on one side"), "none"),
        )
        self.flip = Choice(_("Backs"), flips, printing.flip)
        self.right = TextField(_("Move right, mm"), decimal(printing.right), most=8)
        self.down = TextField(_("Move down, mm"), decimal(printing.down), most=8)
        self.paper.choose(printing.paper)
        self.flip.currentIndexChanged.connect(self._changed)
        for field in (self.right, self.down):
            field.setFixedWidth(px(80))
            field.textChanged.connect(self._changed)
        self.trouble = label(wrap=True)
        self.trouble.hide()
        advice = _(
            "Print pages 1 and 2 first. Held against the light, that sheet shows how far to move "
            "the backs. Stiff paper hides the faces best."
        )
        above: list[Part] = [
            label(_("{game}: cards and rules").format(game=name), "heading"),
            fields(self.language, self.paper, self.flip, self.right, self.down),
            label(advice, "small", wrap=True),
            self.trouble,
        ]
        self._lay_out(440, above, [STRETCH])

    def _document(self) -> Document | None:
        right, down = (offset_in(field.text().strip() or "0") for field in (self.right, self.down))
        if right is None or down is None:
            words = _("Move the backs by −{most} to {most} millimetres, like 1.5 or -2.")
            show_message(self.trouble, words.format(most=decimal(MAX_OFFSET)), "danger")
            return None
        self.trouble.hide()
        printing = Printing(self.paper.value(), self._flip(), right, down)
        self.chosen.emit(printing)
        return partial(_deck, self._game, printing)

    def _flip(self) -> Flip:
        flip: Flip = self.flip.value()
        return flip


class ResultPage(_PaperPage):
    def __init__(self, table: Table[Any, Any], game: Path) -> None:
        super().__init__(game.with_name(_("{game} - results").format(game=game.stem) + ".pdf"))
        self._table = table
        self.chart = TableChart(table, NAMES)
        above: list[Part] = [
            (self.chart, 1),
            label(_("The result sheet"), "heading"),
            row(fields(self.language), fields(self.paper), gap=APART),
        ]
        self._lay_out(680, above, [])

    def refresh(self) -> None:
        self.chart.refresh()
        super().refresh()

    def _document(self) -> Document:
        return partial(_result, self._table.snapshot(), self.paper.value())

    def _proof(self) -> Problem | None:
        from reports.paper.fonts import missing_letters  # reportlab is slow to load

        return missing_letters(seat.name for seat in self._table.setup.seats)


def _deck(game: str, printing: Printing, progress: Progress) -> bytes:
    from reports.decks.assemble import deck_pdf  # reportlab is slow to load

    return deck_pdf(game, printing, progress)


def _result(table: Table[Any, Any], paper: str, progress: Progress) -> bytes:
    from reports.decks.result_sheet import result_pdf

    return result_pdf(table, paper, progress)
