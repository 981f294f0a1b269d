"""Sending a PDF to a printer at its true size."""

from PySide6.QtCore import QBuffer, QByteArray, QRect
from PySide6.QtGui import QPageSize, QPainter
from PySide6.QtPdf import QPdfDocument
from PySide6.QtPrintSupport import QPrinter

from domain.problems import Problem
from reports.paper.limits import Unprintable
from reports.progress import Cancelled, Progress

DOTS_AN_INCH = 300


def printer_for(paper: str, flip: str = "none") -> QPrinter:
    """One-sided unless an edge to flip on is given: a player card's back must show nothing."""
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    sizes = QPageSize.PageSizeId
    printer.setPageSize(QPageSize(sizes.Letter if paper == "letter" else sizes.A4))
    modes = QPrinter.DuplexMode
    sides = {"long": modes.DuplexLongSide, "short": modes.DuplexShortSide}
    printer.setDuplex(sides.get(flip, modes.DuplexNone))
    printer.setFullPage(True)
    return printer


def opened(pdf: bytes) -> QPdfDocument:
    document = QPdfDocument()
    buffer = QBuffer(document)
    buffer.setData(QByteArray(pdf))
    buffer.open(QBuffer.OpenModeFlag.ReadOnly)
    document.load(buffer)
    return document


def send(pdf: bytes, printer: QPrinter, progress: Progress) -> None:
    """Safe on a thread of its own, so that a slow printer holds nothing up."""
    document, painter = opened(pdf), QPainter()
    last = min(printer.toPage() or document.pageCount(), document.pageCount())
    pages = range(max(0, printer.fromPage() - 1), last)
    if not painter.begin(printer):
        raise Problem(Unprintable.PRINTER_REFUSED)
    try:
        for done, page in enumerate(pages):
            progress(done, len(pages))
            if done and not printer.newPage():
                raise Problem(Unprintable.PRINTER_REFUSED)
            inches = document.pagePointSize(page) / 72
            image = document.render(page, (inches * DOTS_AN_INCH).toSize())
            size = (inches * printer.resolution()).toSize()
            painter.drawImage(QRect(0, 0, size.width(), size.height()), image)
    except Cancelled:
        printer.abort()
        raise
    finally:
        painter.end()
