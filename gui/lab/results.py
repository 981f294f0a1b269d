"""What the games showed, and what can be done about it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout, QPushButton, QWidget

from domain.lab.camp import Camp
from domain.lab.findings import Findings
from domain.lab.loopholes import Trial
from domain.siege.state.roster import Team
from gui.core.style import APART, NEAR, TIGHT, is_roomy
from gui.lab import charts
from gui.widgets.basics import STRETCH, Elided, button, column, empty, label, panel, row
from reports.words import lab as words
from resources.i18n import _


class Results(QWidget):
    cure_wanted = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._layout = column()
        self.cures: list[QPushButton] = []
        self.setLayout(self._layout)
        self.show_nothing()

    def show_nothing(self) -> None:
        about = _(
            "The lab plays hundreds of games by your rules and with your teams, and estimates who "
            "would win, how much of the estate would be left, and how many cards to print."
        )
        self._show(
            column(
                STRETCH,
                label(_("Is the game fair?"), "title"),
                label(about, "lead", wrap=True),
                label(words.caveat(), "soft", wrap=True),
                STRETCH,
                STRETCH,
                margin=6 * APART,
            )
        )

    def show_findings(
        self, camp: Camp, teams: Sequence[Team], found: Findings, trials: Sequence[Trial]
    ) -> None:
        verdict = label(words.verdict(found), "done" if found.is_fair else "warning", wrap=True)
        chances = column(
            label(_("Chance of winning"), "heading"),
            Elided(words.played(camp, found.games), "small"),
            charts.team_chances(found, teams),
            Elided(_("The dashed line is an even share."), "small"),
            STRETCH,
            gap=TIGHT,
            margin=NEAR,
        )
        heading = label(_("Tactic against tactic"), "heading")
        key = Elided(_("The host's chance / one raiding team's"), "small")
        tactics = column(
            row(heading, STRETCH, key), charts.tactic_table(found), STRETCH, gap=TIGHT, margin=NEAR
        )
        remarks = column(gap=TIGHT, margin=NEAR)
        self._show(
            column(
                verdict,
                Elided(words.caveat(), "soft"),
                (row if is_roomy() else column)((panel(chances), 1), panel(tactics)),
                charts.tiles(found),
                panel(remarks),
                STRETCH,
                gap=TIGHT + 2,
            )
        )
        remarks.addWidget(label(" ".join(words.remarks(found)), wrap=True))
        for trial in trials:
            line = row((label(words.trial(trial), "strong" * trial.beats_all, wrap=True), 1))
            if trial.cure and trial.cure.works:
                turn_on = partial(self.cure_wanted.emit, trial.cure)
                self.cures.append(button(_("Turn the rule on"), turn_on, "small"))
                line.addWidget(self.cures[-1])
            remarks.addLayout(line)

    def _show(self, content: QLayout) -> None:
        empty(self._layout)
        self.cures = []
        self._layout.addLayout(content)
