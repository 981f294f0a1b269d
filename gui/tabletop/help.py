"""The help of a table game: its rules, with its examples, settings and keys beside them."""

from collections.abc import Iterable, Sequence
from html import escape

from PySide6.QtCore import QRectF, QSize, QUrl
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QTextBrowser, QWidget

from domain.tabletop.sixteen.grid import SIDE, Grid, Line, open_sum
from domain.tabletop.toss.cards import KINDS, loose
from domain.tabletop.toss.decks import DECKS
from gui.core import style
from gui.core.style import px
from gui.tabletop.sixteen import cards
from gui.tabletop.toss.painting import PlayerDeck, icon_pixmap, paint_card, placed
from gui.widgets.basics import key_name, named, row
from gui.widgets.form import Form
from gui.widgets.icons import drawn
from reports.decks.sixteen_looks import bent_line, chain
from reports.decks.toss_faces import PILE, looks
from reports.words.tabletop import sixteen, toss
from reports.words.tabletop.rules import WORDS
from resources.i18n import N_, _

_EVERYWHERE = (
    ("Ctrl+Z", N_("Undo")),
    ("Ctrl+Y", N_("Redo")),
    ("F9", N_("Pause the computer players")),
    ("F3", N_("The result sheet")),
    ("F6", N_("Print the cards and rules…")),
)


def show_table_help(
    parent: QWidget, game: str, keys: Iterable[tuple[str, str]], settings: Sequence[str]
) -> None:
    words, soft = WORDS[game], style.colours().soft
    left, right = named(QTextBrowser(), _("Rules")), named(QTextBrowser(), _("Examples and keys"))
    rules = "".join(
        f"<p><b>{number}. {escape(_(rule.title))}.</b> {escape(_(rule.text))} "
        f"<i style='color:{soft}'>{escape(rule.ruling and _(rule.ruling))}</i></p>"
        for number, rule in enumerate(words.rules, 1)
    )
    listed = _table(
        (f"<nobr><b>{escape(key_name(_(key)))}</b></nobr>", _(what).rstrip("…"))
        for key, what in (*keys, *_EVERYWHERE)
    )
    agreed = _section(_("In this game"), "<br>".join(map(escape, settings))) if settings else ""
    examples = {"toss": _toss_examples, "sixteen": _sixteen_examples}[game](right)
    left.setHtml(_section(_("Rules"), rules))
    right.setHtml(examples + agreed + _section(_("Keys"), listed))
    Form(parent, _(words.name), row((left, 1), (right, 1)), large=True).ask(left)


def _shown(page: QTextBrowser, picture: QPixmap) -> str:
    """The HTML that shows a picture on this page."""
    name, document = str(picture.cacheKey()), page.document()
    document.addResource(document.ResourceType.ImageResource, QUrl(name), picture)
    return f"<img src='{name}' align='middle'>"


def _section(title: str, html: str) -> str:
    return f"<h3>{escape(title)}</h3><div>{html}</div>"


def _table(rows: Iterable[tuple[str, str]]) -> str:
    """A table from rows of some HTML and the plain text that explains it."""
    cells = (
        f"<tr><td>{html}</td><td valign='middle'>{escape(text)}</td></tr>" for html, text in rows
    )
    return f"<table cellpadding='{px(3)}'>{''.join(cells)}</table>"


def _toss_examples(page: QTextBrowser) -> str:
    def paint_pile(painter: QPainter, area: QRectF) -> None:
        with placed(painter, *area.center().toTuple(), area.height() / 114):
            for deck, pose in PILE:
                colour = looks().decks[deck].colour
                with placed(painter, pose.x, pose.y, 1, pose.angle):
                    paint_card(painter, PlayerDeck(deck, colour), DECKS[deck][0])

    icons = {kind: _shown(page, icon_pixmap(loose(kind, 6), 30)) for kind in KINDS}
    key = _table((icons[k], f"{_(toss.ICON_NAMES[k])}: {_(toss.ICON_MEANINGS[k])}") for k in KINDS)
    pile = _shown(page, drawn(QSize(px(180), px(130)), paint_pile))
    example = f"{_table([(pile, _(toss.COVERING))])}<p>{escape(_(toss.EXAMPLE))}</p>"
    return _section(_("Icons"), key + example)


def _sixteen_examples(page: QTextBrowser) -> str:
    def picture(grid: Grid, line: Line) -> str:
        def paint(painter: QPainter, area: QRectF) -> None:
            side = area.width() / SIDE
            for cell, card in enumerate(grid):
                if card:
                    painter.setOpacity(1 if cell in line or not line else 0.4)
                    place = QRectF(cell % SIDE * side, cell // SIDE * side, side - 2, side - 2)
                    cards.paint_card(painter, place, card.value)

        return _shown(page, drawn(QSize(px(128), px(128)), paint))

    steps = list(chain())
    told = escape(_(sixteen.CHAIN).format(sum=open_sum(steps[-1][0])))
    grids = " → ".join(picture(*step) for step in steps)
    bent = _section(_("A bent line"), picture(*bent_line()))
    return _section(_("A chain"), f"{grids}<p>{told}</p>") + bent
