"""A camp's standings and stages on screen."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from functools import partial

from PySide6.QtCore import QModelIndex
from PySide6.QtWidgets import QMenu, QPushButton, QTableView, QWidget

from domain.camp.stages import Day, Stage
from domain.camp.standings import CampStanding
from domain.teams.roster import Team
from gui.camp.forms import ask_for_settings, close_or_reopen
from gui.camp.stage_form import StageForm
from gui.camp.table import FigureTable
from gui.core.camp_session import CampSession
from gui.core.style import APART, NEAR, TIGHT, px
from gui.parts.teams.editor import TeamEditor
from gui.parts.teams.state import TeamEditorState
from gui.widgets.basics import (
    STRETCH,
    Elided,
    Part,
    add_action,
    button,
    column,
    holder,
    label,
    named,
    panel,
    pooled,
    pop_up,
    row,
    scrolling,
    set_caption,
)
from gui.widgets.icons import badge_pixmap
from gui.widgets.plot import NAMES, RoundsChart
from gui.widgets.screens import Page
from reports.words import camp as words
from resources.i18n import _

Act = Callable[[], object]


@dataclass
class Selection:
    """The team whose arithmetic is shown, and the selected stage, by their ids."""

    team: str = ""
    stage: str = ""


def edit_stage(
    parent: QWidget,
    session: CampSession,
    stage: Stage,
    day: Day | None = None,
    *,
    at_title: bool = False,
) -> None:
    """Ask for the results of one of a stage's days, or else of a new one."""
    session.states[Selection].stage = stage.id
    form = StageForm(parent, session, stage, day or Day(date.today(), {}))
    form.ask(form.title if at_title else next(iter(form.results.values()), None))


class CampTeamsPage(Page[CampSession]):
    """The team editor on the camp."""

    def __init__(self, session: CampSession) -> None:
        super().__init__(session)
        state, folder = session.states[TeamEditorState], session.folder
        self.editor = TeamEditor(session, state, folder, session.messages, hosts=False)
        note = Elided(_("Points stay with the team that scored them."), "soft")
        self.setLayout(column(note, (self.editor, 1), margin=NEAR))

    def refresh(self) -> None:
        self.editor.refresh()


class _TeamRow(QPushButton):
    """One line of the standings. A tap chooses its team."""

    def __init__(self, choose: Callable[[str], None]) -> None:
        super().__init__()
        self.team: Team | None = None
        self._place, self._badge = label(role="heading"), label()
        self._name, self._total = Elided(role="heading"), label(role="title")
        inside = self._place, self._badge, (self._name, 1), self._total
        self.setLayout(row(*inside, margin=(NEAR, 0, NEAR, 0)))
        self.setCheckable(True)
        self.setFixedHeight(px(42))
        self.clicked.connect(lambda: choose(self.team.id if self.team else ""))

    def show_standing(self, standing: CampStanding, total: str) -> None:
        if standing.team != self.team:
            self.team = standing.team
            self._badge.setPixmap(badge_pixmap(self.team))
            self._name.setText(self.team.name)
        self._place.setText(f"{standing.place}.")
        self._total.setText(total)
        named(self, f"{standing.place}. {standing.team.name} {total}")


