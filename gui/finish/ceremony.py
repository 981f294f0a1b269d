"""The full-screen window: the evening's ceremony, or a live scoreboard for the leaders."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QElapsedTimer, Qt, QTimer
from PySide6.QtGui import (
    QCloseEvent,
    QColor,
    QGuiApplication,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QResizeEvent,
)
from PySide6.QtWidgets import QGraphicsScene, QGraphicsView, QStackedWidget, QWidget

from domain.siege.results.count import count_of
from domain.siege.results.story import has_chart, last_live_moment
from domain.siege.scoring import standings
from gui.core import style
from gui.core.session import Session
from gui.core.style import APART, px
from gui.finish.stage import Announcement, Board, Places, Shelf
from gui.widgets.basics import column, empty, key_hints, row
from gui.widgets.fields import is_enter, letter_of
from reports.words.chronicle import parents_verdict
from resources.i18n import _

REPLAY_MILLISECONDS, FRAME_MILLISECONDS = 60_000, 66
WIDTH, HEIGHT = 1120, 630


class Ceremony(QGraphicsView):
    def __init__(self, session: Session, console: QWidget, *, live: bool) -> None:
        super().__init__(console)
        self.setWindowFlag(Qt.WindowType.Window)
        self.setWindowTitle(_("Ceremony"))
        self.setAccessibleName(_("Ceremony"))
        self._session, self._console, self.live = session, console, live
        self.step = 0
        self.board, self.places = Board(), Places()
        self.scene_shown: QWidget = self.board
        self._scenes = QStackedWidget()
        self._scenes.addWidget(self.board)
        self._scenes.addWidget(self.places)
        self._hints = row(margin=0)
        self._hints.setContentsMargins(px(APART), 0, px(APART), px(4))
        stage = QWidget()
        stage.setLayout(column((self._scenes, 1), self._hints, gap=0))
        stage.setFixedSize(px(WIDTH), px(HEIGHT))
        self.setScene(QGraphicsScene(self))
        self.scene().addWidget(stage)
        self.setInteractive(False)
        self.setFrameShape(QGraphicsView.Shape.NoFrame)
        self.setBackgroundBrush(QColor(style.colours().window))
        self.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._replayed = QElapsedTimer()
        self._frames = QTimer(self, interval=FRAME_MILLISECONDS)
        self._frames.timeout.connect(
            lambda: self.replay_to(self._replayed.elapsed() / REPLAY_MILLISECONDS)
        )
        session.changed.connect(self._follow)
        session.ticked.connect(self._tick)
        session.closing.connect(self.close)
        self._show()

    def present(self) -> None:
        """On another screen than the console's, if there is one."""
        others = [each for each in QGuiApplication.screens() if each is not self._console.screen()]
        self.setGeometry((others[0] if others else self._console.screen()).geometry())
        self.showFullScreen()
        # A scoreboard on the second screen leaves the keyboard to the typist.
        (self._console if others and self.live else self).activateWindow()

    def replay_to(self, fraction: float) -> None:
        state = self._session.state
        end = last_live_moment(state)
        self.board.show_replay(state, min(1, fraction) * end, end)
        if fraction >= 1:
            self._frames.stop()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key
        if event.key() == key.Key_Escape:
            self.close()
        elif letter_of(event) == "L":
            self.live, self.step = not self.live, 0
            self._show()
        elif event.isAutoRepeat():
            return  # a key held too long must not give the winner away
        elif is_enter(event) or event.key() in (key.Key_Space, key.Key_Right, key.Key_PageDown):
            self._go(1)
        elif event.key() in (key.Key_Left, key.Key_PageUp, key.Key_Backspace):
            self._go(-1)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._go(1)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.fitInView(self.sceneRect(), Qt.AspectRatioMode.KeepAspectRatio)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._frames.stop()

    def _go(self, steps: int) -> None:
        step = max(0, min(self.step + steps, len(self._programme()) - 1))
        if step != self.step and not self.live:
            self.step = step
            self._show()

    def _programme(self) -> list[Callable[[], None]]:
        state = self._session.state
        places = sorted({standing.place for standing in standings(state)}, reverse=True)
        return [
            self._show_opening,
            *[self._show_replay] * (has_chart(state) and last_live_moment(state) > 0),
            *[self._show_verdict] * bool(parents_verdict(state)),
            *(
                partial(self._show_places, place)
                for place in [len(state.roster.teams) + 1, *places]
            ),
        ]

    def _show(self) -> None:
        self._frames.stop()
        self.board.title.setText(self._session.state.title or _("Suitors"))
        empty(self._hints)
        if self.live:
            self._put(self.board)
            self.board.show_live(self._session.state, self._session.now())
            self._hints.addLayout(key_hints(("L", _("ceremony")), ("Esc", _("close"))))
            return
        programme = self._programme()
        self.step = min(self.step, len(programme) - 1)
        programme[self.step]()
        keys = (
            (_("Space"), _("next")),
            ("←", _("back")),
            ("L", _("live scoreboard")),
            ("Esc", _("close")),
        )
        self._hints.addLayout(key_hints(*keys))

    def _follow(self) -> None:
        if self.isVisible():
            self._show()

    def _tick(self) -> None:
        if self.live and self.isVisible():
            self.board.show_live(self._session.state, self._session.now())

    def _put(self, scene: QWidget) -> None:
        if isinstance(self.scene_shown, Announcement):
            self._scenes.removeWidget(self.scene_shown)
            self.scene_shown.deleteLater()
        self.scene_shown = scene
        if isinstance(scene, Announcement):
            self._scenes.addWidget(scene)
        self._scenes.setCurrentWidget(scene)

    def _show_opening(self) -> None:
        title = self._session.state.title or _("Suitors")
        self._put(Announcement("castle", title, _("The bride's parents are at the gate.")))

    def _show_replay(self) -> None:
        self._put(self.board)
        self._replayed.start()
        self._frames.start()
        self.replay_to(0)

    def _show_verdict(self) -> None:
        state, shelf = self._session.state, Shelf()
        self._put(
            Announcement(
                "chandelier", _("The verdict of the bride's parents"), parents_verdict(state), shelf
            )
        )
        shelf.show_field(state, state.field)

    def _show_places(self, down_to: int) -> None:
        state = self._session.state
        title = _("Results") if count_of(state).complete else _("Provisional results")
        self._put(self.places)
        self.places.reveal(title, standings(state), down_to)
