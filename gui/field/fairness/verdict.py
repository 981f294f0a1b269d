"""Whether the game will be fair and good, why not, and what to do about it."""

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QGridLayout, QLayout, QWidget

from domain.files.ruleset_file import shipped_rules
from domain.lab.fitting import Fit
from domain.lab.subject import Subject
from domain.siege.rules.theming import with_theme
from domain.theme import Theme
from gui.core import style
from gui.core.style import APART, NEAR, TIGHT, px
from gui.widgets.basics import STRETCH, Elided, column, empty, label, panel, row, scrolling
from gui.widgets.icons import RIGHT, badge
from reports.words import fairness as words
from reports.words.rulesets import changed_values
from reports.words.scores import handicap
from resources.i18n import _


class FairnessView(QWidget):
    """Two panels of plain sentences: on the teams' chances, and on the game itself."""

    def __init__(self) -> None:
        super().__init__()
        self._fair, self._good = column(margin=NEAR), column(margin=NEAR)
        self._shown: object = None
        self.setLayout(
            row(*((panel(column(scrolling(each))), 1) for each in (self._fair, self._good)))
        )

    def show_fit(
        self, subject: Subject | None, fit: Fit | None, theme: Theme | None, *, fitted: bool
    ) -> None:
        """`fitted` tables are compared with the shipped ones."""
        if self._shown == (shown := (subject, fit, theme, fitted)):
            return
        self._shown = shown
        titles = _("Will it be fair?"), _("Will it be a good game?")
        for layout, title in zip((self._fair, self._good), titles, strict=True):
            empty(layout)
            layout.addWidget(label(title, "heading"))
        if subject and fit:
            self._fair.addLayout(_fairness(subject, fit))
            self._good.addLayout(_quality(fit, theme, fitted))
        else:
            about = _(
                "The program plays hundreds of games with your teams, on your ground and by your "
                "tables. It then says who would win, how the game would go, and what to change."
            )
            self._fair.addWidget(label(about, "soft", wrap=True))
        for layout in (self._fair, self._good):
            layout.addStretch(1)


def _fairness(subject: Subject, fit: Fit) -> QLayout:
    verdict = words.verdict(fit.found, [team.name for team in subject.teams])
    return column(
        label(verdict, words.tone(fit.found), wrap=True),
        _chances(subject, fit),
        *(label(said, wrap=True) for said in words.remedies(subject, fit)),
    )


def _quality(fit: Fit, theme: Theme | None, fitted: bool) -> QLayout:
    lines = column(label(words.quality(fit.found), "done" if fit.found.is_good else "strong"))
    for flaw in fit.found.flaws:
        lines.addWidget(label(words.flaw(flaw), "warning", wrap=True))
    lines.addWidget(label(words.course(fit.found), wrap=True))
    changes = changed_values(with_theme(shipped_rules(), theme), fit.experiment.rules)
    if fitted and changes:
        lines.addWidget(label(_("What the fit changed in the shipped tables"), "heading"))
        rows = (row((Elided(name), 1), label(f"{was} → {now}")) for name, was, now in changes)
        lines.addLayout(column(*rows, gap=0))
    return lines


def _chances(subject: Subject, fit: Fit) -> QLayout:
    grid, chances = QGridLayout(), [wins.value for wins in fit.found.teams]
    grid.setHorizontalSpacing(px(APART))
    grid.setVerticalSpacing(0)
    grid.setColumnStretch(1, 1)
    grid.addWidget(Elided(_("Chance of winning"), "small"), 0, 1, 1, 2)
    grid.addWidget(label(_("Handicap"), "small"), 0, 3)
    added = fit.experiment.handicap or [0] * len(chances)
    for line, (team, chance, per_cent) in enumerate(
        zip(subject.teams, chances, added, strict=False), 1
    ):
        name = Elided(team.name, "strong" if team.host else "")
        name.setMaximumWidth(px(110))
        grid.addLayout(row(badge(team, 20), name, STRETCH, gap=TIGHT), line, 0)
        grid.addWidget(_ChanceBar(chance, chances, team.colour), line, 1)
        grid.addWidget(label(words.per_cent(chance)), line, 2, RIGHT)
        grid.addWidget(label(handicap(per_cent) or "–", "strong"), line, 3, RIGHT)
    return grid


class _ChanceBar(QWidget):
    """One of the chances as a bar, with a dashed line at an even share."""

    def __init__(self, chance: float, chances: list[float], colour: str) -> None:
        super().__init__()
        full = max(*chances, 1.5 / len(chances))
        self._length, self._even, self._colour = chance / full, 1 / len(chances) / full, colour
        self.setMinimumSize(px(40), px(26))

    def paintEvent(self, event: QPaintEvent) -> None:
        width, height = self.width(), self.height()
        with QPainter(self) as painter:
            bar = QRectF(0, height / 2 - px(8), self._length * width, px(16))
            painter.fillRect(bar, style.against_panel(self._colour))
            painter.setPen(QPen(QColor(style.colours().ink), 1, Qt.PenStyle.DashLine))
            painter.drawLine(QLineF(self._even * width, 0, self._even * width, height))
