"""What the model is told: the camp, and the assumptions."""

from msgspec import structs
from PySide6.QtWidgets import QWidget

from domain.lab.camp import (
    MOST_GAMES,
    MOST_MINUTES,
    USUAL_GAMES,
    Assumptions,
    Camp,
    bounds,
    sizes_in,
)
from gui.core.style import APART, TIGHT, px
from gui.lab.subject import Subject
from gui.widgets.basics import STRETCH, Elided, button, column, label, row, set_tip
from gui.widgets.digits import as_digits
from gui.widgets.fields import NumberField, TextField
from reports.words.lab import ASSUMPTIONS
from resources.i18n import _


class CampFields(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.sizes = TextField(_("Team sizes, the host's first"), most=200)
        self.minutes = NumberField(_("Minutes"))
        self.games, self.seed = NumberField(_("Games"), USUAL_GAMES), NumberField(_("Seed"), 1)
        set_tip(self.seed, _("The same seed gives the same games."))
        captioned = (
            (column(Elided(each.accessibleName(), "small"), each, gap=0), each is self.sizes)
            for each in (self.sizes, self.minutes, self.games, self.seed)
        )
        self.setLayout(row(*captioned))

    def show_subject(self, subject: Subject) -> None:
        self.sizes.setText(", ".join(map(str, subject.sizes)))
        self.minutes.setText(str(subject.minutes))

    def camp(self) -> Camp:
        sizes = sizes_in(as_digits(self.sizes.required()))
        return Camp(sizes, self.minutes.required_number(1, MOST_MINUTES))

    def number_of_games(self) -> int:
        return self.games.required_number(1, MOST_GAMES)


class AssumptionFields(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.fields: dict[str, NumberField] = {}
        self.reset = button(_("Reset"), self._show_usual, "small")
        layout = column(
            row(label(_("Assumptions"), "heading"), STRETCH, self.reset), gap=TIGHT, margin=APART
        )
        for name, (caption, meaning) in ASSUMPTIONS.items():
            words, field = Elided(_(caption)), NumberField(_(caption))
            field.setFixedSize(px(60), px(30))
            self.fields[name] = field
            for each in (words, field):
                set_tip(each, f"{_(caption)}. {_(meaning)}")
            layout.addLayout(row((words, 1), field))
        layout.addStretch()
        self.setLayout(layout)
        self._show_usual()

    def assumptions(self) -> Assumptions:
        return Assumptions(
            **{name: field.required_number(*bounds(name)) for name, field in self.fields.items()}
        )

    def _show_usual(self) -> None:
        for name, value in structs.asdict(Assumptions()).items():
            self.fields[name].setText(str(value))
