"""A game's title, length, points and house rules, which may change while it runs."""

from typing import TypeVar

from msgspec import structs
from PySide6.QtWidgets import QCheckBox, QWidget

from domain.siege.entries import ChangeRules, Entry, Setup
from domain.siege.limits import MAX_MINUTES
from domain.siege.ruleset import Points
from gui.prepare.house_rules import HouseRulesEditor
from gui.session import Session
from gui.theme import APART, WIDE
from gui.widgets.basics import STRETCH, column, label, row
from gui.widgets.fields import NumberField, TextField
from gui.widgets.form import Form, fields
from reports.words.terms import POINT_NAMES
from resources.i18n import _

T = TypeVar("T")


def full_ledger_box() -> QCheckBox:
    return QCheckBox(_("Every duel is typed here, so no radio totals are needed"))


def ask_for_settings(parent: QWidget, session: Session) -> None:
    state = session.state
    title = TextField(_("Title"), state.title or "")
    minutes = NumberField(_("Minutes"), state.clock.minutes)
    ledger = full_ledger_box()
    ledger.setChecked(state.full_ledger)
    house = HouseRulesEditor(state.rules.house_rules)
    values = structs.asdict(state.rules.points)
    points = {source: NumberField(_(POINT_NAMES[source]), each) for source, each in values.items()}

    def submit() -> None:
        setup = Setup(
            _changed(title.text().strip() or None, state.title),
            _changed(minutes.required_number(1, MAX_MINUTES), state.clock.minutes),
            _changed(ledger.isChecked(), state.full_ledger),
        )
        typed = Points(**{source: field.required_number() for source, field in points.items()})
        rules = ChangeRules(
            _changed(typed, state.rules.points),
            _changed(house.house_rules(), state.rules.house_rules),
        )
        changes: list[Entry] = [entry for entry in (setup, rules) if entry != type(entry)()]
        session.record(changes)

    note = label(_("New values rescore the whole game; verdicts stand."), "small")
    left = column(fields(title, minutes), ledger, house, STRETCH, gap=APART)
    right = column(label(_("Points"), "heading"), note, fields(*points.values()), STRETCH)
    Form(parent, _("Game settings"), row(left, right, gap=WIDE * 2), _("Record"), submit).ask(title)


def _changed(new: T, old: T) -> T | None:
    return None if new == old else new
