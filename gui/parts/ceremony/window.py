"""The evening's ceremony in a full-screen window, for a game or for a whole camp."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import cast

from PySide6.QtCore import QElapsedTimer, QEvent, Qt
from PySide6.QtGui import (
    QCloseEvent,
    QColor,
    QGuiApplication,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QResizeEvent,
    QScreen,
)
from PySide6.QtWidgets import QGraphicsScene, QGraphicsView, QWidget

from gui.core import style
from gui.core.jobs import timer
from gui.core.style import TIGHT, px
from gui.parts.ceremony.scenes import Announcement, Closing, Places
from gui.widgets.basics import STRETCH, button, column, empty, holder, row, unfocused
from gui.widgets.fields import is_enter, letter_of
from reports.results.placings import Placing
from resources.i18n import _

WIDTH, HEIGHT = 1120, 600  # of a scene, before it is scaled to the screen
REPLUGGING_MILLISECONDS = 500

Scene = Callable[[], QWidget]


@dataclass(frozen=True)
class Programme:
    """What a ceremony shows: an opening, any scenes, the places from the last, and a closing."""

    title: str
    opening: str
    provisional: bool
    placings: Sequence[Placing]
    icon: str = "trophy"
    logo: str | None = None
    scenes: Sequence[Scene] = ()
    scoreboard: Scene | None = None  # can be shown instead, and keeps itself up to date

    def steps(self) -> list[Scene]:
        opening = partial(Announcement, self.icon, self.title, self.opening, logo=self.logo)
        places = sorted({each.place for each in self.placings if each.place}, reverse=True)
        if not places:
            return [opening, partial(Announcement, self.icon, _("No results yet"), "")]
        heading = _("Provisional results") if self.provisional else _("Results")
        return [
            opening,
            *self.scenes,
            *(partial(Places, heading, self.placings, place) for place in [None, *places]),
            partial(Closing, self.icon, self.placings, self.logo, self.provisional),
        ]


class Ceremony:
    """How far a ceremony has come. Keep it among the states, and it outlives the screens."""

    def __init__(self) -> None:
        self.step, self.live = 0, False
        self.on_step = QElapsedTimer()  # since this step began
        self.window: CeremonyWindow | None = None

    def open(
        self, programme: Callable[[], Programme], screen: QWidget, *, live: bool = False
    ) -> "CeremonyWindow":
        """Begin at the opening. `programme` is asked again whenever its words may have changed."""
        self.close()
        self.turn_to(0, live=live)
        self.window = window = CeremonyWindow(self, programme, screen.window())
        window.present()
        return window

    def turn_to(self, step: int, *, live: bool = False) -> None:
        self.step, self.live = step, live
        self.on_step.start()

    def close(self) -> None:
        if self.window:
            self.window.close()


class CeremonyWindow(QWidget):
    """Shows a ceremony's current step, above a row of buttons."""

    def __init__(
        self, ceremony: Ceremony, programme: Callable[[], Programme], console: QWidget
    ) -> None:
        super().__init__(console, Qt.WindowType.Window)
        self._ceremony, self._programme, self._console = ceremony, programme, console
        self._view, self._buttons = _Stage(partial(self._go, 1)), row(gap=TIGHT, margin=TIGHT)
        self.setLayout(column((self._view, 1), self._buttons, gap=0))
        self._restyling = timer(self, 0, self._show, once=True)
        self._projector: QScreen | None = None  # the second screen, if it was last shown on one
        # The system takes a moment to arrange its screens, and may move the console meanwhile.
        # It is shown anew, as it missed any new style while hidden.
        self._replugging = timer(self, REPLUGGING_MILLISECONDS, self._show, once=True)
        self._replugging.timeout.connect(self.present)
        application = cast(QGuiApplication, QGuiApplication.instance())
        application.screenAdded.connect(self._follow_screens)
        application.screenRemoved.connect(self._follow_screens)
        self._show()

    def present(self) -> None:
        """Fill another screen than the console's, if there is one.

        A scoreboard whose projector has gone stays hidden until one is back.
        """
        others = _other_screens(self._console)
        if not others and self._projector and self._ceremony.live:
            return
        if self._projector not in others:
            self._projector = others[0] if others else None
        self.hide()  # a window that is full screen does not change its screen
        self.setWindowState(Qt.WindowState.WindowNoState)
        self.setScreen(screen := self._projector or self._console.screen())
        self.setGeometry(screen.geometry())
        self.showFullScreen()
        # A scoreboard on the second screen leaves the keyboard to the typist.
        (self._console if others and self._ceremony.live else self).activateWindow()

    def _follow_screens(self) -> None:
        if self._projector:
            self.hide()  # or the system would put it over the console
        self._replugging.start()

    def refresh(self) -> None:
        if not self._ceremony.live:
            self._show()

    def changeEvent(self, event: QEvent) -> None:
        changes = QEvent.Type.StyleChange, QEvent.Type.LanguageChange
        if self.isVisible() and event.type() in changes:
            self._restyling.start()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key
        if event.key() == key.Key_Escape:
            self.close()
        elif event.isAutoRepeat():
            return  # a key held too long must not give the winner away
        elif letter_of(event) == "L":
            self._switch()
        elif is_enter(event) or event.key() in (key.Key_Space, key.Key_Right, key.Key_PageDown):
            self._go(1)
        elif event.key() in (key.Key_Left, key.Key_PageUp, key.Key_Backspace):
            self._go(-1)

    def closeEvent(self, event: QCloseEvent) -> None:
        self._restyling.stop()
        self._replugging.stop()
        self._ceremony.window = None
        self.deleteLater()

    def _go(self, steps: int) -> None:
        step = self._ceremony.step + steps
        if not self._ceremony.live and 0 <= step < len(self._programme().steps()):
            self._ceremony.turn_to(step)
            self._show()

    def _switch(self) -> None:
        if self._programme().scoreboard:
            self._ceremony.turn_to(0, live=not self._ceremony.live)
            self._show()

    def _show(self) -> None:
        ceremony, programme = self._ceremony, self._programme()
        steps = programme.steps()
        ceremony.step = min(ceremony.step, len(steps) - 1)
        self.scene = ((ceremony.live and programme.scoreboard) or steps[ceremony.step])()
        self._view.put(self.scene)
        self.setWindowTitle(_("Live scoreboard") if ceremony.live else _("Ceremony"))
        self._view.setAccessibleName(self.windowTitle())

        self.leave = button(_("Close"), self.close, key="Esc", picture="close")
        other = _("Ceremony") if ceremony.live else _("Live scoreboard")
        self.switch = button(other, self._switch, key="L")
        self.back = button(_("Step back"), partial(self._go, -1), key="←", picture="chevron-left")
        self.next = button(_("Go on"), partial(self._go, 1), "primary", key=_("Space"))
        empty(self._buttons)
        buttons = (self.leave, self.switch, self.back, self.next)
        leave, switch, back, next = map(unfocused, buttons)
        self._buttons.addLayout(row(leave, switch, STRETCH, back, next))
        # Mid-way, a slip onto the scoreboard would give the winner away.
        self.switch.setVisible(bool(programme.scoreboard) and ceremony.step == 0)
        for control, step in ((back, ceremony.step - 1), (next, ceremony.step + 1)):
            control.setEnabled(0 <= step < len(steps))
            control.setVisible(not ceremony.live)


def _other_screens(console: QWidget) -> list[QScreen]:
    return [each for each in QGuiApplication.screens() if each is not console.screen()]


class _Stage(QGraphicsView):
    """Scales a scene to whatever screen there is."""

    def __init__(self, clicked: Callable[[], None]) -> None:
        super().__init__(interactive=False)
        self._clicked = clicked
        self._place = column()
        self._holder = holder(self._place)
        self.setScene(QGraphicsScene(self))
        self.scene().addWidget(self._holder)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setFrameShape(QGraphicsView.Shape.NoFrame)
        self.setRenderHints(
            QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
        )
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def put(self, scene: QWidget) -> None:
        empty(self._place)
        self._place.addWidget(scene)
        scene.show()
        self._holder.setFixedSize(px(WIDTH), px(HEIGHT))
        self.setSceneRect(self._holder.rect())
        self.setBackgroundBrush(QColor(style.colours().window))
        self._fit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._clicked()

    def _fit(self) -> None:
        self.fitInView(self.sceneRect(), Qt.AspectRatioMode.KeepAspectRatio)
