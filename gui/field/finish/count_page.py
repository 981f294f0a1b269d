"""After the whistle: the sheets and cards, typed one after another."""

from functools import partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QPushButton, QWidget

from domain.problems import Problem
from domain.siege.entries import Entry
from domain.siege.results.count import Count, count_of
from domain.siege.results.counting import as_count, may_cut_play_short
from domain.siege.results.discrepancies import discrepancies
from gui.core.field_session import FieldSession
from gui.core.style import APART, NEAR, TIGHT, px
from gui.field.finish.count_form import PaperForm
from gui.field.finish.count_papers import CHECK, CountState, Key, Paper, PaperDraft, papers
from gui.field.play.draft_file import DraftFile
from gui.widgets.basics import (
    STRETCH,
    Elided,
    button,
    column,
    empty,
    label,
    named,
    panel,
    row,
    scrolling,
    styled,
    tapped_once,
    unfocused,
)
from gui.widgets.fields import Incomplete, arrow, is_enter
from gui.widgets.form import complaining, confirm
from gui.widgets.icons import badge, emblem
from gui.widgets.screens import Page
from reports.words import count as words
from reports.words import scores
from reports.words.problems import explain
from resources.i18n import _, ngettext

LIST_WIDTH, LINE_HEIGHT = 290, 26
ROOM_FOR_BOTH = 740  # the window's height from which the check stands below the paper


class PaperLine(QPushButton):
    """A line of the list of papers: what the paper is, and how far it has come."""

    def __init__(self, title: str, picture: QWidget) -> None:
        super().__init__()
        self.setCheckable(True)
        self.setProperty("role", "tab")
        self.setFixedHeight(px(LINE_HEIGHT))
        self.summary = label()
        parts = picture, Elided(title), self.summary
        for part in parts:
            part.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        line = row(parts[0], (parts[1], 1), parts[2], gap=TIGHT + 2)
        line.setContentsMargins(px(NEAR), px(2), px(TIGHT), px(2))
        unfocused(named(self, title)).setLayout(line)

    def minimumSizeHint(self) -> QSize:
        return QSize(0, px(LINE_HEIGHT))

    def show_summary(self, summary: str, needs_a_look: bool) -> None:
        styled(self.summary, "differs" if needs_a_look else "live").setText(summary)


