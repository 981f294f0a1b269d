"""The dialog for one day's results of a stage, with the stage's kind, weight and bonuses."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import partial

from msgspec.structs import replace
from PySide6.QtGui import QGuiApplication, QKeyEvent
from PySide6.QtWidgets import QLayout, QWidget

from domain import typed
from domain.camp.kinds import KINDS, StageKind, look_like_places
from domain.camp.results import check_times, pasted_results, read_weight, with_day
from domain.camp.stages import Bonus, Day, Stage
from domain.limits import MAX_TEXT
from domain.teams.roster import Team
from domain.typed import TypedResult
from gui.core.camp_session import CampSession
from gui.core.style import APART, TIGHT, px
from gui.widgets.basics import (
    STRETCH,
    Elided,
    button,
    column,
    holder,
    label,
    named,
    row,
    scrolling,
    unfocused,
)
from gui.widgets.fields import (
    Choice,
    Incomplete,
    NumberField,
    ReadField,
    TextField,
    is_enter,
    team_choice,
)
from gui.widgets.form import Form, complaining
from gui.widgets.icons import badge
from reports.words import camp as words
from resources.i18n import _, conventions

DAYS_BACK = 90  # that the list of days offers


class StageForm(Form):
    """Asks for a stage's results on one day. Enter moves on, and after the last team saves."""

    def __init__(self, parent: QWidget, session: CampSession, stage: Stage, day: Day) -> None:
        """The stage may be new, and so may its day."""
        self._session, self._stage, self._day = session, stage, day
        self._rest = replace(stage, days=tuple(each for each in stage.days if each is not day))
        heading = _("Marks to add to the stage") if stage.days else _("New stage")
        heading = _("Correct the stage") if day in stage.days else heading
        roster = session.roster
        used = {*roster.teams, *day.results, *(bonus.team for bonus in stage.bonuses)}
        self._teams = [team for id, team in roster.all_teams.items() if id in used]
        self.title = TextField(_("Title"), stage.title)
        self.kind, self.day = _kind_choice(self._rest), _day_choice(day.date)
        self.weight = _number_field(_("Weight"), read_weight, stage.weight)
        self.rows = {
            team.id: _ResultRow(team, self._rest, day, len(roster.members(team.id)), self._tap)
            for team in self._teams
        }
        self.results = {id: each.result for id, each in self.rows.items()}
        self.bonuses: list[_BonusRow] = []
        self._bonus_rows, self._advice = column(gap=TIGHT), label(role="small", wrap=True)
        self._queried: object = None  # scores that the user was asked to confirm
        super().__init__(
            parent, heading, self._body(), _("Save the stage"), self._save, key="Ctrl+Enter"
        )
        for bonus in stage.bonuses:
            self._add_bonus(bonus)
        at_first = self._typed()
        self.has_changes = lambda: self._typed() != at_first
        for field in self.results.values():
            field.textEdited.connect(partial(self._notice, field))
        self.kind.currentIndexChanged.connect(self._show_kind)
        self._show_kind()
        self.resize(px(900), px(500))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        order = [self.title, *self.results.values()]
        focused = self.focusWidget()
        if not is_enter(event):
            super().keyPressEvent(event)
        elif isinstance(focused, TextField) and focused in order[:-1]:
            following = order[order.index(focused) + 1]
            following.setFocus()
            following.selectAll()
            self._show_focus()
        else:
            self.accept()

    @property
    def _kind(self) -> StageKind:
        return KINDS[self.kind.value()]

    def _body(self) -> QLayout:
        small = partial(button, role="small")
        tools = column(
            self._advice,
            small(_("Paste from a spreadsheet"), self._paste, picture="content-paste"),
            small(_("Add a bonus or penalty"), self._add_bonus, picture="plus"),
            STRETCH,
        )
        teams = column(*self.rows.values(), STRETCH, gap=TIGHT)
        inner = column(row((teams, 2), (tools, 1), gap=2 * APART), self._bonus_rows, STRETCH)
        weight = row(label(_("Weight")), self.weight, gap=TIGHT)
        top = row((self.title, 1), self.kind, self.day, weight)
        self._area = scrolling(inner)
        self._area.verticalScrollBar().rangeChanged.connect(self._show_focus)  # for a new bonus
        return column(top, (self._area, 1), gap=APART)

    def _show_focus(self) -> None:
        if focused := self.focusWidget():
            self._area.ensureWidgetVisible(focused, 0, px(APART))

    def _show_kind(self) -> None:
        kind = self._kind
        advice = _("Type a number, or a sum such as 8+7+9.")
        if kind.timed:
            advice = _("Type times such as 9:58, 0:48.2 or 1:02:03.")
        elif kind.placed:
            advice = _("Tap the teams in the order in which they finished.")
        if kind.per_child:
            advice += " " + _("Each result is divided by the children who were there.")
        rest = _(
            "Leave a team empty if it did not take part. One that did not finish is scored as last."
        )
        if not (self._rest.days or self._stage.source):
            rest += "\n" + _("Does it run for days? Add each further day on the page Stages.")
        self._advice.setText(f"{advice} {rest}")
        for each in self.rows.values():
            each.divisor.setVisible(kind.per_child)

    def _tap(self, field: TextField) -> None:
        """With places, give a team the next one, or take its place away."""
        if self._kind.placed:
            given = {each.text() for each in self.results.values()}
            place = next(n for n in range(1, len(self.results) + 2) if str(n) not in given)
            field.setText("" if field.text() else str(place))
        field.setFocus()
        field.selectAll()

    def _notice(self, field: ReadField[TypedResult], text: str) -> None:
        """Spread pasted cells over the teams, and make a stage with a time a stage of times."""
        if {"\t", "\n", "\r"}.intersection(text.strip()):
            field.undo()
            self._paste()
        elif (result := field.understood()) and result.timed and not self._kind.timed:
            times = self.kind.findData("times-per-child" if self._kind.per_child else "times")
            self.kind.setCurrentIndex(self.kind.currentIndex() if times < 0 else times)

    def _paste(self) -> None:
        with complaining(self._complain):
            for id, text in pasted_results(QGuiApplication.clipboard().text(), self._teams).items():
                self.results[id].setText(text)
                self._notice(self.results[id], text)
            self._complain("")

    def _add_bonus(self, bonus: Bonus | None = None) -> None:
        def remove() -> None:
            self.bonuses.remove(made)
            made.deleteLater()

        by_share = self._session.camp.settings.by == "share"
        unit = _("per cent of this stage") if by_share else _("camp points")
        made = _BonusRow(self._teams, bonus, unit, remove)
        self.bonuses.append(made)
        self._bonus_rows.addWidget(made)
        if bonus is None:
            made.points.setFocus()

    def _typed(self) -> list[str]:
        return [field.text() for field in self.findChildren(TextField)]

    def _read_day(self) -> Day:
        given = {id: result for id, field in self.results.items() if (result := field.value())}
        check_times(self.kind.value(), given.values())
        results = {id: result.value for id, result in given.items()}
        there = given if self._kind.per_child else {}
        children = {id: self.rows[id].there.required_number(1) for id in there}
        is_new = results not in (self._day.results, self._queried)
        if is_new and self.kind.value() == "scores" and not self._rest.days:
            numbers = {number for number in results.values() if number is not None}
            if len(numbers) > 1 and look_like_places(results.values()):
                self._queried = results
                raise Incomplete(
                    _(
                        "These look like places, but the highest number would win. "
                        "Choose places above, or save again if they are scores."
                    )
                )
        chosen = self.day.value()
        return Day(date.fromordinal(chosen) if chosen else None, results, children)

    def _save(self) -> None:
        old, day = self._stage, self._read_day()
        self.weight.required()
        stage = replace(
            with_day(old, day, self._day),
            title=self.title.required(),
            kind=self.kind.value(),
            weight=self.weight.value(),
            bonuses=tuple(each.bonus() for each in self.bonuses),
            provisional=old.provisional and day.results == self._day.results,
        )
        if not (stage.is_played or stage.source):
            raise Incomplete(_("Type a result for at least one team."))
        if stage not in self._session.camp.stages:
            self._session.record(lambda camp: camp.set_stage(stage))


