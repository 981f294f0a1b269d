"""F1: the keys and the rules."""

from collections.abc import Iterable
from html import escape

from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QMenuBar, QTabWidget, QTextBrowser

from domain.files.ruleset_file import shipped_rules
from domain.siege.state import State
from gui.core import style
from gui.core.style import px
from gui.core.workspace import Workspace
from gui.widgets.basics import column, key_name, named, on_key
from gui.widgets.form import Form
from reports.words import rulebook
from reports.words.camp import METHODS
from resources.i18n import _


def show_help(parent: QMainWindow, workspace: Workspace) -> None:
    title, menus, session = _("Keys and rules"), parent.menuBar(), workspace.field_game
    if workspace.view in ("new camp", "camp"):
        pages = {title: _beside_menu_keys(_camp(), menus)}
    else:
        state = session.state if session else State(shipped_rules())
        keys = _beside_menu_keys(_keys(), menus)
        pages = {_("Keys"): keys, _("Rules"): _rules(state), _("Tables"): _tables(state)}
    tabs = named(QTabWidget(tabBarAutoHide=True), title)
    for name, html in pages.items():
        browser = named(QTextBrowser(), name)
        browser.document().setDocumentMargin(px(12))
        browser.setHtml(html)
        tabs.addTab(browser, name)

    def turn(step: int) -> None:
        tabs.setCurrentIndex((tabs.currentIndex() + step) % tabs.count())
        tabs.currentWidget().setFocus()

    form = Form(parent, title, column(tabs))
    on_key(form, "Left", lambda: turn(-1))
    on_key(form, "Right", lambda: turn(1))
    form.resize(min(px(1100), parent.width() - 40), parent.height() - 40)
    form.ask(tabs.currentWidget())


def _camp() -> str:
    ways = {
        "place": _(
            "Each stage gives points for the places, however close it was, and they add up."
        ),
        "share": _(
            "Each stage shares out 100% by the scores, so a clear win counts for more, "
            "and the shares are averaged."
        ),
        "sum": _("The scores of all the stages add up, just as they were typed."),
    }
    scoring = "".join(
        f"<p><b>{escape(_(name))}</b><br>{escape(ways[way])}</p>" for way, name in METHODS.items()
    )
    stage = [
        ("Enter", _("Next team. On the last: save the stage")),
        (key_name("Ctrl+Enter"), _("Save the stage")),
    ]
    title = escape(_("Way of scoring"))
    return f"<h3>{title}</h3>{scoring}" + _listing(_("Stage"), stage)


def _beside_menu_keys(left: str, menus: QMenuBar) -> str:
    native = QKeySequence.SequenceFormat.NativeText
    everywhere = [
        (action.shortcut().toString(native), action.text().rstrip("…"))
        for menu in menus.findChildren(QMenu)
        for action in menu.actions()
        if not action.shortcut().isEmpty()
    ]
    # F1 first.
    everywhere.sort(key=lambda pair: int(pair[0][1:]) if pair[0][1:].isdecimal() else 99)
    right = _listing(_("Everywhere"), everywhere)
    cell = f"width='60%' style='padding-right:{px(14)}px'"
    return f"<table width='100%'><tr><td {cell}>{left}</td><td>{right}</td></tr></table>"


def _keys() -> str:
    siege = [
        ("6 2 Enter", _("An attacker of strength 6, blocked by a 2")),
        ("pe6  pe=6", _("The first letters of a name, with the strength on the card")),
        ("?", _("A fighter whose card is shown later")),
        (_("Space"), _("Next fighter; + on the number pad")),
        ("Enter", _("Next attacker. On an empty row: next step. At the verdict: record")),
        (",", _("This row's team; / on the number pad")),
        (".", _("This row's target; * on the number pad")),
        ("-", _("The besieged base")),
        ("1!", _("A card worn down to 1 or 0 that still has upgrades")),
        ("↑ ↓", _("Another row; the last is for defenders who block nobody")),
        ("Backspace", _("Remove the last fighter")),
        ("Del", _("Remove the row")),
        ("PgUp PgDn", _("Scroll a long verdict")),
        (key_name("Ctrl+H"), _("Hide typed strengths too")),
        ("Esc", _("Back to the first step, or discard the siege")),
    ]
    ledger = [
        ("Enter", _("After a few letters of a name: take that card")),
        ("1–7", _("Withdraw, home, duel, confiscate, pool, correct, rename")),
        ("A–Z", _("Buy the upgrade with that letter")),
    ]
    count = [
        ("Enter", _("Next figure. On the last: record the paper")),
        ("↑ ↓", _("Record, and go to the previous or next paper")),
        (".", _("Take the live figure for an unreadable one")),
    ]
    journal = [("Del", _("Void or restore the entry")), ("Enter", _("Correct the entry"))]
    pages = {_("Siege"): siege, _("Ledger"): ledger, _("Journal"): journal, _("Count"): count}
    return "".join(_listing(title, keys) for title, keys in pages.items())


def _listing(title: str, keys: Iterable[tuple[str, str]]) -> str:
    cell = f"style='padding-right:{px(14)}px; white-space:nowrap'"
    rows = "".join(
        f"<tr><td {cell}><b>{escape(key)}</b></td><td>{escape(what)}</td></tr>"
        for key, what in keys
    )
    return f"<h3>{escape(title)}</h3><table>{rows}</table>"


def _rules(state: State) -> str:
    parts = []
    for title, paragraphs in rulebook.chapters(state.rules, state.theme):
        parts.append(f"<h3>{escape(title)}</h3>")
        for number, text, ruling in paragraphs:
            ours = f" <span style='color:{style.colours().soft}'><i>{escape(ruling)}</i></span>"
            parts.append(f"<p><b>{number}</b> {escape(text)}{ours}</p>")
    return "".join(parts)


def _tables(state: State) -> str:
    parts = []
    for title, (head, *rows) in rulebook.tables(state.rules, state.theme):
        body = _row(head, "<td><b>{}</b></td>") + "".join(map(_row, rows))
        parts.append(
            f"<h3>{escape(title)}</h3><table cellpadding='{px(3)}' width='100%'>{body}</table>"
        )
    return "".join(parts)


def _row(cells: Iterable[str], form: str = "<td>{}</td>") -> str:
    return f"<tr>{''.join(form.format(escape(cell)) for cell in cells)}</tr>"
