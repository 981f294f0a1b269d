"""A camp's standings and stages on screen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QHeaderView, QPushButton, QTableView, QWidget

from domain.camp.stages import Stage
from domain.camp.standings import Standing
from domain.siege.state.roster import Team
from gui.camp.forms import StageForm, ask_for_settings
from gui.camp.session import CampSession
from gui.core.style import APART, NEAR, TIGHT, px
from gui.prepare.team_editor import TeamEditor
from gui.prepare.team_state import TeamEditorState
from gui.widgets.basics import (
    STRETCH,
    Elided,
    Part,
    button,
    column,
    empty,
    label,
    named,
    panel,
    plain_tip,
    row,
    scrolling,
    set_caption,
)
from gui.widgets.icons import CENTRE, LEFT, badge, badge_icon, badge_size
from gui.widgets.rounds_chart import NAMES, RoundsChart
from reports.words import camp as words
from resources.i18n import _

Index = QModelIndex | QPersistentModelIndex
_Role = Qt.ItemDataRole
_ROOT = QModelIndex()


@dataclass
class Selection:
    """The team whose arithmetic is shown, and the selected stage, by their ids."""

    team: str = ""
    stage: str = ""


class CampPage(QWidget):
    """One page of an open camp. It follows the camp only while it is in view."""

    def __init__(self, session: CampSession) -> None:
        super().__init__()
        self.session, self.camp = session, session.camp
        session.changed.connect(self._follow)

    def refresh(self) -> None:
        """Show the camp as it is now."""

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def _follow(self) -> None:
        if self.isVisible():
            self.refresh()


class TeamsPage(CampPage):
    """The team editor on the camp."""

    def __init__(self, session: CampSession) -> None:
        super().__init__(session)
        state, folder = session.states[TeamEditorState], session.file.path.parent
        self.editor = TeamEditor(session, state, folder, hosts=False)
        self.editor.said.connect(session.said)
        note = Elided(_("Points stay with the team that scored them."), "soft")
        self.setLayout(column(note, (self.editor, 1), margin=NEAR))

    def refresh(self) -> None:
        self.editor.refresh()


class StandingsPage(CampPage):
    """The camp's table, its chart, and the arithmetic of the team that is tapped."""

    def __init__(self, session: CampSession, ways_to_add: list[Part]) -> None:
        super().__init__(session)
        self._selection = session.states[Selection]
        self.title, self.heading = Elided(role="heading"), Elided(role="soft")
        self.rows: dict[str, QPushButton] = {}
        self._rows = column(gap=TIGHT)
        self.scoring = button("", partial(ask_for_settings, self, session), "small", picture="tune")
        self.chart = RoundsChart(NAMES)
        self.arithmetic = Table(_("Arithmetic"), stretch=1)
        self._nothing = label(role="lead", wrap=True)
        inner = QWidget()
        inner.setLayout(column(self._rows, STRETCH))
        left = QWidget()
        left.setLayout(column(self.heading, (scrolling(inner), 1), self.scoring, gap=TIGHT))
        chart = panel(column(self.chart, margin=TIGHT))
        self._details = QWidget()
        self._details.setLayout(column((chart, 1), (self.arithmetic, 1)))
        body = row((left, 1), (column(self._nothing, (self._details, 1)), 2), gap=APART)
        self.setLayout(column(row((self.title, 1), *ways_to_add), (body, 1), margin=NEAR))

    def refresh(self) -> None:
        camp, table = self.camp, self.session.table
        self.title.setText(camp.settings.title)
        self.heading.setText(words.heading(camp))
        way = _(words.METHODS[camp.settings.by]).lower()
        set_caption(self.scoring, _("Scoring: {way}…").format(way=way))
        empty(self._rows)
        totals = words.totals(camp.settings.by, table)
        self.rows = {s.team.id: self._row(s, total) for s, total in zip(table, totals, strict=True)}
        self._details.setVisible(bool(table and camp.stages))
        self._nothing.setVisible(not (table and camp.stages))
        self._nothing.setText(
            _("After each activity, add it as a stage. The standings and their chart grow here.")
            if table
            else _("The camp has no teams yet. Add them on the page Teams, or add a played game.")
        )
        if table:
            running = {standing.team.id: standing.totals for standing in table}
            teams = list(camp.roster.teams.values())
            caption = _("Points after each stage")
            caption = caption if camp.settings.by == "place" else _("Per cent after each stage")
            self.chart.show_totals(teams, [running[team.id] for team in teams], caption)
            self._choose(self._selection.team)

    def _row(self, standing: Standing, total: str) -> QPushButton:
        team = standing.team
        made = named(button("", partial(self._choose, team.id)), f"{team.name} {total}")
        made.setCheckable(True)
        made.setFixedHeight(px(42))
        place, name = label(f"{standing.place}.", "heading"), Elided(team.name, "heading")
        inside = row(place, badge(team), (name, 1), label(total, "title"))
        inside.setContentsMargins(px(NEAR), 0, px(NEAR), 0)
        made.setLayout(inside)
        self._rows.addWidget(made)
        return made

    def _choose(self, team: str) -> None:
        """Show this team's arithmetic, or if there is none such the leader's."""
        table, by = self.session.table, self.camp.settings.by
        self._selection.team = team
        standing = next((each for each in table if each.team.id == team), table[0])
        for id, each in self.rows.items():
            each.setChecked(id == standing.team.id)
        lines = list(words.arithmetic(self.camp, standing))

        def cell(at: int, column: int) -> tuple[str, str]:
            title, how, figure = lines[at]
            return (text := (title, how, words.amount(by, figure))[column]), text

        self.arithmetic.show_cells([standing.team, _("Arithmetic"), ""], len(lines), cell)
        self.arithmetic.setColumnWidth(0, px(170))
        self.arithmetic.scrollToBottom()