class _ResultRow(QWidget):
    """A team's button, its result, and the number of its children that the result is divided by."""

    def __init__(
        self, team: Team, rest: Stage, day: Day, present: int, tap: Callable[[TextField], None]
    ) -> None:
        """`rest` is the stage without this day."""
        super().__init__()
        timed = KINDS[rest.kind].timed
        read = partial(typed.result, mark=conventions().decimal_mark)
        self.result = ReadField(team.name, read, lambda each: _plain(words.result(*each)))
        self.result.setFixedWidth(px(104))
        if team.id in day.results:
            self.result.show_value(TypedResult(day.results[team.id], timed))
        there = day.children.get(team.id) or present or None
        self.there = NumberField(_("{team}: children").format(team=team.name), there)
        self.there.setFixedWidth(px(48))
        self.divisor = holder(row(label("÷"), self.there, gap=TIGHT))
        name = unfocused(named(button("", partial(tap, self.result), "small"), team.name))
        self.so_far = label(role="small")
        if team.id in (results := rest.results):
            so_far = words.result(results[team.id], timed, 2)
            self.so_far.setText(_("other days: {result}").format(result=so_far))
        title = Elided(team.name, "strong")
        name.setLayout(row(badge(team, 20), (title, 1), self.so_far, margin=TIGHT))
        name.setFixedHeight(px(32))
        mark = partial(self.result.setText, words.result(None, timed))
        self.unfinished = unfocused(button(_("Did not finish"), mark, "small"))
        self.setLayout(row((name, 1), self.result, self.divisor, self.unfinished, gap=TIGHT))