class CountPage(Page[FieldSession]):
    """The final count: a list of the papers, and the one that is being typed."""

    def __init__(self, session: FieldSession) -> None:
        super().__init__(session)
        self.state = session.states[CountState]
        self.papers: dict[Key, Paper] = {}
        self.lines: dict[Key, PaperLine] = {}
        self._listed: object = None
        self._count: Count  # as of the last refresh
        self._lines = column(gap=0)
        self._list = scrolling(column(self._lines, STRETCH))
        self._last_line = column()  # the check stays in view, however many papers there are
        left = panel(column((self._list, 1), self._last_line, gap=TIGHT, margin=TIGHT))
        left.setFixedWidth(px(LIST_WIDTH))

        self.form = PaperForm(self.state)
        self.form.edited.connect(self._show_drafts)
        self.form.submitted.connect(self._submit)
        self.form.setMaximumWidth(px(680))
        self.status, self.differences = label(wrap=True), label(wrap=True)
        self.results = button(
            _("Show the results"), partial(session.page_wanted.emit, "results"), "primary"
        )
        unfocused(self.results)  # or it would take the arrows
        self._outdated = column(gap=TIGHT)
        findings = column(self.status, self._outdated, self.differences, STRETCH)
        title, below = label(_("Check the count"), "title"), row(STRETCH, self.results)
        self._check = panel(column(title, (scrolling(findings), 1), below, margin=APART))
        self._paper = panel(row((self.form, 1), margin=APART))
        self.setLayout(row(left, (column((self._paper, 3), (self._check, 2)), 1), margin=NEAR))
        session.closing.connect(self._record_finished_drafts)
        session.recovered.connect(self._record_finished_drafts)
        self._file = DraftFile(
            self,
            session,
            "counts",
            list[tuple[Key, PaperDraft]],
            lambda: [*self.state.drafts.items()],
        )
        if not self.state.restored:
            self._restore_drafts()

    def enter(self) -> None:
        if self.state.current in self.papers:
            self.form.focus()
        else:
            self.setFocus()

    def refresh(self) -> None:
        self._read_papers()
        if self.state.current not in (*self.papers, CHECK):
            missing = (key for key, paper in self.papers.items() if paper.is_missing)
            self.state.current = next(missing, CHECK)
        self._list_papers()
        paper = self.papers.get(self.state.current or CHECK)
        had_focus = self.isAncestorOf(self.window().focusWidget() or self.window())
        if paper:
            self.form.show_paper(paper)
        self._arrange()
        if had_focus and self.focusWidget() in (self.form, None):
            self.enter()
        self._offer_live_figures()
        self._show_drafts()

    def has_unrecorded(self) -> bool:
        return bool(self._drafted())

    def take_back(self) -> None:
        """Put the paper that was typed into last back as it is recorded."""
        key = self._drafted()[-1]
        del self.state.drafts[key]
        self._show(key)

    def leave(self) -> None:
        self._record_finished_drafts()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := arrow(event)[1]:
            act = self._submit if self.state.current in self.state.drafts else self._go_on
            act(step)
        elif is_enter(event) and self.state.current == CHECK:
            self.results.click()
        else:
            super().keyPressEvent(event)

    def _arrange(self) -> None:
        has_paper = self.state.current in self.papers
        has_room = self.window().height() >= px(ROOM_FOR_BOTH)
        self._paper.setVisible(has_paper)
        self._check.setVisible(has_room or not has_paper)
        self.results.setVisible(not has_paper)

    def _drafted(self) -> list[Key]:
        """The papers that have a draft. One that has left the list keeps its draft, unseen."""
        return [key for key in self.state.drafts if key in self.papers]

    def _read_papers(self) -> None:
        self._count = count = count_of(self.session.state)
        self.papers = {paper.key: paper for paper in papers(self.session.game, count)}

    def _list_papers(self) -> None:
        listed = [(paper.key, paper.title, paper.team) for paper in self.papers.values()]
        if listed == self._listed:
            return
        self._listed, self.lines, group = listed, {}, ""
        empty(self._lines)
        empty(self._last_line)
        for paper in self.papers.values():
            if paper.group != group:
                self._lines.addWidget(label(_(group := paper.group), "group"))
            picture = badge(paper.team, 20) if paper.team else emblem(paper.icon, 20)
            self._add_line(paper.key, paper.title, picture)
        self._add_line(CHECK, _("Check the count"), emblem("check-all", 20))

    def _add_line(self, key: Key, title: str, picture: QWidget) -> None:
        self.lines[key] = line = PaperLine(title, picture)
        line.clicked.connect(lambda: self._pick(key))
        (self._last_line if key == CHECK else self._lines).addWidget(line)
        line.show()

    def _offer_live_figures(self) -> None:
        empty(self._outdated)
        for paper in self.papers.values():
            if paper.is_outdated:
                again = button(_("Take the live figures again"), partial(self._take_again, paper))
                title = Elided(paper.title, "strong")
                self._outdated.addLayout(row((title, 1), tapped_once(unfocused(again))))

    def _take_again(self, paper: Paper) -> None:
        with complaining(partial(self._say_unrecorded, paper)):
            self._record(paper, paper.taken_again())
        self.refresh()

    def _show_findings(self) -> None:
        state, count = self.session.state, self._count
        if not state.roster.teams:
            said, role = [_("The game has no teams yet.")], "warning"
        elif count.complete and any(paper.is_outdated for paper in self.papers.values()):
            said = [_("Live figures stood in for an unreadable paper, and have changed since.")]
            role = "warning"
        elif count.complete:
            said, role = [_("The count is complete."), *words.checked(state, count)], "done"
        else:
            said, role = [_("The result is provisional."), *words.missing(count)], "warning"
        styled(self.status, role).setText(" ".join(said))
        of_buildings = (one for one in discrepancies(state) if "building" in one.details)
        found = [*map(scores.discrepancy, of_buildings)]
        found += words.differences(state, count)
        found += [self._unrecorded(self.papers[key]) for key in self._drafted()]
        self.differences.setText("\n\n".join([*found, *words.how_to_check(count)]))
        remarks = ngettext("{n} remark", "{n} remarks", len(found)).format(n=len(found))
        self.lines[CHECK].show_summary(remarks if found else "", bool(found))

    def _show_drafts(self) -> None:
        self._show_findings()  # each draft is one of them
        for key, paper in self.papers.items():
            if key in self.state.drafts:
                self.lines[key].show_summary(_("not recorded"), True)
            else:
                is_needed = paper.is_missing and not self._count.complete
                lacking = _("missing") if is_needed else _("optional")
                self.lines[key].show_summary(paper.summary or lacking, paper.is_doubtful)
        for key, line in self.lines.items():
            line.setChecked(key == self.state.current)
        self._file.save_soon()
        self.unrecorded_changed.emit()

    def _restore_drafts(self) -> None:
        """Bring back what was half typed when the game was closed, and turn to it."""
        self.state.restored, self.state.drafts = True, dict(self._file.read() or ())
        if self.state.drafts:
            self._read_papers()
        for key in self._drafted():
            self.state.current = key
            self.session.messages.say(self._unrecorded(self.papers[key]), "warning")

    def _pick(self, key: Key) -> None:
        self._record_finished_drafts()
        self._show(key)

    def _show(self, key: Key) -> None:
        self.state.current = key
        self.refresh()
        self.enter()
        self._list.ensureWidgetVisible(self.lines[self.state.current], 0, px(LINE_HEIGHT))

    def _go_on(self, step: int) -> None:
        keys = list(self.lines)
        at = keys.index(self.state.current or CHECK) + step
        self._show(keys[max(0, min(at, len(keys) - 1))])

    def _submit(self, step: int = 1) -> None:
        """Record the paper on show and turn to the next, or say what prevents that."""
        session, form = self.session, self.form
        paper = form.paper
        try:
            entries = self._entries(paper)
            if entries and may_cut_play_short(session.game, session.now()):
                self._ask_to_end(paper, entries, step)
            else:
                self._record(paper, entries)
                self._go_on(step)
        except Incomplete as incomplete:
            form.complain(str(incomplete))
            if blanks := form.draft.blanks(paper):
                form.focus(blanks[0].key)
        except Problem as problem:
            form.complain(explain(problem))
            session.messages.complain(problem)

    def _entries(self, paper: Paper) -> list[Entry]:
        """What the paper's draft adds to the game. Raises `Incomplete` if it is not finished."""
        draft = self.state.drafts.get(paper.key)
        if draft is None and not count_of(self.session.state).reopened and not paper.is_missing:
            return []
        return (draft or PaperDraft.of(paper)).entries(paper)

    def _record(self, paper: Paper, entries: list[Entry]) -> None:
        session = self.session
        if entries:
            session.record(as_count(session.state, entries, session.now(), session.wall()))
        self.state.drafts.pop(paper.key, None)

    def _ask_to_end(self, paper: Paper, entries: list[Entry], step: int) -> None:
        early = words.ending_early(self.session.state, self.session.now())
        why = _(
            "A figure typed here is final: it ends the game, and no later siege changes it. "
            "A total heard during play belongs among the radio totals."
        )

        def end() -> None:
            self._record(paper, entries)
            self._go_on(step)

        said = f"{early} {why}".strip()
        confirm(self, _("Is the game over?"), said, _("End the game and record"), end)

    def _record_finished_drafts(self) -> None:
        """Record the drafts that raise no question. The others stay, and are marked."""
        session = self.session
        for key in list(self.state.drafts):
            self._read_papers()
            if key in self.papers and not may_cut_play_short(session.game, session.now()):
                with complaining(partial(self._say_unrecorded, self.papers[key])):
                    self._record(self.papers[key], self._entries(self.papers[key]))
        self.refresh()

    def _say_unrecorded(self, paper: Paper, why: str) -> None:
        self.session.messages.say(f"{self._unrecorded(paper)} {why}", "warning")

    def _unrecorded(self, paper: Paper) -> str:
        return _("{paper}: what is typed is not recorded yet.").format(paper=paper.title)
