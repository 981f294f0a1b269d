"""What the ceremony shows. Each scene is laid out once, and scaled to the screen."""

from PySide6.QtWidgets import QWidget

from domain.siege.results.story import has_chart
from domain.siege.scoring import Standing, standings
from domain.siege.state import State
from domain.siege.state.field import Field
from gui.core.style import APART, NEAR, WIDE, px
from gui.play.scores.building_card import BuildingCard
from gui.play.scores.chart import Chart
from gui.play.scores.standings import Standings
from gui.widgets.basics import STRETCH, Elided, column, empty, label, panel, row, unfocused
from gui.widgets.icons import CENTRE, RIGHT, badge, emblem
from reports.words import terms

MOST_BUILDINGS = 10


class Shelf(QWidget):
    """The latest copy of each of the host's buildings."""

    def __init__(self) -> None:
        super().__init__()
        self.cards = [unfocused(BuildingCard()) for _place in range(MOST_BUILDINGS)]
        self.setLayout(row(*((card, 1) for card in self.cards)))
        self.setFixedHeight(px(150))
        for card in self.cards:
            card.setMinimumWidth(px(96))

    def show_field(self, state: State, field: Field) -> None:
        host = state.roster.host
        kinds = [
            b
            for b in state.rules.buildings_of("host")
            if host and state.field.copies_of(host.id, b.id)
        ]
        for place, card in enumerate(self.cards):
            card.setVisible(place < len(kinds))
            if host and place < len(kinds):
                copies = field.copies_of(host.id, kinds[place].id)
                card.show_building(
                    kinds[place], copies[-1] if copies else None, state.roster.teams, ""
                )


class Board(QWidget):
    """The chart and the estate: as the replay goes, or live with the standings beside them."""

    def __init__(self) -> None:
        super().__init__()
        self.title, self.time = Elided(role="title"), label(role="clock")
        self.standings, self.chart, self.shelf = Standings(), unfocused(Chart()), Shelf()
        self._table = panel(column(self.standings, margin=NEAR))
        self._chart = panel(column(self.chart, margin=NEAR))
        middle = row(self._table, (self._chart, 1))
        self.setLayout(
            column(row((self.title, 1), self.time), (middle, 1), self.shelf, margin=APART)
        )

    def show_live(self, state: State, now: float) -> None:
        charted = has_chart(state)
        self._table.setFixedWidth(px(420 if charted else 720))
        self._table.show()
        self._chart.setVisible(charted)
        self.standings.show_standings(standings(state), now)
        self.time.setText(terms.clock_time(state.clock.left(now)))
        if charted:
            self.chart.show_game(state, now, None)
        self.shelf.show_field(state, state.field)

    def show_replay(self, state: State, at: float, end: float) -> None:
        self._table.hide()
        self._chart.show()
        self.time.setText(terms.clock_time(at))
        self.chart.show_game(state, at, None, up_to=end)
        self.shelf.show_field(state, state.field_at(at))


class Announcement(QWidget):
    def __init__(self, picture: str, title: str, words: str, below: QWidget | None = None) -> None:
        super().__init__()
        self.words = label(words, "spoken", wrap=True)
        lines = [
            label(title, "display" if len(title) < 40 else "title", wrap=True),
            self.words,
        ]
        self.words.setContentsMargins(px(110), 0, px(110), 0)
        for line in lines:
            line.setAlignment(CENTRE)
        self.setLayout(
            column(
                STRETCH,
                row(STRETCH, emblem(picture, 130), STRETCH),
                *lines,
                STRETCH,
                *[below] * bool(below),
                gap=APART,
                margin=WIDE,
            )
        )


class Places(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.revealed: list[Standing] = []
        self._column = column(gap=NEAR, margin=WIDE)
        self._column.setContentsMargins(px(150), px(WIDE), px(150), px(WIDE))
        self.setLayout(self._column)

    def reveal(self, title: str, table: list[Standing], down_to: int) -> None:
        """The places from the last up to this one; the better ones wait behind a question mark."""
        self.revealed = [standing for standing in table if standing.place >= down_to]
        empty(self._column)
        heading = label(title, "title")
        heading.setAlignment(CENTRE)
        self._column.addWidget(heading)
        size = "clock" if len(table) <= 6 else "title"
        for standing in table:
            if standing in self.revealed:
                points = label(terms.points(standing.points), size)
                points.setAlignment(RIGHT)
                name = Elided(standing.team.name, size)
                line = row(
                    label(f"{standing.place}.", size),
                    badge(standing.team, 46 if len(table) <= 6 else 32),
                    (name, 1),
                    points,
                    gap=WIDE,
                )
            else:
                line = row(STRETCH, label("?", size), STRETCH)
            line.setContentsMargins(px(WIDE), 0, px(WIDE), 0)
            self._column.addWidget(
                panel(line, "winner" if standing.place == down_to else "panel"), 1
            )
