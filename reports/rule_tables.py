"""The buildings and upgrades as printed tables, for the kit and the report alike."""

from collections.abc import Iterator

from reportlab.platypus import Flowable, KeepTogether

from domain.siege.rules.ruleset import Ruleset
from domain.theme import Theme
from reports.paper.flow import Cell, heading, table, text
from reports.words import rulebook


def rule_tables(rules: Ruleset, theme: Theme | None) -> Iterator[Flowable]:
    for title, (head, *body) in rulebook.tables(rules, theme):
        rows: list[list[Cell]] = [[text(cell, 9, "Bold") for cell in head]]
        rows += [[text(cell, 9) for cell in row] for row in body]
        widths = [42, 17, 19, *[None] * (len(head) - 3)]
        yield KeepTogether([heading(title, 12), table(rows, widths, padding=0.6)])
