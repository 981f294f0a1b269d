"""A proposal for fair values, before and after. Nothing changes until it is accepted."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from gui.core.style import APART, TIGHT, WIDE, px
from gui.widgets.basics import STRETCH, column, label, scrolling
from gui.widgets.form import Form
from reports.words import lab as words
from resources.i18n import _

if TYPE_CHECKING:
    from domain.lab.fairness import Proposal

ROWS_IN_VIEW = 12


def offer(parent: QWidget, proposal: "Proposal", accept: Callable[[], object], note: str) -> None:
    changes = [
        (n, str(old), str(new)) for n, old, new in words.changes(proposal.was, proposal.rules)
    ]
    rows = [("", _("Before"), _("Afterwards")), *words.comparison(proposal), *changes]
    grid, table = QGridLayout(), QWidget()
    grid.setHorizontalSpacing(px(WIDE))
    grid.setVerticalSpacing(px(TIGHT))
    grid.setColumnStretch(0, 1)
    for line, cells in enumerate(rows):
        for at, text in enumerate(cells):
            cell = label(text, {0: "soft", 1: "strong"}.get(line, ""))
            if at:
                cell.setAlignment(Qt.AlignmentFlag.AlignRight)
            grid.addWidget(cell, line, at)
    table.setLayout(column(grid, STRETCH, margin=TIGHT))
    area = scrolling(table)
    area.setFixedHeight(px(24) * min(len(rows), ROWS_IN_VIEW) + px(APART))
    small_print = " ".join(
        filter(
            None, (note, words.estate(proposal.after), words.checked_on(proposal), words.caveat())
        )
    )
    body = column(
        label(words.proposal(proposal), "done" if proposal.is_fair else "warning", wrap=True),
        (area, 1),
        label(small_print, "soft", wrap=True),
        gap=APART,
    )
    submit = accept if proposal.changes else None
    form = Form(parent, _("Make it fair"), body, _("Use these values"), submit)
    form.resize(px(700), form.heightForWidth(px(700)))  # Qt does not, for wrapped labels
    form.ask()
