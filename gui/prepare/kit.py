"""Choosing what to print before the game."""

from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QFrame

from gui.session import Session
from gui.theme import APART, WIDE, px
from gui.widgets.basics import STRETCH, button, column, label, row, styled, tell
from gui.widgets.documents import Saver, language_choice
from gui.widgets.fields import Incomplete, NumberField
from gui.widgets.form import fields
from reports.kit import ITEMS, Order
from reports.paper.limits import MAX_CARDS
from reports.progress import Progress
from resources.i18n import _


class KitPanel(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        styled(self, "panel")
        self._session = session
        self.items = {item: QCheckBox(_(name)) for item, name in ITEMS.items()}
        for box in self.items.values():
            box.setChecked(True)
        self.cards = NumberField(_("Player cards for each team"), hint=_("5 a player"))
        self.cards.setFixedWidth(px(110))
        self.language = language_choice()
        self.save = button(
            _("Save the cards as PDF…"), self._save, "primary", picture="file-pdf-box"
        )
        self.saver = Saver()
        about = _("Drawn from this game's ruleset. Print on A4 at 100%; black and white is enough.")
        self.setLayout(
            column(
                label(_("Cards"), "title"),
                label(about, "soft", wrap=True),
                *self.items.values(),
                fields(self.cards, self.language),
                row(self.save, STRETCH),
                self.saver,
                STRETCH,
                gap=APART,
                margin=WIDE,
            )
        )

    def _save(self) -> None:
        try:
            cards = self.cards.required_number(0, MAX_CARDS) if self.cards.text() else None
        except Incomplete as incomplete:
            tell(self.saver.job.outcome, str(incomplete), "danger")
            return
        order = Order(tuple(item for item, box in self.items.items() if box.isChecked()), cards)
        state, game = self._session.game.fork().state, self._session.file.path

        def make(_path: Path, progress: Progress) -> bytes:
            from reports.kit.assemble import kit_pdf  # reportlab is slow to load

            return kit_pdf(state, order, progress)

        suggestion = self._session.folder / _("{game} - cards.pdf").format(game=game.stem)
        self.saver.ask_and_save(suggestion, self.language.value(), make)