class StagesPage(CampPage):
    """Every stage with what it gave each team, and the buttons that correct one."""

    game_wanted = Signal(object)  # a stage's `Source`

    def __init__(self, session: CampSession, ways_to_add: list[Part]) -> None:
        super().__init__(session)
        self._selection = session.states[Selection]
        self.table = Table(_("Stages"), stretch=0)
        self.table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.table.selectionModel().currentRowChanged.connect(lambda: self._show_actions())
        self.table.activated.connect(self._correct)
        self.table.clicked.connect(self._explain)
        small = partial(button, role="small")
        self.correct = small(_("Correct…"), self._correct, picture="pencil")
        self.open = small(_("Open its game"), self._open_game, picture="open-in-app")
        self.earlier = small(_("Move up"), partial(self._move, -1), picture="arrow-up")
        self.later = small(_("Move down"), partial(self._move, 1), picture="arrow-down")
        self.remove = small(_("Remove"), self._remove, picture="close")
        actions = row(self.correct, self.open, self.earlier, self.later, STRETCH, self.remove)
        hint = Elided(_("Tap a figure to see how it arose."), "soft")
        top = row((hint, 1), *ways_to_add)
        self.setLayout(column(top, (self.table, 1), actions, margin=NEAR))

    def refresh(self) -> None:
        table, stages, by = self.session.table, list(self.camp.stages), self.camp.settings.by

        def cell(at: int, column: int) -> tuple[str, str]:
            if column == 0:
                return (title := f"{at + 1}. {words.stage_title(stages[at])}"), title
            team, award = table[column - 1].team, table[column - 1].awards[at]
            how = words.award_arithmetic(by, team.id, award)
            return words.award_figure(by, award), f"{team.name}: {how}"

        self.table.show_cells([_("Stage"), *(each.team for each in table)], len(stages), cell)
        ids = [stage.id for stage in stages]
        chosen = self._selection.stage
        self.table.selectRow(ids.index(chosen) if chosen in ids else len(ids) - 1)
        self._show_actions()

    @property
    def _stage(self) -> Stage | None:
        at = self.table.currentIndex().row()
        return self.camp.stages[at] if 0 <= at < len(self.camp.stages) else None

    def _show_actions(self) -> None:
        stage, stages = self._stage, self.camp.stages
        for each in (self.correct, self.remove):
            each.setEnabled(bool(stage))
        self.open.setEnabled(bool(stage and stage.source))
        self.earlier.setEnabled(bool(stage) and stage is not stages[0])
        self.later.setEnabled(bool(stage) and stage is not stages[-1])

    def _explain(self, index: QModelIndex) -> None:
        self._selection.stage = self.camp.stages[index.row()].id
        self.session.said.emit(self.table.cells.cell(index.row(), index.column())[1], "soft")

    def _correct(self) -> None:
        if stage := self._stage:
            self._selection.stage = stage.id
            form = StageForm(self, self.session, stage)
            form.ask(next(iter(form.results.values()), None))

    def _open_game(self) -> None:
        if stage := self._stage:
            self.game_wanted.emit(stage.source)

    def _move(self, by: int) -> None:
        if stage := self._stage:
            self._selection.stage = stage.id
            self.session.attempt(lambda camp: camp.set_stage(stage, camp.stages.index(stage) + by))

    def _remove(self) -> None:
        if stage := self._stage:
            self.session.attempt(lambda camp: camp.remove_stage(stage))


