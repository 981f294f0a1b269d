"""The aim of the person at the laptop, and the hand that steadies and shakes while they hold."""

from msgspec.structs import replace
from PySide6.QtCore import QElapsedTimer, QObject, QTimer, Signal

from domain.tabletop.toss.flight import SPINS, USUAL, USUAL_SPIN, Aim, shake_after
from domain.tabletop.toss.geometry import TABLE_DEPTH, TABLE_WIDTH, Pose

FRAME = 25  # milliseconds
TURN = 15  # degrees


class Aiming(QObject):
    changed = Signal()
    released = Signal(object)  # the aim

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.pose, self.spin, self.face_up = Pose(0, 0), USUAL_SPIN, True
        self._held = QElapsedTimer()
        self._frames = QTimer(self, interval=FRAME)
        self._frames.timeout.connect(self.changed)

    @property
    def holding(self) -> bool:
        return self._frames.isActive()

    @property
    def aim(self) -> Aim:
        shake = shake_after(self._held.elapsed() / 1000) if self.holding else USUAL
        return Aim(self.pose, self.spin, self.face_up, shake)

    def point_at(self, x: float, y: float) -> None:
        x = min(max(x, -TABLE_WIDTH / 2), TABLE_WIDTH / 2)
        y = min(max(y, -TABLE_DEPTH / 2), TABLE_DEPTH / 2)
        self.pose = replace(self.pose, x=round(x), y=round(y))
        self.changed.emit()

    def turn(self, notches: int) -> None:
        self.pose = replace(self.pose, angle=(self.pose.angle + notches * TURN) % 360)
        self.changed.emit()

    def next_spin(self) -> None:
        self.spin = (self.spin + 1) % len(SPINS)
        self.changed.emit()

    def flip(self) -> None:
        self.face_up = not self.face_up
        self.changed.emit()

    def hold(self) -> None:
        self._held.start()
        self._frames.start()

    def release(self) -> None:
        aim, held = self.aim, self.holding
        self.cancel()
        if held:
            self.released.emit(aim)

    def cancel(self) -> None:
        self._frames.stop()
        self.changed.emit()
