"""What was read from a roster, with its columns and encoding to change."""

from collections.abc import Callable
from itertools import takewhile

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QTableView, QWidget

from domain.problems import Problem
from domain.roster.cells import Grid
from domain.roster.decoding import OFFERED
from domain.roster.findings import Trouble
from domain.roster.grids import grid_of
from domain.roster.headers import Role
from domain.roster.layout import Layout
from domain.roster.players import Reading, guess_layout, read
from domain.roster.text import pasted
from gui.core import style
from gui.core.jobs import Job
from gui.core.style import APART, px
from gui.prepare.roster_cells import RosterCells
from gui.widgets.basics import STRETCH, column, label, named, row, show_message
from gui.widgets.fields import Choice, Incomplete, NumberField
from gui.widgets.form import Form
from gui.widgets.job_bar import JobBar
from reports.progress import Progress
from reports.words.problems import explain
from resources.i18n import N_, _

ROLES: dict[Role, str] = {
    "": N_("(not used)"),
    "name": N_("Whole name"),
    "first": N_("First name"),
    "last": N_("Surname"),
    "nickname": N_("Nickname"),
    "team": N_("Team"),
    "names": N_("Several names"),
    "members": N_("A team's members"),
    "ticks": N_("Ticks for a team"),
}
SHOWN_ROWS, SHOWN_COLUMNS = 300, 60


def preview_roster(
    parent: QWidget, source: bytes | str, teams: list[str], use: Callable[[Reading], object]
) -> None:
    """The source is a file's content, or pasted text. `teams` are dealt if it names none."""
    preview = RosterPreview(source, teams)
    form = Form(
        parent,
        _("Roster"),
        column(preview),
        _("Use these names"),
        lambda: use(preview.accepted()),
        large=True,
    )
    form.finished.connect(preview.job.stop)
    form.ask()


