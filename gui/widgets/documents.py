"""Making a document in the background, and saving or printing it where the user says."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFileDialog, QWidget

from domain.files.faults import check_ending
from domain.files.header import ENDING
from domain.files.saving import save
from gui.core.states import DocumentState
from gui.widgets.basics import STRETCH, button, column, row
from gui.widgets.fields import Choice, bind
from gui.widgets.job_bar import JobBar
from reports.progress import Progress
from resources.i18n import LANGUAGES, _, language, speaking

Document = Callable[[Progress], bytes]
Maker = Callable[[Path, Progress], bytes]  # where the file's ending decides what is made


def in_language(code: str, make: Document) -> Document:
    def translated(progress: Progress) -> bytes:
        with speaking(code):
            return make(progress)

    return translated


def ask_for_file(
    parent: QWidget,
    title: str,
    start: Path,
    kinds: str,
    then: Callable[[Path], object],
    *,
    saving: bool = False,
) -> None:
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


def open_outside(path: Path) -> None:
    """In whatever the system opens it with."""
    QDesktopServices.openUrl(QUrl.fromLocalFile(str(path)))


def language_choice(state: DocumentState) -> Choice:
    names = ((each.name, code) for code, each in LANGUAGES.items())
    bind(choice := Choice(_("Language"), names, language()), state, "language")
    return choice


def paper_choice(state: DocumentState) -> Choice:
    # Not by the locale: many a European laptop is set to American English.
    bind(choice := Choice(_("Paper"), [("A4", "a4"), ("Letter", "letter")]), state, "paper")
    return choice


class Saver(QWidget):
    """Saves or prints a document in its state's job, and shows how that goes.

    The job may outlive this widget, so a `then` given here must not use any widget.
    """

    def __init__(self, state: DocumentState) -> None:
        super().__init__()
        self.state, self.job, self.bar = state, state.job, JobBar(state.job)
        self._open = button(_("Open it"), self._show_file, picture="open-in-new")
        self.setLayout(column(self.bar, row(self._open, STRETCH)))
        self.job.changed.connect(self._refresh)
        self._refresh()

    def ask_and_save(
        self, suggestion: Path, make: Maker, then: Callable[[], object] | None = None
    ) -> None:
        def work(path: Path, progress: Progress) -> Path:
            if path.suffix.lower() == ENDING:  # no document may take a game's place
                check_ending(path, suggestion.suffix)
            content = make(path, progress)
            progress(1, 1)  # the last chance to cancel
            save(path, content)
            return path

        state = self.state

        def done(path: Path) -> None:
            state.saved = path
            state.job.say(lambda: _("Saved as {path}").format(path=path.name), "done")
            if then:
                then()

        def begin(path: Path) -> None:
            state.saved = None
            state.job.start(partial(work, path), done)

        ending = suggestion.suffix
        kinds = f"{ending[1:].upper()} (*{ending})"
        ask_for_file(self, _("Save as"), suggestion, kinds, begin, saving=True)

    def ask_and_print(
        self,
        make: Document,
        paper: str,
        then: Callable[[], object] | None = None,
        *,
        flip: str = "none",
    ) -> None:
        from PySide6.QtPrintSupport import QPrintDialog  # with the PDF engine, slow to load

        from gui.widgets import printing

        job = self.job

        def sent(_nothing: None) -> None:
            job.say(lambda: _("Sent to the printer."), "done")
            if then:
                then()

        printer = printing.printer_for(paper, flip)
        dialog = QPrintDialog(printer, self)
        if dialog.exec():
            self.state.saved = None
            job.start(lambda progress: printing.send(make(progress), printer, progress), sent)
        dialog.deleteLater()

    def _refresh(self) -> None:
        self._open.setVisible(self.state.saved is not None)

    def _show_file(self) -> None:
        if self.state.saved:
            open_outside(self.state.saved)
