"""The scenes that any ceremony has. Each is laid out once, and scaled to the screen."""

import base64
from collections.abc import Sequence
from math import ceil

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap
from PySide6.QtWidgets import QWidget

from gui.core.style import APART, WIDE, px
from gui.widgets.basics import STRETCH, Elided, column, grid, holder, label, panel, row
from gui.widgets.icons import CENTRE, RIGHT, badge, emblem, paint_box, smooth
from reports.results.placings import Placing
from reports.words.terms import listing
from resources.i18n import _

MOST_ROWS = 10  # of places in one column


class Logo(QWidget):
    """A theme's logo. It stands on white, or black ink would vanish in the dark colours."""

    def __init__(self, logo: str, height: int) -> None:
        super().__init__()
        self._picture, self._edge = QPixmap(), px(height / 14)
        self._picture.loadFromData(base64.b64decode(logo))
        room = px(3 * height), px(height) - 2 * self._edge
        size = self._picture.size().scaled(*room, Qt.AspectRatioMode.KeepAspectRatio)
        self.setFixedSize(size.width() + 2 * self._edge, size.height() + 2 * self._edge)

    def paintEvent(self, event: QPaintEvent) -> None:
        edge = self._edge
        with smooth(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            paint_box(painter, QRectF(self.rect()), edge, "white")
            painter.drawPixmap(self.rect().adjusted(edge, edge, -edge, -edge), self._picture)


class Announcement(QWidget):
    """A picture, a title and a few sentences to read aloud."""

    def __init__(
        self,
        icon: str,
        title: str,
        words: str,
        below: QWidget | None = None,
        logo: str | None = None,
        *,
        narrow: bool = False,
    ) -> None:
        super().__init__()
        self.words = label(words, "spoken" if len(words) < 230 else "lead", wrap=True, align=CENTRE)
        size, side = (70, px(WIDE)) if narrow else (170, px(80))
        self.words.setContentsMargins(side, 0, side, 0)
        is_short = len(title) < 36 and not narrow
        self.setLayout(
            column(
                STRETCH,
                row(STRETCH, Logo(logo, size) if logo else emblem(icon, size), STRETCH),
                label(title, "display" if is_short else "title", wrap=True, align=CENTRE),
                self.words,
                STRETCH,
                *filter(None, [below]),
                gap=APART,
                margin=0 if narrow else WIDE,
            )
        )


class Places(QWidget):
    """The places from the last up to `best`. The better ones wait behind a question mark."""

    def __init__(self, heading: str, placings: Sequence[Placing], best: int | None) -> None:
        super().__init__()
        self.revealed = [each for each in placings if best and (each.place or 0) >= best]
        columns = ceil(len(placings) / MOST_ROWS) or 1
        rows, places = ceil(len(placings) / columns), grid()
        size, badge_height = ("clock", 46) if rows <= 6 and columns == 1 else ("title", 32)
        for number, placing in enumerate(placings):
            if placing in self.revealed:
                figure = label(placing.figure, size if columns == 1 else "heading", align=RIGHT)
                line = row(
                    label(f"{placing.place}.", size),
                    badge(placing.team, badge_height),
                    (Elided(placing.team.name, size), 1),
                    figure,
                    gap=WIDE // columns,
                )
            else:
                line = row(label("?", size, align=CENTRE))
            line.setContentsMargins(px(WIDE // columns), 0, px(WIDE // columns), 0)
            across, down = divmod(number, rows)
            places.addWidget(
                panel(line, "winner" if placing.place == best else "panel"), down, across
            )
            places.setRowStretch(down, 1)
            places.setColumnStretch(across, 1)
        side, title = 150 if columns == 1 else WIDE, label(heading, "title", align=CENTRE)
        self.setLayout(column(title, (places, 1), margin=(side, WIDE, side, APART)))


class Closing(Announcement):
    """The last scene: the winners' names, a word of thanks, and every team's badge."""

    def __init__(
        self, icon: str, placings: Sequence[Placing], logo: str | None, provisional: bool
    ) -> None:
        winners = listing([each.team.name for each in placings if each.place == 1])
        height = min(56, 440 // (len(placings) or 1))
        badges = holder(row(STRETCH, *(badge(each.team, height) for each in placings), STRETCH))
        thanks = _("Congratulations, and thank you all for playing!")
        cheer = _("In the lead so far: {teams}") if provisional else _("Victory for {teams}!")
        super().__init__(icon, cheer.format(teams=winners), thanks, badges, logo)