class RosterPreview(QWidget):
    def __init__(self, source: bytes | str, teams: list[str]) -> None:
        super().__init__()
        self._source, self._teams = source, teams
        self._grid, self._layout = Grid([]), Layout([], 0)
        self.reading = Reading()
        self._warned = False
        self.roles: list[Choice] = []
        self.encoding = Choice(
            _("Encoding"), [(_("automatic"), None), *((name, name) for name in OFFERED)]
        )
        self.sheet = Choice(_("Sheet"))
        self.first_row = NumberField(_("The first child is in row"))
        self.cells = named(QTableView(), _("The roster's cells"))
        self._cells = RosterCells(self)
        self.cells.setModel(self._cells)
        self.cells.setTabKeyNavigation(False)
        self.cells.horizontalHeader().hide()
        self.cells.horizontalHeader().setDefaultSectionSize(px(172))
        self.result = named(QListWidget(), _("What will be kept"))
        self.findings = named(QListWidget(), _("Remarks"))
        self.findings.setFixedHeight(px(120))
        self.findings.setWordWrap(True)
        self.summary = label(wrap=True)
        self.job = Job(self)
        self._captions = {
            each: label(each.accessibleName())
            for each in (self.encoding, self.sheet, self.first_row)
        }
        top = row(
            *(part for each, caption in self._captions.items() for part in (caption, each)), STRETCH
        )
        private = label(
            _("Only names and teams are kept. No other column is stored."), "small", wrap=True
        )
        kept = column(
            label(_("What will be kept"), "heading"), self.summary, (self.result, 1), private
        )
        left = column(top, (self.cells, 1), self.findings, JobBar(self.job))
        self.setLayout(row((left, 5), (kept, 2), gap=APART))
        self.encoding.activated.connect(self._load)
        self.sheet.activated.connect(self._load)
        self.first_row.textEdited.connect(self._chosen)
        self._load()

    def accepted(self) -> Reading:
        if self.job.running:
            raise Incomplete(_("The list is still being read."))
        if not self.reading.children:
            raise Incomplete(_("No names were found."))
        for trouble in self.reading.troubles:
            if trouble.reason is Trouble.NUMBER_OF_TEAMS:
                raise trouble
        if self.reading.troubles and not self._warned:
            self._warned = True
            raise Incomplete(
                _("Read the remarks in red. Press the button again to use the list as shown.")
            )
        return self.reading

    def _load(self) -> None:
        source, encoding, sheet = self._source, self.encoding.value(), self.sheet.value()

        def work(_progress: Progress) -> tuple[Grid, Layout, Reading]:
            grid = pasted(source) if isinstance(source, str) else grid_of(source, encoding, sheet)
            layout = guess_layout(grid)
            return grid, layout, read(grid, layout)

        self._show_grid(Grid([], sheet=sheet), Layout([], 0), Reading())
        self.job.start(work, lambda found: self._show_grid(*found))

    def _show_grid(self, grid: Grid, layout: Layout, reading: Reading) -> None:
        self._grid, self._layout = grid, layout
        if grid.sheets and not self.sheet.count():
            together = [(_("all sheets"), None)] * (grid.sheet is None)
            self.sheet.set_options([*together, *((name, name) for name in grid.sheets)], grid.sheet)
        is_text = isinstance(self._source, bytes) and not self.sheet.count()
        for control, shown in ((self.encoding, is_text), (self.sheet, self.sheet.count() > 1)):
            control.setVisible(shown)
            self._captions[control].setVisible(shown)
        width = min(grid.width, SHOWN_COLUMNS)
        self._cells.show_grid(grid.rows[:SHOWN_ROWS], width)
        self.cells.setRowHeight(0, px(36))
        self.roles = []
        for at in range(width):
            options = ((_(name), role) for role, name in ROLES.items())
            self.roles.append(
                Choice(_("Column {number}").format(number=at + 1), options, layout.roles[at])
            )
            self.roles[-1].activated.connect(self._chosen)
            self.cells.setIndexWidget(self._cells.index(0, at), self.roles[-1])
        start = grid.rows[layout.start :][:1]
        self.first_row.setText(str(start[0].number) if start else "")
        self._show_reading(reading)

    def _chosen(self) -> None:
        first = self.first_row.number() or 1
        start = len([*takewhile(lambda each: each.number < first, self._grid.rows)])
        roles = [choice.value() for choice in self.roles]
        grid = self._grid
        self._layout = layout = Layout(roles + self._layout.roles[len(roles) :], start)
        if grid.rows:  # or it is still being loaded
            self.job.start(lambda _progress: read(grid, layout), self._show_reading)
            self.reading = Reading()  # what was read before must not be used meanwhile

    def _show_reading(self, reading: Reading) -> None:
        self.reading, self._warned = reading, False
        self.reading.deal(self._teams)
        self.result.clear()
        for team in self.reading.teams:
            names = [child.name for child in self.reading.children if child.team == team]
            head = QListWidgetItem(f"{team} ({len(names)})")
            head.setFont(style.font(16, bold=True))
            self.result.addItem(head)
            self.result.addItems([f"    {name}" for name in names])
        counts = {"players": len(self.reading.children), "teams": len(self.reading.teams)}
        said = _("Players: {players}. Teams: {teams}.").format(**counts)
        show_message(self.summary, said, "warning" if self.reading.troubles else "done")
        self._show_findings(
            [*self.reading.troubles, *self.reading.notes] if self._grid.rows else []
        )
        self._cells.mark(self._layout)

    def _show_findings(self, findings: list[Problem]) -> None:
        self.findings.clear()
        for finding in findings[:SHOWN_ROWS]:
            item = QListWidgetItem(explain(finding))
            if isinstance(finding.reason, Trouble):
                item.setForeground(QColor(style.colours().danger))
                item.setFont(style.font(15, bold=True))
            self.findings.addItem(item)
        self.findings.setVisible(bool(findings))
