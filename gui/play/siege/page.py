"""The board and the verdict, side by side."""

from PySide6.QtWidgets import QStackedLayout, QWidget

from domain.siege.entries import Entry, Shown, Who
from domain.siege.facts import HouseRuleBroken
from domain.siege.game import Game
from domain.siege.scoring import standings
from gui.core.session import Session
from gui.core.style import APART, NEAR, TIGHT, px
from gui.play.paper_wins import offer_correction
from gui.play.siege import notes
from gui.play.siege.bench import Bench
from gui.play.siege.plan import Plan
from gui.play.siege.rows import BoardRow
from gui.play.siege.typist import Typist
from gui.play.siege.verdict import VerdictView
from gui.widgets.basics import (
    STRETCH,
    Elided,
    button,
    check_box,
    column,
    empty,
    key_cap,
    key_hints,
    label,
    on_key,
    panel,
    row,
    scrolling,
    set_caption,
    show_message,
    unfocused,
)
from gui.widgets.icons import CENTRE, badge
from gui.widgets.screens import Page
from gui.widgets.teams import TeamPicker
from reports.words import scores, terms, verdicts
from resources.i18n import _


class SiegePage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.typist = typist = Typist(session, self)
        typist.changed.connect(self.refresh)
        typist.changed.connect(self.unrecorded_changed)
        typist.refused.connect(self._offer_correction)
        self._scores_for: object = None
        self._no_teams = label(_("A siege needs two teams. Add them in the Game menu."), "lead")
        self._no_teams.setAlignment(CENTRE)
        self._screen = QWidget()
        hints = key_hints(
            (_("Space"), _("next fighter")),
            ("Enter", _("next attacker; on an empty row, reveal; then record")),
            (",", _("team")),
            (".", _("target")),
            ("-", _("base")),
            ("↑ ↓", _("row")),
            ("Esc", _("back, discard")),
            ("PgDn", _("more of the verdict")),
        )
        self._halves = row((self._board(), 1), (self._verdict(), 1), gap=APART)
        self._screen.setLayout(column((self._halves, 1), hints, margin=NEAR))
        self._stack = QStackedLayout(self)
        self._stack.addWidget(self._screen)
        self._stack.addWidget(self._no_teams)
        on_key(self, "Ctrl+H", self.blind.toggle)
        scroll = self.verdict.verticalScrollBar()
        on_key(self, "PgDown", lambda: scroll.setValue(scroll.value() + scroll.pageStep()))
        on_key(self, "PgUp", lambda: scroll.setValue(scroll.value() - scroll.pageStep()))

    def has_unrecorded(self) -> bool:
        return self.typist.draft.is_open

    def take_back(self) -> None:
        self.typist.take_back()

    def _board(self) -> QWidget:
        typist = self.typist
        self.base = TeamPicker()
        self.base.picked.connect(typist.set_base)
        self.rows: list[BoardRow] = []
        self.idle = BoardRow(typist, _("Defenders who block nobody:"))
        self.attackers = Bench(typist, _("Attackers"), attackers=True)
        self.defenders = Bench(typist, _("Defenders"), attackers=False)
        rows = QWidget()
        self._rows = column(self.idle, STRETCH, gap=0)
        rows.setLayout(self._rows)
        self._rows_area = scrolling(rows)
        benches = []
        for bench in (self.attackers, self.defenders):
            caption = label(bench.accessibleName(), "small")
            caption.setFixedSize(px(68), px(30))
            benches.append(row(column(caption, STRETCH), (bench, 1), gap=TIGHT))
        top = row(label(_("Base"), "heading"), key_cap("-"), self.base, STRETCH)
        self._benches = QWidget()
        self._benches.setLayout(column(*benches, gap=TIGHT))
        return panel(column(top, (self._rows_area, 1), self._benches, gap=TIGHT, margin=NEAR))

    def _verdict(self) -> QWidget:
        self.title = Elided(role="heading")
        self.blind = unfocused(check_box(_("Hide strengths"), "Ctrl+H"))
        self.blind.toggled.connect(self.typist.set_blind)
        self.note = label(wrap=True)
        self.verdict = unfocused(VerdictView())
        self._scores = row(gap=TIGHT)
        self.discard = unfocused(button(_("Discard"), self.typist.discard))
        self.proceed = unfocused(button("", self._proceed, "primary"))
        top = row(self.title, STRETCH, self.blind)
        bottom = row(self._scores, STRETCH, self.discard, self.proceed)
        return panel(column(top, self.note, (self.verdict, 1), bottom, gap=TIGHT, margin=NEAR + 2))

    def enter(self) -> None:
        playable = self.rows and len(self.session.state.roster.teams) > 1
        (self._current_row().field if playable else self).setFocus()

    def refresh(self) -> None:
        if self.typist.clerk.recording:
            return
        teams = list(self.session.state.roster.teams.values())
        self._stack.setCurrentWidget(self._screen if len(teams) > 1 else self._no_teams)
        if len(teams) < 2:
            self.enter()
            return
        draft, plan = self.typist.draft, self.typist.plan()
        self.base.show_teams(teams, plan.base.id)
        self.blind.setChecked(draft.blind)
        while len(self.rows) < len(draft.rows):
            name = _("Attacker {number}").format(number=len(self.rows) + 1)
            self.rows.append(BoardRow(self.typist, name))
            self._rows.insertWidget(len(self.rows) - 1, self.rows[-1])
        # The focus moves before its row is hidden, or Qt would send it elsewhere.
        self._current_row().show()
        self.enter()
        for index, board_row in enumerate(self.rows):
            board_row.setVisible(index < len(draft.rows))
            if index < len(draft.rows):
                board_row.show_row(index, plan)
        self.idle.show_row(len(draft.rows), plan)
        self._rows_area.ensureWidgetVisible(self._current_row(), 0, 0)
        self._show_benches(plan)
        self._show_verdict(plan)
        show_message(self.note, *notes.note(self.typist, plan))

    def _current_row(self) -> BoardRow:
        draft = self.typist.draft
        return self.idle if draft.current is draft.idle else self.rows[draft.cursor]

    def _show_benches(self, plan: Plan) -> None:
        typist, state = self.typist, self.session.state
        team = plan.teams[min(typist.draft.cursor, len(plan.teams) - 1)]
        placed = typist.draft.names
        for bench, side in ((self.attackers, team), (self.defenders, plan.base)):
            members = [player.name for player in state.roster.members(side.id)]
            names = [name for name in members if name not in placed]
            strongest = min(20, state.rules.greatest_strength(side.side))
            waiting: list[Who] = [*names, *(Shown(n) for n in range(1, strongest + 1))]
            bench.show_fighters(waiting)
            bench.make_room(members)

    def _show_verdict(self, plan: Plan) -> None:
        typist, draft, game = self.typist, self.typist.draft, self.session.game
        recorded = (
            typist.recorded
            if typist.recorded and typist.recorded.id not in game.journal.void
            else None
        )
        shown = recorded or (None if typist.hides_outcomes() else plan.verdict)
        # Once the cards are revealed, the verdict is what matters, and it gets the room.
        revealed = draft.locked or recorded
        self._halves.setStretch(0, 3)
        self._halves.setStretch(1, 5 if revealed and not draft.names else 3)
        self._benches.setVisible(not draft.locked and self.window().height() >= px(560))
        if shown:
            self.verdict.show_content(verdicts.fights(game.state, shown.facts))
        elif plan.refusal:
            self.verdict.show_content([""])
        else:
            self.verdict.show_content(
                notes.hidden_advice() if plan.verdict else notes.opening_advice()
            )
        if recorded:
            title = _("Recorded at {time}").format(time=terms.clock_time(recorded.at))
        elif draft.replaces:
            time = terms.clock_time(game.journal[draft.replaces].at)
            title = _("Correcting the siege of {time}").format(time=time)
        else:
            title = _("Verdict, not recorded yet") if shown else _("Verdict")
        self.title.setText(title)
        broken = plan.verdict and plan.verdict.facts_of(HouseRuleBroken)
        step = _("Record anyway") if broken else _("Record")
        step = step if draft.locked else _("Paper wins…") if plan.refusal else _("Lock and reveal")
        set_caption(
            self.proceed, step, "Enter" if draft.locked or not typist.enter_moves_down() else ""
        )
        self.proceed.setEnabled(plan.entry is not None)
        self.discard.setEnabled(draft.is_open or bool(draft.replaces))
        self._show_scores()

    def _show_scores(self) -> None:
        state = self.session.state
        best = [
            (each.team, scores.shown_points(each))
            for each in standings(state)[: 4 if self.window().width() >= px(1200) else 0]
        ]
        if best != self._scores_for:
            self._scores_for = best
            empty(self._scores)
            for team, points in best:
                self._scores.addWidget(badge(team, 18))
                self._scores.addWidget(Elided(f"{points} ", "strong"))

    def _proceed(self) -> None:
        if self.typist.draft.locked:
            self.typist.enter()
        else:
            self.typist.lock()

    def _offer_correction(self, game: Game, entry: Entry) -> None:
        def correct(corrections: list[Entry], _siege: Entry) -> None:
            late = self.session.late
            self.session.record(corrections)
            self.session.set_late(late)  # it is the siege's, which is still to come
            self.typist.lock()

        offer_correction(self, self.session, game, entry, correct)
