"""One paper of the count as it is being typed: its draft, and the form with its keypad."""

import dataclasses
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from PySide6.QtCore import Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QLabel, QPushButton, QWidget

from domain.problems import Problem
from domain.siege.entries import Entry
from domain.siege.results.counting import Key, Paper, PaperFigure
from domain.typed import whole
from gui.core.style import APART, TIGHT, px
from gui.widgets.basics import (
    STRETCH,
    Elided,
    button,
    column,
    empty,
    grid,
    holder,
    label,
    named,
    row,
    scrolling,
    sized,
    styled,
    tapped_once,
    unfocused,
)
from gui.widgets.fields import Incomplete, NumberField, is_enter
from gui.widgets.icons import badge
from reports.words.count import PaperWords
from resources.i18n import _

CHECK: Key = ("check",)  # not a paper, but the summary that follows the last
MOST_NAMED = 2  # blanks in a complaint, which has one line
_PAGES_KEYS = (" ", ".", ",")


@dataclass
class PaperDraft:
    """What stands in a paper's fields and is not yet recorded."""

    texts: dict[str, str]
    from_live: set[str]

    @classmethod
    def of(cls, paper: Paper) -> "PaperDraft":
        """The paper as it is recorded."""
        texts = {f.key: "" if f.recorded is None else str(f.recorded) for f in paper.figures}
        return cls(texts, set(paper.taken))

    def number(self, figure: PaperFigure) -> int | None:
        """The figure, if it is typed and understood."""
        with suppress(Problem):
            return whole(self.texts.get(figure.key, ""), least=0)
        return None

    def blanks(self, paper: Paper) -> list[PaperFigure]:
        """The figures that are needed and still blank."""
        return [each for each in paper.figures if each.needed and not self.texts.get(each.key)]

    def type(self, key: str, text: str) -> None:
        self.texts[key] = text
        self.from_live.discard(key)

    def take_live(self, figures: Iterable[PaperFigure]) -> None:
        for figure in figures:
            if figure.live is not None:
                self.texts[figure.key] = str(figure.live)
                self.from_live.add(figure.key)

    def entries(self, paper: Paper, words: PaperWords) -> list[Entry]:
        """What it adds to the game. Raises `Incomplete` if it is not finished."""
        names, typed = dict(zip(paper.figures, words.names, strict=True)), {}
        if len(blanks := [names[each] for each in self.blanks(paper)]) > MOST_NAMED:
            raise Incomplete(_("Fill in every figure that shows a question mark."))
        if blanks:
            raise Incomplete(_("Still blank: {names}.").format(names=", ".join(blanks)))
        for figure, name in names.items():
            if not (text := self.texts.get(figure.key)):
                continue
            if (number := self.number(figure)) is None:
                said = _("“{text}” is not a whole number.").format(text=text)
                raise Incomplete(f"{name}: {said}")
            if number > figure.most:
                said = _("“{field}” must be from {least} to {most}.")
                raise Incomplete(said.format(field=name, least=0, most=figure.most))
            typed[figure.key] = number
        return paper.entries(typed, self.from_live)


@dataclass
class CountState:
    """Which paper is on show, and the drafts of those that are typed and not yet recorded."""

    current: Key | None = None
    drafts: dict[Key, PaperDraft] = dataclasses.field(default_factory=dict)
    restored: bool = False  # whether the drafts' file has been looked for

    def draft(self, paper: Paper) -> PaperDraft:
        return self.drafts.get(paper.key) or PaperDraft.of(paper)


class _FigureField(NumberField):
    """A number field that leaves undo, the space and a full stop by itself to the page."""

    def needs_undo(self) -> bool:
        return False

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # After a digit, a full stop or a comma belongs to what is being typed.
        is_fresh = self.selectedText() == self.text()
        if event.text() == " " or (event.text() in _PAGES_KEYS and is_fresh):
            event.ignore()
        else:
            super().keyPressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.selectAll()  # so that the next digit replaces the figure