class _BonusRow(QWidget):
    """One bonus or penalty of a stage, as it is being typed."""

    def __init__(
        self, teams: list[Team], bonus: Bonus | None, unit: str, remove: Callable[[], None]
    ) -> None:
        super().__init__()
        self.team = team_choice(teams, bonus.team if bonus else None, by="id")
        self.points = _number_field(_("Points"), typed.number, bonus.points if bonus else None)
        self.points.setPlaceholderText("5, -3")
        self.reason = TextField(_("Reason"), bonus.reason if bonus else "", _("Reason"), MAX_TEXT)
        self.remove = named(button("", remove, "small", picture="close"), _("Remove"))
        figure = row(self.points, label(unit, "small"), gap=TIGHT)
        self.setLayout(row(self.team, figure, (self.reason, 1), self.remove))

    def bonus(self) -> Bonus:
        self.points.required()
        return Bonus(self.team.value(), self.points.value() or 0, self.reason.required())


def _number_field(
    name: str, read: Callable[[str, str], float], number: float | None
) -> ReadField[float]:
    def write(number: float) -> str:
        return _plain(words.number(number, 6))

    field = ReadField(name, lambda text: read(text, conventions().decimal_mark), write)
    field.show_value(number)
    return field


def _plain(written: str) -> str:
    """A figure with the minus of the keyboard."""
    return written.replace("−", "-")


def _kind_choice(rest: Stage) -> Choice:
    """The kinds that a stage may take: the results of its other days must still fit."""
    own = KINDS[rest.kind]
    offered = (
        (_(words.KIND_NAMES[name]), name)
        for name, kind in KINDS.items()
        if not rest.days or (kind.timed, kind.per_child) == (own.timed, own.per_child)
    )
    choice = Choice(_("Results"), offered, rest.kind)
    choice.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
    return choice


def _day_choice(chosen: date | None) -> Choice:
    """A list of today and the days before. Its value is a date's ordinal, or 0 if not known."""
    today = date.today()
    days = {today - timedelta(back) for back in range(DAYS_BACK)} | {chosen or today}
    names = {today: _("Today"), today - timedelta(1): _("Yesterday")}
    options = [
        (names.get(day) or words.long_date(day), day.toordinal())
        for day in sorted(days, reverse=True)
    ]
    unknown = [] if chosen else [(_("No day"), 0)]
    choice = Choice(_("Day"), [*unknown, *options], chosen.toordinal() if chosen else 0)
    choice.setMinimumContentsLength(15)
    return choice