class StandingsPage(Page[CampSession]):
    """The camp's table, its chart, and the arithmetic of the team that is tapped."""

    def __init__(self, session: CampSession, ways_to_add: list[Part], save: Act) -> None:
        super().__init__(session)
        self._selection = session.states[Selection]
        self.title, self.heading = Elided(role="heading"), Elided(role="soft")
        self.rows: list[_TeamRow] = []
        self._rows = column(gap=TIGHT)
        self.scoring = button("", partial(ask_for_settings, self, session), "small", picture="tune")
        self.closing = button("", partial(close_or_reopen, self, session), "small", picture="flag")
        self._ties = label(role="small", wrap=True)
        self.chart = RoundsChart(NAMES)
        self.arithmetic = FigureTable(_("Arithmetic"), stretch=1)
        bar = self.arithmetic.verticalScrollBar()
        bar.rangeChanged.connect(lambda _top, bottom: bar.setValue(bottom))
        self._nothing = label(role="lead", wrap=True)
        teams = scrolling(column(self._rows, self._ties, STRETCH))
        send = button(_("Picture for parents…"), save, "small", picture="cellphone")
        left = column(self.heading, (teams, 1), send, self.scoring, self.closing, gap=TIGHT)
        chart = panel(column(self.chart, margin=TIGHT))
        self._details = holder(column((chart, 1), (self.arithmetic, 1)))
        body = row((holder(left), 1), (column(self._nothing, (self._details, 1)), 2), gap=APART)
        self.setLayout(column(row((self.title, 1), *ways_to_add), (body, 1), margin=NEAR))

    def refresh(self) -> None:
        camp, table = self.session.camp, self.session.table
        self.title.setText(camp.settings.title)
        self.heading.setText(words.heading(camp))
        way = _(words.METHODS[camp.settings.by]).lower()
        set_caption(self.scoring, _("Scoring: {way}…").format(way=way))
        closed = camp.settings.closed
        set_caption(
            self.closing, _("Open the competition again") if closed else _("Close the competition…")
        )
        self._ties.setText(" ".join(words.tie_sentences(table)))
        rows = pooled(self.rows, len(table), self._add_row)
        totals = words.totals(camp.settings.by, table)
        for each, standing, total in zip(rows, table, totals, strict=True):
            each.show_standing(standing, total)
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
            caption = _("Per cent after each stage") if camp.settings.by == "share" else caption
            self.chart.show_totals(teams, [running[team.id] for team in teams], caption)
            self._choose(self._selection.team)

    def _add_row(self, _at: int) -> _TeamRow:
        self._rows.addWidget(made := _TeamRow(self._choose))
        return made

    def _choose(self, team: str) -> None:
        """Show the arithmetic of the team with this id. If it is gone, show the leader's."""
        table, by = self.session.table, self.session.camp.settings.by
        self._selection.team = team
        standing = next((each for each in table if each.team.id == team), table[0])
        for each in self.rows:
            each.setChecked(each.team == standing.team and bool(self.session.camp.stages))
        lines = list(words.arithmetic(self.session.camp, standing))

        def text(at: int, column: int) -> str:
            title, how, figure = lines[at]
            return title if column == 0 else how() if column == 1 else words.amount(by, figure)

        self.arithmetic.show_cells([standing.team, _("Arithmetic"), ""], len(lines), text, text)
        self.arithmetic.setColumnWidth(0, px(170))
        self.arithmetic.scrollToBottom()  # where the total is


