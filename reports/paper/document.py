"""Pages: their size, margins and footer."""

import io
from collections.abc import Callable, Sequence
from itertools import accumulate
from threading import Lock
from typing import Any

from reportlab import rl_config
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import BaseDocTemplate, Flowable, Frame, PageTemplate

from domain.progress import Progress
from reports.paper.fonts import font, wrapped
from reports.paper.limits import PAPERS
from reports.paper.pen import SOFT, Box, Pen
from resources.i18n import _, language

EDGE = 10.5  # printers cannot reach the outer 10 mm at the sides
HEAD = 13.3  # nor 13 mm at the top and bottom
FOOTER = 5.0

_ONE_AT_A_TIME = Lock()  # reportlab's fonts are shared, and not safe between threads

Footer = Callable[[Pen, Box, int], None]


def pdf(
    story: Sequence[Flowable],
    title: str,
    footer: Footer,
    progress: Progress,
    margin: float = EDGE,
    paper: str | tuple[float, float] = "a4",
) -> bytes:
    """Lay the story out on pages within the margins, each with the footer."""
    width, height = PAPERS[paper] if isinstance(paper, str) else paper
    top, bottom = max(margin, HEAD), max(margin, HEAD + FOOTER)
    body = Box(margin, top, width - 2 * margin, height - top - bottom)

    def finish_page(canvas: Canvas, document: Any) -> None:
        strip = Box(body.x, height - HEAD - FOOTER + 1, body.width, FOOTER - 1)
        footer(Pen(canvas, height), strip, document.page)
        canvas.setViewerPreference("PrintScaling", "None")

    def count(kind: str, value: int) -> None:
        if kind == "PROGRESS":
            progress(max(0, value), len(story))

    place = (body.x * mm, (height - body.bottom) * mm, body.width * mm, body.height * mm)
    rl_config.useA85 = 0  # it only makes the file larger and slower
    output = io.BytesIO()
    document = BaseDocTemplate(
        output,
        pagesize=(width * mm, height * mm),
        pageTemplates=[PageTemplate(frames=[Frame(*place, 0, 0, 0, 0)], onPageEnd=finish_page)],
        title=title,
        author="",
        subject="",
        creator="Suitors",
        lang=language(),
        initialFontName=font("Regular"),  # or an unembedded Helvetica is listed
    )
    document.setProgressCallBack(count)
    with _ONE_AT_A_TIME:
        document.build(list(story))
    return output.getvalue()


def numbered(title: str) -> Footer:
    def footer(pen: Pen, strip: Box, page: int) -> None:
        left, right = strip.split_right(12)
        pen.text(left, title, 8, colour=SOFT)
        pen.text(right, str(page), 8, align="right", colour=SOFT)

    return footer


def with_ruler(*titles: str) -> Footer:
    """A footer with a ruler to check the printer's scale, the titles and the page's number."""

    def footer(pen: Pen, strip: Box, page: int) -> None:
        ruler, right = strip.inset(0.2).split_left(136)
        pen.stencil("ruler", ruler, _ruler)
        name, number = right.split_right(7)
        fitting = next(wrapped(" · ".join(titles), name.width, 7.5, "Bold"))
        whole = [each for each in accumulate(titles, "{} · {}".format) if fitting.startswith(each)]
        shown = whole[-1] if whole else fitting  # only the first title may be cut short
        pen.text(name, shown, 7.5, "Bold", "right")
        pen.text(number, str(page), 6.5, align="right", colour=SOFT)

    return footer


def _ruler(pen: Pen, strip: Box) -> None:
    ruler, note = strip.split_left(100, gap=2)
    pen.underline(ruler, colour=SOFT)
    for tick in range(0, 101, 10):
        top = ruler.bottom - (2.4 if tick % 50 == 0 else 1.4)
        pen.line((ruler.x + tick, top), (ruler.x + tick, ruler.bottom), weight=0.2, colour=SOFT)
    pen.text(note, _("100 mm when printed at 100%"), 6.5, colour=SOFT)
