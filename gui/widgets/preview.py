"""A document as it will print, made in the background."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF, QTimer
from PySide6.QtWidgets import QWidget

from domain.problems import Problem
from domain.progress import Progress
from gui.core.jobs import Job, timer
from gui.core.style import TIGHT
from gui.widgets.basics import (
    STRETCH,
    Elided,
    button,
    column,
    holder,
    label,
    named,
    on_key,
    row,
    show_message,
    unfocused,
)
from gui.widgets.job_bar import JobBar
from reports.words.problems import explain
from resources.i18n import N_, _

if TYPE_CHECKING:
    from PySide6.QtPdf import QPdfDocument
    from PySide6.QtPdfWidgets import QPdfView

SETTLE_MILLISECONDS = 250
ONE_SIDED = N_("Print single-sided at 100%; black and white is enough.")


class Preview(QWidget):
    """Shows a document's pages, with buttons to turn them. Its keys work anywhere on its page."""

    def __init__(self, page: QWidget, advice: str, extra: QWidget) -> None:
        super().__init__()
        self.job, self.warning = Job(self), label(wrap=True)
        self.position = label(role="strong")
        self.view: QPdfView | None = None
        self.document: QPdfDocument | None = None
        self._place = column()
        room = holder(self._place)  # which keeps its size while there is nothing to show
        self.back = self._turner(page, -1, _("Previous page"), "PgUp", "chevron-up")
        self.forward = self._turner(page, 1, _("Next page"), "PgDown", "chevron-down")
        bottom = row(self.back, self.forward, self.position, STRETCH, extra, gap=TIGHT)
        note = Elided(advice and _(advice), "small")
        self.setLayout(column(JobBar(self.job), self.warning, (room, 1), bottom, note, gap=TIGHT))
        note.setVisible(bool(advice))
        self.warning.hide()

    def show_pdf(
        self, make: Callable[[Progress], bytes], proof: Callable[[], Problem | None]
    ) -> None:
        """Make a document and show it. `proof` finds what to warn of. Both run in a job."""
        self.clear()
        self.job.start(lambda progress: (make(progress), proof()), self._show)

    def clear(self) -> None:
        """Show nothing, as what was shown is no longer what would print."""
        self.job.stop()
        self.position.clear()
        if self.view:
            self.view.hide()

    def turn(self, pages: int) -> None:
        if self.view and self.document:
            navigator = self.view.pageNavigator()
            page = max(0, min(navigator.currentPage() + pages, self.document.pageCount() - 1))
            navigator.jump(page, QPointF())

    def _turner(self, page: QWidget, step: int, name: str, key: str, picture: str) -> QWidget:
        on_key(page, key, partial(self.turn, step))
        made = button("", partial(self.turn, step), "small", key=key, picture=picture)
        return unfocused(named(made, name))

    def _show(self, made: tuple[bytes, Problem | None]) -> None:
        from PySide6.QtPdfWidgets import QPdfView  # slow to load

        from gui.core.printing import opened

        pdf, problem = made
        show_message(self.warning, explain(problem) if problem else "", "warning")
        if self.view is None:
            self.view = unfocused(named(QPdfView(self), _("Preview")))
            self.view.setPageMode(QPdfView.PageMode.MultiPage)
            self.view.setZoomMode(QPdfView.ZoomMode.FitInView)
            self.view.pageNavigator().currentPageChanged.connect(self._show_position)
            self._place.addWidget(self.view)
        document = opened(pdf)
        self.view.setDocument(document)
        self.document = document  # only now is the old one free to go
        self.view.show()
        self._show_position()

    def _show_position(self) -> None:
        if self.view and self.document:
            page, pages = self.view.pageNavigator().currentPage() + 1, self.document.pageCount()
            self.position.setText(
                _("Page {page} of {pages}").format(page=min(page, pages), pages=pages)
            )


def settling(page: QWidget, refresh: Callable[[], object]) -> QTimer:
    """A timer to start at each change of a choice, so that a run of changes makes one preview."""
    return timer(page, SETTLE_MILLISECONDS, refresh, once=True)
