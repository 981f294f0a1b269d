"""A team's score line by line, each line leading to its entries."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from domain.siege.scoring import Line, Standing
from gui.core.style import NEAR, WIDE, px
from gui.widgets.basics import button, column, label, scrolling
from gui.widgets.form import Form
from gui.widgets.icons import RIGHT
from reports.words import scores, terms
from resources.i18n import _


def show_arithmetic(
    parent: QWidget, standing: Standing, show_entries: Callable[[str, list[str]], object]
) -> None:
    def follow(line: Line) -> None:
        form.reject()
        show_entries(f"{standing.team.name}: {scores.line_title(line)}", line.entries)

    lines = QWidget()
    grid = QGridLayout(lines)
    grid.setHorizontalSpacing(px(WIDE))
    grid.setVerticalSpacing(px(NEAR))
    grid.setContentsMargins(0, 0, 0, 0)
    grid.setColumnStretch(0, 1)
    for number, line in enumerate(standing.lines):
        entries = button(_("Entries"), partial(follow, line))
        entries.setEnabled(bool(line.entries))
        grid.addWidget(label(scores.line_title(line), wrap=True), number, 0)
        grid.addWidget(label(scores.line_sum(line), "soft"), number, 1, RIGHT)
        grid.addWidget(label(terms.figure(line.points), "heading"), number, 2, RIGHT)
        grid.addWidget(entries, number, 3)
    last = len(standing.lines)
    grid.addWidget(label(_("Total"), "heading"), last, 0)
    grid.addWidget(label(terms.figure(standing.points), "title"), last, 2, RIGHT)
    area = scrolling(lines)
    area.setMinimumSize(px(540), px(min(400, 44 * (last + 1))))
    form = Form(parent, standing.team.name, column(label(scores.freshness(standing), "soft"), area))
    form.ask()
