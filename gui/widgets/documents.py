"""Making a document in the background and saving it where the user says."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QWidget

from domain.files.saving import save
from gui.widgets.basics import STRETCH, button, column, row, tell
from gui.widgets.fields import Choice
from gui.widgets.job import JobBar
from reports.progress import Progress
from resources.i18n import LANGUAGES, _, language

Maker = Callable[[Path, Progress], bytes]


def ask_for_file(
    parent: QWidget,
    title: str,
    start: Path,
    kinds: str,
    then: Callable[[Path], object],
    *,
    saving: bool = False,
) -> None:
    dialog = QFileDialog(parent, title, str(start.parent if saving else start), kinds)
    if saving:
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(start.suffix.lstrip("."))
        dialog.selectFile(start.name)
    else:
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.accepted.connect(lambda: then(Path(dialog.selectedFiles()[0])))
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()


def language_choice() -> Choice:
    return Choice(_("Language"), ((name, code) for code, name in LANGUAGES.items()), language())


def paper_choice() -> Choice:
    # Not by the locale: many a European laptop is set to American English.
    return Choice(_("Paper"), [("A4", "a4"), ("Letter", "letter")])


class Saver(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.saved: Path | None = None
        self.job = JobBar()
        self._open = button(_("Open it"), self._show_file, picture="open-in-new")
        self.setLayout(column(self.job, row(self._open, STRETCH)))
        self._open.hide()

    def ask_and_save(
        self, suggestion: Path, make: Maker, then: Callable[[], object] | None = None
    ) -> None:
        def work(path: Path, progress: Progress) -> Path:
            content = make(path, progress)
            progress(1, 1)  # the last chance to cancel
            save(path, content)
            return path

        def done(path: Path) -> None:
            self.saved = path
            tell(self.job.outcome, _("Saved as {path}").format(path=path.name), "done")
            self._open.show()
            if then:
                then()

        def begin(path: Path) -> None:
            self._open.hide()
            self.job.start(lambda progress: work(path, progress), done)

        ending = suggestion.suffix
        kinds = f"{ending[1:].upper()} (*{ending})"
        ask_for_file(self, _("Save as"), suggestion, kinds, begin, saving=True)

    def _show_file(self) -> None:
        QDesktopServices.openUrl(QUrl.fromLocalFile(str(self.saved)))
