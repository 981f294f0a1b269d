"""After the whistle: the sheets and cards, typed one after another."""

from functools import partial

from PySide6.QtCore import QSize
from PySide6.QtGui import QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QPushButton, QWidget

from domain.problems import Problem
from domain.siege.entries import Entry
from domain.siege.results.count import Count, count_of
from domain.siege.results.counting import Key, Paper, as_count, may_cut_play_short, papers
from domain.siege.results.discrepancies import discrepancies
from gui.core.field_session import FieldSession
from gui.core.style import APART, NEAR, TIGHT, px
from gui.field.finish.count_form import CHECK, CountState, PaperDraft, PaperForm
from gui.field.play.draft_file import DraftFile
from gui.widgets.basics import (
    STRETCH,
    Elided,
    button,
    column,
    empty,
    label,
    named,
    on_key,
    panel,
    row,
    scrolling,
    styled,
    unfocused,
)
from gui.widgets.fields import Incomplete, is_enter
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
        line = row(picture, (Elided(title), 1), self.summary, gap=6, margin=(NEAR, 2, TIGHT, 2))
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
        self.words: dict[Key, words.PaperWords] = {}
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
        to_results = partial(session.page_wanted.emit, "results")
        self.results = unfocused(button(_("Show the results"), to_results, "primary"))
        self.again = unfocused(button(_("Take the live figures again"), self._take_again))
        findings = column(self.status, row(self.again, STRETCH), self.differences, STRETCH)
        title, below = label(_("Check the count"), "title"), row(STRETCH, self.results)
        self._check = panel(column(title, (scrolling(findings), 1), below, margin=APART))
        self._paper = panel(row((self.form, 1), margin=APART))
        self.setLayout(row(left, (column((self._paper, 3), (self._check, 2)), 1), margin=NEAR))
        session.closing.connect(self._record_finished_drafts)
        session.recovered.connect(self._record_finished_drafts)
        kind = list[tuple[Key, PaperDraft]]
        self._file = DraftFile(self, session, "counts", kind, lambda: [*self.state.drafts.items()])
        on_key(self, "Up", partial(self._turn, -1))
        on_key(self, "Down", partial(self._turn, 1))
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
            self.form.show_paper(paper, self.words[paper.key])
        self._arrange()
        if had_focus and self.focusWidget() in (self.form, None):
            self.enter()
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
        if is_enter(event) and self.state.current == CHECK:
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
        state = self.session.state
        self.words = {key: words.paper_words(state, paper) for key, paper in self.papers.items()}

    def _list_papers(self) -> None:
        listed = [(key, self.words[key].title, paper.team) for key, paper in self.papers.items()]
        if listed == self._listed:
            return
        self._listed, self.lines, group = listed, {}, ""
        empty(self._lines)
        empty(self._last_line)
        for key, told in self.words.items():
            if told.group != group:
                self._lines.addWidget(label(group := told.group, "group"))
            team = self.papers[key].team
            self._add_line(key, told.title, badge(team, 20) if team else emblem(told.icon, 20))
        self._add_line(CHECK, _("Check the count"), emblem("check-all", 20))

    def _add_line(self, key: Key, title: str, picture: QWidget) -> None:
        self.lines[key] = line = PaperLine(title, picture)
        line.clicked.connect(lambda: self._pick(key))
        (self._last_line if key == CHECK else self._lines).addWidget(line)
        line.show()

    def _take_again(self) -> None:
        for key in list(self.papers):  # each record reads them anew, and may take some away
            if (paper := self.papers.get(key)) and paper.is_outdated:
                with complaining(partial(self._say_unrecorded, key)):
                    self._record(key, paper.taken_again())
        self.refresh()

    def _show_findings(self) -> None:
        state, count = self.session.state, self._count
        is_outdated = any(paper.is_outdated for paper in self.papers.values())
        self.again.setVisible(is_outdated)
        if not state.roster.teams:
            said, role = [_("The game has no teams yet.")], "warning"
        elif count.complete and is_outdated:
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
        found += map(self._unrecorded, self._drafted())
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
                self.lines[key].show_summary(self.words[key].summary or lacking, paper.is_doubtful)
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
            self._say_unrecorded(key)

    def _pick(self, key: Key) -> None:
        self._record_finished_drafts()
        self._show(key)

    def _show(self, key: Key) -> None:
        self.state.current = key
        self.refresh()
        self.enter()
        self._list.ensureWidgetVisible(self.lines[self.state.current], 0, px(LINE_HEIGHT))

    def _turn(self, step: int) -> None:
        """Turn to the paper above or below, once what is typed into this one is recorded."""
        (self._submit if self.state.current in self.state.drafts else self._go_on)(step)

    def _go_on(self, step: int) -> None:
        keys = list(self.lines)
        at = keys.index(self.state.current or CHECK) + step
        self._show(keys[max(0, min(at, len(keys) - 1))])

    def _submit(self, step: int = 1) -> None:
        """Record the paper on show and turn to the next, or say what prevents that."""
        session, paper = self.session, self.form.paper

        def record() -> None:
            self._record(paper.key, entries)
            self._go_on(step)

        try:
            entries = self._entries(paper)
            if entries and may_cut_play_short(session.game, session.now()):
                early = words.ending_early(session.state, session.now())
                why = _(
                    "A figure typed here is final: it ends the game, and no later siege changes "
                    "it. A total heard during play belongs among the radio totals."
                )
                said = f"{early} {why}".strip()
                confirm(self, _("Is the game over?"), said, _("End the game and record"), record)
            else:
                record()
        except Incomplete as incomplete:
            self.form.complain(str(incomplete))
            if blanks := self.state.draft(paper).blanks(paper):
                self.form.focus(blanks[0].key)
        except Problem as problem:
            self.form.complain(explain(problem))
            session.messages.complain(problem)

    def _entries(self, paper: Paper) -> list[Entry]:
        """What the paper's draft adds to the game. Raises `Incomplete` if it is not finished."""
        if paper.key in self.state.drafts or paper.is_missing or self._count.reopened:
            return self.state.draft(paper).entries(paper, self.words[paper.key])
        return []

    def _record(self, key: Key, entries: list[Entry]) -> None:
        session = self.session
        if entries:
            session.record(as_count(session.state, entries, session.now(), session.wall()))
        self.state.drafts.pop(key, None)

    def _record_finished_drafts(self) -> None:
        """Record the drafts that raise no question. The others stay, and are marked."""
        session = self.session
        for key in list(self.state.drafts):
            self._read_papers()
            if key in self.papers and not may_cut_play_short(session.game, session.now()):
                with complaining(partial(self._say_unrecorded, key)):
                    self._record(key, self._entries(self.papers[key]))
        self.refresh()

    def _say_unrecorded(self, key: Key, why: str = "") -> None:
        self.session.messages.say(f"{self._unrecorded(key)} {why}".strip(), "warning")

    def _unrecorded(self, key: Key) -> str:
        return _("{paper}: what is typed is not recorded yet.").format(paper=self.words[key].title)
