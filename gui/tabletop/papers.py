"""The pages that print: the deck, and the result sheet with its chart."""

import json
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QGridLayout, QHBoxLayout

from domain.problems import Problem
from domain.progress import Progress
from domain.tabletop.table import Table
from gui.core.states import DocumentState
from gui.core.style import px
from gui.core.table_session import TableSession
from gui.core.workspace import Workspace
from gui.parts.document_page import DocumentPage, Offer
from gui.widgets.basics import (
    STRETCH,
    Part,
    check_box,
    label,
    show_message,
)
from gui.widgets.fields import Choice, TextField, with_steps
from gui.widgets.form import fields
from gui.widgets.plot import NAMES, RoundsChart
from reports.decks import MAX_OFFSET, Flip, Printing, offset_in
from reports.decks.toss_faces import LOCATIONS_PART, looks
from reports.words.tabletop.rules import WORDS
from reports.words.terms import translated
from resources.i18n import N_, _, decimal


class TableChart(RoundsChart):
    """The chart of a table game."""

    def __init__(self, table: Table[Any, Any], labels_width: int) -> None:
        super().__init__(labels_width)
        self._table = table

    def refresh(self) -> None:
        table = self._table
        caption = _("Total after each round") if table.rounds else _("No round is scored yet")
        self.show_totals(table.setup.players, table.running_totals, caption)


ADVICE = N_("Print at 100%; black and white is enough.")
LINING_UP = N_(
    "Print pages 1 and 2 first. Held against the light, that sheet shows how far to move "
    "the backs. Stiff paper hides the faces best."
)
OFFSET_STEP = 0.5  # millimetres


@dataclass
class DeckState(DocumentState):
    """The choices for printing a deck. One that is None is as the preferences have it."""

    flip: Flip | None = None
    right: str | None = None
    down: str | None = None
    without: set[str] = field(default_factory=set)  # the parts of the deck that are not wanted


class DeckPage(DocumentPage[None]):
    """The page that prints a game's rules and cards."""

    def __init__(self, game: str, workspace: Workspace) -> None:
        self._game, self._preferences = game, workspace.preferences
        self.state = state = workspace.states[DeckState]
        name, usual = _(WORDS[game].name), workspace.preferences.deck_printing
        if state.flip is None:
            state.paper, state.flip = usual.paper, usual.flip
        super().__init__(None, state, workspace.preferences.folder, ADVICE)
        flips = (
            (_("two-sided, flip on the long edge"), "long"),
            (_("two-sided, flip on the short edge"), "short"),
            (_("none: print on one side"), "none"),
        )
        self.flip = Choice(_("Backs"), flips)
        self.right = TextField(_("Move right, mm"), decimal(usual.right), most=8)
        self.down = TextField(_("Move down, mm"), decimal(usual.down), most=8)
        self._bind("flip", "right", "down")
        offsets = map(self._offset_row, (self.right, self.down))
        self.parts = {part: check_box(title) for part, title in _parts(game).items()}
        wanted = QGridLayout()
        for at, (part, box) in enumerate(self.parts.items()):
            box.setChecked(part not in state.without)
            box.toggled.connect(partial(self._want, part))
            wanted.addWidget(box, *divmod(at, 4))
        self.advice = label(_(LINING_UP), "small", wrap=True)
        choices: list[Part] = [
            label(_("{game}: cards and rules").format(game=name), "heading"),
            wanted,
            fields(self.language, self.paper, self.flip, *offsets),
            self.advice,
            self._buttons(),
            STRETCH,
        ]
        self._lay_out(choices)

    def _offset_row(self, offset: TextField) -> tuple[str, QHBoxLayout]:
        def step(by: int) -> None:
            moved = (offset_in(offset.text()) or 0) + by * OFFSET_STEP
            offset.setText(decimal(max(-MAX_OFFSET, min(moved, MAX_OFFSET))))

        offset.setFixedWidth(px(80))
        return offset.accessibleName(), with_steps(offset, step)

    def _want(self, part: str, wanted: bool) -> None:
        without = self.state.without
        self.state.without = without - {part} if wanted else without | {part}
        self._changed()

    def _offer(self) -> Offer | None:
        right, down = (offset_in(each.text().strip() or "0") for each in (self.right, self.down))
        if right is None or down is None:
            words = _("Move the backs by −{most} to {most} millimetres, like 1.5 or -2.")
            show_message(self.advice, words.format(most=decimal(MAX_OFFSET)), "danger")
            return None
        show_message(self.advice, _(LINING_UP), "small")
        printing = Printing(self.paper.value(), self.state.flip or "none", right, down)
        self._preferences.set("deck_printing", json.dumps(printing))
        name = _("{game} - cards").format(game=_(WORDS[self._game].name))
        make = partial(_deck, self._game, printing, self.state.without)
        return Offer(name, make, flip=printing.flip)


def _parts(game: str) -> dict[str, str]:
    """The names of the parts of a game's deck that can be left out."""
    if game != "toss":
        return {}
    decks = {deck: translated(look.name) for deck, look in looks().decks.items()}
    return decks | {LOCATIONS_PART: _("Locations")}


class ResultPage(DocumentPage[TableSession[Any, Any]]):
    """The page that shows the chart and prints the result sheet."""

    def __init__(self, session: TableSession[Any, Any]) -> None:
        super().__init__(session, session.states[DocumentState], session.folder, ADVICE)
        self.chart = TableChart(session.table, NAMES)
        choices: list[Part] = [
            (self.chart, 1),
            label(_("The result sheet"), "heading"),
            fields(self.language, self.paper),
            self._buttons(),
        ]
        self._lay_out(choices)

    def refresh(self) -> None:
        self.chart.refresh()
        super().refresh()

    def _offer(self) -> Offer:
        table = self.session.table.snapshot()
        name = _("{game} - results").format(game=self.session.file.path.stem)
        return Offer(name, partial(_result, table, self.paper.value()), partial(_proof, table))


def _deck(
    game: str, printing: Printing, without: set[str], _path: Path, progress: Progress
) -> bytes:
    from reports.decks.assemble import deck_pdf  # reportlab is slow to load

    return deck_pdf(game, printing, progress, without)


def _result(table: Table[Any, Any], paper: str, _path: Path, progress: Progress) -> bytes:
    from reports.decks.result_sheet import result_pdf

    return result_pdf(table, paper, progress)


def _proof(table: Table[Any, Any]) -> Problem | None:
    from reports.paper.fonts import missing_letters

    return missing_letters(seat.name for seat in table.setup.seats)
