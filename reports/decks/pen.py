"""A pen for cards, which can also turn and fill."""

from collections.abc import Iterator
from contextlib import contextmanager

from reportlab.lib.colors import HexColor

from reports.paper.pen import INK, Box, Pen


class CardPen(Pen):
    @contextmanager
    def turned(self, x: float, y: float, degrees: float) -> Iterator[None]:
        """Clockwise about a point."""
        across, up = self._point(x, y)
        with self._kept():
            self.canvas.translate(across, up)
            self.canvas.rotate(-degrees)
            self.canvas.translate(-across, -up)
            yield

    def disc(self, box: Box, fill: str | None, weight: float = 0, colour: str = INK) -> None:
        self._stroke(weight, colour)
        self.canvas.setFillColor(HexColor(fill or colour))
        corners = (*self._point(box.x, box.y), *self._point(box.right, box.bottom))
        self.canvas.ellipse(*corners, stroke=int(weight > 0), fill=int(bool(fill)))

    def polygon(
        self,
        *points: tuple[float, float],
        fill: str | None = None,
        weight: float = 0,
        colour: str = INK,
    ) -> None:
        self._stroke(weight, colour)
        self.canvas.setFillColor(HexColor(fill or colour))
        path = self.canvas.beginPath()
        path.moveTo(*self._point(*points[0]))
        for point in points[1:]:
            path.lineTo(*self._point(*point))
        path.close()
        self.canvas.drawPath(path, stroke=int(weight > 0), fill=int(bool(fill)))

    @contextmanager
    def _kept(self) -> Iterator[None]:
        self.canvas.saveState()
        try:
            yield
        finally:
            self.canvas.restoreState()
