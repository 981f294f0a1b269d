"""The left of the count: the base sheets, the bank's, and what the host built."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from domain.siege.entries import Entry, Sheet, Tally
from domain.siege.game import Game
from domain.siege.results.count import (
    Count,
    cards_built,
    live_cards_built,
    live_confiscations,
    stating_cards_built,
)
from domain.siege.state import State
from domain.siege.state.roster import Team
from gui.core.style import APART, TIGHT, px
from gui.finish.count_rows import CountRow, Figures
from gui.widgets.basics import STRETCH, Elided, column, label, row
from gui.widgets.icons import badge
from reports.words import terms
from resources.i18n import _


class Sheets(QWidget):
    def __init__(self, current: Callable[[], State]) -> None:
        super().__init__()
        self._current, state = current, current()
        titles = {
            "captured": _("Captured cards"),
            "held": _("Cards held"),
            "issued": _("Cards issued"),
        }
        grid = QGridLayout()
        grid.setVerticalSpacing(px(TIGHT))
        grid.setColumnStretch(0, 1)
        self.bases: dict[Team, CountRow] = {}
        for at, title in enumerate(titles.values(), 1):
            heading = label(title, "small", wrap=True)
            heading.setFixedWidth(px(84))
            grid.addWidget(heading, 0, at)
        for number, team in enumerate(state.roster.teams.values(), 1):
            names = {key: f"{team.name}: {title}" for key, title in titles.items()}
            self.bases[team] = CountRow(names, partial(_base_sheet, team))
            grid.addLayout(row(badge(team), (Elided(team.name, "strong"), 1)), number, 0)
            for at, cell in enumerate(self.bases[team].cells.values(), 1):
                grid.addLayout(cell.layout, number, at)
        self.bank = CountRow({"confiscated": _("Confiscated cards")}, _bank_sheet)
        grid.addWidget(Elided(_("Bank: confiscated")), len(self.bases) + 1, 0)
        grid.addLayout(self.bank.cells["confiscated"].layout, len(self.bases) + 1, 1)
        host = state.roster.host
        names = {b.id: terms.name_of(b) for b in state.rules.buildings_of("host") if host}
        self.built = CountRow(names, self._buildings)
        built = QGridLayout()
        built.setVerticalSpacing(px(TIGHT))
        half = (len(names) + 1) // 2
        for at, (id, cell) in enumerate(self.built.cells.items()):
            built.addWidget(Elided(names[id]), at % half, at // half * 2)
            built.addLayout(cell.layout, at % half, at // half * 2 + 1)
        self.rows = [*self.bases.values(), self.bank, *[self.built] * bool(names)]
        heading = label(_("2. Building cards that the host used"), "heading")
        advice = _("From the host's base sheet. A building that stood from the start counts too.")
        needed = _("Only captured cards score. The rest checks for lost cards; ↓ skips it.")
        self.setLayout(
            column(
                label(_("1. Base sheets"), "heading"),
                label(needed, "small", wrap=True),
                grid,
                heading,
                label(advice, "small", wrap=True),
                built,
                STRETCH,
                gap=TIGHT + 2,
                margin=APART,
            )
        )

    def show_count(self, game: Game, count: Count) -> None:
        state = game.state
        for team, line in self.bases.items():
            sheet, live = state.sheet(team.id), count.live.captures_of(team.id)
            recorded = {
                "captured": count.captured.get(team.id),
                "held": sheet.held,
                "issued": sheet.issued,
            }
            line.show(
                recorded, {"captured": live.count if live.entries or state.full_ledger else None}
            )
        confiscated = live_confiscations(game.journal)
        self.bank.show(
            {"confiscated": state.sheet(None).confiscated}, {"confiscated": confiscated or None}
        )
        on_sheet, live_built = cards_built(state), live_cards_built(state, count.live)
        self.built.show(
            {} if on_sheet is None else {id: on_sheet.get(id, 0) for id in self.built.cells},
            {id: live_built.get(id) for id in self.built.cells},
        )

    def _buildings(self, typed: Figures, recorded: Figures) -> list[Entry]:
        state, built = self._current(), {id: number or 0 for id, number in typed.items()}
        return stating_cards_built(state, state.roster.host, built) if state.roster.host else []


def _base_sheet(team: Team, typed: Figures, recorded: Figures) -> list[Entry]:
    new = {key: number for key, number in typed.items() if number not in (None, recorded.get(key))}
    entries: list[Entry] = []
    if (captured := new.pop("captured", None)) is not None:
        entries.append(Tally(team.name, captured, final=True))
    return [*entries, Sheet(team.name, new.get("issued"), new.get("held"))] if new else entries


def _bank_sheet(typed: Figures, recorded: Figures) -> list[Entry]:
    return [Sheet(confiscated=typed["confiscated"])] if typed != recorded else []
