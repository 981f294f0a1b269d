"""A job on screen."""

from PySide6.QtWidgets import QProgressBar, QWidget

from gui.core.jobs import Job
from gui.widgets.basics import button, column, label, named, row, show_message
from resources.i18n import _


class JobBar(QWidget):
    """Shows a job's progress with a Cancel button while it runs, and afterwards how it went."""

    def __init__(self, job: Job) -> None:
        super().__init__()
        self.job = job
        self._bar = named(QProgressBar(textVisible=False), _("Progress"))
        self.cancel_button = button(_("Cancel"), job.cancel)
        self._outcome = label(wrap=True)
        self.setLayout(column(row((self._bar, 1), self.cancel_button), self._outcome))
        job.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        done, total = self.job.progress
        self._bar.setRange(0, total)
        self._bar.setValue(done)
        self._bar.setVisible(self.job.running)
        self.cancel_button.setVisible(self.job.running)
        show_message(self._outcome, self.job.message, self.job.tone)
