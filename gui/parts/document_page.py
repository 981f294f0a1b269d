"""The one page on which a document is chosen, previewed, saved and printed."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar, cast

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QHideEvent, QImage, QPainter
from PySide6.QtWidgets import QLayout, QWidget

from domain.files.faults import check_ending
from domain.files.header import ENDING
from domain.files.saving import save
from domain.problems import Problem
from domain.progress import Progress
from gui.core.states import DocumentState
from gui.core.style import APART, NEAR, TIGHT
from gui.widgets.basics import STRETCH, Part, button, check_box, column, on_key, panel, row, sized
from gui.widgets.documents import ask_for_file, open_outside, say_saved
from gui.widgets.fields import Choice, bind
from gui.widgets.form import Form
from gui.widgets.job_bar import JobBar
from gui.widgets.preview import ONE_SIDED, Preview, settling
from gui.widgets.screens import OptionalSession, Page, S
from reports.decks import Flip
from reports.results import Diplomas
from resources.i18n import LANGUAGES, _, language, speaking

if TYPE_CHECKING:
    from gui.core.printing import Printout

PDF = Path("document.pdf")  # asks a `Maker` for a PDF that is not saved as such
PICTURE_DOTS_AN_INCH = 150

T = TypeVar("T")
Maker = Callable[[Path, Progress], bytes]  # where the file's ending decides what is made


class Offer(NamedTuple):
    """A document as it is chosen now. `make` and `proof` run in a job, in its language.

    The job may outlive the page, so `saved` and `printed` must not use any widget.
    """

    name: str  # of its file, without the ending
    make: Maker
    proof: Callable[[], Problem | None] = lambda: None  # finds what to warn of
    saved: Callable[[], object] | None = None
    printed: Callable[[Sequence[int]], object] | None = None  # is told the pages, from 1
    flip: Flip = "none"


class _Prepared(NamedTuple):
    """A document that a job has made ready to print."""

    offer: Offer
    paper: str
    printout: "Printout"


class Saver(QWidget):
    """Shows how the saving or printing goes, with a button to open the file or stop the printer."""

    def __init__(self, state: DocumentState) -> None:
        super().__init__()
        self.state, self.job, self.bar = state, state.job, JobBar(state.job)
        self._open = button(_("Open it"), self._show_file, picture="open-in-new")
        self.stop_button = button(_("Stop printing"), self._stop_printing, picture="printer-off")
        self.setLayout(row((self.bar, 1), self._open, self.stop_button))
        self.job.changed.connect(self._refresh)
        self._refresh()

    def is_busy(self) -> bool:
        """Whether to wait, as new work would cut a print job short without a word."""
        if self.job.running:
            self.job.say(lambda: _("Wait until this is done, or cancel it."), "warning")
        return self.job.running

    def _stop_printing(self) -> None:
        from gui.widgets.printing import stop_printing

        stop_printing(self.state)

    def _refresh(self) -> None:
        self._open.setVisible(self.state.saved is not None)
        self.stop_button.setVisible(bool(self.state.receipt and self.state.receipt.queued_as))

    def _show_file(self) -> None:
        if self.state.saved:
            open_outside(self.state.saved)


class DocumentPage(Page[OptionalSession]):
    """Base of the pages with a document's choices on the left, and its preview on the right."""

    def __init__(
        self, session: OptionalSession, state: DocumentState, folder: Path, advice: str = ONE_SIDED
    ) -> None:
        super().__init__(session)
        self._state, self._folder = state, folder
        self._is_stale = True  # the preview does not show what is chosen
        self._later = settling(self, self.refresh)
        spoken = ((each.name, code) for code, each in LANGUAGES.items())
        self.language = Choice(_("Language"), spoken, language())
        # Not by the locale: many a European laptop is set to American English.
        self.paper = Choice(_("Paper"), [("A4", "a4"), ("Letter", "letter")])
        self._bind("language", "paper")
        self.print_button = button(_("Print…"), self._print, "primary", key="Ctrl+P")
        self.save = button(_("Save as PDF…"), self._save_pdf)
        self.picture = button(_("As a picture…"), self._save_picture, "small")
        self.picture.setToolTip(_("Saves the first page, to send by phone"))
        self.saver, self.preview = Saver(state), Preview(self, advice, self.picture)
        on_key(self, "Ctrl+P", self.print_button.click)
        state.job.finished.connect(self._ask_how_to_print)

    def enter(self) -> None:
        self.save.setFocus()

    def refresh(self) -> None:
        if self._is_stale and self.isVisible():
            self._is_stale = False
            self._show_preview()

    def hideEvent(self, event: QHideEvent) -> None:
        if self.preview.job.running:  # it would slow the keys on the next page
            self.preview.clear()
            self._is_stale = True

    def _offer(self) -> Offer | None:
        """The PDF as it is chosen, or None if the choices are not complete."""
        raise NotImplementedError

    def _bind(self, *names: str) -> None:
        """Tie these fields to the state's attributes of the same names, and follow them."""
        for name in names:
            bind(field := getattr(self, name), self._state, name)
            signals = ("currentIndexChanged", "textChanged", "toggled")
            next(getattr(field, s) for s in signals if hasattr(field, s)).connect(self._changed)

    def _lay_out(
        self, choices: Sequence[Part], *, width: int = 0, above: Part | None = None
    ) -> None:
        """Arrange the page. With no width, the choices take half of it."""
        left = sized(panel(column(*choices, margin=APART)), width)
        right = column(*filter(None, [above]), (self.preview, 1), self.saver, gap=TIGHT)
        self.setLayout(row((left, 1), (right, 1), gap=NEAR, margin=NEAR))

    def _buttons(self, *more: QWidget) -> QLayout:
        return row(self.print_button, self.save, STRETCH, *more, gap=TIGHT)

    def _changed(self) -> None:
        self._is_stale = True
        self._later.start()

    def _follow(self) -> None:
        self._is_stale = True
        super()._follow()

    def _show_preview(self) -> None:
        if offer := self._offer():
            self.preview.show_pdf(self._spoken(partial(offer.make, PDF)), self._spoken(offer.proof))

    def _spoken(self, work: Callable[..., T]) -> Callable[..., T]:
        """The work, done in the document's language."""
        code = self.language.value()

        def translated(*given: object) -> T:
            with speaking(code):
                return work(*given)

        return translated

    def _save(self, offer: Offer, ending: str) -> None:
        """Ask where to save, then make the document and write it there."""
        state, make = self._state, self._spoken(offer.make)

        def write(path: Path, progress: Progress) -> Path:
            if path.suffix.lower() == ENDING:  # no document may take a game's place
                check_ending(path, ending)
            content = make(path, progress)
            progress(1, 1)  # the last chance to cancel
            save(path, content)
            return path

        def done(path: Path) -> None:
            state.saved = path
            say_saved(state.job, path)
            if offer.saved:
                offer.saved()

        def begin(path: Path) -> None:
            state.start(partial(write, path), done)

        if not self.saver.is_busy():
            start, kinds = self._folder / (offer.name + ending), f"{ending[1:].upper()} (*{ending})"
            ask_for_file(self, _("Save as"), start, kinds, begin, saving=True)

    def _save_pdf(self) -> None:
        if offer := self._offer():
            self._save(offer, ".pdf")

    def _save_picture(self) -> None:
        if offer := self._offer():
            self._save(Offer(offer.name, partial(first_page, offer.make)), ".png")

    def _print(self) -> None:
        from gui.core.printing import printout_of  # with the PDF engine, slow to load

        if not (offer := self._offer()) or self.saver.is_busy():
            return
        make, paper = self._spoken(offer.make), self.paper.value()

        def prepare(progress: Progress) -> _Prepared:
            printout = printout_of(make(PDF, progress))
            progress(1, 1)
            return _Prepared(offer, paper, printout)

        job = self._state.job
        self._state.start(prepare, lambda _prepared: job.say(str))  # it may have said to wait

    def _ask_how_to_print(self, result: object) -> None:
        """Go on with a printout that the job has prepared, unless the user has left the page."""
        if isinstance(result, _Prepared) and self.isVisible():
            from gui.widgets.printing import PrintDialog

            offer, paper, printout = result
            if printout.printers:
                PrintDialog(self, self._state, printout, paper, offer.flip, offer.printed).ask()
            else:
                self._offer_to_save(offer, printout)

    def _offer_to_save(self, offer: Offer, printout: "Printout") -> None:
        advice = _(
            "This computer has no printer installed. "
            "Save the PDF, and print it from another computer at 100%."
        )
        saved = offer.printed and partial(offer.printed, range(1, printout.pages + 1))
        made = Offer(offer.name, lambda _path, _progress: printout.pdf, saved=saved)
        form = Form(self, _("No printer"), advice, _("Save as PDF…"), lambda: None)
        form.accepted.connect(partial(self._save, made, ".pdf"))
        form.ask()


