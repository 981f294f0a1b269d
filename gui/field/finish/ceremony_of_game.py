"""A field game's ceremony: its replay and its verdict, and the live scoreboard."""

from functools import partial

from PySide6.QtCore import QElapsedTimer, QTimer
from PySide6.QtWidgets import QWidget

from domain.siege.results.count import count_of
from domain.siege.results.story import has_chart, last_live_moment
from domain.siege.scoring import standings
from domain.siege.state import State
from domain.siege.state.field import Field
from gui.core.field_session import FieldSession
from gui.core.style import APART, NEAR, TIGHT, px
from gui.field.play.scores.chart import Chart
from gui.field.play.scores.estate import BuildingCard
from gui.field.play.scores.standings import Standings
from gui.parts.ceremony.house import HouseView
from gui.parts.ceremony.scenes import Announcement
from gui.parts.ceremony.window import Ceremony, Programme, Scene
from gui.widgets.basics import Elided, column, holder, label, panel, pooled, row, unfocused
from reports.house import house_as_left, house_in, main_building
from reports.results.placings import placings_of
from reports.words import terms
from reports.words.chronicle import closing_verdict
from reports.words.theme import game_title, theme_of, told

REPLAY_MILLISECONDS, FRAME_MILLISECONDS = 60_000, 66
MOST_BUILDINGS = 16  # that the width of a scene holds
MOST_TEAMS_OVER_A_CHART = 6  # more need its room


def hold_ceremony(session: FieldSession, screen: QWidget, *, live: bool = False) -> None:
    """Open the ceremony, or the live scoreboard. It follows the game, and closes with it."""
    window = session.states[Ceremony].open(partial(_programme, session), screen, live=live)
    session.changed.connect(window.refresh)
    session.closing.connect(window.close)


def _programme(session: FieldSession) -> Programme:
    state, theme = session.state, theme_of(session.state)
    scenes: list[Scene] = []
    if has_chart(state) and last_live_moment(state) > 0:
        scenes.append(partial(Replay, state, session.states[Ceremony].on_step))
    if closing_verdict(state):
        scenes.append(partial(_verdict, state))
    return Programme(
        game_title(state),
        told(state, theme.arrival),
        not count_of(state).complete,
        placings_of(state),
        theme.icon,
        theme.logo,
        scenes,
        partial(Scoreboard, session),
    )


def _verdict(state: State) -> QWidget:
    theme, shelf, house = theme_of(state), Shelf(), HouseView(480)
    title = terms.translated(theme.verdict_title)
    words = Announcement(theme.host.icon, title, closing_verdict(state), narrow=True)
    scene = holder(column((row(house, (words, 1)), 1), shelf, margin=APART))
    house.show_house(house_as_left(state))
    shelf.show_field(state, state.field)
    return scene


class Shelf(QWidget):
    """Every copy of the host's buildings, besides the one that is a picture."""

    def __init__(self) -> None:
        super().__init__()
        self.cards: list[BuildingCard] = []
        self._row = row()
        self.setLayout(self._row)
        self.setFixedHeight(px(122))

    def show_field(self, state: State, field: Field) -> None:
        host = state.roster.host.id if state.roster.host else ""
        kinds = [b for b in state.rules.buildings_of("host") if b != main_building(state.rules)]
        built = [(b, at) for b in kinds for at in range(len(state.field.copies_of(host, b.id)))]
        self.setHidden(not built)
        cards = pooled(self.cards, min(len(built), MOST_BUILDINGS), self._card)
        for card, (kind, at) in zip(cards, built, strict=False):
            copies = field.copies_of(host, kind.id)
            card.show_building(state, kind, copies[at] if at < len(copies) else None)

    def _card(self, _place: int) -> BuildingCard:
        self._row.addWidget(card := unfocused(BuildingCard()), 1)
        card.setMinimumWidth(px(60))
        return card


class _Board(QWidget):
    """The game's title and time, over the house, the chart and the other buildings."""

    def __init__(self, *above_chart: QWidget) -> None:
        super().__init__()
        self.title, self.time = Elided(role="title"), label(role="clock")
        self.house, self.chart, self.shelf = HouseView(440), unfocused(Chart()), Shelf()
        self._chart_panel = panel(column(self.chart, margin=NEAR))
        parts = ((each, 1) for each in (*above_chart, self._chart_panel))
        top = row((self.title, 1), self.time)
        body = row(self.house, (column(*parts), 1))
        self.setLayout(column(top, (body, 1), self.shelf, margin=APART))

    def _show_field(self, state: State, field: Field) -> None:
        self.house.show_house(house_in(state, field))
        self.shelf.show_field(state, field)


class Replay(_Board):
    """The game played again in a minute, up to the final count."""

    def __init__(self, state: State, since: QElapsedTimer) -> None:
        super().__init__()
        self._state = state
        self.title.setText(game_title(state))
        self._frames = QTimer(self, interval=FRAME_MILLISECONDS)
        self._frames.timeout.connect(lambda: self.show_at(since.elapsed() / REPLAY_MILLISECONDS))
        self._frames.start()
        self.show_at(since.elapsed() / REPLAY_MILLISECONDS)

    def show_at(self, fraction: float) -> None:
        state, end = self._state, last_live_moment(self._state)
        at = min(1, fraction) * end
        self.time.setText(terms.clock_time(at))
        self.chart.show_game(state, at, None, up_to=end)
        self._show_field(state, state.field_at(at))
        if fraction >= 1:
            self._frames.stop()


class Scoreboard(_Board):
    """The standings as they are now, for the leaders."""

    def __init__(self, session: FieldSession) -> None:
        standings = Standings()
        super().__init__(panel(column(standings, margin=TIGHT)))
        self._session, self.standings = session, standings
        session.changed.connect(self._refresh)
        session.ticked.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        state, now = self._session.state, self._session.now()
        charted = has_chart(state) and len(state.roster.teams) <= MOST_TEAMS_OVER_A_CHART
        self.title.setText(game_title(state))
        self.time.setText(terms.clock_time(state.clock.left(now)))
        self._chart_panel.setVisible(charted)
        self.standings.show_standings(state, standings(state), now)
        if charted:
            self.chart.show_game(state, now, None)
        self._show_field(state, state.field)
