"""The verdict, as large as the screen allows, to be read aloud."""

from html import escape

from PySide6.QtCore import QSize, QUrl
from PySide6.QtGui import QResizeEvent, QTextDocument
from PySide6.QtWidgets import QTextBrowser

from gui.core import style
from gui.core.style import px
from gui.widgets.basics import named
from gui.widgets.icons import BADGE_WIDTH, badge_pixmap
from reports.words.verdicts import FightWords
from resources.i18n import _

# Size, and whether each order gets a line of its own: the first that fits is taken.
_SETTINGS = [(size, True) for size in (26, 24, 22, 20)] + [
    (size, False) for size in range(20, 15, -1)
]


class VerdictView(QTextBrowser):
    def __init__(self) -> None:
        super().__init__()
        named(self, _("Verdict"))
        self._content: list[FightWords] | list[str] | None = None
        self._laid_out_for = QSize()

    def show_content(self, content: list[FightWords] | list[str]) -> None:
        """The fights, or some paragraphs of advice in their place."""
        if content != self._content:
            self._content = content
            self._lay_out()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        # Not when only a scroll bar has come: that happens in the middle of laying out.
        if self.size() != self._laid_out_for:
            self._laid_out_for = self.size()
            self._lay_out()

    def _lay_out(self) -> None:
        fights = [each for each in self._content or () if isinstance(each, FightWords)]
        if not fights:
            css = f"font-size:{px(18)}px; color:{style.colours().soft}"
            self.setHtml(
                "".join(f"<p style='{css}'>{escape(str(p))}</p>" for p in self._content or ())
            )
            return
        trial = QTextDocument()
        trial.setDefaultFont(self.font())
        trial.setTextWidth(self.width())
        _add_badges(trial, fights)
        for size, listed in _SETTINGS:
            html = _html(fights, size, listed)
            trial.setHtml(html)
            if trial.size().height() <= self.height():
                break
        _add_badges(self.document(), fights)
        self.setHtml(html)


def _add_badges(document: QTextDocument, fights: list[FightWords]) -> None:
    for team in {fight.team for fight in fights}:
        kind = QTextDocument.ResourceType.ImageResource
        document.addResource(kind, QUrl(_badge_url(team.letter, team.colour)), badge_pixmap(team))


def _badge_url(letter: str, colour: str) -> str:
    return f"badge:{ord(letter)}-{colour[1:]}"


def _html(fights: list[FightWords], size: int, listed: bool) -> str:
    height = px(size * 1.15)
    cell = f"<td style='font-size:{px(size)}px; padding:0 {px(8)}px {px(size * 0.4)}px 0'>"
    rows = []
    for number, fight in enumerate(fights, 1):
        source = _badge_url(fight.team.letter, fight.team.colour)
        badge = f"<img src='{source}' width='{round(height * BADGE_WIDTH)}' height='{height}'>"
        head = f"<b>{escape(fight.matchup)}: {escape(fight.outcome)}.</b>"
        words = ("<br>" if listed else " ").join([head, *map(escape, fight.orders)])
        rows.append(f"<tr>{cell}{number}</td>{cell}{badge}</td>{cell}{words}</td></tr>")
    return f"<table cellspacing='0'>{''.join(rows)}</table>"