def first_page(make: Maker, path: Path, progress: Progress) -> bytes:
    from gui.core.printing import opened  # with the PDF engine, slow to load

    check_ending(path, ".png")
    document, png = opened(make(PDF, progress)), QBuffer()
    size = (document.pagePointSize(0) * PICTURE_DOTS_AN_INCH / 72).toSize()
    paper = QImage(size, QImage.Format.Format_RGB32)
    paper.fill("white")  # a PDF's page is transparent, which a phone may show as black
    with QPainter(paper) as painter:
        painter.drawImage(0, 0, document.render(0, size))
    paper.save(png, "PNG")  # type: ignore[call-overload]
    return bytes(png.data().data())


@dataclass
class ReportState(DocumentState):
    """The choices for a game's or a camp's results."""

    document: str | None = None  # diplomas, or whatever else is chosen in place of the report
    names: bool = False
    full: bool = False  # a field game's report, with its sieges and tables


class ReportPage(DocumentPage[S]):
    """Base of the pages for results: a report or diplomas, and spreadsheets.

    Children are named only where that is ticked, and on their own diplomas.
    """

    def __init__(self, session: S, report: str, *more: tuple[str, str]) -> None:
        """`report` names the first of the documents. The subclass offers any `more` itself."""
        self.state = session.states[ReportState]
        super().__init__(session, self.state, session.folder)
        self.document = Choice(
            _("What to print"),
            [
                (report, None),
                *more,
                (_("A diploma for each team"), "teams"),
                (_("A diploma for each child"), "children"),
            ],
        )
        self.names = check_box(_("Name the players, not only the teams"))
        self.excel = button("Excel…", partial(self._export, ".xlsx"))
        self._bind("document", "names")
        self.document.currentIndexChanged.connect(self._show_names)
        self._show_names()

    def _report(self, *, names: bool, diplomas: Diplomas | None = None) -> Offer:
        """The results, in whatever form the ending of their file asks for."""
        raise NotImplementedError

    def _offer(self) -> Offer:
        diplomas = cast(Diplomas | None, self.state.document)
        offer = self._report(names=self.state.names or diplomas == "children", diplomas=diplomas)
        if diplomas:
            name = _("{game} - team diplomas") if diplomas == "teams" else _("{game} - diplomas")
            return Offer(self._named(name), partial(_only_pdf, offer.make), offer.proof)
        return offer

    def _export(self, ending: str) -> None:
        self._save(self._report(names=self.state.names), ending)

    def _named(self, pattern: str) -> str:
        return pattern.format(game=self.session.file.path.stem)

    def _show_names(self) -> None:
        self.names.setEnabled(self.state.document in (None, "teams"))  # the rest have no choice


def _only_pdf(make: Maker, path: Path, progress: Progress) -> bytes:
    """Refuse another ending typed in the dialog: it would give a spreadsheet with the names."""
    check_ending(path, ".pdf")
    return make(path, progress)