class StagesPage(Page[CampSession]):
    """Every stage with what it gave each team, and the buttons that correct one."""

    def __init__(
        self, session: CampSession, ways_to_add: list[Part], open_game: Callable[[Stage], object]
    ) -> None:
        super().__init__(session)
        self._selection = session.states[Selection]
        self.table = FigureTable(_("Stages"), stretch=1)
        self.table.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.table.selectionModel().currentRowChanged.connect(self._follow_selection)
        self.table.clicked.connect(self._explain)
        action = self._action
        self.correct = action(_("Correct…"), "pencil", self._correct)
        self.table.activated.connect(self.correct.click)
        add_day = partial(edit_stage, self, session)
        self.add_day = action(_("Add today's marks…"), "calendar-plus", add_day)
        self.repeat = action(_("Repeat…"), "repeat", self._repeat)
        self.open = action(_("Open its game"), "open-in-app", open_game)
        self.earlier = action(_("Move up"), "arrow-up", partial(self._move, -1))
        self.later = action(_("Move down"), "arrow-down", partial(self._move, 1))
        self.remove = action(_("Remove"), "close", self._remove)
        edits = self.correct, self.add_day, self.repeat, self.open
        actions = row(*edits, STRETCH, self.earlier, self.later, self.remove, gap=TIGHT)
        self._hint = Elided(role="soft")
        top = row((self._hint, 1), *ways_to_add)
        self.setLayout(column(top, (self.table, 1), actions, margin=NEAR))

    def refresh(self) -> None:
        camp, standing_of = self.session.camp, {each.team: each for each in self.session.table}
        table = [standing_of[team] for team in camp.roster.teams.values()]  # as in a stage's form
        stages, by = list(camp.stages), camp.settings.by

        def text(at: int, column: int) -> str:
            if column == 0:
                return words.stage_dates(stages[at])
            if column == 1:
                return f"{at + 1}. {words.stage_title(stages[at])}"
            return words.award_figure(by, table[column - 2].awards[at])

        def tip(at: int, column: int) -> str:
            if column < 2:
                return f"{text(at, 1)} · {_(words.KIND_NAMES[stages[at].kind])}"
            team, award = table[column - 2].team, table[column - 2].awards[at]
            return f"{team.name}: {words.award_arithmetic(by, team.id, award)}"

        heads: list[str | Team] = [_("Day"), _("Stage"), *(each.team for each in table)]
        self.table.show_cells(heads, len(stages), text, tip)
        self.table.setColumnWidth(0, px(96))
        self._hint.setText(
            _("Tap a figure to see how it arose.") if stages else words.heading(self.session.camp)
        )
        ids = [stage.id for stage in stages]
        chosen = self._selection.stage
        self.table.selectRow(ids.index(chosen) if chosen in ids else len(ids) - 1)
        self._show_actions()

    @property
    def _stage(self) -> Stage | None:
        at = self.table.currentIndex().row()
        return self.session.camp.stages[at] if 0 <= at < len(self.session.camp.stages) else None

    def _follow_selection(self) -> None:
        if self.table.hasFocus() and (stage := self._stage):
            self._selection.stage = stage.id
        self._show_actions()

    def _show_actions(self) -> None:
        stage, stages = self._stage, self.session.camp.stages
        for each in (self.correct, self.remove, self.add_day, self.repeat):
            each.setEnabled(bool(stage))
        is_a_game = bool(stage and stage.source)
        self.open.setVisible(is_a_game)
        self.add_day.setVisible(not is_a_game)
        self.repeat.setVisible(not is_a_game)
        self.earlier.setEnabled(bool(stage) and stage is not stages[0])
        self.later.setEnabled(bool(stage) and stage is not stages[-1])

    def _explain(self, index: QModelIndex) -> None:
        self._selection.stage = self.session.camp.stages[index.row()].id
        self.session.messages.say(self.table.cells.tip(index.row(), index.column()), "soft")

    def _action(self, text: str, picture: str, act: Callable[[Stage], object]) -> QPushButton:
        """A button that acts on the selected stage."""
        return button(text, lambda: self._stage and act(self._stage), "small", picture=picture)

    def _correct(self, stage: Stage) -> None:
        """Open a stage. Of one that runs for days, ask which day first."""
        edit = partial(edit_stage, self, self.session, stage)
        if len(stage.days) == 1:
            edit(stage.days[0])
            return
        menu = QMenu(self)
        for day in reversed(stage.days):
            name = words.long_date(day.date) if day.date else _("No day")
            add_action(menu, name, partial(edit, day))
        pop_up(menu, self.correct)

    def _repeat(self, stage: Stage) -> None:
        again = self.session.camp.new_stage(stage.title, stage.kind, stage.weight)
        edit_stage(self, self.session, again)

    def _move(self, by: int, stage: Stage) -> None:
        self._selection.stage = stage.id
        self.session.attempt(lambda camp: camp.set_stage(stage, camp.stages.index(stage) + by))

    def _remove(self, stage: Stage) -> None:
        self.session.attempt(lambda camp: camp.remove_stage(stage))
