"""The right of the count: the footer of each of the host's building cards."""

from functools import partial

from PySide6.QtWidgets import QLayout, QWidget

from domain.siege.entries import Boxes, Entry
from domain.siege.results.count import BuildingCard, Count
from domain.siege.state import State
from gui.core.style import APART, TIGHT, px
from gui.finish.count_rows import CountRow, Figures
from gui.widgets.basics import STRETCH, Elided, column, label, row, styled
from gui.widgets.icons import badge
from reports.words import terms
from resources.i18n import _

NAME_WIDTH, CELL_WIDTH = 140, 86


class _Line(QWidget):
    def __init__(self, title: str, count_row: CountRow) -> None:
        super().__init__()
        self.count_row, self.outcome = count_row, Elided()
        name = Elided(title, "strong")
        name.setFixedWidth(px(NAME_WIDTH))
        self.setLayout(
            row(
                name,
                *(_cell(cell.layout) for cell in count_row.cells.values()),
                (self.outcome, 1),
                gap=0,
            )
        )


class Cards(QWidget):
    def __init__(self, state: State) -> None:
        super().__init__()
        self._host = state.roster.host
        self._raiders = [team for team in state.roster.teams.values() if not team.host]
        self._lines: dict[tuple[str, int], _Line] = {}
        self._column = column(gap=TIGHT)
        self.rows: list[CountRow] = []
        hits = label(_("Hits by team"), "small")
        hits.setFixedWidth(px(NAME_WIDTH))
        head = row(
            hits, *(_cell(row(badge(team), STRETCH)) for team in self._raiders), STRETCH, gap=0
        )
        title = label(_("3. The host's building cards"), "heading")
        self.setLayout(column(title, head, self._column, STRETCH, gap=TIGHT + 2, margin=APART))

    def show_count(self, count: Count) -> None:
        wanted = {(card.building.id, card.number): card for card in count.cards}
        for key in self._lines.keys() - wanted.keys():
            gone = self._lines.pop(key)
            self._column.removeWidget(gone)
            gone.hide()
            gone.deleteLater()
        for place, (key, card) in enumerate(wanted.items()):
            if key not in self._lines:
                title = terms.copy_name(card.building, card.number)
                names = {team.id: f"{title}: {team.name}" for team in self._raiders}
                self._lines[key] = _Line(title, CountRow(names, partial(self._entries, *key)))
                self._column.insertWidget(place, self._lines[key])
                self._lines[key].show()
            self._show_card(self._lines[key], card)
        self.rows = [self._lines[key].count_row for key in wanted if self._raiders]

    def _show_card(self, line: _Line, card: BuildingCard) -> None:
        ids = [team.id for team in self._raiders]
        line.count_row.show(
            {} if card.counted is None else {id: card.counted.get(id, 0) for id in ids},
            {} if card.live is None else {id: card.live[id] for id in ids},
        )
        left = card.building.lives - sum((card.counted or {}).values())
        if card.counted is None:
            outcome = _("missing")
        elif 0 < left < card.building.lives:
            outcome = _("{left} of {all} left").format(left=left, all=card.building.lives)
        else:
            outcome = _("untouched") if left else _("razed")
        styled(line.outcome, "soft" if card.counted is None else "strong").setText(outcome)

    def _entries(
        self, building: str, number: int, typed: Figures, recorded: Figures
    ) -> list[Entry]:
        if not self._host or {id: hits or 0 for id, hits in typed.items()} == recorded:
            return []
        hits = {team.name: hits for team in self._raiders if (hits := typed[team.id])}
        return [Boxes(self._host.name, building, hits, number, final=True)]


def _cell(content: QLayout) -> QWidget:
    cell = QWidget()
    cell.setLayout(content)
    cell.setFixedWidth(px(CELL_WIDTH))
    return cell
