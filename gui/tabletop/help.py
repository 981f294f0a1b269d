"""F1 at a table game: its rules, with the keys beside them."""

from collections.abc import Iterable, Sequence
from html import escape

from PySide6.QtWidgets import QTextBrowser, QWidget

from gui.core import style
from gui.core.style import px
from gui.widgets.basics import key_name, named, row
from gui.widgets.form import Form
from reports.words.tabletop.table_rules import Words
from resources.i18n import N_, _

_EVERYWHERE = (
    ("Ctrl+Z", N_("Undo")),
    ("Ctrl+Y", N_("Redo")),
    ("F9", N_("Pause the computer players")),
    ("F3", N_("The result sheet")),
    ("F6", N_("Print the cards and rules…")),
)


def show_table_help(
    parent: QWidget, words: Words, keys: Iterable[tuple[str, str]], settings: Sequence[str]
) -> None:
    soft = style.colours().soft
    rules = "".join(
        f"<p><b>{number}. {escape(_(rule.title))}.</b> {escape(_(rule.text))} "
        f"<i style='color:{soft}'>{escape(rule.ruling and _(rule.ruling))}</i></p>"
        for number, rule in enumerate(words.rules, 1)
    )
    listed = "".join(
        f"<tr><td><nobr><b>{escape(key_name(_(key)))}</b></nobr></td>"
        f"<td>{escape(_(what).rstrip('…'))}</td></tr>"
        for key, what in (*keys, *_EVERYWHERE)
    )
    left = _browser(_("Rules"), rules)
    title, lines = escape(_("In this game")), "<br>".join(map(escape, settings))
    agreed = f"<h3>{title}</h3><p>{lines}</p>" if settings else ""
    right = _browser(_("Keys"), f"<table cellpadding='{px(3)}'>{listed}</table>{agreed}")
    form = Form(parent, _(words.name), row((left, 3), (right, 2)))
    form.resize(min(px(1240), parent.width() - 40), parent.height() - 40)
    form.ask(left)


def _browser(title: str, html: str) -> QTextBrowser:
    browser = named(QTextBrowser(), title)
    browser.setHtml(f"<h3>{escape(title)}</h3>{html}")
    return browser
