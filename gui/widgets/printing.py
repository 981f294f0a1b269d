"""The print dialog, and the words for what became of a print job.

The dialog is our own because Qt's replaces a document's paper and sides with the printer's.
"""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QPageRanges
from PySide6.QtWidgets import QWidget

from domain.typed import as_digits
from gui.core.printing import PrintOptions, Printout, Receipt, send, withdraw
from gui.core.states import DocumentState
from gui.core.style import px
from gui.widgets.basics import button, check_box, column, label, row
from gui.widgets.fields import Choice, Incomplete, NumberField, TextField
from gui.widgets.form import Form, fields
from reports.decks import Flip
from resources.i18n import _, ngettext

MOST_COPIES = 99


class PrintDialog(Form):
    """Asks for the printer, the pages, their order and the number of copies, and prints.

    `then` is told which pages went out, counted from 1.
    """

    def __init__(
        self,
        parent: QWidget,
        state: DocumentState,
        printout: Printout,
        paper: str,
        flip: Flip,
        then: Callable[[Sequence[int]], object] | None,
    ) -> None:
        known = sorted(printout.printers, key=lambda each: not each.default)
        printer = Choice(_("Printer"), ((each.name, each.name) for each in known), state.printer)
        pages = TextField(_("Pages"), hint=_("all, or like 1-2, 7"), most=200)
        pages.setMinimumWidth(px(210))
        test = button(_("First two, as a test"), lambda: pages.setText("1-2"))
        copies, reverse = NumberField(_("Copies"), 1), check_box(_("Last page first"))
        sides = Choice(_("Sides"))
        rows = fields(printer, (_("Pages"), row((pages, 1), test)), copies)
        if flip != "none":
            rows.addRow(label(_("Sides")), sides)
        about = ngettext(
            "{pages} page of {paper}, at 100%", "{pages} pages of {paper}, at 100%", printout.pages
        ).format(pages=printout.pages, paper=paper.title())
        body = column(label(about, "strong"), rows, reverse)
        super().__init__(parent, _("Print"), body, _("Print"), self._send)
        self.printer, self.pages, self.test, self.sides = printer, pages, test, sides
        self.copies, self.reverse = copies, reverse
        self._printout, self._paper, self._flip = printout, paper, flip
        self._state, self._then = state, then
        self._two_sided = {each.name for each in known if each.two_sided}
        self.has_changes = bool  # a range of pages is not worth asking about
        test.setVisible(printout.pages > 2)
        if flip != "none":
            printer.currentIndexChanged.connect(self._offer_sides)
            self._offer_sides()

    def _offer_sides(self) -> None:
        """A printer that cannot turn a sheet over is fed the stack twice."""
        sides = [(_("fronts only, to be fed in again"), "fronts"), (_("backs only"), "backs")]
        if self.printer.value() in self._two_sided:
            sides.insert(0, (_("both, turned by the printer"), "both"))
        self.sides.set_options(sides)

    def _send(self) -> None:
        state, then, options = self._state, self._then, self._options()

        def sent(receipt: Receipt) -> None:
            _report(state, receipt)
            if then:
                then(receipt.pages)

        state.printer = options.printer
        state.start(partial(send, self._printout, options), sent)

    def _options(self) -> PrintOptions:
        pages, flip = pages_in(self.pages.text(), self._printout.pages), self._flip
        if flip != "none":
            # Whole sheets, or backs would be printed on fronts.
            fronts = sorted({page - 1 + page % 2 for page in pages})
            steps = {"both": (0, 1), "fronts": (0,), "backs": (1,)}[self.sides.value()]
            pages = [front + step for front in fronts for step in steps]
            flip = flip if self.sides.value() == "both" else "none"
        copies = self.copies.required_number(1, MOST_COPIES)
        reverse = self.reverse.isChecked()
        return PrintOptions(self.printer.value(), pages, self._paper, flip, copies, reverse)


def pages_in(text: str, count: int) -> list[int]:
    """The pages that a text like "1-2, 7" names. An empty one names all."""
    plain = as_digits(text).strip(" ,")
    ranges = QPageRanges.fromString(plain or f"1-{count}")
    if ranges.isEmpty():
        raise Incomplete(_("Write the pages like 1-2, 7."))
    if ranges.lastPage() > count:
        raise Incomplete(_("The document ends at page {last}.").format(last=count))
    return [page for page in range(1, count + 1) if ranges.contains(page)]


def stop_printing(state: DocumentState) -> None:
    if receipt := state.receipt:
        state.start(lambda _progress: withdraw(receipt), partial(_report, state))


def _report(state: DocumentState, receipt: Receipt) -> None:
    state.receipt = receipt
    tone = "warning" if receipt.cancelled or receipt.paused else "done"
    state.job.say(partial(_outcome, receipt, state.printer), tone)


def _outcome(receipt: Receipt, printer: str) -> str:
    """What is known of a print job. Whether paper came out is not."""
    if receipt.cancelled:
        said = _("Stopped. Pages that “{printer}” already has may still print: {pages} at most.")
    elif receipt.paused:
        said = _("The job is waiting, because “{printer}” is paused or reports a fault.")
    else:
        said = ngettext(
            "{pages} page is in the queue of “{printer}”.",
            "{pages} pages are in the queue of “{printer}”.",
            len(receipt.pages),
        )
    return said.format(printer=printer, pages=len(receipt.pages))
