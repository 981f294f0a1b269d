"""Asking where a file is, or where it is to go."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QHBoxLayout, QPushButton, QWidget

from domain.files.copies import free_name
from domain.progress import Progress
from gui.core.jobs import Job
from gui.widgets.basics import Elided, button, row, set_tip
from resources.i18n import _


def ask_for_file(
    parent: QWidget,
    title: str,
    start: Path,
    kinds: str,
    then: Callable[[Path], object],
    *,
    saving: bool = False,
) -> None:
    """Ask for a file to open or to save to, and give `then` its path."""

    def chosen() -> None:
        path = Path(dialog.selectedFiles()[0])
        if saving and not path.suffix[1:].isalpha():  # Qt takes the 7 of "25.7" for an ending
            path = path.with_name(path.name.rstrip(".") + start.suffix)
            if path.exists():  # and so it has not asked about replacing this one
                ask_for_file(parent, title, path, kinds, then, saving=True)
                return
        then(path)

    dialog = QFileDialog(parent, title, str(start.parent if saving else start), kinds)
    # Qt's own Czech lacks these two.
    dialog.setLabelText(QFileDialog.DialogLabel.LookIn, _("Folder:"))
    dialog.setLabelText(QFileDialog.DialogLabel.FileType, _("File type:"))
    if saving:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(start.suffix.lstrip("."))
        dialog.selectFile(start.name)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.accepted.connect(chosen)
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()


def write_in_job(job: Job, write: Callable[[Path, Progress], object], path: Path) -> None:
    """Start to write a file that is no document. The job says when it is saved."""
    job.start(partial(write, path), lambda _result: say_saved(job, path))


def say_saved(job: Job, path: Path) -> None:
    job.say(lambda: _("Saved as {path}").format(path=path.name), "done")


def open_outside(path: Path) -> None:
    """Open a file or folder in whatever the system opens it with."""
    QDesktopServices.openUrl(QUrl.fromLocalFile(str(path)))


class GamePlace(Elided):
    """Shows a new file's path: a free name in the folder, until the user chooses another."""

    chosen = Signal()

    def __init__(self, folder: Path, stem: Callable[[], str], choice: Path | None = None) -> None:
        super().__init__()
        self._folder, self._stem = folder, stem
        self._choice = choice

    @property
    def path(self) -> Path:
        return self._choice or free_name(self._folder, self._stem())

    def form_row(self) -> tuple[str, QHBoxLayout]:
        return _("File"), row((self, 1), self.change_button())

    def change_button(self, role: str = "") -> QPushButton:
        return button(_("Change…"), self._ask, role)

    def refresh(self) -> None:
        path = self.path
        self.setText(f"{path.name}  ({path.parent.name or path.parent})")
        set_tip(self, str(path))

    def _ask(self) -> None:
        title, kinds = _("Where to keep the game"), _("Games (*.suitors)")
        ask_for_file(self, title, self.path, kinds, self._choose, saving=True)

    def _choose(self, path: Path) -> None:
        self._choice = path
        self.refresh()
        self.chosen.emit()
