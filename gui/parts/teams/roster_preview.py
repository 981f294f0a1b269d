"""The dialog that shows what a roster gave, asks what is unclear, and lets the user correct it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import get_args

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QTextBlockFormat, QTextCharFormat
from PySide6.QtWidgets import (
    QListWidget,
    QListWidgetItem,
    QRadioButton,
    QSizePolicy,
    QTabWidget,
    QTextEdit,
    QWidget,
)

from domain.problems import Problem
from domain.progress import Progress
from domain.roster.ages import Trait
from domain.roster.cells import MAX_TEAMS, NO_ROW, OFFERED, Grid, Row, column_of
from domain.roster.clues import HEADER_WITHIN, Role
from domain.roster.findings import Trouble
from domain.roster.guessing import guess_layout
from domain.roster.layout import Layout
from domain.roster.players import Reading, grid_of, read
from domain.teams.roster import mean_of
from gui.core import style
from gui.core.jobs import Job
from gui.core.style import APART, NEAR, TIGHT, px
from gui.parts.teams.state import FEWEST_TEAMS
from gui.widgets.basics import (
    STRETCH,
    Elided,
    column,
    empty,
    holder,
    label,
    literal,
    named,
    on_click,
    row,
    scrolling,
    show_message,
)
from gui.widgets.fields import Choice, Incomplete
from gui.widgets.form import Form
from gui.widgets.job_bar import JobBar
from reports.words.problems import explain
from reports.words.rosters import summary_of
from reports.words.teams import team_in_brief
from resources.i18n import N_, _

ROLES: dict[Role | Trait, str] = {
    "": N_("(not used)"),
    "name": N_("Whole name"),
    "first": N_("First name"),
    "last": N_("Surname"),
    "nickname": N_("Nickname"),
    "team": N_("Team"),
    "age": N_("Age or birth"),
    "sex": N_("Sex"),
    "names": N_("Several names"),
    "members": N_("A team's members"),
    "ticks": N_("Ticks for a team"),
}
SHOWN_COLUMNS, SHOWN_REMARKS = 100, 300
_NO_NAMES = N_("No names were found. If there are any, mark them under Columns.")
_QUESTIONS = (
    Trouble.COLUMNS_UNCLEAR,
    Trouble.COLUMN_TWICE,
    Trouble.HEADER_UNCLEAR,
    Trouble.SEVERAL_SHEETS,
)


def preview_roster(
    parent: QWidget,
    source: bytes | str,
    teams: list[str],
    use: Callable[[Reading], object],
    spare: Sequence[str] = (),
) -> None:
    """Show a file's content or pasted text, and `use` it once accepted.

    The children are dealt to `teams` if the roster names none. With `spare` names for more
    teams, the user may choose how many.
    """
    preview = RosterPreview(source, teams, spare)
    verb = _("Use these names")
    form = Form(
        parent, _("Roster"), column(preview), verb, lambda: use(preview.accepted()), large=True
    )
    preview.job.changed.connect(form.trouble.hide)
    form.finished.connect(preview.job.stop)
    form.ask()


class RosterPreview(QWidget):
    """The children by team, beside the remarks and the columns and rows that they came from."""

    def __init__(self, source: bytes | str, teams: list[str], spare: Sequence[str]) -> None:
        super().__init__()
        self._source, self._teams, self._may_count = source, [*teams, *spare], bool(spare)
        self._grid, self._layout, self.reading = Grid([]), Layout({}, 0), Reading()
        self.job = Job(self)
        self.summary, self.question = label(role="title"), label(wrap=True)
        self.answers: list[QRadioButton] = []
        self._answers = column(gap=TIGHT)
        self.result = named(QTextEdit(readOnly=True), _("What will be kept"))
        self.sheet, self.encoding = Choice(_("Sheet")), Choice(_("Encoding"))
        self.encoding.set_options([(_("automatic"), None), *((name, name) for name in OFFERED)])
        self.encoding.setMinimumContentsLength(24)
        counts = range(min(len(teams), FEWEST_TEAMS), max(len(teams), MAX_TEAMS) + 1)
        self.count = Choice(_("Number of teams"), ((str(n), n) for n in counts), len(teams))
        self.count.setMinimumContentsLength(2)
        choices = (self.count, self.sheet, self.encoding)
        self._captions = {each: label(each.accessibleName()) for each in choices}
        self.findings, self.rows = _list(_("Remarks")), _list(_("Rows"))
        self.findings.setWordWrap(True)
        self.roles: list[Choice] = []
        self.first_row = Choice(_("The first child is in row"))
        self._columns = column(gap=TIGHT)
        start = row(label(self.first_row.accessibleName()), (self.first_row, 1))
        hint = label(
            _("Tick a row to put it in, or untick it to leave it out."), "small", wrap=True
        )
        rows = holder(column(start, hint, (self.rows, 1), margin=NEAR))
        self.tabs = QTabWidget()
        self.tabs.addTab(self.findings, _("Remarks"))
        self.tabs.addTab(scrolling(column(self._columns, STRETCH, margin=NEAR)), _("Columns"))
        self.tabs.addTab(rows, _("Rows"))
        private = _("Only names, teams, sex and age in whole years are kept.")
        left = column(self.question, self._answers, (self.result, 1), Elided(private, "small"))
        captioned = (part for each in choices for part in (self._captions[each], each))
        top = row(self.summary, STRETCH, *captioned)
        body = row((left, 1), (self.tabs, 1), gap=APART)
        bar = JobBar(self.job)
        self.setLayout(column(top, (body, 1), bar))
        self.job.changed.connect(lambda: bar.setVisible(not self._grid.rows))
        self.job.failed.connect(lambda: self.summary.setText(_("The roster cannot be read")))
        self.encoding.activated.connect(self._load)
        self.sheet.activated.connect(self._load)
        self.count.activated.connect(lambda: self._change(self._layout))
        self.first_row.activated.connect(self._choose_by_hand)
        self.rows.itemClicked.connect(self._toggle)
        self.rows.itemActivated.connect(self._toggle)
        self._load()

    def accepted(self) -> Reading:
        """The reading as shown, or else why it cannot be used."""
        if self.job.running:
            raise Incomplete(_("The list is still being read."))
        if self._layout.rivals:
            raise Incomplete(_("First choose one of the readings above."))
        if not self.reading.children:
            raise Incomplete(_(_NO_NAMES))
        for trouble in self.reading.troubles:
            if trouble.reason is Trouble.NUMBER_OF_TEAMS:
                raise trouble
        return self.reading

    def _load(self) -> None:
        source, encoding, sheet = self._source, self.encoding.value(), self.sheet.value()
        teams = self._teams[: self.count.value()]

        def work(_progress: Progress) -> tuple[Grid, Layout, Reading, list[Reading]]:
            grid = grid_of(source, encoding, sheet)
            layout = guess_layout(grid)
            rivals = [read(grid, each) for each in layout.rivals]
            return grid, layout, _dealt(grid, layout, teams), rivals

        self._show_grid(Grid([]), Layout({}, 0), Reading(), [])
        self.summary.setText(_("Reading…"))
        self.job.start(work, lambda found: self._show_grid(*found))

    def _show_grid(self, grid: Grid, layout: Layout, best: Reading, rivals: list[Reading]) -> None:
        self._grid = grid
        if grid.sheets and not self.sheet.count():
            together = [(_("all sheets"), None)] if grid.sheet is None else []
            self.sheet.set_options([*together, *((name, name) for name in grid.sheets)], grid.sheet)
        if grid.encoding and not self.encoding.value():
            self.encoding.setItemText(0, ": ".join([_("automatic"), grid.encoding]))
        is_text = isinstance(self._source, bytes) and not self.sheet.count()
        self._offer(self.encoding, is_text)
        self._offer(self.sheet, self.sheet.count() > 1)
        tops = enumerate(grid.rows[: 2 * HEADER_WITHIN])
        self.first_row.set_options(((_row_text(each)[:60], at) for at, each in tops), layout.start)
        self._ask(layout, rivals)
        self._show_layout(layout)
        self._show_reading(best)
        if grid.rows and not (layout.roles or layout.rivals):
            self.tabs.setCurrentIndex(1)
            show_message(self.question, _(_NO_NAMES), "warning")

    def _offer(self, choice: Choice, shown: bool) -> None:
        choice.setVisible(shown)
        self._captions[choice].setVisible(shown)

    def _ask(self, layout: Layout, readings: list[Reading]) -> None:
        """Offer each rival reading by its first children, with none chosen."""
        empty(self._answers)
        self.answers, asked = [], _("It can be read in several ways. Which are your children?")
        for rival, reading in zip(layout.rivals, readings, strict=True):
            shown = (f"{c.name} ({c.team})" if c.team else c.name for c in reading.children[:3])
            answer = QRadioButton(literal(", ".join(shown) + "…"))
            answer.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            metrics, room = answer.fontMetrics(), px(440)
            answer.setText(metrics.elidedText(answer.text(), Qt.TextElideMode.ElideRight, room))
            on_click(answer, partial(self._answer, rival))
            self._answers.addWidget(answer)
            self.answers.append(answer)
        told = (Trouble.SEVERAL_SHEETS, Trouble.HEADER_UNCLEAR)
        doubts = [each for each in self._grid.findings + layout.findings if each.reason in told]
        lines = [*map(explain, doubts), asked] if readings else map(explain, doubts)
        show_message(self.question, " ".join(lines), "warning")

    def _answer(self, rival: Layout) -> None:
        self._show_layout(rival)
        self._change(rival)

    def _show_layout(self, layout: Layout) -> None:
        self._layout, rows = layout, self._grid.rows
        header, body = rows[layout.start - 1] if layout.start else NO_ROW, rows[layout.start :]
        empty(self._columns)
        self.roles = []
        for at in range(min(SHOWN_COLUMNS, max((len(each.cells) for each in rows), default=0))):
            name = _("Column {number}").format(number=at + 1)
            choice = Choice(
                name,
                ((_(n), role) for role, n in ROLES.items()),
                layout.roles.get(at) or layout.traits.get(at),
            )
            choice.setMinimumContentsLength(16)
            choice.activated.connect(self._choose_by_hand)
            title = Elided(header.cell(at) or name)
            title.setFont(style.font(15, bold=True))
            sample = Elided(", ".join(column_of(body[:20], at))[:200], "small")
            for each in (title, sample):
                each.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
            self._columns.addLayout(row((title, 2), (sample, 3), choice))
            self.roles.append(choice)
        self.rows.clear()
        self.rows.addItems([_row_text(each) for each in body])

    def _choose_by_hand(self) -> None:
        """The user's columns and first row replace our guess, and the remarks on it."""
        chosen = {at: each.value() for at, each in enumerate(self.roles) if each.value()}
        traits = {at: role for at, role in chosen.items() if role in get_args(Trait)}
        roles = {at: role for at, role in chosen.items() if at not in traits}
        self._ask(Layout({}, 0), [])
        self._change(
            Layout(roles, self.first_row.value() or 0, plays=self._layout.plays, traits=traits)
        )

    def _toggle(self, item: QListWidgetItem) -> None:
        at = self._layout.start + self.rows.row(item)
        plays = item.checkState() != Qt.CheckState.Checked
        item.setCheckState(Qt.CheckState.Checked if plays else Qt.CheckState.Unchecked)
        self._change(replace(self._layout, plays=self._layout.plays | {at: plays}))

    def _change(self, layout: Layout) -> None:
        grid, moved, self._layout = self._grid, layout.start != self._layout.start, layout
        if moved:
            self._show_layout(layout)
        teams = self._teams[: self.count.value()]
        self.job.start(lambda _progress: _dealt(grid, layout, teams), self._show_reading)

    def _show_reading(self, reading: Reading) -> None:
        self.reading = reading
        self._offer(self.count, reading.dealt and self._may_count)
        self.summary.setText(
            _("Which reading is right?") if self._layout.rivals else summary_of(reading)
        )
        self._show_teams()
        playing = {child.at for child in reading.children}
        for number in range(self.rows.count()):
            item, plays = self.rows.item(number), self._layout.start + number in playing
            item.setFlags(item.flags() & ~Qt.ItemFlag.ItemIsUserCheckable)  # the whole row toggles
            item.setCheckState(Qt.CheckState.Checked if plays else Qt.CheckState.Unchecked)
        findings = dict.fromkeys([*reading.troubles, *reading.left_out, *reading.notes])
        self._show_findings([each for each in findings if each.reason not in _QUESTIONS])

    def _show_teams(self) -> None:
        self.result.clear()
        cursor, bold, apart = self.result.textCursor(), QTextCharFormat(), QTextBlockFormat()
        bold.setFont(style.font(17, bold=True))
        apart.setTopMargin(px(NEAR))
        for number, team in enumerate(self.reading.teams):
            children = [child for child in self.reading.children if child.team == team]
            if number:
                cursor.insertBlock(apart)
            years = mean_of(child.age for child in children)
            cursor.insertText(team_in_brief(team, len(children), years), bold)
            cursor.insertBlock(QTextBlockFormat())
            unbroken = (child.name.replace(" ", "\N{NO-BREAK SPACE}") for child in children)
            cursor.insertText("\N{NO-BREAK SPACE}· ".join(unbroken), QTextCharFormat())
        self.result.moveCursor(cursor.MoveOperation.Start)

    def _show_findings(self, findings: list[Problem]) -> None:
        """List the remarks. One on a row that is left out begins with what the row says."""
        self.findings.clear()
        joined = self._grid.sheets and not self._grid.sheet  # and so numbered alike
        rows = {} if joined else {each.number: each for each in self._grid.rows}
        left_out = set(self.reading.left_out)
        for finding in findings[:SHOWN_REMARKS] if self._grid.rows else ():
            item = QListWidgetItem(explain(finding))
            if finding in left_out and (line := rows.get(int(str(finding.details["row"])))):
                item.setText(f"{item.text()}\n{' · '.join(line.filled)[:60]}")
            if isinstance(finding.reason, Trouble):
                item.setForeground(QColor(style.colours().danger))
                item.setFont(style.font(15, bold=True))
            self.findings.addItem(item)
        if self.reading.children and not findings:
            self.findings.addItem(_("Nothing had to be guessed, and no row is left out."))


def _dealt(grid: Grid, layout: Layout, teams: list[str]) -> Reading:
    reading = read(grid, layout)
    if reading.children:
        reading.deal(teams)
    return reading


def _list(name: str) -> QListWidget:
    made = named(QListWidget(), name)
    made.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    made.setSelectionMode(QListWidget.SelectionMode.NoSelection)
    return made


def _row_text(line: Row) -> str:
    return f"{line.number or ''}   {' · '.join(line.filled)[:200]}"
