"""The siege page: its three steps, the buttons between them, and the field to type in."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QPushButton, QStackedLayout, QStackedWidget, QWidget

from domain.siege.entries import Entry
from domain.siege.game import Game
from gui.core.field_session import FieldSession
from gui.core.style import TIGHT, px
from gui.field.play.paper_wins import offer_correction
from gui.field.play.siege import notes
from gui.field.play.siege.blocks import BlocksView
from gui.field.play.siege.cards import CardsView
from gui.field.play.siege.draft import SiegeStep
from gui.field.play.siege.editor import SiegeEditor
from gui.field.play.siege.plan import Plan
from gui.field.play.siege.verdict import VerdictView
from gui.widgets.basics import (
    Elided,
    button,
    check_box,
    column,
    empty_state,
    holder,
    on_key,
    row,
    set_caption,
    sized,
    styled,
    tapped_once,
    unfocused,
)
from gui.widgets.fields import TextField, TimeField, is_enter, is_plus_sign, with_steps
from gui.widgets.icons import RIGHT
from gui.widgets.screens import Page
from resources.i18n import N_, _

STEPS = (N_("1. Who blocks whom"), N_("2. Show the cards"), N_("3. The verdict"))


class SiegeField(TextField):
    """Where a siege is typed. Each choice has a key on the number pad too, for one hand."""

    def __init__(self, editor: SiegeEditor) -> None:
        super().__init__(_("Strengths or names"), hint=_("Or type strengths or names"))
        self._editor = editor
        self.setAcceptDrops(False)
        self.textEdited.connect(editor.type)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if act := self._meaning(event):
            act()
        else:
            super().keyPressEvent(event)

    def _meaning(self, event: QKeyEvent) -> Callable[[], object] | None:
        editor, key = self._editor, Qt.Key
        if is_enter(event):
            # Held down, it must not run through the steps and record a siege unseen.
            return (lambda: None) if event.isAutoRepeat() else editor.enter
        if is_plus_sign(event):
            return editor.space
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            return None
        by_key: dict[int, Callable[[], object]] = {
            key.Key_Space: editor.space,
            key.Key_Escape: editor.escape,
            key.Key_Up: partial(editor.move, -1),
            key.Key_Down: partial(editor.move, 1),
            key.Key_Comma: editor.next_team,
            key.Key_Slash: editor.next_team,
            key.Key_Period: editor.next_target,
            key.Key_Asterisk: editor.next_target,
        }
        if not self.text():
            by_key[key.Key_Minus] = editor.next_base  # within a word, it belongs to a name
            by_key[key.Key_Backspace] = editor.backspace
            by_key[key.Key_Delete] = editor.delete_row
        return by_key.get(event.key())


def _button(text: str, act: Callable[[], object], role: str = "", picture: str = "") -> QPushButton:
    return tapped_once(unfocused(button(text, act, role, picture=picture)))


class SiegePage(Page[FieldSession]):
    """Referees a siege: who blocks whom, the cards, the verdict."""

    def __init__(self, session: FieldSession) -> None:
        super().__init__(session)
        self.editor = editor = SiegeEditor(session, self)
        editor.changed.connect(self.refresh)
        editor.changed.connect(self.unrecorded_changed)
        editor.refused.connect(self._offer_correction)
        editor.time_wanted.connect(self._ask_for_time)
        session.ticked.connect(self._follow_clock)
        self._onward: Callable[[], object] = editor.start_next
        self.blocks, self.cards = BlocksView(editor), CardsView(editor)
        self.verdict = VerdictView(editor)
        self._views = QStackedWidget()
        for view in (self.blocks, self.cards, self.verdict):
            self._views.addWidget(view)
        self.note = sized(Elided(), height=28)
        parts = self._header(), self.note, (self._views, 1), self._footer()
        self._screen = holder(column(*parts, gap=TIGHT, margin=6))
        self._no_teams = empty_state(_("A siege needs two teams. Add them on the page Teams."))
        self._stack = QStackedLayout(self)
        self._stack.addWidget(self._screen)
        self._stack.addWidget(self._no_teams)
        on_key(self, "Ctrl+H", lambda: editor.set_blind(not editor.draft.blind))
        scroll = self.verdict.area.verticalScrollBar()
        on_key(self, "PgDown", lambda: scroll.setValue(scroll.value() + scroll.pageStep()))
        on_key(self, "PgUp", lambda: scroll.setValue(scroll.value() - scroll.pageStep()))

    def has_unrecorded(self) -> bool:
        return self.editor.draft.is_open

    def take_back(self) -> None:
        self.editor.take_back()

    def enter(self) -> None:
        draft = self.editor.draft
        if not self.editor.is_possible:
            self.setFocus()
        else:
            (self.time if draft.from_sheet and not draft.time else self.field).setFocus()

    def leave(self) -> None:
        """Put the verdict away, so that whoever comes back has the next siege waiting."""
        self.editor.state.recorded, self.editor.complaint = None, ""

    def refresh(self) -> None:
        editor = self.editor
        if editor.is_recording:
            return
        self._stack.setCurrentWidget(self._screen if editor.is_possible else self._no_teams)
        if not editor.is_possible:
            return
        editor.follow_game()
        plan, draft, recorded = editor.plan(), editor.draft, editor.state.recorded
        step = SiegeStep.VERDICT if recorded else draft.step
        self._views.setCurrentIndex(step)
        if verdict := notes.verdict(editor, plan):
            self.verdict.show_verdict(verdict)
        else:
            (self.cards if step is SiegeStep.CARDS else self.blocks).show_plan(plan)
        self._show_header(plan, step)
        words, tone = notes.note(editor, plan)
        styled(self.note, tone).setText(words)
        self._show_footer(plan)
        if self.field.text() != draft.typed:
            self.field.setText(draft.typed)
        if self.isVisible() and not (self.time.hasFocus() and draft.has_own_time):
            self.field.setFocus()

    def _header(self) -> QWidget:
        editor = self.editor
        self.steps = [_button(_(STEPS[s]), partial(editor.turn_to, s)) for s in SiegeStep]
        for step in self.steps:
            step.setCheckable(True)
        self._base = Elided(role="soft")
        self._base.setAlignment(RIGHT)
        self.from_sheet = check_box(_("From a paper sheet"))
        self.from_sheet.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.from_sheet.clicked.connect(editor.set_from_sheet)
        self.time = sized(TimeField(_("Minute"), 0), 70)
        self.time.setPlaceholderText(_("Minute"))
        self.time.textEdited.connect(editor.set_time)
        for key in ("Enter", "Esc"):
            on_key(self.time, key, lambda: self.field.setFocus())
        self._time = holder(with_steps(self.time, editor.shift_time))
        header = row(*self.steps, (self._base, 1), self._time, self.from_sheet, gap=6)
        return sized(holder(header), height=34)

    def _footer(self) -> QWidget:
        editor = self.editor
        self.back = _button("", self._step_back, picture="arrow-left")
        self.discard = _button("", self._discard_or_bring_back)
        self.field = SiegeField(editor)
        self.field.setMinimumWidth(px(60))
        self.blind = unfocused(check_box(_("Hide strengths"), "Ctrl+H"))
        self.blind.clicked.connect(editor.set_blind)
        # Recording has a button of its own, so that tapping on through the steps never records.
        self.proceed = _button("", lambda: self._onward(), "primary")
        self.record = _button("", editor.record, "primary")
        # Wide enough for each of their captions, so that none moves when another changes.
        widths = {self.back: 134, self.discard: 116, self.proceed: 176, self.record: 140}
        for part, width in widths.items():
            part.setMinimumSize(px(width), px(38))
        parts = self.back, self.discard, (self.field, 1), self.blind, self.proceed, self.record
        return holder(row(*parts, gap=6))

    def _show_header(self, plan: Plan, step: SiegeStep) -> None:
        draft = plan.draft
        for each, tab in zip(SiegeStep, self.steps, strict=True):
            tab.setChecked(each is step)
        base = _("Besieged base: {team}").format(team=plan.base.name)
        self._base.setText("" if self.editor.state.recorded else base)
        self.from_sheet.setChecked(draft.from_sheet)
        self.from_sheet.setVisible(not draft.replaces)
        self._time.setVisible(draft.has_own_time)
        if self.time.text() != draft.time:
            self.time.setText(draft.time)

    def _show_footer(self, plan: Plan) -> None:
        editor, draft = self.editor, plan.draft
        if editor.state.recorded:
            onward, self._onward = _("Next siege"), editor.start_next
        elif draft.step is SiegeStep.BLOCKS and (plan.conceals or not plan.entry):
            onward, self._onward = _("Show the cards"), partial(editor.turn_to, SiegeStep.CARDS)
        else:
            onward, self._onward = _("Show the verdict"), partial(editor.turn_to, SiegeStep.VERDICT)
        set_caption(self.proceed, _("Paper wins…") if plan.refusal else onward, "Enter")
        is_ready = plan.all_known if draft.step is SiegeStep.CARDS else plan.entry is not None
        is_last = draft.step is SiegeStep.VERDICT
        self.proceed.setEnabled(bool(editor.state.recorded) or (is_ready and not is_last))
        set_caption(self.record, _("Record anyway") if plan.newly_broken else _("Record"), "Enter")
        self.record.setEnabled(is_last)
        set_caption(self.back, _("Correct it") if editor.state.recorded else _("Step back"))
        self.back.setEnabled(bool(editor.state.recorded) or draft.step is not SiegeStep.BLOCKS)
        if editor.state.discarded and not draft.is_open:
            set_caption(self.discard, _("Bring it back"), "Backspace")
        else:
            set_caption(self.discard, _("Discard"), "Esc")
        self.discard.setEnabled(draft.is_open or bool(editor.state.discarded))
        self.blind.setChecked(draft.blind)
        self.blind.setEnabled(not self.back.isEnabled())

    def _follow_clock(self) -> None:
        """Keep a warning up to date, as the pause between sieges runs out by itself."""
        if self.isVisible() and self.note.property("role") == "warning":
            self.refresh()

    def _step_back(self) -> None:
        if recorded := self.editor.state.recorded:
            self.editor.correct(recorded)
        else:
            self.editor.turn_to(SiegeStep(self.editor.draft.step - 1))

    def _discard_or_bring_back(self) -> None:
        (self.editor.discard if self.editor.draft.is_open else self.editor.bring_back)()

    def _ask_for_time(self) -> None:
        self.time.setFocus()
        self.time.selectAll()

    def _offer_correction(self, game: Game, entry: Entry) -> None:
        def correct(corrections: list[Entry], _siege: Entry) -> None:
            late = self.session.late
            self.session.record(corrections)
            self.session.set_late(late)  # it is the siege's, which is still to come
            self.editor.turn_to(SiegeStep.VERDICT)

        offer_correction(self, self.session, game, entry, correct)