class PaperForm(QWidget):
    """Shows one paper, and keeps what is typed into it as a draft in the page's state."""

    edited = Signal()
    submitted = Signal()

    def __init__(self, state: CountState) -> None:
        super().__init__()
        self._state = state
        self.paper: Paper  # set before it is shown
        self._laid_out_for: object = None
        self.fields: dict[str, NumberField] = {}
        self.live: dict[str, QLabel] = {}
        self.title, self.advice = Elided(role="title"), label(role="soft", wrap=True)
        self._grid = grid()
        self._grid.setVerticalSpacing(px(TIGHT))
        self._grid.setColumnStretch(0, 1)
        self._figures = scrolling(column(self._grid, STRETCH))
        self.keypad: dict[str, QPushButton] = {}
        # The second tap of a double tap would record the next paper unseen.
        take = button(_("Unreadable: take live figures"), self._record_live, key=".")
        self.take = tapped_once(unfocused(take))
        self.zeros = tapped_once(button(_("Record blanks as 0"), self._record_blanks_as_zero))
        submit = button(_("Record and go on"), self.submitted.emit, "primary", key="Enter")
        self.submit = unfocused(submit)
        # Always there, so that nothing moves when it has something to say.
        self.trouble = sized(Elided(), height=30)
        body = row((self._figures, 1), self._keypad(), gap=APART, margin=(0, TIGHT, 0, 0))
        buttons = row(self.take, STRETCH, self.zeros, self.submit, gap=TIGHT + 2)
        self.setLayout(column(self.title, self.advice, (body, 1), self.trouble, buttons, gap=TIGHT))

    def show_paper(self, paper: Paper, words: PaperWords) -> None:
        self.paper = paper
        self.title.setText(words.title)
        self.advice.setText(words.advice)
        rows = paper.key, words.title, words.names, [(f.key, f.team) for f in paper.figures]
        if rows != self._laid_out_for:
            self._laid_out_for = rows
            self._lay_out(words)
        self.take.setVisible(any(figure.live is not None for figure in paper.figures))
        self._show_draft()

    def focus(self, key: str | None = None) -> None:
        """Put the focus on a figure, or on the first."""
        field = self.fields[key or self.paper.figures[0].key]
        field.setFocus()
        field.selectAll()
        self._figures.ensureWidgetVisible(field, 0, px(20))

    def complain(self, words: str) -> None:
        styled(self.trouble, "warning" if words else "").setText(words)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        figure, figures = self._focused(), self.paper.figures
        moves_on = is_enter(event) or event.text() in _PAGES_KEYS
        if not (figure and moves_on):
            event.ignore()
            return
        if event.text() in (".", ","):
            with self._editing() as draft:
                draft.take_live([figure])
        if figure is figures[-1]:
            self.submitted.emit()
        else:
            self.focus(figures[figures.index(figure) + 1].key)

    def _show_draft(self) -> None:
        draft = self._state.draft(self.paper)
        for figure in self.paper.figures:
            field, text = self.fields[figure.key], draft.texts.get(figure.key, "")
            if field.text() != text:
                field.setText(text)
                if field is self.focusWidget():
                    field.selectAll()
            number, is_taken = draft.number(figure), figure.key in draft.from_live
            said = _("taken: {n}") if is_taken and number == figure.live else _("live: {n}")
            role = "differs" if is_taken or figure.differs(number) else "live"
            said = "" if figure.live is None else said.format(n=figure.live)
            styled(self.live[figure.key], role).setText(said)
        self.zeros.setEnabled(bool(draft.blanks(self.paper)))

    def _lay_out(self, words: PaperWords) -> None:
        self.setFocus()  # or it would wander to another part of the window as the fields go
        empty(self._grid)
        self.fields, self.live = {}, {}
        self.complain("")
        for at, (figure, name) in enumerate(zip(self.paper.figures, words.names, strict=True)):
            field = self.fields[figure.key] = _FigureField(f"{words.title}: {name}")
            field.setPlaceholderText("?" if figure.needed else "–")
            field.textEdited.connect(partial(self._typed, figure.key))
            live = self.live[figure.key] = label(role="live")
            live.setMinimumWidth(px(84))
            caption = Elided(name, "strong") if figure.needed else label(name, wrap=True)
            marks = [badge(figure.team)] if figure.team else []
            self._grid.addLayout(row(*marks, (caption, 1)), at, 0)
            self._grid.addWidget(field, at, 1)
            self._grid.addWidget(live, at, 2)
            field.show()
        for first, second in pairwise([*self.fields.values(), self.zeros]):
            self.setTabOrder(first, second)

    def _keypad(self) -> QWidget:
        pad = grid(TIGHT)
        keys: list[tuple[str, str, Callable[[], object]]] = [
            *((digit, "", partial(self._press, digit)) for digit in "789456123"),
            (_("Erase"), "backspace-outline", partial(self._press, "")),
            ("0", "", partial(self._press, "0")),
            (_("Next figure"), "arrow-down", self._next_figure),
        ]
        for at, (name, picture, act) in enumerate(keys):
            key = sized(button("" if picture else name, act, "compact", picture=picture), 46, 46)
            key.setToolTip(name if picture else "")
            self.keypad[name] = unfocused(named(key, name))
            pad.addWidget(key, *divmod(at, 3))
        return holder(column(pad, STRETCH))

    def _focused(self) -> PaperFigure | None:
        focused = self.focusWidget()
        return next((f for f in self.paper.figures if self.fields[f.key] is focused), None)

    def _press(self, digit: str) -> None:
        if not (figure := self._focused()):
            figure = self._blanks_or_all()[0]
            self.focus(figure.key)
        if digit:
            self.fields[figure.key].insert(digit)
        else:
            self.fields[figure.key].backspace()

    def _next_figure(self) -> None:
        figure, figures = self._focused(), self.paper.figures
        self.focus(figures[(figures.index(figure) + 1) % len(figures)].key if figure else None)

    def _blanks_or_all(self) -> list[PaperFigure]:
        return self._state.draft(self.paper).blanks(self.paper) or self.paper.figures

    def _typed(self, key: str, text: str) -> None:
        with self._editing() as draft:
            draft.type(key, text)

    def _record_live(self) -> None:
        figures = self._blanks_or_all()
        with self._editing() as draft:
            draft.take_live(figures)
        self.submitted.emit()

    def _record_blanks_as_zero(self) -> None:
        with self._editing() as draft:
            draft.texts |= {figure.key: "0" for figure in draft.blanks(self.paper)}
        self.submitted.emit()

    @contextmanager
    def _editing(self) -> Iterator[PaperDraft]:
        """Change the paper's draft. It is kept only while it differs from what is recorded."""
        draft = self._state.drafts.pop(self.paper.key, None) or PaperDraft.of(self.paper)
        yield draft
        if draft != PaperDraft.of(self.paper):
            self._state.drafts[self.paper.key] = draft  # the newest comes last, for undo
        self.complain("")
        self._show_draft()
        self.edited.emit()
