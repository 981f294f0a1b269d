"""The live preview of a theme: the real page, close up on the words being edited."""

import re
from typing import NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QTransform
from PySide6.QtWidgets import QWidget

from domain.problems import Problem
from domain.progress import Progress
from domain.siege.game import Game
from domain.theme import HOST, Theme
from gui.core import style
from gui.core.jobs import Job
from gui.core.style import px
from gui.widgets.basics import column, label, named, show_message
from reports.words.problems import explain
from resources.i18n import _

SHARPNESS = 2.5  # pixels to a point
LINE_HEIGHTS = 42  # the view is so many times as wide as the words sought are high


class Shot(NamedTuple):
    """A page as a picture, with the lines on it that hold the words sought."""

    page: QImage
    found: list[QRectF]
    warning: Problem | None


class ThemePreview(QWidget):
    """Draws its page in the background, and keeps the old one on show meanwhile."""

    def __init__(self) -> None:
        super().__init__()
        self.job, self.warning = Job(self), label(wrap=True)
        self.shot: Shot | None = None
        named(self, _("Preview")).setMinimumWidth(px(300))
        self.setLayout(column(None, self.warning, margin=4))
        self.warning.hide()
        self.job.failed.connect(self._warn)

    def show_sample(self, game: Game, theme: Theme, item: str, words: str) -> None:
        """Show the page of a sample item that has these words, in the language in force."""
        fork = game.fork()

        def shoot(progress: Progress) -> Shot:
            from reports.proofs import lacking_letters  # reportlab is slow to load
            from reports.theme_samples import dressed_up, sample_pdf

            state = dressed_up(fork, theme)
            pdf = sample_pdf(state, theme, item, progress)
            return Shot(*_page_with(pdf, words), lacking_letters(state, names=False))

        self.job.start(shoot, self._show)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(style.colours().line))
            if not self.shot:
                return
            page, found, _warning = self.shot
            view = self._view(page, found[0] if found else None)
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.scale(*[self.width() / view.width()] * 2)
            painter.translate(-view.topLeft())
            painter.fillRect(page.rect(), Qt.GlobalColor.white)
            for line in found:
                painter.fillRect(line.adjusted(-4, -4, 4, 4), QColor("#ffe680"))
            # The painter's own scaling drops thin strokes.
            pixels = round(page.width() * self.width() / view.width() * self.devicePixelRatio())
            smooth = page.scaledToWidth(pixels, Qt.TransformationMode.SmoothTransformation)
            painter.drawImage(page.rect(), smooth)

    def _view(self, page: QImage, found: QRectF | None) -> QRectF:
        """The part of the page to show: around what was found, or else all of it."""
        shape = self.height() / self.width()
        whole = max(page.width(), page.height() / shape)
        close = found and max(LINE_HEIGHTS * found.height(), page.width() / 2)
        width = min(close, page.width()) if close else whole
        if found and found.width() > page.width() / 5:  # running text must be seen edge to edge
            width = page.width()
        centre = (found or QRectF(page.rect())).center()

        def start(middle: float, size: float, room: float) -> float:
            return (room - size) / 2 if size > room else min(max(0, middle - size / 2), room - size)

        left = start(centre.x(), width, page.width())
        return QRectF(left, start(centre.y(), width * shape, page.height()), width, width * shape)

    def _show(self, shot: Shot) -> None:
        self.shot = shot
        self._warn(shot.warning)
        self.update()

    def _warn(self, problem: Problem | None) -> None:
        show_message(self.warning, explain(problem) if problem else "", "warning")


def _page_with(pdf: bytes, words: str) -> tuple[QImage, list[QRectF]]:
    from gui.core.printing import opened  # the PDF engine is slow to load

    document, number, found = opened(pdf), 0, []
    pieces = (r"\s*".join(map(re.escape, piece.split())) for piece in words.split(HOST)[:2])
    sought = f"(?s){'.{1,120}?'.join(pieces)}"
    for page in range(document.pageCount() if words else 0):
        # A character past U+FFFF, such as an icon, counts twice for Qt.
        text = re.sub("[^\0-\uffff]", "??", document.getAllText(page).text())
        if match := re.search(sought, text):
            lines = document.getSelectionAtIndex(page, match.start(), len(match[0])).bounds()
            scale = QTransform.fromScale(SHARPNESS, SHARPNESS)
            number, found = page, [scale.mapRect(line.boundingRect()) for line in lines]
            break
    return document.render(number, (document.pagePointSize(number) * SHARPNESS).toSize()), found