class Table(QTableView):
    """A read-only table. Columns up to the one that stretches hold words, and the rest figures."""

    def __init__(self, name: str, stretch: int) -> None:
        super().__init__()
        self.cells, self._stretch = _Cells(self, stretch), stretch
        named(self, name).setModel(self.cells)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setTabKeyNavigation(False)
        self.setWordWrap(False)
        self.setShowGrid(False)
        self.setAlternatingRowColors(True)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(px(26))
        self.horizontalHeader().setIconSize(badge_size(20))
        self.horizontalHeader().setHighlightSections(False)

    def show_cells(self, heads: Sequence[str | Team], rows: int, cell: "Cell") -> None:
        self.cells.reset(heads, rows, cell)
        header = self.horizontalHeader()
        header.setMinimumSectionSize(px(24))
        header.setDefaultSectionSize(px(min(120, 640 // len(heads))))
        header.setSectionResizeMode(self._stretch, QHeaderView.ResizeMode.Stretch)


Cell = Callable[[int, int], tuple[str, str]]  # the text and the tooltip at a row and a column


class _Cells(QAbstractTableModel):
    """Words only the cells that are in view, so that a long camp is as quick as a short one."""

    def __init__(self, parent: QWidget, last_of_words: int) -> None:
        super().__init__(parent)
        self._last_of_words = last_of_words
        self.reset([], 0, lambda _row, _column: ("", ""))

    def reset(self, heads: Sequence[str | Team], rows: int, cell: Cell) -> None:
        self.beginResetModel()
        self._heads, self._rows, self.cell = heads, rows, cell
        self.endResetModel()

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else self._rows

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._heads)

    def data(self, index: Index, role: int = _Role.DisplayRole) -> object:
        if role == _Role.TextAlignmentRole:
            return LEFT if index.column() <= self._last_of_words else CENTRE
        if role in (_Role.DisplayRole, _Role.ToolTipRole):
            text, tip = self.cell(index.row(), index.column())
            return text if role == _Role.DisplayRole else plain_tip(tip)
        return None

    def headerData(self, at: int, way: Qt.Orientation, role: int = _Role.DisplayRole) -> object:
        if way != Qt.Orientation.Horizontal or at >= len(self._heads):
            return None
        head = self._heads[at]
        if role == _Role.TextAlignmentRole:
            return LEFT  # Qt keeps a badge on the left, so its name must be there too
        if role == _Role.DisplayRole:
            return head.name if isinstance(head, Team) else head
        return badge_icon(head) if role == _Role.DecorationRole and isinstance(head, Team) else None
